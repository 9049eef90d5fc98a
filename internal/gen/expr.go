package gen

import (
	"math"
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// production makes an expression of a type, or returns nil if it has none to offer.
type production struct {
	needs  feature
	weight int
	build  func(g *generator, t *typ, depth int) *node
}

func productions() []production {
	return []production{
		{always, 14, (*generator).callNew},
		{always, 3, (*generator).callExisting},
		{always, 8, (*generator).operation},
		{always, 4, (*generator).construct},
		{always, 4, (*generator).conditional},
		{always, 3, (*generator).compareAndBranch},
		{always, 3, (*generator).buildAndTake},
		{always, 2, (*generator).conversion},
		{always, 3, (*generator).predicate},
		{tuples, 3, (*generator).tupleOperation},
		{tuples, 1, (*generator).selectElement},
		{unions, 5, (*generator).narrow},
		{unions, 4, (*generator).dispatch},
		{unions, 1, (*generator).assertion},
		{closures, 4, (*generator).callValue},
		{intrinsics, 2, (*generator).callValue},
		{exceptions, 2, (*generator).tryExpression},
		{recursion, 5, (*generator).growingRecursion},
		{recursion, 3, (*generator).shrinkingRecursion},
		{iterators, 3, (*generator).reduction},
		{globals, 2, (*generator).global},
		{statements, 1, (*generator).let},
		{keywords, 6, (*generator).callWithKeywords},
		{overlays, 4, (*generator).callOverlaid},
		{fieldTests, 3, (*generator).testField},
	}
}

func (g *generator) expr(t *typ, depth int) *node {
	if g.plan != nil {
		return g.planned(t, depth)
	}
	return g.produce(t, depth)
}

func (g *generator) produce(t *typ, depth int) *node {
	if depth <= 0 || g.effort <= 0 || t.known != 0 && !g.oneIn(4) {
		return g.leaf(t)
	}
	g.effort--
	for {
		if n := pick(g, g.productions).build(g, t, depth-1); n != nil {
			return n
		}
	}
}

// operand is an expression that is often just a leaf, which keeps calls partly constant.
func (g *generator) operand(t *typ, depth int) *node {
	if g.oneIn(2) {
		depth = 0
	}
	return g.expr(t, depth)
}

// operands mixes in literals, even where a variable would do.
func (g *generator) operands(types []*typ, depth int) []*node {
	return spellAll(types, func(t *typ) *node {
		if len(types) > 1 && g.oneIn(4) {
			return g.construct(t, 0)
		}
		return g.operand(t, depth)
	})
}

// leaf is a variable, a part of one, or a value built from those and literals.
func (g *generator) leaf(t *typ) *node {
	defer g.rejoin(g.apart())
	if n := g.fromScope(t); n != nil && !g.oneIn(5) {
		return n
	}
	return g.construct(t, 0)
}

func (g *generator) fromScope(goal *typ) *node {
	const reach = 2
	variables := g.scope.variables
	if len(variables) == 0 {
		return nil
	}
	first := g.random.Intn(len(variables))
	for i := range variables {
		if v := variables[(first+i)%len(variables)]; holds(v.typ, goal, reach) {
			return g.take(name(v.name), v.typ, goal, reach)
		}
	}
	return nil
}

// holds reports whether a value of t, or a part at most reach levels down, fits goal.
func holds(t, goal *typ, reach int) bool {
	if t.fits(goal) {
		return true
	}
	hasParts := t.kind == tupleKind || t.kind == recordKind || t.kind == vectorKind
	return reach > 0 && hasParts && slices.ContainsFunc(t.parts, func(p *typ) bool { return holds(p, goal, reach-1) })
}

// take projects a value of goal out of n, a value of t that holds one.
func (g *generator) take(n *node, t, goal *typ, reach int) *node {
	for ; !t.fits(goal); reach-- {
		i := g.random.Intn(len(t.parts))
		for !holds(t.parts[i], goal, reach-1) {
			i = (i + 1) % len(t.parts)
		}
		n, t = g.part(n, t, i), t.parts[i]
	}
	return n
}

// part reads part i of n, in one of the ways that Julia has for it.
func (g *generator) part(n *node, t *typ, i int) *node {
	switch unusual := g.oneIn(5); {
	case t.kind == vectorKind && unusual:
		return call(oneOf(g, "first", "last"), n)
	case t.kind == vectorKind:
		return index(n, integer(1))
	case t.kind == tupleKind && unusual && i == 0:
		return call("first", n)
	case t.kind == tupleKind && unusual && i == len(t.parts)-1:
		return index(n, syntax.New(syntax.IndexEnd))
	case unusual:
		return call("getfield", n, g.position(i+1))
	case t.kind == tupleKind:
		return index(n, g.position(i+1))
	case t.record == refRecord:
		return index(n)
	case t.record == someRecord:
		return call("something", n)
	}
	return field(n, t.record.fields[i])
}

// position is an index: a variable that is known to have the value, or else a literal.
func (g *generator) position(value int) *node {
	for _, v := range g.scope.variables {
		if v.typ.kind == scalarKind && v.typ.known == value && !g.oneIn(5) {
			return name(v.name)
		}
	}
	return integer(value)
}

// construct builds a value of t from its parts.
func (g *generator) construct(t *typ, depth int) *node {
	g.scope.impure = g.scope.impure || t.kind != anyKind && mayChange(t)
	switch t.kind {
	case tupleKind:
		return tupleOf(g.spread(t.parts, depth)...)
	case recordKind:
		return call(t.record.constructor, g.operands(t.parts, depth)...)
	case unionKind:
		if depth > 0 {
			return ifElse(g.condition(0), g.operand(t.parts[0], depth), g.operand(pick(g, t.parts[1:]), depth))
		}
		return g.leaf(pick(g, t.parts))
	case typeKind:
		if depth > 0 {
			return call("typeof", g.operand(t.parts[0], depth))
		}
		return t.parts[0].spell()
	case tagKind:
		if t.name == "Val" {
			return call("Val", g.operand(knownInt(t.known), depth))
		}
		return apply(curly(t.name, g.leaf(knownInt(t.known))))
	case vectorKind:
		return index(t.parts[0].spellInside(), g.operands(slices.Repeat(t.parts, g.between(1, 2)), depth)...)
	case iterableKind:
		return g.iterable(t.parts[0], depth)
	case functionKind:
		return g.functionValue(t, depth)
	case anyKind:
		if depth > 0 {
			return g.expr(g.randomType(2), depth)
		}
		return g.leaf(pick(g, g.scalars))
	}
	return g.literal(t)
}

// spread makes the items of a tuple or call, of which a run may come from a splat.
func (g *generator) spread(types []*typ, depth int) []*node {
	if len(types) == 0 || depth == 0 || !g.sometimes(splats, 3) {
		return g.operands(types, depth)
	}
	from := g.random.Intn(len(types))
	to := g.between(from+1, len(types))
	items := append(g.operands(types[:from], depth), splat(g.expr(compound(tupleKind, types[from:to]...), depth-1)))
	return append(items, g.operands(types[to:], depth)...)
}

func (g *generator) literal(t *typ) *node {
	defer g.rejoin(g.apart())
	small, fraction := oneOf(g, 0, 1, 1, 2, 2, 3, 4, 7), oneOf(g, 0, 0.5, 1, 2, -1.5)
	switch t.name {
	case "Int":
		if t.known != 0 {
			return integer(t.known)
		}
		return integer(oneOf(g, small, small, small, -small))
	case "Bool":
		return boolean(g.oneIn(2))
	case "Float64":
		return float(fraction)
	case "Float32":
		return &node{Kind: syntax.Number, Number: syntax.Float32, Bits: uint64(math.Float32bits(float32(fraction)))}
	case "UInt8":
		return &node{Kind: syntax.Number, Number: syntax.UInt8, Bits: uint64(small)}
	case "Symbol":
		return symbol(oneOf(g, "up", "down"))
	case "Char":
		return &node{Kind: syntax.Char, Bits: uint64('a'+small) << 24}
	case "String":
		return text(oneOf(g, "", "ab"))
	case "Nothing":
		return name("nothing")
	}
	return call(t.name, integer(small))
}

// condition is a Bool that is seldom a literal.
func (g *generator) condition(depth int) *node {
	defer g.rejoin(g.apart())
	if n := g.fromScope(boolType); n != nil && g.oneIn(2) {
		return n
	}
	return g.predicate(boolType, depth)
}

func (g *generator) conditional(t *typ, depth int) *node {
	test, yes, no := g.condition(depth), g.operand(t, depth), g.operand(t, depth)
	if g.oneIn(5) {
		return call("ifelse", test, yes, no)
	}
	return ifElse(test, yes, no)
}

// compareAndBranch tests a variable against another value, and may use either where the test has told about it.
func (g *generator) compareAndBranch(t *typ, depth int) *node {
	left := g.fromScope(t)
	if left == nil {
		return nil
	}
	right, op := g.leaf(t), oneOf(g, "===", "===", "!==")
	if t.class != 0 && g.oneIn(3) {
		op = oneOf(g, "==", "<")
	}
	return ifElse(call(op, left, right), oneOf(g, left, left, right), oneOf(g, right, right, g.operand(t, depth)))
}

func (g *generator) buildAndTake(t *typ, depth int) *node {
	holder := g.holder(t)
	return g.take(g.expr(holder, depth), holder, t, 1)
}

// selectElement indexes a tuple by a value that inference may not know.
func (g *generator) selectElement(t *typ, depth int) *node {
	position := oneOf(g, ifElse(g.condition(0), integer(1), integer(2)), call("+", call("&", g.leaf(intType), integer(1)), integer(1)))
	return index(g.operand(compound(tupleKind, t, t), depth), position)
}

// narrow branches on the type of a variable.
func (g *generator) narrow(t *typ, depth int) *node {
	at := slices.IndexFunc(g.scope.variables, func(v variable) bool { return v.typ.kind == unionKind || v.typ.kind == anyKind })
	if at < 0 {
		return nil
	}
	v := g.scope.variables[at]
	member, rest := pick(g, g.scalars), v.typ
	if v.typ.kind == unionKind {
		i := g.random.Intn(len(v.typ.parts))
		member, rest = v.typ.parts[i], compound(unionKind, slices.Delete(slices.Clone(v.typ.parts), i, i+1)...)
		if len(rest.parts) == 1 {
			rest = rest.parts[0]
		}
	}
	test := call("isa", name(v.name), member.spell())
	if member == nothingType {
		test = oneOf(g, call("===", name(v.name), name("nothing")), call("isnothing", name(v.name)))
	}
	branch := func(narrowed *typ) *node {
		return g.nested(func() *node {
			g.scope.variables = slices.Clone(g.scope.variables)
			g.scope.variables[at] = variable{name: v.name, typ: narrowed}
			return g.operand(t, depth)
		})
	}
	return ifElse(test, branch(member), branch(rest))
}

// testField branches on what a field of union type holds, and reads the field again on the side that is narrowed.
func (g *generator) testField(t *typ, depth int) *node {
	if !t.concrete() || t == nothingType {
		return nil
	}
	holder := g.declareRecord([]*typ{compound(unionKind, t, nothingType), pick(g, g.scalars)}[:g.between(1, 2)], false, "")
	f := &function{name: g.names.function(), parameters: []*typ{holder}, result: t}
	g.defineMethod(f, method{parameters: f.parameters}, func() *node {
		owner := g.scope.variables[slices.IndexFunc(g.scope.variables, func(v variable) bool { return v.typ == holder })]
		read := field(name(owner.name), holder.record.fields[0])
		test := oneOf(g, call("!==", read, name("nothing")), call("isa", read, t.spell()), call("!", call("isnothing", read)))
		return ifElse(test, read, g.operand(t, depth))
	})
	g.functions = append(g.functions, f)
	return call(f.name, g.operand(holder, depth))
}

// assertion hides a value's type from inference, or states it, or both.
func (g *generator) assertion(t *typ, depth int) *node {
	n := g.operand(t, depth)
	if g.oneIn(2) {
		if n = call("Base.inferencebarrier", n); g.oneIn(2) {
			return n
		}
	}
	return declare(n, oneOf(g, t.spell(), t.spellLoosely()))
}

func (g *generator) tryExpression(t *typ, depth int) *node {
	return tryCatch(block(g.risk(), g.operand(t, depth)), block(g.operand(t, depth)))
}

// risk is a statement that may throw.
func (g *generator) risk() *node {
	switch g.random.Intn(4) {
	case 0:
		return syntax.New(syntax.And, g.condition(0), call("error", text("no")))
	case 1:
		return syntax.New(syntax.Or, g.condition(0), call("throw", call("ArgumentError", text("no"))))
	case 2:
		return call("UInt8", g.leaf(intType))
	}
	return call("div", g.leaf(intType), g.leaf(intType))
}

func tryCatch(body, handler *node) *node {
	absent := syntax.New(syntax.Absent)
	return syntax.New(syntax.Try, body, absent, handler, absent, absent)
}

func (g *generator) let(t *typ, depth int) *node {
	return g.nested(func() *node {
		bound := g.randomType(1)
		value := g.operand(bound, depth)
		return syntax.New(syntax.Let, block(assign(g.bind(bound, true), value)), block(g.expr(t, depth)))
	})
}

// global reads a global, which it may first define.
func (g *generator) global(t *typ, _ int) *node {
	at := slices.IndexFunc(g.globals, func(v variable) bool { return holds(v.typ, t, 1) })
	if at < 0 {
		v, outer := variable{g.names.variable(), oneOf(g, t, g.holder(t)), g.oneIn(4)}, g.scope
		g.scope = scope{}
		definition := assign(name(v.name), g.construct(v.typ, 0))
		if g.scope = outer; !v.assignable {
			definition = syntax.New(syntax.Const, definition)
		}
		g.define(definition)
		at, g.globals = len(g.globals), append(g.globals, v)
	}
	v := g.globals[at]
	g.scope.impure = g.scope.impure || v.assignable || mayChange(v.typ)
	return g.take(name(v.name), v.typ, t, 1)
}
