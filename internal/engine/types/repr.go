package types

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/inferlab/inferlab/internal/budget"
)

// Repr spells v as Julia's repr does. An undefined (nil) value is #undef.
func Repr(v Value) string {
	if t, ok := v.(*Type); ok {
		return t.String()
	}
	var p printer
	p.value(v, nil)
	return p.String()
}

// MaxRepr is the length in bytes that WholeRepr allows.
const MaxRepr = 8 << 20

// WholeRepr is Repr for text that must not be cut short. It fails past MaxRepr bytes or MaxDepth levels.
func WholeRepr(v Value) (string, error) {
	if t, ok := v.(*Type); ok && t.kind == KindVar {
		return t.String(), nil
	}
	p := printer{extra: MaxRepr - MaxPrinted}
	switch p.value(v, nil); {
	case !p.full:
		return p.String(), nil
	case p.Len() > MaxRepr:
		return "", &budget.Exceeded{What: "bytes in a printed value", Limit: MaxRepr}
	}
	return "", &budget.Exceeded{What: "levels in a printed value", Limit: MaxDepth}
}

// Longhand is Repr without the short forms that hide a type or count elements: it writes Int32(1),
// Some{Any}(1) and Tuple{A, B, B, B, B} for 1, Some(1) and Tuple{A, Vararg{B, 4}}.
func Longhand(v Value) string {
	p := printer{longhand: true}
	p.value(v, nil)
	return p.String()
}

// value prints v. Implied, if not nil, is an element type that the reader has already been told.
func (p *printer) value(v Value, implied *Type) {
	if p.exhausted() {
		return
	}
	switch v := v.(type) {
	case nil:
		p.text("#undef")
	case *Type:
		p.typ(v)
	case *Bits:
		p.bits(v, implied == v.Type)
	case Symbol:
		p.text(quoteSymbol(string(v)))
	case String:
		p.text(quote(string(v), '"'))
	case *Builtin:
		p.text(v.Name)
	case *Module:
		p.text(v.Path)
	case *Opaque:
		if v.Declares != nil {
			p.text("typename(", v.Declares.qualified(), ")")
		} else {
			p.typ(v.Type)
			p.text("(…)")
		}
	case *Vector:
		p.once(v, func() { p.vector(v, implied == v.Type) })
	case *Object:
		p.once(v, func() { p.object(v, implied) })
	}
}

// once prints a container unless it is already being printed further out.
func (p *printer) once(v Value, print func()) {
	if !v.TypeOf().IsTuple() {
		if i := slices.Index(p.open, v); i >= 0 {
			p.typ(v.TypeOf())
			p.text("(#= circular reference @-", strconv.Itoa(len(p.open)-i), " =#)")
			return
		}
	}
	p.open = append(p.open, v)
	print()
	p.open = p.open[:len(p.open)-1]
}

func (p *printer) bits(b *Bits, implied bool) {
	switch b.Type {
	case Bool:
		if implied {
			p.text(strconv.FormatUint(b.Bits, 10))
		} else {
			p.text(strconv.FormatBool(b.Bits != 0))
		}
	case Int8, Int16, Int32, Int64:
		digits := strconv.FormatInt(b.Signed(), 10)
		if p.longhand && b.Type != Int64 {
			digits = b.Type.name.Name + "(" + digits + ")"
		}
		p.text(digits)
	case UInt8, UInt16, UInt32, UInt64:
		p.text(fmt.Sprintf("0x%0*x", b.Type.name.Bits/4, b.Bits))
	case Float32, Float64:
		p.text(spellFloat(b, implied))
	case Char:
		p.text(quoteChar(uint32(b.Bits)))
	default:
		if b.Type.name.IsCore("Int128") {
			p.text(b.Big(true).String())
			return
		}
		hex := fmt.Sprintf("0x%0*x", b.Type.name.Bits/4, b.Big(false))
		if b.Type.name.IsCore("UInt128") {
			p.text(hex)
			return
		}
		p.typ(b.Type)
		p.text("(", hex, ")")
	}
}

