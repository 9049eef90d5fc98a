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
	// For each phi: whether anything but a phi reads it, and the element that its readers assert.
	read   []bool
	wanted []lattice.Element
}

// run folds constant branches and removes what has become pointless (adce_pass! and the compaction after it).
func (s *simplifier) run() {
	// A phi that has lost its other inputs may be the constant condition of a later branch.
	for again := true; again; {
		again = foldBranches(s.graph)
		for b := int32(0); b != none; b = s.blocks[b].next {
			for n := s.blocks[b].first; n != none; n = s.next[n] {
				simplifyNode(s.graph, n)
			}
		}
	}
	s.sweep()
	if !slices.ContainsFunc(s.blocks, func(b block) bool { return len(b.preds) > 1 }) {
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

// anyPhi looks only at the start of each block, where the phis are after a sweep.
func (s *simplifier) anyPhi(is func(*ir.Node) bool) bool {
	for b := int32(0); b != none; b = s.blocks[b].next {
		for n := s.blocks[b].first; n != none && s.nodes[n].Op == ir.OpPhi; n = s.next[n] {
			if is(&s.nodes[n]) {
				return true
			}
		}
	}
	return false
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
			node.Op = ir.OpNop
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
	wanted := resized(s.wanted, len(s.nodes))
	s.wanted = wanted
	s.eachNode(func(_, n int32) {
		user := &s.nodes[n]
		for _, x := range user.Args {
			switch {
			case !isUnionPhi(x):
			case user.Op != ir.OpPi && user.Op != ir.OpPhi:
				wanted[x.Index] = types.Any
			case wanted[x.Index] == nil:
				wanted[x.Index] = user.Element
			default:
				wanted[x.Index] = s.lattice.Merge(wanted[x.Index], user.Element)
			}
		}
	})
	for n, e := range wanted {
		phi := &s.nodes[n]
		if e == nil || e == types.Any || !s.leq(e, phi.Element) || s.leq(phi.Element, e) {
			continue
		}
		phi.Element, phi.Flags = e, phi.Flags|ir.FlagRefined
		for i, x := range phi.Args {
			if x.Kind != ir.Absent && !s.types.Intersects(s.typeOf(x), s.lattice.Widen(e)) {
				phi.Args[i], forgot = ir.Operand{}, true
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
	read := resized(s.read, len(s.nodes))
	work := s.stack[:0]
	markInputs := func(n int32) {
		for _, x := range s.nodes[n].Args {
			if s.opOf(x) == ir.OpPhi && !read[x.Index] {
				read[x.Index], work = true, append(work, x.Index)
			}
		}
	}
	s.eachNode(func(_, n int32) {
		if s.nodes[n].Op != ir.OpPhi {
			markInputs(n)
		}
	})
	for i := 0; i < len(work); i++ {
		markInputs(work[i])
	}
	s.eachNode(func(_, n int32) {
		if s.nodes[n].Op == ir.OpPhi && !read[n] {
			clear(s.nodes[n].Args)
			broke = true
		}
	})
	s.read, s.stack = read, work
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
