package types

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
		if tail := s.meetTails(xTail, yTail, xTaken, yTaken, at); tail != nil {
			return s.u.Tuple(append(params, tail)...)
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

// meetTails meets what is left of two Varargs. It returns nil if that can only be empty.
func (s *solver) meetTails(x, y *Type, xTaken, yTaken int64, at position) *Type {
	start := s.save()
	defer s.forget(start)
	// Two elements stand for any number, which is what the diagonal rule needs.
	elem := s.meet(x.Elem(), y.Elem(), max(at, covariant))
	if elem != Bottom {
		elem = s.meet(x.Elem(), y.Elem(), covariant)
	}
	if elem != Bottom {
		if count, ok := s.meetLengths(x.Count(), y.Count(), xTaken, yTaken); ok {
			return s.u.Vararg(elem, count)
		}
	}
	// With no element to meet, nothing was learnt.
	for i := range s.env {
		s.env[i].lower, s.env[i].upper = s.saved[start.start+i].lower, s.saved[start.start+i].upper
	}
	s.floating = start.floating
	return nil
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
