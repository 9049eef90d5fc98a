package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// rules is what a transfer function works with. It is small, and passed by value.
type rules struct {
	l *lattice.Lattice
	u *types.Universe
	s *Settings
}

// outcome is a result that may throw anything unless it is safe.
func outcome(e lattice.Element, effects ir.Effects, safe bool) Result {
	if safe && e != types.Bottom {
		return Result{Element: e, Exception: types.Bottom, Effects: effects}
	}
	return Result{Element: e, Exception: types.Any, Effects: effects | ir.Throws}
}

// raising is a result that may throw exception, unless that is Union{}.
func raising(e lattice.Element, effects ir.Effects, exception *types.Type) Result {
	if exception != types.Bottom {
		effects |= ir.Throws
	}
	return Result{Element: e, Exception: exception, Effects: effects}
}

// throws is the result of an operation that never returns.
func throws(exception *types.Type) Result {
	return Result{Element: types.Bottom, Exception: exception, Effects: ir.Throws}
}

func unsupported(what string) Result {
	return Result{Element: types.Any, Exception: types.Any, Effects: ir.Unknown, Unsupported: what}
}

func constOf(v types.Value) lattice.Element {
	if b, ok := types.AsBool(v); ok {
		return lattice.BoolConst(b)
	}
	return &lattice.Const{Value: v}
}

// literal returns the value of a Const, and nil for any other element.
func literal(e lattice.Element) types.Value {
	if k, ok := e.(*lattice.Const); ok {
		return k.Value
	}
	return nil
}

// typeValue returns v if it is a type in Julia's sense, and otherwise nil.
func typeValue(v types.Value) *types.Type {
	if t, ok := v.(*types.Type); ok && t.IsType() {
		return t
	}
	return nil
}

// typeOrVar returns v if it is a type or a type variable, and otherwise nil.
func typeOrVar(v types.Value) *types.Type {
	if t, ok := v.(*types.Type); ok && (t.IsType() || t.Kind() == types.KindVar) {
		return t
	}
	return nil
}

// typeParam returns T if e is the plain type Type{T}, and otherwise nil.
func typeParam(e lattice.Element) *types.Type {
	if t, ok := e.(*types.Type); ok {
		return t.TypeParam()
	}
	return nil
}

func endsInVararg(args []lattice.Element) bool {
	if len(args) == 0 {
		return false
	}
	t, ok := args[len(args)-1].(*types.Type)
	return ok && t.IsVararg()
}

// withoutLimits strips LimitedAccuracy, which the caller tracks for the statement as a whole.
func withoutLimits(args []lattice.Element) []lattice.Element {
	for _, a := range args {
		if _, ok := a.(*lattice.LimitedAccuracy); ok {
			plain := make([]lattice.Element, len(args))
			for i, a := range args {
				plain[i] = lattice.IgnoreLimited(a)
			}
			return plain
		}
	}
	return args
}

// is reports whether every value of e has type t.
func (c rules) is(e lattice.Element, t *types.Type) bool {
	return c.l.Widen(e) == t || c.l.Leq(e, t)
}

// mayBe reports whether some value of e's type may have type t.
func (c rules) mayBe(e lattice.Element, t *types.Type) bool {
	w := c.l.Widen(e)
	return w == t || c.u.Intersects(w, t)
}

// isType reports whether every value of e is a type.
func (c rules) isType(e lattice.Element) bool {
	if k, ok := e.(*lattice.Const); ok {
		return typeValue(k.Value) != nil
	}
	return c.l.Leq(e, types.AnyType)
}

// isUnion reports whether t is a union, under any number of where clauses.
func isUnion(t *types.Type) bool { return t.Unwrap().Kind() == types.KindUnion }

// mergeMembers merges f over the members of the union t, from the last as Julia nests them.
func (c rules) mergeMembers(t *types.Type, f func(*types.Type) lattice.Element) lattice.Element {
	var merged lattice.Element = types.Bottom
	for _, m := range slices.Backward(t.Unwrap().Members()) {
		merged = c.l.Merge(f(c.u.Rewrap(m, t)), merged)
	}
	return merged
}

// allMembers reports whether f holds of every member of the union t.
func (c rules) allMembers(t *types.Type, f func(*types.Type) bool) bool {
	for _, m := range t.Unwrap().Members() {
		if !f(c.u.Rewrap(m, t)) {
			return false
		}
	}
	return true
}

// subtypesOf returns Type{<:t}.
func (c rules) subtypesOf(t *types.Type) *types.Type {
	v := c.u.NewVar("#s", nil, t)
	return c.u.UnionAll(v, c.u.TypeType(v))
}

// exactType returns the element for the value t, where an equal type may stand in for it.
func (c rules) exactType(t *types.Type) lattice.Element {
	if lattice.HasUniqueRep(t) {
		return &lattice.Const{Value: t}
	}
	return c.u.TypeType(t)
}

// bound returns t, or the upper bound that a type variable has in the end (unwraptv).
func bound(t *types.Type) *types.Type {
	for t.Kind() == types.KindVar {
		t = t.Upper()
	}
	return t
}

// isStruct reports whether t is a data type that is not abstract, whatever its parameters.
func isStruct(t *types.Type) bool { return t.Kind() == types.KindData && !t.Name().Abstract }
