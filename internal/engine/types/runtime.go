package types

import (
	"slices"
	"strings"
)

// Runtime is what a real Julia adds to the core types. Under the built-in reader there is none.
type Runtime interface {
	// CoreType returns the type that Core has under a name, or nil.
	CoreType(name string) *Type
	// NameValue returns the Core.TypeName object of a declaration.
	NameValue(*TypeName) Value
	// Spell shows a value as that Julia does, with its aliases and the program's own methods of show, if it can be asked.
	Spell(Value) (string, bool)
}

// Module is a Julia module as a value. There is one for each module, so it is compared by address.
type Module struct {
	Type *Type
	// Path is the full name, such as Base.Math.
	Path string
}

// Opaque is an object that stays with a real Julia. Only its type, its identity and some fields that never change are known.
type Opaque struct {
	Type *Type
	// Field returns a field, counted from 0, if that is known. A nil value is undefined.
	Field func(i int) (v Value, known bool)
	// Declares is set if the object is a Core.TypeName.
	Declares *TypeName
}

// TypeOf returns Core.Module.
func (m *Module) TypeOf() *Type { return m.Type }

// TypeOf returns the concrete type of o.
func (o *Opaque) TypeOf() *Type { return o.Type }

// IsCore reports whether n, which may be nil, is Core's type of that name.
func (n *TypeName) IsCore(name string) bool {
	return n != nil && n.Name == name && n.Module == "Core" && !n.IsFunction
}

// Redeclare gives a core type the fields that it has in one release of Julia, in this universe alone.
// The fields are written in terms of params.
func (u *Universe) Redeclare(n *TypeName, params []*Type, fields []Field, minInitialised int) {
	declared := &TypeName{Name: n.Name, Module: n.Module, Mutable: n.Mutable, Wrapper: n.Wrapper, vars: params, MinInitialised: minInitialised}
	declared.addFields(fields)
	remember(&u.redeclared, n, declared)
}

// Declared returns the declaration that lists the fields of n's values: n itself, unless it was redeclared.
func (u *Universe) Declared(n *TypeName) *TypeName {
	if n.isCore && u.redeclared != nil {
		if declared := u.redeclared[n]; declared != nil {
			return declared
		}
	}
	return n
}

// SetTraits says what the fields of a complete struct do not show, as Julia's runtime does for
// types such as Module and Memory, and for those that hold themselves.
func (n *TypeName) SetTraits(isMutationFree, isIdentityFree bool) {
	var traits flags
	if isMutationFree {
		traits |= mutationFree
	}
	if isIdentityFree {
		traits |= identityFree
	}
	n.opaque = n.opaque || n.Mutable
	for t := n.Wrapper; ; t = t.Body() {
		t.flags = t.flags&^(mutationFree|identityFree) | traits
		if t.kind != KindUnionAll {
			return
		}
	}
}

// Instantiate returns name{params...} for parameters that Julia has already accepted.
func (u *Universe) Instantiate(name *TypeName, params []*Type) *Type { return u.data(name, params) }

// NumParams counts the parameters of the declaration.
func (n *TypeName) NumParams() int { return len(n.vars) }

// ownModule returns the name of n's module, without those of the modules around it.
func (n *TypeName) ownModule() string { return n.Module[strings.LastIndexByte(n.Module, '.')+1:] }

// Close binds each variable that is free in t.
func (u *Universe) Close(t *Type) *Type {
	for !t.closed() {
		// A variable that the bounds of another mention must be bound further out.
		i := slices.IndexFunc(t.free, func(v *Type) bool {
			return !slices.ContainsFunc(t.free, func(w *Type) bool { return w.Lower().HasVar(v) || w.Upper().HasVar(v) })
		})
		t = u.UnionAll(t.free[i], t)
	}
	return t
}

// Spell is Repr, unless a real Julia knows better.
func (u *Universe) Spell(v Value) string {
	t, isType := v.(*Type)
	if !isType {
		t = v.TypeOf()
	}
	// There is only one way to spell these.
	plain := t == Int64 || t == Bool || t == Nothing || isType && len(t.parts) == 0 && (t.name == nil || t.name.isCore)
	if u.Runtime != nil && !plain {
		if text, ok := u.Runtime.Spell(v); ok {
			return text
		}
	}
	return Repr(v)
}
