package diagnose

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/setup"
)

// Explanation says why a query's answer is no narrower.
type Explanation struct {
	Result ask.Result
	// Cures give the narrowest answers that were found, the most direct first. With none, no setting helps.
	Cures []Cure
	// Path is empty for a query with no answer, and for one that has no cure and is not abstract.
	Path Path
}

// Explain accounts for each query's answer. It runs the program again with each setting changed, and
// with combinations of them, and traces the first cure beside the original to find where they part.
func (p *Program) Explain(c setup.Config) []Explanation {
	l, results := p.Lattice(c.Settings), slices.Collect(p.Infer(c))
	explanations := make([]Explanation, len(results))
	if !slices.ContainsFunc(results, func(r ask.Result) bool { return r.Status() < infer.Unsupported }) {
		for i, r := range results { // all were refused, so there is nothing to search for
			explanations[i].Result = r
		}
		return explanations
	}
	cures, trace := p.findCures(c, results), p.record(c, results)
	cured := map[setup.Settings]*recording{}
	for i, r := range results {
		x := Explanation{Result: r, Cures: cures[i]}
		if r.Status() == infer.OK {
			var narrow *recording
			if x.sortCures(BySemiConcrete); len(x.Cures) > 0 {
				other := probing(c, results).With(x.Cures[0].Changes)
				if cured[other.Settings] == nil {
					cured[other.Settings] = p.record(other, results)
				}
				narrow = cured[other.Settings]
			}
			x.Path = locate(l, trace, narrow, i)
		}
		x.sortCures(cmp.Or(x.Path.Decision.Heuristic, ByLimiter))
		explanations[i] = x
	}
	return explanations
}

// sortCures puts first the cures that change a setting of the heuristic itself, rather than steer round it.
func (x *Explanation) sortCures(h Heuristic) {
	own := map[Heuristic]string{
		ByGate: "Const-prop", BySemiConcrete: "Semi-concrete evaluation", ByLimiter: "Recursion limiter", ByMerge: "Merging and size limits",
		ByMaxMethods: "Inference", ByUnionSplitting: "Inference", ByEvaluation: "Inference",
	}[h]
	rank := func(c Cure) int {
		switch setting, _ := setup.FindSetting(c.Changes[0].Key); { // the key came from the table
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
