// Package ir is what a plug-in sees of methods, effects and optimised code.
//
// The types are the engine's own, so their fields and methods are documented with them:
//
//	go doc github.com/inferlab/inferlab/internal/engine/ir.Func
package ir

import "github.com/inferlab/inferlab/internal/engine/ir"

type (
	// Method is one definition of a function. Its Sig is the declared signature.
	Method = ir.Method
	// Instance is a Method at one signature.
	Instance = ir.Instance
	// Age orders definitions: a query sees those up to its own.
	Age = ir.Age
	// Effects is a set of things that a call may do.
	Effects = ir.Effects
	// Func is a method's optimised code, in SSA form. ElementOf tells what is known of an operand.
	Func = ir.Func
	// Node is one statement of a Func: an Op, its Args, and the Element that it gives.
	Node = ir.Node
	// Operand is an argument of a Node. Its Kind says what its Index counts.
	Operand = ir.Operand
	// Callee is the target of an OpInvoke.
	Callee = ir.Callee
	// Printer lists a Func.
	Printer = ir.Printer
)

// The operations of a Node that plug-ins look for or make. docs/ir.md describes them.
const (
	OpNop            = ir.OpNop
	OpCopy           = ir.OpCopy
	OpCall           = ir.OpCall
	OpInvoke         = ir.OpInvoke
	OpNew            = ir.OpNew
	OpSplatNew       = ir.OpSplatNew
	OpForeign        = ir.OpForeign
	OpPhi            = ir.OpPhi
	OpPi             = ir.OpPi
	OpUpsilon        = ir.OpUpsilon
	OpCatchPhi       = ir.OpCatchPhi
	OpThrowUndefined = ir.OpThrowUndefined
	OpGotoIfNot      = ir.OpGotoIfNot
	OpReturn         = ir.OpReturn
)

// The kinds of Operand.
const (
	Absent  = ir.Absent  // no value, as for a phi on a path that assigns none
	Value   = ir.Value   // the value of a node
	Slot    = ir.Slot    // an argument
	Literal = ir.Literal // a constant
)

// The flags of a statement.
const (
	FlagInline   = ir.FlagInline   // the call is marked @inline
	FlagNoInline = ir.FlagNoInline // the call is marked @noinline
	FlagRefined  = ir.FlagRefined  // an operand became narrower after inference
	FlagUnused   = ir.FlagUnused   // nothing reads the value
)

// What an annotation such as @inline or @constprop asks of a method.
const (
	HintAlways = ir.HintAlways
	HintNever  = ir.HintNever
)

// Sets of Effects, to pass to Has.
const (
	Total          = ir.Total // none at all
	NotConsistent  = ir.NotConsistent
	NotEffectFree  = ir.NotEffectFree
	Throws         = ir.Throws
	MayLoop        = ir.MayLoop
	MaybeUndefined = ir.MaybeUndefined
	Overlaid       = ir.Overlaid
	AsksInference  = ir.AsksInference
)

// How a call's result was found.
const (
	Plain        = ir.Plain
	SemiConcrete = ir.SemiConcrete
)

// MaxCost is the inlining cost of code that is not inlined.
const MaxCost = ir.MaxCost
