package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// mergeTypes remembers its answers.
func (l *Lattice) mergeTypes(a, b *types.Type) *types.Type {
	if a == b {
		return a
	}
	key := [2]*types.Type{a, b}
	merged := l.merged[key]
	if merged == nil {
		merged = l.mergeDistinctTypes(a, b)
		if l.merged == nil {
			l.merged = map[[2]*types.Type]*types.Type{}
		}
		l.merged[key] = merged
	}
	return merged
}

func (l *Lattice) mergeDistinctTypes(a, b *types.Type) *types.Type {
	isLeaf := func(t *types.Type) bool { return t.IsConcrete() || t.TypeParam() != nil }
	if isLeaf(a) && isLeaf(b) {
		return l.Types.Union(a, b)
	}
	if larger := l.merging.largerType(l, a, b); larger != nil {
		return larger
	}
	return l.boundedUnion(slices.Concat(a.Members(), b.Members()))
}

// member is one alternative of a union that is being simplified. A nil name marks one folded away.
type member struct {
	typ  *types.Type
	name *types.TypeName
	// absorbed is set once it has taken in a subtype, which may have been the simpler of the two.
	absorbed bool
}

// boundedUnion returns the union of ts if that is simple, and otherwise one with a single member
// for each type name (tmerge_types_slow).
func (l *Lattice) boundedUnion(ts []*types.Type) *types.Type {
	members := make([]member, len(ts))
	for i, t := range ts {
		name := t.Unwrap().Name()
		if name == nil || !t.IsConcrete() && !l.Types.Subtype(t, name.Wrapper) || t == types.Any {
			return types.Any
		}
		members[i] = member{typ: t, name: name}
	}
	if exact := l.merging.wholeUnion(l, ts); exact != nil {
		return exact
	}
	for i := range members {
		l.Types.Meter().Spend(1)
		for j := i + 1; j < len(members) && members[i].name != nil; j++ {
			l.fold(&members[i], &members[j])
		}
	}
	members = slices.DeleteFunc(members, func(m member) bool { return m.name == nil })
	return l.merging.overflow(l, members)
}

func (l *Lattice) exactUnion(ts []*types.Type) *types.Type {
	if l.Settings.VarargSplitsOverUnion {
		return l.Types.Union(ts...)
	}
	return l.Types.PlainUnion(ts...)
}

func (l *Lattice) unionOfMembers(members []member, widen func(member) *types.Type) *types.Type {
	ts := make([]*types.Type, len(members))
	for i, m := range members {
		ts[i] = widen(m)
	}
	return l.Types.Union(ts...)
}

// fold makes one member of a and b if their names are related.
func (l *Lattice) fold(a, b *member) {
	name := l.merging.commonName(l, a.name, b.name)
	switch {
	case name == nil:
	case l.Types.Subtype(a.typ, b.typ):
		*a, b.absorbed = member{}, true
	case l.Types.Subtype(b.typ, a.typ):
		*b, a.absorbed = member{}, true
	default:
		var wider *types.Type
		if name == types.TupleName {
			wider = l.mergeTuples(a.typ, b.typ)
		} else {
			wider = l.sharedParameters(name, a.typ, b.typ)
		}
		if !l.Types.Subtype(a.typ, wider) || !l.Types.Subtype(b.typ, wider) {
			wider = name.Wrapper
		}
		*a, *b = member{}, member{typ: wider, name: name}
	}
}

// coveringName returns whichever of a and b the other descends from, or nil (tname_intersect).
func (l *Lattice) coveringName(a, b *types.TypeName) *types.TypeName {
	switch {
	case a == b:
		return a
	case b == nil:
		return nil
	case a.Abstract && l.ancestor(b.Wrapper, a) != nil:
		return a
	case b.Abstract && l.ancestor(a.Wrapper, b) != nil:
		return b
	}
	return nil
}

// ancestor returns the supertype of t's body that has the given name, or nil.
func (l *Lattice) ancestor(t *types.Type, name *types.TypeName) *types.Type {
	for t = t.Unwrap(); t != types.Any; t = l.Types.Super(t).Unwrap() {
		if t.Name() == name {
			return t
		}
	}
	return nil
}

