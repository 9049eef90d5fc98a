package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// shape is the fields of a data type that is not abstract, be it a struct, a tuple,
// a named tuple or one of the structs that types themselves are made of.
type shape struct {
	of *types.Type
	// fields may end in a Vararg, for a tuple. A nil entry is a field that is not modelled.
	fields []*types.Type
	names  []string
	// initialised counts the leading fields that are always defined.
	initialised int
	// declared is nil unless the fields are those of a declaration.
	declared *types.TypeName
}

// runtimeShapes are the fields that Julia has in core types which package types declares without any.
var runtimeShapes = map[*types.TypeName]shape{
	types.VarargType.Name(): {names: []string{"T", "N"}, fields: []*types.Type{types.Any, types.Any}},
	types.ArrayName:         {names: []string{"ref", "size"}, fields: make([]*types.Type, 2), initialised: 2},
	types.DataType.Name(): {
		names:       []string{"name", "super", "parameters", "types", "instance", "layout", "hash", "flags"},
		fields:      []*types.Type{1: types.DataType, 7: nil},
		initialised: 3,
	},
}

func shapeOf(u *types.Universe, t *types.Type) shape {
	name := u.Declared(t.Name())
	switch {
	case name == types.TupleName:
		s := shape{of: t, fields: t.Params(), initialised: len(t.Params())}
		if t.HasVararg() {
			s.initialised--
		}
		return s
	case isNamedTuple(t):
		return namedTupleShape(u, t)
	case len(name.FieldNames) == 0:
		s := runtimeShapes[name]
		s.of = t
		return s
	}
	return shape{of: t, fields: u.FieldTypes(t), names: name.FieldNames, initialised: name.MinInitialised, declared: name}
}

func isNamedTuple(t *types.Type) bool {
	return t.Name().IsCore("NamedTuple")
}

// namedTupleShape takes the names from the first parameter and the types from the second.
// If neither fixes their number, the shape is open.
func namedTupleShape(u *types.Universe, t *types.Type) shape {
	s := shape{of: t}
	values := bound(t.Params()[1])
	if values.IsTuple() {
		s.fields = values.Params()
	} else {
		values, s.fields = types.AnyTuple, types.AnyTuple.Params()
	}
	keys, known := t.Params()[0].Literal().(*types.Object)
	if !known {
		s.initialised = shapeOf(u, values).initialised
		return s
	}
	fields := make([]*types.Type, len(keys.Fields))
	for i, key := range keys.Fields {
		name, _ := key.(types.Symbol)
		s.names = append(s.names, string(name))
		fields[i] = types.Bottom
		if s.holds(i) {
			fields[i] = s.field(i)
		}
	}
	s.fields, s.initialised = fields, len(fields)
	return s
}

// isOpen reports whether the number of fields is unknown.
func (s shape) isOpen() bool {
	n := len(s.fields)
	return n > 0 && s.fields[n-1] != nil && s.fields[n-1].IsVararg()
}

// hasUnknownNames reports whether a symbol may name any field.
func (s shape) hasUnknownNames() bool {
	return isNamedTuple(s.of) && s.of.Params()[0].Literal() == nil
}

// holds reports whether there may be a field i, counted from zero.
func (s shape) holds(i int) bool { return i >= 0 && (i < len(s.fields) || s.isOpen()) }

// field returns the type of a field that s holds, or nil if it is not modelled.
func (s shape) field(i int) *types.Type {
	if t := s.fields[min(i, len(s.fields)-1)]; t != nil {
		return t.Elem()
	}
	return nil
}

// index turns a field's name or number into its position from zero, which s need not hold.
// It fails if name is neither a Symbol nor an Int.
func (s shape) index(name types.Value) (int, bool) {
	if symbol, ok := name.(types.Symbol); ok {
		return slices.Index(s.names, string(symbol)), true
	}
	n, ok := types.AsInt(name)
	return int(max(n, 0) - 1), ok
}

// isConst reports whether field i never changes.
func (s shape) isConst(i int) bool {
	if !s.of.Name().Mutable || s.of == types.TypeVarType || s.of == types.DataType && s.declared == nil {
		return true
	}
	return s.declared != nil && 0 <= i && i < len(s.names) && s.declared.ConstFields[i]
}

func (s shape) isAtomic(i int) bool {
	return s.declared != nil && 0 <= i && i < len(s.names) && s.declared.AtomicFields[i]
}

// describe names field i in the report of an unsupported access.
func (s shape) describe(i int) string { return "field " + s.names[i] + " of " + s.of.Name().Name }

// FieldIndex returns the position, from zero, of the field that name selects in every value of t.
func FieldIndex(u *types.Universe, t *types.Type, name types.Value) (int, bool) {
	if t = t.Unwrap(); !isStruct(t) {
		return 0, false
	}
	s := shapeOf(u, t)
	i, ok := s.index(name)
	return i, ok && s.holds(i) && !s.isOpen()
}

// fieldOf returns field i of v, which its shape holds and models. It is nil if the field is undefined,
// and a *Refusal if only Julia knows.
func fieldOf(u *types.Universe, v types.Value, i int) types.Value {
	switch v := v.(type) {
	case *types.Object:
		return v.Fields[i]
	case *types.Type:
		return partOf(u, v, i)
	case *types.Opaque:
		if field, known := v.Field(i); known {
			return field
		}
	case *types.Vector:
		if i == 0 && v.Type.Name() != types.ArrayName {
			return types.Int(int64(len(v.Items)))
		}
	case memoryRef:
		if i == 1 {
			return v.memory
		}
	}
	return &Refusal{What: shapeOf(u, v.TypeOf()).describe(i)}
}

func partOf(u *types.Universe, t *types.Type, i int) types.Value {
	var parts [3]*types.Type
	switch t.Kind() {
	case types.KindData:
		return dataTypeField(u, t, shapeOf(u, types.DataType), i)
	case types.KindUnion:
		parts[0], parts[1] = t.Members()[0], u.Union(t.Members()[1:]...)
	case types.KindUnionAll:
		parts[0], parts[1] = t.Var(), t.Body()
	case types.KindVararg:
		parts[0], parts[1] = t.Elem(), t.Count()
	case types.KindVar:
		if i == 0 {
			return types.Symbol(t.VarName())
		}
		parts[1], parts[2] = t.Lower(), t.Upper()
	}
	if parts[i] == nil {
		return nil
	}
	return parts[i].AsValue()
}
