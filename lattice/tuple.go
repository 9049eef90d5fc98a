package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// mergeTuples returns one tuple type for two: field by field if they have the same fixed length,
// and otherwise a single Vararg (tuplemerge).
func (l *Lattice) mergeTuples(a, b *types.Type) *types.Type {
	bodyA, bodyB := a.Unwrap(), b.Unwrap()
	paramsA, paramsB := bodyA.Params(), bodyB.Params()
	var params []*types.Type
	if len(paramsA) != len(paramsB) || bodyA.HasVararg() || bodyB.HasVararg() {
		elem := l.commonElement(slices.Concat(paramsA, paramsB))
		if elem == types.Any || l.Settings.VarargAddsComplexity && !l.isSimple(elem) {
			return types.AnyTuple
		}
		params = append(params, l.Types.Vararg(elem, nil))
	} else {
		for i := range paramsA {
			field := l.Types.Union(paramsA[i], paramsB[i])
			if !l.isSimple(field) {
				field = types.Any
			}
			params = append(params, field)
		}
	}
	return l.Types.Rewrap(l.Types.Rewrap(l.Types.Tuple(params...), a), b)
}

// commonElement returns one of the fields, or the wrapper of one, that holds them all, and else Any.
func (l *Lattice) commonElement(fields []*types.Type) *types.Type {
	common := types.Bottom
	for _, field := range fields {
		field = upperBound(field.Elem())
		closed := !field.HasFreeVars()
		switch {
		case closed && l.Types.Subtype(field, common):
		case closed && l.Types.Subtype(common, field):
			common = field
		default:
			common = l.commonWrapper(common, field)
		}
		if common == types.Any {
			break
		}
	}
	return common
}

// commonWrapper returns the wrapper of a or of b that holds both, and else Any.
func (l *Lattice) commonWrapper(a, b *types.Type) *types.Type {
	if a = l.wrapperOf(a); l.Types.Subtype(b, a) {
		return a
	}
	if b = l.wrapperOf(b); l.Types.Subtype(a, b) {
		return b
	}
	return types.Any
}

// wrapperOf returns t with all its parameters free, or Any if t has no name or exceeds their bounds.
func (l *Lattice) wrapperOf(t *types.Type) *types.Type {
	if name := t.Unwrap().Name(); name != nil && l.Types.Subtype(t, name.Wrapper) {
		return name.Wrapper
	}
	return types.Any
}

// keepFields widens to Any every field of a tuple type that keep refuses.
func (l *Lattice) keepFields(tuple *types.Type, keep func(field *types.Type) bool) *types.Type {
	params := slices.Clone(tuple.Unwrap().Params())
	for i, field := range params {
		switch {
		case keep(field):
		case field.IsVararg():
			params[i] = l.Types.Vararg(types.Any, nil)
		default:
			params[i] = types.Any
		}
	}
	return l.Types.Rewrap(l.Types.Tuple(params...), tuple)
}
