package limit

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice/types"
)

// byEmbedding widens a call once more than Patience earlier signatures of its method are homeomorphically
// embedded in it, that is, can be had from it by deleting wrappers and tuple fields and shrinking integers.
//
// Box{Int} is embedded in Box{Pair{Int, Char}}, but not in Box{Char}. By Kruskal's tree theorem, every
// endless sequence of signatures holds an endless chain of embeddings, so only finitely many escape widening.
type byEmbedding struct{ Patience int }

// Limit implements infer.Limiter.
func (e byEmbedding) Limit(c *infer.Call, stack infer.Stack) (*types.Type, infer.Reason) {
	known := embeddings{}
	earlier := grownFrom(c, stack, e.Patience, func(old *types.Type) bool { return known.couples(old.Unwrap(), c.Sig.Unwrap()) })
	if earlier == nil {
		return c.Sig, ""
	}
	return generalise(c.Lattice, c.Sig, earlier), "an earlier signature of the method is embedded in it"
}

// embeddings remembers pairs, since types share their parts.
type embeddings map[[2]*types.Type]bool

func (known embeddings) embeds(small, big *types.Type) bool {
	if small == big {
		return true
	}
	if small.Depth() > big.Depth() {
		return false
	}
	if big.Depth() <= shallow {
		return known.search(small, big)
	}
	pair := [2]*types.Type{small, big}
	found, ok := known[pair]
	if !ok {
		found = known.search(small, big)
		known[pair] = found
	}
	return found
}

func (known embeddings) search(small, big *types.Type) bool {
	return known.couples(small, big) || slices.ContainsFunc(parts(big), func(part *types.Type) bool { return known.embeds(small, part) })
}

// couples reports that both have the same head, and that small's parts embed, in order, in some of big's.
func (known embeddings) couples(small, big *types.Type) bool {
	if small.Kind() != big.Kind() || small.Name() != big.Name() {
		return false
	}
	if small.Kind() == types.KindLiteral {
		// Other literals are all taken as alike, as a program can make endlessly many.
		return magnitude(small) <= magnitude(big)
	}
	wanted := parts(small)
	for _, part := range parts(big) {
		if len(wanted) > 0 && known.embeds(wanted[0], part) {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}
