package limit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/labtest"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// Rule A misses the growth, and so never ends, when the innermost name sorts before the wrapper's.
func Example() {
	program, _ := lab.Load(&source.File{Name: "a.jl", Text: `
		struct Ant end
		struct Box{T}; inner::T; end
		grow(x) = rand(Bool) ? grow(Box(Base.Generator(identity, x))) : 0
		code_typed(grow, (Ant,))`})
	config := lab.Config{Settings: lab.Defaults(), Budget: 50_000}
	for _, config.Settings.Limit.GeneratorExemption = range []bool{false, true} {
		for result := range program.Infer(config) {
			fmt.Println(result)
		}
	}
	// Output:
	// Const(0)
	// diverged
}

func regression(t *testing.T, name string) string {
	return labtest.Read(t, "../../testdata/cases/regressions/"+name+".jl")
}

// The expected table was found by redefining the two rules in Julia 1.10.4 and 1.12.5.
func TestRulesAAndB(t *testing.T) {
	const u, w, hang = "Union{Vector{Rule}, Base.Iterators.Flatten}", "Union{Vector{Int64}, Joined}", "diverged"
	columns := [...]string{
		"compare_with_anchor=false", "compare_with_anchor=true", "compare_with_anchor=false generator_exemption=true",
		"compare_with_anchor=true generator_exemption=true", "limiter=none",
	}
	for name, row := range map[string][len(columns)]string{
		"flatten_mutual":            {u, u, u, hang, hang},
		"flatten_mutual_undefined":  {u, u, u, hang, hang},
		"flatten_direct":            {u, u, hang, hang, hang},
		"generator_name_order_hang": {"Const(0)", "Const(0)", hang, hang, hang},
		"generator_name_order":      {"Const(0)", "Const(0)", "Const(0)", "Const(0)", hang},
		"wrappers_mutual":           {w, w, w, w, hang},
	} {
		for i, want := range row {
			for _, profile := range []string{"1.10 ", "1.12 "} {
				labtest.Expect(t, regression(t, name), profile+columns[i], want)
			}
		}
	}
	for _, column := range columns {
		got := labtest.Results(t, regression(t, "flatten_mutual_no_methods"), labtest.Config(t, "1.12 "+column))[0].String()
		if !strings.Contains(got, "Flatten{Base.Generator{Vector{Rule}, var") {
			t.Errorf("flatten_mutual_no_methods under %s: %s", column, got)
		}
	}
}

func TestRuleAFollowsSpellingAlone(t *testing.T) {
	text := regression(t, "generator_name_order_hang")
	labtest.Expect(t, strings.NewReplacer("Ant", "Mole", "Box", "Nest", "grow", "dig").Replace(text), "1.11-dev", "diverged")
	labtest.Expect(t, strings.NewReplacer("Ant", "Nest", "Box", "Mole", "grow", "dig").Replace(text), "1.11-dev", "Const(0)")
}

func TestAlternativesEndEveryGrowth(t *testing.T) {
	text := labtest.Read(t, "../../testdata/cases/inference/growing.jl") + regression(t, "generator_name_order_hang")
	for _, spec := range []string{"limiter=embedding", "limiter=size_change", "limiter=size_change limiter_patience=2", "limiter=depth", "limiter_second_opinion=true"} {
		for _, result := range labtest.Results(t, text, labtest.Config(t, "1.12 "+spec)) {
			if err := result.Answers[0].Err; err != nil {
				t.Errorf("%s under %s: %v", result.Query, spec, err)
			}
		}
	}
}

func TestShrinkingArgumentExcusesAGrowingOne(t *testing.T) {
	const text = `
		struct Line{S}; stages::S; end
		feed(::Line{Tuple{}}, x) = x
		feed(l::Line, x) = feed(Line(Base.tail(l.stages)), Some(x))
		start(x) = feed(Line((abs, abs, abs)), x)
		code_typed(start, (Int,))`
	labtest.Expect(t, text, "1.12", "Some{T} where T<:Some")
	for _, spec := range []string{"limiter=embedding", "limiter=size_change", "limiter_second_opinion=true"} {
		labtest.Expect(t, text, "1.12 "+spec, "Some{Some{Some{Int64}}}")
	}
}
