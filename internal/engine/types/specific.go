package types

import "slices"

// MoreSpecific reports whether dispatch prefers the signature a to b (Base.morespecific).
// A strict subtype always wins. Between overlapping signatures Julia applies rules of thumb,
// which [ranking] follows.
func (u *Universe) MoreSpecific(a, b *Type) bool {
	switch {
	case !a.closed() || !b.closed() || u.disjointByName(a, b, memoDepth) || u.Subtype(b, a):
		return false
	case u.Subtype(a, b):
		return true
	}
	r := ranking{u: u}
	return r.beats(a, b, false)
}

// disjointByName reports whether a and b differ in a name or a value within some levels of their
// parameters. Julia does not rank such types (obviously_disjoint), but it does rank tuples of
// different lengths, and a type against its declared supertype whatever the parameters.
func (u *Universe) disjointByName(a, b *Type, levels int) bool {
	a, b = a.Unwrap(), b.Unwrap()
	u.meter.Spend(1)
	switch {
	case a == b || a == Any || b == Any || a == TypeofBottom || levels == 0 || a.kind == KindVar || b.kind == KindVar:
		return false
	case a.kind == KindLiteral || b.kind == KindLiteral || a == Bottom || b == Bottom:
		return true
	case a.kind == KindUnion:
		return !slices.ContainsFunc(a.parts, func(m *Type) bool { return !u.disjointByName(m, b, levels) })
	case b.kind == KindUnion:
		return !slices.ContainsFunc(b.parts, func(m *Type) bool { return !u.disjointByName(a, m, levels) })
	case a.name != b.name:
		return !a.name.below(b.name) && !b.name.below(a.name)
	case isAtom(a) && isAtom(b):
		return !u.Equal(a, b)
	}
	for i := range min(len(a.parts), len(b.parts)) {
		if p, q := a.parts[i], b.parts[i]; !p.IsVararg() && !q.IsVararg() && u.disjointByName(p, q, levels-1) {
			return true
		}
	}
	return false
}

// ranking compares two signatures part by part.
type ranking struct {
	u *Universe
	// tying lists the variables entered that occur more than once, and so tie arguments together.
	tying []*Type
}

func (r *ranking) ties(t *Type) bool { return slices.Contains(r.tying, t) }

func (r *ranking) within(a, b *Type) bool { return r.u.Subtype(r.u.closeOver(a), r.u.closeOver(b)) }
func (r *ranking) same(a, b *Type) bool   { return r.u.Equal(r.u.closeOver(a), r.u.closeOver(b)) }

// beats reports whether a is more specific than b; asParams, as parameters of an invariant type.
func (r *ranking) beats(a, b *Type, asParams bool) bool {
	if a == b {
		return false
	}
	r.u.meter.Spend(1)
	if asParams || !a.closed() || !b.closed() || a.depth+b.depth == 0 {
		return r.compare(a, b, asParams)
	}
	result, known := r.u.specific.get(a, b)
	if !known {
		result = r.compare(a, b, false)
		r.u.specific.put(a, b, result)
	}
	return result
}

func (r *ranking) compare(a, b *Type, asParams bool) bool {
	switch {
	case a.IsTuple() && b.IsTuple():
		return r.tuples(a, b, asParams)
	case !asParams && (a == Any || b == Any && a.kind != KindVar):
		return a != Any
	case a.kind == KindUnion && b.kind != KindUnionAll:
		return !r.within(b, a) && r.someMemberBeats(a, b, asParams) && !(b.kind == KindUnion && r.someMemberBeats(b, a, asParams))
	case !asParams && a.name == TypeTypeName && (b == TypeofBottom || r.beatsAsType(a.TypeParam(), b)):
		return b != TypeofBottom
	case b.kind == KindUnion && a.kind != KindUnionAll:
		return slices.ContainsFunc(r.halves(b), func(m *Type) bool { return r.beats(a, m, asParams) }) && !r.beats(b, a, asParams)
	case a.kind == KindData && b.kind == KindData:
		return r.named(a, b)
	case a.kind == KindVar:
		return r.varBeats(a, b, asParams)
	case b.kind == KindVar:
		return r.beatsVar(a, b, asParams)
	case a.kind == KindUnionAll:
		defer r.enter(a)()
		return r.beats(a.Body(), b, asParams)
	case b.kind == KindUnionAll:
		defer r.enter(b)()
		return r.beats(a, b.Body(), asParams)
	}
	return false
}

// enter notes the variable of a `where`, and returns the function that forgets it.
func (r *ranking) enter(t *Type) func() {
	outer := r.tying
	if r.u.occurrences(t.Body(), t.Var()) > 1 {
		r.tying = append(slices.Clip(outer), t.Var())
	}
	return func() { r.tying = outer }
}

