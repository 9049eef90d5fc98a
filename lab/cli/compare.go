package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

// finding is a line of compare --json.
type finding struct {
	File     string `json:"file"`
	Query    int    `json:"query"`
	Callee   string `json:"callee"`
	Wider    side   `json:"wider"`
	Narrower side   `json:"narrower"`
	// Incomparable says that neither is below the other.
	Incomparable bool   `json:"incomparable,omitempty"`
	At           string `json:"at,omitempty"`
	FirstFrame   string `json:"first_frame,omitempty"`
}

type side struct {
	record.Element
	// Status is set only if there is no element.
	Status string `json:"status,omitempty"`
}

func (a *app) compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare FILE...",
		Short: "Find where semi-concrete evaluation is wider than const-prop, or two profiles differ",
		Long: `Run both const-prop and semi-concrete evaluation at every call where the latter would be
used, and list the calls where it is wider. Inference goes on with const-prop's result,
so one loss does not hide the next.

With --against, compare two profiles' answers and show the first frame that differs.
--set, --strategy and any plug-ins then change only the side of --profile.`,
		Example: `  inferlab compare report.jl --profile 1.9-dev
  inferlab compare report.jl --profile 1.12 --against 1.10
  inferlab compare report.jl --set max_methods=1 --against 1.12`,
		Args: files(true),
	}
	f := a.withJulia(cmd, addInferFlags(cmd).withQuery(cmd))
	var against string
	addProfileFlag(cmd, &against, "against", "", "a second profile to compare with")
	all := cmd.Flags().Bool("all", false, "also list the calls where const-prop is the wider one")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		config, err := a.config(f)
		if err != nil {
			return err
		}
		if against == "" {
			if !config.Settings.SemiConcrete.Enabled {
				return errors.New("semi-concrete evaluation is off in these settings, so there is nothing to compare: turn it on, or use --against")
			}
			return a.eachProgram(paths, f, func(j job) error { a.compareStrategies(j, config, *all, f.json); return nil })
		}
		other, err := a.configFrom(against, &inferFlags{strategy: "auto", budget: f.budget, overlay: f.overlay})
		if err != nil {
			return err
		}
		other.Plugins = nil
		names := [2]string{f.profile, against}
		if len(f.sets) > 0 || f.strategy != "auto" || len(a.plugins) > 0 {
			names[0] += ", changed"
		}
		return a.eachProgram(paths, f, func(j job) error { a.compareProfiles(j, config, other, names, f.json); return nil })
	}
	return cmd
}

func (a *app) compareStrategies(j job, config lab.Config, all, json bool) {
	l := j.Lattice(config.Settings)
	paint := a.painter(l)
	var calls, wider, narrower int
	for c := range j.Compare(config) {
		q := c.Result.Query
		if !j.shows(q) || !a.judge(j, c.Result) {
			continue
		}
		if c.Result.Status() == infer.Diverged {
			a.note("%s: %s diverged, so not all of its calls were compared", j.where(q), q)
		}
		calls += c.Calls
		for _, gap := range c.Gaps {
			if gap.Relation != ask.Narrower {
				wider++
				a.flag(statusFlagged)
			} else if narrower++; !all {
				continue
			}
			if json {
				a.printJSON(gapFinding(j, l, q, gap))
				continue
			}
			a.printf("%s: %s, in query %d, %s\n  semi-concrete  %s\n  const-prop     %s\n",
				gap.At, gap.Call, q.Number, q, paint(gap.SemiConcrete), paint(gap.ConstProp))
		}
	}
	if !json {
		a.printf("%s: of %s, semi-concrete evaluation is wider on %d and narrower on %d\n",
			j.File.Name, plural(calls, "call", "calls"), wider, narrower)
	}
}

func gapFinding(j job, l *lattice.Lattice, q lab.Query, gap diagnose.Gap) finding {
	wider, narrower := gap.SemiConcrete, gap.ConstProp
	if gap.Relation == ask.Narrower {
		wider, narrower = narrower, wider
	}
	return finding{
		File: j.File.Name, Query: q.Number, Callee: gap.Call.String(), At: gap.At.String(), Incomparable: gap.Relation == ask.Incomparable,
		Wider: side{Element: record.Spell(l, wider)}, Narrower: side{Element: record.Spell(l, narrower)},
	}
}

func (a *app) compareProfiles(j job, first, second lab.Config, names [2]string, json bool) {
	results, differences := j.CompareWith(first, second)
	asked, found := 0, 0
	for _, r := range results {
		if !j.shows(r.Query) || !a.judge(j, r) {
			continue
		}
		asked++
		differs := func(d lab.Difference) bool { return d.First.Query.Number == r.Query.Number }
		if r.Status() == infer.Diverged && !slices.ContainsFunc(differences, differs) {
			a.note("%s: %s diverged on both sides", j.where(r.Query), r.Query)
		}
	}
	for _, d := range differences {
		q := d.First.Query
		if !j.shows(q) || d.First.Status() >= infer.Unsupported || !a.reportFaults(j, d.Second) {
			continue
		}
		found++
		a.flag(statusFlagged)
		if json {
			a.printJSON(differenceFinding(j, j.Lattice(first.Settings), d))
			continue
		}
		width := max(len(names[0]), len(names[1]))
		a.printf("%s: %s is %s under %s\n  %-*s  %s\n  %-*s  %s\n%s\n",
			j.where(q), q, d.Relation, names[0], width, names[0], d.First, width, names[1], d.Second, d.Path)
	}
	if !json {
		a.printf("%s: different answers to %d of %s\n", j.File.Name, found, plural(asked, "query", "queries"))
	}
}

func differenceFinding(j job, l *lattice.Lattice, d lab.Difference) finding {
	wider, narrower := d.First, d.Second
	if d.Relation == ask.Narrower {
		wider, narrower = narrower, wider
	}
	// Of a query with several methods, the first that differs is shown.
	k := 0
	for k < min(len(wider.Answers), len(narrower.Answers))-1 &&
		(lab.Result{Answers: wider.Answers[k : k+1]}).Against(l, lab.Result{Answers: narrower.Answers[k : k+1]}) == ask.Same {
		k++
	}
	sideOf := func(answer infer.Answer) side {
		if answer.Status != infer.OK {
			return side{Status: answer.Status.String()}
		}
		return side{Element: record.Spell(l, answer.Element)}
	}
	q := d.First.Query
	found := finding{
		File: j.File.Name, Query: q.Number, Callee: q.String(), Incomparable: d.Relation == ask.Incomparable,
		Wider: sideOf(wider.Answers[k]), Narrower: sideOf(narrower.Answers[k]),
	}
	if links := d.Path.Links; len(links) > 0 {
		found.FirstFrame, found.At = links[len(links)-1].Call.String(), d.Path.Decision.At.String()
	}
	return found
}
