// Package tuned holds this project's own proposals for const-prop and semi-concrete evaluation.
// They are written as a user would write them, against the public plug-in points alone.
package tuned

import "github.com/inferlab/inferlab/infer"

// Settings turn the proposals on. All are off in every release.
type Settings struct {
	RelevanceGate bool   `setting:"constprop_relevance_gate" help:"Refine a call that is too costly to inline too, if its constants can reach its result or a branch."`
	GateDepth     int    `setting:"constprop_relevance_depth" help:"Nested refinements beyond which the relevance gate admits only what Julia's would."`
	GateSelective bool   `setting:"constprop_relevance_selective" help:"The relevance gate admits only a call whose plain result may have more than one type, or of a foldable @noinline method."`
	Fallback      string `setting:"semiconcrete_fallback" values:"never,unless_concrete,unless_straight,unless_constant,mostly" help:"Back semi-concrete evaluation with const-prop and keep the narrower result: never; unless it proves one type; unless it proves a constant, or one type from IR that is a straight run of builtins; unless it proves a constant; or mostly, using it only where the optimiser removed a mutable object."`
	Fuel          int    `setting:"bounded_evaluation_steps" help:"Run a call on constants for up to this many steps, if all that keeps it from being foldable is that it may not end."`
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings { return Settings{GateDepth: 8, Fallback: "never"} }

// Gate returns the gate that s puts in the place of Julia's.
func (s Settings) Gate(julia infer.Gate) infer.Gate {
	if !s.RelevanceGate {
		return julia
	}
	return relevance{julia, s.GateDepth, s.GateSelective}
}

// SemiConcrete returns the strategy that s puts in the place of semi-concrete evaluation.
func (s Settings) SemiConcrete(semiConcrete, constProp infer.Strategy) infer.Strategy {
	switch s.Fallback {
	case "unless_concrete":
		return backed{semiConcrete, constProp, concrete}
	case "unless_straight":
		return backed{semiConcrete, constProp, lossless}
	case "unless_constant":
		return backed{semiConcrete, constProp, unimprovable}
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
