package types

import "slices"

// Intersection walks both types at once, and narrows the variables of both. Parameters must
// come out equal, tuple elements are met, and on leaving a `where` its variable is replaced by its
// value or bound again with its new bounds. The result is the union over all choices of union
// members. Where a set of values has no exact spelling, it is widened in the way that Julia widens
// it, since inference goes on from that spelling.

// meetState is the part of a solver that only intersection uses.
type meetState struct {
	meeting   bool
	inBound   *Type // a parameter that is being met with the bound of the variable that it must equal
	crowded   bool  // too many variables are in scope to walk any body twice
	floating  []floating
	tails     trail  // a reading for each of tailsSeen
	tailsSeen []pair // the pairs of Varargs met so far whose reading matters
}

// The limits past which an intersection gives up, and answers with one of its operands.
const (
	maxMeetCases = 5   // choices that leave a value
	maxMeetVars  = 120 // variables in scope
	// Julia has no limit on these two, and so may never answer.
	maxMeetSteps  = 100_000
	maxCopiedVars = 24 // variables of a result that repeats those of its operands
)

// side tells which operand a type came from. It decides the spelling where both would do.
type side bool

const (
	leftSide  side = false
	rightSide side = true
)

// operands orders t, which is from this side, and other.
func (from side) operands(t, other *Type) (x, y *Type) {
	if from == rightSide {
		return other, t
	}
	return t, other
}

func (u *Universe) meetInFull(a, b *Type) *Type {
	s := u.borrowSolver()
	defer u.release(s)
	s.meeting = true
	result, cases := Bottom, 0
	for more := true; more && result != b; more = s.tails.advance(0) {
		s.tailsSeen = s.tailsSeen[:0]
		switch t := u.closeOver(s.meetAll(a, b, aside), a, b); {
		case cases == 0:
			result, cases = t, 1
		case u.Subtype(t, result):
		case cases == maxMeetCases:
			return b
		default:
			result, cases = u.Union(result, t), cases+1
		}
	}
	if n := countVars(result); n > maxCopiedVars && n > 2*(countVars(a)+countVars(b)) {
		return b
	}
	return result
}

// countVars counts the variables that are bound around t or around its members.
func countVars(t *Type) (n int) {
	switch t.kind {
	case KindUnionAll:
		return 1 + countVars(t.Body())
	case KindUnion:
		for _, m := range t.parts {
			n += countVars(m)
		}
	}
	return n
}

// meetAll unites the meets of x and y under every choice. Each variable is left with bounds that
// allow whatever some choice allowed.
func (s *solver) meetAll(x, y *Type, at position) *Type {
	outer := s.right
	s.right = outer.branch()
	start := s.save()
	var merged checkpoint
	result, cases := Bottom, 0
	for more := true; more; more = s.right.advance(0) {
		if cases == maxMeetCases {
			result, merged = y, start
			break
		}
		if t := s.meet(x, y, at); t != Bottom {
			if cases++; cases == 1 {
				result, merged = t, s.save()
			} else {
				result = s.u.Union(result, t)
				s.merge(&merged, start)
			}
		}
		s.restore(start)
	}
	if cases > 0 {
		s.restore(merged)
	}
	s.forget(start)
	s.right = outer
	return result
}

// merge widens the findings of merged to allow the present ones too. Both grew from start.
func (s *solver) merge(merged *checkpoint, start checkpoint) {
	for i := range s.env {
		now, all, before := &s.env[i], &s.saved[merged.start+i], &s.saved[start.start+i]
		if all.lower == before.lower || now.lower == before.lower {
			all.lower = before.lower
		} else {
			all.lower = s.u.meetBounds(all.lower, now.lower, false)
		}
		if all.upper == before.upper || now.upper == before.upper {
			all.upper = before.upper
		} else {
			all.upper = s.u.joinBounds(all.upper, now.upper)
		}
		all.uses = uses{max(all.covariantUses, now.covariantUses), max(all.invariantUses, now.invariantUses), min(all.shortfall, now.shortfall)}
	}
	for _, f := range s.floating {
		if !slices.ContainsFunc(merged.floating, func(g floating) bool { return g.v == f.v }) {
			merged.floating = append(slices.Clip(merged.floating), f)
		}
	}
}

// meetAside meets the bounds of a variable whose `where` is at the given nesting.
func (s *solver) meetAside(x, y *Type, nesting int) *Type {
	switch {
	case x == Any && y.kind != KindVar, hasMembers(x, y):
		return y
	case y == Any && x.kind != KindVar, hasMembers(y, x):
		return x
	case x.closed() && y.closed():
		return s.u.meet(x, y)
	}
	nesting, s.nesting = s.nesting, nesting
	result := s.meetAll(x, y, aside)
	s.nesting = nesting
	return result
}

