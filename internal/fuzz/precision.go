package fuzz

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

// maxGapsExamined bounds the work on one program, since finding a gap's cause infers it several times.
const maxGapsExamined = 8

// gapCures are the known repairs of semi-concrete evaluation. The last covers the first, so the order matters.
var gapCures = []lab.Change{
	{Key: "literal_static_params", Value: "true"},
	{Key: "semiconcrete_literal_calls", Value: "true"},
	{Key: "semiconcrete_dynamic_calls", Value: "true"},
	{Key: "widen_cached_ir", Value: "false"},
}

func checkPrecision(t *trial) {
	if t.Against != nil {
		t.compareConfigurations()
		return
	}
	var gaps []diagnose.Gap
	var propagated []lab.Result
	for c := range t.program.Compare(t.observed()) {
		t.coverage.count(groupQueries, t.vetted(c.Result).Status().String())
		t.coverage.add(groupComparisons, "calls: same", c.Calls-len(c.Gaps))
		propagated = append(propagated, c.Result)
		for _, gap := range c.Gaps {
			if t.coverage.count(groupComparisons, "calls: "+gap.Relation.String()); gap.Relation&ask.Wider != 0 {
				gaps = append(gaps, gap)
			}
		}
	}
	var answers []lab.Difference
	usual := t.answers(t.Config)
	for i, r := range usual {
		t.coverage.query(r.Status() == infer.OK && propagated[i].Status() == infer.OK && t.Vacuous() == nil)
	}
	if slices.EqualFunc(usual, propagated, func(a, b lab.Result) bool { return a.Against(t.lattice, b) == ask.Same }) {
		t.coverage.add(groupComparisons, "queries: same", len(propagated))
	} else {
		answers = t.widerAnswers(withoutSemiConcrete(t.Config))
	}
	t.reportGaps(gaps[:min(len(gaps), maxGapsExamined)], answers)
}

func withoutSemiConcrete(c lab.Config) lab.Config {
	c.Settings.SemiConcrete.Enabled = false
	return c
}

// widerAnswers returns the queries whose answer is not below the other configuration's.
func (t *trial) widerAnswers(other lab.Config) (wider []lab.Difference) {
	c := t.Config
	if t.Against != nil {
		c = t.observed()
	}
	results, differences := t.program.CompareWith(c, other)
	for _, r := range results {
		if t.vetted(r); t.Against != nil {
			t.coverage.query(r.Status() == infer.OK && !slices.ContainsFunc(differences, func(d lab.Difference) bool {
				return d.First.Query.Number == r.Query.Number && d.Second.Status() != infer.OK
			}))
		}
	}
	t.coverage.add(groupComparisons, "queries: same", len(results)-len(differences))
	for _, d := range differences {
		if d.First.Status() != infer.OK || t.vetted(d.Second).Status() != infer.OK {
			t.coverage.count(groupComparisons, "queries: "+oneSideUnanswered)
		} else if t.coverage.count(groupComparisons, "queries: "+d.Relation.String()); d.Relation&ask.Wider != 0 {
			wider = append(wider, d)
		}
	}
	return wider
}

func (t *trial) reportGaps(gaps []diagnose.Gap, answers []lab.Difference) {
	causes := make([]string, len(gaps))
	for i, gap := range gaps {
		causes[i] = t.causeOfGap(gap)
	}
	if len(gaps) == 0 && len(answers) > 0 {
		causes = []string{"a wider answer with no wider call: " + reasonOf(answers[0].Path)}
	}
	// A wider answer is laid at a cause's door if the program has no other, or if it is that gap's very result.
	single := len(slices.Compact(slices.Clone(causes))) == 1
	for _, d := range answers {
		for i, cause := range causes {
			if single || t.gives(d.First, gaps[i].SemiConcrete) && t.gives(d.Second, gaps[i].ConstProp) {
				shown := &evidence{Query: d.First.Query.Number, Sides: []side{{}, {NoSemiConcrete: true}}}
				t.report(cause, shown, "Query "+d.First.Query.String(), labelled("semi-concrete", d.First), labelled("const-prop", d.Second))
			}
		}
	}
	for i, gap := range gaps {
		// Julia's Base is written differently from the prelude, so only a wider answer would say anything of it.
		if _, known := withCause(t.faults, causes[i]); !known && !gap.Call.Instance.Method.Library {
			details := []string{"Call " + gap.Call.String(), labelled("semi-concrete", gap.SemiConcrete), labelled("const-prop", gap.ConstProp)}
			t.faults = append(t.faults, fault{cause: causes[i], details: details, call: &gap.Call})
		}
	}
}

func (t *trial) gives(r lab.Result, e lattice.Element) bool {
	return len(r.Answers) == 1 && ask.Relate(t.lattice, r.Answers[0].Element, e) == ask.Same
}

func (t *trial) causeOfGap(gap diagnose.Gap) string {
	for _, cure := range gapCures {
		if c := changed(t.Config, cure); c.Settings != t.Config.Settings && !t.hasGap(c, gap.Call) {
			return "a wider call" + curedBy(cure)
		}
	}
	if gap.ConstProp == types.Bottom {
		return "a wider call: it is not seen that the callee cannot return"
	}
	return "a wider call: " + reasonOf(t.program.Diagnosis().LocateGap(t.Config, gap))
}

func (t *trial) hasGap(c lab.Config, call diagnose.Call) bool {
	for comparison := range t.program.Compare(c) {
		if slices.ContainsFunc(comparison.Gaps, func(gap diagnose.Gap) bool {
			return gap.Relation&ask.Wider != 0 && gap.Call.Instance == call.Instance && gap.Call.String() == call.String()
		}) {
			return true
		}
	}
	return false
}

func reasonOf(path diagnose.Path) string {
	if path.Decision.Reason == "" {
		return "no one statement is to blame"
	}
	return string(path.Decision.Reason)
}

func (t *trial) compareConfigurations() {
	for _, d := range t.widerAnswers(*t.Against) {
		cause := t.cureToward(t.Against.Settings, func(c lab.Config) bool {
			return answerTo(t.program, c, d.First.Query.Number).Against(t.lattice, d.Second)&ask.Wider != 0
		})
		if cause == "" {
			cause = ": " + reasonOf(d.Path)
		}
		t.report(d.Relation.String()+" answer"+cause, nil, "Query "+d.First.Query.String(), labelled("under test", d.First), labelled("against", d.Second))
	}
}
