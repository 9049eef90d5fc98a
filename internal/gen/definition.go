package gen

import (
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// callWithKeywords defines a function with keyword parameters, and calls it with those that are required and some of the rest.
func (g *generator) callWithKeywords(t *typ, depth int) *node {
	f := &function{name: g.names.function(), parameters: g.ingredients(t), result: t}
	positional := g.random.Intn(len(f.parameters))
	var passed []variable
	g.inFunction(f, func() {
		parameters := spellAll(f.parameters[:positional], func(p *typ) *node { return g.bind(p, true) })
		var keywords []*node
		for _, p := range f.parameters[positional:] {
			required := g.oneIn(4)
			var fallback *node
			if !required {
				fallback = g.leaf(p) // which may use the parameters before it
			}
			keyword := g.bind(p, true)
			if required || !g.oneIn(3) {
				passed = append(passed, variable{name: keyword.Text, typ: p})
			}
			if g.oneIn(4) {
				keyword = declare(keyword, p.spell())
			}
			if !required {
				keyword = syntax.New(syntax.Keyword, keyword, fallback)
			}
			keywords = append(keywords, keyword)
		}
		signature := call(f.name, append(parameters, syntax.New(syntax.Parameters, keywords...))...)
		g.emitMethod(f, signature, nil, g.body(t, min(depth+1, 3)))
	})
	args := g.spread(f.parameters[:positional], depth)
	if g.oneIn(2) {
		slices.Reverse(passed)
	}
	var keywords []*node
	for _, v := range passed {
		keywords = append(keywords, syntax.New(syntax.Keyword, name(v.name), g.operand(v.typ, depth)))
	}
	if keywords == nil {
		return call(f.name, args...)
	}
	if g.sometimes(splats, 3) {
		keywords = []*node{splat(tupleOf(syntax.New(syntax.Parameters, keywords...)))}
	}
	return call(f.name, append(args, syntax.New(syntax.Parameters, keywords...))...)
}

// constructors makes an inner constructor for the given fields and, for a generic struct, the outer one that it displaces.
func (g *generator) constructors(r *record, fields, statics []*node) (inner *node, outer []*node) {
	args := make([]*node, len(fields))
	for i, f := range r.fields {
		args[i] = name(f)
	}
	allocate, signature := name("new"), call(r.name, args...)
	if r.generic {
		exact := apply(curly(r.name, statics...), args...)
		allocate, signature = curly("new", statics...), headed(syntax.Where, exact, statics)
		outer = []*node{assign(headed(syntax.Where, call(r.name, fields...), statics), exact)}
	}
	if !r.mutable || g.oneIn(2) {
		return assign(signature, apply(allocate, args...)), outer
	}
	// The object starts with some of its fields undefined.
	given, object := g.random.Intn(len(args)), name(g.names.variable())
	body := []*node{assign(object, apply(allocate, args[:given]...))}
	for _, arg := range args[given:] {
		body = append(body, assign(field(object, arg.Text), arg))
	}
	return syntax.New(syntax.Function, signature, block(append(body, object)...)), outer
}

// callOverlaid defines a function that has another body in the overlay table, and calls it.
func (g *generator) callOverlaid(t *typ, depth int) *node {
	const table = "device"
	if !g.hasTable {
		g.hasTable = true
		g.define(macro("Base.Experimental.@MethodTable", name(table)))
	}
	// It counts as impure, as no caller may promise that running the one body tells what the other gives.
	f := &function{name: g.names.function(), parameters: g.among(t, 2), result: t, impure: true}
	for _, overlaid := range []bool{false, true} {
		g.inFunction(f, func() {
			signature := call(f.name, spellAll(f.parameters, func(p *typ) *node { return g.bind(p, true) })...)
			definition := assign(signature, g.operand(t, depth))
			if overlaid {
				definition = macro("Base.Experimental.@overlay", name(table), definition)
			}
			g.define(definition)
		})
	}
	g.functions = append(g.functions, f)
	return call(f.name, g.operands(f.parameters, depth)...)
}
