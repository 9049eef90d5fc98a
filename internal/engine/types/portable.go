package types

// Portable reports whether [Universe.Import] can copy t from u to another fork of u's parent:
// all its names are the parent's, and it has at most size compound parts, none with several spellings.
func (u *Universe) Portable(t *Type, size int) bool { return u.portable(t, &size) }

func (u *Universe) portable(t *Type, left *int) bool {
	if t.layer < u.layer {
		return true
	}
	switch t.kind {
	case KindLiteral:
		return t.value.TypeOf().layer < u.layer
	case KindData:
		if t.name.Wrapper == nil || t.name.Wrapper.layer == u.layer || !t.IsTuple() && !t.is(rigid) {
			return false
		}
	case KindUnion, KindVararg:
	default:
		return false
	}
	// A long list of parameters counts as several parts.
	if *left -= 1 + len(t.parts)/8; *left < 0 {
		return false
	}
	for _, p := range t.parts {
		if !u.portable(p, left) {
			return false
		}
	}
	return true
}

// HasOneSpelling reports whether t is made of names and literals alone, which leaves no choice in how to write it.
func (t *Type) HasOneSpelling() bool { return t.is(rigid) }

// Import returns u's copy of a type that is [Universe.Portable] in another fork of u's parent.
func (u *Universe) Import(t *Type) *Type {
	if t.layer < u.layer {
		return t
	}
	parts := make([]*Type, 0, 8)
	for _, p := range t.parts {
		parts = append(parts, u.Import(p))
	}
	switch t.kind {
	case KindLiteral:
		literal, _ := u.Param(t.value)
		return literal
	case KindUnion:
		return u.internUnion(parts)
	case KindVararg:
		return u.Vararg(parts[0], append(parts, nil)[1])
	}
	return u.data(t.name, parts)
}
