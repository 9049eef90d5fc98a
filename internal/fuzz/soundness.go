package fuzz

import (
	"errors"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

const (
	// A query is run on several samples of its arguments, and each frame below it on one.
	runsPerQuery = 4
	maxFrames    = 24
	// runSteps ends a run as undecided; one that is claimed to end gets endlessSteps before it counts as endless.
	runSteps     = 2_000
	endlessSteps = 5_000_000
)

// claim is what inference says of a method on some arguments.
type claim struct {
	instance *ir.Instance
	how      ir.How
	age      ir.Age
	// parameters has an element for each of the method's parameters; nil means any that the instance allows.
	parameters []lattice.Element
	// isAnswer tells the answer to a query from a frame on the way to it.
	isAnswer bool
	infer.Result
}

// checkSoundness tests the answer to each query, and the result of each frame of the program's
// own methods on the way there, since a caller often hides a callee's mistake.
func checkSoundness(t *trial) {
	var frames []claim
	c := t.observed()
	c.BriefTrace = true
	c.Tracer = func(e infer.Event) {
		if t.coverage != nil {
			t.coverage.observe(e)
		}
		if e.Kind == infer.LeaveFrame && e.Frame.Caller() != nil && !e.Callee.Method.Library && len(frames) < maxFrames {
			frames = append(frames, claim{instance: e.Callee, how: e.How, parameters: slices.Clone(e.Args), Result: infer.Result{Element: e.After}})
		}
	}
	var queries [][]claim
	for r := range t.program.Infer(c) {
		var claims []claim
		if t.coverage.count(groupQueries, t.vetted(r).Status().String()); r.Status() == infer.OK {
			for _, frame := range frames {
				frame.age, frame.Exception, frame.Effects = r.Query.Age, types.Any, ir.Unknown
				claims = append(claims, frame)
			}
			for _, a := range r.Answers {
				claims = append(claims, claim{instance: a.Instance, isAnswer: true, age: r.Query.Age, Result: a.Result})
			}
		}
		queries, frames = append(queries, claims), nil
	}
	for _, claims := range queries {
		decided := false
		for _, c := range claims {
			if ended := t.test(c); len(t.faults) > 0 {
				t.coverage.query(true)
				return // callees come first, so this is where the mistake starts
			} else if ended && c.isAnswer {
				decided = true
			}
		}
		t.coverage.query(decided)
	}
}

// test reports whether any run ended, so that the claim could be judged.
func (t *trial) test(c claim) (ended bool) {
	runs := runsPerQuery
	if c.parameters != nil {
		runs = 1
	} else if !c.Effects.Has(ir.Throws) {
		runs++
	}
	s := newSampler(t.program, t.lattice, c.instance.Sig)
	for i := range runs {
		s.least = i == runsPerQuery
		call := lab.Invocation{Instance: c.instance, Age: c.age, Overlay: t.Config.Overlay, Dialect: t.Config.Settings.Infer.Dialect(), Seed: s.random.Uint64(), Steps: runSteps}
		if call.Args = s.arguments(c.instance, c.parameters); call.Args == nil {
			t.coverage.count(groupRuns, "no arguments found")
			break
		}
		ended = t.run(c, call) || ended
	}
	return ended
}

func (t *trial) run(c claim, call lab.Invocation) (ended bool) {
	outcome, err := t.program.Execute(call)
	if isOverBudget(err) && !c.Effects.Has(ir.MayLoop) && !strings.Contains(t.program.File.Text, "@assume_effects") {
		call.Steps = endlessSteps // a loop that is only assumed to end may rightly take any time
		if outcome, err = t.program.Execute(call); isOverBudget(err) {
			t.unsound(c, call, "a call that is claimed to end does not", err.Error(), c.Effects)
		}
	}
	if _, unsupported := errors.AsType[*source.Error](err); unsupported || isOverBudget(err) {
		t.coverage.count(groupRuns, "undecided")
		return false
	} else if err != nil {
		t.report(crashCause+"in the interpreter", nil, err.Error())
		return false
	}
	if outcome.Threw {
		t.coverage.count(groupRuns, "threw")
	} else {
		t.coverage.count(groupRuns, "returned")
	}
	t.judge(c, call, outcome)
	return true
}

func isOverBudget(err error) bool {
	_, over := errors.AsType[*budget.Exceeded](err)
	return over
}

func (t *trial) judge(c claim, call lab.Invocation, o lab.Outcome) {
	switch {
	case o.Threw && o.Value.TypeOf() == types.StackOverflowError:
		// Inference does not model running out of stack.
	case o.Threw && !c.Effects.Has(ir.Throws):
		t.unsound(c, call, "a call that is claimed not to throw does", spellOutcome(o), c.Effects)
	case o.Threw && !t.lattice.Contains(c.Exception, o.Value):
		t.unsound(c, call, "an exception lies outside the inferred one", spellOutcome(o), c.Exception)
	case !o.Threw && !t.lattice.Contains(lattice.Plain(c.Element), o.Value):
		t.unsound(c, call, "a value lies outside the result of "+c.how.String(), spellOutcome(o), c.Element)
	case o.Wrote && !c.Effects.Has(ir.NotEffectFree):
		t.unsound(c, call, "a call that is claimed to have no side effect has one", "writes to memory", c.Effects)
	case !c.Effects.Has(ir.NotConsistent):
		call.Seed++
		if again, err := t.program.Execute(call); err == nil && (again.Threw != o.Threw || !o.Threw && !types.Identical(o.Value, again.Value)) {
			t.unsound(c, call, "a call that is claimed to be consistent is not", spellOutcome(o)+", then "+spellOutcome(again), c.Effects)
		}
	}
}

func (t *trial) unsound(c claim, call lab.Invocation, cause, seen string, inferred any) {
	args := make([]string, len(call.Args))
	for i, arg := range call.Args {
		args[i] = types.Repr(arg)
	}
	t.report(cause, nil, "Call "+args[0]+"("+strings.Join(args[1:], ", ")+"), inferred as "+c.String(), labelled("run", seen), labelled("inferred", inferred))
}

func (c claim) String() string {
	if c.parameters != nil {
		return diagnose.Call{Instance: c.instance, Args: c.parameters}.String()
	}
	return infer.Spell(c.instance.Sig)
}

func spellOutcome(o lab.Outcome) string {
	if o.Threw {
		return "throws " + o.Value.TypeOf().String()
	}
	return types.Repr(o.Value)
}
