package infer_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/labtest"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

// The bulk of the engine's rules is tested against recorded answers, in tools/conformance.
func TestRules(t *testing.T) {
	for _, c := range []struct{ text, spec, want string }{
		{"f(u) = try; for i in 1:2; z = u; end; 1.0; catch; 1; end\ncode_typed(f, (Bool,))", "1.12", "Const(1.0)"},
		// The parameter is a kind at run time, so Julia's bound of Type{<:B} would be unsound.
		{"struct A{N}; x::N; end\nstruct B{P}; x::P; end\nf(b) = A(typeof(B(b))) isa A{DataType}\ncode_typed(f, (Any,))", "1.12", "Bool"},
		{"g(::Int) = 1\nf(x) = applicable(g, x)\ncode_typed(f, (Int,))\ncode_typed(f, (Char,))", "1.12", "Const(true); Const(false)"},
		{"g(::Int) = 1\nf(x) = applicable(g, x)\ncode_typed(f, (Int,))", "1.9", "Bool"},
		{"g(::Int8) = 1\ng(::Int16) = 1\ng(::Int32) = 1\ng(::Int64) = 1\nf(x) = g(x)\ncode_typed(f, (Any,))", "1.12", "Any"},
		{"g(::Int8) = 1\ng(::Int16) = 1\ng(::Int32) = 1\ng(::Int64) = 1\nf(x) = g(x)\ncode_typed(f, (Any,))", "1.12 max_methods_own_functions=4", "Const(1)"},
		// An assignment in an inner try reaches the outer handler too.
		{"function f(); p = 1; try; try; p = 0.5; catch; end; throw(0); catch; end; p; end\ncode_typed(f, ())", "1.10", "Union{Float64, Int64}"},
		// Both bodies that Base has had for max and min keep the bits of a NaN.
		{"f() = (max(0.0, -NaN) === -NaN, min(NaN32, -1f0) === NaN32)\ncode_typed(f, ())", "1.12", "Const((true, true))"},
		{"f() = (max(0.0, -NaN) === -NaN, min(NaN32, -1f0) === NaN32)\ncode_typed(f, ())", "1.6", "Const((true, true))"},
		{"f(x) = Tuple(x)\ncode_typed(f, (Any,))", "1.12", "Tuple"},
		{"f(x::Int) = 1\nf(x::Char) = 2.0\ncode_typed(f, (Any,))\ncode_typed(f, (Bool,))", "1.12", "Const(1) | Const(2.0); no-method"},
	} {
		labtest.Expect(t, c.text, c.spec, c.want)
	}
}

const redefined = `
g(x) = 1
h(x) = g(x)
f(x) = h(x)
code_typed(f, (Int,))
g(x::Int) = 2.0
code_typed(f, (Int,))
g(x::Int) = :third
code_typed(f, (Int,))`

func TestCacheKeepsAnEntryForEachAge(t *testing.T) {
	program := labtest.Load(t, redefined)
	engine := program.Engine(labtest.Config(t, "1.12"))
	want := []string{"Const(1)", "Const(2.0)", "Const(:third)"}
	var cold [3]int64
	for round, i := range []int{0, 1, 2, 0, 2, 1} {
		result := lab.Ask(engine, program.Queries[i])
		if result.String() != want[i] {
			t.Errorf("query %d, asked as number %d: got %s, want %s", i+1, round+1, result, want[i])
		}
		if round < len(cold) {
			cold[i] = result.Steps()
		} else if result.Steps() >= cold[i] {
			t.Errorf("query %d took %d steps again, and %d from cold", i+1, result.Steps(), cold[i])
		}
	}
}

