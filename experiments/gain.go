package experiments

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/ask"
)

// measure is one way to count what a query costs.
type measure struct {
	// key is its name in a plot's definition, and unit what people are shown.
	key, unit string
	// of reports false for what was not measured.
	of func(Outcome) (int64, bool)
}

// measures starts with the one that is known to follow Julia's.
func measures() []measure {
	return []measure{
		{"frames", "frames", func(o Outcome) (int64, bool) { return o.Frames, o.finished() }},
		{"constprop_frames", "const-prop frames", func(o Outcome) (int64, bool) { return o.ConstPropFrames, o.finished() }},
		{"semiconcrete_evaluations", "semi-concrete evaluations", func(o Outcome) (int64, bool) { return o.SemiConcreteFrames, o.finished() }},
		{"statements", "optimised statements", func(o Outcome) (int64, bool) { return cmp.Or(o.Code, &Code{}).Statements, o.Code != nil }},
		{"dynamic_calls", "dynamic calls", func(o Outcome) (int64, bool) { return cmp.Or(o.Code, &Code{}).DynamicCalls, o.Code != nil }},
		{"steps", "steps", func(o Outcome) (int64, bool) { return o.Steps, o.finished() }},
	}
}

// shift is one way in which an outcome can differ from the first variant's.
type shift int

const (
	narrower shift = iota
	wider
	incomparable
	madeConcrete
	madeAbstract
	betterEffects
	worseEffects
	fewerDispatches
	moreDispatches
	shifts
)

func (s shift) String() string {
	return [shifts]string{
		"narrower", "wider", "incomparable", "become concrete", "no longer concrete", "better effects", "worse effects", "fewer dynamic calls", "more dynamic calls",
	}[s]
}

func (s shift) holds(o, first Outcome) bool {
	coded := o.Code != nil && first.Code != nil
	return [shifts]bool{
		narrower:        o.Change == ask.Narrower.String(),
		wider:           o.Change == ask.Wider.String(),
		incomparable:    o.Change == ask.Incomparable.String(),
		madeConcrete:    o.Concrete && !first.Concrete,
		madeAbstract:    first.Concrete && !o.Concrete,
		betterEffects:   provesMore(o.Effects, first.Effects),
		worseEffects:    provesMore(first.Effects, o.Effects),
		fewerDispatches: coded && o.DynamicCalls < first.DynamicCalls,
		moreDispatches:  coded && o.DynamicCalls > first.DynamicCalls,
	}[s]
}

// provesMore reports some property that is stronger in the first spelling of effects.
func provesMore(a, b string) bool {
	const weakestFirst = "!?+"
	for i := 0; len(a) == len(b) && i < len(a); i++ {
		if strings.IndexByte(weakestFirst, a[i]) > strings.IndexByte(weakestFirst, b[i]) {
			return true
		}
	}
	return false
}

// gain is a variant against the first, over the queries on which neither has failed.
type gain struct {
	compared int
	// rows lists the queries with each shift.
	rows [shifts][]int
	// costs has, by measure, the queries for which both have it, the most changed first.
	costs map[string][]pair
	// hangs counts the queries on which the variant diverges, but for those that are merely too big for every variant.
	hangs int
}

func (r *Report) compareWithFirst() {
	r.gains = make([]gain, len(r.experiment.variants))
	all := measures()
	for v := range r.gains {
		g := gain{costs: map[string][]pair{}}
		for i, row := range r.rows {
			o, first := row.outcomes[v], row.outcomes[0]
			if o.Class == Diverged && (o.gap == noGap || slices.ContainsFunc(row.outcomes, Outcome.finished)) {
				g.hangs++
			}
			if o.Change == "" {
				continue
			}
			g.compared++
			for s := range shifts {
				if s.holds(o, first) {
					g.rows[s] = append(g.rows[s], i)
				}
			}
			for _, m := range all {
				own, measured := m.of(o)
				if theirs, also := m.of(first); measured && also {
					g.costs[m.key] = append(g.costs[m.key], pair{i, own, theirs})
				}
			}
		}
		for _, pairs := range g.costs {
			slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.change(), a.change()) })
		}
		r.gains[v] = g
	}
}

func (g gain) count(s shift) estimate { return countEstimate(len(g.rows[s]), g.compared) }

func (g gain) net() int { return len(g.rows[narrower]) - len(g.rows[wider]) }

// fewQueries is how many are set apart to show whether they alone make a cost.
const fewQueries = 10

// shareOf returns the part of all change in a cost that the most changed queries make up, in per cent.
func shareOf(pairs []pair, queries int) float64 {
	var part, all int64
	for i, p := range pairs {
		if all += p.change(); i < queries {
			part = all
		}
	}
	return 100 * ratio(part, all)
}

// withoutFew leaves out the most changed queries.
func withoutFew(pairs []pair) []pair { return pairs[min(len(pairs), fewQueries):] }

// sampled reports an experiment on nothing but samples of real code.
func (e *Experiment) sampled() bool {
	return !slices.ContainsFunc(e.programs, func(p *program) bool { return !p.sampled })
}

// usesPrelude reports an experiment with a program of the built-in reader's, whose costs do not predict Julia's.
func (e *Experiment) usesPrelude() bool {
	return slices.ContainsFunc(e.programs, func(p *program) bool { return !p.isReal() })
}

// hasIntervals is false for cases that were written by choice, which are a sample of nothing.
func (e *Experiment) hasIntervals() bool {
	return !slices.ContainsFunc(e.programs, func(p *program) bool { return !p.isReal() && !p.generated })
}

func (r *Report) intervalNote() string {
	if r.experiment.hasIntervals() {
		return ", with 95% intervals"
	}
	return ""
}
