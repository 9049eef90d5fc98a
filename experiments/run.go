package experiments

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/parallel"
	"github.com/inferlab/inferlab/lab"
)

// Class ranks an outcome among those of the other variants on the same query.
type Class string

// The classes, from best to worst.
const (
	// Exact means that no variant of the experiment gives a narrower answer.
	Exact    Class = "exact"
	Wider    Class = "wider"
	Diverged Class = "diverged"
	// Failed covers what is unsupported, what is an error, and IR that the verifier rejects.
	Failed Class = "failed"
)

func classes() []Class { return []Class{Exact, Wider, Diverged, Failed} }

// Outcome is the answer to one query under one variant.
type Outcome struct {
	Program string `json:"file"`
	Query   int    `json:"query"`
	Variant string `json:"variant"`
	// Answer is the element, or the status if there is none.
	Answer string `json:"answer"`
	Class  Class  `json:"class"`
	Steps  int64  `json:"steps"`
	// Expected is set if the experiment expects something, and Unexpected if that is not what happened.
	Expected   string `json:"expected,omitempty"`
	Unexpected bool   `json:"unexpected,omitempty"`
	Message    string `json:"message,omitempty"`

	gap     gap
	invalid bool
}

// row holds one query's outcome under each variant.
type row struct {
	program  *program
	query    int
	outcomes []Outcome
}

func (r row) call() string { return r.program.queries[r.query] }

func (r row) has(class Class) bool {
	return slices.ContainsFunc(r.outcomes, func(o Outcome) bool { return o.Class == class })
}

// notable reports a query on which the variants differ, or of which something is expected.
func (r row) notable() bool {
	return slices.ContainsFunc(r.outcomes, func(o Outcome) bool { return o.Class != Exact || o.Expected != "" || o.Answer != r.outcomes[0].Answer })
}

// Report is what an experiment found.
type Report struct {
	experiment   *Experiment
	rows         []row
	pictures     []picture
	explanations []explanation
}

type explanation struct{ Command, Text string }

// Outcomes lists every outcome, by program, query and variant.
func (r *Report) Outcomes() []Outcome {
	var all []Outcome
	for _, row := range r.rows {
		all = append(all, row.outcomes...)
	}
	return all
}

// Tasks counts the times that Run reports progress.
func (e *Experiment) Tasks() int {
	return len(e.programs)*(len(e.variants)+1) + len(e.Plots) + len(e.Explanations)
}

// Run runs the experiment on all cores. It calls progress, if set, after each task, from one goroutine at a time.
func (e *Experiment) Run(progress func()) (*Report, error) {
	var lock sync.Mutex
	done := func() {
		lock.Lock()
		defer lock.Unlock()
		if progress != nil {
			progress()
		}
	}
	r := &Report{experiment: e, rows: e.measure(done)}
	r.applyExpectations()
	var tasks []func() error
	r.pictures, r.explanations = make([]picture, len(e.Plots)), make([]explanation, len(e.Explanations))
	for i := range e.Plots {
		tasks = append(tasks, func() (err error) { r.pictures[i], err = r.draw(i); return err })
	}
	for i, s := range e.Explanations {
		tasks = append(tasks, func() error {
			t, err := e.resolve(entry("explain", i), s)
			if err == nil {
				r.explanations[i] = explanation{e.command("explain", t), e.explain(t).String()}
			}
			return err
		})
	}
	return r, cmp.Or(parallel.Map(tasks, func(task func() error) error { defer done(); return task() })...)
}

func (e *Experiment) command(verb string, t target) string {
	return fmt.Sprintf("inferlab %s %s --query %d %s", verb, quoteWord(t.program.Name), t.query+1, e.variants[t.variant].flags())
}

// upTo loads the target's program with the queries up to its own.
func (t target) upTo() *lab.Program {
	p := t.program.load()
	p.Queries = p.Queries[:t.query+1]
	return p
}

