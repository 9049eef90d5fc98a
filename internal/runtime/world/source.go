package world

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/source"
)

// Source supplies the facts of a world as they are first needed. It is the one seam between
// the engine and a real Julia, or a snapshot of one. The built-in reader needs none. The code of a method comes from the ir.Method itself.
type Source interface {
	// Supply adds, with [World.AddSupplied], at least the methods that a call may reach.
	Supply(sig *types.Type)
	// Global returns the binding of a name in a module.
	Global(m *types.Module, name string) *ir.Global
	// Evaluate returns the value of a call that the interpreter cannot run, or nil if the call throws.
	Evaluate(age ir.Age, fAndArgs []types.Value) (types.Value, *source.Error)
}

// AddSupplied enters a method that has been in the table all along, so no earlier lookup is affected.
// Of two methods, the one of higher rank was defined later.
func (w *World) AddSupplied(m *ir.Method, rank int) {
	t := w.methods
	if m.Overlay {
		t = w.overlay
	}
	t.add(m, shapeOf(m.Sig, nil), rank)
}

func (w *World) supply(sig *types.Type) {
	if w.Source != nil {
		w.Source.Supply(sig)
	} else if w.supplier != nil {
		w.supplier(sig)
	}
}
