package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// isNeeded reports whether a node stays even if its value is unused.
func isNeeded(n *ir.Node) bool {
	switch n.Op {
	case ir.OpNop, ir.OpPhi, ir.OpPi, ir.OpUpsilon, ir.OpCatchPhi:
		return false
	}
	return !isAlias(n) && (!n.Effects.Removable() || n.Element == types.Bottom)
}

// sweep removes the nodes that nothing needed depends on, and counts the uses of the rest.
// Afterwards no operand is an alias.
func (g *graph) sweep() {
	g.uses = resized(g.uses, len(g.nodes))
	work := g.stack[:0]
	for b := int32(0); b != none; b = g.blocks[b].next {
		for n := g.blocks[b].first; n != none; n = g.next[n] {
			if isNeeded(&g.nodes[n]) {
				work = append(work, n)
			}
		}
		if exit := g.blocks[b].exit; exit != none {
			work = append(work, exit)
		}
	}
	for len(work) > 0 {
		node := &g.nodes[work[len(work)-1]]
		work = work[:len(work)-1]
		g.resolveArgs(node)
		for _, x := range node.Args {
			if x.Kind != ir.Value {
				continue
			}
			if g.uses[x.Index]++; g.uses[x.Index] == 1 && !isNeeded(&g.nodes[x.Index]) {
				work = append(work, x.Index)
			}
		}
	}
	g.stack = work
	if len(g.debug) > 0 {
		g.splitDebugRecords()
	}
	for b := int32(0); b != none; b = g.blocks[b].next {
		g.dropUnused(b)
	}
}

func (g *graph) survives(n int32) bool { return g.uses[n] > 0 || isNeeded(&g.nodes[n]) }

func (g *graph) dropUnused(b int32) {
	blk := &g.blocks[b]
	link := &blk.first
	blk.last = none
	for n := blk.first; n != none; n = g.next[n] {
		if !g.survives(n) {
			continue
		}
		*link, link, blk.last = n, &g.next[n], n
		if g.nodes[n].Flags &^= ir.FlagUnused; g.uses[n] == 0 {
			g.nodes[n].Flags |= ir.FlagUnused
		}
	}
	*link = none
}

// prune removes the blocks that cannot be reached. It also brings predecessors and phis
// up to date with the successors, so a pass deletes an edge by changing only those.
func (g *graph) prune() {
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

// simplify folds constant branches and removes what has become pointless (adce_pass! and the compaction after it).
func (g *graph) simplify() {
	// A phi that has lost its other inputs may be the constant condition of a later branch.
	for again := true; again; {
		again = g.foldBranches()
		for b := int32(0); b != none; b = g.blocks[b].next {
			for n := g.blocks[b].first; n != none; n = g.next[n] {
				g.simplifyNode(n)
			}
		}
	}
	g.sweep()
	if len(g.blocks) > 2 && g.narrowUnionPhis() {
		g.sweep()
	}
}

// foldBranches follows the flow of control in order, so that one round folds a whole chain
// of branches. It reports whether it folded any.
func (g *graph) foldBranches() (folded bool) {
	for b := range g.blocks {
		g.blocks[b].reached = true
	}
	for b := int32(0); b != none; b = g.blocks[b].next {
		blk := &g.blocks[b]
		if folded && !g.followOnlyEdge(b) || blk.exit == none || g.nodes[blk.exit].Op != ir.OpGotoIfNot {
			continue
		}
		if taken, ok := lattice.ConstBool(g.elementOf(g.resolve(g.nodes[blk.exit].Args[0]))); ok {
			if !taken {
				blk.succs[0] = blk.succs[1]
			}
			blk.exit, blk.succs[1], folded = none, none, true
		}
	}
	if folded {
		g.prune()
	}
	return folded
}

// followOnlyEdge simplifies a block whose edges may just have gone, and reports whether it has any left.
func (g *graph) followOnlyEdge(b int32) bool {
	g.dropLostEdges(b)
	blk := &g.blocks[b]
	blk.reached = len(blk.preds) > 0
	for n := blk.first; blk.reached && n != none; n = g.next[n] {
		g.simplifyNode(n)
	}
	return blk.reached
}

func (g *graph) simplifyNode(n int32) {
	node := &g.nodes[n]
	switch node.Op {
	case ir.OpPhi:
		if len(node.Args) == 1 && node.Args[0].Kind != ir.Absent {
			if only := g.resolve(node.Args[0]); only != value(n) {
				g.replaceNarrower(n, only)
			}
		}
	case ir.OpPi:
		g.simplifyPi(n)
	case ir.OpThrowUndefined:
		if defined, _ := lattice.ConstBool(g.elementOf(g.resolve(node.Args[1]))); defined {
			node.Op = ir.OpNop
		}
	case ir.OpCall:
		if g.resolveArgs(node); g.codeOf(node) == builtin.TypeAssert && len(node.Args) == 3 {
			if t, exact, _, _ := g.lattice.InstanceOf(g.elementOf(node.Args[2])); exact && g.leq(g.elementOf(node.Args[1]), t) {
				g.replace(n, node.Args[1])
			}
		}
	}
}

// simplifyPi drops a pi that asserts just what its operand is known to be.
func (g *graph) simplifyPi(n int32) {
	node := &g.nodes[n]
	g.resolveArgs(node)
	x := node.Args[0]
	redundant := x.Kind != ir.Absent && node.Element == g.elementOf(x)
	if x.Kind == ir.Literal {
		c, isConst := node.Element.(*lattice.Const)
		redundant = node.Element == x.Const.Value.TypeOf() || isConst && types.Identical(c.Value, x.Const.Value)
	}
	if redundant {
		g.replace(n, x)
	}
}

// narrowUnionPhis gives a phi of union type that is only read through pis the type that those
// assert, and forgets its inputs of other types. It reports whether it forgot any.
func (g *graph) narrowUnionPhis() (forgot bool) {
	isUnionPhi := func(x ir.Operand) bool {
		if g.opOf(x) != ir.OpPhi {
			return false
		}
		t, ok := g.nodes[x.Index].Element.(*types.Type)
		return ok && t.Kind() == types.KindUnion
	}
	wanted := resized(g.elements, len(g.nodes))
	g.elements = wanted
	g.eachNode(func(_, n int32) {
		user := &g.nodes[n]
		for _, x := range user.Args {
			switch {
			case !isUnionPhi(x):
			case user.Op != ir.OpPi && user.Op != ir.OpPhi:
				wanted[x.Index] = types.Any
			case wanted[x.Index] == nil:
				wanted[x.Index] = user.Element
			default:
				wanted[x.Index] = g.lattice.Merge(wanted[x.Index], user.Element)
			}
		}
	})
	for n, e := range wanted {
		phi := &g.nodes[n]
		if e == nil || e == types.Any || !g.leq(e, phi.Element) || g.leq(phi.Element, e) {
			continue
		}
		phi.Element, phi.Flags = e, phi.Flags|ir.FlagRefined
		for i, x := range phi.Args {
			if x.Kind != ir.Absent && !g.types.Intersects(g.typeOf(x), g.lattice.Widen(e)) {
				phi.Args[i], forgot = ir.Operand{}, true
			}
		}
	}
	return forgot
}

// eachNode visits the nodes in order, exits included.
func (g *graph) eachNode(visit func(b, n int32)) {
	for b := int32(0); b != none; b = g.blocks[b].next {
		for n := g.blocks[b].first; n != none; n = g.next[n] {
			visit(b, n)
		}
		if exit := g.blocks[b].exit; exit != none {
			visit(b, exit)
		}
	}
}
