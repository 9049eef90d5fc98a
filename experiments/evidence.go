package experiments

import (
	"fmt"
	"strconv"
	"strings"
)

// mostEvidence bounds a list on the page. The table of outcomes has every query.
const mostEvidence = 40

// figureCell is a number on the page, which leads to the queries behind it.
type figureCell struct{ Text, Interval, Link string }

type figureRow struct {
	Variant, Note string
	Cells         []figureCell
}

// figureTable has a row for each variant.
type figureTable struct {
	Title, Note string
	Columns     []string
	Rows        []figureRow
	Evidence    []evidence
}

// evidence lists the queries behind one figure.
type evidence struct {
	ID, Title, First, Variant string
	Queries                   []evidenceRow
	Unlisted                  int
}

type evidenceRow struct{ Call, Program, First, Own string }

func newEvidence(call, program, first, own string) evidenceRow {
	const longest = 400
	return evidenceRow{clip(call, longest), program, clip(first, longest), clip(own, longest)}
}

// tables sums the report up. Each figure that is not zero has its evidence.
func (r *Report) tables() []*figureTable {
	if len(r.gains) == 1 {
		return []*figureTable{r.classTable()}
	}
	return []*figureTable{r.gainTable(), r.costTable(), r.classTable()}
}

// support adds the evidence for the last row's next cell.
func (r *Report) support(t *figureTable, cell figureCell, v int, about string, rows []int, spell func(Outcome) string) {
	e, last := r.experiment, &t.Rows[len(t.Rows)-1]
	if !e.hasIntervals() {
		cell.Interval = ""
	}
	if len(rows) > 0 {
		cell.Link = fmt.Sprintf("%s-%s", e.Name, digest(fmt.Sprint(t.Title, v, about)))
		list := evidence{ID: cell.Link, Title: e.variants[v].name + ": " + about, First: e.variants[0].name, Variant: e.variants[v].name}
		for _, i := range rows[:min(len(rows), mostEvidence)] {
			row := r.rows[i]
			list.Queries = append(list.Queries, newEvidence(row.call(), row.program.place(row.query+1), spell(row.outcomes[0]), spell(row.outcomes[v])))
		}
		list.Unlisted = len(rows) - len(list.Queries)
		t.Evidence = append(t.Evidence, list)
	}
	last.Cells = append(last.Cells, cell)
}

func (r *Report) addRow(t *figureTable, v int) {
	t.Rows = append(t.Rows, figureRow{Variant: r.experiment.variants[v].name, Note: r.gains[v].barred()})
}

func (g gain) barred() string {
	if g.hangs == 0 {
		return ""
	}
	return fmt.Sprintf("diverges on %d", g.hangs)
}

func (r *Report) gainTable() *figureTable {
	t := &figureTable{
		Title: "Gains against " + r.experiment.variants[0].name,
		Note:  fmt.Sprintf("Counts of queries, out of %s%s. To diverge is wider than any answer.", r.population(), r.intervalNote()),
	}
	for s := range shifts {
		t.Columns = append(t.Columns, s.String())
	}
	for v, g := range r.gains[1:] {
		r.addRow(t, v+1)
		for s := range shifts {
			r.support(t, figureCell{Text: strconv.Itoa(len(g.rows[s])), Interval: g.count(s).countRange()}, v+1, s.String(), g.rows[s], s.spell)
		}
	}
	return t
}

func (s shift) spell(o Outcome) string {
	switch s {
	case betterEffects, worseEffects:
		return o.Effects
	case fewerDispatches, moreDispatches:
		return strconv.FormatInt(o.DynamicCalls, 10)
	}
	return o.Answer
}

func (r *Report) costTable() *figureTable {
	t := &figureTable{
		Title: "Costs against " + r.experiment.variants[0].name,
		Note: fmt.Sprintf("Ratios over the queries that both finish%s. The top %d are the queries whose frames change most; "+
			"the last two columns give their share of all change, and the ratio of frames without them.", r.intervalNote(), fewQueries),
		Columns: append(names(measures(), func(m measure) string { return m.unit }), fmt.Sprintf("share of top %d", fewQueries), "frames without them"),
	}
	for v, g := range r.gains[1:] {
		r.addRow(t, v+1)
		for _, m := range measures() {
			cost := ratioEstimate(g.costs[m.key])
			r.support(t, figureCell{Text: spellRatio(cost.value), Interval: cost.ratioRange()}, v+1, m.unit+", the most changed first", changedRows(g.costs[m.key]), m.spell)
		}
		row, frames := &t.Rows[len(t.Rows)-1], g.costs[measures()[0].key]
		row.Cells = append(row.Cells,
			figureCell{Text: fmt.Sprintf("%.0f%%", shareOf(frames, fewQueries)), Link: row.Cells[0].Link},
			figureCell{Text: spellRatio(ratioOf(withoutFew(frames))), Link: row.Cells[0].Link})
	}
	return t
}

func changedRows(pairs []pair) (rows []int) {
	for _, p := range pairs {
		if p.change() > 0 {
			rows = append(rows, p.row)
		}
	}
	return rows
}

func (m measure) spell(o Outcome) string {
	if cost, measured := m.of(o); measured {
		return strconv.FormatInt(cost, 10)
	}
	return ""
}

func (r *Report) classTable() *figureTable {
	t := &figureTable{
		Title:   "Totals",
		Note:    "An answer is narrowest if no variant gives a narrower one, so even Any can be. Costs are sums over the queries for which every variant has one.",
		Columns: append(names(classes(), Class.name), names(measures(), func(m measure) string { return m.unit })...),
	}
	for v := range r.gains {
		r.addRow(t, v)
		for _, class := range classes() {
			rows := r.rowsOf(v, class)
			cell := figureCell{Text: strconv.Itoa(len(rows))}
			if class == Exact {
				rows = nil // the other three lists say which are not
			}
			r.support(t, cell, v, class.name(), rows, func(o Outcome) string { return strings.TrimSuffix(o.Answer+": "+o.Message, ": ") })
		}
		for _, m := range measures() {
			r.support(t, figureCell{Text: r.spellTotal(v, m)}, v, m.unit, nil, nil)
		}
	}
	return t
}
