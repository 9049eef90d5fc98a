package builtin

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// Intrinsics on integers of more than 64 bits. They are rare, so they take the slow and plain way.

const widestWord = 64

// isWide reports whether an argument is, or names, a type that a word cannot hold.
func isWide(v types.Value) bool {
	t := typeValue(v)
	if t == nil {
		t = v.TypeOf()
	}
	return isPrimitive(t) && widthOf(t) > widestWord
}

// isLeast reports the signed integer of any width that has no negative: only its top bit is set.
func isLeast(x *types.Bits) bool { return int(x.Big(false).TrailingZeroBits()) == widthOf(x.Type)-1 }

// wrapped returns the value of type t that has the low bits of n.
func wrapped(t *types.Type, n *big.Int) types.Value {
	mask := new(big.Int).Lsh(big.NewInt(1), uint(widthOf(t)))
	n = new(big.Int).And(n, mask.Sub(mask, big.NewInt(1)))
	low := new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
	if widthOf(t) <= widestWord {
		return primitive(t, low)
	}
	return &types.Bits{Type: t, Bits: low, High: n.Rsh(n, widestWord).Uint64()}
}

func evalWide(h *Host, r *Row, args []types.Value) (_, _ types.Value) {
	x, ok := args[len(args)-1].(*types.Bits)
	if to := typeValue(args[0]); ok && to != nil && isPrimitive(to) && widthOf(to) <= maxWidth {
		if converted := convertWide(r.Code, to, x); converted != nil {
			return converted, nil
		}
	} else if first, both := args[0].(*types.Bits); ok && both {
		if value, thrown := wideArithmetic(h, r.Code, first, x); value != nil || thrown != nil {
			return value, thrown
		}
	}
	return nil, &Refusal{What: r.Name + " on more than 64 bits"}
}

func convertWide(code Code, to *types.Type, x *types.Bits) types.Value {
	switch {
	case code == Bitcast && sameWidth(to, x.Type), code == ZextInt && wider(to, x.Type), code == TruncInt && narrower(to, x.Type):
		return wrapped(to, x.Big(false))
	case code == SextInt && wider(to, x.Type):
		return wrapped(to, x.Big(true))
	}
	return nil
}

// wideArithmetic gives neither result for what it does not know. The operation of one operand has it as both x and y.
func wideArithmetic(h *Host, code Code, x, y *types.Bits) (value, thrown types.Value) {
	t, z := x.Type, new(big.Int)
	signed := slices.Contains([]Code{AshrInt, SltInt, SleInt, SdivInt, SremInt, CheckedSdivInt, CheckedSremInt,
		CheckedSaddInt, CheckedSsubInt, CheckedSmulInt, FlipsignInt}, code)
	a, b := x.Big(signed), y.Big(signed)
	if code == ShlInt || code == LshrInt || code == AshrInt {
		count := uint(maxWidth)
		if y.High == 0 {
			count = uint(min(y.Bits, maxWidth))
		}
		if code == ShlInt {
			return wrapped(t, z.Lsh(a, count)), nil
		}
		return wrapped(t, z.Rsh(a, count)), nil
	} else if y.Type != t {
		return nil, badOperands()
	}
	overflows := func() bool { return wrapped(t, z).(*types.Bits).Big(signed).Cmp(z) != 0 }
	switch code {
	case EqInt, NeInt:
		return types.BoolOf((a.Cmp(b) == 0) == (code == EqInt)), nil
	case SltInt, UltInt:
		return types.BoolOf(a.Cmp(b) < 0), nil
	case SleInt, UleInt:
		return types.BoolOf(a.Cmp(b) <= 0), nil
	case AddInt, CheckedSaddInt, CheckedUaddInt:
		z.Add(a, b)
	case SubInt, CheckedSsubInt, CheckedUsubInt:
		z.Sub(a, b)
	case MulInt, CheckedSmulInt, CheckedUmulInt:
		z.Mul(a, b)
	case SdivInt, UdivInt, CheckedSdivInt, CheckedUdivInt:
		if b.Sign() == 0 || z.Quo(a, b) != nil && overflows() {
			return nil, types.DivideError.Instance()
		}
	case SremInt, UremInt, CheckedSremInt, CheckedUremInt:
		if b.Sign() == 0 {
			return nil, types.DivideError.Instance()
		}
		z.Rem(a, b)
	case NegInt:
		z.Neg(a)
	case FlipsignInt:
		z.Mul(a, big.NewInt(int64(b.Sign()|1)))
	case NotInt:
		z.Not(a)
	case AndInt:
		z.And(a, b)
	case OrInt:
		z.Or(a, b)
	case XorInt:
		z.Xor(a, b)
	case CtpopInt:
		z.SetInt64(int64(bits.OnesCount64(x.Bits) + bits.OnesCount64(x.High)))
	case CtlzInt:
		z.SetInt64(int64(widthOf(t) - a.BitLen()))
	case CttzInt:
		if z.SetInt64(int64(widthOf(t))); a.Sign() != 0 {
			z.SetUint64(uint64(a.TrailingZeroBits()))
		}
	default:
		return nil, nil
	}
	if CheckedSaddInt <= code && code <= CheckedUmulInt {
		return h.types.NewTuple(wrapped(t, z), types.BoolOf(overflows())), nil
	}
	return wrapped(t, z), nil
}
