package main

import (
	"maps"
	"slices"
	"testing"

	"github.com/inferlab/inferlab/lab"
)

func TestMissesAreTheKnownOnes(t *testing.T) {
	const hangBudget = 300_000 // far above what the other releases need for these files, and quick to run out
	checks, err := score("../../testdata/cases", hangBudget)
	if err != nil || len(checks) == 0 {
		t.Fatalf("%d checks: %v", len(checks), err)
	}
	known, err := knownMisses("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	missed := misses(checks)
	for _, name := range slices.Sorted(maps.Keys(missed)) {
		if _, listed := known[name]; !listed {
			t.Errorf("new miss: %s: %s", name, missed[name])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(known)) {
		if missed[name] == "" {
			t.Errorf("cured, so strike it off testdata/%s: %s", missesFile, name)
		}
	}
}

func TestACaseShowsEverySetting(t *testing.T) {
	witnesses, err := readWitnesses("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range lab.Defaults().Table() {
		if !slices.ContainsFunc(witnesses, func(w witness) bool { return w.key() == s.Key && w.holds("../../testdata") }) {
			t.Errorf("no case shows %s: write one, and run go run ./tools/conformance -settings", s.Key)
		}
	}
}
