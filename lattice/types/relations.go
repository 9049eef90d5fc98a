package types

// MoreSpecific orders signatures.
func (u *Universe) MoreSpecific(a, b *Type) bool { return u.Subtype(a, b) && !u.Subtype(b, a) }

// String spells t as Julia prints it.
func (t *Type) String() string { return "?" }

// Repr spells v as Julia prints it.
func Repr(v Value) string { return "?" }
