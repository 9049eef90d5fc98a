package types

// table makes nodes, and is an open-addressed set of some of them, placed by their keys.
type table struct {
	// chunks holds every node that has been made, by serial number.
	chunks []*[chunkSize]Type
	made   int
	// slots hold no pointers, which halves them. A search, and growth, read few of the nodes.
	slots []slot
	count int
}

// chunkSize makes a chunk, with the allocator's header, just fill one of Go's size classes.
const chunkSize = 63

type slot struct {
	// tag is a part of the node's key, and 0 in an empty slot.
	tag, serial uint32
}

func tagOf(key uint64) uint32 { return uint32(key) | 1<<31 }

func (tb *table) node(serial uint32) *Type { return &tb.chunks[serial/chunkSize][serial%chunkSize] }

// blank returns a node that has only its serial number, and is not in the set.
func (tb *table) blank() *Type {
	if tb.made%chunkSize == 0 {
		tb.chunks = append(tb.chunks, new([chunkSize]Type))
	}
	t := tb.node(uint32(tb.made))
	t.serial = tb.made
	tb.made++
	return t
}

func (tb *table) find(key uint64, matches func(*Type) bool) *Type {
	if tb.count == 0 {
		return nil
	}
	mask, tag := uint32(len(tb.slots)-1), tagOf(key)
	for i := tag & mask; tb.slots[i].tag != 0; i = (i + 1) & mask {
		if s := tb.slots[i]; s.tag == tag {
			if t := tb.node(s.serial); t.key == key && matches(t) {
				return t
			}
		}
	}
	return nil
}

func (tb *table) add(t *Type) {
	if 3*tb.count >= 2*len(tb.slots) {
		old := tb.slots
		tb.slots = make([]slot, max(256, 2*len(old)))
		for _, s := range old {
			if s.tag != 0 {
				tb.place(s)
			}
		}
	}
	tb.count++
	tb.place(slot{tagOf(t.key), uint32(t.serial)})
}

func (tb *table) place(s slot) {
	mask := uint32(len(tb.slots) - 1)
	i := s.tag & mask
	for tb.slots[i].tag != 0 {
		i = (i + 1) & mask
	}
	tb.slots[i] = s
}
