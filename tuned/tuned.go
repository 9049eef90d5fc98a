// Package tuned holds this project's own proposals for const-prop and semi-concrete evaluation.
// They are written as a user would write them, against the public plug-in points alone.
package tuned

import "github.com/inferlab/inferlab/infer"

// Settings turn the proposals on. All are off in every release.
type Settings struct {
	RelevanceGate bool   `setting:"constprop_relevance_gate" help:"Refine a call that is too costly to inline too, if its constants can reach its result or a branch."`
	GateDepth     int    `setting:"constprop_relevance_depth" help:"Nested refinements beyond which the relevance gate admits only what Julia's would."`
	Fallback      string `setting:"semiconcrete_fallback" values:"never,unless_constant,mostly" help:"Back semi-concrete evaluation with const-prop and keep the narrower result: never; unless it proves a constant; or mostly, using it only where the optimiser removed a mutable object."`
	Fuel          int    `setting:"bounded_evaluation_steps" help:"Run a call on constants for up to this many steps, if all that keeps it from being foldable is that it may not end."`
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
	case "mostly":
		return sparing{semiConcrete, constProp}
	}
	return semiConcrete
}

// First returns the strategies that s puts before Julia's.
func (s Settings) First() []infer.Strategy {
	if s.Fuel == 0 {
		return nil
	}
	return []infer.Strategy{bounded{s.Fuel}}
}
