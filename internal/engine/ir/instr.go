package ir

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Op is what an instruction does.
type Op uint8

// The operations. Slot code and SSA share all but the last three groups.
const (
	OpNop         Op = iota
	OpCopy           // the value of Args[0]
	OpCall           // Args[0](Args[1:]...)
	OpNew            // an object of type Args[0] with leading fields Args[1:]
	OpSplatNew       // an object of type Args[0] with the fields of the tuple Args[1]
	OpForeign        // ccall of the symbol Args[0], returning type Args[1], on Args[2:]; Index holds the Effects promised away
	OpStaticParam    // static parameter number Index
	OpHasParam       // whether static parameter number Index is defined
	OpSetGlobal      // the global Args[0] = Args[1], already converted
	OpIsDefined      // whether the slot or global Args[0] is defined
	OpBoundsCheck    // true, unless inlined under @inbounds
	OpException      // the exception being handled
	OpLeave          // leave the Index innermost try regions
	OpPopHandled     // the end of a catch block: the exception being handled is dropped

	// A block ends in one of these, or falls through to the next block.
	OpGoto        // go to block Index
	OpGotoIfNot   // go to block Index unless Args[0]
	OpEnter       // start a try region in the next block, with its handler at block Index
	OpReturn      // return Args[0]
	OpUnreachable // never reached

	// Slot code only.
	OpNewVar // the slot Args[0] becomes undefined; Index is 1 where Julia has no such statement

	// SSA only.
	OpInvoke         // OpCall of a method known in advance
	OpPhi            // one of Args, by the predecessor that control came from
	OpPi             // Args[0], known to have this instruction's type
	OpUpsilon        // store Args[0] for a handler
	OpCatchPhi       // the value last stored by one of the upsilons Args
	OpThrowUndefined // throw UndefVarError for the symbol Args[0] unless Args[1]
	OpCalleeParam    // static parameter number Index of an inlined method, worked out from its call's Args

	// Only after the late pass that hands large values over by address.
	OpAlloc      // the address of new storage; an OpInvoke or OpReturn that names it is handed its contents
	OpAddress    // the address of the storage that holds Args[0], cast to this instruction's type
	OpCopyMemory // copy what is at the address Args[1] to the address Args[0]
)

// Flags are an instruction's annotations.
type Flags uint8

// The call-site annotations, and then the optimiser's own.
const (
	FlagInline Flags = 1 << iota
	FlagNoInline
	FlagInbounds

	// FlagTerminates marks a jump that Base.@assume_effects promises not to loop for ever.
	FlagTerminates
	// FlagErrorPath marks a statement from which every path ends in a throw (IR_FLAG_THROW_BLOCK).
	FlagErrorPath
	// FlagRefined marks a node with an operand that the optimiser made narrower than inference saw it (IR_FLAG_REFINED).
	FlagRefined
	// FlagUnused marks a node that is kept only for its effects (IR_FLAG_UNUSED).
	FlagUnused
)

// NoSlot is the Dest of an instruction that assigns no variable.
const NoSlot = -1

// Instr is one statement. Its value is named by its index.
type Instr struct {
	Op    Op
	Flags Flags
	// Assumed holds the effects that Base.@assume_effects promises away at this statement.
	Assumed Effects
	// Dest is the slot that also receives the value, in slot code, or NoSlot.
	Dest int32
	// Index is a block, count or parameter number, as the Op says.
	Index int32
	Pos   source.Pos
	Args  []Operand
}

// OperandKind tells where an operand's value comes from.
type OperandKind uint8

// The kinds of operand.
const (
	Absent   OperandKind = iota // an undefined input of a phi or upsilon
	Value                       // the instruction Index
	Slot                        // the variable Index; in SSA, the argument Index
	Literal                     // Const
	TopLevel                    // the global Index of the code's Globals
)

// Operand is an input of an instruction.
type Operand struct {
	Kind  OperandKind
	Index int32
	Const *lattice.Const
}

// ValueOf names the result of instruction i.
func ValueOf(i int) Operand { return Operand{Kind: Value, Index: int32(i)} }

// SlotOf names variable i.
func SlotOf(i int) Operand { return Operand{Kind: Slot, Index: int32(i)} }

// LiteralOf names a constant.
func LiteralOf(v types.Value) Operand { return Operand{Kind: Literal, Const: &lattice.Const{Value: v}} }
