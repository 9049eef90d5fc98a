package infer

import (
	"math"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// leave adds a returned value to the frame's result (Julia's update_bestguess!).
func (e *Engine) leave(f *Frame, in *ir.Instr) {
	value := e.operand(f, in.Args[0])
	f.typed.Stmts[f.pc] = ir.Stmt{Element: value, Effects: f.reads}
	e.raiseReads(f)
	guess := f.result.Element
	value = e.exported(f, value)
	if condition, ok := value.(*lattice.Conditional); ok {
		guess = f.asConditionLike(guess, condition)
	} else if condition, ok := guess.(*lattice.Conditional); ok && e.Settings.SettleConditionals {
		value = f.asConditionLike(value, condition)
	}
	f.limits.add(f.pending...)
	f.pending = f.pending[:0]
	value = f.limits.mark(value)
	unsettled := !e.Settings.SettleConditionals && isConditional(guess) && isConstant(value)
	if unsettled || !e.lattice.Leq(value, guess) {
		f.result.Element = e.merge(Join{Frame: f, Kind: JoinReturn}, guess, value)
		f.wakeReaders()
	}
}

// asConditionLike rewrites a constant Bool as a condition on the same argument as other,
// so that merging the two keeps what other knows of its opposite side.
func (f *Frame) asConditionLike(e lattice.Element, other *lattice.Conditional) lattice.Element {
	if !isConstant(e) {
		return e
	}
	value, ok := lattice.ConstBool(e)
	argument := lattice.WidenConditional(f.args[other.Slot])
	switch {
	case ok && value && !isBottom(other.Else):
		return &lattice.Conditional{Slot: other.Slot, Then: argument, Else: types.Bottom, Inter: true}
	case ok && !value && !isBottom(other.Then):
		return &lattice.Conditional{Slot: other.Slot, Then: types.Bottom, Else: argument, Inter: true}
	}
	return e
}

// exported restates a returned value in terms that mean something to a caller (widenreturn).
func (e *Engine) exported(f *Frame, value lattice.Element) lattice.Element {
	guess := f.result.Element
	if !e.isBool(value) {
		return e.withoutLocals(value, &restated{})
	}
	if !e.Settings.ConditionalReturns || guess == lattice.Element(types.Bool) || !e.lattice.Leq(guess, types.Bool) {
		return lattice.WidenConditional(value)
	}
	named := f.instance.Method.NumArgs
	if f.instance.Method.Varargs {
		named--
	}
	if condition, ok := value.(*lattice.Conditional); ok && condition.Slot < named {
		argument := lattice.WidenConditional(f.args[condition.Slot])
		if e.strictlyBelow(condition.Then, argument) || e.strictlyBelow(condition.Else, argument) {
			return &lattice.Conditional{Slot: condition.Slot, Then: condition.Then, Else: condition.Else, Inter: true}
		}
	}
	value = lattice.WidenConditional(value)
	if condition, ok := guess.(*lattice.Conditional); ok {
		return e.conditionOnPath(f, value, condition.Slot)
	}
	for slot := 0; slot < named && !isConditional(value); slot++ {
		value = e.conditionOnPath(f, value, slot)
	}
	return value
}

// conditionOnPath turns a Bool into a condition if the path to this return narrowed an argument.
func (e *Engine) conditionOnPath(f *Frame, value lattice.Element, slot int) lattice.Element {
	start, now := f.typed.Entry[0].At(slot).Element, f.vars.At(slot).Element
	if start == now {
		return value
	}
	if now = lattice.WidenConditional(now); !e.strictlyBelow(now, start) {
		return value
	}
	return decided(&lattice.Conditional{Slot: slot, Then: now, Else: now, Inter: true}, value)
}

// isBool reports whether e is true, false, or either (is_lattice_bool).
func (e *Engine) isBool(element lattice.Element) bool {
	switch element := element.(type) {
	case *types.Type:
		return element == types.Bool
	case *lattice.Const:
		_, ok := types.AsBool(element.Value)
		return ok
	}
	return isConditional(element)
}

// restated remembers what became of partial elements, as one with shared fields can be huge as a tree.
type restated struct {
	visits int
	known  map[lattice.Element]lattice.Element
}

// note records a result, once there have been too many for a small element.
func (r *restated) note(before, after lattice.Element) {
	const recordFrom = 32
	if r.visits++; r.visits == recordFrom {
		r.known = map[lattice.Element]lattice.Element{}
	}
	if r.known != nil {
		r.known[before] = after
	}
}

// withoutLocals keeps constants, and partial elements that still say more than their type.
func (e *Engine) withoutLocals(value lattice.Element, done *restated) lattice.Element {
	switch value.(type) {
	case *types.Type, *lattice.Const, lattice.Fact:
		return value
	}
	fields, partial := lattice.Fields(value)
	t := e.lattice.Widen(value)
	if !partial {
		return t
	}
	if known := done.known[value]; known != nil {
		return known
	}
	kept, changed := make([]lattice.Element, len(fields)), false
	informative := t.Unwrap().IsTuple() || len(fields) > e.initialised(t)
	for i, field := range fields {
		kept[i] = e.withoutLocals(field, done)
		changed = changed || kept[i] != field
		informative = informative || e.refinesField(t, i, kept[i])
	}
	result := value
	if !informative {
		result = t
	} else if changed {
		result = e.lattice.Partial(t, kept)
	}
	done.note(value, result)
	return result
}

// initialised counts the fields that every value of the struct t has.
func (e *Engine) initialised(t *types.Type) int {
	if name := t.Unwrap().Name(); !name.IsCore("NamedTuple") {
		return e.types.Declared(name).MinInitialised
	}
	return math.MaxInt
}

// refinesField reports whether an element says more than the declaration of field i of t does.
func (e *Engine) refinesField(t *types.Type, i int, field lattice.Element) bool {
	known, isType := field.(*types.Type)
	declared := e.types.FieldTypes(t.Unwrap())
	return !isType || i >= len(declared) || !e.types.Subtype(e.types.Rewrap(declared[i], t), known)
}
