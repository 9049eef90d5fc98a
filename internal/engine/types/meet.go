package types

import "slices"

// Intersection walks both types with every variable existential. Parameters are unified, tuple
// elements are met, and on leaving a `where` its variable is replaced by its value or bound again
// with its new bounds. The result is the union over all choices of union members.

func (s *solver) meetAll(x, y *Type) *Type {
	var cases []*Type
	for more := true; more; more = s.left.advance() {
		s.env = s.env[:0]
		cases = append(cases, s.leave(0, s.meet(x, y, covariant)))
	}
	return s.u.Union(cases...)
}

func (s *solver) meet(x, y *Type, at position) *Type {
	s.enter()
	result := s.meetStep(s.follow(x), s.follow(y), at)
	s.depth--
	return result
}

func (s *solver) meetStep(x, y *Type, at position) *Type {
	switch {
	case x == y:
		s.record(s.lookup(x), at, 0)
		return x
	case x.closed() && y.closed() && s.depth > 1:
		return s.u.meet(x, y)
	case x.kind == KindVar && y.kind == KindUnion && usesVar(y):
		return s.meet(x, s.left.pick(y), at)
	case y.kind == KindVar && x.kind == KindUnion && usesVar(x):
		return s.meet(s.left.pick(x), y, at)
	case x.kind == KindVar && y.kind == KindVar:
		return s.meetVars(x, y, at)
	case x.kind == KindVar:
		return s.meetVar(x, y, at)
	case y.kind == KindVar:
		return s.meetVar(y, x, at)
	case y == Any || x == Bottom:
		return x
	case x == Any || y == Bottom:
		return y
	case x.kind == KindUnion:
		return s.meet(s.left.pick(x), y, at)
	case y.kind == KindUnion:
		return s.meet(x, s.left.pick(y), at)
	case x.kind == KindUnionAll:
		from := len(s.env)
		return s.leave(from, s.meet(s.assume(x, y), y, at))
	case y.kind == KindUnionAll:
		from := len(s.env)
		return s.leave(from, s.meet(x, s.assume(y, x), at))
	case x.kind != KindData || y.kind != KindData:
		return Bottom
	case x.IsTuple() && y.IsTuple():
		return s.meetTuples(x, y, at)
	case x.name == TypeTypeName && y.IsKind():
		return s.meetKind(x, y)
	case y.name == TypeTypeName && x.IsKind():
		return s.meetKind(y, x)
	}
	return s.meetNamed(x, y)
}

// assume enters the `where` of t, which is to be met with other, and returns its body.
func (s *solver) assume(t, other *Type) *Type {
	v, body := s.unalias(t)
	if v == t.Var() && other.HasVar(v) {
		v = s.u.NewVar(v.VarName(), v.Lower(), v.Upper())
		body = s.u.replace(body, t.Var(), v)
	}
	narrowable := v.Lower() == Bottom && !s.u.occursInvariantly(body, v)
	for inner := body; inner.kind == KindUnionAll; inner = inner.Body() {
		narrowable = narrowable && !inner.Var().Lower().HasVar(v) && !inner.Var().Upper().HasVar(v)
	}
	s.env = append(s.env, binding{v: v, lower: v.Lower(), upper: v.Upper(), existential: true,
		narrowable: narrowable, diagonal: narrowable && s.u.occurrences(body, v) > 1})
	return body
}

// leave removes from result the variables entered since from. One that an outer variable has
// come to depend on stays, and leaves together with that variable.
func (s *solver) leave(from int, result *Type) *Type {
	for {
		i := s.nextToLeave(from)
		if i < 0 {
			break
		}
		b := s.env[i]
		s.env = slices.Delete(s.env, i, i+1)
		result = s.eliminate(&b, result)
	}
	if from == 0 && len(s.env) > 0 { // the bounds are circular, so fall back on the declared ones
		s.env = s.env[:0]
		return s.u.closeOver(result)
	}
	return result
}

// nextToLeave finds the innermost variable from an index on that no other's bounds mention.
func (s *solver) nextToLeave(from int) int {
	s.u.meter.Spend(len(s.env) / 4)
	for i := len(s.env) - 1; i >= from; i-- {
		v := s.env[i].v
		if !slices.ContainsFunc(s.env, func(b binding) bool { return b.lower.HasVar(v) || b.upper.HasVar(v) }) {
			return i
		}
	}
	return -1
}

func (s *solver) eliminate(b *binding, result *Type) *Type {
	switch {
	case !result.HasVar(b.v):
		return result
	case b.fixed(), b.lower != Bottom && s.u.Equal(s.resolve(b.lower), s.resolve(b.upper)),
		b.covariantUses > 0 && b.upper.closed() && isLeafBound(b.upper) && !b.absorbedDiagonal: // a value has that type, so it is not Union{}
		return s.u.replace(result, b.v, b.upper)
	case b.lower == b.v.Lower() && b.upper == b.v.Upper():
		return s.u.UnionAll(b.v, result)
	}
	if !b.lower.isTypeOrVar() || !b.upper.isTypeOrVar() {
		return s.u.UnionAll(b.v, result)
	}
	v := s.u.NewVar(b.v.VarName(), b.lower, b.upper)
	return s.u.UnionAll(v, s.u.replace(result, b.v, v))
}

// meetVar meets the variable v with t, which is not a variable, in a covariant position.
func (s *solver) meetVar(v, t *Type, at position) *Type {
	b := s.lookup(v)
	if b == nil {
		return s.meet(v.Upper(), t, aside)
	}
	s.record(b, at, 0)
	if t == Any || b.upper.closed() && t.closed() && s.u.Subtype(b.upper, t) {
		return v
	}
	both := s.meet(b.upper, t, aside)
	b = s.lookup(v)
	switch {
	case both == Bottom:
		return Bottom
	case b.narrowable && !s.dependsOn(both, v):
		b.upper = both
		return v
	case at != aside && isAtom(both) && !s.holds(both, v):
		return Bottom
	}
	return both
}

