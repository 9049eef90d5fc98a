package tuned_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/labtest"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lab"
)

func TestEachProposalAlone(t *testing.T) {
	for _, c := range []struct{ setting, text, before, after string }{
		{"semiconcrete_fallback=unless_constant", "g(k, x) = x === k ? x : k\nf(x) = g(3, x)", "Int64", "Const(3)"},
		{"semiconcrete_fallback=mostly", "g(k, x) = x === k ? x : k\nf(x) = g(3, x)", "Int64", "Const(3)"},
		{"semiconcrete_fallback=mostly", "g(k, x) = Ref(k)[] + 1\nf(x) = g(1, x)", "Const(2)", "Const(2)"},
		{"semiconcrete_fallback=unless_straight", "g(k, x) = x === k ? x : k\nf(x) = g(3, x)", "Int64", "Const(3)"},
		{"semiconcrete_fallback=unless_concrete", "g(k, x) = x === k ? x : k\nf(x) = g(3, x)", "Int64", "Int64"},
		{"max_tupleless_union_length=4", "f(x) = x > 2 ? Val(1) : x > 1 ? Val(2) : x > 0 ? Val(3) : Val(4)", "Val", "Union{Val{1}, Val{2}, Val{3}, Val{4}}"},
		{"constprop_relevance_gate=true", "@noinline g(k, x) = k ? x : :no\nf(x) = g(false, x)", "Union{Int64, Symbol}", "Const(:no)"},
		{"bounded_evaluation_steps=1000", "g(n) = n == 0 ? 1 : n * g(n - 1)\nf(x) = g(5)", "Int64", "Const(120)"},
		{"bounded_evaluation_steps=1000", "g(n) = n == 0 ? 1 : n * g(n - 1)\nf(x) = g(-1)", "Int64", "Int64"},
		{"bounded_evaluation_steps=1000", "const R = Ref(1)\ng(n) = n == 0 ? R[] : g(n - 1)\nf(x) = g(2)", "Int64", "Int64"},
	} {
		text := c.text + "\ncode_typed(f, (Int,))"
		labtest.Expect(t, text, "1.12", c.before)
		labtest.Expect(t, text, "1.12 "+c.setting, c.after)
	}
}

func TestStraightCodeIsNoWiderThanByConstProp(t *testing.T) {
	labtest.Expect(t, "g(k, x) = (z = Some(1); h() = z = 0; z)\ne(k, x)::Some = g(0, x)\nf(x) = e(0, x)\ncode_typed(f, (Int,))", "tuned", "Const(Some(1))")
	labtest.Expect(t, "g(::Tuple{}, h) = 0\ng(t, h) = g(Base.tail(t), rem(0, h))\nf(x) = g((0, x), 1)\ncode_typed(f, (Int,))", "tuned", "Union{}")
	labtest.Expect(t, "struct S{A}; a::A; end\ng(r) = S(r[2])\nf(x) = g((x, String))\ncode_typed(f, (Int,))", "tuned", "Const(S{DataType}(String))")
}

func framesOf(t *testing.T, text, spec string) (frames []int) {
	for _, r := range labtest.Results(t, text, labtest.Config(t, spec)) {
		frames = append(frames, r.Answers[0].ConstPropFrames)
	}
	return frames
}

func TestFallbackAndGateSpareWhatCannotPay(t *testing.T) {
	const straight = "g(k, x) = Core.Intrinsics.add_int(k, x)\nf(x) = g(1, x)\ncode_typed(f, (Int,))"
	const stable = "const R = Ref(1)\n@noinline g(k, x) = k ? R[] : x\nf(x) = g(true, x)\ncode_typed(f, (Int,))"
	for _, c := range []struct{ text, eager string }{{straight, "semiconcrete_fallback=mostly"}, {stable, "constprop_relevance_selective=false"}} {
		stock, tuned, eager := framesOf(t, c.text, "1.12")[0], framesOf(t, c.text, "tuned")[0], framesOf(t, c.text, "tuned "+c.eager)[0]
		if tuned != stock || eager <= stock {
			t.Errorf("const-prop frames: %d in 1.12, %d in tuned, and %d with %s", stock, tuned, eager, c.eager)
		}
	}
}

func TestKeptResultsServeLaterQueriesOfOneAge(t *testing.T) {
	const text = `h(x) = 1
@inline g(k, x) = (rand(); k ? h(x) : :no)
a(x) = g(true, x)
b(x) = g(true, x)
code_typed(a, (Int,))
code_typed(b, (Int,))
h(x::Int) = 'c'
code_typed(b, (Int,))`
	if stock, kept := framesOf(t, text, "1.12"), framesOf(t, text, "1.12 constprop_keep_results=true"); stock[1] == 0 || kept[1] != 0 || kept[2] == 0 {
		t.Errorf("const-prop frames: %v in 1.12, and %v with results kept", stock, kept)
	}
	labtest.Expect(t, text, "1.12 constprop_keep_results=true", "Const(1); Const(1); Const('c')")
}

