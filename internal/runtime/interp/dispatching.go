package interp

import (
	"slices"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// callDispatching evaluates the builtins that need the method tables.
func (m *Machine) callDispatching(code builtin.Code, args []types.Value) (types.Value, error) {
	switch code {
	case builtin.ApplyIterate:
		return m.applyIterate(args)
	case builtin.Invoke:
		return m.invokeAs(args)
	case builtin.Applicable:
		if len(args) == 0 {
			return nil, tooFewArguments("applicable")
		}
		return types.BoolOf(builtin.Of(args[0]) != nil || m.world.Dispatch(m.view, args) != nil), nil
	case builtin.ReturnType:
		return m.returnType(args)
	}
	return m.onModule(code, args)
}

// applyIterate is Core._apply_iterate(iterate, f, collections...).
func (m *Machine) applyIterate(args []types.Value) (types.Value, error) {
	if len(args) < 2 {
		return nil, tooFewArguments("_apply_iterate")
	}
	fAndArgs := append(make([]types.Value, 0, 8), args[1])
	for _, collection := range args[2:] {
		var err error
		if fAndArgs, err = m.splat(fAndArgs, args[0], collection); err != nil {
			return nil, err
		}
		checkSplat(fAndArgs)
	}
	m.world.Types.Meter().Spend(1 + len(fAndArgs)/fieldsPerStep)
	if row := builtin.Of(fAndArgs[0]); row != nil && row.Dispatches {
		// Splats can call splats without end, and with no method in between.
		return m.nest(func() (types.Value, error) { return m.call(fAndArgs) })
	}
	return m.call(fAndArgs)
}

func checkSplat(fAndArgs []types.Value) {
	if len(fAndArgs) > MaxSplat+1 {
		panic(&budget.Exceeded{What: "splatted arguments", Limit: MaxSplat})
	}
}

// splat appends the items of a collection. As in Julia, tuples and vectors bypass iterate.
func (m *Machine) splat(items []types.Value, iterate, collection types.Value) ([]types.Value, error) {
	switch c := collection.(type) {
	case *types.Object:
		if c.Type.IsTuple() || c.Type == types.SimpleVector {
			return append(items, c.Fields...), nil
		}
	case *types.Opaque:
		return nil, refuse("splatting a constant %s", c.Type)
	case *types.Vector:
		if slices.Contains(c.Items, nil) {
			return nil, throw(types.UndefRefError)
		}
		return append(items, c.Items...), nil
	}
	call := append(make([]types.Value, 0, 3), iterate, collection)
	for {
		next, err := m.nest(func() (types.Value, error) { return m.call(call) })
		if err != nil || next.TypeOf() == types.Nothing {
			return items, err
		}
		item, err := m.getField(next, 1)
		if err != nil {
			return nil, err
		}
		state, err := m.getField(next, 2)
		if err != nil {
			return nil, err
		}
		items, call = append(items, item), append(call[:2], state)
		checkSplat(items)
	}
}

func (m *Machine) getField(object types.Value, i int64) (types.Value, error) {
	return outcome(builtin.Get(builtin.GetField).Eval(m.host, []types.Value{object, types.Int(i)}))
}

// invokeAs is invoke(f, argtypes, args...).
func (m *Machine) invokeAs(args []types.Value) (types.Value, error) {
	if len(args) < 2 {
		return nil, tooFewArguments("invoke")
	}
	sig, err := m.signatureOf("invoke", args[0], args[1])
	if err != nil {
		return nil, err
	}
	fAndArgs := slices.Concat(args[:1], args[2:])
	if !m.world.Types.Subtype(m.world.Signature(fAndArgs), sig) {
		return nil, typeError("invoke", args[1].(*types.Type), m.tuple(args[2:]))
	}
	if builtin.Of(args[0]) != nil {
		return m.nest(func() (types.Value, error) { return m.call(fAndArgs) })
	}
	match, _, ok := m.world.Invoked(sig, m.view)
	if !ok {
		return nil, throw(types.MethodError, args[0], args[1], m.worldAge())
	}
	return m.invoke(m.specialise(m.world.Instance(match), fAndArgs), fAndArgs)
}

// signatureOf puts the type of f in front of a tuple type of arguments.
func (m *Machine) signatureOf(caller string, f, argTypes types.Value) (*types.Type, error) {
	u := m.world.Types
	t, ok := argTypes.(*types.Type)
	if !ok || !t.Unwrap().IsTuple() {
		return nil, typeError(caller, u.TypeType(types.AnyTuple), argTypes)
	}
	return u.Rewrap(u.Tuple(slices.Concat([]*types.Type{u.TypeOfArg(f)}, t.Unwrap().Params())...), t), nil
}

// returnType is Core.Compiler.return_type(f, argtypes), or return_type(signature).
func (m *Machine) returnType(args []types.Value) (types.Value, error) {
	if m.ReturnType == nil {
		return nil, refuse("Core.Compiler.return_type where no inference is running")
	}
	var sig *types.Type
	switch len(args) {
	case 1:
		if t, ok := args[0].(*types.Type); ok && t.Unwrap().IsTuple() {
			sig = t
		}
	case 2:
		sig, _ = m.signatureOf("return_type", args[0], args[1])
	}
	if sig == nil {
		return nil, m.methodError(slices.Concat([]types.Value{builtin.Get(builtin.ReturnType).Value}, args))
	}
	t, err := m.ReturnType(m.view, sig)
	if err != nil {
		return nil, err
	}
	return t, nil
}
