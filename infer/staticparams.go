package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/engine/widening"
	"github.com/inferlab/inferlab/lattice"
)

// staticParams returns what is known of an instance's static parameters (sptypes_from_meth_instance).
func (e *Engine) staticParams(state *instanceState) []ir.VarState {
	inst := state.instance
	log := &e.lattice.Departures
	if state.params != nil || len(inst.StaticParams) == 0 {
		log.Add(state.departs)
		return state.params
	}
	start := log.Now()
	params := make([]ir.VarState, len(inst.StaticParams))
	binder := inst.Method.Sig
	values := inst.StaticParams
	if e.Settings.ArgumentsFixParams {
		values = e.types.FixedByArguments(inst.Sig, binder, values)
	}
	for i, value := range values {
		switch {
		case value.IsVararg(), value.Kind() == types.KindVar && countsVararg(inst.Method.Sig, binder.Var()):
			params[i].Element = e.unknownLength()
		case value.Kind() == types.KindVar || value.HasFreeVars():
			params[i] = ir.VarState{
				Element:        e.unknownParam(inst, binder.Var(), value),
				MaybeUndefined: !e.Settings.ParamsKnownDefined || !e.fixedBy(inst, i),
			}
		default:
			params[i].Element = &lattice.Const{Value: value.AsValue()}
		}
		binder = binder.Body()
	}
	state.params, state.departs = params, log.Since(start)
	return params
}

// unknownParam bounds the static parameter declared, which dispatch could only narrow to found.
func (e *Engine) unknownParam(inst *ir.Instance, declared, found *types.Type) lattice.Element {
	for i, param := range inst.Method.Sig.Unwrap().Params() {
		if param.TypeParam() == declared {
			return e.paramType(inst.Sig, i)
		}
		if countsVararg(param, declared) {
			return e.unknownLength()
		}
	}
	lower, upper := found, found
	for lower.Kind() == types.KindVar {
		lower = lower.Lower()
	}
	for upper.Kind() == types.KindVar {
		upper = upper.Upper()
	}
	if lower.HasFreeVars() || !lower.IsType() {
		lower = types.Bottom
	}
	if upper.HasFreeVars() || !upper.IsType() {
		upper = types.Any
	}
	// Julia keeps this bound, wrongly: an argument in Type{X} gives the parameter its kind, such as DataType.
	if slices.ContainsFunc(upper.Members(), func(m *types.Type) bool { return m.Unwrap().TypeParam() != nil }) {
		if !e.types.Subtype(types.AnyType, upper) {
			e.lattice.Departures.Add(widening.KindBound)
		}
		upper = e.types.Union(upper, types.AnyType)
	}
	if lower == types.Bottom && upper == types.Any {
		return types.Any
	}
	v := e.types.NewVar(declared.VarName(), lower, upper)
	return e.types.UnionAll(v, e.types.TypeType(v))
}

func (e *Engine) unknownLength() *types.Type {
	if e.Settings.LengthsAreInts {
		return types.Int64
	}
	return types.Any
}

// countsVararg reports whether v is the length of the last parameter of t.
func countsVararg(t, v *types.Type) bool {
	params := t.Unwrap().Params()
	return len(params) > 0 && params[len(params)-1].IsVararg() && params[len(params)-1].Count() == v
}

// fixedBy reports whether the instance's own signature gives static parameter i a value in every call.
// That is so if the parameter stands for a variable of that signature which the arguments fix.
func (e *Engine) fixedBy(inst *ir.Instance, i int) bool {
	if inst.Sig.HasFreeVars() {
		return false
	}
	// Equal types are one object here, so the match must be made again to get this one's variables.
	_, params, _ := e.types.MatchSig(inst.Sig, inst.Method.Sig)
	return i < len(params) && (params[i].Kind() != types.KindVar || determines(inst.Sig, params[i], true))
}

// determines reports whether every value of type t fixes the variable v (constrains_param).
func determines(t, v *types.Type, covariant bool) bool {
	if t == v {
		return true
	}
	switch t.Kind() {
	case types.KindUnionAll:
		return covariant && determines(t.Var().Upper(), v, true) || determines(t.Body(), v, covariant)
	case types.KindUnion:
		return !slices.ContainsFunc(t.Members(), func(member *types.Type) bool { return !determines(member, v, covariant) })
	case types.KindVararg:
		return t.Count() == v
	case types.KindData:
		// Type{T} may hold a type with free variables, which leaves an unbounded T undefined.
		if t.TypeParam() == v && v.Upper() == types.Any {
			return false
		}
		return slices.ContainsFunc(t.Params(), func(param *types.Type) bool { return determines(param, v, covariant && t.IsTuple()) })
	}
	return false
}
