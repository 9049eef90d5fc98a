package remedy

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Respell replaces each use of an undefined name by a defined one.
func (s *Source) Respell(wrong, right string) []Change {
	if right == "" {
		return nil
	}
	var splices []splice
	for _, n := range s.find(func(n *syntax.Node) bool { return n.IsName(wrong) && !s.isLocal(n, wrong) }) {
		splices = append(splices, replace(n, right))
	}
	return s.change(fmt.Sprintf("write %s for %s", right, wrong), right+" is what was meant", splices...)
}

// isLocal reports whether the name means a variable of a function around n.
func (s *Source) isLocal(n *syntax.Node, name string) bool {
	return s.around(n, func(f *syntax.Node) bool {
		if !isFunction(f) || f.Kind == syntax.Generator || s.declaresGlobal(f, name) {
			return false
		}
		return hasParameter(f, name) || slices.ContainsFunc(s.nodes, func(a *syntax.Node) bool { return assigns(a, name) && s.holds(f, a) })
	}) != nil
}

func hasParameter(f *syntax.Node, name string) bool {
	params := f.Args[0]
	if call := params.Signature(); call != nil && isMethod(f) {
		params = syntax.New(syntax.Tuple, call.Args[1:]...)
	}
	return f.Kind != syntax.Generator && binds(params, name)
}

func (s *Source) declaresGlobal(f *syntax.Node, name string) bool {
	return slices.ContainsFunc(s.nodes, func(n *syntax.Node) bool {
		return n.Kind == syntax.Global && s.holds(f, n) &&
			slices.ContainsFunc(n.Args, func(item *syntax.Node) bool { return binds(item, name) || assigns(item, name) })
	})
}

// globalAssignments lists what may set the global of that name.
func (s *Source) globalAssignments(name string) []*syntax.Node {
	return s.find(func(n *syntax.Node) bool {
		return assigns(n, name) && !s.isLocal(n, name) && s.around(n, func(p *syntax.Node) bool { return p.Kind == syntax.Struct }) == nil
	})
}

// SetsGlobal reports whether any code of the file assigns a global of that name.
func (s *Source) SetsGlobal(name string) bool { return len(s.globalAssignments(name)) > 0 }

// isTopLevel reports a statement of the file or of a module.
func (s *Source) isTopLevel(n *syntax.Node) bool {
	return s.around(n, func(p *syntax.Node) bool { return p.Kind != syntax.Block && p.Kind != syntax.Module }) == nil
}

// FixGlobal makes a global constant or, if it is assigned again, gives it the type of its value. That is "" if it is not known.
func (s *Source) FixGlobal(name, valueType string) []Change {
	all := s.globalAssignments(name)
	first := slices.IndexFunc(all, func(n *syntax.Node) bool {
		return n.Kind == syntax.Assign && (s.isTopLevel(n) || s.parents[n].Kind == syntax.Global && s.isTopLevel(s.parents[n]))
	})
	if first < 0 {
		return nil
	}
	n, target := all[first], all[first].Args[0]
	if len(all) == 1 && target.Kind != syntax.Decl {
		start := n.Pos
		if s.parents[n].Kind == syntax.Global {
			start = s.parents[n].Pos
		}
		return s.change("declare "+name+" const", "nothing outside this file assigns "+name, splice{start, n.Pos, "const "})
	}
	if valueType == "" {
		valueType = s.literalType(n.Args[1])
	}
	does, assumes := fmt.Sprintf("declare %s as %s", name, valueType), fmt.Sprintf("%s only ever holds a %s, and Julia is 1.8 or later", name, valueType)
	switch {
	case valueType == "":
	case target.Kind == syntax.Decl:
		return s.change(does, assumes, replace(target.Args[1], valueType))
	case target.Kind == syntax.Name:
		return s.change(does, assumes, insert(target.End, "::"+valueType))
	}
	return nil
}
