package gen

import (
	"math"
	"math/rand"
	"strconv"
	"strings"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// name makes a name, which may be qualified as in Base.tail.
func name(path string) *node {
	if dot := strings.LastIndexByte(path, '.'); dot > 0 {
		return field(name(path[:dot]), path[dot+1:])
	}
	return syntax.NewName(path)
}

func field(owner *node, text string) *node {
	return &node{Kind: syntax.Dot, Text: text, Args: []*node{owner}}
}

func headed(kind syntax.Kind, head *node, rest []*node) *node {
	return syntax.New(kind, append(append(make([]*node, 0, 1+len(rest)), head), rest...)...)
}

func apply(callee *node, args ...*node) *node     { return headed(syntax.Call, callee, args) }
func call(callee string, args ...*node) *node     { return apply(name(callee), args...) }
func curly(head string, params ...*node) *node    { return headed(syntax.Curly, name(head), params) }
func index(owner *node, indices ...*node) *node   { return headed(syntax.Ref, owner, indices) }
func macro(macroName string, args ...*node) *node { return headed(syntax.Macro, name(macroName), args) }

func block(items ...*node) *node       { return syntax.New(syntax.Block, items...) }
func tupleOf(items ...*node) *node     { return syntax.New(syntax.Tuple, items...) }
func assign(target, value *node) *node { return syntax.New(syntax.Assign, target, value) }
func declare(parts ...*node) *node     { return syntax.New(syntax.Decl, parts...) }
func splat(n *node) *node              { return syntax.New(syntax.Splat, n) }
func ifElse(parts ...*node) *node      { return syntax.New(syntax.If, parts...) }
func lambda(body *node, parameters ...*node) *node {
	return syntax.New(syntax.Lambda, tupleOf(parameters...), body)
}

func iteration(target, source *node) *node {
	return syntax.New(syntax.Iteration, syntax.New(syntax.In, target, source))
}

func integer(n int) *node { return &node{Kind: syntax.Number, Number: syntax.Int64, Bits: uint64(n)} }

func float(x float64) *node {
	return &node{Kind: syntax.Number, Number: syntax.Float64, Bits: math.Float64bits(x)}
}

func boolean(b bool) *node {
	if b {
		return &node{Kind: syntax.Bool, Bits: 1}
	}
	return &node{Kind: syntax.Bool}
}

func symbol(text string) *node { return &node{Kind: syntax.Symbol, Text: text} }

func text(content string) *node { return &node{Kind: syntax.String, Text: content} }

// statementsOf returns the statements of a Block, or else n alone.
func statementsOf(n *node) []*node {
	if n.Kind == syntax.Block {
		return n.Args
	}
	return []*node{n}
}

// Base defines none of these. Type names span the alphabet, since a heuristic may depend on their order.
var (
	typeNames = strings.Fields(`Acorn Alder Birch Cedar Daisy Elm Fern Gorse Hazel Iris Juniper Kelp Larch Maple Nettle
		Oak Poppy Quince Reed Sedge Thyme Ulex Vetch Willow Yarrow Zinnia`)
	functionNames = strings.Fields(`adapt blend carve drift emit forge grind hoist infuse jolt knead lift mould nudge orbit
		polish quench relay sift twist unfurl vault weave yank zoom`)
	variableNames = strings.Fields("a b c d h i j k m n p q r s t u v w x y z")
	fieldNames    = strings.Fields("root stem leaf bud seed")
	staticNames   = strings.Fields("A B K M N P S T U V")
)

// namer hands out names that are unique in a program, so that nothing is captured by accident.
type namer struct{ types, functions, variables, statics nameList }

type nameList struct {
	words        []string
	first, taken int
}

func newNamer(random *rand.Rand) namer {
	from := func(words []string) nameList { return nameList{words: words, first: random.Intn(len(words))} }
	return namer{from(typeNames), from(functionNames), from(variableNames), from(staticNames)}
}

func (l *nameList) next() string {
	const stride = 11 // coprime to the length of each list, so a round visits every word
	word, round := l.words[(l.first+l.taken*stride)%len(l.words)], l.taken/len(l.words)
	if l.taken++; round > 0 {
		return word + strconv.Itoa(round)
	}
	return word
}

func (n *namer) typ() string      { return n.types.next() }
func (n *namer) function() string { return n.functions.next() }
func (n *namer) variable() string { return n.variables.next() }
func (n *namer) static() string   { return n.statics.next() }
