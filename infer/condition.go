package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// withCondition adds to a builtin's value what the call shows of the variables it was given.
func (e *Engine) withCondition(s site, code builtin.Code, value lattice.Element) lattice.Element {
	var condition *lattice.Conditional
	switch n := len(s.args); {
	case code == builtin.Isa && n == 3:
		condition = e.isaCondition(s, value)
	case code == builtin.Egal && n == 3:
		condition = e.identityCondition(s, value)
	case code == builtin.IsDefined && n == 3:
		condition = e.fieldCondition(s)
	case code == builtin.NotInt && n == 2:
		if inner, ok := s.args[1].(*lattice.Conditional); ok {
			condition = &lattice.Conditional{Slot: inner.Slot, Then: inner.Else, Else: inner.Then}
		}
	case code == builtin.IfElse && n == 4:
		return e.selection(s, value)
	case code == builtin.TypeAssert && n == 3 && e.Settings.NarrowByUse:
		if slot := s.slotOf(1); slot != ir.NoSlot {
			s.f.narrowings = append(s.f.narrowings, narrowing{slot, value})
		}
	}
	if condition == nil {
		return value
	}
	return decided(condition, value)
}

// decided empties the side of a new condition that cannot be taken, if its value is a constant.
func decided(condition *lattice.Conditional, value lattice.Element) *lattice.Conditional {
	if side, known := lattice.ConstBool(value); known && side {
		condition.Else = types.Bottom
	} else if known {
		condition.Then = types.Bottom
	}
	return condition
}

// either is a condition that teaches nothing new of a variable, on either side.
func either(slot int, e lattice.Element) *lattice.Conditional {
	e = lattice.WidenConditional(e)
	return &lattice.Conditional{Slot: slot, Then: e, Else: e}
}

func (e *Engine) isaCondition(s site, value lattice.Element) *lattice.Conditional {
	_, known := lattice.ConstBool(value)
	subject := e.lattice.Widen(s.args[1])
	if slot := s.slotOf(1); slot != ir.NoSlot {
		if known {
			return either(slot, s.args[1])
		}
		if tested, exact, _, _ := e.lattice.InstanceOf(s.args[2]); exact && !tested.HasFreeVars() {
			then := e.types.Intersect(subject, tested)
			if e.Settings.IsaNarrowsToKind && tested.IsKind() && then != types.Bottom {
				then = tested
			} else if !e.lattice.Inhabited(then) {
				then = types.Bottom
			}
			return &lattice.Conditional{Slot: slot, Then: then, Else: e.lattice.Subtract(subject, tested, e.Settings.MaxUnionSplitting)}
		}
	}
	// A failed test of a known value also rules out one member of a union of types.
	if tested, ok := s.args[2].(*types.Type); ok && e.Settings.IsaNarrowsType && !known && tested.Kind() == types.KindUnion && subject.IsConcrete() {
		if slot := s.slotOf(2); slot != ir.NoSlot {
			return &lattice.Conditional{Slot: slot, Then: tested, Else: e.lattice.Subtract(tested, e.types.TypeType(subject), e.Settings.MaxUnionSplitting)}
		}
	}
	return nil
}

func (e *Engine) identityCondition(s site, value lattice.Element) *lattice.Conditional {
	constant, ok := s.args[1].(*lattice.Const)
	other := 2
	if !ok {
		constant, ok = s.args[2].(*lattice.Const)
		other = 1
	}
	if slot := s.slotOf(other); ok && slot != ir.NoSlot {
		condition := &lattice.Conditional{Slot: slot, Then: constant, Else: lattice.WidenConditional(s.args[other])}
		_, known := lattice.ConstBool(value)
		if t, isType := condition.Else.(*types.Type); isType && !known && constant.Value.TypeOf().Instance() != nil {
			condition.Else = e.lattice.Subtract(t, constant.Value.TypeOf(), e.Settings.MaxUnionSplitting)
		}
		return condition
	}
	for _, i := range [...]int{2, 1} {
		if slot := s.slotOf(i); slot != ir.NoSlot {
			return either(slot, s.args[i])
		}
	}
	return nil
}

// fieldCondition sorts the members of a union by whether they have a field.
func (e *Engine) fieldCondition(s site) *lattice.Conditional {
	slot := s.slotOf(1)
	if slot == ir.NoSlot {
		return nil
	}
	union, ok := s.args[1].(*types.Type)
	if ok && union.Kind() == types.KindUnion && !e.Builtins.IsDefinedSplitsUnion {
		return nil
	} else if !ok || union.Kind() != types.KindUnion {
		if defined := builtin.WithField(e.lattice, &e.Builtins, s.args[1], s.args[2]); defined != nil {
			return &lattice.Conditional{Slot: slot, Then: defined, Else: lattice.WidenConditional(s.args[1])}
		}
		return nil
	}
	condition := either(slot, types.Bottom)
	for _, member := range union.Members() {
		has, known := lattice.ConstBool(builtin.Get(builtin.IsDefined).Infer(e.lattice, &e.Builtins, []lattice.Element{member, s.args[2]}).Element)
		if has || !known {
			condition.Then = e.lattice.Merge(condition.Then, member)
		}
		if !has {
			condition.Else = e.lattice.Merge(condition.Else, member)
		}
	}
	return condition
}

// selection infers ifelse(c, x, y), in which c may narrow x and y as a branch would.
func (e *Engine) selection(s site, value lattice.Element) lattice.Element {
	condition, ok := s.args[1].(*lattice.Conditional)
	if !ok {
		return value
	}
	if side, known := lattice.ConstBool(condition); known && side {
		return s.args[2]
	} else if known {
		return s.args[3]
	}
	side := func(i int, narrowed lattice.Element) lattice.Element {
		if s.slotOf(i) != condition.Slot {
			return s.args[i]
		}
		return e.narrower(narrowed, s.args[i])
	}
	return e.lattice.Merge(side(2, condition.Then), side(3, condition.Else))
}

// narrower meets two elements as far as the lattice can: it keeps next whole if that is below old.
func (e *Engine) narrower(next, old lattice.Element) lattice.Element {
	if e.lattice.Leq(next, old) {
		return next
	}
	return e.lattice.Meet(old, e.lattice.Widen(next))
}
