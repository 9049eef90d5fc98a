package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/slab"
)

// isNeeded reports whether a node stays even if its value is unused.
func isNeeded(n *ir.Node) bool {
	const passive = 1<<ir.OpNop | 1<<ir.OpPhi | 1<<ir.OpPi | 1<<ir.OpUpsilon | 1<<ir.OpCatchPhi | 1<<opAlias
	return uint32(passive)>>(n.Op&31)&1 == 0 && (!n.Effects.Removable() || n.Element == types.Bottom)
}

// pinned is added to the count of uses of a node that is needed.
const pinned = 1 << 30

// sweep removes the nodes that have no use, and counts the uses of the rest. Afterwards no operand is an alias.
//
// It counts references, as Julia does, so work that feeds only itself round a loop stays and costs.
func (g *graph) sweep() {
	if g.swept {
		return
	}
	g.uses = resized(g.uses, len(g.nodes))
	g.stack = g.releaseOperands(g.countUses())
	if len(g.debug) > 0 {
		splitDebugRecords(g)
	}
	g.dropUnused()
	g.swept = true
}

// countUses returns the nodes that have none and are not needed.
func (g *graph) countUses() []int32 {
	nodes := g.nodes
	next, uses := g.next[:len(nodes)], g.uses[:len(nodes)]
	optional, count := slab.Room(g.stack[:0], len(nodes))[:len(nodes)], 0
	for b := int32(0); b != none; b = g.blocks[b].next {
		for n := g.blocks[b].first; n != none; n = next[n] {
			node := &nodes[n]
			if !isLaidOut(node) {
				continue
			}
			if node.Flags &^= ir.FlagUnused; isNeeded(node) {
				uses[n] += pinned
			} else {
				optional[count] = n
				count++
			}
			for i := range node.Args {
				if x := &node.Args[i]; x.Kind == ir.Value && !isAlias(&nodes[x.Index]) {
					uses[x.Index]++
				} else if x.Kind == ir.Value {
					g.countUse(node, x)
				}
			}
		}
		if exit := g.blocks[b].exit; exit != none && len(nodes[exit].Args) > 0 {
			g.countUse(&nodes[exit], &nodes[exit].Args[0])
		}
	}
	unused := optional[:0]
	for _, n := range optional[:count] {
		if uses[n] == 0 {
			unused = append(unused, n)
		}
	}
	return unused
}

func (g *graph) countUse(user *ir.Node, x *ir.Operand) {
	if x.Kind == ir.Value && isAlias(&g.nodes[x.Index]) {
		g.resolveArg(user, x)
	}
	if x.Kind == ir.Value {
		g.uses[x.Index]++
	}
}

// releaseOperands takes back the uses that the unused nodes make, and so on. It returns the emptied list.
func (g *graph) releaseOperands(unused []int32) []int32 {
	for len(unused) > 0 {
		n := unused[len(unused)-1]
		unused = unused[:len(unused)-1]
		for _, x := range g.nodes[n].Args {
			if x.Kind != ir.Value {
				continue
			}
			if g.uses[x.Index]--; g.uses[x.Index] == 0 {
				unused = append(unused, x.Index)
			}
		}
	}
	return unused
}

func (g *graph) survives(n int32) bool { return g.uses[n] > 0 || isNeeded(&g.nodes[n]) }

func (g *graph) dropUnused() {
	next := g.next
	uses := g.uses[:len(next)]
	for b := int32(0); b != none; b = g.blocks[b].next {
		blk := &g.blocks[b]
		link, last := &blk.first, int32(none)
		for n := blk.first; n != none; n = next[n] {
			if uses[n] == pinned {
				g.nodes[n].Flags |= ir.FlagUnused
			} else if uses[n] == 0 {
				continue
			}
			*link, link, last = n, &next[n], n
		}
		*link, blk.last = none, last
	}
}

// prune removes the blocks that cannot be reached. It also brings predecessors and phis
// up to date with the successors, so a pass deletes an edge by changing only those.
func (g *graph) prune() {
	g.swept = false
	for b := range g.blocks {
		g.blocks[b].reached = b == 0
	}
	work := append(g.stack[:0], 0)
	for i := 0; i < len(work); i++ {
		for _, s := range g.blocks[work[i]].succs {
			if s != none && !g.blocks[s].reached {
				g.blocks[s].reached = true
				work = append(work, s)
			}
		}
	}
	g.stack = work
	anyHandler := false
	for b := int32(0); b != none; b = g.blocks[b].next {
		blk := &g.blocks[b]
		for blk.next != none && !g.blocks[blk.next].reached {
			g.discard(g.blocks[blk.next].first)
			blk.next = g.blocks[blk.next].next
		}
		g.dropLostEdges(b)
		anyHandler = anyHandler || g.isHandler(b)
	}
	for b := int32(0); anyHandler && b != none; b = g.blocks[b].next {
		g.dropLostStores(b)
	}
}

// discard empties the nodes from n to the end of their block.
func (g *graph) discard(n int32) {
	for ; n != none; n = g.next[n] {
		g.nodes[n].Op, g.nodes[n].Args = ir.OpNop, nil
	}
}

func (g *graph) dropLostEdges(b int32) {
	blk := &g.blocks[b]
	lost := func(p int32) bool {
		pred := &g.blocks[p]
		return !pred.reached || pred.succs[0] != b && pred.succs[1] != b
	}
	if !slices.ContainsFunc(blk.preds, lost) {
		return
	}
	for n := blk.first; n != none; n = g.next[n] {
		if phi := &g.nodes[n]; phi.Op == ir.OpPhi {
			kept := phi.Args[:0]
			for i, p := range blk.preds {
				if !lost(p) {
					kept = append(kept, phi.Args[i])
				}
			}
			phi.Args = kept
		}
	}
	blk.preds = slices.DeleteFunc(blk.preds, lost)
}

func (g *graph) dropLostStores(b int32) {
	for n := g.blocks[b].first; n != none; n = g.next[n] {
		if phi := &g.nodes[n]; phi.Op == ir.OpCatchPhi {
			phi.Args = slices.DeleteFunc(phi.Args, func(x ir.Operand) bool { return x.Kind == ir.Value && g.opOf(x) == ir.OpNop })
		}
	}
}
