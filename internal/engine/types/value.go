package types

import (
	"math"
	"math/big"
)

// Value is a Julia value: a *Type, *Bits, *Object, *Vector, *Builtin, *Module, *Opaque, Symbol or String.
type Value interface{ TypeOf() *Type }

// Bits is a value of a primitive type. Bits holds its representation, zero-extended:
// Int8(-1) is 0xff, a Float32 is its 32 bits, and a Char is its UTF-8 bytes from bit 31 down.
type Bits struct {
	Type *Type
	Bits uint64
	// High holds the bits from 64 up, of a type as wide as Int128.
	High uint64
}

// Object is a tuple, a struct or a function. A nil field is undefined.
type Object struct {
	Type   *Type
	Fields []Value
}

// Vector is an Array of one dimension, or a Memory. A nil item is undefined.
type Vector struct {
	Type  *Type
	Items []Value
}

// Builtin is a function that is not written in Julia. Code is for its implementer's use.
type Builtin struct {
	Name string
	Code int
	typ  *Type
	own  *Type
}

// Symbol is a Julia Symbol.
type Symbol string

// String is a Julia String.
type String string

// TypeOf returns the primitive type of b.
func (b *Bits) TypeOf() *Type { return b.Type }

// TypeOf returns the concrete type of o.
func (o *Object) TypeOf() *Type { return o.Type }

// TypeOf returns Vector{T}.
func (v *Vector) TypeOf() *Type { return v.Type }

// TypeOf returns the builtin's own type, or IntrinsicFunction.
func (b *Builtin) TypeOf() *Type { return b.typ }

// TypeOf returns SymbolType.
func (Symbol) TypeOf() *Type { return SymbolType }

// TypeOf returns StringType.
func (String) TypeOf() *Type { return StringType }

// NewBuiltin returns a function of Core with a singleton type of its own, valid in every universe.
func NewBuiltin(name string, code int) *Builtin {
	b := newBuiltin(name, code, BuiltinFunction)
	b.typ = b.own
	return b
}

// NewIntrinsic returns a value of type IntrinsicFunction, valid in every universe.
func NewIntrinsic(name string, code int) *Builtin { return newBuiltin(name, code, IntrinsicFunction) }

func newBuiltin(name string, code int, super *Type) *Builtin {
	n := &TypeName{Name: name, Module: "Core", IsFunction: true, complete: true, hash: hashString(1, name)}
	n.inherit(super)
	b := &Builtin{Name: name, Code: code, typ: super}
	b.own = &Type{kind: KindData, name: n, hash: n.hash, key: n.hash, value: b, flags: concrete | layoutFlags | rigid | tame}
	b.own.self[0], n.Wrapper = b.own, b.own
	return b
}

// OwnType returns a type whose only value is b. For an intrinsic it lies below IntrinsicFunction
// and has no counterpart in Julia; it shows what inference would do if there were one.
func (b *Builtin) OwnType() *Type { return b.own }

// smallInts spares an allocation for the integers that programs use most.
var smallInts [1024]Bits

const smallestInt = -128

// Int returns n as an Int64.
func Int(n int64) Value {
	if i := uint64(n - smallestInt); i < uint64(len(smallInts)) {
		return &smallInts[i]
	}
	return &Bits{Type: Int64, Bits: uint64(n)}
}

// Float returns x as a Float64.
func Float(x float64) Value { return &Bits{Type: Float64, Bits: math.Float64bits(x)} }

// CharOf returns r as a Char.
func CharOf(r rune) Value {
	var bits uint64
	for i, b := range []byte(string(r)) {
		bits |= uint64(b) << (24 - 8*i)
	}
	return &Bits{Type: Char, Bits: bits}
}

// BoolOf returns True or False.
func BoolOf(b bool) Value {
	if b {
		return True
	}
	return False
}

// AsInt returns the number that v holds if it is an Int64.
func AsInt(v Value) (int64, bool) {
	if b, ok := v.(*Bits); ok && b.Type == Int64 {
		return int64(b.Bits), true
	}
	return 0, false
}

// AsBool returns the truth that v holds if it is a Bool.
func AsBool(v Value) (value, ok bool) {
	if b, ok := v.(*Bits); ok && b.Type == Bool {
		return b.Bits != 0, true
	}
	return false, false
}

// Signed returns the representation of b, sign-extended from the size of its type.
func (b *Bits) Signed() int64 {
	unused := max(0, 64-b.Type.name.Bits)
	return int64(b.Bits) << unused >> unused
}

// NewTuple returns the tuple of the given values. It keeps the slice.
func (u *Universe) NewTuple(fields ...Value) Value {
	params := make([]*Type, 0, 8)
	for _, f := range fields {
		params = append(params, f.TypeOf())
	}
	t := u.Tuple(params...)
	if t.value != nil {
		return t.value
	}
	return &Object{Type: t, Fields: fields}
}

