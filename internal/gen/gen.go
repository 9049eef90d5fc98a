// Package gen makes random Julia programs and shrinks programs.
//
// Generation is type-directed. It asks for an expression of a type, and each production that can
// give one asks in turn for its operands; a production may define a new struct, function or global
// to serve it. So every definition is reached, most calls dispatch and most runs return. Each
// program uses a random subset of the features, so that rare combinations are not crowded out.
//
// Loops and recursion are bounded, and an effect is only assumed where it holds.
package gen

import (
	"math/rand"
	randv2 "math/rand/v2"
	"slices"

	"github.com/leanovate/gopter"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

type node = syntax.Node

// Programs generates files, as the *syntax.Node of their statements, that end in queries.
func Programs() gopter.Gen {
	return func(parameters *gopter.GenParameters) *gopter.GenResult {
		return gopter.NewGenResult(newGenerator(parameters.Rng, corpus).program(), shrinker)
	}
}

// Case returns the program that has the given number in the fixed corpus of a seed.
func Case(seed uint64, number int64) *syntax.Node {
	return Programs()(&gopter.GenParameters{Rng: Random(seed, number)}).Result.(*node)
}

// CaseWithCalls returns what Case does, and a call of each entry point on literal arguments.
func CaseWithCalls(seed uint64, number int64) (file *syntax.Node, calls []*syntax.Node) {
	g := newGenerator(Random(seed, number), corpus)
	file = g.program()
	for _, f := range g.entryPoints {
		calls = append(calls, call(f.name, g.operands(f.parameters, 0)...))
	}
	return file, calls
}

// Random returns the random stream of a case.
func Random(seed uint64, number int64) *rand.Rand {
	return rand.New(stream{randv2.NewPCG(seed, uint64(number))})
}

// stream puts a PCG, which costs nothing to seed, behind the interface that gopter uses.
type stream struct{ *randv2.PCG }

func (s stream) Int63() int64    { return int64(s.Uint64() >> 1) }
func (s stream) Seed(seed int64) { s.PCG.Seed(uint64(seed), 0) }

// feature is a set of parts of the language.
type feature uint32

const (
	tuples feature = 1 << iota
	structs
	mutation
	unions
	staticParameters
	splats
	closures
	loops
	exceptions
	intrinsics
	annotations
	recursion
	iterators
	globals
	randomness
	statements
	keywords
	constructors
	fieldTests
	vagueArguments
	// overlays takes two bits, and so is in one program of four: only --overlay makes use of them.
	overlays feature = 3 << iota

	always feature = 0
	// corpus is what the programs of Case are made of. Stored experiments name those by number, so it must not grow.
	corpus     = keywords - 1
	everything = ^always
)

type generator struct {
	random      *rand.Rand
	features    feature
	productions []production // each as often as its weight
	scalars     []*typ
	names       namer

	// effort is how many more productions may be used; when it is spent, only leaves are made.
	effort int
	scope  scope

	definitions, queries   []*node
	functions, entryPoints []*function
	records                []*record
	declared               []*typ // the types that the program defines, for reuse
	callable               []string
	globals                []variable
	hasTable               bool

	// plan, if set, gives each expression a random stream of its own.
	plan *plan
}

// scope is what the code being generated can see and has done.
type scope struct {
	variables []variable
	// result is the type that a return statement must give, or nil if none is allowed.
	result *typ
	// impure records that the function may not be foldable; looped, that it has a loop.
	impure, looped bool
}

type variable struct {
	name       string
	typ        *typ
	assignable bool
}

func newGenerator(random *rand.Rand, allowed feature) *generator {
	g := &generator{random: random, features: feature(random.Uint32()) & allowed, names: newNamer(random)}
	g.scalars = []*typ{intType, intType, intType, boolType, pick(g, scalarTypes), pick(g, scalarTypes)}
	g.weighProductions()
	return g
}

func (g *generator) weighProductions() {
	g.productions = nil
	for _, p := range productions() {
		if g.has(p.needs) {
			for range 1 + g.random.Intn(p.weight) {
				g.productions = append(g.productions, p)
			}
		}
	}
}

func (g *generator) has(f feature) bool { return g.features&f == f }

// oneIn is true once in n times.
func (g *generator) oneIn(n int) bool { return g.random.Intn(n) == 0 }

// sometimes is true once in n times in a program that has the feature.
func (g *generator) sometimes(f feature, n int) bool { return g.has(f) && g.oneIn(n) }

func (g *generator) between(low, high int) int { return low + g.random.Intn(high-low+1) }

func pick[T any](g *generator, choices []T) T { return choices[g.random.Intn(len(choices))] }

func oneOf[T any](g *generator, choices ...T) T { return pick(g, choices) }

func (g *generator) program() *node {
	for range g.between(1, 2) {
		g.effort = g.between(4, 14)
		g.entryPoint()
	}
	if g.sometimes(vagueArguments, 3) {
		g.vagueEntryPoint()
	}
	for _, f := range g.functions {
		if g.oneIn(4) && !slices.ContainsFunc(f.parameters, notPlain) {
			g.query(f.name, spellAll(f.parameters, (*typ).spell)...)
		}
	}
	return block(append(g.definitions, g.queries...)...)
}

// entryPoint defines a function whose arguments are unknown to inference, and asks about it.
func (g *generator) entryPoint() {
	f := &function{name: g.names.function(), result: g.randomType(2)}
	for range g.between(1, 3) {
		f.parameters = append(f.parameters, g.plainType())
	}
	g.entryPoints = append(g.entryPoints, f)
	g.defineMethod(f, method{parameters: f.parameters}, func() *node { return g.body(f.result, 3) })
	g.query(f.name, spellAll(f.parameters, (*typ).spell)...)
}

// vagueEntryPoint asks about a function that only wraps its argument, or takes its type, on an argument of abstract type.
func (g *generator) vagueEntryPoint() {
	f := &function{name: g.names.function(), result: anyType}
	g.inFunction(f, func() {
		x := g.bind(anyType, false)
		body := x
		for range g.between(1, 4) {
			if g.oneIn(4) {
				body = call("typeof", body)
			} else {
				body = g.wrapper().value(body)
			}
		}
		g.emitMethod(f, call(f.name, x), nil, body)
	})
	g.query(f.name, oneOf(g, anyType, g.plainType()).spellLoosely())
}

func (g *generator) query(function string, parameters ...*node) {
	g.queries = append(g.queries, call("code_typed", name(function), tupleOf(parameters...)))
}

func (g *generator) define(definition *node) { g.definitions = append(g.definitions, definition) }

// bind brings a new variable into scope.
func (g *generator) bind(t *typ, assignable bool) *node {
	v := variable{g.names.variable(), t, assignable}
	g.scope.variables = append(g.scope.variables, v)
	return name(v.name)
}

// nested runs build and then forgets the variables that it bound.
func (g *generator) nested(build func() *node) *node {
	outer := g.scope.variables
	g.scope.variables = slices.Clip(outer)
	n := build()
	g.scope.variables = outer
	return n
}
