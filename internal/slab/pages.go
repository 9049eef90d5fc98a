package slab

// Pages is an array without end, of which only the parts that are used take memory. The zero Pages is ready.
type Pages[T any] struct{ pages []*[pageSize]T }

const pageSize = 32

// At returns the place of item i, which never moves.
func (p *Pages[T]) At(i int) *T {
	if item := p.Peek(i); item != nil {
		return item
	}
	page := i / pageSize
	if missing := page + 1 - len(p.pages); missing > 0 {
		p.pages = Room(p.pages, missing)[:page+1]
	}
	p.pages[page] = new([pageSize]T)
	return &p.pages[page][i%pageSize]
}

// Peek is At, but may return nil for an item that is still zero. It changes nothing.
func (p *Pages[T]) Peek(i int) *T {
	if page := uint(i) / pageSize; page < uint(len(p.pages)) && p.pages[page] != nil {
		return &p.pages[page][uint(i)%pageSize]
	}
	return nil
}

// All yields the items that take memory, in order.
func (p *Pages[T]) All(yield func(T) bool) {
	for _, page := range p.pages {
		for i := 0; page != nil && i < pageSize; i++ {
			if !yield(page[i]) {
				return
			}
		}
	}
}
