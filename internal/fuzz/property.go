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
	"slices"
	"sort"
	"strings"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/reader/syntax"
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
	// Executes marks a property that runs our interpreter, which needs the built-in reader.
	Executes bool
	// AsksJulia marks a property that puts every program to a real Julia.
	AsksJulia bool

	check func(*trial)
	// expected says, for a bug report, what Julia should have done.
	expected string
	// patient marks a property whose faults must survive a much larger budget.
	patient bool
}

// Properties lists every property.
func Properties() []Property {
	return []Property{
		{Name: "precision", Help: "semi-concrete evaluation is never wider than const-prop", Heuristic: true, check: checkPrecision,
			expected: "the result that const-prop gives with semi-concrete evaluation turned off, or a narrower one"},
		{Name: "termination", Help: "no signature grows, and no fixed point moves, for ever", check: checkTermination, patient: true,
			expected: "inference ends"},
		{Name: "soundness", Help: "every run gives a value in the inferred element, and keeps to the inferred effects", Executes: true, check: checkSoundness},
		{Name: "monotonicity", Help: "narrower arguments never give a wider answer", Heuristic: true, check: checkMonotonicity,
			expected: "the result for the narrower arguments lies within the result for the wider ones"},
		{Name: "order", Help: "no answer depends on what was inferred before", Heuristic: true, check: checkOrder,
			expected: "the same result in a fresh session as after the other queries"},
		{Name: "verify", Help: "every pass of the optimiser keeps the IR valid, and keeps its meaning", check: checkVerify},
		{Name: "laws", Help: "a plug-in's layer has a reflexive and transitive order, a sound widening, and merges that are upper bounds and end", check: checkLaws},
		{Name: "execution", Help: "with --julia: compiled code gives a value in Julia's own inferred type, and the one that our interpreter gives", AsksJulia: true, Executes: true, check: checkExecution,
			expected: "the call gives what its source says, which is a value of the inferred type"},
		{Name: "agreement", Help: "with --julia: every answer is Julia's", AsksJulia: true, check: checkAgreement,
			expected: "inferlab and Julia infer the same"},
	}
}

// UsualProperties lists those that are checked unless others are named: all that apply to c and need no Julia.
func UsualProperties(c lab.Config) []Property {
	return slices.DeleteFunc(Properties(), func(p Property) bool { return p.AsksJulia || p.Name == "laws" && len(c.Assemble().Layers) == 0 })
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
	// Julia is needed by the properties that ask one.
	Julia *julia.Pool
	// Capture, if set, reads programs in place of the built-in reader.
	Capture func(*source.File) (*lab.Facts, error)
}

// Vacuous returns an error if no program could break the property under these settings.
func (s Subject) Vacuous() error {
	if s.Property.Name == "precision" && s.Against == nil && !s.Config.Settings.SemiConcrete.Enabled {
		return errors.New("semi-concrete evaluation is off in these settings, so precision has nothing to compare")
	}
	if s.Property.Name == "laws" && len(s.Config.Assemble().Layers) == 0 {
		return errors.New("no plug-in adds a layer to the lattice, so laws has nothing to check")
	}
	if s.Property.Name == "execution" && s.Config.Overlay {
		return errors.New("execution cannot use --overlay, as Julia runs no code from an overlay table")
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
	// run is the call that shows the fault in Julia, if no query does.
	run string
}

// trial is the check of one program.
type trial struct {
	Subject
	program  *lab.Program
	lattice  *lattice.Lattice
	coverage *tally
	faults   []fault
	// captured marks a program that a real Julia has read, which our interpreter cannot run.
	captured bool
	// failure is why the check itself could not be made.
	failure error
}

// try loads and checks one program. The error is a fault of the input; any other failure is one of the faults.
func (s Subject) try(f *source.File, coverage *tally) ([]fault, error) {
	program, done, err := s.open(f)
	switch {
	case err == nil:
		defer done()
		return s.check(program, s.Capture != nil, coverage)
	case isOfInput(err) || s.Capture != nil:
		return nil, err
	}
	return loadingCrash(err), nil
}

// open loads a program with the subject's front end. Unless that fails, done must be called.
func (s Subject) open(f *source.File) (program *lab.Program, done func(), err error) {
	if s.Capture == nil {
		program, err = lab.Load(f)
		return program, func() {}, err
	}
	facts, err := s.Capture(f)
	if err != nil {
		return nil, nil, err
	}
	if program, err = facts.Program(); err != nil {
		facts.Close()
		return nil, nil, err
	}
	placeQueries(f, program.Queries)
	return program, facts.Close, nil
}

// placeQueries gives each query, of which Julia told only the line, the text of its statement, so that it can be
// put to Julia again. One inside a larger statement gets no place, and so no answer.
func placeQueries(f *source.File, queries []lab.Query) {
	var statements []*syntax.Node
	if tree, err := Parse(f); err == nil {
		statements = tree.Args
	}
	for i := range queries {
		q := &queries[i]
		at := slices.IndexFunc(statements, func(n *syntax.Node) bool { return n.Pos >= q.At.Pos })
		if at < 0 || strings.Contains(f.Text[q.At.Pos:statements[at].Pos], "\n") || statements[at].Kind != syntax.Call && statements[at].Kind != syntax.Macro {
			q.At = source.Location{Pos: -1}
			continue
		}
		q.At.Pos, q.Text = statements[at].Pos, f.Text[statements[at].Pos:statements[at].End]
	}
}

func isOfInput(err error) bool {
	_, ofInput := errors.AsType[*source.Error](err)
	return ofInput
}

func loadingCrash(err error) []fault {
	return []fault{{cause: crashCause + "while loading", details: []string{err.Error()}}}
}

func (s Subject) check(program *lab.Program, captured bool, coverage *tally) (faults []fault, err error) {
	t := &trial{Subject: s, program: program, lattice: program.Lattice(s.Config.Settings), coverage: coverage, captured: captured}
	defer func() {
		if failure := recover(); failure != nil {
			t.crash(&stop.Fault{Message: fmt.Sprint(failure), Trace: string(debug.Stack())})
			faults = t.faults
		}
	}()
	s.Property.check(t)
	return t.faults, t.failure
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
		if len(c.Plugins) > 0 {
			c.Plugins = watched(c.Plugins, t.coverage, nil)
		}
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
		if failure, ok := errors.AsType[*stop.Fault](a.Err); ok {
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
func (t *trial) crash(failure *stop.Fault) {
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

const curedByWords = ", cured by "

func curedBy(change lab.Change) string { return curedByWords + change.String() }

// labelled aligns one result of a fault's details under the others.
func labelled(label string, result any) string { return fmt.Sprintf("  %-15s %v", label+":", result) }
