package opt

import (
	"slices"

	"github.com/inferlab/inferlab/lattice"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// The fixed parts of Julia's cost model.
const (
	minCost        = 10 // MIN_INLINE_COST
	directCallCost = 20
	backEdgeCost   = 40
	setGlobalCost  = 3
	// The threshold is multiplied by one more than these for a method declared @inline, and for Base's iterate.
	declaredInlineBonus = 19
	iterateBonus        = 4
)

// inliningCost returns ir.MaxCost for a body that is not to be inlined (finish and inline_cost).
func (g *graph) inliningCost() int {
	f := &g.header
	declared := inlineHint(f.Instance)
	switch _, constant := asLiteral(f.Result); {
	case constant && f.Effects.Foldable() && !f.Effects.Has(ir.Throws):
		return minCost // callers take the value and never the body
	case declared == ir.HintNever, declared != ir.HintAlways && f.Result == types.Bottom:
		return ir.MaxCost
	case declared == ir.HintAlways && f.Instance.Sig.IsDispatchTuple():
		return minCost
	}
	return max(g.bodyCost(min(g.threshold(f), ir.MaxCost-1)), minCost)
}

// bodyCost returns ir.MaxCost once the sum is over the threshold.
func (g *graph) bodyCost(threshold int) (cost int) {
	f, passed := g.view(), resized(g.stack, len(g.blocks))
	g.stack = passed
	for b := int32(0); b != none; b = g.blocks[b].next {
		blk := &g.blocks[b]
		passed[b] = 1
		for _, s := range blk.succs {
			if s != none {
				cost += backEdgeCost * int(passed[s])
			}
		}
		for n := blk.first; n != none && cost <= threshold; n = g.next[n] {
			cost += min(g.nodeCost(f, &g.nodes[n]), ir.MaxCost)
		}
		if cost > threshold || blk.exit != none && g.nodes[blk.exit].Op == ir.OpEnter {
			return ir.MaxCost
		}
	}
	return cost
}

// straightCost is the cost of a body that is one block.
func (o *Optimiser) straightCost(f *ir.Func) (cost int) {
	for i := range f.Nodes {
		cost = min(cost+min(o.nodeCost(f, &f.Nodes[i]), ir.MaxCost), ir.MaxCost)
	}
	return cost
}

// isLongButFree reports whether f holds very many intrinsics that cost nothing. No threshold stops such
// a body from being copied up a chain of callers, which takes Julia time quadratic in the chain's length.
func (o *Optimiser) isLongButFree(f *ir.Func) bool {
	allowed := o.settings.InlineMaxFreeIntrinsics
	if allowed == 0 || len(f.Nodes) <= allowed {
		return false
	}
	for i := range f.Nodes {
		if n := &f.Nodes[i]; n.Op == ir.OpCall {
			if row := rowOf(f.ElementOf(n.Args[0])); row != nil && row.Intrinsic && o.callCost(f, n) == 0 {
				allowed--
			}
		}
	}
	return allowed < 0
}

func (o *Optimiser) threshold(f *ir.Func) int {
	m, base := f.Instance.Method, min(o.settings.InlineCostThreshold, ir.MaxCost)
	threshold := base
	if result := o.lattice.Widen(f.Result); !result.IsConcrete() && o.types.Subtype(result, types.AnyTuple) {
		threshold += o.settings.InlineTupleretBonus
	}
	if inlineHint(f.Instance) == ir.HintAlways {
		threshold += declaredInlineBonus * base
	}
	if ir.IsTopModule(m.Module) && (m.Name == "iterate" || m.Name == "unsafe_convert" || m.Name == "cconvert") {
		threshold += iterateBonus * base
	}
	return threshold
}

// nodeCost is statement_cost. A call that never returns is an error path, and free.
func (o *Optimiser) nodeCost(f *ir.Func, n *ir.Node) int {
	switch n.Op {
	case ir.OpCall:
		return o.callCost(f, n)
	case ir.OpInvoke:
		if n.Element != types.Bottom {
			return n.Callee.Cost
		}
	case ir.OpForeign:
		if lattice.SingleValue(f.ElementOf(n.Args[0])) == types.Symbol("jl_string_ptr") {
			return 1
		}
		return directCallCost
	case ir.OpCalleeParam:
		return directCallCost
	case ir.OpSetGlobal:
		return setGlobalCost
	}
	return 0
}

func (o *Optimiser) callCost(f *ir.Func, n *ir.Node) int {
	dynamic := o.settings.InlineNonleafPenalty
	if n.Flags&ir.FlagErrorPath != 0 {
		dynamic = o.settings.InlineErrorPathCost
	}
	callee := f.ElementOf(n.Args[0])
	row := rowOf(callee)
	if row == nil {
		if n.Element == types.Bottom || o.settings.FreeUnknownIntrinsic && callee == types.IntrinsicFunction {
			return 0
		}
		return dynamic
	}
	o.elements = o.elements[:0]
	for _, x := range n.Args[1:] {
		o.elements = append(o.elements, f.ElementOf(x))
	}
	if row.Code == builtin.Isa && o.settings.InlineUnionPenalty && len(o.elements) == 2 {
		// The caller could split the union instead, if this method is left a call.
		if t, ok := o.elements[0].(*types.Type); ok && isUnion(t) && slices.ContainsFunc(f.Instance.Sig.Unwrap().Params(), isUnion) {
			return o.settings.InlineNonleafPenalty
		}
	}
	return row.InlineCost(o.lattice, o.builtins, o.elements, dynamic)
}

func isUnion(t *types.Type) bool { return t.Unwrap().Kind() == types.KindUnion }

// inlineHint returns the annotation of an instance's code, which a generator may have put there.
func inlineHint(inst *ir.Instance) ir.Hint {
	if inst.Method.Generate != nil {
		if code, _ := inst.Code(); code != nil {
			return code.Inline
		}
	}
	return inst.Method.Inline
}
