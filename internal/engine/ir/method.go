package ir

import (
	"math"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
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
	// Defined is the first age at which the method exists, and Deleted, unless 0, the first at which it does not.
	Defined, Deleted Age

	Inline, ConstProp Hint
	Assumed           Assumptions
	// NoSpecialize has bit i set when argument i (0 is the function) is @nospecialize.
	NoSpecialize      uint64
	NoSpecializeInfer bool
	// Called has bit i set when the body calls argument i, for code that does not show it.
	Called uint64
	// MaxMethods, unless 0, is the limit that the method's module sets on the calls that it makes.
	MaxMethods int

	// Module is the full name of the module that defines the method, such as Base.Math.
	Module string
	// Overlay marks a method of an overlay table.
	Overlay bool
	// Library marks a method of Base or a package, as opposed to the user's own code.
	Library bool
	// StandIn marks a method of the prelude, which stands for one of Base in all releases at once.
	StandIn bool
	// StandsForSeveral marks a stand-in that takes the place of more than one method.
	StandsForSeveral bool

	// Body returns the slot code, or why the method lies outside the subset. It always returns the same result,
	// and neither for a generated method that has no ordinary body.
	Body func() (*Code, *source.Error)
	// Generate is set for a generated method. It returns neither code nor an error if the generator cannot be run, or throws.
	Generate func(*Instance) (*Code, *source.Error)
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

// Code returns the slot code of the instance, or why it lies outside the subset. There is
// neither for a generated method that cannot be expanded for this signature.
func (inst *Instance) Code() (*Code, *source.Error) {
	if generate := inst.Method.Generate; generate != nil {
		if code, err := generate(inst); code != nil || err != nil {
			return code, err
		}
	}
	return inst.Method.Body()
}

// Exists reports whether the method is in its table at an age.
func (m *Method) Exists(age Age) bool { return m.Defined <= age && (m.Deleted == 0 || age < m.Deleted) }

// Global is a top-level name of one module.
type Global struct {
	Name string
	// Value is nil while the name is undefined.
	Value types.Value
	// Const is set by Fix, which also makes Element: every read of the constant shares that.
	Const   bool
	Element *lattice.Const
	// Type is the declared type of a plain global, or nil.
	Type *types.Type
	// Elsewhere marks a variable whose value stays with a real Julia, and Assigned says that it has one there.
	Elsewhere, Assigned bool
	// Foreign marks a name that the module only imports, and so cannot assign.
	Foreign bool
	// Warns marks a name that a read may do something about: a deprecated one, or a variable with no type yet.
	Warns bool
	// Defined is the first age at which the name exists.
	Defined Age
	// Imported is the Base or Core name that this one means as long as its own module does not define it.
	Imported *Global
	// Unsupported says why the name cannot be used, if real Julia defines it and we do not.
	Unsupported string
	// Previous is what the name meant before Defined, if it has been given a new meaning.
	Previous *Global
}

// Fix makes g a constant.
func (g *Global) Fix(value types.Value) *Global {
	g.Value, g.Const, g.Element = value, true, &lattice.Const{Value: value}
	return g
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

// IsTopModule reports whether the compiler takes the functions of a module for the language's own (istopfunction).
func IsTopModule(module string) bool {
	return module == "Base" || module == "Core" || module == "Core.Compiler"
}
