package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Frame is one body under inference (Julia's InferenceState).
// A plug-in may keep one: once it has ended, it stays as it was then.
type Frame struct {
	engine   *Engine
	instance *ir.Instance
	state    *instanceState
	how      ir.How
	args     []lattice.Element
	links

	shape *shape
	typed *ir.Typed
	// block and pc say where inference is, and flags are those of the statement there.
	block, pc int
	flags     ir.Flags
	// visits counts the blocks taken from the worklist.
	visits int
	// reads is what reading the current statement's operands may do.
	reads ir.Effects
	// vars is the state of the slots at the current statement.
	vars ir.Vars
	// caught holds, by handler block, what may be thrown to it.
	caught []lattice.Element
	// pending are the causes of limited accuracy met in the current statement, and limits those that control flow depends on.
	pending, limits causes
	// dependents are the calls, inside this frame's cycle, that used its provisional result.
	dependents []dependent
	// passedOver are the callees in whose place a wider signature was inferred.
	passedOver []*instanceState

	// result climbs from Union{} until the frame is done.
	result Result
	ages   ir.Ages
	// provisional marks a finished frame that rests on recursion that was cut short, and is not cached.
	provisional bool

	call Call
	buffers
}

type dependent struct {
	frame     *Frame
	block, pc int
}

// Instance returns the method and signature being inferred.
func (f *Frame) Instance() *ir.Instance { return f.instance }

// Args returns an element for each parameter, the function first. Do not change it.
func (f *Frame) Args() []lattice.Element { return f.args }

// How tells whether this is plain inference, const-prop or semi-concrete evaluation.
func (f *Frame) How() ir.How { return f.how }

// Caller returns the frame that started this one, or nil for the query's own.
func (f *Frame) Caller() *Frame { return f.caller }

// Depth counts the frame's callers.
func (f *Frame) Depth() int { return f.depth }

// Effects returns the effects found so far.
func (f *Frame) Effects() ir.Effects { return f.result.Effects }

// Typed returns the frame's code with the elements found so far, or nil in semi-concrete evaluation.
func (f *Frame) Typed() *ir.Typed { return f.typed }

// At returns the statement that the frame is at.
func (f *Frame) At() source.Location {
	if f.typed == nil || f.visits == 0 {
		return f.instance.Method.At
	}
	return source.Location{File: f.typed.Code.File, Pos: f.typed.Code.Instrs[f.pc].Pos}
}

// cached reports whether the frame's result is meant for the code cache.
func (f *Frame) cached() bool { return f.how == ir.Plain && f.caller != nil }

// enter pushes a frame that is ready to infer an instance's slot code with the given arguments.
func (e *Engine) enter(state *instanceState, how ir.How, caller *Frame, args []lattice.Element) *Frame {
	method := state.instance.Method
	shape := e.shapeOf(state, caller)
	code := shape.code
	f := e.push(state, how, caller)
	f.shape, f.args = shape, e.parameters(method, args)
	f.result = Result{Element: types.Bottom, Exception: types.Bottom, How: how}
	if method.Overlay {
		f.result.Effects = ir.Overlaid
	}
	f.typed = e.blank(code)
	f.typed.Instance, f.typed.Age, f.typed.Args, f.typed.StaticParams = state.instance, e.view.Age, f.args, e.staticParams(state)
	e.states = e.states[:0]
	for slot := range code.Slots {
		if slot < len(f.args) {
			e.states = append(e.states, ir.VarState{Element: e.initialArgument(f, slot)})
		} else {
			e.states = append(e.states, unassigned())
		}
	}
	f.typed.Store.Spare = &e.spareVars
	f.typed.Entry[0] = f.typed.Store.New(e.states)
	f.work.add(0)
	e.emitFrame(EnterFrame, f)
	return f
}

func unassigned() ir.VarState { return ir.VarState{Element: types.Bottom, MaybeUndefined: true} }

func (e *Engine) initialArgument(f *Frame, slot int) lattice.Element {
	arg := f.args[slot]
	if arg == lattice.Element(types.Bool) && e.Settings.ConditionalArguments {
		arg = &lattice.Conditional{Slot: slot, Then: lattice.BoolConst(true), Else: lattice.BoolConst(false)}
	}
	if condition, ok := arg.(*lattice.Conditional); ok {
		f.conditions = append(f.conditions, heldCondition{slot, condition.Slot})
	}
	return arg
}
