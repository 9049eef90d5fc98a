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
	"sync/atomic"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/heap"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/internal/verdict"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// Main runs the command line on the process's arguments, and exits.
// After a signal, the status is 128 plus its number.
func Main(plugins ...lab.Plugin) {
	signal.Ignore(syscall.SIGPIPE) // so that a closed pipe is an error that can be reported
	a := newApp(os.Stdin, os.Stdout, os.Stderr, plugins)
	a.pacer = heap.Prepare(func(err error) {
		fmt.Fprintln(os.Stderr, "inferlab:", err)
		os.Exit(int(verdict.NoAnswer))
	})
	os.Exit(a.execute(a.watchSignals(), os.Args[1:]))
}

// Run runs one command and returns its exit status: 0 if the work was done and nothing was flagged,
// 1 if something was, and 2 for bad input or no answer.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, plugins ...lab.Plugin) int {
	return newApp(stdin, stdout, stderr, plugins).execute(context.Background(), args)
}

func newApp(stdin io.Reader, stdout, stderr io.Writer, plugins []lab.Plugin) *app {
	return &app{stdin: stdin, stdout: stdout, out: bufio.NewWriterSize(stdout, 1<<16), stderr: stderr, plugins: plugins, pipes: map[string]*bufio.Reader{}}
}

func (a *app) execute(ctx context.Context, args []string) (status int) {
	defer func() {
		if failure := recover(); failure != nil {
			a.report(fmt.Errorf("internal error: %v", failure))
		}
		if err := a.flush(); err != nil {
			a.report(err)
		}
		status = a.settle(ctx)
	}()
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	if err := root.ExecuteContext(ctx); err != nil && a.flush() == nil && !errors.Is(err, ctx.Err()) {
		a.report(err)
	}
	return status
}

// app is what the commands share.
type app struct {
	stdin io.Reader
	// pipes holds the inputs that cannot be opened twice.
	pipes map[string]*bufio.Reader
	// out buffers stdout and remembers its first error, so commands need check only when they flush.
	out            *bufio.Writer
	stdout, stderr io.Writer
	encoder        *json.Encoder
	plugins        []lab.Plugin

	// pacer is nil unless the process is ours.
	pacer *heap.Pacer
	// command is the one that runs. It is nil if only help or the version is printed.
	command *cobra.Command
	ledger  verdict.Ledger
	// unfinished names the first query that diverged.
	unfinished error
	// saves is set by a command that stops by itself when its context ends, and keeps what it has.
	saves atomic.Bool
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "inferlab",
		Short: "A laboratory for Julia's type-inference heuristics",
		Long: `inferlab reads a subset of Julia and infers it as Julia's compiler does, under the
heuristics of any of several releases, each of which can be changed alone.

Exit status: 0 if the work was done and nothing was flagged, 1 if something was, 2 for bad
input or no answer, and 128 plus the number of a signal that interrupts it.`,
		Example: `  echo 'half(x) = x / 2' | inferlab infer - --query 'half(::Int)'
  inferlab experiment --out out`,
		Version:           version(),
		SilenceUsage:      true,
		SilenceErrors:     true,
		PersistentPreRunE: a.begin,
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
		a.captureCommand(),
		a.sampleCommand(),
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
