package types

import "slices"

// Intersect returns a type that holds every value common to a and b, and where it can be
// written no other (typeintersect).
func (u *Universe) Intersect(a, b *Type) *Type { return u.asSignature(u.meet(a, b), a, b) }

// Intersects reports whether a and b may share a value.
func (u *Universe) Intersects(a, b *Type) bool { return u.meet(a, b) != Bottom }

type match struct {
	meet   *Type
	env    []*Type
	covers bool
}

// MatchSig intersects the type of a call with a method's signature (jl_type_intersection_env).
// The meet is Union{} if they are disjoint, and covers tells whether call <: sig. Env has the
// value of each outer variable of sig, or a variable where it is unknown; it must not be changed.
func (u *Universe) MatchSig(call, sig *Type) (meet *Type, env []*Type, covers bool) {
	if call.kind == KindData && call.closed() && sig.closed() {
		var p pattern
		switch v := p.match(u, call, sig); {
		case v == yes && p.n == 0:
			return call, nil, true
		case v == yes:
			return call, u.copyParts(p.values[:p.n]), true
		case v == no && call.IsDispatchTuple():
			return Bottom, nil, false
		}
	}
	if u.plainlyDisjoint(call, sig, true) {
		return Bottom, nil, false
	}
	m, known := u.matches[pair{call, sig}]
	if !known {
		m = u.matchInFull(call, sig)
		remember(&u.matches, pair{call, sig}, m)
	}
	return m.meet, m.env, m.covers
}

func (u *Universe) matchInFull(call, sig *Type) match {
	var vars []*Type
	for t := sig; t.kind == KindUnionAll; t = t.Body() {
		vars = append(vars, t.Var())
	}
	env := make([]*Type, len(vars))
	if u.solve(call, sig, env) {
		return match{call, env, true}
	}
	meet := Bottom
	if !call.IsDispatchTuple() {
		meet = u.Intersect(call, sig)
	}
	if meet == Bottom {
		return match{meet: Bottom}
	}
	if clear(env); meet == sig || len(env) == 0 || !u.solve(meet, sig, env) {
		env = vars
	}
	return match{meet, env, false}
}

// asSignature keeps the meet of two tuple types a single tuple type, as dispatch needs.
func (u *Universe) asSignature(meet, a, b *Type) *Type {
	if meet.Unwrap().kind != KindUnion || !a.Unwrap().IsTuple() || !b.Unwrap().IsTuple() {
		return meet
	}
	var vars []*Type
	var columns [][]*Type
	for i, member := range meet.Unwrap().parts {
		member, vars = u.shareVars(member, vars)
		if i == 0 {
			columns = make([][]*Type, len(member.parts))
		}
		if !member.IsTuple() || member.HasVararg() || len(member.parts) != len(columns) {
			return b
		}
		for j, p := range member.parts {
			columns[j] = append(columns[j], p)
		}
	}
	params := make([]*Type, len(columns))
	for j, column := range columns {
		if params[j] = column[0]; params[j].isTypeOrVar() {
			params[j] = u.Union(column...)
		}
	}
	result := u.Tuple(params...)
	for _, v := range slices.Backward(vars) {
		result = u.UnionAll(v, result)
	}
	return u.Rewrap(result, meet)
}

// shareVars strips the `where` clauses of t and adds their variables to vars, but uses in place
// of each one already there that has the same name and bounds.
func (u *Universe) shareVars(t *Type, vars []*Type) (*Type, []*Type) {
	earlier := slices.Clone(vars)
	for t.kind == KindUnionAll {
		v := t.Var()
		i := slices.IndexFunc(earlier, func(w *Type) bool { return w.value == v.value && slices.Equal(w.parts, v.parts) })
		if i < 0 {
			t, vars = t.Body(), append(vars, v)
		} else {
			t, earlier = u.replace(t.Body(), v, earlier[i]), slices.Delete(earlier, i, i+1)
		}
	}
	return t, vars
}

// plainlyDisjoint spots, from names and lengths alone, most pairs that share no value.
func (u *Universe) plainlyDisjoint(a, b *Type, intoTuples bool) bool {
	a, b = a.Unwrap().ceiling().Unwrap(), b.Unwrap().ceiling().Unwrap()
	switch {
	case a.name == nil || b.name == nil:
		return false
	case !a.IsTuple() || !b.IsTuple():
		return !a.name.below(b.name) && !b.name.below(a.name)
	case !intoTuples:
		return false
	}
	xs, xTail := a.split()
	ys, yTail := b.split()
	if len(xs) < len(ys) && xTail == nil || len(ys) < len(xs) && yTail == nil {
		return true
	}
	for i := range max(len(xs), len(ys)) {
		if u.plainlyDisjoint(a.element(i), b.element(i), false) {
			return true
		}
	}
	return false
}

func (u *Universe) meet(a, b *Type) *Type {
	switch {
	case a == b || b == Any:
		return a
	case a == Any:
		return b
	case a == Bottom || b == Bottom || u.plainlyDisjoint(a, b, true):
		return Bottom
	case u.Subtype(a, b):
		return a
	case u.Subtype(b, a):
		return b
	case a.closed() && b.closed() && (isAtom(a) || isAtom(b)):
		return Bottom
	}
	result, known := u.meets[pair{a, b}]
	if !known {
		s := u.borrowSolver()
		result = s.meetAll(a, b)
		u.release(s)
		remember(&u.meets, pair{a, b}, result)
	}
	return result
}

// isAtom reports whether every closed type holds either all of t or none of it.
func isAtom(t *Type) bool {
	return t.kind == KindLiteral || t.IsConcrete() && !t.is(mentionsKind) && !t.IsTuple() && t != IntrinsicFunction
}
