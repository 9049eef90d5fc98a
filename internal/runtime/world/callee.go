package world

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// MostArguments returns the most arguments, the function among them and varargs not, that a method of
// m's function has had up to an age (Julia's max_args). It is 0 for a constructor, as Julia does not count those.
func (w *World) MostArguments(m *ir.Method, age ir.Age) (most int) {
	params, before := m.Sig.Unwrap().Params(), 0
	if hasKeywords(params) {
		before = 2
	}
	name := outermost(params[before].Elem()).Name()
	if name == nil || name == types.TypeTypeName || name.Abstract {
		return 0
	}
	calls := w.Types.Tuple(name.Wrapper, w.Types.Vararg(types.Any, nil))
	w.supply(calls)
	w.candidates(w.methods, new(shapeOf(calls, nil)), func(e *entry) bool {
		if e.method.Defined <= age && len(e.shape.params) > 0 && outermost(e.shape.params[0]).Name() == name {
			most = max(most, before+len(e.shape.params))
		}
		return true
	})
	return most
}

func hasKeywords(params []*types.Type) bool {
	return len(params) > 2 && isKwcall(outermost(params[0].Elem()).Name())
}

func isKwcall(name *types.TypeName) bool {
	return name != nil && name.IsFunction && name.Name == "kwcall" && name.Module == "Core"
}

// CalleeName names the function, the kind of callable object or the constructed type of a signature, with or without keywords.
// It is nil if there may be several.
func CalleeName(sig *types.Type) *types.TypeName {
	params := sig.Unwrap().Params()
	if !sig.Unwrap().IsTuple() || len(params) == 0 {
		return nil
	} else if hasKeywords(params) {
		params = params[2:]
	}
	callee := params[0].Unwrap()
	if constructed := callee.TypeParam(); constructed != nil {
		return constructed.Unwrap().Name()
	} else if name := callee.Name(); name != nil && !name.Abstract && !callee.IsKind() && !isKwcall(name) {
		return name
	}
	return nil
}
