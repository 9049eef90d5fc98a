package world

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/slab"
)

// sigMap is a map by signature and a further key. Most signatures are met with only one such key,
// which is held at the signature's serial number: far cheaper than hashing once there are many.
type sigMap[K comparable, V any] struct {
	first slab.Pages[keyed[K, V]]
	rest  map[sigKey[K]]*V
}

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
		if first := m.first.Peek(serial); first == nil {
			return nil
		} else if first.value == nil || first.key == key {
			return first.value
		}
	}
	return m.rest[sigKey[K]{sig, key}]
}

func (m *sigMap[K, V]) put(u *types.Universe, sig *types.Type, key K, value *V) {
	if serial, own := u.Serial(sig); own {
		if first := m.first.At(serial); first.value == nil || first.key == key {
			*first = keyed[K, V]{key, value}
			return
		}
	}
	if m.rest == nil {
		m.rest = map[sigKey[K]]*V{}
	}
	m.rest[sigKey[K]{sig, key}] = value
}
