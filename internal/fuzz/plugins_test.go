package fuzz_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// atMost is an Int64 no larger than bound. Its flaw, if it has one, breaks one law.
type atMost struct {
	bound int64
	flaw  string
}

func (a atMost) IsElement()     {}
func (a atMost) String() string { return fmt.Sprint("AtMost(", a.bound, ")") }

func (a atMost) Widen() *types.Type { return types.Int64 }

func boundOf(e lattice.Element) (int64, bool) {
	if a, ok := e.(atMost); ok {
		return a.bound, true
	}
	return constantInt(e)
}

func (a atMost) Holds(l *lattice.Lattice, e lattice.Element) bool {
	n, ok := boundOf(e)
	_, isFact := e.(atMost)
	switch {
	case a.flaw == "reflexive" && isFact:
		return n < a.bound
	case a.flaw == "transitive" && isFact:
		return n <= a.bound+4
	case a.flaw == "widening" && !ok:
		return lattice.SingleValue(e) != nil
	}
	return ok && n <= a.bound
}

// Merge makes the fact serve as its own layer.
func (a atMost) Merge(_ *lattice.Lattice, x, y lattice.Element) lattice.Element {
	m, first := boundOf(x)
	n, second := boundOf(y)
	switch {
	case !first || !second || m == n || max(m, n) > 8 && a.flaw != "chain":
		return nil
	case a.flaw == "upper bound":
		return atMost{min(m, n), a.flaw}
	}
	return atMost{max(m, n), a.flaw}
}

func (atMost) Refine(*lattice.Lattice, lattice.Op) lattice.Element { return nil }

func TestEachBrokenLawIsCaught(t *testing.T) {
	t.Parallel()
	for _, flaw := range []string{"reflexive", "transitive", "widening", "upper bound", "chain"} {
		c := campaign(t, "laws", "1.12", 1000)
		c.Steer, c.Config.Plugins = true, []lab.Plugin{lab.WithLayer(atMost{flaw: flaw})}
		if flaw == "upper bound" {
			flaw = "internal error" // the lattice checks that itself, as it merges
		}
		if found := firstFinding(t, c, flaw); found.Lines() > 20 {
			t.Errorf("not small:\n%s", found.Text(""))
		}
	}
	c := campaign(t, "laws", "1.12", 200)
	c.Config.Plugins = []lab.Plugin{lab.WithLayer(atMost{})}
	if r := run(t, c); len(r.Findings) > 0 || r.Coverage[fuzz.Counter{Group: "comparisons", Name: "facts put to the laws"}] == 0 {
		t.Errorf("a lawful layer gives %v, %v", summary(r), r.Coverage)
	}
}

func TestEachDecisionIsAPlugin(t *testing.T) {
	const text = `
f(::Int) = 1; f(::Float64) = 1; f(::Char) = 1; f(::Symbol) = 1
many(x) = f(x)
split(x) = h(x)
h(x) = (x,)
@noinline twice(n) = 2n
evaluated() = twice(2)
pick(flag, x) = flag ? x : rand()
costly(x) = pick(true, x)`
	more := lab.WithMaxMethods(func(_ []lattice.Element, limit int) int { return limit + 1 })
	fewer := lab.WithMaxMethods(func(_ []lattice.Element, limit int) int { return limit - 1 })
	for _, c := range []struct {
		query, stock, want string
		plugins            []lab.Plugin
	}{
		{"many(::Any)", "Any", "Const(1)", []lab.Plugin{more}},
		{"many(::Any)", "Any", "Const(1)", []lab.Plugin{more, more, fewer}},
		{"many(::Any)", "Any", "Any", []lab.Plugin{fewer, more}},
		{"split(::Union{Int, Char})", "Union{Tuple{Char}, Tuple{Int64}}", "Tuple{Union{Char, Int64}}", []lab.Plugin{lab.WithUnionSplitting(func([]lattice.Element, bool) bool { return false })}},
		{"evaluated()", "Const(4)", "Int64", []lab.Plugin{
			lab.WithEvaluation(func(*ir.Instance, []lattice.Element, ir.Effects, bool) bool { return false }), func(c *infer.Config) { c.Strategies = nil }}},
		{"costly(::Int)", "Int64", "Union{Float64, Int64}", []lab.Plugin{lab.WithInlineCost(func(*ir.Func, int) int { return ir.MaxCost })}},
	} {
		p, err := lab.Load(&source.File{Text: text})
		if err != nil {
			t.Fatal(err)
		}
		answer := func(plugins []lab.Plugin) string {
			return lab.Ask(p.Engine(lab.Config{Settings: lab.Defaults(), Plugins: plugins}), p.Query(c.query)).String()
		}
		if stock, got := answer(nil), answer(c.plugins); stock != c.stock || got != c.want {
			t.Errorf("%s gives %s, and %s with the plug-ins", c.query, stock, got)
		}
	}
}

func TestAPluginThatChangesNothingIsUntested(t *testing.T) {
	t.Parallel()
	var r recorder
	fuzz.Options{Runs: 20}.Test(&r, lab.Config{Settings: lab.Defaults(), Plugins: []lab.Plugin{
		limiting(func(*infer.Call) *types.Type { return nil }),
		lab.WithMaxMethods(func(_ []lattice.Element, limit int) int { return limit }),
		lab.WithMaxMethods(func(_ []lattice.Element, limit int) int { return limit + 1 }),
		func(*infer.Config) {},
		func(c *infer.Config) { c.Settings.MaxTupleSplat = 16 },
	}})
	want := []string{"plug-in 1: limiter", "plug-in 2: max methods is untested", "plug-in 4 is untested"}
	if !slices.EqualFunc(r.errors, want, strings.HasPrefix) {
		t.Errorf("got %q", r.errors)
	}
}

func TestSteeringIsTheSameForAnyJobsAndAfterAStop(t *testing.T) {
	t.Parallel()
	c := campaign(t, "order", "1.12", 240)
	c.Config.Plugins, c.Jobs = []lab.Plugin{plantedFaults[7].plugin}, 1
	blind := run(t, c)
	c.Steer = true
	alone := run(t, c)
	c.Jobs, c.Runs = 5, 100
	c.Resume, c.Runs = run(t, c), 240
	together := run(t, c)
	if !maps.Equal(alone.Coverage, together.Coverage) || !slices.Equal(summary(alone), summary(together)) {
		t.Errorf("one job gives %v, and five %v", alone.Coverage, together.Coverage)
	}
	differed := fuzz.Counter{Group: "plug-ins decided differently from stock", Name: "1: strategy fuzz_test.rule"}
	if alone.Coverage[differed] <= 2*blind.Coverage[differed] {
		t.Errorf("the plug-in differed %d times when steered, and %d when not", alone.Coverage[differed], blind.Coverage[differed])
	}
}

// The file is sound under the plug-in, and a small change to it is not.
func TestCorpusIsMutated(t *testing.T) {
	t.Parallel()
	tree, err := fuzz.Parse(&source.File{Text: "f(x) = 0 << x\ncode_typed(f, (Int,))"})
	if err != nil {
		t.Fatal(err)
	}
	c := campaign(t, "soundness", "1.12", 3000)
	c.Corpus, c.Config.Plugins = []fuzz.Original{{Tree: tree}}, []lab.Plugin{plantedFaults[4].plugin}
	if found := firstFinding(t, c, "a value lies outside"); found.Case == 0 || !strings.Contains(found.Program, "7 << ") {
		t.Errorf("got\n%s", found.Text(""))
	}
}
