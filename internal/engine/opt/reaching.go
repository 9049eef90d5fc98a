package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// reaching finds, for one variable at a time, the assignment that reaches each read, and
// where phis are needed. It serves both source variables and the fields of promoted objects.
//
// It walks back from the reads to find where the variable is live, supposes a phi in each such
// block, and drops those that have only one input besides themselves (Aycock and Horspool,
// "Simple Generation of Static Single-Assignment Form"). On structured code that gives the same
// phis as Julia's pruned dominance frontiers, in time proportional to the live range.
type reaching struct {
	round  int32
	blocks []reach
	// live lists the blocks that the variable is live into.
	live []int32
	// undefined and caught report that a read may see no value, and that the variable is live into a handler.
	undefined, caught bool
}

type reach struct {
	// assigned and live hold the round in which the block was found to be so.
	assigned, live int32
	out            ir.Operand
	// in is the block whose phi is the value on entry, or ^b for the last assignment of block b.
	in  int32
	phi int32
}

// newVariable forgets the last one.
func (r *reaching) newVariable(g *graph) {
	if len(r.blocks) < len(g.blocks) || r.round == 1<<31-1 {
		r.blocks, r.round = resized(r.blocks, len(g.blocks)), 0
	}
	r.round++
	r.live, r.undefined, r.caught = r.live[:0], false, false
}

// assign records the value that the variable has at the end of block b.
func (r *reaching) assign(b int32, x ir.Operand) { r.blocks[b].assigned, r.blocks[b].out = r.round, x }

// read records that block b reads the variable before assigning it.
func (r *reaching) read(b int32) {
	if state := &r.blocks[b]; state.live != r.round {
		state.live, state.in = r.round, b
		r.live = append(r.live, b)
	}
}

func (r *reaching) hasPhi(b int32) bool { return r.blocks[b].live == r.round && r.blocks[b].in == b }

// solve decides where the phis go. Every path from the entry to a read must pass an assignment, if only of Absent.
func (r *reaching) solve(g *graph) {
	for i := 0; i < len(r.live); i++ {
		for _, p := range g.blocks[r.live[i]].preds {
			if state := &r.blocks[p]; state.assigned != r.round {
				r.read(p)
			} else if state.out.Kind == ir.Absent {
				r.undefined = true
			}
		}
	}
	slices.Sort(r.live)
	for changed := true; changed; {
		changed = false
		g.types.Meter().Spend(len(r.live) / blocksPerStep)
		for _, b := range r.live {
			if g.isHandler(b) {
				r.caught = true
			} else if r.blocks[b].in == b {
				changed = r.dropPhi(b, g.blocks[b].preds) || changed
			}
		}
	}
}

// blocksPerStep is how many blocks a variable is followed through for the price of one step.
const blocksPerStep = 8

func (r *reaching) dropPhi(b int32, preds []int32) bool {
	only := b
	for _, p := range preds {
		if input := r.leaving(p); only == b {
			only = input
		} else if input != only && input != b {
			return false
		}
	}
	r.blocks[b].in = only
	return only != b
}

func (r *reaching) leaving(b int32) int32 {
	if r.blocks[b].assigned == r.round {
		return ^b
	}
	return r.entering(b)
}

func (r *reaching) entering(b int32) int32 {
	root := b
	for root >= 0 && r.blocks[root].in != root {
		root = r.blocks[root].in
	}
	for b != root {
		b, r.blocks[b].in = r.blocks[b].in, root
	}
	return root
}

func (r *reaching) operand(name int32) ir.Operand {
	if name < 0 {
		return r.blocks[^name].out
	}
	return value(r.blocks[name].phi)
}

// valueIn and valueOut give the variable at the start and at the end of block b, once the phis are placed.
func (r *reaching) valueIn(b int32) ir.Operand  { return r.operand(r.entering(b)) }
func (r *reaching) valueOut(b int32) ir.Operand { return r.operand(r.leaving(b)) }

// placePhis adds the phis, all of type Any. Those of handlers are catch phis with no inputs yet.
func (r *reaching) placePhis(g *graph) {
	for _, b := range r.live {
		if !r.hasPhi(b) {
			continue
		}
		g.charge(1)
		if first := g.blocks[b].first; first != none {
			g.standAt(first)
		}
		if g.isHandler(b) {
			r.blocks[b].phi = g.newNode(ir.OpCatchPhi, types.Any, ir.Total, nil)
		} else {
			r.blocks[b].phi = g.newNode(ir.OpPhi, types.Any, ir.Total, g.operands(len(g.blocks[b].preds)))
		}
		g.insertAfter(b, none, r.blocks[b].phi)
	}
	for _, b := range r.live {
		if r.hasPhi(b) {
			inputs := g.nodes[r.blocks[b].phi].Args
			for i := range inputs {
				inputs[i] = r.valueOut(g.blocks[b].preds[i])
			}
		}
	}
}
