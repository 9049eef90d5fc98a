// Package layers_test holds the import rules of docs/architecture.md.
package layers_test

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/inferlab/inferlab/"

// layers lists the packages from the bottom up. A package may import only those on earlier lines.
const layers = `
source internal/budget internal/heap internal/outfile internal/parallel internal/slab internal/suggest internal/verdict plots testdata/cases internal/workload
internal/paste internal/julia/facts internal/reader/syntax internal/tomlfile internal/engine/types internal/engine/widening
lattice lattice/types internal/remedy internal/webpage internal/reader/typeexpr internal/gen
internal/engine/ir
internal/runtime/builtin internal/engine/stop internal/runtime/standin internal/runtime/world ir
internal/engine/rules
internal/runtime/interp internal/julia/translate internal/reader/lower internal/engine/opt
internal/reader/load infer ir/opt
infer/limit constprop semiconcrete internal/record internal/ask
tuned internal/julia
internal/setup internal/julia/server
internal/diagnose internal/julia/sample internal/operation
lab
internal/fuzz internal/labtest
experiments lab/fuzz internal/fuzz/archive
lab/cli
cmd/inferlab tools/bench tools/conformance tools/prelude/compare
`

// forbidden maps a package to what it must not import although it lies below. A name ending in / is a prefix.
var forbidden = map[string][]string{
	// The built-in heuristics may use only what a user's can.
	"infer/limit": {"internal/"}, "constprop": {"internal/"}, "semiconcrete": {"internal/"}, "tuned": {"internal/"},
	// The judge of soundness must not lean on what it judges.
	"internal/runtime/interp": {"internal/engine/opt"},
	"infer":                   {"internal/reader/syntax", "internal/reader/lower"},
	"internal/engine/opt":     {"internal/reader/syntax", "internal/runtime/world"},
}

func TestImportsPointOneWay(t *testing.T) {
	level := map[string]int{}
	for i, line := range strings.Split(layers, "\n") {
		for _, name := range strings.Fields(line) {
			level[name] = i
		}
	}
	for name, imports := range packages(t) {
		if level[name] == 0 {
			t.Errorf("%s has no layer", name)
		}
		for _, imported := range imports {
			barred := slices.ContainsFunc(forbidden[name], func(rule string) bool {
				return imported == rule || strings.HasSuffix(rule, "/") && strings.HasPrefix(imported, rule)
			})
			if barred || level[imported] >= level[name] {
				t.Errorf("%s must not import %s", name, imported)
			}
		}
	}
}

// packages maps each package of the module to those of the module that it imports, tests aside.
func packages(t *testing.T) map[string][]string {
	const root = "../.."
	found := map[string][]string{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || path == root {
			return err
		}
		if name := entry.Name(); name == "testdata" || name == "examples" || strings.HasPrefix(name, ".") {
			return filepath.SkipDir
		}
		p, err := build.ImportDir(path, 0)
		if err != nil || len(p.GoFiles) == 0 {
			return nil // not a package
		}
		name := strings.TrimPrefix(filepath.ToSlash(path), root+"/")
		found[name] = nil
		for _, imported := range p.Imports {
			if own, ok := strings.CutPrefix(imported, module); ok {
				found[name] = append(found[name], own)
			}
		}
		return nil
	})
	if err != nil || len(found["infer"]) == 0 {
		t.Fatalf("the module's packages were not found: %v", err)
	}
	return found
}
