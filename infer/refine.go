package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/lattice"
)

// refine uses what is known of a call's arguments beyond their types, and keeps
// the new result only if it is no wider (Julia's abstract_call_method_with_const_args).
func (e *Engine) refine(c *Call, plain Result) Result {
	refined, ok := e.lookAgain(c, plain)
	if !ok {
		return plain
	}
	r := plain
	switch {
	case refined.Element == plain.Element || e.lattice.Leq(lattice.WidenConditional(refined.Element), lattice.WidenConditional(plain.Element)):
		r = refined
	case e.Settings.KeepBetterEffects && better(refined.Effects, plain.Effects):
		r.Effects, r.How, r.Body = refined.Effects, refined.How, refined.Body
		fallthrough
	default:
		if e.Tracer != nil {
			e.emitAt(c.Caller, Event{Kind: Discarded, Callee: c.Instance, Args: c.Args, How: refined.How, Before: plain.Element, After: refined.Element})
		}
	}
	// What is thrown is not part of consistency, so running a call says nothing of it.
	r.Exception = plain.Exception
	if refined.Exception != nil && e.lattice.Leq(refined.Exception, plain.Exception) {
		r.Exception = refined.Exception
	}
	return r
}

func (e *Engine) lookAgain(c *Call, plain Result) (Result, bool) {
	if e.Settings.PureEvaluation && e.isPure(c) && allConstant(c.Args) {
		if r := e.run(c.Instance, plain.Effects, c.Args); !isBottom(r.Element) {
			return r, true
		}
	}
	if reason := nothingToGain(c, plain); reason != "" {
		e.emitRefusal(c, plain, reason)
		return Result{}, false
	}
	if e.mayBeInbounds(c, plain.Effects) {
		plain.Effects |= ir.Inconsistent
	}
	var concrete Result
	if c.Settled && e.runnable(c.Instance, plain.Effects, c.Args) {
		concrete, c.Evaluated = e.run(c.Instance, plain.Effects, c.Args), true
		// A value too big to inline leaves the caller with the code, which is then still worth refining.
		if value, ok := concrete.Element.(*lattice.Const); !ok || ir.InlineableConstant(value.Value) {
			return concrete, true
		}
	}
	r, ok := e.tryStrategies(c, plain)
	if !ok {
		return concrete, c.Evaluated
	}
	if c.Evaluated {
		r.Element, r.Effects = concrete.Element, concrete.Effects
	}
	return r, true
}

func (e *Engine) tryStrategies(c *Call, plain Result) (Result, bool) {
	if len(e.Strategies) == 0 {
		return Result{}, false
	}
	for _, gate := range [...]Gate{e.Gate, e.Guard} {
		if gate == nil {
			continue
		}
		if admitted, reason := gate.Admit(c, plain); !admitted {
			e.emitRefusal(c, plain, reason)
			return Result{}, false
		}
	}
	for _, strategy := range e.Strategies {
		r, reason := strategy.Refine(Host{e}, c, plain)
		if reason == "" {
			if r.Element == nil {
				panic("a strategy gave neither an element nor a reason")
			}
			return r, true
		}
		e.emitRefusal(c, plain, reason)
	}
	return Result{}, false
}

// nothingToGain is the test that comes before even concrete evaluation (bail_out_const_call).
func nothingToGain(c *Call, plain Result) Reason {
	_, constant := plain.Element.(*lattice.Const)
	switch {
	case c.Method.ConstProp == ir.HintNever:
		return "the method is marked @constprop :none"
	case plain.Effects.Removable() && constant:
		return "the result is already constant"
	case plain.Effects.Removable() && !c.Used:
		return "the result is unused and the call has no effects"
	case isBottom(plain.Element) && !plain.Effects.Has(ir.MayLoop|ir.NotEffectFree):
		return "the call always throws"
	}
	return ""
}

// isPure reports a @pure method. Before effects existed, Base marked as @pure what it now promises to be foldable.
func (e *Engine) isPure(c *Call) bool {
	m := c.Method
	return !c.Hard && (m.Assumed.Pure || m.StandIn && !e.Settings.Effects && (ir.Unknown&^m.Assumed.Never).Foldable())
}

func allConstant(args []lattice.Element) bool {
	for _, arg := range args {
		if lattice.SingleValue(lattice.WidenConditional(arg)) == nil {
			return false
		}
	}
	return true
}
