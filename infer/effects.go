package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// finalEffects discharges the conditional effects of a finished frame (Julia's adjust_effects).
func (e *Engine) finalEffects(f *Frame) ir.Effects {
	effects, value := f.result.Effects, lattice.IgnoreLimited(f.result.Element)
	if !e.Settings.Effects {
		return effects | ir.Unknown
	}
	if e.Settings.FoldsPastInference {
		effects &^= ir.AsksInference
	}
	if isBottom(value) && !(e.Settings.ChecksAreConsistent && effects.Has(ir.UndefinedIfInbounds)) {
		effects &^= ir.NotConsistent
	}
	if isBottom(f.result.Exception) && e.Settings.ExceptionTypes {
		effects &^= ir.Throws
	}
	if effects&ir.TouchesMemory == ir.ArgumentMemory && e.mutationFree(f.args) {
		effects &^= ir.ArgumentMemory
	}
	if effects.Has(ir.Allocates) && e.Builtins.IdentityFree(e.lattice.Widen(value)) {
		effects &^= ir.Allocates
	}
	if effects.Has(ir.GlobalMemory) {
		effects = unconditional(effects)
	} else if !effects.Has(ir.ArgumentMemory) {
		effects &^= ir.ReadsMutable | ir.WritesMutable
	}
	return e.assume(effects, f.instance.Method)
}

// unconditional counts reads and writes in full, as they may be of memory that others can see.
func unconditional(effects ir.Effects) ir.Effects {
	if effects.Has(ir.ReadsMutable) {
		effects |= ir.Inconsistent
	}
	if effects.Has(ir.WritesMutable) {
		effects |= ir.SideEffect
	}
	return effects &^ (ir.ReadsMutable | ir.WritesMutable)
}

func (e *Engine) mutationFree(args []lattice.Element) bool {
	for _, arg := range args {
		if !e.Builtins.MutationFree(e.lattice.Widen(arg)) {
			return false
		}
	}
	return true
}

// assume applies what a method's annotations promise.
func (e *Engine) assume(effects ir.Effects, m *ir.Method) ir.Effects {
	if !e.Settings.Effects {
		return effects
	}
	effects &^= m.Assumed.Never
	if e.Settings.ChecksAreConsistent && m.Assumed.Never.Has(ir.Inconsistent) {
		effects &^= ir.MaybeUndefined | ir.AsksInference // neither is told apart from consistency
	}
	if m.Assumed.UndefinedOnlyIfInbounds && effects.Has(ir.MaybeUndefined) {
		effects = effects&^ir.Undefined | ir.UndefinedIfInbounds
	}
	return effects
}

// better reports whether next promises strictly more than old (is_better_effects).
func better(next, old ir.Effects) bool {
	next, old = implied(next), implied(old)
	return next != old && next&^old == 0
}

// implied adds the conditional form of each effect that holds outright.
func implied(effects ir.Effects) ir.Effects {
	for _, group := range [...]struct{ outright, all ir.Effects }{
		{ir.Inconsistent, ir.NotConsistent}, {ir.SideEffect, ir.NotEffectFree},
		{ir.GlobalMemory, ir.TouchesMemory}, {ir.Undefined, ir.MaybeUndefined},
	} {
		if effects.Has(group.outright) {
			effects |= group.all
		}
	}
	return effects
}

func isBottom(e lattice.Element) bool { return e == lattice.Element(types.Bottom) }

func isAny(e lattice.Element) bool { return e == lattice.Element(types.Any) }
