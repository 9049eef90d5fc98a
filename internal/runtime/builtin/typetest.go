package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// The builtins that ask what type a value has: typeof, isa, <: and typeassert.

func evalTypeOf(_ *Host, args []types.Value) (_, _ types.Value) { return args[0].TypeOf(), nil }

func (c rules) typeOf(args []lattice.Element) Result {
	if v := literal(args[0]); v != nil {
		return outcome(&lattice.Const{Value: v.TypeOf()}, ir.Total, true)
	}
	return outcome(c.typeOfInstance(c.l.Widen(args[0])), ir.Total, true)
}

// typeOfInstance covers the types of the values of t (typeof_tfunc).
func (c rules) typeOfInstance(t *types.Type) lattice.Element {
	if v := lattice.SingleValue(t); v != nil {
		return &lattice.Const{Value: v.TypeOf()}
	}
	switch body := t.Unwrap(); {
	case t == types.Any || t.TypeParam() != nil || t.Kind() == types.KindVar:
		return types.DataType
	case t.IsConcrete():
		return &lattice.Const{Value: t}
	case t.Kind() == types.KindUnion:
		members := make([]*types.Type, len(t.Members()))
		for i, m := range t.Members() {
			members[i] = c.l.Widen(c.typeOfInstance(bound(m)))
		}
		return c.u.Union(members...)
	case body.HasVararg() && !slices.ContainsFunc(body.Params(), func(p *types.Type) bool { return !p.Elem().IsConcrete() }):
		return c.u.Rewrap(c.tuplesOfOneLength(body), t)
	case t.Kind() == types.KindData:
		return c.subtypesOf(t)
	case isStruct(body) && !body.IsTuple():
		return c.u.Rewrap(c.u.TypeType(body), t)
	case t.Kind() == types.KindUnionAll:
		return c.u.Rewrap(c.l.Widen(c.typeOfInstance(body)), t)
	}
	return types.DataType
}

// tuplesOfOneLength returns Type{Tuple{..., Vararg{T,N}}} where N, for a tuple type that ends in Vararg{T}.
func (c rules) tuplesOfOneLength(t *types.Type) *types.Type {
	params := slices.Clone(t.Params())
	last := &params[len(params)-1]
	if (*last).Count() != nil {
		return c.u.TypeType(t)
	}
	n := c.u.NewVar("N", nil, nil)
	*last = c.u.Vararg((*last).Elem(), n)
	return c.u.UnionAll(n, c.u.TypeType(c.u.Tuple(params...)))
}

func evalIsa(h *Host, args []types.Value) (_, _ types.Value) {
	t := typeValue(args[1])
	if t == nil {
		return nil, typeError("isa", types.AnyType, args[1])
	}
	return types.BoolOf(h.types.Isa(args[0], t)), nil
}

func (c rules) isa(args []lattice.Element) Result {
	t, exact, _, _ := c.l.InstanceOf(args[1])
	if t == types.Bottom && !c.mayBe(args[1], types.AnyType) {
		return throws(types.Any)
	}
	return outcome(c.hasType(args[0], t, exact), ir.Total, c.isType(args[1]))
}

// hasType decides whether e has type t, or some subtype of t if that is not exact (isa_tfunc).
func (c rules) hasType(e lattice.Element, t *types.Type, exact bool) lattice.Element {
	switch {
	case t == types.Bottom:
		return lattice.BoolConst(false)
	case t.HasFreeVars():
		return types.Bool
	case c.l.Leq(e, t):
		// Type{T} <: DataType holds, although a type equal to T may have another kind.
		if p := typeParam(e); exact && (p == nil || !t.IsKind() || lattice.HasUniqueRep(p)) {
			return lattice.BoolConst(true)
		}
		return types.Bool
	}
	if w := c.l.Widen(e); literal(e) != nil || isLeaf(w) || !w.IsKind() && !c.u.Intersects(w, t) {
		return lattice.BoolConst(false)
	}
	return types.Bool
}

// isLeaf reports whether dispatch cannot tell two values of t apart (isdispatchelem).
func isLeaf(t *types.Type) bool {
	return t == types.TypeofBottom || isConcreteValue(t) || t.TypeParam() != nil && !t.HasFreeVars()
}

// isConcreteValue reports whether t is concrete and its values are not types (isconcretedispatch).
func isConcreteValue(t *types.Type) bool { return t.IsConcrete() && !t.IsKind() }

func evalSubtype(h *Host, args []types.Value) (_, _ types.Value) {
	for _, a := range args {
		if typeValue(a) == nil {
			return nil, typeError("<:", types.AnyType, a)
		}
	}
	return types.BoolOf(h.types.Subtype(typeValue(args[0]), typeValue(args[1]))), nil
}

func (c rules) subtype(args []lattice.Element) Result {
	safe := c.isType(args[0]) && c.isType(args[1])
	if x, y := lattice.SingleValue(args[0]), lattice.SingleValue(args[1]); x != nil && y != nil && c.s.FoldConstantBuiltins {
		if !safe {
			return throws(types.Any)
		}
		return outcome(lattice.BoolConst(c.u.Subtype(typeValue(x), typeValue(y))), ir.Total, true)
	}
	a, exactA, _, _ := c.l.InstanceOf(args[0])
	b, exactB, _, _ := c.l.InstanceOf(args[1])
	var answer lattice.Element = types.Bool
	switch {
	case a.HasFreeVars() || b.HasFreeVars():
	case c.u.Subtype(a, b):
		if exactB || a == types.Bottom {
			answer = lattice.BoolConst(true)
		}
	case exactA || b != types.Bottom && !c.u.Intersects(a, b):
		answer = lattice.BoolConst(false)
	}
	return outcome(answer, ir.Total, safe)
}

func evalTypeAssert(h *Host, args []types.Value) (_, _ types.Value) {
	switch t := typeValue(args[1]); {
	case t == nil:
		return nil, typeError("typeassert", types.AnyType, args[1])
	case !h.types.Isa(args[0], t):
		return nil, typeError("typeassert", t, args[0])
	}
	return args[0], nil
}

func (c rules) typeAssert(args []lattice.Element) Result {
	asserted := typeValue(literal(args[1]))
	if p := typeParam(args[1]); p != nil && p.IsType() {
		asserted = p
	}
	safe := asserted != nil && !asserted.HasFreeVars() && c.l.Leq(args[0], asserted)
	if v := lattice.SingleValue(args[0]); safe && v != nil && literal(args[0]) == nil && c.s.FoldConstantBuiltins && lattice.SingleValue(args[1]) != nil {
		return outcome(constOf(v), ir.Total, true)
	}
	t, _, _, _ := c.l.InstanceOf(args[1])
	if t == types.Any {
		return outcome(args[0], ir.Total, safe)
	}
	return outcome(c.l.Meet(args[0], t), ir.Total, safe)
}
