package types

import "slices"

// NewVar returns a variable that is distinct from every other. A nil bound is no bound.
func (u *Universe) NewVar(name string, lower, upper *Type) *Type {
	if lower == nil {
		lower = Bottom
	}
	if upper == nil {
		upper = Any
	}
	u.vars++
	v := u.newNode(KindVar, nil, []*Type{lower, upper}, mix(seed(KindVar, nil), u.vars))
	v.value, v.free = Symbol(name), v.self[:]
	v.depth--
	return v
}

// Param turns a value into a type parameter: a type stays itself, and a symbol, a module, plain data or a
// tuple of those becomes a literal. Nothing else can be a parameter.
func (u *Universe) Param(v Value) (*Type, bool) {
	if t, ok := v.(*Type); ok {
		return t, true
	}
	if !canBeLiteral(v) {
		return nil, false
	}
	key := mix(seed(KindLiteral, nil), hashValue(v))
	t := u.find(key, 0, func(t *Type) bool { return t.kind == KindLiteral && Identical(t.value, v) })
	if t == nil {
		t = u.newNode(KindLiteral, nil, nil, key)
		t.value, t.hash, t.flags = v, key, rigid|tame
		u.nodes.add(t)
	}
	return t, true
}

func canBeLiteral(v Value) bool {
	if _, opaque := v.(*Opaque); opaque {
		return false
	}
	return IsLiteralType(v.TypeOf())
}

// IsLiteralType reports whether every value of t can be a type parameter (valid_typeof_tparam).
func IsLiteralType(t *Type) bool {
	return t == SymbolType || t.IsBits() || t.name.IsCore("Module") ||
		t.IsTuple() && t.IsConcrete() && !slices.ContainsFunc(t.parts, func(p *Type) bool { return !IsLiteralType(p) })
}

// IntParam returns the literal parameter n.
func (u *Universe) IntParam(n int64) *Type {
	t, _ := u.Param(Int(n))
	return t
}

// Vararg returns Vararg{elem, count}; a nil count is unbounded. [Universe.ApplyVararg] checks its operands.
func (u *Universe) Vararg(elem, count *Type) *Type {
	parts := []*Type{elem, count}
	if count == nil {
		parts = parts[:1]
	}
	t, key := u.lookup(KindVararg, nil, parts)
	if t == nil {
		t = u.newNode(KindVararg, nil, parts, key)
		t.flags = elem.flags & mentionsKind
		if t.closed() {
			t.flags |= elem.flags & tame
		}
		u.nodes.add(t)
	}
	return t
}

// Tuple returns Tuple{params...}, with a last Vararg of known length written out.
// A tuple with a field of type Union{} is Union{}.
func (u *Universe) Tuple(params ...*Type) *Type {
	t, key := u.lookup(KindData, TupleName, params)
	if t != nil {
		return t
	}
	if slices.Contains(params, Bottom) {
		return Bottom
	}
	if last := len(params) - 1; last >= 0 && params[last].kind == KindVararg {
		if n, ok := fixedCount(params[last]); ok {
			checkLimit(n, MaxTupleLength, "tuple elements")
			return u.Tuple(slices.Concat(params[:last], slices.Repeat(params[last].parts[:1], int(n)))...)
		}
	}
	checkLimit(int64(len(params)), MaxTupleLength, "tuple elements")
	t = u.newNode(KindData, TupleName, params, key)
	classifyTuple(t)
	u.nodes.add(t)
	return t
}

// fixedCount returns how many elements a Vararg stands for, if only one number is possible.
func fixedCount(vararg *Type) (int64, bool) {
	if count := vararg.Count(); count != nil {
		return count.IntLiteral()
	}
	return 0, vararg.Elem() == Bottom
}

// TypeType returns Type{t}.
func (u *Universe) TypeType(t *Type) *Type {
	if t.typeType != nil {
		return t.typeType
	}
	result := u.data(TypeTypeName, t.self[:])
	if t.layer == u.layer {
		t.typeType = result
	}
	return result
}

// Vector returns Vector{elem}.
func (u *Universe) Vector(elem *Type) *Type { return u.data(ArrayName, []*Type{elem, literalOne}) }

