package load

import (
	"cmp"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

// ownModule adds Main, or a module inside it. What any of them declares counts as Main's.
func (p *Program) ownModule(m *world.Module, parent *namespace) *namespace {
	ns := p.namespace(m)
	p.modules = append(p.modules, ns)
	ns.name, ns.parent = p.World.Main.Name, cmp.Or(parent, ns)
	ns.aliases[ns.name], ns.aliases[m.Name] = p.modules[0], ns
	if parent != nil {
		ns.path = cmp.Or(parent.path, ns.name+".") + m.Name + "."
	}
	return ns
}

// defineModule runs `module M ... end`.
func (r *reader) defineModule(n *syntax.Node) *source.Error {
	name := n.Args[0].Text
	inner := r.program.ownModule(r.world.NewModule(name), r.namespace).reading(r.file)
	for _, own := range []string{"eval", "include"} {
		inner.Global(own).Unsupported = own
	}
	// Code is bound to a module when it is lowered, so what was lowered before must not find the name undefined.
	r.aliases[name], r.Global(name).Unsupported = inner.namespace, "the module "+name+", in code that is defined before it"
	if err := inner.statement(n.Args[1]); err != nil || inner.Global("__init__").Value == nil {
		return err
	}
	return inner.statement(nodeAt(n, syntax.Call, &syntax.Node{Kind: syntax.Name, Text: "__init__", Pos: n.Pos}))
}

// seeUnqualified makes a module's type or function print without its path, once Main has imported it.
func (r *reader) seeUnqualified(g *ir.Global) {
	v := g.Resolve().Value
	if v == nil || r.module != r.world.Main {
		return
	}
	t, isType := v.(*types.Type)
	if !isType {
		t = v.TypeOf()
	}
	if name := t.Unwrap().Name(); name != nil && name.Within != "" && name.Name == g.Name {
		name.Within = ""
	}
}
