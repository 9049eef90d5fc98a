package constprop

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// The reasons for which the gates refuse a call.
const (
	limitedResult    infer.Reason = "the plain result was cut short by the recursion limit"
	neverReturns     infer.Reason = "the call never returns"
	constantResult   infer.Reason = "the result is already constant"
	unusedInCycle    infer.Reason = "the result of a recursive call is unused"
	noConstant       infer.Reason = "no argument says more than its type"
	arrayAccess      infer.Reason = "constants are not propagated into an access to an array"
	SameTypeOperator infer.Reason = "constants are not propagated into this operator unless all its operands are constant"
	NotInlineable    infer.Reason = "the callee would not be inlined"
	unspecialised    infer.Reason = "the call was widened, and the callee has no instance for its own signature"
	alreadyRefining  infer.Reason = "the callee is recursive and is being refined already"
)

// Profit is Julia's guess at whether a second look will pay (maybe_get_const_prop_profitable).
// Its last test is whether the callee will be inlined, which says little about its return type.
type Profit struct{ Settings }

// Admit implements infer.Gate.
func (p Profit) Admit(c *infer.Call, plain infer.Result) (bool, infer.Reason) {
	reason := p.refusal(c, plain)
	return reason == "", reason
}

func (p Profit) refusal(c *infer.Call, plain infer.Result) infer.Reason {
	if _, limited := plain.Element.(*lattice.LimitedAccuracy); limited {
		return limitedResult
	}
	if !slices.ContainsFunc(c.Args, func(arg lattice.Element) bool { return p.informative(c, arg) }) {
		return noConstant
	}
	name := c.BaseName()
	if p.forced(c, name) {
		return ""
	}
	if reason := p.unimprovable(c, plain); reason != "" {
		return reason
	}
	if p.accessesArray(c, name) {
		return arrayAccess
	}
	if !slices.ContainsFunc(c.Args, func(arg lattice.Element) bool { return !p.extended(c, arg) }) {
		return ""
	}
	if p.plainOperator(c, name) {
		return SameTypeOperator
	}
	if !inlined(c) {
		return NotInlineable
	}
	if c.Unspecialised {
		return unspecialised
	}
	return ""
}

func (p Profit) forced(c *infer.Call, name string) bool {
	if p.Aggressive || c.Method.ConstProp == ir.HintAlways || name == "getproperty" || name == "setproperty!" {
		return true
	}
	return p.Intrinsics && slices.ContainsFunc(c.Args, func(arg lattice.Element) bool {
		constant, ok := arg.(*lattice.Const)
		return ok && constant.Value.TypeOf() == types.IntrinsicFunction
	})
}

func (p Profit) unimprovable(c *infer.Call, plain infer.Result) infer.Reason {
	_, constant := plain.Element.(*lattice.Const)
	switch {
	case !c.Used && c.Recursive:
		return unusedInCycle
	case isBottom(plain.Element):
		return neverReturns
	case constant && !(p.ThrowingConstants && plain.Effects.Has(ir.Throws)):
		return constantResult
	}
	return ""
}

// informative reports an argument that makes a call worth refining. A mutable value does not: its contents are not known.
func (p Profit) informative(c *infer.Call, arg lattice.Element) bool {
	switch arg := arg.(type) {
	case *types.Type:
		return false
	case *lattice.Conditional:
		return p.extended(c, arg)
	case *lattice.Const:
		switch arg.Value.(type) {
		case types.String:
			return false
		case types.Symbol, *types.Type:
			return c.Lattice.HasExtendedInfo(arg)
		}
		return c.Lattice.HasExtendedInfo(arg) && !types.IsMutableValue(arg.Value)
	}
	return isPartial(arg) || isFact(arg)
}

// extended reports an argument that is anything but a plain type, as the callee would see it.
func (p Profit) extended(c *infer.Call, arg lattice.Element) bool {
	if condition, ok := arg.(*lattice.Conditional); ok && p.Conditions {
		if _, found := c.Constrained(condition); found {
			return true
		}
	}
	return forwardable(lattice.WidenConditional(arg))
}

func (p Profit) accessesArray(c *infer.Call, name string) bool {
	if len(c.Args) < 2 || name != "getindex" && name != "setindex!" && name != "iterate" {
		return false
	}
	l, subject := c.Lattice, c.Args[1]
	if isVararg(subject) {
		return false
	}
	t, plainType := subject.(*types.Type)
	if name != "iterate" && plainType && t.Instance() == nil && l.Leq(t, types.AbstractArray) {
		// For an immutable array, a constant index may still prove that nothing throws.
		return !p.ImmutableArrays || t.Unwrap().IsMutable() || c.Caller.How() == ir.SemiConcrete || c.Caller.Effects().Has(ir.Throws)
	}
	return l.Leq(subject, types.Array) || l.Widen(subject).Unwrap().Name().IsCore("GenericMemory")
}

// plainOperator reports arithmetic in which there is no promotion for a constant to fold.
func (p Profit) plainOperator(c *infer.Call, name string) bool {
	switch name {
	case "+", "-", "*", "==", "!=", "<", "<=", ">", ">=", "<<", ">>":
	default:
		return false
	}
	if !p.MixedOperators || len(c.Args) < 3 {
		return true
	}
	first := c.Lattice.Widen(c.Args[1])
	return !slices.ContainsFunc(c.Args[2:], func(arg lattice.Element) bool { return c.Lattice.Widen(single(arg)) != first })
}

func inlined(c *infer.Call) bool {
	if c.Method.Inline == ir.HintAlways || c.Flags&ir.FlagInline != 0 {
		return true
	}
	if c.Method.Inline == ir.HintNever || c.Flags&ir.FlagNoInline != 0 {
		return false
	}
	code := c.Optimised()
	return code != nil && code.Inlineable
}

// Guard keeps refinement from following a recursion for as long as its constants change (is_constprop_recursed).
type Guard struct {
	Settings
	// ConstProp, if set, is the engine's strategy, whose finished results GuardSparesKnown lets through.
	ConstProp *Strategy
}

// Admit implements infer.Gate.
func (g Guard) Admit(c *infer.Call, _ infer.Result) (bool, infer.Reason) {
	ofInstance, ofMethod := c.Stack().Refining(c.Instance)
	refused := false
	switch g.RecursionGuard {
	case "signature":
		// A widened signature says nothing of how many instances there are, so the method is what counts.
		refused = c.Recursive && (ofInstance > 0 || ofMethod > 0 && c.Limited)
	case "method":
		refused = ofMethod > 0 && repeatsCall(c)
	case "cycle":
		refused = repeatsCall(c)
	}
	if refused && !(g.GuardSparesKnown && g.ConstProp != nil && g.ConstProp.knows(c)) {
		return false, alreadyRefining
	}
	return true, ""
}

// repeatsCall is recursion as the older guards saw it. Unlike 1.12, their releases
// also counted a caller that the query's own frame had started to refine.
func repeatsCall(c *infer.Call) bool {
	if c.Recursive {
		return true
	}
	for f := range c.Stack().Of(c.Method) {
		if from := f.Caller(); from != nil && from.Caller() != nil && from.Instance().Method == c.Caller.Instance().Method {
			return true
		}
	}
	return false
}
