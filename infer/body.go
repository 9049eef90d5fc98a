package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
)

// body is inferred code that is optimised when a gate, a strategy or the inliner first asks for it.
type body struct {
	engine *Engine
	typed  *ir.Typed
	// shape takes typed back once it is optimised. It is nil for a query's own body, which the answer shows.
	shape *shape
	code  *ir.Func
}

func (b *body) Optimised() *ir.Func {
	if b.code == nil {
		b.engine.meter.Deep(func() { b.code = b.engine.opt().Optimise(b.typed) })
		if b.shape != nil {
			b.engine.recycle(b.shape, b.typed)
		}
		b.typed = nil
	}
	return b.code
}

// refinedBody is cached IR with what a strategy has learnt of it, combined when first asked for.
type refinedBody struct {
	engine     *Engine
	cached     *ir.Func
	refinement opt.Refinement
	code       *ir.Func
}

func (b *refinedBody) Optimised() *ir.Func {
	if b.code == nil {
		b.code = b.engine.opt().Refine(b.cached, b.refinement)
		b.refinement = opt.Refinement{}
	}
	return b.code
}

// Refined returns the code to inline for a call whose cached IR a strategy has narrowed.
func (h Host) Refined(cached *ir.Func, r opt.Refinement) ir.Body {
	return &refinedBody{engine: h.e, cached: cached, refinement: r}
}

// optimiserMayRefine reports whether a frame must be optimised at once, as its callers need its final effects.
func (e *Engine) optimiserMayRefine(effects ir.Effects) bool {
	return e.Optimiser.RefineEffects && e.Settings.Effects && effects.Has(opt.Provable)
}

func (e *Engine) opt() *opt.Optimiser {
	if e.optimiser == nil {
		e.optimiser = opt.New(e.lattice, e.Optimiser, &e.Builtins)
		e.optimiser.Passes, e.optimiser.Observe, e.optimiser.Scratch = e.Passes, e.Inspect, &e.world.Scratch().Optimiser
		e.optimiser.InlineCost = e.InlineCost
		if e.tracesInFull() {
			e.optimiser.Observe = e.emitPass
		}
	}
	return e.optimiser
}
