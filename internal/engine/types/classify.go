package types

import (
	"math/bits"
	"slices"
)

// classifyTuple sets the flags and the instance of a new tuple type.
func classifyTuple(t *Type) {
	t.flags = concrete | dispatchTuple | layoutFlags | rigid | tame
	singleton := true
	for _, p := range t.parts {
		t.flags &= p.flags | dispatchTuple | uninhabited | mentionsKind
		t.flags |= p.flags & (uninhabited | mentionsKind)
		if p.kind == KindLiteral {
			t.flags |= uninhabited
		}
		if !isDispatchElement(p) {
			t.flags &^= dispatchTuple
		}
		singleton = singleton && p.Instance() != nil
	}
	if !t.IsConcrete() {
		t.flags &^= layoutFlags
	}
	if singleton {
		t.value = singletonOf(t, t.parts)
	}
}

func isDispatchElement(p *Type) bool {
	if p.name == TypeTypeName {
		return p.closed()
	}
	return p.IsConcrete() && !p.IsKind() || p == TypeofBottom
}

func singletonOf(t *Type, fields []*Type) Value {
	values := make([]Value, len(fields))
	for i, f := range fields {
		values[i] = f.value
	}
	return &Object{Type: t, Fields: values}
}

// classifyData sets the flags of a new type that is not a tuple.
func (u *Universe) classifyData(t *Type) {
	n := t.name
	if n.isKind || n == TypeTypeName {
		t.flags |= mentionsKind | mutationFree
	}
	if n.Wrapper != nil {
		t.flags |= n.Wrapper.flags & mutationFree
	}
	if !t.closed() {
		return
	}
	t.flags |= tame | rigid
	for _, p := range t.parts {
		t.flags &= p.flags | ^rigid
	}
	if n == TypeTypeName && t.parts[0] == Bottom {
		t.flags &^= rigid // it equals TypeofBottom
	}
	if !n.Abstract && (n != namedTuple || t.parts[0].kind == KindLiteral && t.parts[1].IsTuple() && !t.parts[1].HasVararg()) {
		t.flags |= concrete
		if n.complete {
			u.layOut(t)
		}
	}
}

// layOut sets what follows from the field types of a struct. The fields of a recursive struct
// are left for later, since they may never end; such a struct holds references anyway.
func (u *Universe) layOut(t *Type) {
	n := t.name
	if n.recursive || n.opaque {
		return
	}
	fields := u.FieldTypes(t)
	layout, singleton := layoutFlags, !n.Mutable && n.Bits == 0
	for i, f := range fields {
		layout &= f.flags
		singleton = singleton && f.Instance() != nil
		if n.Mutable && !n.ConstFields[i] {
			layout &^= mutationFree
		}
		if i < n.MinInitialised {
			t.flags |= f.flags & uninhabited
		}
	}
	if n.Mutable {
		layout &= mutationFree
	}
	// Such an instantiation, as Val{1} is, copies the layout of its wrapper, and Julia leaves this flag out of the copy.
	if len(n.vars) > 0 && t.closed() && n != namedTuple && !slices.ContainsFunc(n.fields, (*Type).HasFreeVars) {
		layout &^= identityFree
	}
	if !t.IsConcrete() {
		layout &^= plainData
	} else if singleton {
		t.value = singletonOf(t, fields)
	}
	t.flags |= layout
}

// maxSpellings bounds the search for an equal parameter among those of similar shape.
const maxSpellings = 16

// respell replaces each parameter by the equal one that was used first, so that
// Ref{Tuple{Union{A,B}}} and Ref{Union{Tuple{A},Tuple{B}}} are one node. It returns nil if
// nothing changes. Type{T} keeps its parameter, whose form dispatch can observe.
func (u *Universe) respell(name *TypeName, params []*Type) []*Type {
	var chosen []*Type
	for i, p := range params {
		if name == TypeTypeName || !p.closed() || p.is(rigid) || p.kind == KindData && !p.IsTuple() {
			continue
		}
		if q := u.spelling(p); q != p {
			if chosen == nil {
				chosen = slices.Clone(params)
			}
			chosen[i] = q
		}
	}
	return chosen
}

func (u *Universe) spelling(p *Type) *Type {
	for layer := u; layer != nil; layer = layer.parent {
		if q := layer.respelled[p]; q != nil {
			return q
		}
	}
	key := outline(p, 3)
	for layer := u; layer != nil; layer = layer.parent {
		known := layer.spellings[key]
		for _, q := range known[max(0, len(known)-maxSpellings):] {
			if u.Equal(p, q) {
				remember(&u.respelled, p, q)
				return q
			}
		}
	}
	remember(&u.spellings, key, append(u.spellings[key], p))
	remember(&u.respelled, p, p)
	return p
}

// outline summarises the names in t, through some levels of parameters, in a way that
// distributing unions or moving a `where` does not change.
func outline(t *Type, levels int) uint64 {
	t = t.Elem().Unwrap().ceiling().Unwrap()
	var set uint64
	if t.kind == KindUnion {
		for _, m := range t.parts {
			set |= outline(m, levels)
		}
		return set
	}
	if t.kind == KindData && levels > 0 {
		for _, p := range t.parts[:min(len(t.parts), 4)] {
			set |= bits.RotateLeft64(outline(p, levels-1), 7)
		}
	}
	h := seed(t.kind, t.name)
	if t.HasVararg() && t.parts[len(t.parts)-1].isCounted() {
		h = mix(h, 1) // Julia's cache, too, keeps NTuple{N} where N apart from Tuple
	}
	return set | 1<<(h&63) | 1<<(h>>6&63)
}
