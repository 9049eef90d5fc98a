package types

import "slices"

// binding is what is known of a variable whose `where` has been entered.
type binding struct {
	v *Type
	findings
	nesting        int  // invariant positions around the `where`
	mustBeConcrete bool // it is diagonal, or the lower bound of a diagonal variable
	isLength       bool // it has been used as the length of a Vararg
	policy         policy
}

// findings is the part of a binding that a search undoes when it backtracks.
type findings struct {
	lower, upper *Type
	uses
	existential bool
}

// uses counts, as far as 2, the occurrences of a variable that a walk has met.
type uses struct {
	covariantUses, invariantUses uint8
	shortfall                    uint8 // as a length, it is at least this
}

func (b *findings) fixed() bool     { return b.lower == b.upper }
func (b *findings) isAlias() bool   { return b.lower == b.upper && b.lower.kind == KindVar }
func (b *findings) unbounded() bool { return b.lower == Bottom && b.upper == Any }

func (b *findings) mentions(v *Type) bool { return b.lower.HasVar(v) || b.upper.HasVar(v) }

// lookup returns the binding of v, or nil if v is free. A walk invalidates the pointer.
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

func (s *solver) boundsOf(v *Type) (lower, upper *Type) {
	if b := s.lookup(v); b != nil {
		return b.lower, b.upper
	}
	if f := s.floatingOf(v); f != nil {
		return f.lower, f.upper
	}
	return v.Lower(), v.Upper()
}

func (s *solver) lowerOf(v *Type) *Type { lower, _ := s.boundsOf(v); return lower }
func (s *solver) upperOf(v *Type) *Type { _, upper := s.boundsOf(v); return upper }

func (s *solver) isExistential(v *Type) bool { b := s.lookup(v); return b != nil && b.existential }

func (s *solver) mentionsExistential(t *Type) bool {
	return slices.ContainsFunc(t.free, s.isExistential)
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

// representative returns the variable that an intersection has made v another name for, or v.
func (s *solver) representative(v *Type) *Type {
	for i := 0; s.meeting && i < len(s.env); i++ {
		b := s.lookup(v)
		if b == nil || !b.isAlias() {
			break
		}
		v = b.lower
	}
	return v
}

// leadsTo reports whether v is t, a member of t, or so reached through the bounds of such variables.
// To make t a bound of v would then be circular.
func (s *solver) leadsTo(t, v *Type) bool {
	if t.closed() || t.kind != KindVar && t.kind != KindUnion {
		return false
	}
	var storage [8]*Type
	work := append(storage[:0], t)
	for i := 0; i < len(work); i++ {
		for _, m := range work[i].Members() {
			if m == v {
				return true
			}
			if m.kind != KindVar {
				continue
			}
			lower, upper := s.boundsOf(m)
			for _, bound := range [...]*Type{lower, upper} {
				if !bound.closed() && !slices.Contains(work, bound) {
					work = append(work, bound)
				}
			}
		}
	}
	return false
}

// record counts a use of a variable, for the diagonal rule.
func (s *solver) record(b *binding, at position) {
	switch {
	case b == nil || at == aside:
	case at == invariant && s.nesting > b.nesting:
		b.invariantUses = min(b.invariantUses+1, 2)
	default:
		b.covariantUses = min(b.covariantUses+1, 2)
	}
}

// checkpoint is a state of the search to return to. The findings are on the solver's stack.
type checkpoint struct {
	start, cursor int
	floating      []floating
}

func (s *solver) save() checkpoint {
	c := checkpoint{len(s.saved), s.right.cursor, s.floating}
	for i := range s.env {
		s.saved = append(s.saved, s.env[i].findings)
	}
	return c
}

func (s *solver) restore(c checkpoint) {
	for i := range s.env {
		s.env[i].findings = s.saved[c.start+i]
	}
	s.right.cursor, s.floating = c.cursor, c.floating
}

// recount is restore, except that it keeps what was learnt about bounds.
func (s *solver) recount(c checkpoint) {
	for i := range s.env {
		s.env[i].uses = s.saved[c.start+i].uses
	}
	s.right.cursor = c.cursor
}

// forget drops c and all later checkpoints.
func (s *solver) forget(c checkpoint) { s.saved = s.saved[:c.start] }

func (s *solver) changedSince(c checkpoint) bool {
	return !slices.EqualFunc(s.env, s.saved[c.start:c.start+len(s.env)], func(b binding, then findings) bool { return b.findings == then })
}

func (s *solver) boundsChangedSince(c checkpoint) bool {
	for i := range s.env {
		if now, then := &s.env[i], &s.saved[c.start+i]; now.lower != then.lower || now.upper != then.upper {
			return true
		}
	}
	return false
}

// unalias returns the variable and body of `body where v`, renamed if v already means something
// to the solver or to the other type. The renamings are kept, so that a replay makes no new types.
func (s *solver) unalias(v, body, other *Type) (*Type, *Type) {
	for other.HasVar(v) || s.inUse(v) {
		twin, known := s.u.twins.get(v, body)
		if !known {
			twin.a = s.u.NewVar(v.VarName(), v.Lower(), v.Upper())
			twin.b = s.u.rename(body, v, twin.a)
			s.u.twins.put(v, body, twin)
		}
		v, body = twin.a, twin.b
	}
	return v, body
}

func (s *solver) inUse(v *Type) bool {
	s.u.meter.Spend(len(s.env) / 8)
	for i := range s.env {
		if b := &s.env[i]; b.v == v || b.mentions(v) {
			return true
		}
	}
	return slices.ContainsFunc(s.floating, func(f floating) bool { return f.mentions(v) })
}

// occursNested reports whether v occurs in t within a parameter, and not just as a member or a bound.
func occursNested(t, v *Type) bool {
	switch {
	case t == v || !t.HasVar(v):
		return false
	case t.kind == KindUnionAll:
		return occursNested(t.Var().Lower(), v) || occursNested(t.Var().Upper(), v) || occursNested(t.Body(), v)
	case t.kind == KindUnion:
		return slices.ContainsFunc(t.parts, func(m *Type) bool { return occursNested(m, v) })
	}
	return true
}

// closeOver binds every free variable of t that is not free in one of keep.
func (u *Universe) closeOver(t *Type, keep ...*Type) *Type {
	for {
		// A variable must be bound inside those that its bounds use.
		i := slices.IndexFunc(t.free, func(v *Type) bool {
			return !slices.ContainsFunc(keep, func(k *Type) bool { return boundsReach(k, v) }) &&
				!slices.ContainsFunc(t.free, func(w *Type) bool { return w != v && boundsReach(w, v) })
		})
		if i < 0 {
			return t
		}
		t = u.UnionAll(t.free[i], t)
	}
}

// boundsReach reports whether v is free in t, or in the declared bounds of a variable that is.
func boundsReach(t, v *Type) bool {
	return slices.ContainsFunc(t.free, func(w *Type) bool {
		return w == v || boundsReach(w.Lower(), v) || boundsReach(w.Upper(), v)
	})
}