// occurrences counts the uses of v in t as far as 2. Of a union, only one member counts.
func (u *Universe) occurrences(t, v *Type) int {
	switch {
	case t == v:
		return 1
	case !t.HasVar(v):
		return 0
	case t.kind == KindUnionAll:
		return u.occurrences(t.Body(), v)
	}
	u.meter.Spend(1)
	n := 0
	for i := 0; i < len(t.parts) && n < 2; i++ {
		if k := u.occurrences(t.parts[i], v); t.kind == KindUnion {
			n = max(n, k)
		} else {
			n += k
		}
	}
	return n
}

// halves splits a union as Julia stores it, into its first member and the rest, which the
// ranking can observe. A large union is split into its members, to keep the work linear.
func (r *ranking) halves(union *Type) []*Type {
	if n := len(union.parts); n == 2 || n > smallUnion {
		return union.parts
	}
	return []*Type{union.parts[0], r.u.sortedUnion(slices.Clone(union.parts[1:]))}
}

func (r *ranking) someMemberBeats(union, b *Type, asParams bool) bool {
	return slices.ContainsFunc(r.halves(union), func(m *Type) bool { return r.beats(m, b, asParams) })
}

// beatsAsType reports whether Type{t} beats b by saying more than a kind does.
func (r *ranking) beatsAsType(t, b *Type) bool {
	switch {
	case t == Bottom:
		return r.within(b, AnyType)
	case t.kind == KindVar:
		return b.IsKind() && !r.within(Any, t.Upper())
	}
	return b.IsKind()
}

// named compares types that are not both tuples: a lower name wins, and then the parameters vote.
func (r *ranking) named(a, b *Type) bool {
	if a == TypeofBottom && (b.IsKind() || b.name == TypeTypeName) {
		return true
	}
	if b == Any || !a.name.below(b.name) {
		return false
	}
	if t := b.TypeParam(); a.name != b.name && (t == nil || t.kind == KindVar && r.within(Any, t.Upper())) {
		return true
	}
	a = r.u.ancestor(a, b.name)
	if a == nil {
		return false
	}
	votes := 0
	for i, p := range a.parts {
		q := b.parts[i]
		if p.closed() && q.closed() && !r.u.Equal(p, q) {
			return false
		}
		votes += r.vote(p, q)
	}
	if aFixes, bFixes := fixesValue(a, b), fixesValue(b, a); aFixes != bFixes {
		return aFixes
	}
	if aRepeats, bRepeats := repeatsVar(a), repeatsVar(b); aRepeats != bRepeats {
		return aRepeats && votes >= 0
	}
	return votes > 0
}

// vote returns 1 if the parameter p says more than q, -1 if it says less, and otherwise 0.
func (r *ranking) vote(p, q *Type) int {
	wins := func(p, q *Type) bool { return r.beats(p, q, true) && (p.kind == KindVar || p.closed() || !q.closed()) }
	switch {
	case wins(p, q):
		return 1
	case wins(q, p):
		return -1
	case p.closed() == q.closed() || !r.same(p, q):
		return 0
	case p.closed():
		return 1
	}
	return -1
}

// fixesValue reports whether a has a value parameter where b has a variable.
func fixesValue(a, b *Type) bool {
	for i, p := range a.parts {
		if p.kind == KindLiteral && b.parts[i].kind == KindVar {
			return true
		}
	}
	return false
}

// repeatsVar reports whether a parameter of t is a variable that a later parameter uses.
func repeatsVar(t *Type) bool {
	for i, p := range t.parts {
		if p.kind == KindVar && slices.ContainsFunc(t.parts[i+1:], func(q *Type) bool { return q.HasVar(p) }) {
			return true
		}
	}
	return false
}

func (r *ranking) varBeats(v, b *Type, asParams bool) bool {
	switch {
	case b.kind == KindVar:
		return r.beats(v.Upper(), b.Upper(), false) && !r.beats(v.Lower(), b.Lower(), false) ||
			r.beats(b.Lower(), v.Lower(), false) && !r.beats(b.Upper(), v.Upper(), false)
	case !b.IsType():
		return false
	case asParams && (v.Upper() == Bottom || b.closed()):
		return v.Upper() == Bottom
	case asParams && r.same(v.Upper(), b), !asParams && b == Any && v.Upper() == Any:
		return r.ties(v)
	}
	return r.beats(v.Upper(), b, false)
}

func (r *ranking) beatsVar(a, v *Type, asParams bool) bool {
	bound := v.Upper()
	switch {
	case !a.IsType():
		return true
	case !asParams:
		return r.beats(a, bound, false)
	case bound == Bottom:
		return false
	case a.closed():
		return !r.u.disjointByName(a, bound, memoDepth) && !r.beats(bound, a, false)
	}
	return r.beats(a, bound, false) || r.same(a, bound) && !r.ties(v)
}
