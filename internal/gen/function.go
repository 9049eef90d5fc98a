package gen

import (
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

type function struct {
	name       string
	parameters []*typ
	result     *typ
	impure     bool
}

// method says how one definition spells its signature.
type method struct {
	parameters []*typ
	// exact annotates the first parameter with its own type, for dispatch.
	exact bool
	// callable makes the first parameter the object called; vararg spreads the last, a tuple.
	callable, vararg bool
	// fallback is the default value of the last parameter, or nil.
	fallback *node
}

// defineMethod adds a method of f whose body sees only its parameters.
func (g *generator) defineMethod(f *function, m method, body func() *node) {
	g.inFunction(f, func() {
		var parameters, statics []*node
		for i, t := range m.parameters {
			last := i == len(m.parameters)-1
			switch {
			case last && m.vararg:
				parameters = append(parameters, splat(g.bind(t, true)))
			case last && m.fallback != nil:
				parameters = append(parameters, syntax.New(syntax.Keyword, g.bind(t, true), m.fallback))
			case i == 0 && m.exact:
				parameters = append(parameters, declare(g.bind(t, true), t.spell()))
			default:
				parameters = append(parameters, g.parameter(t, i == 0 && m.callable, &statics))
			}
		}
		if !m.callable {
			parameters = slices.Insert(parameters, 0, name(f.name))
		}
		g.emitMethod(f, syntax.New(syntax.Call, parameters...), statics, body())
	})
}

// inFunction runs build in the empty scope of a method of f.
func (g *generator) inFunction(f *function, build func()) {
	if p := g.plan; p != nil {
		defer func(outer string) { p.function = outer }(p.function)
		p.function = f.name
	}
	outer := g.scope
	g.scope = scope{result: f.result, impure: f.impure || slices.ContainsFunc(f.parameters, mayChange)}
	build()
	f.impure = g.scope.impure
	g.scope = outer
	g.scope.impure = outer.impure || f.impure
}

// parameter binds a parameter, and any static parameter that its annotation introduces.
func (g *generator) parameter(t *typ, annotated bool, statics *[]*node) *node {
	defer g.rejoin(g.apart())
	static := func(value *typ) *node {
		v := variable{name: g.names.static(), typ: value}
		g.scope.variables, *statics = append(g.scope.variables, v), append(*statics, name(v.name))
		return name(v.name)
	}
	switch choice := g.random.Intn(8); {
	case t.kind == tagKind && choice > 0:
		return declare(curly(t.name, static(knownInt(t.known))))
	case t.kind == typeKind && choice > 2:
		return declare(curly("Type", static(t)))
	case choice == 0 && t.concrete() && !annotated && g.has(staticParameters):
		return declare(g.bind(t, true), static(compound(typeKind, t)))
	case choice == 1 && t.concrete() && t.kind == recordKind && t.record.generic && g.has(staticParameters):
		return declare(g.bind(t, true), curly(t.name, static(compound(typeKind, t.parts[0]))))
	case choice == 2:
		return declare(g.bind(t, true), t.spellLoosely())
	case choice == 3 || annotated:
		return declare(g.bind(t, true), t.spell())
	case choice == 4 && g.sometimes(annotations, 3):
		return macro("@nospecialize", g.bind(t, true))
	}
	return g.bind(t, true)
}

func (g *generator) emitMethod(f *function, signature *node, statics []*node, body *node) {
	if f.result.concrete() && g.sometimes(annotations, 8) {
		signature, body = declare(signature, f.result.spell()), block(statementsOf(body)...)
	}
	if statics != nil {
		signature = headed(syntax.Where, signature, statics)
	}
	definition := assign(signature, body)
	if body.Kind == syntax.Block {
		definition.Kind = syntax.Function
	}
	if g.has(annotations) {
		definition = g.annotate(definition)
	}
	g.define(definition)
}

func (g *generator) annotate(definition *node) *node {
	defer g.rejoin(g.apart())
	switch g.random.Intn(10) {
	case 0, 1, 2:
		definition = macro("@inline", definition)
	case 3:
		definition = macro("@noinline", definition)
	case 4:
		definition = macro("Base.@constprop", symbol(oneOf(g, "aggressive", "aggressive", "none")), definition)
	}
	switch {
	case !g.scope.impure && (g.oneIn(5) || g.scope.looped && g.oneIn(2)):
		return macro("Base.@assume_effects", symbol("foldable"), definition)
	case g.scope.looped && g.oneIn(2):
		return macro("Base.@assume_effects", symbol("terminates_locally"), definition)
	}
	return definition
}

// ingredients returns parameter types from which a body can make a value of t: often a container
// of one, and perhaps its position there.
func (g *generator) ingredients(t *typ) []*typ {
	defer g.rejoin(g.apart())
	main, indexed := oneOf(g, t, t, g.randomType(1)), g.oneIn(4)
	if g.oneIn(2) {
		main = g.holder(t)
		indexed = g.oneIn(2)
	}
	types := g.among(main, 3)
	if indexed {
		position := max(1, 1+slices.Index(main.parts, t))
		if g.has(staticParameters) {
			return slices.Insert(types, 0, g.tagType(position))
		}
		return slices.Insert(types, 0, knownInt(position))
	}
	return types
}

// callNew defines a function that gives t, and calls it.
func (g *generator) callNew(t *typ, depth int) *node {
	f := &function{name: g.names.function(), parameters: g.ingredients(t), result: t}
	m, first, last := method{parameters: f.parameters}, f.parameters[0], f.parameters[len(f.parameters)-1]
	passed := f.parameters
	switch isOwn := first.kind == tagKind && first.name != "Val" || first.kind == recordKind && !first.record.isBase(); {
	case isOwn && g.oneIn(2) && !slices.Contains(g.callable, first.name):
		m.callable, g.callable = true, append(g.callable, first.name)
	case last.kind == tupleKind && g.sometimes(splats, 2):
		m.vararg, passed = true, slices.Concat(passed[:len(passed)-1], last.parts)
	case last.kind == scalarKind && g.sometimes(annotations, 6):
		m.fallback, passed = g.literal(last), passed[:len(passed)-g.random.Intn(2)]
	}
	g.defineMethod(f, m, func() *node { return g.body(t, oneOf(g, 0, 1, min(depth+1, 3), min(depth+1, 3))) })
	if m.callable {
		return apply(g.operand(first, depth), g.spread(passed[1:], depth)...)
	}
	if !m.vararg {
		g.functions = append(g.functions, f)
	}
	return call(f.name, g.spread(passed, depth)...)
}

func (g *generator) callExisting(t *typ, depth int) *node {
	for _, f := range slices.Backward(g.functions) {
		if holds(f.result, t, 1) {
			g.scope.impure = g.scope.impure || f.impure
			return g.take(call(f.name, g.spread(f.parameters, depth)...), f.result, t, 1)
		}
	}
	return nil
}

// dispatch defines a method for each member of a union, or for some and a fallback, and calls the function.
func (g *generator) dispatch(t *typ, depth int) *node {
	subject := g.randomType(0)
	if subject.kind != unionKind {
		subject = g.unionType()
	}
	f := &function{name: g.names.function(), parameters: []*typ{subject, g.randomType(1)}[:g.between(1, 2)], result: t}
	for i, member := range subject.parts {
		m := method{parameters: slices.Concat([]*typ{member}, f.parameters[1:]), exact: true}
		isFallback := i > 0 && g.oneIn(4)
		if isFallback {
			m.parameters[0] = anyType
		}
		g.defineDispatched(f, m, depth)
		if isFallback {
			break
		}
	}
	g.functions = append(g.functions, f)
	return call(f.name, append([]*node{g.expr(subject, depth+1)}, g.operands(f.parameters[1:], depth)...)...)
}

// defineDispatched leaves all parameters but the first bare, so that the methods are never ambiguous.
func (g *generator) defineDispatched(f *function, m method, depth int) {
	g.inFunction(f, func() {
		parameters := spellAll(m.parameters, func(t *typ) *node { return g.bind(t, true) })
		if m.parameters[0] != anyType {
			parameters[0] = declare(parameters[0], m.parameters[0].spell())
		}
		g.emitMethod(f, call(f.name, parameters...), nil, g.operand(f.result, depth))
	})
}

// callValue calls a function that is itself computed.
func (g *generator) callValue(t *typ, depth int) *node {
	f := g.functionType(t)
	for _, v := range g.scope.variables {
		if v.typ.kind == functionKind && v.typ.parts[len(v.typ.parts)-1].fits(t) {
			f = v.typ
		}
	}
	callee, args := g.operand(f, depth), g.spread(f.parts[:len(f.parts)-1], depth)
	if len(args) == 1 && args[0].Kind != syntax.Splat && g.oneIn(3) {
		return call("|>", args[0], callee)
	}
	return apply(callee, args...)
}

// functionValue is an operator, a composition, a function of the program or a closure.
func (g *generator) functionValue(t *typ, depth int) *node {
	parameters, result := t.parts[:len(t.parts)-1], t.parts[len(t.parts)-1]
	uniform := result.isNumber() && !slices.ContainsFunc(parameters, func(p *typ) bool { return p != result })
	switch arity := len(parameters); {
	case uniform && arity == 1 && g.oneIn(4):
		return call("Base.Fix2", name(g.operatorOn(result, 2).name), g.leaf(result))
	case uniform && arity > 0 && arity <= 2 && !g.oneIn(4):
		return name(g.operatorOn(result, arity).name)
	case arity == 1 && depth > 0 && g.oneIn(4):
		middle := g.randomType(0)
		return call("∘", g.leaf(compound(functionKind, middle, result)), g.leaf(compound(functionKind, parameters[0], middle)))
	}
	for _, f := range g.functions {
		if f.result.fits(result) && slices.EqualFunc(parameters, f.parameters, (*typ).fits) {
			return name(f.name)
		}
	}
	return g.closed(result, func() *node {
		names := spellAll(parameters, func(p *typ) *node { return g.bind(p, true) })
		return lambda(g.body(result, depth), names...)
	})
}

// closed builds a closure, in which a return gives result.
func (g *generator) closed(result *typ, build func() *node) *node {
	outer := g.scope.result
	g.scope.result, g.scope.impure = result, true
	n := g.nested(build)
	g.scope.result = outer
	return n
}
