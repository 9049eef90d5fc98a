package world

import "github.com/inferlab/inferlab/internal/engine/types"

// sigMap is a map by signature and a further key. Most signatures are met with only one such key,
// which is held at the signature's serial number: far cheaper than hashing once there are many.
type sigMap[K comparable, V any] struct {
	pages []*[pageSize]keyed[K, V]
	rest  map[sigKey[K]]*V
}

const pageSize = 64

type keyed[K comparable, V any] struct {
	key   K
	value *V
}

type sigKey[K comparable] struct {
	sig *types.Type
	key K
}

// get returns nil for what has not been put.
func (m *sigMap[K, V]) get(u *types.Universe, sig *types.Type, key K) *V {
	if serial, own := u.Serial(sig); own {
		page := serial / pageSize
		if page >= len(m.pages) || m.pages[page] == nil {
			return nil
		}
		if first := m.pages[page][serial%pageSize]; first.value == nil || first.key == key {
			return first.value
		}
	}
	return m.rest[sigKey[K]{sig, key}]
}

func (m *sigMap[K, V]) put(u *types.Universe, sig *types.Type, key K, value *V) {
	if serial, own := u.Serial(sig); own {
		page := serial / pageSize
		for page >= len(m.pages) {
			m.pages = append(m.pages, nil)
		}
		if m.pages[page] == nil {
			m.pages[page] = new([pageSize]keyed[K, V])
		}
		if first := &m.pages[page][serial%pageSize]; first.value == nil || first.key == key {
			*first = keyed[K, V]{key, value}
			return
		}
	}
	if m.rest == nil {
		m.rest = map[sigKey[K]]*V{}
	}
	m.rest[sigKey[K]{sig, key}] = value
}
