package lattice

import "github.com/inferlab/inferlab/internal/engine/types"

// instances describes the values of a type that is itself only known as an element.
type instances struct {
	bound                   *types.Type
	exact, concrete, isType bool
}

// InstanceOf takes e as the second argument of isa and returns a bound on the values that pass
// (instanceof_tfunc). It also reports whether the type is exactly that bound, whether it is
// certainly concrete, and whether e is certainly a type at all.
func (l *Lattice) InstanceOf(e Element) (t *types.Type, exact, concrete, isType bool) {
	if c, ok := IgnoreLimited(e).(*Const); ok {
		if t, ok := c.Value.(*types.Type); ok && isValidType(t) {
			return t, true, t.IsConcrete(), true
		}
		return types.Bottom, true, false, false
	}
	found := l.instancesOf(l.Widen(e), l.Widen(e))
	return found.bound, found.exact, found.concrete, found.isType
}

// isValidType reports whether t describes values, as Union{}, 1 and Type{1} do not.
func isValidType(t *types.Type) bool {
	t = upperBound(t).Unwrap()
	if param := t.TypeParam(); param != nil {
		return param.IsType() || param.Kind() == types.KindVar
	}
	return t.Kind() == types.KindData || t.Kind() == types.KindUnion || t.Kind() == types.KindVar
}

// instancesOf does the work of InstanceOf for t, whose free variables root binds.
func (l *Lattice) instancesOf(t, root *types.Type) instances {
	switch param := t.TypeParam(); {
	case t == types.Bottom:
		return instances{bound: types.Bottom, exact: true, concrete: true}
	case param != nil && isValidType(param):
		return instances{l.relaxDiagonal(param, root), !param.HasFreeVars(), param.IsConcrete(), true}
	case param != nil || t == types.TypeofBottom || !l.Types.Intersects(l.Types.Rewrap(t, root), types.AnyType):
		return instances{bound: types.Bottom, exact: true}
	case t.Kind() == types.KindUnionAll:
		return l.instancesOfWhere(t, root)
	case t.Kind() == types.KindUnion:
		all := instances{bound: types.Bottom, exact: true, concrete: true, isType: true}
		for _, m := range t.Members() {
			all = l.either(all, l.instancesOf(upperBound(m), root))
		}
		return all
	}
	return instances{bound: types.Any}
}

func (l *Lattice) instancesOfWhere(t, root *types.Type) instances {
	found := l.instancesOf(t.Unwrap(), l.Types.Rewrap(t, root))
	body := found.bound
	found.bound = l.Types.Rewrap(body, t)
	if body.Kind() == types.KindData && !body.IsTuple() && !found.bound.HasFreeVars() {
		// Only parameters within the declared bounds make a real type.
		found.bound = l.Types.Intersect(found.bound, body.Name().Wrapper)
		found.concrete = !body.IsAbstract()
		found.exact = found.exact || found.bound == types.Bottom
	}
	return found
}

// either joins two alternatives. One that has no instances does not spoil exactness.
func (l *Lattice) either(a, b instances) instances {
	joined := instances{l.Types.Union(a.bound, b.bound), false, a.concrete && b.concrete, a.isType && b.isType}
	switch {
	case a.bound == types.Bottom:
		joined.exact = b.exact
	case b.bound == types.Bottom:
		joined.exact = a.exact
	}
	return joined
}

// relaxDiagonal replaces a variable that a tuple type repeats by its bound (widen_diagonal).
// Inside Type{Tuple{T, T}} the variable may be abstract, but outside it would have to be concrete.
func (l *Lattice) relaxDiagonal(t, root *types.Type) *types.Type {
	if !t.IsTuple() || !t.HasFreeVars() {
		return t
	}
	for ; root.Kind() == types.KindUnionAll; root = root.Body() {
		v := root.Var()
		if covariant, invariant := occurrences(t, v); covariant > 1 && !invariant {
			t = l.Types.Substitute(t, []*types.Type{v}, []*types.Type{v.Upper()})
		}
	}
	return t
}

// occurrences counts the uses of v in t outside any invariant parameter, and reports any inside one.
func occurrences(t, v *types.Type) (covariant int, invariant bool) {
	switch {
	case t == v:
		return 1, false
	case !t.HasVar(v):
		return 0, false
	case t.IsVararg():
		covariant, invariant = occurrences(t.Elem(), v)
		return 2 * covariant, invariant || t.Count() == v
	case !t.IsTuple() && t.Kind() != types.KindUnion:
		return 0, true
	}
	parts := t.Members()
	if t.IsTuple() {
		parts = t.Params()
	}
	for _, part := range parts {
		n, inside := occurrences(part, v)
		covariant, invariant = min(covariant+n, 2), invariant || inside
	}
	return covariant, invariant
}
