package opt

import (
	"slices"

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
	} else if !t.Name().IsCore("NamedTuple") {
		return len(u.FieldTypes(t)), true
	} else if names, known := t.Params()[0].Literal().(*types.Object); known {
		return len(names.Fields), true
	}
	return len(u.FieldTypes(t)), t.Params()[1].IsTuple() && !t.Params()[1].HasVararg()
}

// fieldBounds is FieldTypes that takes those of a named tuple from the bound of a parameter that is not known.
func fieldBounds(u *types.Universe, t *types.Type) []*types.Type {
	if !t.Name().IsCore("NamedTuple") {
		return u.FieldTypes(t)
	}
	values := t.Params()[1]
	for values.Kind() == types.KindVar {
		values = values.Upper()
	}
	if count, known := fieldCount(u, t); !known {
		return nil
	} else if values == types.AnyTuple {
		return slices.Repeat([]*types.Type{types.Any}, count)
	} else if !values.IsTuple() || values.HasVararg() {
		return nil
	}
	return values.Params()
}

func (g *graph) isNewMutable(x ir.Operand) bool {
	return g.opOf(x) == ir.OpNew && g.typeOf(x).Unwrap().IsMutable()
}

func isConstField(name *types.TypeName, i int) bool {
	return i < len(name.ConstFields) && name.ConstFields[i]
}

// fitsBounds finds that making an object cannot throw although its type's parameters are not known,
// which inference does not (new_expr_effect_flags).
func (g *graph) fitsBounds(typ ir.Operand, fields []ir.Operand) bool {
	made := g.typeOf(typ).Unwrap().TypeParam()
	if made == nil || made.Kind() != types.KindData || made.Name().Abstract || made.IsTuple() {
		return false
	}
	bounds := fieldBounds(g.types, made)
	for i, x := range fields {
		if i >= len(bounds) || bounds[i].HasFreeVars() || !g.leq(g.elementOf(x), bounds[i]) {
			return false
		}
	}
	return true
}
