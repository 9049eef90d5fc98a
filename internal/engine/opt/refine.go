package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Refinement is what semi-concrete evaluation found out about a Func.
type Refinement struct {
	Args []lattice.Element
	// Elements and Effects have an entry for each node. The element of a node never reached is nil.
	Elements []lattice.Element
	Effects  []ir.Effects
	Result   lattice.Element
}

// Refined returns an inlineable copy of f that holds r's elements, unwidened. Constants have become
// literals in it, and the branches and blocks that they rule out are gone.
func (o *Optimiser) Refined(f *ir.Func, r Refinement) ir.Body { return &refined{o, f, r, nil} }

type refined struct {
	optimiser *Optimiser
	cached    *ir.Func
	Refinement
	code *ir.Func
}

func (r *refined) Inlineable() *ir.Func { return r.Optimised() }

func (r *refined) Optimised() *ir.Func {
	if r.code == nil {
		r.code = r.layOutIn(&r.optimiser.lasting)
	}
	return r.code
}

// layOutIn lets the inliner, which copies the code at once, do without lasting storage.
func (r *refined) layOutIn(s storage) *ir.Func {
	if r.code != nil {
		return r.code
	}
	o, f := r.optimiser, r.cached
	w := o.acquire(ir.Func{Instance: f.Instance, Args: f.Args, StaticParams: f.StaticParams, Result: f.Result, Effects: f.Effects, Cost: minCost, Inlineable: true, Longest: f.Longest})
	g := &w.graph
	g.load(f)
	g.header.Args = r.Args
	w.run(Refine, func(*workspace) {
		g.header.Result = lattice.Plain(r.Result)
		for b := range int32(len(f.Blocks)) {
			refineBlock(g, b, r.Refinement)
		}
		g.prune()
		foldBranches(g)
		g.sweep()
	})
	code := w.layout.layOutIn(g, s)
	code.Sites = f.Sites
	o.release(w)
	return code
}

func refineBlock(g *graph, b int32, r Refinement) {
	g.current = b
	for n := g.blocks[b].first; n != none; n = g.next[n] {
		if int(n) >= len(r.Elements) || r.Elements[n] == nil {
			continue
		}
		node := &g.nodes[n]
		narrowed := node.Element != r.Elements[n]
		node.Element, node.Effects = lattice.Plain(r.Elements[n]), r.Effects[n]
		node.Flags &^= ir.FlagRefined // it has had its second look
		if node.Element == types.Bottom && isNeeded(node) {
			g.standAt(n)
			g.discard(g.next[n])
			g.next[n], g.blocks[b].last, g.blocks[b].succs = none, n, [2]int32{none, none}
			g.end(ir.OpUnreachable, ir.Total)
			return
		}
		// A catch phi names its stores, so they stay stores whatever they hold.
		isStore := node.Op == ir.OpUpsilon && !g.settings.Faults.FoldUpsilons
		if constant, ok := asLiteral(node.Element); ok && narrowed && !isStore {
			foldToConstant(g, b, n, constant)
		}
	}
}

// foldToConstant makes n's users read a literal, and keeps n's work if it has effects.
func foldToConstant(g *graph, b, n int32, constant ir.Operand) {
	if node := g.nodes[n]; isNeeded(&node) {
		work := g.newNode(node.Op, nil, ir.Total, nil)
		g.nodes[work], g.nodes[n].Args = node, nil
		g.insertAfter(b, n, work)
	}
	g.replace(n, constant)
}
