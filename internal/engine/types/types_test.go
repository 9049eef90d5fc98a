package types_test

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
)

func TestPrinting(t *testing.T) {
	for _, row := range readRows(t, "testdata/printing.tsv") {
		if got := newFixture(t).typ(row[0]).String(); got != row[1] {
			t.Errorf("%s prints as %s, want %s", row[0], got, row[1])
		}
	}
}

func TestMatchSig(t *testing.T) {
	f := newFixture(t)
	for _, row := range readRows(t, "testdata/matches.tsv") {
		meet, env, _ := f.MatchSig(f.typ(row[0]), f.typ(row[1]))
		values := make([]string, len(env))
		for i, value := range env {
			if values[i] = value.String(); value.Kind() == types.KindVar {
				values[i] = "?"
			}
		}
		if got := "[" + strings.Join(values, ", ") + "]"; !f.Equal(meet, f.typ(row[2])) || got != row[3] {
			t.Errorf("%s against %s: got %s %s, want %s %s", row[0], row[1], meet, got, row[2], row[3])
		}
	}
}

func TestRepr(t *testing.T) {
	f := newFixture(t)
	object := func(typ string, fields ...types.Value) types.Value {
		return &types.Object{Type: f.typ(typ), Fields: fields}
	}
	vector := func(elem string, items ...types.Value) types.Value {
		return &types.Vector{Type: f.Vector(f.typ(elem)), Items: items}
	}
	single := func(x float32) types.Value {
		return &types.Bits{Type: types.Float32, Bits: uint64(math.Float32bits(x))}
	}
	one := types.Int(1)
	loop := &types.Object{Type: f.typ("Cell{Any}"), Fields: []types.Value{nil}}
	loop.Fields[0] = loop
	for _, c := range []struct {
		value types.Value
		want  string
	}{
		{f.NewTuple(types.Float(1e5), types.Float(1e6), types.Float(1e-4), types.Float(1.5e-5), types.Float(math.Inf(-1))), "(100000.0, 1.0e6, 0.0001, 1.5e-5, -Inf)"},
		{f.NewTuple(single(1.5), single(1e10), single(float32(math.NaN()))), "(1.5f0, 1.0f10, NaN32)"},
		{f.NewTuple(&types.Bits{Type: types.Int8, Bits: 0xff}, &types.Bits{Type: types.UInt16, Bits: 10}), "(-1, 0x000a)"},
		{f.NewTuple(types.CharOf('\n'), types.CharOf('α'), types.String("a\"$\x01")), `('\n', 'α', "a\"\$\x01")`},
		{f.NewTuple(types.Symbol("a"), types.Symbol("+"), types.Symbol("=="), types.Symbol("a b")), `(:a, :+, :(==), Symbol("a b"))`},
		{f.NewTuple(types.NothingValue), "(nothing,)"},
		{f.NewTuple(vector("Int"), vector("Int", one), vector("Any", one, nil), vector("Bool", types.True), vector("Float32", single(2))), "(Int64[], [1], Any[1, #undef], Bool[1], Float32[2.0])"},
		{f.NewTuple(object("Pair{Int, Int}", one, one), object("Pair{Any, Int}", one, one)), "(1 => 1, Pair{Any, Int64}(1, 1))"},
		{f.NewTuple(object("UnitRange{Int}", one, one), object("Some{Int}", one), object("Missing"), f.globals["abs"]), "(1:1, Some(1), missing, abs)"},
		{loop, "Cell{Any}(Cell{Any}(#= circular reference @-1 =#))"},
	} {
		if got := types.Repr(c.value); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestLonghand(t *testing.T) {
	f := newFixture(t)
	some := &types.Object{Type: f.typ("Some{Any}"), Fields: []types.Value{&types.Bits{Type: types.Int32, Bits: 1}}}
	got := types.Longhand(f.NewTuple(some, f.typ("Tuple{Char, Vararg{Bool, 4}}")))
	if want := "(Some{Any}(Int32(1)), Tuple{Char, Bool, Bool, Bool, Bool})"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTraits(t *testing.T) {
	f := newFixture(t)
	f.declare("Main", "struct Never; x::Union{}; end; struct List{T}; next::Union{Nothing, List{List{T}}}; end")
	for text, want := range map[string]string{
		"Both{Nothing, Origin}":   "concrete bits singleton",
		"Fixed{Int, 2}":           "concrete bits",
		"Wrap{String}":            "concrete",
		"List{Int}":               "concrete",
		"Tuple{Never}":            "concrete dispatch uninhabited",
		"Tuple{Type{Int}, Int}":   "dispatch",
		"Tuple{DataType}":         "concrete",
		"Tuple{Vararg{Union{}}}":  "concrete bits singleton dispatch",
		"Tuple{Int, Vararg{Int}}": "",
	} {
		typ, got := f.typ(text), ""
		names := strings.Fields("concrete bits singleton dispatch uninhabited")
		for i, has := range []bool{typ.IsConcrete(), typ.IsBits(), typ.Instance() != nil, typ.IsDispatchTuple(), typ.IsUninhabited()} {
			if has {
				got += " " + names[i]
			}
		}
		if got = strings.TrimSpace(got); got != want {
			t.Errorf("%s is %q, want %q", text, got, want)
		}
	}
}

func nest(levels int, t *types.Type, wrap func(*types.Type) *types.Type) *types.Type {
	for range levels {
		t = wrap(t)
	}
	return t
}

func (f *fixture) manyTypes(n int) []*types.Type {
	members := make([]*types.Type, n)
	for i := range members {
		members[i] = f.Vector(f.IntParam(int64(i)))
	}
	return members
}

func TestLimits(t *testing.T) {
	for what, build := range map[string]func(f *fixture){
		"levels of type nesting": func(f *fixture) { nest(types.MaxDepth+1, types.Int64, f.Vector) },
		"tuple elements":         func(f *fixture) { f.typ("NTuple{1000000000, Int}") },
		"union members":          func(f *fixture) { f.Union(f.manyTypes(types.MaxUnionSize + 1)...) },
		budget.Steps: func(f *fixture) {
			cases, wide := "Tuple{"+strings.Repeat("Union{Int, Bool}, Union{Int8, Bool}, ", 20), "Tuple{"+strings.Repeat("Integer, ", 40)
			f.Meter().Reset(100_000)
			f.Subtype(f.typ(cases+"Union{Int, Bool}}"), f.typ("Union{"+wide+"Int}, "+wide+"Bool}}"))
		},
	} {
		if exceeded := budget.Catch(func() { build(newFixture(t)) }); exceeded == nil || exceeded.What != what {
			t.Errorf("got %v, want the limit on %s", exceeded, what)
		}
	}
}

// TestSharedParts checks that work follows the size of a type's graph, not that of its tree.
func TestSharedParts(t *testing.T) {
	f := newFixture(t)
	doubled := func(t *types.Type) *types.Type {
		return nest(200, t, func(t *types.Type) *types.Type { return f.Tuple(t, t) })
	}
	f.Meter().Reset(100_000)
	v := f.NewVar("T", nil, nil)
	ints, reals := f.Substitute(doubled(v), []*types.Type{v}, []*types.Type{types.Int64}), doubled(types.Real)
	if !f.Subtype(ints, reals) || !f.MoreSpecific(ints, reals) || f.Join(ints, doubled(types.Float64)) != reals {
		t.Error("tuples of Int are not below tuples of Real")
	}
	if f.Intersect(reals, doubled(f.Union(types.Int64, types.Char))) != ints {
		t.Error("the intersection is not the tuples of Int")
	}
	if text := ints.String(); len(text) > types.MaxPrinted+100 || !strings.HasSuffix(text, "…") {
		t.Errorf("printed %d bytes without a cut", len(text))
	}
}

func TestForksShareOnlyFrozenTypes(t *testing.T) {
	f := newFixture(t)
	frozen, family := f.typ("Fixed{Int, 2}"), f.typ("Fixed")
	f.Freeze()
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			u := f.Fork()
			again, err := u.Apply(family, types.Int64, u.IntParam(2))
			got := fmt.Sprint(again == frozen, err, u.Super(frozen), u.FieldTypes(frozen), u.TypeType(frozen) == u.TypeType(again))
			if want := "true <nil> Sized{Int64, 2} [Tuple{Int64, Int64}] true"; got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	group.Wait()
}
