package experiments

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// rowsOf lists the queries on which a variant has that class.
func (r *Report) rowsOf(v int, class Class) (rows []int) {
	for i, row := range r.rows {
		if row.outcomes[v].Class == class {
			rows = append(rows, i)
		}
	}
	return rows
}

// spellTotal sums a cost over the queries for which every variant has it, since a hang costs whatever the budget is.
func (r *Report) spellTotal(v int, m measure) string {
	sum, spelled := int64(0), "n/a"
	for _, row := range r.rows {
		if !slices.ContainsFunc(row.outcomes, func(o Outcome) bool { _, measured := m.of(o); return !measured }) {
			cost, _ := m.of(row.outcomes[v])
			sum += cost
			spelled = strconv.FormatInt(sum, 10)
		}
	}
	return spelled
}

// population says what the figures are of.
func (r *Report) population() string {
	switch e := r.experiment; {
	case e.sampled():
		return fmt.Sprintf("%d sampled signatures", len(r.rows))
	case len(r.rows) == 1:
		return "1 query"
	case e.usesPrelude():
		return fmt.Sprintf("%d queries of small programs", len(r.rows))
	}
	return fmt.Sprintf("%d queries", len(r.rows))
}

// contrast is a query with its distinct answers.
type contrast struct {
	Program, Call string
	Groups        []answerGroup
}

type answerGroup struct {
	Answer, Variants, Message string
	Class                     Class
}

// contrasts lists the notable queries, or all if none is.
func (r *Report) contrasts() []contrast {
	var all []contrast
	for _, row := range r.shownRows() {
		c := contrast{Program: row.program.Name, Call: row.call()}
		for _, o := range row.outcomes {
			name := o.Variant
			if o.Unexpected {
				name += " (UNEXPECTED)"
			}
			if i := slices.IndexFunc(c.Groups, func(g answerGroup) bool { return g.Answer == o.Answer }); i >= 0 {
				c.Groups[i].Variants += ", " + name
			} else {
				c.Groups = append(c.Groups, answerGroup{o.Answer, name, o.Message, o.Class})
			}
		}
		slices.SortStableFunc(c.Groups, func(a, b answerGroup) int { return slices.Index(classes(), b.Class) - slices.Index(classes(), a.Class) })
		all = append(all, c)
	}
	return all
}

func (r *Report) shownRows() []row {
	if notable := slices.DeleteFunc(slices.Clone(r.rows), func(r row) bool { return !r.notable() }); len(notable) > 0 {
		return notable
	}
	return r.rows
}

// small reports whether the answers themselves are few enough to be the headline, in place of their counts.
func (r *Report) small() bool {
	const mostPrograms, mostRows = 10, 16
	e := r.experiment
	return len(e.programs) <= mostPrograms && len(r.shownRows()) <= mostRows && len(e.Sweeps)+len(e.Families) == 0 && !e.sampled()
}

// String is the report for a terminal: a short table, and whether the expectations hold.
func (r *Report) String() string {
	const answerWidth, callWidth = 44, 44
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", r.experiment.Name, r.experiment.Title)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	if r.small() {
		fmt.Fprint(table, "  query\tanswer\tunder\n")
		program := ""
		for _, c := range r.contrasts() {
			if c.Program != program && len(r.experiment.programs) > 1 {
				fmt.Fprintf(table, "  %s\t\t\n", c.Program)
			}
			program = c.Program
			for _, g := range c.Groups {
				fmt.Fprintf(table, "    %s\t%s\t%s\n", clip(c.Call, callWidth), clip(g.Answer, answerWidth), g.Variants)
				c.Call = ""
			}
		}
	} else if !r.experiment.usesPrelude() && len(r.gains) > 1 {
		r.printGains(table)
	} else {
		r.printTotals(table)
	}
	table.Flush()
	var trimmed strings.Builder
	for line := range strings.Lines(text.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	if verdict := r.verdict(); verdict != "" {
		trimmed.WriteString("  " + verdict + "\n")
	}
	return trimmed.String()
}

func (r *Report) printTotals(table io.Writer) {
	frames, steps := measures()[0], measures()[len(measures())-1]
	fmt.Fprintf(table, "  variant\t%s\tframes\tsteps\n", strings.Join(names(classes(), Class.name), "\t"))
	for v, variant := range r.experiment.variants {
		counts := names(classes(), func(c Class) string { return strconv.Itoa(len(r.rowsOf(v, c))) })
		fmt.Fprintf(table, "  %s\t%s\t%s\t%s\n", variant.name, strings.Join(counts, "\t"), r.spellTotal(v, frames), r.spellTotal(v, steps))
	}
}

func (r *Report) printGains(table io.Writer) {
	fmt.Fprintf(table, "  Against %s, on %s:\n", r.experiment.variants[0].name, r.population())
	fmt.Fprint(table, "  variant\tnarrower\twider\tincomparable\tconcrete\teffects\tdiverged\tfailed\tframes (95% interval)\n")
	for v, g := range r.gains {
		frames := ratioEstimate(g.costs[measures()[0].key])
		fmt.Fprintf(table, "  %s\t%d\t%d\t%d\t+%d -%d\t+%d -%d\t%d\t%d\t%s (%s)\n", r.experiment.variants[v].name,
			len(g.rows[narrower]), len(g.rows[wider]), len(g.rows[incomparable]), len(g.rows[madeConcrete]), len(g.rows[madeAbstract]),
			len(g.rows[betterEffects]), len(g.rows[worseEffects]), len(r.rowsOf(v, Diverged)), len(r.rowsOf(v, Failed)), spellRatio(frames.value), frames.ratioRange())
	}
}

func clip(text string, width int) string {
	if runes := []rune(text); len(runes) > width {
		return string(runes[:width-1]) + "…"
	}
	return text
}

func (r *Report) csv() [][]string {
	costs := measures()[:len(measures())-1] // steps has its column already
	head := []string{"program", "query", "call", "variant", "answer", "class", "steps", "expected", "message", "change", "concrete", "effects"}
	rows := [][]string{append(head, names(costs, func(m measure) string { return m.key })...)}
	for _, row := range r.rows {
		for _, o := range row.outcomes {
			rows = append(rows, append([]string{
				o.Program, strconv.Itoa(o.Query), row.call(), o.Variant, o.Answer, o.Class.name(), strconv.FormatInt(o.Steps, 10), o.Expected, o.Message,
				o.Change, strconv.FormatBool(o.Concrete), o.Effects,
			}, names(costs, func(m measure) string { return m.spell(o) })...))
		}
	}
	return rows
}
