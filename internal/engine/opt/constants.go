package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// builtinLiterals holds each builtin as an operand, by code.
var builtinLiterals = func() []ir.Operand {
	var literals []ir.Operand
	for _, row := range builtin.Rows() {
		literals = append(literals, ir.LiteralOf(row.Value))
	}
	return literals
}()

func literal(c *lattice.Const) ir.Operand { return ir.Operand{Kind: ir.Literal, Const: c} }

func (o *Optimiser) literalOf(v types.Value) ir.Operand {
	c := o.slabs.constants.One()
	c.Value = v
	return literal(c)
}

func boolLiteral(b bool) ir.Operand { return literal(lattice.BoolConst(b)) }

// asLiteral returns e as an operand, if it is a constant that may be written into code.
func asLiteral(e lattice.Element) (ir.Operand, bool) {
	c, ok := e.(*lattice.Const)
	if !ok || !ir.InlineableConstant(c.Value) {
		return ir.Operand{}, false
	}
	return literal(c), true
}