func (s *solver) meetVars(x, y *Type, at position) *Type {
	i, j := s.indexOf(x), s.indexOf(y)
	if i < j {
		x, y, i, j = y, x, j, i // x is the inner one
	}
	switch {
	case j < 0:
		return s.meet(x, y.Upper(), at)
	case s.dependsOn(x, y) && s.follow(s.env[i].upper) == y:
		return x
	case s.dependsOn(y, x) && s.follow(s.env[j].upper) == x:
		return y
	case s.env[i].narrowable && s.env[j].narrowable:
		s.record(&s.env[j], at, 0)
		if !s.identify(x, y) || s.upperOf(y) == Bottom {
			return Bottom
		}
		return y
	case s.env[j].narrowable:
		x, y = y, x
	}
	both := s.meet(s.upperOf(x), y, aside)
	if b := s.lookup(x); b.narrowable && both != Bottom && !s.dependsOn(both, x) {
		s.record(b, at, 0)
		b.upper = both
		return x
	}
	return both
}

// dependsOn reports whether t mentions v, directly or through the bounds of its variables.
func (s *solver) dependsOn(t, v *Type) bool {
	work := slices.Clip(t.free)
	for i := 0; i < len(work); i++ {
		if work[i] == v {
			return true
		}
		work = mergeVars(mergeVars(work, s.lowerOf(work[i]).free), s.upperOf(work[i]).free)
	}
	return false
}

// meetKind meets Type{T} with a kind.
func (s *solver) meetKind(t, kind *Type) *Type {
	p := s.follow(t.TypeParam())
	switch {
	case p.kind != KindVar && p.TypeOf() == kind:
		return t
	case p.kind != KindVar:
		return Bottom
	case kind == TypeofBottom:
		return s.meetNamed(t, s.u.Super(kind))
	case p.Upper() == Any:
		return kind
	}
	return t
}

// meetNamed meets two types of which at most one is a tuple: the result has the lower name.
func (s *solver) meetNamed(x, y *Type) *Type {
	low, xs, ys := x, s.u.ancestor(x, y.name), y
	if xs == nil {
		low, xs, ys = y, x, s.u.ancestor(y, x.name)
	}
	if ys == nil || !slices.EqualFunc(xs.parts, ys.parts, s.unify) {
		return Bottom
	}
	if x.name == y.name && y.closed() {
		return y
	}
	return low
}

func (s *solver) meetTuples(x, y *Type, at position) *Type {
	if x, y = s.expand(x), s.expand(y); x == Bottom || y == Bottom {
		return Bottom
	}
	xs, xTail := x.split()
	ys, yTail := y.split()
	surplus := int64(len(xs) - len(ys))
	switch {
	case surplus < 0 && xTail == nil, surplus > 0 && yTail == nil,
		xTail == nil && yTail.isCounted() && !s.unify(s.u.IntParam(surplus), yTail.Count()),
		yTail == nil && xTail.isCounted() && !s.unify(xTail.Count(), s.u.IntParam(-surplus)):
		return Bottom
	}
	params := make([]*Type, max(len(xs), len(ys)))
	// Parameters fix variables, so the elements that only use a variable wait for the others.
	for _, waiting := range [...]bool{false, true} {
		for i := range params {
			if p, q := x.element(i), y.element(i); params[i] == nil && (waiting || !usesVar(p) && !usesVar(q)) {
				if params[i] = s.meet(p, q, covariant); params[i] == Bottom {
					return Bottom
				}
			}
		}
	}
	if xTail == nil || yTail == nil {
		return s.u.Tuple(params...)
	}
	if x2, y2 := s.expand(x), s.expand(y); x2 != x || y2 != y {
		return s.meet(x2, y2, at)
	}
	return s.meetTails(params, xTail, yTail, surplus)
}

// usesVar reports whether a free variable may stand in a covariant position of t.
func usesVar(t *Type) bool {
	if t.kind == KindUnion {
		return slices.ContainsFunc(t.parts, usesVar)
	}
	return !t.closed() && (t.Unwrap().kind != KindData || t.Unwrap().IsTuple())
}

// meetTails completes the meet of two tuples that both end in a Vararg, where x had surplus more
// fixed elements than y.
func (s *solver) meetTails(params []*Type, xTail, yTail *Type, surplus int64) *Type {
	if surplus < 0 {
		return s.meetTails(params, yTail, xTail, -surplus)
	}
	count, longer := xTail.Count(), yTail.Count()
	saved := slices.Clone(s.env)
	elem := s.meet(xTail.Elem(), yTail.Elem(), covariant)
	if elem == Bottom {
		s.env = append(s.env[:0], saved...)
		if count != nil && !s.unify(count, s.u.IntParam(0)) || longer != nil && !s.unify(longer, s.u.IntParam(surplus)) {
			return Bottom
		}
		return s.u.Tuple(params...)
	}
	switch {
	case longer == nil:
	case surplus > 0:
		if count != nil && s.follow(count) == s.follow(longer) {
			return Bottom
		}
		if b := s.lookup(s.follow(longer)); b != nil {
			b.minCount = max(b.minCount, surplus)
		}
	case count == nil:
		count = longer
	case !s.unify(count, longer):
		return Bottom
	}
	return s.u.Tuple(append(params, s.u.Vararg(elem, count))...)
}
