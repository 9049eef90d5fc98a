package paste

import (
	"strings"
	"testing"

	"github.com/inferlab/inferlab/source"
)

// entries spells each entry on one line, after "> " if it was typed at a prompt. ˋ stands for a backtick.
func entries(t *testing.T, name, text string) (string, Code) {
	t.Helper()
	text = strings.ReplaceAll(text, "ˋ", "`")
	code, err := Read(&source.File{Name: name, Text: text})
	if err != nil {
		return err.Error(), code
	}
	if string(blanked(code.Text)) != string(blanked(text)) {
		t.Errorf("%q: offsets or lines moved", text)
	}
	var spelled, words []string
	for _, e := range code.Entries {
		fields := strings.Fields(code.Text[e.Pos:e.End])
		words = append(words, fields...)
		if e.REPL {
			fields = append([]string{">"}, fields...)
		}
		spelled = append(spelled, strings.Join(fields, " "))
	}
	if strings.Join(words, " ") != strings.Join(strings.Fields(code.Text), " ") {
		t.Errorf("%q: text outside the entries was kept: %q", text, code.Text)
	}
	return strings.Join(spelled, " | "), code
}

const banner = `               _
   _       _ _(_)_     |  Documentation: https://docs.julialang.org
  (_)     | (_) (_)    |
   _ _   _| |_  __ _   |  Type "?" for help, "]?" for Pkg help.
  | | | | | | |/ _ˋ |  |
|__/                   |

`

func TestEntries(t *testing.T) {
	for _, c := range []struct{ name, text, want, warning string }{
		{"a.jl", banner + "julia> a\n1\n", "> a", ""},
		{"a.jl", "$ julia -q\njulia> a\n1\n\njulia> exit()\n$ ls", "> a", ""},
		{"a.jl", "me@box:~/it's$ julia +1.10\n" + banner + "julia> a", "> a", ""},
		{"a.jl", "(@v1.12) pkg> st\nStatus \"\n\njulia> a\n\nhelp?> b\n  c\n\nshell> ls\n", "> a", ""},
		{"a.jl", "f(x) = x\n\njulia> f(1)\n1\n", "f(x) = x | > f(1)", ""},
		{"a.jl", "julia> f(x) =\n       x\nf (generic function with 1 method)\njulia> a; b\nERROR: \"\njulia>", "> f(x) = x | > a; b", ""},
		{"a.jl", "julia> function f(x)\n\n  x[end] + (y for y in x if y)\nend\nf\n", "> function f(x) x[end] + (y for y in x if y) end", ""},
		{"a.jl", "julia> g(x) = f(x\n\njulia> h(\nERROR: )\njulia> a", "> g(x) = f(x | > h( | > a", ""},
		{"a.jl", "julia> import Base: +, *\nx\njulia> a = Base.:+\n+ (generic function)\njulia> :end, :if\n(:end, :if)", "> import Base: +, * | > a = Base.:+ | > :end, :if", ""},
		{"a.jl", "julia> '(', a', \"$(\")\")\", r\"$(\" # (\nout\njulia> abstract type A\nend\nout", "> '(', a', \"$(\")\")\", r\"$(\" # ( | > abstract type A end", ""},
		{"a.jl", "julia> \"\"\"\n       julia> 1\n       \"\"\"\nf() = 1\nf\njulia> \"s\"\n\"s\"", "> \"\"\" julia> 1 \"\"\" f() = 1 | > \"s\"", ""},
		{"a.jl", "julia> a\n       b\n         ┌──┐\n", "> a b", ""},
		{"a.jl", "In [1]: a\nOut[1]: 1\n\n\x1b[32mjulia> \x1b[0mb\n2", "> a | > b", ""},
		{"a.jl", "This is what I get:\njulia> a\n1", "> a", "1:1: this does not look like Julia"},
		{"a.jl", "julia> a\n" + banner + "julia> b", "> a | > b", "9:8: a new Julia session"},

		{"-", "It's “slow”:\nˋˋˋjulia\na\nˋˋˋ\nThanks", "a", ""},
		{"-", "ˋˋˋ\na\nˋˋˋ\nand\n  ˋˋˋ JL\n  b\n  ˋˋˋ\n", "a | b", ""},
		{"-", "ˋˋˋsh\n$ julia\nˋˋˋ\nˋˋˋconsole\n$ julia\njulia> a\nˋˋˋ\nˋˋˋtext\njulia> c\nˋˋˋ\nˋˋˋjulia\nb", "> a | b", ""},
		{"-", "ˋˋˋˋjulia\n#=\nˋˋˋ\n=#\na\nˋˋˋˋ\nthe end (of)", "#= ``` =# a", ""},
		{"-", "> ˋˋˋjulia\n> f(a,\n>   b)\n> ˋˋˋ\n\n1. Then\n   ~~~\n   julia> c\n   1\n   ~~~", "f(a, b) | > c", ""},
		{"-", "The call ˋˋˋf(3)ˋˋˋ looks fine:\n\n    a\n    b\n\nIs it?", "a b", ""},
		{"a.md", "Look:\n\njulia> a\n1\n\nOdd.", "> a", ""},
		{"a.md", "ˋˋˋ\na\nˋˋˋ\nˋˋˋ\n1-element Vector{Any}:\n Int64\nˋˋˋ\nˋˋˋjulia\nMethodInstance for f()\nˋˋˋ", "a", ""},
		{"a.md", "ˋˋˋjldoctest\na\n# output\n1\nˋˋˋ", "a", ""},
		{"a.md", "ˋˋˋ\na\nˋˋˋ\nˋˋˋ\ndefine i64 @f\nˋˋˋ", "a", "5:1: this does not look like Julia"},
		{"a.md", "ˋˋˋjulia\na\nBody::Any\nˋˋˋ", "a", "3:1: this looks like output"},
		{"a.md", "No code.", "a.md:1:1: this Markdown has no block of Julia code: put the code between ```julia and ```", ""},
		{"a.md", strings.Repeat("> ", 101), "a.md:1:1: Markdown is nested more deeply than the limit of 100 levels", ""},
	} {
		got, code := entries(t, c.name, c.text)
		if got != c.want {
			t.Errorf("%q:\nread %s\nwant %s", c.text, got, c.want)
		}
		if warned := len(code.Warnings) > 0; warned != (c.warning != "") || warned && !strings.Contains(code.Warnings[0].Error(), c.warning) {
			t.Errorf("%q: warnings %v, want %q", c.text, code.Warnings, c.warning)
		}
	}
}

func TestAScriptIsReadWhole(t *testing.T) {
	for _, text := range []string{
		"\"\"\"\n```julia\njulia> b\n```\n\"\"\"\nf(x) = x",
		"#=\n```\njulia> b\n```\n=#\na",
		"# ```\na # julia>",
		"c = ```\nls\n```",
		"```ls```\na",
		"fucntion f(x)\n\n    x\nend",
		"for x in xs println(x) end\n\n    julia = 1\nx = y > julia",
	} {
		code, err := Read(&source.File{Name: "a.jl", Text: text})
		if err != nil || code.Text != text || len(code.Entries) != 1 || code.Entries[0] != (Entry{End: source.Pos(len(text))}) {
			t.Errorf("%q became %+v, %v", text, code, err)
		}
	}
}
