// Package sample makes a program whose queries are signatures that real code calls.
package sample

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/julia/server"
	"github.com/inferlab/inferlab/source"
)

//go:embed sample.jl
var sampler string

// MaxCount keeps a sample's program within the size of a source file.
const MaxCount = 20_000

// patience is in units of the timeout for one statement, and allows for precompiling packages.
const patience = 30

// Request says what to sample: the methods of Modules that Julia has inferred, or else all that it infers to run Script.
type Request struct {
	Modules []string
	Script  *source.File
	Seed    uint64
	Count   int
}

// Check finds what is wrong with a request before any Julia is started.
func (r Request) Check() error {
	if r.Count < 1 || r.Count > MaxCount {
		return fmt.Errorf("the count must be from 1 to %d", MaxCount)
	} else if (r.Script == nil) == (len(r.Modules) == 0) {
		return errors.New("name either modules or one script to sample")
	}
	name := regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)
	for _, m := range r.Modules {
		if !name.MatchString(m) {
			return fmt.Errorf("%q is not the name of Base or a package", m)
		}
	}
	return nil
}

// heading starts the comment that the sampler writes above its queries.
const heading = "# A sample of "

// IsSample reports a program that [Program] made.
func IsSample(f *source.File) bool {
	return regexp.MustCompile(`(?m)^` + heading + `\d+ inferred signatures, with seed `).MatchString(f.Text)
}

// Name is for the sample's files: what it is of, and its seed.
func (r Request) Name() string {
	name := strings.Join(r.Modules, "+")
	if r.Script != nil {
		name = strings.TrimSuffix(filepath.Base(r.Script.Name), ".jl")
	}
	return fmt.Sprintf("%s-%d", name, r.Seed)
}

// Program runs a Julia of its own, and returns the imports or the script followed by the queries.
func Program(ctx context.Context, o server.Options, r Request) (*source.File, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	if _, err := julia.Find(ctx, o.Path, o.Timeout); err != nil {
		return nil, err
	}
	queries, err := run(ctx, o, r)
	if err != nil {
		return nil, err
	}
	f := &source.File{Name: strings.Join(r.Modules, "+") + ".jl"}
	for _, m := range r.Modules {
		if m != "Base" && m != "Core" {
			f.Text += "import " + m + "\n"
		}
	}
	if r.Script != nil {
		f = &source.File{Name: r.Script.Name, Text: r.Script.Text + "\n"}
	}
	if f.Text += queries; strings.Count(queries, "\n") < 2 {
		return nil, fmt.Errorf("julia has inferred nothing of %s: sample a script that uses it", strings.TrimSuffix(f.Name, ".jl"))
	}
	return f, nil
}

func run(parent context.Context, o server.Options, r Request) (string, error) {
	folder, err := os.MkdirTemp("", "inferlab-sample")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(folder)
	out, script := filepath.Join(folder, "queries.jl"), ""
	if r.Script != nil {
		script = r.Script.Name
	}
	args := []string{"--startup-file=no", "--history-file=no", "--color=no", "--depwarn=no", "-O0"}
	if o.Project != "" {
		args = append(args, "--project="+o.Project)
	}
	args = append(args, "-e", sampler, "--", out, strconv.FormatUint(r.Seed, 10), strconv.Itoa(r.Count), script)
	limit := patience * cmp.Or(o.Timeout, server.DefaultTimeout)
	ctx, cancel := context.WithTimeout(parent, limit)
	defer cancel()
	var complaint firstError
	command := julia.Command(ctx, o.Path, append(args, r.Modules...)...)
	command.Stdout, command.Stderr = o.Output, &complaint
	err = command.Run()
	queries, unread := os.ReadFile(out)
	switch {
	case parent.Err() != nil:
		return "", parent.Err()
	case ctx.Err() != nil:
		return "", fmt.Errorf("julia did not finish sampling within %v; --timeout allows more", limit.Round(time.Second))
	case err != nil:
		return "", fmt.Errorf("julia could not take the sample: %s", cmp.Or(complaint.String(), err.Error()))
	case unread != nil:
		return "", errors.New("julia exited before it took the sample")
	}
	return string(queries), nil
}

// firstError keeps enough of Julia's standard error to tell what it threw.
type firstError struct{ start []byte }

func (e *firstError) Write(text []byte) (int, error) {
	const enough = 1 << 20
	e.start = append(e.start, text[:min(len(text), enough-len(e.start))]...)
	return len(text), nil
}

func (e *firstError) String() string {
	_, thrown, _ := bytes.Cut(e.start, []byte("ERROR: "))
	line, _, _ := bytes.Cut(thrown, []byte("\n"))
	return string(line)
}
