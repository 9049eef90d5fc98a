package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// What several passes ask about tuples and structs.

// parts returns the operands that x was built from, if it is a new tuple or struct.
func (g *graph) parts(x ir.Operand) ([]ir.Operand, bool) {
	if x.Kind != ir.Value {
		return nil, false
	}
	node := &g.nodes[x.Index]
	if node.Op == ir.OpNew || g.codeOf(node) == builtin.Tuple {
		return node.Args[1:], true
	}
	return nil, false
}

// fieldIndex returns the field, from 0, that name certainly selects in a value of type t.
func (g *graph) fieldIndex(t *types.Type, name ir.Operand) (int, bool) {
	c, isConst := g.elementOf(name).(*lattice.Const)
	if _, known := fieldCount(g.types, t); !isConst || !known {
		return 0, false
	}
	return builtin.FieldIndex(g.types, t.Unwrap(), c.Value)
}

// isPlainAccess reports whether a call has the usual count of operands, or one more that is a bounds check flag.
func (g *graph) isPlainAccess(args []ir.Operand, usual int) bool {
	return len(args) == usual || len(args) == usual+1 && g.typeOf(args[usual]) == types.Bool
}

// fieldCount reports false unless all values of t have the same fields.
func fieldCount(u *types.Universe, t *types.Type) (int, bool) {
	t = t.Unwrap()
	if t.Kind() != types.KindData || t.IsAbstract() || t.HasVararg() {
		return 0, false
	}
	return len(u.FieldTypes(t)), true
}

func (g *graph) isNewMutable(x ir.Operand) bool {
	return g.opOf(x) == ir.OpNew && g.typeOf(x).Unwrap().IsMutable()
}

func isConstField(name *types.TypeName, i int) bool {
	return i < len(name.ConstFields) && name.ConstFields[i]
}
