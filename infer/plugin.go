package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Reason says in a few words why a heuristic decided as it did.
type Reason string

// A Limiter keeps recursion over ever new types finite. It is asked whenever a method
// that is already being inferred is called with a signature that is not.
type Limiter interface {
	// Limit returns c.Sig, or a supertype of it to infer instead.
	Limit(c *Call, stack Stack) (*types.Type, Reason)
}

// A Gate decides whether it is worth looking at a call again with its constant arguments.
type Gate interface {
	Admit(c *Call, plain Result) (bool, Reason)
}

// A Strategy uses what is known of a call's arguments beyond their types.
type Strategy interface {
	// Refine returns a result, or a Reason to leave the call to the next strategy.
	Refine(h Host, c *Call, plain Result) (Result, Reason)
}

// A Merger joins two elements where control flow meets.
type Merger interface {
	// Merge returns an element that covers both, and must not climb for ever.
	Merge(at Join, old, next lattice.Element) lattice.Element
}

// Join is a place where elements are merged.
type Join struct {
	Lattice *lattice.Lattice
	Frame   *Frame
	Kind    JoinKind
	// Slot is the variable of a JoinVariable.
	Slot int
}

// Default merges as the profile's own lattice does at this place.
func (at Join) Default(old, next lattice.Element) lattice.Element {
	if at.Kind == JoinVariable {
		return at.Lattice.MergeVariable(old, next)
	}
	return at.Lattice.Merge(old, next)
}

// JoinKind tells what is merged.
type JoinKind uint8

// The kinds of Join.
const (
	JoinVariable JoinKind = iota // a variable, on entry to a block
	JoinReturn                   // the values that a frame returns
	JoinCases                    // the results of the methods that one call may reach
)

// Result is what a call gives.
type Result struct {
	Element lattice.Element
	// Exception is what the call may throw.
	Exception lattice.Element
	Effects   ir.Effects
	How       ir.How
	// Body is the code to inline in place of the call, or nil.
	Body ir.Body
}

// Call is one method that a call site may reach. A plug-in must not change it. Its fields stay true
// if it is kept, but the methods that ask the engine panic once the call has been inferred.
type Call struct {
	Lattice *lattice.Lattice
	Method  *ir.Method
	// Sig is the signature of the call, before any limit.
	Sig *types.Type
	// Args starts with the function. The last may be a Vararg.
	Args []lattice.Element
	// Function is the function called, or nil if only its type is known.
	Function types.Value
	Caller   *Frame
	Flags    ir.Flags
	// Used reports that the caller uses the value.
	Used bool
	// Hard reports that the call site matches several methods (Julia's hardlimit).
	Hard bool
	// Anchor is the nearest frame of Method that was called from the caller's method,
	// or the nearest of all if Hard. It is nil if there is none.
	Anchor *Frame

	// The rest is set once plain inference is done.

	// Instance is Method at Sig.
	Instance *ir.Instance
	// Recursive reports a cycle or an anchor (edgecycle).
	Recursive bool
	// Limited reports that the signature was widened or that the plain result is provisional (edgelimited).
	Limited bool
	// Unspecialised reports that the signature was widened, and that Julia would have made no MethodInstance for Sig itself yet.
	Unspecialised bool
	// Settled reports that plain inference of the callee has finished.
	Settled bool
	// Evaluated reports that the call has been run, so that only its code is still of interest.
	Evaluated bool

	operands []ir.Operand
	widened  *types.Type
	over     bool
}

// site returns the frame that is making the call.
func (c *Call) site() *Frame {
	if c.over {
		panic("a plug-in kept a call, and asked about the engine's state after it had been inferred")
	}
	return c.Caller
}

// BaseName returns the name of the function called if it belongs to Base or Core, and otherwise "".
func (c *Call) BaseName() string { return baseName(c.Function) }

// Overlay reports whether dispatch prefers an overlay table.
func (c *Call) Overlay() bool { return c.Caller.engine.Overlay }

// Stack returns the frames in progress, as the caller sees them.
func (c *Call) Stack() Stack { return Stack{c.site()} }

// Optimised returns the callee's cached IR, read-only, or nil if none is kept.
func (c *Call) Optimised() *ir.Func { return Host{c.site().engine}.Optimised(c.Instance) }

// Constrained returns the argument that a condition among Args says something about.
func (c *Call) Constrained(condition *lattice.Conditional) (arg int, ok bool) {
	for i, operand := range c.operands {
		if c.site().slotBehind(operand) == condition.Slot {
			return i, true
		}
	}
	return 0, false
}
