package types

import "slices"

// policy says what comes of meeting a variable with a type in a covariant position.
type policy uint8

const (
	// keepVar leaves the variable's bounds alone. The variable stays only if it lies within the type.
	keepVar policy = iota
	// narrowVar lowers the upper bound, which loses no value if every use is covariant.
	narrowVar
	// supportVar suits a variable that a parameter fixes: the element becomes the meet with its
	// upper bound, and the variable must hold that element.
	supportVar
)

func (s *solver) meetVars(x, y *Type, at position) *Type {
	inner, from, outer := x, leftSide, y
	if i, j := s.indexOf(x), s.indexOf(y); i >= 0 && i < j {
		inner, from, outer = y, rightSide, x
	}
	if at == invariant {
		return s.identify(inner, from, outer)
	}
	bi, bo := s.lookup(inner), s.lookup(outer)
	s.record(bi, at)
	s.record(bo, at)
	if bi != nil && (s.mustFit(inner) && !s.mustFit(outer) || bo != nil && bi.mustBeConcrete && !bo.mustBeConcrete) {
		return s.meetVar(inner, from, outer, at)
	}
	return s.meetVar(outer, !from, inner, at)
}

// mustFit reports whether v is part of a parameter that has to lie within a bound, so that to narrow v loses nothing.
func (s *solver) mustFit(v *Type) bool {
	return s.inBound != nil && s.lookup(v) != nil && slices.ContainsFunc(s.inBound.free, func(w *Type) bool { return s.representative(w) == s.representative(v) })
}

// meetBound meets t with the upper bound of variable i.
func (s *solver) meetBound(i int, from side, t *Type) *Type {
	x, y := from.operands(s.env[i].upper, t)
	return s.meetAside(x, y, s.env[i].nesting)
}

// meetVar meets the variable v with t, which is a variable only if the position is not invariant.
func (s *solver) meetVar(v *Type, from side, t *Type, at position) *Type {
	i := s.indexOf(v)
	if i < 0 {
		x, y := from.operands(s.upperOf(v), t)
		return s.meetAside(x, y, 0)
	}
	switch b := &s.env[i]; {
	case s.leadsTo(b.lower, v) || s.leadsTo(b.upper, v):
		return t
	case b.isAlias():
		x, y := from.operands(b.lower, t)
		return s.meet(x, y, at)
	case t.kind == KindLiteral:
		return s.assignLiteral(v, t)
	case at == invariant:
		return s.assign(i, from, t)
	}
	both := s.meetBound(i, from, t)
	switch b := &s.env[i]; {
	case both == Bottom:
	case b.policy == narrowVar || at == covariant && s.mustFit(v):
		if s.inBound != nil && s.nestsIn(both, v) {
			return Bottom
		}
		switch {
		case s.boundsCycle(both, v):
		case s.leadsTo(both, v), !isLeafBound(b.lower) && !s.possibly(b.lower, both):
			return both
		default:
			s.env[i].upper = both
		}
		return v
	case b.policy == keepVar:
		if t.kind != KindVar && s.provably(b.upper, t) {
			return v
		}
	case isLeafBound(both) && !b.fixed() && (both != t || b.lower == Bottom) && !s.boundsCycle(both, v):
		b.lower = both
	}
	return both
}

// boundsCycle reports whether a member of t is v, or a variable that v bounds.
func (s *solver) boundsCycle(t, v *Type) bool {
	return slices.ContainsFunc(t.Members(), func(m *Type) bool {
		b := s.lookup(m)
		return m == v || b != nil && (b.lower == v || b.upper == v)
	})
}

// meetWheres meets two `where` types. Which is entered first matters when one variable comes to
// bound another, and then both orders are tried and the wider result is kept.
func (s *solver) meetWheres(x, y *Type, at position) *Type {
	start := s.save()
	defer s.forget(start)
	first := s.meetWhere(x, leftSide, y, at)
	if first.kind != KindUnionAll || first.Body().kind != KindUnionAll {
		return first
	}
	if second := first.Body().Var(); !second.Lower().HasVar(first.Var()) && !second.Upper().HasVar(first.Var()) {
		return first
	}
	s.recount(start)
	return s.u.joinBounds(first, s.meetWhere(y, rightSide, x, at))
}

