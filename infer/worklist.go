package infer

import "math/bits"

// worklist is a set of blocks, taken lowest first so that a block tends to come after its predecessors.
type worklist struct {
	bits []uint64
	// low is a word below which all are empty.
	low int
}

func (w *worklist) add(block int) {
	word := block / 64
	for word >= len(w.bits) {
		w.bits = append(w.bits, 0)
	}
	w.bits[word] |= 1 << (block % 64)
	w.low = min(w.low, word)
}

func (w *worklist) empty() bool {
	for w.low < len(w.bits) && w.bits[w.low] == 0 {
		w.low++
	}
	return w.low == len(w.bits)
}

// take removes the lowest block of a list that is not empty.
func (w *worklist) take() int {
	bit := bits.TrailingZeros64(w.bits[w.low])
	w.bits[w.low] &^= 1 << bit
	return w.low*64 + bit
}
