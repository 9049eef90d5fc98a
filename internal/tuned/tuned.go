// Package tuned holds this project's own proposals for const-prop and semi-concrete evaluation.
// They are written as a user would write them, against the public plug-in points alone.
package tuned

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
)

// Settings turn the proposals on. All are off in every release.
type Settings struct {
	RelevanceGate bool   `setting:"constprop_relevance_gate" help:"Refine a call if its constants can reach its result or a branch, and not if the callee is cheap to inline."`
	GateDepth     int    `setting:"constprop_relevance_depth" help:"Nested refinements beyond which the relevance gate admits only what Julia's would."`
	Fallback      string `setting:"semiconcrete_fallback" values:"never,unless_constant,constprop_first" help:"Back semi-concrete evaluation with const-prop: never, unless it proves a constant, or by asking const-prop first."`
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings { return Settings{GateDepth: 8, Fallback: "never"} }

// Gate returns the gate that s puts in the place of Julia's.
func (s Settings) Gate(julia infer.Gate) infer.Gate {
	if !s.RelevanceGate {
		return julia
	}
	return relevance{julia, s.GateDepth}
}

// SemiConcrete returns the strategy that s puts in the place of semi-concrete evaluation.
func (s Settings) SemiConcrete(semiConcrete, constProp infer.Strategy) infer.Strategy {
	switch s.Fallback {
	case "unless_constant":
		return backed{semiConcrete, constProp}
	case "constprop_first":
		return secondLook{semiConcrete, constProp}
	}
	return semiConcrete
}

// refiningDepth counts the frames that use constant arguments directly above a call, up to limit.
func refiningDepth(c *infer.Call, limit int) (depth int) {
	for f := c.Caller; depth < limit && f.How() != ir.Plain; f = f.Caller() {
		depth++
	}
	return depth
}
