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
		forwards := t.compareOrders(alone, inOrder[i], "the earlier queries", &evidence{Query: q.Number, Sides: []side{{}, {Alone: true}}})
		backwards := t.compareOrders(alone, t.vetted(lab.Ask(reversed, q)), "the later queries", nil)
		t.coverage.query(forwards && backwards)
	}
}

// compareOrders reports whether there were two answers to compare.
func (t *trial) compareOrders(alone, warm lab.Result, others string, shown *evidence) bool {
	if alone.Status() != infer.OK || warm.Status() != infer.OK {
		return false
	}
	relation := warm.Against(t.lattice, alone)
	if t.coverage.count(groupComparisons, "warm cache: "+relation.String()); relation != ask.Same {
		t.report(relation.String()+" answer from a warm cache", shown,
			"Query "+alone.Query.String()+", alone and after "+others, labelled("alone", alone), labelled("after", warm))
	}
	return true
}
