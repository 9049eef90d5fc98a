package opt

import (
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice/types"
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
func (g *graph) splice(n int32, t target, args []ir.Operand) ir.Operand {
	f := t.body
	g.header.Longest = max(g.header.Longest, f.Longest)
	g.charge(len(f.Nodes))
	in := inlinee{target: t, args: args, params: g.packVarargs(t.Match.Method, args), bounds: boundsChecked}
	if g.nodes[n].Flags&ir.FlagInbounds != 0 {
		in.bounds = boundsUnchecked
	}
	g.siteMap = resized(g.siteMap, len(f.Sites))
	in.base = int32(len(g.nodes))
	g.nodes = append(g.nodes, f.Nodes...)
	for range f.Nodes {
		g.next = append(g.next, none)
	}
	for i := range f.Nodes {
		g.adopt(&in, in.base+int32(i))
	}
	if len(f.Debug) > 0 {
		g.adoptDebugRecords(&in)
	}
	entry := g.current
	second := g.copyBlocks(f, in.base)
	if exit := &g.nodes[len(g.nodes)-1]; len(f.Blocks) == 1 && exit.Op == ir.OpReturn {
		g.blocks[entry].exit = none
		return exit.Args[0]
	}
	return g.joinReturns(n, second)
}

// joinReturns turns the returns of the blocks from first on into jumps to a new current block.
func (g *graph) joinReturns(call, first int32) ir.Operand {
	join := g.newBlock()
	results := g.operands(int(join - first))[:0]
	for b := first; b < join; b++ {
		if blk := &g.blocks[b]; blk.exit != none && g.nodes[blk.exit].Op == ir.OpReturn {
			results = append(results, g.nodes[blk.exit].Args[0])
			blk.exit, blk.succs[0] = none, join
			g.blocks[join].preds = append(g.blocks[join].preds, b)
		}
	}
	g.moveTo(join)
	if len(results) == 1 {
		return results[0]
	}
	return g.emit(ir.OpPhi, g.nodes[call].Element, ir.Total, results...)
}

func (g *graph) packVarargs(m *ir.Method, args []ir.Operand) []ir.Operand {
	if !m.Varargs {
		return args
	}
	fixed := m.NumArgs - 1
	params := g.operands(m.NumArgs)
	copy(params, args[:fixed])
	rest := g.builtinCall(builtin.Tuple, args[fixed:]...)
	for i, x := range rest {
		rest[i] = g.resolve(x)
	}
	element := g.lattice.TupleOf(g.elementsOf(rest[1:]))
	if constant, ok := asLiteral(element); ok {
		params[fixed] = constant
	} else {
		params[fixed] = g.emit(ir.OpCall, element, ir.Total, rest...)
	}
	return params
}

// adopt makes the fresh copy n of a callee's node refer to the caller's graph.
func (g *graph) adopt(in *inlinee, n int32) {
	node := &g.nodes[n]
	args := g.operands(len(node.Args))
	for i, x := range node.Args {
		args[i] = g.adoptOperand(in, x)
	}
	node.Args, node.Site = args, g.adoptSite(in, node.Site)
	switch node.Op {
	case ir.OpPi:
		g.simplifyPi(n)
	case ir.OpBoundsCheck:
		if node.Index == boundsOpen {
			node.Index = in.bounds
		}
	case ir.OpHasParam:
		g.replace(n, boolLiteral(true))
	case ir.OpStaticParam:
		if param := in.Match.StaticParams[node.Index]; isUnknownParam(param) {
			node.Op, node.Args, node.Callee = ir.OpCalleeParam, g.list(in.args...), &ir.Callee{Case: in.Case, Sig: in.Match.Sig}
			node.Element, node.Effects = types.Any, node.Effects|onlyRemovable
		} else {
			g.replace(n, ir.LiteralOf(param.AsValue()))
		}
	}
}

func (g *graph) adoptOperand(in *inlinee, x ir.Operand) ir.Operand {
	switch x.Kind {
	case ir.Value:
		x.Index += in.base
	case ir.Slot:
		return in.params[x.Index]
	case ir.TopLevel:
		return g.global(in.body.Globals[x.Index])
	}
	return x
}

func (g *graph) adoptSite(in *inlinee, site int32) int32 {
	if g.siteMap[site] == 0 {
		adopted := ir.Site{Method: in.Match.Method, Pos: g.origin.pos}
		if site != 0 {
			adopted.Inner = &in.body.Sites[site]
		}
		g.siteMap[site] = int32(len(g.sites))
		g.sites = append(g.sites, adopted)
	}
	return g.siteMap[site]
}
