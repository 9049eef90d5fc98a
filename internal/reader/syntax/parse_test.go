package syntax

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/source"
)

func parseText(text string) (*Node, error) { return Parse(&source.File{Name: "t.jl", Text: text}) }

var constantNames = strings.Fields(`Call Keyword Parameters Splat Comparison Subtype Supertype Decl Curly Where Dot
	Ref Tuple Vect And Or Assign Update Lambda Generator Iteration In Filter Comprehension Interpolation If Block While
	For Let Try Return Local Global Const Function Struct Abstract Macro Primitive Broadcast MacroDef Quote Unquote
	Module Import ImportPath Matrix Braces StringMacro`)

// outline spells a tree as an S-expression whose heads are a Kind followed by the node's Text.
func outline(n *Node) string {
	switch {
	case n.Kind == BigNumber:
		return "(BigNumber)"
	case n.Kind < Call:
		return spellLeaf(n)
	}
	parts := []string{constantNames[n.Kind-Call]}
	if n.Kind != Matrix && n.Kind != StringMacro {
		parts[0] += n.Text
	}
	for _, arg := range n.Args {
		parts = append(parts, outline(arg))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

type treeCase struct{ text, want string }

func treeCases(t testing.TB) (cases []treeCase) {
	data, err := os.ReadFile("testdata/trees.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if text, want, ok := strings.Cut(strings.TrimSpace(line), " ==> "); ok {
			cases = append(cases, treeCase{strings.ReplaceAll(text, "⏎", "\n"), want})
		}
	}
	return cases
}

func TestTrees(t *testing.T) {
	for _, c := range treeCases(t) {
		for _, text := range []string{c.text, strings.ReplaceAll(c.text, "\n", "\r\n")} {
			tree, err := parseText(text)
			if cause, ok := strings.CutPrefix(c.want, "error "); ok {
				if err == nil || !strings.HasPrefix(err.Error(), "t.jl:"+cause) {
					t.Errorf("%q: got error %v, want %s", text, err, cause)
				}
			} else if err != nil {
				t.Errorf("%q: %v", text, err)
			} else if got := outline(tree); got != "(Block "+c.want+")" {
				t.Errorf("%q:\n got %s\nwant (Block %s)", text, got, c.want)
			}
		}
	}
}

func checkRoundTrip(t *testing.T, tree *Node) {
	t.Helper()
	printed := Format(tree)
	again, err := parseText(printed)
	if err != nil {
		t.Fatalf("%s\ndoes not parse: %v", printed, err)
	}
	if !Equal(tree, again) {
		t.Fatalf("%s\nparses as %s\n     want %s", printed, outline(again), outline(tree))
	}
}

func checkPositions(t *testing.T, n *Node, size int) {
	t.Helper()
	if n.Pos < 0 || n.Pos > n.End || int(n.End) > size {
		t.Fatalf("%s spans %d to %d of %d bytes", outline(n), n.Pos, n.End, size)
	}
	for _, arg := range n.Args {
		checkPositions(t, arg, size)
	}
}

func TestRecordedCasesRoundTrip(t *testing.T) {
	paths, _ := filepath.Glob("../../../testdata/cases/*/*.jl")
	if len(paths) == 0 {
		t.Fatal("no recorded cases")
	}
	for _, path := range paths {
		f, err := source.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		tree, err := Parse(f)
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrip(t, tree)
	}
}

func TestPositions(t *testing.T) {
	text := "x = (a + b) * f(c) # note\n"
	tree, err := parseText(text)
	if err != nil {
		t.Fatal(err)
	}
	product := tree.Args[0].Args[1]
	for n, want := range map[*Node]string{product: "(a + b) * f(c)", product.Args[0]: "*", product.Args[1]: "a + b", product.Args[2]: "f(c)"} {
		if got := text[n.Pos:n.End]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	const many = 100_000
	for _, opener := range []string{"(", "[", "f(", "A{", "-", "!(", "begin ", "x -> ", "a = ", "a ^ ", "::", "<: ", "$", ":(", `"$(`,
		"@m ", "return ", "a ? ", "f() do; ", "function ", "module A ", "a => ", "a - ", "a.", "a where "} {
		_, err := parseText(strings.Repeat(opener, many) + "x")
		if err == nil || !strings.Contains(err.Error(), "limit") && opener != "function " {
			t.Errorf("%q repeated: got %v, want a limit", opener, err)
		}
	}
	for _, text := range []string{
		strings.Repeat("a + ", many) + "a",
		strings.Repeat("a && ", many) + "a",
		strings.Repeat("a - ", 10_000) + "a",
		strings.Repeat("a ? b : ", 10_000) + "c",
		"if a\n" + strings.Repeat("elseif b\nc\n", 10_000) + "end",
		"function f(x)\n" + strings.Repeat("x += 1\n", 30_000) + "end",
		strings.Repeat("(", 1000) + "x" + strings.Repeat(")", 1000),
	} {
		tree, err := parseText(text)
		if err != nil {
			t.Fatalf("%.20q...: %v", text, err)
		}
		checkRoundTrip(t, tree)
	}
}

func TestParseExprWantsOneExpression(t *testing.T) {
	for text, ok := range map[string]bool{"f(::Int)": true, "\na, b\n": true, "": false, "a; b": false} {
		if _, err := ParseExpr(&source.File{Text: text}); (err == nil) != ok {
			t.Errorf("%q: got error %v", text, err)
		}
	}
}

// FuzzParse checks that any text gives a positioned error or a tree that survives printing.
func FuzzParse(f *testing.F) {
	for _, c := range treeCases(f) {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tree, err := parseText(text)
		if err != nil {
			if !strings.HasSuffix(err.(*source.Error).Render(), "^") {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		checkPositions(t, tree, len(text))
		// Printing adds parentheses, which can take a very deep tree past the limit on nesting.
		if treeDepth(tree) < MaxNesting/5 {
			checkRoundTrip(t, tree)
		}
	})
}

func treeDepth(n *Node) (depth int) {
	for _, arg := range n.Args {
		depth = max(depth, treeDepth(arg))
	}
	return depth + 1
}

func BenchmarkParse(b *testing.B) {
	var text strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&text, "function f%d(x::Int, t)\n    y = x > %d ? t[1] + 2x : f%d(x - 1, (t..., 1.5))\n    return y\nend\n", i+1, i, i)
	}
	b.SetBytes(int64(text.Len()))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := parseText(text.String()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestANumberInParenthesesIsNotCalled(t *testing.T) {
	for text, want := range map[string]string{"(2)(x)": "2 * x", "(true)(1)": "true * 1", "(0)(a, b)": "0 * (a, b)", "(f)(x)": "f(x)"} {
		got, err := Parse(&source.File{Text: text})
		if expected, _ := Parse(&source.File{Text: want}); err != nil || !Equal(got, expected) {
			t.Errorf("%s reads as %v, %v", text, got, err)
		}
	}
}
