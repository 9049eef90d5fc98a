package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// condition expands the test of an if or while. Only its outermost && or || becomes jumps:
// as in Julia, one nested in the other is computed as a value, which narrows less.
func (l *Lowerer) condition(n *syntax.Node) *expr {
	var e *expr
	switch {
	case n.Kind == syntax.And:
		e = l.node(formAll)
	case n.Kind == syntax.Or:
		e = l.node(formAny)
	case n.Kind == syntax.Block && len(n.Args) > 0:
		last := len(n.Args) - 1
		return l.block(append(l.expandAll(n.Args[:last]), l.condition(n.Args[last]))...)
	default:
		return l.expand(n)
	}
	e.args = l.expandAll(appendOperands(nil, n))
	return e
}

// appendOperands flattens a chain of && or of ||, through any parentheses.
func appendOperands(operands []*syntax.Node, n *syntax.Node) []*syntax.Node {
	for _, operand := range n.Args {
		if operand.Kind == n.Kind {
			operands = appendOperands(operands, operand)
		} else {
			operands = append(operands, operand)
		}
	}
	return operands
}

// chain builds a nest of branches from the outside in, without recursion.
type chain struct {
	whole *expr
	hole  **expr
}

// link fills the open place with e, and leaves next, a place inside e, open.
func (c *chain) link(e *expr, next **expr) {
	if c.hole == nil {
		c.hole = &c.whole
	}
	*c.hole, c.hole = e, next
}

func (c *chain) end(e *expr) *expr {
	c.link(e, nil)
	return c.whole
}

func (l *Lowerer) conjunction(n *syntax.Node) *expr {
	operands := appendOperands(nil, n)
	var c chain
	for _, operand := range operands[:len(operands)-1] {
		test := l.branch(l.condition(operand), nil, l.constant(constFalse))
		c.link(test, &test.args[1])
	}
	return c.end(l.expand(operands[len(operands)-1]))
}

func (l *Lowerer) disjunction(n *syntax.Node) *expr {
	operands := appendOperands(nil, n)
	var c chain
	for _, operand := range operands[:len(operands)-1] {
		s := l.steps()
		value := s.once(l.expand(operand))
		test := l.branch(value, value, nil)
		c.link(s.then(test), &test.args[2])
	}
	return c.end(l.expand(operands[len(operands)-1]))
}

// comparison expands a < b <= c as a < b && b <= c, evaluating b once, and first.
func (l *Lowerer) comparison(n *syntax.Node) *expr {
	var c chain
	left, rest := l.expand(n.Args[0]), n.Args[1:]
	for ; len(rest) > 2; rest = rest[2:] {
		s := l.steps()
		right := s.once(l.expand(rest[1]))
		test := l.branch(l.call(l.expand(rest[0]), left, right), nil, l.constant(constFalse))
		c.link(s.then(test), &test.args[1])
		left = right
	}
	return c.end(l.call(l.expand(rest[0]), left, l.expand(rest[1])))
}

// ladder expands the conditions and branches of an if.
func (l *Lowerer) ladder(parts []*syntax.Node) *expr {
	var c chain
	for ; len(parts) >= 2; parts = parts[2:] {
		test := l.branch(l.condition(parts[0]), l.expand(parts[1]), nil)
		c.link(test, &test.args[2])
	}
	if len(parts) == 0 {
		return c.end(l.nothing())
	}
	return c.end(l.expand(parts[0]))
}

// loop holds the exits that break and continue take, which are 0 outside a loop.
type loop struct{ breakExit, continueExit int32 }

// exitable expands body, which may leave by the exit that is stored in *exit meanwhile.
func (l *Lowerer) exitable(exit *int32, body func() *expr) *expr {
	outer := *exit
	l.exits++
	*exit = l.exits
	e := l.node(formExitable, body())
	e.index, *exit = *exit, outer
	return e
}

func (l *Lowerer) loopExit(n *syntax.Node) *expr {
	e := l.node(formExit)
	if e.index = l.loop.breakExit; n.Kind == syntax.Continue {
		e.index = l.loop.continueExit
	}
	if e.index == 0 {
		l.invalid(n.Pos, "break or continue outside loop")
	}
	return e
}

func (l *Lowerer) while(n *syntax.Node) *expr {
	l.noteLoop()
	return l.exitable(&l.loop.breakExit, func() *expr {
		cond := l.condition(n.Args[0])
		return l.node(formWhile, cond, l.exitable(&l.loop.continueExit, func() *expr { return l.scopedBlock(n.Args[1]) }))
	})
}

