package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/slab"
)

// storage is where the parts of an ir.Func are put.
type storage interface {
	take(nodes, operands, blocks, edges int) parts
}

type parts struct {
	f        *ir.Func
	nodes    []ir.Node
	operands []ir.Operand
	blocks   []ir.BasicBlock
	edges    []int32
}

// lasting is the storage of code that is handed out.
type lasting struct {
	funcs    slab.Of[ir.Func]
	operands slab.Of[ir.Operand]
	blocks   slab.Of[ir.BasicBlock]
	edges    slab.Of[int32]
	sites    slab.Of[ir.Site]
}

func (s *lasting) take(nodes, operands, blocks, edges int) parts {
	return parts{s.funcs.One(), make([]ir.Node, nodes), s.operands.Take(operands), s.blocks.Take(blocks), s.edges.Take(edges)}
}

// room is the storage of code that is read once and dropped. Most of what is optimised is, and fresh memory costs more than the passes do.
type room struct {
	funcs    slab.Arena[ir.Func]
	nodes    slab.Arena[ir.Node]
	operands slab.Arena[ir.Operand]
	blocks   slab.Arena[ir.BasicBlock]
	edges    slab.Arena[int32]
}

func (r *room) take(nodes, operands, blocks, edges int) parts {
	return parts{&r.funcs.Take(1)[0], r.nodes.Take(nodes), r.operands.Take(operands), r.blocks.Take(blocks), r.edges.Take(edges)}
}

func (r *room) reset() {
	r.funcs.Reset()
	r.nodes.Reset()
	r.operands.Reset()
	r.blocks.Reset()
	r.edges.Reset()
}
