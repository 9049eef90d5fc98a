package types

import "slices"

// Join returns the closest common supertype of a and b that is not a new union (typejoin).
func (u *Universe) Join(a, b *Type) *Type {
	a, b = a.ceiling(), b.ceiling()
	switch {
	case a == b:
		return a
	case !a.IsType() || !b.IsType():
		return Any
	case u.Subtype(a, b):
		return b
	case u.Subtype(b, a):
		return a
	}
	result, known := u.joins.get(a, b)
	if !known {
		u.meter.Spend(1)
		result = u.joinUnrelated(a, b)
		u.joins.put(a, b, result)
	}
	return result
}

func (u *Universe) joinUnrelated(a, b *Type) *Type {
	switch {
	case a.kind == KindUnionAll:
		return u.UnionAll(a.Var(), u.Join(a.Body(), b))
	case b.kind == KindUnionAll:
		// Interning may give two unrelated types the same variable.
		v, body := b.Var(), b.Body()
		if a.HasVar(v) {
			v = u.NewVar(v.VarName(), v.Lower(), v.Upper())
			body = u.replace(body, b.Var(), v)
		}
		return u.UnionAll(v, u.Join(a, body))
	case a.kind == KindUnion:
		return u.Join(u.joinMembers(a), b)
	case b.kind == KindUnion:
		return u.Join(a, u.joinMembers(b))
	case a.IsTuple() && b.IsTuple():
		return u.joinTuples(a, b)
	}
	for b != Any && (!a.name.below(b.name) || b.name.bounded && !u.solve(a, b.name.Wrapper, nil)) {
		b = u.Super(b)
	}
	if a = u.ancestor(a, b.name); a == nil || b == Any {
		return Any
	}
	return u.keepSharedParams(a, b)
}

func (u *Universe) joinMembers(union *Type) *Type {
	result := Bottom
	for _, m := range slices.Backward(union.parts) {
		result = u.Join(m, result)
	}
	return result
}

// keepSharedParams joins two types of one name by leaving open the parameters that differ.
func (u *Universe) keepSharedParams(a, b *Type) *Type {
	result := a.name.Wrapper
	if a == AnyType.Body() || b == AnyType.Body() {
		return result
	}
	var open []*Type
	for i, p := range a.parts {
		if q := b.parts[i]; p == q || p.IsType() && q.IsType() && u.Equal(p, q) {
			result = u.replace(result.Body(), result.Var(), p)
		} else {
			open, result = append(open, result.Var()), result.Body()
		}
		if result.kind != KindUnionAll && i < len(a.parts)-1 || result == Bottom {
			return a.name.Wrapper // a shared parameter breaks a bound
		}
	}
	for _, v := range slices.Backward(open) {
		result = u.UnionAll(v, result)
	}
	return result
}

// joinTuples joins the elements that both tuples certainly have, and makes a Vararg of the rest.
func (u *Universe) joinTuples(a, b *Type) *Type {
	xs, xTail := a.split()
	ys, yTail := b.split()
	shared := min(len(xs), len(ys))
	params := make([]*Type, shared, shared+1)
	for i := range params {
		params[i] = u.Join(xs[i], ys[i])
	}
	if xTail == nil && yTail == nil && len(xs) == len(ys) {
		return u.Tuple(params...)
	}
	rest := func(t *Type) *Type {
		joined := Bottom
		for _, p := range t.parts[shared:] {
			joined = u.Join(joined, p.Elem())
		}
		return joined
	}
	if len(b.parts) < len(a.parts) {
		a, b = b, a
	}
	return u.Tuple(append(params, u.Vararg(u.Join(rest(a), rest(b)), nil))...)
}
