package types

import "slices"

// Intersect returns a type that holds every value common to a and b, and where it can be
// written no other (typeintersect).
func (u *Universe) Intersect(a, b *Type) *Type {
	meet := u.meet(a, b)
	if meet == a || meet == b {
		return meet
	}
	return u.asSignature(meet, a, b)
}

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
	if u.plainlyDisjoint(call, sig, disjointLevels) {
		return Bottom, nil, false
	}
	m, known := u.matches.get(call, sig)
	if !known {
		m = u.matchInFull(call, sig)
		u.matches.put(call, sig, m)
	}
	return m.meet, m.env, m.covers
}

func outerVars(t *Type) (vars []*Type) {
	for ; t.kind == KindUnionAll; t = t.Body() {
		vars = append(vars, t.Var())
	}
	return vars
}

func (u *Universe) matchInFull(call, sig *Type) match {
	vars := outerVars(sig)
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

// FixedByArguments improves the env of a meet that is too wide to lie below sig as a whole. It adds
// the value, or the bounds, of each variable that a single argument fixes as a parameter of its type.
func (u *Universe) FixedByArguments(meet, sig *Type, env []*Type) []*Type {
	given, declared, vars := meet.Unwrap(), sig.Unwrap(), outerVars(sig)
	if meet == sig || !slices.Equal(env, vars) || !given.IsTuple() || !declared.IsTuple() {
		return env
	}
	env = slices.Clone(env)
	for i, param := range declared.parts[:min(len(declared.parts), len(given.parts))] {
		if param.IsVararg() || given.parts[i].IsVararg() {
			break
		} else if param.kind != KindData || param.IsTuple() || param.closed() {
			continue
		}
		found := make([]*Type, len(vars))
		if !u.solve(u.Rewrap(given.parts[i], meet), u.Signature(vars, param), found) {
			continue
		}
		for j, value := range found {
			if value != nil && (value.closed() || value.kind == KindVar && value.Upper().closed()) && !value.IsVararg() && param.HasVar(vars[j]) {
				env[j] = value
			}
		}
	}
	return env
}

// asSignature keeps the meet of two tuple types a single tuple type, as dispatch needs.
func (u *Universe) asSignature(meet, a, b *Type) *Type {
	if meet.Unwrap().kind != KindUnion || !a.Unwrap().IsTuple() || !b.Unwrap().IsTuple() {
		return meet
	}
	if tuple := u.zipMembers(meet.Unwrap()); tuple != nil {
		return u.Rewrap(tuple, meet)
	}
	return b
}

// zipMembers turns a union of tuples of one length into a tuple of unions, or returns nil.
func (u *Universe) zipMembers(union *Type) *Type {
	last := len(union.parts) - 1
	result := union.parts[last]
	for i := last - 1; i >= 0 && result != nil; i-- {
		result = u.zip(union.parts[i], result)
	}
	return result
}

// zip unites two tuple types element by element. Variables with the same bounds become one.
func (u *Universe) zip(a, b *Type) *Type {
	switch {
	case a == nil || b == nil:
		return nil
	case a.kind == KindUnionAll:
		v, body := u.freshFor(a, b)
		if b.kind == KindUnionAll && slices.Equal(v.parts, b.Var().parts) {
			b = u.rename(b.Body(), b.Var(), v)
		}
		if t := u.zip(body, b); t != nil {
			return u.UnionAll(v, t)
		}
		return nil
	case b.kind == KindUnionAll:
		v, body := u.freshFor(b, a)
		if t := u.zip(a, body); t != nil {
			return u.UnionAll(v, t)
		}
		return nil
	case a.kind == KindUnion:
		return u.zip(u.zipMembers(a), b)
	case b.kind == KindUnion:
		return u.zip(a, u.zipMembers(b))
	case !a.IsTuple() || !b.IsTuple() || a.HasVararg() || b.HasVararg() || len(a.parts) != len(b.parts):
		return nil
	}
	params := make([]*Type, len(a.parts))
	for i, p := range a.parts {
		params[i] = u.joinParams(p, b.parts[i])
	}
	return u.Tuple(params...)
}

func (u *Universe) joinParams(a, b *Type) *Type {
	if a.isTypeOrVar() && b.isTypeOrVar() {
		return u.Union(a, b)
	}
	return u.joinBounds(a, b)
}

// freshFor returns the variable and the body of the `where` type t, renamed if other uses that variable.
func (u *Universe) freshFor(t, other *Type) (v, body *Type) {
	if v = t.Var(); !other.HasVar(v) {
		return v, t.Body()
	}
	v = u.NewVar(v.VarName(), v.Lower(), v.Upper())
	return v, u.rename(t.Body(), t.Var(), v)
}

// disjointLevels is how far into two signatures it pays to look before intersecting them.
const disjointLevels = 3

// plainlyDisjoint spots most pairs that share no value, from the names, lengths and closed
// parameters within some levels of tuples.
func (u *Universe) plainlyDisjoint(a, b *Type, levels int) bool {
	a, b = a.outermost(), b.outermost()
	switch {
	case a == b || a == Any || b == Any:
		return false
	case a.kind == KindUnion:
		return levels > 1 && len(a.parts) <= smallUnion &&
			!slices.ContainsFunc(a.parts, func(m *Type) bool { return !u.plainlyDisjoint(m, b, levels) })
	case b.kind == KindUnion:
		return u.plainlyDisjoint(b, a, levels)
	case a.name == nil || b.name == nil:
		return false
	case a.name != b.name:
		return !a.name.below(b.name) && !b.name.below(a.name)
	case !a.IsTuple():
		return paramsDiffer(a, b) || u.breaksBounds(a, b) || u.breaksBounds(b, a)
	}
	xs, xTail := a.split()
	ys, yTail := b.split()
	if len(xs) < len(ys) && xTail == nil || len(ys) < len(xs) && yTail == nil {
		return true
	}
	for i := 0; levels > 1 && i < max(len(xs), len(ys)); i++ {
		if u.plainlyDisjoint(a.element(i), b.element(i), levels-1) {
			return true
		}
	}
	return false
}

// breaksBounds reports a parameter of a that the variable in its place in b cannot be. They have one name.
func (u *Universe) breaksBounds(a, b *Type) bool {
	for i, p := range a.parts {
		if v := b.parts[i]; v.kind == KindVar && p.is(rigid) && p.IsType() && v.Lower().closed() && v.Upper().closed() &&
			!(u.Subtype(v.Lower(), p) && u.Subtype(p, v.Upper())) {
			return true
		}
	}
	return false
}

// outermost strips `where` clauses and follows upper bounds.
func (t *Type) outermost() *Type {
	for t.kind == KindUnionAll || t.kind == KindVar {
		t = t.parts[1]
	}
	return t
}

// meet is the intersection before it is made into a signature.
func (u *Universe) meet(a, b *Type) *Type {
	switch {
	case a == b || b == Any:
		return a
	case a == Any:
		return b
	case a == Bottom || b == Bottom || u.plainlyDisjoint(a, b, disjointLevels):
		return Bottom
	case u.Subtype(a, b):
		return a
	case u.Subtype(b, a):
		return b
	case a.closed() && b.closed() && (isAtom(a) || isAtom(b)):
		return Bottom
	}
	result, known := u.meets.get(a, b)
	if !known {
		if !u.meter.Within(maxMeetSteps, func() { result = u.meetInFull(a, b) }) {
			result = b
		}
		u.meets.put(a, b, result)
	}
	return result
}

// isAtom reports whether every closed type holds either all of t or none of it.
func isAtom(t *Type) bool {
	return t.kind == KindLiteral || t.IsConcrete() && !t.is(mentionsKind) && t != IntrinsicFunction
}
