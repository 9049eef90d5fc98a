package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// layout holds the numbers that nodes, blocks and sites get in an ir.Func.
type layout struct {
	nodes, blocks, sites []int32
	// order lists the nodes to write; a jump that must be written is ^(its block).
	order []int32
	// heads lists the blocks that are not merged into the one before them.
	heads           []int32
	operands, edges int
}

// continuesInNext reports whether block b and the one after it can be written as one.
func continuesInNext(g *graph, b int32) bool {
	blk := &g.blocks[b]
	if blk.exit != none || blk.succs[0] != blk.next || len(g.blocks[blk.next].preds) != 1 {
		return false
	}
	for n := g.blocks[blk.next].first; n != none; n = g.next[n] {
		if isLaidOut(&g.nodes[n]) {
			return g.nodes[n].Op != ir.OpPhi
		}
	}
	return true
}

// number decides what is written where. It returns, for each block to write, its end and the last block merged into it.
func (l *layout) number(g *graph) (ends []int32) {
	l.nodes, l.blocks = resized(l.nodes, len(g.nodes)), resized(l.blocks, len(g.blocks))
	l.order, l.heads, l.operands, l.edges = l.order[:0], l.heads[:0], 0, 0
	ends = g.stack[:0]
	start, merged := 0, false
	for b := int32(0); b != none; b = g.blocks[b].next {
		blk := &g.blocks[b]
		if !merged {
			start = len(l.order)
			l.heads = append(l.heads, b)
			l.edges += len(blk.preds)
		}
		l.blocks[b] = int32(len(l.heads) - 1)
		for n := blk.first; n != none; n = g.next[n] {
			if isLaidOut(&g.nodes[n]) {
				l.place(g, n)
			}
		}
		if merged = continuesInNext(g, b); merged {
			continue
		}
		if blk.exit != none {
			l.place(g, blk.exit)
		} else if blk.succs[0] != blk.next || start == len(l.order) {
			l.order = append(l.order, ^b)
		}
		ends = append(ends, int32(len(l.order)), b)
	}
	g.stack = ends
	return ends
}

func (l *layout) place(g *graph, n int32) {
	l.order = append(l.order, n)
	l.nodes[n] = int32(len(l.order)) // from 1, so that 0 is a node left out
	l.operands += len(g.nodes[n].Args)
}

func (l *layout) linkBlocks(g *graph, ends []int32, blocks []ir.BasicBlock, edges []int32) {
	edges = edges[:0]
	renumbered := func(list []int32) []int32 {
		from := len(edges)
		for _, b := range list {
			if b != none {
				edges = append(edges, l.blocks[b])
			}
		}
		return edges[from:len(edges):len(edges)]
	}
	start := int32(0)
	for i, head := range l.heads {
		end, last := ends[2*i], ends[2*i+1]
		blocks[i] = ir.BasicBlock{Start: start, End: end, Preds: renumbered(g.blocks[head].preds), Succs: renumbered(g.blocks[last].succs[:])}
		start = end
	}
}

// layOut writes the graph as an ir.Func that shares no storage with it.
func (l *layout) layOut(g *graph) *ir.Func {
	f := l.layOutIn(g, &g.lasting)
	l.layOutSites(g, f)
	return f
}

// layOutIn writes all but the sites, which keep the numbers that they have in the graph.
func (l *layout) layOutIn(g *graph, s storage) *ir.Func {
	ends := l.number(g)
	taken := s.take(len(l.order), l.operands, len(l.heads), 2*l.edges)
	f := taken.f
	*f = g.header
	f.Nodes, f.Blocks, f.Operands = taken.nodes, taken.blocks, l.operands
	l.linkBlocks(g, ends, f.Blocks, taken.edges)
	l.sites = resized(l.sites, len(g.sites))
	l.writeNodes(g, f, taken.operands)
	for _, b := range f.Blocks {
		if last := &f.Nodes[b.End-1]; last.Op.EndsBlock() && len(b.Succs) > 0 {
			last.Index = b.Succs[len(b.Succs)-1]
		}
	}
	l.layOutDebug(g, f)
	return f
}

func (l *layout) writeNodes(g *graph, f *ir.Func, operands []ir.Operand) {
	numbers, nodes := l.nodes, f.Nodes[:len(l.order)]
	for i, n := range l.order {
		node := &nodes[i]
		if n < 0 {
			*node = ir.Node{Op: ir.OpGoto, Pos: f.Instance.Method.At.Pos, Element: types.Any}
			continue
		}
		if !g.swept {
			g.resolveArgs(&g.nodes[n])
		}
		*node = g.nodes[n]
		args := operands[:len(node.Args):len(node.Args)]
		for j, x := range node.Args {
			if x.Kind == ir.Value {
				x.Index = numbers[x.Index] - 1
			} else if x.Kind == ir.TopLevel {
				x = l.renumber(g, f, x)
			}
			args[j] = x
		}
		node.Args, operands = args, operands[len(args):]
		l.sites[node.Site] = 1
	}
}

func (l *layout) renumber(g *graph, f *ir.Func, x ir.Operand) ir.Operand {
	switch x.Kind {
	case ir.Value:
		x.Index = l.nodes[x.Index] - 1
	case ir.TopLevel:
		f.Globals = append(f.Globals, g.globals[x.Index])
		x.Index = int32(len(f.Globals) - 1)
	}
	return x
}

// layOutSites keeps the sites that have been marked as used.
func (l *layout) layOutSites(g *graph, f *ir.Func) {
	numbers, count := l.sites, int32(0)
	numbers[0] = 1
	for _, used := range numbers {
		count += used
	}
	f.Sites = g.lasting.sites.Take(int(count))[:0]
	for s, used := range numbers {
		if used != 0 {
			numbers[s] = int32(len(f.Sites))
			f.Sites = append(f.Sites, g.sites[s])
		}
	}
	for i := range f.Nodes {
		f.Nodes[i].Site = numbers[f.Nodes[i].Site]
	}
	for i := range f.Debug {
		f.Debug[i].Site = numbers[f.Debug[i].Site]
	}
}