func (l *Lowerer) forLoop(n *syntax.Node) *expr {
	clauses := n.Args[0].Args
	l.checkRepeats(n.Pos, len(clauses), "iterators in one for")
	collection := l.expand(clauses[0].Args[1])
	return l.exitable(&l.loop.breakExit, func() *expr { return l.loopNest(clauses, collection, nil, n.Args[1]) })
}

// loopNest expands the loops of one for statement. Each pass through the innermost body gets
// its own copy of the outer loops' variables.
func (l *Lowerer) loopNest(clauses []*syntax.Node, collection *expr, outerNames []string, body *syntax.Node) *expr {
	clause, inner := clauses[0], clauses[1:]
	var names []string
	if clause.Text != "outer" {
		names = PatternNames(clause.Args[0])
	}
	outerNames = slices.DeleteFunc(outerNames, func(name string) bool { return slices.Contains(names, name) })
	return l.iterate(clause, collection, func() *expr {
		if len(inner) > 0 {
			return l.loopNest(inner, l.expand(inner[0].Args[1]), append(outerNames, names...), body)
		}
		return l.exitable(&l.loop.continueExit, func() *expr {
			return l.rebind(outerNames, func() *expr { return l.expand(body) })
		})
	})
}

// iterate runs body for each item of collection, which the clause's pattern receives.
func (l *Lowerer) iterate(clause *syntax.Node, collection *expr, body func() *expr) *expr {
	l.noteLoop()
	s := l.steps()
	collection = s.hold(collection)
	next, state := l.newVariable(classHidden, ""), l.newVariable(classTemporary, "")
	l.scope.anonymous = append(l.scope.anonymous, next)
	more := func() *expr {
		return l.callBuiltin(builtin.NotInt, l.callBuiltin(builtin.Egal, l.read(next), l.nothing()))
	}
	pass := l.scoped(func() *expr {
		if clause.Text == "outer" {
			l.scope.required = PatternNames(clause.Args[0])
		} else {
			l.declareBound(clause.Args[0])
		}
		item := l.assign(clause.Args[0], l.field(l.read(next), 1))
		return l.block(item, l.set(state, l.field(l.read(next), 2)), body())
	})
	advance := l.set(next, l.callHelper("iterate", collection, l.read(state)))
	s.add(l.set(next, l.callHelper("iterate", collection)))
	return s.then(l.branch(more(), l.node(formDoWhile, l.block(pass, advance), more()), l.nothing()))
}

func (l *Lowerer) returnStatement(n *syntax.Node) *expr {
	if l.inGenerator {
		l.invalid(n.Pos, `"return" not allowed inside comprehension or generator`)
	}
	if len(n.Args) == 0 {
		return l.node(formReturn, l.nothing())
	}
	return l.node(formReturn, l.expand(n.Args[0]))
}

// let gives each binding a scope of its own, which the binding's value lies outside.
func (l *Lowerer) let(bindings []*syntax.Node, body *syntax.Node) *expr {
	outer := l.scope.hard
	l.scope.hard = true
	defer func(s *scope) { s.hard = outer }(l.scope)
	if len(bindings) == 0 {
		return l.scopedBlock(body)
	}
	binding := bindings[0]
	if binding.Kind != syntax.Assign || IsDefinition(binding) {
		return l.scoped(func() *expr { return l.block(l.declaration(binding, classLocal), l.let(bindings[1:], body)) })
	}
	s := l.steps()
	value := s.hold(l.expand(binding.Args[1]))
	return s.then(l.scoped(func() *expr {
		l.declareBound(binding.Args[0])
		return l.block(l.assign(binding.Args[0], value), l.let(bindings[1:], body))
	}))
}

func (l *Lowerer) try(n *syntax.Node) *expr {
	caught, handler, otherwise, cleanup := n.Args[1], n.Args[2], n.Args[3], n.Args[4]
	e := l.scopedBlock(n.Args[0])
	if handler.Kind != syntax.Absent {
		parts := []*expr{e, l.scoped(func() *expr {
			if caught.Kind == syntax.Absent {
				return l.expand(handler)
			}
			return l.block(l.assignName(caught.Text, l.instr(ir.OpException)), l.expand(handler))
		})}
		if otherwise.Kind != syntax.Absent {
			parts = append(parts, l.scopedBlock(otherwise))
		}
		e = l.node(formTry, parts...)
	}
	if cleanup.Kind != syntax.Absent {
		e = l.node(formFinally, e, l.scopedBlock(cleanup))
	}
	return e
}