func (p *printer) vector(v *Vector, implied bool) {
	elem := v.Elem()
	if !implied && (len(v.Items) == 0 || !isEvident(elem, memoDepth)) {
		p.typ(elem)
	}
	p.list("[", len(v.Items), func(i int) { p.value(v.Items[i], elem) }, "]")
}

// isEvident reports whether printed values of type t show their type (typeinfo_implicit).
func isEvident(t *Type, levels int) bool {
	switch {
	case t == Int64, t == Float64, t == Char, t == StringType, t == SymbolType, t.Instance() != nil:
		return true
	case !t.IsConcrete() || levels == 0:
		return false
	case t.name == ArrayName:
		return isEvident(t.parts[0], levels-1)
	}
	return (t.IsTuple() || isBase(t, "Pair")) && !slices.ContainsFunc(t.parts, func(p *Type) bool { return !isEvident(p, levels-1) })
}

func isBase(t *Type, name string) bool {
	return t.name.Name == name && (t.name.Module == "Base" || t.name.Module == "Core")
}

func (p *printer) object(o *Object, implied *Type) {
	t, n := o.Type, len(o.Fields)
	closer := ")"
	if n == 1 {
		closer = ",)"
	}
	switch {
	case t == Nothing:
		p.text("nothing")
	case t.name.IsFunction:
		p.text(t.name.qualified())
	case t.IsTuple():
		p.list("(", n, func(i int) { p.value(o.Fields[i], impliedPart(t, implied, i)) }, closer)
	case t == SimpleVector:
		p.list("svec(", n, func(i int) { p.value(o.Fields[i], nil) }, ")")
	case t.name == namedTuple && n == 0:
		p.text("NamedTuple()")
	case t.name == namedTuple && len(fieldNamesOf(t)) == n:
		names := fieldNamesOf(t)
		p.list("(", n, func(i int) { p.text(identifier(names[i]), " = "); p.value(o.Fields[i], nil) }, closer)
	case !p.libraryObject(o, implied):
		p.typ(t)
		p.list("(", max(n, len(t.name.FieldNames)), func(i int) { p.value(o.field(i), nil) }, ")")
	}
}

// impliedPart returns parameter i of t if t as a whole is implied.
func impliedPart(t, implied *Type, i int) *Type {
	if t != implied {
		return nil
	}
	return t.parts[i]
}

// libraryObject prints the types of Base that have a notation of their own, and reports whether o is one.
func (p *printer) libraryObject(o *Object, implied *Type) bool {
	t := o.Type
	infix := func(operator string) {
		for i, f := range o.Fields {
			if i > 0 {
				p.text(operator)
			}
			p.value(f, nil)
		}
	}
	switch {
	case slices.Contains(o.Fields, nil):
		return false
	case isBase(t, "Missing"):
		p.text("missing")
	case p.longhand:
		return false
	case isBase(t, "UnitRange"), isBase(t, "StepRange"):
		infix(":")
	case isBase(t, "Rational"):
		infix("//")
	case isBase(t, "ComposedFunction"):
		infix(" ∘ ")
	case isBase(t, "Some") && t == implied:
		infix("")
	case isBase(t, "Some"), isBase(t, "OneTo"):
		p.text(t.name.qualified(), "(")
		infix("")
		p.text(")")
	case isBase(t, "Pair") && len(o.Fields) == 2 && (t == implied || o.Fields[0].TypeOf() == t.parts[0] && o.Fields[1].TypeOf() == t.parts[1]):
		p.pairSide(o.Fields[0], impliedPart(t, implied, 0))
		p.text(" => ")
		p.pairSide(o.Fields[1], impliedPart(t, implied, 1))
	default:
		return false
	}
	return true
}

func (p *printer) pairSide(v Value, implied *Type) {
	if name := v.TypeOf().name; !isBase(v.TypeOf(), "Pair") && !(name.IsFunction && isOperator(name.Name)) {
		p.value(v, implied)
		return
	}
	p.text("(")
	p.value(v, implied)
	p.text(")")
}
