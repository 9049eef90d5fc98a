package lab_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

func TestLoadingLazilyChangesNoAnswer(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/cases/varied/*.jl") // the pattern is well formed
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		f, err := source.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		answers := func(load func(*source.File) (*lab.Program, error)) (lines []string) {
			p, err := load(f)
			if err != nil {
				t.Fatal(err)
			}
			// These calls reach the constructors of many types, and every callable object.
			p.Queries = append(p.Queries, p.Query("Base.code_typed_by_type(Tuple{Type{<:Signed}, Char})"), p.Query("Base.code_typed_by_type(Tuple{Function, Val{:a}, Val{:b}})"))
			config := lab.Config{Settings: lab.Defaults()}
			for r := range p.Infer(config) {
				for _, row := range record.All(p.Lattice(config.Settings), path, r.Query.Number, r.Answers) {
					lines = append(lines, row.Status+row.Element.String()+row.Effects+row.Exception+row.Message)
				}
			}
			return lines
		}
		if whole, lazy := answers(lab.Load), answers(lab.LoadLazily); !slices.Equal(whole, lazy) {
			t.Errorf("%s:\nwhole %q\nlazy  %q", path, whole, lazy)
		}
	}
}
