package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/lab"
)

func (a *app) reduceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reduce FILE --property NAME",
		Short: "Shrink a file while a property still fails",
		Long: `Shrink a file for as long as a property fails on it for the same cause, and print the result as a
Julia file. If it fails for several causes, the first is printed and --out keeps them all. The file
itself is never changed. Ctrl-C prints the smallest program so far.

The exit status is 1 if a property fails, and 0 if there is nothing to reduce.` + describeProperties(),
		Example: `  inferlab reduce report.jl --property termination --profile 1.11-dev > small.jl
  inferlab reduce report.jl --property precision --profile 1.10 --against 1.9`,
		Args: files(false),
	}
	f := addSubjectFlags(cmd)
	out := cmd.Flags().String("out", "", "also write a file for each cause to `DIR`")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		ctx := cmd.Context()
		a.saves.Store(true)
		subjects, err := a.subjects(ctx, f)
		if err != nil {
			return err
		}
		p, err := a.load(paths[0])
		if err != nil {
			return err
		}
		if len(p.Queries) == 0 {
			return fmt.Errorf("%s has no query: add a line such as code_typed(f, (Int,))", paths[0])
		}
		var findings []*fuzz.Finding
		for _, s := range subjects {
			more, err := fuzz.Reduce(ctx, s, p.File)
			if err != nil {
				return err
			}
			if err := f.confirm(ctx, s, more); err != nil {
				a.report(err)
			}
			findings = append(findings, more...)
		}
		if len(findings) == 0 {
			a.explainNoFinding(p, subjects[0].Config)
		}
		return a.printReduced(findings, f, *out)
	}
	return cmd
}

// explainNoFinding keeps a query that could not be asked from passing for one that holds.
func (a *app) explainNoFinding(p *lab.Program, c lab.Config) {
	for r := range p.Infer(c) {
		if !a.reportFaults(job{Program: p}, r) {
			return
		}
	}
	a.note("%s: no property that was checked fails, so there is nothing to reduce", p.File.Name)
}

func (a *app) printReduced(findings []*fuzz.Finding, f *subjectFlags, out string) (err error) {
	for i, found := range findings {
		a.flag(statusFlagged)
		flags, path := f.replayFlags(found.Property), ""
		if out != "" {
			path = filepath.Join(out, found.FileName())
			err = errors.Join(err, outfile.Write(path, []byte(found.Text(replayCommand(found.FileName(), flags)))))
		}
		switch {
		case f.json:
			a.printJSON(findingLine{found, "", found.Lines(), path})
		case i == 0:
			a.printf("%s", found.Text(replayCommand("FILE", flags)))
		default:
			a.note("inferlab: %s also fails for another cause, which --out keeps: %s", found.Property, found.Cause)
		}
	}
	return err
}
