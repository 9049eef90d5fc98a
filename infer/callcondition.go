package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// forwardedCondition returns the caller's condition that a callee's result merely passes on or negates, if it does.
func forwardedCondition(result lattice.Element, args []lattice.Element) *lattice.Conditional {
	returned, ok := result.(*lattice.Conditional)
	if !ok || returned.Slot >= len(args) {
		return nil
	}
	given, ok := args[returned.Slot].(*lattice.Conditional)
	if !ok {
		return nil
	}
	// side is what the caller's variable holds when the argument is as the callee found it.
	side := func(argument lattice.Element) lattice.Element {
		if isBottom(argument) {
			return types.Bottom
		}
		if value, known := lattice.ConstBool(argument); known && value {
			return given.Then
		} else if known {
			return given.Else
		}
		return nil
	}
	then, otherwise := side(returned.Then), side(returned.Else)
	if then == nil || otherwise == nil {
		return nil
	}
	return &lattice.Conditional{Slot: given.Slot, Then: then, Else: otherwise}
}

// callCondition turns the Bool result of a call into a condition on the first variable
// among its arguments that the methods tell something about (from_interconditional).
func (e *Engine) callCondition(s site, value lattice.Element, cases []ir.Case) lattice.Element {
	if len(cases) == 1 {
		if forwarded := forwardedCondition(cases[0].Element, s.args); forwarded != nil {
			return forwarded
		}
	}
	constant, known := lattice.ConstBool(value)
	var found *lattice.Conditional
	for i, arg := range s.args {
		old, plainType := lattice.WidenConditional(arg).(*types.Type)
		if !plainType || !informs(cases, i, old) {
			continue
		}
		slot := s.slotOf(i)
		if slot == ir.NoSlot || found != nil && slot != found.Slot {
			continue
		}
		then, otherwise := e.sidesOf(i, old, cases)
		if known && constant {
			otherwise = types.Bottom
		} else if known {
			then = types.Bottom
		}
		if found != nil { // the same variable is passed again
			then, otherwise = e.narrower(then, found.Then), e.narrower(otherwise, found.Else)
		}
		if isBottom(then) && isBottom(otherwise) {
			return types.Bottom
		}
		if (!known || constant) && !e.lattice.Leq(arg, then) || (!known || !constant) && !e.lattice.Leq(arg, otherwise) {
			found = &lattice.Conditional{Slot: slot, Then: then, Else: otherwise}
		}
	}
	if found != nil {
		return found
	}
	return value
}

// informs is a quick test of whether any case could narrow argument i, whose type is old.
func informs(cases []ir.Case, i int, old *types.Type) bool {
	if !old.IsConcrete() && (len(cases) > 1 || !cases[0].Match.Covers) {
		return true
	}
	for _, c := range cases {
		if condition, ok := c.Element.(*lattice.Conditional); ok && condition.Slot == i {
			return true
		}
	}
	return false
}

// sidesOf joins, over all cases, what argument i holds when the call gives true and when it gives false.
func (e *Engine) sidesOf(i int, old *types.Type, cases []ir.Case) (then, otherwise lattice.Element) {
	then, otherwise = types.Bottom, types.Bottom
	for _, c := range cases {
		if isBottom(c.Element) {
			continue
		}
		condition, ok := c.Element.(*lattice.Conditional)
		if !ok || condition.Slot != i {
			condition = decided(either(i, e.lattice.Meet(old, e.paramType(c.Match.Sig, i))), c.Element)
		}
		then, otherwise = e.lattice.Merge(then, condition.Then), e.lattice.Merge(otherwise, condition.Else)
	}
	return then, otherwise
}

// narrowByDispatch notes that a call which returns was given arguments that some method accepts.
func (e *Engine) narrowByDispatch(s site, cases []ir.Case) {
	for i, operand := range s.operands {
		old, plainType := s.args[i].(*types.Type)
		// Julia narrows a variable that the call names, and its lowering names only the arguments of the method.
		if operand.Kind != ir.Slot || int(operand.Index) >= len(s.f.args) || !plainType || old.IsConcrete() {
			continue
		}
		var accepted lattice.Element = types.Bottom
		for _, c := range cases {
			accepted = e.lattice.Merge(accepted, e.paramType(c.Match.Sig, i))
		}
		if e.strictlyBelow(accepted, old) {
			// Of a variable that is passed twice, only the last place counts.
			slot := int(operand.Index)
			s.f.narrowings = append(slices.DeleteFunc(s.f.narrowings, func(n narrowing) bool { return n.slot == slot }), narrowing{slot, accepted})
		}
	}
}
