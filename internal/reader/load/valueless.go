package load

import "github.com/inferlab/inferlab/internal/runtime/world"

// hideValueless makes the number types that the prelude declares only for its signatures unsupported by name.
// They have no values here, and most of their methods are not even listed as placeholders.
func hideValueless(w *world.World) {
	for _, name := range []string{"Int128", "UInt128", "Float16"} {
		g := w.Core.Global(name)
		g.Value, g.Unsupported = nil, "Core."+name
	}
}
