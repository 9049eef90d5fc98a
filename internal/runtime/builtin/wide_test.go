package builtin

import (
	"math"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
)

func TestIntegersOf128BitsCarryAndOverflow(t *testing.T) {
	u := types.NewUniverse()
	name := u.Declare(types.Declaration{Name: "Wide", Module: "Main", Bits: 128})
	u.SetFields(name, nil, 0)
	wide := func(high, low uint64) types.Value { return &types.Bits{Type: name.Wrapper, High: high, Bits: low} }
	const ones = math.MaxUint64
	for _, c := range []struct {
		code       Code
		x, y, want types.Value
	}{
		{SextInt, name.Wrapper, types.Int(-1), wide(ones, ones)},
		{ZextInt, name.Wrapper, types.Int(-1), wide(0, ones)},
		{AddInt, wide(0, ones), wide(0, 1), wide(1, 0)},
		{MulInt, wide(0, ones), wide(0, ones), wide(ones-1, 1)},
		{AshrInt, wide(1<<63, 0), types.Int(64), wide(ones, 1<<63)},
		{SltInt, wide(ones, 0), wide(0, 0), types.True},
		{UltInt, wide(ones, 0), wide(0, 0), types.False},
		{CheckedSaddInt, wide(ones>>1, ones), wide(0, 1), u.NewTuple(wide(1<<63, 0), types.True)},
	} {
		if got, thrown := Get(c.code).Eval(NewHost(u), []types.Value{c.x, c.y}); thrown != nil || !u.Identical(got, c.want) {
			t.Errorf("%s(%v, %v) = %v, throws %v; want %v", Get(c.code).Name, c.x, c.y, got, thrown, c.want)
		}
	}
}

func TestEveryHalfFloatRoundsToItself(t *testing.T) {
	for half := range uint64(1 << 16) {
		if x := halfToFloat(half); !math.IsNaN(x) && nearestHalf(x) != half {
			t.Fatalf("%#x is %v, which rounds to %#x", half, x, nearestHalf(x))
		}
	}
	for x, want := range map[float64]uint64{1: 0x3c00, 65519: 0x7bff, 65520: halfInfinity, 2049: 0x6800, 2051: 0x6802} {
		if got := nearestHalf(x); got != want {
			t.Errorf("%v rounds to %#x, want %#x", x, got, want)
		}
	}
}
