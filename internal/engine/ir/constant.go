package ir

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// maxConstantBytes is MAX_INLINE_CONST_SIZE, and maxConstantParts bounds the walk over
// a value whose parts take no room.
const (
	maxConstantBytes = 256
	maxConstantParts = 4096
	pointerBytes     = 8
)

// InlineableConstant reports whether v is small and fixed enough to become a literal (is_inlineable_constant).
// Strings and vectors never are.
func InlineableConstant(v types.Value) bool {
	room := constantRoom{maxConstantBytes, maxConstantParts}
	return room.take(v)
}

type constantRoom struct{ bytes, parts int }

func (r *constantRoom) take(v types.Value) bool {
	r.parts--
	switch v := v.(type) {
	case types.String, *types.Vector:
		return false
	case *types.Opaque:
		name := v.Type.Name()
		return v.Declares != nil || name.IsCore("Method") || len(name.ConstFields) > 0 && !name.IsCore("GenericMemory") && !slices.Contains(name.ConstFields, false)
	case *types.Bits:
		r.bytes -= v.Type.Name().Bits / 8
	case *types.Object:
		name := v.Type.Name()
		if v.Type == types.SimpleVector {
			return false
		}
		for i, field := range v.Fields {
			if name.Mutable && (i >= len(name.ConstFields) || !name.ConstFields[i]) {
				return false
			}
			if field == nil || !field.TypeOf().IsBits() {
				r.bytes -= pointerBytes
			}
			if r.parts < 0 || r.bytes < 0 || field != nil && !r.take(field) {
				return false
			}
		}
	}
	return r.bytes >= 0
}
