package experiments

import (
	"cmp"
	"slices"
	"sync"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/parallel"
	"github.com/inferlab/inferlab/lab"
)

// batchSize is how many queries of a sample share a code cache. It is fixed, so that shards give what one machine does.
const batchSize = 1000

// batch is a run of a program's queries that share a code cache.
type batch struct {
	program  *program
	from, to int
}

// batches has one for a whole program, unless that is a sample.
func (p *program) batches() (all []batch) {
	count, size := len(p.queries), batchSize
	if p.unread {
		count = 1
		if p.request != nil {
			count = p.request.Count
		}
	}
	if !p.sampled {
		size = count
	}
	for from := 0; from < count; from += size {
		all = append(all, batch{p, from, min(from+size, count)})
	}
	return all
}

func (p *program) batchOf(query int) batch {
	all := p.batches()
	return all[slices.IndexFunc(all, func(b batch) bool { return query < b.to })]
}

func (e *Experiment) batches() (all []batch) {
	for _, p := range e.programs {
		all = append(all, p.batches()...)
	}
	return all
}

func (b batch) load() *lab.Program {
	p := b.program.load()
	p.Queries = p.Queries[b.from:b.to]
	return p
}

// measure gives the rows of each batch, whose programs must be open.
func (e *Experiment) measure(batches []batch, done func()) [][]row {
	type task struct{ batch, variant int }
	var tasks []task
	rows := make([][]row, len(batches))
	for i, b := range batches {
		for q := b.from; q < b.to; q++ {
			rows[i] = append(rows[i], row{b.program, q, make([]Outcome, len(e.variants))})
		}
		for v := range e.variants {
			tasks = append(tasks, task{i, v})
		}
	}
	parallel.Map(tasks, func(t task) struct{} {
		defer done()
		for q, o := range e.outcomes(batches[t.batch], e.variants[t.variant]) {
			rows[t.batch][q].outcomes[t.variant] = o
		}
		return struct{}{}
	})
	return parallel.Map(rows, func(rows []row) []row { defer done(); return e.rank(rows) })
}

// rank says how each answer of a batch stands to the first variant's, and marks those that any variant beats.
func (e *Experiment) rank(rows []row) []row {
	relate := e.relation(rows)
	for _, r := range rows {
		for v, o := range r.outcomes {
			if first := r.outcomes[0]; o.Class != Failed && first.Class != Failed {
				r.outcomes[v].Change = relate(r, o, first).String()
			}
			if o.finished() && slices.ContainsFunc(r.outcomes, func(other Outcome) bool { return other.finished() && relate(r, o, other) == ask.Wider }) {
				r.outcomes[v].Class = Wider
			}
		}
	}
	return rows
}

// relation returns what compares two outcomes of a row. Only elements of one loaded program can be
// compared, so a variant is run again there if it is the first to give some answer that is in dispute.
func (e *Experiment) relation(rows []row) func(r row, a, b Outcome) ask.Relation {
	whole := batch{rows[0].program, rows[0].query, rows[0].query + len(rows)}
	shared, reruns := sync.OnceValue(whole.load), map[int][]lab.Result{}
	result := func(r row, answer string) lab.Result {
		v := slices.IndexFunc(r.outcomes, func(o Outcome) bool { return o.Answer == answer })
		if reruns[v] == nil {
			for result := range shared().Infer(e.withoutHangs(rows, v)) {
				reruns[v] = append(reruns[v], result.WithoutCode())
			}
		}
		return reruns[v][r.query-whole.from]
	}
	return func(r row, a, b Outcome) ask.Relation {
		switch {
		case a.Answer == b.Answer:
			return ask.Same
		case a.finished() && b.finished():
			return result(r, a.Answer).Against(shared().Lattice(lab.Defaults()), result(r, b.Answer))
		case a.finished():
			return ask.Narrower
		case b.finished():
			return ask.Wider
		}
		return ask.Incomparable
	}
}

// withoutHangs returns a variant's configuration with just enough budget for the queries that finish.
// Real code keeps the whole budget: there a query that hangs first caches much that later ones use.
func (e *Experiment) withoutHangs(rows []row, v int) lab.Config {
	config, enough := e.variants[v].config, int64(1)
	if rows[0].program.isReal() {
		return config
	}
	for _, r := range rows {
		if o := r.outcomes[v]; o.Class != Diverged {
			enough = max(enough, 2*o.Steps)
		}
	}
	config.Budget = min(enough, cmp.Or(config.Budget, infer.DefaultBudget))
	return config
}
