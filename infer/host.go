package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Host is a strategy's only way back into the engine.
type Host struct{ e *Engine }

// Lattice returns the program's lattice.
func (h Host) Lattice() *lattice.Lattice { return h.e.lattice }

// Query numbers the query in progress, so that a strategy can tell when to drop its own cache.
func (h Host) Query() int { return h.e.queries }

// Age tells which definitions the query in progress sees.
func (h Host) Age() ir.Age { return h.e.view.Age }

// Recall notes that a call is given what a strategy found in an earlier query of this age. Its caller is then cached for no other.
func (h Host) Recall(c *Call) { c.Caller.ages = ir.Ages{Min: h.Age(), Max: h.Age()} }

// Spend charges a strategy's own work to the budget.
func (h Host) Spend(steps int) { h.e.meter.Spend(steps) }

// PlainArgs returns what plain inference knows of an instance's arguments. Do not change it.
func (h Host) PlainArgs(inst *ir.Instance) []lattice.Element { return h.e.plainArgs(h.e.stateOf(inst)) }

// Parameters packs a call's arguments into one element for each parameter of the method.
func (h Host) Parameters(m *ir.Method, args []lattice.Element) []lattice.Element {
	return h.e.parameters(m, args)
}

// Reinfer infers the callee's slot code again with narrower arguments, which it keeps.
// A Conditional among them names another argument. The result is not cached;
// final is false if it rests on recursion that was cut short, and must not be.
func (h Host) Reinfer(c *Call, args []lattice.Element) (r Result, final bool) {
	e := h.e
	if r, ok := e.recall(c.Instance, args); ok {
		return r, true
	}
	f := e.enter(e.stateOf(c.Instance), ir.ConstProp, c.site(), args)
	e.solve(f)
	r, final = f.result, !f.provisional
	e.release(f)
	e.noteRefinement(c.Instance, args, r)
	return r, final
}

// Cached returns the result of plain inference, if the code cache holds it.
func (h Host) Cached(inst *ir.Instance) (Result, bool) {
	if entry := h.e.cache.find(h.e.stateOf(inst), h.e.view.Age); entry != nil {
		return entry.Result, true
	}
	return Result{}, false
}

// Compiled returns the instance of m at a wider signature that a direct call is compiled for.
// Julia infers that along with the call; here it is inferred now, from the frame f, unless m is in progress.
func (h Host) Compiled(f *Frame, m *ir.Method, sig *types.Type) *ir.Instance {
	state := h.e.stateAt(m, sig)
	if state.method.nearest == nil {
		h.e.resultOf(state, &Call{Caller: f})
	} else {
		h.e.meetsRecursion(f)
	}
	return state.instance
}

// Optimised returns an instance's cached IR, read-only, or nil if none is kept.
func (h Host) Optimised(inst *ir.Instance) *ir.Func {
	cached, ok := h.Cached(inst)
	if !ok || cached.Body == nil {
		return nil
	}
	if h.e.Settings.KeepAllIR && inst.Sig.IsDispatchTuple() {
		return cached.Body.Optimised()
	}
	return cached.Body.Inlineable()
}

// Evaluate runs a call of inst, if it is foldable and args are all constant.
func (h Host) Evaluate(inst *ir.Instance, effects ir.Effects, args []lattice.Element) (Result, bool) {
	if !h.e.runnable(inst, effects, args) {
		return Result{}, false
	}
	return h.e.run(inst, effects, args), true
}

// TryEvaluate is Evaluate for a call that is not known to terminate. It gives up after the given steps.
func (h Host) TryEvaluate(inst *ir.Instance, effects ir.Effects, args []lattice.Element, steps int) (r Result, ok bool) {
	ended := h.e.meter.Within(int64(steps), func() { r, ok = h.Evaluate(inst, effects&^ir.MayLoop, args) })
	return r, ok && ended
}

// Within runs walk in a new frame for inst, in which a strategy evaluates optimised IR.
// The frame is on the stack for the limiter and the recursion guard to see.
func (h Host) Within(caller *Frame, inst *ir.Instance, args []lattice.Element, walk func(*Frame) Result) Result {
	e := h.e
	f := e.push(e.stateOf(inst), ir.SemiConcrete, caller)
	f.args = args
	e.emitFrame(EnterFrame, f)
	e.meter.Deep(func() { f.result = walk(f) })
	r := f.result
	e.pop(f)
	e.release(f)
	return r
}

// Transfer applies the engine's rule for one node of a frame made by Within.
// It knows OpCall, OpNew and OpSplatNew, and gives Any for the rest.
func (h Host) Transfer(f *Frame, in *ir.Node, args []lattice.Element) Result {
	f.flags = in.Flags
	var o outcome
	switch in.Op {
	case ir.OpCall:
		limit := f.maxMethods()
		if function := lattice.SingleValue(args[0]); function != nil {
			limit = h.e.maxMethodsOf(f, function)
		}
		o = h.e.callWithLayers(site{f: f, args: args, used: true}, limit)
	case ir.OpNew, ir.OpSplatNew:
		o = h.e.construct(in.Op, args)
	default:
		o = outcome{value: types.Any, thrown: types.Any, effects: ir.Unknown}
	}
	f.pending = f.pending[:0]
	return Result{Element: o.value, Exception: o.thrown, Effects: o.effects}
}

// Tracing reports whether anybody listens to Emit.
func (h Host) Tracing() bool { return h.e.tracesInFull() }

// Emit adds a strategy's own event to the trace.
func (h Host) Emit(event Event) {
	if h.Tracing() {
		h.e.Tracer(event)
	}
}
