package lattice

import "github.com/inferlab/inferlab/internal/engine/types"

// constLayer has Const.
type constLayer struct{ below layer }

func (y *constLayer) leq(l *Lattice, a, b Element, depth int) bool {
	if b, ok := b.(*Const); ok {
		return l.isOnly(a, b.Value)
	}
	if a, ok := a.(*Const); ok {
		return l.Types.Isa(a.Value, b.(*types.Type))
	}
	return y.below.leq(l, a, b, depth)
}

// merge has nothing to keep: the layer above has looked for an operand that holds the other.
func (y *constLayer) merge(l *Lattice, a, b Element, depth int) Element {
	return y.below.merge(l, l.Widen(a), l.Widen(b), depth)
}

func (y *constLayer) meet(l *Lattice, e Element, t *types.Type, depth int) Element {
	if c, ok := e.(*Const); ok {
		return keepIf(t.HasFreeVars() || l.Types.Isa(c.Value, t), e)
	}
	return y.below.meet(l, e, t, depth)
}

func (y *constLayer) contains(l *Lattice, e Element, v types.Value, depth int) bool {
	if c, ok := e.(*Const); ok {
		return types.Identical(c.Value, v)
	}
	return y.below.contains(l, e, v, depth)
}

// typeLayer is the lowest, and is handed only types.
type typeLayer struct{}

func (*typeLayer) leq(l *Lattice, a, b Element, _ int) bool {
	return l.subtype(a.(*types.Type), b.(*types.Type))
}

func (*typeLayer) merge(l *Lattice, a, b Element, _ int) Element {
	return l.mergeTypes(a.(*types.Type), b.(*types.Type))
}

func (*typeLayer) meet(l *Lattice, e Element, t *types.Type, _ int) Element {
	both := l.Types.Intersect(e.(*types.Type), t)
	return keepIf(l.Inhabited(both), both)
}

func (*typeLayer) contains(l *Lattice, e Element, v types.Value, _ int) bool {
	return l.Types.Isa(v, e.(*types.Type))
}
