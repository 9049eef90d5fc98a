package fuzz

import (
	"context"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"
	"sync"

	"github.com/inferlab/inferlab/internal/gen"
)

// Kept is a program that a steered campaign goes on varying, as it was the first to have some traits.
type Kept struct {
	recipe
	// Born counts the programs before it.
	Born   int64   `json:"born"`
	Traits []trait `json:"traits"`
	// Aim is where a new trait showed.
	Aim gen.Aim `json:"aim"`
}

const (
	maxKept = 4096
	// maxEdits bounds the work of making a program, which is made again for each edit.
	maxEdits = 8
)

// helm chooses each program from those that were kept before its horizon. The horizon depends only on the
// program's place in the campaign, and a worker waits for it, so the choice is the same for any number of jobs.
type helm struct {
	mutex    sync.Mutex
	advanced *sync.Cond
	// recorded counts the programs whose outcome is known.
	recorded int64
	kept     []Kept
	// favoured are those of kept that were the first to show some difference between a plug-in and the stock rule.
	favoured []Kept
	seen     map[trait]bool
}

func newHelm(ctx context.Context, r *Report) *helm {
	h := &helm{recorded: r.Runs, seen: map[trait]bool{}}
	h.advanced = sync.NewCond(&h.mutex)
	for _, k := range r.Kept {
		h.keep(k)
	}
	context.AfterFunc(ctx, func() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.advanced.Broadcast()
	})
	return h
}

// horizon lags further as a campaign goes on, which lets more workers run at once.
func horizon(place int64) int64 { return max(place-max(2*batchSize, place/16), 0) }

func (h *helm) keep(k Kept) {
	h.kept = append(h.kept, k)
	if slices.ContainsFunc(k.Traits, trait.isDifference) {
		h.favoured = append(h.favoured, k)
	}
	for _, t := range k.Traits {
		h.seen[t] = true
	}
}

// learn takes in the next program's traits, and returns all that is kept.
func (h *helm) learn(r recipe, traits map[trait]gen.Aim) []Kept {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	fresh := slices.DeleteFunc(slices.Sorted(maps.Keys(traits)), func(t trait) bool { return h.seen[t] })
	if len(fresh) > 0 && len(h.kept) < maxKept && len(r.Edits) < maxEdits {
		h.keep(Kept{r, h.recorded, fresh, traits[fresh[max(slices.IndexFunc(fresh, trait.isDifference), 0)]]})
	}
	h.recorded++
	h.advanced.Broadcast()
	return h.kept
}

// choose returns the program for a case number, which has the given place in its shard.
func (h *helm) choose(ctx context.Context, seed uint64, number, place int64) recipe {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for h.recorded < horizon(place) && ctx.Err() == nil {
		h.advanced.Wait()
	}
	visible := func(all []Kept) []Kept {
		return all[:sort.Search(len(all), func(i int) bool { return all[i].Born >= horizon(place) })]
	}
	random, parents := rand.New(rand.NewPCG(^seed, uint64(number))), visible(h.kept)
	if favoured := visible(h.favoured); len(favoured) > 0 && random.IntN(3) > 0 {
		parents = favoured
	}
	if len(parents) == 0 || random.IntN(4) == 0 {
		return recipe{Case: number}
	}
	// What was met late is rare. Each doubling of a program's distance from the last gets the same share.
	reach := min(2<<random.IntN(bits.Len(uint(len(parents)))), len(parents))
	parent := parents[len(parents)-1-random.IntN(reach)]
	edit := gen.Edit{Salt: random.Uint64()}
	switch random.IntN(8) {
	case 0:
	case 1, 2, 3:
		edit.Within = parent.Aim.Within
	default:
		edit.Aim = parent.Aim
	}
	return recipe{parent.Case, append(slices.Clone(parent.Edits), edit)}
}
