package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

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
	if !slices.ContainsFunc(g.blocks, func(b block) bool { return len(b.preds) > 1 }) {
		return
	}
	if g.narrowUnionPhis() {
		g.sweep()
	}
	for g.breakPhiCycles() {
		g.types.Meter().Spend(len(g.nodes) / blocksPerStep)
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
	for i := range g.debug {
		// Such a phi holds a variable only on the paths that read it, and so perhaps not the one recorded.
		if r := &g.debug[i]; g.opOf(r.Value) == ir.OpPhi && g.nodes[r.Value.Index].Element == wanted[r.Value.Index] && !g.fits(*r) {
			forget(r)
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
