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

// trail replays one sequence of choices, and steps through all sequences like an odometer.
type trail struct {
	choices []choice
	cursor  int
}

type choice struct{ taken, of int }

func (t *trail) choose(n int) int {
	if t.cursor == len(t.choices) {
		t.choices = append(t.choices, choice{})
	}
	c := &t.choices[t.cursor]
	t.cursor++
	c.of = max(c.of, n)
	return min(c.taken, n-1)
}

func (t *trail) pick(union *Type) *Type { return union.parts[t.choose(len(union.parts))] }

// advance moves to the next sequence, if there is one.
func (t *trail) advance() bool {
	t.cursor = 0
	for n := len(t.choices); n > 0; n-- {
		if c := &t.choices[n-1]; c.taken+1 < c.of {
			c.taken++
			t.choices = t.choices[:n]
			return true
		}
	}
	t.choices = t.choices[:0]
	return false
}

// branch returns an empty trail that borrows the storage t is not using.
func (t *trail) branch() trail { return trail{choices: t.choices[len(t.choices):]} }

// binding is what is known of a variable whose `where` has been entered.
type binding struct {
	v, lower, upper *Type
	existential     bool
	nesting         int  // invariant positions around the `where`
	covariantUses   int  // met so far on this walk
	invariantUse    bool // likewise
	mustBeConcrete  bool // it is the lower bound of a diagonal variable

	// Only intersection uses these.
	narrowable       bool  // every occurrence is covariant, so a smaller bound loses no value
	diagonal         bool  // it is narrowable and occurs more than once
	absorbedDiagonal bool  // it stands for a diagonal variable too; Julia then keeps it even if its bound is concrete
	minCount         int64 // as a Vararg's length, it is at least this
}

func (b *binding) fixed() bool { return b.lower == b.upper }

type solver struct {
	u           *Universe
	env         []binding
	left, right trail
	nesting     int
	depth       int
	values      []*Type // of the outermost existential variables, if they are wanted
	sums        map[sum]*Type
}

// maxSolverDepth bounds recursion through the bounds of variables, which need not end.
const maxSolverDepth = 8 * MaxDepth

func (u *Universe) borrowSolver() *solver {
	if n := len(u.idle) - 1; n >= 0 {
		s := u.idle[n]
		u.idle = u.idle[:n]
		return s
	}
	return &solver{u: u}
}

func (u *Universe) release(s *solver) {
	*s = solver{u: u, env: s.env[:0], left: trail{choices: s.left.choices[:0]}, right: trail{choices: s.right.choices[:0]}}
	u.idle = append(u.idle, s)
}

