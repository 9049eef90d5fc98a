package lower

import (
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// class is the way a variable is stored.
type class uint8

const (
	classLocal     class = iota // a slot, or a box in a slot
	classArgument               // likewise, and defined on entry
	classStatic                 // a static parameter
	classGlobal                 // not a variable, but a name that a scope declares global
	classHidden                 // a slot that lowering made up
	classTemporary              // an SSA value: set once, before every use
)

type variable struct {
	name  string
	class class
	owner *function
	// order sorts the variables of one function as Julia sorts a closure's fields.
	order int
	// declared is the expression after ::, which is evaluated anew at each assignment.
	declared *expr
	// initialised marks a variable that is assigned as its scope begins.
	initialised bool
	assignments int
	capturedBy  []*function
	boxed       bool
	flow        flowState

	// In the emitter's round home, the variable's slot or value is operand.
	home    int
	operand ir.Operand
	// In the round unsetIn, unset is a slot that stands for the empty box.
	unsetIn int
	unset   ir.Operand
}

func (l *Lowerer) newVariable(c class, name string) *variable {
	v := l.nodes.variables.One()
	v.class, v.name = c, name
	return v
}

// scope is a block with variables of its own.
type scope struct {
	// declared holds the explicit declarations, and assigned the names that the scope assigns.
	declared []declaration
	assigned []*expr
	// required holds the variables of `for outer`, which must exist already.
	required []string
	// hard marks a scope in which, as in all inside it, an assignment is never to a global by default.
	hard bool
	// variables is what resolution makes of them.
	variables []*variable
	// anonymous holds the variable that Julia makes for each anonymous function and for loop.
	anonymous []*variable
}

type declaration struct {
	variable *variable
	pos      source.Pos
}

// scoped expands body in a new scope.
func (l *Lowerer) scoped(body func() *expr) *expr {
	outer, inner := l.scope, l.nodes.scopes.One()
	l.scope, inner.hard = inner, !l.function.topLevel || outer != nil && outer.hard
	l.descend(l.pos)
	e := l.node(formScope, body())
	e.scope = inner
	l.scope = outer
	l.nesting--
	return e
}

func (l *Lowerer) scopedBlock(n *syntax.Node) *expr {
	return l.scoped(func() *expr { return l.expand(n) })
}

// declare gives the current scope a variable, which hides any outer one of that name.
func (l *Lowerer) declare(c class, name string) *variable {
	v := l.newVariable(c, name)
	if !isPlaceholder(name) {
		l.scope.declared = append(l.scope.declared, declaration{v, l.pos})
	}
	return v
}

// declareBound declares the names of a pattern that is assigned as the scope begins.
func (l *Lowerer) declareBound(pattern *syntax.Node) {
	for _, name := range PatternNames(pattern) {
		l.declare(classLocal, name).initialised = true
	}
}

// rebind gives the current scope its own copy of each of the named outer variables.
func (l *Lowerer) rebind(names []string, body func() *expr) *expr {
	s := l.steps()
	values := make([]*expr, len(names))
	for i, name := range names {
		values[i] = s.hold(l.name(name))
	}
	return s.then(l.scoped(func() *expr {
		inner := l.steps()
		for i, name := range names {
			inner.add(l.bind(name, values[i]))
		}
		return inner.then(body())
	}))
}

// bind declares a variable in the current scope and gives it its first value.
func (l *Lowerer) bind(name string, value *expr) *expr {
	l.declare(classLocal, name).initialised = true
	return l.assignName(name, value)
}

// PatternNames lists the variables that an assignment to pattern sets.
func PatternNames(pattern *syntax.Node) []string { return appendPatternNames(nil, pattern) }

func appendPatternNames(names []string, pattern *syntax.Node) []string {
	switch pattern.Kind {
	case syntax.Name:
		if !isPlaceholder(pattern.Text) {
			names = append(names, pattern.Text)
		}
	case syntax.Decl, syntax.Splat:
		names = appendPatternNames(names, pattern.Args[0])
	case syntax.Tuple, syntax.Parameters:
		for _, item := range pattern.Args {
			names = appendPatternNames(names, item)
		}
	}
	return names
}

// isPlaceholder reports whether name is missing or all underscores, and so can never be read.
func isPlaceholder(name string) bool {
	return name == "" || name[0] == '_' && strings.Trim(name, "_") == ""
}

// declarations expands `local` and `global`.
func (l *Lowerer) declarations(n *syntax.Node, c class) *expr {
	s := l.steps()
	result := l.nothing()
	for _, item := range n.Args {
		s.add(result)
		result = l.declaration(item, c)
	}
	return s.then(result)
}

func (l *Lowerer) declaration(item *syntax.Node, c class) *expr {
	target := item
	switch {
	case IsDefinition(item):
		if target = Callee(item); target.Kind != syntax.Name {
			return l.expand(item)
		}
	case item.Kind == syntax.Assign || item.Kind == syntax.Update:
		target = item.Args[0]
	case item.Kind == syntax.Const:
		return l.expand(item)
	case item.Kind == syntax.Tuple:
		return l.declarations(item, c)
	case item.Kind != syntax.Name && (item.Kind != syntax.Decl || item.Args[0].Kind != syntax.Name):
		l.invalid(item.Pos, "invalid syntax in a variable declaration")
	}
	for _, name := range PatternNames(target) {
		l.declare(c, name)
	}
	switch item.Kind {
	case syntax.Name:
		return l.nothing()
	case syntax.Decl:
		return l.declareType(item)
	}
	return l.expand(item)
}

// declareType expands the declaration x::T.
func (l *Lowerer) declareType(n *syntax.Node) *expr {
	if len(n.Args) != 2 {
		l.invalid(n.Pos, `invalid "::" syntax`)
	}
	if isPlaceholder(n.Args[0].Text) {
		return l.nothing()
	}
	return l.node(formDeclare, l.name(n.Args[0].Text), l.expand(n.Args[1]))
}
