package ir_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// Random copies, stores and joins must do to trees what they do to plain slices.
func TestVarsBehaveAsSlices(t *testing.T) {
	ladder := []ir.VarState{{Element: types.Bottom}, {Element: types.Int64}, {Element: types.Real}, {Element: types.Any}}
	higher := func(_ int, a, b ir.VarState) ir.VarState {
		return ladder[max(slices.Index(ladder, a), slices.Index(ladder, b))]
	}
	store := ir.VarStore{Spare: new(ir.SpareVars)}
	for _, size := range []int{1, 16, 300, 17} {
		store.Release()
		random := rand.New(rand.NewPCG(1, uint64(size)))
		var trees [4]ir.Vars
		var plain [4][]ir.VarState
		for i := range trees {
			plain[i] = slices.Repeat(ladder[:1], size)
			trees[i] = store.New(plain[i])
		}
		for step := range 2000 {
			a, b := random.IntN(len(trees)), random.IntN(len(trees))
			switch random.IntN(4) {
			case 0:
				trees[a], plain[a] = trees[b].Copy(), slices.Clone(plain[b])
			case 1:
				before := slices.Clone(plain[a])
				for slot := range size {
					plain[a][slot] = higher(slot, plain[a][slot], plain[b][slot])
				}
				if changed := trees[a].Join(trees[b], step%2 == 0, higher); changed == slices.Equal(before, plain[a]) {
					t.Fatalf("size %d, step %d: the join reports a change: %t", size, step, changed)
				}
			default:
				slot, state := random.IntN(size), ladder[random.IntN(len(ladder))]
				trees[a].Set(slot, state)
				plain[a][slot] = state
			}
			for i, tree := range trees {
				for slot, state := range tree.All() {
					if want := plain[i][slot]; state != want || tree.At(slot) != want {
						t.Fatalf("size %d, step %d: slot %d is %v, want %v", size, step, slot, state, want)
					}
				}
			}
		}
	}
}
