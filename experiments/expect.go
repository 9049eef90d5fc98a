package experiments

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/record"
)

// expectDefinition says what one query gives under some variants: an element, a status or a class.
type expectDefinition struct {
	Program string            `toml:"program"`
	Query   int               `toml:"query"`
	Answers map[string]string `toml:"answers"`
}

// expectation is what is expected of one outcome.
type expectation struct {
	target
	want string
	at   place
}

func (e *Experiment) checkExpectations() error {
	e.expected = nil
	for i, d := range e.Expectations {
		at := entry("expect", i)
		t, err := e.resolve(at, subject{Program: d.Program, Query: d.Query})
		if err != nil {
			return err
		}
		if len(d.Answers) == 0 {
			return e.doc.Errorf(at, `an expectation needs answers, such as answers = { "1.12" = "Int64" }`)
		}
		for _, name := range e.doc.Keys(at.key("answers")...) {
			if t.variant, err = e.findVariant(at.key("answers", name), name); err != nil {
				return err
			}
			if d.Answers[name] == "" || slices.ContainsFunc(e.expected, func(x expectation) bool { return x.target == t }) {
				return e.doc.Errorf(at.key("answers", name), "this answer is empty, or is expected twice")
			}
			e.expected = append(e.expected, expectation{t, d.Answers[name], at.key("answers", name)})
		}
	}
	return nil
}

func (r *Report) outcome(t target) *Outcome {
	return &r.rows[slices.IndexFunc(r.rows, func(row row) bool { return row.program == t.program })+t.query].outcomes[t.variant]
}

func (r *Report) applyExpectations() {
	for _, x := range r.experiment.expected {
		o := r.outcome(x.target)
		o.Expected, o.Unexpected = x.want, x.want != string(o.Class) && x.want != o.Class.name() && !record.SameSpelling(x.want, o.Answer)
	}
}

// Failures has an error for each expectation that does not hold, pointing at its line, and for invalid IR of which nothing was expected.
func (r *Report) Failures() []error {
	var failures []error
	for _, x := range r.experiment.expected {
		if o := r.outcome(x.target); o.Unexpected {
			failures = append(failures, r.experiment.doc.Errorf(x.at, "%s in %s under %s: expected %s, got %s (%s)",
				x.program.queries[x.query], o.Program, o.Variant, o.Expected, o.Answer, o.Class.name()))
		}
	}
	for _, o := range r.Outcomes() {
		if o.invalid && o.Expected == "" {
			failures = append(failures, fmt.Errorf("%s: query %d of %s under %s: %s", r.experiment.Name, o.Query, o.Program, o.Variant, o.Message))
		}
	}
	return failures
}

// verdict says in a sentence whether the work was done and the expectations hold. It is empty if there is nothing to say.
func (r *Report) verdict() string {
	failed := 0
	for _, x := range r.experiment.expected {
		if r.outcome(x.target).Unexpected {
			failed++
		}
	}
	switch all := len(r.experiment.expected); {
	case failed > 0:
		return fmt.Sprintf("FAILED: %d of %d expectations.", failed, all)
	case r.Failures() != nil:
		return "FAILED: some IR is invalid."
	case r.Unanswered() != nil || r.Shortfalls() != nil:
		return "INCOMPLETE: some queries have no answer."
	case all == 0:
		return ""
	case all == 1:
		return "The expectation holds."
	default:
		return fmt.Sprintf("All %d expectations hold.", all)
	}
}
