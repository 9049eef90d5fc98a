package diagnose

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/setup"
)

// Bisection is a query that two sets of settings answer differently, and what makes the difference.
type Bisection struct {
	Good, Bad ask.Result
	// Changes give the bad answer when made to the good settings. None can be left out, and no single
	// change would do in place of a longer list. Nor would a pair, unless the file is too large to try them all.
	Changes []setup.Change
	// CutShort reports that the search ran out of steps. The Changes still give the bad answer, but fewer might.
	CutShort bool
}

// Bisect finds, for each query whose answer differs, the fewest changes that turn good's answer into bad's.
// It also returns good's results.
func (p *Program) Bisect(good setup.Config, bad setup.Settings) ([]ask.Result, []Bisection) {
	l, all := p.Lattice(good.Settings), good.Settings.ChangesTo(bad)
	before, after := slices.Collect(p.Infer(good)), slices.Collect(p.Infer(good.With(all)))
	var differing []int
	for i, target := range after {
		if before[i].Against(l, target) != ask.Same {
			differing = append(differing, i)
		}
	}
	if differing == nil {
		return before, nil
	}
	both := slices.Concat(before, after)
	s := &bisector{trials: p.newTrials(p.Queries[:differing[len(differing)-1]+1], both), good: good, quick: probing(good, both), all: all}
	s.likely = s.consulted(s.quick, all)
	var found []Bisection
	for _, i := range differing {
		s.cutShort = false // this query may need only runs that have been made
		changes := s.bisect(i, before[i], after[i])
		found = append(found, Bisection{before[i], after[i], changes, s.cutShort})
	}
	return before, found
}

type bisector struct {
	*trials
	// quick is good with a small budget, which finds a hang soon but might take a long computation for one.
	good, quick setup.Config
	// all turn good into bad, and likely are those of them that good's run consults.
	all, likely []setup.Change
	// culprits are the lists of changes that have accounted for a query, the shortest first.
	culprits [][]setup.Change
}

func (s *bisector) bisect(i int, before, after ask.Result) []setup.Change {
	under := func(c setup.Config) func([]setup.Change) bool {
		return func(changes []setup.Change) bool { return s.gives(c.With(changes), i, after) }
	}
	var changes []setup.Change
	if s.isCheap(s.all) || len(s.queries) == 1 {
		changes = fewest(s.suspects(under(s.quick)), under(s.quick))
	} else {
		changes = s.inLargeFile(before, after, under(s.quick))
	}
	hung := before.Status() == infer.Diverged || after.Status() == infer.Diverged
	if hung && len(changes) < len(s.all) && !under(s.good)(changes) {
		changes = fewest(s.all, under(s.good))
	}
	if !s.cutShort && !slices.ContainsFunc(s.culprits, func(known []setup.Change) bool { return slices.Equal(known, changes) }) {
		s.culprits = append(s.culprits, changes)
		slices.SortStableFunc(s.culprits, func(a, b []setup.Change) int { return len(a) - len(b) })
	}
	return changes
}

// suspects returns the likely changes if they suffice. They may not, as a setting can come into play once another has changed.
func (s *bisector) suspects(holds func([]setup.Change) bool) []setup.Change {
	if len(s.likely) < len(s.all) && holds(s.likely) {
		return s.likely
	}
	return s.all
}

// inLargeFile makes few runs of the whole file. It starts from what accounted for an earlier
// query, or else from a search on the query alone, and only checks that on the whole file.
func (s *bisector) inLargeFile(before, after ask.Result, holds func([]setup.Change) bool) []setup.Change {
	var start []setup.Change
	alone := func(changes []setup.Change) bool { return s.givesAlone(s.quick.With(changes), after) }
	if k := slices.IndexFunc(s.culprits, holds); k >= 0 {
		start = s.culprits[k]
	} else if s.givesAlone(s.quick, before) && alone(s.all) {
		start = irreducible(s.suspects(alone), alone)
	}
	if start == nil || !holds(start) {
		start = s.suspects(holds)
	}
	return orSingle(irreducible(start, holds), s.likely, holds)
}

// fewest shrinks a list for which holds is true, given that it is false for the empty list.
func fewest(all []setup.Change, holds func([]setup.Change) bool) []setup.Change {
	best := orSingle(irreducible(all, holds), all, holds)
	for i := 0; i < len(all) && len(best) > 2; i++ {
		for _, other := range all[i+1:] {
			if pair := []setup.Change{all[i], other}; holds(pair) {
				return pair
			}
		}
	}
	return best
}

// irreducible returns a part of all from which no change can be left out.
func irreducible(all []setup.Change, holds func([]setup.Change) bool) []setup.Change {
	best := needed(nil, all, holds)
	for i := 0; i < len(best) && len(best) > 1; i++ {
		if without := slices.Delete(slices.Clone(best), i, i+1); holds(without) {
			best, i = without, -1
		}
	}
	return best
}

// orSingle returns one of the candidates if it does alone what the several changes of best do.
func orSingle(best, candidates []setup.Change, holds func([]setup.Change) bool) []setup.Change {
	for i := 0; i < len(candidates) && len(best) > 1; i++ {
		if holds(candidates[i : i+1]) {
			return candidates[i : i+1]
		}
	}
	return best
}

// needed returns the part of rest that must be added to fixed, by halving (Junker's QuickXplain).
func needed(fixed, rest []setup.Change, holds func([]setup.Change) bool) []setup.Change {
	if len(fixed) > 0 && holds(fixed) {
		return nil
	}
	if len(rest) <= 1 {
		return rest
	}
	left, right := rest[:len(rest)/2], rest[len(rest)/2:]
	right = needed(slices.Concat(fixed, left), right, holds)
	return slices.Concat(needed(slices.Concat(fixed, right), left, holds), right)
}
