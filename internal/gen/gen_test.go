package gen

import (
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/prop"

	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

func parse(t *testing.T, text string) *node {
	t.Helper()
	tree, err := syntax.Parse(&source.File{Text: text})
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return tree
}

func TestPrintThenParse(t *testing.T) {
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 2000
	properties := gopter.NewProperties(parameters)
	properties.Property("a printed program parses to the same tree", prop.ForAll(func(file *node) bool {
		again, err := syntax.Parse(&source.File{Text: syntax.Format(file)})
		return err == nil && syntax.Equal(file, again)
	}, Programs()))
	properties.TestingRun(t)
}

func TestCasesRepeatAndDiffer(t *testing.T) {
	if !syntax.Equal(Case(1, 5), Case(1, 5)) || syntax.Equal(Case(1, 5), Case(1, 6)) || syntax.Equal(Case(1, 5), Case(2, 5)) {
		t.Error("a case must depend on its seed and number, and on nothing else")
	}
}

func TestProgramsCoverTheLanguage(t *testing.T) {
	var all strings.Builder
	for i := range int64(1000) {
		all.WriteString(syntax.Format(Variant(1, i)))
	}
	for _, construct := range []string{"mutable struct", "abstract type", " where ", "...", " -> ", "while ", "for ", "catch",
		"finally", "Base.add_int", "@inline", "@assume_effects", "Base.Generator", "Iterators.flatten", "Base.tail", "const ", "Union{",
		"; ", "new(", "new{", "@overlay"} {
		if !strings.Contains(all.String(), construct) {
			t.Errorf("no program has %q", construct)
		}
	}
}

func TestVariantsKeepMostOfTheirProgram(t *testing.T) {
	kept, lines, changed := 0, 0, 0
	for i := range int64(300) {
		before, after := syntax.Format(Variant(1, i)), syntax.Format(Variant(1, i, Edit{Salt: uint64(i)}))
		if !syntax.Equal(parse(t, before), Variant(1, i)) {
			t.Errorf("it reads back as another tree:\n%s", before)
		}
		if before != after {
			changed++
		}
		for line := range strings.Lines(before) {
			if lines++; strings.Contains(after, line) {
				kept++
			}
		}
	}
	if changed < 200 || 2*kept < lines {
		t.Errorf("%d of 300 programs changed, and %d of %d lines stayed", changed, kept, lines)
	}
}

func TestMutantsParseAndPromiseNothing(t *testing.T) {
	for i := range int64(300) {
		text := syntax.Format(Mutate(Case(1, i), Edit{Salt: uint64(i)}, Edit{Salt: uint64(i) + 1}))
		if parse(t, text); strings.Contains(text, "@assume_effects") {
			t.Errorf("a promise is left:\n%s", text)
		}
	}
}

func TestRename(t *testing.T) {
	got := syntax.Format(Rename(parse(t, "struct Oak{P}\n root::P\nend\nsift(q; k = 1) = Oak(q).root + x + Base.tail(k)\ncode_typed(sift, (Int,))")))
	if want := "struct A{T}\n    a::T\nend\n\nf(y; z = 1) = A(y).a + x + Base.tail(z)\ncode_typed(f, (Int,))\n"; !syntax.Equal(parse(t, got), parse(t, want)) {
		t.Errorf("got\n%s", got)
	}
}

func TestShrink(t *testing.T) {
	for _, c := range []struct{ name, program, needs, want string }{
		{"statements and definitions", "a() = 1\nfunction f(x)\n y = a()\n z = x ⊻ y\n z + 1\nend\ncode_typed(f, (Float64,))", "⊻",
			"f() = (⊻)(0)\ncode_typed(f, ())\n"},
		{"through a call", "g(p, q) = q ⊻ 5\nf(x) = g(x, 2) + 1\ncode_typed(f, (Int,))", "⊻ 5", "f() = 0 ⊻ 5\ncode_typed(f, ())\n"},
		{"a field and its parameter", "struct S{A,B}\n a::A\n b::B\nend\nf() = S(1, 7)\ncode_typed(f, ())", "::B",
			"struct S{B}\n    b::B\nend\n\nf() = S(0)\ncode_typed(f, ())\n"},
	} {
		keeps := func(file *node) bool {
			text := syntax.Format(file)
			return strings.Contains(text, c.needs) && strings.Contains(text, "f(") && strings.Contains(text, "\ncode_typed(f, (")
		}
		if got := syntax.Format(Shrink(parse(t, c.program), keeps, nil)); got != c.want {
			t.Errorf("%s: got\n%swant\n%s", c.name, got, c.want)
		}
	}
}

func TestGopterShrinksPrograms(t *testing.T) {
	result := prop.ForAll(func(file *node) bool { return !strings.Contains(syntax.Format(file), "while") }, Programs()).
		Check(gopter.DefaultTestParametersWithSeed(1))
	if result.Passed() || result.Args[0].Shrinks == 0 {
		t.Fatalf("got %v, want a shrunk counterexample", result.Status)
	}
	if lines := strings.Count(syntax.Format(result.Args[0].Arg.(*node)), "\n"); lines > 8 {
		t.Errorf("the counterexample has %d lines", lines)
	}
}

// FuzzEdits checks that no edit of any parsed file panics in the shrinker or the printer.
func FuzzEdits(f *testing.F) {
	for i := range int64(5) {
		f.Add(syntax.Format(Case(1, i)))
	}
	f.Add("@m\nstruct A end\nfunction f end\nlet; [x for x in y if z] end\na < b < c\nusing A: b\n(::A)(; k = 1) = try 1 finally end")
	f.Fuzz(func(t *testing.T, text string) {
		if file, err := syntax.Parse(&source.File{Text: text}); err == nil {
			Shrink(file, func(candidate *node) bool {
				if weight(candidate) >= weight(file) {
					t.Errorf("a candidate is no lighter:\n%s", syntax.Format(candidate))
				}
				return len(syntax.Format(candidate))%7 == 0
			}, nil)
		}
	})
}

func BenchmarkCase(b *testing.B) {
	for i := int64(0); b.Loop(); i++ {
		syntax.Format(Case(1, i))
	}
}
