package heuristics

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// NarrowUnions is a merger that keeps a union of at most Members types, and turns a longer one
// into their common supertype. It only ever widens the default merge, so it covers both sides.
type NarrowUnions struct{ Members int }

// Merge implements infer.Merger.
func (m NarrowUnions) Merge(at infer.Join, old, next lattice.Element) lattice.Element {
	merged := at.Default(old, next)
	union, isType := merged.(*types.Type)
	if !isType || len(union.Members()) <= m.Members {
		return merged
	}
	joined := types.Bottom
	for _, member := range union.Members() {
		joined = at.Lattice.Types.Join(joined, member)
	}
	return joined
}
