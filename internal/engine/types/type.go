package types

import "slices"

// Kind tells the forms of Type apart.
type Kind uint8

// The forms of Type. Only the first four are types in Julia's sense; the rest appear as parameters.
const (
	KindBottom   Kind = iota // Union{}
	KindData                 // Name{Params...}, tuples and Type{T} included
	KindUnion                // Union{Members...}, flat, in Julia's order
	KindUnionAll             // Body where Var
	KindVar                  // Lower <: T <: Upper
	KindVararg               // Vararg{Elem, Count}
	KindLiteral              // a value parameter such as 3 or :a
)

type flags uint16

const (
	concrete      flags = 1 << iota
	dispatchTuple       // a tuple of concrete types and Type{T}, none a kind
	plainData           // isbits
	mutationFree
	identityFree
	uninhabited  // a field can hold no value
	rigid        // no other rigid type is equal to this one
	tame         // closed, with no union or `where` in a covariant position
	mentionsKind // Type{T} or a kind stands in a covariant position

	layoutFlags = plainData | mutationFree | identityFree
)

// Type is an immutable, interned Julia type or type parameter.
// It fills two cache lines, and the first has what interning and subtyping read.
type Type struct {
	kind  Kind
	layer uint8 // of the universe that owns the node
	flags flags
	depth int32
	name  *TypeName
	key   uint64 // the interning hash, which tells free variables apart
	// parts holds parameters, members, {var, body}, {lower, upper} or {elem[, count]}.
	parts  []*Type
	free   []*Type // the variables that occur unbound
	hash   uint64  // blind to the identity of variables
	value  Value   // a literal's value, a singleton's instance or a variable's name
	self   [1]*Type
	serial int
	// typeType and derived are computed on demand.
	typeType *Type
	derived  *derived
}

type derived struct {
	super  *Type
	fields []*Type
}

func (t *Type) is(f flags) bool { return t.flags&f != 0 }
func (t *Type) closed() bool    { return len(t.free) == 0 }

// Kind returns the form of t.
func (t *Type) Kind() Kind { return t.kind }

// Name returns the declaration of a KindData type, and nil for the other forms.
func (t *Type) Name() *TypeName { return t.name }

// Params returns the parameters of a KindData type. The caller must not change them.
func (t *Type) Params() []*Type {
	if t.kind != KindData {
		return nil
	}
	return t.parts
}

// Members returns the members of a union, nothing for Union{}, and t alone for any other form.
// The caller must not change them.
func (t *Type) Members() []*Type {
	if t.kind == KindUnion || t.kind == KindBottom {
		return t.parts
	}
	return t.self[:]
}

// Var returns the variable that a UnionAll binds.
func (t *Type) Var() *Type { return t.parts[0] }

// Body returns the body of a UnionAll.
func (t *Type) Body() *Type { return t.parts[1] }

// VarName returns the name of a variable.
func (t *Type) VarName() string { return string(t.value.(Symbol)) }

// Lower returns the lower bound of a variable.
func (t *Type) Lower() *Type { return t.parts[0] }

// Upper returns the upper bound of a variable.
func (t *Type) Upper() *Type { return t.parts[1] }

// Elem returns the element type of a Vararg, and t itself for any other form (unwrapva).
func (t *Type) Elem() *Type {
	if t.kind != KindVararg {
		return t
	}
	return t.parts[0]
}

// Count returns the length of a Vararg, a literal or a variable, or nil if it is unbounded.
func (t *Type) Count() *Type {
	if t.kind != KindVararg || len(t.parts) < 2 {
		return nil
	}
	return t.parts[1]
}

// Literal returns the value of a value parameter, and nil for any other form.
func (t *Type) Literal() Value {
	if t.kind != KindLiteral {
		return nil
	}
	return t.value
}

// AsValue returns what a parameter is at run time: the value of a literal, or else t.
func (t *Type) AsValue() Value {
	if t.kind == KindLiteral {
		return t.value
	}
	return t
}

// IntLiteral returns the value of an Int parameter.
func (t *Type) IntLiteral() (int64, bool) { return AsInt(t.Literal()) }

// Unwrap strips every outer `where`.
func (t *Type) Unwrap() *Type {
	for t.kind == KindUnionAll {
		t = t.Body()
	}
	return t
}

