// Package builtin describes the functions that have no methods: Julia's builtins and
// intrinsics, and a few primitives of our own that stand for what Base does in C or
// through pointers (vectors, strings, reflection, random numbers).
//
// Each has one Row, which gives its evaluation, its transfer function with exception
// type and effects (Julia's tfuncs.jl), and its inlining cost. Evaluation never calls a
// transfer function, so the interpreter can judge whether inference is sound.
package builtin

import (
	"math"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Row is all that is known of one builtin or intrinsic.
type Row struct {
	Name  string
	Code  Code
	Value *types.Builtin
	// Intrinsic rows live in Core.Intrinsics, and the others in Core.
	Intrinsic bool
	// Private marks a primitive that real Julia does not have under this name.
	Private bool
	// Real marks a row that the built-in reader does not offer, as the prelude lacks what it works on.
	Real bool
	// Dispatches marks a row that calls methods or reads globals, which its caller must evaluate and infer.
	Dispatches bool
	// Cost is the inlining cost before InlineCost looks at arguments and settings.
	Cost int

	arity arity
	// foldable rows are evaluated by Infer when every argument is known.
	foldable bool
	// eval and infer are handed a number of arguments that arity admits, and no Vararg
	// unless takesVararg is set.
	eval        evaluator
	infer       transfer
	takesVararg bool
}

type (
	evaluator func(h *Host, args []types.Value) (value, thrown types.Value)
	transfer  func(c rules, args []lattice.Element) Result
)

// arity is the range of argument counts that a row accepts.
type arity struct{ least, most int }

func exactly(n int) arity { return arity{n, n} }
func atLeast(n int) arity { return arity{n, math.MaxInt} }

func (a arity) admits(n int) bool { return a.least <= n && n <= a.most }

// Result is what inference knows of one operation.
type Result struct {
	Element lattice.Element
	// Exception covers all that may be thrown. It is Union{} unless Effects has ir.Throws.
	Exception *types.Type
	Effects   ir.Effects
	// Unsupported names a part of Julia's runtime that the operation reaches and that is not modelled.
	Unsupported string
}

// Rows returns every row, in the order of their codes. The caller must not change them.
func Rows() []*Row { return table[:] }

// Get returns the row of a code.
func Get(code Code) *Row { return table[code] }

// Of returns the row of a value, or nil if it is no builtin or intrinsic.
func Of(v types.Value) *Row {
	if b, ok := v.(*types.Builtin); ok {
		return table[b.Code]
	}
	return nil
}

// Eval calls the row on args, which it does not retain. Exactly one result is not nil.
func (r *Row) Eval(h *Host, args []types.Value) (value, thrown types.Value) {
	if h.types.Runtime != nil && (r.Code == MuladdFloat || r.Code == HaveFma) {
		// Compiled code fuses as the processor and LLVM allow, which changes last digits. Julia must say.
		return nil, &Refusal{What: "a multiplication and addition that may be fused"}
	}
	if !r.arity.admits(len(args)) {
		if r.Intrinsic {
			return nil, errorException(r.Name + ": wrong number of arguments")
		}
		return nil, argumentError(r.Name + ": wrong number of arguments")
	}
	return r.evaluate(h, args)
}

func (r *Row) evaluate(h *Host, args []types.Value) (value, thrown types.Value) {
	if r.Intrinsic && r.foldable && slices.ContainsFunc(args, isWide) {
		return evalWide(h, r, args)
	}
	return r.eval(h, args)
}

// Infer is the transfer function (builtin_tfunction, builtin_effects and builtin_exct).
// The last of args may be a Vararg. It neither changes nor retains args.
func (r *Row) Infer(l *lattice.Lattice, s *Settings, args []lattice.Element) Result {
	c := rules{l, l.Types, s}
	args = withoutLimits(args)
	var result Result
	switch {
	case endsInVararg(args):
		result = r.inferSplatted(c, args)
	case !r.arity.admits(len(args)):
		result = r.wrongCount()
	default:
		result = r.infer(c, args)
		if r.foldable && (r.Intrinsic || r.Private || s.FoldConstantBuiltins) {
			r.fold(c, args, &result)
		}
	}
	if s.ShallowEffects {
		result.Effects = r.shallowly(result.Effects)
	}
	return s.coarsen(result)
}

func (r *Row) wrongCount() Result {
	if r.Intrinsic || r.Code == Throw {
		return throws(types.ArgumentError)
	}
	return throws(types.Any)
}

// inferSplatted infers a call whose number of arguments is unknown.
func (r *Row) inferSplatted(c rules, args []lattice.Element) Result {
	if r.takesVararg {
		result := r.infer(c, args)
		if c.s.SplattedCallsMayThrow && !r.Private {
			return outcome(result.Element, result.Effects, false)
		}
		return result
	}
	known := len(args) - 1
	if known > r.arity.most {
		return r.wrongCount()
	}
	// Optional arguments change no result but cglobal's, so the shortest valid call stands for all.
	shortest := args[:known:known]
	for len(shortest) < r.arity.least {
		shortest = append(shortest, args[known].(*types.Type).Elem())
	}
	if r.Code == CGlobal && known < r.arity.most {
		shortest = append(shortest, types.Any)
	}
	result := r.infer(c, shortest)
	result.Effects |= ir.Throws
	result.Exception = types.Any
	if r.Code == GetField {
		result.Effects |= ir.Undefined // the unseen arguments may turn bounds checks off
	}
	return result
}

// fold replaces result's element by the row's value, if every argument is known.
func (r *Row) fold(c rules, args []lattice.Element, result *Result) {
	for _, a := range args {
		if lattice.SingleValue(a) == nil || r.Intrinsic && !c.s.FoldConstantBuiltins && literal(a) == nil {
			return
		}
	}
	scratch := &struct {
		host   Host
		values [3]types.Value
	}{host: Host{types: c.u}}
	values := scratch.values[:0]
	for _, a := range args {
		values = append(values, lattice.SingleValue(a))
	}
	value, thrown := r.evaluate(&scratch.host, values)
	if refusal, ok := thrown.(*Refusal); ok {
		if !r.Intrinsic && r.Code != SizeOf { // their type is known without their value
			result.Unsupported = refusal.What
		}
	} else if thrown == nil {
		result.Element = constOf(value)
		if r.Code == ApplyType {
			result.Effects, result.Exception = ir.Total, types.Bottom
		}
	} else if r.Private || c.s.FoldConstantBuiltins {
		result.Element = types.Bottom
		if !result.Effects.Has(ir.Throws) {
			result.Effects, result.Exception = result.Effects|ir.Throws, types.Any
		}
	}
}
