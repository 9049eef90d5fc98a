package diagnose

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/setup"
)

// Bisection is a query that two sets of settings answer differently, and what makes the difference.
type Bisection struct {
	Good, Bad ask.Result
	// Changes give the bad answer when made to the good settings. None can be left out,
	// and no single change or pair of changes would do in place of a longer list.
	Changes []setup.Change
}

// Bisect finds, for each query whose answer differs, the fewest changes that turn good's answer into bad's.
// It also returns good's results.
func (p *Program) Bisect(good setup.Config, bad setup.Settings) ([]ask.Result, []Bisection) {
	l, all := p.Lattice(good.Settings), good.Settings.ChangesTo(bad)
	before, after := slices.Collect(p.Infer(good)), slices.Collect(p.Infer(good.With(all)))
	quick := probing(good, slices.Concat(before, after))
	var found []Bisection
	for i, target := range after {
		if before[i].Against(l, target) == ask.Same {
			continue
		}
		under := func(c setup.Config) func([]setup.Change) bool {
			return func(changes []setup.Change) bool { return p.replay(c.With(changes), i).Against(l, target) == ask.Same }
		}
		// A small budget finds a hang quickly, but might take a long computation for one.
		changes := fewest(all, under(quick))
		if len(changes) < len(all) && !under(good)(changes) {
			changes = fewest(all, under(good))
		}
		found = append(found, Bisection{before[i], target, changes})
	}
	return before, found
}

// probing lowers the budget to a generous multiple of what the finished queries took, for searches that may meet hangs.
func probing(c setup.Config, known []ask.Result) setup.Config {
	const least, headroom = 20_000, 30
	budget := int64(least)
	for _, r := range known {
		if r.Status() == infer.OK {
			budget = max(budget, headroom*r.Steps())
		}
	}
	c.Budget = min(budget, cmp.Or(c.Budget, infer.DefaultBudget))
	return c
}

// replay answers query i after those before it, since a warm cache can change an answer.
func (p *Program) replay(c setup.Config, i int) (r ask.Result) {
	engine := p.Engine(c)
	for _, q := range p.Queries[:i+1] {
		r = ask.One(engine, q)
	}
	return r
}

// fewest shrinks a list for which holds is true, given that it is false for the empty list.
func fewest(all []setup.Change, holds func([]setup.Change) bool) []setup.Change {
	best := needed(nil, all, holds)
	for i := 0; i < len(best) && len(best) > 1; i++ {
		if without := slices.Delete(slices.Clone(best), i, i+1); holds(without) {
			best, i = without, -1
		}
	}
	for i := 0; i < len(all) && len(best) > 1; i++ {
		if holds(all[i : i+1]) {
			return all[i : i+1]
		}
	}
	for i := 0; i < len(all) && len(best) > 2; i++ {
		for _, other := range all[i+1:] {
			if pair := []setup.Change{all[i], other}; holds(pair) {
				return pair
			}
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
