package translate

import (
	"encoding/binary"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/source"
)

// text returns that of a Symbol, a String or a Path.
func (l *layer) text(id facts.ID) string {
	text := l.texts.at(id)
	if text == "" {
		text = string(l.bytes(id))
		l.texts.set(id, text)
	}
	return text
}

// bytes is text without a copy.
func (l *layer) bytes(id facts.ID) []byte {
	tag, r := l.Open(id)
	if tag == facts.Withheld {
		return []byte("…")
	}
	facts.Check(tag <= facts.Path, "a text is missing")
	return r.Bytes()
}

// typ returns a record as a type parameter.
func (l *layer) typ(id facts.ID) *types.Type {
	v := l.value(id)
	t, ok := l.u.Param(v)
	if !ok {
		panic(source.Unsupportedf(source.Location{}, "a type parameter of type %s", v.TypeOf()))
	}
	return t
}

func (l *layer) types(ids []facts.ID) []*types.Type {
	list := make([]*types.Type, len(ids))
	for i, id := range ids {
		list[i] = l.typ(id)
	}
	return list
}

// value returns nil for record 0.
func (l *layer) value(id facts.ID) types.Value {
	v := l.values.at(id)
	if v != nil || id == 0 {
		return v
	}
	l.depth++
	facts.Check(l.depth < maxNesting, "a record holds itself")
	v = l.decode(id)
	l.depth--
	// A declaration that this record led to may have decoded it again.
	if first := l.values.at(id); first != nil {
		return first
	}
	l.values.set(id, v)
	return v
}

func (l *layer) decode(id facts.ID) types.Value {
	switch tag, r := l.Open(id); tag {
	case facts.Symbol:
		return types.Symbol(r.Text())
	case facts.String:
		return types.String(r.Text())
	case facts.Withheld:
		t := types.StringType
		if facts.Tag(r.Int()) == facts.Symbol {
			t = types.SymbolType
		}
		return &types.Opaque{Type: t, Field: noField}
	case facts.Module:
		return l.module(id).value
	case facts.TypeName:
		return l.NameValue(l.typeName(id))
	case facts.DataType:
		name, params := l.typeName(r.ID()), l.types(r.IDs())
		if name == types.TupleName || len(params) > 0 {
			facts.Check(name == types.TupleName || len(params) == name.NumParams(), "a type has the wrong number of parameters")
			return l.u.Instantiate(name, params)
		}
		return name.Wrapper
	case facts.Union:
		return l.u.PlainUnion(l.types(r.IDs())...)
	case facts.UnionAll:
		v := l.typ(r.ID())
		facts.Check(v.Kind() == types.KindVar, "a `where` has no variable")
		return l.u.Signature([]*types.Type{v}, l.typ(r.ID()))
	case facts.TypeVar:
		return l.u.NewVar(l.text(r.ID()), l.typ(r.ID()), l.typ(r.ID()))
	case facts.Vararg:
		element, count := l.typ(r.ID()), r.ID()
		if count == 0 {
			return l.u.Vararg(element, nil)
		}
		return l.u.Vararg(element, l.typ(count))
	case facts.Bottom:
		return types.Bottom
	case facts.Bits:
		return l.bits(id, l.concrete(r.ID()), r.Bytes())
	case facts.Struct:
		return l.object(l.concrete(r.ID()), r.IDs())
	case facts.Svec:
		return &types.Object{Type: types.SimpleVector, Fields: l.fields(r.IDs())}
	case facts.Opaque:
		return l.opaque(id, l.concrete(r.ID()), r.IDs())
	case facts.Builtin:
		return builtinNamed(r.Text())
	}
	panic(&facts.Damaged{What: "a value is missing"})
}

func builtinNamed(name string) *types.Builtin {
	row := builtin.Named(name)
	if row == nil {
		panic(source.Unsupportedf(source.Location{}, "the builtin %s", name))
	}
	return row.Value
}

func (l *layer) concrete(id facts.ID) *types.Type {
	t := l.typ(id)
	facts.Check(t.Kind() == types.KindData, "a value has no concrete type")
	return t
}

func (l *layer) bits(id facts.ID, t *types.Type, bytes []byte) types.Value {
	var words [16]byte
	if copy(words[:], bytes) < len(bytes) {
		return l.opaque(id, t, nil)
	}
	switch low := binary.LittleEndian.Uint64(words[:]); t {
	case types.Bool:
		return types.BoolOf(low&1 != 0)
	case types.Int64:
		return types.Int(int64(low))
	default:
		return &types.Bits{Type: t, Bits: low, High: binary.LittleEndian.Uint64(words[8:])}
	}
}

func (l *layer) fields(ids []facts.ID) []types.Value {
	fields := make([]types.Value, len(ids))
	for i, id := range ids {
		fields[i] = l.value(id)
	}
	return fields
}

func (l *layer) object(t *types.Type, ids []facts.ID) types.Value {
	if only := t.Instance(); only != nil {
		return only
	}
	facts.Check(len(ids) == len(l.u.FieldTypes(t)), "an object has the wrong number of fields")
	return &types.Object{Type: t, Fields: l.fields(ids)}
}

func noField(int) (types.Value, bool) { return nil, false }

// handle is how Julia finds an opaque object: by a record of the program's table, or else as the value of a constant.
type handle struct {
	id    facts.ID
	owner *module
	name  string
}

// opaque decodes fields only when they are read, as they may lead back to the object.
func (l *layer) opaque(id facts.ID, t *types.Type, fields []facts.ID) *types.Opaque {
	o := &types.Opaque{Type: t, Field: func(i int) (types.Value, bool) {
		if i >= len(fields) || fields[i] == 0 {
			return nil, false
		}
		defer l.decoding()()
		return l.value(fields[i] - 1), true
	}}
	if l == l.own {
		l.handles[o] = handle{id: id}
	}
	return o
}
