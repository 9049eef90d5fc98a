package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

func (a *app) runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run FILE --call EXPRESSION",
		Short: "Execute a call with the reference interpreter",
		Long: `Execute a call with the reference interpreter, and print its value as Julia's repr does,
or "throws TYPE" with exit status 1. ccall and pointer access are never executed.`,
		Example: `  inferlab run report.jl --call 'f(1, 2.0)'`,
		Args:    files(false),
	}
	call := cmd.Flags().String("call", "", "the `EXPRESSION` to execute")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if *call == "" {
			return usageError(cmd, "say what to execute with --call")
		}
		p, err := a.load(paths[0])
		if err != nil {
			return err
		}
		value, err := p.Run(*call)
		if thrown, ok := errors.AsType[*lab.Thrown](err); ok {
			a.printf("%s\n", thrown)
			a.flag(statusFlagged)
			return nil
		}
		if err != nil {
			return err
		}
		text, err := types.WholeRepr(value)
		if err != nil {
			return source.Errorf(source.Location{File: &source.File{Name: "call", Text: *call}}, "the result is %v", err)
		}
		a.printf("%s\n", text)
		a.ledger.Worked()
		return nil
	}
	return cmd
}
