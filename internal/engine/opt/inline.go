package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// inliner is the state of inlining.
type inliner struct {
	*graph
	// strands reports a call that turned out never to return, so that the code after it cannot be reached.
	strands bool
}

// run replaces each call by what inference found it to reach (ssa_inlining_pass!).
//
// Each block is emptied and filled again in order, so callees only ever add to the current block.
// Decisions go by the elements that inference had, which an alias keeps.
func (il *inliner) run() {
	original := int32(len(il.blocks))
	il.swept, il.strands = false, false
	for b := int32(0); b != none; b = il.blocks[il.current].next {
		old := il.blocks[b]
		blk := &il.blocks[b]
		blk.first, blk.last, blk.exit, blk.succs = none, none, none, [2]int32{none, none}
		il.current = b
		for n := old.first; n != none; {
			following := il.next[n]
			il.inlineNode(n)
			n = following
		}
		il.blocks[il.current].exit, il.blocks[il.current].succs = old.exit, old.succs
		il.blocks[b].tail = il.current
	}
	if int32(len(il.blocks)) > original {
		for b := range original {
			for i, p := range il.blocks[b].preds {
				il.blocks[b].preds[i] = il.blocks[p].tail
			}
		}
		if il.strands {
			il.prune()
		}
	}
	il.sweep()
}

// inlineNode adds node n, or what replaces it, to the current block.
func (il *inliner) inlineNode(n int32) {
	il.standAt(n)
	switch il.nodes[n].Op {
	case ir.OpCall:
		il.inlineCall(n)
		il.setCall(n, nil)
	case ir.OpNew:
		if node := &il.nodes[n]; node.Effects.Has(ir.Throws) && il.fitsBounds(node.Args[0], node.Args[1:]) {
			node.Effects &^= ir.Throws
		}
	case ir.OpSplatNew:
		il.spreadNew(n)
	case ir.OpPi:
		simplifyPi(il.graph, n)
	}
	if !isAlias(&il.nodes[n]) {
		il.append(il.current, n)
	}
}

func (il *inliner) inlineCall(n int32) {
	for _, x := range il.nodes[n].Args {
		if il.elementOf(x) == types.Bottom {
			return
		}
	}
	code := il.codeOf(&il.nodes[n])
	for code == builtin.ApplyIterate && il.flattenSplat(n) {
		code = il.codeOf(&il.nodes[n])
	}
	switch info := il.callOf(n); {
	case il.nodes[n].Op != ir.OpCall:
	case code == builtin.Invoke:
		if info != nil && info.Invoke {
			il.inlineInvoke(n)
		}
	case code != notBuiltin:
		il.foldBuiltin(n, code)
	case il.expandOperator(n):
	case info != nil && info.Splat == nil:
		il.inlineDispatch(n)
	}
}

// foldBuiltin removes the builtins that only spoke to inference (early_inline_special_case).
func (il *inliner) foldBuiltin(n int32, code builtin.Code) {
	node := &il.nodes[n]
	args := node.Args[1:]
	switch code {
	case builtin.TypeAssert:
		if len(args) == 2 && !node.Effects.Has(ir.Throws) {
			il.replace(n, args[0])
		}
	case builtin.IfElse:
		foldIfElse(il.graph, n)
	case builtin.CompilerBarrier:
		if len(args) == 2 && lattice.SingleValue(il.elementOf(args[0])) == types.Symbol("conditional") {
			il.replace(n, args[1])
		}
	case builtin.ReturnType:
		if v := lattice.SingleValue(node.Element); v != nil {
			il.replace(n, ir.LiteralOf(v))
		}
	}
}

// expandOperator writes !== and >: as builtins, since inference answers for them without
// looking at their methods (late_inline_special_case!).
func (il *inliner) expandOperator(n int32) bool {
	args := il.nodes[n].Args
	if len(args) != 3 {
		return false
	}
	name := il.typeOf(args[0]).Name()
	if name == nil || !name.IsFunction || !ir.IsTopModule(name.Module) {
		return false
	}
	switch name.Name {
	case "!==":
		same := il.emit(ir.OpCall, types.Bool, onlyRemovable, builtinLiterals[builtin.Egal], args[1], args[2])
		il.replace(n, il.emitBuiltin(builtin.NotInt, same))
	case ">:":
		il.replace(n, il.emitBuiltin(builtin.Subtype, args[2], args[1]))
	default:
		return false
	}
	return true
}

// inlineInvoke handles invoke(f, T, args...).
func (il *inliner) inlineInvoke(n int32) {
	node, info := &il.nodes[n], il.callOf(n)
	if len(info.Cases) != 1 || len(node.Args) < 3 {
		return
	}
	c := &info.Cases[0]
	if !c.Match.Covers || !info.Covered || hasUnknownParams(c) {
		return
	}
	args := il.list(node.Args[2:]...)
	args[0] = node.Args[1]
	if t, ok := il.target(c, node.Flags, len(args)); ok {
		il.inlineOnly(n, t, args)
	}
}

// inlineOnly replaces the call n, which is sure to reach t.
func (il *inliner) inlineOnly(n int32, t target, args []ir.Operand) {
	if t.callee == nil {
		il.replace(n, il.call(n, t, args))
		return
	}
	node := &il.nodes[n]
	node.Op, node.Args, node.Callee = ir.OpInvoke, args, t.callee
	node.Effects = both(node.Effects, t.Effects)
}