// TypeOfArg returns the type that dispatch sees for v: Type{v} if v is a type (Core.Typeof).
func (u *Universe) TypeOfArg(v Value) *Type {
	if t, ok := v.(*Type); ok && t.IsType() && t.closed() {
		return u.TypeType(t)
	}
	return v.TypeOf()
}

// IsMutableValue reports whether v's type was declared mutable (ismutable).
// As in Julia, that includes strings, symbols, simple vectors and DataTypes.
func IsMutableValue(v Value) bool { return v.TypeOf().name.Mutable || v.TypeOf() == SimpleVector }

// Identical reports whether no program could tell a from b (===). Nil is identical only to nil.
func Identical(a, b Value) bool {
	x, y, same := compareShallow(a, b)
	if x != nil {
		same, _ = compareFields(x, y)
	}
	return same
}

// Identical is the function of that name, with the work that large values take charged to u's meter.
func (u *Universe) Identical(a, b Value) bool {
	x, y, same := compareShallow(a, b)
	work := textWork(a)
	if x != nil {
		same, work = compareFields(x, y)
	}
	u.meter.Spend(work)
	return same
}

// textWork is the steps that comparing a string or symbol is worth.
func textWork(v Value) int {
	const bytesPerStep = 256
	switch v := v.(type) {
	case String:
		return len(v) / bytesPerStep
	case Symbol:
		return len(v) / bytesPerStep
	}
	return 0
}

// compareFields decides x === y for immutable objects of one type, and counts the steps that this is worth.
func compareFields(x, y *Object) (same bool, steps int) {
	const fieldsPerStep, recordSteps = 8, 4
	// Immutable values can be deep and can share parts, so keep a list of work and a record of it.
	const recordFrom = 64
	var seen map[[2]*Object]bool
	work := append(make([][2]*Object, 0, 8), [2]*Object{x, y})
	for visited := 0; len(work) > 0; visited++ {
		next := work[len(work)-1]
		work = work[:len(work)-1]
		if visited >= recordFrom {
			if seen[next] {
				continue
			}
			remember(&seen, next, true)
			steps += recordSteps
		}
		steps += len(next[0].Fields) / fieldsPerStep
		for i, f := range next[0].Fields {
			steps += textWork(f)
			if x, y, same := compareShallow(f, next[1].field(i)); x != nil {
				work = append(work, [2]*Object{x, y})
			} else if !same {
				return false, steps
			}
		}
	}
	return true, steps
}

func (o *Object) field(i int) Value {
	if i < len(o.Fields) {
		return o.Fields[i]
	}
	return nil
}

// compareShallow decides a === b, or returns the two objects whose fields decide it, the longer first.
func compareShallow(a, b Value) (x, y *Object, same bool) {
	if a == b {
		return nil, nil, true
	}
	switch a := a.(type) {
	case *Bits:
		b, ok := b.(*Bits)
		return nil, nil, ok && *a == *b
	case *Object:
		if b, ok := b.(*Object); ok && a.Type == b.Type && !a.Type.name.Mutable {
			if len(a.Fields) < len(b.Fields) {
				return b, a, false
			}
			return a, b, false
		}
	}
	return nil, nil, false
}

func hashValue(v Value) uint64 {
	effort := 256
	return hashPart(0, v, &effort)
}

// hashPart reads only so many fields, as a small shared value can be huge as a tree.
func hashPart(h uint64, v Value, effort *int) uint64 {
	switch v := v.(type) {
	case *Bits:
		return mix(mix(h, v.Type.hash), v.Bits)
	case Symbol:
		return hashString(h, string(v))
	case *Module:
		return hashString(h, v.Path)
	case *Builtin:
		return hashString(h, v.Name)
	case *Object:
		h = mix(h, v.Type.hash)
		for i := 0; i < len(v.Fields) && *effort > 0; i++ {
			*effort--
			h = hashPart(h, v.Fields[i], effort)
		}
	}
	return h
}

// HashValues is the same for lists of identical values.
func HashValues(h uint64, values []Value) uint64 {
	for _, v := range values {
		switch v := v.(type) {
		case *Type:
			h = mix(h, v.hash)
		case *Opaque:
			if v.Declares != nil {
				h = mix(h, v.Declares.hash)
			}
		default:
			h = mix(h, hashValue(v))
		}
	}
	return h
}

// Big returns the representation of b as a number.
func (b *Bits) Big(signed bool) *big.Int {
	n := new(big.Int).SetUint64(b.High)
	n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(b.Bits))
	if width := b.Type.name.Bits; signed && n.Bit(width-1) == 1 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(width)))
	}
	return n
}

// Elem returns the type of the items.
func (v *Vector) Elem() *Type {
	if v.Type.name == ArrayName {
		return v.Type.parts[0]
	}
	return v.Type.parts[1]
}