// A full trace turns off all reuse of frames and typed code, so this also checks that reuse is invisible.
func TestTracingChangesNoAnswerAndNoCost(t *testing.T) {
	for number := range int64(150) {
		text := syntax.Format(gen.Case(1, number))
		outcome := func(tracer func(infer.Event), brief bool) (answers []string) {
			config := labtest.Config(t, "1.12")
			config.Tracer, config.BriefTrace = tracer, brief
			for _, r := range labtest.Results(t, text, config) {
				answers = append(answers, fmt.Sprint(r, r.Steps()))
			}
			return answers
		}
		full, brief := map[infer.EventKind]int{}, map[infer.EventKind]int{}
		want := outcome(func(e infer.Event) { full[e.Kind]++ }, false)
		if untraced, counted := outcome(nil, false), outcome(func(e infer.Event) { brief[e.Kind]++ }, true); !slices.Equal(untraced, want) || !slices.Equal(counted, want) {
			t.Fatalf("%s\ngives %v untraced, %v with a brief trace and %v with a full one", text, untraced, counted, want)
		}
		for _, omitted := range []infer.EventKind{infer.EnterPass, infer.LeavePass, infer.Revisited} {
			delete(full, omitted)
		}
		if !maps.Equal(full, brief) {
			t.Fatalf("%s\nhas the events %v in a brief trace, and %v in a full one", text, brief, full)
		}
	}
}

func TestDivergenceNamesItsSymptom(t *testing.T) {
	for _, c := range []struct {
		text, spec string
		budget     int64
		symptom    stop.Symptom
		mentions   string
	}{
		{"grow(x) = grow(Some(x))\ncode_typed(grow, (Int,))", "1.12 limiter=none", 5000, stop.Growing, "grow(::Some{Some{Int64}})"},
		{"up(::Val{N}) where {N} = up(Val(N + 1))\ncode_typed(up, (Val{0},))", "1.12 limiter=none", 20_000, stop.Growing, "up(::Val{2})"},
		{labtest.Read(t, "../testdata/cases/inference/loop_nesting.jl"), "1.10", 50_000, stop.Unsettled, "t is now"},
		{labtest.Read(t, "../testdata/cases/reports/conditional_cycle_hang.jl"), "1.10", 50_000, stop.Unsettled, "its result"},
		{"g(x) = x\nf(x) = g(g(g(g(g(g(x))))))\ncode_typed(f, (Int,))", "1.12", 10, stop.Big, "larger budget"},
	} {
		config := labtest.Config(t, c.spec)
		config.Budget = c.budget
		answer := labtest.Results(t, c.text, config)[0].Answers[0]
		d, ok := errors.AsType[*stop.Divergence](answer.Err)
		if answer.Status != infer.Diverged || !ok || d.Symptom != c.symptom || !strings.Contains(d.Error(), c.mentions) {
			t.Errorf("%s: got %s: %v; want symptom %d and %q", c.text, answer.Status, answer.Err, c.symptom, c.mentions)
		}
	}
}

func TestFailedQueryLeavesTheEngineUsable(t *testing.T) {
	labtest.Expect(t, `
		step(x) = x + 1
		grow(x) = (step(1), grow(Some(x)))
		outside(x) = (step(x), Dict(x))
		fine(x) = step(x)
		code_typed(grow, (Int,))
		code_typed(outside, (Int,))
		code_typed(fine, (Int,))`, "1.12 limiter=none", "diverged; unsupported; Int64")
}

type keepOld struct{}

func (keepOld) Merge(_ infer.Join, old, _ lattice.Element) lattice.Element { return old }

type limitToCaller struct{}

func (limitToCaller) Limit(c *infer.Call, _ infer.Stack) (*types.Type, infer.Reason) {
	return c.Caller.Instance().Sig, "no supertype"
}

func TestPluginAnswersMustCover(t *testing.T) {
	const text = "f(x) = rand(Bool) ? x : f(Some(x))\ncode_typed(f, (Int,))"
	for culprit, plugin := range map[string]lab.Plugin{"merger": lab.WithMerger(keepOld{}), "limiter": lab.WithLimiter(limitToCaller{})} {
		config := labtest.Config(t, "1.12")
		config.Plugins = []lab.Plugin{plugin}
		answer := labtest.Results(t, text, config)[0].Answers[0]
		if fault, ok := errors.AsType[*stop.Fault](answer.Err); !ok || !strings.Contains(fault.Message, culprit) {
			t.Errorf("a wrong %s gave %s: %v", culprit, answer.Status, answer.Err)
		}
	}
}
