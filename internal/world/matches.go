package world

import (
	"slices"

	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice/types"
)

// Lookup is the methods that calls of one signature may reach. It is shared: do not change it.
type Lookup struct {
	// Matches has each method before any that is less specific.
	Matches []ir.Match
	// TooMany reports more matches than the limit, in which case none is listed.
	TooMany bool
	// Ambiguous reports that some call may find no single most specific method.
	// As in Julia, it is not set when every method covers the call, where a tie leaves no match.
	Ambiguous bool
	// Valid is the ages that give this same answer. Giving up on too many matches is valid at all ages.
	Valid ir.Ages
}

// Covered reports whether some match accepts every call of the signature.
func (l *Lookup) Covered() bool {
	return slices.ContainsFunc(l.Matches, func(m ir.Match) bool { return m.Covers })
}

type lookupKey struct {
	sig     *types.Type
	limit   int
	overlay bool
}

type remembered struct {
	lookup *Lookup
	ages   ir.Ages
}

// Matches finds the methods that a call of signature sig may reach (Julia's ml_matches, by way of
// findall). A method that other methods hide from all such calls is left out and does not count
// towards the limit. A negative limit is none.
func (w *World) Matches(sig *types.Type, view View, limit int) *Lookup {
	key := lookupKey{sig, max(limit, -1), view.Overlay}
	if known, ok := w.lookups[key]; ok && known.ages.Contains(view.Age) {
		return known.lookup
	}
	var found *Lookup
	vague, ages := w.vagueMatch(sig, view)
	if vague.Method != nil {
		found = &Lookup{Matches: []ir.Match{vague}, Valid: ages}
	} else if found = w.layeredMatches(sig, view, limit); found.TooMany {
		ages = ir.Ages{Min: view.Age, Max: view.Age}
	} else {
		ages = ages.Intersect(found.Valid)
		found.Valid = ages
	}
	if w.lookups == nil {
		w.lookups = map[lookupKey]remembered{}
	}
	w.lookups[key] = remembered{found, ages}
	return found
}

// layeredMatches lists overlay methods first, and ordinary ones unless those cover the call.
// As in Julia, the limit applies to each table alone.
func (w *World) layeredMatches(sig *types.Type, view View, limit int) *Lookup {
	if !view.Overlay {
		return w.newSearch(w.methods, sig, view.Age).run(limit)
	}
	front := w.newSearch(w.overlay, sig, view.Age).run(limit)
	if n := len(front.Matches); front.TooMany || n > 0 && front.Matches[n-1].Covers {
		return front
	}
	back := w.newSearch(w.methods, sig, view.Age).run(limit)
	if back.TooMany {
		return back
	}
	return &Lookup{
		Matches:   append(front.Matches, back.Matches...),
		Ambiguous: front.Ambiguous || back.Ambiguous,
		Valid:     front.Valid.Intersect(back.Valid),
	}
}

// Invoked finds the most specific method that accepts every call of signature sig, which is the one
// that `invoke` runs (Julia's findsup). The ages are those that give the same answer, found or not.
func (w *World) Invoked(sig *types.Type, view View) (ir.Match, ir.Ages, bool) {
	vague, valid := w.vagueMatch(sig, view)
	if vague.Method != nil {
		return vague, valid, true
	}
	if view.Overlay {
		s := w.newSearch(w.overlay, sig, view.Age)
		if best := s.bestCover(); best.entry != nil {
			return best.Match, valid.Intersect(s.valid), true
		}
		valid = valid.Intersect(s.valid)
	}
	s := w.newSearch(w.methods, sig, view.Age)
	best := s.bestCover()
	return best.Match, valid.Intersect(s.valid), best.entry != nil
}

// vagueMatch returns a vague method that the call may reach, if any, and the ages of that answer.
func (w *World) vagueMatch(sig *types.Type, view View) (match ir.Match, valid ir.Ages) {
	if w.vague.tree.Len() == 0 {
		return ir.Match{}, ir.AllAges()
	}
	s := w.newSearch(w.vague, sig, view.Age)
	w.candidates(w.vague, &s.shape, func(e *entry) bool {
		if (view.Overlay || !e.method.Overlay) && w.Types.Intersects(sig, e.method.Sig) && s.exists(e) {
			match = ir.Match{Method: e.method, Sig: sig, Covers: true}
		}
		return match.Method == nil
	})
	return match, s.valid
}
