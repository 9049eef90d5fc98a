// Package cli is the inferlab command line. A main function of your own can call [Main]
// with plug-ins, and every command then runs with them.
package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/heap"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// The exit statuses. The highest that applies is returned.
const (
	statusClean = iota
	statusFlagged
	statusBadInput
)

// Main runs the command line on the process's arguments, and exits.
func Main(plugins ...lab.Plugin) {
	signal.Ignore(syscall.SIGPIPE) // so that a closed pipe is an error that can be reported
	heap.Prepare()
	os.Exit(Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, plugins...))
}

// Run runs one command and returns its exit status: 0 if nothing was flagged, 1 if something was, 2 for bad input.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, plugins ...lab.Plugin) (status int) {
	a := &app{stdin: stdin, stdout: stdout, out: bufio.NewWriterSize(stdout, 1<<16), stderr: stderr, plugins: plugins}
	defer func() {
		if failure := recover(); failure != nil {
			a.report(fmt.Errorf("internal error: %v", failure))
		}
		if err := a.flush(); err != nil {
			a.report(err)
		}
		status = a.status
	}()
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	if err := root.ExecuteContext(context.Background()); err != nil && a.flush() == nil {
		a.report(err)
	}
	return a.status
}

// app is what the commands share.
type app struct {
	stdin io.Reader
	// out buffers stdout and remembers its first error, so commands need check only when they flush.
	out            *bufio.Writer
	stdout, stderr io.Writer
	encoder        *json.Encoder
	plugins        []lab.Plugin
	status         int
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "inferlab",
		Short: "A laboratory for Julia's type-inference heuristics",
		Long: `inferlab reads a subset of Julia and infers it as Julia's compiler does, under the
heuristics of any of several releases, each of which can be changed alone.

Exit status: 0 if nothing was flagged, 1 if something was, 2 for bad input or usage.`,
		Example: `  echo 'half(x) = x / 2' | inferlab infer - --query 'half(::Int)'
  inferlab experiment --out out`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, err.Error()) })
	root.AddCommand(
		a.inferCommand(),
		a.runCommand(),
		a.latticeCommand(),
		a.profilesCommand(),
		a.compareCommand(),
		a.explainCommand(),
		a.bisectCommand(),
		a.traceCommand(),
		a.irCommand(),
		a.fuzzCommand(),
		a.reduceCommand(),
		a.mergeCommand(),
		a.checkCommand(),
		a.experimentCommand(),
	)
	root.SetOut(a.out)
	root.SetErr(a.stderr)
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Example = "  source <(inferlab completion bash)"
		for _, shell := range completion.Commands() {
			shell.Example = "  inferlab completion " + shell.Name()
		}
	}
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Example = "  inferlab help explain"
	}
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func usageError(cmd *cobra.Command, complaint string) error {
	return fmt.Errorf("%s\nUsage: %s\nRun '%s --help' for an example.", complaint, cmd.UseLine(), cmd.CommandPath()) //lint:ignore ST1005 a message of several lines
}

// files requires at least one file, and at most one unless many is set.
func files(many bool) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usageError(cmd, "name a Julia file, or - for standard input")
		}
		if len(args) > 1 && !many {
			return usageError(cmd, "name only one file")
		}
		return nil
	}
}

// flag raises the exit status.
func (a *app) flag(status int) { a.status = max(a.status, status) }

// report prints a fault of the input, with its source line if it has one, and makes the exit status 2.
func (a *app) report(err error) {
	a.flag(statusBadInput)
	_ = a.out.Flush() // keeps the two streams in order; a failure is reported at the end
	if placed, ok := errors.AsType[*source.Error](err); ok && placed.File != nil {
		fmt.Fprintln(a.stderr, placed.Render())
	} else {
		fmt.Fprintln(a.stderr, "inferlab:", err)
	}
}

// note tells the user something that is no result.
func (a *app) note(format string, args ...any) {
	_ = a.out.Flush() // as in report
	fmt.Fprintf(a.stderr, format+"\n", args...)
}

func (a *app) printf(format string, args ...any) { fmt.Fprintf(a.out, format, args...) }

func (a *app) printJSON(line any) {
	if a.encoder == nil {
		a.encoder = json.NewEncoder(a.out)
		a.encoder.SetEscapeHTML(false)
	}
	_ = a.encoder.Encode(line) // out remembers a failure
}

func (a *app) flush() error {
	if err := a.out.Flush(); err != nil {
		return outfile.Failure("standard output", err)
	}
	return nil
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
