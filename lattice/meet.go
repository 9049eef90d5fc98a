package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// Meet narrows e to the values that also have type t (tmeet).
func (l *Lattice) Meet(e Element, t *types.Type) Element { return l.meet(e, t, 0) }

func (l *Lattice) meet(e Element, t *types.Type, depth int) Element {
	if t == types.Any || e == t {
		return e
	}
	return l.top.meet(l, e, t, depth)
}

func keepIf(possible bool, e Element) Element {
	if possible {
		return e
	}
	return types.Bottom
}

func (l *Lattice) meetPartial(e Element, t *types.Type, depth int) Element {
	if t.HasFreeVars() || l.Types.Subtype(l.Widen(e), t) {
		return e
	}
	both := l.Types.Intersect(l.Widen(e), t)
	tuple, ok := e.(*PartialTuple)
	if !ok || !l.Inhabited(both) {
		return keepIf(l.Inhabited(both), both)
	}
	depth = l.descend(depth)
	fields := slices.Clone(tuple.Fields)
	for i, field := range fields {
		if !isVararg(field) {
			fields[i] = l.meet(field, l.fieldType(t, i), depth)
		}
	}
	return l.TupleOf(fields)
}

// Subtract returns a bound on the values of a that are not in b (typesubtract). A tuple of unions
// is taken apart if that costs at most maxSplit.
func (l *Lattice) Subtract(a, b *types.Type, maxSplit int) *types.Type {
	if l.certainlyWithin(a, b) {
		return types.Bottom
	}
	if body := a.Unwrap(); body.Kind() == types.KindUnion {
		var rest []*types.Type
		for _, m := range body.Members() {
			if m = l.Subtract(l.Types.Rewrap(m, a), b, maxSplit); l.Inhabited(m) {
				rest = append(rest, m)
			}
		}
		return l.Types.Union(rest...)
	}
	if !a.IsTuple() || !b.Unwrap().IsTuple() || len(a.Params()) != len(b.Unwrap().Params()) {
		return a
	}
	if cost := SplitCost(a.Params()); 1 < cost && cost <= maxSplit {
		return l.Subtract(l.Types.Union(l.splitTuple(a)...), b, 0)
	}
	if b.IsTuple() {
		return l.subtractField(a, b, maxSplit)
	}
	return a
}

// certainlyWithin is subtyping, less its claim that Type{T} lies in T's kind when an equal type
// may be of another kind (isnotbrokensubtype).
func (l *Lattice) certainlyWithin(a, b *types.Type) bool {
	return l.Types.Subtype(a, b) &&
		(!b.IsKind() || a.TypeParam() == nil || HasUniqueRep(a.TypeParam()) || l.Types.Subtype(b, a))
}

// subtractField subtracts tuples of one length if exactly one field of a reaches outside b.
func (l *Lattice) subtractField(a, b *types.Type, maxSplit int) *types.Type {
	paramsA, paramsB := a.Params(), b.Params()
	last := len(paramsA) - 1
	if a.HasVararg() != b.HasVararg() || a.HasVararg() && paramsA[last].Count() != paramsB[last].Count() {
		return a
	}
	outside := -1
	for i := range paramsA {
		if l.certainlyWithin(paramsA[i].Elem(), paramsB[i].Elem()) {
			continue
		}
		if outside >= 0 || paramsA[i].IsVararg() {
			return a
		}
		outside = i
	}
	if outside < 0 {
		return a
	}
	params := slices.Clone(paramsA)
	if params[outside] = l.Subtract(paramsA[outside], paramsB[outside], min(2, maxSplit)); params[outside] == types.Bottom {
		return types.Bottom
	}
	return l.Types.Tuple(params...)
}

// SplitCost is the price of taking apart the unions among params: the number of combinations,
// with the longest union counted as two (unionsplitcost).
func SplitCost[E Element](params []E) int {
	const enough = 1 << 30
	cost, longest := 1, 2
	for _, p := range params {
		if t, ok := Element(p).(*types.Type); ok && t.Kind() == types.KindUnion {
			n := len(t.Members())
			cost, longest = min(cost*min(n, longest), enough), max(longest, n)
		}
	}
	return cost
}

// splitTuple returns one tuple type for each choice of members from the unions among the fields
// of tuple, with the first field varying fastest (switchtupleunion). Check SplitCost first.
func (l *Lattice) splitTuple(tuple *types.Type) []*types.Type {
	fields := tuple.Unwrap().Params()
	params, chosen := slices.Clone(fields), make([]int, len(fields))
	var split []*types.Type
	for more := true; more; {
		l.Types.Meter().Spend(1)
		more = false
		for i, field := range fields {
			if field.Kind() != types.KindUnion {
				continue
			}
			params[i] = field.Members()[chosen[i]]
			if !more {
				chosen[i] = (chosen[i] + 1) % len(field.Members())
				more = chosen[i] != 0
			}
		}
		split = append(split, l.Types.Rewrap(l.Types.Tuple(params...), tuple))
	}
	return split
}
