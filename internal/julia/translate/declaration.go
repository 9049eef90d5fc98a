package translate

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// nameKey names a type that every process of one Julia has, so that both layers mean the same by it.
type nameKey struct{ module, symbol string }

// declaration is what Julia knows a type's name by.
type declaration struct {
	owner *module
	// symbol is the name in Julia, where the type of the function f is #f.
	symbol string
	// id is the record in the program's table, or 0 if the name has a nameKey.
	id    facts.ID
	value *types.Opaque
}

// header is a TypeName record, up to its parameters.
type header struct {
	symbol, module, function                               facts.ID
	visible, abstract, mutable, mutationFree, identityFree bool
	bits, maxMethods                                       int
}

func (l *layer) readHeader(id facts.ID) (header, facts.Reader) {
	r := l.Expect(id, facts.TypeName)
	h := header{r.ID(), r.ID(), r.ID(), r.Bool(), r.Bool(), r.Bool(), r.Bool(), r.Bool(), r.Int(), r.Int()}
	return h, r
}

// declareCore joins the core types that package types has to Julia's, and gives them this release's fields.
func (p *Program) declareCore(ids []facts.ID) {
	for _, name := range types.CoreTypes() {
		p.names[nameKey{"Core", name.Name}] = name
	}
	var builtIn []facts.ID
	for _, id := range ids {
		switch h, _ := p.image.readHeader(id); {
		case p.names[nameKey{"Core", p.image.text(h.symbol)}] != nil:
			builtIn = append(builtIn, id)
		case p.image.text(h.symbol) == "Module":
			// It comes first, as Core itself is a parameter of other types.
			p.core["Module"] = p.image.typeName(id).Wrapper
			p.modules["Core"].value.Type = p.core["Module"]
		}
	}
	for _, id := range ids {
		name := p.image.typeName(id)
		p.core[name.Name] = name.Wrapper
	}
	for _, id := range builtIn {
		_, r := p.image.readHeader(id)
		params, _, initialised := p.image.types(r.IDs()), r.ID(), r.Int()
		if fields := p.image.readFields(&r); len(fields) > 0 {
			p.u.Redeclare(p.image.typeName(id), params, fields, min(initialised, len(fields)))
		}
	}
	facts.Check(p.core["Module"] != nil && p.core["TypeName"] != nil, "Core's types are missing")
}

// CoreType implements types.Runtime.
func (p *Program) CoreType(name string) *types.Type { return p.core[name] }

func (l *layer) typeName(id facts.ID) *types.TypeName {
	if name := l.names[id]; name != nil {
		return name
	}
	h, r := l.readHeader(id)
	d := &declaration{owner: l.module(h.module), symbol: l.text(h.symbol)}
	key := nameKey{d.owner.value.Path, d.symbol}
	if !d.owner.shared || key.module == "Main" {
		d.id = id
	} else if name := l.Program.names[key]; name != nil {
		l.names[id] = name
		return name
	}
	params, super := l.types(r.IDs()), r.ID()
	name := l.builtinName(h, d, super)
	if name != nil {
		l.names[id] = name
		return name
	}
	name = l.declare(h, d, params)
	l.names[id], l.declared[name] = name, d
	if d.id == 0 {
		l.Program.names[key] = name
	}
	if err := l.u.SetSuper(name, l.typ(super)); err != nil {
		panic(&facts.Damaged{What: err.Error()})
	}
	if initialised, fields := r.Int(), l.readFields(&r); !h.abstract {
		l.u.SetFields(name, fields, min(initialised, len(fields)))
		// The runtime's own structs hold more than they show, and one that holds itself is not laid out.
		if key.module == "Core" && h.mutable || h.mutationFree && !name.Wrapper.IsMutationFree() {
			name.SetTraits(h.mutationFree, h.identityFree)
		}
	}
	return name
}

// builtinName returns the name of a builtin's own type, and nil for any other declaration.
func (l *layer) builtinName(h header, d *declaration, super facts.ID) *types.TypeName {
	if h.function != 0 && l.text(h.function) == "return_type" && d.owner.shared && strings.HasSuffix(d.owner.value.Path, "Compiler") {
		return builtin.Get(builtin.ReturnType).Value.TypeOf().Name()
	}
	if d.owner.value.Path == "Core" && strings.HasPrefix(d.symbol, "#") && l.typ(super) == types.BuiltinFunction {
		return builtinNamed(strings.TrimPrefix(d.symbol, "#")).TypeOf().Name()
	}
	return nil
}

func (l *layer) declare(h header, d *declaration, params []*types.Type) *types.TypeName {
	facts.Check(!slices.ContainsFunc(params, func(p *types.Type) bool { return p.Kind() != types.KindVar }), "a declaration's parameter is no variable")
	shown := d.symbol
	if h.function != 0 {
		shown = l.text(h.function)
	}
	name := l.u.Declare(types.Declaration{
		Name: shown, Module: d.owner.value.Path, Params: params, Abstract: h.abstract, Mutable: h.mutable, Bits: h.bits,
		Closure: h.function == 0 && strings.HasPrefix(d.symbol, "#"),
	})
	name.IsFunction, name.Unexported, name.MaxMethods = h.function != 0, !h.visible, h.maxMethods
	return name
}

func (l *layer) readFields(r *facts.Reader) []types.Field {
	fields := make([]types.Field, r.Count())
	for i := range fields {
		fields[i] = types.Field{Name: l.text(r.ID()), Type: l.typ(r.ID()), Const: r.Bool(), Atomic: r.Bool()}
	}
	return fields
}

// declarationOf makes up one for a type of package types or of a builtin, all of which are Core's.
func (p *Program) declarationOf(name *types.TypeName) *declaration {
	if p.declared[name] == nil {
		p.declared[name] = &declaration{owner: p.modules["Core"], symbol: name.Name}
		if name.IsFunction {
			p.declared[name].symbol = "#" + name.Name
		}
	}
	return p.declared[name]
}

// NameValue implements types.Runtime.
func (p *Program) NameValue(name *types.TypeName) types.Value {
	d, t := p.declarationOf(name), p.core["TypeName"]
	if d.value == nil {
		d.value = &types.Opaque{Type: t, Declares: name, Field: func(i int) (types.Value, bool) {
			field := p.nameField(name, d, t.Name().FieldNames[i], p.u.FieldTypes(t)[i])
			return field, field != nil
		}}
	}
	return d.value
}

// nameField returns a field of a Core.TypeName, or nil if only Julia knows it.
func (p *Program) nameField(name *types.TypeName, d *declaration, field string, t *types.Type) types.Value {
	declared := p.u.Declared(name)
	switch field {
	case "name":
		return types.Symbol(d.symbol)
	case "singletonname":
		if !name.IsClosure {
			return types.Symbol(name.Name)
		}
	case "module":
		return d.owner.value
	case "wrapper":
		return name.Wrapper
	case "names":
		names := &types.Object{Type: types.SimpleVector}
		for _, field := range declared.FieldNames {
			names.Fields = append(names.Fields, types.Symbol(field))
		}
		return names
	case "n_uninitialized":
		return &types.Bits{Type: t, Bits: uint64(len(declared.FieldNames) - declared.MinInitialised)}
	case "flags":
		flags := &types.Bits{Type: t}
		for bit, set := range [...]bool{name.Abstract, name.Mutable || name.Wrapper == types.SimpleVector, mayBeInline(name)} {
			if set {
				flags.Bits |= 1 << bit
			}
		}
		return flags
	}
	return nil
}

func mayBeInline(name *types.TypeName) bool {
	return !name.Abstract && !name.Mutable && name.Wrapper != types.SimpleVector
}
