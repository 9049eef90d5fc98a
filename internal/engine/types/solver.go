package types

import "slices"

// The solver decides subtyping in general, by the rules of "Julia Subtyping: A Rational
// Reconstruction" (Zappa Nardelli et al., 2018). A claim holds if for every choice of members from
// the unions on the left there is a choice from those on the right under which one walk over both
// types succeeds. A variable bound on the left is universal and keeps its bounds; one bound on the
// right is existential, and the walk narrows its bounds.

// position says where the two types being compared stand.
type position uint8

const (
	aside     position = iota // in a bound, where uses of variables are not counted
	covariant                 // in a tuple
	invariant                 // in a parameter of another type
)

type solver struct {
	u           *Universe
	env         []binding
	saved       []findings // the stack of checkpoints
	left, right trail
	nesting     int
	depth       int
	values      []*Type // of the outermost existential variables, if they are wanted
	sums        map[sum]*Type
	meetState
}

// maxSolverDepth bounds recursion through the bounds of variables, which need not end.
const maxSolverDepth = 8 * MaxDepth

func (u *Universe) borrowSolver() *solver {
	if n := len(u.idle) - 1; n >= 0 {
		s := u.idle[n]
		u.idle = u.idle[:n]
		return s
	}
	const usualChoices = 32 // branches borrow from this storage
	return &solver{u: u, left: trail{choices: make([]choice, 0, usualChoices)}, right: trail{choices: make([]choice, 0, usualChoices)}}
}

func (u *Universe) release(s *solver) {
	*s = solver{u: u, env: s.env[:0], saved: s.saved[:0],
		left: trail{choices: s.left.choices[:0]}, right: trail{choices: s.right.choices[:0]}}
	u.idle = append(u.idle, s)
}

// solve decides a <: b. If so it fills env, which is nil or has a nil slot for each outer variable of b.
func (u *Universe) solve(a, b *Type, env []*Type) bool {
	s := u.borrowSolver()
	if len(env) > 0 {
		s.values = make([]*Type, len(env))
	}
	holds := true
	for more := true; more && holds; more = s.left.nextCase() {
		holds = s.exists(a, b, aside)
		for i, t := 0, b; holds && i < len(env); i, t = i+1, t.Body() {
			if value := s.values[i]; value != nil && (env[i] == nil || env[i] == value) {
				env[i] = value
			} else {
				env[i] = t.Var() // the cases on the left disagree
			}
		}
	}
	u.release(s)
	return holds
}

// exists tries the choices on the right until x <: y holds, and keeps that walk's bounds.
func (s *solver) exists(x, y *Type, at position) (holds bool) {
	s.right.choices, s.right.cursor = s.right.choices[:0], 0
	start := s.save()
	for more := true; more; more = s.right.advance(0) {
		s.left.cursor = 0
		if holds = s.sub(x, y, at); holds {
			break
		}
		s.restore(start)
	}
	s.forget(start)
	return holds
}

// commit decides x <: y by a search of its own, whose first solution is final.
func (s *solver) commit(x, y *Type, at position) bool {
	left, right, inBound := s.left, s.right, s.inBound
	s.left, s.right, s.inBound = left.branch(), right.branch(), nil
	holds := s.exists(x, y, at)
	for holds && s.left.nextCase() {
		holds = s.exists(x, y, at)
	}
	s.left, s.right, s.inBound = left, right, inBound
	return holds
}

// effort says how far a search backtracks across the cases on its left.
type effort bool

const (
	thorough effort = false
	hasty    effort = true // from hastyCases on, the first solution of each case is final
)

const hastyCases = 4

// always decides x <: y for every choice within x, whatever was chosen outside it.
// Choices on the right stay open to the outer search only if they have affected a variable.
func (s *solver) always(x, y *Type, at position, e effort) bool {
	switch {
	case hasMembers(y, x):
		return true
	case x.closed() && y.closed():
		return y == Any || s.u.Subtype(x, y)
	case !s.mentionsExistential(x) && !s.mentionsExistential(y):
		return s.commit(x, y, at)
	}
	outer := s.left
	s.left = outer.branch()
	holds := s.everyCase(x, y, at, e)
	s.left = outer
	return holds
}

// everyCase walks the cases of x in turn, each within the bounds that the earlier ones left.
// A failure sends it back to the last case after which no choice on the right was open.
func (s *solver) everyCase(x, y *Type, at position, e effort) bool {
	start := s.save()
	settled, settledCases := start, 0
	var storage [4]choice
	resume := storage[:0]
	for cases := 1; ; cases++ {
		if !s.sub(x, y, at) {
			s.restore(settled)
			if !s.right.advance(settled.cursor) {
				s.forget(start)
				return false
			}
			s.left.choices, s.left.cursor, cases = append(s.left.choices[:0], resume...), 0, settledCases
			continue
		}
		final := e == hasty && cases >= hastyCases
		if !s.left.nextCase() {
			if final || !s.boundsChangedSince(start) {
				s.right.seal(start.cursor)
			}
			s.forget(start)
			return true
		}
		if final || !anyOpen(s.right.choices[settled.cursor:s.right.cursor]) {
			s.right.seal(settled.cursor)
			s.saved = s.saved[:start.start+len(s.env)]
			settled, settledCases, resume = s.save(), cases, append(resume[:0], s.left.choices...)
		}
	}
}

// hasMembers reports whether each member of t, other than none at all, is one of union's.
func hasMembers(union, t *Type) bool {
	if union == t || union.kind != KindUnion || t == Bottom {
		return union == t
	}
	for _, m := range t.Members() {
		if !slices.Contains(union.parts, m) {
			return false
		}
	}
	return true
}

