package builtin

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"math/big"
)

// The transfer functions of intrinsics. Their exception types follow intrinsic_exct.

// uniformFault returns what an intrinsic may throw whose operands must share a type that it accepts.
func (c rules) uniformFault(args []lattice.Element, accepts func(*types.Type) bool) (first, fault *types.Type) {
	first = c.l.Widen(args[0])
	if !accepts(first) {
		return first, types.ErrorException
	}
	for _, a := range args[1:] {
		if c.l.Widen(a) != first {
			return first, types.ErrorException
		}
	}
	return first, types.Bottom
}

func (c rules) integerArithmetic(args []lattice.Element) Result {
	t, fault := c.uniformFault(args, isPrimitive)
	return raising(t, ir.Total, fault)
}

func (c rules) floatArithmetic(args []lattice.Element) Result {
	t, fault := c.uniformFault(args, isFloat)
	return raising(t, ir.Total, fault)
}

func (c rules) integerComparison(args []lattice.Element) Result {
	_, fault := c.uniformFault(args, isPrimitive)
	return raising(types.Bool, ir.Total, fault)
}

func (c rules) floatComparison(args []lattice.Element) Result {
	_, fault := c.uniformFault(args, isFloat)
	return raising(types.Bool, ir.Total, fault)
}

func (c rules) overflowArithmetic(args []lattice.Element) Result {
	t, fault := c.uniformFault(args, isPrimitive)
	return raising(c.u.Tuple(t, types.Bool), ir.Total, fault)
}

func (c rules) shift(args []lattice.Element) Result {
	t := c.l.Widen(args[0])
	if isPrimitive(t) && isPrimitive(c.l.Widen(args[1])) {
		return raising(t, ir.Total, types.Bottom)
	}
	return raising(t, ir.Total, types.ErrorException)
}

// absorbedBy infers & or |, whose result is known once either Bool operand is the absorbing one.
func absorbedBy(absorbing bool) transfer {
	return func(c rules, args []lattice.Element) Result {
		result := c.integerArithmetic(args)
		if result.Element == types.Bool && result.Exception == types.Bottom && c.s.FoldBoolAndOr {
			for _, a := range args {
				if b, ok := types.AsBool(literal(a)); ok && b == absorbing {
					result.Element = a
				}
			}
		}
		return result
	}
}

func (c rules) not(args []lattice.Element) Result {
	if condition, ok := args[0].(*lattice.Conditional); ok {
		return outcome(negated(condition), ir.Total, true)
	}
	return c.integerArithmetic(args)
}

func negated(k *lattice.Conditional) *lattice.Conditional {
	return &lattice.Conditional{Slot: k.Slot, Then: k.Else, Else: k.Then, Inter: k.Inter}
}

// checkedDivision infers a division that throws DivideError. Only a signed quotient can overflow.
func checkedDivision(mayOverflow bool) transfer {
	return func(c rules, args []lattice.Element) Result {
		t, fault := c.uniformFault(args, isPrimitive)
		if fault != types.Bottom {
			return raising(t, ir.Total, c.u.Union(types.TypeError, types.DivideError))
		}
		dividend, knownDividend := literal(args[0]).(*types.Bits)
		divisor, known := literal(args[1]).(*types.Bits)
		if !known || divisor.Bits|divisor.High == 0 ||
			mayOverflow && divisor.Big(true).Cmp(big.NewInt(-1)) == 0 && (!knownDividend || isLeast(dividend)) {
			fault = types.DivideError
		}
		return raising(t, ir.Total, fault)
	}
}

func (k conversion) infer(c rules, args []lattice.Element) Result {
	to, _, concrete, _ := c.l.InstanceOf(args[0])
	from := c.l.Widen(args[1]).Unwrap()
	switch {
	case !concrete:
		return raising(to, ir.Total, c.u.Union(types.ErrorException, types.TypeError))
	case !isPrimitive(to.Unwrap()) || !isPrimitive(from) || !k.valid(to.Unwrap(), from):
		return raising(to, ir.Total, types.ErrorException)
	case widthOf(to.Unwrap()) > maxWidth: // no constant can hold the result, so no caller may be run
		return raising(to, ir.Inconsistent, types.Bottom)
	}
	return raising(to, ir.Total, types.Bottom)
}

// inconsistent marks an intrinsic whose result the code generator may change, as it may for fast math.
func inconsistent(infer transfer) transfer {
	return func(c rules, args []lattice.Element) Result {
		result := infer(c, args)
		result.Effects |= ir.Inconsistent
		return result
	}
}

func (c rules) haveFma(args []lattice.Element) Result {
	if t, _, concrete, _ := c.l.InstanceOf(args[0]); concrete && isPrimitive(t) {
		return raising(types.Bool, ir.Inconsistent, types.Bottom)
	}
	return raising(types.Bool, ir.Inconsistent, types.TypeError)
}

func (c rules) floatMath(args []lattice.Element) Result {
	name, _ := literal(args[0]).(types.Symbol)
	t := c.l.Widen(args[1])
	_, known := elementaryNamed(name)
	return outcome(t, ir.Total, known && isFloat(t))
}

func (c rules) pointerArithmetic(args []lattice.Element) Result {
	if c.is(args[0], types.Ptr) && c.is(args[1], types.UInt64) {
		return raising(c.l.Widen(args[0]), ir.Total, types.Bottom)
	}
	return raising(c.l.Widen(args[0]), ir.Total, types.TypeError)
}

// pointee returns what a pointer points to, and whether its type is known exactly.
func (c rules) pointee(pointer lattice.Element) (t *types.Type, exact bool) {
	p := c.l.Widen(pointer)
	t = c.firstParameter(p, types.PtrName)
	return t, p.IsConcrete() && p.Name() == types.PtrName
}

// firstParameter returns the type of the items of t, a pointer or a vector, or Any if t may be something else.
func (c rules) firstParameter(t *types.Type, name *types.TypeName) *types.Type {
	body := t.Unwrap()
	if body.Name() != name || t.HasFreeVars() {
		return types.Any
	}
	if item := body.Params()[0]; c.l.Inhabited(item) {
		return c.u.Rewrap(item, t)
	}
	return types.Bottom
}

func (c rules) pointerRef(args []lattice.Element) Result {
	t, exact := c.pointee(args[0])
	fault := types.Bottom
	if !c.is(args[0], types.Ptr) || !c.is(args[1], types.Int64) || !c.is(args[2], types.Int64) {
		fault = c.u.Union(types.TypeError, types.ErrorException)
	} else if !exact {
		fault = types.ErrorException
	}
	return raising(t, ir.Inconsistent|ir.GlobalMemory, fault)
}

func (c rules) pointerSet(args []lattice.Element) Result {
	t, exact := c.pointee(args[0])
	fault := types.Bottom
	if !exact {
		fault = c.u.Union(types.TypeError, types.ErrorException)
	} else if !c.is(args[1], t) || !c.is(args[2], types.Int64) || !c.is(args[3], types.Int64) {
		fault = types.TypeError
	}
	return raising(args[0], ir.SideEffect|ir.GlobalMemory, fault)
}
