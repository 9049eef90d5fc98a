package lab_test

import (
	"path/filepath"
	"testing"

	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

func TestLoadingLazilyChangesNoAnswer(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/cases/varied/[a-g]*.jl") // the pattern is well formed
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		f, err := source.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		answers := func(load func(*source.File) (*lab.Program, error)) (rows []record.Record) {
			p, err := load(f)
			if err != nil {
				t.Fatal(err)
			}
			// These calls reach the constructors of many types, and every callable object.
			p.Queries = append(p.Queries, p.Query("Base.code_typed_by_type(Tuple{Type{<:Signed}, Char})"), p.Query("Base.code_typed_by_type(Tuple{Function, Val{:a}, Val{:b}})"))
			config := lab.Config{Settings: lab.Defaults()}
			for r := range p.Infer(config) {
				rows = append(rows, record.All(p.Lattice(config.Settings), path, r.Query.Number, r.Answers)...)
			}
			return rows
		}
		whole, lazy := answers(lab.Load), answers(lab.LoadLazily)
		if len(whole) != len(lazy) {
			t.Fatalf("%s: %d answers, and %d when loaded lazily", path, len(whole), len(lazy))
		}
		// Equal types share the spelling that was made first, so the names of their variables may differ.
		for i, want := range whole {
			if got := lazy[i]; got.Status != want.Status || !got.Matches(want.Element) || got.Effects != want.Effects || !record.SameSpelling(got.Exception, want.Exception) {
				t.Errorf("%s, query %d:\nwhole %#v\nlazy  %#v", path, want.Query, want, got)
			}
		}
	}
}
