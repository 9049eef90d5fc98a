package opt

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// target is what one case of a call becomes: a body to inline, a direct call, or else a constant.
type target struct {
	*ir.Case
	body     *ir.Func
	callee   *ir.Callee
	constant ir.Operand
}

func hasUnknownParams(c *ir.Case) bool {
	return slices.ContainsFunc(c.Match.StaticParams, isUnknownParam)
}

func isUnknownParam(p *types.Type) bool { return p.Kind() == types.KindVar || p.IsVararg() }

// target reports false if the case can only be reached by dynamic dispatch (resolve_todo).
func (il *inliner) target(c *ir.Case, flags ir.Flags, argc int) (target, bool) {
	m, t := c.Match.Method, target{Case: c}
	if argc != m.NumArgs && !(m.Varargs && argc >= m.NumArgs-1) || !c.Match.Covers && !isTupleOf(c.Match.Sig, argc) {
		return t, false
	}
	if c.How == ir.Concrete || c.Effects.Foldable() && !c.Effects.Has(ir.Throws) {
		if constant, ok := asLiteral(lattice.Plain(c.Element)); ok {
			t.constant = constant
			return t, true
		}
	}
	if t.body = il.bodyToInline(c, flags); t.body != nil {
		// Semi-concrete evaluation enters such a call, and it costs what the copy would, so inference sees no difference.
		if c.How == ir.Plain && t.body.Inlineable && len(t.body.Blocks) == 1 && il.isLongButFree(t.body) {
			t.body, t.callee = nil, il.calleeOf(c, c.Match.Sig, il.straightCost(t.body))
		}
		return t, true
	}
	if sig := il.CompileableSig(m, cmp.Or(c.Widened, c.Match.Sig)); sig != nil {
		t.callee = il.calleeOf(c, sig, directCallCost)
	}
	return t, t.callee != nil
}

// calleeOf copies the case, since inference uses the storage of typed code again.
func (o *Optimiser) calleeOf(c *ir.Case, sig *types.Type, cost int) *ir.Callee {
	callee := o.callees.One()
	*callee = ir.Callee{Case: o.cases.One(), Sig: sig, Cost: cost}
	*callee.Case = *c
	return callee
}

func isTupleOf(t *types.Type, length int) bool {
	return t.IsTuple() && !t.HasVararg() && len(t.Params()) == length
}

func (il *inliner) bodyToInline(c *ir.Case, flags ir.Flags) *ir.Func {
	asked := flags&ir.FlagInline != 0
	if c.Body == nil || c.How == ir.Concrete || flags&ir.FlagNoInline != 0 || c.Match.Method.Inline == ir.HintNever && !asked {
		return nil
	}
	var f *ir.Func
	if refined, ok := c.Body.(*refined); ok {
		f = refined.layOutIn(&il.room)
	} else if asked {
		f = c.Body.Optimised()
	} else {
		f = c.Body.Inlineable()
	}
	if f == nil || hasUnknownParams(c) && slices.ContainsFunc(f.Nodes, needsKnownParams) {
		return nil
	}
	return f
}

func needsKnownParams(n ir.Node) bool { return n.Op == ir.OpForeign || n.Op == ir.OpHasParam }

// inlineDispatch handles a call of a generic function (handle_call!).
func (il *inliner) inlineDispatch(n int32) {
	info, args := il.callOf(n), il.nodes[n].Args
	if info.Ambiguous {
		return
	}
	var few [4]target
	targets, complete := il.targets(few[:0], info, il.nodes[n].Flags, len(args))
	if complete && info.Covered && len(targets) == 1 {
		il.inlineOnly(n, targets[0], args)
		return
	}
	if !complete || !il.settings.InlineAbstractSplits {
		// A method that is left out may be more specific than an abstract case.
		count := len(targets)
		targets = slices.DeleteFunc(targets, func(t target) bool { return !t.Match.Sig.IsDispatchTuple() })
		complete = complete && len(targets) == count
	}
	if len(targets) == 0 && !complete || slices.ContainsFunc(targets, func(t target) bool { return !isTupleOf(t.Match.Sig, len(args)) }) {
		return
	}
	il.splitCall(n, targets, complete, info.Covered)
}