// Julia 1.12.5 does not finish this either.
func TestPartialResultStopsNesting(t *testing.T) {
	const text = "m(x, w) = 0\nm(::Val, w) = (0, m(Base.inferencebarrier(w), 0))\nf() = m(Val(0), 0)[1]\ncode_typed(f, ())"
	if r := labtest.Results(t, text, labtest.Config(t, "1.12"))[0]; r.Status() != infer.Diverged {
		t.Errorf("1.12 gives %s", r)
	}
	labtest.Expect(t, text, "1.12 partial_needs_simple_type=true", "Const(0)")
	labtest.Expect(t, text, "tuned", "Const(0)")
}

// This is why docs/heuristics.md cannot rule out a precision finding.
func TestNarrowerCallCanLoseInAMerge(t *testing.T) {
	program := labtest.Load(t, `quench(i, v) = (z = 0; zoom() = z = 0; z)
infuse(t, h) = t <= 0 ? quench(h, 0) : (twist(0, h) => 0)
twist(q, b) = q <= 0 ? b : forge(b)
forge(c) = (infuse(0, (c,)),)
code_typed(twist, (Int, Tuple{Int, Int}))`)
	_, differences := program.CompareWith(labtest.Config(t, "tuned"), labtest.Config(t, "tuned semiconcrete=false"))
	if len(differences) != 1 || differences[0].Relation != ask.Wider|ask.Narrower {
		t.Errorf("got %v, want one incomparable answer", differences)
	}
}

func TestGateRefusesAConstantThatChangesNothing(t *testing.T) {
	config := labtest.Config(t, "1.12 constprop_relevance_gate=true")
	config.Tracer = func(e infer.Event) {
		if e.Kind == infer.EnterFrame && e.Callee.Method.Name == "g" && e.How != ir.Plain {
			t.Errorf("g was refined by %s", e.How)
		}
	}
	if got := labtest.Results(t, "@noinline g(k, x) = k * x\nf(x) = g(2, x)\ncode_typed(f, (Int,))", config)[0].String(); got != "Int64" {
		t.Errorf("got %s", got)
	}
}

type tally struct {
	queries, narrower int
	steps             [2]int64
	cache             [2]infer.CacheSize
}

func (sum *tally) measure(program *lab.Program, config lab.Config, side int) (results []lab.Result) {
	engine := program.Engine(config)
	for _, q := range program.Queries {
		result := lab.Ask(engine, q)
		sum.steps[side] += result.Steps()
		results = append(results, result)
	}
	size := engine.CacheSize()
	sum.cache[side].Entries += size.Entries
	sum.cache[side].Statements += size.Statements
	return results
}

// compare holds tuned against another configuration on a folder of cases, and fails on any wider answer.
func (sum *tally) compare(t *testing.T, folder, spec string) {
	paths, _ := filepath.Glob("../testdata/cases/" + folder + "/*.jl")
	configs := [2]lab.Config{labtest.Config(t, spec), labtest.Config(t, "tuned")}
	for _, path := range paths {
		text := labtest.Read(t, path)
		program := labtest.Load(t, text)
		others := sum.measure(program, configs[0], 0)
		// A program remembers its lookups, so only its first run has the full cost.
		sum.measure(labtest.Load(t, text), configs[1], 1)
		for i, tuned := range slices.Collect(program.Infer(configs[1])) {
			sum.queries++
			switch other := others[i]; tuned.Against(program.Lattice(configs[1].Settings), other) {
			case ask.Same:
			case ask.Narrower:
				sum.narrower++
			default:
				t.Errorf("%s: %s is %s under tuned and %s under %s", path, tuned.Query, tuned, other, spec)
			}
		}
	}
}

// With -v this prints the figures of docs/heuristics.md.
func TestTunedBeatsJulia(t *testing.T) {
	var corpus, unseen tally
	corpus.compare(t, "inference", "1.12")
	corpus.compare(t, "reports", "1.12")
	unseen.compare(t, "programs", "1.12")
	t.Logf("inference and reports: %+v", corpus)
	t.Logf("programs: %+v", unseen)
	if corpus.narrower < 25 || float64(corpus.steps[1]) > 1.15*float64(corpus.steps[0]) {
		t.Errorf("want at least 25 narrower answers for at most 1.15 times the steps: %+v", corpus)
	}
}

func TestTunedHasTheBestAnswerToEveryRegression(t *testing.T) {
	// 1.6 is left out: it spells a field Const(T) where the others have Type{T}, which says the same.
	rivals := []string{
		"1.12", "1.10", "1.9", "1.8",
		"1.12 semiconcrete=false", "1.12 constprop=false", "1.12 widen_cached_ir=false", "1.12 cache_noninlineable_ir=true",
		"1.12 aggressive_constant_propagation=true", "1.12 intrinsic_singleton_types=true", "1.12 limiter=embedding", "1.12 limiter=size_change",
	}
	for _, rival := range rivals {
		var sum tally
		if sum.compare(t, "regressions", rival); sum.queries == 0 {
			t.Fatal("no regressions were found")
		}
	}
}
