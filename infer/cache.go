package infer

import (
	"github.com/google/btree"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/widening"
)

// entry is the result of plain inference, for a range of ages (Julia's CodeInstance).
type entry struct {
	Result
	serial  int
	ages    ir.Ages
	departs widening.Departure
}

// cache indexes entries by instance and age. Each instance holds the entry it used last,
// so the tree is needed only when queries at different ages see different methods.
type cache struct {
	displaced *btree.BTreeG[*entry]
}

func byInstanceAndAge(a, b *entry) bool {
	if a.serial != b.serial {
		return a.serial < b.serial
	}
	return a.ages.Min < b.ages.Min
}

func (c *cache) find(state *instanceState, age ir.Age) *entry {
	if state.latest == nil || state.latest.ages.Contains(age) {
		return state.latest
	}
	if c.displaced == nil {
		return nil
	}
	var found *entry
	c.displaced.DescendLessOrEqual(&entry{serial: state.instance.Serial, ages: ir.Ages{Min: age}}, func(older *entry) bool {
		if older.serial == state.instance.Serial && older.ages.Contains(age) {
			found = older
		}
		return found == nil && older.serial == state.instance.Serial
	})
	if found != nil {
		c.promote(state, found)
	}
	return found
}

// store keeps the first result for an age: a frame inside semi-concrete evaluation may have got there first.
func (c *cache) store(state *instanceState, age ir.Age, r Result, ages ir.Ages, departs widening.Departure) {
	if c.find(state, age) == nil {
		c.promote(state, &entry{Result: r, serial: state.instance.Serial, ages: ages, departs: departs})
	}
}

func (c *cache) promote(state *instanceState, next *entry) {
	if state.latest != nil {
		if c.displaced == nil {
			const degree = 16
			c.displaced = btree.NewG(degree, byInstanceAndAge)
		}
		c.displaced.ReplaceOrInsert(state.latest)
	}
	state.latest = next
}
