package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Foreign infers ir.OpForeign: a ccall that declares its return type and promises some effects away.
// Its operands are the function's name, that type and the arguments.
func Foreign(s *Settings, operands []lattice.Element, declared *types.Type, promised ir.Effects) Result {
	if declared.Name() == types.Ref.Unwrap().Name() { // Ref{T} declares a boxed T
		if declared = bound(declared.Params()[0]); declared == types.Any || !declared.IsType() {
			declared = types.Bottom
		}
	}
	effects := foreignEffects(s, operands) &^ promised
	return outcome(declared, effects&^ir.Throws, !effects.Has(ir.Throws))
}

// foreignEffects knows the functions that make and resize arrays, in the releases that do so in C.
func foreignEffects(s *Settings, operands []lattice.Element) ir.Effects {
	switch name, _ := literal(operands[0]).(types.Symbol); name {
	case "jl_alloc_array_1d", "jl_alloc_array_2d", "jl_alloc_array_3d", "jl_new_array":
		if s.VectorEffects == consistentAllocation || s.VectorEffects == consistentAll {
			if areSmallSizes(operands[min(3, len(operands)):]) {
				return ir.Allocates
			}
			return ir.Allocates | ir.Throws
		}
	case "jl_array_grow_beg", "jl_array_grow_end", "jl_array_grow_at", "jl_array_del_beg", "jl_array_del_end", "jl_array_del_at":
		if s.VectorEffects == consistentAll {
			return ir.WritesMutable | ir.ArgumentMemory | ir.Throws
		}
	}
	return ir.Unknown
}

// areSmallSizes reports whether each element is a known length, or a tuple of them, that cannot overflow.
func areSmallSizes(sizes []lattice.Element) bool {
	const largest = 1 << 20
	isSmall := func(v types.Value) bool { n, ok := types.AsInt(v); return ok && 0 <= n && n < largest }
	for _, size := range sizes {
		if tuple, ok := literal(size).(*types.Object); ok && tuple.Type.IsTuple() && len(tuple.Fields) <= 3 {
			if slices.ContainsFunc(tuple.Fields, func(v types.Value) bool { return !isSmall(v) }) {
				return false
			}
		} else if !isSmall(literal(size)) {
			return false
		}
	}
	return true
}
