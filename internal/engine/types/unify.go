package types

import "slices"

// unify narrows variables so that the parameters x and y are equal, and returns what they then
// are. It returns nil if they cannot be equal.
func (s *solver) unify(x, y *Type) *Type {
	if x == y || x.closed() && y.closed() {
		if s.u.Equal(x, y) {
			return y
		}
		return nil
	}
	s.nesting++
	both := s.meet(x, y, invariant)
	s.nesting--
	var equal bool
	switch {
	case x.kind == KindVar && y.kind == KindVar && both.kind == KindVar:
		equal = true
	case both == Bottom:
		equal = s.commit(x, Bottom, aside) && s.withRolesSwapped(y, Bottom)
	case both.closed() && s.follow(x) == both && s.follow(y) == both:
		equal = true
	default:
		// The meet found the bounds, but it also succeeds for types that merely overlap.
		equal = s.possibly(x, y) && s.possibly(y, x)
	}
	if !equal {
		return nil
	}
	return both
}

// possibly reports whether some values of the variables give x <: y. It narrows nothing.
func (s *solver) possibly(x, y *Type) bool {
	if x == Bottom || y == Any || hasMembers(y, x) {
		return true
	}
	start := s.save()
	for i := range s.env {
		s.env[i].existential = true
	}
	holds := s.commit(x, y, aside)
	s.restore(start)
	s.forget(start)
	return holds
}

// provably reports whether x <: y holds with the variables in their own roles. It narrows nothing.
func (s *solver) provably(x, y *Type) bool {
	switch {
	case s.knownBelow(x, y):
		return true
	case x.closed() && y.closed():
		return s.u.Subtype(x, y)
	}
	start := s.save()
	holds := s.commit(x, y, aside)
	s.restore(start)
	s.forget(start)
	return holds
}

func (s *solver) swapRoles() {
	for i := range s.env {
		s.env[i].existential = !s.env[i].existential
	}
}

func (s *solver) withRolesSwapped(x, y *Type) bool {
	s.swapRoles()
	holds := s.commit(x, y, aside)
	s.swapRoles()
	return holds
}

// span is the range of types between two bounds.
type span struct{ lower, upper *Type }

// spansOverlap reports whether some type may lie in both p and q. It first lets only the variables
// of one side vary, and then those of the other, as a solution found so is one to keep.
func (s *solver) spansOverlap(p, q span, varying side) bool {
	claims := make([]pair, 0, 2)
	for _, c := range [...]pair{{p.lower, q.upper}, {q.lower, p.upper}} {
		switch {
		case c.a == Bottom || c.b == Any || hasMembers(c.b, c.a):
		case !c.a.closed() || !c.b.closed():
			claims = append(claims, c)
		case !s.u.Subtype(c.a, c.b):
			return false
		}
	}
	if len(claims) == 0 {
		return true
	}
	start := s.save()
	defer s.forget(start)
	for _, turn := range [...]side{varying, !varying} {
		fails := func(c pair) bool { return !s.commit(c.a, c.b, aside) }
		if turn == leftSide {
			fails = func(c pair) bool { return !s.withRolesSwapped(c.a, c.b) }
		}
		if !slices.ContainsFunc(claims, fails) {
			return true
		}
		s.restore(start)
	}
	return !slices.ContainsFunc(claims, func(c pair) bool { return !s.possibly(c.a, c.b) })
}

// assignLiteral gives v the value literal and returns it, or returns Union{} if v cannot have it.
func (s *solver) assignLiteral(v, literal *Type) *Type {
	if v = s.follow(v); v.kind == KindVar {
		switch lower, upper := s.boundsOf(v); {
		case lower == Bottom && upper == Any:
			if b := s.lookup(v); b != nil {
				b.lower, b.upper = literal, literal
			}
			v = literal
		default:
			v = lower
		}
	}
	if v != literal {
		return Bottom
	}
	return literal
}

