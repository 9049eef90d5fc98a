package lattice

import "github.com/inferlab/inferlab/internal/engine/types"

// Element is what inference knows of a value: a *types.Type, one of the
// pointer types below, or a [Fact]. Elements are immutable.
type Element interface {
	String() string
	IsElement()
}

// Const is exactly one value.
type Const struct{ Value types.Value }

// PartialTuple is a tuple of which some fields are known better than its type says.
// The last field may be a Vararg. Julia has used PartialStruct for it since 1.2.
type PartialTuple struct {
	Type   *types.Type
	Fields []Element
}

// PartialStruct is a struct of which some fields are known better than its type says.
// Fields lists the leading fields that are certainly defined.
type PartialStruct struct {
	Type   *types.Type
	Fields []Element
}

// Conditional is a Bool that tells what a variable holds when it is true and when it is false.
type Conditional struct {
	Slot       int
	Then, Else Element
	// Inter marks a condition that a callee returns, whose Slot numbers the call's
	// arguments (Julia's InterConditional).
	Inter bool
}

// LimitedAccuracy wraps an element that is wider than it could be because recursion was cut short.
type LimitedAccuracy struct {
	Element Element
	// Causes are the sorted serial numbers of the frames whose end lifts the mark.
	Causes []int
}

// PartialTypeVar is a type variable under construction, whose bounds may be known exactly.
type PartialTypeVar struct {
	Var                        *types.Type
	LowerCertain, UpperCertain bool
}
