package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// CompileableSig returns the signature that Julia would compile for a call of m, or nil if that
// depends on run-time types, so that the call must be dynamic (jl_normalize_to_compilable_sig).
func (o *Optimiser) CompileableSig(m *ir.Method, sig *types.Type) *types.Type {
	if !sig.IsTuple() {
		return nil
	}
	declared := m.Sig.Unwrap().Params()
	var few [8]*types.Type
	params := append(few[:0], sig.Params()...)
	rest := declared[len(declared)-1]
	if kept := o.specialisedArguments(m, len(params)); kept < len(params) {
		params = append(params[:kept], o.types.Vararg(o.varargElement(params[kept-1:], rest.Elem()), nil))
	} else if sig.HasVararg() {
		return nil
	}
	for i, t := range params {
		if t.IsVararg() {
			break
		}
		compiled, exact := o.compiledType(m, min(i, m.NumArgs-1), declared[min(i, len(declared)-1)].Elem(), t)
		if !exact {
			return nil
		}
		params[i] = compiled
	}
	return o.types.Tuple(params...)
}

// specialisedArguments returns how many of the given arguments m is compiled for one by one. Of varargs,
// that is one more than the longest method of the function names.
func (o *Optimiser) specialisedArguments(m *ir.Method, given int) int {
	declared := m.Sig.Unwrap().Params()
	if rest := declared[len(declared)-1]; !rest.IsVararg() || rest.Count() != nil || given <= m.NumArgs {
		return given
	} else if o.MostArguments == nil {
		return m.NumArgs
	}
	return max(m.NumArgs, o.MostArguments(m)+1)
}

func (o *Optimiser) varargElement(given []*types.Type, declared *types.Type) *types.Type {
	for _, t := range given {
		if !o.types.Subtype(t.Elem(), given[0]) {
			if declared.HasFreeVars() {
				return types.Any
			}
			return declared
		}
	}
	return given[0]
}

// compiledType returns the type that argument i is compiled for, and whether all values of t share it.
func (o *Optimiser) compiledType(m *ir.Method, i int, declared, t *types.Type) (*types.Type, bool) {
	if i > 0 && !declared.HasFreeVars() {
		general := declared == types.Any
		switch {
		case i < 64 && m.NoSpecialize&(1<<i) != 0, declared.IsKind():
			return declared, true
		case (general || declared == types.AnyType) && o.types.Subtype(t, types.AnyType) && !o.callsArgument(m, i):
			return types.AnyType, true
		case (general || declared == types.Function) && o.types.Subtype(t, types.Function) && !o.callsArgument(m, i):
			return types.Function, true
		}
	}
	if param := t.TypeParam(); param != nil {
		return t, !param.HasFreeVars()
	}
	return t, t.IsConcrete() && !t.IsKind()
}

// callsArgument reports whether m's own body calls argument i. Julia specialises on a function or type only then.
func (o *Optimiser) callsArgument(m *ir.Method, i int) bool {
	called, known := o.called[m]
	if !known {
		called = m.Called
		if code, _ := m.Body(); code != nil {
			for _, in := range code.Instrs {
				if in.Op == ir.OpCall && in.Args[0].Kind == ir.Slot {
					called |= 1 << in.Args[0].Index
				}
			}
		}
		if o.called == nil {
			o.called = map[*ir.Method]uint64{}
		}
		o.called[m] = called
	}
	return called&(1<<i) != 0
}
