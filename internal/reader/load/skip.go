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
	unread           []*syntax.Node
	mentions, assign map[string]bool
	defineAnything   bool
}

func (s *functionSummary) add(statement *syntax.Node) { s.unread = append(s.unread, statement) }

func (s *functionSummary) update() {
	if s.mentions == nil {
		s.mentions, s.assign = map[string]bool{}, map[string]bool{}
	}
	for _, statement := range s.unread {
		walk(statement, func(n *syntax.Node) bool {
			if !isFunction(n) && n.Kind != syntax.Generator {
				return true
			}
			for _, name := range appendGlobals(nil, n) {
				s.assign[name] = true
			}
			walk(n, func(part *syntax.Node) bool {
				s.mentions[part.Text] = true
				s.defineAnything = s.defineAnything || changesAnyModule(part)
				return true
			})
			return false
		})
	}
	s.unread = nil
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
		if g := r.ownGlobal(part.Text); g != nil && (part.Kind == syntax.Name || part.Kind == syntax.Dot) {
			r.spoilContents(g.Name, g.Value, cause)
			calls = calls || !isPlainData(g.Value)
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
	functions.update()
	for _, g := range r.module.Globals() {
		if functions.mentions[g.Name] {
			r.spoilContents(g.Name, g.Value, cause)
		}
		if functions.assign[g.Name] && !g.Const {
			r.program.Machine.Stale.SpoilGlobal(g, "the value of "+g.Name+dependsOn+rootCause(cause))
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
			r.program.Machine.Stale.SpoilGlobal(r.Global(name), "the value of "+name+dependsOn+rootCause(cause))
		}
	}
}

// ownGlobal returns the file's own binding of a name, if it has or may have a value.
func (r *reader) ownGlobal(name string) *ir.Global {
	if g := r.module.Lookup(name); g != nil && g == r.module.Global(name) && (g.Value != nil || g.Unsupported != "" || g.Defined > 0) {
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

// skipModule makes every call unsupported of the functions outside a module that it extends.
// It reports false if the module could extend one that cannot be told.
func (r *reader) skipModule(module *syntax.Node, cause *source.Error) bool {
	imported, own, told := map[string]*syntax.Node{}, map[string]bool{}, true
	var definitions []*syntax.Node
	walk(module, func(n *syntax.Node) bool {
		switch {
		case n.Kind == syntax.ImportPath:
			name := n.Args[len(n.Args)-1].Text
			if imported[name] = n; n.Text != "" {
				imported[n.Text] = n
			}
		case n.Kind == syntax.Struct, n.Kind == syntax.Abstract, n.Kind == syntax.Primitive:
			own[typeName(n).Text] = true
		case lower.IsDefinition(n):
			definitions = append(definitions, n)
		case n.Kind == syntax.Const && n.Args[0].Kind == syntax.Assign && n.Args[0].Args[1].Kind == syntax.Dot:
			imported[typeName(n).Text] = nil // an alias
		}
		told = told && !changesAnyModule(n)
		return true
	})
	for _, def := range definitions {
		callee := lower.Callee(def)
		for callee.Kind == syntax.Curly {
			callee = callee.Args[0]
		}
		path, isImported := imported[callee.Text]
		switch {
		case callee.Kind == syntax.Decl:
			told = told && own[typeName(callee.Args[len(callee.Args)-1]).Text]
		case callee.Kind == syntax.Dot || looksLikeType(callee.Text) && !own[callee.Text] && !isImported:
			r.extendUnseen(callee.Text, cause)
		case path != nil:
			r.extendUnseen(path.Args[len(path.Args)-1].Text, cause)
		case isImported:
			told = false
		}
	}
	return told
}

// extendUnseen adds a method of unknown signature to whatever function or type goes by a name.
func (r *reader) extendUnseen(name string, cause *source.Error) {
	r.skipExtension(syntax.NewName(name), cause)
	u := r.world.Types
	refusal := source.Unsupportedf(cause.Location, "a module that adds a method to %s", name)
	var extended []types.Value
	for _, g := range []*ir.Global{r.module.Lookup(name), r.Helper(name), r.world.Iterators.Lookup(name)} {
		if g == nil || g.Resolve().Value == nil || slices.Contains(extended, g.Resolve().Value) {
			continue
		}
		f := g.Resolve().Value
		extended = append(extended, f)
		self := u.TypeOfArg(f)
		if t, ok := f.(*types.Type); ok {
			v := u.NewVar("T", types.Bottom, t)
			self = u.UnionAll(v, u.TypeType(v))
		}
		rest := u.Vararg(types.Any, nil)
		for _, sig := range []*types.Type{u.Tuple(self, rest), u.Tuple(r.Helper("kwcall").Resolve().Value.TypeOf(), types.Any, self, rest)} {
			body := func() (*ir.Code, *source.Error) { return nil, refusal }
			r.AddMethod(&ir.Method{Name: name, At: cause.Location, Sig: sig, NumArgs: len(sig.Params()), Varargs: true, Body: body}, true)
		}
	}
}
