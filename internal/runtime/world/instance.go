package world

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/slab"
)

// instanceSet interns instances. Equal signatures may be spelled differently, so those that
// are not dispatch tuples are also filed under a hash that ignores spelling.
type instanceSet struct {
	count     int
	made      slab.Of[ir.Instance]
	exact     sigMap[*ir.Method, ir.Instance]
	byOutline map[outlineKey][]*ir.Instance
}

type outlineKey struct {
	method  *ir.Method
	outline uint64
}

// Instance returns the one instance of the match's method for its signature (Julia's specialize_method).
func (w *World) Instance(m ir.Match) *ir.Instance {
	set := &w.instances
	if inst := set.exact.get(w.Types, m.Sig, m.Method); inst != nil {
		return inst
	}
	inst := w.inheritedInstance(m)
	if inst == nil {
		inst = w.equalInstance(m)
	}
	set.exact.put(w.Types, m.Sig, m.Method, inst)
	return inst
}

// Heritable reports whether forks take over a frozen world's instances of sig. Any other signature
// has several spellings, and answers show the one that the program used first.
func Heritable(sig *types.Type) bool { return sig.IsDispatchTuple() || sig.HasOneSpelling() }

// inheritedInstance returns the one that the frozen base has, or nil.
func (w *World) inheritedInstance(m ir.Match) *ir.Instance {
	if _, own := w.Types.Serial(m.Sig); own || w.base == nil || !Heritable(m.Sig) {
		return nil
	}
	return w.base.instances.exact.get(w.base.Types, m.Sig, m.Method)
}

func (w *World) equalInstance(m ir.Match) *ir.Instance {
	set := &w.instances
	if m.Sig.IsDispatchTuple() {
		return set.create(m)
	}
	key := outlineKey{m.Method, outline(m.Sig, maxOutlineDepth)}
	for _, inst := range set.byOutline[key] {
		if w.Types.Equal(inst.Sig, m.Sig) {
			return inst
		}
	}
	if set.byOutline == nil {
		set.byOutline = map[outlineKey][]*ir.Instance{}
	}
	inst := set.create(m)
	set.byOutline[key] = append(set.byOutline[key], inst)
	return inst
}

func (s *instanceSet) create(m ir.Match) *ir.Instance {
	inst := s.made.One()
	*inst = ir.Instance{Method: m.Method, Sig: m.Sig, StaticParams: m.StaticParams, Serial: s.count}
	s.count++
	return inst
}

const maxOutlineDepth = 5

// outline hashes the names and literals of t, ignoring where its variables are bound, what they
// are called and the order of its unions.
func outline(t *types.Type, depth int) uint64 {
	const prime = 1099511628211
	if depth == 0 {
		return 0
	}
	var hash uint64
	switch t = outermost(t); t.Kind() {
	case types.KindLiteral:
		hash = t.Hash()
	case types.KindVararg:
		hash = outline(t.Elem(), depth-1)
	case types.KindUnion:
		for _, m := range t.Members() {
			hash += outline(m, depth-1)
		}
	case types.KindData:
		hash = t.Name().Wrapper.Hash()
		for _, p := range t.Params() {
			hash = hash*prime + outline(p, depth-1)
		}
	}
	return hash
}
