package fuzz

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/lab"
)

// checkOrder asks each query alone, and after the file's other queries.
func checkOrder(t *trial) {
	inOrder := t.firstAnswers()
	if len(inOrder) < 2 {
		return
	}
	reversed := t.program.Engine(t.Config)
	for i, q := range slices.Backward(t.program.Queries) {
		alone := inOrder[0]
		if i > 0 {
			alone = t.vetted(lab.Ask(t.program.Engine(t.Config), q))
		}
		t.compareOrders(alone, inOrder[i], "the earlier queries", &evidence{query: q.Number, sides: []side{{}, {alone: true}}})
		t.compareOrders(alone, t.vetted(lab.Ask(reversed, q)), "the later queries", nil)
	}
}

func (t *trial) compareOrders(alone, warm lab.Result, others string, shown *evidence) {
	if alone.Status() != infer.OK || warm.Status() != infer.OK {
		return
	}
	relation := warm.Against(t.lattice, alone)
	if t.coverage.count(groupComparisons, "warm cache: "+relation.String()); relation != ask.Same {
		t.report(relation.String()+" answer from a warm cache", shown,
			"Query "+alone.Query.String()+", alone and after "+others, labelled("alone", alone), labelled("after", warm))
	}
}
