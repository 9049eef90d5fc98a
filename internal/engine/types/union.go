package types

import (
	"cmp"
	"slices"
	"strings"
)

// Union returns Union{members...}: flat, without members that others cover, in Julia's order.
func (u *Universe) Union(members ...*Type) *Type {
	if len(members) == 2 {
		if a, b := members[0], members[1]; a == b || b == Bottom {
			return a
		} else if a == Bottom {
			return b
		}
	}
	return u.sortedUnion(u.uncovered(members))
}

// PlainUnion is Union as releases up to 1.10 build it: Tuple{} stays apart from Tuple{T, Vararg{T}}.
func (u *Universe) PlainUnion(members ...*Type) *Type {
	flat := u.uncovered(members)
	slices.SortStableFunc(flat, compareMembers)
	return u.internUnion(flat)
}

// uncovered flattens members and drops those that others cover.
func (u *Universe) uncovered(members []*Type) []*Type {
	flat := make([]*Type, 0, 8)
	for _, m := range members {
		flat = append(flat, m.Members()...)
	}
	u.meter.Spend(len(flat))
	if len(flat) <= smallUnion {
		return u.dropCovered(flat)
	}
	return u.dropCoveredByName(flat)
}

// sortedUnion makes a union of members of which none covers another. It reorders them.
func (u *Universe) sortedUnion(members []*Type) *Type {
	slices.SortStableFunc(members, compareMembers)
	return u.internUnion(u.absorbShortTuples(members))
}

func (u *Universe) internUnion(members []*Type) *Type {
	checkLimit(int64(len(members)), MaxUnionSize, "union members")
	switch len(members) {
	case 0:
		return Bottom
	case 1:
		return members[0]
	}
	t, key := u.lookup(KindUnion, nil, members)
	if t == nil {
		t = u.newNode(KindUnion, nil, members, key)
		t.flags = mutationFree | identityFree
		for _, m := range members {
			t.flags = t.flags&(m.flags|mentionsKind) | m.flags&mentionsKind
		}
		u.nodes.add(t)
	}
	return t
}

// smallUnion is the size up to which comparing all pairs beats building an index.
const smallUnion = 16

func dropNil(ts []*Type) []*Type {
	return slices.DeleteFunc(ts, func(t *Type) bool { return t == nil })
}

// dropCovered removes each member that another covers. Of equal members the last stays.
func (u *Universe) dropCovered(members []*Type) []*Type {
	for i, a := range members {
		for j, b := range members {
			if i != j && b != nil && u.covers(b, a) {
				members[i] = nil
				break
			}
		}
	}
	return dropNil(members)
}

// dropCoveredByName is dropCovered for many members. Only a member that is not concrete can
// cover a different one, and then only one whose name is below its own.
func (u *Universe) dropCoveredByName(members []*Type) []*Type {
	last := make(map[*Type]int, len(members))
	wide := map[*TypeName][]int{}
	for i, m := range members {
		if j, repeated := last[m]; repeated {
			members[j] = nil
		}
		last[m] = i
		switch n := m.Unwrap().name; {
		case m.is(rigid) && (n == TypeTypeName || m.IsDispatchTuple()), m.IsConcrete() && !m.is(mentionsKind):
		case n == nil || n.isKind || n == TypeTypeName:
			wide[nil] = append(wide[nil], i)
		default:
			wide[n] = append(wide[n], i)
		}
	}
	for i, a := range members {
		if a == nil {
			continue
		}
		coversA := func(j int) bool { return i != j && members[j] != nil && u.covers(members[j], a) }
		covered := slices.ContainsFunc(wide[nil], coversA)
		n := a.Unwrap().name
		if n == nil {
			covered = slices.ContainsFunc(members, func(b *Type) bool { return b != nil && b != a && u.covers(b, a) })
		}
		for ; n != nil && !covered; n = n.super.name {
			u.meter.Spend(len(wide[n]) / 8)
			covered = slices.ContainsFunc(wide[n], coversA)
			if n.height == 0 {
				break
			}
		}
		if covered {
			members[i] = nil
		}
	}
	return dropNil(members)
}

