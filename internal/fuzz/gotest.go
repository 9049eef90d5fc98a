package fuzz

import (
	"context"
	"runtime"
	"slices"

	"github.com/inferlab/inferlab/lab"
)

// T is the part of *testing.T that [Options.Test] uses.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Logf(format string, args ...any)
}

// Test checks every property with the plug-ins in Julia 1.12's settings, and with overlays in use. See [Options.Test].
func Test(t T, plugins ...lab.Plugin) {
	t.Helper()
	Options{}.Test(t, lab.Config{Settings: lab.Defaults(), Plugins: plugins, Overlay: true})
}

// DefaultTestRuns is the number of programs that a test gives each property.
const DefaultTestRuns = 300

// Options adjust a test.
type Options struct {
	Seed uint64
	// Runs is the number of programs for each property; 0 means [DefaultTestRuns].
	Runs int64
	// Require names heuristic properties whose findings are to fail the test too.
	Require []string
}

// Test checks every property of a configuration, and prints each shrunk counterexample. Those of the
// properties that Julia itself does not keep are logged, and the others fail the test.
// So does any property that could be checked on too few of the queries, and any plug-in that changed no decision.
func (o Options) Test(t T, c lab.Config) {
	t.Helper()
	for _, name := range o.Require {
		if _, err := FindProperty(name); err != nil {
			t.Errorf("%v", err)
		}
	}
	if o.Runs == 0 {
		o.Runs = DefaultTestRuns
	}
	// The collector paces itself by the live heap, and little outlives a program. This is never read.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	exercised := Coverage{}
	for _, p := range UsualProperties(c) {
		s := Subject{Property: p, Config: c}
		if err := s.Vacuous(); err != nil && !slices.Contains(o.Require, p.Name) {
			t.Logf("left out: %v", err)
			continue
		}
		report, _ := Campaign{Subject: s, Seed: o.Seed, Runs: o.Runs, Steer: len(c.Plugins) > 0}.Run(context.Background()) // only a callback can fail
		exercised.absorb(report.Coverage)
		if err := report.Shortfall(); err != nil {
			t.Errorf("%s: %v", p.Name, err)
		}
		for _, f := range report.Findings {
			tell, preface := t.Errorf, ""
			if p.Heuristic && !slices.Contains(o.Require, p.Name) && !f.isCrash() {
				tell, preface = t.Logf, "not an error, since Julia breaks this property too: "
			}
			tell("%s%s fails on %d of %d programs (seed %d, shrunk from case %d):\n%s", preface, p.Name, f.Hits, report.Runs, f.Seed, f.Case, f.Text(""))
		}
	}
	for _, count := range exercised.Sorted() {
		if count.Group == groupConsulted {
			t.Logf("plug-in %s was consulted %d times, and decided differently from stock %d times", count.Name, count.Times, exercised[Counter{groupDiffered, count.Name}])
		}
	}
	for _, err := range exercised.Untested(c) {
		t.Errorf("%v", err)
	}
}
