package types

import "slices"

// open compares the body of the `where` type t with other. An existential t is the supertype.
func (s *solver) open(t, other *Type, existential bool, at position) bool {
	v, body := s.unalias(t.Var(), t.Body(), other)
	s.env = append(s.env, binding{v: v, nesting: s.nesting, findings: findings{lower: v.Lower(), upper: v.Upper(), existential: existential}})
	var holds bool
	if existential {
		holds = s.sub(other, body, at)
	} else {
		holds = s.sub(body, other, at)
	}
	b := s.pop()
	if existential && b.invariantUses == 0 {
		b.lower = widenToKind(b.lower)
	}
	if !holds || !s.obeysDiagonalRule(&b, body) || s.escapes(&b) {
		return false
	}
	if existential && s.values != nil {
		s.report(&b, t.Var())
	}
	return true
}

func (s *solver) pop() binding {
	b := s.env[len(s.env)-1]
	s.env = s.env[:len(s.env)-1]
	return b
}

// obeysDiagonalRule checks that a variable used twice, and only covariantly, can be concrete.
func (s *solver) obeysDiagonalRule(b *binding, body *Type) bool {
	diagonal := b.covariantUses > 1 && !s.u.occursInvariantly(body, b.v)
	switch {
	case !b.mustBeConcrete && !(diagonal && isLeafBound(b.v.Lower())):
		return true
	case !diagonal && !isLeafBound(b.upper):
		return false
	case b.lower.kind != KindVar:
		return isLeafBound(b.lower)
	}
	if below := s.lookup(b.lower); below != nil {
		below.mustBeConcrete = true
	}
	return true
}

// escapes reports whether a variable that had to be chosen before b's now depends on it.
func (s *solver) escapes(b *binding) bool {
	if b.fixed() {
		return false
	}
	for i := range s.env {
		if outer := &s.env[i]; outer.nesting != b.nesting && (occursNested(outer.lower, b.v) || occursNested(outer.upper, b.v)) {
			return true
		}
	}
	return false
}

// report stores the value of a static parameter: a type if it is known, and otherwise a variable.
func (s *solver) report(b *binding, declared *Type) {
	index := 0
	for i := range s.env {
		if s.env[i].existential {
			index++
		}
	}
	if index >= len(s.values) {
		return
	}
	value := b.lower
	switch {
	case b.isLength && b.lower == Any:
		value = declared
	case b.invariantUses == 0 && !isLeafBound(b.lower):
		value = s.u.NewVar(b.v.VarName(), Bottom, b.lower)
	case b.lower != Bottom || b.fixed():
	case b.upper == b.v.Upper():
		value = declared
	default:
		value = s.u.NewVar(b.v.VarName(), Bottom, b.upper)
	}
	if value.kind != KindVar && !value.closed() {
		value = s.u.NewVar(b.v.VarName(), Bottom, s.u.closeOver(value))
	}
	s.values[index] = value
}

func (s *solver) subVars(x, y *Type, at position) bool {
	if x == y {
		return true
	}
	bx, by := s.lookup(x), s.lookup(y)
	xFlexible, yFlexible := bx != nil && bx.existential, by != nil && by.existential
	switch {
	case xFlexible && yFlexible:
		s.record(bx, at)
		s.record(by, at)
		return s.meeting && s.knownBelow(bx.lower, by.upper) || s.sub(bx.lower, by.upper, aside)
	case xFlexible:
		s.record(by, at)
		return s.varBelow(x, y, at)
	case yFlexible:
		s.record(bx, at)
		return s.varAbove(y, x, at)
	}
	return s.sub(s.upperOf(x), y, at) || s.sub(x, s.lowerOf(y), at)
}

// trivial settles x <: y for a bound where that takes no walk.
func trivial(x, y *Type) verdict {
	switch {
	case x == y, x == Bottom && y.IsType(), y == Any && x.kind != KindVar:
		return yes
	case x == Any && y.kind == KindData:
		return no
	}
	return unsure
}

// subBound walks x <: y, where one is the bound of a universal variable.
func (s *solver) subBound(x, y *Type, at position) bool {
	if v := trivial(x, y); v != unsure && (x != y || y.kind != KindUnionAll) {
		return v == yes
	}
	return s.sub(x, y, at)
}

// consistent decides x <: y, where one is the bound of an existential variable.
func (s *solver) consistent(x, y *Type) bool {
	if v := trivial(x, y); v != unsure {
		return v == yes
	}
	return s.always(x, y, aside, hasty)
}

// varBelow decides v <: t, lowering the upper bound of an existential v.
func (s *solver) varBelow(v, t *Type, at position) bool {
	i := s.indexOf(v)
	if i < 0 {
		return s.meeting || s.subBound(v.Upper(), t, at)
	}
	b := &s.env[i]
	s.record(b, at)
	switch {
	case !b.existential:
		return s.subBound(b.upper, t, at)
	case b.upper == t:
		return true
	case (b.lower != Bottom || t.isTypeOrVar()) && !s.consistent(b.lower, t):
		return false
	}
	if !s.meeting {
		s.env[i].upper = s.u.meetBounds(s.env[i].upper, t, true)
	} else if upper := s.meetAside(t, s.env[i].upper, s.env[i].nesting); !s.leadsTo(upper, v) {
		s.env[i].upper = upper
	}
	return !slices.Contains(s.env[i].lower.Members(), t) || s.mayEqual(i, t, at)
}

