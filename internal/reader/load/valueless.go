package load

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/runtime/world"
)

// hideValueless makes the number types that the prelude declares only for its signatures unsupported by name,
// except in its own modules. They have no values here, and most of their methods are not even listed as placeholders.
func hideValueless(w *world.World, modules ...*namespace) {
	kept := map[string]*ir.Global{}
	for _, name := range []string{"Int128", "UInt128", "Float16"} {
		g := w.Core.Global(name)
		kept[name] = new(*g)
		g.Value, g.Unsupported = nil, "Core."+name
	}
	for _, ns := range modules {
		ns.hidden = kept
	}
}
