package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// label is a place in the code. Jumps and handlers hold labels until finish makes them blocks.
type label int32

const noLabel label = ir.NoHandler

// builder assembles instructions into blocks. It drops code that nothing leads to.
type builder struct {
	instrs  []ir.Instr
	blocks  []ir.Block
	slots   []ir.Variable
	globals []*ir.Global
	// operands backs the Args of finished code, and so is never reused.
	operands *slab.Of[ir.Operand]
	targets  []target // by label

	pos source.Pos
	// handler and handling are those of the next block to begin.
	handler, handling label
	// reachable: control can get here. open: the last block can take another instruction.
	reachable, open bool
}

type target struct {
	block int32
	used  bool
}

func (b *builder) start() {
	*b = builder{
		instrs: b.instrs[:0], blocks: b.blocks[:0], slots: b.slots[:0], globals: b.globals[:0], targets: b.targets[:0],
		operands: b.operands, handler: noLabel, handling: noLabel, reachable: true,
	}
}

func constant(c *lattice.Const) ir.Operand { return ir.Operand{Kind: ir.Literal, Const: c} }

func (b *builder) global(g *ir.Global) ir.Operand {
	b.globals = append(b.globals, g)
	return ir.Operand{Kind: ir.TopLevel, Index: int32(len(b.globals) - 1)}
}

func (b *builder) emit(op ir.Op, args ...ir.Operand) ir.Operand { return b.emitWith(op, 0, 0, args) }

func (b *builder) emitWith(op ir.Op, flags ir.Flags, index int32, args []ir.Operand) ir.Operand {
	if !b.reachable {
		return constant(constNothing)
	}
	n := len(b.instrs)
	if !b.open {
		b.blocks = append(b.blocks, ir.Block{Start: int32(n), Handler: int32(b.handler), Handling: int32(b.handling)})
		b.open = true
	}
	kept := b.operands.Take(len(args))
	copy(kept, args)
	b.instrs = append(slab.Room(b.instrs, 1), ir.Instr{Op: op, Flags: flags, Dest: ir.NoSlot, Index: index, Pos: b.pos, Args: kept})
	b.blocks[len(b.blocks)-1].End = int32(n + 1)
	return ir.ValueOf(n)
}

// store assigns value to a slot, in the instruction that computes it if that is the last one.
func (b *builder) store(slot, value ir.Operand) {
	if !b.reachable {
		return
	}
	last := len(b.instrs) - 1
	if !b.open || value != ir.ValueOf(last) || b.instrs[last].Dest != ir.NoSlot {
		last = int(b.emit(ir.OpCopy, value).Index)
	}
	b.instrs[last].Dest = slot.Index
}

func (b *builder) newLabel() label {
	b.targets = append(b.targets, target{block: ir.NoHandler})
	return label(len(b.targets) - 1)
}

// branch ends the block with an instruction that may lead to a label.
func (b *builder) branch(op ir.Op, to label, args ...ir.Operand) {
	if b.reachable {
		b.emitWith(op, 0, int32(to), args)
		b.targets[to].used, b.open = true, false
	}
}

func (b *builder) jump(to label) {
	b.branch(ir.OpGoto, to)
	b.reachable = false
}

// stop ends the block with an instruction that leads nowhere.
func (b *builder) stop(op ir.Op, args ...ir.Operand) {
	b.emit(op, args...)
	b.reachable, b.open = false, false
}

// place puts a label here, after all the jumps to it.
func (b *builder) place(l label) {
	if !b.targets[l].used {
		return
	}
	switch last := len(b.instrs) - 1; {
	case b.instrs[last].Op == ir.OpGotoIfNot && b.reachable && !b.open:
		b.emit(ir.OpNop) // keeps the two ways out of a test apart
	case b.instrs[last].Op == ir.OpGoto && b.instrs[last].Index == int32(l):
		b.instrs[last].Op, b.instrs[last].Index = ir.OpNop, 0
	}
	b.targets[l].block, b.reachable, b.open = int32(len(b.blocks)), true, false
}

// loopHead returns a label here for jumps from further on. It never shares the block of the
// entry or of a handler.
func (b *builder) loopHead() label {
	if !b.open {
		b.emit(ir.OpNop)
	}
	l := b.newLabel()
	b.targets[l].block, b.open = int32(len(b.blocks)), false
	return l
}

func (b *builder) finish(file *source.File) *ir.Code {
	block := func(l int32) int32 {
		if label(l) == noLabel {
			return ir.NoHandler
		}
		return b.targets[l].block
	}
	for i := range b.blocks {
		blk := &b.blocks[i]
		blk.Handler, blk.Handling = block(blk.Handler), block(blk.Handling)
		if last := &b.instrs[blk.End-1]; last.Op == ir.OpGoto || last.Op == ir.OpGotoIfNot || last.Op == ir.OpEnter {
			last.Index = block(last.Index)
		}
	}
	return &ir.Code{
		File: file, Instrs: slices.Clone(b.instrs), Blocks: slices.Clone(b.blocks),
		Slots: slices.Clone(b.slots), Globals: slices.Clone(b.globals),
	}
}
