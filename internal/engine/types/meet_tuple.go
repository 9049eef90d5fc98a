package types

import "slices"

func (s *solver) meetTuples(x, y *Type, at position) *Type {
	xs, xTail := x.split()
	ys, yTail := y.split()
	surplus := int64(len(xs) - len(ys))
	if surplus < 0 && xTail == nil || surplus > 0 && yTail == nil {
		return Bottom
	}
	params := make([]*Type, 0, 8)
	for i := range max(len(xs), len(ys)) {
		p := s.meet(x.element(i), y.element(i), max(at, covariant))
		if p == Bottom {
			return Bottom
		}
		params = append(params, p)
	}
	// So many elements of each Vararg are now written out.
	xTaken, yTaken := max(-surplus, 0), max(surplus, 0)
	if xTail != nil && yTail != nil {
		switch tail := s.meetTails(xTail, yTail, xTaken, yTaken, at); {
		case tail == nil:
		case tail.IsVararg():
			return s.u.Tuple(append(params, tail)...)
		default:
			params, xTaken, yTaken = append(params, tail), xTaken+1, yTaken+1
		}
	}
	if !s.endsAfter(xTail, leftSide, xTaken) || !s.endsAfter(yTail, rightSide, yTaken) {
		return Bottom
	}
	return s.u.Tuple(params...)
}

// endsAfter makes n the length of tail, which may be nil.
func (s *solver) endsAfter(tail *Type, from side, n int64) bool {
	if !tail.isCounted() {
		return true
	}
	length := s.unify(from.operands(tail.Count(), s.u.IntParam(n)))
	return length != nil && length != Bottom
}

// reading is one way for a value to fill two Varargs. Julia considers only the first, and so loses
// values. Here each gets a walk of its own, and counts only if it finds a value that the first missed.
type reading int32

const (
	likeElements  reading = iota // there are elements, all from the same members of unions
	noElement                    // so nothing is learnt of the variables
	oneElement                   // so no variable is diagonal on its account
	mixedElements                // each may come from another member
)

// readingOf chooses among the first n readings, and chooses alike whenever a walk returns to these Varargs.
func (s *solver) readingOf(x, y *Type, n reading) reading {
	if i := slices.Index(s.tailsSeen, pair{x, y}); i >= 0 {
		c := &s.tails.choices[i]
		c.of = max(c.of, int32(n))
		return reading(c.taken)
	}
	s.tailsSeen = append(s.tailsSeen, pair{x, y})
	return reading(s.tails.choose(int(n)))
}

// meetTails meets what is left of two Varargs. It returns a Vararg, the only element, or nil for none.
func (s *solver) meetTails(x, y *Type, xTaken, yTaken int64, at position) *Type {
	start := s.save()
	defer s.forget(start)
	elem := s.meetElements(x, y, at, s.meet)
	how := likeElements
	switch {
	case at == invariant && (!x.isCounted() || !y.isCounted()): // such a parameter is no tuple of one length
	case s.right.cursor > start.cursor:
		how = s.readingOf(x, y, mixedElements+1)
	case s.changedSince(start):
		how = s.readingOf(x, y, oneElement+1)
	}
	start.cursor = s.right.cursor
	switch how {
	case noElement:
		elem = Bottom
	case oneElement:
		s.restore(start)
		return s.meetAll(x.Elem(), y.Elem(), max(at, covariant))
	case mixedElements:
		s.restore(start)
		elem = s.meetElements(x, y, at, s.meetAll)
	}
	if elem != Bottom {
		if count, ok := s.meetLengths(x.Count(), y.Count(), xTaken, yTaken); ok {
			return s.u.Vararg(elem, count)
		}
	}
	s.restore(start)
	return nil
}

// meetElements meets two elements of each Vararg. They stand for any number, as the diagonal rule needs.
func (s *solver) meetElements(x, y *Type, at position, meet func(x, y *Type, at position) *Type) *Type {
	first := meet(x.Elem(), y.Elem(), max(at, covariant))
	if first == Bottom {
		return Bottom
	}
	if second := meet(x.Elem(), y.Elem(), covariant); at != invariant || second == Bottom {
		return second
	}
	return first
}

