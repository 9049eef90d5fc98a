package infer

import (
	"errors"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/interp"
	"github.com/inferlab/inferlab/lattice"
)

// runnable reports whether a call may be run in place of being inferred.
func (e *Engine) runnable(callee *ir.Instance, effects ir.Effects, args []lattice.Element) bool {
	run := e.Settings.ConcreteEvaluation && effects.Foldable() && !effects.Has(ir.AsksInference) &&
		!(e.Overlay && effects.Has(ir.Overlaid))
	if e.Evaluate != nil && allConstant(args) {
		return e.Evaluate(callee, args, effects, run)
	}
	return run && allConstant(args)
}

// run is concrete evaluation, by the reference interpreter.
func (e *Engine) run(inst *ir.Instance, effects ir.Effects, args []lattice.Element) Result {
	e.values = e.values[:0]
	for _, arg := range args {
		e.values = append(e.values, lattice.SingleValue(lattice.WidenConditional(arg)))
	}
	var value *lattice.Const
	if inst.Method.Library && effects.Foldable() {
		value = e.rememberedValue(inst, e.values)
	} else {
		value = e.valueOf(inst, e.values)
	}
	if value == nil {
		return Result{Element: types.Bottom, Exception: types.Any, Effects: effects | ir.Throws, How: ir.Concrete}
	}
	return Result{Element: value, Exception: types.Bottom, How: ir.Concrete}
}

// evaluation is a call that has been run. Being consistent, it would give the same again.
type evaluation struct {
	instance *ir.Instance
	age      ir.Age
	args     []types.Value
	value    *lattice.Const
}

func (e *Engine) rememberedValue(inst *ir.Instance, args []types.Value) *lattice.Const {
	key := types.HashValues(uint64(inst.Serial), args)
	if known := e.evaluations[key]; known != nil && known.instance == inst && known.age == e.view.Age && slices.EqualFunc(known.args, args, e.types.Identical) {
		return known.value
	}
	value := e.valueOf(inst, args)
	if e.evaluations == nil {
		e.evaluations = map[uint64]*evaluation{}
	}
	e.evaluations[key] = &evaluation{inst, e.view.Age, slices.Clone(args), value}
	return value
}

// valueOf returns nil if the call throws.
func (e *Engine) valueOf(inst *ir.Instance, args []types.Value) *lattice.Const {
	view := e.view
	view.Overlay = false
	value, err := e.machine.Invoke(view, inst, args)
	if refusal, ok := errors.AsType[*source.Error](err); ok && refusal.Unsupported && e.world.Source != nil {
		value, err = e.askSource(view, inst, args, refusal)
	}
	if err == nil {
		return e.constant(value)
	}
	if _, thrown := errors.AsType[*interp.Thrown](err); !thrown {
		e.refuse(e.top(), err)
	}
	return nil
}

// askSource has a call evaluated that the interpreter refused.
func (e *Engine) askSource(view world.View, inst *ir.Instance, values []types.Value, refusal *source.Error) (types.Value, error) {
	if chosen := e.world.Dispatch(view, values); chosen == nil || chosen.Method != inst.Method {
		sig := inst.Method.Sig
		declared := e.types.Rewrap(e.types.Tuple(sig.Unwrap().Params()[1:]...), sig)
		values = slices.Concat([]types.Value{builtin.Get(builtin.Invoke).Value, values[0], declared}, values[1:])
	}
	switch value, err := e.world.Source.Evaluate(view.Age, values); {
	case err != nil && err.Unsupported:
		return nil, &source.Error{Location: refusal.Location, Message: err.Message + ", for " + strings.TrimPrefix(refusal.Message, "unsupported: "), Unsupported: true}
	case err != nil:
		return nil, err
	case value == nil:
		return nil, &interp.Thrown{}
	default:
		return value, nil
	}
}