// data returns name{params...} without checking bounds.
func (u *Universe) data(name *TypeName, params []*Type) *Type {
	if name == TupleName {
		return u.Tuple(params...)
	}
	t, key := u.lookup(KindData, name, params)
	if t != nil {
		return t
	}
	if chosen := u.respell(name, params); chosen != nil {
		return u.data(name, chosen)
	}
	t = u.newNode(KindData, name, params, key)
	u.classifyData(t)
	u.nodes.add(t)
	return t
}

// UnionAll returns `body where v`, or just body if v does not occur in it. If an equal type is
// already known, the result binds that type's variable in place of v.
func (u *Universe) UnionAll(v, body *Type) *Type {
	switch {
	case body == v:
		return v.Upper()
	case !body.HasVar(v):
		return body
	}
	return u.bind(v, body)
}

// Signature wraps body in a `where` for each of vars, outermost first. Unlike
// [Universe.UnionAll] it keeps unused variables, so that static parameters keep their positions.
func (u *Universe) Signature(vars []*Type, body *Type) *Type {
	for _, v := range slices.Backward(vars) {
		body = u.bind(v, body)
	}
	return body
}

// Rewrap puts around t each `where` of unionAll whose variable t uses (rewrap_unionall).
func (u *Universe) Rewrap(t, unionAll *Type) *Type {
	if unionAll.kind != KindUnionAll || t.closed() {
		return t
	}
	if t.kind == KindVararg {
		count := t.Count()
		if count != nil && binds(unionAll, count) {
			count = nil
		}
		return u.Vararg(u.Rewrap(t.Elem(), unionAll), count)
	}
	return u.UnionAll(unionAll.Var(), u.Rewrap(t, unionAll.Body()))
}

// binds reports whether v is one of the outer variables of t.
func binds(t, v *Type) bool {
	for ; t.kind == KindUnionAll; t = t.Body() {
		if t.Var() == v {
			return true
		}
	}
	return false
}

func (u *Universe) bind(v, body *Type) *Type {
	free := mergeVars(v.Lower().free, v.Upper().free)
	for i, w := range body.free {
		if w != v {
			free = mergeVars(free, body.free[i:i+1:i+1])
		}
	}
	parts := []*Type{v, body}
	var t *Type
	var key uint64
	if len(free) > 0 {
		t, key = u.lookup(KindUnionAll, nil, parts)
	} else {
		key = mix(mix(seed(KindUnionAll, nil), v.hash), body.hash)
		t = u.find(key, 0, func(t *Type) bool { return t.kind == KindUnionAll && u.sameBinding(t, v, body, nil) })
	}
	if t == nil {
		t = u.newNode(KindUnionAll, nil, parts, key)
		t.free = free
		t.flags = body.flags&(mutationFree|identityFree|mentionsKind) | v.Upper().flags&mentionsKind
		u.nodes.add(t)
	}
	return t
}

// renaming pairs the variables of the `where` clauses entered on two sides.
type renaming struct {
	left, right *Type
	outer       *renaming
}

// sameBinding reports whether t is `body where v` but for the names of bound variables.
func (u *Universe) sameBinding(t, v, body *Type, r *renaming) bool {
	w := t.Var()
	if w == v && t.Body() == body && r == nil {
		return true
	}
	return u.sameForm(w.Lower(), v.Lower(), r) && u.sameForm(w.Upper(), v.Upper(), r) &&
		u.sameForm(t.Body(), body, &renaming{w, v, r})
}

// sameForm reports whether a and b differ at most in the names of bound variables (jl_types_egal).
func (u *Universe) sameForm(a, b *Type, r *renaming) bool {
	if a.closed() || b.closed() || a == b && r == nil {
		return a == b
	}
	if a.hash != b.hash || a.kind != b.kind || a.name != b.name || len(a.parts) != len(b.parts) {
		return false
	}
	u.meter.Spend(1)
	switch a.kind {
	case KindVar:
		for ; r != nil; r = r.outer {
			if r.left == a || r.right == b {
				return r.left == a && r.right == b
			}
		}
		return a == b
	case KindUnionAll:
		return u.sameBinding(a, b.Var(), b.Body(), r)
	}
	for i, p := range a.parts {
		repeated := i > 0 && p == a.parts[i-1] && b.parts[i] == b.parts[i-1]
		if !repeated && !u.sameForm(p, b.parts[i], r) {
			return false
		}
	}
	return true
}
