package world

import (
	"maps"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/slab"
)

// Module is a namespace of globals.
type Module struct {
	Name string

	globals  map[string]*ir.Global
	exported map[string]bool
	// uses lists the modules whose exports this one sees, in the order searched.
	uses     []*Module
	frozen   bool
	bindings slab.Of[ir.Global]
}

func newModule(name string, uses ...*Module) *Module {
	return &Module{Name: name, globals: map[string]*ir.Global{}, exported: map[string]bool{}, uses: uses}
}

// Reserve makes room for n more names.
func (m *Module) Reserve(n int) {
	globals := make(map[string]*ir.Global, len(m.globals)+n)
	maps.Copy(globals, m.globals)
	m.globals = globals
}

func (m *Module) fork() *Module {
	const usualNames = 48
	child := &Module{Name: m.Name, globals: make(map[string]*ir.Global, usualNames), exported: map[string]bool{}, uses: m.uses}
	for name, g := range m.globals {
		own := child.bindings.One()
		*own, child.globals[name] = *g, own
	}
	return child
}

// Global returns the module's own binding of name, making it on first mention. Until the module
// defines the name, the binding stands for the one that a module in use exports, if any does.
// A frozen module keeps no new binding, since it can never define one.
func (m *Module) Global(name string) *ir.Global {
	if g := m.globals[name]; g != nil {
		return g
	}
	if m.frozen {
		return &ir.Global{Name: name, Imported: m.imported(name)}
	}
	g := m.bindings.One()
	g.Name, g.Imported, m.globals[name] = name, m.imported(name), g
	return g
}

// Own returns the module's own binding of name, or nil if it has none yet.
func (m *Module) Own(name string) *ir.Global { return m.globals[name] }

// Lookup returns the binding that name has in the module, its own or an imported one, or nil.
// It never changes the module.
func (m *Module) Lookup(name string) *ir.Global {
	if g := m.globals[name]; g != nil {
		return g
	}
	return m.imported(name)
}

// Export makes name visible to the modules that use m, and returns its binding.
func (m *Module) Export(name string) *ir.Global {
	m.exported[name] = true
	return m.Global(name)
}

func (m *Module) imported(name string) *ir.Global {
	for _, used := range m.uses {
		if used.exported[name] {
			return used.globals[name]
		}
	}
	return nil
}

// Exports returns the bindings that m exports, by name.
func (m *Module) Exports() []*ir.Global {
	var exports []*ir.Global
	for _, name := range slices.Sorted(maps.Keys(m.exported)) {
		exports = append(exports, m.globals[name])
	}
	return exports
}

// Globals returns the module's own bindings, by name.
func (m *Module) Globals() []*ir.Global {
	var globals []*ir.Global
	for _, name := range slices.Sorted(maps.Keys(m.globals)) {
		globals = append(globals, m.globals[name])
	}
	return globals
}
