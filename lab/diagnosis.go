package lab

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/source"
)

// Diagnosis returns the program as the commands examine it. Only what the methods of Program do with it is promised.
func (p *Program) Diagnosis() *diagnose.Program {
	d := &diagnose.Program{Loaded: p, File: p.File, Queries: p.Queries, Names: p.names, Interpreter: p.interpreter, Close: func() {}}
	switch {
	case p.captured == nil:
		d.Reload = p.reread
	case p.recapture != nil:
		d.Reload = p.reloadInJulia
	default:
		d.StandIn = func() (*diagnose.Program, error) { return p.reread(p.File) }
	}
	return d
}

// names lists the globals that code in Main can read, its own first.
func (p *Program) names() (names []string) {
	if p.captured != nil {
		names = p.captured.UsersNames()
		// The facts do not say what Base exports, and the prelude has a name for all of it.
		p, _ = LoadLazily(&source.File{})
	}
	w := p.loaded.World
	for _, g := range slices.Concat(w.Main.Globals(), w.Base.Exports(), w.Core.Exports()) {
		if g = g.Resolve(); g.Value != nil || g.Type != nil || g.Unsupported != "" {
			names = append(names, g.Name)
		}
	}
	return names
}

// interpreter never uses a real Julia, where a call on made-up arguments could reach the user's files.
func (p *Program) interpreter() func(string) (types.Value, error) {
	fresh, err := LoadLazily(p.File)
	if err != nil {
		return func(string) (types.Value, error) { return nil, err }
	}
	return fresh.Run
}

func (p *Program) reread(f *source.File) (*diagnose.Program, error) {
	edited, err := LoadLazily(f)
	if err != nil {
		return nil, err
	}
	return edited.askedAs(p)
}

func (p *Program) reloadInJulia(f *source.File) (d *diagnose.Program, err error) {
	facts, err := p.recapture(f)
	if err != nil {
		return nil, err
	}
	edited, err := facts.Program()
	if err == nil {
		d, err = edited.askedAs(p)
	}
	if err != nil {
		facts.Close()
		return nil, err
	}
	d.Close = facts.Close
	return d, nil
}

// askedAs gives an edited copy of a program the queries of the original.
func (p *Program) askedAs(original *Program) (*diagnose.Program, error) {
	own := p.Queries
	p.Queries = slices.Clone(original.Queries)
	for i, q := range original.Queries {
		switch {
		case q.At.File == nil || q.At.File != original.File && original.captured == nil:
			p.Queries[i] = p.Query(q.Text)
			p.Queries[i].Number = q.Number
		case q.Number <= len(own):
			p.Queries[i] = own[q.Number-1]
		default:
			return nil, fmt.Errorf("the edited file has no query %d", q.Number)
		}
	}
	return p.Diagnosis(), nil
}
