package gen

import (
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// operator is a function whose operands and result all have one type, of the given classes.
type operator struct {
	name    string
	arity   int
	classes class
	needs   feature
}

var operators = []operator{
	{"+", 2, numeric, always}, {"+", 2, numeric, always}, {"-", 2, numeric, always}, {"*", 2, numeric, always},
	{"*", 2, numeric, always}, {"min", 2, numeric, always}, {"max", 2, numeric, always}, {"/", 2, floating, always},
	{"&", 2, integral | logical, always}, {"|", 2, integral | logical, always}, {"xor", 2, integral | logical, always},
	{"<<", 2, integral, always}, {">>", 2, integral, always}, {"div", 2, integral, exceptions}, {"rem", 2, integral, exceptions},
	{"-", 1, numeric, always}, {"abs", 1, numeric, always}, {"zero", 1, numeric, always}, {"one", 1, numeric, always},
	{"floor", 1, floating, always}, {"!", 1, logical, always}, {"identity", 1, numeric | logical, always},
	{"Base.add_int", 2, integral, intrinsics}, {"Base.sub_int", 2, integral, intrinsics}, {"Base.mul_int", 2, integral, intrinsics},
	{"Base.and_int", 2, integral | logical, intrinsics}, {"Base.neg_int", 1, integral, intrinsics},
	{"Base.not_int", 1, integral | logical, intrinsics}, {"Base.add_float", 2, floating, intrinsics},
	{"Base.mul_float", 2, floating, intrinsics}, {"Base.neg_float", 1, floating, intrinsics},
}

// operatorOn returns an operator for a type of number, with the given arity unless that is 0.
func (g *generator) operatorOn(t *typ, arity int) operator {
	defer g.rejoin(g.apart())
	for {
		if op := pick(g, operators); op.classes&t.class != 0 && g.has(op.needs) && (arity == 0 || op.arity == arity) {
			return op
		}
	}
}

func (t *typ) isNumber() bool { return t.class != 0 && t.known == 0 }

func (g *generator) operation(t *typ, depth int) *node {
	if t.kind == scalarKind && t.known != 0 {
		return call("-", g.leaf(knownInt(t.known+1)), integer(1))
	}
	if !t.isNumber() {
		return nil
	}
	op := g.operatorOn(t, 0)
	return call(op.name, g.operands(slices.Repeat([]*typ{t}, op.arity), depth)...)
}

func (g *generator) numberType(classes class) *typ {
	if t := pick(g, g.scalars); t.class&classes != 0 {
		return t
	}
	return intType
}

// conversion makes a number from a type, or from a number of another type.
func (g *generator) conversion(t *typ, depth int) *node {
	if t.class&numeric == 0 || t.known != 0 {
		return nil
	}
	target := g.leaf(compound(typeKind, t))
	switch choice := g.random.Intn(5); {
	case choice == 0:
		return call(oneOf(g, "zero", "one"), target)
	case choice == 1 && t == intType:
		return call(oneOf(g, "length", "nfields"), g.operand(compound(tupleKind, g.among(t, 3)...), depth))
	case choice == 2 && t == intType && g.has(exceptions):
		return call("floor", target, g.operand(float64Type, depth))
	case t.class&integral != 0:
		return call("%", g.operand(g.numberType(integral), depth), target)
	case choice < 3:
		return call(oneOf(g, "+", "*"), g.operand(t, depth), g.operand(g.numberType(integral|logical), depth))
	}
	return call("convert", target, g.operand(g.numberType(numeric), depth))
}

func (g *generator) predicate(t *typ, depth int) *node {
	if t != boolType {
		return nil
	}
	switch choice := g.random.Intn(12); {
	case choice < 2 && g.has(randomness):
		g.scope.impure = true
		return call("rand", name("Bool"))
	case choice == 2 && depth > 0:
		return syntax.New(oneOf(g, syntax.And, syntax.Or), g.condition(depth-1), g.condition(depth-1))
	case choice == 3:
		return call("isa", g.operand(g.randomType(1), depth), oneOf(g, (*typ).spell, (*typ).spellLoosely)(g.randomType(0)))
	case choice == 4 || choice == 5:
		compared := g.randomType(1)
		return call(oneOf(g, "===", "!=="), g.operand(compared, depth), g.leaf(compared))
	case choice == 6:
		return call(oneOf(g, "iseven", "isodd", "iszero"), g.operand(g.numberType(integral), depth))
	case choice == 7 && g.has(staticParameters):
		return syntax.New(syntax.Subtype, g.leaf(compound(typeKind, pick(g, g.scalars))), pick(g, g.scalars).spellLoosely())
	}
	compared := g.numberType(numeric)
	return call(oneOf(g, "<", ">", "<=", "==", "!="), g.operand(compared, depth), g.leaf(oneOf(g, compared, compared, intType)))
}

// tupleOperation uses Base's functions on tuples.
func (g *generator) tupleOperation(t *typ, depth int) *node {
	if t.isNumber() && t.class != logical {
		numbers := g.operand(compound(tupleKind, slices.Repeat([]*typ{t}, g.between(1, 3))...), depth)
		if t.class == floating || t == intType { // sum widens small integers
			return call("sum", numbers)
		}
		return call("foldl", g.leaf(compound(functionKind, t, t, t)), numbers)
	}
	if t.kind != tupleKind {
		return nil
	}
	switch g.random.Intn(4) {
	case 0:
		return call("Base.tail", g.operand(compound(tupleKind, append([]*typ{g.randomType(0)}, t.parts...)...), depth))
	case 1:
		return call("Base.front", g.operand(compound(tupleKind, append(slices.Clip(t.parts), g.randomType(0))...), depth))
	case 2:
		reversed := slices.Clone(t.parts)
		slices.Reverse(reversed)
		return call("reverse", g.operand(compound(tupleKind, reversed...), depth))
	}
	if slices.ContainsFunc(t.parts, func(p *typ) bool { return !t.parts[0].fits(p) }) {
		return call("map", name("identity"), g.operand(t, depth))
	}
	from := oneOf(g, intType, g.randomType(0))
	f := g.operand(compound(functionKind, from, t.parts[0]), depth)
	if length := integer(len(t.parts)); from == intType && g.oneIn(2) {
		return call("ntuple", f, oneOf(g, length, call("Val", length)))
	}
	return call("map", f, g.operand(compound(tupleKind, slices.Repeat([]*typ{from}, len(t.parts))...), depth))
}

// smallCount is an Int from 0 to 3, to bound a loop or a recursion.
func (g *generator) smallCount() *node {
	if n := g.fromScope(intType); n != nil && !g.oneIn(3) {
		return call("&", n, integer(3))
	}
	return integer(g.between(1, 3))
}

func (g *generator) iterable(element *typ, depth int) *node {
	switch choice := g.random.Intn(8); {
	case choice < 2 && depth > 0 && g.has(iterators):
		return g.nested(func() *node { return g.generatorOf(element, depth-1) })
	case choice == 2 && depth > 0 && g.has(iterators):
		return call("Iterators.filter", g.leaf(compound(functionKind, element, boolType)), g.iterable(element, depth-1))
	case choice == 3 && depth > 0 && g.has(iterators):
		return call("Iterators.flatten", tupleOf(g.iterable(element, depth-1), g.iterable(element, 0)))
	case choice < 6 && element == intType:
		return call(":", integer(1), g.smallCount())
	case g.sometimes(mutation, 2):
		return g.leaf(compound(vectorKind, element))
	}
	return g.leaf(compound(tupleKind, slices.Repeat([]*typ{element}, g.between(1, 3))...))
}

func (g *generator) generatorOf(element *typ, depth int) *node {
	g.scope.impure = true
	var clauses []*node
	for range oneOf(g, 1, 1, 2) {
		from := g.randomType(0)
		source := g.iterable(from, depth)
		if clauses = append(clauses, iteration(g.bind(from, false), source)); g.oneIn(4) {
			clauses = append(clauses, syntax.New(syntax.Filter, g.condition(0)))
		}
	}
	return headed(syntax.Generator, g.closed(nil, func() *node { return g.operand(element, depth) }), clauses)
}

// reduction consumes an iterable.
func (g *generator) reduction(t *typ, depth int) *node {
	switch element := g.randomType(0); {
	case t == boolType:
		return call(oneOf(g, "any", "all"), g.leaf(compound(functionKind, element, boolType)), g.iterable(element, depth+1))
	case t.kind == vectorKind:
		g.scope.impure = true
		return call("collect", t.parts[0].spellInside(), g.iterable(t.parts[0], depth+1))
	case g.has(exceptions):
		return call("first", g.iterable(t, depth+1))
	}
	return nil
}
