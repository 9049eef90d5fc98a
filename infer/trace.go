package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// EventKind tells what an Event reports.
type EventKind uint8

// The kinds of Event. A statement in a loop or a cycle is reported on each visit, and the last report holds.
const (
	// EnterFrame and LeaveFrame bracket Frame; After is its result. Frames of one cycle leave together, innermost first.
	EnterFrame EventKind = iota
	LeaveFrame
	// EnterPass and LeavePass bracket the optimiser's pass Name on Callee; Size is the statement count after it.
	EnterPass
	LeavePass
	// Called: a statement of Frame got After from Callee, found as How says; Before is the plain result.
	Called
	// TooManyMethods: a call with the signature Before was given up, for Reason.
	TooManyMethods
	// Limited: the limiter widened the signature Before to After, for Reason.
	Limited
	// Refused: a gate or a strategy would not refine the plain result Before, for Reason.
	Refused
	// Discarded: the refined result After was thrown away, as it is not below the plain result Before.
	Discarded
	// Merged: Before and Other were joined into After, at the variable Name if it is not empty.
	Merged
	// Revisited: semi-concrete evaluation took statement Index of Code from Before to After; Reason says why if it did not look.
	Revisited
)

// Event is one step of inference, for tracing and explaining.
type Event struct {
	Kind EventKind
	// Frame is where it happened. It may be kept, unless the trace is brief.
	Frame *Frame
	// At is the statement concerned, and Index its number in the frame's code.
	At    source.Location
	Index int

	Callee *ir.Instance
	// Args are the arguments of the call. They may be kept, unless the trace is brief.
	Args []lattice.Element
	How  ir.How

	Before, Other, After lattice.Element
	Reason               Reason

	Name string
	Size int
	Code *ir.Func
}

func (e *Engine) tracesInFull() bool { return e.Tracer != nil && !e.BriefTrace }

func (e *Engine) emitFrame(kind EventKind, f *Frame) {
	if e.Tracer != nil {
		e.Tracer(Event{Kind: kind, Frame: f, At: f.instance.Method.At, Callee: f.instance, Args: f.args, How: f.how, After: f.result.Element})
	}
}

// emitAt reports on the statement that f is at. Callers test for a tracer first, to keep the event off the hot path.
func (e *Engine) emitAt(f *Frame, event Event) {
	event.Frame, event.At, event.Index = f, f.At(), f.pc
	if !e.BriefTrace {
		event.Args = slices.Clone(event.Args)
	}
	e.Tracer(event)
}

// emitCall is apart from its caller, whose stack frame is on the way down every chain of calls.
//
//go:noinline
func (e *Engine) emitCall(c *Call, plain lattice.Element, r *Result) {
	e.emitAt(c.Caller, Event{Kind: Called, Callee: c.Instance, Args: c.Args, How: r.How, Before: plain, After: r.Element})
}

func (e *Engine) emitRefusal(c *Call, plain Result, reason Reason) {
	if e.Tracer != nil {
		e.emitAt(c.Caller, Event{Kind: Refused, Callee: c.Instance, Args: c.Args, Before: plain.Element, Reason: reason})
	}
}

func (e *Engine) emitPass(pass opt.Event) {
	event := Event{Kind: EnterPass, At: pass.Instance.Method.At, Callee: pass.Instance, Name: pass.Pass}
	if pass.Done {
		event.Kind, event.Size = LeavePass, pass.Size()
	}
	if len(e.stack) > 0 {
		event.Frame = e.top()
	}
	e.Tracer(event)
	if e.Inspect != nil {
		e.Inspect(pass)
	}
}
