package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestManualShowsRealOutput runs each example of docs/commands.md. Counts of steps and rounds may drift.
func TestManualShowsRealOutput(t *testing.T) {
	page, err := filepath.Abs("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir("../../testdata/cases/regressions")
	example := regexp.MustCompile(`(?m)^    \$ inferlab (.*)\n(    .*\n)*`)
	counts := regexp.MustCompile(`\d+ (steps|rounds)`)
	if !example.Match(text) {
		t.Fatal("the page has no example")
	}
	fresh := example.ReplaceAllStringFunc(string(text), func(shown string) string {
		args := example.FindStringSubmatch(shown)[1]
		var stdout strings.Builder
		Run(strings.Fields(args), nil, &stdout, io.Discard)
		got := "    $ inferlab " + args + "\n"
		for line := range strings.Lines(stdout.String()) {
			got += "    " + line
		}
		if !*update && counts.ReplaceAllString(got, "") != counts.ReplaceAllString(shown, "") {
			t.Errorf("the page is stale (go test ./lab/cli -run Manual -update). The output is now:\n%s", got)
		}
		return got
	})
	if *update {
		if err := os.WriteFile(page, []byte(fresh), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
