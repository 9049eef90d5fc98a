package interp

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/source"
)

// Thrown is a Julia exception that no catch block took.
type Thrown struct{ Value types.Value }

func (t *Thrown) Error() string { return "throws " + t.Value.TypeOf().String() }

// refusal is something outside the subset, on its way out to the innermost frame of the user's code.
// Until it gets there, cause has the position in the prelude, if any.
type refusal struct{ cause *source.Error }

func (r *refusal) Error() string { return r.cause.Error() }

func refuse(format string, args ...any) error {
	return &refusal{source.Unsupportedf(source.Location{}, format, args...)}
}

// locate gives a refusal the position of an instruction that it passes through.
func locate(err error, at source.Location, inPrelude bool) error {
	r, ok := err.(*refusal)
	if !ok || inPrelude && r.cause.File != nil {
		return err
	}
	placed := &source.Error{Location: at, Message: r.cause.Message, Unsupported: r.cause.Unsupported}
	if inPrelude {
		return &refusal{placed}
	}
	return placed
}

// outcome turns the two results of a builtin into those of a call.
func outcome(value, thrown types.Value) (types.Value, error) {
	switch thrown := thrown.(type) {
	case nil:
		return value, nil
	case *builtin.Refusal:
		return nil, refuse("%s", thrown.What)
	}
	return nil, &Thrown{thrown}
}

func throw(t *types.Type, fields ...types.Value) error {
	return &Thrown{&types.Object{Type: t, Fields: fields}}
}

func typeError(function string, expected *types.Type, got types.Value) error {
	return throw(types.TypeError, types.Symbol(function), types.String(""), expected, got)
}

func tooFewArguments(function string) error {
	return throw(types.ArgumentError, types.String(function+": too few arguments"))
}

func (m *Machine) worldAge() types.Value {
	return &types.Bits{Type: types.UInt64, Bits: uint64(m.view.Age)}
}

// undefined is the error for reading a variable that has no value. scope is the kind of variable.
func (m *Machine) undefined(name string, scope types.Symbol) error {
	return throw(types.UndefVarError, types.Symbol(name), m.worldAge(), scope)
}

func (m *Machine) methodError(fAndArgs []types.Value) error {
	return throw(types.MethodError, fAndArgs[0], m.tuple(fAndArgs[1:]), m.worldAge())
}
