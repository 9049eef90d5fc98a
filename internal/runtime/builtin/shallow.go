package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// The rules of effects that depend on Settings.ShallowEffects.

// MutationFree reports whether nothing that a value of type t holds is taken to change.
func (s *Settings) MutationFree(t *types.Type) bool {
	if !s.ShallowEffects {
		return t.IsMutationFree()
	}
	return !slices.ContainsFunc(t.Members(), func(m *types.Type) bool {
		return !isPlain(m) && m.TypeParam() == nil && m != types.DataType && m != types.SimpleVector && !m.Name().IsCore("Module")
	})
}

// IdentityFree reports whether nothing that a value of type t holds is taken to be compared by address.
func (s *Settings) IdentityFree(t *types.Type) bool {
	if !s.ShallowEffects {
		return t.IsIdentityFree()
	}
	return !slices.ContainsFunc(t.Members(), func(m *types.Type) bool { return !isPlain(m) })
}

func isPlain(t *types.Type) bool { return t.IsBits() || t == types.StringType || t == types.SymbolType }

// anyFieldMayBeGarbage judges a read by an unknown name as if no field had to be initialised.
func (c rules) anyFieldMayBeGarbage(t *types.Type, name lattice.Element) bool {
	return literal(name) == nil && slices.ContainsFunc(t.Unwrap().Members(), func(member *types.Type) bool {
		if member = member.Unwrap(); !isStruct(member) || member.IsTuple() || isNamedTuple(member) {
			return false
		}
		return slices.ContainsFunc(shapeOf(c.u, member).fields, func(f *types.Type) bool { return f != nil && !c.startsUndefined(f) })
	})
}

// shallowly adjusts the effects of a builtin on arrays, and those of an intrinsic, which is taken to touch no memory.
func (r *Row) shallowly(effects ir.Effects) ir.Effects {
	if slices.Contains([]Code{ElementRef, ConstElementRef, ElementSet, ElementCount, ArraySize}, r.Code) {
		effects = effects&^ir.ReadsMutable | ir.Inconsistent
	}
	if r.Intrinsic && r.Code != LLVMCall || r.Code == ArraySize {
		effects &^= ir.TouchesMemory
	}
	return effects
}
