package diagnose

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
)

// Explanation says why a query's answer is no narrower.
type Explanation struct {
	Result ask.Result
	// Origins are the places where the answer, and then the arguments of the Dispatches, first became wide. The likeliest cause is first.
	Origins []Origin
	// Dispatches are those of the method, and of the user's methods that it calls.
	Dispatches []Dispatch
	// DynamicCalls counts the dispatches in the optimised code of the query's own methods.
	DynamicCalls int
	// Edits narrow the answer or remove a dispatch, the best first.
	Edits []Edit
	// Cures give the narrowest answers that were found, the most direct first. With none, no setting helps.
	Cures []Cure
	// Path is empty for a query with no answer, and for one that has no cure and is not abstract.
	Path Path
	// CutShort reports that the search for cures or for edits reached its limit, and may have missed some.
	CutShort bool

	trace *recording
	roots []*frameRecord
}

// Explain accounts for each query's answer. It follows wide values back to their origins and tries edits there.
// It also runs the program again under other settings, and traces the first cure beside the original to find where they part.
func (p *Program) Explain(c setup.Config) []Explanation {
	l, all := p.Lattice(c.Settings), p.examine(c)
	results := resultsOf(all)
	if !slices.ContainsFunc(results, func(r ask.Result) bool { return r.Status() < infer.Unsupported }) {
		return all // all were refused, so there is nothing to search for
	}
	search := p.newTrials(p.Queries, results)
	for i, cures := range search.findCures(c, results) {
		all[i].Cures, all[i].CutShort = cures, search.cutShort
		all[i].sortCures(BySemiConcrete)
	}
	trace := p.record(c, results, !p.AllFrames && !slices.ContainsFunc(all, func(x Explanation) bool { return p.shows(x.Result.Query) && x.needsCallees(l) }))
	p.locateAll(c, trace, results, all)
	editor := p.newEditor(c, all)
	for i := range all {
		x := &all[i]
		if p.AllFrames {
			x.trace, x.roots = trace, trace.queries[i]
		}
		if x.Result.Status() == infer.OK && p.shows(x.Result.Query) {
			p.findOrigins(l, trace, i, x)
			editor.edit(i, x, trace)
		}
		x.sortCures(cmp.Or(x.Path.Decision.Heuristic, ByLimiter))
	}
	if p.StandIn != nil {
		p.borrowEdits(c, all)
	}
	return all
}

func resultsOf(all []Explanation) []ask.Result {
	results := make([]ask.Result, len(all))
	for i, x := range all {
		results[i] = x.Result
	}
	return results
}

func (p *Program) shows(q ask.Query) bool { return p.Shows == nil || p.Shows(q) }

// examine answers the queries, and lists their dispatches.
func (p *Program) examine(c setup.Config) []Explanation {
	engine, all := p.Engine(c), make([]Explanation, len(p.Queries))
	for i, q := range p.Queries {
		r := ask.One(engine, q)
		if all[i].Result = r.WithoutCode(); r.Status() == infer.OK && p.shows(q) {
			all[i].Dispatches, all[i].DynamicCalls = allDispatches(engine, r.Answers)
		}
	}
	return all
}

// needsCallees reports that there is something to look for below the query's own frame.
func (x Explanation) needsCallees(l *lattice.Lattice) bool {
	return len(x.Cures)+len(x.Dispatches) > 0 || slices.ContainsFunc(x.Result.Answers, func(a infer.Answer) bool {
		return a.Status == infer.OK && (isWide(l, a.Element) || (&locator{lattice: l}).lost(a.Element, nil))
	})
}

// locateAll gives each answer its Path. The queries that share a cure are done together, so that only one more trace is held at a time.
func (p *Program) locateAll(c setup.Config, trace *recording, results []ask.Result, all []Explanation) {
	l, quick := p.Lattice(c.Settings), probing(c, results)
	var cures []setup.Settings
	cured := map[setup.Settings][]int{}
	for i, x := range all {
		switch {
		case x.Result.Status() != infer.OK || !p.shows(x.Result.Query):
		case len(x.Cures) == 0:
			all[i].Path = locate(l, trace, nil, i)
		default:
			settings := c.With(x.Cures[0].Changes).Settings
			if cured[settings] = append(cured[settings], i); len(cured[settings]) == 1 {
				cures = append(cures, settings)
			}
		}
	}
	for _, quick.Settings = range cures {
		queries := cured[quick.Settings]
		narrow := p.record(quick, results[:queries[len(queries)-1]+1], false)
		for _, i := range queries {
			all[i].Path = locate(l, trace, narrow, i)
		}
	}
}

func (p *Program) findOrigins(l *lattice.Lattice, trace *recording, query int, x *Explanation) {
	for _, root := range trace.queries[query] {
		if w := p.newFlow(l, trace); w.wide(root.result) {
			for _, o := range w.finish(root, w.result(root, "")) {
				x.Origins = withOrigin(x.Origins, o)
			}
		}
	}
	wide := len(x.Origins) > 0
	p.traceDispatches(l, trace, trace.queries[query], x.Dispatches)
	for _, d := range x.Dispatches {
		for _, o := range d.Origins {
			x.Origins = withOrigin(x.Origins, o)
		}
	}
	// That a concrete answer could be a constant matters less than a dispatch.
	if len(x.Cures) > 0 && len(x.Path.Links) > 0 && (wide || len(x.Origins) == 0) {
		x.Origins = withDecision(l, x.Origins, x.Path, x.Cures[0].Result.Answers)
		for i, d := range x.Dispatches {
			// The branch that the decision left open is no cause of its own.
			if first := x.Origins[0]; first.Kind == ByAHeuristic && len(d.Origins) > 0 && len(x.Origins) > 1 && d.Origins[0].Kind == Branch && d.Origins[0].same(&x.Origins[1]) {
				x.Dispatches[i].Origins = slices.Insert(d.Origins, 0, first)
			}
		}
	} else if len(x.Origins) == 0 && x.Path.Decision.Heuristic == ByEvaluation {
		x.Origins = withDecision(l, nil, x.Path, nil)
	}
}

// sortCures puts first the cures that change a setting of the heuristic itself, rather than steer round it.
func (x *Explanation) sortCures(h Heuristic) {
	own := map[Heuristic]string{
		ByGate: "Const-prop", BySemiConcrete: "Semi-concrete evaluation", ByLimiter: "Recursion limiter", ByMerge: "Merging and size limits",
		ByMaxMethods: "Inference", ByUnionSplitting: "Inference", ByEvaluation: "Inference",
	}[h]
	rank := func(c Cure) int {
		switch setting, _ := setup.Defaults().Find(c.Changes[0].Key); { // a plug-in's has no group
		case setting.Group == own && !setting.IsChoice():
			return 0
		case setting.Group == own:
			return 1
		case setting.Group != "Inference":
			return 2
		}
		return 3
	}
	slices.SortStableFunc(x.Cures, func(a, b Cure) int { return cmp.Compare(rank(a), rank(b)) })
}
