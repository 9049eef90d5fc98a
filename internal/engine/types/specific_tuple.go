package types

import "slices"

func (r *ranking) tuples(a, b *Type, asParams bool) bool {
	// The leftmost Type{Union{}} wins outright, which spares packages many ambiguities.
	for i := range max(len(a.parts), len(b.parts)) {
		if inA, inB := takesBottomAt(a, i), takesBottomAt(b, i); inA != inB {
			return inA
		}
	}
	if sized := r.sizedLike(a, b); sized != nil && !r.same(sized, b) && r.beats(sized, b, false) {
		return true
	}
	if sized := r.sizedLike(b, a); sized != nil && !r.same(sized, a) && !r.beats(a, sized, false) {
		return false
	}
	if len(a.parts) == 0 || len(b.parts) == 0 {
		return len(b.parts) > 0
	}
	return r.elements(a, b, asParams)
}

func takesBottomAt(tuple *Type, i int) bool {
	return i < len(tuple.parts) && (tuple.parts[i] == TypeofBottom || tuple.parts[i].TypeParam() == Bottom)
}

// sizedLike gives the N of t's Vararg{T, N} the value that makes t as long as the fixed-length
// other. It returns nil unless that says something about an earlier element of t.
func (r *ranking) sizedLike(t, other *Type) *Type {
	fixed, tail := t.split()
	n := len(other.parts) - len(fixed)
	if !tail.isCounted() || other.HasVararg() || n <= 0 ||
		!slices.ContainsFunc(fixed, func(p *Type) bool { return p.HasVar(tail.Count()) }) {
		return nil
	}
	return r.u.replace(t, tail.Count(), r.u.IntParam(int64(n)))
}

// elements compares two tuples from the left. Roughly, a wins if no element loses and one wins.
func (r *ranking) elements(a, b *Type, asParams bool) bool {
	_, aTail := a.split()
	aOpen, bOpen := a.HasVararg(), b.HasVararg()
	length := max(len(a.parts), len(b.parts))
	var ahead, aTies, bTies bool
	for i := range length {
		if i >= len(a.parts) && !aOpen {
			return true
		}
		if i >= len(b.parts) && !bOpen {
			return ahead
		}
		p, q := a.element(i), b.element(i)
		if r.beats(q, p, asParams) {
			return false
		}
		aTies, bTies = aTies || r.ties(p), bTies || r.ties(q)
		last := i == length-1
		if last && aOpen && bOpen && (ahead || aTies && !bTies) {
			return true // the tails may even be disjoint
		}
		switch {
		case r.beats(p, q, asParams):
			ahead = true
		case !r.within(p, q):
			// A length that is tied to another argument outweighs this, to keep the order transitive.
			return ahead && aTail.isCounted() && r.ties(aTail.Count())
		case last && len(a.parts) == len(b.parts) && !aOpen && bOpen && p.kind == KindVar && q.kind == KindVar && bTies && !aTies && r.same(p, q):
			return false
		}
	}
	switch {
	case aOpen && !bOpen:
		return ahead
	case !aOpen && bOpen:
		return true
	case aOpen && len(a.parts) > len(b.parts) && (aTies || !bTies):
		return true
	}
	return ahead || aTies && !bTies
}
