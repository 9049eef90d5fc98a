package semiconcrete

import (
	"slices"

	"github.com/inferlab/inferlab/ir"
)

type edge struct{ from, to int }

func (w *walk) taken(from, to int) bool { return len(w.cut) == 0 || !w.cut[edge{from, to}] }

// endBlockAfter drops what follows a node that never returns.
func (w *walk) endBlockAfter(i, b int) {
	block := w.code.Blocks[b]
	clear(w.elements[i+1 : block.End])
	for _, to := range block.Succs {
		w.cutEdge(b, int(to))
	}
}

// cutEdge removes an edge, and with it every block that can then no longer be reached.
func (w *walk) cutEdge(from, to int) {
	if w.cut == nil {
		w.cut = map[edge]bool{}
	}
	for todo := []edge{{from, to}}; len(todo) > 0; {
		next := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		block := w.code.Blocks[next.to]
		if w.cut[next] {
			continue
		}
		w.cut[next] = true
		if w.elements[block.Start] == nil {
			continue
		}
		if w.reachable(next.to) {
			for i := int(block.Start); i < int(block.End) && w.code.Nodes[i].Op == ir.OpPhi; i++ {
				w.schedule(i)
			}
			continue
		}
		clear(w.elements[block.Start:block.End])
		for _, after := range block.Succs {
			todo = append(todo, edge{next.to, int(after)})
		}
	}
}

// reachable reports whether control still gets to a block. An edge from an earlier block settles it,
// for that block is dropped first if it must be; only back edges need a search.
func (w *walk) reachable(b int) bool {
	preds := w.code.Blocks[b].Preds
	if slices.ContainsFunc(preds, func(from int32) bool { return int(from) < b && w.taken(int(from), b) }) {
		return true
	}
	if !slices.ContainsFunc(preds, func(from int32) bool { return w.taken(int(from), b) }) {
		return false
	}
	w.host.Spend(len(w.code.Blocks))
	seen := make([]bool, len(w.code.Blocks))
	for todo := []int{0}; len(todo) > 0 && !seen[b]; {
		from := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for _, to := range w.code.Blocks[from].Succs {
			if !seen[to] && w.taken(from, int(to)) {
				seen[to] = true
				todo = append(todo, int(to))
			}
		}
	}
	return seen[b]
}
