package types

import "slices"

// floating is a variable whose `where` has been left, but which the bounds of an outer variable
// still use, as T in `S<:Vector{T}`. It is bound again just outside that variable, its host.
// Lists of these are shared with checkpoints, so they are never changed in place.
type floating struct {
	v *Type
	findings
	host, nesting int
}

func (s *solver) floatingOf(v *Type) *floating {
	if i := slices.IndexFunc(s.floating, func(f floating) bool { return f.v == v }); i >= 0 {
		return &s.floating[i]
	}
	return nil
}

func (s *solver) float(name string, lower, upper *Type, host int) *Type {
	v := s.u.NewVar(name, lower, upper)
	s.floating = append(slices.Clip(s.floating), floating{v, findings{lower: lower, upper: upper}, host, s.env[host].nesting})
	return v
}

// value returns the one type that a variable can be, or nil.
func (s *solver) value(b *binding) *Type {
	switch {
	case b.lower.kind == KindLiteral:
		return b.lower
	case b.upper.kind == KindLiteral, s.u.sameForm(b.lower, b.upper, nil),
		b.covariantUses > 0 && b.upper.closed() && isLeafBound(b.upper): // a value has that type, so it is not Union{}
		return b.upper
	}
	return nil
}

// user is an outer or a floating variable, whose bounds may use one that is being left.
type user struct {
	v *Type
	*findings
	host, nesting int
}

// usersOf lists the variables whose bounds mention v. Their bounds may be changed in place.
func (s *solver) usersOf(v *Type) (users []user) {
	for i := range s.env {
		if b := &s.env[i]; b.mentions(v) {
			users = append(users, user{b.v, &b.findings, i, b.nesting})
		}
	}
	if slices.ContainsFunc(s.floating, func(f floating) bool { return f.mentions(v) }) {
		s.floating = slices.Clone(s.floating)
		for i := range s.floating {
			if f := &s.floating[i]; f.mentions(v) {
				users = append(users, user{f.v, &f.findings, f.host, f.nesting})
			}
		}
	}
	return users
}

// eliminate removes the variable of b, which has just left the scope, from result and from all bounds.
func (s *solver) eliminate(b *binding, result *Type) *Type {
	value := s.value(b)
	if b.isLength && !b.unbounded() && (value == nil || value.kind != KindVar && !isLength(value)) {
		return Bottom
	}
	users := s.usersOf(b.v)
	for _, o := range users {
		if b.lower == o.v && o.lower.HasVar(b.v) {
			return Bottom
		}
		if b.upper == o.v && value == nil {
			o.upper = s.u.withoutVar(o.upper, b.v)
		}
	}
	if value == nil {
		return s.rebind(b, users, result)
	}
	for _, o := range users {
		lower, upper := s.u.tryReplace(o.lower, b.v, value), s.u.tryReplace(o.upper, b.v, value)
		if lower == nil || upper == nil {
			return Bottom
		}
		if o.lower, o.upper = lower, upper; upper == o.v {
			o.upper = Any
		}
	}
	if !result.HasVar(b.v) {
		return result
	}
	result = s.u.replace(result, b.v, value)
	for result.kind == KindUnionAll && result.Var().Lower() == result.Var().Upper() {
		result = s.u.replace(result.Body(), result.Var(), result.Var().Lower())
	}
	return result
}

// rebind puts a `where` for b's variable around result, or lets it float if an outer variable needs it.
func (s *solver) rebind(b *binding, users []user, result *Type) *Type {
	host := len(s.env) + 1
	for _, o := range users {
		if o.lower == b.v {
			o.lower = b.lower
		}
		if o.upper == b.v {
			o.upper = b.upper
		}
		switch {
		case !o.mentions(b.v):
		case o.nesting != b.nesting || s.dependsOn(b.lower, o.v) || s.dependsOn(b.upper, o.v):
			o.lower, o.upper = s.u.UnionAll(b.v, o.lower), s.u.UnionAll(b.v, o.upper)
		default:
			host = min(host, o.host)
		}
	}
	if host > len(s.env) {
		return s.u.rebound(b.v, b.lower, b.upper, result)
	}
	v := s.u.NewVar(b.v.VarName(), b.lower, b.upper)
	for _, o := range users {
		o.lower, o.upper = s.u.rename(o.lower, b.v, v), s.u.rename(o.upper, b.v, v)
	}
	s.floating = append(slices.Clip(s.floating), floating{v, findings{lower: b.lower, upper: b.upper}, host, b.nesting})
	return s.u.rename(result, b.v, v)
}

// dependsOn reports whether t mentions v, directly or through the bounds of its variables.
func (s *solver) dependsOn(t, v *Type) bool {
	work := slices.Clip(t.free)
	for i := 0; i < len(work); i++ {
		if work[i] == v {
			return true
		}
		lower, upper := s.boundsOf(work[i])
		work = mergeVars(mergeVars(work, lower.free), upper.free)
	}
	return false
}

// release binds around result the floating variables whose host has just left, and returns them.
// One that a remaining variable has come to use moves out to that variable instead.
func (s *solver) release(result *Type, nesting int) (*Type, []floating) {
	isDue := func(f floating) bool { return f.host >= len(s.env) }
	if !slices.ContainsFunc(s.floating, isDue) {
		return result, nil
	}
	s.floating = slices.Clone(s.floating)
	for moved := true; moved; {
		moved = false
		for i := range s.floating {
			for _, o := range s.usersOf(s.floating[i].v) {
				if o.host < s.floating[i].host && o.nesting == nesting {
					s.floating[i].host, moved = o.host, true
				}
			}
		}
	}
	var due []floating
	for slices.ContainsFunc(s.floating, isDue) {
		// A variable is bound inside those that its bounds use, and otherwise inside those that the result uses sooner.
		i, latest := slices.IndexFunc(s.floating, isDue), -2
		for j, f := range s.floating {
			at := slices.Index(result.free, f.v)
			if at > latest && isDue(f) && !slices.ContainsFunc(s.floating, func(g floating) bool { return isDue(g) && g.mentions(f.v) }) {
				i, latest = j, at
			}
		}
		f := s.floating[i]
		s.floating, due = slices.Delete(s.floating, i, i+1), append(due, f)
		for _, o := range s.usersOf(f.v) {
			o.lower, o.upper = s.u.rebound(f.v, f.lower, f.upper, o.lower), s.u.rebound(f.v, f.lower, f.upper, o.upper)
		}
		result = s.u.rebound(f.v, f.lower, f.upper, result)
	}
	return result, due
}

// rebound returns `body where lower<:v<:upper`, with a new variable if those are not v's bounds.
func (u *Universe) rebound(v, lower, upper, body *Type) *Type {
	switch {
	case !body.HasVar(v):
		return body
	case lower == v.Lower() && upper == v.Upper():
		return u.UnionAll(v, body)
	case !upper.isTypeOrVar():
		return u.replace(body, v, upper)
	case !lower.isTypeOrVar():
		return u.replace(body, v, lower)
	}
	w := u.NewVar(v.VarName(), lower, upper)
	return u.UnionAll(w, u.rename(body, v, w))
}
