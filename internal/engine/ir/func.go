package ir

import (
	"math"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Func is a method body in SSA form (Julia's IRCode). Once the optimiser has returned it, it is read-only.
//
// A Value operand names a node, a Slot operand an argument, and a TopLevel operand one of Globals.
// A constant global is a Literal, and any other is read by an OpCopy of its own.
type Func struct {
	Instance *Instance
	// Args holds an element for each argument, the function first and a varargs tuple once.
	Args         []lattice.Element
	StaticParams []VarState
	Nodes        []Node
	// Blocks cover Nodes in order. Control starts at block 0, which has no predecessor.
	Blocks  []BasicBlock
	Globals []*Global
	// Sites lists the bodies that the nodes came from. Site 0 is the method's own.
	Sites []Site
	// Debug is empty unless debug records are on.
	Debug []DebugRecord

	Result lattice.Element
	// Effects are those of the whole body, with what the optimiser could add to inference.
	Effects Effects
	// Cost is the inlining cost, or MaxCost if it is over the threshold that applies.
	Cost       int
	Inlineable bool
	// Promoted reports that the fields of a mutable object became values here, which inference cannot follow in slot code.
	Promoted bool
	// Operands counts the Args of all nodes.
	Operands int
	// Longest counts the statements in the slot code of the longest method that went into this one.
	Longest int
}

// MaxCost is the Cost of a body that is not to be inlined.
const MaxCost = math.MaxUint16

// Node is one SSA instruction. It fills one cache line.
//
// Phis lead their block, and the Args of an OpPhi are parallel to the block's Preds.
// The Args of an OpInvoke are those of the call, the function first.
type Node struct {
	Op      Op
	Flags   Flags
	Effects Effects
	// Index is a block, count or parameter number, as the Op says.
	Index int32
	Pos   source.Pos
	// Site is the index in Func.Sites of the body whose file Pos points into.
	Site int32
	Args []Operand
	// Element is the value: Union{} if the node never returns, and Any if it has no value.
	// For an OpPi it is also the type that is asserted. It is never a Conditional.
	Element lattice.Element
	// Callee is the target of an OpInvoke, or the method of an OpCalleeParam.
	Callee *Callee
}

// instr returns what a node shares with a statement of slot code.
func (n *Node) instr() *Instr {
	return &Instr{Op: n.Op, Flags: n.Flags, Dest: NoSlot, Index: n.Index, Pos: n.Pos, Args: n.Args}
}

// Callee is the target of an OpInvoke.
type Callee struct {
	// Case is the call as inference saw it.
	Case *Case
	// Sig is the signature that is compiled. If it is not Case.Match.Sig but wider, as for
	// an argument that is not specialised on, the code of Case.Instance is not what runs.
	Sig *types.Type
	// Cost is what the call adds to its caller's inlining cost, if it returns.
	Cost int
}

// BasicBlock is the non-empty run of nodes from Start up to, and without, End.
//
// Succs follows from the last node: the next block and then Index for OpGotoIfNot and OpEnter,
// Index for OpGoto, none for OpReturn and OpUnreachable, and otherwise the next block.
// No edge is there twice. A handler's one predecessor is the block of its OpEnter.
type BasicBlock struct {
	Start, End   int32
	Preds, Succs []int32
}

// Site is one copy of a method's body inside a Func. Sites of callees are shared, not
// copied, so a long chain of inlined calls costs no more than a short one.
type Site struct {
	// Method was inlined at the call at Pos. In site 0 it is the Func's own, and the rest is zero.
	Method *Method
	Pos    source.Pos
	// Inner is the site, within Method's own IR, that the nodes came from, or nil for Method's own body.
	Inner *Site
}

// Innermost returns the method in whose source the site's nodes were written.
func (s *Site) Innermost() *Method {
	for s.Inner != nil {
		s = s.Inner
	}
	return s.Method
}

// Locate returns where node i was written and then each call that it was inlined at, innermost first.
func (f *Func) Locate(i int) []source.Location {
	n, within := &f.Nodes[i], f.Instance.Method
	var chain []source.Location
	if n.Site != 0 {
		for s := &f.Sites[n.Site]; s != nil; s = s.Inner {
			chain = append(chain, source.Location{File: within.At.File, Pos: s.Pos})
			within = s.Method
		}
	}
	chain = append(chain, source.Location{File: within.At.File, Pos: n.Pos})
	slices.Reverse(chain)
	return chain
}

// ElementOf returns what is known of an operand (Julia's argextype).
func (f *Func) ElementOf(x Operand) lattice.Element {
	switch x.Kind {
	case Value:
		return f.Nodes[x.Index].Element
	case Slot:
		return f.Args[x.Index]
	case Literal:
		return x.Const
	case TopLevel:
		return types.Any // the OpCopy that reads it has its declared type
	}
	return types.Bottom
}

// EndsBlock reports whether the operation may only be the last of its block.
func (op Op) EndsBlock() bool { return OpGoto <= op && op <= OpUnreachable }

// HasValue reports whether the operation's result may be an operand.
func (op Op) HasValue() bool {
	switch op {
	case OpNop, OpLeave, OpPopHandled, OpNewVar, OpThrowUndefined, OpCopyMemory:
		return false
	}
	return !op.EndsBlock()
}

// DebugRecord says that a source variable, or a part of it, is at some time held by an operand.
// A record whose Value is Absent only declares the variable.
type DebugRecord struct {
	// Site and Slot name the variable: a slot of the site's method.
	Site, Slot int32
	// Name spells what is described as source code would: x, or for a fragment p.re or t[2].
	Name string
	// Type is the type of the whole variable's value, never that of a cell that stores it.
	Type  *types.Type
	Value Operand
	// Deref says that Value is a cell, whose contents are what is described.
	Deref bool
	// Fragment is the path of field numbers, from 0, to the part of the variable that is described.
	Fragment []int32
}
