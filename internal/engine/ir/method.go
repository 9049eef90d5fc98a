package ir

import (
	"math"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/source"
)

// Age is Julia's world age: each top-level definition starts a new one.
type Age uint32

// Ages is a closed range of ages.
type Ages struct{ Min, Max Age }

// AllAges is the range that holds every age.
func AllAges() Ages { return Ages{0, math.MaxUint32} }

// Contains reports whether age lies in the range.
func (a Ages) Contains(age Age) bool { return a.Min <= age && age <= a.Max }

// Intersect returns the ages that lie in both ranges.
func (a Ages) Intersect(b Ages) Ages { return Ages{max(a.Min, b.Min), min(a.Max, b.Max)} }

// Hint is an annotation that asks for something or forbids it.
type Hint uint8

// The values of @inline and @noinline, and of Base.@constprop :aggressive and :none.
const (
	HintNone Hint = iota
	HintAlways
	HintNever
)

// Method is one definition of a function. It is immutable once it is in a method table.
type Method struct {
	Name string
	At   source.Location
	// Sig is Tuple{typeof(f), Args...} under one where for each static parameter, outermost first.
	Sig *types.Type
	// NumArgs counts the function itself, and a varargs tuple once.
	NumArgs int
	Varargs bool
	// Defined is the first age at which the method exists.
	Defined Age

	Inline, ConstProp Hint
	Assumed           Assumptions
	// NoSpecialize has bit i set when argument i (0 is the function) is @nospecialize.
	NoSpecialize      uint64
	NoSpecializeInfer bool
	// Overlay is set for a method of an overlay table, and Prelude for one that stands for Base or Core.
	Overlay, Prelude bool

	// Body returns the slot code, or why the method lies outside the subset.
	// It is safe for concurrent use and always returns the same result.
	Body func() (*Code, *source.Error)
}

// Match is a method that a call may reach (Julia's MethodMatch).
type Match struct {
	Method *Method
	// Sig is the intersection of the call's signature with the method's.
	Sig *types.Type
	// StaticParams holds a type or literal for each where of the method, or a variable if it is not known.
	StaticParams []*types.Type
	// Covers reports that every call of the asked signature fits the method's.
	Covers bool
}

// Instance is a method specialised to a signature (Julia's MethodInstance). Instances are interned.
type Instance struct {
	Method       *Method
	Sig          *types.Type
	StaticParams []*types.Type
	// Serial numbers the instances of a program densely from 0, in order of creation.
	Serial int
}

// Global is a top-level name of one module.
type Global struct {
	Name string
	// Value is nil while the name is undefined.
	Value types.Value
	Const bool
	// Type is the declared type of a plain global, or nil.
	Type *types.Type
	// Defined is the first age at which the name exists.
	Defined Age
	// Imported is the Base or Core name that this one means as long as its own module does not define it.
	Imported *Global
	// Unsupported says why the name cannot be used, if real Julia defines it and we do not.
	Unsupported string
	// Previous is what the name meant before Defined, if it has been given a new meaning.
	Previous *Global
}

// At returns the binding that g stands for at an age, and the ages at which that is so.
func (g *Global) At(age Age) (*Global, Ages) {
	ages := AllAges()
	for ; g.Previous != nil; g = g.Previous {
		if g.Defined <= age {
			ages.Min = g.Defined
			break
		}
		ages.Max = g.Defined - 1
	}
	return g.Resolve(), ages
}

// Resolve returns the binding that g stands for at the newest age.
func (g *Global) Resolve() *Global {
	for g.Imported != nil {
		g = g.Imported
	}
	return g
}
