package opt

import (
	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// none is the number of no node and of no block.
const none = -1

// graph is one method under optimisation, and all that the passes share. Nodes and blocks keep their numbers for a whole run,
// and linked lists give their order. A node that has been replaced becomes an alias, which
// keeps its element. Readers look through it, and it is never laid out.
//
// Adding a node may move them all, so no *ir.Node is held across that.
type graph struct {
	*Optimiser
	header ir.Func

	nodes   []ir.Node
	next    []int32 // for each node, the next of its block
	blocks  []block // the entry is block 0
	globals []*ir.Global
	sites   []ir.Site
	debug   []ir.DebugRecord
	arena   slab.Arena[ir.Operand]
	// calls holds what inference knew of each OpCall, at the node's Index. The inliner uses that up.
	calls []*ir.CallInfo

	// room holds code that is laid out only for this run.
	room room

	// current is the block that emit adds to, and origin gives new nodes their place in the source.
	current int32
	origin  origin

	// uses counts the uses of each node, as of the last sweep. It has the bit pinned for one that needs none.
	uses []int32
	// swept reports that another sweep would find nothing to do. Whatever may leave it work clears this.
	swept bool

	// miscounted lists the mutable objects that lost a pi in SROA. Julia then counts too few uses, and so leaves them as they are.
	miscounted []int32

	// stack is scratch space for a walk over the graph.
	stack []int32
}

type origin struct {
	pos   source.Pos
	site  int32
	flags ir.Flags
}

type block struct {
	first, last int32
	// exit is the node that ends the block, or none if it just goes on to its successor.
	exit int32
	// succs holds none where there is no edge. The first of two is the next block in order.
	succs [2]int32
	preds []int32
	next  int32
	// tail is the block that took over this one's exit when calls were inlined into it.
	tail    int32
	reached bool
}

func (g *graph) clear() {
	g.nodes, g.next, g.blocks = g.nodes[:0], g.next[:0], g.blocks[:0]
	g.globals, g.debug, g.miscounted = g.globals[:0], g.debug[:0], g.miscounted[:0]
	g.arena.Reset()
	g.sites = append(g.sites[:0], ir.Site{Method: g.header.Instance.Method})
	g.current, g.origin, g.swept = 0, origin{}, false
}

// resized returns s with length n and every item zero, in the old storage if that is enough.
func resized[T any](s []T, n int) []T {
	s = slab.Room(s[:0], n)[:n]
	clear(s)
	return s
}

// operands returns room for n operands, which lasts until the graph is cleared.
func (g *graph) operands(n int) []ir.Operand { return g.arena.Take(n) }

func (g *graph) list(xs ...ir.Operand) []ir.Operand {
	list := g.operands(len(xs))
	copy(list, xs)
	return list
}

// charge accounts for n nodes that are about to be added.
func (g *graph) charge(n int) {
	g.types.Meter().Spend(n)
	if limit := MaxNodes + NodesPerStatement*g.header.Longest; len(g.nodes)+n > limit {
		panic(&budget.Exceeded{What: "statements in one method's optimised code", Limit: int64(limit)})
	}
}

// newNode returns a node that is in no block yet.
func (g *graph) newNode(op ir.Op, e lattice.Element, effects ir.Effects, args []ir.Operand) int32 {
	n := g.grow(1)
	node := &g.nodes[n]
	node.Op, node.Flags, node.Effects, node.Index, node.Pos, node.Site = op, g.origin.flags, effects, 0, g.origin.pos, g.origin.site
	node.Args, node.Element, node.Callee = args, e, nil
	g.next[n] = none
	return n
}

// grow adds nodes and links that are all to be overwritten, and returns the number of the first.
func (g *graph) grow(count int) int32 {
	first := len(g.nodes)
	if first+count > cap(g.nodes) {
		g.nodes = slab.Room(g.nodes, count)
		g.next = append(make([]int32, 0, cap(g.nodes)), g.next...)
	}
	g.nodes, g.next, g.swept = g.nodes[:first+count], g.next[:first+count], false
	return int32(first)
}

// setCall records what is known of the call n, if anything.
func (g *graph) setCall(n int32, info *ir.CallInfo) {
	if g.nodes[n].Index = 0; info != nil {
		g.nodes[n].Index, g.calls = int32(len(g.calls)), append(g.calls, info)
	}
}

func (g *graph) callOf(n int32) *ir.CallInfo { return g.calls[g.nodes[n].Index] }

// standAt makes new nodes come from where node n does.
func (g *graph) standAt(n int32) {
	node := &g.nodes[n]
	g.origin = origin{node.Pos, node.Site, node.Flags & ir.FlagErrorPath}
}

// emit adds a new node to the current block.
func (g *graph) emit(op ir.Op, e lattice.Element, effects ir.Effects, args ...ir.Operand) ir.Operand {
	n := g.newNode(op, e, effects, g.list(args...))
	g.append(g.current, n)
	return value(n)
}

// emitBuiltin adds a call of a builtin, with the element that inference would give it. Of such a call
// Julia records only whether it is consistent, removable or at least does not throw (recompute_effects_flags).
func (g *graph) emitBuiltin(code builtin.Code, args ...ir.Operand) ir.Operand {
	n := g.newBuiltin(code, args...)
	g.append(g.current, n)
	return value(n)
}

func (g *graph) newBuiltin(code builtin.Code, args ...ir.Operand) int32 {
	result := builtin.Get(code).Infer(g.lattice, g.builtins, g.elementsOf(args))
	if result.Effects |= ir.Undefined; !result.Effects.Removable() {
		result.Effects |= ir.SideEffect
	}
	return g.newNode(ir.OpCall, lattice.Plain(result.Element), result.Effects, g.builtinCall(code, args...))
}

func (g *graph) builtinCall(code builtin.Code, args ...ir.Operand) []ir.Operand {
	list := g.operands(1 + len(args))
	list[0] = builtinLiterals[code]
	copy(list[1:], args)
	return list
}

func (g *graph) append(b, n int32) { g.insertAfter(b, g.blocks[b].last, n) }

// insertAfter puts n in block b after the node prev, or first if that is none.
func (g *graph) insertAfter(b, prev, n int32) {
	blk := &g.blocks[b]
	if prev == none {
		g.next[n], blk.first = blk.first, n
	} else {
		g.next[n], g.next[prev] = g.next[prev], n
	}
	if blk.last == prev {
		blk.last = n
	}
}

// newBlock returns an empty block that has no place in the order yet.
func (g *graph) newBlock() int32 {
	b := len(g.blocks)
	g.blocks = slab.Room(g.blocks, 1)[:b+1]
	blk := &g.blocks[b]
	blk.first, blk.last, blk.exit, blk.succs, blk.next = none, none, none, [2]int32{none, none}, none
	blk.preds, blk.tail = blk.preds[:0], int32(b)
	return int32(b)
}

// moveTo places a new block after the current one and makes it current.
func (g *graph) moveTo(b int32) {
	g.blocks[b].next, g.blocks[g.current].next = g.blocks[g.current].next, b
	g.current = b
}

// jump adds an edge from the current block.
func (g *graph) jump(to int32) {
	succs := &g.blocks[g.current].succs
	if succs[0] == none {
		succs[0] = to
	} else {
		succs[1] = to
	}
	g.blocks[to].preds = append(g.blocks[to].preds, g.current)
}

// end gives the current block its exit.
func (g *graph) end(op ir.Op, effects ir.Effects, args ...ir.Operand) {
	g.blocks[g.current].exit = g.newNode(op, types.Any, effects, g.list(args...))
}

func (g *graph) isHandler(b int32) bool {
	if len(g.blocks[b].preds) != 1 {
		return false
	}
	pred := &g.blocks[g.blocks[b].preds[0]]
	return pred.succs[1] == b && g.nodes[pred.exit].Op == ir.OpEnter
}

// elementOf does not look through an alias: it gives what inference knew of the replaced node.
func (g *graph) elementOf(x ir.Operand) lattice.Element {
	switch x.Kind {
	case ir.Value:
		return g.nodes[x.Index].Element
	case ir.Slot:
		return g.header.Args[x.Index]
	case ir.Literal:
		return x.Const
	}
	return types.Bottom
}

// view returns a Func in which operands can be looked up. Its nodes are in no order, and some are dead.
func (g *graph) view() *ir.Func {
	g.header.Nodes = g.nodes
	return &g.header
}

// elementsOf returns scratch space that the next call overwrites.
func (g *graph) elementsOf(xs []ir.Operand) []lattice.Element {
	g.elements = g.elements[:0]
	for _, x := range xs {
		g.elements = append(g.elements, g.elementOf(x))
	}
	return g.elements
}

func (g *graph) typeOf(x ir.Operand) *types.Type { return g.lattice.Widen(g.elementOf(x)) }

func (g *graph) leq(a, b lattice.Element) bool { return a == b || g.lattice.Leq(a, b) }

// notBuiltin is the code of a node that is no call of a known builtin.
const notBuiltin builtin.Code = -1

func (g *graph) codeOf(n *ir.Node) builtin.Code {
	if n.Op != ir.OpCall {
		return notBuiltin
	}
	var callee types.Value
	if x := &n.Args[0]; x.Kind == ir.Literal {
		callee = x.Const.Value
	} else {
		callee = lattice.SingleValue(g.elementOf(*x))
	}
	if b, ok := callee.(*types.Builtin); ok {
		return builtin.Code(b.Code)
	}
	return notBuiltin
}

func rowOf(callee lattice.Element) *builtin.Row { return builtin.Of(lattice.SingleValue(callee)) }

func (g *graph) global(binding *ir.Global) ir.Operand {
	g.globals = append(g.globals, binding)
	return ir.Operand{Kind: ir.TopLevel, Index: int32(len(g.globals) - 1)}
}

func value(n int32) ir.Operand { return ir.Operand{Kind: ir.Value, Index: n} }

// sameOperand reports whether a and b are one node, one argument or identical literals.
func sameOperand(a, b ir.Operand) bool {
	return a == b || a.Kind == ir.Literal && b.Kind == ir.Literal && types.Identical(a.Const.Value, b.Const.Value)
}

// eachNode visits the nodes in order, exits included.
func (g *graph) eachNode(visit func(b, n int32)) {
	for b := int32(0); b != none; b = g.blocks[b].next {
		for n := g.blocks[b].first; n != none; n = g.next[n] {
			visit(b, n)
		}
		if exit := g.blocks[b].exit; exit != none {
			visit(b, exit)
		}
	}
}

func isLaidOut(n *ir.Node) bool { return n.Op != ir.OpNop && !isAlias(n) }

// eachPhi visits the phis, which lead their blocks after a sweep.
func (g *graph) eachPhi(visit func(n int32)) {
	for b := int32(0); b != none; b = g.blocks[b].next {
		for n := g.blocks[b].first; n != none && g.nodes[n].Op == ir.OpPhi; n = g.next[n] {
			visit(n)
		}
	}
}

// size counts the statements that do work.
func (g *graph) size() int {
	size := 0
	for b := int32(0); b != none && len(g.blocks) > 0; b = g.blocks[b].next {
		for n := g.blocks[b].first; n != none; n = g.next[n] {
			if isLaidOut(&g.nodes[n]) {
				size++
			}
		}
		if g.blocks[b].exit != none {
			size++
		}
	}
	return size
}
