package world

import (
	"github.com/google/btree"

	"github.com/inferlab/inferlab/internal/engine/ir"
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
	tree *btree.BTreeG[*family]
	// frozen tables are read by many goroutines, so their families are never indexed.
	frozen bool
}

const treeDegree = 16

func (t *table) fork() *table { return &table{parent: t, size: t.size} }

func (t *table) add(m *ir.Method, s shape, serial int) {
	if t.families == nil {
		t.families = map[path]*family{}
		t.tree = btree.NewG(treeDegree, func(a, b *family) bool { return a.callee < b.callee })
	}
	f := t.family(s.callee().path)
	f.entries = append(f.entries, listed{s.digest, &entry{method: m, shape: s, serial: serial, position: positionOf(m.Sig)}})
	t.size++
}

// family returns the methods whose callee has exactly the given path, making the family if it is new.
func (t *table) family(callee path) *family {
	f := t.families[callee]
	if f == nil {
		f = &family{callee: callee}
		t.families[callee] = f
		t.tree.ReplaceOrInsert(f)
		if callee != "" {
			t.family(callee[:len(callee)-stepSize]).hasBelow = true
		}
	}
	return f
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
	for end := 0; end <= len(callee); end += stepSize {
		f := t.families[callee[:end]]
		if f == nil {
			return true
		}
		if going := w.visitFamily(t, f, call, visit); !going || !f.hasBelow {
			return going
		}
	}
	going := true
	t.tree.AscendGreaterOrEqual(t.families[callee], func(f *family) bool {
		if !f.callee.hasPrefix(callee) {
			return false
		}
		going = f.callee == callee || w.visitAll(f.entries, call, visit)
		return going
	})
	return going
}