func (s *solver) enter() {
	s.u.meter.Spend(1)
	s.depth++
	checkLimit(int64(s.depth), maxSolverDepth, "levels of recursion in subtyping")
}

// sub walks x <: y under the current choices.
func (s *solver) sub(x, y *Type, at position) bool {
	s.enter()
	holds := s.step(x, y, at)
	s.depth--
	return holds
}

func (s *solver) step(x, y *Type, at position) bool {
	if x.kind == KindUnion {
		if x == y {
			return true
		}
		if y.kind != KindVar || !x.closed() || s.right.cursor > 0 || s.boundIsFlexible(s.representative(y)) {
			x = s.left.pick(x)
		}
	}
	if y.kind == KindUnion {
		switch {
		case hasMembers(y, x):
			return true
		case x.kind == KindUnionAll:
			return s.open(x, y, false, at)
		case x.kind != KindVar || (!y.closed() || s.isExistential(x)) && s.right.choose(2) == 1: // a variable tries the whole union first
			y = s.right.pickViable(y, func(m *Type) bool { return plainlyOutside(x, m.Unwrap()) })
		}
	}
	switch {
	case x.kind == KindVar && y.kind == KindVar:
		return s.subVars(s.representative(x), s.representative(y), at)
	case x.kind == KindVar && y.kind == KindUnionAll && s.isUniversal(x) && s.upperOf(x) != y:
		return s.open(y, x, true, at)
	case x.kind == KindVar:
		return s.varBelow(s.representative(x), y, at)
	case y.kind == KindVar:
		return s.varAbove(s.representative(y), x, at)
	case y == Any && x.closed(), x == Bottom && y.closed() && y.IsType():
		return true
	case namesRuleOut(x.Unwrap(), y.Unwrap()):
		return false
	case len(s.env) >= len(s.values) && x == y:
		return true
	case len(s.env) >= len(s.values) && s.depth > 1 && x.is(tame) && y.closed():
		return s.u.Subtype(x, y)
	case x.kind == KindUnionAll:
		return s.open(x, y, false, at)
	case y.kind == KindUnionAll:
		return s.open(y, x, true, at)
	case x.kind == KindData && y.kind == KindData:
		return y == Any || s.subData(x, y, at)
	}
	return x == Bottom && y.IsType()
}

// namesRuleOut reports whether x's name is not below y's. Type{T} also lies in the kind of T.
func namesRuleOut(x, y *Type) bool {
	return x.name != nil && y.name != nil && x.name != TypeTypeName && !x.name.below(y.name)
}

// plainlyOutside reports whether x, which has no `where` around it, differs from y in a name or a parameter.
func plainlyOutside(x, y *Type) bool { return namesRuleOut(x, y) || paramsDiffer(x, y) }

// paramsDiffer reports whether x and y have one name, not Tuple, and parameters that cannot be equal.
func paramsDiffer(x, y *Type) bool {
	if x.name != y.name || x.name == nil || x.IsTuple() {
		return false
	}
	for i, p := range x.parts {
		if q := y.parts[i]; p != q && p.is(rigid) && q.is(rigid) {
			return true
		}
	}
	return false
}

// boundIsFlexible reports whether v is existential, and so is a variable of its upper bound.
func (s *solver) boundIsFlexible(v *Type) bool {
	b := s.lookup(v)
	return b != nil && b.existential && s.mentionsExistential(b.upper)
}

// isUniversal reports whether a claim must hold for all values of v.
// To an intersection a free variable may be anything.
func (s *solver) isUniversal(v *Type) bool {
	if b := s.lookup(v); b != nil {
		return !b.existential
	}
	return !s.meeting
}

func (s *solver) subData(x, y *Type, at position) bool {
	if t := x.TypeParam(); t != nil && y.name != TypeTypeName {
		return t.kind != KindVar && t.TypeOf() == y
	}
	if t := y.TypeParam(); t != nil && x.name != TypeTypeName && x != TypeofBottom {
		// A kind lies in Type{T} only if T can be any type at all.
		return t.kind == KindVar && x.IsKind() && s.sub(AnyType, y, at)
	}
	if x = s.u.ancestor(x, y.name); x == nil {
		return false
	}
	if x.IsTuple() {
		return s.subTuple(x, y, max(at, covariant))
	}
	s.nesting++
	holds := slices.EqualFunc(x.parts, y.parts, s.equal)
	s.nesting--
	return holds
}

// equal decides whether two parameters are the same type.
func (s *solver) equal(x, y *Type) bool {
	switch {
	case x == y || x.closed() && y.closed():
		return s.u.Equal(x, y)
	case lengthsDiffer(x, y) || lengthsDiffer(y, x):
		return false
	case x.kind == KindData && y.kind == KindData && x != TypeofBottom && y != TypeofBottom:
		if x.name != y.name || !x.IsTuple() { // one pass settles both directions
			return x.name == y.name && s.sub(x, y, invariant)
		}
	case x.kind == KindUnion && y.kind == KindUnion && s.right.choose(2) == 0:
		return s.equal(x.parts[0], y.parts[0]) && s.equal(s.u.otherMembers(x), s.u.otherMembers(y))
	case y.kind == KindVar && x.IsType() && (!s.meeting || x.kind != KindUnion):
		return s.varEquals(s.representative(y), x)
	}
	return s.always(x, y, invariant, effort(x.closed() || y.closed())) && s.always(y, x, aside, thorough)
}

// otherMembers returns a union without its first member.
func (u *Universe) otherMembers(union *Type) *Type { return u.internUnion(union.parts[1:]) }
