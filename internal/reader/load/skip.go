package load

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/lower"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// functionSummary is what the functions of a file could do between them. Skipped code that
// names anything of the file's but plain data is taken to call them all.
type functionSummary struct {
	// unread holds the statements that have not been summed up yet: most files skip nothing.
	unread           []unreadStatement
	mentions, assign map[string]bool
	defineAnything   bool
}

// unreadStatement is a tree, or else the statements of the text from start on.
type unreadStatement struct {
	tree  *syntax.Node
	file  *source.File
	text  string
	start source.Pos
}

func (u unreadStatement) parsed() *syntax.Node {
	if u.tree == nil {
		u.tree, _ = syntax.ParseFrom(u.file, u.text, u.start) // it has been parsed before
	}
	return u.tree
}

func (s *functionSummary) add(statement *syntax.Node) {
	s.unread = append(s.unread, unreadStatement{tree: statement})
}

// letGo puts a statement's text in place of its tree, if that is the latest one, and reports whether it did.
// It joins the text that ends where this starts.
func (s *functionSummary) letGo(statement *syntax.Node, text unreadStatement) bool {
	last := len(s.unread) - 1
	if last < 0 || s.unread[last].tree != statement {
		return false
	}
	if last > 0 && s.unread[last-1].file == text.file && len(s.unread[last-1].text) == int(text.start) {
		text.start, last = s.unread[last-1].start, last-1
	}
	s.unread = append(s.unread[:last], text)
	return true
}

func (s *functionSummary) update(p *Program) {
	if s.mentions == nil {
		s.mentions, s.assign = map[string]bool{}, map[string]bool{}
	}
	for _, statement := range s.unread {
		walk(statement.parsed(), func(n *syntax.Node) bool {
			if !isFunction(n) && n.Kind != syntax.Generator {
				return true
			}
			for _, name := range appendGlobals(nil, n) {
				s.assign[name] = true
			}
			walk(n, func(part *syntax.Node) bool {
				s.mentions[part.Text] = true
				if name := p.assignedInModule(part); name != "" {
					s.assign[name] = true
				}
				s.defineAnything = s.defineAnything || changesAnyModule(part)
				return true
			})
			return false
		})
	}
	s.unread = nil
}

// assignedInModule returns x if n is M.x = ..., for what may be a module M of the file.
func (p *Program) assignedInModule(n *syntax.Node) string {
	if n.Kind != syntax.Assign && n.Kind != syntax.Update || n.Args[0].Kind != syntax.Dot {
		return ""
	}
	if holder := n.Args[0].Args[0].Text; !slices.ContainsFunc(p.modules, func(ns *namespace) bool { return ns.module.Name == holder || ns.aliases[holder] != nil }) {
		return ""
	}
	return n.Args[0].Text
}

func isFunction(n *syntax.Node) bool {
	return n.Kind == syntax.Function || n.Kind == syntax.Lambda || n.Kind == syntax.MacroDef || lower.IsDefinition(n)
}

// walk goes into the children of a node if visit returns true.
func walk(n *syntax.Node, visit func(*syntax.Node) bool) {
	if visit(n) {
		for _, part := range n.Args {
			walk(part, visit)
		}
	}
}

// spoil makes unknown the globals and mutable objects that running n could have changed.
// It reports false if n could have called a function that defines anything.
func (r *reader) spoil(n *syntax.Node, cause *source.Error) bool {
	if isFunction(n) || n.Kind == syntax.Struct || n.Kind == syntax.Abstract || n.Kind == syntax.Primitive {
		return true
	}
	calls := false
	walk(n, func(part *syntax.Node) bool {
		for _, ns := range r.program.modules {
			if g := ns.ownGlobal(part.Text); g != nil && (part.Kind == syntax.Name || part.Kind == syntax.Dot) {
				r.spoilContents(g.Name, g.Value, cause)
				calls = calls || !isPlainData(g.Value)
			}
			if name := r.program.assignedInModule(part); name != "" {
				r.spoilValue(ns.Global(name), cause)
			}
		}
		if r.atPrompt && (part.Kind == syntax.Assign || part.Kind == syntax.Update) {
			r.spoilVariables(lower.PatternNames(part.Args[0]), cause)
		}
		calls = calls || isFunction(part)
		return true
	})
	return !calls || r.spoilByCalls(cause)
}

func (r *reader) spoilByCalls(cause *source.Error) bool {
	functions := &r.program.functions
	functions.update(r.program)
	for _, ns := range r.program.modules {
		for _, g := range ns.module.Globals() {
			if functions.mentions[g.Name] {
				r.spoilContents(g.Name, g.Value, cause)
			}
			if functions.assign[g.Name] {
				r.spoilValue(g, cause)
			}
		}
	}
	return !functions.defineAnything
}

func (r *reader) spoilContents(name string, v types.Value, cause *source.Error) {
	if !isPlainData(v) {
		r.program.Machine.Stale.Spoil(v, "what "+name+" holds"+dependsOn+rootCause(cause))
	}
}

func (r *reader) spoilVariables(names []string, cause *source.Error) {
	for _, name := range names {
		if r.isVariable(name) {
			r.spoilValue(r.Global(name), cause)
		}
	}
}

func (r *reader) spoilValue(g *ir.Global, cause *source.Error) {
	if !g.Const {
		r.program.Machine.Stale.SpoilGlobal(g, "the value of "+g.Name+dependsOn+rootCause(cause))
	}
}

// ownGlobal returns the file's own binding of a name, if it has or may have a value.
func (ns *namespace) ownGlobal(name string) *ir.Global {
	if g := ns.module.Lookup(name); g != nil && g == ns.module.Global(name) && (g.Value != nil || g.Unsupported != "" || g.Defined > 0) {
		return g
	}
	return nil
}

func isPlainData(v types.Value) bool {
	switch v.(type) {
	case *types.Bits, types.String, types.Symbol:
		return true
	}
	return false
}

// requireFresh refuses a value that skipped code may have changed in any part.
func (r *reader) requireFresh(n *syntax.Node, v types.Value) error {
	if why := r.program.Machine.Stale.Within(v); why != "" {
		return source.Unsupportedf(r.at(n.Pos), "%s", why)
	}
	return nil
}

// skipExtension notes a method of a function that the prelude lacks. Printing is done in Go, and would miss it.
func (r *reader) skipExtension(callee *syntax.Node, cause *source.Error) {
	if callee.Text == "show" || callee.Text == "print" {
		r.program.Machine.Stale.SpoilPrinting("printing an object" + dependsOn + rootCause(cause))
	}
}
