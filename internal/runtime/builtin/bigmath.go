package builtin

import (
	"math"
	"math/big"
)

// The true values of the elementary functions, by their power series.

const bigDigits = 192

func wide(x float64) *big.Float { return new(big.Float).SetPrec(bigDigits).SetFloat64(x) }

func total(a, b *big.Float) *big.Float      { return wide(0).Add(a, b) }
func difference(a, b *big.Float) *big.Float { return wide(0).Sub(a, b) }
func product(a, b *big.Float) *big.Float    { return wide(0).Mul(a, b) }
func quotient(a, b *big.Float) *big.Float   { return wide(0).Quo(a, b) }

// series adds up first and the terms after it. Term k is the one before times factor and the fraction ratio(k).
func series(first, factor *big.Float, ratio func(k float64) (above, below float64)) *big.Float {
	sum, term, scratch := wide(0).Set(first), wide(0).Set(first), wide(0)
	for k := 1.0; term.Sign() != 0 && term.MantExp(nil) > sum.MantExp(nil)-bigDigits; k++ {
		above, below := ratio(k)
		term.Mul(term, factor).Mul(term, scratch.SetFloat64(above)).Quo(term, scratch.SetFloat64(below))
		sum.Add(sum, term)
	}
	return sum
}

func bigExp(x *big.Float) *big.Float {
	const shrink = 8
	halvings := max(x.MantExp(nil)+shrink, 0)
	y := series(wide(1), wide(0).SetMantExp(x, -halvings), func(k float64) (_, _ float64) { return 1, k })
	for range halvings {
		y.Mul(y, y)
	}
	return y
}

// oddPowers is z + z*square/3 + z*square²/5 + ...
func oddPowers(z, square *big.Float) *big.Float {
	return series(z, square, func(k float64) (_, _ float64) { return 2*k - 1, 2*k + 1 })
}

// bigLog corrects a first guess g by log(x/exp(g)), which is 2 atanh((x - exp(g))/(x + exp(g))).
func bigLog(x *big.Float) *big.Float {
	mantissa := wide(0)
	exponent := x.MantExp(mantissa)
	m, _ := mantissa.Float64()
	guess := wide(math.Log(m) + float64(exponent)*math.Ln2)
	back := bigExp(guess)
	z := quotient(difference(x, back), total(x, back))
	return total(guess, product(wide(2), oddPowers(z, product(z, z))))
}

func bigCbrt(x *big.Float) *big.Float {
	y := bigExp(quotient(bigLog(wide(0).Abs(x)), wide(3)))
	return product(y, wide(float64(x.Sign())))
}

func bigPi() *big.Float {
	pi, _ := wide(0).SetString("3.14159265358979323846264338327950288419716939937510582097494459")
	return pi
}

func bigSin(x *big.Float) *big.Float {
	turn := product(wide(2), bigPi())
	turns, _ := quotient(x, turn).Float64()
	r := difference(x, product(turn, wide(math.Round(turns))))
	return series(r, product(r, r), func(k float64) (_, _ float64) { return -1, 2 * k * (2*k + 1) })
}

func bigCos(x *big.Float) *big.Float { return bigSin(total(x, quotient(bigPi(), wide(2)))) }

// bigAtan halves the angle until its series converges fast.
func bigAtan(x *big.Float) *big.Float {
	const halvings = 4
	for range halvings {
		x = quotient(x, total(wide(1), wide(0).Sqrt(total(wide(1), product(x, x)))))
	}
	return wide(0).SetMantExp(oddPowers(x, wide(0).Neg(product(x, x))), halvings)
}