func (s *solver) meet(x, y *Type, at position) *Type {
	s.enter()
	result := s.meetStep(x, y, at)
	s.depth--
	return result
}

func (s *solver) meetStep(x, y *Type, at position) *Type {
	closed := x.closed() && y.closed()
	switch {
	case x == y:
		return y
	case x.kind == KindVar && y.kind == KindVar:
		return s.meetVars(x, y, at)
	case x.kind == KindVar:
		s.record(s.lookup(x), at)
		return s.meetVar(x, leftSide, y, at)
	case y.kind == KindVar:
		s.record(s.lookup(y), at)
		return s.meetVar(y, rightSide, x, at)
	case closed && s.u.Subtype(x, y):
		return x
	case closed && s.u.Subtype(y, x), hasMembers(x, y):
		return y
	case hasMembers(y, x):
		return x
	case s.u.plainlyDisjoint(x, y, 1) && at != invariant:
		return Bottom
	case closed && s.depth > 1 && min(x.depth, y.depth) > memoDepth && x.IsTuple() && y.IsTuple():
		return s.u.meet(x, y) // deep tuples may share their parts
	case x.kind == KindUnion:
		return s.meetUnion(x, leftSide, y, at)
	case y.kind == KindUnion && (x.kind != KindUnionAll || closed):
		return s.meetUnion(y, rightSide, x, at)
	case y == Any:
		return x
	case x == Any:
		return y
	case x.kind == KindUnionAll && y.kind == KindUnionAll:
		return s.meetWheres(x, y, at)
	case x.kind == KindUnionAll:
		return s.meetWhere(x, leftSide, y, at)
	case y.kind == KindUnionAll:
		return s.meetWhere(y, rightSide, x, at)
	case x.kind != KindData || y.kind != KindData:
		return Bottom
	case x.IsTuple() && y.IsTuple():
		return s.meetTuples(x, y, at)
	case x.name == y.name:
		return s.meetParams(x, y)
	case at == invariant:
		return Bottom
	case x.name == TypeTypeName:
		return s.u.meetKind(x, y)
	case y.name == TypeTypeName:
		return s.u.meetKind(y, x)
	}
	return s.meetRelatives(x, y, at)
}

// meetUnion makes a choice for the whole walk where the members may differ in what they say of a
// variable, and otherwise meets each in place.
func (s *solver) meetUnion(union *Type, from side, other *Type, at position) *Type {
	if union.closed() && other.closed() {
		members := make([]*Type, len(union.parts))
		for i, m := range union.parts {
			members[i] = s.u.meet(from.operands(m, other))
		}
		return s.u.PlainUnion(members...)
	}
	if at == invariant {
		result := Bottom
		for _, part := range [...]*Type{union.parts[0], s.u.otherMembers(union)} {
			x, y := from.operands(part, other)
			result = s.u.joinBounds(result, s.meetAll(x, y, aside))
		}
		return result
	}
	member := s.right.pickViable(union, func(m *Type) bool { return s.u.plainlyDisjoint(m, other, 1) })
	x, y := from.operands(member, other)
	return s.meet(x, y, at)
}

// meetKind meets Type{T} with a type of another name.
func (u *Universe) meetKind(t, other *Type) *Type {
	p := t.TypeParam()
	switch {
	case p.kind != KindVar && p.TypeOf() == other:
		return t
	case p.kind != KindVar || !other.IsKind():
		return Bottom
	case other == TypeofBottom && p.Lower() == Bottom:
		return u.TypeType(Bottom)
	case p.Upper() == Any:
		return other
	}
	return t
}

// meetRelatives meets types of different names. The result is the one whose name is lower.
func (s *solver) meetRelatives(x, y *Type, at position) *Type {
	if above := s.u.ancestor(x, y.name); above != nil && s.meet(above, y, at) != Bottom {
		return x
	}
	if above := s.u.ancestor(y, x.name); above != nil && s.meet(x, above, at) != Bottom {
		return y
	}
	return Bottom
}

// meetParams meets two types of one name, other than Tuple.
func (s *solver) meetParams(x, y *Type) *Type {
	params := make([]*Type, 0, 8)
	for i, p := range x.parts {
		q := s.unify(p, y.parts[i])
		if q == nil {
			return Bottom
		}
		params = append(params, q)
	}
	switch {
	case slices.Equal(params, x.parts):
		return x
	case slices.Equal(params, y.parts):
		return y
	}
	if t, err := s.u.checkedData(x.name, params); err == nil {
		return t
	}
	return Bottom
}
