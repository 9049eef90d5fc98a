package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// Leq reports whether a says at least as much as b (Julia's ⊑).
func (l *Lattice) Leq(a, b Element) bool { return l.leq(a, b, 0) }

// leq is the layer of LimitedAccuracy, which lies just below the element that it wraps.
func (l *Lattice) leq(a, b Element, depth int) bool {
	if a == b {
		return true
	}
	plainA := IgnoreLimited(a)
	limitedB, ok := b.(*LimitedAccuracy)
	if !ok {
		return l.leqConditional(plainA, b, depth)
	}
	if !l.leqConditional(plainA, limitedB.Element, depth) {
		return false
	}
	if limitedA, ok := a.(*LimitedAccuracy); ok && isSubset(limitedB.Causes, limitedA.Causes) {
		return true
	}
	if l.Settings.LimitedAccuracySticks {
		return a == types.Bottom
	}
	return !l.leqConditional(limitedB.Element, plainA, depth)
}

func (l *Lattice) leqConditional(a, b Element, depth int) bool {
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
	return l.leqPartial(a, b, depth)
}

func (c *Conditional) sameSubject(other *Conditional) bool {
	return c.Slot == other.Slot && c.Inter == other.Inter
}

func (l *Lattice) leqPartial(a, b Element, depth int) bool {
	fieldsA, aIsPartial := Fields(a)
	fieldsB, bIsPartial := Fields(b)
	switch {
	case aIsPartial && bIsPartial:
		return l.Types.Subtype(l.Widen(a), l.Widen(b)) &&
			l.proves(comparison{a: a, b: b}, func() bool { return l.leqFields(fieldsA, fieldsB, l.descend(depth)) })
	case aIsPartial:
		t, ok := b.(*types.Type)
		return ok && l.Types.Subtype(l.Widen(a), t)
	case bIsPartial:
		c, ok := a.(*Const)
		return ok && l.proves(comparison{value: c.Value, b: b}, func() bool { return l.constFits(c.Value, l.Widen(b), fieldsB, l.descend(depth)) })
	}
	return l.leqConst(a, b)
}

// comparison is the claim that a, or else a constant value, lies below or is equal to the partial element b.
type comparison struct {
	a, b  Element
	value types.Value
	equal bool
}

// proves runs check, and remembers a costly success: elements with shared fields can be huge as trees.
// A failure needs no record, as it ends the whole walk.
func (l *Lattice) proves(claim comparison, check func() bool) bool {
	const costly = 256
	if len(l.proved) > 0 && l.proved[claim] {
		return true
	}
	meter := l.Types.Meter()
	start := meter.Spent()
	if !check() {
		return false
	}
	if meter.Spent()-start > costly {
		if l.proved == nil {
			l.proved = map[comparison]bool{}
		}
		l.proved[claim] = true
	}
	return true
}

func (l *Lattice) leqFields(a, b []Element, depth int) bool {
	if len(a) < len(b) || len(a) > len(b) && (endsInVararg(a) || endsInVararg(b)) {
		return false
	}
	for i, field := range b {
		// The order of the tuple types has already settled a Vararg.
		if !isVararg(field) && (isVararg(a[i]) || !l.leq(a[i], field, depth)) {
			return false
		}
	}
	return true
}

func endsInVararg(fields []Element) bool { return len(fields) > 0 && isVararg(fields[len(fields)-1]) }

// constFits reports whether the constant v lies below the partial element of type t with these fields.
func (l *Lattice) constFits(v types.Value, t *types.Type, fields []Element, depth int) bool {
	values := fieldValues(v)
	switch name := t.Unwrap().Name(); {
	case v.TypeOf().Name() != name || len(values) < len(fields):
		return false
	case name == types.TupleName:
		// The fields decide: a tuple of types has a type that is coarser than they are.
		if len(values) != len(fields) {
			return false
		}
	case !l.Types.Isa(v, t):
		return false
	}
	for i, field := range fields {
		if values[i] == nil {
			if !l.Settings.UndefinedFieldsFit {
				return false
			}
		} else if !l.leq(&Const{values[i]}, repeatedElement(field), depth) {
			return false
		}
	}
	return true
}

func (l *Lattice) leqConst(a, b Element) bool {
	switch b := b.(type) {
	case *Const:
		return l.isOnly(a, b.Value)
	case *types.Type:
		switch a := a.(type) {
		case *types.Type:
			return l.subtype(a, b)
		case *Const:
			return l.Types.Isa(a.Value, b)
		}
		return l.Types.Subtype(l.Widen(a), b)
	}
	return a == b
}

// isOnly reports whether e is the constant v, or the singleton type of v.
func (l *Lattice) isOnly(e Element, v types.Value) bool {
	switch e := e.(type) {
	case *Const:
		return l.Types.Identical(e.Value, v)
	case *types.Type:
		return e.Instance() != nil && types.Identical(e.Instance(), v)
	}
	return false
}

// Equal reports whether a and b say the same (is_lattice_equal).
func (l *Lattice) Equal(a, b Element) bool { return l.equal(a, b, 0) }

func (l *Lattice) equal(a, b Element, depth int) bool {
	if a == b {
		return true
	}
	if _, ok := b.(*Conditional); ok {
		a, b = b, a
	}
	switch a := a.(type) {
	case *LimitedAccuracy:
		b, ok := b.(*LimitedAccuracy)
		return ok && slices.Equal(a.Causes, b.Causes) && l.equal(a.Element, b.Element, depth)
	case *Conditional:
		return l.leq(a, b, depth) && l.leq(b, a, depth)
	case *PartialTuple, *PartialStruct:
		return l.equalPartial(a, b, depth)
	case *Const:
		return l.isOnly(b, a.Value)
	case *types.Type:
		switch b := b.(type) {
		case *Const:
			return l.isOnly(a, b.Value)
		case *types.Type:
			if a.IsVararg() || b.IsVararg() {
				return a.IsVararg() && b.IsVararg() && l.Types.Equal(a.Elem(), b.Elem())
			}
			return l.Types.Equal(a, b)
		}
	}
	return false
}

func (l *Lattice) equalPartial(a, b Element, depth int) bool {
	fieldsA, _ := Fields(a)
	fieldsB, ok := Fields(b)
	if !ok || len(fieldsA) != len(fieldsB) || !l.Types.Equal(l.Widen(a), l.Widen(b)) {
		return false
	}
	depth = l.descend(depth)
	return l.proves(comparison{a: a, b: b, equal: true}, func() bool {
		return slices.EqualFunc(fieldsA, fieldsB, func(x, y Element) bool { return l.equal(x, y, depth) })
	})
}

// subtype is <: as the release decides it: older ones miss that a union's members can share out a Vararg's lengths.
func (l *Lattice) subtype(a, b *types.Type) bool {
	if l.Settings.VarargSplitsOverUnion || b.Kind() != types.KindUnion || !a.IsTuple() || !a.HasVararg() {
		return l.Types.Subtype(a, b)
	}
	return slices.ContainsFunc(b.Members(), func(member *types.Type) bool { return l.Types.Subtype(a, member) })
}
