package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// passByAddress is a late pass of the kind that comes before code generation, modelled on Swift's
// LoadableByAddress. Julia's own cached IR never sees it.
//
// A large struct is not handed over in registers: whoever passes or returns one copies it to
// storage of its own and hands over the address. Inside a tuple it is held by address too, so
// at machine level Tuple{Large, Int} is Tuple{Address{Large}, Int}.
func passByAddress(g *graph) {
	for b := int32(0); b != none; b = g.blocks[b].next {
		g.current = b
		first := g.blocks[b].first
		g.blocks[b].first, g.blocks[b].last = none, none
		for n := first; n != none; {
			following := g.next[n]
			spillLargeOperands(g, n)
			g.append(b, n)
			n = following
		}
		if exit := g.blocks[b].exit; exit != none {
			spillLargeOperands(g, exit)
		}
	}
	g.eachNode(func(_, n int32) { g.rewriteMachineType(&g.nodes[n]) })
}

func spillLargeOperands(g *graph, n int32) {
	if op := g.nodes[n].Op; op != ir.OpInvoke && op != ir.OpReturn {
		return
	}
	g.standAt(n)
	args := g.nodes[n].Args
	for i, x := range args {
		if t := g.typeOf(x); t.IsConcrete() && g.mentionsLarge(t) {
			from := g.emit(ir.OpAddress, g.addressOf(t), ir.Total, x)
			args[i] = g.emit(ir.OpAlloc, g.addressOf(t), ir.Allocates)
			g.emit(ir.OpCopyMemory, types.Any, ir.WritesMutable, args[i], from)
		}
	}
}

// maxTupleNesting is how deep in tuples a large struct is looked for. Below that a tuple is one opaque value.
const maxTupleNesting = 4

func (o *Optimiser) isLarge(t *types.Type) bool {
	return t.IsConcrete() && !t.IsTuple() && !t.IsMutable() && len(o.types.FieldTypes(t)) > o.settings.ByAddressFields
}

func (o *Optimiser) mentionsLarge(t *types.Type) bool {
	return o.isLarge(t) || o.machineType(t, 0) != t
}

func (o *Optimiser) rewriteMachineType(n *ir.Node) {
	if n.Op != ir.OpAlloc && n.Op != ir.OpAddress {
		return
	}
	pointee := o.lattice.Widen(n.Element).Params()[0]
	if o.settings.Faults.SkipTupleCast && n.Op == ir.OpAddress && pointee.IsTuple() {
		return
	}
	n.Element = o.addressOf(o.machineType(pointee, 0))
}

// machineType returns the layout of t, in which each large struct inside a tuple is an address.
func (o *Optimiser) machineType(t *types.Type, depth int) *types.Type {
	if depth > 0 && o.isLarge(t) {
		return o.addressOf(t)
	}
	if !t.IsTuple() || depth == maxTupleNesting {
		return t
	}
	fields := slices.Clone(t.Params())
	o.types.Meter().Spend(len(fields))
	for i, field := range fields {
		fields[i] = o.machineType(field, depth+1)
	}
	return o.types.Tuple(fields...)
}

func (o *Optimiser) addressOf(t *types.Type) *types.Type {
	if o.address == nil {
		name := o.types.Declare(types.Declaration{Name: "Address", Module: "Main", Params: []*types.Type{o.types.NewVar("T", nil, nil)}, Bits: 64})
		o.address = name.Wrapper
	}
	return o.types.Substitute(o.address.Body(), []*types.Type{o.address.Var()}, []*types.Type{t})
}
