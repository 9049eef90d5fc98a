package translate

import "github.com/inferlab/inferlab/internal/julia/facts"

// byID holds what has been made of some of a table's records. Records that belong together have
// neighbouring numbers, so pages of them stay in the processor's cache, as a map's entries would not.
type byID[T any] struct{ pages []*[pageSize]T }

const pageSize = 64

func (b *byID[T]) at(id facts.ID) (value T) {
	if page := int(id / pageSize); page < len(b.pages) && b.pages[page] != nil {
		value = b.pages[page][id%pageSize]
	}
	return value
}

// set takes only the number of a record that exists, which bounds the pages.
func (b *byID[T]) set(id facts.ID, value T) {
	page := int(id / pageSize)
	if missing := page + 1 - len(b.pages); missing > 0 {
		b.pages = append(b.pages, make([]*[pageSize]T, missing)...)
	}
	if b.pages[page] == nil {
		b.pages[page] = new([pageSize]T)
	}
	b.pages[page][id%pageSize] = value
}
