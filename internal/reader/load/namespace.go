package load

import (
	"slices"

	"unicode"
	"unicode/utf8"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/lower"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

// library is a module as seen from outside, through a qualified name.
type library struct {
	world *world.World
	// module is nil for a module of Julia's that we have only macros of.
	module *world.Module
	name   string
}

// Global returns a binding. We have only part of a library, so a name that it lacks is unsupported.
func (l library) Global(name string) *ir.Global {
	if l.module != nil {
		if g := l.module.Lookup(name); g != nil {
			return g
		}
	}
	return &ir.Global{Name: name, Unsupported: l.name + "." + name}
}

// IsComplete holds for the prelude's modules.
func (l library) IsComplete() bool {
	w := l.world
	return slices.Contains([]*world.Module{w.Core, w.Intrinsics, w.Base, w.Iterators}, l.module)
}

// Submodule returns the module that name stands for in l, or nil.
func (l library) Submodule(name string) lower.Module {
	w := l.world
	var m *world.Module
	switch name {
	case "Base":
		m = w.Base
	case "Core":
		m = w.Core
	case "Iterators":
		m = w.Iterators
	case "Intrinsics", "Compiler", "Experimental":
		if name == "Intrinsics" {
			m = w.Intrinsics
		} else if name == "Compiler" {
			m = w.Core // which holds return_type
		}
	default:
		return nil
	}
	return library{w, m, name}
}

// namespace is a module that definitions go into. It is the host of lowering.
type namespace struct {
	library
	program *Program
	// imports holds the names that were imported explicitly: true if by `import`, which
	// allows adding methods, and false if by `using`.
	imports map[string]bool
	aliases map[string]lower.Module
	// standIns holds an abstract type for each struct whose fields are unsupported.
	standIns map[string]*types.Type
	// parent is nil in the prelude, and Main for Main. path is "Main.A.B." in the module B of the module A.
	parent *namespace
	path   string
	// In the prelude, nextRank orders the next method, and hidden holds the bindings that only it sees.
	nextRank int
	hidden   map[string]*ir.Global
}

func (p *Program) namespace(m *world.Module) *namespace {
	return &namespace{
		library: library{p.World, m, m.Name}, program: p,
		imports: map[string]bool{}, aliases: map[string]lower.Module{}, standIns: map[string]*types.Type{},
	}
}

// Global returns the module's binding of name.
func (ns *namespace) Global(name string) *ir.Global {
	if g := ns.hidden[name]; g != nil {
		return g
	} else if ns.hidden != nil {
		return ns.library.Global(name) // the prelude is loaded, and will define nothing more
	}
	return ns.module.Global(name)
}

// Submodule returns the module that name stands for, unless the program has given it another meaning.
func (ns *namespace) Submodule(name string) lower.Module {
	if m := ns.aliases[name]; m != nil {
		return m
	}
	if ns.parent != nil && (name == "Intrinsics" || name == "Compiler" || name == "Experimental") {
		return nil
	}
	m := ns.library.Submodule(name)
	if m != nil {
		if g := ns.module.Lookup(name); g != nil && g.Value != nil {
			return nil
		}
	}
	return m
}

// moduleAt returns the module that a Name or Dot stands for, or nil.
func (ns *namespace) moduleAt(n *syntax.Node) lower.Module {
	if outer := ns.qualifier(n); outer != nil {
		return outer.Submodule(n.Text)
	}
	return nil
}

// qualifier returns the module in which the Name or Dot n is looked up, or nil if it is no global.
func (ns *namespace) qualifier(n *syntax.Node) lower.Module {
	switch n.Kind {
	case syntax.Name:
		return ns
	case syntax.Dot:
		return ns.moduleAt(n.Args[0])
	}
	return nil
}

// Helper returns a name of Base, Iterators or Core.
func (ns *namespace) Helper(name string) *ir.Global {
	w := ns.world
	for _, m := range [...]*world.Module{w.Base, w.Iterators, w.Core} {
		if g := m.Lookup(name); g != nil && g.Resolve().Value != nil {
			return g
		}
	}
	return &ir.Global{Name: name, Unsupported: "Base." + name}
}

// Assigned returns the module's own binding of a plain global.
func (ns *namespace) Assigned(name string) *ir.Global {
	g := ns.module.Global(name)
	if ns.parent != nil && g.Defined == 0 && g.Unsupported == "" {
		ns.rebind(g)
	}
	return g
}

// AddMethod enters m in the world, in an age of its own.
func (ns *namespace) AddMethod(m *ir.Method, vague bool) {
	if ns.parent == nil {
		ns.addStandIn(m)
		return
	}
	m.Defined = ns.world.Advance()
	if vague {
		ns.world.AddVague(m)
	} else {
		ns.world.AddMethod(m)
	}
}

// Warn records something outside the subset, once however many methods it is part of.
func (ns *namespace) Warn(err *source.Error) {
	p := ns.program
	if n := len(p.Warnings); n == 0 || *p.Warnings[n-1] != *err {
		p.Warnings = append(p.Warnings, err)
	}
}

// Function returns the function or type that a definition of callee adds a method to.
func (r *reader) Function(callee *syntax.Node, overlay bool) (types.Value, error) {
	if callee.Kind == syntax.Dot || overlay {
		return r.value(callee, nil)
	}
	g := r.module.Global(callee.Text)
	visible := g.Resolve()
	extensible, explicit := r.imports[callee.Text]
	_, isType := visible.Value.(*types.Type)
	switch own := g == visible; {
	case visible.Unsupported != "" && (own || extensible || looksLikeType(g.Name)):
		return nil, r.unsupportedName(callee, visible)
	case own && g.Value != nil && (!g.Const || !isType && g.Value.TypeOf().Instance() == nil):
		return nil, source.Errorf(r.at(callee.Pos), "cannot define function %s; it already has a value", g.Name)
	case extensible && visible.Value == nil:
		return nil, source.Unsupportedf(r.at(callee.Pos), "a method of %s, which was imported before its definition", g.Name)
	case own && g.Value != nil, isType, extensible:
		return visible.Value, nil
	case explicit:
		return nil, source.Errorf(r.at(callee.Pos), "function %s must be explicitly imported to be extended", g.Name)
	}
	f := r.world.Types.DeclareFunction(g.Name, r.name)
	f.TypeOf().Name().Within = r.path
	return f, r.bindConstant(callee, f)
}

// looksLikeType guesses from Julia's naming convention, for a name that we know nothing else of.
func looksLikeType(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}

// bindConstant makes name a constant of the module, hiding any imported meaning.
func (r *reader) bindConstant(name *syntax.Node, value types.Value) error {
	g := r.module.Global(name.Text)
	switch _, explicit := r.imports[g.Name]; {
	case explicit:
		return source.Errorf(r.at(name.Pos), "cannot declare %s constant; it was already declared as an import", g.Name)
	case g.Value != nil && !g.Const:
		return source.Errorf(r.at(name.Pos), "cannot declare %s constant; it was already declared global", g.Name)
	case g.Value != nil && types.Identical(g.Value, value):
		return nil
	}
	r.rebind(g)
	g.Fix(value)
	return nil
}

// rebind starts a new age, in which g is the module's own and has no value yet. Queries from
// before keep seeing what it meant.
func (ns *namespace) rebind(g *ir.Global) {
	fresh := ir.Global{Name: g.Name, Defined: ns.world.Advance()}
	if len(ns.program.Queries) > 0 && (g.Value != nil || g.Imported != nil || g.Unsupported != "") {
		previous := *g
		fresh.Previous = &previous
	}
	*g = fresh
}

func (r *reader) unsupportedName(n *syntax.Node, g *ir.Global) *source.Error {
	return source.Unsupportedf(r.at(n.Pos), "%s", g.Unsupported)
}
