package builtin

import (
	"math"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// conversion is an intrinsic that takes the type of its result, then a value.
type conversion struct {
	// valid reports whether it converts between two primitive types.
	valid func(to, from *types.Type) bool
	apply func(x word, width int) uint64
}

var (
	reinterpreting = conversion{sameWidth, func(x word, _ int) uint64 { return x.bits }}
	signExtending  = conversion{wider, func(x word, _ int) uint64 { return uint64(x.signed()) }}
	zeroExtending  = conversion{wider, reinterpreting.apply}
	truncating     = conversion{narrower, reinterpreting.apply}

	floatToSigned   = conversion{fromFloat, func(x word, _ int) uint64 { return truncateSigned(x.float()) }}
	floatToUnsigned = conversion{fromFloat, func(x word, _ int) uint64 { return truncateUnsigned(x.float()) }}
	signedToFloat   = conversion{toFloat, func(x word, width int) uint64 { return nearestFloat(x.signed(), width) }}
	unsignedToFloat = conversion{toFloat, func(x word, width int) uint64 { return nearestFloat(x.bits, width) }}

	floatExtending  = conversion{widerFloat, resizeFloat}
	floatTruncating = conversion{func(to, from *types.Type) bool { return widerFloat(from, to) }, resizeFloat}
)

func sameWidth(to, from *types.Type) bool  { return widthOf(to) == widthOf(from) }
func wider(to, from *types.Type) bool      { return widthOf(to) > widthOf(from) }
func narrower(to, from *types.Type) bool   { return widthOf(to) < widthOf(from) }
func fromFloat(_, from *types.Type) bool   { return isFloat(from) }
func toFloat(to, _ *types.Type) bool       { return isFloat(to) }
func widerFloat(to, from *types.Type) bool { return isFloat(to) && isFloat(from) && wider(to, from) }

func resizeFloat(x word, width int) uint64 { return rounded(x.float(), width) }

// nearestFloat rounds once, which going through Float64 to Float32 would not.
func nearestFloat[T int64 | uint64](x T, width int) uint64 {
	if width == 32 {
		return uint64(math.Float32bits(float32(x)))
	}
	return rounded(float64(x), width)
}

// truncateSigned gives an arbitrary result out of range, as Julia does, but the same on every machine.
func truncateSigned(x float64) uint64 {
	if x >= -(1<<63) && x < 1<<63 {
		return uint64(int64(x))
	}
	return 1 << 63
}

func truncateUnsigned(x float64) uint64 {
	if x >= 1<<63 && x < 1<<64 {
		return uint64(x)
	}
	return truncateSigned(x)
}

func (k conversion) eval(_ *Host, args []types.Value) (_, _ types.Value) {
	to := typeValue(args[0])
	if to == nil {
		return nil, typeError("convert", types.DataType, args[0])
	}
	x, ok := args[1].(*types.Bits)
	if !ok && isPrimitive(args[1].TypeOf()) {
		return nil, heldByJulia(args[1])
	}
	if !ok || !isPrimitive(to) || !to.IsConcrete() || !k.valid(to, x.Type) {
		return nil, errorException("invalid types for a conversion intrinsic")
	}
	return primitive(to, k.apply(wordOf(x), widthOf(to))), nil
}

// evalHaveFma answers as Julia's runtime does: only compiled code ever sees true.
func evalHaveFma(_ *Host, args []types.Value) (_, _ types.Value) {
	if typeValue(args[0]) == nil {
		return nil, typeError("have_fma", types.DataType, args[0])
	}
	return types.False, nil
}
