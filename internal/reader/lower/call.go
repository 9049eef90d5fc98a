package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// argument is a positional argument of a call.
type argument struct {
	value *expr
	splat bool
}

func (l *Lowerer) argument(n *syntax.Node) argument {
	if n.Kind != syntax.Splat {
		return argument{value: l.expand(n)}
	}
	if n.Args[0].Kind == syntax.Splat {
		l.unsupported(n.Pos, "nested splat")
	}
	return argument{l.expand(n.Args[0]), true}
}

func (l *Lowerer) arguments(nodes []*syntax.Node) []argument {
	args := make([]argument, len(nodes))
	for i, n := range nodes {
		args[i] = l.argument(n)
	}
	return args
}

func isSplat(n *syntax.Node) bool { return n.Kind == syntax.Splat }

func isKeyword(n *syntax.Node) bool { return n.Kind == syntax.Keyword || n.Kind == syntax.Parameters }

// callNodes calls f on positional arguments.
func (l *Lowerer) callNodes(f *expr, nodes []*syntax.Node) *expr {
	if slices.ContainsFunc(nodes, isSplat) {
		return l.callWith(f, l.arguments(nodes))
	}
	return l.call(f, l.expandAll(nodes)...)
}

// callWith calls f. If an argument is splatted, each run of plain ones becomes a tuple.
func (l *Lowerer) callWith(f *expr, args []argument) *expr {
	var groups, run []*expr
	endRun := func() {
		if len(run) > 0 {
			groups, run = append(groups, l.callBuiltin(builtin.Tuple, run...)), run[:0]
		}
	}
	for _, a := range args {
		if !a.splat {
			run = append(run, a.value)
			continue
		}
		endRun()
		groups = append(groups, a.value)
	}
	if len(groups) == 0 {
		return l.call(f, run...)
	}
	endRun()
	return l.callBuiltin(builtin.ApplyIterate, append([]*expr{l.helper("iterate"), f}, groups...)...)
}

func (l *Lowerer) callExpression(n *syntax.Node) *expr {
	callee, args := n.Args[0], n.Args[1:]
	switch {
	case slices.ContainsFunc(args, isKeyword):
		return l.keywordCall(callee, args)
	case callee.IsName("ccall"):
		return l.foreignCall(args)
	case l.structure != nil && (callee.IsName("new") || callee.Kind == syntax.Curly && callee.Args[0].IsName("new")):
		return l.newExpression(callee, args)
	case l.Prelude && callee.Kind == syntax.Dot && callee.Text == "new" && callee.Args[0].IsName("Core"):
		return l.primitiveNew(args)
	case callee.IsName("^") && len(args) == 2 && !isSplat(args[0]):
		return l.operator("^", l.expand(args[0]), args[1])
	}
	return l.callNodes(l.expand(callee), args)
}

// operator expands a binary operation. A literal power is passed as a type, for the library to dispatch on.
func (l *Lowerer) operator(name string, left *expr, right *syntax.Node) *expr {
	if name == "^" && right.Kind == syntax.Number && right.Number == syntax.Int64 {
		power := l.call(l.callBuiltin(builtin.ApplyType, l.helper("Val"), l.expand(right)))
		return l.callHelper("literal_pow", l.name(name), left, power)
	}
	if isSplat(right) {
		return l.callWith(l.name(name), []argument{{value: left}, l.argument(right)})
	}
	return l.call(l.name(name), left, l.expand(right))
}

// primitiveNew expands the prelude's Core.new(T, fields...), which converts nothing.
func (l *Lowerer) primitiveNew(args []*syntax.Node) *expr {
	if len(args) == 2 && isSplat(args[1]) {
		return l.instr(ir.OpSplatNew, l.expand(args[0]), l.expand(args[1].Args[0]))
	}
	return l.instr(ir.OpNew, l.expandAll(args)...)
}

