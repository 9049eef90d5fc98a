package lattice

import "github.com/inferlab/inferlab/internal/engine/types"

// typeArgumentRule limits Type{T}, which is worth widening more slowly than other types.
// There is one for each value of TypeArgLimit.
type typeArgumentRule interface {
	// grew reports whether Type{inner} has grown beyond c.
	grew(g *growth, inner, c *types.Type, depth, tupleDepth int) bool
	// limit widens t, a Type{T}, until it is no more complex than c.
	limit(g *growth, t, c *types.Type, depth int) *types.Type
}

type nestedArgument struct{ boundedArgument }

func (nestedArgument) grew(g *growth, inner, c *types.Type, depth, tupleDepth int) bool {
	earlier := c.TypeParam()
	if earlier == nil {
		if tupleDepth == 0 {
			return true
		}
		earlier = types.Bottom
	}
	return g.grew(inner, earlier, depth+1, min(max(tupleDepth-1, 0), 1))
}

type boundedArgument struct{}

func (boundedArgument) grew(g *growth, inner, c *types.Type, depth, _ int) bool {
	return c.TypeParam() == nil || g.grew(inner, c.TypeParam(), depth+1, 0)
}

func (boundedArgument) limit(g *growth, t, c *types.Type, depth int) *types.Type {
	inner, earlier := t.TypeParam(), c.TypeParam()
	switch body := inner.Unwrap(); {
	case body.Kind() != types.KindData:
		return types.AnyType
	case body.TypeParam() != nil:
		return g.subtypesOf(types.AnyType)
	}
	if earlier == nil {
		earlier = types.Bottom
	}
	if g.limitParameter(inner, earlier, depth+1, 0) == inner {
		return t
	}
	// As a bound the type sits one level deeper, where less counts as derived.
	return g.subtypesOf(g.limitParameter(inner, earlier, depth+2, 0))
}

type peeledArgument struct{}

func (peeledArgument) grew(g *growth, inner, c *types.Type, depth, _ int) bool {
	if inner = inner.Unwrap(); inner.Kind() == types.KindUnion || inner.Kind() == types.KindVar || inner.TypeParam() != nil {
		return !g.derived(inner, depth+1)
	}
	if c.TypeParam() != nil {
		c = c.TypeParam().Unwrap()
	}
	return g.grew(inner, c, depth, 0)
}

func (r peeledArgument) limit(g *growth, t, c *types.Type, depth int) *types.Type {
	if r.grew(g, t.TypeParam(), c, depth, 0) {
		return types.AnyType
	}
	return t
}

type derivedArgument struct{}

func (r derivedArgument) grew(g *growth, inner, c *types.Type, depth, _ int) bool {
	if earlier := c.TypeParam(); earlier != nil {
		return g.grew(inner, earlier, depth+1, 0)
	}
	return !r.isDerived(g, inner, depth)
}

func (r derivedArgument) limit(g *growth, t, _ *types.Type, depth int) *types.Type {
	if r.isDerived(g, t.TypeParam(), depth) {
		return t
	}
	return types.AnyType
}

func (derivedArgument) isDerived(g *growth, inner *types.Type, depth int) bool {
	inner = inner.Unwrap()
	return inner.Kind() == types.KindData && inner.TypeParam() == nil && g.derived(inner, depth)
}
