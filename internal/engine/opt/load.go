package opt

import "github.com/inferlab/inferlab/internal/engine/ir"

// load makes the graph a copy of f, with the same numbers for nodes and blocks.
func (g *graph) load(f *ir.Func) {
	g.clear()
	g.charge(len(f.Nodes))
	g.sites, g.globals = append(g.sites[:0], f.Sites...), append(g.globals, f.Globals...)
	g.debug = append(g.debug, f.Debug...)
	g.nodes, g.next = append(g.nodes, f.Nodes...), resized(g.next, len(f.Nodes))
	for i := range g.nodes {
		g.nodes[i].Args = g.list(g.nodes[i].Args...)
	}
	g.newBlock()
	g.copyBlocks(f, 0)
}

// copyBlocks links the copies of f's nodes, which start at base, into copies of its blocks.
// The current block stands for f's first, and the others follow it. It returns the number
// that the second one gets.
func (g *graph) copyBlocks(f *ir.Func, base int32) (second int32) {
	entry, second := g.current, int32(len(g.blocks))
	copyOf := func(b int32) int32 {
		if b == 0 {
			return entry
		}
		return second + b - 1
	}
	for i, from := range f.Blocks {
		if i > 0 {
			g.moveTo(g.newBlock())
		}
		to := &g.blocks[g.current]
		for _, p := range from.Preds {
			to.preds = append(to.preds, copyOf(p))
		}
		for j, s := range from.Succs {
			to.succs[j] = copyOf(s)
		}
		for n := base + from.Start; n < base+from.End; n++ {
			if op := g.nodes[n].Op; !op.EndsBlock() {
				g.append(g.current, n)
			} else if op != ir.OpGoto {
				to.exit = n
			}
		}
	}
	return second
}
