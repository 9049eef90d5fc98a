package builtin

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// The two steps that build `body where lower <: T <: upper` at run time.

func evalTypeVar(h *Host, args []types.Value) (_, _ types.Value) {
	name, ok := args[0].(types.Symbol)
	if !ok {
		return nil, typeError("TypeVar", types.SymbolType, args[0])
	}
	for _, limit := range args[1:] {
		if typeOrVar(limit) == nil {
			return nil, typeError("TypeVar", types.AnyType, limit)
		}
	}
	return h.types.NewVar(string(name), typeOrVar(args[1]), typeOrVar(args[2])), nil
}

// typeVar is typevar_tfunc.
func (c rules) typeVar(args []lattice.Element) Result {
	name, named := literal(args[0]).(types.Symbol)
	if literal(args[0]) != nil && !named {
		return throws(types.Any)
	}
	safe := c.is(args[0], types.SymbolType)
	var limits [2]*types.Type
	for i, e := range args[1:] {
		if limits[i] = typeParam(e); literal(e) != nil {
			if limits[i] = typeOrVar(literal(e)); limits[i] == nil {
				return throws(types.Any)
			}
		}
		safe = safe && (limits[i] != nil || c.is(e, types.TypeVarType))
	}
	if !named || limits[0] == nil || limits[1] == nil {
		return outcome(types.TypeVarType, ir.Allocates, safe)
	}
	return outcome(&lattice.PartialTypeVar{
		Var:          c.u.NewVar(string(name), limits[0], limits[1]),
		LowerCertain: literal(args[1]) != nil,
		UpperCertain: literal(args[2]) != nil,
	}, ir.Allocates, safe)
}

func evalUnionAll(h *Host, args []types.Value) (_, _ types.Value) {
	v, body := typeOrVar(args[0]), typeOrVar(args[1])
	switch {
	case v == nil || v.Kind() != types.KindVar:
		return nil, typeError("UnionAll", types.TypeVarType, args[0])
	case body == nil:
		return nil, typeError("UnionAll", types.AnyType, args[1])
	}
	return h.types.UnionAll(v, body), nil
}

// unionAll is abstract_call_unionall.
func (c rules) unionAll(args []lattice.Element) Result {
	safe := c.is(args[0], types.TypeVarType) && (c.isType(args[1]) || c.is(args[1], types.TypeVarType))
	body, exact := typeOrVar(literal(args[1])), true
	if body == nil {
		if body, exact = typeParam(args[1]), false; body == nil {
			return outcome(types.Any, ir.Total, safe)
		}
	}
	if body.HasFreeVars() {
		v := typeOrVar(literal(args[0]))
		if partial, ok := args[0].(*lattice.PartialTypeVar); ok {
			v, exact = partial.Var, false
		}
		if v == nil || v.Kind() != types.KindVar {
			return outcome(types.Any, ir.Total, false)
		}
		body = c.u.UnionAll(v, body)
	}
	if exact {
		return outcome(&lattice.Const{Value: body}, ir.Total, safe)
	}
	return outcome(c.u.TypeType(body), ir.Total, safe)
}
