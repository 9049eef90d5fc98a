package builtin

import (
	"fmt"
	"math"
	"math/big"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// Base's elementary functions are not rounded correctly, but each stays within a known distance of the true value,
// which is less than one unit in the last place (ulp). Where only one float is that near, it is Base's result.
// Any other call is refused.

type elementary struct {
	// rough decides the results that are zero, infinite or not a number.
	rough   func(float64) float64
	precise func(*big.Float) *big.Float
	// ulps64 and ulps32 bound Base's error in Julia 1.8 to 1.12: the largest seen on random arguments, and a margin.
	ulps64, ulps32 float64
}

func elementaryNamed(name types.Symbol) (elementary, bool) {
	over := func(base float64) func(*big.Float) *big.Float {
		return func(x *big.Float) *big.Float { return quotient(bigLog(x), bigLog(wide(base))) }
	}
	switch name {
	case "exp":
		return elementary{func(x float64) float64 { return math.Exp2(x / math.Ln2) }, bigExp, 0.55, 0.99}, true
	case "log":
		return elementary{math.Log, bigLog, 0.57, 0.53}, true
	case "log2":
		return elementary{math.Log2, over(2), 0.57, 0.55}, true
	case "log10":
		return elementary{math.Log10, over(10), 0.6, 0.57}, true
	case "sin":
		return elementary{math.Sin, bigSin, 0.8, 0.51}, true
	case "cos":
		return elementary{math.Cos, bigCos, 0.8, 0.51}, true
	case "tan":
		return elementary{math.Tan, func(x *big.Float) *big.Float { return quotient(bigSin(x), bigCos(x)) }, 0.87, 0.85}, true
	case "atan":
		return elementary{math.Atan, bigAtan, 0.87, 0.87}, true
	case "tanh":
		return elementary{math.Tanh, nil, 2, 2}, true
	case "cbrt":
		return elementary{math.Cbrt, bigCbrt, 0.68, 0.51}, true
	}
	return elementary{}, false
}

// preciseSteps is the price of computing one value to many digits.
const preciseSteps = 200

func evalFloatMath(h *Host, args []types.Value) (_, _ types.Value) {
	name, _ := args[0].(types.Symbol)
	f, known := elementaryNamed(name)
	w, t := operands(args[1:])
	if !known || !isFloat(t) {
		return nil, badOperands()
	}
	x, width := w[0].float(), w[0].width
	rough := f.rough(x)
	if isSpecial(x) || isSpecial(rough) && (name != "exp" || math.Abs(x) > 760) {
		return primitive(t, rounded(rough, width)), nil
	}
	ulps := f.ulps64
	if width == 32 {
		ulps = f.ulps32
	}
	// Larger angles would need more digits of π.
	const largestAngle = 1 << 40
	if isAngle := name == "sin" || name == "cos" || name == "tan"; ulps < 1 && (!isAngle || math.Abs(x) < largestAngle) {
		h.types.Meter().Spend(preciseSteps)
		if y, certain := onlyFloatNear(f.precise(wide(x)), ulps, width); certain {
			return primitive(t, rounded(y, width)), nil
		}
	}
	return nil, &Refusal{What: fmt.Sprintf("the last digit of %s(%s), which depends on Base's algorithm", name, types.Repr(args[1]))}
}

func isSpecial(x float64) bool { return x == 0 || math.IsInf(x, 0) || math.IsNaN(x) }

func evalFloatPow(h *Host, args []types.Value) (_, _ types.Value) {
	w, t := operands(args)
	if !isFloat(t) {
		return nil, badOperands()
	}
	x, p, width := w[0].float(), w[1].float(), w[0].width
	const beyondFloats = 1200 // in powers of two
	whole := p == math.Trunc(p)
	if x == 0 && math.Signbit(x) && whole && p != 0 {
		return nil, &Refusal{What: "the sign of a power of -0.0, which depends on Base's algorithm"}
	}
	if isSpecial(x) || isSpecial(p) || math.Abs(x) == 1 || x < 0 && !whole || math.Abs(p*math.Log2(math.Abs(x))) > beyondFloats {
		return primitive(t, rounded(math.Pow(x, p), width)), nil
	}
	ulps := 0.6
	// Base multiplies a whole power out. Its last digit then depends on the release and on whether the build fuses
	// a multiplication with an addition, so only an exact result is certain. A Float32 mostly has digits to spare.
	if whole && p != 2 && (width == 64 || p == 3 || p == -2 || math.Abs(p) > 4096) {
		ulps = 1
	}
	h.types.Meter().Spend(2 * preciseSteps)
	y, certain := onlyFloatNear(bigExp(product(wide(p), bigLog(wide(math.Abs(x))))), ulps, width)
	// Near the smallest floats the terms that make up for rounding are lost.
	if !certain || y < 1e-280 {
		return nil, &Refusal{What: fmt.Sprintf("the last digit of %s^%s, which depends on Base's algorithm", types.Repr(args[0]), types.Repr(args[1]))}
	}
	if x < 0 && math.Mod(p, 2) != 0 {
		y = -y
	}
	return primitive(t, rounded(y, width)), nil
}

// onlyFloatNear returns the float that is nearest to exact, and whether every other is more than ulps away.
func onlyFloatNear(exact *big.Float, ulps float64, width int) (nearest float64, certain bool) {
	nearest, _ = exact.Float64()
	smallest, largest, next := 0x1p-1022, math.MaxFloat64, math.Nextafter
	if width == 32 {
		short, _ := exact.Float32()
		nearest, smallest, largest = float64(short), 0x1p-126, math.MaxFloat32
		next = func(x, towards float64) float64 { return float64(math.Nextafter32(float32(x), float32(towards))) }
	}
	if size := math.Abs(nearest); size < 2*smallest || size >= largest {
		return nearest, size > largest && exact.MantExp(nil) > math.Ilogb(largest)+2
	}
	off := difference(exact, wide(nearest))
	gap := next(nearest, math.Inf(off.Sign())) - nearest
	fraction, _ := quotient(off, wide(gap)).Float64()
	const noise = 1e-20 // of the digits beyond a float's
	return nearest, fraction < max(1-ulps, noise)
}
