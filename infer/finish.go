package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// finishCycle ends the frames from first to the top of the stack, which have reached their fixed point.
func (e *Engine) finishCycle(first *Frame) {
	members := e.stack[first.index:]
	if len(members) > 1 {
		shareEffects(members)
	}
	for _, f := range members {
		e.conclude(f, first.serial)
	}
	for _, f := range members {
		if f.cached() && !f.provisional {
			e.cache.store(f.state, e.view.Age, e.forCache(f.result), f.ages, e.lattice.Departures.Since(first.began))
		}
	}
	for e.top() != first {
		f := e.top()
		e.pop(f)
		e.release(f)
	}
	e.pop(first)
}

// shareEffects gives every frame of a cycle the effects and the validity of all of them.
func shareEffects(members []*Frame) {
	effects, ages := ir.Total, ir.AllAges()
	for _, f := range members {
		effects |= f.result.Effects
		ages = ages.Intersect(f.ages)
	}
	for _, f := range members {
		f.result.Effects, f.ages = effects, ages
		for _, d := range f.dependents {
			d.frame.typed.Stmts[d.pc].Effects |= effects
		}
	}
}

// conclude turns a frame's last guess into its result (Julia's finishinfer!).
func (e *Engine) conclude(f *Frame, firstOfCycle int) {
	r := &f.result
	var limitedValue, limitedException bool
	r.Element, limitedValue = liftCauses(r.Element, firstOfCycle)
	r.Exception, limitedException = liftCauses(r.Exception, firstOfCycle)
	limitedBody := f.tidy(firstOfCycle)
	f.provisional = limitedValue || limitedException || limitedBody && !e.Settings.CachesLimitedBodies

	r.Effects = e.finalEffects(f)
	f.typed.Result, f.typed.Effects = lattice.Plain(r.Element), r.Effects
	if !f.provisional && !limitedBody {
		code := &body{engine: e, typed: f.typed, shown: f.caller == nil}
		r.Body = code
		for _, callee := range f.passedOver {
			callee.specialised = callee.specialised || f.caller != nil
		}
		if f.caller != nil && e.optimiserMayRefine(r.Effects) {
			r.Effects = code.summarised().Effects
		}
		if code.typed != nil && e.recycles() {
			f.typed.Store.Trim(f.typed.Entry)
		}
	}
	if !r.Effects.Has(ir.Throws) {
		r.Exception = types.Bottom
	}
}

// tidy leaves the frame's code with plain elements only, and reports whether any was still limited.
func (f *Frame) tidy(firstOfCycle int) (limited bool) {
	for i := range f.typed.Stmts {
		stmt := &f.typed.Stmts[i]
		switch stmt.Element.(type) {
		case nil, *types.Type, *lattice.Const:
		case *lattice.LimitedAccuracy, *lattice.Conditional, lattice.LocalFact:
			_, still := liftCauses(stmt.Element, firstOfCycle)
			limited = limited || still
			stmt.Element = lattice.Plain(stmt.Element)
		}
	}
	if len(f.conditions) > 0 {
		f.typed.Args = make([]lattice.Element, len(f.args))
		for i, arg := range f.args {
			f.typed.Args[i] = lattice.Plain(arg)
		}
	}
	return limited
}

// forCache widens a result as storing it in a CodeInstance does.
func (e *Engine) forCache(r Result) Result {
	r.Exception = e.lattice.Widen(r.Exception)
	if t, ok := r.Element.(*types.Type); ok && t.TypeParam() != nil {
		if value := lattice.SingleValue(t); value != nil {
			r.Element = &lattice.Const{Value: value}
		}
	}
	return r
}
