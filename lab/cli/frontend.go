package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/julia/server"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// frontEnd holds the flags that make a real Julia read the program.
type frontEnd struct {
	julia, project string
	timeout        time.Duration
	// offered is set for a command that has these flags, and so also takes snapshots.
	offered bool
}

// withJulia adds --julia and its companions. With a Julia or snapshots, --profile defaults to their release.
func (a *app) withJulia(cmd *cobra.Command, f *inferFlags) *inferFlags {
	f.frontEnd.addTo(cmd)
	cmd.PreRunE = func(cmd *cobra.Command, paths []string) (err error) {
		if f.julia == "" && f.project != "" && !cmd.Flags().Changed("good-julia") {
			return usageError(cmd, "--project needs --julia")
		}
		if !cmd.Flags().Changed("profile") {
			f.profile, err = a.releaseOf(cmd.Context(), f.julia, paths)
		}
		return err
	}
	return f
}

func (f *frontEnd) addTo(cmd *cobra.Command) {
	f.offered = true
	cmd.Flags().StringVar(&f.julia, "julia", "", "let the Julia at `PATH` load the program, which runs its code")
	cmd.Flags().StringVar(&f.project, "project", "", "the environment `DIR` for that Julia")
	cmd.Flags().DurationVar(&f.timeout, "timeout", server.DefaultTimeout, "how long Julia may take over one statement; `using` gets 30 times as long")
}

// releaseOf returns the profile that goes with the facts of all the inputs. A fault of an input is left for its turn.
func (a *app) releaseOf(ctx context.Context, juliaPath string, paths []string) (string, error) {
	var releases []string
	ofSource := sync.OnceValue(func() string {
		if juliaPath != "" {
			if j, err := julia.Find(ctx, juliaPath, 0); err == nil && slices.Contains(server.Releases(), j.Release) {
				return j.Release
			}
		}
		return setup.DefaultProfile
	})
	for _, path := range paths {
		if version, err := facts.SnapshotVersion(a.peek(path)); err == nil && slices.Contains(server.Releases(), facts.Release(version)) {
			releases = append(releases, facts.Release(version))
		} else {
			releases = append(releases, ofSource())
		}
	}
	if releases = slices.Compact(releases); len(releases) > 1 {
		return "", fmt.Errorf("the inputs are for Julia %s and %s: name a --profile for both, or give them one at a time", releases[0], releases[1])
	} else if len(releases) == 0 {
		return ofSource(), nil
	}
	return releases[0], nil
}

// input opens a file, or standard input for "-". A pipe can be read only once, so it stays open for a later call.
func (a *app) input(path string) (*bufio.Reader, io.Closer, error) {
	if r := a.pipes[path]; r != nil {
		return r, io.NopCloser(nil), nil
	}
	from := a.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, nil, err
		}
		if info, err := file.Stat(); err != nil || info.Mode().IsRegular() || info.IsDir() {
			return bufio.NewReader(file), file, nil
		}
		from = file
	}
	a.pipes[path] = bufio.NewReader(from)
	return a.input(path)
}

// peek returns the start of an input, or nothing if it cannot be read.
func (a *app) peek(path string) []byte {
	r, closer, err := a.input(path)
	if err != nil {
		return nil
	}
	defer closer.Close()
	start, _ := r.Peek(facts.MaxHeader)
	return start
}

// facts returns those of a snapshot, or of a file that Julia loads. It is nil if the input is for the built-in reader.
func (a *app) facts(path string, f frontEnd) (*lab.Facts, error) {
	if facts.IsSnapshot(a.peek(path)) {
		if !f.offered {
			return nil, fmt.Errorf("%s is a snapshot, and this command needs Julia source", path)
		}
		r, closer, err := a.input(path)
		if err != nil {
			return nil, err
		}
		defer closer.Close()
		a.pacer.ExpectRealCode()
		stored, err := lab.ReadSnapshot(r)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		return stored, nil
	} else if f.julia == "" {
		return nil, nil
	}
	file, err := a.read(path)
	if err != nil {
		return nil, err
	}
	return a.capture(file, f)
}

func (a *app) capture(file *source.File, f frontEnd) (*lab.Facts, error) {
	if f.timeout <= 0 {
		return nil, errors.New("--timeout must be more than 0")
	}
	a.pacer.ExpectRealCode()
	_ = a.out.Flush() // as in report
	return lab.Capture(a.command.Context(), a.juliaOf(f), file)
}

func (a *app) juliaOf(f frontEnd) lab.Julia {
	return lab.Julia{Path: f.julia, Project: f.project, Timeout: f.timeout, Output: a.stderr, Progress: a.imageProgress()}
}

// imageProgress shows the making of Base's image: as a bar on a terminal, and otherwise as one line.
func (a *app) imageProgress() func(done, total int) {
	const title = "Reading Base, once for this Julia"
	var display *mpb.Progress
	var bar *mpb.Bar
	return func(done, total int) {
		if done == 0 && !isTerminal(a.stderr) {
			fmt.Fprintln(a.stderr, title+"...")
		} else if done == 0 {
			display = mpb.New(mpb.WithOutput(a.stderr))
			bar = display.AddBar(progressScale, mpb.BarRemoveOnComplete(), mpb.PrependDecorators(decor.Name(title)), mpb.AppendDecorators(decor.Percentage()))
		}
		if bar != nil {
			if bar.SetCurrent(int64(done * progressScale / total)); done == total {
				display.Wait()
			}
		}
	}
}

// withRemedy adds to a refusal of the built-in reader the command that would work.
func (a *app) withRemedy(err error, path string, f frontEnd) error {
	placed, ok := errors.AsType[*source.Error](err)
	if !ok || !placed.Unsupported || f.julia != "" {
		return err
	}
	command := "infer"
	if f.offered {
		command = a.command.Name()
	}
	advised := *placed
	advised.Message += fmt.Sprintf(`; a real Julia can read this: inferlab %s %s --julia "$(which julia)"`, command, shellescape.Quote(path))
	return &advised
}
