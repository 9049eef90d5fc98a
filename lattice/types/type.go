package types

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

// Type is an immutable, interned Julia type or type parameter.
type Type struct {
	kind Kind
}

// String spells t as Julia prints it.
func (t *Type) String() string { return "" }

// IsElement makes every type a lattice element.
func (t *Type) IsElement() {}

// TypeOf returns the type of t taken as a value.
func (t *Type) TypeOf() *Type { return nil }

// Value is a Julia value.
type Value interface{ TypeOf() *Type }
