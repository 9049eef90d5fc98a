// Package fuzz tests a configuration of the engine on random Julia programs.
//
// A [Property] looks at one program and reports its faults, each with a cause. A [Campaign] checks
// a property on many generated programs, and keeps one shrunk [Finding] for each cause. [Reduce]
// shrinks a given program, and [Test] runs every property from a Go test.
//
// A campaign's findings depend on its seed and its number of runs, and never on timing.
package fuzz

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sort"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Property is something that should hold of every program.
type Property struct {
	Name, Help string
	// Heuristic marks a property that Julia's own heuristics do not always keep.
	Heuristic bool

	check func(*trial)
	// patient marks a property whose faults must survive a much larger budget.
	patient bool
}

// Properties lists every property.
func Properties() []Property {
	return []Property{
		{Name: "precision", Help: "semi-concrete evaluation is never wider than const-prop", Heuristic: true, check: checkPrecision},
		{Name: "termination", Help: "no signature grows, and no fixed point moves, for ever", check: checkTermination, patient: true},
		{Name: "soundness", Help: "every run gives a value in the inferred element, and keeps to the inferred effects", check: checkSoundness},
		{Name: "monotonicity", Help: "narrower arguments never give a wider answer", Heuristic: true, check: checkMonotonicity},
		{Name: "order", Help: "no answer depends on what was inferred before", Heuristic: true, check: checkOrder},
		{Name: "verify", Help: "every pass of the optimiser keeps the IR valid, and keeps its meaning", check: checkVerify},
	}
}

// PropertyNames lists the names of the properties.
func PropertyNames() (names []string) {
	for _, p := range Properties() {
		names = append(names, p.Name)
	}
	return names
}

// FindProperty returns the property of that name.
func FindProperty(name string) (Property, error) {
	for _, p := range Properties() {
		if p.Name == name {
			return p, nil
		}
	}
	return Property{}, errors.New(suggest.Unknown("property", name, PropertyNames()))
}

// DefaultBudget is the steps that a query of a generated program may take. It is far below
// the engine's default, as such programs are small and a campaign may meet thousands of hangs.
const DefaultBudget = 100_000

// Subject is a property of a configuration.
type Subject struct {
	Property Property
	Config   lab.Config
	// Against makes precision compare whole answers with those of a second configuration.
	Against *lab.Config
}

// Vacuous returns an error if no program could break the property under these settings.
func (s Subject) Vacuous() error {
	if s.Property.Name == "precision" && s.Against == nil && !s.Config.Settings.SemiConcrete.Enabled {
		return errors.New("semi-concrete evaluation is off in these settings, so precision has nothing to compare")
	}
	return nil
}

// fault is one failure of a property.
type fault struct {
	// cause groups faults, so it names nothing that is particular to the program.
	cause string
	// details gives the results that show the fault, a line each.
	details []string
	// evidence is how a real Julia could show the fault, or nil.
	evidence *evidence
	// call is set for a wider call that no answer shows.
	call *diagnose.Call
}

// trial is the check of one program.
type trial struct {
	Subject
	program  *lab.Program
	lattice  *lattice.Lattice
	coverage *tally
	faults   []fault
}

// try loads and checks one program. The error is a fault of the input; any other failure is one of the faults.
func (s Subject) try(f *source.File, coverage *tally) ([]fault, error) {
	program, err := lab.Load(f)
	switch {
	case err == nil:
		return s.check(program, coverage), nil
	case isOfInput(err):
		return nil, err
	}
	return loadingCrash(err), nil
}

func isOfInput(err error) bool {
	_, ofInput := errors.AsType[*source.Error](err)
	return ofInput
}

func loadingCrash(err error) []fault {
	return []fault{{cause: crashCause + "while loading", details: []string{err.Error()}}}
}

func (s Subject) check(program *lab.Program, coverage *tally) (faults []fault) {
	t := &trial{Subject: s, program: program, lattice: program.Lattice(s.Config.Settings), coverage: coverage}
	defer func() {
		if failure := recover(); failure != nil {
			t.crash(&infer.Fault{Message: fmt.Sprint(failure), Trace: string(debug.Stack())})
			faults = t.faults
		}
	}()
	s.Property.check(t)
	return t.faults
}

// report records a fault, unless the program has one of that cause already.
func (t *trial) report(cause string, e *evidence, details ...string) {
	if _, known := withCause(t.faults, cause); !known {
		t.faults = append(t.faults, fault{cause: cause, details: details, evidence: e})
	}
}

func withCause(faults []fault, cause string) (fault, bool) {
	for _, f := range faults {
		if f.cause == cause {
			return f, true
		}
	}
	return fault{}, false
}

// observed returns the configuration under test, counting what it does.
func (t *trial) observed() lab.Config {
	c := t.Config
	if t.coverage != nil {
		c.Tracer, c.BriefTrace = t.coverage.observe, true
	}
	return c
}

// answers asks every query, and reports those on which the engine or a plug-in fails.
func (t *trial) answers(c lab.Config) (results []lab.Result) {
	for r := range t.program.Infer(c) {
		results = append(results, t.vetted(r))
	}
	return results
}

func (t *trial) vetted(r lab.Result) lab.Result {
	for _, a := range r.Answers {
		if failure, ok := errors.AsType[*infer.Fault](a.Err); ok {
			t.crash(failure)
		}
	}
	return r
}

// firstAnswers is answers under the configuration itself, counted in the coverage.
func (t *trial) firstAnswers() []lab.Result {
	results := t.answers(t.observed())
	for _, r := range results {
		t.coverage.count(groupQueries, r.Status().String())
	}
	return results
}

// crash groups internal errors by the Go function that panicked.
func (t *trial) crash(failure *infer.Fault) {
	t.report(crashCause+"in "+panicSite(failure.Trace), nil, failure.Error())
}

// panicSite finds the first function below the oldest panic of a Go stack trace.
func panicSite(trace string) string {
	if at := strings.LastIndex(trace, "\npanic("); at >= 0 {
		for line := range strings.Lines(trace[at+1:]) {
			arguments := strings.LastIndexByte(line, '(')
			if arguments > 0 && line[0] != '\t' && !strings.HasPrefix(line, "panic(") && !strings.HasPrefix(line, "runtime.") {
				return line[strings.LastIndexByte(line[:arguments], '/')+1 : arguments]
			}
		}
	}
	return "the engine"
}

// changed returns c after changes that are known to be valid.
func changed(c lab.Config, changes ...lab.Change) lab.Config {
	if err := c.Settings.Apply(changes...); err != nil {
		panic(err)
	}
	return c
}

// cureToward names a setting on the way to target that ends a fault, or returns "" if target has the fault too.
func (t *trial) cureToward(target lab.Settings, fails func(lab.Config) bool) string {
	if t.Config.Settings == target {
		return ""
	}
	changes := t.Config.Settings.ChangesTo(target)
	if fails(changed(t.Config, changes...)) {
		return ""
	}
	last := sort.Search(len(changes)-1, func(i int) bool { return !fails(changed(t.Config, changes[:i+1]...)) })
	return curedBy(changes[last])
}

func curedBy(change lab.Change) string { return ", cured by " + change.String() }

// labelled aligns one result of a fault's details under the others.
func labelled(label string, result any) string { return fmt.Sprintf("  %-15s %v", label+":", result) }
