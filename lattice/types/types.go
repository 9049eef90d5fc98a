// Package types is what a plug-in sees of Julia's types and values. It makes and compares
// types through the Types field of its lattice.
//
// The types are the engine's own, so their fields and methods are documented with them:
//
//	go doc github.com/inferlab/inferlab/internal/engine/types.Type
package types

import "github.com/inferlab/inferlab/internal/engine/types"

type (
	// Type is a Julia type. Equal pointers mean equal types.
	Type = types.Type
	// TypeName is what all types of one declaration share.
	TypeName = types.TypeName
	// Value is a Julia value: a Type, or one of those below.
	Value = types.Value
	// Bits is a value of a primitive type.
	Bits = types.Bits
	// Object is a tuple or a struct.
	Object = types.Object
	// Builtin is a builtin function or an intrinsic.
	Builtin = types.Builtin
	// Symbol is a Julia Symbol.
	Symbol = types.Symbol
	// String is a Julia String.
	String = types.String
)

// The kinds of Type.
const (
	KindData     = types.KindData
	KindUnion    = types.KindUnion
	KindUnionAll = types.KindUnionAll
	KindVar      = types.KindVar
	KindVararg   = types.KindVararg
	KindLiteral  = types.KindLiteral // a value in the place of a parameter
)

// Types that every program has. Bottom is Union{}. Do not assign to them.
var (
	Any               = types.Any
	Bottom            = types.Bottom
	Int64             = types.Int64
	Nothing           = types.Nothing
	Bool              = types.Bool
	AbstractArray     = types.AbstractArray
	Array             = types.Array
	IntrinsicFunction = types.IntrinsicFunction
)

// The limits of docs/limits.md.
const (
	MaxDepth       = types.MaxDepth
	MaxTupleLength = types.MaxTupleLength
	MaxUnionSize   = types.MaxUnionSize
	MaxRepr        = types.MaxRepr
)

// Int returns n as an Int64.
func Int(n int64) Value { return types.Int(n) }

// AsInt returns the value of an Int64.
func AsInt(v Value) (n int64, ok bool) { return types.AsInt(v) }

// Identical is Julia's ===.
func Identical(a, b Value) bool { return types.Identical(a, b) }

// IsMutableValue reports whether v's type was declared mutable (ismutable).
func IsMutableValue(v Value) bool { return types.IsMutableValue(v) }
