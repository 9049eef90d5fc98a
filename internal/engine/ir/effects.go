package ir

import "strings"

// Effects is the set of things that a call may do. It is Julia's Effects turned around:
// zero is total, and the effects of two calls are their bitwise or.
type Effects uint16

// Some of Julia's properties hold under a condition that a caller may later discharge.
const (
	// Inconsistent: equal arguments may give results that are not identical.
	Inconsistent Effects = 1 << iota
	// Allocates: consistent unless a new mutable object is returned (CONSISTENT_IF_NOTRETURNED).
	Allocates
	// ReadsMutable: consistent unless outside memory is reachable (CONSISTENT_IF_INACCESSIBLEMEMONLY).
	ReadsMutable
	// SideEffect: not effect-free.
	SideEffect
	// WritesMutable: effect-free unless outside memory is reachable (EFFECT_FREE_IF_INACCESSIBLEMEMONLY).
	WritesMutable
	// Throws: may throw.
	Throws
	// MayLoop: may not terminate.
	MayLoop
	// GlobalMemory: may reach mutable memory that it was not handed.
	GlobalMemory
	// ArgumentMemory: may reach mutable memory through its arguments (INACCESSIBLEMEM_OR_ARGMEMONLY).
	ArgumentMemory
	// Undefined: may have undefined behaviour.
	Undefined
	// UndefinedIfInbounds: has undefined behaviour only under @inbounds (NOUB_IF_NOINBOUNDS).
	UndefinedIfInbounds
	// Overlaid: may reach a method of an overlay table.
	Overlaid
	// AsksInference: may call Core.Compiler.return_type (the opposite of nortcall).
	AsksInference
	// TaskState: may depend on the task that runs it.
	TaskState
	// Pinned: a statement that no caller can observe, but that must stay where it is (EFFECT_FREE_GLOBALLY).
	Pinned
)

// Sets of effects, one for each of Julia's properties and for its usual combinations.
const (
	Total Effects = 0

	NotConsistent  = Inconsistent | Allocates | ReadsMutable
	NotEffectFree  = SideEffect | WritesMutable | Pinned
	TouchesMemory  = GlobalMemory | ArgumentMemory
	MaybeUndefined = Undefined | UndefinedIfInbounds

	// Unknown is what a call of an unknown function may do (Julia's EFFECTS_UNKNOWN).
	Unknown = Inconsistent | SideEffect | Throws | MayLoop | GlobalMemory | Undefined | AsksInference | TaskState
)

// Has reports whether e holds any of the given effects.
func (e Effects) Has(some Effects) bool { return e&some != 0 }

// Foldable reports whether the call may be run at compile time (is_foldable).
func (e Effects) Foldable() bool { return !e.Has(NotConsistent | NotEffectFree | MayLoop | Undefined) }

// Removable reports whether the call may be deleted when its value is unused (is_removable_if_unused).
func (e Effects) Removable() bool { return !e.Has(NotEffectFree | MayLoop | Throws) }

// String spells e as Julia 1.12 does: (+c,+e,!n,+t,+s,+m,+u,+o,+r).
func (e Effects) String() string {
	properties := [...]struct {
		letter             string
		never, conditional Effects
	}{
		{"c", Inconsistent, Allocates | ReadsMutable}, {"e", SideEffect, WritesMutable}, {"n", Throws, 0}, {"t", MayLoop, 0},
		{"s", TaskState, 0},
		{"m", GlobalMemory, ArgumentMemory}, {"u", Undefined, UndefinedIfInbounds}, {"o", Overlaid, 0}, {"r", AsksInference, 0},
	}
	var parts []string
	for _, p := range properties {
		sign := "+"
		if e.Has(p.never) {
			sign = "!"
		} else if e.Has(p.conditional) {
			sign = "?"
		}
		parts = append(parts, sign+p.letter)
	}
	return "(" + strings.Join(parts, ",") + ")"
}

// Assumptions is what Base.@assume_effects and Base.@pure promise of a method or a ccall.
type Assumptions struct {
	// Never is the set of effects that are promised away. MayLoop here is :terminates_globally.
	Never Effects
	// TerminatesLocally promises that the method's own loops end.
	TerminatesLocally bool
	// UndefinedOnlyIfInbounds is :noub_if_noinbounds.
	UndefinedOnlyIfInbounds bool
	// Pure is Base.@pure, which promises what :foldable does and existed before effects did.
	Pure bool
}