// covers reports whether a adds nothing to a union that holds b, whatever the free variables are.
func (u *Universe) covers(b, a *Type) bool {
	switch {
	case a == Bottom || b == Any || u.sameForm(a, b, nil):
		return true
	case a.closed() && b.closed():
		return u.Subtype(a, b)
	case a.kind == KindVar:
		return u.covers(b, a.Upper())
	case b.kind == KindVar:
		// Dropping a next to a variable that may be diagonal would change the meaning.
		return !isLeafBound(b.Lower()) && u.covers(b.Lower(), a)
	}
	return b == DataType && a.TypeParam() != nil && a.TypeParam().kind == KindData
}

// isLeafBound reports whether a diagonal variable could take the value t (is_leaf_bound).
func isLeafBound(t *Type) bool {
	return t == Bottom || t.IsConcrete() || t.name == TypeTypeName || t.kind == KindLiteral
}

// absorbShortTuples turns Union{Tuple{}, Tuple{T, Vararg{T}}} into Tuple{Vararg{T}}, and likewise
// for longer prefixes (merge_vararg_unions).
func (u *Universe) absorbShortTuples(members []*Type) []*Type {
	for i := len(members) - 1; i > 0; i-- {
		t := members[i]
		if t == nil || !t.HasVararg() {
			continue
		}
		fixed, tail := t.split()
		other := func(p *Type) bool { return p != tail.Elem() }
		if tail.Count() != nil || slices.ContainsFunc(fixed, other) {
			continue
		}
		shortest := len(fixed)
		for j := i - 1; j >= 0 && members[j] != nil && members[j].IsTuple(); j-- {
			if parts := members[j].parts; len(parts) == shortest-1 && !slices.ContainsFunc(parts, other) {
				members[j] = nil
				shortest--
			}
		}
		members[i] = u.Tuple(t.parts[len(fixed)-shortest:]...)
	}
	return dropNil(members)
}

// compareMembers puts singletons first, then plain data, other named types and the rest,
// each group by name (union_sort_cmp).
func compareMembers(a, b *Type) int {
	if order := cmp.Compare(memberRank(a), memberRank(b)); order != 0 {
		return order
	}
	effort := maxCompared
	return compareNames(a.Unwrap(), b.Unwrap(), &effort)
}

func memberRank(t *Type) int {
	switch {
	case t.kind != KindData:
		return 3
	case t.value != nil:
		return 0
	case t.IsBits():
		return 1
	}
	return 2
}

// maxCompared bounds the subterms visited to order two members; past it they tie.
const maxCompared = 2 * MaxDepth

// compareNames orders by module, name and the first three parameters. Values and unions tie.
func compareNames(a, b *Type, effort *int) int {
	switch {
	case a.kind != KindData && b.kind != KindData:
		return 0
	case a.kind != KindData:
		return 1
	case b.kind != KindData:
		return -1
	}
	if a.name != b.name {
		if order := cmp.Or(strings.Compare(a.name.ownModule(), b.name.ownModule()), compareSymbols(a.name, b.name)); order != 0 {
			return order
		}
	}
	*effort--
	order := cmp.Compare(len(a.parts), len(b.parts))
	for i := 0; order == 0 && i < min(3, len(a.parts)) && *effort > 0; i++ {
		if p, q := a.parts[i], b.parts[i]; p != q && p.kind == q.kind {
			order = compareNames(p.Unwrap(), q.Unwrap(), effort)
		}
	}
	return order
}

// compareSymbols orders names as Julia stores them, where the type of the function f is #f.
func compareSymbols(a, b *TypeName) int {
	symbol := func(n *TypeName) string {
		if n.IsFunction {
			return "#" + n.Name
		}
		return n.Name
	}
	return strings.Compare(symbol(a), symbol(b))
}
