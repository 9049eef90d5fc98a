// Package typeexpr evaluates type expressions and type declarations straight from the syntax
// tree, which is far quicker than lowering and interpreting them.
package typeexpr

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// Evaluator evaluates the expressions of one file. Its own errors are *source.Error.
type Evaluator struct {
	Types *types.Universe
	File  *source.File
	// Value evaluates what this package does not: global names, calls and the like.
	// Union, Tuple and Vararg must give types.UnionKind, types.AnyTuple and Vararg{Any}.
	Value func(e *syntax.Node, scope *Scope) (types.Value, error)
}

// Scope binds the names of type variables, and that of a type being declared. Nil is empty.
type Scope struct {
	name  string
	bound *types.Type
	outer *Scope
}

// Lookup returns what name is bound to, or nil.
func (s *Scope) Lookup(name string) *types.Type {
	for ; s != nil; s = s.outer {
		if s.name == name {
			return s.bound
		}
	}
	return nil
}

// With returns s extended by each variable under its own name.
func (s *Scope) With(vars ...*types.Type) *Scope {
	for _, v := range vars {
		s = &Scope{v.VarName(), v, s}
	}
	return s
}

// MaxVars limits the variables of one `where` or declaration.
const MaxVars = 1000

func (ev *Evaluator) errorf(e *syntax.Node, format string, args ...any) error {
	return source.Errorf(source.Location{File: ev.File, Pos: e.Pos}, format, args...)
}

// Eval returns the value of e.
func (ev *Evaluator) Eval(e *syntax.Node, scope *Scope) (types.Value, error) {
	var t *types.Type
	var err error
	switch e.Kind {
	case syntax.Name:
		t = scope.Lookup(e.Text)
	case syntax.Curly:
		t, err = ev.curly(e, scope)
	case syntax.Where:
		t, err = ev.where(e, scope)
	default:
		if v := Literal(e); v != nil {
			return v, nil
		}
	}
	switch {
	case err != nil:
		return nil, err
	case t != nil:
		return t, nil
	}
	return ev.Value(e, scope)
}

// Literal returns the value of a literal node, and nil for any other node.
func Literal(e *syntax.Node) types.Value {
	switch e.Kind {
	case syntax.Number:
		if e.Number == syntax.Int64 {
			return types.Int(int64(e.Bits))
		}
		byNumber := [...]*types.Type{
			syntax.UInt8: types.UInt8, syntax.UInt16: types.UInt16, syntax.UInt32: types.UInt32,
			syntax.UInt64: types.UInt64, syntax.Float32: types.Float32, syntax.Float64: types.Float64,
		}
		return &types.Bits{Type: byNumber[e.Number], Bits: e.Bits}
	case syntax.Bool:
		return types.BoolOf(e.Bits != 0)
	case syntax.Char:
		return &types.Bits{Type: types.Char, Bits: e.Bits}
	case syntax.String:
		return types.String(e.Text)
	case syntax.Symbol:
		return types.Symbol(e.Text)
	}
	return nil
}

// Type evaluates e, which must give a type, a type variable or a Vararg.
func (ev *Evaluator) Type(e *syntax.Node, scope *Scope) (*types.Type, error) {
	v, err := ev.Eval(e, scope)
	if err != nil {
		return nil, err
	}
	t, ok := v.(*types.Type)
	if !ok {
		return nil, ev.errorf(e, "expected a type, got a value of type %s", v.TypeOf())
	}
	return t, nil
}

// plainType is Type for the places where a Vararg makes no sense.
func (ev *Evaluator) plainType(e *syntax.Node, scope *Scope) (*types.Type, error) {
	t, err := ev.Type(e, scope)
	if err == nil && t.IsVararg() {
		return nil, ev.errorf(e, "expected a type, got %s", t)
	}
	return t, err
}

func (ev *Evaluator) curly(e *syntax.Node, scope *Scope) (*types.Type, error) {
	head, err := ev.Type(e.Args[0], scope)
	if err != nil {
		return nil, err
	}
	params := make([]*types.Type, 0, 8)
	var implicit []*types.Type
	for _, arg := range e.Args[1:] {
		if params, implicit, err = ev.appendParam(params, implicit, arg, scope); err != nil {
			return nil, err
		}
	}
	var t *types.Type
	switch {
	case !head.IsVararg():
		t, err = ev.Types.Apply(head, params...)
	case len(params) == 0 || len(params) > 2 || head.Elem() != types.Any || head.Count() != nil:
		return nil, ev.errorf(e, "Vararg takes one or two parameters")
	default:
		params = append(params, nil)
		t, err = ev.Types.ApplyVararg(params[0], params[1])
	}
	if err != nil {
		return nil, ev.errorf(e, "%v", err)
	}
	return ev.quantify(implicit, t), nil
}

