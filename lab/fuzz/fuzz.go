// Package fuzz tests plug-ins on random programs, from a Go test. docs/fuzzing.md describes the properties.
package fuzz

import (
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/lab"
)

// DefaultBudget is the steps that a query of a generated program may take.
const DefaultBudget = fuzz.DefaultBudget

type (
	// T is the part of *testing.T that Test needs.
	T = fuzz.T
	// Options set the Seed, the Runs for each property, and the heuristic properties to Require.
	// Their method Test(t, lab.Config) does what the function Test does.
	Options = fuzz.Options
)

// Test checks every property under the default settings with the given plug-ins,
// and reports a shrunk program for each cause of failure.
func Test(t T, plugins ...lab.Plugin) {
	t.Helper()
	fuzz.Test(t, plugins...)
}
