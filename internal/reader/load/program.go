// Package load runs Julia source into a world: first the embedded prelude, which stands for
// Core and Base, and then a user's file, whose queries it collects.
//
// Invalid Julia stops the load. A definition that is only outside the subset does not: it becomes
// a warning, and its name or method is marked, so that a query which reaches it is refused.
package load

import (
	"errors"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/paste"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/interp"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// MaxSteps bounds the work of one top-level statement, or of one call of Eval.
const MaxSteps = 50_000_000

// Program is a loaded file. It is used by one goroutine.
type Program struct {
	World    *world.World
	Queries  []Query
	Warnings []*source.Error

	// Machine runs the top-level code.
	Machine *interp.Machine

	// modules holds Main, and then each module that the file defines.
	modules []*namespace
	// hasTable reports that the file has declared its overlay table.
	hasTable bool
	steps    int64
	// functions sums up the code that a skipped statement could call.
	functions functionSummary
	// lost is set by skipped code that could have defined anything. No later query has an answer.
	lost *source.Error
}

// Inferrer answers Core.Compiler.return_type for code that a program runs, such as a comprehension.
type Inferrer func(w *world.World, view world.View, sig *types.Type) (*types.Type, error)

// File loads f into a fork of the prelude. The error is a *source.Error. Without an Inferrer,
// running code that needs one is unsupported.
func File(prelude *world.World, f *source.File, infer Inferrer) (*Program, error) {
	return FileWithin(prelude, f, infer, MaxSteps)
}

// FileWithin is File with the given steps in place of MaxSteps.
func FileWithin(prelude *world.World, f *source.File, infer Inferrer, steps int64) (*Program, error) {
	code, err := paste.Read(f)
	if err != nil {
		return nil, err
	}
	p := newProgram(prelude.Fork())
	p.steps, p.Warnings = steps, code.Warnings
	if infer != nil {
		p.Machine.ReturnType = func(view world.View, sig *types.Type) (*types.Type, error) { return infer(p.World, view, sig) }
	}
	if err := p.ownModule(p.World.Main, nil).reading(f).entries(code); err != nil {
		return nil, err
	}
	return p, nil
}

func newProgram(w *world.World) *Program {
	return &Program{World: w, Machine: interp.New(w), steps: MaxSteps}
}

// Query reads a query given apart from the file: f(::Int, ::Float64), a call on values such as
// f(1, 2.0), or any form that a file may hold. It is numbered 1 and sees every definition.
func (p *Program) Query(text string) Query {
	var q Query
	r, tree, err := p.parse("query", text)
	if err != nil {
		return Query{Number: 1, At: source.Location{File: r.file}, Text: text, Err: r.positioned(0, err)}
	}
	if found := r.findQueries(tree); len(found) > 0 {
		q = r.query(found[0].node, func() (*types.Type, error) { return r.querySignature(found[0]) })
	} else {
		q = r.query(tree, func() (*types.Type, error) { return r.callSignature(tree) })
	}
	q.Number = 1
	return q
}

// Eval runs an expression after the whole file. The error is an *interp.Thrown or a *source.Error.
func (p *Program) Eval(text string) (types.Value, error) {
	r, tree, err := p.parse("call", text)
	if err != nil {
		return nil, err
	}
	var value types.Value
	err = r.metered(tree, func() (err error) {
		if value, err = r.run(tree, nil); err == nil {
			err = r.requireFresh(tree, value)
		}
		return err
	})
	return value, err
}

// Element reads a lattice element: a type, Const(v), PartialTuple(T, [...]) or
// PartialStruct(T, [...]). The error is a *source.Error.
func (p *Program) Element(text string) (lattice.Element, error) {
	r, tree, err := p.parse("element", text)
	if err != nil {
		return nil, err
	}
	var e lattice.Element
	err = r.metered(tree, func() (err error) {
		e, err = r.element(tree, false)
		return err
	})
	if err != nil {
		return nil, r.positioned(tree.Pos, err)
	}
	return e, nil
}

func (p *Program) parse(name, text string) (*reader, *syntax.Node, error) {
	r := p.modules[0].reading(&source.File{Name: name, Text: text})
	tree, err := syntax.ParseExpr(r.file)
	if err == nil && p.lost != nil {
		err = p.lost
	}
	return r, tree, err
}

// positioned gives err a position, unless it has one.
func (r *reader) positioned(pos source.Pos, err error) *source.Error {
	var located *source.Error
	var thrown *interp.Thrown
	switch {
	case errors.As(err, &thrown):
		return source.Errorf(r.at(pos), "%s", describeThrown(thrown.Value))
	case !errors.As(err, &located):
		return source.Errorf(r.at(pos), "%v", err)
	case located.File == nil:
		return &source.Error{Location: r.at(pos), Message: located.Message, Unsupported: located.Unsupported}
	}
	return located
}

func describeThrown(v types.Value) string {
	if e, ok := v.(*types.Object); ok && e.Type == types.UndefVarError {
		if name, ok := e.Fields[0].(types.Symbol); ok {
			return "UndefVarError: `" + string(name) + "` not defined"
		}
	}
	if e, ok := v.(*types.Object); ok && e.Type == types.MethodError {
		return "MethodError: no one method of " + types.Repr(e.Fields[0]) + " matches " + e.Fields[1].TypeOf().String()
	}
	return "this throws " + types.Repr(v)
}
