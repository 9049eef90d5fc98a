package semiconcrete

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/ir/opt"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// walk is one evaluation. The cached IR is shared, so all that is learnt goes in side tables.
type walk struct {
	*Strategy
	host    infer.Host
	lattice *lattice.Lattice
	frame   *infer.Frame
	code    *ir.Func

	args []lattice.Element
	// elements is nil for a node that is no longer reached.
	elements []lattice.Element
	effects  []ir.Effects
	// marked tells, for each argument and then each node, that it is known better than the cache has it.
	marked []bool
	// cut holds the edges that are no longer taken.
	cut map[edge]bool
	// scanned is the first block that the forward pass did not reach.
	scanned int
	// waiting is nil during the forward pass, and then flags the nodes to evaluate again.
	waiting  []bool
	lowest   int
	operands []lattice.Element
}

func newWalk(s *Strategy, h infer.Host, frame *infer.Frame, code *ir.Func) *walk {
	w := s.spare.Swap(nil)
	if w == nil {
		w = new(walk)
	}
	*w = walk{
		Strategy: s, host: h, lattice: h.Lattice(), frame: frame, code: code, args: frame.Args(),
		elements: make([]lattice.Element, len(code.Nodes)), effects: make([]ir.Effects, len(code.Nodes)),
		marked: append(w.marked[:0], make([]bool, len(code.Args)+len(code.Nodes))...), operands: w.operands, cut: w.cut,
	}
	clear(w.cut)
	for i, arg := range w.args {
		w.marked[i] = !w.lattice.Leq(code.Args[i], arg)
	}
	for i := range code.Nodes {
		w.elements[i], w.effects[i] = code.Nodes[i].Element, code.Nodes[i].Effects
	}
	h.Spend(1 + len(code.Nodes)/4)
	return w
}

func (w *walk) mark(node int) *bool { return &w.marked[len(w.args)+node] }

func (w *walk) isMarked(x ir.Operand) bool {
	return x.Kind == ir.Slot && w.marked[x.Index] || x.Kind == ir.Value && *w.mark(int(x.Index))
}

func (w *walk) elementOf(x ir.Operand) lattice.Element {
	switch x.Kind {
	case ir.Slot:
		return w.args[x.Index]
	case ir.Value:
		if e := w.elements[x.Index]; e != nil {
			return e
		}
		return types.Bottom
	}
	return w.code.ElementOf(x)
}

// forward evaluates the blocks in order, and reports whether that was enough: it stops at the first back edge.
func (w *walk) forward() bool {
	for b, block := range w.code.Blocks {
		for i := int(block.Start); i < int(block.End) && w.elements[i] != nil; i++ {
			if w.isDue(i) {
				*w.mark(i) = w.revisit(i, b)
			} else if w.host.Tracing() {
				w.report(i, w.elements[i], "no operand is known better than in the cache")
			}
		}
		w.scanned = b + 1
		if slices.ContainsFunc(block.Succs, func(to int32) bool { return int(to) <= b && w.taken(b, int(to)) }) {
			return false
		}
	}
	return true
}

// isDue reports whether the forward pass evaluates a node. A phi is marked beforehand if it lost an edge.
func (w *walk) isDue(i int) bool {
	node := &w.code.Nodes[i]
	if *w.mark(i) || w.wasNarrowed(i) || slices.ContainsFunc(node.Args, w.isMarked) {
		return true
	}
	return w.settings.LiteralCalls && node.Op == ir.OpCall &&
		!slices.ContainsFunc(node.Args[1:], func(x ir.Operand) bool { return lattice.SingleValue(w.elementOf(x)) == nil })
}

func (w *walk) wasNarrowed(i int) bool {
	return w.settings.Narrowed && w.code.Nodes[i].Flags&ir.FlagRefined != 0
}

// settle finishes code with loops, by a worklist over uses. Elements only ever narrow from the
// cached ones, so a value that feeds itself through a phi keeps its cached type.
func (w *walk) settle() {
	nodes := w.code.Nodes
	w.waiting = make([]bool, len(nodes))
	users, blockOf := make([][]int, len(nodes)), make([]int, len(nodes))
	for b, block := range w.code.Blocks {
		for i := int(block.Start); i < int(block.End); i++ {
			blockOf[i] = b
			unseen := b >= w.scanned
			w.waiting[i] = unseen && (*w.mark(i) && w.settings.FollowsUses || w.wasNarrowed(i))
			for _, x := range nodes[i].Args {
				if x.Kind == ir.Value && !w.settings.FollowsUses {
					continue
				} else if x.Kind == ir.Value {
					users[x.Index] = append(users[x.Index], i)
				}
				if w.isMarked(x) && (unseen || x.Kind == ir.Value && !*w.mark(i)) {
					w.waiting[i] = true
				}
			}
		}
	}
	for w.lowest < len(nodes) {
		i := w.lowest
		w.lowest++
		if !w.waiting[i] || w.elements[i] == nil {
			continue
		}
		w.waiting[i] = false
		if old := w.elements[i]; w.revisit(i, blockOf[i]) && w.elements[i] != nil && !w.lattice.Equal(old, w.elements[i]) {
			for _, user := range users[i] {
				w.schedule(user)
			}
		}
	}
}

func (w *walk) schedule(node int) {
	if w.waiting == nil {
		*w.mark(node) = true
	} else if w.settings.FollowsUses {
		w.waiting[node], w.lowest = true, min(w.lowest, node)
	}
}

// result joins the returns that are still reached.
func (w *walk) result(effects ir.Effects) infer.Result {
	var value lattice.Element = types.Bottom
	remaining := ir.Total
	for i := range w.code.Nodes {
		if node := &w.code.Nodes[i]; w.elements[i] != nil {
			remaining |= w.effects[i]
			if node.Op == ir.OpReturn {
				value = w.lattice.Merge(value, w.elementOf(node.Args[0]))
			}
		}
	}
	if t, ok := value.(*types.Type); ok && lattice.SingleValue(t) != nil {
		value = &lattice.Const{Value: lattice.SingleValue(t)}
	}
	if !remaining.Has(ir.Throws) {
		effects &^= ir.Throws
	}
	if !remaining.Has(ir.MaybeUndefined) {
		effects &^= ir.MaybeUndefined
	}
	body := w.host.Refined(w.code, opt.Refinement{Args: w.args, Elements: w.elements, Effects: w.effects, Result: value})
	return infer.Result{Element: value, Exception: types.Any, Effects: effects, How: ir.SemiConcrete, Body: body}
}

func (w *walk) report(i int, before lattice.Element, reason infer.Reason) {
	w.host.Emit(infer.Event{
		Kind: infer.Revisited, Frame: w.frame, At: w.code.Locate(i)[0], Index: i, Code: w.code,
		Callee: w.code.Instance, Before: before, After: w.elements[i], Reason: reason,
	})
}
