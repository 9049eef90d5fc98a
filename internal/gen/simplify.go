package gen

import (
	"iter"
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// simplifications offers files that differ at one place, the boldest first.
func simplifications(s site) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		offer := func(n *node) bool { return yield(pruned(s.replace(n))) }
		if s.parent == nil {
			offer = yield
		}
		_ = deletions(s.node, offer) && (!s.isReplaceable() || hoists(s, offer) && standIns(s, offer)) && plainerForms(s, offer)
	}
}

// deletions removes runs of a node's optional children, halving the length of the run.
func deletions(n *node, offer func(*node) bool) bool {
	first, least, unit := 0, 0, 1
	switch n.Kind {
	case syntax.Block, syntax.Tuple, syntax.Vect, syntax.Parameters:
	case syntax.Call:
		if first, least = 1, 1; isQuery(n) {
			first, least = 3, 0
		}
	case syntax.Curly, syntax.Ref:
		first = 1
	case syntax.Where:
		first, least = 1, 1
	case syntax.Generator:
		first = 2
	case syntax.And, syntax.Or:
		least = 2
	case syntax.Iteration, syntax.Local, syntax.Interpolation:
		least = 1
	case syntax.If:
		least, unit = 2, 2
	default:
		return true
	}
	optional := len(n.Args) - first
	for run := (optional - least) / unit; run > 0; run /= 2 {
		for from := first; from+run*unit <= len(n.Args); from += run * unit {
			if !offer(without(n, from, from+run*unit)) {
				return false
			}
		}
	}
	return true
}

// isStructural reports whether n has a meaning only under its own kind of parent.
func isStructural(n *node) bool {
	switch n.Kind {
	case syntax.Absent, syntax.Iteration, syntax.In, syntax.Filter, syntax.Parameters, syntax.ImportPath:
		return true
	}
	return n.Kind == syntax.Name && n.Text != "" && n.Text[0] == '@' || n.Kind == syntax.Dot && n.Text != "" && n.Text[0] == '@'
}

// isReplaceable reports whether any expression may stand at the place.
func (s site) isReplaceable() bool {
	if s.parent == nil || isStructural(s.node) || s.parent.node.Kind == syntax.Dot && isStructural(s.parent.node) || isQuery(s.parent.node) {
		return false
	}
	switch s.parent.node.Kind {
	case syntax.Comparison:
		return s.slot%2 == 0
	case syntax.Macro:
		return s.node.Kind != syntax.Symbol
	case syntax.Lambda:
		return s.slot == 1
	case syntax.Comprehension, syntax.Import, syntax.ImportPath, syntax.Try, syntax.Let:
		return false
	case syntax.Function, syntax.Struct, syntax.While, syntax.For, syntax.Module, syntax.MacroDef:
		return s.slot == 0
	}
	return true
}

// hoists puts one of the node's near descendants in its place.
func hoists(s site, offer func(*node) bool) bool {
	const reach = 4
	level := s.node.Args
	var callees []*node // a function's bare name is lighter than its call, but no plainer
	if s.node.Kind == syntax.Call && level[0].Kind == syntax.Name {
		callees = append(callees, level[0])
	}
	for range reach {
		var below []*node
		for _, n := range level {
			if !isStructural(n) && n.Kind != syntax.Keyword && !slices.Contains(callees, n) && !(offer(n) && offerRebound(s, n, offer)) {
				return false
			}
			if below = append(below, n.Args...); n.Kind == syntax.Call && n.Args[0].Kind == syntax.Name {
				callees = append(callees, n.Args[0])
			}
		}
		if s.parent.parent == nil {
			break // a body makes no sense at the top level
		}
		level = below
	}
	return true
}

// offerRebound offers n with the variables that only the place's present node binds turned into the first parameter.
func offerRebound(s site, n *node, offer func(*node) bool) bool {
	variables := s.variables()
	if len(variables) == 0 || len(n.Args) == 0 {
		return true
	}
	values := map[string]*node{}
	for _, lost := range boundNames(s.node) {
		values[lost] = syntax.NewName(variables[0])
	}
	for _, kept := range boundNames(n) {
		delete(values, kept)
	}
	rebound := substitute(n, values)
	return rebound == n || offer(rebound)
}

