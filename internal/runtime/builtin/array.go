package builtin

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// The builtins on an Array of any dimension, which Julia has up to 1.10.

func (c rules) arrayItem(array lattice.Element) *types.Type {
	t := c.l.Widen(array)
	return c.itemType(t, t.Unwrap().Name() == types.ArrayName, 0)
}

// atIndex is the result of reading or writing at the given indices.
func (c rules) atIndex(check, array lattice.Element, indices []lattice.Element, element lattice.Element, effects ir.Effects, fine bool) Result {
	if element == types.Bottom || !c.mayBe(check, types.Bool) || !c.mayBe(array, types.Array) {
		return throws(types.Any)
	}
	for _, index := range indices {
		if t, ok := index.(*types.Type); ok && t.IsVararg() {
			fine = false
		} else if !c.mayBe(index, types.Int64) {
			return throws(types.Any)
		} else if !c.is(index, types.Int64) {
			fine = false
		}
	}
	checked, known := types.AsBool(literal(check))
	return outcome(element, effects, fine && known && !checked && c.is(array, types.Array))
}

func (c rules) elementRef(args []lattice.Element) Result {
	if len(args) < 3 {
		return outcome(types.Any, unruledEffects, false)
	}
	item := c.arrayItem(args[1])
	return c.atIndex(args[0], args[1], args[2:], item, readsMemory, c.l.Widen(args[1]).Kind() == types.KindData && c.isAlwaysAssigned(item))
}

func (c rules) elementSet(args []lattice.Element) Result {
	if len(args) < 4 {
		return outcome(types.Any, unruledEffects, false)
	}
	t, item := c.l.Widen(args[1]), c.arrayItem(args[1])
	if !c.mayBe(args[2], item) {
		return throws(types.Any)
	}
	return c.atIndex(args[0], args[1], args[3:], args[1], readsMemory|ir.WritesMutable, t.Kind() == types.KindData && c.is(args[2], item))
}

func (c rules) arraySize(args []lattice.Element) Result {
	if !c.mayBe(args[0], types.Array) || !c.mayBe(args[1], types.Int64) {
		return throws(types.Any)
	}
	dimension, known := types.AsInt(literal(args[1]))
	return outcome(types.Int64, readsMemory, known && dimension > 0 && c.is(args[0], types.Array))
}

func (c rules) elementCount(args []lattice.Element) Result {
	return outcome(types.Int64, readsMemory, c.is(args[0], types.Array))
}

// onOwnVector evaluates an operation if its array is a vector that the interpreter made, and it is given one index.
func onOwnVector(h *Host, args []types.Value, array, count int, eval evaluator) (_, _ types.Value) {
	if _, own := args[array].(*types.Vector); !own || len(args) != count {
		return nil, heldByJulia(args[array])
	}
	return eval(h, args)
}

func evalElementRef(h *Host, args []types.Value) (_, _ types.Value) {
	return onOwnVector(h, args, 1, 3, evalArrayRef)
}

func evalElementSet(h *Host, args []types.Value) (_, _ types.Value) {
	return onOwnVector(h, args, 1, 4, evalArraySet)
}

func evalElementCount(h *Host, args []types.Value) (_, _ types.Value) {
	return onOwnVector(h, args, 0, 1, evalArrayLen)
}

func evalArraySize(h *Host, args []types.Value) (_, _ types.Value) {
	if dimension, _ := types.AsInt(args[1]); dimension != 1 {
		return nil, heldByJulia(args[0])
	}
	return evalElementCount(h, args[:1])
}
