package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/slab"
)

// The Index of an OpBoundsCheck. The first inlining settles it, but it stays a Bool to inference.
const (
	boundsOpen = iota
	boundsChecked
	boundsUnchecked
)

// inlinee is one copy of a callee in the making.
type inlinee struct {
	target
	// base and site are the numbers of the copies of the first node and the first site.
	base, site int32
	// args are the call's, and params the same with varargs packed.
	args, params []ir.Operand
	bounds       int32
}

// splice copies t's body in place of the call n, and returns its result (ir_inline_item!).
// As in Julia, the result has the element that it has in the body, however much more was known of the call.
func (il *inliner) splice(n int32, t target, args []ir.Operand) ir.Operand {
	f := t.body
	il.header.Longest = max(il.header.Longest, f.Longest)
	il.charge(len(f.Nodes))
	if il.settings.GlobalsAsStatements {
		args = il.readNamedLiterals(args)
	}
	in := inlinee{target: t, args: args, params: il.packVarargs(t.Match.Method, args), bounds: boundsChecked}
	if il.nodes[n].Flags&ir.FlagInbounds != 0 {
		in.bounds = boundsUnchecked
	}
	in.site = il.adoptSites(t)
	in.base = il.grow(len(f.Nodes))
	copy(il.nodes[in.base:], f.Nodes)
	il.adoptNodes(&in)
	if len(f.Debug) > 0 {
		il.adoptDebugRecords(&in)
	}
	entry := il.current
	second := il.copyBlocks(f, in.base)
	if exit := &il.nodes[len(il.nodes)-1]; len(f.Blocks) == 1 && exit.Op == ir.OpReturn {
		il.blocks[entry].exit = none
		return exit.Args[0]
	}
	return il.joinReturns(n, second)
}

// joinReturns turns the returns of the blocks from first on into jumps to a new current block.
func (il *inliner) joinReturns(call, first int32) ir.Operand {
	join := il.newBlock()
	results := il.operands(int(join - first))[:0]
	for b := first; b < join; b++ {
		if blk := &il.blocks[b]; blk.exit != none && il.nodes[blk.exit].Op == ir.OpReturn {
			results = append(results, il.nodes[blk.exit].Args[0])
			blk.exit, blk.succs[0] = none, join
			il.blocks[join].preds = append(il.blocks[join].preds, b)
		}
	}
	il.resumeAt(join)
	if len(results) == 1 {
		return results[0]
	}
	return il.emit(ir.OpPhi, il.nodes[call].Element, ir.Total, results...)
}

// resumeAt goes on with the caller's code in the block where the ways through a call meet.
func (il *inliner) resumeAt(join int32) {
	il.moveTo(join)
	il.strands = il.strands || len(il.blocks[join].preds) == 0
}

func (il *inliner) packVarargs(m *ir.Method, args []ir.Operand) []ir.Operand {
	if !m.Varargs {
		return args
	}
	fixed := m.NumArgs - 1
	params := il.operands(m.NumArgs)
	copy(params, args[:fixed])
	rest := il.builtinCall(builtin.Tuple, args[fixed:]...)
	for i, x := range rest {
		rest[i] = il.resolve(x)
	}
	element := il.lattice.TupleOf(il.elementsOf(rest[1:]))
	if constant, ok := asLiteral(element); ok {
		params[fixed] = constant
	} else {
		params[fixed] = il.emit(ir.OpCall, element, ir.Total, rest...)
	}
	return params
}

// adoptNodes makes the fresh copies of a callee's nodes refer to the caller's graph.
func (il *inliner) adoptNodes(in *inlinee) {
	nodes, base, site := il.nodes[in.base:], in.base, in.site
	room := il.operands(in.body.Operands)
	for i := range nodes {
		node := &nodes[i]
		args := room[:len(node.Args):len(node.Args)]
		for j, x := range node.Args {
			if x.Kind == ir.Value {
				x.Index += base
			} else if x.Kind != ir.Literal {
				x = il.adoptOperand(in, x)
			}
			args[j] = x
		}
		node.Args, node.Site, room = args, node.Site+site, room[len(args):]
		if node.Op != ir.OpCall {
			il.settle(in, base+int32(i))
		}
	}
}

// settle decides what the call decides of the copy n.
func (il *inliner) settle(in *inlinee, n int32) {
	node := &il.nodes[n]
	switch node.Op {
	case ir.OpPi:
		simplifyPi(il.graph, n)
	case ir.OpBoundsCheck:
		if node.Index == boundsOpen {
			node.Index = in.bounds
		}
	case ir.OpHasParam:
		il.replace(n, boolLiteral(true))
	case ir.OpStaticParam:
		if param := in.Match.StaticParams[node.Index]; isUnknownParam(param) {
			node.Op, node.Args, node.Callee = ir.OpCalleeParam, il.list(in.args...), il.calleeOf(in.Case, in.Match.Sig, 0)
			node.Element, node.Effects = types.Any, node.Effects|onlyRemovable
		} else {
			il.replace(n, ir.LiteralOf(param.AsValue()))
		}
	}
}

func (il *inliner) adoptOperand(in *inlinee, x ir.Operand) ir.Operand {
	switch x.Kind {
	case ir.Value:
		x.Index += in.base
	case ir.Slot:
		return in.params[x.Index]
	case ir.TopLevel:
		return il.global(in.body.Globals[x.Index])
	}
	return x
}

// adoptSites adds a site for each of the callee's, and returns the number of the first.
func (il *inliner) adoptSites(t target) int32 {
	first, inner := len(il.sites), t.body.Sites
	il.sites = slab.Room(il.sites, len(inner))[:first+len(inner)]
	sites := il.sites[first:]
	for i := range sites {
		sites[i] = ir.Site{Method: t.Match.Method, Pos: il.origin.pos, Inner: &inner[i]}
	}
	sites[0].Inner = nil
	return int32(first)
}
