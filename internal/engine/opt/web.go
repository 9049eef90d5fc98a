package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/lattice"
)

// maxWeb bounds the choices and leaves behind one value that SROA looks at, which keeps it linear.
const maxWeb = 512

// web is the choices (phis and calls of ifelse) through which one value may have come, and the
// leaves that they start from. Lifting makes a second web of the same shape over other leaves.
type web struct {
	root    link
	choices []choice
	leaves  []leaf
	// inputs holds the links of all choices, one after another.
	inputs []link

	// nodes is indexed by node, and kept from one web to the next. It is empty until the first choice is met.
	nodes []webNode
	round int32
}

// link is a choice's number from 1, ^ a leaf's number, or 0 for an input that cannot be the value.
type link int32

type choice struct{ node, lifted int32 }

type leaf struct{ value, lifted ir.Operand }

type webNode struct {
	block int32
	// link is valid if round is the web's.
	round int32
	link  link
}

func (w *web) reset() { w.nodes, w.round = w.nodes[:0], 0 }

func (w *web) node(g *graph, n int32) *webNode {
	if len(w.nodes) == 0 {
		w.nodes = resized(w.nodes, len(g.nodes))
		for b := int32(0); b != none; b = g.blocks[b].next {
			for n := g.blocks[b].first; n != none; n = g.next[n] {
				w.nodes[n].block = b
			}
		}
	}
	for int(n) >= len(w.nodes) {
		w.nodes = append(slab.Room(w.nodes, 1), webNode{})
	}
	return &w.nodes[n]
}

// alternativesOf returns the operands that x chooses among, or nil if it is no choice.
func alternativesOf(g *graph, x ir.Operand) []ir.Operand {
	if x.Kind != ir.Value {
		return nil
	}
	node := &g.nodes[x.Index]
	if node.Op == ir.OpPhi {
		return node.Args
	}
	if g.codeOf(node) == builtin.IfElse && len(node.Args) == 4 {
		return node.Args[2:]
	}
	return nil
}

// collect finds the web behind x, leaving out inputs that cannot have type t (collect_leaves).
// It reports false if there is no leaf, or too much to look at.
func (w *web) collect(g *graph, x ir.Operand, t *types.Type) bool {
	w.round++
	w.choices, w.leaves, w.inputs = w.choices[:0], w.leaves[:0], w.inputs[:0]
	w.root = w.linkTo(g, x)
	for i := 0; i < len(w.choices); i++ {
		alternatives := alternativesOf(g, value(w.choices[i].node))
		if len(w.inputs)+len(alternatives) > maxWeb {
			return false
		}
		for _, input := range alternatives {
			var to link
			if input = g.resolve(input); input.Kind != ir.Absent && g.types.Intersects(g.typeOf(input), t) {
				to = w.linkTo(g, input)
			}
			w.inputs = append(w.inputs, to)
		}
	}
	g.types.Meter().Spend(len(w.choices))
	return len(w.leaves) > 0
}

func (w *web) linkTo(g *graph, x ir.Operand) link {
	if x = g.source(x); x.Kind == ir.Absent {
		return 0
	}
	var seen *webNode
	isChoice := alternativesOf(g, x) != nil
	if x.Kind == ir.Value && (isChoice || len(w.choices) > 0) {
		if seen = w.node(g, x.Index); seen.round == w.round {
			return seen.link
		}
	}
	to := ^link(len(w.leaves))
	if isChoice {
		w.choices = append(w.choices, choice{node: x.Index})
		to = link(len(w.choices))
	} else {
		w.leaves = append(w.leaves, leaf{value: x})
	}
	if seen != nil {
		seen.round, seen.link = w.round, to
	}
	return to
}

// lift returns the value that is the lifted operand of whichever leaf was chosen (perform_lifting!).
func (w *web) lift(g *graph, element lattice.Element) ir.Operand {
	if only, ok := w.commonValue(); ok {
		return only
	}
	g.charge(len(w.choices))
	for i := range w.choices {
		c := &w.choices[i]
		g.standAt(c.node)
		old := g.nodes[c.node]
		c.lifted = g.newNode(old.Op, element, old.Effects, g.list(old.Args...))
		if old.Op == ir.OpPhi {
			g.nodes[c.lifted].Effects = onlyRemovable
		}
		b := w.nodes[c.node].block
		g.insertAfter(b, c.node, c.lifted)
		w.node(g, c.lifted).block = b
	}
	inputs := w.inputs
	for _, c := range w.choices {
		alternatives := alternativesOf(g, value(c.lifted))
		for i := range alternatives {
			alternatives[i] = w.lifted(g, inputs[i])
		}
		inputs = inputs[len(alternatives):]
		if g.nodes[c.lifted].Op == ir.OpPhi {
			continue
		}
		if alternatives[0].Kind == ir.Absent {
			g.replace(c.lifted, alternatives[1])
		} else if alternatives[1].Kind == ir.Absent {
			g.replace(c.lifted, alternatives[0])
		}
	}
	return w.lifted(g, w.root)
}

func (w *web) lifted(g *graph, to link) ir.Operand {
	switch {
	case to > 0:
		return value(w.choices[to-1].lifted)
	case to < 0:
		return g.source(w.leaves[^to].lifted)
	}
	return ir.Operand{}
}

// commonValue finds the operand that every leaf lifts to, if that can be used without phis.
// A node can be if every path brings it, for then it dominates the web.
func (w *web) commonValue() (ir.Operand, bool) {
	only := w.leaves[0].lifted
	for _, leaf := range w.leaves[1:] {
		if !sameOperand(only, leaf.lifted) {
			return only, false
		}
	}
	for _, to := range w.inputs {
		if to == 0 && only.Kind == ir.Value {
			return only, false
		}
	}
	return only, true
}
