package builtin

import (
	"math"
	"math/bits"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// word is the bits of a primitive value, zero-extended, with their number.
type word struct {
	bits  uint64
	width int
}

// maxWidth is the most bits that a value can have. Wider types exist, but only as types.
const maxWidth = 128

func wordOf(b *types.Bits) word {
	w := widthOf(b.Type)
	return word{b.Bits & lowBits(w), w}
}

func lowBits(width int) uint64 { return math.MaxUint64 >> (64 - width) }

func (w word) signed() int64 { return int64(w.bits<<(64-w.width)) >> (64 - w.width) }

func (w word) isMinimum() bool { return w.bits == 1<<(w.width-1) }

// primitive returns the value of type t that has the low bits of x.
func primitive(t *types.Type, x uint64) types.Value {
	switch t {
	case types.Bool:
		return types.BoolOf(x&1 != 0)
	case types.Int64:
		return types.Int(int64(x))
	}
	return &types.Bits{Type: t, Bits: x & lowBits(widthOf(t))}
}

// operands returns the words of up to three arguments, and their one type, or nil if they share no primitive type.
func operands(args []types.Value) (w [3]word, t *types.Type) {
	for i, a := range args {
		b, ok := a.(*types.Bits)
		if !ok || i > 0 && b.Type != t {
			return w, nil
		}
		w[i], t = wordOf(b), b.Type
	}
	return w, t
}

func badOperands() types.Value {
	return errorException("the operands of an intrinsic must have one primitive type that it supports")
}

// integerOp evaluates an operation on one or two words whose result has their type.
func integerOp(f func(x, y word) uint64) evaluator {
	return func(_ *Host, args []types.Value) (_, _ types.Value) {
		w, t := operands(args)
		if t == nil {
			return nil, badOperands()
		}
		return primitive(t, f(w[0], w[1])), nil
	}
}

func integerTest(f func(x, y word) bool) evaluator {
	return func(_ *Host, args []types.Value) (_, _ types.Value) {
		w, t := operands(args)
		if t == nil {
			return nil, badOperands()
		}
		return types.BoolOf(f(w[0], w[1])), nil
	}
}

// shiftOp evaluates a shift, whose count is unsigned and may have another type.
func shiftOp(f func(x word, count uint64) uint64) evaluator {
	return func(_ *Host, args []types.Value) (_, _ types.Value) {
		x, ok := args[0].(*types.Bits)
		count, okCount := args[1].(*types.Bits)
		if !ok || !okCount {
			return nil, badOperands()
		}
		return primitive(x.Type, f(wordOf(x), wordOf(count).bits)), nil
	}
}

// divisionOp evaluates a quotient or remainder, which f refuses if it does not exist.
func divisionOp(f func(x, y word) (uint64, bool)) evaluator {
	return func(_ *Host, args []types.Value) (_, _ types.Value) {
		w, t := operands(args)
		if t == nil {
			return nil, badOperands()
		}
		if w[1].bits != 0 {
			if result, ok := f(w[0], w[1]); ok {
				return primitive(t, result), nil
			}
		}
		return nil, types.DivideError.Instance()
	}
}

// overflowOp evaluates an operation that returns its wrapped result and whether it wrapped.
func overflowOp(f func(x, y word) (uint64, bool)) evaluator {
	return func(h *Host, args []types.Value) (_, _ types.Value) {
		w, t := operands(args)
		if t == nil {
			return nil, badOperands()
		}
		result, overflow := f(w[0], w[1])
		return h.types.NewTuple(primitive(t, result), types.BoolOf(overflow)), nil
	}
}

func negate(x, _ word) uint64        { return -x.bits }
func add(x, y word) uint64           { return x.bits + y.bits }
func subtract(x, y word) uint64      { return x.bits - y.bits }
func multiply(x, y word) uint64      { return x.bits * y.bits }
func and(x, y word) uint64           { return x.bits & y.bits }
func or(x, y word) uint64            { return x.bits | y.bits }
func xor(x, y word) uint64           { return x.bits ^ y.bits }
func complement(x, _ word) uint64    { return ^x.bits }
func swapBytes(x, _ word) uint64     { return bits.ReverseBytes64(x.bits) >> (64 - x.width) }
func countOnes(x, _ word) uint64     { return uint64(bits.OnesCount64(x.bits)) }
func leadingZeros(x, _ word) uint64  { return uint64(x.width - bits.Len64(x.bits)) }
func trailingZeros(x, _ word) uint64 { return uint64(min(bits.TrailingZeros64(x.bits), x.width)) }

func flipSign(x, y word) uint64 {
	if y.signed() < 0 {
		return -x.bits
	}
	return x.bits
}

func equal(x, y word) bool          { return x.bits == y.bits }
func unequal(x, y word) bool        { return x.bits != y.bits }
func signedLess(x, y word) bool     { return x.signed() < y.signed() }
func signedAtMost(x, y word) bool   { return x.signed() <= y.signed() }
func unsignedLess(x, y word) bool   { return x.bits < y.bits }
func unsignedAtMost(x, y word) bool { return x.bits <= y.bits }

func shiftLeft(x word, n uint64) uint64       { return x.bits << n }
func shiftRight(x word, n uint64) uint64      { return x.bits >> n }
func shiftArithmetic(x word, n uint64) uint64 { return uint64(x.signed() >> n) }

func signedQuotient(x, y word) (uint64, bool) {
	return uint64(x.signed() / y.signed()), !x.isMinimum() || y.signed() != -1
}
func signedRemainder(x, y word) (uint64, bool)   { return uint64(x.signed() % y.signed()), true }
func unsignedQuotient(x, y word) (uint64, bool)  { return x.bits / y.bits, true }
func unsignedRemainder(x, y word) (uint64, bool) { return x.bits % y.bits, true }

func signedSum(x, y word) (uint64, bool) {
	sum := x.bits + y.bits
	return sum, word{(sum ^ x.bits) & (sum ^ y.bits), x.width}.signed() < 0
}

func signedDifference(x, y word) (uint64, bool) {
	difference := x.bits - y.bits
	return difference, word{(x.bits ^ y.bits) & (x.bits ^ difference), x.width}.signed() < 0
}

func signedProduct(x, y word) (uint64, bool) {
	a, b := x.signed(), y.signed()
	product := word{uint64(a * b), x.width}.signed()
	return uint64(product), a != 0 && (product/a != b || a == -1 && y.isMinimum())
}

func unsignedSum(x, y word) (uint64, bool) {
	sum := (x.bits + y.bits) & lowBits(x.width)
	return sum, sum < x.bits
}

func unsignedDifference(x, y word) (uint64, bool) { return x.bits - y.bits, x.bits < y.bits }

func unsignedProduct(x, y word) (uint64, bool) {
	high, low := bits.Mul64(x.bits, y.bits)
	return low, high != 0 || low > lowBits(x.width)
}

// pointerOp evaluates address arithmetic, which reaches no memory.
func pointerOp(f func(x, y word) uint64) evaluator {
	return func(_ *Host, args []types.Value) (_, _ types.Value) {
		p, ok := args[0].(*types.Bits)
		if !ok || p.Type.Name() != types.PtrName {
			return nil, typeError("add_ptr", types.Ptr, args[0])
		}
		offset, ok := args[1].(*types.Bits)
		if !ok || offset.Type != types.UInt64 {
			return nil, typeError("add_ptr", types.UInt64, args[1])
		}
		return primitive(p.Type, f(wordOf(p), wordOf(offset))), nil
	}
}
