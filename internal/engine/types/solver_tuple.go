package types

import "slices"

// lengthsDiffer reports whether x is a tuple type of any length, and y one of a single length.
func lengthsDiffer(x, y *Type) bool {
	if x = x.Unwrap(); !x.HasVararg() || x.parts[len(x.parts)-1].isCounted() {
		return false
	}
	if y.kind == KindVar {
		y = y.Upper()
	}
	y = y.Unwrap()
	return y.IsTuple() && !y.HasVararg()
}

func (s *solver) subTuple(x, y *Type, at position) bool {
	x, y = s.expand(x), s.expand(y)
	if !x.IsTuple() || !y.IsTuple() {
		return x == Bottom
	}
	xs, xTail := x.split()
	ys, yTail := y.split()
	flexible := xTail.isCounted() && (s.lookup(xTail.Count()) == nil || s.isExistential(xTail.Count()))
	if len(xs) < len(ys) && !flexible || yTail == nil && (len(xs) > len(ys) || xTail != nil && !flexible) {
		return false
	}
	surplus := int64(len(xs) - len(ys))
	if xTail != nil && yTail == nil && !s.equalLengths(s.u.IntParam(-surplus), xTail.Count()) {
		return false
	}
	var last pair
	repeats := 0
	element := func(p, q *Type, at position) bool {
		if repeats++; last != (pair{p, q}) {
			last, repeats = pair{p, q}, 1
		}
		return repeats > 2 || s.subElement(p, q, at) // a third use of a variable says nothing new
	}
	for i := range max(len(xs), len(ys)) {
		if q := y.element(i); (q != Any || i < len(ys)) && !element(x.element(i), q, at) {
			return false
		}
	}
	if xTail != nil && yTail != nil {
		// An element may have fixed a length, and then the tail may be empty.
		if x2, y2 := s.expand(x), s.expand(y); x2 != x || y2 != y {
			return s.subTuple(x2, y2, at)
		}
		// Two elements stand for any number, which is what the diagonal rule needs.
		if !element(xTail.Elem(), yTail.Elem(), at) || !element(xTail.Elem(), yTail.Elem(), covariant) {
			return false
		}
	}
	return !yTail.isCounted() || s.fillsLength(xTail, yTail.Count(), surplus)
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
	s.recordLength(s.lookup(tail.Count()))
	return s.u.Tuple(append(slices.Clone(fixed), s.u.Vararg(tail.Elem(), count))...)
}

func (s *solver) recordLength(b *binding) {
	s.nesting++
	s.record(b, invariant)
	s.nesting--
}

func (s *solver) equalLengths(m, n *Type) bool {
	s.nesting++
	holds := s.equal(m, n)
	s.nesting--
	return holds
}

// fillsLength equates n with surplus plus the length of tail, which may be nil.
func (s *solver) fillsLength(tail, n *Type, surplus int64) bool {
	if tail == nil {
		return s.equalLengths(s.u.IntParam(surplus), n)
	}
	bn := s.lookup(n)
	if !tail.isCounted() {
		// The length may be anything, so nothing else may depend on it. A lower bound of Any marks that.
		if bn == nil || !bn.existential || bn.nesting != s.nesting || !bn.unbounded() {
			return bn == nil && s.meeting
		}
		s.recordLength(bn)
		bn.lower, bn.isLength = Any, true
		return true
	}
	m := tail.Count()
	bm := s.lookup(m)
	for _, b := range [...]*binding{bm, bn} {
		if b != nil {
			b.isLength = true
		}
	}
	switch {
	case surplus == 0:
		return s.equalLengths(m, n)
	case s.meeting: // no bound can say that one length exceeds another
		return true
	case bm != nil && bn != nil && bm.nesting != bn.nesting:
		return false
	case surplus > 0:
		return s.equalLengths(s.plus(m, surplus), n)
	}
	return s.equalLengths(m, s.plus(n, -surplus))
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
