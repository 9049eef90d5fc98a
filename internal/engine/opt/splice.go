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
	// base is the number of the first node's copy.
	base int32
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
	il.siteMap = resized(il.siteMap, len(f.Sites))
	in.base = int32(len(il.nodes))
	il.nodes = append(slab.Room(il.nodes, len(f.Nodes)), f.Nodes...)
	for range f.Nodes {
		il.next = append(il.next, none)
	}
	for i := range f.Nodes {
		il.adopt(&in, in.base+int32(i))
	}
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
	il.moveTo(join)
	if len(results) == 1 {
		return results[0]
	}
	return il.emit(ir.OpPhi, il.nodes[call].Element, ir.Total, results...)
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

// adopt makes the fresh copy n of a callee's node refer to the caller's graph.
func (il *inliner) adopt(in *inlinee, n int32) {
	node := &il.nodes[n]
	args := il.operands(len(node.Args))
	for i, x := range node.Args {
		args[i] = il.adoptOperand(in, x)
	}
	node.Args, node.Site = args, il.adoptSite(in, node.Site)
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

func (il *inliner) adoptSite(in *inlinee, site int32) int32 {
	if il.siteMap[site] == 0 {
		adopted := ir.Site{Method: in.Match.Method, Pos: il.origin.pos}
		if site != 0 {
			adopted.Inner = &in.body.Sites[site]
		}
		il.siteMap[site] = int32(len(il.sites))
		il.sites = append(slab.Room(il.sites, 1), adopted)
	}
	return il.siteMap[site]
}
