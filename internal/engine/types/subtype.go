package types

import "slices"

// Subtype reports whether a <: b. A free variable stands for one unknown type within its bounds.
func (u *Universe) Subtype(a, b *Type) bool {
	switch {
	case a == b:
		return true
	case !a.closed() || !b.closed():
		return b == Any || u.solve(a, b, nil)
	case !a.IsType() || !b.IsType():
		return false
	case b == Any || a == Bottom:
		return true
	case b == Bottom:
		return false
	}
	if an, bn := a.Unwrap().name, b.Unwrap().name; an != nil && bn != nil && !(a.is(mentionsKind) && an != TupleName) {
		if !an.below(bn) {
			return false
		}
		if b == bn.Wrapper && (!bn.bounded || a.kind == KindData && an == bn) {
			return true
		}
	}
	if a.kind == KindData && b.kind != KindUnionAll && a.is(tame) && min(a.depth, b.depth) < memoDepth-1 && !a.HasVararg() {
		return u.subtypeClosed(a, b)
	}
	if a.is(dispatchTuple) && b.kind == KindUnionAll && a.depth < memoDepth {
		var p pattern // dispatch asks this of each method once, so it is not worth remembering
		if v := p.match(u, a, b); v != unsure {
			u.meter.Spend(1)
			return v == yes
		}
	}
	result, known := u.subtypes.get(a, b)
	if !known {
		result = u.subtypeClosed(a, b)
		u.subtypes.put(a, b, result)
	}
	return result
}

// Equal reports whether a and b hold the same values (==).
func (u *Universe) Equal(a, b *Type) bool {
	if a == b || a.is(rigid) && b.is(rigid) {
		return a == b
	}
	if a.IsVararg() && b.IsVararg() {
		return a.Count() == b.Count() && u.Equal(a.Elem(), b.Elem())
	}
	return u.Subtype(a, b) && u.Subtype(b, a)
}

// Isa reports whether v is a value of type t.
func (u *Universe) Isa(v Value, t *Type) bool {
	if b, ok := v.(*Builtin); ok {
		return u.Subtype(b.OwnType(), t)
	}
	if x, ok := v.(*Type); ok && x.IsType() && t.is(mentionsKind) {
		return u.Subtype(u.TypeType(x), t)
	}
	return u.Subtype(v.TypeOf(), t)
}

// subtypeClosed decides by structure where that is enough, and searches only where it is not.
func (u *Universe) subtypeClosed(a, b *Type) bool {
	u.meter.Spend(1)
	switch {
	case a.kind == KindUnion:
		return u.allBelow(a.parts, b)
	case b.kind == KindUnion:
		u.meter.Spend(len(b.parts) / 16)
		if slices.Contains(b.parts, a) || slices.ContainsFunc(b.parts, func(m *Type) bool { return u.Subtype(a, m) }) {
			return true
		}
		// Only a type that splits into cases can lie in a union without lying in one member.
		if a.is(tame) && !a.HasVararg() {
			return false
		}
	case a.kind == KindData && b.kind == KindData:
		return u.subtypeData(a, b)
	case a.kind == KindData:
		var p pattern
		if v := p.match(u, a, b); v != unsure {
			return v == yes
		}
	}
	return u.solve(a, b, nil)
}

func (u *Universe) allBelow(members []*Type, b *Type) bool {
	var shared map[*Type]bool
	if len(members) > smallUnion && b.kind == KindUnion {
		for _, m := range b.parts {
			remember(&shared, m, true)
		}
	}
	return !slices.ContainsFunc(members, func(m *Type) bool { return !shared[m] && !u.Subtype(m, b) })
}

func (u *Universe) subtypeData(a, b *Type) bool {
	if a.IsTuple() && b.IsTuple() {
		return u.subtypeTuple(a, b)
	}
	if t := a.TypeParam(); t != nil && b.name != TypeTypeName {
		return t.TypeOf() == b
	}
	if a = u.ancestor(a, b.name); a == nil || !a.closed() {
		return false
	}
	for i, p := range a.parts {
		if !u.Equal(p, b.parts[i]) {
			return false
		}
	}
	return true
}

func (u *Universe) subtypeTuple(a, b *Type) bool {
	xs, xTail := a.split()
	ys, yTail := b.split()
	if len(xs) < len(ys) || yTail == nil && (xTail != nil || len(xs) > len(ys)) {
		return false
	}
	u.meter.Spend(len(xs) / 8)
	for i, x := range a.parts {
		if y := b.element(i); y != Any && !u.Subtype(x.Elem(), y) {
			return false
		}
	}
	return true
}

// element returns the type of a tuple's field i, which may lie in its Vararg.
func (t *Type) element(i int) *Type { return t.parts[min(i, len(t.parts)-1)].Elem() }
