package opt_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

var update = flag.Bool("update", false, "rewrite the expected results under testdata")

const cases = "../../../testdata/cases"

func configure(t testing.TB, profile string, changes ...string) lab.Config {
	t.Helper()
	p, err := lab.LoadProfile(profile)
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		key, value, _ := strings.Cut(change, "=")
		if err := p.Settings.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return lab.Config{Settings: p.Settings}
}

func loadText(t testing.TB, text string) *lab.Program {
	t.Helper()
	p, err := lab.Load(&source.File{Name: "case.jl", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func corpus(t testing.TB, folders ...string) (paths []string) {
	t.Helper()
	for _, folder := range folders {
		found, _ := filepath.Glob(filepath.Join(cases, folder, "*.jl"))
		if len(found) == 0 {
			t.Fatalf("no cases in %s", folder)
		}
		paths = append(paths, found...)
	}
	return paths
}

// corpusBudget stops the cases that are meant to diverge early.
const corpusBudget = 200_000

func TestEveryPassLeavesValidIR(t *testing.T) {
	for _, profile := range []string{"1.12", "1.9-dev"} {
		c, verified := configure(t, profile, "debug_records=true"), 0
		c.Budget = corpusBudget
		for _, path := range corpus(t, "inference", "regressions", "reports") {
			for o := range loadText(t, read(t, path)).Optimise(c, lab.Inspection{Verify: true}) {
				verified += o.Verified
				for _, a := range o.Answers {
					if fault, ok := a.Err.(*stop.Fault); ok {
						t.Errorf("%s, query %d, profile %s: %v", path, o.Query.Number, profile, fault)
					}
				}
			}
		}
		if verified < 10_000 {
			t.Errorf("only %d passes were verified under %s", verified, profile)
		}
	}
}

// outcomes spells the answer, cost and effects of each query.
func outcomes(t *testing.T, path string, c lab.Config) (lines []string) {
	c.Budget = corpusBudget
	for o := range loadText(t, read(t, path)).Optimise(c, lab.Inspection{}) {
		line := o.Result.String()
		for _, f := range o.Code {
			if f != nil {
				line += fmt.Sprint(" ", f.Cost, f.Effects, len(f.Nodes))
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestDebugRecordsAndTheLatePassChangeNothing(t *testing.T) {
	off, on := configure(t, "1.12"), configure(t, "1.12", "debug_records=true", "by_address=true")
	for _, path := range corpus(t, "inference", "regressions") {
		if want, got := outcomes(t, path, off), outcomes(t, path, on); !slices.Equal(want, got) {
			t.Errorf("%s:\n%q\nbecame\n%q", path, want, got)
		}
	}
}

// TestAgreesWithJulia compares with what testdata/record.jl printed. The differences are listed in
// testdata, so a new one fails and a cured one must be struck off.
func TestAgreesWithJulia(t *testing.T) {
	for _, release := range []string{"1.12", "1.10"} {
		julia := map[string][]string{}
		for line := range strings.Lines(read(t, "testdata/julia-"+release+".tsv")) {
			fields := strings.Fields(line)
			julia[fields[0]+"\t"+fields[1]] = fields[2:]
		}
		var differences strings.Builder
		for _, path := range corpus(t, "inference") {
			c := configure(t, release)
			c.Budget = corpusBudget
			for o := range loadText(t, read(t, path)).Optimise(c, lab.Inspection{}) {
				query := fmt.Sprintf("%s\t%d", filepath.Base(path), o.Query.Number)
				if want := julia[query]; want != nil {
					differences.WriteString(difference(query, want, o))
				}
			}
		}
		expect(t, "testdata/differences-"+release+".tsv", "# file, query, what differs, Julia's, ours\n"+differences.String())
	}
}

func difference(query string, julia []string, o lab.Optimised) (lines string) {
	if len(o.Code) != 1 || o.Code[0] == nil {
		return fmt.Sprintf("%s\tcode\tsome\tnone\n", query)
	}
	const notInlineable = "65535"
	f := o.Code[0]
	if cost := fmt.Sprint(f.Cost); f.Inlineable == (julia[0] == notInlineable) {
		lines += fmt.Sprintf("%s\tinlineable\t%s\t%s\n", query, julia[0], cost)
	} else if cost != julia[0] {
		lines += fmt.Sprintf("%s\tcost\t%s\t%s\n", query, julia[0], cost)
	}
	if effects := f.Effects.String()[1:][:len(julia[1])]; effects != julia[1] {
		lines += fmt.Sprintf("%s\teffects\t%s\t%s\n", query, julia[1], effects)
	}
	return lines
}

func expect(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, have := strings.Split(read(t, path), "\n"), strings.Split(got, "\n")
	for _, line := range have {
		if !slices.Contains(want, line) {
			t.Errorf("%s lacks: %s", path, line)
		}
	}
	for _, line := range want {
		if !slices.Contains(have, line) {
			t.Errorf("%s no longer holds: %s", path, line)
		}
	}
}
