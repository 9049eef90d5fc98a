package types

import "slices"

type verdict uint8

const (
	no verdict = iota
	yes
	unsure
)

func verdictOf(b bool) verdict {
	if b {
		return yes
	}
	return no
}

// maxPatternVars is the most static parameters that a pattern can hold on the stack.
const maxPatternVars = 6

// pattern decides in one pass, without allocating, whether a closed type lies in an ordinary
// `where` type. Whatever would need a search makes it unsure.
type pattern struct {
	n      int
	vars   [maxPatternVars]*Type
	values [maxPatternVars]*Type // fixed by an invariant position; after a match, the solution
	seen   [maxPatternVars]*Type // met in a covariant position
	mixed  [maxPatternVars]bool  // different types were met in covariant positions
}

func (p *pattern) match(u *Universe, x, sig *Type) verdict {
	for ; sig.kind == KindUnionAll; sig = sig.Body() {
		v := sig.Var()
		if p.n == maxPatternVars || !v.Lower().closed() || !v.Upper().closed() || p.index(v) >= 0 {
			return unsure
		}
		p.vars[p.n] = v
		p.n++
	}
	if sig.depth > 2*memoDepth && !sig.closed() && x.depth > 2*memoDepth {
		return unsure
	}
	result := p.below(u, x, sig)
	for i := 0; i < p.n && result == yes; i++ {
		result = p.settle(u, i, sig)
	}
	return result
}

func (p *pattern) index(v *Type) int { return slices.Index(p.vars[:p.n], v) }

// settle finds the value of variable i from its uses.
func (p *pattern) settle(u *Universe, i int, body *Type) verdict {
	v, value, seen := p.vars[i], p.values[i], p.seen[i]
	switch {
	case v.Lower() != Bottom && (value == nil || !value.IsType()):
		return unsure
	case v.Lower() != Bottom && !u.Subtype(v.Lower(), value):
		return no
	case p.mixed[i]:
		if value == nil && !seen.is(mentionsKind) && !u.occursInvariantly(body, v) {
			return no // the diagonal rule
		}
		return unsure
	case value != nil:
		return verdictOf((v.Upper() == Any || u.Subtype(value, v.Upper())) && (seen == nil || u.Subtype(seen, value)))
	case seen != nil:
		p.values[i] = widenToKind(seen)
		return verdictOf(u.Subtype(seen, v.Upper()))
	}
	p.values[i] = v
	return yes
}

func (p *pattern) below(u *Universe, x, y *Type) verdict {
	switch {
	case y.closed():
		return verdictOf(u.Subtype(x, y))
	case x.kind != KindData:
		return unsure
	case y.kind == KindVar:
		if !isLeafBound(x) {
			return unsure
		}
		i := p.index(y)
		if seen := p.seen[i]; seen != nil && seen != x {
			if x.is(mentionsKind) || seen.is(mentionsKind) || x.name.below(BuiltinFunction.name) {
				return unsure
			}
			p.mixed[i] = true
		}
		p.seen[i] = x
		return yes
	case y.kind != KindData || x.IsKind():
		return unsure
	case x.IsTuple() && y.IsTuple():
		return p.tuple(u, x, y, false)
	}
	if x = u.ancestor(x, y.name); x == nil {
		return no
	}
	return p.params(u, x, y)
}

func (p *pattern) params(u *Universe, x, y *Type) verdict {
	for i, param := range x.parts {
		if v := p.same(u, param, y.parts[i]); v != yes {
			return v
		}
	}
	return yes
}

func (p *pattern) tuple(u *Universe, x, y *Type, invariant bool) verdict {
	ys, tail := y.split()
	switch {
	case x.HasVararg() || invariant && tail != nil && tail.Count() == nil:
		return unsure
	case len(x.parts) < len(ys) || tail == nil && len(x.parts) > len(ys):
		return no
	}
	u.meter.Spend(len(x.parts) / 8)
	for i, e := range x.parts {
		var v verdict
		if invariant {
			v = p.same(u, e, y.element(i))
		} else {
			v = p.below(u, e, y.element(i))
		}
		if v != yes {
			return v
		}
	}
	if tail != nil && tail.Count() != nil {
		return p.same(u, u.IntParam(int64(len(x.parts)-len(ys))), tail.Count())
	}
	return yes
}

func (p *pattern) same(u *Universe, x, y *Type) verdict {
	switch {
	case y.closed():
		return verdictOf(u.Equal(x, y))
	case y.kind == KindVar:
		i := p.index(y)
		if p.values[i] == nil {
			p.values[i] = x
		}
		return verdictOf(u.Equal(p.values[i], x))
	case x.kind != KindData || y.kind != KindData || x == TypeofBottom:
		return unsure
	case x.name != y.name:
		return no
	case x.IsTuple():
		return p.tuple(u, x, y, true)
	}
	u.meter.Spend(1)
	return p.params(u, x, y)
}

// widenToKind turns Type{Int} into DataType, as happens to a variable that an argument binds.
func widenToKind(t *Type) *Type {
	if p := t.TypeParam(); p != nil && p.kind != KindVar {
		return p.TypeOf()
	}
	if t.kind != KindUnion {
		return t
	}
	kind := widenToKind(t.parts[0])
	if slices.ContainsFunc(t.parts[1:], func(m *Type) bool { return widenToKind(m) != kind }) {
		return t
	}
	return kind
}

// occursInvariantly reports whether v occurs in t within a parameter of a type other than Tuple,
// or as a length. Such a variable is never diagonal.
func (u *Universe) occursInvariantly(t, v *Type) bool {
	if t == v || !t.HasVar(v) {
		return false
	}
	u.meter.Spend(1)
	switch {
	case t.kind == KindData && !t.IsTuple(), t.Count() == v:
		return true
	case t.kind == KindUnionAll:
		return u.occursInvariantly(t.Var().Lower(), v) || u.occursInvariantly(t.Var().Upper(), v) || u.occursInvariantly(t.Body(), v)
	}
	for i, p := range t.parts {
		if (i == 0 || p != t.parts[i-1]) && u.occursInvariantly(p, v) {
			return true
		}
	}
	return false
}
