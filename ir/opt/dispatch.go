package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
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
func (g *graph) target(c *ir.Case, flags ir.Flags, argc int) (target, bool) {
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
	if t.body = g.bodyToInline(c, flags); t.body != nil {
		// Semi-concrete evaluation enters such a call, and it costs what the copy would, so inference sees no difference.
		if c.How == ir.Plain && t.body.Inlineable && len(t.body.Blocks) == 1 && g.isLongButFree(t.body) {
			t.body, t.callee = nil, &ir.Callee{Case: c, Sig: c.Match.Sig, Cost: g.bodyCost(t.body, ir.MaxCost)}
		}
		return t, true
	}
	if sig := g.compileableSig(c.Match); sig != nil {
		t.callee = &ir.Callee{Case: c, Sig: sig, Cost: directCallCost}
	}
	return t, t.callee != nil
}

func isTupleOf(t *types.Type, length int) bool {
	return t.IsTuple() && !t.HasVararg() && len(t.Params()) == length
}

func (g *graph) bodyToInline(c *ir.Case, flags ir.Flags) *ir.Func {
	asked := flags&ir.FlagInline != 0
	if c.Body == nil || c.How == ir.Concrete || flags&ir.FlagNoInline != 0 || c.Match.Method.Inline == ir.HintNever && !asked {
		return nil
	}
	f := c.Body.Optimised()
	if f == nil || !f.Inlineable && !asked {
		return nil
	}
	if hasUnknownParams(c) && slices.ContainsFunc(f.Nodes, needsKnownParams) {
		return nil
	}
	return f
}

func needsKnownParams(n ir.Node) bool { return n.Op == ir.OpForeign || n.Op == ir.OpHasParam }

// inlineDispatch handles a call of a generic function (handle_call!).
func (g *graph) inlineDispatch(n int32) {
	info, args := g.nodes[n].Call, g.nodes[n].Args
	if info.Ambiguous {
		return
	}
	var few [4]target
	targets, complete := g.targets(few[:0], info, g.nodes[n].Flags, len(args))
	if complete && info.Covered && len(targets) == 1 {
		g.inlineOnly(n, targets[0], args)
		return
	}
	if !complete || !g.settings.InlineAbstractSplits {
		// A method that is left out may be more specific than an abstract case.
		count := len(targets)
		targets = slices.DeleteFunc(targets, func(t target) bool { return !t.Match.Sig.IsDispatchTuple() })
		complete = complete && len(targets) == count
	}
	if len(targets) == 0 && !complete || slices.ContainsFunc(targets, func(t target) bool { return !isTupleOf(t.Match.Sig, len(args)) }) {
		return
	}
	g.splitCall(n, targets, complete, info.Covered)
}

// targets also reports whether every case has one (compute_inlining_cases).
func (g *graph) targets(targets []target, info *ir.CallInfo, flags ir.Flags, argc int) (_ []target, complete bool) {
	complete = info.Covered || g.settings.InlineMethodErrors
	add := func(c *ir.Case) {
		if t, ok := g.target(c, flags, argc); ok {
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
			complete = complete && last == nil && c.Match.Covers && g.settings.InlineUnknownParams && c.How != ir.SemiConcrete
			last = c
		case !c.Match.Covers && !g.types.Subtype(c.Match.Sig, c.Match.Method.Sig):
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
func (g *graph) call(n int32, t target, args []ir.Operand) ir.Operand {
	switch {
	case t.body != nil:
		return g.splice(n, t, args)
	case t.callee != nil:
		invoke := g.emit(ir.OpInvoke, g.nodes[n].Element, t.Effects, args...)
		g.nodes[invoke.Index].Callee = t.callee
		return invoke
	}
	return t.constant
}

// splitCall tests the arguments against each target's signature in turn (ir_inline_unionsplit!).
func (g *graph) splitCall(n int32, targets []target, complete, covered bool) {
	args, element := g.nodes[n].Args, g.nodes[n].Element
	g.charge(len(targets) * len(args))
	join, results := g.newBlock(), g.operands(len(targets) + 1)[:0]
	for i, t := range targets {
		otherwise := int32(none)
		if i < len(targets)-1 || !complete || !covered {
			otherwise = g.newBlock()
			g.end(ir.OpGotoIfNot, ir.Total, g.testArguments(args, t.Match.Sig))
			then := g.newBlock()
			g.jump(then)
			g.jump(otherwise)
			g.moveTo(then)
		}
		results = append(results, g.call(n, t, g.narrowArguments(args, t.Match.Sig)))
		g.jump(join)
		if otherwise != none {
			g.moveTo(otherwise)
		}
	}
	if !complete {
		results = append(results, g.emit(ir.OpCall, element, ir.Unknown|g.nodes[n].Effects&ir.Overlaid, args...))
		g.jump(join)
	} else if !covered || len(targets) == 0 { // arguments that no value has are covered by no methods at all
		g.emitBuiltin(builtin.ThrowMethodError, args...)
		g.end(ir.OpUnreachable, ir.Total)
	}
	g.moveTo(join)
	g.replace(n, g.emit(ir.OpPhi, element, ir.Total, results...))
}

func (g *graph) testArguments(args []ir.Operand, sig *types.Type) ir.Operand {
	all := boolLiteral(true)
	for i, wanted := range sig.Params() {
		if g.types.Subtype(g.typeOf(args[i]), wanted) {
			continue
		}
		if test := g.emitBuiltin(builtin.Isa, g.resolve(args[i]), ir.LiteralOf(wanted)); all.Kind == ir.Literal {
			all = test
		} else {
			all = g.emitBuiltin(builtin.AndInt, all, test)
		}
	}
	return all
}

func (g *graph) narrowArguments(args []ir.Operand, sig *types.Type) []ir.Operand {
	narrowed := g.list(args...)
	for i, wanted := range sig.Params() {
		if x := g.resolve(args[i]); x.Kind != ir.Literal && !g.types.Subtype(g.typeOf(args[i]), wanted) {
			narrowed[i] = g.emit(ir.OpPi, g.lattice.Meet(g.elementOf(x), wanted), ir.Total, x)
		}
	}
	return narrowed
}
