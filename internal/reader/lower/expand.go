package lower

import (
	"maps"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/reader/typeexpr"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/source"
)

// expansion is what surrounds the syntax being expanded, within one function.
type expansion struct {
	pos   source.Pos
	scope *scope
	flags ir.Flags
	loop  loop
	index indexing
	// inGenerator forbids return.
	inGenerator bool
	// exits counts the function's formExitable nodes.
	exits int32
	// promises holds the effects that are assumed of a ccall here.
	promises ir.Effects
}

func (l *Lowerer) expand(n *syntax.Node) *expr {
	outer := l.pos
	l.pos = n.Pos
	e := l.expandKind(n)
	l.pos = outer
	return e
}

// maxRepeats bounds the parts of a construct whose code grows with the square of their number.
const maxRepeats = 250

func (l *Lowerer) checkRepeats(pos source.Pos, n int, what string) {
	if n > maxRepeats {
		l.invalid(pos, "over the limit of %d %s", maxRepeats, what)
	}
}

func (l *Lowerer) expandAll(nodes []*syntax.Node) []*expr {
	list := l.nodes.children.Take(len(nodes))
	for i, n := range nodes {
		list[i] = l.expand(n)
	}
	return list
}

func (l *Lowerer) expandKind(n *syntax.Node) *expr {
	switch n.Kind {
	case syntax.Name:
		if isPlaceholder(n.Text) {
			l.invalid(n.Pos, "all-underscore identifiers are write-only and their values cannot be used in expressions")
		}
		return l.name(n.Text)
	case syntax.Number, syntax.Bool, syntax.Char, syntax.String, syntax.Symbol:
		return l.literal(typeexpr.Literal(n))
	case syntax.IndexEnd:
		return l.indexBound("lastindex")
	case syntax.IndexBegin:
		return l.indexBound("firstindex")
	case syntax.Call:
		return l.callExpression(n)
	case syntax.Comparison:
		return l.comparison(n)
	case syntax.Subtype, syntax.Supertype:
		return l.typeComparison(n)
	case syntax.Decl:
		if len(n.Args) != 2 {
			l.invalid(n.Pos, `invalid "::" syntax`)
		}
		return l.callBuiltin(builtin.TypeAssert, l.expandAll(n.Args)...)
	case syntax.Curly:
		return l.typeApplication(n)
	case syntax.Where:
		return l.where(n.Args[0], n.Args[1:])
	case syntax.Dot:
		return l.member(l.expand(n.Args[0]), n.Text)
	case syntax.Ref:
		return l.indexing(n)
	case syntax.Tuple:
		return l.tuple(n)
	case syntax.Vect:
		return l.callWith(l.helper("vect"), l.arguments(n.Args))
	case syntax.Interpolation:
		return l.callWith(l.helper("string"), l.arguments(n.Args))
	case syntax.Generator:
		return l.generator(n.Args[0], n.Args[1:], nil)
	case syntax.Comprehension:
		return l.comprehension(n)
	case syntax.Lambda:
		return l.localFunction(n)
	case syntax.Macro:
		return l.macro(n)
	}
	return l.statement(n)
}

func (l *Lowerer) statement(n *syntax.Node) *expr {
	switch n.Kind {
	case syntax.Block:
		if len(n.Args) == 0 {
			return l.nothing()
		}
		e := l.block()
		e.args = l.expandAll(n.Args)
		return e
	case syntax.Assign, syntax.Function:
		if n.Kind == syntax.Function || IsDefinition(n) {
			return l.localFunction(n)
		}
		return l.assignment(n.Args[0], n.Args[1])
	case syntax.Update:
		return l.update(n)
	case syntax.And:
		return l.conjunction(n)
	case syntax.Or:
		return l.disjunction(n)
	case syntax.If:
		return l.ladder(n.Args)
	case syntax.While:
		return l.while(n)
	case syntax.For:
		return l.forLoop(n)
	case syntax.Break, syntax.Continue:
		return l.loopExit(n)
	case syntax.Return:
		return l.returnStatement(n)
	case syntax.Let:
		return l.let(n.Args[0].Args, n.Args[1])
	case syntax.Try:
		return l.try(n)
	case syntax.Local:
		return l.declarations(n, classLocal)
	case syntax.Global:
		return l.declarations(n, classGlobal)
	}
	l.refuse(n)
	return nil
}

// refuse fails on syntax that has no meaning here, or none in the subset.
func (l *Lowerer) refuse(n *syntax.Node) {
	switch n.Kind {
	case syntax.Splat:
		l.invalid(n.Pos, `"..." expression outside call`)
	case syntax.Keyword, syntax.Parameters:
		l.invalid(n.Pos, "misplaced %v", n.Kind)
	case syntax.Unquote:
		l.invalid(n.Pos, `"$" expression outside quote`)
	case syntax.Braces:
		l.invalid(n.Pos, "{ } vector syntax is discontinued")
	case syntax.Const, syntax.Struct, syntax.Abstract, syntax.Primitive, syntax.Import, syntax.Module, syntax.MacroDef:
		if !l.function.topLevel {
			l.invalid(n.Pos, "%q expression not at top level", n.Kind.String())
		}
		l.unsupported(n.Pos, "%v inside another expression", n.Kind)
	}
	l.unsupported(n.Pos, "%v", n.Kind)
}

func (l *Lowerer) member(object *expr, name string) *expr {
	e := l.node(formMember, object)
	e.name, e.flags = name, l.flags
	return e
}

// withValues expands n where the given names stand for values.
func (l *Lowerer) withValues(n *syntax.Node, values map[string]types.Value) *expr {
	if len(values) == 0 {
		return l.expand(n)
	}
	return l.scoped(func() *expr {
		s := l.steps()
		l.scope.hard = true
		for _, name := range slices.Sorted(maps.Keys(values)) {
			s.add(l.bind(name, l.literal(values[name])))
		}
		return s.then(l.expand(n))
	})
}
