package experiments

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// total sums up one variant.
type total struct {
	Variant, Flags                 string
	Exact, Wider, Diverged, Failed int
	// Steps covers only the queries that every variant finishes, since a hang costs whatever the budget is.
	Steps int64
}

func (r row) finished() bool { return !r.has(Diverged) && !r.has(Failed) }

func (r *Report) totals() []total {
	totals := make([]total, len(r.experiment.variants))
	for v, variant := range r.experiment.variants {
		t := &totals[v]
		t.Variant, t.Flags = variant.name, variant.flags()
		counts := map[Class]*int{Exact: &t.Exact, Wider: &t.Wider, Diverged: &t.Diverged, Failed: &t.Failed}
		for _, row := range r.rows {
			if *counts[row.outcomes[v].Class]++; row.finished() {
				t.Steps += row.outcomes[v].Steps
			}
		}
	}
	return totals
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
	return len(e.programs) <= mostPrograms && len(r.shownRows()) <= mostRows && len(e.Sweeps)+len(e.Families) == 0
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
	} else {
		fmt.Fprint(table, "  variant\texact\twider\tdiverged\tfailed\tsteps\n")
		for _, t := range r.totals() {
			fmt.Fprintf(table, "  %s\t%d\t%d\t%d\t%d\t%d\n", t.Variant, t.Exact, t.Wider, t.Diverged, t.Failed, t.Steps)
		}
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

func clip(text string, width int) string {
	if runes := []rune(text); len(runes) > width {
		return string(runes[:width-1]) + "…"
	}
	return text
}

func (r *Report) csv() [][]string {
	rows := [][]string{{"program", "query", "call", "variant", "answer", "class", "steps", "expected", "message"}}
	for _, row := range r.rows {
		for _, o := range row.outcomes {
			rows = append(rows, []string{
				o.Program, strconv.Itoa(o.Query), row.call(), o.Variant, o.Answer, string(o.Class), strconv.FormatInt(o.Steps, 10), o.Expected, o.Message,
			})
		}
	}
	return rows
}