// maxShortfall bounds the elements that are written out ahead of a Vararg.
const maxShortfall = 32

// meetLengths returns the length that is both m-mTaken and n-nTaken. A nil length is any length.
func (s *solver) meetLengths(m, n *Type, mTaken, nTaken int64) (*Type, bool) {
	s.noteLength(m, mTaken)
	s.noteLength(n, nTaken)
	switch {
	case m == nil && n == nil:
		return nil, true
	case n == nil:
		return s.remainder(m, mTaken)
	case m == nil:
		return s.remainder(n, nTaken)
	case mTaken > 0:
		return s.shorter(n, m, mTaken)
	case nTaken > 0:
		return s.shorter(m, n, nTaken)
	}
	count := s.unify(m, n)
	return count, count != nil && isLength(count)
}

func (s *solver) noteLength(count *Type, taken int64) {
	if b := s.lookup(count); b != nil {
		b.isLength, b.shortfall = true, max(b.shortfall, uint8(min(taken, maxShortfall)))
	}
}

func isLength(t *Type) bool {
	n, ok := t.IntLiteral()
	return ok && n >= 0 || t.kind == KindVar && t.Lower() == Bottom && t.Upper() == Any
}

// remainder returns count-taken, which is a new variable unless count is known.
func (s *solver) remainder(count *Type, taken int64) (*Type, bool) {
	i := s.indexOf(count)
	if i >= 0 {
		if s.env[i].nesting != s.nesting {
			return nil, false // one length cannot equal all lengths
		}
		s.recordLength(&s.env[i])
	}
	if n, known := s.follow(count).IntLiteral(); known {
		return s.u.IntParam(n - taken), n >= taken
	}
	switch {
	case taken == 0:
		return count, true
	case i < 0:
		return nil, true
	}
	return s.float(count.VarName(), Bottom, Any, i), true
}

// shorter returns the length short, given that long exceeds it by excess.
// The link between the two is lost unless one is known.
func (s *solver) shorter(short, long *Type, excess int64) (*Type, bool) {
	bs, bl := s.lookup(short), s.lookup(long)
	s.recordLength(bs)
	s.recordLength(bl)
	short, long = s.follow(short), s.follow(long)
	if n, known := long.IntLiteral(); known {
		count := s.u.IntParam(n - excess)
		return count, n >= excess && s.assignLiteral(short, count) != Bottom
	}
	if n, known := short.IntLiteral(); known {
		return short, n >= 0 && s.assignLiteral(long, s.u.IntParam(n+excess)) != Bottom
	}
	return short, isLength(short) && (bs == nil || bl == nil || bs.nesting == bl.nesting)
}

// stretch rewrites t for a length v that is known to be at least n, so that v stands for the rest.
// It returns nil if v is anywhere more than the length of a Vararg.
func (u *Universe) stretch(t, v *Type, n int) *Type {
	switch {
	case !t.HasVar(v):
		return t
	case t == v:
		return nil
	case t.kind == KindUnionAll:
		w := t.Var()
		lower, upper, body := u.stretch(w.Lower(), v, n), u.stretch(w.Upper(), v, n), u.stretch(t.Body(), v, n)
		if lower == nil || upper == nil || body == nil {
			return nil
		}
		return u.rebound(w, lower, upper, body)
	}
	u.meter.Spend(1)
	parts := make([]*Type, 0, len(t.parts)+n)
	for _, p := range t.parts {
		q := u.stretch(p.Elem(), v, n)
		if q == nil {
			return nil
		}
		for i := 0; i < n && p.Count() == v; i++ {
			parts = append(parts, q)
		}
		if p.IsVararg() {
			q = u.Vararg(q, p.Count())
		}
		parts = append(parts, q)
	}
	if t.kind == KindUnion {
		return u.Union(parts...)
	}
	return u.data(t.name, parts)
}
