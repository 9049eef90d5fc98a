package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// How Julia lays values out in memory on a 64-bit machine, which sizeof reveals
// and which decides whether an uninitialised field is undefined or garbage.

const pointerBytes = 8

func isPrimitive(t *types.Type) bool { return t.Kind() == types.KindData && t.Name().Bits > 0 }

func widthOf(primitive *types.Type) int { return primitive.Name().Bits }

// isOpaque reports whether the values of t differ in size.
func isOpaque(t *types.Type) bool {
	return isText(t) || t == types.SimpleVector || t.Name().IsCore("GenericMemory") || t.Name().IsCore("Module")
}

// isInline reports whether a field of type t holds the value itself and not a pointer (allocatedinline).
func isInline(u *types.Universe, t *types.Type) bool {
	switch {
	case t.IsBits():
		return true
	case t.Kind() == types.KindUnion:
		return !slices.ContainsFunc(t.Members(), func(m *types.Type) bool { return !m.IsBits() })
	case !isConcreteValue(t) || t.IsMutable() || isOpaque(t):
		return false
	case t.IsTuple() || isNamedTuple(t):
		return true
	}
	name := u.Declared(t.Name())
	declared := u.FieldTypes(name.Wrapper.Unwrap())
	return name.MinInitialised == len(declared) && !slices.ContainsFunc(declared, func(f *types.Type) bool { return embeds(f, name) })
}

// embeds reports whether laying out t may need the layout of the type called name.
func embeds(t *types.Type, name *types.TypeName) bool {
	if t.Name() == name {
		return true
	}
	return isStruct(t) && !t.Name().Mutable && slices.ContainsFunc(t.Params(), func(p *types.Type) bool { return embeds(p, name) })
}

// startsUndefined reports whether new leaves a field of type t detectably undefined (is_undefref_fieldtype).
func (c rules) startsUndefined(t *types.Type) bool { return !t.HasFreeVars() && !isInline(c.u, t) }

// layout is a size and an alignment, in bytes.
type layout struct{ size, align int64 }

// layoutOf lays out a concrete type, or the data of a union of plain types.
func layoutOf(u *types.Universe, t *types.Type) layout {
	if isPrimitive(t) {
		return layout{int64(widthOf(t) / 8), int64(widthOf(t) / 8)}
	}
	whole := layout{align: 1}
	if t.Kind() == types.KindUnion {
		for _, m := range t.Members() {
			member := layoutOf(u, m)
			whole = layout{max(whole.size, member.size), max(whole.align, member.align)}
		}
		return whole
	}
	for _, f := range shapeOf(u, t).fields {
		u.Meter().Spend(1)
		field := layout{pointerBytes, pointerBytes}
		if f != nil && isInline(u, f) {
			field = layoutOf(u, f)
			if f.Kind() == types.KindUnion {
				field.size++ // the byte that tells which member it is
			}
		}
		whole = layout{roundUp(whole.size, field.align) + field.size, max(whole.align, field.align)}
	}
	return layout{roundUp(whole.size, whole.align), whole.align}
}

func roundUp(n, multiple int64) int64 { return (n + multiple - 1) / multiple * multiple }

// Sizes of core types whose fields are not all pointers.
const (
	dataTypeBytes = 56
	vectorBytes   = 24
)

// sizeOfInstances returns the size that all values of t have, if there is one.
func sizeOfInstances(u *types.Universe, t *types.Type) (int64, bool) {
	switch body := t.Unwrap(); {
	case t == types.DataType:
		return dataTypeBytes, true
	case t.IsConcrete() && t.Name() == types.ArrayName:
		return vectorBytes, true
	case isPrimitive(body), t.IsConcrete() && !isOpaque(t), t.Kind() == types.KindUnion && isInline(u, t):
		return layoutOf(u, body).size, true
	}
	return 0, false
}

func sizeOfValue(u *types.Universe, v types.Value) (int64, bool) {
	if text, ok := textOf(v); ok {
		return int64(len(text)), true
	}
	if t := typeValue(v); t != nil {
		return sizeOfInstances(u, t)
	}
	return sizeOfInstances(u, v.TypeOf())
}

func evalSizeOf(h *Host, args []types.Value) (_, _ types.Value) {
	if n, ok := sizeOfValue(h.types, args[0]); ok {
		return types.Int(n), nil
	}
	if typeValue(args[0]) == nil {
		return nil, heldByJulia(args[0])
	}
	return nil, errorException("the type does not have a definite size")
}

func (c rules) sizeOf(args []lattice.Element) Result {
	element, safe := c.size(args[0])
	return outcome(element, ir.Total, safe)
}

// size is sizeof_tfunc with sizeof_nothrow.
func (c rules) size(e lattice.Element) (element lattice.Element, safe bool) {
	if v := lattice.SingleValue(e); v != nil {
		return knownSize(sizeOfValue(c.u, v))
	}
	w := c.l.Widen(e)
	if isUnion(w) {
		safe = true
		element = c.mergeMembers(w, func(m *types.Type) lattice.Element {
			size, ok := c.size(m)
			safe = safe && ok
			return size
		})
		return element, safe
	}
	if !c.u.Intersects(w, types.AnyType) {
		element, _ = knownSize(sizeOfInstances(c.u, w))
		return element, true
	}
	t, exact, concrete, _ := c.l.InstanceOf(e)
	if isUnion(t) && !exact {
		return types.Int64, false
	}
	element, safe = knownSize(sizeOfInstances(c.u, t))
	if isUnion(t) && !safe {
		return types.Bottom, false
	}
	return element, safe && exact || concrete && !isOpaque(t)
}

func knownSize(n int64, known bool) (lattice.Element, bool) {
	if known {
		return &lattice.Const{Value: types.Int(n)}, true
	}
	return types.Int64, false
}
