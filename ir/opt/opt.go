// Package opt turns inferred slot code into optimised SSA, as Julia does before it caches a method.
package opt

import (
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
)

// Settings are the optimiser's parameters.
type Settings struct {
	InlineCostThreshold  int  `setting:"inline_cost_threshold" help:"Highest cost of a method that is inlined without being declared @inline."`
	InlineNonleafPenalty int  `setting:"inline_nonleaf_penalty" help:"Cost of a dynamic call."`
	InlineTupleretBonus  int  `setting:"inline_tupleret_bonus" help:"Added to the threshold for a method that returns a tuple of unknown layout."`
	LiteralStaticParams  bool `setting:"literal_static_params" help:"A constant static parameter becomes a literal when IR is built (Julia #47490)."`
	WidenCachedIR        bool `setting:"widen_cached_ir" help:"Cached IR holds plain types, without constants and partial elements."`
	FreeUnknownIntrinsic bool `setting:"free_unknown_intrinsic" help:"A call of an intrinsic that is not known costs nothing, as before July 2018."`
	RefineEffects        bool `setting:"refine_effects_after_optimising" help:"Optimised code may prove effects absent that inference could not."`
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{InlineCostThreshold: 100, InlineNonleafPenalty: 1000, InlineTupleretBonus: 250,
		LiteralStaticParams: true, WidenCachedIR: true, RefineEffects: true}
}

// Refinement is what semi-concrete evaluation found out about a Func.
type Refinement struct {
	Args []lattice.Element
	// Elements and Effects have an entry for each node. The element of a node never reached is nil.
	// A branch is folded when its condition is constant.
	Elements []lattice.Element
	Effects  []ir.Effects
	Result   lattice.Element
}
