package world

import "github.com/inferlab/inferlab/lattice/types"

// family is the methods of one callee, oldest first.
type family struct {
	entries []*entry
	// hasBelow reports that some callee's path continues this one's.
	hasBelow bool
	// columns index a large family by each of its leading arguments. They are filled on demand.
	columns []column
}

const (
	// maxScanned is the size up to which scanning a family beats indexing it.
	maxScanned = 96
	maxColumns = 16
)

// column indexes the first `indexed` methods of a family by the path of one argument.
type column struct {
	indexed int
	at      map[path][]*entry // the argument has this path
	below   map[path][]*entry // its path continues this one
	bottoms []*entry          // it holds Type{Union{}}
}

// visitFamily visits the methods of f that the most selective argument of the call allows.
// It returns false as soon as visit does.
func (w *World) visitFamily(f *family, call *shape, visit func(*entry) bool) bool {
	if len(f.entries) <= maxScanned {
		return visitAll(f.entries, visit)
	}
	best, fewest := [][]*entry{f.entries}, len(f.entries)
	for i := 1; i < min(len(call.params), maxColumns) && fewest > 1; i++ {
		if lists, n := w.search(w.column(f, i), call.params[i]); n < fewest {
			best, fewest = lists, n
		}
	}
	// A method with a Union argument is listed under each member.
	seen := map[*entry]bool{}
	once := func(e *entry) bool {
		repeated := seen[e]
		seen[e] = true
		return repeated || visit(e)
	}
	for _, list := range best {
		if !visitAll(list, once) {
			return false
		}
	}
	return true
}

func visitAll(entries []*entry, visit func(*entry) bool) bool {
	for _, e := range entries {
		if !visit(e) {
			return false
		}
	}
	return true
}

// column returns the index of argument i, brought up to date.
func (w *World) column(f *family, i int) *column {
	for len(f.columns) <= i {
		f.columns = append(f.columns, column{at: map[path][]*entry{}, below: map[path][]*entry{}})
	}
	c := &f.columns[i]
	for _, e := range f.entries[c.indexed:] {
		switch {
		case i < len(e.shape.params):
			for _, member := range outermost(e.shape.params[i]).Members() {
				c.insert(e, w.placeOf(member))
			}
		case e.shape.varargs:
			c.insert(e, place{})
		}
	}
	c.indexed = len(f.entries)
	return c
}

func (c *column) insert(e *entry, p place) {
	c.at[p.path] = append(c.at[p.path], e)
	for end := 0; end < len(p.path); end += stepSize {
		c.below[p.path[:end]] = append(c.below[p.path[:end]], e)
	}
	if p.holdsBottom {
		c.bottoms = append(c.bottoms, e)
	}
}

// search returns lists that hold every method whose argument may overlap arg, and their total length.
func (w *World) search(c *column, arg *types.Type) (lists [][]*entry, total int) {
	add := func(list []*entry) {
		if len(list) > 0 {
			lists, total = append(lists, list), total+len(list)
		}
	}
	for _, member := range outermost(arg).Members() {
		p := w.placeOf(member)
		for end := 0; end <= len(p.path); end += stepSize {
			add(c.at[p.path[:end]])
		}
		add(c.below[p.path])
		if p.holdsBottom {
			add(c.bottoms)
		}
	}
	return lists, total
}
