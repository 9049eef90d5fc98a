package lab_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

var sharedPrograms = flag.Int64("shared", 250, "the generated programs on which a Loader is compared with Load")

// outcome spells all that a program's answers say, and counts the frames that they took.
func outcome(t *testing.T, load func(*source.File) (*lab.Program, error), text string, c lab.Config) (spelled string, frames int) {
	t.Helper()
	p, err := load(&source.File{Name: "shared.jl", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for r := range p.Infer(c) {
		for _, a := range r.Answers {
			fmt.Fprintln(&out, a.Status, a.Element, a.Exception, a.Effects, a.Notes)
			frames += a.Frames
		}
	}
	return out.String(), frames
}

func TestSharingChangesNoAnswer(t *testing.T) {
	var configs []lab.Config
	for _, name := range []string{"1.12", "1.10", "1.9", "1.6"} {
		profile, err := lab.LoadProfile(name)
		if err != nil {
			t.Fatal(err)
		}
		configs = append(configs, lab.Config{Settings: profile.Settings, Budget: 100_000})
	}
	shared := lab.Loader(configs...)
	for _, c := range configs {
		var framesAlone, framesShared int
		for i := range *sharedPrograms {
			text := syntax.Format(gen.Variant(3, i))
			want, alone := outcome(t, lab.Load, text, c)
			if strings.Contains(want, "diverged") {
				continue // where the budget ends depends on the steps
			}
			got, frames := outcome(t, shared, text, c)
			if got != want {
				t.Fatalf("shared:\n%s\nalone:\n%s\n%s", got, want, text)
			}
			framesAlone, framesShared = framesAlone+alone, framesShared+frames
		}
		if 10*framesShared > 9*framesAlone {
			t.Errorf("sharing leaves %d of %d frames", framesShared, framesAlone)
		}
	}
}

func TestAProgramThatExtendsBaseSharesNothing(t *testing.T) {
	c := lab.Config{Settings: lab.Defaults()}
	shared := lab.Loader(c)
	for _, test := range []struct{ definition, query, want string }{
		{"Base.rem(a::Int, b::Int) = nothing", "f(x) = x % 3 + isodd(x)\ncode_typed(f, (Int,))", "Union{}"},
		{"Base.:<(a::Int, b::Int) = :less", "f(x) = x > 0\ncode_typed(f, (Int,))", "Const(:less)"},
		{"Base.RefValue{Int}(x::Int) = 0.5", "f(x) = Ref(x)\ncode_typed(f, (Int,))", "Const(0.5)"},
		{"(::Type{T})(x::Int) where {T <: Int8} = 'a'", "f(x) = Int8(x)\ncode_typed(f, (Int,))", "Union{}"}, // ambiguous
	} {
		text := test.definition + "\n" + test.query
		got, frames := outcome(t, shared, text, c)
		want, alone := outcome(t, lab.Load, text, c)
		if got != want || frames != alone || !strings.HasPrefix(got, "ok "+test.want) {
			t.Errorf("%s\nshared: %s in %d frames\nalone: %s in %d frames", text, got, frames, want, alone)
		}
	}
}
