package typeexpr

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Declared is the result of a type definition.
type Declared struct {
	Name *types.TypeName
	// Scope binds the type's own name and its parameters.
	Scope *Scope
	// Others are the statements of a struct that are not fields: its inner constructors.
	Others []*syntax.Node
}

// Declare evaluates a Struct, Abstract or Primitive node. The caller binds the name.
func (ev *Evaluator) Declare(def *syntax.Node, module string) (*Declared, error) {
	head, super, clauses := splitHeader(def.Args[0])
	if head.Kind != syntax.Name {
		return nil, ev.errorf(head, "invalid type signature")
	}
	vars, _, err := ev.Vars(clauses, nil)
	if err != nil {
		return nil, err
	}
	decl := types.Declaration{
		Name: head.Text, Module: module, Params: vars,
		Abstract: def.Kind == syntax.Abstract, Mutable: def.Text == "mutable",
	}
	if def.Kind == syntax.Primitive {
		if decl.Bits, err = ev.primitiveSize(def.Args[1]); err != nil {
			return nil, err
		}
	}
	name := ev.Types.Declare(decl)
	d := &Declared{Name: name, Scope: (&Scope{name: head.Text, bound: name.Wrapper}).With(vars...)}
	if super != nil {
		t, err := ev.Type(super, d.Scope)
		if err != nil {
			return nil, err
		}
		if err := ev.Types.SetSuper(name, t); err != nil {
			return nil, ev.errorf(super, "%v", err)
		}
	}
	if def.Kind == syntax.Struct {
		return d, ev.declareFields(d, def.Args[1])
	}
	return d, nil
}

func splitHeader(e *syntax.Node) (name, super *syntax.Node, clauses []*syntax.Node) {
	if e.Kind == syntax.Subtype && len(e.Args) == 2 {
		e, super = e.Args[0], e.Args[1]
	}
	if e.Kind == syntax.Curly {
		e, clauses = e.Args[0], e.Args[1:]
	}
	return e, super, clauses
}

func (ev *Evaluator) primitiveSize(e *syntax.Node) (int, error) {
	v, err := ev.Eval(e, nil)
	if err != nil {
		return 0, err
	}
	bits, ok := types.AsInt(v)
	switch {
	case !ok || bits <= 0 || bits%8 != 0:
		return 0, ev.errorf(e, "the size of a primitive type must be a positive multiple of 8")
	}
	return int(bits), nil
}

func (ev *Evaluator) declareFields(d *Declared, body *syntax.Node) error {
	var fields []types.Field
	taken := map[string]bool{}
	for _, statement := range flatten(nil, body) {
		field, ok, err := ev.field(d, statement)
		switch {
		case err != nil:
			return err
		case ok && taken[field.Name]:
			return ev.errorf(statement, "duplicate field name: %s", field.Name)
		case ok:
			fields, taken[field.Name] = append(fields, field), true
		case statement.Kind != syntax.String: // a field's documentation
			d.Others = append(d.Others, statement)
		}
	}
	initialised := len(fields)
	for _, other := range d.Others {
		initialised = min(initialised, fewestInitialised(other, initialised))
	}
	ev.Types.SetFields(d.Name, fields, initialised)
	return nil
}

// flatten appends the statements of nested blocks.
func flatten(statements []*syntax.Node, e *syntax.Node) []*syntax.Node {
	if e.Kind != syntax.Block {
		return append(statements, e)
	}
	for _, inner := range e.Args {
		statements = flatten(statements, inner)
	}
	return statements
}

// field evaluates a statement of a struct's body, if it declares a field.
func (ev *Evaluator) field(d *Declared, e *syntax.Node) (f types.Field, ok bool, err error) {
	f.Type, f.Const = types.Any, e.Kind == syntax.Const
	if f.Const {
		if e = e.Args[0]; !d.Name.Mutable {
			return f, false, ev.errorf(e, "only a mutable struct can have const fields")
		}
	}
	if e.Kind == syntax.Assign && e.Args[0].Signature() == nil && e.Args[0].Kind != syntax.Tuple {
		return f, false, ev.errorf(e, "a field cannot have a default value")
	}
	if e.Kind == syntax.Decl && len(e.Args) == 2 && e.Args[0].Kind == syntax.Name {
		if f.Type, err = ev.plainType(e.Args[1], d.Scope); err != nil {
			return f, false, err
		}
		e = e.Args[0]
	}
	f.Name = e.Text
	return f, e.Kind == syntax.Name, nil
}

// fewestInitialised returns the fewest fields, up to most, that a call of new within e sets.
// As in Julia, a call with a splat counts as setting them all.
func fewestInitialised(e *syntax.Node, most int) int {
	if e.Kind == syntax.Call {
		callee, args := e.Args[0], e.Args[1:]
		if callee.Kind == syntax.Curly {
			callee = callee.Args[0]
		}
		if callee.IsName("new") && !slices.ContainsFunc(args, func(a *syntax.Node) bool { return a.Kind == syntax.Splat }) {
			most = min(most, len(args))
		}
	}
	for _, child := range e.Args {
		most = fewestInitialised(child, most)
	}
	return most
}
