package experiments

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/plots"
)

func ratio(a, b int64) float64 { return float64(a) / float64(max(b, 1)) }

// rounded keeps the digits that a sample can support.
func rounded(x float64) float64 { return math.Round(1000*x) / 1000 }

func (r *Report) baseline() string { return mention(r.experiment.variants[0].name) }

func (r *Report) costAxis(m measure) plots.Axis {
	return plots.Axis{Label: fmt.Sprintf("%s, as a multiple of those of %s, over %s", m.unit, r.baseline(), r.population())}
}

// best returns the greatest of the variants that do not diverge, or the first if all do.
func (r *Report) best(order func(a, b gain) int) (best int) {
	for v, g := range r.gains {
		if g.hangs == 0 && (r.gains[best].hangs > 0 || order(g, r.gains[best]) > 0) {
			best = v
		}
	}
	return best
}

func (g gain) shownRatio(m measure) float64 { return math.Round(100*ratioOf(g.costs[m.key])) / 100 }

func byCost(m measure) func(a, b gain) int {
	return func(a, b gain) int { return cmp.Compare(a.shownRatio(m), b.shownRatio(m)) }
}

// markedName is a variant's name, with a warning if its cost leaves hangs out.
func (r *Report) markedName(v int) string {
	if note := r.gains[v].barred(); note != "" {
		return r.experiment.variants[v].name + " (" + note + ")"
	}
	return r.experiment.variants[v].name
}

func (r *Report) pareto(p plotRequest) (plots.Figure, error) {
	figure := plots.Scatter{X: r.costAxis(p.measure), Y: plots.Axis{Label: "answers narrower than under " + r.baseline() + ", less those wider"}}
	for v, g := range r.gains {
		variant := r.experiment.variants[v]
		figure.Points = append(figure.Points, plots.Point{
			Label: variant.name, Group: variant.group, X: rounded(ratioOf(g.costs[p.measure.key])), Y: float64(g.net()), Barred: g.barred(),
		})
	}
	v := r.best(func(a, b gain) int { return cmp.Or(a.net()-b.net(), byCost(p.measure)(b, a)) })
	figure.Title = p.titled("No variant gains over %s and always ends", r.baseline())
	if g := r.gains[v]; g.net() > 0 {
		figure.Title = p.titled("%s gains most over %s: %d narrower and %d wider, for %s times the %s",
			mention(r.experiment.variants[v].name), r.baseline(), len(g.rows[narrower]), len(g.rows[wider]), spellRatio(figure.Points[v].X), p.measure.unit)
	}
	return figure, nil
}

func (r *Report) gainBars(p plotRequest) (plots.Figure, error) {
	figure := plots.Bars{Category: "variant", Value: plots.Axis{Label: "answers that change, of " + r.population() + r.intervalNote()}}
	changed := 0
	for _, row := range r.rows {
		if slices.ContainsFunc(row.outcomes, func(o Outcome) bool {
			return narrower.holds(o, row.outcomes[0]) || wider.holds(o, row.outcomes[0]) || incomparable.holds(o, row.outcomes[0])
		}) {
			changed++
		}
	}
	for v, g := range r.gains[1:] {
		up, down, name := g.count(narrower), g.count(wider), r.markedName(v+1)
		gained := plots.Bar{Label: name, Group: "narrower than " + r.baseline(), Value: up.value}
		lost := plots.Bar{Label: name, Group: "wider, drawn below zero", Value: 0 - down.value}
		if r.experiment.hasIntervals() {
			gained.Low, gained.High, lost.Low, lost.High = rounded(up.low), rounded(up.high), 0-rounded(down.high), 0-rounded(down.low)
		}
		if figure.Bars = append(figure.Bars, gained); down.value > 0 {
			figure.Bars = append(figure.Bars, lost)
		}
	}
	figure.Title = p.titled("Of %s, some variant changes the answer of %d", r.population(), changed)
	return figure, nil
}

