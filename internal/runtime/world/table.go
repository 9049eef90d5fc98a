package world

import (
	"github.com/google/btree"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/slab"
)

// entry is a method in a table. Entries are shared between forks and never change.
type entry struct {
	method *ir.Method
	shape  shape
	// serial orders the methods by age.
	serial int
	// position is where Julia's own table holds the method. Of equal positions the newest is first.
	position int
}

// table is the methods that one world has added to those of the world that it forked.
type table struct {
	parent *table
	// size counts the parent's methods too.
	size int
	// families has one for each callee's path and for each prefix of it.
	families map[path]*family
	// tree orders the families by path, so that all callables below an abstract type are one range.
	// Few programs need a range, so a family waits in unordered until one does.
	tree      *btree.BTreeG[*family]
	unordered []*family
	// frozen tables are read by many goroutines, so their families are never indexed.
	frozen bool
}

const treeDegree = 16

func (t *table) fork() *table { return &table{parent: t, size: t.size} }

func (t *table) add(m *ir.Method, s shape, serial int) {
	if t.families == nil {
		t.families = map[path]*family{}
	}
	f := t.family(s.callee().path)
	f.entries = append(slab.Room(f.entries, 1), listed{s.digest, &entry{method: m, shape: s, serial: serial, position: positionOf(m.Sig)}})
	t.size++
}

// family returns the methods whose callee has exactly the given path, making the family if it is new.
func (t *table) family(callee path) *family {
	f := t.families[callee]
	if f == nil {
		f = &family{callee: callee}
		t.families[callee], t.unordered = f, append(slab.Room(t.unordered, 1), f)
		if callee != "" {
			f.parent = t.family(callee.parent())
			f.parent.hasBelow = true
		}
	}
	return f
}

// ordered returns the tree, brought up to date.
func (t *table) ordered() *btree.BTreeG[*family] {
	if t.tree == nil {
		t.tree = btree.NewG(treeDegree, func(a, b *family) bool { return a.callee < b.callee })
	}
	for _, f := range t.unordered {
		t.tree.ReplaceOrInsert(f)
	}
	if len(t.unordered) > 0 {
		t.unordered = nil
	}
	return t.tree
}

func (t *table) freeze() {
	t.ordered()
	t.frozen = true
}

// visitDown visits the methods of f's parents, the furthest first, and then its own.
func (w *World) visitDown(t *table, f *family, call *shape, visit func(*entry) bool) bool {
	return (f.parent == nil || w.visitDown(t, f.parent, call, visit)) && (len(f.entries) == 0 || w.visitFamily(t, f, call, visit))
}

// candidates visits, once each, a superset of the methods that overlap a call. It returns false as soon as visit does.
func (w *World) candidates(t *table, call *shape, visit func(*entry) bool) bool {
	return (t.parent == nil || w.candidates(t.parent, call, visit)) && w.ownCandidates(t, call, visit)
}

// ownCandidates is candidates without the methods of t's parent.
func (w *World) ownCandidates(t *table, call *shape, visit func(*entry) bool) bool {
	if t.families == nil {
		return true
	}
	callee := call.callee().path
	if call.callee().holdsBottom {
		callee = callee.commonPrefix(typeStep)
	}
	nearest := t.families[callee]
	for prefix := callee; nearest == nil; nearest = t.families[prefix] {
		prefix = prefix.parent()
	}
	going := w.visitDown(t, nearest, call, visit)
	if !going || !nearest.hasBelow || len(nearest.callee) < len(callee) {
		return going
	}
	t.ordered().AscendGreaterOrEqual(nearest, func(f *family) bool {
		if !f.callee.hasPrefix(callee) {
			return false
		}
		going = f.callee == callee || w.visitAll(f.entries, call, visit)
		return going
	})
	return going
}
