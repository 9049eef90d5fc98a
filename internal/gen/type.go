package gen

import (
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

type kind uint8

const (
	scalarKind   kind = iota
	tupleKind         // parts are the elements
	recordKind        // parts are the fields
	unionKind         // parts are the members; a name makes it an abstract type over them
	typeKind          // the type parts[0] as a value
	tagKind           // a singleton such as Val{known}
	vectorKind        // parts[0] is the element
	iterableKind      // anything that yields parts[0]
	functionKind      // parts are the parameters and then the result
	anyKind
)

// class is a set of families of scalars.
type class uint8

const (
	signed class = 1 << iota
	unsigned
	floating
	logical

	integral = signed | unsigned
	numeric  = integral | floating
)

// typ is what the generator knows of a value, which can be more than a Julia type says.
type typ struct {
	kind  kind
	name  string
	class class
	parts []*typ
	// known is the value of a tag's parameter, or of an Int if it is not 0.
	known  int
	record *record
}

// record is a struct. In a generic one each field's type is a parameter.
type record struct {
	name, constructor string
	fields            []string
	generic, mutable  bool
}

var (
	intType     = &typ{name: "Int", class: signed}
	boolType    = &typ{name: "Bool", class: logical}
	nothingType = &typ{name: "Nothing"}
	anyType     = &typ{kind: anyKind}
	float64Type = &typ{name: "Float64", class: floating}

	scalarTypes = []*typ{
		float64Type, float64Type, float64Type, {name: "Float32", class: floating}, {name: "Int8", class: signed},
		{name: "Int32", class: signed}, {name: "UInt8", class: unsigned}, {name: "UInt64", class: unsigned},
		{name: "Symbol"}, {name: "Char"}, {name: "String"}, nothingType,
	}

	someRecord = &record{name: "Some", constructor: "Some", fields: []string{"value"}, generic: true}
	pairRecord = &record{name: "Pair", constructor: "=>", fields: []string{"first", "second"}, generic: true}
	refRecord  = &record{name: "Base.RefValue", constructor: "Ref", fields: []string{"x"}, generic: true, mutable: true}
)

func compound(k kind, parts ...*typ) *typ { return &typ{kind: k, parts: parts} }

func (r *record) of(fields ...*typ) *typ {
	return &typ{kind: recordKind, name: r.name, parts: fields, record: r}
}

func (r *record) isBase() bool { return r == someRecord || r == pairRecord || r == refRecord }

func knownInt(value int) *typ { return &typ{name: "Int", class: signed, known: value} }

// fits reports whether every value of t is one of goal.
func (t *typ) fits(goal *typ) bool {
	switch {
	case t == goal || goal.kind == anyKind:
		return true
	case t.kind == unionKind:
		return !slices.ContainsFunc(t.parts, func(member *typ) bool { return !member.fits(goal) })
	case goal.kind == unionKind:
		return slices.ContainsFunc(goal.parts, t.fits)
	case goal.kind == iterableKind && t.kind == vectorKind:
		return t.parts[0].fits(goal.parts[0])
	case t.kind != goal.kind || t.name != goal.name || goal.known != 0 && t.known != goal.known:
		return false
	case t.kind == tupleKind || t.kind == iterableKind:
		return slices.EqualFunc(t.parts, goal.parts, (*typ).fits)
	}
	return slices.EqualFunc(t.parts, goal.parts, func(a, b *typ) bool { return a.fits(b) && b.fits(a) })
}

// concrete reports whether all values of t have the one type that spell gives.
func (t *typ) concrete() bool {
	switch t.kind {
	case scalarKind, tagKind, vectorKind:
		return true
	case tupleKind, recordKind:
		return t.kind == recordKind && !t.record.generic || !slices.ContainsFunc(t.parts, func(p *typ) bool { return !p.concrete() })
	}
	return false
}

// notPlain reports whether t says more than its spelling, so that a query cannot promise it.
func notPlain(t *typ) bool {
	if t.kind == functionKind || t.kind == iterableKind || t.kind == scalarKind && t.known != 0 {
		return true
	}
	if t.kind == recordKind && t.record.generic && !t.concrete() {
		return true
	}
	return slices.ContainsFunc(t.parts, func(p *typ) bool { return p.kind == typeKind || notPlain(p) })
}

// mayChange reports whether using a value of t can read or write memory or run unknown code.
func mayChange(t *typ) bool {
	switch t.kind {
	case vectorKind, iterableKind, functionKind, anyKind:
		return true
	}
	return t.kind == recordKind && t.record.mutable || slices.ContainsFunc(t.parts, mayChange)
}

// spell gives a Julia type that holds every value of t.
func (t *typ) spell() *node {
	switch {
	case t.kind == typeKind:
		return curly("Type", t.parts[0].spell())
	case t.kind == tagKind:
		return curly(t.name, integer(t.known))
	case t.kind == tupleKind:
		return curly("Tuple", spellAll(t.parts, (*typ).spellInside)...)
	case t.kind == vectorKind:
		return curly("Vector", t.parts[0].spellInside())
	case t.kind == unionKind && t.name == "":
		return curly("Union", spellAll(t.parts, (*typ).spell)...)
	case t.kind == recordKind && t.record.generic && t.concrete():
		return curly(t.name, spellAll(t.parts, (*typ).spell)...)
	case t.kind == functionKind:
		return name("Function")
	case t.name == "":
		return name("Any")
	}
	return name(t.name)
}

// spellInside spells a part of a container, which does not know one type from another.
func (t *typ) spellInside() *node {
	if t.kind == typeKind {
		return name("DataType")
	}
	return t.spell()
}

// spellLoosely gives an abstract supertype.
func (t *typ) spellLoosely() *node {
	switch {
	case t.class&integral != 0:
		return name("Integer")
	case t.class != 0:
		return name("Real")
	case t.kind == tupleKind:
		return name("Tuple")
	case t.kind == typeKind:
		return name("Type")
	case t.kind == vectorKind:
		return name("AbstractArray")
	case t.kind == recordKind || t.kind == tagKind:
		return name(t.name)
	}
	return t.spell()
}

func spellAll(types []*typ, spell func(*typ) *node) []*node {
	nodes := make([]*node, len(types))
	for i, t := range types {
		nodes[i] = spell(t)
	}
	return nodes
}

// randomType favours the types of variables in scope, so that their values get used.
func (g *generator) randomType(depth int) *typ {
	defer g.rejoin(g.apart())
	if len(g.scope.variables) > 0 && g.oneIn(3) {
		return pick(g, g.scope.variables).typ
	}
	if depth <= 0 || g.oneIn(3) {
		return pick(g, g.scalars)
	}
	switch choice := g.random.Intn(10); {
	case choice < 4:
		return g.holder(g.randomType(depth - 1))
	case choice == 4 && len(g.declared) > 0:
		return pick(g, g.declared)
	case choice < 7 && g.has(unions):
		return g.unionType()
	case choice == 7 && g.has(staticParameters):
		return oneOf(g, compound(typeKind, pick(g, g.scalars)), g.tagType(g.between(1, 3)))
	case choice == 8 && g.features&(closures|intrinsics) != 0:
		return g.functionType(pick(g, g.scalars))
	case choice == 9:
		return anyType
	}
	return pick(g, g.scalars)
}

func (g *generator) plainType() *typ {
	if t := g.randomType(2); !notPlain(t) && !g.oneIn(3) {
		return t
	}
	return pick(g, g.scalars)
}

// among returns up to most types, one of which is t.
func (g *generator) among(t *typ, most int) []*typ {
	types := make([]*typ, g.between(1, most))
	place := g.random.Intn(len(types))
	for i := range types {
		if types[i] = t; i != place {
			types[i] = g.randomType(g.random.Intn(2))
		}
	}
	return types
}

// holder returns a type that has t as a part, or t itself if the program has no containers.
func (g *generator) holder(t *typ) *typ {
	switch choice := g.random.Intn(8); {
	case choice == 0 && g.sometimes(structs, 3):
		return g.recordType(append(slices.Repeat([]*typ{pick(g, g.scalars)}, len(fieldNames)-1), t))
	case choice < 3 && g.has(structs):
		return g.recordType(g.among(t, 3))
	case choice == 3 && g.has(structs):
		return oneOf(g, someRecord.of(t), pairRecord.of(t, pick(g, g.scalars)))
	case choice == 4 && g.has(mutation):
		return oneOf(g, refRecord.of(t), compound(vectorKind, t))
	case g.has(tuples) || g.has(splats):
		return compound(tupleKind, g.among(t, 4)...)
	}
	return t
}

// recordType reuses a generic struct with as many fields, or declares a struct.
func (g *generator) recordType(fields []*typ) *typ {
	for _, r := range g.records {
		if r.generic && len(r.fields) == len(fields) && !g.oneIn(3) {
			return r.of(fields...)
		}
	}
	t := g.declareRecord(fields, g.oneIn(2), "")
	g.records, g.declared = append(g.records, t.record), append(g.declared, t)
	return t
}

func (g *generator) declareRecord(fields []*typ, generic bool, super string) *typ {
	r := &record{name: g.names.typ(), generic: generic, mutable: len(fields) > 0 && g.sometimes(mutation, 3)}
	r.constructor = r.name
	var parameters, body []*node
	for i, t := range fields {
		r.fields = append(r.fields, fieldNames[i])
		fieldType := t.spellInside()
		if generic {
			fieldType = name(g.names.static())
			parameters = append(parameters, fieldType)
		}
		body = append(body, declare(name(r.fields[i]), fieldType))
	}
	head := name(r.name)
	if generic {
		head = curly(r.name, parameters...)
	}
	if super != "" {
		head = syntax.New(syntax.Subtype, head, name(super))
	}
	var outer []*node
	if len(fields) > 0 && g.sometimes(constructors, 2) {
		var inner *node
		inner, outer = g.constructors(r, body, parameters)
		body = append(body, inner)
	}
	definition := syntax.New(syntax.Struct, head, block(body...))
	if r.mutable {
		definition.Text = "mutable"
	}
	g.define(definition)
	g.definitions = append(g.definitions, outer...)
	return r.of(fields...)
}

func (g *generator) tagType(value int) *typ {
	t := &typ{kind: tagKind, name: "Val", known: value}
	if g.sometimes(structs, 2) {
		t.name = g.names.typ()
		g.define(syntax.New(syntax.Struct, curly(t.name, name(g.names.static())), block()))
	}
	return t
}

// unionType returns a Union of distinct concrete types, or declares an abstract type and its subtypes.
func (g *generator) unionType() *typ {
	defer g.rejoin(g.apart())
	t := compound(unionKind)
	if g.sometimes(structs, 3) {
		t.name = g.names.typ()
		g.define(syntax.New(syntax.Abstract, name(t.name)))
		for range g.between(2, 4) {
			t.parts = append(t.parts, g.declareRecord([]*typ{pick(g, g.scalars)}[:g.random.Intn(2)], false, t.name))
		}
		g.declared = append(g.declared, t)
		return t
	}
	for size := oneOf(g, 2, 2, 2, 3, 4, 5); len(t.parts) < size; {
		member := oneOf(g, pick(g, g.scalars), pick(g, g.scalars), pick(g, scalarTypes), nothingType)
		if g.oneIn(5) {
			member = g.holder(member)
		}
		if member.concrete() && !slices.ContainsFunc(t.parts, func(m *typ) bool { return syntax.Equal(m.spell(), member.spell()) }) {
			t.parts = append(t.parts, member)
		}
	}
	return t
}

func (g *generator) functionType(result *typ) *typ {
	if result.class != 0 && result.known == 0 && g.oneIn(2) {
		return compound(functionKind, result, result, result)
	}
	return compound(functionKind, append(g.among(g.randomType(0), 2)[g.random.Intn(2):], result)...)
}
