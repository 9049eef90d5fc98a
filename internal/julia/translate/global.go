package translate

import (
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/julia/facts"
)

// module is a Julia module with its bindings.
type module struct {
	value  *types.Module
	name   string
	parent *module
	// shared marks a module that every process of this Julia has. Any other is known by id, in the program's table.
	shared bool
	id     facts.ID
	// unread are the lists of bindings that records does not hold yet, oldest first.
	unread  []ref
	records map[string]ref
	globals map[string]*ir.Global
}

func (l *layer) module(id facts.ID) *module {
	if known, ok := l.values.at(id).(*types.Module); ok {
		return l.namespace[known]
	}
	r := l.Expect(id, facts.Module)
	m := &module{name: l.text(r.ID()), id: id, records: map[string]ref{}, globals: map[string]*ir.Global{}}
	path := m.name
	if parent := r.ID(); parent != 0 {
		m.parent = l.namespace[l.value(parent).(*types.Module)]
		path = m.parent.value.Path + "." + path
	}
	if m.shared = r.Bool(); m.shared && l.modules[path] != nil {
		m = l.modules[path]
	} else {
		m.value = &types.Module{Type: l.core["Module"], Path: path}
		l.namespace[m.value] = m
	}
	if m.shared {
		l.modules[path] = m
	}
	l.values.set(id, m.value)
	return m
}

// isUsers reports whether the module is the program's own, as opposed to Base or a package.
func (m *module) isUsers() bool {
	for m.parent != nil {
		m = m.parent
	}
	return m.shared && m.name == "Main"
}

func (m *module) record(name string) (found ref, ok bool) {
	for _, list := range m.unread {
		r := list.Expect(list.id, facts.List)
		for range r.Count() / 2 {
			name := string(list.bytes(r.ID()))
			m.records[name] = ref{list.layer, r.ID()}
		}
	}
	m.unread = nil
	found, ok = m.records[name]
	return found, ok
}

// Global implements world.Source.
func (p *Program) Global(value *types.Module, name string) *ir.Global {
	m := p.namespace[value]
	if g := m.globals[name]; g != nil {
		return g
	}
	defer p.decoding()()
	found, ok := m.record(name)
	if !ok {
		answer, _, err := p.ask(facts.Resolve, "the global "+value.Path+"."+name, value, types.Symbol(name))
		if err != nil && !err.Unsupported {
			panic(err)
		} else if err != nil {
			return &ir.Global{Name: name, Unsupported: strings.TrimPrefix(err.Message, "unsupported: ")}
		}
		found = ref{p.own, answer}
	}
	return found.global(found.id)
}

// global returns the one binding that a record names. The program may have changed one of the image.
func (l *layer) global(id facts.ID) *ir.Global {
	if g := l.bindings.at(id); g != nil {
		return g
	}
	r := l.Expect(id, facts.Binding)
	m, name := l.module(r.ID()), l.text(r.ID())
	if m.globals[name] == nil {
		newest, listed := m.record(name)
		if !listed {
			newest = ref{l, id}
		}
		m.globals[name] = newest.decodeBinding(m, name)
	}
	l.bindings.set(id, m.globals[name])
	return m.globals[name]
}

// The kinds of meaning that a name can have, as the capture script numbers them.
const (
	undefined = iota
	constant
	variable
	untyped
	queryResult
)

func (at ref) decodeBinding(m *module, name string) (g *ir.Global) {
	r := at.Expect(at.id, facts.Binding)
	r.ID()
	r.ID()
	for range r.Count() {
		g = &ir.Global{Name: name, Defined: ir.Age(r.Int()), Previous: g}
		kind, content := r.Int(), r.ID()
		g.Assigned, g.Foreign, g.Warns = r.Bool(), r.Bool(), r.Bool() || kind == untyped
		switch kind {
		case constant:
			facts.Check(content != 0, "a constant has no value")
			if object, ok := g.Fix(at.value(content)).Value.(*types.Opaque); ok {
				at.heldBy(m, name, object)
			}
		case variable, untyped:
			g.Type, g.Elsewhere = at.typ(content), true
		case queryResult:
			g.Unsupported = name + ", which holds the result of a query"
		}
	}
	facts.Check(g != nil, "a binding has no meaning")
	return g
}

// heldBy notes that Julia can find an object of the image by a constant's name.
func (l *layer) heldBy(m *module, name string, object *types.Opaque) {
	if _, known := l.handles[object]; !known && l == l.image {
		l.handles[object] = handle{owner: m, name: name}
	}
}
