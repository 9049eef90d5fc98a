package types

import (
	"errors"
	"fmt"
	"slices"
)

// ParamError reports a type parameter of the wrong sort or outside its bounds. Julia throws
// TypeError for these, and ErrorException for the other faults that Apply reports.
type ParamError struct {
	In       string // the type being built
	Expected *Type  // a type, or the variable whose bounds were broken
	Got      *Type
}

func (e *ParamError) Error() string {
	return fmt.Sprintf("in %s, expected %s, got %s", e.In, e.Expected, e.Got)
}

var (
	errBottomField   = errors.New("a tuple's field type cannot be Union{}")
	errVarargNotLast = errors.New("only the last parameter of a tuple type can be a Vararg")
)

// Apply returns wrapper{params...} (Core.apply_type). The wrapper is a UnionAll, AnyTuple or
// UnionKind; with fewer parameters than variables the rest stay open.
func (u *Universe) Apply(wrapper *Type, params ...*Type) (*Type, error) {
	switch wrapper {
	case AnyTuple:
		if err := checkTuple(params); err != nil {
			return nil, err
		}
		return u.Tuple(params...), nil
	case UnionKind:
		if i := slices.IndexFunc(params, func(p *Type) bool { return !p.isTypeOrVar() }); i >= 0 {
			return nil, &ParamError{"Union", AnyType, params[i]}
		}
		return u.Union(params...), nil
	}
	if wrapper.kind != KindUnionAll && len(params) > 0 {
		return nil, &ParamError{"Type{...} expression", UnionAllKind, wrapper}
	}
	if i := slices.IndexFunc(params, (*Type).IsVararg); i >= 0 {
		return nil, &ParamError{"Type", AnyType, params[i]}
	}
	if n := wrapper.Unwrap().name; n != nil && n.Wrapper == wrapper && len(n.vars) == len(params) {
		return u.checkedData(n, params)
	}
	return u.applyInTurn(wrapper, params)
}

// applyInTurn binds the outer variables of an alias or a partly applied type.
func (u *Universe) applyInTurn(wrapper *Type, params []*Type) (*Type, error) {
	vars := make([]*Type, len(params))
	body := wrapper
	for i := range params {
		if body.kind != KindUnionAll {
			return nil, fmt.Errorf("too many parameters for type %s", wrapper)
		}
		vars[i], body = body.Var(), body.Body()
	}
	if err := u.checkBounds(wrapper.Unwrap().name, vars, params); err != nil {
		return nil, err
	}
	s := substitution{u: u, vars: vars, values: params, strict: true}
	if t := s.apply(body); t != nil {
		return t, nil
	}
	return nil, s.err
}

// ApplyVararg returns Vararg{elem, count} after checking both. A nil count is unbounded.
func (u *Universe) ApplyVararg(elem, count *Type) (*Type, error) {
	if !elem.isTypeOrVar() {
		return nil, &ParamError{"Vararg", AnyType, elem}
	}
	if count != nil && count.kind != KindVar {
		n, ok := count.IntLiteral()
		if !ok {
			return nil, &ParamError{"Vararg", Int64, count}
		}
		if n < 0 {
			return nil, fmt.Errorf("the length of a Vararg is negative: %d", n)
		}
	}
	return u.Vararg(elem, count), nil
}

func checkTuple(params []*Type) error {
	for i, p := range params {
		if p.kind == KindVararg && i < len(params)-1 {
			return errVarargNotLast
		}
		if n, fixed := fixedCount(p); p == Bottom || p.Elem() == Bottom && fixed && n > 0 {
			return errBottomField
		}
	}
	return nil
}

func (u *Universe) checkedData(n *TypeName, params []*Type) (*Type, error) {
	if n.bounded {
		if err := u.checkBounds(n, n.vars, params); err != nil {
			return nil, err
		}
	}
	if n == namedTuple {
		if err := checkNamedTuple(params[0], params[1]); err != nil {
			return nil, err
		}
	}
	t := u.data(n, params)
	if err := u.checkSupertypes(t); err != nil {
		return nil, err
	}
	return t, nil
}

