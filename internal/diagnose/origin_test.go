package diagnose_test

import (
	"os"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/lab"
)

// explain skips the search through the settings, unless a heuristic is expected.
func explain(p *lab.Program, kind string) diagnose.Explanation {
	d := p.Diagnosis()
	if kind != "heuristic" {
		d.SearchSteps = 1
	}
	return d.Explain(lab.Config{Settings: lab.Defaults()})[0]
}

// The last column of expected.tsv is the type that Julia 1.12.5 infers after a good edit, or empty where none is expected.
func TestCauses(t *testing.T) {
	table, err := os.ReadFile("../../testdata/cases/causes/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		want := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		t.Run(want[0], func(t *testing.T) {
			x := explain(loadCase(t, "causes/"+want[0]), want[1])
			if len(x.Origins) == 0 || string(x.Origins[0].Kind) != want[1] || x.Origins[0].Name != want[2] || (len(x.Edits) > 0) != (want[3] != "") {
				t.Fatalf("want %q, got\n%s", want[1:], x)
			}
			for _, edit := range x.Edits {
				patched := loadText(t, edit.Text)
				for r := range patched.Infer(lab.Config{Settings: lab.Defaults()}) {
					if got := patched.Lattice(lab.Defaults()).Widen(r.Answers[0].Element).String(); got != want[3] {
						t.Errorf("got %s, want %s, after\n%s", got, want[3], edit.Diff)
					}
				}
			}
		})
	}
}

func TestOriginsFollowTheData(t *testing.T) {
	for _, c := range []struct{ why, program, origins string }{
		{"a wide value that does not reach the answer", "a = 1\nb = 2\nf() = (x = a; b)", "global b"},
		{"a value that is overwritten", "a = 1\nb = 2\nfunction f()\n x = a\n x = b\n x\nend", "global b"},
		{"one field of a tuple", "a = 1\nb = 2\npair() = (a, b)\nfunction f()\n x, y = pair()\n y\nend", "global b"},
		{"one of two calls of a shared frame", "a = 1\nb = 2\nid(x) = x\nf() = (id(a); id(b))", "global b"},
		{"an argument that the callee ignores", "a = 1\nb = 2\nsecond(x, y) = y\nf() = second(a, b)", "global b"},
		{"one of several trailing arguments", "a = 1\nb = 2\nsecond(xs...) = xs[2]\nf() = second(a, b)", "global b"},
		{"an assertion that cures it", "a = 1\nf() = a::Int", ""},
		{"a local with a global's name", "a = 1\nfunction f()\n a = 2\n a\nend", ""},
		{"a global that only a function sets", "init() = (global a = 1)\nf() = a", "global a"},
		{"recursion", "a = 1\nr(n) = n > 0 ? r(n - 1) : a\nf() = r(rand(Int))", "global a"},
		{"a field that a constant could hide", "struct O; r::Number; end\n@noinline g(o, x) = o.r * x\nf() = g(O(0.5), rand())", "field r"},
		{"several, ranked", "a = 1\nf() = rand() > 0.5 ? 1 : rand() > 0.5 ? 2.0 : a", "global a, branch f"},
	} {
		var got []string
		for _, o := range explain(loadText(t, c.program+"\ncode_typed(f, ())"), "").Origins {
			got = append(got, string(o.Kind)+" "+o.Name)
		}
		if strings.Join(got, ", ") != c.origins {
			t.Errorf("%s: got %q, want %q", c.why, got, c.origins)
		}
	}
}

func TestAnEditThatWouldDoHarmIsNotOffered(t *testing.T) {
	for _, c := range []struct{ why, program, never string }{
		{"const on a global that is assigned again", "k = 1\nk = 2\nf() = k\n@code_warntype f()", "const"},
		{"a type that a later value does not fit", "k = 1\nset() = (global k = 0.5)\nf() = (set(); k)\n@code_warntype f()", "k::"},
		{"a copy of a variable that changes later", "function f(x)\n g = () -> x\n x += 1\n g()\nend\n@code_warntype f(1)", "let"},
		{"an integer type for a sum of fractions", "function f(v)\n s = 0\n foreach(x -> s += x, v)\n s\nend\n@code_warntype f([0.5])", "Int64"},
		{"an element type for a mixed container", "function f()\n v = []\n push!(v, 1)\n push!(v, 'a')\n v[1]\nend\n@code_warntype f()", "[]"},
		{"a start value that changes the result", "function f(n)\n x = 9007199254740993\n for i in 1:n\n  x /= 1\n end\n x - 9007199254740992\nend\n@code_warntype f(0)", "993.0"},
		{"a parameter that widens another query", "struct P; x::Real; y::Int; end\nf(p) = p.x\ng(p) = P(p.x, 1)\n@code_warntype f(P(1.0, 1))\ncode_typed(g, (P,))", "P{T"},
	} {
		x := explain(loadText(t, c.program), "")
		if len(x.Origins) == 0 {
			t.Errorf("%s: no origin", c.why)
		}
		for _, edit := range x.Edits {
			if strings.Contains(edit.Text, c.never) {
				t.Errorf("%s:\n%s", c.why, edit.Diff)
			}
		}
	}
}
