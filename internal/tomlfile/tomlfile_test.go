package tomlfile

import (
	"strings"
	"testing"

	"github.com/inferlab/inferlab/source"
)

type sample struct {
	Title string   `toml:"title"`
	Names []string `toml:"names"`
	Plots []struct {
		Kind string         `toml:"kind"`
		Set  map[string]any `toml:"set"`
	} `toml:"plot"`
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"title = 'a'":                                "f:1:1: the file must start with `format = 1`",
		"\nformat = 2\nnew = 1":                      "f:2:1: this version of inferlab reads format 1, not 2",
		"format\u00a0= 1":                            "f:1:7: this is a special space (U+00A0); type an ordinary one",
		"format = 'one'":                             "f:1:10: expected a whole number here",
		"format = 1\ntitel = 'a'":                    `f:2:1: unknown key "titel"; did you mean "title"?`,
		"format = 1\ntitle = 1.10":                   "f:2:9: expected text in quotes here",
		"format = 1\nnames = [1.9]":                  "f:2:10: expected text in quotes here",
		"format = 1\nnames = 'a'":                    "f:2:9: expected a list in [brackets] here",
		"format = 1\ntitle = 'a":                     "f:2:",
		"format = 1\n[[plot]]\n[[plot]]\n knd = 'a'": `f:4:2: unknown key "knd"; did you mean "kind"?`,
		"format = 1\nplot = [{kind = 'a'}, {k = 1}]": `f:2:24: unknown key "k"`,
		"a = " + strings.Repeat("[", 1<<20):          "f:1:1: over the limit",
	} {
		_, err := Decode(&source.File{Name: "f", Text: text}, 1, new(sample))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.50q: got %v, want %s", text, err, want)
		}
	}
}

func TestKeysKeepTheirOrderAndPlace(t *testing.T) {
	text := "format = 1\n[[plot]]\nset = {a = 1}\n[[plot]]\n[plot.set]\nz = 1\na = 2\n"
	d, err := Decode(&source.File{Name: "f", Text: text}, 1, new(sample))
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(d.Keys("plot", "1", "set"), " "); got != "z a" {
		t.Errorf("keys are %q", got)
	}
	if got := d.Errorf([]string{"plot", "1", "set", "a"}, "bad").Error(); got != "f:7:1: bad" {
		t.Errorf("error is %q", got)
	}
}
