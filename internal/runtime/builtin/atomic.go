package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Atomic operations on fields and through pointers.

// unruledEffects are those of a builtin for which Julia lists none. It is still taken to end.
const unruledEffects = ir.Inconsistent | ir.SideEffect | ir.GlobalMemory

const exchangeEffects = ir.Inconsistent | ir.SideEffect | ir.ArgumentMemory

// applied returns the instances of head{parameters...}.
func (c rules) applied(head *types.Type, parameters ...lattice.Element) *types.Type {
	if slices.Contains(parameters, lattice.Element(types.Bottom)) {
		return types.Bottom
	}
	t, _, _, _ := c.l.InstanceOf(c.applyType(append([]lattice.Element{&lattice.Const{Value: head}}, parameters...)).Element)
	return t
}

// oldAndNew returns Pair{T, T} for the element of a type T.
func (c rules) oldAndNew(typ lattice.Element) *types.Type { return c.applied(c.core("Pair"), typ, typ) }

// oldAndSuccess returns @NamedTuple{old::T, success::Bool} for the element of a type T.
func (c rules) oldAndSuccess(typ lattice.Element) *types.Type {
	names, _ := c.u.Param(c.u.NewTuple(types.Symbol("old"), types.Symbol("success")))
	v := c.u.NewVar("T", nil, nil)
	body := c.u.Instantiate(c.core("NamedTuple").Unwrap().Name(), []*types.Type{names, c.u.Tuple(v, types.Bool)})
	return c.applied(c.u.UnionAll(v, body), typ)
}

// Exchanged returns what modifying (code ModifyGlobal) or replacing gives for a place whose type has the element typ.
func Exchanged(l *lattice.Lattice, s *Settings, code Code, typ lattice.Element) *types.Type {
	c := rules{l, l.Types, s}
	if code == ModifyGlobal {
		return c.oldAndNew(typ)
	}
	return c.oldAndSuccess(typ)
}

func exchanging(element lattice.Element, effects ir.Effects) Result {
	if element == types.Bottom {
		return throws(types.Any)
	}
	return outcome(element, effects, false)
}

func (c rules) typeOfFieldIn(object, name lattice.Element) lattice.Element {
	t := c.l.Widen(object)
	return c.fieldTypeOf(t, name, t.IsConcrete())
}

func (c rules) swapField(args []lattice.Element) Result {
	if c.setField(args[:3]).Element == types.Bottom {
		return throws(types.Any)
	}
	return exchanging(c.getField(args[:2]).Element, exchangeEffects)
}

func (c rules) modifyField(args []lattice.Element) Result {
	return exchanging(c.oldAndNew(c.typeOfFieldIn(args[0], args[1])), exchangeEffects)
}

func (c rules) replaceField(args []lattice.Element) Result {
	return exchanging(c.oldAndSuccess(c.typeOfFieldIn(args[0], args[1])), exchangeEffects)
}

func (c rules) setFieldOnce(args []lattice.Element) Result {
	if c.setField(args[:3]).Element == types.Bottom {
		return throws(types.Any)
	}
	if defined, _ := types.AsBool(literal(c.definedness(args[0], args[1]))); defined {
		return exchanging(lattice.BoolConst(false), unruledEffects)
	}
	return exchanging(types.Bool, unruledEffects)
}

// Julia takes any intrinsic whose operands differ in type to throw, and the order of these is a Symbol.
func atomic(element lattice.Element, effects ir.Effects) Result {
	return raising(element, effects|ir.SideEffect|ir.GlobalMemory, types.ErrorException)
}

func (rules) atomicFence([]lattice.Element) Result    { return atomic(types.Nothing, ir.Total) }
func (rules) atomicSet(args []lattice.Element) Result { return atomic(args[0], ir.Total) }

func (c rules) atomicRead(args []lattice.Element) Result {
	t, _ := c.pointee(args[0])
	return atomic(t, ir.Inconsistent)
}

func (c rules) pointeeType(pointer lattice.Element) lattice.Element {
	if t, exact := c.pointee(pointer); exact {
		return &lattice.Const{Value: t}
	}
	return types.AnyType
}

func (c rules) atomicModify(args []lattice.Element) Result {
	return outcome(c.oldAndNew(c.pointeeType(args[0])), ir.Unknown, false)
}

func (c rules) atomicReplace(args []lattice.Element) Result {
	return atomic(c.oldAndSuccess(c.pointeeType(args[0])), ir.Inconsistent)
}