// variables lists the names that the top-level statement around the place binds for itself.
func (s site) variables() []string {
	for s.parent.parent != nil {
		s = *s.parent
	}
	return slices.DeleteFunc(boundNames(s.node), func(text string) bool { return text == definedName(s.node) })
}

// standIns replaces the node by a literal, a plain type or a variable.
func standIns(s site, offer func(*node) bool) bool {
	const mostVariables = 6
	if s.parent.parent == nil || s.parent.node.Kind == syntax.Call && s.slot == 0 || s.binds() ||
		s.parent.node.Kind == syntax.Dot && s.node.Kind == syntax.Name {
		return true
	}
	candidates := []*node{integer(0), integer(1), name("Int")}
	if len(s.node.Args) > 0 {
		variables := s.variables()
		for _, text := range variables[:min(len(variables), mostVariables)] {
			candidates = append(candidates, syntax.NewName(text))
		}
		candidates = append(candidates, boolean(true), boolean(false))
	}
	for _, n := range candidates {
		if s.suits(n) && !offer(n) {
			return false
		}
	}
	return true
}

// binds reports whether the place names a field, a parameter or a variable, and so takes no value.
func (s site) binds() bool {
	switch parent := s.parent; parent.node.Kind {
	case syntax.Assign, syntax.Update, syntax.Function, syntax.Lambda, syntax.In, syntax.Struct, syntax.Abstract:
		return s.slot == 0
	case syntax.Where:
		return s.slot > 0 || parent.binds()
	case syntax.Decl, syntax.Keyword, syntax.Subtype:
		return s.slot == 0 && len(parent.node.Args) == 2 && parent.binds()
	case syntax.Call, syntax.Tuple, syntax.Splat, syntax.Macro, syntax.Curly:
		return parent.binds()
	case syntax.Block:
		return parent.parent != nil && parent.parent.node.Kind == syntax.Struct
	}
	return false
}

// suits keeps types where types go and values where values go, so that the result reads as a program.
func (s site) suits(n *node) bool {
	parent := s.parent.node
	isType := parent.Kind == syntax.Curly || parent.Kind == syntax.Decl && s.slot == len(parent.Args)-1 ||
		parent.Kind == syntax.Tuple && isQuery(s.parent.parent.node)
	return n.IsName("Int") == isType || parent.Kind == syntax.Curly && s.node.Kind == syntax.Number
}

func isQuery(n *node) bool {
	return n.Kind == syntax.Call && len(n.Args) >= 3 && n.Args[2].Kind == syntax.Tuple &&
		(n.Args[0].IsName("code_typed") || n.Args[0].IsName("code_warntype") || n.Args[0].Text == "return_types")
}

// plainerForms offers the same construct with less to it.
func plainerForms(s site, offer func(*node) bool) bool {
	switch n := s.node; {
	case n.Kind == syntax.Function && len(n.Args) == 2 && len(n.Args[1].Args) == 1 && n.Args[0].Signature() != nil:
		return offer(assign(n.Args[0], n.Args[1].Args[0]))
	case n.Kind == syntax.Struct && n.Text != "":
		return offer(syntax.New(syntax.Struct, n.Args...))
	case n.Kind == syntax.If && len(n.Args) == 3 && n.Args[1].Kind == syntax.Block:
		return offer(without(n, 2, 3))
	case n.Kind == syntax.Try && n.Args[2].Kind != syntax.Absent:
		return offer(tryCatch(n.Args[0], n.Args[2]))
	case n.Kind == syntax.Call && len(n.Args) == 2 && n.Args[0].IsName("error"):
		return offer(without(n, 1, 2))
	case n.Kind == syntax.Keyword:
		return offer(n.Args[0])
	case n.Kind == syntax.Number && n.Number == syntax.Int64 && n.Bits > 2:
		return offer(integer(2))
	}
	return true
}