// appendParam evaluates one item in braces. The forms <:B and >:B also add an implicit variable.
func (ev *Evaluator) appendParam(params, implicit []*types.Type, e *syntax.Node, scope *Scope) (_, _ []*types.Type, err error) {
	if (e.Kind == syntax.Subtype || e.Kind == syntax.Supertype) && len(e.Args) == 1 {
		bound, err := ev.plainType(e.Args[0], scope)
		if err != nil {
			return nil, nil, err
		}
		lower, upper := types.Bottom, bound
		if e.Kind == syntax.Supertype {
			lower, upper = bound, types.Any
		}
		v := ev.Types.NewVar("#s", lower, upper)
		return append(params, v), append(implicit, v), nil
	}
	values, err := ev.items(e, scope)
	for _, v := range values {
		p, ok := ev.Types.Param(v)
		if !ok {
			return nil, nil, ev.errorf(e, "a value of type %s cannot be a type parameter", v.TypeOf())
		}
		params = append(params, p)
	}
	return params, implicit, err
}

// items returns the value of e, or the elements of a splatted tuple or vector.
func (ev *Evaluator) items(e *syntax.Node, scope *Scope) ([]types.Value, error) {
	splat := e.Kind == syntax.Splat
	if splat {
		e = e.Args[0]
	}
	v, err := ev.Eval(e, scope)
	if err != nil {
		return nil, err
	}
	if !splat {
		return []types.Value{v}, nil
	}
	if tuple, ok := v.(*types.Object); ok && tuple.Type.IsTuple() {
		return tuple.Fields, nil
	}
	if vector, ok := v.(*types.Vector); ok && !slices.Contains(vector.Items, nil) {
		return vector.Items, nil
	}
	return nil, source.Unsupportedf(source.Location{File: ev.File, Pos: e.Pos}, "splatting a %s into type parameters", v.TypeOf())
}

func (ev *Evaluator) where(e *syntax.Node, scope *Scope) (*types.Type, error) {
	vars, inner, err := ev.Vars(e.Args[1:], scope)
	if err != nil {
		return nil, err
	}
	body, err := ev.Type(e.Args[0], inner)
	if err != nil {
		return nil, err
	}
	return ev.quantify(vars, body), nil
}

// quantify binds vars around t. Around a Vararg, which Julia deprecates, the `where` moves inside.
func (ev *Evaluator) quantify(vars []*types.Type, t *types.Type) *types.Type {
	u := ev.Types
	for _, v := range slices.Backward(vars) {
		switch {
		case !t.IsVararg():
			t = u.UnionAll(v, t)
		case t.Count() == v:
			t = u.Vararg(u.UnionAll(v, t.Elem()), nil)
		default:
			t = u.Vararg(u.UnionAll(v, t.Elem()), t.Count())
		}
	}
	return t
}

// Vars makes the variables of `where` clauses, outermost first, and the scope that holds them.
func (ev *Evaluator) Vars(clauses []*syntax.Node, scope *Scope) ([]*types.Type, *Scope, error) {
	if len(clauses) > MaxVars {
		return nil, nil, ev.errorf(clauses[MaxVars], "over the limit of %d type variables", MaxVars)
	}
	var vars []*types.Type
	for _, clause := range clauses {
		name, boundNodes := SplitClause(clause)
		if name.Kind != syntax.Name {
			return nil, nil, ev.errorf(clause, "invalid type variable: write T, T<:Upper, T>:Lower or Lower<:T<:Upper")
		}
		var bounds [2]*types.Type
		for i, node := range boundNodes {
			if node == nil {
				continue
			}
			var err error
			if bounds[i], err = ev.plainType(node, scope); err != nil {
				return nil, nil, err
			}
		}
		v := ev.Types.NewVar(name.Text, bounds[0], bounds[1])
		vars, scope = append(vars, v), scope.With(v)
	}
	return vars, scope, nil
}

// SplitClause returns the variable of a clause and its lower and upper bounds, nil if not written.
func SplitClause(e *syntax.Node) (name *syntax.Node, bounds [2]*syntax.Node) {
	chain := func(op string) bool {
		return e.Kind == syntax.Comparison && len(e.Args) == 5 && e.Args[1].IsName(op) && e.Args[3].IsName(op)
	}
	switch {
	case e.Kind == syntax.Subtype && len(e.Args) == 2:
		return e.Args[0], [2]*syntax.Node{nil, e.Args[1]}
	case e.Kind == syntax.Supertype && len(e.Args) == 2:
		return e.Args[0], [2]*syntax.Node{e.Args[1], nil}
	case chain("<:"):
		return e.Args[2], [2]*syntax.Node{e.Args[0], e.Args[4]}
	case chain(">:"):
		return e.Args[2], [2]*syntax.Node{e.Args[4], e.Args[0]}
	}
	return e, bounds
}
