package experiments

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBuiltinsHold(t *testing.T) {
	for _, name := range Builtins() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e, err := Load(name, Options{})
			if err != nil {
				t.Fatal(err)
			}
			if e.NeedsJulia() {
				return // loading has checked its names
			}
			done := 0
			report, err := e.Run(func() { done++ })
			if err != nil {
				t.Fatal(err)
			}
			if done != e.Tasks() {
				t.Errorf("%d of %d tasks were reported", done, e.Tasks())
			}
			for _, failure := range report.Failures() {
				t.Error(failure)
			}
			for _, p := range report.pictures {
				if table := p.files["csv"]; strings.Count(string(table), "\n") < 2 {
					t.Errorf("plot %s has no data", p.stem)
				}
			}
		})
	}
}

func loadText(t *testing.T, text string) (*Experiment, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "e.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Load(path, Options{})
}

func TestFaultsNameTheirLine(t *testing.T) {
	const head = "format = 1\nprograms = ['cases:regressions/semi_loop.jl']\n"
	for text, want := range map[string]string{
		"format = 1":                                              ":1:1: an experiment needs programs",
		"format = 1\nprograms = ['gone.jl']":                      ":2:13: cannot read gone.jl",
		head + "profile = ['1.9']":                                `:3:1: unknown key "profile"; did you mean "profiles"?`,
		head + "profiles = ['1.9',\n'1.9dev']":                    `:4:1: unknown profile "1.9dev"; did you mean "1.9-dev"?`,
		head + "profiles = [1.10]":                                ":3:13: expected text in quotes",
		head + "profiles = ['1.9', '1.9']":                        ":3:20: there is already a variant",
		head + "[[variant]]\nset = { max_metods = 1 }":            `:4:9: unknown setting "max_metods"; did you mean "max_methods"?`,
		head + "[[variant]]\nstrategy = 'plane'":                  `:4:1: unknown strategy "plane"; did you mean "plain"?`,
		head + "[[sweep]]\nsetting = 'limiter'\nvalues = [3]":     ":5:11: limiter takes julia or",
		head + "[[expect]]\nprogram = 'semi_lop.jl'":              `:4:1: unknown program "semi_lop.jl"; did you mean "semi_loop.jl"?`,
		head + "[[expect]]\nquery = 2":                            ":4:1: semi_loop.jl has no query 2",
		head + "[[expect]]\nanswers.'1.13' = 'Any'":               `:4:9: unknown variant "1.13"`,
		head + "[[plot]]\nkind = 'cost'\n[[plot]]\nkind = 'hase'": `:6:1: unknown kind of plot "hase"; did you mean "hasse"?`,
		head + "[[plot]]\nkind = 'climb'":                         `:4:1: a climb plot needs the key "variable"`,
		head + "[[plot]]\nkind = 'cost'\nrounds = 2":              ":5:1: a cost plot takes only kind, title",
		head + "[[family]]\nname = 'a'\nsizes = [0]":              ":3:3: a size must be from 1",
	} {
		if _, err := loadText(t, text); err == nil || !strings.Contains(err.Error(), "e.toml"+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestProgramsWithoutFiles(t *testing.T) {
	e, err := loadText(t, `format = 1
		generate = [{ seed = 7, count = 2 }]
		program = [{ name = "own.jl", text = "code_typed(abs, (Int,))" }]
		family = [{ name = "sum", sizes = [3], start = "f0() = 0", repeat = "f$i() = f$previous() + $i", end = "code_typed(f$i, ())" }]
		expect = [{ answers."1.12" = "Int" }, { program = "sum_3.jl", answers."1.12" = "Const(7)" }]`)
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(names(e.programs, func(p *program) string { return p.Name })); got != "[own.jl sum_3.jl seed7_0.jl seed7_1.jl]" {
		t.Errorf("the programs are %s", got)
	}
	report, err := e.Run(nil)
	if err != nil {
		t.Fatal(err)
	}
	if failures := report.Failures(); len(failures) != 1 || !strings.Contains(failures[0].Error(), "expected Const(7), got Const(6)") {
		t.Errorf("the failures are %v", failures)
	}
}

func TestTitlesStateWhatWasFound(t *testing.T) {
	e, err := loadText(t, `format = 1
		budget = 20_000
		programs = ["cases:inference/loop_nesting.jl"]
		profiles = ["1.12", "1.10"]
		plot = [{ kind = "climb", variable = "t" }, { kind = "climb", variable = "t", variant = "1.10" }, { kind = "heatmap" }]`)
	if err != nil {
		t.Fatal(err)
	}
	report, err := e.Run(nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"Under 1.12, t settles", "Under 1.10, t is still climbing", "1.12 has the narrowest of these variants' answers on 1, and 1.10 on 0"} {
		if got := report.pictures[i].title; !strings.Contains(got, want) {
			t.Errorf("title %q lacks %q", got, want)
		}
	}
}

func TestDocumentedExampleHolds(t *testing.T) {
	page, err := os.ReadFile("../docs/experiments.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(page), "```toml")
	text, _, _ := strings.Cut(rest, "```")
	e, err := loadText(t, text)
	if err != nil {
		t.Fatal(err)
	}
	if report, err := e.Run(nil); err != nil || report.Failures() != nil {
		t.Errorf("%v\n%v", err, report)
	}
	for _, name := range append(Builtins(), names(plotKinds(), func(k plotKind) string { return k.name })...) {
		if !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("the page does not mention %s", name)
		}
	}
}

func Example() {
	e, err := Load("semi-concrete", Options{})
	if err != nil {
		log.Fatal(err)
	}
	report, err := e.Run(nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, o := range report.Outcomes() {
		if o.Query == 5 && o.Class == Wider {
			fmt.Println(o.Answer, "under", o.Variant)
		}
	}
	// Output: Any under 1.9-dev with overlay
}
