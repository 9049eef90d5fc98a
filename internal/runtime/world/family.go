package world

import "github.com/inferlab/inferlab/internal/engine/types"

// family is the methods of one callee, oldest first.
type family struct {
	callee  path
	entries []listed
	// hasBelow reports that some callee's path continues this one's.
	hasBelow bool
	// columns index a large family by each of its leading arguments. They are filled on demand.
	columns []column
}

// listed keeps a method's digest beside it, so that a scan passes over most methods without reading them.
type listed struct {
	digest digest
	*entry
}

const (
	// maxScanned is the size up to which scanning a family beats indexing it.
	maxScanned = 96
	maxColumns = 16
)

// column indexes the first `indexed` methods of a family by the path of one argument.
type column struct {
	indexed int
	at      map[path][]listed // the argument has this path
	below   map[path][]listed // its path continues this one
	bottoms []listed          // it holds Type{Union{}}
}

// visitFamily visits the methods of f that the most selective argument of the call allows.
// It returns false as soon as visit does.
func (w *World) visitFamily(t *table, f *family, call *shape, visit func(*entry) bool) bool {
	if len(f.entries) <= maxScanned || t.frozen {
		return w.visitAll(f.entries, call, visit)
	}
	var room [2][8][]listed
	best, spare, fewest, argument := append(room[0][:0], f.entries), room[1][:0], len(f.entries), 0
	for i := 1; i < min(len(call.params), maxColumns) && fewest > 1; i++ {
		if lists, n := w.search(spare[:0], w.column(f, i), call.params[i]); n < fewest {
			best, spare, fewest, argument = lists, best, n, i
		}
	}
	if argument == 0 {
		return w.visitAll(best[0], call, visit)
	}
	// A union is listed, and looked for, under each member, and Type{<:T} is in two lists.
	isPlural := func(s *shape) bool {
		return argument < len(s.params) && (s.places[argument].holdsBottom || outermost(s.params[argument]).Kind() == types.KindUnion)
	}
	seen, anyRepeats := map[*entry]bool{}, isPlural(call)
	once := func(e *entry) bool {
		if anyRepeats || isPlural(&e.shape) {
			if seen[e] {
				return true
			}
			seen[e] = true
		}
		return visit(e)
	}
	for _, list := range best {
		if !w.visitAll(list, call, once) {
			return false
		}
	}
	return true
}

// visitAll visits the entries that may overlap the call.
func (w *World) visitAll(entries []listed, call *shape, visit func(*entry) bool) bool {
	const entriesPerStep = 64
	w.Types.Meter().Spend(len(entries) / entriesPerStep)
	for _, e := range entries {
		if e.digest.mayOverlap(call.digest) && e.shape.mayOverlap(call) && !visit(e.entry) {
			return false
		}
	}
	return true
}

// column returns the index of argument i, brought up to date.
func (w *World) column(f *family, i int) *column {
	for len(f.columns) <= i {
		f.columns = append(f.columns, column{at: map[path][]listed{}, below: map[path][]listed{}})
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

func (c *column) insert(e listed, p place) {
	c.at[p.path] = append(c.at[p.path], e)
	for end := 0; end < len(p.path); end += stepSize {
		c.below[p.path[:end]] = append(c.below[p.path[:end]], e)
	}
	if p.holdsBottom {
		c.bottoms = append(c.bottoms, e)
	}
}

// search appends lists that hold every method whose argument may overlap arg, and returns their total length.
func (w *World) search(lists [][]listed, c *column, arg *types.Type) (_ [][]listed, total int) {
	add := func(list []listed) {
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
