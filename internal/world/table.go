package world

import (
	"github.com/google/btree"

	"github.com/inferlab/inferlab/ir"
)

// entry is a method in a table. Entries are shared between forks and never change.
type entry struct {
	method *ir.Method
	shape  shape
	callee path
	// serial counts the methods that were added before this one, so it follows their ages.
	serial int
}

// table is a method table. The tree orders methods by the path of the callee's type and then by
// age, so the methods of one function, or of all callables below an abstract type, are one range.
type table struct {
	tree *btree.BTreeG[*entry]
	// families holds the ranges that have been read, by callee.
	families map[path]*family
}

const treeDegree = 16

func newTable() *table {
	return &table{tree: btree.NewG(treeDegree, func(a, b *entry) bool {
		if a.callee != b.callee {
			return a.callee < b.callee
		}
		return a.serial < b.serial
	})}
}

func (t *table) fork() *table { return &table{tree: t.tree.Clone()} }

func (t *table) add(m *ir.Method, s shape) {
	e := &entry{method: m, shape: s, callee: s.callee().path, serial: t.tree.Len()}
	t.tree.ReplaceOrInsert(e)
	if f := t.families[e.callee]; f != nil {
		f.entries = append(f.entries, e)
	}
	for end := 0; end < len(e.callee); end += stepSize {
		if f := t.families[e.callee[:end]]; f != nil {
			f.hasBelow = true
		}
	}
}

// family returns the methods whose callee has exactly the given path.
func (t *table) family(callee path) *family {
	f := t.families[callee]
	if f != nil {
		return f
	}
	f = &family{}
	t.tree.AscendGreaterOrEqual(&entry{callee: callee}, func(e *entry) bool {
		if e.callee != callee {
			f.hasBelow = e.callee.hasPrefix(callee)
			return false
		}
		f.entries = append(f.entries, e)
		return true
	})
	if t.families == nil {
		t.families = map[path]*family{}
	}
	t.families[callee] = f
	return f
}

// candidates visits, once each, a superset of the methods that overlap a call, until visit returns false.
func (w *World) candidates(t *table, call *shape, visit func(*entry) bool) {
	filtered := func(e *entry) bool { return !e.shape.mayOverlap(call) || visit(e) }
	callee := call.callee().path
	if call.callee().holdsBottom {
		callee = callee.commonPrefix(typeStep)
	}
	var f *family
	for end := 0; end <= len(callee); end += stepSize {
		if f = t.family(callee[:end]); !w.visitFamily(f, call, filtered) {
			return
		}
	}
	if f.hasBelow {
		t.tree.AscendGreaterOrEqual(&entry{callee: callee, serial: t.tree.Len()}, func(e *entry) bool {
			return e.callee.hasPrefix(callee) && filtered(e)
		})
	}
}
