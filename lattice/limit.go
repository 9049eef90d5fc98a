package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// LimitSize returns the signature t if it has not grown beyond compare, and otherwise a supertype
// of t that has not (limit_type_size). Types that occur in compare or source may stay, tupleDepth
// levels of tuples may vary, and the result may have allowedLen parameters. exempt may be nil.
func (l *Lattice) LimitSize(t, compare, source *types.Type, tupleDepth, allowedLen int, exempt Exemption) *types.Type {
	g := growth{Lattice: l, sources: slices.Compact([]*types.Type{compare.Unwrap(), source.Unwrap()}), exempt: exempt}
	if !g.grew(t, compare, 1, tupleDepth) {
		return t
	}
	// Dropping a variable's invariant use can make the rest diagonal, and so too narrow.
	for _, c := range []*types.Type{compare, types.Any} {
		if limited := g.limit(t, c, 1, allowedLen); l.Types.Subtype(t, limited) {
			return limited
		}
	}
	return types.Any
}

// limit widens the type t until it is no more complex than the type c.
func (g *growth) limit(t, c *types.Type, depth, allowedLen int) *types.Type {
	g.Types.Meter().Spend(1)
	switch {
	case isAtom(t, c) || g.size.excuses(g, t, c) || g.derived(t.Unwrap(), depth):
		return t
	case c.Kind() == types.KindUnionAll:
		return g.limitParameter(t, c.Body(), depth, allowedLen)
	case t.Kind() == types.KindUnionAll:
		body := g.limitParameter(t.Body(), c, depth, allowedLen)
		if body == t.Body() {
			return t
		}
		return g.Types.UnionAll(t.Var(), body)
	case t.Kind() == types.KindUnion && c.Kind() == types.KindUnion:
		firstT, restT := g.halves(t)
		firstC, restC := g.halves(c)
		return g.Types.Union(g.limitParameter(firstT, firstC, depth, allowedLen), g.limitParameter(restT, restC, depth, allowedLen))
	case t.TypeParam() != nil:
		return g.size.typeArgument.limit(g, t, c, depth)
	case t.IsTuple() && c.IsTuple() && len(c.Params()) > 0:
		return g.limitTuple(t, c, depth, allowedLen)
	case t.IsTuple() && allowedLen < 1:
		return types.Any
	}
	return g.wrapperOf(t)
}

// limitParameter is limit for operands that may also be variables or Varargs.
func (g *growth) limitParameter(t, c *types.Type, depth, allowedLen int) *types.Type {
	if t.IsVararg() {
		return g.size.vararg.limit(g, t, c, depth)
	}
	for c = c.Elem(); c.Kind() == types.KindVar; c = c.Upper() {
		if t.Kind() == types.KindVar && t.Upper() == c.Upper() && (t.Lower() == types.Bottom || t.Lower() == c.Lower()) {
			return t
		}
	}
	return g.limit(upperBound(t), c, depth, allowedLen)
}

func (g *growth) limitVararg(t, c *types.Type, depth int) *types.Type {
	count := t.Count()
	if count != nil && count.Kind() != types.KindVar && (!c.IsVararg() || count != c.Count()) {
		count = nil
	}
	return g.Types.Vararg(g.limitParameter(t.Elem(), upperBound(c.Elem()), depth+1, 0), count)
}

// limitTuple limits field by field, after folding surplus fields into a Vararg.
func (g *growth) limitTuple(t, c *types.Type, depth, allowedLen int) *types.Type {
	earlier := c.Params()
	kept := min(len(t.Params()), max(len(earlier), allowedLen))
	params := slices.Clone(t.Params()[:kept])
	if kept < len(t.Params()) {
		params[kept-1] = g.VarargOf(t.Params()[kept-1:])
	}
	for i, p := range params {
		partner := types.Any
		if i < len(earlier) || c.HasVararg() {
			partner = earlier[min(i, len(earlier)-1)]
		}
		params[i] = g.limitParameter(p, partner, depth+1, 0)
	}
	return g.Types.Tuple(params...)
}

// VarargOf returns a Vararg whose element type holds each of the tuple fields (tuple_tail_elem).
func (l *Lattice) VarargOf(fields []*types.Type) *types.Type {
	var elem Element = types.Bottom
	for _, field := range fields {
		elem = l.Merge(elem, upperBound(field.Elem()))
	}
	return l.Types.Vararg(l.Widen(elem), nil)
}

// subtypesOf returns Type{<:bound}.
func (l *Lattice) subtypesOf(bound *types.Type) *types.Type {
	if bound == types.Any {
		return types.AnyType
	}
	v := l.Types.NewVar("#s", types.Bottom, bound)
	return l.Types.UnionAll(v, l.Types.TypeType(v))
}
