package world

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// search is one lookup in one table.
//
// A method that overlaps the call is reachable unless a rival accepts the whole overlap and the
// method is not more specific than that rival. The index finds a method's rivals without looking
// at the other matches, so each match is judged alone and the search can stop at the limit.
type search struct {
	w     *World
	table *table
	sig   *types.Type
	shape *shape
	age   ir.Age
	order Order

	valid     ir.Ages
	ambiguous bool
	// anyPartial is set once a method overlaps the call without covering it.
	anyPartial bool
}

// hit is a method that overlaps the call.
type hit struct {
	*entry
	ir.Match
}

func (w *World) newSearch(t *table, sig *types.Type, call *shape, view View) *search {
	w.scratch.search = search{w: w, table: t, sig: sig, shape: call, age: view.Age, order: view.Order, valid: ir.AllAges()}
	return &w.scratch.search
}

func (s *search) run(limit int) *Lookup {
	var reachable []hit
	switch {
	case s.sig == types.Bottom:
	case s.sig.IsDispatchTuple():
		if best := s.bestCover(); best.entry != nil {
			reachable = []hit{best}
		}
	default:
		s.shape = &shape{s.shape.params, slices.Clone(s.shape.places), s.shape.varargs, s.shape.digest}
		s.settleBottoms()
		reachable = s.reachable(limit)
	}
	if limit >= 0 && len(reachable) > limit {
		return &Lookup{TooMany: true, Valid: ir.AllAges()}
	}
	found := &Lookup{Ambiguous: s.ambiguous && s.anyPartial, Valid: s.valid}
	if len(reachable) == 1 {
		found.Matches = append(found.only[:0], reachable[0].Match)
	} else {
		found.Matches = s.bySpecificity(slices.Clone(reachable))
	}
	return found
}

// overlap intersects the call with one method.
func (s *search) overlap(e *entry) (hit, bool) {
	s.w.Types.Meter().Spend(1)
	meet, env, covers := s.w.Types.MatchSig(s.sig, e.method.Sig)
	return hit{e, ir.Match{Method: e.method, Sig: meet, StaticParams: env, Covers: covers}}, meet != types.Bottom
}

// exists reports whether a method that bears on the answer is defined yet, and narrows the valid ages.
func (s *search) exists(e *entry) bool {
	defined := e.method.Defined
	if defined > s.age {
		s.valid.Max = min(s.valid.Max, defined-1)
		return false
	}
	if deleted := e.method.Deleted; deleted > s.age {
		s.valid.Max = min(s.valid.Max, deleted-1)
	} else if deleted != 0 {
		s.valid.Min = max(s.valid.Min, deleted)
		return false
	}
	s.valid.Min = max(s.valid.Min, defined)
	return true
}

// bestCover finds the method that accepts every call and beats all others that do.
// There is none if no method covers the call, or if those that do are ambiguous.
func (s *search) bestCover() hit {
	covers := make([]*entry, 0, 8)
	s.w.candidates(s.table, s.shape, func(e *entry) bool {
		s.w.Types.Meter().Spend(1)
		if s.w.Types.Subtype(s.sig, e.method.Sig) && s.exists(e) {
			covers = append(covers, e)
		}
		return true
	})
	if len(covers) == 0 {
		return hit{}
	}
	winner := covers[0]
	for _, e := range covers[1:] {
		if !s.beats(winner, e) {
			winner = e
		}
	}
	for _, e := range covers {
		if e != winner && !s.beats(winner, e) {
			return hit{}
		}
	}
	best, _ := s.overlap(winner)
	return best
}

// beats reports whether a is preferred to b: it is more specific, or it redefines b.
func (s *search) beats(a, b *entry) bool {
	u := s.w.Types
	if u.Equal(a.method.Sig, b.method.Sig) {
		return a.serial > b.serial
	}
	return u.MoreSpecific(a.method.Sig, b.method.Sig)
}

// reachable collects the methods that no rival hides, and stops at one more than the limit.
func (s *search) reachable(limit int) []hit {
	var found []hit
	members := firstUnion(s.shape)
	s.w.candidates(s.table, s.shape, func(e *entry) bool {
		if e.method.Defined > s.valid.Max || !members.mayOverlap(&e.shape) {
			return true
		}
		if h, ok := s.overlap(e); ok && s.exists(e) {
			s.anyPartial = s.anyPartial || !h.Covers
			if !s.hidden(h) {
				found = append(found, h)
			}
		}
		return limit < 0 || len(found) <= limit
	})
	if limit < 0 || len(found) <= limit {
		s.ambiguous = s.ambiguous || slices.ContainsFunc(found, s.hasEqualRival)
	}
	return found
}

// rivals visits the other methods of this age that may overlap h.
func (s *search) rivals(h hit, visit func(*entry) bool) {
	overlap := shapeOf(h.Sig, make([]place, usualArguments))
	s.w.candidates(s.table, &overlap, func(e *entry) bool {
		return e == h.entry || !e.method.Exists(s.age) || visit(e)
	})
}

// hidden reports whether no call reaches h. If no better method explains that, those calls are ambiguous.
func (s *search) hidden(h hit) bool {
	beaten, tied := false, false
	s.rivals(h, func(e *entry) bool {
		if s.accepts(e, h) && !s.beats(h.entry, e) {
			beaten, tied = s.beats(e, h.entry), true
		}
		return !beaten
	})
	s.ambiguous = s.ambiguous || tied && !beaten
	return tied
}

// accepts reports whether e takes every call that h does.
// An intersection may be wider than the call, and Julia sees past that only for a better method.
func (s *search) accepts(e *entry, h hit) bool {
	u := s.w.Types
	u.Meter().Spend(1)
	return u.Subtype(h.Sig, e.method.Sig) || u.Subtype(s.sig, e.method.Sig) && s.beats(e, h.entry)
}

// hasEqualRival reports whether h's method overlaps another match that is neither better nor worse.
// Like Julia, it does not check that the overlap lies within the call or that no third method
// settles it, and it leaves a covering method to be found by its rivals.
func (s *search) hasEqualRival(h hit) (found bool) {
	if h.Covers {
		return false
	}
	u := s.w.Types
	s.w.candidates(s.table, &h.shape, func(e *entry) bool {
		found = e != h.entry && e.method.Exists(s.age) && e.shape.mayOverlap(s.shape) &&
			!s.beats(h.entry, e) && !s.beats(e, h.entry) &&
			u.Intersects(s.sig, e.method.Sig) && u.Intersects(h.Method.Sig, e.method.Sig)
		return !found
	})
	return found
}
