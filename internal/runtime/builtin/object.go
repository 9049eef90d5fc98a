package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// The builtins that work on any object: identity, choice, throwing and barriers.

func evalTuple(h *Host, args []types.Value) (_, _ types.Value) {
	h.allocate(int64(len(args)), slotBytes)
	size := h.types.Size()
	tuple := h.types.NewTuple(slices.Clone(args)...)
	h.allocateType(size, len(args))
	return tuple, nil
}

func (c rules) tuple(args []lattice.Element) Result {
	return outcome(c.l.TupleOf(args), ir.Total, true)
}

func evalSvec(h *Host, args []types.Value) (_, _ types.Value) {
	h.allocate(int64(len(args)), slotBytes)
	return &types.Object{Type: types.SimpleVector, Fields: slices.Clone(args)}, nil
}

func (rules) svec([]lattice.Element) Result { return outcome(types.SimpleVector, ir.Total, true) }

func evalEgal(h *Host, args []types.Value) (_, _ types.Value) {
	return types.BoolOf(h.types.Identical(args[0], args[1])), nil
}

func (c rules) egal(args []lattice.Element) Result {
	return outcome(c.identical(args[0], args[1]), ir.Total, true)
}

// identical is egal_tfunc.
func (c rules) identical(x, y lattice.Element) lattice.Element {
	if _, ok := x.(*lattice.Conditional); !ok {
		x, y = y, x
	}
	if condition, ok := x.(*lattice.Conditional); ok {
		if other := literal(lattice.WidenConditional(y)); other != nil {
			switch b, isBool := types.AsBool(other); {
			case !isBool:
				return lattice.BoolConst(false)
			case b:
				return condition
			}
			return negated(condition)
		}
	}
	a, b := lattice.SingleValue(x), lattice.SingleValue(y)
	// Before builtins were folded, only two Consts were compared.
	if a != nil && b != nil && (c.s.FoldConstantBuiltins || literal(x) != nil && literal(y) != nil) {
		return lattice.BoolConst(c.u.Identical(a, b))
	}
	if !c.mayBe(x, c.l.Widen(y)) {
		return lattice.BoolConst(false)
	}
	return types.Bool
}

func evalIfElse(_ *Host, args []types.Value) (_, _ types.Value) {
	switch b, ok := types.AsBool(args[0]); {
	case !ok:
		return nil, typeError("ifelse", types.Bool, args[0])
	case b:
		return args[1], nil
	}
	return args[2], nil
}

func (c rules) ifElse(args []lattice.Element) Result {
	if b, ok := lattice.ConstBool(lattice.WidenConditional(args[0])); ok {
		if b {
			return outcome(args[1], ir.Total, true)
		}
		return outcome(args[2], ir.Total, true)
	}
	if !c.mayBe(args[0], types.Bool) {
		return throws(types.Any)
	}
	return outcome(c.l.Merge(args[1], args[2]), ir.Total, c.is(args[0], types.Bool))
}

func evalThrow(_ *Host, args []types.Value) (_, _ types.Value) { return nil, args[0] }

func (c rules) throw(args []lattice.Element) Result { return throws(c.l.Widen(args[0])) }

func evalThrowMethodError(h *Host, args []types.Value) (_, _ types.Value) {
	arguments, _ := evalTuple(h, args[1:])
	return nil, exception(types.MethodError, args[0], arguments, primitive(types.UInt64, lowBits(64)))
}

func (rules) throwMethodError([]lattice.Element) Result { return throws(types.MethodError) }

func evalCompilerBarrier(_ *Host, args []types.Value) (_, _ types.Value) {
	switch strength, ok := args[0].(types.Symbol); {
	case !ok:
		return nil, typeError("compilerbarrier", types.SymbolType, args[0])
	case strength != "type" && strength != "const" && strength != "conditional":
		return nil, errorException("compilerbarrier takes :type, :const or :conditional")
	}
	return args[1], nil
}

func (c rules) compilerBarrier(args []lattice.Element) Result {
	switch strength, ok := literal(args[0]).(types.Symbol); {
	case !ok:
		return outcome(types.Any, ir.Inconsistent, false)
	case strength == "type":
		return outcome(types.Any, ir.Inconsistent, true)
	case strength == "const":
		return outcome(c.l.Widen(args[1]), ir.Inconsistent, true)
	case strength == "conditional":
		return outcome(lattice.WidenConditional(args[1]), ir.Total, true)
	}
	return throws(types.Any)
}

func evalDoNotDelete(*Host, []types.Value) (_, _ types.Value) { return types.NothingValue, nil }

func (rules) doNotDelete([]lattice.Element) Result {
	return outcome(types.Nothing, ir.SideEffect, true)
}

func evalRand(h *Host, _ []types.Value) (_, _ types.Value) {
	return primitive(types.UInt64, h.random.Uint64()), nil
}

// unknownCall infers a primitive whose counterpart in Base is too involved for Julia to prove anything of.
func unknownCall(returns *types.Type) transfer { return partialCall(returns, ir.Unknown) }

// partialCall infers a primitive that has one return type, and may throw whatever its arguments are.
func partialCall(returns *types.Type, effects ir.Effects) transfer {
	return func(rules, []lattice.Element) Result { return outcome(returns, effects, false) }
}