// meetWhere meets the `where` type t with other. A first walk shows how the variable is used, and
// if another policy suits that use, the body is walked again.
func (s *solver) meetWhere(t *Type, from side, other *Type, at position) *Type {
	if len(s.env) > maxMeetVars {
		s.crowded = true
		return other
	}
	w := whereMeet{v: t.Var(), body: t.Body(), from: from, other: other, at: at}
	start := s.save()
	defer s.forget(start)
	onlyCovariant := !s.u.occursInvariantly(w.body, w.v)
	fresh := binding{nesting: s.nesting, findings: findings{lower: w.v.Lower(), upper: w.v.Upper(), existential: from == rightSide}}
	narrowable := onlyCovariant && !boundsAnother(w.body, w.v)
	if narrowable && isLeafBound(w.v.Lower()) && alwaysInTuple(w.body, w.v, at) {
		fresh.policy = narrowVar
	}
	b := fresh
	result := s.walkBody(&w, &b, onlyCovariant)
	if result != Bottom && !s.crowded && b.shortfall > 0 && b.invariantUses > 1 && b.lower.kind != KindLiteral {
		// To keep two Varargs as long as each other, both give up their first elements.
		if body := s.u.stretch(w.body, w.v, int(b.shortfall)); body != nil {
			s.restore(start)
			w.body, w.released, b = body, nil, fresh
			result = s.walkBody(&w, &b, onlyCovariant)
		}
	}
	suited := b.suitedPolicy(narrowable)
	if result == Bottom || s.crowded || suited == fresh.policy && !b.mustBeConcrete {
		return result
	}
	if b.uses, b.policy = (uses{}), suited; fresh.policy == narrowVar {
		b.findings = fresh.findings
	}
	if suited == narrowVar {
		s.restore(start)
	} else {
		s.recount(start)
	}
	return s.walkBody(&w, &b, onlyCovariant)
}

// whereMeet is the meet of `body where v` with other.
type whereMeet struct {
	v, body, other *Type
	from           side
	at             position
	released       []floating // what the last walk bound next to v, which v's bounds may still use
}

func (b *binding) suitedPolicy(narrowable bool) policy {
	switch {
	case b.mustBeConcrete:
		return narrowVar
	case b.invariantUses > 1, b.invariantUses > 0 && b.covariantUses > 0, b.v.Lower() != Bottom:
		return supportVar
	case b.covariantUses > 0 && narrowable:
		return narrowVar
	}
	return b.policy
}

// walkBody meets the body under the binding b, which it updates, and leaves the `where`.
func (s *solver) walkBody(w *whereMeet, b *binding, onlyCovariant bool) *Type {
	if len(w.released) > 0 {
		s.floating = slices.Concat(s.floating, w.released)
	}
	var body *Type
	b.v, body = s.unalias(w.v, w.body, w.other)
	s.env = append(s.env, *b)
	x, y := w.from.operands(body, w.other)
	result := s.meet(x, y, w.at)
	*b = s.pop()
	b.mustBeConcrete = b.mustBeConcrete || b.covariantUses > 1 && onlyCovariant && isLeafBound(b.v.Lower())
	b.upper = s.u.withoutVar(b.upper, b.v)
	switch {
	case result == Bottom,
		b.mustBeConcrete && b.lower.kind != KindVar && !isLeafBound(b.lower),
		b.upper == Bottom && (b.covariantUses > 0 || b.lower != Bottom),
		b.lower.HasVar(b.v):
		result = Bottom
	default:
		result = s.eliminate(b, result)
	}
	result, w.released = s.release(result, b.nesting)
	return result
}

// boundsAnother reports whether v is, or is a member of, a bound of a variable in t.
// To narrow v would then narrow that one too.
func boundsAnother(t, v *Type) bool {
	if t == v || !t.HasVar(v) {
		return false
	}
	if t.kind == KindUnionAll {
		lower, upper := t.Var().Lower(), t.Var().Upper()
		return lower.HasVar(v) || hasMembers(upper.Unwrap(), v) || boundsAnother(upper, v) || boundsAnother(t.Body(), v)
	}
	return slices.ContainsFunc(t.parts, func(p *Type) bool { return boundsAnother(p, v) })
}

// alwaysInTuple reports whether v is an element of a tuple in t whichever members are chosen.
func alwaysInTuple(t, v *Type, at position) bool {
	switch {
	case at == invariant || !t.HasVar(v):
		return false
	case t == v:
		return at == covariant
	case t.kind == KindUnion:
		return !slices.ContainsFunc(t.parts, func(m *Type) bool { return !alwaysInTuple(m, v, at) })
	case t.kind == KindUnionAll:
		return alwaysInTuple(t.Var().Upper(), v, aside) || alwaysInTuple(t.Body(), v, at)
	}
	return slices.ContainsFunc(t.parts, func(p *Type) bool { return alwaysInTuple(p.Elem(), v, covariant) })
}

// withoutVar drops from an upper bound of v the members that mention v, which could hold no value of it.
func (u *Universe) withoutVar(t, v *Type) *Type {
	switch {
	case !t.HasVar(v):
		return t
	case t.kind == KindUnion:
		members := make([]*Type, len(t.parts))
		for i, m := range t.parts {
			members[i] = u.withoutVar(m, v)
		}
		return u.PlainUnion(members...)
	case t.HasVararg() && !slices.ContainsFunc(t.parts[:len(t.parts)-1], func(p *Type) bool { return p.HasVar(v) }):
		fixed, _ := t.split()
		return u.Tuple(append(slices.Clone(fixed), u.Vararg(Any, nil))...)
	case t.kind != KindUnionAll:
		return Bottom
	}
	w, body := t.Var(), u.withoutVar(t.Body(), v)
	switch upper := u.withoutVar(w.Upper(), v); {
	case !body.HasVar(w):
		return body
	case w.Lower().HasVar(v), upper == Bottom && w.Lower() != Bottom:
		return Bottom
	case upper == w.Lower():
		return u.replace(body, w, upper)
	default:
		return u.rebound(w, w.Lower(), upper, body)
	}
}