// TypeParam returns the T of Type{T}, and nil for any other type.
func (t *Type) TypeParam() *Type {
	if t.name != TypeTypeName {
		return nil
	}
	return t.parts[0]
}

// Instance returns the only value of a singleton type, and nil for any other type.
func (t *Type) Instance() Value {
	if t.kind != KindData {
		return nil
	}
	return t.value
}

// IsType reports whether t is a type, as opposed to a variable, a Vararg or a literal.
func (t *Type) IsType() bool { return t.kind <= KindUnionAll }

// IsConcrete reports whether values can have exactly the type t (isconcretetype).
func (t *Type) IsConcrete() bool { return t.is(concrete) }

// IsAbstract reports whether t was declared abstract (isabstracttype).
func (t *Type) IsAbstract() bool { n := t.Unwrap().name; return n != nil && n.Abstract }

// IsMutable reports whether t was declared mutable (ismutabletype).
func (t *Type) IsMutable() bool { n := t.Unwrap().name; return n != nil && n.Mutable }

// IsTuple reports whether t is Tuple{...}, with no `where` around it.
func (t *Type) IsTuple() bool { return t.name == TupleName }

// IsVararg reports whether t is a Vararg.
func (t *Type) IsVararg() bool { return t.kind == KindVararg }

// HasVararg reports whether t is a tuple type that ends in a Vararg.
func (t *Type) HasVararg() bool {
	return t.name == TupleName && len(t.parts) > 0 && t.parts[len(t.parts)-1].kind == KindVararg
}

// IsDispatchTuple reports whether t could be the exact signature of a call (isdispatchtuple).
func (t *Type) IsDispatchTuple() bool { return t.is(dispatchTuple) }

// IsKind reports whether the values of the concrete type t are types.
func (t *Type) IsKind() bool { return t.name != nil && t.name.isKind }

// IsBits reports whether t is concrete, immutable and free of references (isbitstype).
func (t *Type) IsBits() bool { return t.is(plainData) }

// IsMutationFree reports whether nothing reachable from a value of type t can change.
func (t *Type) IsMutationFree() bool { return t.is(mutationFree) }

// IsIdentityFree reports whether Julia knows that nothing reachable from a value of type t is compared by address.
func (t *Type) IsIdentityFree() bool { return t.is(identityFree) }

// IsUninhabited reports whether t is known to have no values: it is Union{}, a struct that must
// initialise a field of that type, or a tuple of such a struct (!has_concrete_subtype).
func (t *Type) IsUninhabited() bool { return t.is(uninhabited) }

// HasFreeVars reports whether a variable occurs in t outside its `where`.
func (t *Type) HasFreeVars() bool { return len(t.free) > 0 }

// HasVar reports whether the variable v is free in t.
func (t *Type) HasVar(v *Type) bool { return slices.Contains(t.free, v) }

// Depth counts the levels of nesting in t: 0 for Int, 1 for Vector{Int}.
func (t *Type) Depth() int { return int(t.depth) }

// Hash is the same in every run, and for types that differ only in the names of variables.
func (t *Type) Hash() uint64 { return t.hash }

// IsElement makes every type a lattice element.
func (t *Type) IsElement() {}

// TypeOf returns the type of t taken as a value.
func (t *Type) TypeOf() *Type {
	switch t.kind {
	case KindBottom:
		return TypeofBottom
	case KindData:
		return DataType
	case KindUnion:
		return UnionKind
	case KindUnionAll:
		return UnionAllKind
	case KindVar:
		return TypeVarType
	case KindVararg:
		return VarargType
	}
	return t.value.TypeOf()
}

// isTypeOrVar reports whether t may stand where a type is wanted.
func (t *Type) isTypeOrVar() bool { return t.kind <= KindVar }

// split returns the fixed parameters of a tuple type and its Vararg, if any.
func (t *Type) split() (fixed []*Type, tail *Type) {
	if n := len(t.parts) - 1; n >= 0 && t.parts[n].kind == KindVararg {
		return t.parts[:n], t.parts[n]
	}
	return t.parts, nil
}

// ceiling follows upper bounds until it reaches something that is not a variable.
func (t *Type) ceiling() *Type {
	for t.kind == KindVar {
		t = t.Upper()
	}
	return t
}
