package load_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

const cases = "../../../testdata/cases"

var sharedPrelude = sync.OnceValues(load.Prelude)

func tryLoad(t testing.TB, name, text string) (*load.Program, error) {
	t.Helper()
	prelude, err := sharedPrelude()
	if err != nil {
		t.Fatal(err)
	}
	return load.File(prelude, &source.File{Name: name, Text: text}, nil)
}

func readText(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// mustLoad goes through lab, which lets running code ask for inference.
func mustLoad(t testing.TB, path string) *lab.Program {
	t.Helper()
	p, err := lab.Load(&source.File{Name: path, Text: readText(t, path)})
	if err != nil {
		t.Fatal(err)
	}
	for _, warning := range p.Warnings {
		t.Error(warning)
	}
	return p
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no file matches %s (%v)", pattern, err)
	}
	return paths
}

// outcome spells the result of a call as the recorded answers do.
func outcome(p *lab.Program, call string) string {
	value, err := p.Run(call)
	var thrown *lab.Thrown
	switch {
	case errors.As(err, &thrown):
		return "throws " + thrown.Exception.TypeOf().Name().Name
	case err != nil:
		return err.Error()
	}
	return types.Repr(value)
}

func checkCall(t *testing.T, p *lab.Program, file, call, want string) {
	t.Helper()
	if got := outcome(p, call); got != want {
		t.Errorf("%s: %s\n got %s\nwant %s", file, call, got, want)
	}
}

func TestCorpusRuns(t *testing.T) {
	for row := range strings.Lines(readText(t, cases+"/inference/runs.tsv")) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		checkCall(t, mustLoad(t, cases+"/inference/"+cells[0]), cells[0], cells[1], cells[2])
	}
}

// The expected results in testdata/run were recorded from Julia 1.12.5 by testdata/record.jl.
func TestLanguage(t *testing.T) {
	for _, path := range glob(t, "testdata/run/*.jl") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			p := mustLoad(t, path)
			for line := range strings.Lines(readText(t, path)) {
				if row, ok := strings.CutPrefix(strings.TrimSpace(line), "#> "); ok {
					call, want, _ := strings.Cut(row, " ==> ")
					checkCall(t, p, path, call, want)
				}
			}
		})
	}
}

func TestCorpusLoads(t *testing.T) {
	for _, path := range glob(t, cases+"/*/*.jl") {
		if folder := filepath.Base(filepath.Dir(path)); folder == "corners" || folder == "varied" {
			continue // written with no regard for the subset
		}
		p := mustLoad(t, path)
		text := readText(t, path)
		if want := strings.Count(text, "\ncode_typed(") + strings.Count(text, "\n@code_"); len(p.Queries) != want {
			t.Errorf("%s has %d queries, want %d", path, len(p.Queries), want)
		}
		for _, q := range p.Queries {
			if q.Err != nil {
				t.Error(q.Err)
			}
		}
	}
}
