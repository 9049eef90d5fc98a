package remedy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Stored lists the types that are seen to go into a container. Keys count only for a dictionary.
type Stored struct{ Keys, Values []string }

// FixContainer gives a container an element type: in the field of the struct owner or, if that is "", where the variable is assigned.
func (s *Source) FixContainer(name, owner string, line int, stored Stored) []Change {
	made := s.making(name, owner, line)
	if made == nil {
		return nil
	}
	if stored = s.withLiterals(name, made, stored); len(stored.Values) != 1 {
		return nil
	}
	element := stored.Values[0]
	return s.change(fmt.Sprintf("give %s the element type %s", name, element), fmt.Sprintf("%s only ever holds values of type %s", name, element), s.typed(made, stored)...)
}

// making returns the expression that makes the container, or the type that declares it.
func (s *Source) making(name, owner string, line int) *syntax.Node {
	if owner != "" {
		f, _ := s.field(owner, name)
		return f.declared
	}
	method := s.methodAt(line)
	found := s.find(func(n *syntax.Node) bool {
		return n.Kind == syntax.Assign && n.Args[0].IsName(name) && method != nil && s.holds(method, n)
	})
	if len(found) == 0 {
		found = s.globalAssignments(name)
	}
	if len(found) == 0 {
		return nil
	}
	made := found[0].Args[1]
	// A function of the file may do nothing but make it.
	if made.Kind == syntax.Call && made.Args[0].Kind == syntax.Name {
		if makers := s.methodsNamed(made.Args[0].Text); len(makers) == 1 {
			for made = makers[0].Args[1]; (made.Kind == syntax.Block || made.Kind == syntax.Return) && len(made.Args) > 0; {
				made = made.Args[len(made.Args)-1]
			}
		}
	}
	return made
}

// withLiterals adds what the container starts with, and the literals that code outside any function puts in.
func (s *Source) withLiterals(name string, made *syntax.Node, stored Stored) Stored {
	add := func(list *[]string, n *syntax.Node) {
		if t := s.literalType(n); t != "" && !slices.Contains(*list, t) {
			*list = append(slices.Clip(*list), t)
		}
	}
	if made.Kind == syntax.Ref || made.Kind == syntax.Call {
		for _, item := range made.Args[1:] {
			if item.Kind == syntax.Call && item.Args[0].IsName("=>") {
				add(&stored.Keys, item.Args[1])
				add(&stored.Values, item.Args[2])
			} else if made.Kind == syntax.Ref || bare(made.Args[0]).IsName("Ref") {
				add(&stored.Values, item)
			}
		}
	}
	for _, n := range s.find(func(n *syntax.Node) bool { return len(n.Args) > 1 && s.around(n, isFunction) == nil }) {
		switch target := n.Args[0]; {
		case n.Kind == syntax.Call && target.IsName("push!") && n.Args[1].IsName(name):
			add(&stored.Values, n.Args[len(n.Args)-1])
		case n.Kind == syntax.Assign && target.Kind == syntax.Ref && target.Args[0].IsName(name):
			add(&stored.Keys, target.Args[len(target.Args)-1])
			add(&stored.Values, n.Args[1])
		}
	}
	return stored
}

func (s *Source) typed(made *syntax.Node, stored Stored) []splice {
	element := stored.Values[0]
	switch made.Kind {
	case syntax.Vect:
		return []splice{insert(made.Pos, element)}
	case syntax.Ref:
		return []splice{replace(made.Args[0], element)}
	case syntax.Comprehension:
		if len(made.Args) == 2 {
			return []splice{replace(made.Args[1], element)}
		}
	case syntax.Call:
		if callee := made.Args[0]; (callee.IsName("zeros") || callee.IsName("ones")) && len(made.Args) > 2 {
			return []splice{replace(made.Args[1], element)}
		}
		return s.typed(made.Args[0], stored)
	case syntax.Name, syntax.Curly:
		isDict := strings.HasSuffix(s.text(bare(made)), "Dict")
		switch {
		case made.Kind == syntax.Curly && isDict && len(made.Args) == 3:
			if made.Args[1].IsName("Any") && len(stored.Keys) == 1 {
				return []splice{replace(made.Args[1], stored.Keys[0]), replace(made.Args[2], element)}
			}
			return []splice{replace(made.Args[2], element)}
		case made.Kind == syntax.Curly && len(made.Args) > 1:
			return []splice{replace(made.Args[1], element)}
		case isDict && len(stored.Keys) == 1:
			return []splice{insert(made.End, "{"+stored.Keys[0]+", "+element+"}")}
		case made.IsName("Vector") || made.IsName("Set") || made.IsName("Matrix"):
			return []splice{insert(made.End, "{"+element+"}")}
		}
	}
	return nil
}
