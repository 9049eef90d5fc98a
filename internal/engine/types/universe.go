package types

import (
	"slices"

	"github.com/inferlab/inferlab/internal/budget"
)

// Limits on one type. They are far above what programs use and keep every recursion bounded.
const (
	MaxDepth       = 10_000  // levels of nesting
	MaxTupleLength = 100_000 // parameters of a tuple type
	MaxUnionSize   = 50_000  // members of a union
)

func checkLimit(n, limit int64, what string) {
	if n > limit {
		panic(&budget.Exceeded{What: what, Limit: limit})
	}
}

// Universe interns types and remembers answers about them. It is not safe for concurrent use.
type Universe struct {
	// Runtime is set if the types are those of a real Julia.
	Runtime    Runtime
	redeclared map[*TypeName]*TypeName

	parent *Universe
	layer  uint8
	frozen bool
	meter  budget.Meter
	vars   uint64 // how many variables this universe and its parents have made

	nodes     table
	partSlab  []*Type
	inherited map[*Type]*derived // for the nodes of frozen parents
	// spellings holds the chosen form of each parameter that could be written in several ways.
	spellings map[uint64][]*Type
	respelled map[*Type]*Type
	memos
}

// NewUniverse returns a universe that holds only the core types.
func NewUniverse() *Universe { return core.Fork() }

// Freeze ends all work in u, so that it can be forked.
func (u *Universe) Freeze() { u.frozen = true }

// Fork returns a universe that sees every type of the frozen u and never writes to it.
// Many goroutines may fork one universe at once.
func (u *Universe) Fork() *Universe {
	if !u.frozen {
		panic("types: fork of a universe that is not frozen")
	}
	return &Universe{parent: u, layer: u.layer + 1, vars: u.vars}
}

// Meter returns the meter that all work in u is charged to.
func (u *Universe) Meter() *budget.Meter { return &u.meter }

// Size counts the types that u has made, not counting those of its parents.
func (u *Universe) Size() int { return u.nodes.count }

// Serial numbers the types that u has made densely from 0, for indexing. It is false for those of u's parent.
func (u *Universe) Serial(t *Type) (serial int, own bool) { return t.serial, t.layer == u.layer }

// derivedOf returns the place where u may record what it computes from t.
func (u *Universe) derivedOf(t *Type) *derived {
	if t.layer == u.layer {
		if t.derived == nil {
			t.derived = new(derived)
		}
		return t.derived
	}
	d := u.inherited[t]
	if d == nil {
		d = new(derived)
		remember(&u.inherited, t, d)
	}
	return d
}

// remember stores into a map that is made on first use, which keeps a fork cheap.
func remember[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		const usualSize = 28 // what a small program needs, as growing a map is slow
		*m = make(map[K]V, usualSize)
	}
	(*m)[key] = value
}

func mix(h, x uint64) uint64 {
	h = (h ^ x) * 0x9e3779b97f4a7c15
	return h ^ h>>29
}

func hashString(h uint64, s string) uint64 {
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * 0x100000001b3
	}
	return mix(h, uint64(len(s)))
}

func seed(kind Kind, name *TypeName) uint64 {
	if name != nil {
		return name.hash
	}
	return mix(0x51ed27, uint64(kind))
}

// find looks for a node in u and in its parents down to the layer oldest.
func (u *Universe) find(key uint64, oldest uint8, matches func(*Type) bool) *Type {
	for ; u != nil && u.layer >= oldest; u = u.parent {
		if t := u.nodes.find(key, matches); t != nil {
			return t
		}
	}
	return nil
}

// lookup returns the node with exactly these parts if there is one, and its key either way.
func (u *Universe) lookup(kind Kind, name *TypeName, parts []*Type) (*Type, uint64) {
	key, oldest := seed(kind, name), uint8(0) // no node is older than its parts
	for _, p := range parts {
		key = mix(key, p.key)
		oldest = max(oldest, p.layer)
	}
	return u.find(key, oldest, func(t *Type) bool {
		return t.kind == kind && t.name == name && slices.Equal(t.parts, parts)
	}), key
}

// newNode makes a node that is not yet in the table. It copies parts.
func (u *Universe) newNode(kind Kind, name *TypeName, parts []*Type, key uint64) *Type {
	if u.frozen {
		panic("types: new type in a frozen universe")
	}
	u.meter.Spend(1 + len(parts)/8)
	t := u.nodes.blank()
	t.kind, t.layer, t.name, t.key, t.hash = kind, u.layer, name, key, seed(kind, name)
	t.self[0], t.parts = t, u.copyParts(parts)
	for _, p := range parts {
		t.hash = mix(t.hash, p.hash)
		t.depth = max(t.depth, p.depth+1)
		t.free = mergeVars(t.free, p.free)
	}
	checkLimit(int64(t.depth), MaxDepth, "levels of type nesting")
	return t
}

func (u *Universe) copyParts(parts []*Type) []*Type {
	n := len(parts)
	if n > len(u.partSlab) {
		u.partSlab = make([]*Type, max(n, min(1024, 64+u.nodes.count/2)))
	}
	kept := u.partSlab[:n:n]
	u.partSlab = u.partSlab[n:]
	copy(kept, parts)
	return kept
}

// mergeVars unites two sets of variables, sharing a's or b's storage where it can.
func mergeVars(a, b []*Type) []*Type {
	if len(a) == 0 {
		return b
	}
	a = slices.Clip(a)
	for _, v := range b {
		if !slices.Contains(a, v) {
			a = append(a, v)
		}
	}
	return a
}
