package opt

import (
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// inlineCalls replaces each call by what inference found it to reach (ssa_inlining_pass!).
//
// Each block is emptied and filled again in order, so callees only ever add to the current block.
// Decisions go by the elements that inference had, which an alias keeps.
func (g *graph) inlineCalls() {
	original := int32(len(g.blocks))
	for b := int32(0); b != none; b = g.blocks[g.current].next {
		old := g.blocks[b]
		blk := &g.blocks[b]
		blk.first, blk.last, blk.exit, blk.succs = none, none, none, [2]int32{none, none}
		g.current = b
		for n := old.first; n != none; {
			following := g.next[n]
			g.inlineNode(n)
			n = following
		}
		g.blocks[g.current].exit, g.blocks[g.current].succs = old.exit, old.succs
		g.blocks[b].tail = g.current
	}
	if int32(len(g.blocks)) > original {
		for b := range original {
			for i, p := range g.blocks[b].preds {
				g.blocks[b].preds[i] = g.blocks[p].tail
			}
		}
		g.prune()
	}
	g.sweep()
}

// inlineNode adds node n, or what replaces it, to the current block.
func (g *graph) inlineNode(n int32) {
	g.standAt(n)
	switch g.nodes[n].Op {
	case ir.OpCall:
		g.inlineCall(n)
	case ir.OpSplatNew:
		g.spreadNew(n)
	case ir.OpPi:
		g.simplifyPi(n)
	}
	if g.nodes[n].Call = nil; !isAlias(&g.nodes[n]) {
		g.append(g.current, n)
	}
}

func (g *graph) inlineCall(n int32) {
	for _, x := range g.nodes[n].Args {
		if g.elementOf(x) == types.Bottom {
			return
		}
	}
	code := g.codeOf(&g.nodes[n])
	for code == builtin.ApplyIterate && g.flattenSplat(n) {
		code = g.codeOf(&g.nodes[n])
	}
	node := &g.nodes[n]
	switch {
	case node.Op != ir.OpCall:
	case code == builtin.Invoke:
		if node.Call != nil && node.Call.Invoke {
			g.inlineInvoke(n)
		}
	case code != notBuiltin:
		g.foldBuiltin(n, code)
	case g.expandOperator(n):
	case node.Call != nil && node.Call.Splat == nil:
		g.inlineDispatch(n)
	}
}

// foldBuiltin removes the builtins that only spoke to inference (early_inline_special_case).
func (g *graph) foldBuiltin(n int32, code builtin.Code) {
	node := &g.nodes[n]
	args := node.Args[1:]
	switch code {
	case builtin.TypeAssert:
		if len(args) == 2 && !node.Effects.Has(ir.Throws) {
			g.replace(n, args[0])
		}
	case builtin.IfElse:
		g.foldIfElse(n)
	case builtin.CompilerBarrier:
		if len(args) == 2 && lattice.SingleValue(g.elementOf(args[0])) == types.Symbol("conditional") {
			g.replace(n, args[1])
		}
	case builtin.ReturnType:
		if v := lattice.SingleValue(node.Element); v != nil {
			g.replace(n, ir.LiteralOf(v))
		}
	}
}

func (g *graph) foldIfElse(n int32) {
	args := g.nodes[n].Args
	if len(args) != 4 {
		return
	}
	condition := g.elementOf(args[1])
	if taken, known := lattice.ConstBool(condition); known && !taken {
		g.replace(n, args[3])
	} else if known || sameOperand(args[2], args[3]) && g.leq(condition, types.Bool) {
		g.replace(n, args[2])
	}
}

// expandOperator writes !== and >: as builtins, since inference answers for them without
// looking at their methods (late_inline_special_case!).
func (g *graph) expandOperator(n int32) bool {
	args := g.nodes[n].Args
	if len(args) != 3 {
		return false
	}
	name := g.typeOf(args[0]).Name()
	if name == nil || !name.IsFunction || name.Module == "Main" {
		return false
	}
	switch name.Name {
	case "!==":
		same := g.emit(ir.OpCall, types.Bool, onlyRemovable, builtinLiterals[builtin.Egal], args[1], args[2])
		g.replace(n, g.emitBuiltin(builtin.NotInt, same))
	case ">:":
		g.replace(n, g.emitBuiltin(builtin.Subtype, args[2], args[1]))
	default:
		return false
	}
	return true
}

// inlineInvoke handles invoke(f, T, args...).
func (g *graph) inlineInvoke(n int32) {
	node := &g.nodes[n]
	if len(node.Call.Cases) != 1 || len(node.Args) < 3 {
		return
	}
	c := &node.Call.Cases[0]
	if !c.Match.Covers || !node.Call.Covered || hasUnknownParams(c) {
		return
	}
	args := g.list(node.Args[2:]...)
	args[0] = node.Args[1]
	if t, ok := g.target(c, node.Flags, len(args)); ok {
		g.inlineOnly(n, t, args)
	}
}

// inlineOnly replaces the call n, which is sure to reach t.
func (g *graph) inlineOnly(n int32, t target, args []ir.Operand) {
	if t.callee == nil {
		g.replace(n, g.call(n, t, args))
		return
	}
	node := &g.nodes[n]
	node.Op, node.Args, node.Callee = ir.OpInvoke, args, t.callee
	node.Effects = both(node.Effects, t.Effects)
}

// both returns the effects of something that is known to be within a and within b.
func both(a, b ir.Effects) ir.Effects {
	effects := a & b
	for _, p := range [...]struct{ always, conditional ir.Effects }{
		{ir.Inconsistent, ir.Allocates | ir.ReadsMutable}, {ir.SideEffect, ir.WritesMutable},
		{ir.GlobalMemory, ir.ArgumentMemory}, {ir.Undefined, ir.UndefinedIfInbounds},
	} {
		switch {
		case a.Has(p.always):
			effects |= b & p.conditional
		case b.Has(p.always) || b.Has(p.conditional):
			effects |= a & p.conditional
		}
	}
	return effects
}
