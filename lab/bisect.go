package lab

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/infer"
)

// Bisection is a query that two sets of settings answer differently, and what makes the difference.
type Bisection struct {
	Good, Bad Result
	// Changes give the bad answer when made to the good settings. None can be left out,
	// and no single change or pair of changes would do in place of a longer list.
	Changes []Change
}

// Bisect finds, for each query whose answer differs, the fewest changes that turn good's answer into bad's.
// It also returns good's results.
func (p *Program) Bisect(good Config, bad Settings) ([]Result, []Bisection) {
	l, all := p.Lattice(good.Settings), good.Settings.ChangesTo(bad)
	before, after := slices.Collect(p.Infer(good)), slices.Collect(p.Infer(good.with(all)))
	quick := good.probing(slices.Concat(before, after))
	var found []Bisection
	for i, target := range after {
		if before[i].Against(l, target) == Same {
			continue
		}
		under := func(c Config) func([]Change) bool {
			return func(changes []Change) bool { return p.replay(c.with(changes), i).Against(l, target) == Same }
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
func (c Config) probing(known []Result) Config {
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
func (p *Program) replay(c Config, i int) (r Result) {
	engine := p.Engine(c)
	for _, q := range p.Queries[:i+1] {
		r = Ask(engine, q)
	}
	return r
}

// fewest shrinks a list for which holds is true, given that it is false for the empty list.
func fewest(all []Change, holds func([]Change) bool) []Change {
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
			if pair := []Change{all[i], other}; holds(pair) {
				return pair
			}
		}
	}
	return best
}

// needed returns the part of rest that must be added to fixed, by halving (Junker's QuickXplain).
func needed(fixed, rest []Change, holds func([]Change) bool) []Change {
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
