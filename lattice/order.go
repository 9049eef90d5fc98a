package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// Leq reports whether a says at least as much as b (Julia's ⊑).
func (l *Lattice) Leq(a, b Element) bool { return l.leq(a, b, 0) }

func (l *Lattice) leq(a, b Element, depth int) bool {
	// No layer has a say between two types, which is the usual case.
	if ta, ok := a.(*types.Type); ok {
		if tb, ok := b.(*types.Type); ok {
			return ta == tb || tb == types.Any || ta == types.Bottom || tb != types.Bottom && l.subtype(ta, tb)
		}
	} else if a == b {
		return true
	}
	return l.top.leq(l, a, b, depth)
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
	if isFact(a) || isFact(b) {
		return l.leq(a, b, depth) && l.leq(b, a, depth)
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
