package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// Exemption lets a limiter excuse one pair of parameters, t and c, of two types named outer
// from the comparison of complexity.
type Exemption func(outer *types.TypeName, t, c *types.Type) bool

// growth compares a recursive call's signature with an earlier one. A type that already occurs in
// the sources is never growth, since they hold only finitely many.
type growth struct {
	*Lattice
	sources []*types.Type
	exempt  Exemption
	// absent remembers failed searches of deep types, whose parts may be shared many times over.
	absent map[occurrence]bool
}

type occurrence struct {
	t, within *types.Type
	depth     int
}

// shallowDepth is the depth up to which searching a type again is cheaper than remembering.
const shallowDepth = 4

// MoreComplex reports whether t has grown beyond c (type_more_complex). depth is how deep t sits
// in its signature, from 1, and tupleDepth how many levels of tuples may vary. exempt may be nil.
func (l *Lattice) MoreComplex(t, c *types.Type, sources []*types.Type, depth, tupleDepth int, exempt Exemption) bool {
	g := growth{Lattice: l, sources: sources, exempt: exempt}
	return g.grew(t, c, depth, tupleDepth)
}

// isAtom reports whether t can never count as growth against c.
func isAtom(t, c *types.Type) bool {
	return t == types.Bottom || t.Kind() == types.KindData && len(t.Params()) == 0 || t == c
}

func (g *growth) grew(t, c *types.Type, depth, tupleDepth int) bool {
	g.Types.Meter().Spend(1)
	if isAtom(t, c) || tupleDepth > 0 && g.size.excuses(g, t, c) || g.size.derivable(tupleDepth) && g.derived(t.Unwrap(), depth) {
		return false
	}
	if t.IsVararg() || c.IsVararg() {
		return g.size.vararg.grew(g, t, c, depth, tupleDepth)
	}
	return g.typeGrew(t, c, depth, tupleDepth)
}

// typeGrew goes on from grew, once neither operand is a Vararg.
func (g *growth) typeGrew(t, c *types.Type, depth, tupleDepth int) bool {
	if c.Kind() == types.KindUnionAll {
		// Dropping a where is only a simplification in covariant position.
		if t.Kind() != types.KindUnionAll && tupleDepth == 0 {
			return true
		}
		t, c = t.Unwrap(), c.Unwrap()
	} else {
		t = g.size.loneWhere(t)
	}
	return g.bodyGrew(t, c, depth, tupleDepth)
}

func (g *growth) bodyGrew(t, c *types.Type, depth, tupleDepth int) bool {
	switch {
	case c.Kind() == types.KindVar && t.Kind() == types.KindVar:
		return t.Lower() != types.Bottom && t.Lower() != c.Lower() || g.grew(t.Upper(), c.Upper(), depth+1, 1)
	case c.Kind() == types.KindVar:
		return c.Lower() != types.Bottom || g.grew(t, c.Upper(), depth, 1)
	case c.Kind() == types.KindUnion:
		firstC, restC := g.halves(c)
		if t.Kind() != types.KindUnion {
			return g.grew(t, firstC, depth, tupleDepth) && g.grew(t, restC, depth, tupleDepth)
		}
		firstT, restT := g.halves(t)
		return g.grew(firstT, firstC, depth, tupleDepth) || g.grew(restT, restC, depth, tupleDepth)
	case t.TypeParam() != nil:
		return g.size.typeArgument.grew(g, t.TypeParam(), c, depth, tupleDepth)
	case t.Kind() == types.KindData:
		return t.Name() != c.Name() || g.parametersGrew(t, c, depth, tupleDepth)
	}
	n, isInt := t.IntLiteral()
	bound, boundIsInt := c.IntLiteral()
	return !isInt || !boundIsInt || n != 1 && (n < 0 || n >= bound)
}

// halves splits a union as Julia stores it: the first member, and the union of the others.
func (g *growth) halves(union *types.Type) (first, rest *types.Type) {
	return union.Members()[0], g.Types.Union(union.Members()[1:]...)
}

func (g *growth) parametersGrew(t, c *types.Type, depth, tupleDepth int) bool {
	params, earlier := t.Params(), c.Params()
	if len(params) > len(earlier) {
		return true
	}
	if len(params) < len(earlier) && depth == 1 && !t.HasVararg() {
		return false
	}
	// A shorter tuple is taken to have lost its leading fields.
	earlier = earlier[len(earlier)-len(params):]
	if tupleDepth = max(tupleDepth-1, 0); !t.IsTuple() {
		tupleDepth = 0
	}
	for i, p := range params {
		repeats := i > 0 && p == params[i-1] && earlier[i] == earlier[i-1]
		if repeats || g.exempt != nil && g.exempt(t.Name(), p, earlier[i]) {
			continue
		}
		if g.grew(p, earlier[i], depth+1, tupleDepth) {
			return true
		}
	}
	return false
}

// derived reports whether t occurs in a source at least depth deep (is_derived_type_from_any).
func (g *growth) derived(t *types.Type, depth int) bool {
	return g.occursInAny(t, g.sources, depth)
}

func (g *growth) occursInAny(t *types.Type, within []*types.Type, depth int) bool {
	return slices.ContainsFunc(within, func(c *types.Type) bool { return g.occurs(t, c, depth) })
}

func (g *growth) occurs(t, c *types.Type, depth int) bool {
	if !g.size.searches(t, c) {
		return false
	}
	if t == c {
		return depth <= 1
	}
	if c.IsVararg() && g.size.vararg.isLevel() {
		return g.occurs(t, c.Elem(), max(depth-1, 0))
	}
	if sought := t.Elem(); c.Depth() < sought.Depth() && !sought.IsAbstract() {
		return false // only a supertype can be found in something shallower than itself
	}
	g.Types.Meter().Spend(1)
	if c.Depth() <= shallowDepth {
		return g.occursInside(t.Elem(), c.Elem(), depth)
	}
	key := occurrence{t, c, depth}
	if g.absent[key] {
		return false
	}
	g.Types.Meter().Spend(1)
	found := g.occursInside(t.Elem(), c.Elem(), depth)
	if g.absent == nil {
		g.absent = map[occurrence]bool{}
	}
	g.absent[key] = !found
	return found
}

func (g *growth) occursInside(t, c *types.Type, depth int) bool {
	switch c.Kind() {
	case types.KindUnion:
		return depth <= 1 && isTail(t, c) || g.occursInAny(t, c.Members(), depth)
	case types.KindUnionAll:
		return g.occurs(t, c.Var().Upper(), depth) || g.occurs(t, c.Body(), depth)
	case types.KindData:
		return g.isSupertypeOf(t, c) || g.occursInAny(t, c.Params(), max(depth-1, 0))
	}
	return false
}

// isTail reports whether t is the union of the last members of c, which Julia stores as a part of c.
func isTail(t, c *types.Type) bool {
	extra := len(c.Members()) - len(t.Members())
	return t.Kind() == types.KindUnion && extra > 0 && slices.Equal(t.Members(), c.Members()[extra:])
}

// isSupertypeOf reports whether t is a declared supertype of c, other than Any.
func (g *growth) isSupertypeOf(t, c *types.Type) bool {
	if t.Kind() != types.KindData || !t.IsAbstract() || t.Name() == c.Name() {
		return false
	}
	super := g.ancestor(c, t.Name())
	return super != nil && t == super
}
