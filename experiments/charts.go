package experiments

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/plots"
)

// mostMapRows keeps a heat map readable. The table of outcomes has every row.
const mostMapRows = 60

func (r *Report) heatMap(p plotRequest, rowKind string, rows []plots.Row) plots.HeatMap {
	totals := r.totals()
	byExact := func(a, b total) int { return a.Exact - b.Exact }
	best, worst := slices.MaxFunc(totals, byExact), slices.MinFunc(totals, byExact)
	title := p.titled("Of %d queries, %s is exact on %d and %s on %d", len(r.rows), mention(best.Variant), best.Exact, mention(worst.Variant), worst.Exact)
	if best.Exact == worst.Exact {
		title = p.titled("Every variant is exact on %d of %d queries", best.Exact, len(r.rows))
	}
	if len(rows) > mostMapRows {
		title, rows = fmt.Sprintf("%s (the first %d rows of %d)", title, mostMapRows, len(rows)), rows[:mostMapRows]
	}
	return plots.HeatMap{
		Title: title, RowKind: rowKind, ColumnKind: "variant", Columns: r.experiment.variantNames(), Rows: rows,
		Classes: names(classes(), func(c Class) string { return string(c) }),
	}
}

// answerMap shows the answer to each notable query.
func (r *Report) answerMap(p plotRequest) (plots.Figure, error) {
	var rows []plots.Row
	for _, row := range r.shownRows() {
		label, _, _ := strings.Cut(row.call(), "(::")
		if len(r.experiment.programs) > 1 {
			label = strings.TrimSuffix(row.program.Name, ".jl") + ": " + label
		}
		cells := make([]plots.Cell, len(row.outcomes))
		for v, o := range row.outcomes {
			cells[v] = plots.Cell{Class: string(o.Class), Text: o.Answer}
			if r.experiment.Verify && o.Class == Exact {
				cells[v].Text = "valid"
			}
		}
		rows = append(rows, plots.Row{Label: label, Cells: cells})
	}
	return r.heatMap(p, "query", rows), nil
}

// programMap shows the worst class of each program that has a notable query, and how many queries fall in it.
func (r *Report) programMap(p plotRequest) (plots.Figure, error) {
	var rows []plots.Row
	shown := r.shownRows()
	for _, program := range r.experiment.programs {
		own := slices.DeleteFunc(slices.Clone(shown), func(r row) bool { return r.program != program })
		if len(own) == 0 {
			continue
		}
		cells := make([]plots.Cell, len(r.experiment.variants))
		for v := range cells {
			counts := map[Class]int{}
			for _, row := range own {
				counts[row.outcomes[v].Class]++
			}
			for _, class := range classes() {
				if counts[class] > 0 {
					cells[v] = plots.Cell{Class: string(class)}
				}
				if counts[class] > 0 && class != Exact && len(program.queries) > 1 {
					cells[v].Text = fmt.Sprintf("%d of %d", counts[class], len(program.queries))
				}
			}
		}
		rows = append(rows, plots.Row{Label: strings.TrimSuffix(program.Name, ".jl"), Cells: cells})
	}
	return r.heatMap(p, "program", rows), nil
}

// mention sets off a variant's name in a sentence, if it could be read as part of it.
func mention(name string) string {
	if strings.ContainsAny(name, "0123456789") && !strings.Contains(name, " ") {
		return name
	}
	return "“" + name + "”"
}

const stepsLabel = "steps, over the queries that every variant finishes"

func (r *Report) pareto(p plotRequest) (plots.Figure, error) {
	figure := plots.Scatter{X: plots.Axis{Label: stepsLabel}, Y: plots.Axis{Label: fmt.Sprintf("exact answers, of %d queries", len(r.rows))}}
	totals := r.totals()
	for v, t := range totals {
		variant := r.experiment.variants[v]
		figure.Points = append(figure.Points, plots.Point{Label: variant.label, Group: variant.group, X: float64(t.Steps), Y: float64(t.Exact)})
	}
	first, best := totals[0], slices.MaxFunc(totals, func(a, b total) int { return cmp.Or(a.Exact-b.Exact, cmp.Compare(b.Steps, a.Steps)) })
	figure.Title = p.titled("No variant has more exact answers than %s", mention(first.Variant))
	if best.Exact > first.Exact {
		figure.Title = p.titled("%s gains most over %s: %d exact answers against %d, for %.2f times the steps",
			mention(best.Variant), mention(first.Variant), best.Exact, first.Exact, ratio(best.Steps, first.Steps))
	}
	return figure, nil
}