// solve decides a <: b. If so it fills env, which is nil or has a nil slot for each outer variable of b.
func (u *Universe) solve(a, b *Type, env []*Type) bool {
	s := u.borrowSolver()
	if len(env) > 0 {
		s.values = make([]*Type, len(env))
	}
	holds := true
	for more := true; more && holds; more = s.left.advance() {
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
func (s *solver) exists(x, y *Type, at position) bool {
	saved := append(make([]binding, 0, 4), s.env...)
	s.right.choices, s.right.cursor = s.right.choices[:0], 0
	for {
		s.left.cursor = 0
		if s.sub(x, y, at) {
			return true
		}
		s.env = append(s.env[:0], saved...)
		if !s.right.advance() {
			return false
		}
	}
}

// always decides x <: y for every choice within x, whatever was chosen outside it.
// Choices on the right stay open to the outer search only if they can affect a variable.
func (s *solver) always(x, y *Type, at position) bool {
	switch {
	case x == y || x == Bottom && y.IsType() || y == Any && x.IsType():
		return true
	case x.closed() && y.closed():
		return y == Any || s.u.Subtype(x, y)
	}
	if s.mentionsExistential(x) || s.mentionsExistential(y) {
		return s.forAll(x, y, at, s.sub)
	}
	return s.commit(x, y, at)
}

// commit decides x <: y by a search of its own, whose first solution is final.
func (s *solver) commit(x, y *Type, at position) bool {
	outer := s.right
	s.right = outer.branch()
	holds := s.forAll(x, y, at, s.exists)
	s.right = outer
	return holds
}

func (s *solver) forAll(x, y *Type, at position, test func(x, y *Type, at position) bool) bool {
	outer := s.left
	s.left = outer.branch()
	holds := test(x, y, at)
	for holds && s.left.advance() {
		holds = test(x, y, at)
	}
	s.left = outer
	return holds
}

func (s *solver) mentionsExistential(t *Type) bool {
	return slices.ContainsFunc(t.free, func(v *Type) bool { b := s.lookup(v); return b != nil && b.existential })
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
		if y.kind != KindVar || !x.closed() || s.right.cursor > 0 || s.mentionsExistential(s.upperOf(y)) {
			x = s.left.pick(x)
		}
	}
	if y.kind == KindUnion {
		switch {
		case slices.Contains(y.parts, x):
			return true
		case x.kind == KindUnionAll:
			return s.open(x, y, false, at)
		case x.kind != KindVar || s.right.choose(2) == 1: // a variable tries the whole union first
			y = s.right.pick(y)
		}
	}
	switch {
	case x.kind == KindVar && y.kind == KindVar:
		return s.subVars(x, y, at)
	case x.kind == KindVar && y.kind == KindUnionAll && !s.mentionsExistential(x) && s.upperOf(x) != y:
		return s.open(y, x, true, at)
	case x.kind == KindVar:
		return s.varBelow(x, y, at)
	case y.kind == KindVar:
		return s.varAbove(y, x, at)
	case x == y && x.closed(), y == Any && x.closed(), x == Bottom && y.IsType():
		return true
	case s.depth > 1 && len(s.env) >= len(s.values) && x.is(tame) && y.closed():
		return s.u.Subtype(x, y)
	case x.kind == KindUnionAll:
		return s.open(x, y, false, at)
	case y.kind == KindUnionAll:
		return s.open(y, x, true, at)
	case x.kind == KindData && y.kind == KindData:
		return x == y && !x.IsTuple() || y == Any || s.subData(x, y, at)
	}
	return false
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
	for i, p := range x.parts {
		if !s.equal(p, y.parts[i]) {
			return false
		}
	}
	return true
}

// equal decides whether two parameters are the same type.
func (s *solver) equal(x, y *Type) bool {
	if x == y || x.closed() && y.closed() {
		return s.u.Equal(x, y)
	}
	if x.kind == KindData && y.kind == KindData && x != TypeofBottom && y != TypeofBottom {
		if x.name != y.name {
			return false
		}
		if !x.IsTuple() { // one pass settles both directions
			return s.sub(x, y, invariant)
		}
	}
	s.nesting++
	var holds bool
	if x.kind == KindUnion && y.kind == KindUnion && len(x.parts) == len(y.parts) && s.right.choose(2) == 0 {
		holds = slices.EqualFunc(x.parts, y.parts, s.equal)
	} else {
		holds = s.always(x, y, invariant) && s.always(y, x, aside)
	}
	s.nesting--
	return holds
}

func (s *solver) subTuple(x, y *Type, at position) bool {
	x, y = s.expand(x), s.expand(y)
	if !x.IsTuple() || !y.IsTuple() {
		return x == Bottom
	}
	xs, xTail := x.split()
	ys, yTail := y.split()
	flexible := xTail.isCounted() && s.mentionsExistential(xTail.Count())
	if len(xs) < len(ys) && !flexible || yTail == nil && (len(xs) > len(ys) || xTail != nil && !flexible) {
		return false
	}
	for i := range max(len(xs), len(ys)) {
		if !s.subElement(x.element(i), y.element(i), at) {
			return false
		}
	}
	if xTail != nil && yTail != nil {
		// An element may have fixed a length, and then the tail may be empty.
		if x2, y2 := s.expand(x), s.expand(y); x2 != x || y2 != y {
			return s.subTuple(x2, y2, at)
		}
		// Two elements stand for any number, which is what the diagonal rule needs.
		if !s.subElement(xTail.Elem(), yTail.Elem(), at) || !s.subElement(xTail.Elem(), yTail.Elem(), covariant) {
			return false
		}
	}
	return s.sameLength(xTail, yTail, int64(len(xs)-len(ys)))
}

func (s *solver) subElement(x, y *Type, at position) bool {
	if x.closed() && y.closed() && (s.right.cursor == 0 || x.is(tame)) {
		return y == Any || s.u.Subtype(x, y) // no earlier choice can depend on the cases of x
	}
	return s.sub(x, y, at)
}

// isCounted reports whether t, which may be nil, is a Vararg with a length.
func (t *Type) isCounted() bool { return t != nil && t.Count() != nil }

// expand writes out the Vararg of a tuple type if its length has become known.
func (s *solver) expand(t *Type) *Type {
	if !t.IsTuple() {
		return t
	}
	fixed, tail := t.split()
	if !tail.isCounted() {
		return t
	}
	count := s.follow(tail.Count())
	if n, ok := count.IntLiteral(); !ok || n < 0 {
		return t
	}
	s.record(s.lookup(tail.Count()), invariant, s.nesting+1)
	return s.u.Tuple(append(slices.Clone(fixed), s.u.Vararg(tail.Elem(), count))...)
}

// sameLength equates the lengths of two tuples, given that x has surplus more fixed elements than y.
func (s *solver) sameLength(xTail, yTail *Type, surplus int64) bool {
	switch {
	case yTail == nil:
		return xTail == nil || s.equal(xTail.Count(), s.u.IntParam(-surplus))
	case !yTail.isCounted():
		return true
	case xTail == nil:
		return s.equal(s.u.IntParam(surplus), yTail.Count())
	case !xTail.isCounted():
		// The length may be anything, so nothing else may depend on it.
		b := s.lookup(yTail.Count())
		if b == nil || !b.existential || b.nesting != s.nesting || b.lower != Bottom {
			return false
		}
		b.lower = s.u.NewVar(b.v.VarName(), nil, nil)
		b.upper, b.invariantUse = b.lower, true
		return true
	}
	m, n := xTail.Count(), yTail.Count()
	if surplus == 0 {
		return s.equal(m, n)
	}
	if bm, bn := s.lookup(m), s.lookup(n); bm != nil && bn != nil && bm.nesting != bn.nesting {
		return false
	}
	if surplus > 0 {
		return s.equal(s.plus(m, surplus), n)
	}
	return s.equal(m, s.plus(n, -surplus))
}

type sum struct {
	count  *Type
	offset int64
}

// plus returns a variable that stands for count + offset, the same one each time.
func (s *solver) plus(count *Type, offset int64) *Type {
	key := sum{s.follow(count), offset}
	if s.sums[key] == nil {
		remember(&s.sums, key, s.u.NewVar("N", nil, nil))
	}
	return s.sums[key]
}
