package syntax

import (
	"strings"
	"testing"
)

func TestOnlyJuliaBlocksOfMarkdownAreRead(t *testing.T) {
	for text, want := range map[string]string{
		"It's “slow”:\n```julia\na\n```\nThanks":        "a",
		"```\na\n```\nand\n  ``` JL\n  b\n  ```\n":      "a b",
		"```sh\n$ julia\n```\n```julia\na":              "a",
		"```julia\njulia> a\n1\n```\n```julia\nb\n```":  "a b",
		"````julia\n#=\n```\n=#\na\n````\nthe end (of)": "#= ``` =# a",
	} {
		if got := strings.Join(strings.Fields(StripPrompts(text)), " "); got != want {
			t.Errorf("%q: read %q, want %q", text, got, want)
		}
		if _, err := parseText(text); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestFencesInJuliaAreNotMarkdown(t *testing.T) {
	for _, text := range []string{
		"\"\"\"\n```julia\nb\n```\n\"\"\"\nf(x) = x",
		"#=\n```\nb\n```\n=#\na",
		"# ```\na",
		"c = ```\nls\n```",
		"```ls```\na",
	} {
		if got := withoutProse(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestErrorsInMarkdownKeepTheirPlace(t *testing.T) {
	if _, err := parseText("Voilà:\n```julia\nf(x) = )\n```"); err == nil || !strings.Contains(err.Error(), "3:8:") {
		t.Errorf("got %v, want an error at 3:8", err)
	}
}
