package remedy

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// FixCapture unboxes a variable of the method at a line. If no closure can see it change, each gets a copy. If one can,
// it is declared with a type that it is seen to hold.
func (s *Source) FixCapture(name string, line int, stored []string) []Change {
	method := s.methodAt(line)
	if method == nil {
		return nil
	}
	assignments := s.find(func(n *syntax.Node) bool { return assigns(n, name) && s.holds(method, n) })
	var closures []*syntax.Node
	for _, use := range s.uses(method, name) {
		if c := s.around(use, func(n *syntax.Node) bool { return isFunction(n) && s.around(n, isFunction) == method }); c != nil && !slices.Contains(closures, c) {
			closures = append(closures, c)
		}
	}
	if len(closures) == 0 || len(assignments) == 0 {
		return nil
	}
	if !slices.ContainsFunc(closures, func(c *syntax.Node) bool { return s.seesChange(c, assignments) }) {
		return s.copyForClosures(method, name, closures)
	}
	first := assignments[0]
	if hasParameter(method, name) || first.Kind != syntax.Assign || first.Args[0].Kind != syntax.Name || s.parents[first] != method.Args[1] {
		return nil
	}
	if len(stored) == 0 && s.literalType(first.Args[1]) != "" {
		stored = []string{s.literalType(first.Args[1])}
	}
	if slices.Equal(stored, []string{"Int64"}) {
		stored = []string{"Int64", "Float64"} // a sum that starts at 0 hides what is added to it
	}
	var changes []Change
	for _, t := range stored {
		assumes := fmt.Sprintf("%s only ever holds a %s, or what converts to one without loss", name, t)
		changes = append(changes, s.change(fmt.Sprintf("declare %s as %s", name, t), assumes, insert(first.Args[0].End, "::"+t))...)
	}
	return changes
}

// uses leaves out those of a closure's own parameter of that name.
func (s *Source) uses(method *syntax.Node, name string) []*syntax.Node {
	return s.find(func(n *syntax.Node) bool {
		if parent := s.parents[n]; !n.IsName(name) || !s.holds(method, n) || parent.Kind == syntax.Keyword && parent.Args[0] == n {
			return false
		}
		owner := s.around(n, func(f *syntax.Node) bool { return isFunction(f) && hasParameter(f, name) })
		return owner == nil || owner == method
	})
}

// seesChange reports whether the variable may be assigned while the closure lives.
func (s *Source) seesChange(closure *syntax.Node, assignments []*syntax.Node) bool {
	isLoop := func(n *syntax.Node) bool { return n.Kind == syntax.For || n.Kind == syntax.While }
	return slices.ContainsFunc(assignments, func(a *syntax.Node) bool {
		if s.holds(closure, a) || s.around(a, isFunction) != s.around(closure, isFunction) {
			return true
		}
		if s.isUsedAtOnce(closure) {
			return false
		}
		return a.End > closure.Pos || s.around(closure, func(n *syntax.Node) bool { return isLoop(n) && s.holds(n, a) }) != nil
	})
}

// isUsedAtOnce reports a closure that is done with when its statement is: that of a comprehension, or one handed to an eager function of Base.
func (s *Source) isUsedAtOnce(closure *syntax.Node) bool {
	eager := []string{"map", "filter", "sum", "prod", "any", "all", "count", "maximum", "minimum", "foreach", "ntuple", "findfirst", "findall", "mapreduce", "reduce", "collect"}
	parent := s.parents[closure]
	return parent.Kind == syntax.Comprehension || parent.Kind == syntax.Call && slices.ContainsFunc(eager, parent.Args[0].IsName)
}

func (s *Source) copyForClosures(method *syntax.Node, name string, closures []*syntax.Node) []Change {
	if slices.ContainsFunc(closures, isMethod) {
		return s.renameInClosures(method, name, closures)
	}
	var splices []splice
	for _, c := range closures {
		// A generator or a do block cannot be parted from its brackets or its call.
		if parent := s.parents[c]; parent.Kind == syntax.Comprehension || parent.Kind == syntax.Call && (c.Kind == syntax.Generator || c.End == parent.End) {
			c = parent
		}
		open, end := fmt.Sprintf("let %s = %[1]s; ", name), " end"
		if c.Kind == syntax.Generator && s.file.Text[c.Pos] != '(' {
			open, end = open+"(", ")"+end
		}
		splices = append(splices, insert(c.Pos, open), insert(c.End, end))
	}
	return s.change("give the closure its own copy of "+name+", with let", "", splices...)
}

// renameInClosures serves a closure with a name, which a let would hide.
func (s *Source) renameInClosures(method *syntax.Node, name string, closures []*syntax.Node) []Change {
	copied, first := s.fresh(name+"_final", name+"_copy"), closures[0]
	if copied == "" || s.parents[first].Kind != syntax.Block || slices.ContainsFunc(closures, func(c *syntax.Node) bool { return !s.holds(s.parents[first], c) }) {
		return nil
	}
	splices := []splice{insert(first.Pos, copied+" = "+name+s.separator(first))}
	for _, use := range s.uses(method, name) {
		if s.around(use, isFunction) != method {
			splices = append(splices, replace(use, copied))
		}
	}
	return s.change("give the closure its own copy of "+name, "", splices...)
}

// separator returns what parts a new statement from n, before which it goes.
func (s *Source) separator(n *syntax.Node) string {
	start := int(n.Pos)
	for start > 0 && (s.file.Text[start-1] == ' ' || s.file.Text[start-1] == '\t') {
		start--
	}
	switch {
	case start > 1 && s.file.Text[start-2:start] == "\r\n":
		return s.file.Text[start-2 : n.Pos]
	case start > 0 && s.file.Text[start-1] == '\n':
		return s.file.Text[start-1 : n.Pos]
	}
	return "; "
}
