package diagnose_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// loadCase loads Julia text, or the recorded case of that name, and keeps its first query.
func loadCase(t *testing.T, text string) *lab.Program {
	t.Helper()
	f, err := &source.File{Name: "case.jl", Text: text}, error(nil)
	if strings.HasSuffix(text, ".jl") {
		if f, err = source.Read("../../testdata/cases/" + text); err != nil {
			t.Fatal(err)
		}
	}
	p, err := lab.Load(f)
	if err != nil {
		t.Fatal(err)
	}
	p.Queries = p.Queries[:1]
	return p
}

func settings(t *testing.T, name string) lab.Settings {
	t.Helper()
	profile, err := lab.LoadProfile(name)
	if err != nil {
		t.Fatal(err)
	}
	return profile.Settings
}

func TestExplain(t *testing.T) {
	for _, c := range []struct {
		program, profile string
		by               diagnose.Heuristic
		line             int
		says, cure       string
	}{
		{"regressions/intrinsic_argument.jl", "1.12", diagnose.ByGate, 4, "would not be inlined", "inline_nonleaf_penalty=0"},
		{"regressions/pick_arguments.jl", "1.9-dev", diagnose.BySemiConcrete, 4, "could be  Const(1)", "literal_static_params=true"},
		{"regressions/semi_widened_cache.jl", "1.12", diagnose.BySemiConcrete, 4, "tuple(1, y)", "widen_cached_ir=false"},
		{"regressions/semi_loop.jl", "1.12", diagnose.BySemiConcrete, 5, "which holds result", "semiconcrete=false"},
		{"regressions/semi_try.jl", "1.12", diagnose.BySemiConcrete, 10, "catch block", "semiconcrete=false"},
		{"regressions/semi_no_conditional.jl", "1.12", diagnose.BySemiConcrete, 3, "no condition is formed", "semiconcrete=false"},
		{"reports/mask_select.jl", "1.12", diagnose.BySemiConcrete, 6, "svec(", "splat_tuples_as_svec=false"},
		{"reports/pipeline_cache_order.jl", "1.12", diagnose.ByLimiter, 13, "inferred as feed(::ColdLine, ::Boxed)", "limiter=none"},
		{"regressions/flatten_mutual.jl", "1.11-dev", "", 0, "Flatten{Base.Generator{□,", "generator_exemption=false"},
		{"g(::Int) = 1\ng(::Char) = 1\ng(::Bool) = 1\ng(::Symbol) = 1\ng(::String) = 1\nf(x) = g(x)\ncode_typed(f, (Any,))",
			"1.12", diagnose.ByMaxMethods, 6, "more than 3 methods", "max_methods=5"},
		{"function f(n)\n x = n == 1 ? 'a' : n == 2 ? :b : n == 3 ? 1.0 : n == 4 ? Val(1) : Val(2)\n x\nend\ncode_typed(f, (Int,))",
			"1.10", diagnose.ByMerge, 2, "meet", "max_typeunion_length=5 max_typeunion_complexity=4"},
		{"struct S; x; end\ninner(s) = s.x\nf(s) = inner(s)\ncode_typed(f, (S,))", "1.12", diagnose.ByStatement, 2, "No setting gives", ""},
		{"k = 1\nf() = k\ncode_typed(f, ())", "1.12", diagnose.ByStatement, 2, "the global k is not constant", ""},
		{"function g(n)\n while n > 0; n -= 2; end\n n\nend\nf() = g(10^9)\ncode_typed(f, ())", "1.12", diagnose.ByEvaluation, 5, "not known to end", ""},
		{"f(x) = x + 1\ncode_typed(f, (Int,))", "1.12", "", 0, "No setting gives", ""},
	} {
		p, config := loadCase(t, c.program), lab.Config{Settings: settings(t, c.profile), Budget: 100_000}
		x := p.Explain(config)[0]
		line := 0
		if x.Path.Links != nil {
			line, _ = x.Path.Decision.At.LineColumn()
		}
		cured := slices.ContainsFunc(x.Cures, func(cure diagnose.Cure) bool { return fmt.Sprint(cure.Changes) == "["+c.cure+"]" })
		if x.Path.Decision.Heuristic != c.by || line != c.line || !strings.Contains(x.String(), c.says) || cured != (c.cure != "") {
			t.Errorf("%s: want %q at line %d, %q and the cure %q; got\n%s", c.program, c.by, c.line, c.says, c.cure, x)
		}
		for _, cure := range x.Cures {
			if again := slices.Collect(loadCase(t, c.program).Infer(config.With(cure.Changes)))[0]; again.String() != cure.Result.String() {
				t.Errorf("%s: %v gives %s in a fresh run, not %s", c.program, cure.Changes, again, cure.Result)
			}
		}
	}
}

// lateLimiter gives up only after Julia's limiter has widened, and then gives up more.
type lateLimiter struct{}

func (lateLimiter) Limit(c *infer.Call, _ infer.Stack) (*types.Type, infer.Reason) {
	if c.Sig.Depth() <= 9 {
		return c.Sig, ""
	}
	return c.Method.Sig, "nested too deeply"
}

func TestLimitingTooLateIsTheLimitersLoss(t *testing.T) {
	stock := lab.Config{Settings: lab.Defaults()}
	late := lab.Config{Settings: lab.Defaults(), Plugins: []lab.Plugin{lab.WithLimiter(lateLimiter{})}}
	_, differences := loadCase(t, "regressions/flatten_mutual.jl").CompareWith(late, stock)
	if len(differences) != 1 || differences[0].Path.Decision.Heuristic != diagnose.ByLimiter || !strings.Contains(differences[0].Path.String(), "left to grow") {
		t.Errorf("got %v", differences)
	}
}
