package world

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// MostArguments returns the most arguments, the function among them and varargs not, that a method of
// m's function has had up to an age (Julia's max_args). It is 0 for a constructor, as Julia does not count those.
func (w *World) MostArguments(m *ir.Method, age ir.Age) (most int) {
	params, before := m.Sig.Unwrap().Params(), 0
	if name := outermost(params[0].Elem()).Name(); name != nil && name.IsFunction && name.Name == "kwcall" && name.Module == "Core" && len(params) > 2 {
		before = 2
	}
	name := outermost(params[before].Elem()).Name()
	if name == nil || name == types.TypeTypeName || name.Abstract {
		return 0
	}
	calls := w.Types.Tuple(name.Wrapper, w.Types.Vararg(types.Any, nil))
	w.supply(calls)
	w.candidates(w.methods, new(w.shapeOf(calls, nil)), func(e *entry) bool {
		if e.method.Defined <= age && len(e.shape.params) > 0 && outermost(e.shape.params[0]).Name() == name {
			most = max(most, before+len(e.shape.params))
		}
		return true
	})
	return most
}
