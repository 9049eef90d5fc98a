package gen

import (
	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// wrapper makes a larger value of any value, without looking into it.
type wrapper struct {
	value func(*node) *node
	// typeOf gives the result's type from the argument's; it is nil if that cannot be written.
	typeOf func(*node) *node
}

func constructorOf(constructor, typeName string) wrapper {
	return wrapper{func(x *node) *node { return call(constructor, x) }, func(t *node) *node { return curly(typeName, t) }}
}

func (g *generator) wrapper() wrapper {
	defer g.rejoin(g.apart())
	g.scope.impure = true // many wrappers allocate
	if g.sometimes(iterators, 2) {
		return wrapper{value: g.iteratorWrapper}
	}
	switch choice := g.random.Intn(10); {
	case choice < 3 && g.has(structs):
		box := g.declareRecord([]*typ{anyType}, true, "")
		return constructorOf(box.name, box.name)
	case choice == 3 && g.has(mutation):
		return oneOf(g, constructorOf("Ref", refRecord.name), wrapper{value: func(x *node) *node { return syntax.New(syntax.Vect, x) }})
	case choice == 4 && g.has(closures):
		return wrapper{value: func(x *node) *node { return lambda(x) }}
	case choice == 5 && g.has(staticParameters):
		head := oneOf(g, "Val", "Tuple", "Vector")
		return wrapper{value: func(x *node) *node { return curly(head, call("typeof", x)) }}
	case choice == 6:
		return constructorOf("Some", "Some")
	case choice == 7:
		other := g.literal(pick(g, g.scalars))
		return wrapper{value: oneOf(g, func(x *node) *node { return call("=>", x, other) }, func(x *node) *node { return tupleOf(other, x) })}
	}
	return wrapper{func(x *node) *node { return tupleOf(x) }, func(t *node) *node { return curly("Tuple", t) }}
}

// iteratorWrapper uses Base's lazy iterators, which accept any value until they are iterated.
func (g *generator) iteratorWrapper(x *node) *node {
	item := name(g.names.variable())
	switch g.random.Intn(6) {
	case 0:
		return call("Base.Generator", name("identity"), x)
	case 1:
		return syntax.New(syntax.Generator, tupleOf(item), iteration(item, x))
	case 2:
		inner := name(g.names.variable())
		return syntax.New(syntax.Generator, inner, iteration(item, x), iteration(inner, item))
	case 3:
		return call("Iterators.flatten", x)
	case 4:
		return call("Iterators.filter", name("isnothing"), x)
	}
	return call("Base.Fix2", name("==="), x)
}

// ring is functions that call one another in a circle, each passing on a larger state.
type ring struct {
	functions []*function
	// counted makes the last parameter count down; otherwise chance ends the recursion.
	counted bool
	// vararg makes the state an argument list that gets longer.
	vararg bool
	// keyword, unless it is empty, names a keyword argument that carries the state.
	keyword string
	// wrappers are those that one round applies.
	wrappers []wrapper
}

// growingRecursion defines a ring and calls it.
func (g *generator) growingRecursion(t *typ, depth int) *node {
	r := &ring{counted: !g.sometimes(randomness, 2), vararg: g.sometimes(splats, 4)}
	if !r.vararg && g.sometimes(keywords, 4) {
		r.keyword = g.names.variable()
	}
	for range oneOf(g, 1, 1, 2, 2, 3) {
		r.functions = append(r.functions, &function{name: g.names.function(), result: t, impure: true})
	}
	for i, f := range r.functions {
		g.inFunction(f, func() { g.ringMethod(r, i, depth) })
	}
	start := g.randomType(2)
	g.queryRing(r, start)
	return r.call(0, g.operand(start, depth), g.smallCount())
}

func (r *ring) call(i int, state, count *node) *node {
	callee := r.functions[i%len(r.functions)].name
	if r.keyword != "" {
		state = syntax.New(syntax.Parameters, syntax.New(syntax.Keyword, name(r.keyword), state))
	}
	if r.counted {
		return call(callee, count, state)
	}
	return call(callee, state)
}

func (g *generator) ringMethod(r *ring, i, depth int) {
	f, count := r.functions[i], name(g.names.variable())
	state := g.bind(anyType, false)
	parameter, next := state, state
	if r.keyword != "" {
		g.scope.variables[len(g.scope.variables)-1].name = r.keyword
		parameter, next = name("nothing"), name(r.keyword)
	}
	for range oneOf(g, 0, 1, 1, 1, 2, 2) {
		w := g.wrapper()
		r.wrappers, next = append(r.wrappers, w), w.value(next)
	}
	if r.vararg {
		parameter, next = splat(state), splat(tupleOf(oneOf(g, next, g.leaf(pick(g, g.scalars))), splat(state)))
	}
	body := g.combine(f.result, r.call(i+1, next, call("-", count, integer(1))), depth)
	if i == 0 || g.oneIn(3) {
		stop := call("rand", name("Bool"))
		if r.counted {
			stop = call("<=", count, integer(0))
		}
		body = ifElse(stop, g.operand(f.result, depth), body)
	}
	g.emitMethod(f, r.call(i, parameter, count), nil, body)
}

// queryRing asks about a later round first, which leaves the cache warm for the first round.
func (g *generator) queryRing(r *ring, start *typ) {
	if r.keyword != "" || !start.concrete() || g.oneIn(2) {
		return
	}
	later := start.spell()
	for _, w := range r.wrappers {
		if w.typeOf == nil {
			return
		}
		later = w.typeOf(later)
	}
	for _, state := range []*node{later, start.spell()} {
		g.query(pick(g, r.functions).name, r.call(0, state, name("Int")).Args[1:]...)
	}
}

// combine makes a value of t out of a recursive call's result.
func (g *generator) combine(t *typ, result *node, depth int) *node {
	defer g.rejoin(g.apart())
	switch {
	case g.oneIn(2):
	case t.kind == anyKind:
		return g.wrapper().value(result)
	case t.isNumber():
		return call(g.operatorOn(t, 2).name, g.operand(t, depth), result)
	case t.kind == tupleKind || g.oneIn(3):
		return g.nested(func() *node { return block(assign(g.bind(t, true), result), g.construct(t, 0)) })
	}
	return result
}

// shrinkingRecursion defines a function that peels its argument down to a base case, and calls it.
func (g *generator) shrinkingRecursion(t *typ, depth int) *node {
	f := &function{name: g.names.function(), result: t, impure: true}
	var base, step, smaller, argument *node
	var statics []*node
	switch x, element := name(g.names.variable()), oneOf(g, t, g.randomType(1)); {
	case g.sometimes(staticParameters, 3):
		statics = []*node{name(g.names.static())}
		base, step = declare(curly("Val", integer(0))), declare(curly("Val", statics[0]))
		smaller, argument = call("Val", call("-", statics[0], integer(1))), call("Val", g.smallCount())
	case g.sometimes(structs, 3):
		box := g.declareRecord([]*typ{anyType}, true, "")
		base, step, smaller, argument = x, declare(x, name(box.name)), field(x, box.record.fields[0]), g.leaf(element)
		for range g.between(1, 4) {
			argument = call(box.name, argument)
		}
	case g.sometimes(splats, 2):
		return g.varargRecursion(f, element, depth)
	default:
		base, step, smaller = declare(curly("Tuple")), declare(x, name("Tuple")), call("Base.tail", x)
		argument = g.operand(compound(tupleKind, g.among(element, 5)...), depth)
	}
	g.inFunction(f, func() {
		carried := g.bind(t, false)
		g.emitMethod(f, call(f.name, base, carried), nil, g.operand(t, depth))
		g.emitMethod(f, call(f.name, step, carried), statics, g.combine(t, call(f.name, smaller, g.combine(t, carried, 0)), depth))
	})
	return call(f.name, argument, g.operand(t, depth))
}

func (g *generator) varargRecursion(f *function, element *typ, depth int) *node {
	g.inFunction(f, func() {
		first, rest := g.bind(element, false), splat(name(g.names.variable()))
		g.emitMethod(f, call(f.name, first), nil, g.operand(f.result, depth))
		g.emitMethod(f, call(f.name, first, rest), nil, g.combine(f.result, call(f.name, rest), depth))
	})
	types := make([]*typ, g.between(1, 5))
	for i := range types {
		types[i] = element
	}
	return call(f.name, g.spread(types, depth)...)
}
