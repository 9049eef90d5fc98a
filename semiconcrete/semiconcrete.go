// Package semiconcrete is Julia's semi-concrete evaluation (JuliaLang/julia#44803, irinterp).
//
// Where const-prop infers a callee's source again from the bottom up, this strategy starts from the
// callee's cached, optimised IR and narrows it from the top down: it evaluates again only the
// statements that have an operand which is now known better. That is much cheaper, and it
// can give a wider answer, since whatever the cache forgot or the optimiser flattened stays lost.
package semiconcrete

import (
	"slices"
	"sync/atomic"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// Settings vary the strategy.
type Settings struct {
	Enabled      bool `setting:"semiconcrete" help:"Evaluate a foldable callee's optimised IR with its constant arguments, in place of const-prop."`
	NeedsNoThrow bool `setting:"semiconcrete_needs_nothrow" help:"Only for a callee that cannot throw."`
	NeedsNative  bool `setting:"semiconcrete_needs_no_overlay" help:"Only for a callee that reaches no overlaid method."`
	LiteralCalls bool `setting:"semiconcrete_literal_calls" help:"Also evaluate calls whose arguments are all literals (JuliaLang/julia#52275)."`
	FollowsUses  bool `setting:"semiconcrete_follows_uses" help:"Once a loop is met, evaluate again the users of a value that is known better. Without it only statements that read an argument are."`
	Narrowed     bool `setting:"semiconcrete_narrowed_statements" help:"Also evaluate statements with an operand that the optimiser narrowed (IR_FLAG_REFINED)."`
	DynamicCalls bool `setting:"semiconcrete_dynamic_calls" help:"Infer a dynamic call again when its arguments are known better."`
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{Enabled: true, LiteralCalls: true, Narrowed: true, DynamicCalls: true}
}

// Strategy evaluates cached IR under narrower arguments (Julia's semi_concrete_eval_call).
type Strategy struct {
	settings Settings
	// spare is a finished walk, whose storage the next one takes.
	spare atomic.Pointer[walk]
}

// New returns the strategy.
func New(s Settings) *Strategy { return &Strategy{settings: s} }

// Refine implements infer.Strategy.
func (s *Strategy) Refine(h infer.Host, c *infer.Call, plain infer.Result) (infer.Result, infer.Reason) {
	if reason := s.ineligible(c, plain.Effects); reason != "" {
		return infer.Result{}, reason
	}
	code := c.Optimised()
	if code == nil {
		return infer.Result{}, "semi-concrete evaluation has no cached IR to start from"
	}
	r := s.evaluate(h, c.Caller, code, c.Args, plain.Effects)
	if t, ok := r.Element.(*types.Type); ok && c.Lattice.Types.Intersects(t, types.Bool) {
		return infer.Result{}, "semi-concrete evaluation gave what may be a Bool, of which const-prop may make a condition"
	}
	if r.Exception = plain.Exception; !r.Effects.Has(ir.Throws) {
		r.Exception = types.Bottom
	}
	return r, ""
}

func (s *Strategy) ineligible(c *infer.Call, effects ir.Effects) infer.Reason {
	switch {
	case !c.Settled || !effects.Foldable() || effects.Has(ir.AsksInference):
		return "semi-concrete evaluation needs a foldable callee"
	case c.Evaluated:
		return "semi-concrete evaluation is not tried on a call that was run"
	case s.settings.NeedsNoThrow && effects.Has(ir.Throws):
		return "semi-concrete evaluation needs a callee that cannot throw"
	case s.settings.NeedsNative && c.Overlay() && effects.Has(ir.Overlaid):
		return "semi-concrete evaluation needs a callee that reaches no overlay"
	case slices.ContainsFunc(c.Args, isConditional):
		return "semi-concrete evaluation cannot use a condition"
	}
	return ""
}

func isConditional(e lattice.Element) bool {
	_, ok := e.(*lattice.Conditional)
	return ok
}

// evaluate walks code in a frame of its own. The effects are the cached ones, which it may improve.
func (s *Strategy) evaluate(h infer.Host, caller *infer.Frame, code *ir.Func, args []lattice.Element, effects ir.Effects) infer.Result {
	params := h.Parameters(code.Instance.Method, slices.Clone(args))
	return h.Within(caller, code.Instance, params, func(frame *infer.Frame) infer.Result {
		w := newWalk(s, h, frame, code)
		if !w.forward() {
			w.settle()
		}
		r := w.result(effects)
		s.spare.Store(w)
		return r
	})
}
