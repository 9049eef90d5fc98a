package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// Provable holds the effects that optimising may show to be absent. If inference found none of
// them, Optimise returns the effects as they were.
const Provable = ir.NotConsistent | ir.NotEffectFree | ir.Throws | ir.MaybeUndefined

// onlyRemovable is the effects of some harmless nodes that Julia's passes add and mark as nothing but
// removable. They keep later proofs from succeeding, which decides what may be run at compile time.
const onlyRemovable = ir.Inconsistent | ir.Undefined

// prover is the state of the search for effects that optimised code no longer has.
type prover struct {
	*graph
	layout  *layout
	tainted []bool
}

// provenEffects returns the body's effects without those that no remaining node has (ipo_dataflow_analysis!).
func (p *prover) provenEffects() ir.Effects {
	f := p.view()
	if !f.Effects.Has(Provable) {
		return f.Effects
	}
	var found ir.Effects
	for b := int32(0); b != none; b = p.blocks[b].next {
		blk := &p.blocks[b]
		for n := blk.first; n != none; n = p.next[n] {
			if node := &p.nodes[n]; node.Effects&^found&(Provable|ir.AsksInference) != 0 {
				found |= p.remainingEffects(f, node, found)
			}
		}
		if blk.exit == none {
			continue
		} else if p.nodes[blk.exit].Op == ir.OpEnter {
			return f.Effects
		}
		found |= p.nodes[blk.exit].Effects
	}
	if f.Effects.Has(ir.NotConsistent) && !found.Has(ir.Inconsistent) && !p.isConsistent(p.layout.layOutIn(p.graph, &p.room)) {
		found |= ir.Inconsistent
	}
	return both(f.Effects, found|ir.MayLoop|ir.GlobalMemory|ir.Overlaid|ir.TaskState)
}

// remainingEffects returns what one node adds to those that have been found.
func (p *prover) remainingEffects(f *ir.Func, n *ir.Node, found ir.Effects) ir.Effects {
	found |= n.Effects & (ir.Throws | ir.AsksInference)
	if n.Effects.Has(ir.NotConsistent) && n.Effects.Has(ir.Throws) {
		found |= ir.Inconsistent
	}
	if n.Effects.Has(ir.NotEffectFree) && !found.Has(ir.SideEffect) && !p.writesOnlyFreshObjects(f, n) {
		found |= ir.SideEffect
	}
	if !n.Effects.Has(ir.MaybeUndefined) {
		return found
	} else if check := boundsCheckOf(f, n); check != nil && check.Op == ir.OpBoundsCheck && check.Index != boundsUnchecked {
		return found | ir.UndefinedIfInbounds
	}
	return found | ir.Undefined
}

// boundsCheckOf returns the node that tells an access whether to check its bounds, if there is one.
func boundsCheckOf(f *ir.Func, n *ir.Node) *ir.Node {
	if n.Op != ir.OpCall || len(n.Args) < 4 {
		return nil
	}
	var flag ir.Operand
	switch row := rowOf(f.ElementOf(n.Args[0])); {
	case row == nil:
	case row.Code == builtin.GetField || row.Code == builtin.MemoryRefNew || row.Code == builtin.MemoryRefGet ||
		row.Code == builtin.MemoryIsAssigned || row.Code == builtin.MemoryRefSet:
		flag = n.Args[len(n.Args)-1]
	case row.Code == builtin.ArrayRef || row.Code == builtin.ArraySet:
		flag = n.Args[1]
	}
	if flag.Kind != ir.Value || f.Nodes[flag.Index].Element != types.Bool {
		return nil
	}
	return &f.Nodes[flag.Index]
}

// writesOnlyFreshObjects reports whether n is a direct call that writes only through its arguments,
// and those are objects made here that hold nothing else mutable and go nowhere else.
// It stands for the use that Julia makes of its escape analysis.
func (p *prover) writesOnlyFreshObjects(f *ir.Func, n *ir.Node) bool {
	if !p.keepsArgumentsPrivate(n) {
		return false
	}
	for _, x := range n.Args {
		if !p.isMutationFree(f, x) && (x.Kind != ir.Value || !p.isPrivateObject(f, x)) {
			return false
		}
	}
	return true
}

func (p *prover) keepsArgumentsPrivate(n *ir.Node) bool {
	return n.Op == ir.OpInvoke && !n.Effects.Has(ir.SideEffect|ir.GlobalMemory) &&
		(n.Flags&ir.FlagUnused != 0 || p.lattice.Widen(n.Element).IsMutationFree())
}

func (p *prover) isMutationFree(f *ir.Func, x ir.Operand) bool {
	return p.lattice.Widen(f.ElementOf(x)).IsMutationFree()
}

func (p *prover) isPrivateObject(f *ir.Func, object ir.Operand) bool {
	made := &f.Nodes[object.Index]
	if made.Op != ir.OpNew || slices.ContainsFunc(made.Args[1:], func(x ir.Operand) bool { return !p.isMutationFree(f, x) }) {
		return false
	}
	p.types.Meter().Spend(len(f.Nodes) / blocksPerStep)
	private := true
	p.eachNode(func(_, n int32) {
		user := &p.nodes[n]
		private = private && (!slices.Contains(user.Args, object) || p.keepsArgumentsPrivate(user) || p.codeOf(user) == builtin.GetField)
	})
	return private
}

// isConsistent reports whether no inconsistent value decides what f returns, or whether it throws.
func (p *prover) isConsistent(f *ir.Func) bool {
	p.tainted = resized(p.tainted, len(f.Nodes))
	tainted := p.tainted
	const plainLevels = 6
	var ways *branches
	loops := hasLoop(f)
	for again := true; again; {
		again = false
		p.types.Meter().Spend(len(f.Nodes) / blocksPerStep)
		for b, blk := range f.Blocks {
			for i := blk.Start; i < blk.End; i++ {
				n := &f.Nodes[i]
				if tainted[i] || !dependsOnTaint(f, n, tainted) {
					continue
				}
				tainted[i], again = true, true
				if n.Effects.Has(ir.Throws) || n.Op == ir.OpReturn {
					return false
				}
				if n.Op != ir.OpGotoIfNot {
					continue
				} else if f.Effects.Has(ir.MayLoop) || !loops && plainlyDecidesThrow(f, int32(b), plainLevels) {
					return false
				} else if ways == nil {
					ways = newBranches(f)
				}
				if ways.mayDecideThrow(int32(b), p.types.Meter()) || !ways.taintJoins(int32(b), tainted) {
					return false
				}
			}
		}
		again = again && loops
	}
	return true
}

func dependsOnTaint(f *ir.Func, n *ir.Node, tainted []bool) bool {
	if n.Effects.Has(ir.NotConsistent) {
		return true
	}
	for _, x := range n.Args {
		// Whether bounds are checked does not change what a valid access gives.
		if x.Kind == ir.Value && tainted[x.Index] && &f.Nodes[x.Index] != boundsCheckOf(f, n) {
			return true
		}
	}
	return false
}

// both returns the effects of something that is known to be within a and within b.
func both(a, b ir.Effects) ir.Effects {
	effects := a & b
	for _, p := range [...]struct{ always, conditional ir.Effects }{
		{ir.Inconsistent, ir.Allocates | ir.ReadsMutable}, {ir.SideEffect, ir.WritesMutable | ir.Pinned},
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
