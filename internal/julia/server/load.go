package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/paste"
	"github.com/inferlab/inferlab/source"
)

// DefaultTimeout is how long one top-level statement, or one question, may take Julia.
const DefaultTimeout = time.Minute

// slowStepFactor gives more time to a statement that may precompile packages, and to reading whole tables.
const slowStepFactor = 30

// Releases lists the releases of Julia whose facts can be read.
func Releases() []string { return []string{"1.6", "1.8", "1.9", "1.10", "1.12"} }

// Options say which Julia to run, and how.
type Options struct {
	// Path is the executable, and Project, unless empty, the environment to activate.
	Path, Project string
	// Timeout is 0 for DefaultTimeout.
	Timeout time.Duration
	// Output, if set, gets what the program prints.
	Output io.Writer
	// Progress, if set, follows the making of Base's image. Its last call has done equal to total.
	Progress func(done, total int)
}

// Session is a Julia that has loaded a program, with what it has told so far.
type Session struct {
	*facts.Store
	// Warnings are about how the file was read.
	Warnings []*source.Error
	julia    *process
}

// Close ends Julia. The facts stay, and a question that they do not answer fails.
func (s *Session) Close() { s.julia.close() }

// Load runs a program in a new Julia. A fault at a place in the program is a *source.Error.
func Load(ctx context.Context, o Options, f *source.File) (*Session, error) {
	code, err := paste.Read(f)
	if err != nil {
		return nil, err
	}
	if o.Project != "" && !strings.HasPrefix(o.Project, "@") {
		if _, err := os.Stat(o.Project); err != nil {
			return nil, fmt.Errorf("no project found at %q", o.Project)
		}
	}
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	folder, err := install(o.Path)
	if err != nil {
		return nil, err
	}
	p, err := start(ctx, o, folder)
	if err != nil {
		return nil, err
	}
	s := &Session{Store: &facts.Store{Version: p.build.version, File: f, Oracle: p, ReadLibrary: p.build.readLibrary}, Warnings: code.Warnings, julia: p}
	if err := s.load(code); err != nil {
		p.close()
		return nil, err
	}
	return s, nil
}

// CheckRelease refuses a Julia whose lowered code the capture script does not know.
func CheckRelease(path, version string) error {
	if !slices.Contains(Releases(), facts.Release(version)) {
		return fmt.Errorf("%s is Julia %s, and the releases that can be a front end are %s", path, version, strings.Join(Releases(), ", "))
	}
	return nil
}

func (s *Session) load(code paste.Code) (err error) {
	p := s.julia
	if err := CheckRelease(p.Path, s.Version); err != nil {
		return err
	}
	if s.Image, err = p.image(); err != nil {
		return err
	}
	line := 0
	records, root, err := p.request(facts.Load, loadRequest(s.File, code), func(_ byte, r facts.Reader) time.Duration {
		if line = r.Int(); r.Bool() {
			return slowStepFactor * p.Timeout
		}
		return p.Timeout
	})
	if thrown, ok := errors.AsType[*failure](err); ok {
		line = thrown.line
	}
	if err != nil && line > 0 && !errors.Is(err, context.Canceled) {
		return source.Errorf(s.File.AtLine(line), "%v", err)
	} else if err != nil {
		return err
	}
	program := facts.Layer{Root: root}
	err = program.Append(records)
	s.SetProgram(program)
	return err
}

func loadRequest(f *source.File, code paste.Code) (w facts.Writer) {
	absolute, _ := filepath.Abs(f.Name) // without a working folder, include finds nothing either way
	w.Text(f.Name)
	w.Text(absolute)
	w.Int(len(code.Entries))
	for _, entry := range code.Entries {
		line, _ := source.Location{File: f, Pos: entry.Pos}.LineColumn()
		w.Int(line)
		w.Text(code.Text[entry.Pos:entry.End])
		w.Bool(entry.REPL)
	}
	return w
}

// readLibrary finds a file by the name that Julia's methods have for it.
func (b build) readLibrary(path string) string {
	if _, rest, built := strings.Cut(path, "/stdlib/v"); built {
		path = filepath.Join(b.share, "stdlib", "v"+rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(b.share, "base", path)
	}
	text, _ := os.ReadFile(path) // a line is then shown without its text
	return string(text)
}
