package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/labtest"
)

// whichJulia is how the manual names a Julia.
const whichJulia = `"$(which julia)"`

func TestManualShowsRealOutput(t *testing.T) {
	checkPage(t, "docs/commands.md", "testdata/cases/regressions", "")
	checkPage(t, "docs/walkthrough.md", "", "")
	checkPage(t, "README.md", "", "")
}

func TestJuliaManualShowsRealOutput(t *testing.T) { checkPage(t, "README.md", "", labtest.Julia(t)) }

// checkPage runs a page's examples in a folder of the project, or else in an empty one, where `$ cat` writes the file that it shows.
// Those that need Julia are left as they are without one. Counts and times may drift.
func checkPage(t *testing.T, page, folder, julia string) {
	t.Run(filepath.Base(page), func(t *testing.T) {
		root, _ := filepath.Abs("../..")
		path := filepath.Join(root, page)
		text := labtest.Read(t, path)
		if folder == "" {
			t.Chdir(t.TempDir())
		} else {
			t.Chdir(filepath.Join(root, folder))
		}
		example := regexp.MustCompile(`(?m)^    \$ (?:bin/)?(inferlab|cat) (.*)\n((?:\n*    [^$\n].*\n)*)`)
		drifting := regexp.MustCompile(`(?m)[\d.]+ (steps|rounds|frames?|s; \d+ of \d+)|  \d+$`)
		if !example.MatchString(text) {
			t.Fatal("the page has no example")
		}
		fresh := example.ReplaceAllStringFunc(text, func(shown string) string {
			parts := example.FindStringSubmatch(shown)
			command, args, output := parts[1], parts[2], parts[3]
			if command == "cat" {
				if err := os.WriteFile(args, []byte(regexp.MustCompile(`(?m)^    `).ReplaceAllString(output, "")), 0o600); err != nil {
					t.Fatal(err)
				}
				return shown
			} else if julia == "" && strings.Contains(args, whichJulia) {
				return shown
			}
			got := strings.TrimSuffix(shown, output) + outputOf(t, strings.ReplaceAll(args, whichJulia, julia))
			if drifting.ReplaceAllString(got, "") == drifting.ReplaceAllString(shown, "") {
				return shown
			} else if !*update {
				t.Errorf("the page is stale (go test ./lab/cli -run Manual -update). The output is now:\n%s", got)
			}
			return got
		})
		if *update {
			if err := os.WriteFile(path, []byte(fresh), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// outputOf runs a command, which may end in `| tail -n N`, and indents what it prints.
func outputOf(t *testing.T, command string) (indented string) {
	args, last, _ := strings.Cut(command, " | tail -n ")
	var stdout strings.Builder
	if Run(strings.Fields(args), nil, &stdout, io.Discard) == int(statusBadInput) {
		t.Errorf("inferlab %s has no answer", args)
	}
	lines := strings.SplitAfter(stdout.String(), "\n")
	if n, err := strconv.Atoi(last); err == nil {
		lines = lines[max(0, len(lines)-1-n):]
	}
	for _, line := range lines {
		if strings.TrimSpace(line) != "" {
			indented += "    " + line
		}
	}
	return indented
}
