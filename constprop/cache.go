package constprop

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// cache holds the results of one query, by instance and arguments (Julia's local inference cache).
type cache struct {
	query   int
	entries map[uint64]*entry
}

type entry struct {
	instance *ir.Instance
	args     []lattice.Element
	state    state
	result   infer.Result
	// next has the same hash.
	next *entry
}

type state uint8

const (
	inProgress state = iota
	done
	// dropped marks a result that rested on recursion cut short, and so holds only where it was found.
	dropped
)

// entryFor returns the entry for a call, and whether it was there before.
func (c *cache) entryFor(h infer.Host, inst *ir.Instance, args []lattice.Element) (e *entry, found bool) {
	if c.query != h.Query() {
		c.query, c.entries = h.Query(), map[uint64]*entry{}
	}
	key := uint64(inst.Serial)
	for _, arg := range args {
		key = mix(key, hashElement(arg, hashedLevels))
	}
	for e = c.entries[key]; e != nil; e = e.next {
		h.Spend(1)
		if e.instance == inst && slices.EqualFunc(e.args, args, h.Lattice().Equal) {
			return e, true
		}
	}
	e = &entry{instance: inst, args: args, next: c.entries[key]}
	c.entries[key] = e
	return e, false
}

// hashedLevels bounds the walk, as a small shared value can be huge as a tree.
const hashedLevels = 3

func mix(hash, next uint64) uint64 {
	const oddBits = 0x9e3779b97f4a7c15
	return (hash<<5 ^ hash>>59 ^ next) * oddBits
}

// hashElement hashes only the constants of an element; the instance stands for its types.
func hashElement(e lattice.Element, levels int) (hash uint64) {
	if constant, ok := e.(*lattice.Const); ok {
		return hashValue(constant.Value, levels)
	}
	if fields, partial := lattice.Fields(e); partial && levels > 0 {
		for _, field := range fields {
			hash = mix(hash, hashElement(field, levels-1))
		}
	}
	return hash
}

func hashValue(v types.Value, levels int) (hash uint64) {
	switch v := v.(type) {
	case *types.Bits:
		return v.Bits + 1
	case *types.Type:
		return v.Hash()
	case types.Symbol:
		for i := range len(v) {
			hash = mix(hash, uint64(v[i]))
		}
	case *types.Object:
		if levels > 0 && !v.Type.IsMutable() {
			for _, field := range v.Fields {
				hash = mix(hash, hashValue(field, levels-1))
			}
		}
	}
	return hash
}
