package ir

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Typed is slot code with all that inference found out about it: the optimiser's input.
type Typed struct {
	Instance *Instance
	Code     *Code
	// Age is the age at which the code was inferred. A constant defined later is not known to it.
	Age Age
	// Args holds an element for each argument slot, and StaticParams one for each static parameter.
	Args         []lattice.Element
	StaticParams []VarState
	// Stmts has an entry for each instruction.
	Stmts []Stmt
	// Entry holds the state of each slot on entry to each block. An element may be a Conditional or LimitedAccuracy.
	Entry []Vars
	// Store is where those come from.
	Store   VarStore
	Result  lattice.Element
	Effects Effects
}

// VarState is what is known of a variable at one point. A variable never assigned is Union{} and MaybeUndefined.
type VarState struct {
	Element        lattice.Element
	MaybeUndefined bool
}

// Stmt is what inference found out about one instruction.
type Stmt struct {
	// Element is the value, nil if the instruction is never reached and Union{} if it never returns.
	// For OpGotoIfNot and OpReturn it is the element of the operand. It may be a Conditional.
	Element lattice.Element
	// Call is set for a call that is not of a builtin and whose targets are known, and for a splat.
	Call    *CallInfo
	Effects Effects
}

// CallInfo lists the methods that a call may reach.
type CallInfo struct {
	// Cases are most specific first within each member of a split union.
	Cases []Case
	// Covered reports that some case always applies, so that no MethodError is possible.
	Covered   bool
	Ambiguous bool
	// Invoke marks invoke(f, T, args...), whose one case is called on f and args.
	Invoke bool
	// Splat is set, and the rest is empty, for Core._apply_iterate(iterate, f, containers...).
	Splat *SplatInfo
}

// SplatInfo describes a splat whose containers did not need to be split as unions.
type SplatInfo struct {
	// Iterations holds, for each container, the calls of iterate that exhaust it, the last
	// returning nothing. It is nil for a tuple, and for a container of unknown length.
	Iterations [][]Stmt
	// Call is the call of f on the flattened arguments.
	Call Stmt
}

// How names the way in which a call's result was found.
type How uint8

// The ways, from the least use of constant arguments to the most.
const (
	Plain How = iota
	ConstProp
	SemiConcrete
	Concrete
)

func (h How) String() string {
	return [...]string{"plain inference", "const-prop", "semi-concrete evaluation", "concrete evaluation"}[h]
}

// Case is one method of a call and what became of it.
type Case struct {
	Match Match
	// Instance is nil if the method was not inferred at Match.Sig.
	Instance *Instance
	// Widened is the signature of Body, if the limiter made that wider than Match.Sig.
	Widened *types.Type
	Element lattice.Element
	How     How
	Effects Effects
	// Body is the code to inline: the refined code unless How is Plain or Concrete.
	// It is nil when there is none, as for a callee in the caller's own cycle.
	Body Body
}

// Body is code that is optimised when first asked for.
type Body interface {
	// Optimised returns read-only SSA, or nil if none is kept.
	Optimised() *Func
	// Inlineable is Optimised, or nil if that is too costly to inline. It may spare the work of keeping such code.
	Inlineable() *Func
}
