package typeexpr

import (
	"fmt"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// describe evaluates a type expression or a declaration over the core types.
func describe(text string) (string, error) {
	file := &source.File{Name: "t", Text: text}
	u := types.NewUniverse()
	globals := map[string]types.Value{"Vararg": u.Vararg(types.Any, nil)}
	for _, n := range types.CoreTypes() {
		globals[n.Name] = n.Wrapper
	}
	ev := &Evaluator{Types: u, File: file, Value: func(e *syntax.Node, _ *Scope) (types.Value, error) {
		return globals[e.Text], nil
	}}
	tree, err := syntax.Parse(file)
	if err != nil {
		return "", err
	}
	e := tree.Args[0]
	if e.Kind != syntax.Struct && e.Kind != syntax.Abstract && e.Kind != syntax.Primitive {
		t, err := ev.Type(e, nil)
		return fmt.Sprint(t), err
	}
	d, err := ev.Declare(e, "Main")
	if err != nil {
		return "", err
	}
	body := d.Name.Wrapper.Unwrap()
	return fmt.Sprint(body, " <: ", u.Super(body), u.FieldTypes(body), d.Name.MinInitialised, len(d.Others)), nil
}

func TestEvaluate(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"Array{<:Real, 1}", "Vector{<:Real}"},
		{"Tuple{Vararg{Int8, 2}}", "Tuple{Int8, Int8}"},
		{"Ref{T} where Real>:T>:Int8", "Ref{T} where Int8<:T<:Real"},
		{"Ref{:a}", "Ref{:a}"},
		{"struct L{T} <: Ref{T}; x::T; next::L{T}; L(x) = new{Any}(x); end", "L{T} <: Ref{T} [T L{T}] 1 1"},
		{"primitive type P <: Signed 8 end", "P <: Signed [] 0 0"},

		{"Ref{\"a\"}", "t:1:5: a value of type String cannot be a type parameter"},
		{"Ref{Int8, Int8}", "t:1:1: too many parameters for type Ref"},
		{"Tuple{Union{}}", "t:1:1: a tuple's field type cannot be Union{}"},
		{"Tuple{Vararg{Any}, Any}", "t:1:1: only the last parameter of a tuple type can be a Vararg"},
		{"Tuple{Vararg{Any, -1}}", "t:1:7: the length of a Vararg is negative: -1"},
		{"(Ref{T} where T<:Real){Char}", "t:1:1: in Ref, expected T<:Real, got Char"},
		{"Ref{T} where T<:1", "t:1:17: expected a type, got a value of type Int64"},
		{"struct A <: Int8 end", "t:1:13: invalid subtyping in definition of A: can only subtype abstract types"},
		{"struct A; x; x; end", "t:1:14: duplicate field name: x"},
		{"struct A; const x; end", "t:1:17: only a mutable struct can have const fields"},
	} {
		got, err := describe(c.text)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.text, got, c.want)
		}
	}
}
