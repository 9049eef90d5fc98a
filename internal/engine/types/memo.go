package types

type pair struct{ a, b *Type }

// memos holds answers about closed types, and solvers that are not in use.
type memos struct {
	subtypes pairMap[bool]
	meets    pairMap[*Type]
	joins    pairMap[*Type]
	matches  pairMap[match]
	specific pairMap[bool]
	twins    pairMap[pair] // a variable and a body, renamed
	idle     []*solver
}

// pairMap is an open-addressed map by two types. It places them by the keys that they already have,
// so that a lookup reads one place in memory where Go's map reads three.
type pairMap[V any] struct {
	slots []pairSlot[V]
	count int
}

type pairSlot[V any] struct {
	pair
	hash  uint32
	value V
}

// slot returns the place of a pair, which is empty if it is not there.
func (m *pairMap[V]) slot(p pair, hash uint32) *pairSlot[V] {
	for i := hash; ; i++ {
		if s := &m.slots[int(i)&(len(m.slots)-1)]; s.pair == p || s.a == nil {
			return s
		}
	}
}

func (p pair) hash() uint32 { return uint32(mix(p.a.key*3, p.b.key)) }

func (m *pairMap[V]) get(a, b *Type) (value V, known bool) {
	if m.count == 0 {
		return value, false
	}
	s := m.slot(pair{a, b}, pair{a, b}.hash())
	return s.value, s.a != nil
}

func (m *pairMap[V]) put(a, b *Type, value V) {
	if 3*m.count >= 2*len(m.slots) {
		const fewestSlots = 32
		old := m.slots
		m.slots = make([]pairSlot[V], max(fewestSlots, 2*len(old)))
		for _, kept := range old {
			if kept.a != nil {
				*m.slot(kept.pair, kept.hash) = kept
			}
		}
	}
	p := pair{a, b}
	s := m.slot(p, p.hash())
	if s.a == nil {
		m.count++
	}
	*s = pairSlot[V]{p, p.hash(), value}
}
