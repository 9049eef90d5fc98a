package builtin

import "github.com/inferlab/inferlab/internal/engine/types"

// selectField finds the field of s that name selects, or returns what to throw.
func selectField(function string, s shape, owner, name types.Value) (i int, thrown types.Value) {
	i, ok := s.index(name)
	switch _, isSymbol := name.(types.Symbol); {
	case !ok:
		return 0, typeError(function, types.SymbolType, name)
	case !s.holds(i) && isSymbol:
		return 0, exception(types.FieldError, s.of, name)
	case !s.holds(i):
		return 0, boundsError(owner, name)
	case s.field(i) == nil:
		return 0, &Refusal{What: s.describe(i)}
	}
	return i, nil
}

// checkOptions accepts what may follow a field access: the memory order :not_atomic, then a Bool.
func checkOptions(function string, options []types.Value, takesBool bool) (thrown types.Value) {
	if n := len(options); n > 0 && takesBool && options[n-1].TypeOf() == types.Bool {
		options = options[:n-1]
	}
	switch {
	case len(options) > 1:
		return typeError(function, types.Bool, options[1])
	case len(options) == 0 || options[0] == types.Symbol("not_atomic"):
		return nil
	case options[0].TypeOf() == types.SymbolType:
		return &Refusal{What: "atomic field access"}
	}
	return typeError(function, types.SymbolType, options[0])
}

func evalGetField(h *Host, args []types.Value) (_, _ types.Value) {
	if thrown := checkOptions("getfield", args[2:], true); thrown != nil {
		return nil, thrown
	}
	i, thrown := selectField("getfield", shapeOf(h.types, args[0].TypeOf()), args[0], args[1])
	if thrown != nil {
		return nil, thrown
	}
	switch v := fieldOf(h.types, args[0], i).(type) {
	case nil:
		return nil, types.UndefRefError.Instance()
	case *Refusal:
		return nil, v
	default:
		return v, nil
	}
}

func evalSetField(h *Host, args []types.Value) (_, _ types.Value) {
	if thrown := checkOptions("setfield!", args[3:], false); thrown != nil {
		return nil, thrown
	}
	s := shapeOf(h.types, args[0].TypeOf())
	if !s.of.Name().Mutable {
		return nil, errorException("setfield!: immutable struct of type " + s.of.Name().Name + " cannot be changed")
	}
	i, thrown := selectField("setfield!", s, args[0], args[1])
	switch {
	case thrown != nil:
		return nil, thrown
	case s.isConst(i):
		return nil, errorException("setfield!: const field ." + s.names[i] + " of type " + s.of.Name().Name + " cannot be changed")
	case !h.types.Isa(args[2], s.field(i)):
		return nil, typeError("setfield!", s.field(i), args[2])
	}
	object, own := args[0].(*types.Object)
	if !own {
		return nil, heldByJulia(args[0])
	}
	object.Fields[i] = args[2]
	return args[2], nil
}

func evalIsDefined(h *Host, args []types.Value) (_, _ types.Value) {
	if thrown := checkOptions("isdefined", args[2:], false); thrown != nil {
		return nil, thrown
	}
	s := shapeOf(h.types, args[0].TypeOf())
	switch i, ok := s.index(args[1]); {
	case !ok:
		return nil, typeError("isdefined", types.SymbolType, args[1])
	case !s.holds(i) || i < s.initialised:
		return types.BoolOf(s.holds(i)), nil
	case s.field(i) == nil:
		return nil, &Refusal{What: s.describe(i)}
	default:
		field := fieldOf(h.types, args[0], i)
		if refusal, ok := field.(*Refusal); ok {
			return nil, refusal
		}
		return types.BoolOf(field != nil), nil
	}
}

func evalNFields(h *Host, args []types.Value) (_, _ types.Value) {
	return types.Int(int64(len(shapeOf(h.types, args[0].TypeOf()).fields))), nil
}

func evalFieldType(h *Host, args []types.Value) (_, _ types.Value) {
	if len(args) == 3 && args[2].TypeOf() != types.Bool {
		return nil, typeError("fieldtype", types.Bool, args[2])
	}
	t := typeValue(args[0])
	if t == nil || t == types.Bottom {
		return nil, typeError("fieldtype", types.DataType, args[0])
	}
	// In a union, one member that has the field is enough.
	var found []*types.Type
	var thrown types.Value
	for _, member := range t.Unwrap().Members() {
		if member.Unwrap().Kind() != types.KindData {
			return nil, typeError("fieldtype", types.DataType, member)
		}
		s := shapeOf(h.types, member.Unwrap())
		i, fault := selectField("fieldtype", s, member, args[1])
		if _, refused := fault.(*Refusal); refused {
			return nil, fault
		} else if fault != nil {
			thrown = fault
			continue
		}
		if v := s.field(i).Literal(); v != nil {
			return v, nil
		}
		found = append(found, h.types.Rewrap(s.field(i), member))
	}
	if len(found) == 0 {
		return nil, thrown
	}
	return h.types.Rewrap(h.types.Union(found...), t), nil
}