// assign makes variable i equal to the parameter t, which is a type.
func (s *solver) assign(i int, from side, t *Type) *Type {
	v, value := s.env[i].v, t
	if t.closed() {
		if !s.spansOverlap(span{s.env[i].lower, s.env[i].upper}, span{t, t}, from) {
			return Bottom
		}
	} else {
		inBound := s.inBound
		s.inBound = t
		value = s.meetBound(i, from, t)
		s.inBound = inBound
		if !s.possibly(s.env[i].lower, value) {
			return Bottom
		}
	}
	switch {
	case value == v:
		return v
	case s.nestsIn(value, v):
		return Bottom
	}
	s.env[i].upper = value
	if value.kind != t.kind && (value.kind == KindUnion || value.kind == KindUnionAll) {
		return v // t is one of several types, so only a bound is known
	}
	s.env[i].lower = value
	return value
}

// nestsIn reports whether v, under any of its names, is within a parameter of t, and so cannot equal t.
func (s *solver) nestsIn(t, v *Type) bool {
	return slices.ContainsFunc(t.free, func(w *Type) bool { return s.isNameOf(w, v) && occursNested(t, w) })
}

func (s *solver) isNameOf(w, v *Type) bool {
	b := s.lookup(w)
	return w == v || b != nil && b.lower == v && b.upper == v
}

// identify makes inner another name for outer, which takes the bounds of both.
// Either may be free, and then keeps its bounds.
func (s *solver) identify(inner *Type, from side, outer *Type) *Type {
	i, j := s.indexOf(inner), s.indexOf(outer)
	bi, bo := s.lookup(inner), s.lookup(outer)
	var p, q span
	p.lower, p.upper = s.boundsOf(inner)
	q.lower, q.upper = s.boundsOf(outer)
	apart := bi != nil && bo != nil && bi.nesting != bo.nesting
	switch {
	case apart:
	case p.lower == p.upper && p.lower.kind == KindVar:
		s.record(bi, invariant)
		if p.lower == outer {
			s.record(bo, invariant)
		}
		return s.meet(p.lower, outer, invariant)
	case q.lower == q.upper && q.lower.kind == KindVar:
		s.record(bo, invariant)
		return s.meet(inner, q.lower, invariant)
	}
	s.record(bi, invariant)
	s.record(bo, invariant)
	mentionsEither := func(t *Type) bool {
		return slices.ContainsFunc(t.free, func(w *Type) bool { return s.isNameOf(w, inner) || s.isNameOf(w, outer) })
	}
	switch {
	case apart && s.commit(q.upper, q.lower, aside):
		return outer
	case apart: // inner ranges over its values after outer has been chosen
		return Bottom
	case q.lower.kind == KindLiteral:
		return s.assignLiteral(inner, q.lower)
	case p.lower.kind == KindLiteral:
		return s.assignLiteral(outer, p.lower)
	case p.lower == p.upper && q.lower == q.upper && p.lower.HasVar(outer) && q.lower.HasVar(inner):
		return Bottom
	case p.upper != q.upper && !(s.chained(p.lower, q.upper) && s.chained(q.lower, p.upper)) && !s.spansOverlap(p, q, !from):
		return Bottom
	case mentionsEither(p.upper) && mentionsEither(q.upper):
		return outer // to meet these bounds would never end
	}
	nesting := 0
	if k := max(i, j); k >= 0 {
		nesting = s.env[k].nesting
	}
	x, y := from.operands(p.upper, q.upper)
	upper := s.meetAside(x, y, nesting)
	if j >= 0 {
		if s.env[j].lower = q.lower; !s.leadsTo(p.lower, outer) {
			s.env[j].lower = s.u.joinBounds(p.lower, q.lower)
		}
		if !s.leadsTo(upper, outer) {
			s.env[j].upper = upper
		}
	}
	if i >= 0 && !s.leadsTo(outer, inner) {
		s.env[i].lower, s.env[i].upper = outer, outer
	}
	return outer
}
