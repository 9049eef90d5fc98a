package fuzz_test

import (
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

type limiter func(*infer.Call) *types.Type

func (f limiter) Limit(c *infer.Call, _ infer.Stack) (*types.Type, infer.Reason) {
	return f(c), "broken"
}

type merger func(at infer.Join, old, next lattice.Element) lattice.Element

func (f merger) Merge(at infer.Join, old, next lattice.Element) lattice.Element {
	return f(at, old, next)
}

type gate func(*infer.Call) bool

func (f gate) Admit(c *infer.Call, _ infer.Result) (bool, infer.Reason) {
	if f(c) {
		return true, ""
	}
	return false, "broken"
}

// rule edits the plain result of a call, and reports whether it applies.
type rule func(*infer.Call, *infer.Result) bool

func (f rule) Refine(_ infer.Host, c *infer.Call, plain infer.Result) (infer.Result, infer.Reason) {
	if f(c, &plain) {
		return plain, ""
	}
	return plain, "no rule"
}

// withRule puts a rule to every call that is not run outright.
func withRule(r rule) lab.Plugin {
	return func(c *infer.Config) { c.Gate, c.Guard, c.Strategies = nil, nil, []infer.Strategy{r} }
}

func falseEffect(absent ir.Effects) lab.Plugin {
	return withRule(func(_ *infer.Call, r *infer.Result) bool {
		r.Effects &^= absent
		return true
	})
}

func growingUnions(at infer.Join, old, next lattice.Element) lattice.Element {
	a, oldIsType := old.(*types.Type)
	b, nextIsType := next.(*types.Type)
	if oldIsType && nextIsType {
		return at.Lattice.Types.Union(a, b)
	}
	return at.Default(old, next)
}

var brokenPlugins = []struct {
	name, property, cause string
	plugin                lab.Plugin
}{
	{"a merge that forgets one side", "soundness", "internal error", lab.WithMerger(merger(func(_ infer.Join, _, next lattice.Element) lattice.Element { return next }))},
	{"a merge that never generalises", "termination", "never settles", lab.WithMerger(merger(growingUnions))},
	{"a limiter that never limits", "termination", "grows without end", lab.WithLimiter(limiter(func(c *infer.Call) *types.Type { return c.Sig }))},
	{"a limiter that looks only at depth", "termination", "grows without end", lab.WithLimiter(limiter(func(c *infer.Call) *types.Type {
		if c.Sig.Depth() > 6 {
			return c.Method.Sig
		}
		return c.Sig
	}))},
	{"a limiter that reuses the earlier signature", "soundness", "internal error", lab.WithLimiter(limiter(func(c *infer.Call) *types.Type {
		if c.Anchor != nil {
			return c.Anchor.Instance().Sig
		}
		return c.Method.Sig
	}))},
	{"a gate that panics", "precision", "internal error in fuzz_test", lab.WithGate(gate(func(c *infer.Call) bool { return c.Args[2] != nil }))},
	{"x + y taken to give x", "soundness", "a value lies outside", withRule(func(c *infer.Call, r *infer.Result) bool {
		r.Element = lattice.WidenConditional(c.Args[min(1, len(c.Args)-1)])
		return c.BaseName() == "+"
	})},
	{"x == y taken to be false", "soundness", "a value lies outside", withRule(func(c *infer.Call, r *infer.Result) bool {
		r.Element = lattice.BoolConst(false)
		return c.BaseName() == "=="
	})},
	{"a union cut to its first member", "soundness", "a value lies outside", withRule(func(_ *infer.Call, r *infer.Result) bool {
		t, ok := r.Element.(*types.Type)
		if ok = ok && t.Kind() == types.KindUnion; ok {
			r.Element = t.Members()[0]
		}
		return ok
	})},
	{"nothing throws", "soundness", "claimed not to throw", falseEffect(ir.Throws)},
	{"nothing has a side effect", "soundness", "claimed to have no side effect", falseEffect(ir.NotEffectFree)},
	{"everything is consistent", "soundness", "claimed to be consistent", falseEffect(ir.NotConsistent)},
	{"every exception is a DivideError", "soundness", "an exception lies outside", withRule(func(_ *infer.Call, r *infer.Result) bool {
		r.Exception = types.DivideError
		return true
	})},
	{"a gate that tires", "order", "wider answer from a warm cache", func(c *infer.Config) {
		calls := 0
		c.Gate = gate(func(*infer.Call) bool { calls++; return calls < 30 })
	}},
	{"a gate that refines only vague calls", "monotonicity", "narrower arguments lose a constant", lab.WithGate(gate(func(c *infer.Call) bool {
		return !c.Sig.IsDispatchTuple()
	}))},
}

// Each broken plug-in must be caught by a small program on which the stock engine has no such fault.
func TestBrokenPluginsAreCaught(t *testing.T) {
	for _, b := range brokenPlugins {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			c := campaign(t, b.property, "1.12", 3000)
			c.Config.Plugins = []lab.Plugin{b.plugin}
			if b.property == "termination" {
				c.Config.Budget = 10_000 // many programs hang
			}
			found := firstFinding(t, c, b.cause)
			if found.Lines() > 15 {
				t.Errorf("not small:\n%s", found.Text(""))
			}
			c.Config.Plugins = nil
			for _, f := range reduce(t, c.Subject, found.Program) {
				if strings.Contains(f.Cause, b.cause) {
					t.Errorf("the stock engine fails too:\n%s", f.Text(""))
				}
			}
		})
	}
}