// foreignCall expands ccall(name, ReturnType, (ArgumentTypes...), arguments...).
func (l *Lowerer) foreignCall(args []*syntax.Node) *expr {
	if len(args) > 1 && args[1].Kind == syntax.Name && slices.Contains([]string{"cdecl", "stdcall", "fastcall", "thiscall", "llvmcall"}, args[1].Text) {
		args = slices.Delete(slices.Clone(args), 1, 2) // the calling convention does not matter
	}
	if len(args) < 3 {
		l.invalid(l.pos, "too few arguments to ccall")
	}
	name, declared, values := args[0], args[2], args[3:]
	if declared.Kind != syntax.Tuple {
		l.invalid(declared.Pos, `ccall argument types must be a tuple; try "(T,)"`)
	}
	if slices.ContainsFunc(declared.Args, isSplat) {
		l.unsupported(declared.Pos, "variadic ccall")
	}
	if len(values) != len(declared.Args) {
		l.invalid(l.pos, "ccall has %d argument types for %d arguments", len(declared.Args), len(values))
	}
	if name.Kind == syntax.Tuple && len(name.Args) > 0 {
		name = name.Args[0] // the library does not matter: the call is never made
	}
	result := args[1]
	// Ref{T} declares a T. Building the Ref would lose the bound of a static parameter that is not known.
	if result.Kind == syntax.Curly && len(result.Args) == 2 && result.Args[0].IsName("Ref") && result.Args[1].Kind == syntax.Name && !result.Args[1].IsName("Any") {
		result = result.Args[1]
	}
	s := l.steps()
	operands := []*expr{l.expand(name), l.expand(result)}
	for i, value := range values {
		t := s.once(l.expand(declared.Args[i]))
		operands = append(operands, l.callHelper("unsafe_convert", t, s.hold(l.callHelper("cconvert", t, l.expand(value)))))
	}
	e := l.instr(ir.OpForeign, operands...)
	e.index = int32(l.promises)
	return s.then(e)
}

func (l *Lowerer) tuple(n *syntax.Node) *expr {
	if !slices.ContainsFunc(n.Args, isKeyword) {
		return l.callNodes(l.builtin(builtin.Tuple), n.Args)
	}
	items := n.Args
	if last := items[len(items)-1]; last.Kind == syntax.Parameters {
		if len(items) > 1 {
			l.invalid(last.Pos, "unexpected semicolon in tuple")
		}
		items = last.Args
	}
	s := l.steps()
	return s.then(l.namedTuple(l.namedItems(&s, items, "field name")))
}

// indexing is the place of an index in brackets, which `end` and `begin` refer to.
type indexing struct {
	array *expr
	// dimension is 0 for a lone index, and -1 after a splat.
	dimension int
}

func (l *Lowerer) indexing(n *syntax.Node) *expr {
	s := l.steps()
	array := s.once(l.expand(n.Args[0]))
	return s.then(l.callWith(l.helper("getindex"), append([]argument{{value: array}}, l.indices(array, n.Args[1:])...)))
}

func (l *Lowerer) indices(array *expr, nodes []*syntax.Node) []argument {
	outer := l.index
	l.index = indexing{array: array}
	args := make([]argument, len(nodes))
	for i, n := range nodes {
		if isKeyword(n) {
			l.unsupported(n.Pos, "keyword argument in an index")
		}
		if len(nodes) > 1 && l.index.dimension >= 0 {
			l.index.dimension = i + 1
		}
		if args[i] = l.argument(n); args[i].splat {
			l.index.dimension = -1
		}
	}
	l.index = outer
	return args
}

// indexBound expands `end` or `begin` as a call of the given helper.
func (l *Lowerer) indexBound(helper string) *expr {
	switch {
	case l.index.array == nil:
		l.unsupported(l.pos, "`end` or `begin` of an array outside the enclosing function")
	case l.index.dimension < 0:
		l.unsupported(l.pos, "`end` or `begin` after a splatted index")
	case l.index.dimension > 0:
		return l.callHelper(helper, l.index.array, l.integer(l.index.dimension))
	}
	return l.callHelper(helper, l.index.array)
}
