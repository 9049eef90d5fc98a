package load

import (
	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/lower"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/reader/typeexpr"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

// reader runs the code of one file in a namespace.
type reader struct {
	*namespace
	file    *source.File
	types   *typeexpr.Evaluator
	lowerer *lower.Lowerer
	// atPrompt is set while an entry of a REPL transcript runs.
	atPrompt bool
	// locals holds the variables around a query in a local scope, while it is read.
	locals map[string]types.Value
}

func (ns *namespace) reading(f *source.File) *reader {
	r := &reader{namespace: ns, file: f}
	r.types = &typeexpr.Evaluator{Types: ns.world.Types, File: f, Value: r.value}
	r.lowerer = lower.New(lower.Unit{Host: r, Module: ns.name, Eval: r.types, Prelude: r.isPrelude(), Scratch: &ns.world.Scratch().Lowering})
	return r
}

func (r *reader) isPrelude() bool { return r.parent == nil }

func (r *reader) at(pos source.Pos) source.Location { return source.Location{File: r.file, Pos: pos} }

// pastLimit is the error of code that Julia may well run to its end.
type pastLimit struct{ error }

func (e pastLimit) Unwrap() error { return e.error }

// metered does the work of n under the step limit, and turns any limit that it passes into an error.
func (r *reader) metered(n *syntax.Node, work func() error) (err error) {
	meter := r.world.Types.Meter()
	defer func(outer budget.Meter) { *meter = outer }(*meter)
	meter.Reset(r.program.steps)
	if exceeded := budget.Catch(func() { err = work() }); exceeded != nil {
		subject := "this code"
		if names := definedNames(nil, n); len(names) > 0 {
			subject = "the definition of " + names[0]
		}
		return pastLimit{source.Errorf(r.at(n.Pos), "%s is %v", subject, exceeded)}
	}
	return err
}

// evaluate computes any expression, sparing the interpreter the kinds that queries are made of.
func (r *reader) evaluate(n *syntax.Node) (types.Value, error) { return r.types.Eval(n, nil) }

// value computes an expression that is not built of type syntax. scope holds the type variables in sight.
func (r *reader) value(n *syntax.Node, scope *typeexpr.Scope) (types.Value, error) {
	bound := r.variablesIn(nil, n, scope)
	if m := r.qualifier(n); len(bound) == 0 && m != nil && m.Submodule(n.Text) == nil {
		switch g := m.Global(n.Text).Resolve(); {
		case g.Unsupported != "":
			return nil, r.unsupportedName(n, g)
		case r.program.Machine.Stale.Global(g) != "":
			return nil, source.Unsupportedf(r.at(n.Pos), "%s", r.program.Machine.Stale.Global(g))
		case g.Value == nil:
			return nil, source.Errorf(r.at(n.Pos), "UndefVarError: `%s` not defined", n.Text)
		default:
			return g.Value, nil
		}
	}
	if len(bound) == 0 && r.isTypeOfName(n) {
		v, err := r.value(n.Args[1], nil)
		if err != nil {
			return nil, err
		}
		return v.TypeOf(), nil
	}
	v, err := r.run(n, bound)
	if err != nil {
		return nil, r.positioned(n.Pos, err)
	}
	return v, nil
}

func (r *reader) isTypeOfName(n *syntax.Node) bool {
	return n.Kind == syntax.Call && len(n.Args) == 2 && n.Args[1].Kind == syntax.Name && n.Args[0].IsName("typeof") &&
		r.Global("typeof").Resolve().Value == builtin.Get(builtin.TypeOf).Value
}

// variablesIn adds to bound the local variables, and the type variables of scope, that n mentions.
func (r *reader) variablesIn(bound map[string]types.Value, n *syntax.Node, scope *typeexpr.Scope) map[string]types.Value {
	if scope == nil && r.locals == nil {
		return bound
	}
	if n.Kind == syntax.Name {
		v := r.locals[n.Text]
		if variable := scope.Lookup(n.Text); variable != nil {
			v = variable
		}
		if v != nil {
			if bound == nil {
				bound = map[string]types.Value{}
			}
			bound[n.Text] = v
		}
	}
	for _, part := range n.Args {
		bound = r.variablesIn(bound, part, scope)
	}
	return bound
}

// run lowers n as top-level code and interprets it.
func (r *reader) run(n *syntax.Node, bound map[string]types.Value) (types.Value, error) {
	code, err := r.lowerer.Thunk(n, bound)
	if err != nil {
		return nil, err
	}
	machine := r.program.Machine
	defer func(outer bool) { machine.Overflows = outer }(machine.Overflows)
	machine.Overflows = true
	return machine.Run(world.View{Age: r.world.Age()}, code)
}
