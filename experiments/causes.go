package experiments

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/plots"
)

// causeTally counts differences by their direction and by the decision behind them.
type causeTally struct {
	// subject names the side that is wider or narrower.
	subject string
	bars    []plots.Bar
	counts  [ask.Incomparable + 1]int
	// cases has the differences behind each bar, for the page.
	cases map[plots.Bar][]evidenceRow
}

func (t *causeTally) add(relation ask.Relation, path diagnose.Path, example evidenceRow) {
	t.counts[relation]++
	bar := plots.Bar{Label: cmp.Or(string(path.Decision.Reason), "no single decision"), Group: t.subject + " is " + relation.String()}
	if t.cases == nil {
		t.cases = map[plots.Bar][]evidenceRow{}
	}
	if t.cases[bar] == nil {
		t.bars = append(t.bars, bar)
	}
	t.cases[bar] = append(t.cases[bar], example)
}

func (t *causeTally) summary() string {
	text := fmt.Sprintf("wider on %d and narrower on %d", t.counts[ask.Wider], t.counts[ask.Narrower])
	if n := t.counts[ask.Incomparable]; n > 0 {
		text += fmt.Sprintf(", with %d incomparable", n)
	}
	return text
}

// evidenced is a figure that brings its own lists of queries.
type evidenced struct {
	plots.Figure
	lists []evidence
}

func (t *causeTally) figure(title, unit, other string) evidenced {
	slices.SortStableFunc(t.bars, func(a, b plots.Bar) int {
		return cmp.Or(cmp.Compare(b.Group, a.Group), len(t.cases[b])-len(t.cases[a]))
	})
	var lists []evidence
	for i, bar := range t.bars {
		cases := t.cases[bar]
		shown := cases[:min(len(cases), mostEvidence)]
		t.bars[i].Value = float64(len(cases))
		lists = append(lists, evidence{Title: bar.Group + ": " + bar.Label, First: other, Variant: t.subject, Queries: shown, Unlisted: len(cases) - len(shown)})
	}
	return evidenced{plots.Bars{Title: title, Category: "cause, on the wider side", Value: plots.Axis{Label: unit}, Bars: t.bars}, lists}
}

func (p *program) place(query int) string { return fmt.Sprintf("%s, query %d", p.Name, query) }

// causes counts the queries on which two variants differ.
func (r *Report) causes(p plotRequest) (plots.Figure, error) {
	e := r.experiment
	ours, theirs := e.variants[p.target.variant], e.variants[p.against]
	tally, differing := causeTally{subject: mention(ours.name)}, map[batch]bool{}
	for _, row := range r.rows {
		if a, b := row.outcomes[p.target.variant], row.outcomes[p.against]; a.Answer != b.Answer {
			differing[row.program.batchOf(row.query)] = true
		}
	}
	for _, b := range e.batches() {
		if !differing[b] {
			continue
		}
		if err := p.open(b.program); err != nil {
			return nil, err
		}
		_, differences := b.load().CompareWith(ours.config, theirs.config)
		for _, d := range differences {
			if max(d.First.Status(), d.Second.Status()) < infer.Unsupported {
				tally.add(d.Relation, d.Path, newEvidence(d.First.Query.String(), b.program.place(d.First.Query.Number), d.Second.String(), d.First.String()))
			}
		}
	}
	title := p.titled("Of %s, against %s, %s is %s", r.population(), mention(theirs.name), mention(ours.name), tally.summary())
	if tally.bars == nil {
		title = p.titled("%s and %s give the same answer to all %s", mention(ours.name), mention(theirs.name), r.population())
	}
	return tally.figure(title, "queries", mention(theirs.name)), nil
}

// gaps counts the calls on which semi-concrete evaluation and const-prop differ, whether or not an answer shows it.
func (r *Report) gaps(p plotRequest) (plots.Figure, error) {
	config, tally, calls := r.experiment.variants[p.target.variant].config, causeTally{subject: "semi-concrete evaluation"}, 0
	for _, b := range r.experiment.batches() {
		if err := p.open(b.program); err != nil {
			return nil, err
		}
		var gaps []diagnose.Gap
		var places []string
		program := b.load().Diagnosis()
		for c := range program.Compare(config) {
			calls, gaps = calls+c.Calls, append(gaps, c.Gaps...)
			places = append(places, slices.Repeat([]string{b.program.place(c.Result.Query.Number)}, len(c.Gaps))...)
		}
		if gaps == nil {
			continue
		}
		for i, path := range program.LocateGaps(config, gaps) {
			tally.add(gaps[i].Relation, path, newEvidence(gaps[i].Call.String(), places[i], gaps[i].ConstProp.String(), gaps[i].SemiConcrete.String()))
		}
	}
	title := p.titled("Both strategies answer %d calls in %s. Against const-prop, semi-concrete evaluation is %s", calls, r.population(), tally.summary())
	return tally.figure(title, "calls, each counted once for a query", "const-prop"), nil
}
