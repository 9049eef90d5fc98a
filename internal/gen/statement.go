package gen

import (
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// body is an expression, or a Block of statements that ends in one.
func (g *generator) body(t *typ, depth int) *node {
	if depth == 0 || g.effort <= 0 || g.features&(statements|loops|exceptions|mutation) == 0 || g.oneIn(2) {
		return g.expr(t, depth)
	}
	return g.nested(func() *node {
		var list []*node
		var result *node
		if g.oneIn(2) { // a result that the statements work on
			value := g.operand(t, depth-1)
			result = g.bind(t, true)
			list = append(list, assign(result, value))
		}
		for range g.between(1, 2) {
			list = append(list, g.statement(depth-1)...)
		}
		if result == nil || g.oneIn(3) {
			result = g.expr(t, depth-1)
		}
		return block(append(list, result)...)
	})
}

// inner is the body of a branch or a loop.
func (g *generator) inner(depth int) *node {
	return g.nested(func() *node {
		if depth > 0 && g.oneIn(4) {
			return block(append(g.statement(depth-1), g.update(depth))...)
		}
		return block(g.update(depth))
	})
}

func (g *generator) statement(depth int) []*node {
	defer g.rejoin(g.apart())
	g.effort--
	switch choice := g.random.Intn(12); {
	case choice == 0 && g.has(loops): // a variable whose type the loop may change
		start := g.operand(g.randomType(1), depth)
		return append([]*node{assign(g.bind(anyType, true), start)}, g.loop(depth)...)
	case choice < 4 && g.has(loops):
		return g.loop(depth)
	case choice >= 3 && choice < 6 && g.has(exceptions):
		return []*node{g.tryStatement(depth)}
	case choice == 6:
		return []*node{ifElse([]*node{g.condition(depth), g.inner(depth), g.inner(depth)}[:g.between(2, 3)]...)}
	case choice == 7 && g.scope.result != nil:
		return []*node{syntax.New(syntax.And, g.condition(depth), syntax.New(syntax.Return, g.operand(g.scope.result, depth)))}
	case choice == 8 && g.has(closures):
		return g.localFunction(depth)
	case choice == 9:
		return []*node{g.update(depth)}
	}
	return []*node{g.binding(depth)}
}

// binding introduces variables: one, a typed one, or several by destructuring.
func (g *generator) binding(depth int) *node {
	t := g.randomType(2)
	value := g.expr(t, depth)
	switch {
	case t.kind == tupleKind && g.oneIn(2):
		return assign(tupleOf(spellAll(t.parts, func(p *typ) *node { return g.bind(p, true) })...), value)
	case t.concrete() && g.sometimes(annotations, 4):
		return assign(declare(g.bind(t, true), t.spell()), value)
	}
	return assign(g.bind(t, true), value)
}

// update changes a variable or what it holds, favouring the latest one.
func (g *generator) update(depth int) *node {
	for _, v := range slices.Backward(g.scope.variables) {
		if !v.assignable || g.oneIn(4) {
			continue
		}
		t, target := v.typ, name(v.name)
		switch {
		case t.kind == vectorKind && g.oneIn(2):
			return assign(index(target, integer(1)), g.operand(t.parts[0], depth))
		case t.kind == vectorKind && !g.scope.looped: // a loop over the vector would never end
			return call("push!", target, g.operand(t.parts[0], depth))
		case t.kind == recordKind && t.record.mutable && t.concrete():
			i := g.random.Intn(len(t.parts))
			return assign(field(target, t.record.fields[i]), g.operand(t.parts[i], depth))
		case t.isNumber() && g.oneIn(2):
			return assign(target, call(g.operatorOn(t, 2).name, target, g.operand(t, depth)))
		case t.kind == anyKind && !g.oneIn(3):
			return assign(target, g.wrapper().value(target))
		}
		return assign(target, g.operand(t, depth))
	}
	return g.operand(g.randomType(1), depth)
}

func (g *generator) loop(depth int) []*node {
	g.scope.looped = true
	if g.oneIn(2) {
		count := g.smallCount()
		counter := g.bind(intType, false)
		step := &node{Kind: syntax.Update, Text: "-", Args: []*node{counter, integer(1)}}
		body := append([]*node{step}, g.loopBody(depth)...)
		return []*node{assign(counter, count), syntax.New(syntax.While, call(">", counter, integer(0)), block(body...))}
	}
	return []*node{g.nested(func() *node {
		element := g.randomType(0)
		source := g.iterable(element, depth)
		return syntax.New(syntax.For, iteration(g.bind(element, false), source), block(g.loopBody(depth)...))
	})}
}

func (g *generator) loopBody(depth int) []*node {
	body := g.inner(depth).Args
	if g.oneIn(5) {
		exit := syntax.New(syntax.And, g.condition(0), syntax.New(oneOf(g, syntax.Break, syntax.Continue)))
		return slices.Insert(body, 0, exit)
	}
	return body
}

func (g *generator) tryStatement(depth int) *node {
	body := g.inner(depth).Args
	n := tryCatch(block(slices.Insert(body, g.random.Intn(len(body)+1), g.risk())...), block())
	switch choice := g.random.Intn(4); {
	case choice == 0 && g.scope.result != nil:
		n.Args[2] = block(syntax.New(syntax.Return, g.leaf(g.scope.result)))
	case choice == 1:
		n.Args[2] = g.inner(0)
	case choice == 2:
		n.Args[4] = g.inner(0)
	}
	return n
}

// localFunction defines a closure that assigns to what it captures, and calls it.
func (g *generator) localFunction(depth int) []*node {
	callee := g.names.function()
	body := g.closed(nil, func() *node { return g.inner(depth) })
	return []*node{syntax.New(syntax.Function, call(callee), body), call(callee)}
}
