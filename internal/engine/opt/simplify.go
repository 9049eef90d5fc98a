package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// simplifier is the state of dead code elimination.
type simplifier struct {
	*graph
	// For each phi: how many of its uses have been met, and the element that those assert.
	met    []int32
	wanted []lattice.Element
}

// run folds constant branches and removes what has become pointless (adce_pass! and the compaction after it).
func (s *simplifier) run() {
	// A phi that has lost its other inputs may be the constant condition of a later branch.
	for again := true; again; {
		again = foldBranches(s.graph)
		for b := int32(0); b != none; b = s.blocks[b].next {
			for n := s.blocks[b].first; n != none; n = s.next[n] {
				if node := &s.nodes[n]; node.Op != ir.OpCall || !s.swept || len(node.Args) == 3 {
					simplifyNode(s.graph, n)
				}
			}
		}
	}
	s.sweep()
	if !s.hasJoin() {
		return
	}
	if s.anyPhi(isOfUnionType) && s.narrowUnionPhis() {
		s.sweep()
	}
	for s.anyPhi(s.readsPhi) && s.breakPhiCycles() {
		s.types.Meter().Spend(len(s.nodes) / blocksPerStep)
		s.sweep()
	}
}

func (s *simplifier) hasJoin() bool {
	for b := range s.blocks {
		if len(s.blocks[b].preds) > 1 {
			return true
		}
	}
	return false
}

func (s *simplifier) anyPhi(is func(*ir.Node) bool) (found bool) {
	s.eachPhi(func(n int32) { found = found || is(&s.nodes[n]) })
	return found
}

func isOfUnionType(n *ir.Node) bool {
	t, ok := n.Element.(*types.Type)
	return ok && t.Kind() == types.KindUnion
}

func (s *simplifier) readsPhi(n *ir.Node) bool {
	return slices.ContainsFunc(n.Args, func(x ir.Operand) bool { return s.opOf(x) == ir.OpPhi })
}

// foldBranches follows the flow of control in order, so that one round folds a whole chain
// of branches. It reports whether it folded any.
func foldBranches(g *graph) (folded bool) {
	for b := range g.blocks {
		g.blocks[b].reached = true
	}
	for b := int32(0); b != none; b = g.blocks[b].next {
		blk := &g.blocks[b]
		if folded && !followOnlyEdge(g, b) || blk.exit == none || g.nodes[blk.exit].Op != ir.OpGotoIfNot {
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
func followOnlyEdge(g *graph, b int32) bool {
	g.dropLostEdges(b)
	blk := &g.blocks[b]
	blk.reached = len(blk.preds) > 0
	for n := blk.first; blk.reached && n != none; n = g.next[n] {
		simplifyNode(g, n)
	}
	return blk.reached
}

func simplifyNode(g *graph, n int32) {
	node := &g.nodes[n]
	switch node.Op {
	case ir.OpPhi:
		if len(node.Args) == 1 && node.Args[0].Kind != ir.Absent {
			if only := g.resolve(node.Args[0]); only != value(n) {
				g.replaceNarrower(n, only)
			}
		}
	case ir.OpPi:
		simplifyPi(g, n)
	case ir.OpThrowUndefined:
		if defined, _ := lattice.ConstBool(g.elementOf(g.resolve(node.Args[1]))); defined {
			node.Op, g.swept = ir.OpNop, false
		}
	case ir.OpCall:
		if g.resolveArgs(node); len(node.Args) == 3 && g.codeOf(node) == builtin.TypeAssert {
			if t, exact, _, _ := g.lattice.InstanceOf(g.elementOf(node.Args[2])); exact && g.leq(g.elementOf(node.Args[1]), t) {
				g.replace(n, node.Args[1])
			}
		}
	}
}

// simplifyPi drops a pi that asserts just what its operand is known to be.
func simplifyPi(g *graph, n int32) {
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
func (s *simplifier) narrowUnionPhis() (forgot bool) {
	isUnionPhi := func(x ir.Operand) bool { return s.opOf(x) == ir.OpPhi && isOfUnionType(&s.nodes[x.Index]) }
	wanted, met := resized(s.wanted, len(s.nodes)), resized(s.met, len(s.nodes))
	s.wanted, s.met = wanted, met
	phis := s.stack[:0]
	s.eachNode(func(_, n int32) {
		user := &s.nodes[n]
		if user.Op != ir.OpPi && user.Op != ir.OpPhi {
			return
		}
		for _, x := range user.Args {
			if !isUnionPhi(x) {
				continue
			}
			if met[x.Index]++; wanted[x.Index] == nil {
				wanted[x.Index], phis = user.Element, append(phis, x.Index)
			} else {
				wanted[x.Index] = s.lattice.Merge(wanted[x.Index], user.Element)
			}
		}
	})
	slices.Sort(phis)
	s.stack = phis
	for _, n := range phis {
		if met[n] < s.uses[n] {
			wanted[n] = types.Any
		}
		e, phi := wanted[n], &s.nodes[n]
		if e == types.Any || !s.leq(e, phi.Element) || s.leq(phi.Element, e) {
			continue
		}
		phi.Element, phi.Flags = e, phi.Flags|ir.FlagRefined
		for i, x := range phi.Args {
			if x.Kind != ir.Absent && !s.types.Intersects(s.typeOf(x), s.lattice.Widen(e)) {
				phi.Args[i], forgot, s.swept = ir.Operand{}, true, false
			}
		}
	}
	for i := range s.debug {
		// Such a phi holds a variable only on the paths that read it, and so perhaps not the one recorded.
		if r := &s.debug[i]; s.opOf(r.Value) == ir.OpPhi && s.nodes[r.Value.Index].Element == wanted[r.Value.Index] && !fits(s.graph, *r) {
			forget(r)
		}
	}
	return forgot
}

// breakPhiCycles empties the phis that only phis read, and reports whether there were any.
func (s *simplifier) breakPhiCycles() (broke bool) {
	const read = -1
	met, work := resized(s.met, len(s.nodes)), s.stack[:0]
	s.eachPhi(func(n int32) {
		for _, x := range s.nodes[n].Args {
			if x.Kind == ir.Value {
				met[x.Index]++
			}
		}
	})
	s.eachPhi(func(n int32) {
		if met[n] < s.uses[n] {
			met[n], work = read, append(work, n)
		}
	})
	for i := 0; i < len(work); i++ {
		for _, x := range s.nodes[work[i]].Args {
			if s.opOf(x) == ir.OpPhi && met[x.Index] != read {
				met[x.Index], work = read, append(work, x.Index)
			}
		}
	}
	s.eachPhi(func(n int32) {
		if met[n] != read {
			clear(s.nodes[n].Args)
			broke, s.swept = true, false
		}
	})
	s.met, s.stack = met, work
	return broke
}

func foldIfElse(g *graph, n int32) {
	args := g.nodes[n].Args
	if len(args) != 4 {
		return
	}
	condition := g.elementOf(args[1])
	if taken, known := lattice.ConstBool(condition); known && !taken {
		g.replace(n, args[3])
	} else if known || sameOperand(args[2], args[3]) && g.leq(condition, types.Bool) {
		g.replace(n, args[2])
	}
}
