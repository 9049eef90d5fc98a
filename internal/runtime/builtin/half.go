package builtin

import "math"

// Float16, which Go lacks.

const (
	halfFraction = 10
	halfInfinity = 0x7c00
	halfSign     = 0x8000
	// halfUnit is the exponent of the smallest step between two values.
	halfUnit = -24
)

func halfToFloat(half uint64) float64 {
	exponent, fraction := int(half&halfInfinity>>halfFraction), half&(1<<halfFraction-1)
	var x float64
	switch {
	case half&halfInfinity == halfInfinity:
		x = math.Float64frombits(0x7ff<<52 | fraction<<(52-halfFraction))
	case exponent == 0:
		x = math.Ldexp(float64(fraction), halfUnit)
	default:
		x = math.Ldexp(float64(fraction|1<<halfFraction), halfUnit+exponent-1)
	}
	return math.Float64frombits(math.Float64bits(x) | half&halfSign<<48)
}

// nearestHalf rounds to even.
func nearestHalf(x float64) uint64 {
	sign, size := math.Float64bits(x)>>48&halfSign, math.Abs(x)
	if math.IsNaN(x) {
		return sign | halfInfinity | 1<<(halfFraction-1) | math.Float64bits(x)>>(52-halfFraction)&(1<<halfFraction-1)
	} else if size >= 1<<16 || size == 0 {
		return sign | uint64(min(size, 1))*halfInfinity
	}
	_, exponent := math.Frexp(size)
	step := max(exponent-1-halfFraction, halfUnit)
	// A count of steps that rounds up to the next power of two carries into the exponent.
	return sign | (uint64(step-halfUnit)<<halfFraction + uint64(math.RoundToEven(math.Ldexp(size, -step))))
}
