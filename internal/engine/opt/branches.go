package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/ir"
)

// branches tells what the way taken at a branch can decide. One more block than the code has stands for its end.
type branches struct {
	f *ir.Func
	// rejoin gives the first block on all paths onward from each, or none.
	rejoin []int32
	// frontier lists for each block the first joins that it may, but need not, lead to. It is made on demand.
	frontier [][]int32
	// seenFrom is one more than the last branch that found a block conditional, and spread marks those whose frontier is tainted.
	seenFrom []int32
	spread   []bool
}

func newBranches(f *ir.Func) *branches {
	return &branches{f: f, rejoin: postDominators(f), seenFrom: make([]int32, len(f.Blocks))}
}

func frontiers(f *ir.Func) [][]int32 {
	var end ir.BasicBlock
	for b, blk := range f.Blocks {
		if f.Nodes[blk.End-1].Op == ir.OpReturn {
			end.Preds = append(end.Preds, int32(b))
		}
	}
	whole := ir.Func{Blocks: slices.Clip(f.Blocks)}
	if end.Preds != nil {
		whole.Blocks = append(whole.Blocks, end)
	}
	dominators, frontier := whole.Dominators(), make([][]int32, len(whole.Blocks))
	for join, blk := range whole.Blocks {
		for _, b := range blk.Preds {
			for ; b != dominators.Nearest(int32(join)); b = dominators.Nearest(b) {
				if list := frontier[b]; len(list) > 0 && list[len(list)-1] == int32(join) {
					break
				}
				frontier[b] = append(frontier[b], int32(join))
			}
		}
	}
	return frontier
}

// postDominators are the dominators of the reversed graph, whose blocks are numbered outward from the end.
func postDominators(f *ir.Func) []int32 {
	var exits []int32
	for b, blk := range f.Blocks {
		if len(blk.Succs) == 0 {
			exits = append(exits, int32(b))
		}
	}
	order, place := []int32{none}, make([]int32, len(f.Blocks))
	reversed := ir.Func{Blocks: make([]ir.BasicBlock, 1, 1+len(f.Blocks))}
	for i := 0; i < len(order); i++ {
		before := exits
		if i > 0 {
			before = f.Blocks[order[i]].Preds
		}
		for _, b := range before {
			if place[b] == 0 {
				place[b], order, reversed.Blocks = int32(len(order)), append(order, b), append(reversed.Blocks, ir.BasicBlock{})
			}
			reversed.Blocks[place[b]].Preds = append(reversed.Blocks[place[b]].Preds, int32(i))
		}
	}
	dominators := reversed.Dominators()
	for b, at := range place {
		place[b] = order[dominators.Nearest(at)]
	}
	return place
}

// mayDecideThrow reports whether a statement that runs on only some of the ways from a branch may throw.
func (br *branches) mayDecideThrow(branch int32, meter *budget.Meter) bool {
	work := []int32{branch}
	for i := 0; i < len(work); i++ {
		for _, b := range br.f.Blocks[work[i]].Succs {
			if b == branch || b == br.rejoin[branch] || br.seenFrom[b] == branch+1 {
				continue
			} else if mayThrow(br.f, b) {
				return true
			}
			br.seenFrom[b], work = branch+1, append(work, b)
		}
	}
	meter.Spend(len(work) / blocksPerStep)
	return false
}

// plainlyDecidesThrow finds the usual case of that in code without loops: a block on one side that nothing else leads to.
func plainlyDecidesThrow(f *ir.Func, branch int32, levels int) bool {
	return levels > 0 && slices.ContainsFunc(f.Blocks[branch].Succs, func(b int32) bool {
		return len(f.Blocks[b].Preds) == 1 && (mayThrow(f, b) || plainlyDecidesThrow(f, b, levels-1))
	})
}

func hasLoop(f *ir.Func) bool {
	for b, blk := range f.Blocks {
		if len(blk.Succs) > 0 && int(slices.Min(blk.Succs)) <= b {
			return true
		}
	}
	return false
}

func mayThrow(f *ir.Func, b int32) bool {
	for i := f.Blocks[b].Start; i < f.Blocks[b].End; i++ {
		if f.Nodes[i].Effects.Has(ir.Throws) {
			return true
		}
	}
	return false
}

// taintJoins taints the phis that a branch may decide, and reports false if it may decide which return is taken.
func (br *branches) taintJoins(branch int32, tainted []bool) bool {
	if br.frontier == nil {
		br.frontier, br.spread = frontiers(br.f), make([]bool, len(br.f.Blocks))
	}
	work := slices.Clone(br.f.Blocks[branch].Succs)
	for i := 0; i < len(work); i++ {
		if br.spread[work[i]] {
			continue
		}
		br.spread[work[i]] = true
		for _, join := range br.frontier[work[i]] {
			if int(join) == len(br.f.Blocks) {
				return false
			}
			for n := br.f.Blocks[join].Start; n < br.f.Blocks[join].End && br.f.Nodes[n].Op == ir.OpPhi; n++ {
				tainted[n] = true
			}
			work = append(work, join)
		}
	}
	return true
}