func (r *Report) cost(p plotRequest) (plots.Figure, error) {
	figure := plots.Bars{Category: "variant", Value: r.costAxis(p.measure)}
	for v, g := range r.gains {
		bar := plots.Bar{Label: r.markedName(v), Group: r.experiment.variants[v].group, Value: g.shownRatio(p.measure)}
		if r.experiment.hasIntervals() {
			cost := ratioEstimate(g.costs[p.measure.key])
			bar.Low, bar.High = rounded(cost.low), rounded(cost.high)
		}
		figure.Bars = append(figure.Bars, bar)
	}
	figure.Value.Label += r.intervalNote()
	most, least := r.best(byCost(p.measure)), r.best(func(a, b gain) int { return byCost(p.measure)(b, a) })
	figure.Title = p.titled("Against %s, %s run from %s times under %s to %s under %s", r.baseline(), p.measure.unit,
		spellRatio(figure.Bars[least].Value), mention(r.experiment.variants[least].name), spellRatio(figure.Bars[most].Value), mention(r.experiment.variants[most].name))
	if least == 0 {
		figure.Title = p.titled("%s costs most: %s times the %s of %s", mention(r.experiment.variants[most].name), spellRatio(figure.Bars[most].Value), p.measure.unit, r.baseline())
	}
	if figure.Bars[most].Value == figure.Bars[least].Value {
		figure.Title = p.titled("The variants that always end take the same %s, to within 1%%", p.measure.unit)
	}
	return figure, nil
}

// concentration shows how few queries make up the change in a cost, for the variants that change it most.
func (r *Report) concentration(p plotRequest) (plots.Figure, error) {
	const mostLines = 5
	figure := plots.Lines{
		X: plots.Axis{Label: "queries, the most changed first, of " + r.population(), Log: true},
		Y: plots.Axis{Label: fmt.Sprintf("per cent of all change in %s against %s", p.measure.unit, r.baseline())},
	}
	var shown []int
	distance := func(v int) float64 { return math.Abs(ratioOf(r.gains[v].costs[p.measure.key]) - 1) }
	for v := range r.gains {
		if distance(v) > 0 {
			shown = append(shown, v)
		}
	}
	slices.SortStableFunc(shown, func(a, b int) int { return cmp.Compare(distance(b), distance(a)) })
	figure.Title = p.titled("No variant changes the number of %s", p.measure.unit)
	for i, v := range shown[:min(len(shown), mostLines)] {
		pairs := r.gains[v].costs[p.measure.key]
		series := plots.Series{Name: r.markedName(v)}
		for n := 1; n < 2*len(pairs); n *= 2 {
			series.Points = append(series.Points, plots.XY{X: float64(min(n, len(pairs))), Y: rounded(shareOf(pairs, n))})
		}
		if figure.Series = append(figure.Series, series); i == 0 {
			figure.Title = p.titled("Under %s, the top %d queries make up %.0f%% of the change in %s",
				mention(r.experiment.variants[v].name), min(fewQueries, len(pairs)), shareOf(pairs, fewQueries), p.measure.unit)
		}
	}
	return figure, nil
}

// scaling plots the mean cost of the programs of each length. A line has no point where one of them was not measured.
func (r *Report) scaling(p plotRequest) (plots.Figure, error) {
	e := r.experiment
	costs, programs, lines := map[int][]float64{}, map[int]float64{}, 0
	for _, row := range r.rows {
		if row.query == 0 {
			lines = strings.Count(strings.TrimSpace(row.program.Text), "\n") + 1
			if programs[lines]++; costs[lines] == nil {
				costs[lines] = make([]float64, len(e.variants))
			}
		}
		for v, o := range row.outcomes {
			cost, measured := p.measure.of(o)
			if costs[lines][v] += float64(cost); !measured {
				costs[lines][v] = math.NaN()
			}
		}
	}
	sizes := slices.Sorted(maps.Keys(costs))
	figure := plots.Lines{X: plots.Axis{Label: "lines of program", Log: true}, Y: plots.Axis{Label: p.measure.unit + " for one program", Log: true}}
	for v := range e.variants {
		series := plots.Series{Name: r.markedName(v)}
		for _, lines := range sizes {
			if cost := costs[lines][v]; !math.IsNaN(cost) {
				series.Points = append(series.Points, plots.XY{X: float64(lines), Y: cost / programs[lines]})
			}
		}
		addSeries(&figure, series)
	}
	longest := costs[sizes[len(sizes)-1]]
	figure.Title = p.titled("At %d lines, some variant does not finish", sizes[len(sizes)-1])
	if most, least := slices.Max(longest), slices.Min(longest); !math.IsNaN(most) {
		figure.Title = p.titled("At %d lines, %s takes %.1f times the %s of %s", sizes[len(sizes)-1],
			mention(e.variants[slices.Index(longest, most)].name), most/max(least, 1), p.measure.unit, mention(e.variants[slices.Index(longest, least)].name))
	}
	return figure, nil
}