func ratio(a, b int64) float64 { return float64(a) / float64(max(b, 1)) }

func (r *Report) cost(p plotRequest) (plots.Figure, error) {
	totals := r.totals()
	bySteps := func(a, b total) int { return cmp.Compare(a.Steps, b.Steps) }
	most, least := slices.MaxFunc(totals, bySteps), slices.MinFunc(totals, bySteps)
	figure := plots.Bars{Category: "variant", Value: plots.Axis{Label: stepsLabel}}
	figure.Title = p.titled("%s takes %.2f times the steps of %s", mention(most.Variant), ratio(most.Steps, least.Steps), mention(least.Variant))
	if most.Steps == least.Steps {
		figure.Title = p.titled("Every variant takes the same steps")
	}
	for v, t := range totals {
		figure.Bars = append(figure.Bars, plots.Bar{Label: t.Variant, Group: r.experiment.variants[v].group, Value: float64(t.Steps)})
	}
	return figure, nil
}

// scaling plots the mean steps of the programs of each length.
func (r *Report) scaling(p plotRequest) (plots.Figure, error) {
	e := r.experiment
	steps, programs := map[int][]int64{}, map[int]int{}
	for _, row := range r.rows {
		lines := strings.Count(strings.TrimSpace(row.program.Text), "\n") + 1
		if steps[lines] == nil {
			steps[lines] = make([]int64, len(e.variants))
		}
		if row.query == 0 {
			programs[lines]++
		}
		for v, o := range row.outcomes {
			steps[lines][v] += o.Steps
		}
	}
	sizes := slices.Sorted(maps.Keys(steps))
	figure := plots.Lines{X: plots.Axis{Label: "lines of program", Log: true}, Y: plots.Axis{Label: "steps", Log: true}}
	for v, variant := range e.variants {
		series := plots.Series{Name: variant.name}
		for _, lines := range sizes {
			series.Points = append(series.Points, plots.XY{X: float64(lines), Y: ratio(steps[lines][v], int64(programs[lines]))})
		}
		addSeries(&figure, series)
	}
	longest := sizes[len(sizes)-1]
	most, least := slices.Max(steps[longest]), slices.Min(steps[longest])
	figure.Title = p.titled("At %d lines, %s takes %.1f times the steps of %s", longest,
		mention(e.variants[slices.Index(steps[longest], most)].name), ratio(most, least), mention(e.variants[slices.Index(steps[longest], least)].name))
	return figure, nil
}

// causes counts the queries on which one variant is wider than another, by the decision that made it so.
func (r *Report) causes(p plotRequest) (plots.Figure, error) {
	e := r.experiment
	ours, theirs := e.variants[p.target.variant], e.variants[p.against]
	figure := plots.Bars{Category: "cause", Value: plots.Axis{Label: "queries"}}
	wider, narrower := 0, 0
	for _, program := range e.programs {
		if !slices.ContainsFunc(r.rows, func(r row) bool {
			return r.program == program && r.outcomes[p.target.variant].Answer != r.outcomes[p.against].Answer
		}) {
			continue
		}
		_, differences := program.load().CompareWith(ours.config, theirs.config)
		for _, d := range differences {
			if d.Relation == ask.Narrower {
				narrower++
				continue
			}
			wider++
			bar := plots.Bar{Label: cmp.Or(string(d.Path.Decision.Reason), "no single decision"), Group: string(d.Path.Decision.Heuristic)}
			i := slices.IndexFunc(figure.Bars, func(b plots.Bar) bool { return b.Label == bar.Label })
			if i < 0 {
				i, figure.Bars = len(figure.Bars), append(figure.Bars, bar)
			}
			figure.Bars[i].Value++
		}
	}
	slices.SortStableFunc(figure.Bars, func(a, b plots.Bar) int { return cmp.Compare(b.Value, a.Value) })
	figure.Title = p.titled("Of %d queries, %s is wider than %s on %d, and narrower on %d", len(r.rows), mention(ours.name), mention(theirs.name), wider, narrower)
	return figure, nil
}
