package experiments

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/inferlab/inferlab/internal/parallel"
	"github.com/inferlab/inferlab/lab"
)

// row holds one query's outcome under each variant.
type row struct {
	program  *program
	query    int
	outcomes []Outcome
}

func (r row) call() string { return r.program.queries[r.query] }

// notable reports a query on which the variants differ, or of which something is expected.
func (r row) notable() bool {
	return slices.ContainsFunc(r.outcomes, func(o Outcome) bool { return o.Class != Exact || o.Expected != "" || o.Answer != r.outcomes[0].Answer })
}

// Report is what an experiment found.
type Report struct {
	experiment *Experiment
	rows       []row
	// gains has each variant against the first.
	gains        []gain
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

// Tasks counts the times that Run reports progress. It is fewer if Julia finds fewer queries than were asked for.
func (e *Experiment) Tasks() int {
	return len(e.batches())*(len(e.variants)+1) + len(e.Plots) + len(e.Explanations)
}

// Run runs the experiment on all cores. It calls progress, if set, after each task, from one goroutine at a time.
func (e *Experiment) Run(progress func()) (*Report, error) {
	return e.RunContext(context.Background(), progress)
}

// RunContext is Run with a context that ends its Julias.
func (e *Experiment) RunContext(ctx context.Context, progress func()) (*Report, error) {
	defer e.close()
	done := oneAtATime(progress)
	rows, err := e.measureAll(ctx, whole(), done)
	if err != nil {
		return nil, err
	}
	return e.report(ctx, rows, done)
}

func oneAtATime(progress func()) func() {
	var lock sync.Mutex
	return func() {
		lock.Lock()
		defer lock.Unlock()
		if progress != nil {
			progress()
		}
	}
}

// measureAll gives the rows of a shard's batches, in order. The programs that need no Julia run side by side.
func (e *Experiment) measureAll(ctx context.Context, s Shard, done func()) ([]row, error) {
	for i, p := range e.programs { // a sample that cannot be taken is better known at once
		if p.request != nil && len(s.share(i, p)) > 0 {
			if err := e.takeSample(ctx, p); err != nil {
				return nil, err
			}
		}
	}
	var rows [][]row
	var waiting []batch
	flush := func() { rows, waiting = append(rows, e.measure(waiting, done)...), nil }
	for i, p := range e.programs {
		if len(s.share(i, p)) == 0 {
			continue
		}
		if err := e.open(ctx, p); err != nil {
			return nil, err
		}
		if waiting = append(waiting, s.share(i, p)...); p.byJulia {
			flush()
		}
		if p.request != nil {
			var err error
			if p.snapshot, err = p.facts.Snapshot(); err != nil {
				return nil, err
			}
		}
	}
	flush()
	return slices.Concat(rows...), ctx.Err()
}

func (e *Experiment) report(ctx context.Context, rows []row, done func()) (*Report, error) {
	if len(rows) == 0 {
		return nil, fmt.Errorf("%s: no program has a query", e.Name)
	}
	r := &Report{experiment: e, rows: rows, pictures: make([]picture, len(e.Plots)), explanations: make([]explanation, len(e.Explanations))}
	r.applyExpectations()
	r.compareWithFirst()
	var tasks []func() error
	for i := range e.Plots {
		tasks = append(tasks, func() (err error) { r.pictures[i], err = r.draw(ctx, i); return err })
	}
	for i, s := range e.Explanations {
		tasks = append(tasks, func() error {
			t, err := e.resolve(entry("explain", i), s)
			if err == nil {
				err = e.open(ctx, t.program)
			}
			if err == nil {
				r.explanations[i] = explanation{e.command("explain", t), e.explain(t).String()}
			}
			return err
		})
	}
	var oneJulia sync.Mutex
	return r, cmp.Or(parallel.Map(tasks, func(task func() error) error {
		defer done()
		if e.options.Julia.Path != "" {
			oneJulia.Lock()
			defer oneJulia.Unlock()
		}
		return task()
	})...)
}

// juliaFlag stands for the path, which means nothing on the reader's machine.
const juliaFlag = ` --julia "$(which julia)"`

func (e *Experiment) command(verb string, t target) string {
	command := fmt.Sprintf("inferlab %s %s --query %d %s", verb, quoteWord(t.program.Name), t.query+1, e.variants[t.variant].flags())
	if t.program.byJulia && t.program.snapshot == nil {
		command += juliaFlag
	}
	return command
}

// upTo loads the target's program with the queries of its batch, up to its own.
func (t target) upTo() *lab.Program {
	b := t.program.batchOf(t.query)
	b.to = t.query + 1
	return b.load()
}

func (e *Experiment) explain(t target) lab.Explanation {
	d := t.upTo().Diagnosis()
	d.Reload, d.StandIn = nil, nil // a plot needs no edits
	d.Shows = func(q lab.Query) bool { return q.Number == t.query+1 }
	all := d.Explain(e.variants[t.variant].config)
	return all[len(all)-1]
}
