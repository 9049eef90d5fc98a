package world

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// Programs make the same calls of Base again and again, and a search of a large function costs
// more than inferring what it finds. An adviser is a fork of the frozen world that never gains a
// method and outlives any program, so its memos stay warm. A program takes from it only which
// methods match, and is charged the same whether or not the adviser knew, so neither its answers
// nor its steps depend on the programs that came before.
const (
	// maxAdvisedSize bounds the parts of a signature that are copied, and with that the work that is not charged.
	maxAdvisedSize = 8
	// maxAdvice is how many signatures an adviser holds before it is dropped, to keep a campaign's memory flat.
	maxAdvice = 32768
	// fewestAdvised is the number of methods from which asking costs less than searching.
	fewestAdvised = 8
	// adviceSteps is what a program is charged for asking.
	adviceSteps = 8
)

// advised answers a lookup on which nothing that the program has defined bears, and returns nil for any other.
func (w *World) advised(sig *types.Type, call *shape, view View, limit int) *Lookup {
	if w.base == nil || view.Age < w.base.age {
		return nil
	}
	if !w.Types.Portable(sig, maxAdvisedSize) {
		return nil
	}
	if f := w.base.methods.families[call.callee().path]; f != nil && !f.hasBelow && len(f.entries) < fewestAdvised {
		return nil
	}
	for _, t := range [...]*table{w.methods, w.overlay, w.vague} {
		if !w.ownCandidates(t, call, func(*entry) bool { return false }) {
			return nil
		}
	}
	w.Types.Meter().Spend(adviceSteps)
	advice := w.base.advise(sig, view, limit)
	found := *advice
	found.Matches = found.only[:0]
	for _, m := range advice.Matches {
		own := ir.Match{Method: m.Method, Sig: sig, Covers: true}
		if !advice.vague {
			own.Sig, own.StaticParams, own.Covers = w.Types.MatchSig(sig, m.Method.Sig)
		}
		found.Matches = append(found.Matches, own)
	}
	return &found
}

// advise looks up a portable signature of any fork of the frozen w. The types in the answer are the adviser's.
func (w *World) advise(sig *types.Type, view View, limit int) *Lookup {
	adviser, _ := w.advisers.Get().(*World)
	if adviser == nil || adviser.searches >= maxAdvice {
		adviser = w.bareFork()
		adviser.base = nil
	}
	view.Age = w.age
	found := adviser.Matches(adviser.Types.Import(sig), view, limit)
	w.advisers.Put(adviser)
	return found
}
