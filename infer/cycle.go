package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// solve infers f and reports whether it is done. If not, f has joined a cycle
// that began further down the stack, and the first frame of that cycle will finish it.
func (e *Engine) solve(f *Frame) (done bool) {
	e.meter.Deep(func() {
		for busy := true; busy && f.cycle == f.index; {
			busy = false
			for i := len(e.stack) - 1; i >= f.index && f.cycle == f.index; i-- {
				if member := e.stack[i]; !member.work.empty() {
					e.advance(member)
					busy = true
				}
			}
		}
	})
	if f.cycle != f.index {
		return false
	}
	e.finishCycle(f)
	return true
}

// findCycle returns the frame in progress that a call of state's instance must wait for, if any.
// A frame that will not be cached cannot be part of a cycle, so one in between leaves it unresolvable.
func (e *Engine) findCycle(state *instanceState, caller *Frame) (target *Frame, resolvable bool) {
	if caller.detached() || caller.how == ir.SemiConcrete {
		return nil, false
	}
	top := e.top()
	target = state.nearest
	if query := caller.Stack().query(); target == nil && query != nil && query.state == state && top.optimised == 0 {
		return query, false
	}
	if target == nil || target.index <= top.optimised {
		return nil, false
	}
	return target, top.uncached < target.index
}

// joinCycle makes every frame from target's cycle up to the top of the stack one cycle.
func (e *Engine) joinCycle(target *Frame) {
	for i := len(e.stack) - 1; e.stack[i].cycle != target.cycle; i-- {
		e.stack[i].cycle = target.cycle
	}
}

// provisionalResult returns what is known so far of a frame in the caller's cycle,
// and arranges for the call to be inferred again when that grows.
func (e *Engine) provisionalResult(target, caller *Frame) Result {
	waiting := dependent{caller, caller.block, caller.pc}
	if !e.awaited[awaiting{target.serial, caller.serial, caller.pc}] {
		if e.awaited == nil {
			e.awaited = map[awaiting]bool{}
		}
		e.awaited[awaiting{target.serial, caller.serial, caller.pc}] = true
		target.dependents = append(target.dependents, waiting)
	}
	r := target.result
	r.Effects = e.assume(r.Effects|ir.MayLoop, target.instance.Method)
	if !r.Effects.Has(ir.Throws) {
		r.Exception = types.Bottom
	}
	return r
}

// awaiting identifies a dependent by serial numbers, so that each is listed once.
type awaiting struct{ target, caller, pc int }

// wakeReaders schedules the calls that can learn from a wider return value of f.
func (f *Frame) wakeReaders() {
	for _, d := range f.dependents {
		if d.frame.typed.Stmts[d.pc].Element != lattice.Element(types.Any) {
			d.frame.work.add(d.block)
		}
	}
}

// wakeCatchers schedules the calls that can learn from a wider exception of f.
func (f *Frame) wakeCatchers() {
	for _, d := range f.dependents {
		if *d.frame.thrownFrom(d.block) != lattice.Element(types.Any) {
			d.frame.work.add(d.block)
		}
	}
}