func (e *Experiment) explain(t target) lab.Explanation {
	d := t.upTo().Diagnosis()
	d.Reload, d.StandIn = nil, nil // a plot needs no edits
	return d.Explain(e.variants[t.variant].config)[t.query]
}

func (e *Experiment) measure(done func()) []row {
	var targets []target
	byProgram := make([][]row, len(e.programs))
	rowsOf := map[*program][]row{}
	for i, p := range e.programs {
		for q := range p.queries {
			byProgram[i] = append(byProgram[i], row{p, q, make([]Outcome, len(e.variants))})
		}
		rowsOf[p] = byProgram[i]
		for v := range e.variants {
			targets = append(targets, target{program: p, variant: v})
		}
	}
	parallel.Map(targets, func(t target) struct{} {
		defer done()
		for q, o := range e.outcomes(t.program, e.variants[t.variant]) {
			rowsOf[t.program][q].outcomes[t.variant] = o
		}
		return struct{}{}
	})
	return slices.Concat(parallel.Map(byProgram, func(rows []row) []row { defer done(); return e.rank(rows) })...)
}

func (e *Experiment) outcomes(p *program, v variant) (all []Outcome) {
	if !e.Verify {
		for r := range p.load().Infer(v.config) {
			all = append(all, outcomeOf(p, v, r))
		}
		return all
	}
	for r := range p.load().Optimise(v.config, lab.Inspection{Verify: true}) {
		o := outcomeOf(p, v, r.Result)
		if r.Violation != nil {
			o.Answer, o.Message = "invalid after "+r.Violation.Pass, r.Violation.Error()
			o.Class, o.gap, o.invalid = Failed, noGap, true
		}
		all = append(all, o)
	}
	return all
}

func outcomeOf(p *program, v variant, r lab.Result) Outcome {
	o := Outcome{Program: p.Name, Query: r.Query.Number, Variant: v.name, Answer: r.String(), Class: Exact, Steps: r.Steps()}
	if r.Status() == infer.Diverged {
		if o.Class = Diverged; ask.MerelyBig(r) {
			o.gap = overBudget
		}
	}
	for _, a := range r.Answers {
		if a.Status >= infer.Unsupported {
			o.Class, o.Message, o.gap = Failed, a.Err.Error(), refused
		}
	}
	return o
}

// rank marks the answers that another variant beats. Only elements of one loaded program can be
// compared, so a variant is run again there if it is the first to give some answer that is in dispute.
func (e *Experiment) rank(rows []row) []row {
	shared := sync.OnceValue(rows[0].program.load)
	reruns := map[int][]lab.Result{}
	result := func(r row, answer string) lab.Result {
		v := slices.IndexFunc(r.outcomes, func(o Outcome) bool { return o.Answer == answer })
		if reruns[v] == nil {
			reruns[v] = slices.Collect(shared().Infer(e.withoutHangs(rows, v)))
		}
		return reruns[v][r.query]
	}
	for _, r := range rows {
		var answers []string
		for _, o := range r.outcomes {
			if o.Class == Exact && !slices.Contains(answers, o.Answer) {
				answers = append(answers, o.Answer)
			}
		}
		for v, o := range r.outcomes {
			if o.Class == Exact && slices.ContainsFunc(answers, func(other string) bool {
				return other != o.Answer && result(r, o.Answer).Against(shared().Lattice(lab.Defaults()), result(r, other)) == ask.Wider
			}) {
				r.outcomes[v].Class = Wider
			}
		}
	}
	return rows
}

// withoutHangs returns a variant's configuration with just enough budget for the queries that finish.
func (e *Experiment) withoutHangs(rows []row, v int) lab.Config {
	config, enough := e.variants[v].config, int64(1)
	for _, r := range rows {
		if o := r.outcomes[v]; o.Class != Diverged {
			enough = max(enough, 2*o.Steps)
		}
	}
	config.Budget = min(enough, cmp.Or(config.Budget, infer.DefaultBudget))
	return config
}
