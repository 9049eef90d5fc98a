package limit

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// grownFrom returns the nearest earlier signature of the method that the call has outgrown,
// if it has outgrown more than patience of them.
func grownFrom(c *infer.Call, stack infer.Stack, patience int, outgrown func(old *types.Type) bool) (nearest *types.Type) {
	for f := range stack.Of(c.Method) {
		old := f.Instance().Sig
		if !outgrown(old) {
			continue
		}
		if nearest == nil {
			nearest = old
		}
		if patience--; patience < 0 {
			return nearest
		}
	}
	return nil
}

// shallow is the depth up to which walking a type again is cheaper than remembering the result.
const shallow = 2

// parts returns a type's children as a tree.
func parts(t *types.Type) []*types.Type {
	switch t.Kind() {
	case types.KindUnion:
		return t.Members()
	case types.KindUnionAll:
		return []*types.Type{t.Var().Lower(), t.Var().Upper(), t.Body()}
	case types.KindVararg:
		return []*types.Type{t.Elem()}
	}
	return t.Params()
}

// generalise returns a supertype of sig that is built only of bare type names and parts of old,
// and has no tuple that is deeper or longer than old's. From finitely many signatures,
// only finitely many can be made like this.
func generalise(l *lattice.Lattice, sig, old *types.Type) *types.Type {
	g := generaliser{l, map[*types.Type]bool{}, map[[2]*types.Type]*types.Type{}}
	g.learn(old)
	return g.tuple(sig.Unwrap(), old.Unwrap())
}

type generaliser struct {
	*lattice.Lattice
	seen   map[*types.Type]bool
	tuples map[[2]*types.Type]*types.Type
}

func (g generaliser) learn(t *types.Type) {
	if !g.seen[t] {
		g.seen[t] = true
		for _, part := range parts(t) {
			g.learn(part)
		}
	}
}

func (g generaliser) tuple(t, old *types.Type) *types.Type {
	fields, kept := slices.Clone(t.Params()), len(old.Params())
	if old.HasVararg() {
		kept--
	}
	if t.HasVararg() {
		kept = min(kept, len(fields)-1)
	}
	for i, field := range fields {
		if i < kept {
			fields[i] = g.field(field, old.Params()[i])
		} else {
			fields[i] = g.field(field.Elem(), types.Any)
		}
	}
	if len(fields) > kept {
		fields = append(fields[:kept], g.Types.Vararg(g.Types.Union(fields[kept:]...), nil))
	}
	return g.Types.Tuple(fields...)
}

func (g generaliser) field(t, old *types.Type) *types.Type {
	switch {
	case g.seen[t] && !t.HasFreeVars() && t.Depth() <= old.Depth():
		return t
	case t.IsTuple() && old.IsTuple():
		pair := [2]*types.Type{t, old}
		if g.tuples[pair] == nil {
			g.tuples[pair] = g.tuple(t, old)
		}
		return g.tuples[pair]
	}
	return g.bare(t)
}

// bare drops a type's parameters.
func (g generaliser) bare(t *types.Type) *types.Type {
	switch t = t.Unwrap(); t.Kind() {
	case types.KindVar:
		return g.bare(t.Upper())
	case types.KindUnion:
		members := slices.Clone(t.Members())
		for i, member := range members {
			members[i] = g.bare(member)
		}
		return g.Types.Union(members...)
	case types.KindData:
		return t.Name().Wrapper
	}
	return types.Any
}
