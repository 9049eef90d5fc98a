package tuned

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// backed trusts semi-concrete evaluation only with a result that is good enough, and otherwise runs const-prop too.
type backed struct {
	semiConcrete, constProp infer.Strategy
	enough                  func(*infer.Call, infer.Result) bool
}

func (b backed) Refine(h infer.Host, c *infer.Call, plain infer.Result) (infer.Result, infer.Reason) {
	semi, declined := b.semiConcrete.Refine(h, c, plain)
	if declined != "" || b.enough(c, semi) {
		return semi, declined
	}
	propagated, declined := b.constProp.Refine(h, c, plain)
	if declined != "" {
		return semi, ""
	}
	return narrower(c.Lattice, propagated, semi), ""
}

// sparing leaves a call to const-prop, unless semi-concrete evaluation
// can see more: through a mutable object that the optimiser has turned into plain values.
type sparing struct{ semiConcrete, constProp infer.Strategy }

func (s sparing) Refine(h infer.Host, c *infer.Call, plain infer.Result) (infer.Result, infer.Reason) {
	if !plain.Effects.Foldable() || !promotes(c.Optimised()) {
		return infer.Result{}, "semi-concrete evaluation can see nothing here that const-prop cannot"
	}
	return backed{s.semiConcrete, s.constProp, unimprovable}.Refine(h, c, plain)
}

func promotes(code *ir.Func) bool { return code != nil && code.Promoted }

// unimprovable reports a call that never returns, or that always returns one value.
func unimprovable(_ *infer.Call, r infer.Result) bool {
	_, constant := r.Element.(*lattice.Const)
	return constant && !r.Effects.Has(ir.Throws) || r.Element == lattice.Element(types.Bottom)
}

// concrete reports a result on which the caller can dispatch with no look at its value.
func concrete(c *infer.Call, r infer.Result) bool {
	t := c.Lattice.Widen(r.Element)
	return t == types.Bottom || lattice.SingleValue(r.Element) != nil || t.IsConcrete() && !t.IsKind()
}

// narrower keeps const-prop's result, with semi-concrete evaluation's element if that is strictly below its own.
// Code and effects stay const-prop's, so that nothing further out is ever worse than with const-prop alone.
func narrower(l *lattice.Lattice, propagated, semi infer.Result) infer.Result {
	if l.Leq(semi.Element, propagated.Element) && !l.Leq(propagated.Element, semi.Element) {
		propagated.Element, propagated.How = semi.Element, ir.SemiConcrete
	}
	return propagated
}
