package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/verdict"
	"github.com/inferlab/inferlab/lab"
)

const (
	statusFlagged  = verdict.Flagged
	statusBadInput = verdict.NoAnswer
)

// flag raises the exit status.
func (a *app) flag(status verdict.Status) { a.ledger.Raise(status) }

// begin runs before every command. From here on, status 0 must be earned in the ledger.
func (a *app) begin(cmd *cobra.Command, _ []string) (err error) {
	for a.command = cmd; a.command.Parent().HasParent(); {
		a.command = a.command.Parent()
	}
	// An empty value is most often a variable that a script forgot to set, and would turn a check off.
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if list, ok := f.Value.(pflag.SliceValue); ok && (len(list.GetSlice()) == 0 || slices.Contains(list.GetSlice(), "")) || f.Value.String() == "" {
			err = usageError(cmd, "--"+f.Name+" was given an empty value")
		}
	})
	return err
}

// checksNothing reports a run whose whole job is to print or store something, which it does unless it fails.
func (a *app) checksNothing() bool {
	return a.command == nil || slices.Contains([]string{"help", "completion", cobra.ShellCompRequestCmd, "profiles", "capture"}, a.command.Name())
}

// account enters a query's result in the ledger.
func (a *app) account(j job, r lab.Result) {
	// That no method matches is an answer, but leaves nothing to compare or to verify.
	needsCode := a.command.Name() == "compare" || a.command.Flags().Changed("verify")
	switch status := r.Status(); {
	case status == infer.OK, status == infer.NoMethod && !needsCode:
		a.ledger.Worked()
	case status == infer.Diverged && a.unfinished == nil:
		a.unfinished = fmt.Errorf("%s: %s diverged, so it has no answer", j.where(r.Query), r.Query)
	}
}

// settle returns the exit status, and gives any reason for it that has not been given.
func (a *app) settle(ctx context.Context) int {
	if i, ok := errors.AsType[interruption](context.Cause(ctx)); ok {
		a.note("inferlab: %v", i)
		return i.status()
	}
	if a.checksNothing() {
		a.ledger.Worked()
	}
	if a.unfinished != nil && !a.ledger.Raised() {
		a.ledger.Missed(a.unfinished)
	}
	status, reasons := a.ledger.Settle()
	for _, reason := range reasons {
		a.note("inferlab: %v", reason)
	}
	return int(status)
}
