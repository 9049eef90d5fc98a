package world

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// Order is how a lookup lists methods of which neither is more specific. Inference merges their
// results in that order, and stops at the first that gives Any.
type Order string

const (
	TableOrder    Order = "table" // as the table stores them; the zero Order means this too
	ReversedOrder Order = "reversed"
	AgeOrder      Order = "age" // oldest first
)

// compare orders two methods before specificity is considered.
func (o Order) compare(a, b *entry) int {
	inTable := cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(b.serial, a.serial))
	switch o {
	case AgeOrder:
		return cmp.Compare(a.serial, b.serial)
	case ReversedOrder:
		return -inTable
	}
	return inTable
}

// The positions in a short table of Julia's, where the cheaper a signature is to match, the
// earlier it stands. A long table is hashed, so only Julia itself can tell its order.
const (
	concreteSignature = iota
	simpleSignature   // it also has Any, Type{T}, kinds or a Vararg
	generalSignature
)

func positionOf(sig *types.Type) int {
	if !sig.IsTuple() {
		return generalSignature
	}
	position := concreteSignature
	for _, p := range sig.Params() {
		switch {
		case p == types.Any || p.IsKind() || p.IsVararg() || p.TypeParam() != nil:
			position = simpleSignature
		case !p.IsConcrete():
			return generalSignature
		}
	}
	return position
}

// bySpecificity puts hits in the search's order, except that each follows all that overlap and
// beat it, and that one which covers the call comes last.
func (s *search) bySpecificity(hits []hit) []ir.Match {
	ordered := make([]ir.Match, 0, len(hits))
	slices.SortFunc(hits, func(a, b hit) int {
		if a.Covers == b.Covers {
			return s.order.compare(a.entry, b.entry)
		}
		if a.Covers {
			return 1
		}
		return -1
	})
	waiting := make(map[*entry]int, len(hits))
	for i, h := range hits {
		waiting[h.entry] = i
	}
	var place func(i int)
	place = func(i int) {
		h := hits[i]
		if _, ok := waiting[h.entry]; !ok {
			return
		}
		delete(waiting, h.entry)
		var better []int
		s.rivals(h, func(rival *entry) bool {
			if j, ok := waiting[rival]; ok && s.beats(rival, h.entry) && s.w.Types.Intersects(rival.method.Sig, h.Method.Sig) {
				better = append(better, j)
			}
			return true
		})
		slices.Sort(better)
		for _, j := range better {
			s.w.Types.Meter().Deep(func() { place(j) })
		}
		ordered = append(ordered, h.Match)
	}
	for i := range hits {
		place(i)
	}
	return ordered
}