// checkSupertypes tests the bounds that t's parameters must meet as parameters of its supertypes.
func (u *Universe) checkSupertypes(t *Type) error {
	for n := t.name; !n.super.closed() && !n.isKind; {
		if n = n.super.name; !n.bounded {
			continue
		}
		if above := u.ancestor(t, n); above != nil {
			if err := u.checkBounds(n, n.vars, above.parts); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkNamedTuple tests that names is a tuple of distinct symbols, one for each element of fields.
func checkNamedTuple(names, fields *Type) error {
	if !names.closed() || !fields.closed() {
		return nil
	}
	tuple, ok := names.Literal().(*Object)
	if !ok || !tuple.Type.IsTuple() || slices.ContainsFunc(tuple.Type.parts, func(p *Type) bool { return p != SymbolType }) {
		return &ParamError{"NamedTuple", AnyTuple, names}
	}
	seen := make(map[Value]bool, len(tuple.Fields))
	for _, name := range tuple.Fields {
		if seen[name] {
			return fmt.Errorf("the field name %s is repeated in a NamedTuple", Repr(name))
		}
		seen[name] = true
	}
	if fields != Bottom && (!fields.IsTuple() || fields.HasVararg() || len(fields.parts) != len(tuple.Fields)) {
		return errors.New("a NamedTuple needs one field type for each name")
	}
	return nil
}

// checkBounds tests each parameter against its variable, whose bounds may use the earlier ones.
// As in Julia, whatever involves a free variable passes.
func (u *Universe) checkBounds(n *TypeName, vars, params []*Type) error {
	for i, v := range vars {
		p := params[i]
		if !p.closed() || v.Lower() == Bottom && v.Upper() == Any {
			continue
		}
		lower, upper := u.Substitute(v.Lower(), vars[:i], params), u.Substitute(v.Upper(), vars[:i], params)
		if p.IsType() && (!lower.closed() || u.Subtype(lower, p)) && (!upper.closed() || u.Subtype(p, upper)) {
			continue
		}
		if n == nil {
			return &ParamError{"Type", v, p}
		}
		return &ParamError{n.Name, v, p}
	}
	return nil
}

// Substitute replaces each of vars that is free in t by the value at the same index.
// A type that would be invalid, such as one that breaks a bound, becomes Union{}.
func (u *Universe) Substitute(t *Type, vars, values []*Type) *Type {
	s := substitution{u: u, vars: vars, values: values}
	if result := s.apply(t); result != nil {
		return result
	}
	return Bottom
}

// replace is Substitute for one variable.
func (u *Universe) replace(t, v, value *Type) *Type { return u.Substitute(t, v.self[:], value.self[:]) }

// tryReplace is replace, except that it returns nil for a type that would be invalid.
func (u *Universe) tryReplace(t, v, value *Type) *Type {
	s := substitution{u: u, vars: v.self[:], values: value.self[:]}
	return s.apply(t)
}

// rename replaces the variable v by the variable w, which can break no bound.
func (u *Universe) rename(t, v, w *Type) *Type {
	s := substitution{u: u, vars: v.self[:], values: w.self[:], unchecked: true}
	if result := s.apply(t); result != nil {
		return result
	}
	return Bottom
}

// substitution is one simultaneous replacement of variables. Its methods return nil, and set
// err, where the result would be invalid.
type substitution struct {
	u            *Universe
	vars, values []*Type
	strict       bool // an invalid member spoils a union, and is not just left out
	unchecked    bool // bounds are not tested
	done         map[*Type]*Type
	err          error
}

// memoDepth is the depth from which a walk remembers subterms, since they may be shared.
const memoDepth = 5

func (s *substitution) apply(t *Type) *Type {
	if t.kind == KindVar {
		if i := slices.Index(s.vars, t); i >= 0 {
			return s.values[i]
		}
		return t
	}
	if !slices.ContainsFunc(s.vars, t.HasVar) {
		return t
	}
	if t.depth < memoDepth {
		return s.rebuild(t)
	}
	result, ok := s.done[t]
	if !ok {
		result = s.rebuild(t)
		remember(&s.done, t, result)
	}
	return result
}

func (s *substitution) rebuild(t *Type) *Type {
	s.u.meter.Spend(1)
	if t.kind == KindUnionAll {
		return s.rebind(t)
	}
	parts := make([]*Type, 0, 8)
	for _, p := range t.parts {
		q := s.apply(p)
		if (q == nil || q.kind == KindLiteral && t.kind == KindUnion) && !s.strict && (t.kind == KindUnion || t.kind == KindVararg && p == t.Elem()) {
			q = Bottom
		}
		if q == nil {
			return nil
		}
		parts = append(parts, q)
	}
	var result *Type
	switch {
	case t.kind == KindUnion:
		result, s.err = s.u.Apply(UnionKind, parts...)
	case t.kind == KindVararg:
		parts = append(parts, nil)
		result, s.err = s.u.ApplyVararg(parts[0], parts[1])
	case t.IsTuple():
		result, s.err = s.u.Apply(AnyTuple, parts...)
	case s.unchecked:
		result = s.u.data(t.name, parts)
	default:
		result, s.err = s.u.checkedData(t.name, parts)
	}
	return result
}

// rebind substitutes under a `where`, with a new variable if the bounds change or a value
// would be captured.
func (s *substitution) rebind(t *Type) *Type {
	v := t.Var()
	lower, upper := s.apply(v.Lower()), s.apply(v.Upper())
	if upper == nil && lower == Bottom && !s.strict {
		upper = Bottom
	}
	if lower == nil || upper == nil {
		return nil
	}
	if !lower.isTypeOrVar() || !upper.isTypeOrVar() {
		s.err = fmt.Errorf("the bounds of %s must be types", v.VarName())
		return nil
	}
	w := v
	if lower != v.Lower() || upper != v.Upper() || slices.ContainsFunc(s.values, func(x *Type) bool { return x.HasVar(v) }) {
		w = s.u.NewVar(v.VarName(), lower, upper)
	}
	inner := substitution{u: s.u, strict: s.strict, unchecked: s.unchecked,
		vars: slices.Concat(v.self[:], s.vars), values: slices.Concat(w.self[:], s.values)}
	body := inner.apply(t.Body())
	if body == nil {
		s.err = inner.err
		return nil
	}
	return s.u.UnionAll(w, body)
}