// varAbove decides t <: v, raising the lower bound of an existential v.
func (s *solver) varAbove(v, t *Type, at position) bool {
	i := s.indexOf(v)
	if i < 0 {
		return s.meeting || s.subBound(t, v.Lower(), at)
	}
	b := &s.env[i]
	s.record(b, at)
	switch {
	case !b.existential:
		return s.subBound(t, b.lower, at)
	case b.lower == t:
		return true
	}
	return s.raise(i, t) && (at != invariant || s.mayEqual(i, t, at))
}

// raise adds t to the lower bound of variable i, if its upper bound allows.
func (s *solver) raise(i int, t *Type) bool {
	if !s.consistent(t, s.env[i].upper) {
		return false
	}
	b := &s.env[i]
	if lower := s.u.joinBounds(b.lower, t); !s.meeting || !s.leadsTo(lower, b.v) {
		b.lower = lower
	}
	return true
}

// varEquals decides v == t for a type t.
func (s *solver) varEquals(v, t *Type) bool {
	i := s.indexOf(v)
	if i < 0 && s.meeting {
		return true
	}
	s.record(s.lookup(v), invariant)
	switch {
	case i < 0 || !s.env[i].existential:
		lower, upper := s.boundsOf(v)
		return s.always(t, lower, invariant, effort(t.closed())) && s.always(upper, t, aside, thorough)
	case s.env[i].lower == t:
		return s.varBelow(v, t, aside)
	case !s.raise(i, t):
		return false
	case s.env[i].upper == t:
		return true
	case !s.consistent(s.env[i].lower, t):
		return false
	}
	if !s.meeting || !s.leadsTo(t, v) {
		s.env[i].upper = t
	}
	return true
}

// mayEqual reports whether the existential variable i can equal t. It cannot follow a universal
// variable that ranges, inside an invariant position, after it was chosen.
func (s *solver) mayEqual(i int, t *Type, at position) bool {
	if t.kind != KindVar {
		return true
	}
	j := s.indexOf(t)
	if j < i || s.env[j].existential || s.env[j].nesting == s.env[i].nesting {
		return true
	}
	return s.subBound(s.env[j].upper, s.env[j].lower, at)
}

// knownBelow reports whether the bounds already say that x <: y. It takes no walk, so it ends
// even where they are circular.
func (s *solver) knownBelow(x, y *Type) bool {
	switch {
	case x.kind == KindUnion:
		return !slices.ContainsFunc(x.parts, func(m *Type) bool { return !s.knownBelow(m, y) })
	case y.kind == KindUnion:
		return slices.ContainsFunc(y.parts, func(m *Type) bool { return s.knownBelow(x, m) })
	case x == Bottom || y == Any || x == y:
		return true
	}
	return y.kind == KindVar && (s.chained(x, y) || x == s.lowerOf(y))
}

// chained reports whether a chain of variables, each a bound of the one before, shows that x <: y.
func (s *solver) chained(x, y *Type) bool {
	if x.kind != KindVar || y.kind != KindVar {
		return false
	}
	above, below := x, y
	for range len(s.env) + 1 {
		if above == y || below == x {
			return true
		}
		if b := s.lookup(above); b != nil {
			above = b.upper
		}
		if b := s.lookup(below); b != nil {
			below = b.lower
		}
	}
	return false
}

func (u *Universe) joinBounds(a, b *Type) *Type {
	switch {
	case a == Bottom || a == b:
		return b
	case b == Bottom:
		return a
	case !a.isTypeOrVar() || !b.isTypeOrVar():
		return Any
	case a.kind == KindVar && a.Lower() == b:
		return a
	case b.kind == KindVar && b.Lower() == a:
		return b
	}
	return u.PlainUnion(a, b)
}

// meetBounds intersects two bounds member by member. Where that is not exact, the result is
// too wide (and still below b) if wide is set, and otherwise Union{}.
func (u *Universe) meetBounds(a, b *Type, wide bool) *Type {
	switch {
	case a == Any || a == b:
		return b
	case b == Any:
		return a
	case !a.isTypeOrVar() || !b.isTypeOrVar():
		return Bottom
	}
	xs, ys := u.overlapping(a, b), u.overlapping(b, a)
	for _, side := range [...][2][]*Type{{xs, ys}, {ys, xs}} {
		if !slices.ContainsFunc(side[0], func(m *Type) bool { return !u.someCovers(side[1], m) }) {
			return u.PlainUnion(side[0]...)
		}
	}
	if !wide {
		return Bottom
	}
	for i, y := range ys {
		// A member of b gives way to those of a that lie within it, if no other overlaps it.
		if within := u.overlapping(a, y); !slices.ContainsFunc(within, func(m *Type) bool { return !u.covers(y, m) }) {
			ys[i] = u.PlainUnion(within...)
		}
	}
	return u.PlainUnion(ys...)
}

// overlapping lists the members of a that may share a value with b.
func (u *Universe) overlapping(a, b *Type) []*Type {
	return slices.DeleteFunc(slices.Clone(a.Members()), func(m *Type) bool {
		if m.closed() && b.closed() {
			return u.meet(m, b) == Bottom
		}
		return m.kind != KindVar && u.plainlyDisjoint(m, b, disjointLevels)
	})
}

func (u *Universe) someCovers(members []*Type, t *Type) bool {
	return slices.ContainsFunc(members, func(m *Type) bool { return u.covers(m, t) })
}
