package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// What it means for a call's effects that @inbounds may turn its bounds checks off.

// boundsCheck infers the question whether bounds are checked.
func (e *Engine) boundsCheck(f *Frame) outcome {
	o := pure(types.Bool)
	if !e.Settings.ChecksAreConsistent {
		o.effects = ir.Inconsistent
	} else if !f.onlyTellsGetField() {
		f.asksForBounds()
	}
	return o
}

// asksForBounds notes that the frame's result depends on whether a caller turns bounds checks off.
func (f *Frame) asksForBounds() {
	f.result.Effects |= ir.UndefinedIfInbounds
	if f.flags&ir.FlagInbounds != 0 {
		f.result.Effects |= ir.Inconsistent
	}
}

// onlyTellsGetField reports that the current bounds check goes straight to getfield, and so matters only if that may throw.
func (f *Frame) onlyTellsGetField() bool {
	next := &f.shape.code.Instrs[f.pc+1]
	return next.Op == ir.OpCall && next.Args[len(next.Args)-1] == ir.ValueOf(f.pc) && f.shape.names(next.Args[0], builtin.GetField)
}

// passesBoundsCheck reports that the last argument of a call is the bounds check just before it.
func (s site) passesBoundsCheck() bool {
	return s.operands != nil && s.operands[len(s.operands)-1] == ir.ValueOf(s.f.pc-1) && s.f.shape.code.Instrs[s.f.pc-1].Op == ir.OpBoundsCheck
}

// mayBeInbounds reports that the callee of c looks at its bounds checks, and that the caller may have turned them off.
func (e *Engine) mayBeInbounds(c *Call, effects ir.Effects) bool {
	return e.Settings.ChecksAreConsistent && effects.Has(ir.UndefinedIfInbounds) &&
		(c.Flags&ir.FlagInbounds != 0 || c.Caller.shape != nil && c.Caller.shape.code.PropagatesInbounds)
}

// atCallSite settles what skipping a callee's bounds checks does here.
func (e *Engine) atCallSite(f *Frame, effects ir.Effects, flags ir.Flags) ir.Effects {
	if !effects.Has(ir.UndefinedIfInbounds) {
		return effects
	}
	inbounds := flags&ir.FlagInbounds != 0
	if inbounds && e.Settings.ChecksAreConsistent {
		effects |= ir.Inconsistent
	} else if inbounds {
		return effects&^ir.UndefinedIfInbounds | ir.Undefined
	}
	if f.shape.code.PropagatesInbounds {
		return effects
	}
	return effects &^ ir.UndefinedIfInbounds
}
