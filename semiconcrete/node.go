package semiconcrete

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// revisit evaluates node i of block b again, and reports whether its users should follow (reprocess_instruction!).
func (w *walk) revisit(i, b int) bool {
	w.host.Spend(1)
	old := w.elements[i]
	if old == lattice.Element(types.Bottom) {
		return false
	}
	next, reason := w.transfer(i, b)
	_, constant := next.(*lattice.Const)
	narrowed := next != nil && (constant || !w.lattice.Leq(old, next))
	// Julia does not look at the type of a call whose value is unused, even to see that it throws.
	if narrowed = narrowed && w.code.Nodes[i].Flags&ir.FlagUnused == 0; narrowed {
		w.elements[i] = next
		if next == lattice.Element(types.Bottom) && w.code.Nodes[i].Op != ir.OpPhi {
			w.endBlockAfter(i, b)
		}
	}
	if w.host.Tracing() {
		w.report(i, old, reason)
	}
	return narrowed
}

// transfer returns a node's new element. It is nil if the node has none or, for a reason, cannot be evaluated.
func (w *walk) transfer(i, b int) (lattice.Element, infer.Reason) {
	node := &w.code.Nodes[i]
	switch node.Op {
	case ir.OpCall, ir.OpNew, ir.OpSplatNew, ir.OpInvoke:
		return w.apply(i)
	case ir.OpCopy, ir.OpUpsilon:
		if node.Args[0].Kind != ir.Absent {
			return w.elementOf(node.Args[0]), ""
		}
	case ir.OpPi:
		return w.lattice.Meet(w.elementOf(node.Args[0]), w.lattice.Widen(node.Element)), ""
	case ir.OpPhi:
		return w.phi(node, b), ""
	case ir.OpCatchPhi:
		return nil, "a variable that crosses into a catch block is not refined"
	case ir.OpGotoIfNot:
		if side, known := lattice.ConstBool(w.elementOf(node.Args[0])); known {
			w.effects[i] &^= ir.Throws
			if side {
				w.cutEdge(b, int(node.Index))
			} else {
				w.cutEdge(b, b+1)
			}
		} else {
			return nil, "a branch narrows no variable, as no condition is formed"
		}
	case ir.OpThrowUndefined:
		if defined, known := lattice.ConstBool(w.elementOf(node.Args[1])); known && defined {
			w.effects[i] = ir.Total
		} else if known {
			return types.Bottom, ""
		}
	}
	return nil, ""
}

func (w *walk) phi(node *ir.Node, b int) lattice.Element {
	var joined lattice.Element = types.Bottom
	for k, from := range w.code.Blocks[b].Preds {
		if node.Args[k].Kind != ir.Absent && w.taken(int(from), b) {
			joined = w.lattice.Merge(joined, w.elementOf(node.Args[k]))
		}
	}
	return joined
}

func (w *walk) apply(i int) (lattice.Element, infer.Reason) {
	node := &w.code.Nodes[i]
	w.operands = w.operands[:0]
	for _, x := range node.Args {
		arg := w.elementOf(x)
		if arg == lattice.Element(types.Bottom) {
			return types.Bottom, ""
		}
		w.operands = append(w.operands, arg)
	}
	var r infer.Result
	var reason infer.Reason
	switch {
	case node.Op == ir.OpInvoke:
		r, reason = w.invoke(node.Callee)
	case node.Op == ir.OpCall && !w.settings.DynamicCalls && dispatches(w.operands[0]):
		reason = "a dynamic call is left alone"
	default:
		r = w.host.Transfer(w.frame, node, w.operands)
	}
	if reason != "" {
		return nil, reason
	}
	// The cached effects still hold, so a property is proved if either proves it.
	for _, property := range [...]ir.Effects{ir.NotConsistent, ir.NotEffectFree, ir.Throws, ir.MayLoop, ir.MaybeUndefined} {
		if !r.Effects.Has(property) {
			w.effects[i] &^= property
		}
	}
	return r.Element, ""
}

// dispatches reports a callee that needs the method table: a generic function, or a builtin that calls one.
func dispatches(callee lattice.Element) bool {
	builtin, ok := lattice.SingleValue(callee).(*types.Builtin)
	return !ok || builtin.Name == "_apply_iterate" || builtin.Name == "invoke"
}

// invoke runs a direct call if it can, and otherwise enters the callee's own cached IR (concrete_eval_invoke).
func (w *walk) invoke(callee *ir.Callee) (infer.Result, infer.Reason) {
	inst := callee.Case.Instance
	if inst == nil || callee.Sig != callee.Case.Match.Sig {
		if slices.ContainsFunc(w.operands, func(e lattice.Element) bool { return lattice.SingleValue(e) == nil }) {
			return infer.Result{}, "the callee is compiled for a wider signature"
		}
		inst = w.host.Compiled(w.frame, callee.Case.Match.Method, callee.Sig)
	}
	cached, ok := w.host.Cached(inst)
	if !ok {
		return infer.Result{}, "the callee is not in the code cache"
	}
	if r, ran := w.host.Evaluate(inst, cached.Effects, w.operands); ran {
		return r, ""
	}
	if refining, _ := w.frame.Stack().Refining(inst); refining > 0 {
		return infer.Result{}, "the callee is being refined already"
	}
	code := w.host.Optimised(inst)
	if code == nil {
		return infer.Result{}, "the callee's IR is not kept, as it is not inlineable"
	}
	return w.evaluate(w.host, w.frame, code, w.operands, cached.Effects), ""
}
