package load_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

var update = flag.Bool("update", false, "rewrite the expected lines in testdata/reports")

// report lists all that loading a program tells its user.
func report(t *testing.T, text string) []string {
	p, err := tryLoad(t, "", text)
	if err != nil {
		return []string{"error" + err.Error()}
	}
	var lines []string
	for _, warning := range p.Warnings {
		lines = append(lines, "warning"+warning.Error())
	}
	for _, q := range p.Queries {
		lines = append(lines, fmt.Sprintf("query %d%s", q.Number, describe(q)))
	}
	return lines
}

func describe(q load.Query) string {
	if q.Err != nil {
		return q.Err.Error()
	}
	return ": " + q.Sig.String()
}

// Each file holds programs between lines "#---", each followed by its report in lines "#> ".
func TestReports(t *testing.T) {
	const separator = "#---\n"
	for _, path := range glob(t, "testdata/reports/*.jl") {
		chunks := strings.Split(readText(t, path), separator)
		for i, chunk := range chunks {
			program, _, _ := strings.Cut(chunk, "#> ")
			chunks[i] = program
			for _, line := range report(t, program) {
				chunks[i] += "#> " + line + "\n"
			}
			if chunks[i] != chunk && !*update {
				t.Errorf("%s: got\n%s\nwant\n%s", path, chunks[i], chunk)
			}
		}
		if *update {
			if err := os.WriteFile(path, []byte(strings.Join(chunks, separator)), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func program(t *testing.T, text string) *load.Program {
	t.Helper()
	p, err := tryLoad(t, "a.jl", text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func matches(p *load.Program, q load.Query) []ir.Match {
	return p.World.Matches(q.Sig, world.View{Age: q.Age}, -1).Matches
}

func TestQueriesSeeTheirOwnAge(t *testing.T) {
	p := program(t, `function f end
		code_typed(f, (Int,))
		f(x) = 1
		code_typed(f, (Int,))
		f(x) = 2
		code_typed(f, (Int,))`)
	var lines []int
	for _, q := range p.Queries {
		for _, m := range matches(p, q) {
			line, _ := m.Method.At.LineColumn()
			lines = append(lines, line)
		}
	}
	if want := []int{3, 5}; !slices.Equal(lines, want) {
		t.Errorf("the queries reach the methods on lines %v, want %v", lines, want)
	}
}

func TestUnsupportedIsOnlyReportedWhenReached(t *testing.T) {
	p, err := lab.Load(&source.File{Name: "a.jl", Text: `f(x::Int) = x
		f(x::Char) = x .+ 1
		g(x::Int, y) = 1
		g(x::Char, y::Base.Missed) = 2
		const c = [1 2]
		h() = c
		struct Table; rows::Dict; end
		k(::Table) = 1
		k(x) = 2`})
	if err != nil {
		t.Fatal(err)
	}
	for call, want := range map[string]string{
		"f(1)":        "1",
		"f('a')":      "a.jl:2:16: unsupported: broadcasting",
		"g(1, 1)":     "1",
		"g('a', 1)":   "a.jl:4:17: unsupported: Base.Missed",
		"h()":         "a.jl:6:9: unsupported: c, which depends on array concatenation at a.jl:5:13",
		"k(1)":        "2",
		"Base.nosuch": "call:1:1: unsupported: Base.nosuch",
		"nosuch":      "throws UndefVarError",
	} {
		if got := outcome(p, call); got != want {
			t.Errorf("%s\n got %s\nwant %s", call, got, want)
		}
	}
}

func TestQueryText(t *testing.T) {
	p := program(t, "f(x...) = x")
	for text, want := range map[string]string{
		"f(::Int, ::Float64)":       ": Tuple{typeof(f), Int64, Float64}",
		"f(x::Real, 1, ::Char...)":  ": Tuple{typeof(f), Real, Int64, Vararg{Char}}",
		"f(::T, ::T) where T<:Real": ": Tuple{typeof(f), T, T} where T<:Real",
		"(::Function)(Int)":         ": Tuple{Function, Type{Int64}}",
		"code_typed(f, (Int,))":     ": Tuple{typeof(f), Int64}",
		"f(::Int..., ::Int)":        "query:1:3: only the last argument may be a Vararg",
		"f(::1)":                    "query:1:5: argument types must be types, and 1 is not one",
		"g(::Int)":                  "query:1:1: UndefVarError: `g` not defined",
		"f":                         "query:1:1: expected a call, such as f(1) or f(::Int)",
	} {
		if got := describe(p.Query(text)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestElementText(t *testing.T) {
	p := program(t, "struct P; x; y; end")
	for text, want := range map[string]string{
		"Vector{<:Real}":  "Vector{<:Real}",
		"Core.Const(1+1)": "Const(2)",
		"PartialTuple(Tuple{Int, Vararg{Real}}, [Const(1), Vararg{Real}])": "PartialTuple(Tuple{Int64, Vararg{Real}}, [Const(1), Vararg{Real}])",
		"PartialStruct(P, Any[Const(:a), Int])":                            "PartialStruct(P, [Const(:a), Int64])",
		"PartialStruct(P, [Int, Int, Int])":                                "element:1:18: P has 2 fields, not 3",
		"3":                                                                "element:1:1: 3 is not a type; a value is written Const(3)",
	} {
		e, err := p.Element(text)
		got := fmt.Sprint(e)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}
