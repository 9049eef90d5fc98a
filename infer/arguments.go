package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// plainArgs returns the elements that an instance's signature alone gives its arguments (most_general_argtypes).
func (e *Engine) plainArgs(state *instanceState) []lattice.Element {
	if state.args != nil {
		return state.args
	}
	sig := state.instance.Sig
	params := sig.Unwrap().Params()
	args := e.elements.Take(len(params))
	for i, param := range params {
		t := e.paramType(sig, i)
		if param.IsVararg() {
			args[i] = e.types.Vararg(t, nil)
		} else if value := lattice.SingleValue(t); value != nil {
			args[i] = e.constant(value)
		} else {
			args[i] = t
		}
	}
	state.args = args
	return args
}

// paramType returns the type of argument i of a signature, as a type that stands on its own.
func (e *Engine) paramType(sig *types.Type, i int) *types.Type {
	if sig.Kind() == types.KindUnion {
		joined := types.Bottom
		for _, member := range sig.Members() {
			joined = e.types.Union(joined, e.paramType(member, i))
		}
		return joined
	}
	params := sig.Unwrap().Params()
	if len(params) == 0 {
		return types.Any
	}
	t := params[min(i, len(params)-1)]
	if t.IsVararg() {
		t = t.Elem()
	}
	if !t.HasFreeVars() {
		return t
	}
	for t.Kind() == types.KindVar {
		t = t.Upper()
	}
	if t = e.types.Rewrap(t, sig); !t.HasFreeVars() {
		return t
	}
	if t.TypeParam() != nil {
		return types.AnyType
	}
	return types.Any
}

// varargOf returns the type that an element repeats, or nil if it is a single argument.
func varargOf(e lattice.Element) *types.Type {
	if t, ok := e.(*types.Type); ok && t.IsVararg() {
		return t.Elem()
	}
	return nil
}

// argumentAt looks through a trailing Vararg, and gives Union{} past the end.
func argumentAt(args []lattice.Element, i int) lattice.Element {
	last := len(args) - 1
	if repeated := varargOf(args[last]); repeated != nil && i >= last {
		return repeated
	}
	if i > last {
		return types.Bottom
	}
	return args[i]
}

// argumentsFrom drops the first n arguments, but never a trailing Vararg.
func argumentsFrom(args []lattice.Element, n int) []lattice.Element {
	if last := len(args) - 1; n > last && varargOf(args[last]) != nil {
		return args[last:]
	}
	return args[min(n, len(args)):]
}

// parameters packs surplus arguments into the method's varargs tuple (va_process_argtypes).
// It returns args itself if there is nothing to do.
func (e *Engine) parameters(m *ir.Method, args []lattice.Element) []lattice.Element {
	if !m.Varargs && varargOf(args[len(args)-1]) == nil {
		return args
	}
	named := m.NumArgs
	if m.Varargs {
		named--
	}
	params := make([]lattice.Element, m.NumArgs)
	for i := range named {
		params[i] = argumentAt(args, i)
		if condition, ok := params[i].(*lattice.Conditional); ok && condition.Slot >= named {
			params[i] = lattice.WidenConditional(condition)
		}
	}
	if m.Varargs {
		rest := argumentsFrom(args, named)
		if slices.ContainsFunc(rest, isConditional) {
			rest = slices.Clone(rest)
			for i, arg := range rest {
				rest[i] = lattice.WidenConditional(arg)
			}
		}
		params[named] = e.lattice.TupleOf(rest)
	}
	return params
}

func isConstant(e lattice.Element) bool {
	_, ok := e.(*lattice.Const)
	return ok
}

func isConditional(e lattice.Element) bool {
	_, ok := e.(*lattice.Conditional)
	return ok
}

// signature returns the tuple type of a call, or Union{} if no such call can happen (argtypes_to_type).
func (e *Engine) signature(args []lattice.Element) *types.Type {
	e.params = e.params[:0]
	for _, arg := range args {
		t, ok := arg.(*types.Type)
		if !ok {
			t = e.dispatchType(arg)
		} else if !t.IsConcrete() && !t.IsVararg() && !e.lattice.Inhabited(t) {
			return types.Bottom
		}
		e.params = append(e.params, t)
	}
	return e.types.Tuple(e.params...)
}

// dispatchType widens an argument that is no plain type. A constant type with free variables, such as the
// body of a UnionAll, would widen to its kind, and then match the methods of every other type.
func (e *Engine) dispatchType(arg lattice.Element) *types.Type {
	if constant, ok := arg.(*lattice.Const); ok {
		if t, ok := constant.Value.(*types.Type); ok && t.Kind() == types.KindData && t.HasFreeVars() {
			return e.types.Close(e.types.TypeType(t))
		}
	}
	return e.lattice.Widen(arg)
}

// unspecialised widens the @nospecialize arguments of a signature to their declared types.
// Two or more such varargs become one and a Vararg.
func (e *Engine) unspecialised(m *ir.Method, sig *types.Type) *types.Type {
	if !sig.IsTuple() {
		return m.Sig
	}
	params, declared := slices.Clone(sig.Params()), m.Sig.Unwrap().Params()
	for i, param := range params {
		position := min(i, m.NumArgs-1)
		own := declared[min(position, len(declared)-1)]
		if position >= 64 || m.NoSpecialize&(1<<position) == 0 || own.HasFreeVars() {
			continue
		}
		params[i] = e.paramType(m.Sig, i)
		if param.IsVararg() || i >= m.NumArgs && own.IsVararg() {
			return e.types.Tuple(append(params[:i], e.types.Vararg(params[i], nil))...)
		}
	}
	return e.types.Tuple(params...)
}
