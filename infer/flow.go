package infer

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// advance infers f's blocks until none is waiting (Julia's typeinf_local).
func (e *Engine) advance(f *Frame) {
	for !f.work.empty() {
		f.block = f.work.take()
		if start := f.typed.Entry[f.block]; start.Reached() {
			f.visits++
			f.vars = start.Copy()
			e.inferBlock(f)
		}
	}
}

func (e *Engine) inferBlock(f *Frame) {
	code := f.shape.code
	block := code.Blocks[f.block]
	for pc := int(block.Start); pc < int(block.End); pc++ {
		e.meter.Spend(1)
		in := &code.Instrs[pc]
		f.pc, f.flags, f.reads = pc, in.Flags, ir.Total
		switch in.Op {
		case ir.OpGoto:
			f.typed.Stmts[pc].Element = types.Any
			e.jump(f, int(in.Index), f.vars)
			return
		case ir.OpGotoIfNot:
			e.branch(f, in)
			return
		case ir.OpReturn:
			e.leave(f, in)
			return
		case ir.OpUnreachable:
			f.typed.Stmts[pc].Element = types.Bottom
			return
		case ir.OpEnter:
			f.typed.Stmts[pc].Element = types.Any
			if !e.Settings.ExceptionTypes {
				e.flowInto(f, int(in.Index), f.vars)
			}
		default:
			if !e.statement(f, in) {
				return
			}
		}
	}
	e.flowInto(f, f.block+1, f.vars)
}

// jump follows an explicit edge, which closes a loop if it leads back.
func (e *Engine) jump(f *Frame, target int, vars ir.Vars) {
	promised := f.instance.Method.Assumed.TerminatesLocally || f.flags&ir.FlagTerminates != 0
	if target <= f.block && !(promised && e.Settings.Effects) {
		f.result.Effects |= ir.MayLoop
	}
	e.flowInto(f, target, vars)
}

// flowInto merges vars into a block's entry state, and schedules the block if that grew.
func (e *Engine) flowInto(f *Frame, block int, vars ir.Vars) {
	e.meter.Spend(1)
	entry := &f.typed.Entry[block]
	if !entry.Reached() {
		*entry = vars.Copy()
		f.work.add(block)
		return
	}
	woken := false
	// A plug-in's merge may depend on where and how often it is asked.
	changed := entry.Join(vars, e.Merger == nil, func(slot int, old, next ir.VarState) ir.VarState {
		e.meter.Spend(1)
		if !e.lattice.Leq(next.Element, old.Element) || next.MaybeUndefined && !old.MaybeUndefined {
			old.Element = e.merge(Join{Frame: f, Kind: JoinVariable, Slot: slot}, old.Element, next.Element)
			old.MaybeUndefined = old.MaybeUndefined || next.MaybeUndefined
			woken = true
		}
		return old
	})
	if changed || woken {
		f.work.add(block)
	}
}

// merge joins two elements by the configured Merger, whose answer it checks.
func (e *Engine) merge(at Join, old, next lattice.Element) lattice.Element {
	if isBottom(old) {
		return next
	}
	if isBottom(next) || old == next {
		return old
	}
	e.meter.Spend(1)
	var merged lattice.Element
	if at.Lattice = e.lattice; e.Merger == nil {
		merged = at.Default(old, next)
	} else {
		merged = e.Merger.Merge(at, old, next)
		if !e.covers(merged, old) || !e.covers(merged, next) {
			panic(fmt.Sprintf("the merger joined %s and %s into %s, which does not cover both", old, next, merged))
		}
	}
	if e.Tracer != nil {
		event := Event{Kind: Merged, Before: old, Other: next, After: merged}
		if at.Kind == JoinVariable {
			event.Name = at.Frame.shape.code.Slots[at.Slot].Name
		}
		e.emitAt(at.Frame, event)
	}
	return merged
}

func (e *Engine) covers(wide, narrow lattice.Element) bool {
	return wide != nil && e.lattice.Leq(lattice.Plain(narrow), lattice.Plain(wide))
}

// strictlyBelow is Julia's ⊏.
func (e *Engine) strictlyBelow(a, b lattice.Element) bool {
	return a != b && e.lattice.Leq(a, b) && !e.lattice.Leq(b, a)
}

// heldCondition says that the slot holder has, somewhere in the frame, held a condition on the slot subject.
type heldCondition struct{ holder, subject int }

// assign stores to a slot, which ends every condition on its old value.
func (f *Frame) assign(vars *ir.Vars, slot int, value ir.VarState) {
	const conditionsPerStep = 64
	f.engine.meter.Spend(len(f.conditions) / conditionsPerStep)
	for _, held := range f.conditions {
		if held.subject != slot {
			continue
		}
		state := vars.At(held.holder)
		if condition, ok := lattice.IgnoreLimited(state.Element).(*lattice.Conditional); ok && condition.Slot == slot {
			state.Element = lattice.WidenConditional(state.Element)
			vars.Set(held.holder, state)
		}
	}
	vars.Set(slot, value)
	if condition, ok := lattice.IgnoreLimited(value.Element).(*lattice.Conditional); ok {
		if held := (heldCondition{slot, condition.Slot}); !slices.Contains(f.conditions, held) {
			f.conditions = append(f.conditions, held)
		}
	}
}

// thrownFrom returns where the exceptions of a block are gathered: at its handler, or in the frame's result.
func (f *Frame) thrownFrom(block int) *lattice.Element {
	handler := f.shape.code.Blocks[block].Handler
	if handler == ir.NoHandler {
		return &f.result.Exception
	}
	return f.caughtBy(int(handler))
}

func (f *Frame) caughtBy(handler int) *lattice.Element {
	if f.caught == nil {
		f.caught = slices.Repeat([]lattice.Element{types.Bottom}, len(f.shape.code.Blocks))
	}
	return &f.caught[handler]
}

// raise sends an exception from the current statement, with the variables as they are, to its handler.
func (e *Engine) raise(f *Frame, exception lattice.Element) {
	if !e.Settings.ExceptionTypes {
		return
	}
	handler := int(f.shape.code.Blocks[f.block].Handler)
	if gathered := f.thrownFrom(f.block); !isAny(*gathered) && !e.lattice.Leq(exception, *gathered) {
		*gathered = e.lattice.Merge(*gathered, exception)
		if handler == ir.NoHandler {
			f.wakeCatchers()
		} else {
			f.wakeHandler(handler)
		}
	}
	if handler != ir.NoHandler {
		e.flowInto(f, handler, f.vars)
	}
}

// wakeHandler schedules the blocks that may read the exception which a handler catches.
func (f *Frame) wakeHandler(handler int) {
	f.work.add(handler)
	code := f.shape.code
	for b := handler + 1; b < len(code.Blocks) && code.Blocks[b].Handling != ir.NoHandler; b++ {
		if int(code.Blocks[b].Handling) == handler {
			f.work.add(b)
		}
	}
}
