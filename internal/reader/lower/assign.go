package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

func (l *Lowerer) assignment(target, value *syntax.Node) *expr {
	if target.Kind == syntax.Tuple && value.Kind == syntax.Tuple && sidesPair(target.Args, value.Args) {
		return l.assignPairwise(target.Args, value.Args)
	}
	if target.Kind == syntax.Curly {
		l.unsupported(target.Pos, "local type alias with parameters")
	}
	return l.assign(target, l.expand(value))
}

// assign stores value in target. Its own value is that of value, before any conversion.
func (l *Lowerer) assign(target *syntax.Node, value *expr) *expr {
	s := l.steps()
	switch target.Kind {
	case syntax.Name:
		return l.assignName(target.Text, value)
	case syntax.Decl:
		if target.Args[0].Kind != syntax.Name {
			l.unsupported(target.Pos, "type declaration of anything but a variable")
		}
		return l.block(l.declareType(target), l.assign(target.Args[0], value))
	case syntax.Dot:
		object := s.once(l.expand(target.Args[0]))
		return l.setProperty(&s, object, target.Text, value)
	case syntax.Ref:
		array := s.once(l.expand(target.Args[0]))
		return l.setIndex(&s, array, l.indices(array, target.Args[1:]), value)
	case syntax.Tuple:
		return l.destructure(target.Args, value)
	case syntax.Broadcast, syntax.Macro, syntax.Matrix:
		l.unsupported(target.Pos, "assignment to %v", target.Kind)
	}
	l.invalid(target.Pos, "invalid assignment location %q", target.String())
	return nil
}

func (l *Lowerer) assignName(name string, value *expr) *expr {
	if isPlaceholder(name) {
		return value
	}
	return l.node(formAssign, l.assignedName(name), value)
}

// assignedName returns a name that the current scope assigns.
func (l *Lowerer) assignedName(name string) *expr {
	target := l.name(name)
	l.scope.assigned = append(l.scope.assigned, target)
	return target
}

// optionally returns a copy of e that is only evaluated if its value is used.
func (l *Lowerer) optionally(e *expr) *expr {
	wrapper := l.block(e)
	wrapper.optional = true
	return wrapper
}

func (l *Lowerer) setProperty(s *steps, object *expr, name string, value *expr) *expr {
	value = s.once(value)
	s.add(l.callHelper("setproperty!", object, l.symbol(name), value))
	return s.then(l.optionally(value))
}

func (l *Lowerer) setIndex(s *steps, array *expr, indices []argument, value *expr) *expr {
	value = s.once(value)
	s.add(l.callWith(l.helper("setindex!"), append([]argument{{value: array}, {value: value}}, indices...)))
	return s.then(l.optionally(value))
}

// update expands x += y and its kin, evaluating the parts of x once.
func (l *Lowerer) update(n *syntax.Node) *expr {
	target, operand := n.Args[0], n.Args[1]
	s := l.steps()
	switch target.Kind {
	case syntax.Dot:
		object := s.once(l.expand(target.Args[0]))
		return l.setProperty(&s, object, target.Text, l.operator(n.Text, l.member(object, target.Text), operand))
	case syntax.Ref:
		array := s.once(l.expand(target.Args[0]))
		indices := l.indices(array, target.Args[1:])
		for i := range indices {
			indices[i].value = s.once(indices[i].value)
		}
		old := l.callWith(l.helper("getindex"), append([]argument{{value: array}}, indices...))
		return l.setIndex(&s, array, indices, l.operator(n.Text, old, operand))
	case syntax.Decl:
		if target.Args[0].Kind == syntax.Name {
			return l.assign(target.Args[0], l.operator(n.Text, l.expand(target), operand))
		}
	}
	return l.assign(target, l.operator(n.Text, l.expand(target), operand))
}

// sidesPair reports whether a tuple can be assigned to targets without being built.
func sidesPair(targets, values []*syntax.Node) bool {
	if len(targets) == 0 || slices.ContainsFunc(targets, isKeyword) || slices.ContainsFunc(values, isKeyword) {
		return false
	}
	for i, target := range targets {
		switch {
		case isSplat(target):
			return i == len(targets)-1
		case i == len(values):
			return false
		case isSplat(values[i]):
			return i == len(values)-1
		}
	}
	return len(targets) == len(values)
}

// assignPairwise evaluates all values, and then assigns each to its target.
func (l *Lowerer) assignPairwise(targets, values []*syntax.Node) *expr {
	s := l.steps()
	args := l.arguments(values)
	for i := range args {
		args[i].value = s.hold(args[i].value)
	}
	for i, target := range targets {
		if isSplat(target) {
			s.add(l.assign(target.Args[0], l.callWith(l.builtin(builtin.Tuple), args[i:])))
			break
		}
		if args[i].splat {
			s.add(l.destructure(targets[i:], args[i].value))
			break
		}
		s.add(l.assign(target, args[i].value))
	}
	return s.then(l.optionally(l.callWith(l.builtin(builtin.Tuple), args)))
}

// destructure assigns the items of value to targets, by iteration or, after a semicolon, by name.
func (l *Lowerer) destructure(targets []*syntax.Node, value *expr) *expr {
	s := l.steps()
	if value.form != formName || slices.Contains(PatternNames(syntax.New(syntax.Tuple, targets...)), value.name) {
		value = s.hold(value)
	}
	if len(targets) == 1 && targets[0].Kind == syntax.Parameters {
		l.takeProperties(&s, targets[0].Args, value)
	} else {
		l.takeItems(&s, targets, value)
	}
	return s.then(l.optionally(value))
}

func (l *Lowerer) takeProperties(s *steps, targets []*syntax.Node, object *expr) {
	for _, target := range targets {
		name := target
		if name.Kind == syntax.Decl {
			name = name.Args[0]
		}
		if name.Kind != syntax.Name {
			l.invalid(target.Pos, "invalid assignment location %q", target.String())
		}
		s.add(l.assign(target, l.callHelper("getproperty", object, l.symbol(name.Text))))
	}
}

func (l *Lowerer) takeItems(s *steps, targets []*syntax.Node, collection *expr) {
	// Only plain names are assigned at once: any other target could change the collection.
	var deferred []*expr
	store := func(target *syntax.Node, item *expr) {
		if target.Kind == syntax.Name {
			s.add(l.assign(target, item))
		} else {
			deferred = append(deferred, l.assign(target, s.hold(item)))
		}
	}
	var state []*expr // empty before the first item
	position, slurped := 1, false
	for i, target := range targets {
		after := len(targets) - 1 - i
		switch {
		case !isSplat(target):
			pair := s.hold(l.callHelper("indexed_iterate", append([]*expr{collection, l.integer(position)}, state...)...))
			store(target, l.field(pair, 1))
			if after > 0 {
				position, state = position+1, []*expr{s.hold(l.field(pair, 2))}
			}
		case slurped:
			l.invalid(target.Pos, `multiple "..." on lhs of assignment`)
		case after > 0:
			parts := s.hold(l.callHelper("split_rest", append([]*expr{collection, l.integer(after)}, state...)...))
			store(target.Args[0], l.field(parts, 1))
			collection, position, state, slurped = s.hold(l.field(parts, 2)), 1, nil, true
		case target.Args[0].Kind != syntax.Name || !isPlaceholder(target.Args[0].Text):
			store(target.Args[0], l.callHelper("rest", append([]*expr{collection}, state...)...))
		}
	}
	for _, e := range deferred {
		s.add(e)
	}
}
