package interp

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// writeLog tells a run's writes to its own objects from those that its caller could see.
type writeLog struct {
	own     map[types.Value]bool
	outside bool
}

// Wrote reports whether the last run assigned a global or changed an object older than the run,
// which a call that is effect-free must not do. WatchWrites must have been set for that run.
func (m *Machine) Wrote() bool { return m.writes.outside }

func (w *writeLog) noteNew(v types.Value) {
	if !types.IsMutableValue(v) {
		return
	}
	if w.own == nil {
		w.own = map[types.Value]bool{}
	}
	w.own[v] = true
}

// noteBuiltin records a call of a builtin that returned.
func (w *writeLog) noteBuiltin(code builtin.Code, args []types.Value, result types.Value) {
	switch code {
	case builtin.ArrayNew, builtin.ArrayOf:
		w.noteNew(result)
	case builtin.SetField, builtin.ArrayGrow, builtin.ArrayShrink:
		w.outside = w.outside || !w.own[args[0]]
	case builtin.ArraySet:
		w.outside = w.outside || !w.own[args[1]]
	}
}
