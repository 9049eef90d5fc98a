package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

func (c rules) fieldType(args []lattice.Element) Result {
	element, safe := c.fieldTypeOfAny(args[0], args[1])
	return outcome(element, ir.Total, safe && len(args) == 2)
}

// fieldTypeOfAny covers fieldtype(T, name) for every T in owner, and reports whether all have the field.
func (c rules) fieldTypeOfAny(owner, name lattice.Element) (element lattice.Element, safe bool) {
	if t, plain := owner.(*types.Type); plain {
		if c.u.Subtype(types.DataType, t) || c.u.Subtype(types.UnionAllKind, t) {
			return types.Any, false
		}
		if isUnion(t) {
			safe = true
			element = c.mergeMembers(t, func(m *types.Type) lattice.Element {
				e, ok := c.fieldTypeOfAny(m, name)
				safe = safe && ok
				return e
			})
			return element, safe
		}
	}
	t, exact, _, _ := c.l.InstanceOf(owner)
	if t == types.Bottom {
		return types.Bottom, false
	}
	exact = exact && !t.HasFreeVars()
	return c.fieldTypeOf(t, name, exact), c.hasField(t, literal(name), exact)
}

// hasField reports whether fieldtype accepts name for t, and for all its subtypes unless t is exact.
func (c rules) hasField(t *types.Type, name types.Value, exact bool) bool {
	if t = t.Unwrap(); t.Kind() == types.KindUnion {
		if exact {
			return slices.ContainsFunc(t.Members(), func(m *types.Type) bool { return c.hasField(m, name, exact) })
		}
		return !slices.ContainsFunc(t.Members(), func(m *types.Type) bool { return !c.hasField(m, name, exact) })
	}
	if !isStruct(t) || isNamedTuple(t) && !t.IsConcrete() {
		return false
	}
	s := shapeOf(c.u, t)
	i, ok := s.index(name)
	return ok && s.holds(i) && (exact || !s.isOpen() || i < s.initialised)
}

// fieldTypeOf is _fieldtype_tfunc: t is the type itself if exact, and otherwise bounds it.
func (c rules) fieldTypeOf(t *types.Type, name lattice.Element, exact bool) lattice.Element {
	switch body := t.Unwrap(); {
	case body.Kind() == types.KindUnion:
		var joined lattice.Element = types.Bottom
		for _, m := range slices.Backward(body.Members()) {
			joined = c.joinFieldTypes(c.fieldTypeOf(c.u.Rewrap(m, t), name, exact), joined, exact)
		}
		return joined
	case body.Kind() != types.KindData:
		return types.Any
	case body.Name().Abstract:
		if exact || body.TypeParam() != nil && !body.HasFreeVars() {
			return types.Bottom
		}
		return types.Any
	case isNamedTuple(body) && !body.IsConcrete():
		return c.u.Union(types.AnyType, types.TypeVarType)
	}
	s := shapeOf(c.u, t.Unwrap())
	if key := literal(name); key != nil {
		if i, ok := s.index(key); ok && s.holds(i) {
			return c.typeOfField(s.field(i), t, exact)
		}
		return types.Bottom
	}
	var merged lattice.Element = types.Bottom
	if c.mayBe(name, types.Int64) || c.mayBe(name, types.SymbolType) {
		for i := range s.fields {
			merged = c.l.Merge(merged, c.typeOfField(s.field(i), t, exact))
		}
	}
	return merged
}

// typeOfField returns the element for the type of one field of owner, declared as field.
func (c rules) typeOfField(field, owner *types.Type, exact bool) lattice.Element {
	if field == nil {
		return types.Any
	}
	if field.Kind() == types.KindLiteral {
		return constOf(field.Literal())
	}
	// Tuples are covariant, so a subtype's field may be narrower.
	covariant := owner.Unwrap().IsTuple()
	exact = exact || !field.HasFreeVars() && !covariant
	switch field = c.u.Rewrap(field, owner); {
	case exact:
		return c.exactType(field)
	case covariant && field == types.Any:
		return types.Any
	}
	return c.subtypesOf(field)
}

// joinFieldTypes combines the answers for two members of a union.
func (c rules) joinFieldTypes(a, b lattice.Element, exact bool) lattice.Element {
	switch {
	case c.l.Leq(a, b):
		return b
	case c.l.Leq(b, a):
		return a
	}
	x, exactX, _, isTypeX := c.l.InstanceOf(a)
	y, exactY, _, isTypeY := c.l.InstanceOf(b)
	switch {
	case exact && exactX && exactY:
		return &lattice.Const{Value: c.u.Union(x, y)}
	case isTypeX && isTypeY:
		return c.subtypesOf(c.u.Union(x, y))
	}
	return types.Any
}
