package constprop

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// cache holds results by instance and arguments (Julia's local inference cache).
type cache struct {
	query   int
	age     ir.Age
	entries map[uint64]*entry
}

type entry struct {
	instance *ir.Instance
	args     []lattice.Element
	// query is the one that inferred it.
	query  int
	state  state
	result infer.Result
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

// renew empties the cache for a new query, unless results are kept and that query sees the same definitions.
func (c *cache) renew(h infer.Host, keep bool) {
	if c.entries == nil || c.query != h.Query() && (!keep || c.age != h.Age()) {
		c.entries = map[uint64]*entry{}
	}
	c.query, c.age = h.Query(), h.Age()
}

// entryFor returns the entry for a call, and whether it was there before.
func (c *cache) entryFor(h infer.Host, inst *ir.Instance, args []lattice.Element) (e *entry, found bool) {
	key := keyOf(inst, args)
	if e = c.find(h, key, inst, args); e != nil {
		return e, true
	}
	e = &entry{instance: inst, args: args, query: c.query, next: c.entries[key]}
	c.entries[key] = e
	return e, false
}

func (c *cache) find(h infer.Host, key uint64, inst *ir.Instance, args []lattice.Element) *entry {
	for e := c.entries[key]; e != nil; e = e.next {
		h.Spend(1)
		if e.instance == inst && slices.EqualFunc(e.args, args, h.Lattice().Equal) {
			return e
		}
	}
	return nil
}

func keyOf(inst *ir.Instance, args []lattice.Element) uint64 {
	key := uint64(inst.Serial)
	for _, arg := range args {
		key = mix(key, hashElement(arg, hashedLevels))
	}
	return key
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
