package builtin

import (
	"github.com/inferlab/inferlab/internal/engine/types"
)

// The fields of the objects that types are made of, which real Base reads.

// someAddress stands for a pointer into Julia's memory, of which only this is known: it is not null.
const someAddress = 0x1000000000000008

// IsAddress reports whether b stands for an address that no Julia could use.
func IsAddress(b *types.Bits) bool { return b.Bits == someAddress && b.Type.Name() == types.PtrName }

func svecOf(parts []*types.Type) types.Value {
	items := make([]types.Value, len(parts))
	for i, p := range parts {
		items[i] = p.AsValue()
	}
	return &types.Object{Type: types.SimpleVector, Fields: items}
}

// dataTypeField returns field i of a DataType, whose shape is s.
func dataTypeField(u *types.Universe, t *types.Type, s shape, i int) types.Value {
	name := t.Name()
	switch s.names[i] {
	case "super":
		return u.Super(t)
	case "name":
		return u.Runtime.NameValue(name)
	case "parameters":
		return svecOf(t.Params())
	case "types":
		if !isNamedTuple(t) || t.IsConcrete() {
			return svecOf(u.FieldTypes(t))
		}
	case "instance":
		if !name.IsCore("GenericMemory") {
			return t.Instance()
		}
	case "layout":
		if t.IsConcrete() {
			return primitive(s.field(i), someAddress)
		}
	case "flags":
		return primitive(s.field(i), dataTypeFlags(t))
	case "abstract":
		return types.BoolOf(name.Abstract)
	case "mutable":
		return types.BoolOf(name.Mutable || t == types.SimpleVector)
	case "hasfreetypevars":
		return types.BoolOf(t.HasFreeVars())
	case "isconcretetype":
		return types.BoolOf(t.IsConcrete())
	case "isdispatchtuple":
		return types.BoolOf(t.IsDispatchTuple())
	case "isbitstype":
		return types.BoolOf(t.IsBits())
	case "names":
		if !isNamedTuple(t) {
			return nil
		}
	}
	return &Refusal{What: s.describe(i)}
}

// dataTypeFlags sets the bits that Base reads.
func dataTypeFlags(t *types.Type) (flags uint64) {
	for bit, set := range [...]bool{
		0: t.HasFreeVars(), 1: t.IsConcrete(), 2: t.IsDispatchTuple(), 3: t.IsBits(), 5: !t.IsUninhabited(),
		7: isPrimitive(t), 8: t.IsMutationFree(), 9: t.IsIdentityFree(),
	} {
		if set {
			flags |= 1 << bit
		}
	}
	return flags
}

// Ccall evaluates the functions of Julia's runtime that only look at types or make arrays.
// It gives neither result for any other.
func (h *Host) Ccall(name types.Symbol, args []types.Value) (value, thrown types.Value) {
	if len(args) == 0 || h.types.Runtime == nil && name != "jl_has_free_typevars" { // the prelude makes no other such call
		return nil, nil
	}
	u, first := h.types, typeOrVar(args[0])
	var second *types.Type
	if len(args) > 1 {
		second = typeOrVar(args[1])
	}
	switch {
	case name == "jl_has_free_typevars":
		t, ok := args[0].(*types.Type)
		return cBool(ok && t.HasFreeVars()), nil
	case name == "jl_array_grow_end" && len(args) > 1:
		if count, ok := args[1].(*types.Bits); ok {
			return onOwnVector(h, []types.Value{args[0], types.Int(int64(count.Bits))}, 0, 2, evalArrayGrow)
		}
	case first == nil:
	case name == "jl_types_equal" && second != nil:
		return cBool(u.Equal(first, second)), nil
	case name == "jl_type_intersection" && second != nil && !first.HasFreeVars() && !second.HasFreeVars():
		return u.Intersect(first, second), nil
	case name == "jl_type_unionall" && second != nil:
		return evalUnionAll(h, args[:2])
	case name == "jl_get_fieldtypes" && first.Kind() == types.KindData && (!isNamedTuple(first) || first.IsConcrete()):
		return svecOf(u.FieldTypes(first)), nil
	case name == "jl_argument_datatype" && first.Unwrap().Kind() == types.KindData:
		return first.Unwrap(), nil
	case name == "jl_field_index" && len(args) > 2 && isStruct(first) && !shapeOf(u, first).hasUnknownNames():
		if i, _ := shapeOf(u, first).index(args[1]); i >= 0 || types.Identical(args[2], cBool(false)) {
			return primitive(types.Int32, uint64(i)), nil
		}
	case name == "jl_alloc_array_1d" && len(args) > 1 && isVectorType(first):
		return h.newVector(first, args[1])
	}
	return nil, nil
}

func cBool(b bool) types.Value {
	if b {
		return primitive(types.Int32, 1)
	}
	return primitive(types.Int32, 0)
}
