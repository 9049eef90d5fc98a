package builtin

import (
	"math"
	"math/big"

	"github.com/inferlab/inferlab/internal/engine/types"
)

func isFloat(t *types.Type) bool {
	return t == types.Float64 || t == types.Float32 || t != nil && t.Name().IsCore("Float16")
}

// float returns the number that w encodes. Every Float32 is exactly a Float64.
func (w word) float() float64 {
	if w.width == 16 {
		return halfToFloat(w.bits)
	}
	if w.width == 32 {
		return float64(math.Float32frombits(uint32(w.bits)))
	}
	return math.Float64frombits(w.bits)
}

func (w word) signBit() uint64 { return 1 << (w.width - 1) }

// rounded returns the bits of the float of that width which is nearest to x.
func rounded(x float64, width int) uint64 {
	if width == 16 {
		return nearestHalf(x)
	}
	if width == 32 {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(x)
}

// floatBitsOp evaluates an operation on the bits of up to three floats.
func floatBitsOp(f func(w [3]word) uint64) evaluator {
	return func(_ *Host, args []types.Value) (_, _ types.Value) {
		w, t := operands(args)
		if !isFloat(t) {
			return nil, badOperands()
		}
		return primitive(t, f(w)), nil
	}
}

// floatOp evaluates in Float64 and rounds. For Float32 operands of + - * / and sqrt,
// Float64 has enough digits that rounding twice gives the correctly rounded result.
func floatOp(f func(x, y float64) float64) evaluator {
	return floatBitsOp(func(w [3]word) uint64 { return rounded(f(w[0].float(), w[1].float()), w[0].width) })
}

func unaryFloatOp(f func(float64) float64) evaluator {
	return floatOp(func(x, _ float64) float64 { return f(x) })
}

func floatTest(f func(x, y float64) bool) evaluator {
	return func(_ *Host, args []types.Value) (_, _ types.Value) {
		w, t := operands(args)
		if !isFloat(t) {
			return nil, badOperands()
		}
		return types.BoolOf(f(w[0].float(), w[1].float())), nil
	}
}

func floatSum(x, y float64) float64        { return x + y }
func floatDifference(x, y float64) float64 { return x - y }
func floatProduct(x, y float64) float64    { return x * y }
func floatQuotient(x, y float64) float64   { return x / y }
func floatMin(x, y float64) float64        { return unlessNaN(min(x, y), x, y) }
func floatMax(x, y float64) float64        { return unlessNaN(max(x, y), x, y) }

// unlessNaN passes on a NaN operand's own bits, as Julia does and Go does not. They show in ===.
func unlessNaN(extreme, x, y float64) float64 {
	if math.IsNaN(extreme) {
		return x - y
	}
	return extreme
}

func floatEqual(x, y float64) bool   { return x == y }
func floatUnequal(x, y float64) bool { return x != y }
func floatLess(x, y float64) bool    { return x < y }
func floatAtMost(x, y float64) bool  { return x <= y }

// floatSame is isequal: all NaNs are one, and the two zeros differ.
func floatSame(x, y float64) bool {
	return math.Float64bits(x) == math.Float64bits(y) || math.IsNaN(x) && math.IsNaN(y)
}

func floatNegate(w [3]word) uint64   { return w[0].bits ^ w[0].signBit() }
func floatAbs(w [3]word) uint64      { return w[0].bits &^ w[0].signBit() }
func floatCopySign(w [3]word) uint64 { return floatAbs(w) | w[1].bits&w[1].signBit() }

// exactDigits is enough binary digits to hold a*b + c exactly, for any three Float32 values.
const exactDigits = 600

// fusedMultiplyAdd rounds once. Rounding a Float64 result to Float32 would round twice.
func fusedMultiplyAdd(w [3]word) uint64 {
	a, b, c := w[0].float(), w[1].float(), w[2].float()
	result := math.FMA(a, b, c)
	if w[0].width != 32 || result == 0 || math.IsNaN(result) || math.IsInf(result, 0) {
		return rounded(result, w[0].width)
	}
	nearest, _ := new(big.Float).SetPrec(exactDigits).Add(big.NewFloat(a*b), big.NewFloat(c)).Float32()
	return uint64(math.Float32bits(nearest))
}
