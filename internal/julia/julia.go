// Package julia asks a real Julia the queries of a program. Asking executes the program.
package julia

import (
	"bufio"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/source"
)

//go:embed ask.jl
var script []byte

const (
	mark        = "@inferlab "
	oldestMinor = 6
	// pipeGrace is how long a child of a dead Julia may keep its output open.
	pipeGrace = time.Second
)

// Julia is an installed release.
type Julia struct {
	Path string
	// Version is "1.12.5", and Release its first two numbers, which name the matching profile.
	Version, Release string
}

// Find runs the executable to learn its version.
func Find(ctx context.Context, path string, timeout time.Duration) (*Julia, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	command := exec.CommandContext(ctx, path, "--version")
	command.WaitDelay = pipeGrace
	out, err := command.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, os.ErrNotExist):
		return nil, fmt.Errorf("no Julia found at %q: install one and pass --julia PATH", path)
	case ctx.Err() != nil:
		return nil, fmt.Errorf("%s --version did not finish within %v", path, timeout)
	case err != nil:
		return nil, fmt.Errorf("%s --version failed: %w", path, err)
	}
	version := strings.TrimSpace(strings.TrimPrefix(string(out), "julia version "))
	var minor int
	if _, err := fmt.Sscanf(version, "1.%d", &minor); err != nil {
		return nil, fmt.Errorf("%s is not Julia: its version is %.60q", path, version)
	}
	if minor < oldestMinor {
		return nil, fmt.Errorf("%s is Julia %s, and 1.%d is the oldest that can be asked", path, version, oldestMinor)
	}
	return &Julia{Path: path, Version: version, Release: "1." + strconv.Itoa(minor)}, nil
}

// Options say how Julia is asked.
type Options struct {
	// NoSemiConcrete turns semi-concrete evaluation off, and Overlay uses the program's method table.
	NoSemiConcrete, Overlay bool
	// Timeout is the time allowed for each program.
	Timeout time.Duration
}

// Reply is what Julia said of one program before it finished, hung or crashed.
type Reply struct {
	Records []record.Record
	Hung    bool
	// Crash says how Julia died, if it did.
	Crash string
}

// Ask returns a reply for each program. They share a process, each in a module of its own,
// until one hangs or crashes; the rest then get a new process.
func (j *Julia) Ask(ctx context.Context, o Options, programs ...*source.File) ([]Reply, error) {
	folder, err := os.MkdirTemp("", "inferlab")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := os.WriteFile(filepath.Join(folder, "ask.jl"), script, 0o600); err != nil {
		return nil, err
	}
	// Julia reads copies, since a program may have come from a pipe or in another encoding.
	copies := make([]string, len(programs))
	for i, p := range programs {
		copies[i] = filepath.Join(folder, fmt.Sprintf("program%d.jl", i+1))
		if err := os.WriteFile(copies[i], []byte(p.Text), 0o600); err != nil {
			return nil, err
		}
	}
	const perProcess = 200 // keeps the command line short enough for Windows
	var replies []Reply
	for len(replies) < len(programs) {
		rest := copies[len(replies):]
		some, err := j.session(ctx, o, filepath.Join(folder, "ask.jl"), rest[:min(len(rest), perProcess)])
		if err != nil {
			return nil, err
		}
		replies = append(replies, some...)
	}
	return replies, nil
}

// session runs one process, and returns at least one reply unless it fails.
func (j *Julia) session(parent context.Context, o Options, script string, paths []string) ([]Reply, error) {
	ctx, stop := context.WithCancel(parent)
	defer stop()
	args := []string{"--startup-file=no", "--color=no", "-O0", script, strconv.FormatBool(!o.NoSemiConcrete), strconv.FormatBool(o.Overlay)}
	command := exec.CommandContext(ctx, j.Path, append(args, paths...)...)
	reports, stdout := io.Pipe()
	var stderr firstWords
	command.Stdout, command.Stderr, command.WaitDelay = stdout, &stderr, pipeGrace
	if err := command.Start(); err != nil {
		return nil, err
	}
	ended := make(chan error, 1)
	go func() {
		ended <- command.Wait()
		stdout.Close()
	}()
	clock := time.AfterFunc(o.Timeout, stop)
	defer clock.Stop()
	replies, current := readReplies(reports, func() { clock.Reset(o.Timeout) })
	exit := <-ended
	switch {
	case parent.Err() != nil:
		return nil, parent.Err()
	case len(replies) >= len(paths):
		return replies[:len(paths)], nil
	case ctx.Err() != nil:
		current.Hung = true
	case exit == nil:
		current.Crash = "it exited before the last query"
	default:
		current.Crash = strings.TrimSuffix(exit.Error()+": "+stderr.line(), ": ")
	}
	return append(replies, current), nil
}

// readReplies reads to the end, and returns the finished replies and the start of one more.
func readReplies(r io.Reader, finished func()) (replies []Reply, current Reply) {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, source.MaxSize)
	for lines.Scan() {
		var rec record.Record
		text, marked := strings.CutPrefix(lines.Text(), mark)
		if !marked || json.Unmarshal([]byte(text), &rec) != nil {
			continue
		}
		if rec.Status == "end" {
			replies, current = append(replies, current), Reply{}
			finished()
		} else {
			current.Records = append(current.Records, rec)
		}
	}
	_, _ = io.Copy(io.Discard, r) // after a line too long to scan, so that Julia is not blocked
	return replies, current
}

// firstWords keeps the start of what is written to it.
type firstWords struct{ text []byte }

func (w *firstWords) Write(p []byte) (int, error) {
	const limit = 300
	w.text = append(w.text, p[:min(len(p), limit-len(w.text))]...)
	return len(p), nil
}

func (w *firstWords) line() string {
	line, _, _ := strings.Cut(strings.TrimSpace(string(w.text)), "\n")
	return line
}
