package semiconcrete_test

import (
	"fmt"
	"testing"

	"github.com/inferlab/inferlab/internal/labtest"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// The cache forgets that (1, y) is partly constant, and no constant argument leads back to it.
func Example() {
	program, _ := lab.Load(&source.File{Name: "a.jl", Text: `
		element(i, y) = (1, y)[i]
		by_index(y) = element(1, y)
		code_typed(by_index, (Int,))`})
	for comparison := range program.Compare(lab.Config{Settings: lab.Defaults()}) {
		for _, gap := range comparison.Gaps {
			fmt.Println(gap.Call, "is", gap.SemiConcrete, "and not", gap.ConstProp)
		}
	}
	// Output: element(Const(1), ::Int64) is Int64 and not Const(1)
}

func TestWhatIsLostAndWhatCuresIt(t *testing.T) {
	const parameter = "struct At{K} end\nfetch_at(::At{K}, t) where {K} = t[K]\nf(y) = fetch_at(At{2}(), (y, 0.5f0, Int8))"
	for _, c := range []struct{ text, wide, cured, wider, narrower string }{
		{parameter, "1.9-dev", "1.9", "Float32", "Const(0.5f0)"},
		{parameter, "1.9-dev", "1.9-dev widen_cached_ir=false", "Float32", "Const(0.5f0)"},
		{"g(c, y) = c ? (3, y) : (y, y)\nf(y) = g(true, y)[1]", "1.12", "1.12 widen_cached_ir=false", "Int64", "Const(3)"},
		{"g(k, y) = k << 3\nf(y) = g(1, y)", "1.10", "1.10 semiconcrete_literal_calls=true", "Int64", "Const(8)"},
		{"g(k, y) = y === k ? y : k\nf(y) = g(4, y)", "1.12 widen_cached_ir=false", "1.12 semiconcrete=false", "Int64", "Const(4)"},
		{"g(i, y) = (5, y)[i]\nf(y) = g(1, y)", "1.9 semiconcrete_needs_nothrow=false", "1.9", "Int64", "Const(5)"},
	} {
		text := c.text + "\ncode_typed(f, (Int,))"
		labtest.Expect(t, text, c.wide, c.wider)
		labtest.Expect(t, text, c.cured, c.narrower)
	}
}

func TestWithoutConstProp(t *testing.T) {
	const loop = "Base.@assume_effects :terminates_locally function g(c, y)\n r = 0\n while y > 0; y -= 1; r += y; end\n c ? :kept : r\nend\n"
	for text, want := range map[string]string{
		"g(k, y) = (k > 0 ? k + 1 : 0.5, y)\nf(y) = g(1, y)[1]":                   "Const(2)",
		"g(k, y) = div(7, k) + y\nf(y) = g(0, y)":                                 "Union{}",
		"g(k, y) = k > 0 ? throw(k) : y\nf(y) = g(1, y)":                          "Union{}",
		"@noinline h(k) = k * k\ng(k, y) = (h(k), y)\nf(y) = g(3, y)[1]":          "Const(9)",
		"@noinline h(@nospecialize(p), a) = a\ng(k, y) = h(0, k)\nf(y) = g(0, y)": "Const(0)",
		loop + "f(y) = g(true, y)":                                                "Const(:kept)",
	} {
		labtest.Expect(t, text+"\ncode_typed(f, (Int,))", "1.12 constprop=false", want)
	}
}

func TestOverlayMovesTheLossIntoTheAnswer(t *testing.T) {
	text := labtest.Read(t, "../testdata/cases/regressions/pick_arguments_overlay.jl")
	for _, c := range []struct {
		spec    string
		overlay bool
		want    string
	}{{"1.9-dev", false, "UInt32"}, {"1.9-dev", true, "Any"}, {"1.9-dev semiconcrete=false", true, "UInt32"}, {"1.9", true, "UInt32"}} {
		config := labtest.Config(t, c.spec)
		config.Overlay = c.overlay
		results := labtest.Results(t, text, config)
		if kernel := results[len(results)-1]; kernel.String() != c.want {
			t.Errorf("%s under %s, overlay %t: got %s, want %s", kernel.Query, c.spec, c.overlay, kernel, c.want)
		}
	}
}
