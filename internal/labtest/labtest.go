// Package labtest lets a test ask about Julia text in one line.
package labtest

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// budget is enough for any small program, and ends a hang quickly.
const budget = 200_000

// Config reads a profile's name followed by settings: "1.9 max_methods=4".
func Config(t testing.TB, spec string) lab.Config {
	t.Helper()
	words := strings.Fields(spec)
	profile, err := lab.LoadProfile(words[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		if err := profile.Settings.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return lab.Config{Settings: profile.Settings, Budget: budget}
}

// Load loads Julia text.
func Load(t testing.TB, text string) *lab.Program {
	t.Helper()
	program, err := lab.Load(&source.File{Name: "test.jl", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// Read returns the text of a file.
func Read(t testing.TB, path string) string {
	t.Helper()
	file, err := source.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return file.Text
}

// Results answers the queries of Julia text.
func Results(t testing.TB, text string, config lab.Config) []lab.Result {
	t.Helper()
	return slices.Collect(Load(t, text).Infer(config))
}

// Expect checks the answers to the queries of Julia text, which want lists with "; " between them.
func Expect(t testing.TB, text, spec, want string) {
	t.Helper()
	var answers []string
	for _, r := range Results(t, text, Config(t, spec)) {
		answers = append(answers, r.String())
	}
	if got := strings.Join(answers, "; "); got != want {
		t.Errorf("under %s:\n%s\n got %s\nwant %s", spec, text, got, want)
	}
}

// Julia returns the path of the real Julia that a test needs, and skips the test if there is none.
func Julia(t testing.TB) string {
	t.Helper()
	path := os.Getenv("INFERLAB_JULIA")
	if path == "" {
		t.Skip("INFERLAB_JULIA names no Julia")
	}
	return path
}
