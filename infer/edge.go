package infer

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// inferPlain infers a method by its argument types alone, and completes c (Julia's abstract_call_method).
func (e *Engine) inferPlain(c *Call, match *ir.Match) Result {
	if !c.Sig.Unwrap().IsTuple() {
		return e.givenUp(c)
	}
	// An intersection may leave an argument with a type that no value has, or with a number for a type.
	impossible := func(arg *types.Type) bool { return !arg.IsVararg() && !e.lattice.Inhabited(arg) }
	if !c.Sig.IsDispatchTuple() && slices.ContainsFunc(c.Sig.Unwrap().Params(), impossible) {
		return Result{Element: types.Bottom, Exception: types.Any, Effects: ir.Throws}
	}
	c.Instance = e.world.Instance(*match)
	state := e.stateOf(c.Instance)
	if c.Method.NoSpecializeInfer {
		c.Sig = e.unspecialised(c.Method, c.Sig)
		state = e.stateAt(c.Method, c.Sig)
	}
	stack, exact := c.Stack(), state
	if stack.holds(state) {
		c.Recursive = true
		e.meetsRecursion(c.Caller)
		if !c.Used && e.Settings.SkipUnusedCycles {
			return e.givenUp(c)
		}
	} else if state.method.nearest != nil || c.Caller.seesQuery && stack.Contains(c.Method) {
		e.meetsRecursion(c.Caller)
		if state = e.limit(c, state); state == nil {
			return e.givenUp(c)
		}
	}
	if c.Unspecialised = state != exact && !e.isSpecialised(exact); c.Unspecialised {
		c.Caller.passedOver = append(c.Caller.passedOver, exact)
	}
	keepsBody := state == exact || e.Settings.InlinesWidened && e.cache.find(state, e.view.Age) == nil
	r := e.resultOf(state, c)
	c.Limited = c.Limited || !c.Settled
	c.Recursive = c.Recursive || c.Limited
	if !keepsBody {
		r.Body = nil
	} else if state != exact && r.Body != nil {
		c.widened = state.instance.Sig
	}
	switch promised := c.Method.Assumed.Never | c.Caller.instance.Method.Assumed.Never; {
	case promised.Has(ir.MayLoop) && e.Settings.Effects:
		r.Effects &^= ir.MayLoop
	case c.Limited || c.Recursive && stack.holds(state):
		r.Effects |= ir.MayLoop
	}
	return r
}

// isSpecialised reports whether Julia would have made an instance by now. Looking up a concrete call makes the one that it is compiled for.
func (e *Engine) isSpecialised(state *instanceState) bool {
	m, sig := state.instance.Method, state.instance.Sig
	return state.specialised || sig.IsDispatchTuple() && e.opt().CompileableSig(m, sig) == sig
}

func (e *Engine) stateAt(m *ir.Method, sig *types.Type) *instanceState {
	_, params, _ := e.types.MatchSig(sig, m.Sig)
	return e.stateOf(e.world.Instance(ir.Match{Method: m, Sig: sig, StaticParams: params}))
}

// givenUp is the result of a recursive call that is not inferred at all.
func (e *Engine) givenUp(c *Call) Result {
	c.Recursive, c.Limited = true, true
	return Result{Element: types.Any, Exception: types.Any, Effects: unfollowed}
}

// limit asks the limiter about a call of a method in progress. It returns the instance
// to infer, or nil if the call was widened and nobody needs its value.
func (e *Engine) limit(c *Call, state *instanceState) *instanceState {
	stack := c.Stack()
	c.Anchor = stack.anchor(c.Method, c.Hard)
	c.Recursive = c.Anchor != nil
	if e.Limiter == nil {
		return state
	}
	sig, reason := e.Limiter.Limit(c, stack)
	if sig == c.Sig {
		return state
	}
	if sig == nil || !sig.Unwrap().IsTuple() || !e.types.Subtype(c.Sig, sig) {
		panic(fmt.Sprintf("the limiter turned %s into %s, which does not cover it", c.Sig, sig))
	}
	if e.Tracer != nil {
		e.emitAt(c.Caller, Event{Kind: Limited, Callee: c.Instance, Args: c.Args, Before: c.Sig, After: sig, Reason: reason})
	}
	c.Limited = true
	if !c.Used {
		return nil
	}
	if c.Caller.how != ir.SemiConcrete {
		c.Caller.pending.add(e.limitedUntil(c).serial)
	}
	return e.stateAt(c.Method, sig)
}

// limitedUntil returns the frame up to which results depend on where this recursion was entered:
// the anchor's caller, since it is the repeated edge that was judged.
func (e *Engine) limitedUntil(c *Call) *Frame {
	anchor := c.Anchor
	if anchor == nil {
		anchor = c.Stack().anchor(c.Method, true)
	}
	for f := anchor.parent; f != nil; f = f.parent {
		if f.how != ir.SemiConcrete {
			return f
		}
	}
	return anchor
}

// resultOf takes an instance's result from the cache, from a frame in progress or from a new frame (typeinf_edge).
func (e *Engine) resultOf(state *instanceState, c *Call) Result {
	caller := c.Caller
	cached := e.cache.find(state, e.view.Age)
	if cached == nil && e.Known != nil {
		cached = e.take(state.instance)
	}
	if cached != nil {
		caller.ages = caller.ages.Intersect(cached.ages)
		e.lattice.Departures.Add(cached.departs)
		c.Settled = true
		return cached.Result
	}
	if target, resolvable := e.findCycle(state, caller); resolvable {
		e.joinCycle(target)
		return e.provisionalResult(target, caller)
	} else if target != nil {
		caller.pending.add(target.serial)
		return e.givenUp(c)
	}
	if e.shapeOf(state, caller) == nil {
		c.Instance, c.Settled = nil, true
		return Result{Element: types.Any, Exception: types.Any, Effects: unfollowed}
	}
	f := e.enter(state, ir.Plain, caller, e.plainArgs(state))
	if !e.solve(f) {
		return e.provisionalResult(f, caller)
	}
	c.Settled = true
	r := f.result
	if f.instance.Method.StandIn && !f.provisional {
		// Real Julia has most of Base in its cache from the start.
		r = e.forCache(r)
	}
	e.release(f)
	return r
}
