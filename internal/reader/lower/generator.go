package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// generator expands `item for ... if ... for ...`. Each further `for` is a generator inside
// the function of the one before, flattened; outerNames are the variables of those before.
func (l *Lowerer) generator(item *syntax.Node, clauses []*syntax.Node, outerNames []string) *expr {
	l.checkRepeats(item.Pos, len(clauses), "clauses in one generator")
	ranges, inner := clauses[0].Args, clauses[1:]
	pattern, collection := l.product(ranges)
	if len(inner) > 0 && inner[0].Kind == syntax.Filter {
		collection = l.callHelper("Filter", l.itemFunction(pattern, inner[0].Args[0], nil), collection)
		inner = inner[1:]
	}
	if len(inner) == 0 {
		return l.callHelper("Generator", l.itemFunction(pattern, item, outerNames), collection)
	}
	names := slices.Clone(outerNames)
	for _, name := range PatternNames(pattern) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	nested := l.generatorFunction(pattern, func(l *Lowerer) *expr { return l.generator(item, inner, names) })
	return l.callHelper("Flatten", l.callHelper("Generator", nested, collection))
}

// product returns one pattern and one collection for the ranges of a single `for`.
func (l *Lowerer) product(ranges []*syntax.Node) (*syntax.Node, *expr) {
	if len(ranges) == 1 {
		return ranges[0].Args[0], l.expand(ranges[0].Args[1])
	}
	pattern := &syntax.Node{Kind: syntax.Tuple, Pos: ranges[0].Pos}
	var collections []*expr
	for _, r := range ranges {
		pattern.Args = append(pattern.Args, r.Args[0])
		collections = append(collections, l.expand(r.Args[1]))
	}
	return pattern, l.callHelper("product", collections...)
}

// itemFunction makes the function from pattern to body, with its own copies of outerNames.
func (l *Lowerer) itemFunction(pattern, body *syntax.Node, outerNames []string) *expr {
	if pattern.Kind == syntax.Name && body.IsName(pattern.Text) {
		return l.helper("identity")
	}
	return l.generatorFunction(pattern, func(l *Lowerer) *expr {
		return l.rebind(outerNames, func() *expr { return l.expand(body) })
	})
}

func (l *Lowerer) generatorFunction(pattern *syntax.Node, body func(*Lowerer) *expr) *expr {
	item := param{pattern: pattern}
	if pattern.Kind == syntax.Name {
		item = param{name: pattern.Text}
	}
	f := &outline{pos: l.pos, params: []param{closureSelf, item}, notes: noNotes, inGenerator: true}
	f.build = func(l *Lowerer, f *function) *expr {
		s := l.unpackParameters(f)
		return s.then(body(l))
	}
	return l.defineLocal("", f)
}

func (l *Lowerer) comprehension(n *syntax.Node) *expr {
	generator := n.Args[0]
	if len(n.Args) == 1 {
		return l.callHelper("collect", l.expand(generator))
	}
	if len(generator.Args) > 2 || len(generator.Args[1].Args) > 1 {
		return l.callHelper("collect", l.expand(n.Args[1]), l.expand(generator))
	}
	return l.typedComprehension(n.Args[1], generator.Args[0], generator.Args[1].Args[0])
}

// typedComprehension expands T[item for x in xs] as a loop, so that it captures nothing.
func (l *Lowerer) typedComprehension(elementType, item, clause *syntax.Node) *expr {
	s := l.steps()
	collection := s.hold(l.expand(clause.Args[1]))
	size := s.hold(l.callHelper("IteratorSize", collection))
	grows := s.hold(l.callBuiltin(builtin.Isa, size, l.helper("SizeUnknown")))
	result := s.hold(l.callHelper("_array_for", l.expand(elementType), collection, size))
	index := l.newVariable(classHidden, "")
	s.add(l.set(index, l.integer(1)))
	s.add(l.iterate(clause, collection, func() *expr {
		pass := l.steps()
		outer := l.inGenerator
		l.inGenerator = true
		value := pass.hold(l.expand(item))
		l.inGenerator = outer
		pass.add(l.branch(grows, l.callHelper("push!", result, value), l.callHelper("setindex!", result, value, l.read(index))))
		return pass.then(l.set(index, l.callBuiltin(builtin.AddInt, l.read(index), l.integer(1))))
	}))
	return s.then(result)
}
