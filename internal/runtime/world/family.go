package world

import "github.com/inferlab/inferlab/internal/engine/types"

// family is the methods of one callee, oldest first.
type family struct {
	callee  path
	entries []listed
	// parent is the family of the path without its last step.
	parent *family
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
	maxScanned     = 96
	maxColumns     = 16
	entriesPerStep = 64
)

// visitFamily visits the methods of f that the most selective argument of the call allows.
// It returns false as soon as visit does.
func (w *World) visitFamily(t *table, f *family, call *shape, visit func(*entry) bool) bool {
	if len(f.entries) <= maxScanned || t.frozen {
		return w.visitAll(f.entries, call, visit)
	}
	var room [2][4]selection
	best, spare, fewest, argument := room[0][:0], room[1][:0], len(f.entries), 0
	for i := 1; i < min(len(call.params), maxColumns) && fewest > 2; i++ {
		if chosen, n := w.column(f, i).choose(spare[:0], call.params[i]); n < fewest {
			best, spare, fewest, argument = chosen, best, n, i
		}
	}
	if argument == 0 {
		return w.visitAll(f.entries, call, visit)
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
	lists := 0
	for _, s := range best {
		for list := range s.lists {
			if lists++; lists%entriesPerStep == 0 {
				w.Types.Meter().Spend(1)
			}
			if !w.visitAll(list, call, once) {
				return false
			}
		}
	}
	return true
}

// visitAll visits the entries that may overlap the call.
func (w *World) visitAll(entries []listed, call *shape, visit func(*entry) bool) bool {
	w.Types.Meter().Spend(len(entries) / entriesPerStep)
	for _, e := range entries {
		if e.digest.mayOverlap(call.digest) && e.shape.mayOverlap(call) && !visit(e.entry) {
			return false
		}
	}
	return true
}
