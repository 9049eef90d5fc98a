package world

import "github.com/inferlab/inferlab/internal/engine/types"

// column indexes the first `indexed` methods of a family by the path of one argument.
type column struct {
	indexed  int
	branches map[path]*branch
	// bottoms lists the methods whose argument holds Type{Union{}}.
	bottoms []listed
}

// branch is one path of a column, in the tree of them all.
type branch struct {
	entries                []listed
	parent, child, sibling *branch
	// below counts the entries whose path continues this one.
	below int
}

// column returns the index of argument i, brought up to date.
func (w *World) column(f *family, i int) *column {
	for len(f.columns) <= i {
		f.columns = append(f.columns, column{branches: map[path]*branch{"": {}}})
	}
	c := &f.columns[i]
	for _, e := range f.entries[c.indexed:] {
		switch {
		case i < len(e.shape.params):
			for _, member := range outermost(e.shape.params[i]).Members() {
				c.insert(e, placeOf(member))
			}
		case e.shape.varargs:
			c.insert(e, place{})
		}
	}
	c.indexed = len(f.entries)
	return c
}

func (c *column) insert(e listed, p place) {
	b := c.branch(p.path)
	b.entries = append(b.entries, e)
	for b = b.parent; b != nil; b = b.parent {
		b.below++
	}
	if p.holdsBottom {
		c.bottoms = append(c.bottoms, e)
	}
}

func (c *column) branch(p path) *branch {
	b := c.branches[p]
	if b == nil {
		parent := c.branch(p.parent())
		b = &branch{parent: parent, sibling: parent.child}
		parent.child, c.branches[p] = b, b
	}
	return b
}

// selection holds every method of a column that may overlap one type.
type selection struct {
	// branch has the longest prefix of the type's path. If that is the whole path, what is below it counts too.
	*branch
	whole   bool
	bottoms []listed
}

// choose appends a selection for each member of arg, and returns how many methods they hold.
func (c *column) choose(chosen []selection, arg *types.Type) (_ []selection, total int) {
	for _, member := range outermost(arg).Members() {
		p := placeOf(member)
		s := selection{branch: c.branches[p.path]}
		if s.whole = s.branch != nil; s.whole {
			total += s.below
		}
		for prefix := p.path; s.branch == nil; s.branch = c.branches[prefix] {
			prefix = prefix.parent()
		}
		for b := s.branch; b != nil; b = b.parent {
			total += len(b.entries)
		}
		if p.holdsBottom {
			s.bottoms, total = c.bottoms, total+len(c.bottoms)
		}
		chosen = append(chosen, s)
	}
	return chosen, total
}

// lists yields the methods of the selection, a branch at a time.
func (s selection) lists(yield func([]listed) bool) {
	for b := s.branch; b != nil; b = b.parent {
		if !yield(b.entries) {
			return
		}
	}
	if yield(s.bottoms) && s.whole {
		s.descend(yield)
	}
}

func (b *branch) descend(yield func([]listed) bool) bool {
	for b = b.child; b != nil; b = b.sibling {
		if !yield(b.entries) || !b.descend(yield) {
			return false
		}
	}
	return true
}
