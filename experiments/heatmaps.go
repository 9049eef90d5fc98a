package experiments

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/plots"
)

// mostMapRows keeps a heat map readable. The table of outcomes has every row.
const mostMapRows = 60

func (r *Report) heatMap(p plotRequest, rowKind string, rows []plots.Row) plots.HeatMap {
	variants := r.experiment.variantNames()
	counts := make([]int, len(variants))
	for v := range counts {
		counts[v] = len(r.rowsOf(v, Exact))
	}
	best, worst := slices.Max(counts), slices.Min(counts)
	title := p.titled("Of %s, %s has the narrowest of these variants' answers on %d, and %s on %d", r.population(),
		mention(variants[slices.Index(counts, best)]), best, mention(variants[slices.Index(counts, worst)]), worst)
	if best == worst {
		title = p.titled("Each variant is as narrow as any other on %d of %s", best, r.population())
	}
	if len(rows) > mostMapRows {
		title, rows = fmt.Sprintf("%s (the first %d rows of %d)", title, mostMapRows, len(rows)), rows[:mostMapRows]
	}
	return plots.HeatMap{Title: title, RowKind: rowKind, ColumnKind: "variant", Columns: variants, Rows: rows, Classes: names(classes(), Class.name)}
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
			cells[v] = plots.Cell{Class: o.Class.name(), Text: o.Answer}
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
					cells[v] = plots.Cell{Class: class.name()}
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
