package interp

import (
	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// call calls a function of any sort. Like all that it calls, it does not keep fAndArgs.
func (m *Machine) call(fAndArgs []types.Value) (types.Value, error) {
	row := builtin.Of(fAndArgs[0])
	switch {
	case row == nil:
		inst := m.world.Dispatch(m.view, fAndArgs)
		if inst == nil {
			return nil, m.methodError(fAndArgs)
		}
		return m.invoke(inst, fAndArgs)
	case m.Stale.any() && m.Stale.readBy(row.Code, fAndArgs[1:]) != "":
		return nil, refuse("%s", m.Stale.readBy(row.Code, fAndArgs[1:]))
	case takesModule(row.Code, fAndArgs[1:]):
		return m.onModule(row.Code, fAndArgs[1:])
	case row.Dispatches:
		return m.callDispatching(row.Code, fAndArgs[1:])
	}
	value, thrown := row.Eval(m.host, fAndArgs[1:])
	if m.WatchWrites && thrown == nil {
		m.writes.noteBuiltin(row.Code, fAndArgs[1:], value)
	}
	return outcome(value, thrown)
}

// shallowCalls is the depth up to which calls need no care for the Go stack.
const shallowCalls = 256

// nest runs body as one more call in progress.
func (m *Machine) nest(body func() (types.Value, error)) (value types.Value, err error) {
	if m.Overflows && (m.depth >= MaxCallDepth || m.stack.inLastSegment()) {
		// Otherwise a handler that recurses again would overflow millions of times before its steps ran out.
		m.world.Types.Meter().Spend(MaxCallDepth)
		return nil, throw(types.StackOverflowError)
	}
	if m.depth >= MaxCallDepth {
		panic(&budget.Exceeded{What: "nested calls", Limit: MaxCallDepth})
	}
	m.depth++
	m.world.Types.Meter().Deep(func() { value, err = body() })
	m.depth--
	return value, err
}

// invoke runs the slot code of inst, whose static parameters must be those of these arguments.
func (m *Machine) invoke(inst *ir.Instance, fAndArgs []types.Value) (types.Value, error) {
	if m.depth >= shallowCalls {
		return m.invokeDeep(inst, fAndArgs)
	}
	m.depth++
	value, err := m.runMethod(inst, fAndArgs)
	m.depth--
	return value, err
}

func (m *Machine) invokeDeep(inst *ir.Instance, fAndArgs []types.Value) (types.Value, error) {
	return m.nest(func() (types.Value, error) { return m.runMethod(inst, fAndArgs) })
}

func (m *Machine) runMethod(inst *ir.Instance, fAndArgs []types.Value) (types.Value, error) {
	// The ordinary body of a generated method means the same, and needs no Julia.
	code, unsupported := inst.Method.Body()
	if code == nil && unsupported == nil {
		code, unsupported = inst.Code()
	}
	switch {
	case code == nil && unsupported == nil:
		return nil, refuse("running the generated method %s, whose generator throws", inst.Method.Name)
	case unsupported != nil && inst.Method.Library:
		return nil, &refusal{unsupported}
	case unsupported != nil:
		return nil, unsupported
	}
	top := m.stack.top
	f := m.newFrame(inst, code.In(m.Dialect))
	m.bind(inst.Method, fAndArgs, f.slots)
	value, err := m.execute(&f)
	m.stack.top = top
	return value, err
}

// bind stores a call's arguments in the method's first NumArgs variables.
func (m *Machine) bind(method *ir.Method, fAndArgs, variables []types.Value) {
	if !method.Varargs {
		copy(variables, fAndArgs)
		return
	}
	fixed := method.NumArgs - 1
	copy(variables, fAndArgs[:fixed])
	variables[fixed] = m.tuple(fAndArgs[fixed:])
}

func (m *Machine) tuple(fields []types.Value) types.Value {
	m.world.Types.Meter().Spend(len(fields) / fieldsPerStep)
	tuple, _ := builtin.Get(builtin.Tuple).Eval(m.host, fields)
	return tuple
}

// fieldsPerStep makes long argument lists cost steps, as they cost time.
const fieldsPerStep = 4

// specialise returns the instance of inst's method for the exact types of the arguments,
// so that every static parameter that the call determines is known.
func (m *Machine) specialise(inst *ir.Instance, fAndArgs []types.Value) *ir.Instance {
	if len(inst.StaticParams) == 0 || inst.Sig.IsDispatchTuple() {
		return inst
	}
	sig, env, covers := m.world.Types.MatchSig(m.world.Signature(fAndArgs), inst.Method.Sig)
	if !covers {
		return inst
	}
	return m.world.Instance(ir.Match{Method: inst.Method, Sig: sig, StaticParams: env, Covers: true})
}
