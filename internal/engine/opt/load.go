package opt

import "github.com/inferlab/inferlab/internal/engine/ir"

// load makes the graph a copy of f, with the same numbers for nodes and blocks.
func (g *graph) load(f *ir.Func) {
	g.clear()
	g.charge(len(f.Nodes))
	g.sites, g.globals = append(g.sites[:0], f.Sites...), append(g.globals, f.Globals...)
	g.debug = append(g.debug, f.Debug...)
	g.grow(len(f.Nodes))
	copy(g.nodes, f.Nodes)
	for i := range g.nodes {
		node := &g.nodes[i]
		if node.Args = g.list(node.Args...); node.Op == ir.OpCopy && node.Args[0].Kind != ir.TopLevel {
			node.Op = opAlias
		}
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
	for i := range f.Blocks {
		if i > 0 {
			g.moveTo(g.newBlock())
		}
		from, to := &f.Blocks[i], &g.blocks[g.current]
		for _, p := range from.Preds {
			to.preds = append(to.preds, copyOf(p))
		}
		for j, s := range from.Succs {
			to.succs[j] = copyOf(s)
		}
		start, end := base+from.Start, base+from.End
		if op := g.nodes[end-1].Op; op.EndsBlock() {
			if end--; op != ir.OpGoto {
				to.exit = end
			}
		}
		if start == end {
			continue
		}
		g.append(g.current, start)
		links := g.next[start:end]
		for j := range links {
			links[j] = start + int32(j) + 1
		}
		links[len(links)-1], to.last = none, end-1
	}
	return second
}
