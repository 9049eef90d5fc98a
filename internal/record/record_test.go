package record

import "testing"

func TestSameSpelling(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Union{Base.Iterators.Flatten, Vector{Int}}", "Union{Array{Int64,1},Flatten}", true},
		{"Pair{T, S} where {T<:Real, S}", "Pair{<:Real}", true},
		{"(Tuple{A, B} where B) where A", "Tuple{X, Y} where {X, Y}", true},
		{`Ref{var"#s12"} where Int<:var"#s12"<:Real`, "Ref{T} where Int64<:T<:Real", true},
		{"Vector", "Array{T, 1} where T", true},
		{"Base.Fix2{typeof(===), Type{T}} where T", "Base.Fix{2, typeof(===), Type{_A}} where _A", true},
		{"Base.Fix1{typeof(===), Int}", "Base.Fix{2, typeof(===), Int}", false},
		{"NTuple{2, Int}", "Tuple{Int64, Int64}", true},
		{"Tuple{Vararg{Any}}", "Tuple", true},
		{`var"#1#2"{Int}(1)`, `Main.var"#f##0#f##1"{Int64}(1)`, true},
		{":a => (1,", ":a=>(1,", true},
		{"Tuple{A, B} where {A, B}", "Tuple{A, A} where {A, B}", false},
		{"Pair{T, T} where T", "Pair", false},
		{"Tuple{Int, Bool}", "Tuple{Bool, Int}", false},
		{"(1,)", "(1)", false},
		{`"a b"`, `"ab"`, false},
		{"", "Any", false},
	} {
		if SameSpelling(c.a, c.b) != c.same {
			t.Errorf("%s against %s: got %s and %s", c.a, c.b, canonical(c.a), canonical(c.b))
		}
	}
}

func TestAgree(t *testing.T) {
	ok := func(e Element) []Record { return []Record{{Status: "ok", Element: e}} }
	plain, one := ok(Element{Type: "Int64"}), ok(Element{Type: "Int64", Const: "1"})
	if Agree(plain, one) || Agree(one, plain) || Agree(nil, one) || Agree(append(one, plain...), one) {
		t.Error("answers that differ agree")
	}
	if !Agree(append(one, plain...), append(plain, one...)) {
		t.Error("the order of methods matters")
	}
	if !Agree(ok(Element{Type: "Nothing"}), ok(Element{Type: "Nothing", Const: "nothing", Unique: true})) {
		t.Error("a singleton differs from its constant")
	}
}

func TestNamedTuplesInFull(t *testing.T) {
	for short, want := range map[string]string{
		"@NamedTuple{}": "NamedTuple{(), Tuple{}}",
		"Pair{@NamedTuple{a::Dict{A, B}, b}, Int64}": "Pair{NamedTuple{(:a, :b), Tuple{Dict{A, B}, Any}}, Int64}",
		"@NamedTuple{a::@NamedTuple{var\"x y\"}}":    "NamedTuple{(:a,), Tuple{NamedTuple{(Symbol(\"x y\"),), Tuple{Any}}}}",
		"@NamedTuple{a, b, c, d}":                    "NamedTuple{(:a, :b, :c, :d), NTuple{4, Any}}",
		"(\"@NamedTuple{a}\", '}')":                  "(\"@NamedTuple{a}\", '}')",
	} {
		if got := namedTuplesInFull(short); got != want {
			t.Errorf("%s became %s, want %s", short, got, want)
		}
	}
}