// sharedParameters returns the named type with the parameters on which a and b agree, and the rest free.
func (l *Lattice) sharedParameters(name *types.TypeName, a, b *types.Type) *types.Type {
	params := slices.Clone(name.Wrapper.Unwrap().Params())
	paramsA, paramsB := l.ancestor(a, name).Params(), l.ancestor(b, name).Params()
	anyShared := false
	for i := range params {
		if paramsA[i] == paramsB[i] && !paramsA[i].HasFreeVars() {
			params[i], anyShared = paramsA[i], true
		}
	}
	if !anyShared {
		return name.Wrapper
	}
	body, err := l.Types.Apply(name.Wrapper, params...)
	if err != nil {
		return name.Wrapper
	}
	// Fixing one parameter can cut it loose from another's bound.
	if shared := l.Types.Rewrap(body, name.Wrapper); l.Types.Subtype(shared, name.Wrapper) {
		return shared
	}
	return name.Wrapper
}

// simplifyAbsorber widens a member that is too complex, if it took in another.
func (l *Lattice) simplifyAbsorber(m member) *types.Type {
	switch {
	case !m.absorbed || l.isSimple(m.typ):
		return m.typ
	case m.name == types.TupleName:
		return l.keepFields(m.typ, func(field *types.Type) bool { return l.isSimple(field.Elem()) })
	}
	return m.name.Wrapper
}

// unionOrAny returns the union if it is simple, as it is or with its tuple widened, and otherwise Any.
func (l *Lattice) unionOrAny(members []member, widenTuple func(*types.Type) *types.Type) *types.Type {
	if folded := l.unionOfMembers(members, func(m member) *types.Type { return m.typ }); l.isSimple(folded) {
		return folded
	}
	widened := l.unionOfMembers(members, func(m member) *types.Type {
		if m.name != types.TupleName {
			return m.typ
		}
		return widenTuple(m.typ)
	})
	if l.isSimple(widened) {
		return widened
	}
	return types.Any
}

// isSimple reports whether t is small enough to be the result of a merge (issimpleenoughtype).
func (l *Lattice) isSimple(t *types.Type) bool {
	length, abstract := len(t.Members()), 0
	for _, m := range t.Members() {
		if !isDispatchLeaf(m) {
			abstract++
		}
	}
	return l.merging.simple(l, t, length, abstract)
}

// isDispatchLeaf reports whether dispatch can tell no subtypes of t apart (isdispatchelem).
func isDispatchLeaf(t *types.Type) bool {
	return t == types.Bottom || t == types.TypeofBottom || t.IsConcrete() && !t.IsKind() ||
		t.TypeParam() != nil && !t.HasFreeVars()
}

// unionComplexity estimates how many merges it took to build t, by counting the unions that are
// not hidden in an invariant parameter (unioncomplexity).
func (l *Lattice) unionComplexity(t *types.Type) int {
	if t.IsConcrete() || t.Kind() == types.KindData && !t.IsTuple() {
		return 0
	}
	total, known := l.complexities[t]
	if known {
		return total
	}
	switch t.Kind() {
	case types.KindData:
		for _, p := range t.Params() {
			total = max(total, l.unionComplexity(p))
		}
	case types.KindUnion:
		total = len(t.Members()) - 1
		for _, m := range t.Members() {
			total = min(total+l.unionComplexity(m), maxComplexity)
		}
	case types.KindUnionAll:
		total = max(l.unionComplexity(t.Body()), l.unionComplexity(t.Var().Upper()))
	case types.KindVararg:
		if total = l.unionComplexity(t.Elem()); l.Settings.VarargAddsComplexity {
			total++
		}
	}
	if l.complexities == nil {
		l.complexities = map[*types.Type]int{}
	}
	l.complexities[t] = total
	return total
}

// maxComplexity keeps the count from overflowing on a type that shares its parts.
const maxComplexity = 1 << 30
