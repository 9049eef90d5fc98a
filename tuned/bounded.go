package tuned

import "github.com/inferlab/inferlab/infer"

// bounded runs a loop or a recursion on constants instead of asking for a proof that it ends.
// A run that finishes is that proof, for these arguments.
type bounded struct{ steps int }

func (b bounded) Refine(h infer.Host, c *infer.Call, plain infer.Result) (infer.Result, infer.Reason) {
	// Effects are provisional inside a cycle, and a call that was run already has its value.
	if c.Settled && !c.Evaluated {
		if r, ok := h.TryEvaluate(c.Instance, plain.Effects, c.Args, b.steps); ok {
			return r, ""
		}
	}
	return infer.Result{}, "the call has effects or unknown arguments, or did not end within bounded_evaluation_steps"
}
