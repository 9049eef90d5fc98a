package interp

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// This file holds the operations that mean the same in slot code and in SSA.

// ProbeName is the name of no C function.
const ProbeName = types.Symbol("#probe")

// apply evaluates an operation that needs only the values of its operands.
func (m *Machine) apply(op ir.Op, args []types.Value) (types.Value, error) {
	switch op {
	case ir.OpCall:
		return m.call(args)
	case ir.OpNew:
		return m.created(m.host.New(args[0], args[1:]))
	case ir.OpSplatNew:
		return m.created(m.host.SplatNew(args[0], args[1]))
	case ir.OpForeign:
		if args[0] == ProbeName && m.Probe != nil {
			return types.NothingValue, m.Probe(args[2:])
		}
		name, _ := args[0].(types.Symbol)
		if value, thrown := m.host.Ccall(name, args[2:]); value != nil || thrown != nil {
			return outcome(value, thrown)
		}
		return nil, m.foreign(args[0], args[2:])
	}
	panic("interp: an operation that does not belong in this form of code")
}

func (m *Machine) created(value, thrown types.Value) (types.Value, error) {
	if m.WatchWrites && thrown == nil {
		m.writes.noteNew(value)
	}
	return outcome(value, thrown)
}

// foreign refuses every other ccall but the two behind Base.rethrow, which concern only the interpreter.
func (m *Machine) foreign(name types.Value, args []types.Value) error {
	switch {
	case name != types.Symbol("jl_rethrow") && (name != types.Symbol("jl_rethrow_other") || len(args) != 1):
		return refuse("running ccall(%s)", types.Repr(name))
	case m.handling == nil:
		return throw(types.ErrorException, types.String("rethrow() not allowed outside a catch block"))
	case len(args) == 1:
		return &Thrown{args[0]}
	}
	return &Thrown{m.handling}
}

// condition returns the truth of a branch's operand.
func condition(v types.Value) (bool, error) {
	truth, ok := types.AsBool(v)
	if !ok {
		return false, typeError("if", types.Bool, v)
	}
	return truth, nil
}

// globalValue returns the value of g, or nil if it has none yet.
func (m *Machine) globalValue(g *ir.Global) (types.Value, error) {
	switch g, _ = g.At(m.view.Age); {
	case g.Unsupported != "":
		return nil, refuse("%s", g.Unsupported)
	case m.Stale.Global(g) != "":
		return nil, refuse("%s", m.Stale.Global(g))
	case g.Elsewhere:
		return nil, refuse("reading the variable %s", g.Name)
	case g.Const && g.Defined > m.view.Age:
		return nil, nil
	}
	return g.Value, nil
}

func (m *Machine) readGlobal(g *ir.Global) (types.Value, error) {
	value, err := m.globalValue(g)
	if value == nil && err == nil {
		return nil, m.undefined(g.Name, "global")
	}
	return value, err
}

// setGlobal assigns the module's own binding, which from then on hides any imported one.
func (m *Machine) setGlobal(g *ir.Global, value types.Value) error {
	switch {
	case g.Elsewhere:
		return refuse("assigning the variable %s", g.Name)
	case g.Const:
		return throw(types.ErrorException, types.String("invalid assignment to constant "+g.Name))
	case g.Type != nil && !m.world.Types.Isa(value, g.Type):
		return typeError("setglobal!", g.Type, value)
	}
	g.Value, g.Imported, g.Unsupported = value, nil, ""
	delete(m.Stale.globals, g)
	m.writes.outside = true
	return nil
}

// hasParam reports whether the call determined static parameter i.
func hasParam(inst *ir.Instance, i int32) bool { return inst.StaticParams[i].Kind() != types.KindVar }

func (m *Machine) staticParam(inst *ir.Instance, i int32) (types.Value, error) {
	if !hasParam(inst, i) {
		return nil, m.undefined(inst.StaticParams[i].VarName(), "static_parameter")
	}
	return inst.StaticParams[i].AsValue(), nil
}
