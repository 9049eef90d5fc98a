package lab

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"sync"

	"github.com/inferlab/inferlab/internal/reader/load"

	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/julia/server"
	"github.com/inferlab/inferlab/internal/julia/translate"
	"github.com/inferlab/inferlab/source"
)

// Julia says which real Julia to use as a front end, and how.
type Julia = server.Options

// Facts are what a real Julia says of a program and of all that it can call: types, methods, lowered code
// and globals. They hold nothing that Julia inferred. They are safe for concurrent use.
type Facts struct {
	store    *facts.Store
	warnings []*source.Error
	// session is nil for a snapshot.
	session   *server.Session
	recapture func(*source.File) (*Facts, error)
}

// Capture loads a file in a real Julia, which runs the file's code. Julia stays until [Facts.Close].
func Capture(ctx context.Context, j Julia, f *source.File) (*Facts, error) {
	session, err := server.Load(ctx, j, f)
	if err != nil {
		return nil, err
	}
	j.Output = nil // an edited copy would only say the same again
	again := func(edited *source.File) (*Facts, error) { return Capture(ctx, j, edited) }
	return &Facts{store: session.Store, warnings: session.Warnings, session: session, recapture: again}, nil
}

// ReadSnapshot reads what [Facts.Snapshot] wrote. It needs no Julia, and runs nothing.
func ReadSnapshot(r io.Reader) (*Facts, error) {
	store, err := facts.ReadSnapshot(r)
	if err != nil {
		return nil, err
	}
	return &Facts{store: store}, nil
}

// Close ends Julia, if there is one.
func (f *Facts) Close() {
	if f.session != nil {
		f.session.Close()
	}
}

// Release names the profile of the Julia that the facts are from, such as 1.12.
func (f *Facts) Release() string { return facts.Release(f.store.Version) }

// Snapshot returns the facts as a file, with Julia's answers to all that inference has needed so far.
func (f *Facts) Snapshot() ([]byte, error) {
	home, _ := os.UserHomeDir() // without one there is none to hide
	return f.store.Snapshot(facts.PrivateIn(home, os.Environ(), f.store.File.Text))
}

// Program returns a new program, for one goroutine.
func (f *Facts) Program() (p *Program, err error) {
	defer contain(&err, "reading the facts of "+f.store.File.Name)
	translated := translate.New(f.store)
	p = &Program{File: f.store.File, Warnings: slices.Concat(f.warnings, translated.Warnings), world: translated.World, captured: translated, recapture: f.recapture}
	p.named = sync.OnceValue(p.findNamedTypes)
	for i, q := range translated.Queries {
		p.Queries = append(p.Queries, capturedQuery(i+1, q))
	}
	return p, nil
}

func capturedQuery(number int, q translate.Query) Query {
	return Query{Number: number, At: q.At, Text: q.Text, Asks: load.Question(q.Asks), Sig: q.Sig, Age: q.Age, Err: q.Err}
}

// errNeedsReader is the refusal of what only a program of the built-in reader can do.
var errNeedsReader = errors.New("only the built-in reader can run or read expressions, and this program comes from a real Julia")

func (p *Program) capturedQuery(text string) (q Query) {
	var err error
	defer func() {
		if err != nil {
			q = Query{Number: 1, Text: text, Err: source.Errorf(source.Location{}, "%v", err)}
		}
	}()
	defer contain(&err, "reading "+text)
	return capturedQuery(1, p.captured.Query(text))
}
