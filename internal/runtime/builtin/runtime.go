package builtin

import (
	"math"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Small builtins of Julia's runtime, and the statements of lowered code that behave as builtins do.

func (rules) unruled([]lattice.Element) Result { return outcome(types.Any, unruledEffects, false) }

func (c rules) newExpr(args []lattice.Element) Result {
	return outcome(c.core("Expr"), unruledEffects, c.is(args[0], types.SymbolType))
}

func (rules) finalizer([]lattice.Element) Result {
	return outcome(types.Nothing, ir.Unknown|ir.Overlaid, false)
}

func (rules) currentScope([]lattice.Element) Result {
	return outcome(types.Any, ir.Inconsistent|ir.TaskState, true)
}

func svecItems(v types.Value) ([]types.Value, bool) {
	if list, ok := v.(*types.Object); ok && list.Type == types.SimpleVector {
		return list.Fields, true
	}
	return nil, false
}

func evalSvecLen(_ *Host, args []types.Value) (_, _ types.Value) {
	if items, ok := svecItems(args[0]); ok {
		return types.Int(int64(len(items))), nil
	} else if args[0].TypeOf() == types.SimpleVector {
		return nil, heldByJulia(args[0])
	}
	return nil, typeError("_svec_len", types.SimpleVector, args[0])
}

func (c rules) svecLen(args []lattice.Element) Result {
	return outcome(types.Int64, ir.ArgumentMemory, c.is(args[0], types.SimpleVector))
}

// evalSvecRef skips the flag that older releases pass first.
func evalSvecRef(h *Host, args []types.Value) (_, _ types.Value) {
	args = args[len(args)-2:]
	if _, thrown := evalSvecLen(h, args); thrown != nil {
		return nil, thrown
	}
	items, _ := svecItems(args[0])
	if i, _ := types.AsInt(args[1]); 1 <= i && i <= int64(len(items)) {
		return items[i-1], nil
	}
	return nil, boundsError(args[0], args[1])
}

func (c rules) svecRef(args []lattice.Element) Result {
	if len(args) == 3 {
		return c.unruled(args)
	}
	list, index := literal(args[0]), literal(args[1])
	if _, known := svecItems(list); !known || index == nil {
		return raising(types.Any, ir.ArgumentMemory, types.BoundsError)
	}
	if item, _ := evalSvecRef(nil, []types.Value{list, index}); item != nil {
		return outcome(constOf(item), ir.ArgumentMemory, true)
	}
	return throws(types.BoundsError)
}

func (c rules) cGlobal(args []lattice.Element) Result {
	pointer := types.Ptr
	if len(args) == 1 {
		pointer = c.u.Instantiate(types.PtrName, []*types.Type{types.Nothing})
	} else if t := typeValue(lattice.SingleValue(args[1])); t != nil {
		pointer = c.u.Instantiate(types.PtrName, []*types.Type{t})
	}
	return outcome(pointer, ir.Inconsistent, false)
}

func (c rules) llvmCall(args []lattice.Element) Result {
	t, _, _, _ := c.l.InstanceOf(args[1])
	return outcome(t, ir.Unknown|ir.Overlaid, false)
}

func floatRemainder(x, y float64) float64 { return math.Mod(x, y) }

// floatBefore is isless: NaN comes last, and the zeros differ.
func floatBefore(x, y float64) bool {
	return !math.IsNaN(x) && (math.IsNaN(y) || x < y || x == y && math.Signbit(x) && !math.Signbit(y))
}

func (rules) preserveBegin([]lattice.Element) Result {
	return outcome(types.Any, ir.Inconsistent|ir.Pinned, true)
}

func (rules) preserveEnd([]lattice.Element) Result {
	return outcome(types.Nothing, ir.Pinned, true)
}

func (c rules) copyAST(args []lattice.Element) Result {
	if t := c.l.Widen(args[0]); t.Name().IsCore("Expr") {
		return outcome(t, ir.Unknown, false)
	}
	return outcome(args[0], ir.Unknown, false)
}

func (c rules) cFunction(args []lattice.Element) Result {
	if t := typeValue(literal(args[0])); t != nil && t.IsConcrete() {
		return outcome(t, ir.Unknown, false)
	}
	return outcome(types.Any, ir.Unknown, false)
}

func evalThrowIfUnbound(_ *Host, args []types.Value) (_, _ types.Value) {
	if bound, _ := types.AsBool(args[1]); bound {
		return types.NothingValue, nil
	}
	return nil, exception(types.UndefVarError, args[0], nil, nil)
}

func (rules) throwIfUnbound(args []lattice.Element) Result {
	switch bound, known := lattice.ConstBool(args[1]); {
	case !known:
		return raising(types.Nothing, ir.Total, types.UndefVarError)
	case bound:
		return outcome(types.Nothing, ir.Total, true)
	}
	return throws(types.UndefVarError)
}
