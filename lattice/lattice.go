// Package lattice is what inference can know of a value, and how such knowledge is ordered,
// merged, narrowed and kept finite.
//
// An [Element] is a type or something more exact. The elements form layers, from the outside in:
// [LimitedAccuracy], [Conditional], any added [Layer], the partial elements, [Const], and plain types.
// A layer handles its own elements and passes the rest to the next, as in Julia's
// abstractlattice.jl. With [Defaults] the answers are those of Julia 1.12.
//
// [Lattice.Leq] is a partial order and [Lattice.Merge] gives an upper bound, but not the least
// one: it widens so that loops converge, and is neither commutative, associative nor monotone.
package lattice

import (
	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/engine/widening"
)

// Settings are the rules of merging and size limiting that differ between Julia releases. docs/settings.md lists them.
type Settings = widening.Settings

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings { return widening.Defaults() }

// Lattice holds the operations on the elements of one universe. It is used by one goroutine.
type Lattice struct {
	Types *types.Universe
	// Settings must not change: New has chosen rules by them, and answers are remembered.
	Settings Settings
	// Departures logs where an unsound rule of Julia's was not followed.
	Departures widening.Departures

	// Layers are the added ones, from the top down. They must be set before the first operation.
	Layers []Layer

	top     *limitedLayer
	size    sizeRules
	merging mergeRules

	merged       map[[2]*types.Type]*types.Type
	complexities map[*types.Type]int
	proved       map[comparison]bool
}

// New returns the lattice over the types of u.
func New(u *types.Universe, s Settings) *Lattice {
	return &Lattice{Types: u, Settings: s, top: stack, size: chooseSizeRules(s), merging: chooseMergeRules(s)}
}

// maxNesting bounds how deep an operation follows partial elements into one another.
const maxNesting = 10000

// descend accounts for entering the fields of a partial element, and returns their depth.
func (l *Lattice) descend(depth int) int {
	if depth >= maxNesting {
		panic(&budget.Exceeded{What: "levels of partly known values", Limit: maxNesting})
	}
	l.Types.Meter().Spend(1)
	return depth + 1
}

// Widen returns the type of the values that e stands for (Julia's widenconst). A Vararg stays one.
func (l *Lattice) Widen(e Element) *types.Type {
	if t, ok := e.(*types.Type); ok {
		return t
	}
	return l.widen(e)
}

func (l *Lattice) widen(e Element) *types.Type {
	switch e := e.(type) {
	case *Const:
		if b, ok := e.Value.(*types.Builtin); ok && l.Settings.IntrinsicTypes {
			return b.OwnType()
		}
		return l.Types.TypeOfArg(e.Value)
	case *PartialTuple:
		return e.Type
	case *PartialStruct:
		return e.Type
	case *Conditional:
		return types.Bool
	case *LimitedAccuracy:
		return l.Widen(e.Element)
	case *PartialTypeVar:
		return types.TypeVarType
	case Fact:
		return e.Widen()
	}
	panic("lattice: Widen of an unknown element")
}

// HasExtendedInfo reports whether e says more than its type does (has_nontrivial_extended_info).
func (l *Lattice) HasExtendedInfo(e Element) bool {
	switch e := e.(type) {
	case *PartialTuple, *PartialStruct, *PartialTypeVar:
		return true
	case *Const:
		if t, ok := e.Value.(*types.Type); ok {
			return !t.IsType() || !HasUniqueRep(t)
		}
		return e.Value.TypeOf().Instance() == nil
	}
	return isFact(e)
}

// Contains reports whether v is one of the values that e stands for.
func (l *Lattice) Contains(e Element, v types.Value) bool { return l.top.contains(l, e, v, 0) }

func (l *Lattice) containsFields(e Element, v types.Value, depth int) bool {
	fields, _ := Fields(e)
	values := fieldValues(v)
	for i, field := range fields {
		switch {
		case isVararg(field):
		case i >= len(values):
			return false
		case values[i] == nil:
			if l.Settings.PartialTracksDefined {
				return false
			}
		case !l.top.contains(l, field, values[i], depth):
			return false
		}
	}
	return true
}

// Inhabited reports whether some value can have type t (valid_as_lattice, as a type tag).
// It errs towards true.
func (l *Lattice) Inhabited(t *types.Type) bool {
	return isValidType(t) && !upperBound(t).Unwrap().IsUninhabited()
}
