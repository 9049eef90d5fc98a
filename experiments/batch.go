package experiments

import (
	"slices"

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
