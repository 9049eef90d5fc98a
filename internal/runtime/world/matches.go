package world

import (
	"math"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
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

	// vague reports that the one match is a method whose signature is only a bound.
	vague bool
	// reusable is the ages at which a search would give this again.
	reusable ir.Ages
	// only is the storage of Matches in the usual case.
	only [1]ir.Match
}

// Covered reports whether some match accepts every call of the signature.
func (l *Lookup) Covered() bool {
	return slices.ContainsFunc(l.Matches, func(m ir.Match) bool { return m.Covers })
}

type lookupKey struct {
	limit   int32
	overlay bool
	// reversed and byAge stand for the Order, to keep the key small.
	reversed, byAge bool
}

// Matches finds the methods that a call of signature sig may reach (Julia's ml_matches, by way of
// findall). A method that other methods hide from all such calls is left out and does not count
// towards the limit. A negative limit is none.
func (w *World) Matches(sig *types.Type, view View, limit int) *Lookup {
	if limit < 0 || limit > 0 && sig.IsDispatchTuple() {
		limit = -1 // such a call has at most one match, so all limits share an answer
	}
	if sig.IsDispatchTuple() {
		view.Order = ""
	}
	key := lookupKey{int32(min(limit, math.MaxInt32)), view.Overlay, view.Order == ReversedOrder, view.Order == AgeOrder}
	if known := w.lookups.get(w.Types, sig, key); known != nil && known.reusable.Contains(view.Age) {
		return known
	}
	if known := w.inheritedLookup(sig, key, view); known != nil {
		return known
	}
	w.searches++
	w.supply(sig)
	call := &w.scratch.call
	*call = shapeOf(sig, w.scratch.places[:])
	found := w.advised(sig, call, view, limit)
	if found == nil {
		found = w.find(sig, call, view, limit)
	}
	if found.reusable = found.Valid; found.TooMany {
		found.reusable = ir.Ages{Min: view.Age, Max: view.Age}
	}
	w.lookups.put(w.Types, sig, key, found)
	return found
}

// inheritedLookup returns what the frozen base found, if no method of w bears on it.
func (w *World) inheritedLookup(sig *types.Type, key lookupKey, view View) *Lookup {
	if _, own := w.Types.Serial(sig); own || w.base == nil || w.extendsBase || w.supplier != nil || view.Age < w.base.age {
		return nil
	}
	if known := w.base.lookups.get(w.base.Types, sig, key); known != nil && known.reusable.Contains(w.base.age) && CalleeName(sig) != nil {
		return known
	}
	return nil
}

// find searches all the tables.
func (w *World) find(sig *types.Type, call *shape, view View, limit int) *Lookup {
	vague, ages := w.vagueMatch(sig, call, view)
	if vague.Method != nil {
		return &Lookup{Matches: []ir.Match{vague}, Valid: ages, vague: true}
	}
	found := w.layeredMatches(sig, call, view, limit)
	if !found.TooMany {
		found.Valid = found.Valid.Intersect(ages)
	}
	return found
}

// layeredMatches lists overlay methods first, and ordinary ones unless those cover the call.
// As in Julia, the limit applies to each table alone.
func (w *World) layeredMatches(sig *types.Type, call *shape, view View, limit int) *Lookup {
	if !view.Overlay {
		return w.newSearch(w.methods, sig, call, view).run(limit)
	}
	front := w.newSearch(w.overlay, sig, call, view).run(limit)
	if n := len(front.Matches); front.TooMany || n > 0 && front.Matches[n-1].Covers {
		return front
	}
	back := w.newSearch(w.methods, sig, call, view).run(limit)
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
	if sig.IsDispatchTuple() {
		found := w.Matches(sig, view, -1)
		if len(found.Matches) == 0 {
			return ir.Match{}, found.Valid, false
		}
		return found.Matches[0], found.Valid, true
	}
	w.supply(sig)
	call := new(shapeOf(sig, nil))
	vague, valid := w.vagueMatch(sig, call, view)
	if vague.Method != nil {
		return vague, valid, true
	}
	if view.Overlay {
		s := w.newSearch(w.overlay, sig, call, view)
		if best := s.bestCover(); best.entry != nil {
			return best.Match, valid.Intersect(s.valid), true
		}
		valid = valid.Intersect(s.valid)
	}
	s := w.newSearch(w.methods, sig, call, view)
	best := s.bestCover()
	return best.Match, valid.Intersect(s.valid), best.entry != nil
}

// vagueMatch returns a vague method that the call may reach, if any, and the ages of that answer.
func (w *World) vagueMatch(sig *types.Type, call *shape, view View) (match ir.Match, valid ir.Ages) {
	if w.vague.size == 0 {
		return ir.Match{}, ir.AllAges()
	}
	s := w.newSearch(w.vague, sig, call, view)
	w.candidates(w.vague, call, func(e *entry) bool {
		if (view.Overlay || !e.method.Overlay) && w.Types.Intersects(sig, e.method.Sig) && s.exists(e) {
			match = ir.Match{Method: e.method, Sig: sig, Covers: true}
		}
		return match.Method == nil
	})
	return match, s.valid
}
