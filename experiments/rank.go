package experiments

import (
	"cmp"
	"slices"
	"sync"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/lab"
)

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

// replay gives a batch's answers again in one loaded program, since only elements of one program can be compared.
type replay struct {
	experiment *Experiment
	rows       []row
	program    func() *lab.Program
	// engines has one for each variant, which is asked only the queries that are in dispute.
	engines map[int]*infer.Engine
	// whole has a variant's every result, for answers that depend on the queries before them.
	whole map[int][]lab.Result
	known map[spelledAnswer]lab.Result
}

type spelledAnswer struct {
	query int
	text  string
}

func (p *replay) result(r row, answer string) lab.Result {
	key, i := spelledAnswer{r.query, answer}, r.query-p.rows[0].query
	if known, ok := p.known[key]; ok {
		return known
	}
	v := slices.IndexFunc(r.outcomes, func(o Outcome) bool { return o.Answer == answer })
	if p.whole[v] == nil {
		if p.engines[v] == nil {
			p.engines[v] = p.program().Engine(p.experiment.variants[v].config)
		}
		if alone := lab.Ask(p.engines[v], p.program().Queries[i]); alone.String() == answer {
			p.known[key] = alone.WithoutCode()
			return alone
		}
		delete(p.engines, v)
		for result := range p.program().Infer(p.experiment.withoutHangs(p.rows, v)) {
			p.whole[v] = append(p.whole[v], result.WithoutCode())
		}
	}
	return p.whole[v][i]
}

// relation returns what compares two outcomes of a row.
func (e *Experiment) relation(rows []row) func(r row, a, b Outcome) ask.Relation {
	all := batch{rows[0].program, rows[0].query, rows[0].query + len(rows)}
	again := &replay{e, rows, sync.OnceValue(all.load), map[int]*infer.Engine{}, map[int][]lab.Result{}, map[spelledAnswer]lab.Result{}}
	return func(r row, a, b Outcome) ask.Relation {
		switch {
		case a.Answer == b.Answer:
			return ask.Same
		case a.finished() && b.finished():
			return again.result(r, a.Answer).Against(again.program().Lattice(lab.Defaults()), again.result(r, b.Answer))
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
