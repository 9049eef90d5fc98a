package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
)

// body is inferred code that is optimised when a gate, a strategy or the inliner first asks for it.
type body struct {
	engine *Engine
	// typed is nil once the code is kept.
	typed *ir.Typed
	// shown marks a query's own body, whose typed code the answer holds.
	shown bool
	// summary has no statements until the body has been optimised.
	summary opt.Summary
}

func (b *body) Optimised() *ir.Func {
	if b.summary.Code == nil {
		b.optimise(true)
	}
	return b.summary.Code
}

func (b *body) Inlineable() *ir.Func {
	if code := b.summarised().Code; code != nil && code.Inlineable {
		return code
	}
	return nil
}

func (b *body) summarised() opt.Summary {
	if e := b.engine; b.summary.Statements == 0 {
		b.optimise(!e.recycles() || e.Inspect != nil) // a watcher sees each body optimised once
	}
	return b.summary
}

func (b *body) optimise(keep bool) {
	b.engine.meter.Deep(func() { b.summary = b.engine.opt().Summarise(b.typed, keep) })
	if b.summary.Code == nil {
		return
	} else if !b.shown {
		b.engine.recycle(b.typed)
	}
	b.typed = nil
}

// Refined returns the code to inline for a call whose cached IR a strategy has narrowed.
func (h Host) Refined(cached *ir.Func, r opt.Refinement) ir.Body { return h.e.opt().Refined(cached, r) }

// optimiserMayRefine reports whether a frame must be optimised at once, as its callers need its final effects.
func (e *Engine) optimiserMayRefine(effects ir.Effects) bool {
	return e.Optimiser.RefineEffects && e.Settings.Effects && effects.Has(opt.Provable)
}

func (e *Engine) opt() *opt.Optimiser {
	if e.optimiser == nil {
		e.optimiser = opt.New(e.lattice, e.Optimiser, &e.Builtins)
		e.optimiser.Passes, e.optimiser.Observe, e.optimiser.Scratch = e.Passes, e.Inspect, &e.world.Scratch().Optimiser
		e.optimiser.InlineCost = e.InlineCost
		e.optimiser.MostArguments = func(m *ir.Method) int { return e.world.MostArguments(m, e.view.Age) }
		if e.tracesInFull() {
			e.optimiser.Observe = e.emitPass
		}
	}
	return e.optimiser
}
