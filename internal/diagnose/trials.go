package diagnose

import (
	"cmp"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/setup"
)

// A search may take searchFactor times the steps of the runs that it starts from, or leastSearch steps if that is more.
const searchFactor, leastSearch = 50, 20_000_000

// trials runs a program again under changed settings, once for each, until the search's steps are used up.
// A run answers all the queries in order, since a warm cache can change an answer.
type trials struct {
	program *Program
	queries []ask.Query
	known   map[trial][]ask.Result
	// cost is the steps of the runs that the search starts from.
	cost, spent, allowed int64
	// cutShort is set once a run has been refused.
	cutShort bool
}

type trial struct {
	settings setup.Settings
	budget   int64
}

func (p *Program) newTrials(queries []ask.Query, known []ask.Result) *trials {
	t := &trials{program: p, queries: queries, known: map[trial][]ask.Result{}}
	for _, r := range known {
		t.cost += r.Steps()
	}
	t.allowed = cmp.Or(p.SearchSteps, max(leastSearch, searchFactor*t.cost))
	return t
}

// affords reports whether the search may go on.
func (t *trials) affords() bool {
	t.cutShort = t.cutShort || t.spent >= t.allowed
	return !t.cutShort
}

func (t *trials) charge(steps int64) {
	if t.spent += steps; t.program.Progress != nil {
		t.program.Progress(t.spent, t.allowed)
	}
}

// run returns nil if the search can afford no more.
func (t *trials) run(c setup.Config) []ask.Result {
	key := trial{c.Settings, c.Budget}
	if t.known[key] != nil || !t.affords() {
		return t.known[key]
	}
	engine, results := t.program.Engine(c), make([]ask.Result, len(t.queries))
	for i, q := range t.queries {
		results[i] = ask.One(engine, q).WithoutCode()
		t.charge(results[i].Steps())
	}
	t.known[key] = results
	return results
}

// gives reports whether query i is known to have the target's answer under c.
func (t *trials) gives(c setup.Config, i int, target ask.Result) bool {
	results := t.run(c)
	return results != nil && results[i].Against(t.program.Lattice(c.Settings), target) == ask.Same
}

// givesAlone is gives for the target's query on an empty cache.
func (t *trials) givesAlone(c setup.Config, target ask.Result) bool {
	if !t.affords() {
		return false
	}
	engine := t.program.Engine(c)
	r := ask.One(engine, target.Query)
	t.charge(r.Steps())
	return r.Against(engine.Lattice(), target) == ask.Same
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
