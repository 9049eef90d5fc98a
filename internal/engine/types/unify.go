package types

import "slices"

// unify constrains variables so that the parameters x and y are equal, if they can be.
func (s *solver) unify(x, y *Type) bool {
	s.enter()
	holds := s.unifyStep(s.follow(x), s.follow(y))
	s.depth--
	return holds
}

func (s *solver) unifyStep(x, y *Type) bool {
	i, j := s.indexOf(x), s.indexOf(y)
	switch {
	case x == y || x.closed() && y.closed():
		return s.u.Equal(x, y)
	case i >= 0 && j >= 0:
		return s.identify(s.env[max(i, j)].v, s.env[min(i, j)].v)
	case i >= 0:
		return s.assign(x, y)
	case j >= 0:
		return s.assign(y, x)
	case x.kind == KindVar || y.kind == KindVar: // free, so its value is unknown
		return true
	case x.kind == KindData && y.kind == KindData && x != TypeofBottom && y != TypeofBottom:
		x, y = s.expand(x), s.expand(y)
		if x.name != y.name || !x.HasVararg() && !y.HasVararg() {
			return x.name == y.name && slices.EqualFunc(x.parts, y.parts, s.unify)
		}
		return s.unifyVariadic(x, y)
	}
	return s.holds(x, y) && s.holds(y, x)
}

// unifyVariadic unifies tuple types of which at least one ends in a Vararg.
func (s *solver) unifyVariadic(x, y *Type) bool {
	xs, xTail := x.split()
	ys, yTail := y.split()
	if yTail == nil || xTail != nil && len(xs) < len(ys) {
		return s.unifyVariadic(y, x)
	}
	surplus := int64(len(xs) - len(ys))
	if surplus < 0 {
		return false
	}
	for i, p := range x.parts {
		if !s.unify(p.Elem(), y.element(i)) {
			return false
		}
	}
	switch {
	case xTail == nil && yTail.isCounted():
		return s.unify(s.u.IntParam(surplus), yTail.Count())
	case xTail == nil:
		return surplus == 0 && s.unify(yTail.Elem(), Bottom)
	case !xTail.isCounted() || !yTail.isCounted():
		return surplus == 0 && xTail.Count() == yTail.Count()
	}
	return surplus > 0 || s.unify(xTail.Count(), yTail.Count())
}

// assign fixes the variable v at t.
func (s *solver) assign(v, t *Type) bool {
	b := *s.lookup(v)
	if n, ok := t.IntLiteral(); b.minCount > 0 && (!ok && t.kind != KindVar || ok && n < b.minCount) {
		return false
	}
	if s.resolve(t).HasVar(v) {
		return t.kind == KindUnion // T can equal Union{T, X}, but not a type that holds T
	}
	if b.lower != Bottom && !s.holds(b.lower, t) || b.upper != Any && !s.holds(t, b.upper) {
		return false
	}
	if !s.dependsOn(t, v) {
		fixed := s.lookup(v)
		fixed.lower, fixed.upper = t, t
	}
	return true
}

// identify makes the variable inner another name for outer, which takes the bounds of both.
func (s *solver) identify(inner, outer *Type) bool {
	a, b := *s.lookup(inner), *s.lookup(outer)
	if s.dependsOn(outer, inner) {
		a, b = b, a
	}
	if s.follow(a.upper) == b.v {
		a.upper = Any
	}
	if s.follow(a.lower) == b.v {
		a.lower = Bottom
	}
	upper := s.meet(b.upper, a.upper, aside)
	lower := s.u.joinBounds(b.lower, a.lower)
	if lower != Bottom && !s.holds(lower, upper) {
		return false
	}
	if s.dependsOn(upper, b.v) || s.dependsOn(lower, b.v) {
		return true // the bounds cannot be written; leaving the two apart only widens the result
	}
	kept, merged := s.lookup(b.v), s.lookup(a.v)
	kept.lower, kept.upper = lower, upper
	kept.absorbedDiagonal = b.absorbedDiagonal || a.diagonal && b.narrowable && !b.diagonal
	kept.minCount, kept.narrowable = max(a.minCount, b.minCount), a.narrowable && b.narrowable
	merged.lower, merged.upper = b.v, b.v
	return true
}

// holds constrains variables so that x <: y, if they can be.
func (s *solver) holds(x, y *Type) bool {
	x, y = s.resolve(x), s.resolve(y)
	if x.closed() && y.closed() {
		return s.u.Subtype(x, y)
	}
	return s.commit(x, y, aside)
}

// resolve replaces each fixed variable in t by its value.
func (s *solver) resolve(t *Type) *Type {
	for range s.env {
		i := slices.IndexFunc(t.free, func(v *Type) bool { b := s.lookup(v); return b != nil && b.fixed() })
		if i < 0 {
			break
		}
		t = s.u.replace(t, t.free[i], s.lowerOf(t.free[i]))
	}
	return t
}
