package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/engine/widening"
)

// mergeRules are the steps of merging on which releases differ.
type mergeRules struct {
	// variable merges the old and new elements of a variable.
	variable func(l *Lattice, old, next Element) Element
	// layers merges two distinct elements, neither of them Union{}.
	layers func(l *Lattice, a, b Element, depth int) Element
	// limited merges two elements of which at least one is a LimitedAccuracy.
	limited func(y *limitedLayer, l *Lattice, a, b Element) Element
	fields  fieldRule
	// largerType returns the operand that may stand for the merge, or nil.
	largerType func(l *Lattice, a, b *types.Type) *types.Type
	// wholeUnion returns the union of ts if it may be kept with no member folded, or nil.
	wholeUnion func(l *Lattice, ts []*types.Type) *types.Type
	// commonName returns the name under which two members of a union are folded, or nil.
	commonName func(l *Lattice, a, b *types.TypeName) *types.TypeName
	// overflow makes the result from members that have been folded.
	overflow func(l *Lattice, members []member) *types.Type
	// simple judges a type that has length members, of which some are abstract.
	simple func(l *Lattice, t *types.Type, length, abstract int) bool
}

func chooseMergeRules(s Settings) mergeRules {
	r := mergeRules{
		variable:   either(s.VariablesKeepLarger, largerOrMerged, (*Lattice).Merge),
		layers:     either(s.MergeComparesFirst, compareBeforeLayers, (*Lattice).mergeByLayers),
		limited:    either(s.LimitedAccuracySticks, (*limitedLayer).mergeKeepingCauses, (*limitedLayer).mergeDroppingCauses),
		fields:     either[fieldRule](s.MergeFieldsRecursively, recursiveFields{}, flatFields{}),
		largerType: either(s.MergeKeepsSupertype, anySupertype, simpleSupertype),
		wholeUnion: either(s.KeepSimpleUnions, wholeIfSimple, neverWhole),
		commonName: either(s.MergeRelatedNames, (*Lattice).coveringName, sameName),
		simple:     either(s.AbstractMembersCountTwice, simpleByWeight, simpleByCaps),
		overflow:   widenWholeTuple,
	}
	switch s.UnionOverflow {
	case widening.OverflowKeep:
		r.overflow = widenAbsorbers
	case widening.OverflowTupleFields:
		r.overflow = widenTupleFields
	}
	return r
}

func largerOrMerged(l *Lattice, old, next Element) Element {
	switch {
	case l.Leq(old, next) && !isFact(next):
		return next
	case l.Leq(next, old):
		return old
	}
	return l.Merge(old, next)
}

func compareBeforeLayers(l *Lattice, a, b Element, depth int) Element {
	if larger := l.simpleLarger(a, b); larger != nil {
		return larger
	}
	return l.mergeByLayers(a, b, depth)
}

// fieldRule merges the fields of partial elements.
type fieldRule interface {
	merge(l *Lattice, a, b Element, declared *types.Type, depth int) Element
	// informs reports whether a merged field is worth keeping the element partial.
	informs(l *Lattice, field Element, declared *types.Type) bool
	// simpler reports whether the partial a, which lies above b, may stand for their merge.
	simpler(l *Lattice, a, b Element) bool
}

// flatFields widens a field as soon as the two sides differ.
type flatFields struct{}

func (flatFields) merge(l *Lattice, a, b Element, declared *types.Type, _ int) Element {
	return l.mergeField(a, b, declared)
}

func (flatFields) informs(l *Lattice, field Element, declared *types.Type) bool {
	return l.HasExtendedInfo(field) || !l.Leq(declared, field)
}

func (flatFields) simpler(l *Lattice, a, b Element) bool { return l.hasSimplerFields(a, b) }

// recursiveFields merges fields as any other elements.
type recursiveFields struct{}

func (recursiveFields) merge(l *Lattice, a, b Element, _ *types.Type, depth int) Element {
	return l.merge(a, b, depth)
}

func (recursiveFields) informs(l *Lattice, field Element, _ *types.Type) bool {
	return l.HasExtendedInfo(field)
}

func (recursiveFields) simpler(*Lattice, Element, Element) bool { return true }

func simpleSupertype(l *Lattice, a, b *types.Type) *types.Type {
	larger, _ := l.simpleLarger(a, b).(*types.Type)
	return larger
}

func anySupertype(l *Lattice, a, b *types.Type) *types.Type {
	switch {
	case l.subtype(a, b):
		return b
	case l.subtype(b, a):
		return a
	}
	return simpleSupertype(l, a, b)
}

func wholeIfSimple(l *Lattice, ts []*types.Type) *types.Type {
	if exact := l.exactUnion(ts); l.isSimple(exact) {
		return exact
	}
	return nil
}

func neverWhole(*Lattice, []*types.Type) *types.Type { return nil }

func sameName(_ *Lattice, a, b *types.TypeName) *types.TypeName {
	if a == b {
		return a
	}
	return nil
}

func widenAbsorbers(l *Lattice, members []member) *types.Type {
	return l.unionOfMembers(members, l.simplifyAbsorber)
}

func widenTupleFields(l *Lattice, members []member) *types.Type {
	return l.unionOrAny(members, func(tuple *types.Type) *types.Type {
		return l.keepFields(tuple, func(field *types.Type) bool { return l.unionComplexity(field) == 0 })
	})
}

func widenWholeTuple(l *Lattice, members []member) *types.Type {
	return l.unionOrAny(members, func(tuple *types.Type) *types.Type {
		if tuple.Unwrap().HasVararg() {
			return types.AnyTuple
		}
		return l.keepFields(tuple, func(*types.Type) bool { return false })
	})
}

// longestUnion gives tuples no extra room, as keeping them apart for longer only makes their merge wider.
func (l *Lattice) longestUnion(t *types.Type) int {
	usual, tupleless := l.Settings.MaxUnionLength, l.Settings.MaxTuplelessUnion
	if tupleless <= usual || slices.ContainsFunc(t.Members(), func(member *types.Type) bool { return member.Unwrap().IsTuple() }) {
		return usual
	}
	return tupleless
}

// simpleByCaps caps the members and the abstract members apart. A type with all its parameters free is always simple.
func simpleByCaps(l *Lattice, t *types.Type, length, abstract int) bool {
	if max(length, abstract+1) <= l.longestUnion(t) && l.unionComplexity(t) <= l.Settings.MaxUnionComplexity {
		return true
	}
	name := t.Unwrap().Name()
	return name != nil && l.Types.Equal(t, name.Wrapper)
}

// simpleByWeight counts an abstract member twice.
func simpleByWeight(l *Lattice, t *types.Type, length, abstract int) bool {
	return length+abstract <= l.longestUnion(t) && l.unionComplexity(t) <= l.Settings.MaxUnionComplexity
}
