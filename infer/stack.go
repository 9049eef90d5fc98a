package infer

import (
	"iter"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/ir"
)

// maxFrames bounds the stack. It is far above the depth at which Julia's own inference overflows.
const maxFrames = 50_000

// links places a frame on the stack. The query's frame is at index 0. A frame
// that joins a cycle stays on the stack until the whole cycle is done.
type links struct {
	caller *Frame
	// parent is the caller as recursion detection sees it: the query's frame is mostly hidden.
	parent *Frame
	// seesQuery reports that the chain of parents ends in the query's frame.
	seesQuery bool

	serial, depth, index int
	// began is the time of the push in the log of departures.
	began int
	// cycle is the index of the first frame of this one's cycle; its own if it is in none.
	cycle int
	// uncached and optimised are the indexes of the nearest frames, this one included,
	// that are not plain inference and that are semi-concrete evaluation. 0 means none.
	uncached, optimised int

	sameMethod, sameInstance *Frame
}

func (e *Engine) top() *Frame { return e.stack[len(e.stack)-1] }

func (e *Engine) push(state *instanceState, how ir.How, caller *Frame) *Frame {
	const frameCost = 4
	e.meter.Spend(frameCost)
	if len(e.stack) >= maxFrames {
		panic(&budget.Exceeded{What: "nested frames of inference", Limit: maxFrames})
	}
	e.frames++
	state.specialised = true
	e.entered[how]++
	f := e.newFrame()
	f.engine, f.instance, f.state, f.how, f.ages = e, state.instance, state, how, ir.AllAges()
	f.caller, f.serial, f.index, f.cycle = caller, e.frames, len(e.stack), len(e.stack)
	f.began = e.lattice.Departures.Now()
	if caller == nil {
		f.seesQuery = e.Settings.QueryIsCaller
	} else {
		f.link(e.top())
	}
	e.stack = append(e.stack, f)
	return f
}

func (f *Frame) link(below *Frame) {
	caller, state := f.caller, f.state
	f.depth = caller.depth + 1
	if caller.caller != nil || caller.seesQuery && f.how != ir.Plain {
		f.parent, f.seesQuery = caller, caller.seesQuery
	}
	f.uncached, f.optimised = below.uncached, below.optimised
	if f.how != ir.Plain {
		f.uncached = f.index
		state.refining++
		state.method.refining++
	}
	if f.how == ir.SemiConcrete {
		f.optimised = f.index
	}
	f.sameInstance, state.nearest = state.nearest, f
	f.sameMethod, state.method.nearest = state.method.nearest, f
}

// pop takes the finished frame f off the top of the stack.
func (e *Engine) pop(f *Frame) {
	e.unlink(f)
	if f.caller != nil {
		f.caller.ages = f.caller.ages.Intersect(f.ages)
	}
	e.emitFrame(LeaveFrame, f)
}

func (e *Engine) unlink(f *Frame) {
	e.stack[f.index] = nil
	e.stack = e.stack[:f.index]
	if f.caller == nil {
		return
	}
	f.state.nearest, f.state.method.nearest = f.sameInstance, f.sameMethod
	if f.how != ir.Plain {
		f.state.refining--
		f.state.method.refining--
	}
}

// abandon empties the stack after a panic. Nothing unfinished has been cached.
func (e *Engine) abandon() {
	for len(e.stack) > 0 {
		e.unlink(e.top())
	}
	if e.optimiser != nil {
		e.optimiser.Abandon()
	}
}

// Stack is the frames in progress, as one of them sees them. Its methods panic once that one has ended.
type Stack struct{ from *Frame }

// Stack returns the frames in progress, as f sees them.
func (f *Frame) Stack() Stack { return Stack{f} }

func (s Stack) engine() *Engine {
	e := s.from.engine
	if s.from.index >= len(e.stack) || e.stack[s.from.index] != s.from {
		panic("a plug-in kept a stack, and walked it after its frame had ended")
	}
	return e
}

// Of yields the frames of a method, nearest first.
func (s Stack) Of(m *ir.Method) iter.Seq[*Frame] {
	return func(yield func(*Frame) bool) {
		e := s.engine()
		if state := e.methods[m]; state != nil {
			for f := state.nearest; f != nil; f = f.sameMethod {
				e.meter.Spend(1)
				if !yield(f) {
					return
				}
			}
		}
		if query := s.query(); query != nil && query.instance.Method == m {
			yield(query)
		}
	}
}

// query returns the query's frame if it is in sight.
func (s Stack) query() *Frame {
	if s.from.seesQuery {
		return s.from.engine.stack[0]
	}
	return nil
}

// Contains reports whether a frame of the method is in progress.
func (s Stack) Contains(m *ir.Method) bool {
	for range s.Of(m) {
		return true
	}
	return false
}

// Refining counts the frames in progress that use constant arguments: those of inst, and those of its method.
func (s Stack) Refining(inst *ir.Instance) (ofInstance, ofMethod int) {
	state := s.engine().stateOf(inst)
	return state.refining, state.method.refining
}

// holds reports whether a frame of the instance is in progress.
func (s Stack) holds(state *instanceState) bool {
	query := s.query()
	return state.nearest != nil || query != nil && query.state == state
}

// anchor finds the frame against which the growth of a call of m is judged (Julia's topmost).
func (s Stack) anchor(m *ir.Method, hard bool) *Frame {
	for f := range s.Of(m) {
		if hard || s.repeatsEdge(f) {
			return f
		}
	}
	return nil
}

// repeatsEdge reports whether f, too, was called from the method that is calling now.
// All frames of a cycle count as each other's callers.
func (s Stack) repeatsEdge(f *Frame) bool {
	stack, calling := f.engine.stack, s.from.state.method
	if parent := stack[f.cycle].parent; parent != nil && parent.state.method == calling && !parent.detached() {
		return true
	}
	if next := f.cycle + 1; next == len(stack) || stack[next].cycle != f.cycle {
		return false
	}
	for other := calling.nearest; other != nil && other.index >= f.cycle; other = other.sameMethod {
		if other.cycle == f.cycle {
			return true
		}
	}
	return false
}

// detached reports a frame that is outside recursion detection: it has no parent and will not be cached.
func (f *Frame) detached() bool { return f.parent == nil && !f.cached() }
