package lattice_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

func (f fixture) expect(what string, got any, want string) {
	f.tb.Helper()
	if fmt.Sprint(got) != want {
		f.tb.Errorf("%s = %v, want %s", what, got, want)
	}
}

func TestMeet(t *testing.T) {
	f := newFixture(t, lattice.Defaults())
	for _, c := range [][3]string{
		{"Const(1)", "Real", "Const(1)"},
		{"Const(1)", "String", "Union{}"},
		{"Union{Int64, String}", "Real", "Int64"},
		{"Wrap", "Wrap{Union{}}", "Union{}"},
		{"PartialTuple(Tuple{Int64, Real}, [Const(1), Real])", "Tuple{Any, Bool}", "PartialTuple(Tuple{Int64, Bool}, [Const(1), Bool])"},
		{"PartialTuple(Tuple{Int64, Real}, [Const(1), Real])", "Tuple{Any}", "Union{}"},
		{"PartialStruct(Some{Any}, [Int64])", "Some", "PartialStruct(Some{Any}, [Int64])"},
	} {
		f.expect(c[0]+" meet "+c[1], f.Meet(f.element(c[0]), f.typ(c[1])), c[2])
	}
}

func TestSubtract(t *testing.T) {
	f := newFixture(t, lattice.Defaults())
	for _, c := range [][3]string{
		{"Union{Nothing, Int64}", "Nothing", "Int64"},
		{"Real", "Int64", "Real"},
		{"Int64", "Real", "Union{}"},
		{"Type{Int64}", "DataType", "Union{}"},
		{"Type{Tuple{Real}}", "DataType", "Type{Tuple{Real}}"},
		{"Tuple{Union{Nothing, Int64}, Bool}", "Tuple{Nothing, Any}", "Tuple{Int64, Bool}"},
		{"Tuple{Union{Nothing, Int64}, Union{Nothing, Int64}}", "Tuple{Nothing, Nothing}", "Union{Tuple{Int64, Int64}, Tuple{Int64, Nothing}, Tuple{Nothing, Int64}}"},
		{"Tuple{Vararg{Union{Nothing, Int64}}}", "Tuple{Vararg{Nothing}}", "Tuple{Vararg{Union{Nothing, Int64}}}"},
	} {
		if got := f.Subtract(f.typ(c[0]), f.typ(c[1]), 4); !f.Equal(got, f.typ(c[2])) {
			t.Errorf("%s minus %s = %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestTupleOf(t *testing.T) {
	f := newFixture(t, lattice.Defaults())
	for fields, want := range map[string]string{
		"Const(1); Nothing; Type{Int64}": "Const((1, nothing, Int64))",
		"Int64; Const(nothing)":          "Tuple{Int64, Nothing}",
		"Int64; Const(2)":                "PartialTuple(Tuple{Int64, Int64}, [Int64, Const(2)])",
		"Int64; Const(Bool)":             "PartialTuple(Tuple{Int64, DataType}, [Int64, Type{Bool}])",
		"Union{Type{Bool}, Type{Int64}}": "Tuple{Type}",
		"Int64; Union{}":                 "Union{}",
	} {
		var elements []lattice.Element
		for text := range strings.SplitSeq(fields, "; ") {
			elements = append(elements, f.element(text))
		}
		f.expect(fields, f.TupleOf(elements), want)
	}
}

func TestInstanceOf(t *testing.T) {
	f := newFixture(t, lattice.Defaults())
	for text, want := range map[string]string{
		"Const(Int64)":                    "Int64 true true true",
		"Const(1)":                        "Union{} true false false",
		"Type{Real}":                      "Real true false true",
		"Type{<:Real}":                    "Real false false true",
		"Type{Wrap{T}} where T":           "Wrap false true true",
		"Type{Tuple{T, T}} where T<:Real": "Tuple{Real, Real} false false true",
		"Union{Type{Int64}, Type{Bool}}":  "Union{Bool, Int64} false true true",
		"Union{Type{Int64}, Nothing}":     "Int64 true false false",
		"DataType":                        "Any false false false",
	} {
		f.expect(text, fmt.Sprint(f.InstanceOf(f.element(text))), want)
	}
}

func TestMergeOfMarkedElements(t *testing.T) {
	f, old := newFixture(t, lattice.Defaults()), newFixture(t, settings19())
	condition := func(slot int, then, otherwise *types.Type) lattice.Element {
		return &lattice.Conditional{Slot: slot, Then: then, Else: otherwise}
	}
	limited := func(e lattice.Element, causes ...int) lattice.Element {
		return &lattice.LimitedAccuracy{Element: e, Causes: causes}
	}
	isInt := condition(1, types.Int64, types.Nothing)
	for _, c := range []struct {
		in         fixture
		a, b, want lattice.Element
	}{
		{f, isInt, condition(1, types.Real, types.Bottom), condition(1, types.Real, types.Nothing)},
		{f, isInt, condition(2, types.Int64, types.Nothing), types.Bool},
		{f, isInt, lattice.BoolConst(false), condition(1, types.Int64, types.Any)},
		{f, condition(1, types.Int64, types.Bottom), condition(2, types.Int64, types.Bottom), lattice.BoolConst(true)},
		{f, isInt, types.Nothing, f.typ("Union{Nothing, Bool}")},
		{f, limited(types.Int64, 1), types.Real, types.Real},
		{f, types.Int64, limited(types.Real, 1), limited(types.Real, 1)},
		{f, limited(types.Int64, 1), limited(types.Real, 2), limited(types.Real, 2)},
		{f, limited(types.Int64, 3), limited(types.Bool, 2), limited(f.typ("Union{Bool, Int64}"), 2, 3)},
		{old, types.Real, limited(types.Int64, 1), types.Real},
		{old, limited(types.Int64, 1), limited(types.Real, 2), limited(types.Real, 1, 2)},
	} {
		if got := c.in.Merge(c.a, c.b); !c.in.Equal(got, c.want) {
			t.Errorf("%s with %s = %s, want %s", c.a, c.b, got, c.want)
		}
	}
}

// settles reports whether a loop that keeps applying grow to a variable reaches a fixed point.
func (f fixture) settles(start lattice.Element, grow func(lattice.Element) lattice.Element) bool {
	for range 40 {
		next := grow(start)
		if f.Leq(next, start) {
			return true
		}
		start = f.MergeVariable(start, next)
	}
	return false
}

func TestLoopsThatHangInOlderReleases(t *testing.T) {
	for release, want := range map[string]string{"1.12": "true true", "1.10": "false true", "1.9": "false false", "1.6": "false true"} {
		f := newFixture(t, releases()[release])
		nesting := f.settles(f.element("Const(())"), func(e lattice.Element) lattice.Element { return f.TupleOf([]lattice.Element{e}) })

		scope := f.Types.Declare(types.Declaration{Name: "Scope"})
		f.Types.SetFields(scope, []types.Field{{Name: "outer", Type: scope.Wrapper}}, 0)
		outermost := &lattice.Const{Value: &types.Object{Type: scope.Wrapper, Fields: []types.Value{nil}}}
		chain := f.settles(outermost, func(e lattice.Element) lattice.Element { return f.Partial(scope.Wrapper, []lattice.Element{e}) })
		f.expect("convergence of nested tuples and of a scope chain in "+release, fmt.Sprint(nesting, chain), want)
	}
}

func TestIntrinsicTypes(t *testing.T) {
	s := lattice.Defaults()
	s.IntrinsicTypes = true
	f := newFixture(t, s)
	add := f.element("Const(Core.Intrinsics.add_int)")
	own := f.Widen(add)
	if !f.Equal(own, add) || !f.Leq(own, types.IntrinsicFunction) || f.Leq(types.IntrinsicFunction, own) {
		t.Errorf("%s widens to %s", add, own)
	}
	pair := f.Types.NewTuple(lattice.SingleValue(add), types.Int(1))
	if e := f.TupleOf([]lattice.Element{own, types.Int64}); !f.Contains(e, pair) {
		t.Errorf("%s lacks %s", e, types.Repr(pair))
	}
}

func TestExemption(t *testing.T) {
	f := newFixture(t, lattice.Defaults())
	sig, earlier := f.typ("Tuple{Wrap{Cell{Int64}}}"), f.typ("Tuple{Wrap{Int64}}")
	insideWrap := func(outer *types.TypeName, _, _ *types.Type) bool { return outer.Name == "Wrap" }
	f.expect("the plain limit", f.LimitSize(sig, earlier, earlier, 3, 2, nil), "Tuple{Wrap}")
	f.expect("the exempt limit", f.LimitSize(sig, earlier, earlier, 3, 2, insideWrap), sig.String())
}

func TestDeepAndSharedElements(t *testing.T) {
	f := newFixture(t, lattice.Defaults())
	both := f.typ("Both{Any, Any}")
	tower := func(e lattice.Element, height int) lattice.Element {
		for range height {
			e = f.Partial(both, []lattice.Element{e, e})
		}
		return e
	}
	if n := len(tower(types.Int64, 100).String()); n > 1<<15 {
		t.Errorf("a shared element prints %d bytes", n)
	}
	f.expect("comparing deep elements", budget.Catch(func() { f.Leq(tower(types.Int64, 20000), tower(types.Real, 20000)) }),
		"over the limit of 10000 levels of partly known values")

	pairs := func(t *types.Type) *types.Type {
		for range 60 {
			t = must(f.Types.Apply(both.Name().Wrapper, t, t))
		}
		return f.Types.Tuple(t)
	}
	sig, earlier := pairs(f.typ("Wrap{Int64}")), pairs(types.Int64)
	f.expect("the limit of a shared type", f.LimitSize(sig, earlier, earlier, 3, 2, nil), "Tuple{Both}")
}
