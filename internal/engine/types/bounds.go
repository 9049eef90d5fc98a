package types

import "slices"

// lookup returns the binding of v, or nil if v is free. Entering a `where` invalidates the pointer.
func (s *solver) lookup(v *Type) *binding {
	if i := s.indexOf(v); i >= 0 {
		return &s.env[i]
	}
	return nil
}

func (s *solver) indexOf(v *Type) int {
	for i := len(s.env) - 1; i >= 0; i-- {
		if s.env[i].v == v {
			return i
		}
	}
	return -1
}

func (s *solver) lowerOf(v *Type) *Type {
	if b := s.lookup(v); b != nil {
		return b.lower
	}
	return v.Lower()
}

func (s *solver) upperOf(v *Type) *Type {
	if b := s.lookup(v); b != nil {
		return b.upper
	}
	return v.Upper()
}

// follow returns the value of t while it is a variable with only one possible value.
func (s *solver) follow(t *Type) *Type {
	for range s.env {
		if t.kind != KindVar {
			break
		}
		b := s.lookup(t)
		if b == nil || !b.fixed() {
			break
		}
		t = b.lower
	}
	return t
}

// record counts a use of a variable, for the diagonal rule.
func (s *solver) record(b *binding, at position, nesting int) {
	switch {
	case b == nil || at == aside:
	case at == invariant && nesting > b.nesting:
		b.invariantUse = true
	default:
		b.covariantUses++
	}
}

// unalias returns the variable and body of a `where`, renamed if the variable is already in use.
func (s *solver) unalias(t *Type) (v, body *Type) {
	v, body = t.Var(), t.Body()
	s.u.meter.Spend(len(s.env) / 8)
	for i := range s.env {
		if b := &s.env[i]; b.v == v || b.lower.HasVar(v) || b.upper.HasVar(v) {
			fresh := s.u.NewVar(v.VarName(), v.Lower(), v.Upper())
			return fresh, s.u.replace(body, v, fresh)
		}
	}
	return v, body
}

// open compares the body of the `where` type t with other. An existential t is the supertype.
func (s *solver) open(t, other *Type, existential bool, at position) bool {
	v, body := s.unalias(t)
	if v == t.Var() && other.HasVar(v) {
		v = s.u.NewVar(v.VarName(), v.Lower(), v.Upper())
		body = s.u.replace(body, t.Var(), v)
	}
	s.env = append(s.env, binding{v: v, lower: v.Lower(), upper: v.Upper(), existential: existential, nesting: s.nesting})
	var holds bool
	if existential {
		holds = s.sub(other, body, at)
	} else {
		holds = s.sub(body, other, at)
	}
	b := s.env[len(s.env)-1]
	s.env = s.env[:len(s.env)-1]
	if existential && !b.invariantUse {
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
		outer := &s.env[i]
		if outer.nesting != b.nesting && (outer.lower != b.v && outer.lower.HasVar(b.v) || outer.upper != b.v && outer.upper.HasVar(b.v)) {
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
	case !b.invariantUse && b.lower != Bottom && !isLeafBound(b.lower):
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

// closeOver binds every free variable of t.
func (u *Universe) closeOver(t *Type) *Type {
	for !t.closed() {
		// A variable must be bound inside those that its bounds use.
		i := slices.IndexFunc(t.free, func(v *Type) bool {
			return !slices.ContainsFunc(t.free, func(w *Type) bool { return w.Lower().HasVar(v) || w.Upper().HasVar(v) })
		})
		t = u.UnionAll(t.free[i], t)
	}
	return t
}

func (s *solver) subVars(x, y *Type, at position) bool {
	if x == y {
		return true
	}
	bx, by := s.lookup(x), s.lookup(y)
	xFlexible, yFlexible := bx != nil && bx.existential, by != nil && by.existential
	switch {
	case xFlexible && yFlexible:
		s.record(bx, at, s.nesting)
		s.record(by, at, s.nesting)
		return s.sub(bx.lower, by.upper, aside)
	case xFlexible:
		s.record(by, at, s.nesting)
		return s.varBelow(x, y, at)
	case yFlexible:
		s.record(bx, at, s.nesting)
		return s.varAbove(y, x, at)
	}
	return s.sub(s.upperOf(x), y, at) || s.sub(x, s.lowerOf(y), at)
}

// varBelow decides v <: t, lowering the upper bound of an existential v.
func (s *solver) varBelow(v, t *Type, at position) bool {
	b := s.lookup(v)
	s.record(b, at, s.nesting)
	switch {
	case b == nil || !b.existential:
		return s.sub(s.upperOf(v), t, at)
	case b.upper == t:
		return true
	case (b.lower != Bottom || t.isTypeOrVar()) && !s.always(b.lower, t, aside):
		return false
	}
	b = s.lookup(v)
	if !t.HasVar(v) {
		b.upper = s.u.meetBounds(b.upper, t)
	}
	return !slices.Contains(b.lower.Members(), t) || s.mayEqual(v, t, at)
}

// varAbove decides t <: v, raising the lower bound of an existential v.
func (s *solver) varAbove(v, t *Type, at position) bool {
	b := s.lookup(v)
	s.record(b, at, s.nesting)
	switch {
	case b == nil || !b.existential:
		return s.sub(t, s.lowerOf(v), at)
	case b.lower == t:
		return true
	case b.upper != Any && !s.always(t, b.upper, aside):
		return false
	}
	b = s.lookup(v)
	if !t.HasVar(v) {
		b.lower = s.u.joinBounds(b.lower, t)
	}
	return at != invariant || s.mayEqual(v, t, at)
}

// mayEqual reports whether the existential v can equal t. It cannot follow a universal variable
// that ranges, inside an invariant position, after v was chosen.
func (s *solver) mayEqual(v, t *Type, at position) bool {
	if t.kind != KindVar {
		return true
	}
	i, j := s.indexOf(v), s.indexOf(t)
	if j < i || s.env[j].existential || s.env[j].nesting == s.env[i].nesting {
		return true
	}
	return s.sub(s.env[j].upper, s.env[j].lower, at)
}

func (u *Universe) joinBounds(a, b *Type) *Type {
	switch {
	case a == Bottom || a == b:
		return b
	case b == Bottom:
		return a
	case !a.isTypeOrVar() || !b.isTypeOrVar():
		return Any
	}
	return u.Union(a, b)
}

// meetBounds returns a bound that is below b, and below a too where that can be said simply.
func (u *Universe) meetBounds(a, b *Type) *Type {
	switch {
	case a == Any || a == b:
		return b
	case b == Any:
		return a
	case !a.isTypeOrVar() || !b.isTypeOrVar():
		return Bottom
	case a.closed() && b.closed():
		return u.meet(a, b)
	case slices.Contains(b.Members(), a), a.kind == KindVar && a.Upper() == b:
		return a
	}
	return b
}
