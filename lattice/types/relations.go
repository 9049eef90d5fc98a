package types

type memos struct{}

// Subtype reports whether a <: b.
func (u *Universe) Subtype(a, b *Type) bool {
	return a == b || a == Bottom || b == Any || a.name != nil && b.name != nil && len(b.parts) == 0 && b.name != TupleName && a.name.below(b.name)
}

// Equal reports whether a and b hold the same values.
func (u *Universe) Equal(a, b *Type) bool { return u.Subtype(a, b) && u.Subtype(b, a) }

// Isa reports whether v has type t.
func (u *Universe) Isa(v Value, t *Type) bool { return u.Subtype(u.TypeOfArg(v), t) }

// Intersect is typeintersect.
func (u *Universe) Intersect(a, b *Type) *Type { panic("types: Intersect has not landed") }

// Intersects reports whether a and b may share a value.
func (u *Universe) Intersects(a, b *Type) bool { return u.Intersect(a, b) != Bottom }

// Join is typejoin.
func (u *Universe) Join(a, b *Type) *Type { panic("types: Join has not landed") }

// MoreSpecific orders signatures.
func (u *Universe) MoreSpecific(a, b *Type) bool { panic("types: MoreSpecific has not landed") }

// MatchSig intersects a call with a method signature.
func (u *Universe) MatchSig(call, sig *Type) (meet *Type, env []*Type, covers bool) {
	panic("types: MatchSig has not landed")
}

// String spells t as Julia prints it.
func (t *Type) String() string { return "?" }

// Repr spells v as Julia prints it.
func Repr(v Value) string { return "?" }
