package types

import (
	"fmt"
	"slices"
)

// TypeName is one declaration, shared by all its instantiations. It must not be changed
// once its definition is complete.
type TypeName struct {
	Name, Module      string
	Abstract, Mutable bool
	// Bits is the size of a primitive type, and 0 for any other.
	Bits int
	// Wrapper is the type with every parameter left open.
	Wrapper                   *Type
	FieldNames                []string
	ConstFields, AtomicFields []bool
	// MinInitialised counts the leading fields that every constructor sets.
	MinInitialised int
	// IsFunction marks the type of the named function Name; IsClosure that of a local function.
	IsFunction, IsClosure bool
	// Unexported makes the name print with its module. Its declarer sets it.
	Unexported bool
	// Within is printed before a name of a module inside Main, as in "Main.Shapes.", while Main does not see it.
	Within string
	// MaxMethods, unless 0, replaces the max_methods setting for calls of this function.
	MaxMethods int

	hash   uint64
	vars   []*Type
	super  *Type   // in terms of vars
	fields []*Type // in terms of vars
	height int     // steps up to Any

	lineage string

	complete  bool // the fields are known
	recursive bool // a field mentions this name
	bounded   bool // a parameter has a bound
	opaque    bool // values hold more than the fields show
	isCore    bool
	isKind    bool
}

// Declaration is the head of a type's definition.
type Declaration struct {
	Name, Module      string
	Params            []*Type // variables, outermost first
	Abstract, Mutable bool
	Bits              int // the size of a primitive type
	Closure           bool
}

// Field is one field of a struct. Its Type may use the declaration's parameters.
type Field struct {
	Name          string
	Type          *Type
	Const, Atomic bool
}

// Declare makes a new name directly below Any. The supertype and the fields may mention the
// name, so they follow: [Universe.SetSuper], and then for a struct [Universe.SetFields].
func (u *Universe) Declare(d Declaration) *TypeName {
	n := &TypeName{
		Name: d.Name, Module: d.Module, Abstract: d.Abstract, Mutable: d.Mutable, Bits: d.Bits, IsClosure: d.Closure,
		hash: hashString(hashString(0, d.Module), d.Name), vars: slices.Clone(d.Params),
		super: Any, height: 1, complete: d.Bits > 0,
	}
	n.bounded = slices.ContainsFunc(n.vars, func(v *Type) bool { return v.Lower() != Bottom || v.Upper() != Any })
	n.Wrapper = u.Signature(n.vars, u.data(n, n.vars))
	if n.lineage = Step("", n.hash); d.Closure {
		n.inherit(Function)
	}
	return n
}

// DeclareFunction makes the singleton type of a named function and returns the function.
func (u *Universe) DeclareFunction(name, module string) Value {
	n := u.Declare(Declaration{Name: name, Module: module})
	n.IsFunction = true
	n.inherit(Function)
	u.SetFields(n, nil, 0)
	return n.Wrapper.Instance()
}

// SetSuper gives a new name its supertype, which may use the name's parameters.
func (u *Universe) SetSuper(n *TypeName, super *Type) error {
	reason := ""
	switch {
	case super.kind != KindData:
		reason = "supertype must be an abstract type with all its parameters given"
	case super.name == n:
		reason = "a type cannot subtype itself"
	case super.IsTuple():
		reason = "cannot subtype a tuple type"
	case super.name == TypeTypeName:
		reason = "cannot add subtypes to Type"
	case super == BuiltinFunction:
		reason = "cannot add subtypes to Core.Builtin"
	case !super.name.Abstract:
		reason = "can only subtype abstract types"
	default:
		n.inherit(super)
		return nil
	}
	return fmt.Errorf("invalid subtyping in definition of %s: %s", n.Name, reason)
}

func (n *TypeName) inherit(super *Type) {
	n.super, n.height, n.lineage = super, super.name.height+1, Step(super.name.lineage, n.hash)
	checkLimit(int64(n.height), MaxDepth, "levels of supertypes")
}

// SetFields completes a struct. Every constructor sets at least the first minInitialised fields.
func (u *Universe) SetFields(n *TypeName, fields []Field, minInitialised int) {
	seen := map[*Type]bool{}
	n.addFields(fields)
	for _, f := range fields {
		n.recursive = n.recursive || mentionsName(f.Type, n, seen)
	}
	n.MinInitialised, n.complete = minInitialised, true
	body := n.Wrapper.Unwrap()
	u.layOut(body)
	for t := n.Wrapper; t != body; t = t.Body() {
		t.flags |= body.flags & layoutFlags
	}
}

func (n *TypeName) addFields(fields []Field) {
	for _, f := range fields {
		n.FieldNames = append(n.FieldNames, f.Name)
		n.ConstFields = append(n.ConstFields, f.Const)
		n.AtomicFields = append(n.AtomicFields, f.Atomic)
		n.fields = append(n.fields, f.Type)
	}
}

func mentionsName(t *Type, n *TypeName, seen map[*Type]bool) bool {
	if t.name == n || t.depth == 0 && t.kind != KindVar || seen[t] {
		return t.name == n
	}
	seen[t] = true
	return slices.ContainsFunc(t.parts, func(p *Type) bool { return mentionsName(p, n, seen) })
}

// Super returns the declared supertype of the KindData type t. That of Any is Any.
func (u *Universe) Super(t *Type) *Type {
	n := t.name
	switch {
	case n.super.closed() || n.isKind:
		return n.super
	case t.derived != nil && t.derived.super != nil:
		return t.derived.super
	}
	d := u.derivedOf(t)
	if d.super == nil {
		s := substitution{u: u, vars: n.vars, values: t.parts, unchecked: true}
		if d.super = s.apply(n.super); d.super == nil {
			d.super = Any
		}
	}
	return d.super
}

// below reports whether ancestor is n or one of its supertypes' names.
func (n *TypeName) below(ancestor *TypeName) bool {
	for n.height > ancestor.height {
		n = n.super.name
	}
	return n == ancestor
}

// ancestor returns the supertype of t that has the given name, or nil.
func (u *Universe) ancestor(t *Type, name *TypeName) *Type {
	if !t.name.below(name) {
		return nil
	}
	for t.name != name && t != Any {
		t = u.Super(t)
	}
	if t.name != name {
		return nil
	}
	return t
}

// FieldTypes returns the field types of the KindData type t, which for a tuple are its
// parameters. A field that these parameters make invalid has type Union{}.
// The caller must not change the result.
func (u *Universe) FieldTypes(t *Type) []*Type {
	n := t.name
	switch {
	case n == nil:
		return nil
	case n == TupleName:
		return t.parts
	case n == namedTuple:
		return t.parts[1].Params()
	}
	switch n = u.Declared(n); {
	case len(n.vars) == 0 || len(n.fields) == 0:
		return n.fields
	case t.derived != nil && t.derived.fields != nil:
		return t.derived.fields
	}
	d := u.derivedOf(t)
	if d.fields == nil {
		fields := u.copyParts(n.fields)
		for i, f := range fields {
			if fields[i] = u.Substitute(f, n.vars, t.parts); !fields[i].isTypeOrVar() {
				fields[i] = Bottom
			}
		}
		d.fields = fields
	}
	return d.fields
}
