package types

// table is an open-addressed set of nodes, placed by their keys.
type table struct {
	// tags has a part of each slot's key, and 0 for an empty slot. So a search, and growth, read few of the nodes.
	tags  []uint32
	slots []*Type
	count int
}

func tagOf(key uint64) uint32 { return uint32(key) | 1<<31 }

func (tb *table) find(key uint64, matches func(*Type) bool) *Type {
	if tb.count == 0 {
		return nil
	}
	mask, tag := uint32(len(tb.tags)-1), tagOf(key)
	for i := tag & mask; tb.tags[i] != 0; i = (i + 1) & mask {
		if tb.tags[i] == tag && tb.slots[i].key == key && matches(tb.slots[i]) {
			return tb.slots[i]
		}
	}
	return nil
}

func (tb *table) add(t *Type) {
	if 3*tb.count >= 2*len(tb.slots) {
		old, size := *tb, max(256, 2*len(tb.slots))
		tb.tags, tb.slots = make([]uint32, size), make([]*Type, size)
		for i, tag := range old.tags {
			if tag != 0 {
				tb.place(tag, old.slots[i])
			}
		}
	}
	tb.count++
	tb.place(tagOf(t.key), t)
}

func (tb *table) place(tag uint32, t *Type) {
	mask := uint32(len(tb.tags) - 1)
	i := tag & mask
	for tb.tags[i] != 0 {
		i = (i + 1) & mask
	}
	tb.tags[i], tb.slots[i] = tag, t
}
