// Package remedy proposes changes to a user's Julia source, for a cause that diagnosis has named.
// A change replaces as little text as it can, so comments and layout stay. It is only a proposal:
// the caller loads it and infers it again before offering it.
//
// Places are given as names and lines, which is all that every front end knows.
package remedy

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/paste"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// Change is a whole file after one proposal.
type Change struct {
	Text string
	// Does says what was changed, and Assumes, unless empty, what must hold for the program to mean the same.
	Does, Assumes string
}

// Source is a file with its syntax. What cannot be parsed has no nodes, and so gets no proposals.
type Source struct {
	file *source.File
	// nodes are in the order of the text, each before its parts.
	nodes   []*syntax.Node
	parents map[*syntax.Node]*syntax.Node
}

// Read parses f.
func Read(f *source.File) *Source {
	s := &Source{file: f, parents: map[*syntax.Node]*syntax.Node{}}
	code, err := paste.Read(f)
	if err != nil {
		return s
	}
	for _, entry := range code.Entries {
		if root, err := syntax.ParseFrom(f, code.Text[:entry.End], entry.Pos); err == nil {
			s.add(root)
		}
	}
	return s
}

func (s *Source) add(n *syntax.Node) {
	s.nodes = append(s.nodes, n)
	for _, part := range n.Args {
		s.parents[part] = n
		s.add(part)
	}
}

func (s *Source) text(n *syntax.Node) string { return s.file.Text[n.Pos:n.End] }

func (s *Source) line(pos source.Pos) int {
	line, _ := source.Location{File: s.file, Pos: pos}.LineColumn()
	return line
}

func (s *Source) spans(n *syntax.Node, line int) bool {
	return s.line(n.Pos) <= line && line <= s.line(n.End)
}

func (s *Source) find(wanted func(*syntax.Node) bool) (found []*syntax.Node) {
	for _, n := range s.nodes {
		if wanted(n) {
			found = append(found, n)
		}
	}
	return found
}

// around returns the nearest node that holds n and is wanted, or nil.
func (s *Source) around(n *syntax.Node, wanted func(*syntax.Node) bool) *syntax.Node {
	for n = s.parents[n]; n != nil && !wanted(n); {
		n = s.parents[n]
	}
	return n
}

func (s *Source) holds(outer, n *syntax.Node) bool {
	return s.around(n, func(parent *syntax.Node) bool { return parent == outer }) != nil
}

// isMethod reports a definition with a name, long or short.
func isMethod(n *syntax.Node) bool {
	return (n.Kind == syntax.Function || n.Kind == syntax.Assign) && len(n.Args) == 2 && n.Args[0].Signature() != nil
}

// isFunction reports any node whose body is compiled as a function.
func isFunction(n *syntax.Node) bool {
	return isMethod(n) || n.Kind == syntax.Lambda || n.Kind == syntax.Generator
}

// methodAt returns the outermost method that spans the line, or nil.
func (s *Source) methodAt(line int) *syntax.Node {
	if found := s.find(func(n *syntax.Node) bool { return isMethod(n) && s.spans(n, line) }); len(found) > 0 {
		return found[0]
	}
	return nil
}

// assigns reports an assignment to the name, alone, with a type or among several.
func assigns(n *syntax.Node, name string) bool {
	return (n.Kind == syntax.Assign || n.Kind == syntax.Update) && binds(n.Args[0], name)
}

func binds(target *syntax.Node, name string) bool {
	switch target.Kind {
	case syntax.Decl, syntax.Keyword, syntax.Splat:
		return binds(target.Args[0], name)
	case syntax.Tuple, syntax.Parameters:
		return slices.ContainsFunc(target.Args, func(item *syntax.Node) bool { return binds(item, name) })
	}
	return target.IsName(name)
}

// splice replaces the text from pos to end.
type splice struct {
	pos, end source.Pos
	with     string
}

func replace(n *syntax.Node, with string) splice { return splice{n.Pos, n.End, with} }
func insert(pos source.Pos, text string) splice  { return splice{pos, pos, text} }

// change returns a list of one, or none if there is nothing to splice or the splices overlap.
func (s *Source) change(does, assumes string, splices ...splice) []Change {
	slices.SortStableFunc(splices, func(a, b splice) int { return int(a.pos - b.pos) })
	var text strings.Builder
	done := source.Pos(0)
	for _, edit := range splices {
		if edit.pos < done {
			return nil
		}
		text.WriteString(s.file.Text[done:edit.pos] + edit.with)
		done = edit.end
	}
	if text.WriteString(s.file.Text[done:]); text.String() == s.file.Text {
		return nil
	}
	return []Change{{text.String(), does, assumes}}
}

// fresh returns the first of the names that the file does not use, or "".
func (s *Source) fresh(names ...string) string {
	for _, name := range names {
		if !slices.ContainsFunc(s.nodes, func(n *syntax.Node) bool { return n.IsName(name) }) {
			return name
		}
	}
	return ""
}

// literalType returns the type of an expression that shows it, and otherwise "".
func (s *Source) literalType(n *syntax.Node) string {
	switch n.Kind {
	case syntax.Number:
		return [...]string{"Int64", "UInt8", "UInt16", "UInt32", "UInt64", "Float32", "Float64"}[n.Number]
	case syntax.Bool:
		return "Bool"
	case syntax.Char:
		return "Char"
	case syntax.String, syntax.Interpolation:
		return "String"
	case syntax.Symbol:
		return "Symbol"
	case syntax.Vect:
		if item := s.commonType(n.Args); item != "" {
			return "Vector{" + item + "}"
		}
	case syntax.Ref:
		if name := s.text(n.Args[0]); len(n.Args) == 1 && name[0] >= 'A' && name[0] <= 'Z' {
			return "Vector{" + name + "}"
		}
	}
	return ""
}

// commonType is literalType for several expressions that must agree.
func (s *Source) commonType(ns []*syntax.Node) string {
	if len(ns) == 0 || slices.ContainsFunc(ns, func(n *syntax.Node) bool { return s.literalType(n) != s.literalType(ns[0]) }) {
		return ""
	}
	return s.literalType(ns[0])
}

// CallIn returns the function and the arguments of a query such as @code_warntype f(1, 2.0), as text. It is nil for any other form.
func (s *Source) CallIn(query string) (parts []string) {
	n, err := syntax.ParseExpr(&source.File{Text: query})
	if err != nil || n.Kind != syntax.Macro || n.Args[len(n.Args)-1].Kind != syntax.Call {
		return nil
	}
	for _, part := range n.Args[len(n.Args)-1].Args {
		if part.Kind == syntax.Keyword || part.Kind == syntax.Parameters || part.Kind == syntax.Splat {
			return nil
		}
		parts = append(parts, part.String())
	}
	return parts
}
