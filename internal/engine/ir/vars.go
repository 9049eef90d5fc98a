package ir

import (
	"iter"
	"slices"
)

// Vars holds a state for each slot. It is a tree whose copies share what they have in common, so a
// method with thousands of both blocks and variables does not cost their product. The zero Vars
// stands for a block that is never reached. Use [Vars.Copy], not assignment, before changing one.
type Vars struct{ root *varNode }

// varNode has states if it is a leaf, and otherwise parts of 1<<shift slots each.
type varNode struct {
	states []VarState
	parts  []*varNode
	shift  uint8
	// shared makes the node, and with it everything below, read-only.
	shared bool
	// kept marks what Trim has found in use.
	kept bool
	// joined is what the last remembered join of this node with other gave.
	other, joined *varNode
	// store has made the node, and older is the one that it made before.
	store *VarStore
	older *varNode
}

// VarStore makes the nodes of the Vars of one body, so that all can be used again at once.
type VarStore struct {
	// Spare, if set, is where nodes come from and go back to.
	Spare  *SpareVars
	newest *varNode
}

// SpareVars is storage that several VarStores hand on to each other.
type SpareVars struct{ first *varNode }

// node returns one with copies of states and parts.
func (s *VarStore) node(states []VarState, parts []*varNode, shift uint8) (n *varNode) {
	if s.Spare != nil && s.Spare.first != nil {
		n, s.Spare.first = s.Spare.first, s.Spare.first.older
	} else {
		n = new(varNode)
	}
	*n = varNode{states: append(n.states[:0], states...), parts: append(n.parts[:0], parts...), shift: shift, store: s, older: s.newest}
	s.newest = n
	return n
}

// Release gives up all the Vars that came from s, none of which may be used again.
func (s *VarStore) Release() {
	for s.newest != nil {
		n := s.newest
		s.newest, n.older, s.Spare.first = n.older, s.Spare.first, n
	}
}

// Trim gives up all the Vars that came from s except those in use, which must not change again.
func (s *VarStore) Trim(inUse []Vars) {
	for _, v := range inUse {
		v.root.keep()
	}
	for link := &s.newest; *link != nil; {
		if n := *link; n.kept {
			link = &n.older
		} else {
			*link, n.older, s.Spare.first = n.older, s.Spare.first, n
		}
	}
}

func (n *varNode) keep() {
	if n != nil && !n.kept {
		n.kept = true
		for _, part := range n.parts {
			part.keep()
		}
	}
}

const (
	varBits  = 4
	varWidth = 1 << varBits
)

// New returns Vars that hold a copy of states.
func (s *VarStore) New(states []VarState) Vars {
	shift := uint8(0)
	for len(states) > varWidth<<shift {
		shift += varBits
	}
	return Vars{s.tree(states, shift)}
}

func (s *VarStore) tree(states []VarState, shift uint8) *varNode {
	if shift == 0 {
		return s.node(states, nil, 0)
	}
	n := s.node(nil, nil, shift)
	for part := range slices.Chunk(states, 1<<shift) {
		n.parts = append(n.parts, s.tree(part, shift-varBits))
	}
	return n
}

// Reached reports whether v holds any states.
func (v Vars) Reached() bool { return v.root != nil }

// At returns the state of a slot.
func (v Vars) At(slot int) VarState {
	n := v.root
	for n.shift > 0 {
		n = n.parts[slot>>n.shift%varWidth]
	}
	return n.states[slot%varWidth]
}

// Copy returns states that do not change with v, in constant time.
func (v Vars) Copy() Vars {
	v.root.shared = true
	return v
}

// Set changes the state of a slot.
func (v *Vars) Set(slot int, state VarState) {
	if v.At(slot) == state {
		return
	}
	v.root = v.root.writable()
	n := v.root
	for n.shift > 0 {
		part := &n.parts[slot>>n.shift%varWidth]
		*part = (*part).writable()
		n = *part
	}
	n.states[slot%varWidth] = state
}

func (n *varNode) writable() *varNode {
	if !n.shared {
		return n
	}
	for _, part := range n.parts {
		part.shared = true
	}
	return n.store.node(n.states, n.parts, n.shift)
}

// All yields each slot with its state.
func (v Vars) All() iter.Seq2[int, VarState] {
	return func(yield func(int, VarState) bool) { _ = v.root == nil || v.root.each(0, yield) }
}

func (n *varNode) each(first int, yield func(int, VarState) bool) bool {
	for i, state := range n.states {
		if !yield(first+i, state) {
			return false
		}
	}
	for i, part := range n.parts {
		if !part.each(first+i<<n.shift, yield) {
			return false
		}
	}
	return true
}

// Join replaces the state of each slot in which next differs by what join gives, and reports
// whether any changed. If pure is set, join may be skipped for states that it has been given before.
func (v *Vars) Join(next Vars, pure bool, join func(slot int, old, next VarState) VarState) (changed bool) {
	old := v.Copy().root
	v.root = old.join(next.root, 0, pure && old.shift > 0, join)
	return v.root != old
}

// join never changes the states of n, and returns n itself if the join adds nothing.
func (n *varNode) join(next *varNode, first int, remember bool, join func(int, VarState, VarState) VarState) *varNode {
	if n == next {
		return n
	} else if n.other == next {
		return n.joined
	}
	n.shared = true
	result := n
	for i, old := range n.states {
		if old != next.states[i] {
			if state := join(first+i, old, next.states[i]); state != old {
				result = result.writable()
				result.states[i] = state
			}
		}
	}
	for i, old := range n.parts {
		if part := old.join(next.parts[i], first+i<<n.shift, remember, join); part != old {
			result = result.writable()
			result.parts[i] = part
		}
	}
	// Taking next's node keeps the two trees alike, which lets later joins pass over it.
	if result != n && slices.Equal(result.states, next.states) && slices.Equal(result.parts, next.parts) {
		result, next.shared = next, true
	}
	if remember {
		next.shared, result.shared = true, true
		n.other, n.joined = next, result
	}
	return result
}
