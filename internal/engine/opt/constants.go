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
	c := o.constants.One()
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

// unlistedName is the Index of a named literal that inlining makes no statement of.
const unlistedName = -1

// namedLiteral returns the value of a constant global, which Julia's IR still spells by its name. If widening it would
// lose something, and inlining is to make a statement of it, its Index is one more than that of the global.
func (g *graph) namedLiteral(binding *ir.Global) ir.Operand {
	x := literal(binding.Element)
	if x.Index = unlistedName; g.settings.GlobalsAsStatements && lattice.SingleValue(g.lattice.Widen(x.Const)) == nil {
		x.Index = g.global(binding).Index + 1
	}
	return x
}

func isNamedLiteral(x ir.Operand) bool { return x.Kind == ir.Literal && x.Index != 0 }

// readNamedLiterals gives each named literal among args a statement.
func (g *graph) readNamedLiterals(args []ir.Operand) []ir.Operand {
	args = g.list(args...)
	for i, x := range args {
		if x.Kind == ir.Literal && x.Index > 0 {
			args[i] = g.emit(ir.OpCopy, x.Const, ir.Total, ir.Operand{Kind: ir.TopLevel, Index: x.Index - 1})
		}
	}
	return args
}
