package builtin

import (
	"math"
	"testing"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

func float32Of(x float32) types.Value {
	return &types.Bits{Type: types.Float32, Bits: uint64(math.Float32bits(x))}
}

func values(vs ...types.Value) []types.Value { return vs }

// outcomeOf spells a value, the type of what was thrown, or a refusal.
func outcomeOf(v, thrown types.Value) string {
	if refusal, ok := thrown.(*Refusal); ok {
		return "refuses " + refusal.What
	} else if thrown != nil {
		return "throws " + thrown.TypeOf().Name().Name
	}
	return types.Repr(v)
}

// The steps run in order, so that each sees what the earlier ones did to the vectors.
func TestPrimitivesEvaluate(t *testing.T) {
	type str = types.String
	type sym = types.Symbol
	u := types.NewUniverse()
	h := NewHost(u)
	n, yes := types.Int, types.True
	numbers, _ := Get(ArrayOf).Eval(h, values(u.Vector(types.Int64), n(5), n(6)))
	boxes, _ := Get(ArrayNew).Eval(h, values(u.Vector(types.Any), n(1)))
	box, _ := h.New(types.Box, nil)
	svec := func(items ...types.Value) types.Value {
		v, _ := Get(Svec).Eval(h, items)
		return v
	}
	for i, step := range []struct {
		code Code
		args []types.Value
		want string
	}{
		{ArrayRef, values(yes, numbers, n(2)), "6"},
		{ArrayRef, values(types.False, numbers, n(3)), "throws BoundsError"},
		{ArrayGrow, values(numbers, n(2)), "nothing"},
		{ArrayRef, values(yes, numbers, n(4)), "0"},
		{ArraySet, values(yes, numbers, str("a"), n(1)), "throws TypeError"},
		{ArrayShrink, values(numbers, n(3)), "nothing"},
		{ArrayShrink, values(numbers, n(2)), "throws ArgumentError"},
		{ArrayLen, values(numbers), "1"},
		{ArrayRef, values(yes, boxes, n(1)), "throws UndefRefError"},
		{ArrayIsAssigned, values(boxes, n(1)), "false"},
		{ArrayNew, values(u.Vector(types.Any), n(-1)), "throws ArgumentError"},

		{GetField, values(box, sym("contents")), "throws UndefRefError"},
		{SetField, values(box, n(1), n(7)), "7"},
		{GetField, values(box, sym("contents")), "7"},
		{GetField, values(box, sym("other")), "throws FieldError"},
		{GetField, values(box, n(math.MinInt64)), "throws BoundsError"},
		{GetField, values(types.Int64, sym("super")), "Signed"},
		{GetField, values(types.Int64, sym("parameters")), "refuses field parameters of DataType"},
		{PointerRef, values(n(0), n(1), n(1)), "refuses reading through a pointer"},
		{SizeOf, values(u.Tuple(types.Int8, types.Int32, types.Bool)), "12"},
		{Supertype, values(types.Bool), "Integer"},
		{TypeParameters, values(u.Vector(types.Int8)), "(Int8, 1)"},
		{FieldNames, values(types.BoundsError), "(:a, :i)"},
		{FieldCount, values(types.Real), "throws ArgumentError"},
		{ApplyType, values(u.Vararg(types.Any, nil), types.Int8, n(2)), "Vararg{Int8, 2}"},

		{String, values(str("a"), sym("b"), types.CharOf('é'), primitive(types.UInt8, 200), types.NothingValue), `"abé200nothing"`},
		{String, values(float32Of(1.5), str(" "), float32Of(1e10), str(" "), float32Of(float32(math.Inf(-1)))), `"1.5 1.0e10 -Inf"`},
		{String, values(Get(Isa).Value, u.NewTuple(float32Of(1), str("x"))), `"isa(1.0f0, \"x\")"`},
		{StringLength, values(str("aé∘\xe2\x88")), "4"},
		{StringChar, values(str("aé"), n(2)), "'é'"},
		{CodeUnit, values(str("aé"), n(3)), "0xa9"},
		{CodeUnit, values(str("aé"), n(4)), "throws BoundsError"},
		{Substring, values(str("abcd"), n(2), n(3)), `"bc"`},
		{StringCmp, values(str("Array"), str("Flatten")), "-1"},
		{Symbol, values(str("a\x00")), "throws ArgumentError"},
		{Egal, values(svec(n(1)), svec(n(1))), "true"},
		{Egal, values(svec(n(1)), svec(n(1), n(2))), "false"},
		{Svec, values(n(1), sym("a")), "svec(1, :a)"},
		{Svec, nil, "svec()"},
		{Isa, values(n(1)), "throws ArgumentError"},
	} {
		if got := outcomeOf(Get(step.code).Eval(h, step.args)); got != step.want {
			t.Errorf("step %d, %s: got %s, want %s", i, Get(step.code).Name, got, step.want)
		}
	}
}

func TestAllocationIsLimited(t *testing.T) {
	u := types.NewUniverse()
	exceeded := budget.Catch(func() { Get(ArrayNew).Eval(NewHost(u), values(u.Vector(types.Int64), types.Int(math.MaxInt64))) })
	if exceeded == nil || exceeded.Limit != MaxAllocation {
		t.Errorf("a vector of typemax(Int) items stopped with %v, want the memory limit", exceeded)
	}
}

func TestRandomNumbersFollowTheSeed(t *testing.T) {
	h := NewHost(types.NewUniverse())
	draw := func(seed uint64) string {
		h.Reset(seed)
		return outcomeOf(Get(Rand).Eval(h, nil))
	}
	if first, other, again := draw(1), draw(2), draw(1); first != again || first == other {
		t.Errorf("seeds 1, 2 and 1 drew %s, %s and %s", first, other, again)
	}
}

func TestInlineCost(t *testing.T) {
	u := types.NewUniverse()
	l := lattice.New(u, lattice.Defaults())
	const penalty = 1000
	x, two := types.Float64, constOf(types.Float(2))
	for _, c := range []struct {
		code           Code
		args           []lattice.Element
		latency, early int
	}{
		{MulFloat, elements(x, x), 8, 4},
		{MulFloat, elements(x, two), 3, 4},
		{ShlInt, elements(types.Int8, constOf(types.Int(1))), 1, 1},
		{Bitcast, elements(constOf(types.Int64), x), 0, 1},
		{AddInt, elements(types.Int64), callCost, callCost},
		{TypeAssert, elements(types.Any, constOf(x)), 1, 1},
		{TypeAssert, elements(types.Any, types.DataType), 4, 4},
		{ArrayRef, elements(types.Bool, u.Vector(x), types.Int64), 3, 4},
		{ArrayRef, elements(types.Bool, types.Array, types.Int64), penalty, penalty},
	} {
		latency := Get(c.code).InlineCost(l, &Settings{LatencyCosts: true}, c.args, penalty)
		early := Get(c.code).InlineCost(l, &Settings{}, c.args, penalty)
		if latency != c.latency || early != c.early {
			t.Errorf("%s%v costs %d and %d, want %d and %d", Get(c.code).Name, c.args, latency, early, c.latency, c.early)
		}
	}
}

func elements(es ...lattice.Element) []lattice.Element { return es }
