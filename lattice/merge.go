package lattice

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/engine/widening"
)

// Merge returns an element that holds the values of both a and b, widened enough that repeated
// merging converges (tmerge). Unlike Julia's, the result always holds both.
func (l *Lattice) Merge(a, b Element) Element { return l.merge(a, b, 0) }

// MergeVariable is Merge for the old and new elements of a variable where paths join (smerge).
func (l *Lattice) MergeVariable(old, next Element) Element {
	return l.merging.variable(l, old, next)
}

func (l *Lattice) merge(a, b Element, depth int) Element {
	switch {
	case a == b || b == types.Bottom:
		return a
	case a == types.Bottom:
		return b
	}
	return l.merging.layers(l, a, b, depth)
}

func (l *Lattice) mergeByLayers(a, b Element, depth int) Element { return l.top.merge(l, a, b, depth) }

// simpleLarger returns the operand that holds the other, unless it is too complex to keep
// (tmerge_fast_path). It returns nil if there is none.
func (l *Lattice) simpleLarger(a, b Element) Element {
	if identical(a, b) {
		return a
	}
	below := l.Leq(a, b)
	if below && l.isSimpler(b, a) {
		return b
	}
	if l.Leq(b, a) && (below || l.isSimpler(a, b)) {
		return a
	}
	return nil
}

// mergeFields merges two values of type t field by field (tmerge_partial_struct).
// It returns nil if the result would say no more than t.
func (l *Lattice) mergeFields(a, b Element, t *types.Type, depth int) Element {
	count := min(l.knownFields(a), l.knownFields(b))
	if count == 0 || t.Unwrap().HasVararg() && !l.Settings.PartialTracksDefined {
		return nil
	}
	depth = l.descend(depth)
	declared := t.Unwrap()
	informative := l.Settings.PartialTracksDefined && !declared.IsTuple() && count > l.Types.Declared(declared.Name()).MinInitialised
	fields := make([]Element, count)
	for i := range fields {
		if declared.HasVararg() && i == len(declared.Params())-1 {
			fields[i] = l.Types.Vararg(l.fieldType(t, i), nil)
			if informative { // Julia makes it one plain field
				l.Departures.Add(widening.LossyMerge)
			}
			return l.partialIf(informative, t, fields[:i+1])
		}
		fieldType := l.fieldType(t, i)
		fields[i] = l.merging.fields.merge(l, l.field(a, i), l.field(b, i), fieldType, depth)
		informative = informative || l.merging.fields.informs(l, fields[i], fieldType)
	}
	return l.partialIf(informative, t, fields)
}

func (l *Lattice) partialIf(informative bool, t *types.Type, fields []Element) Element {
	if !informative {
		return nil
	}
	return l.Partial(t, fields)
}

// mergeField keeps what both sides agree on, and otherwise goes straight to their common type name
// or the declared type, so that each field can rise only twice.
func (l *Lattice) mergeField(a, b Element, declared *types.Type) Element {
	if l.Equal(a, b) {
		return a
	}
	if name := soleName(l.Widen(a)); name != nil && name == soleName(l.Widen(b)) && !l.Equal(a, declared) && !l.Equal(b, declared) {
		// A variable with too wide a bound can put a type outside its own wrapper.
		if named := l.Types.Intersect(declared, name.Wrapper); l.Leq(a, named) && l.Leq(b, named) {
			return named
		}
		l.Departures.Add(widening.LossyMerge)
	}
	return declared
}

// isSimpler reports whether a, which lies above b, may stand for their merge (issimplertype).
func (l *Lattice) isSimpler(a, b Element) bool {
	a, b = IgnoreLimited(a), IgnoreLimited(b)
	if a == b {
		return true
	}
	switch a := a.(type) {
	case *types.Type:
		return l.isSimple(a)
	case *PartialTuple, *PartialStruct:
		if l.Settings.PartialNeedsSimpleType && !l.isSimple(l.Widen(a)) {
			return false
		}
		return l.merging.fields.simpler(l, a, b)
	case *Conditional:
		if b, ok := b.(*Conditional); ok {
			return a.sameSubject(b) && l.isSimpler(a.Then, b.Then) && l.isSimpler(a.Else, b.Else)
		}
		_, ok := b.(*Const)
		return ok
	}
	return !isFact(a) // only its layer knows how far a fact may climb
}

// hasSimplerFields reports whether each field of a is one that mergeField could have produced.
func (l *Lattice) hasSimplerFields(a, b Element) bool {
	if !knowsFields(b) {
		return false
	}
	fields, _ := Fields(a)
	for i, field := range fields {
		field = repeatedElement(field)
		if l.Equal(field, l.fieldType(l.Widen(a), i)) {
			continue
		}
		if name := soleName(l.Widen(field)); name != nil && l.Equal(field, name.Wrapper) {
			continue
		}
		if !l.Equal(field, l.field(b, i)) {
			return false
		}
	}
	return true
}