// targets also reports whether every case has one (compute_inlining_cases).
func (il *inliner) targets(targets []target, info *ir.CallInfo, flags ir.Flags, argc int) (_ []target, complete bool) {
	complete = info.Covered || il.settings.InlineMethodErrors
	add := func(c *ir.Case) {
		if t, ok := il.target(c, flags, argc); ok {
			targets = append(targets, t)
		} else {
			complete = false
		}
	}
	// A type test cannot tell whether a method with unknown static parameters applies,
	// so only one that takes whatever is left can have them.
	var last *ir.Case
	for i := range info.Cases {
		c := &info.Cases[i]
		switch {
		case hasUnknownParams(c):
			complete = complete && last == nil && c.Match.Covers && il.settings.InlineUnknownParams && c.How != ir.SemiConcrete
			last = c
		case !c.Match.Covers && !il.types.Subtype(c.Match.Sig, c.Match.Method.Sig):
			complete = false
		case !slices.ContainsFunc(targets, func(t target) bool { return t.Match.Sig == c.Match.Sig }):
			add(c)
		}
	}
	if complete && last != nil {
		add(last)
	}
	return targets, complete
}

// call adds what the call n becomes for one target, and returns its value.
func (il *inliner) call(n int32, t target, args []ir.Operand) ir.Operand {
	switch {
	case t.body != nil:
		return il.splice(n, t, args)
	case t.callee != nil:
		invoke := il.emit(ir.OpInvoke, il.nodes[n].Element, t.Effects, args...)
		il.nodes[invoke.Index].Callee = t.callee
		return invoke
	}
	return t.constant
}

// splitCall tests the arguments against each target's signature in turn (ir_inline_unionsplit!).
func (il *inliner) splitCall(n int32, targets []target, complete, covered bool) {
	args, element := il.nodes[n].Args, il.nodes[n].Element
	il.charge(len(targets) * len(args))
	join, results := il.newBlock(), il.operands(len(targets) + 1)[:0]
	for i, t := range targets {
		otherwise := int32(none)
		if i < len(targets)-1 || !complete || !covered {
			otherwise = il.newBlock()
			il.end(ir.OpGotoIfNot, ir.Total, il.testArguments(args, t.Match.Sig))
			then := il.newBlock()
			il.jump(then)
			il.jump(otherwise)
			il.moveTo(then)
		}
		results = append(results, il.call(n, t, il.narrowArguments(args, t.Match.Sig)))
		il.jump(join)
		if otherwise != none {
			il.moveTo(otherwise)
		}
	}
	if !complete {
		results = append(results, il.emit(ir.OpCall, element, ir.Unknown|il.nodes[n].Effects&ir.Overlaid, args...))
		il.jump(join)
	} else if !covered || len(targets) == 0 { // arguments that no value has are covered by no methods at all
		il.emitBuiltin(builtin.ThrowMethodError, args...)
		il.end(ir.OpUnreachable, ir.Total)
	}
	il.resumeAt(join)
	il.replace(n, il.emit(ir.OpPhi, element, ir.Total, results...))
}

func (il *inliner) testArguments(args []ir.Operand, sig *types.Type) ir.Operand {
	all := boolLiteral(true)
	for i, wanted := range sig.Params() {
		if il.types.Subtype(il.typeOf(args[i]), wanted) {
			continue
		}
		if test := il.emitBuiltin(builtin.Isa, il.resolve(args[i]), ir.LiteralOf(wanted)); all.Kind == ir.Literal {
			all = test
		} else {
			all = il.emitBuiltin(builtin.AndInt, all, test)
		}
	}
	return all
}

func (il *inliner) narrowArguments(args []ir.Operand, sig *types.Type) []ir.Operand {
	narrowed := il.list(args...)
	for i, wanted := range sig.Params() {
		if x := il.resolve(args[i]); x.Kind != ir.Literal && !il.types.Subtype(il.typeOf(args[i]), wanted) {
			narrowed[i] = il.emit(ir.OpPi, il.lattice.Meet(il.elementOf(x), wanted), ir.Total, x)
		}
	}
	return narrowed
}
