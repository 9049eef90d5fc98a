package ir

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/source"
)

// Code is the slot code of a method, as lowering leaves it (Julia's CodeInfo). It is immutable.
//
// Slots 0 to Method.NumArgs-1 are the arguments and are never assigned: an argument that the
// source assigns is copied to a second slot of the same name. A Value operand names an
// instruction that dominates its use.
type Code struct {
	File    *source.File
	Instrs  []Instr
	Blocks  []Block
	Slots   []Variable
	Globals []*Global
	// StaticVars stand for the static parameters in the return type of a ccall.
	StaticVars []*types.Type
	// Inline is the annotation of generated code, which may differ from its method's.
	Inline Hint
	// PropagatesInbounds is Base.@propagate_inbounds.
	PropagatesInbounds bool
	// Varies holds the dialects that lower this method otherwise, and Variants the code for each subset of them.
	Varies   Dialect
	Variants []*Code
}

// Variable describes a slot.
type Variable struct {
	// Name is empty for a temporary.
	Name string
	// Boxed marks a captured variable, whose slot holds a Core.Box.
	Boxed bool
}

// NoHandler is the Handler of a block outside any try region.
const NoHandler = -1

// Block is the non-empty run of instructions from Start up to, and without, End.
type Block struct {
	Start, End int32
	// Handler is the block that an exception thrown here goes to, or NoHandler.
	// An OpLeave is the last instruction of its block, so a block has only one.
	Handler int32
	// Handling is the handler block whose exception OpException reads here, or NoHandler.
	Handling int32
}
