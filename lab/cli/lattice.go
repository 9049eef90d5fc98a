package cli

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/inferlab/inferlab/internal/operation"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

func (a *app) latticeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lattice OP [A B]",
		Short: "Compute one lattice operation",
		Long: `Compute one operation on two types or elements. With no operands, read one A<TAB>B from
each line of standard input and print one answer for each, or "error: ...".
Elements are written Const(1), PartialTuple(T, [...]) and PartialStruct(T, [...]).

Operations:`,
		Example: `  inferlab lattice tmerge 'Const(1)' 'Float64'
  inferlab lattice subtype --with types.jl < pairs.tsv`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 && len(args) != 3 {
				return usageError(cmd, "name an operation, and two operands or none")
			}
			return nil
		},
	}
	for _, op := range operation.All() {
		cmd.Long += fmt.Sprintf("\n  %-13s %s", op.Name, op.Help)
		cmd.ValidArgs = append(cmd.ValidArgs, op.Name)
	}
	f := addInferFlags(cmd)
	with := cmd.Flags().String("with", "", "a Julia `FILE` whose types the operands may use")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		op, err := operation.Find(args[0])
		if err != nil {
			return err
		}
		config, err := a.config(f)
		if err != nil {
			return err
		}
		p, err := a.definitions(*with)
		if err != nil {
			return err
		}
		apply := func(x, y string) (string, error) { return op.Apply(p, config, x, y) }
		if len(args) == 1 {
			return a.applyToLines(apply, f.json)
		}
		answer, err := apply(args[1], args[2])
		if err == nil {
			a.printOutcome(answer, nil, f.json)
		}
		return err
	}
	return cmd
}

func (a *app) definitions(path string) (*lab.Program, error) {
	if path == "" {
		return lab.LoadLazily(&source.File{})
	}
	return a.load(path)
}

// applyToLines answers each line before it waits for the next, so that another program can hold a dialogue with it.
func (a *app) applyToLines(apply func(x, y string) (string, error), json bool) error {
	lines := bufio.NewScanner(transform.NewReader(a.stdin, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, source.MaxSize)
	for lines.Scan() {
		answer, err := "", errors.New("expected two operands with a tab between them")
		if operands := strings.Split(lines.Text(), "\t"); len(operands) == 2 {
			answer, err = apply(operands[0], operands[1])
		}
		a.printOutcome(answer, err, json)
		if err := a.flush(); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line of standard input is longer than the limit of %d MiB", source.MaxSize>>20)
	}
	return lines.Err()
}

func (a *app) printOutcome(answer string, err error, json bool) {
	a.ledger.Worked()
	key := "answer"
	if err != nil {
		a.flag(statusBadInput)
		key, answer = "error", strings.ReplaceAll(err.Error(), "\n", " ")
	}
	switch {
	case json:
		a.printJSON(map[string]string{key: answer})
	case err != nil:
		a.printf("error: %s\n", answer)
	default:
		a.printf("%s\n", answer)
	}
}
