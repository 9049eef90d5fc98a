package lattice

import "github.com/inferlab/inferlab/internal/engine/types"

// conditionalLayer has Conditional.
type conditionalLayer struct{ below layer }

func (y *conditionalLayer) leq(l *Lattice, a, b Element, depth int) bool {
	switch {
	case b == types.Any || a == types.Bottom:
		return true
	case b == types.Bottom:
		return false
	}
	ca, aIsCondition := a.(*Conditional)
	cb, bIsCondition := b.(*Conditional)
	switch {
	case aIsCondition && bIsCondition:
		return ca.sameSubject(cb) && l.leq(ca.Then, cb.Then, depth) && l.leq(ca.Else, cb.Else, depth)
	case aIsCondition:
		if want, ok := ConstBool(b); ok {
			got, known := ConstBool(a)
			return known && got == want
		}
		a = types.Bool
	case bIsCondition:
		// A constant is a condition that says nothing of the variable on its one branch. Julia also
		// wants the other branch dead, which leaves a constant outside its own merge with a condition.
		value, ok := ConstBool(a)
		return ok && (value && cb.Then == types.Any || !value && cb.Else == types.Any)
	}
	return y.below.leq(l, a, b, depth)
}

func (c *Conditional) sameSubject(other *Conditional) bool {
	return c.Slot == other.Slot && c.Inter == other.Inter
}

func (y *conditionalLayer) meet(l *Lattice, e Element, t *types.Type, depth int) Element {
	if _, ok := e.(*Conditional); ok {
		return keepIf(l.Types.Subtype(types.Bool, t), e)
	}
	return y.below.meet(l, e, t, depth)
}

func (y *conditionalLayer) contains(l *Lattice, e Element, v types.Value, depth int) bool {
	c, ok := e.(*Conditional)
	if !ok {
		return y.below.contains(l, e, v, depth)
	}
	b, ok := types.AsBool(v)
	return ok && (b && c.Then != types.Bottom || !b && c.Else != types.Bottom)
}

func (y *conditionalLayer) merge(l *Lattice, a, b Element, depth int) Element {
	ca, _ := a.(*Conditional)
	cb, _ := b.(*Conditional)
	switch {
	case ca == nil && cb == nil:
		return y.below.merge(l, a, b, depth)
	case ca == nil:
		ca = cb.likeConstant(a)
	case cb == nil:
		cb = ca.likeConstant(b)
	}
	if ca == nil || cb == nil {
		return y.below.merge(l, WidenConditional(a), WidenConditional(b), depth)
	}
	if ca.sameSubject(cb) {
		then, otherwise := l.merge(ca.Then, cb.Then, depth), l.merge(ca.Else, cb.Else, depth)
		if !identical(then, otherwise) {
			return &Conditional{Slot: ca.Slot, Then: then, Else: otherwise, Inter: ca.Inter}
		}
	}
	valueA, knownA := ConstBool(ca)
	if valueB, knownB := ConstBool(cb); knownA && knownB && valueA == valueB {
		return BoolConst(valueA)
	}
	return types.Bool
}

// likeConstant turns a constant Bool into a condition on c's variable. It returns nil for other elements.
func (c *Conditional) likeConstant(e Element) *Conditional {
	value, ok := ConstBool(e)
	switch {
	case !ok:
		return nil
	case value:
		return &Conditional{Slot: c.Slot, Then: types.Any, Else: types.Bottom, Inter: c.Inter}
	}
	return &Conditional{Slot: c.Slot, Then: types.Bottom, Else: types.Any, Inter: c.Inter}
}
