// Package opt lets a plug-in add a pass to the optimiser. docs/ir.md describes the pipeline.
package opt

import "github.com/inferlab/inferlab/internal/engine/opt"

type (
	// Pass is a step of the pipeline: a Name, the pass that it comes After, and a function
	// Run(*lattice.Lattice, *ir.Func) that edits its own copy of the code.
	Pass = opt.Pass
	// Refinement is what a strategy found out about cached code, for infer.Host.Refined.
	Refinement = opt.Refinement
)

// The built-in passes that a Pass can come after, in order.
const (
	SSA      = opt.SSA
	Inline   = opt.Inline
	SROA     = opt.SROA
	Promote  = opt.Promote
	DeadCode = opt.DeadCode
)

// MaxNodes is the statements that a short method may have once everything is inlined.
const MaxNodes = opt.MaxNodes
