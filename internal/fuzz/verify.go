package fuzz

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/interp"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

const (
	// samplesPerBody is how many calls each body's passes are compared on.
	samplesPerBody = 2
	// maxStages bounds the runs for one query.
	maxStages = 200
)

// checkVerify runs the verifier after every pass. It then runs the IR that each pass left of the
// program's own methods beside their slot code, so the first pass to change the meaning is named.
func checkVerify(t *trial) {
	c := t.Config
	if len(c.Plugins) > 0 || t.coverage != nil && t.coverage.traits != nil {
		c = t.observed()
	}
	c.Settings.Optimiser.DebugRecords = true
	// Runs may change globals, which inference must not see, so they wait until every query is done.
	results := slices.Collect(t.program.Optimise(c, lab.Inspection{Verify: true, Keep: func(string) bool { return true }}))
	for _, o := range results {
		t.coverage.count(groupQueries, o.Status().String())
		t.coverage.query(o.Status() == infer.OK || o.Violation != nil)
		t.coverage.add(groupComparisons, "passes verified", o.Verified)
		if v := o.Violation; v != nil {
			t.report(fmt.Sprintf("pass %s breaks rule %s", v.Pass, v.Rule), nil, "In "+spellBody(v.Func)+": "+v.Message, "  "+v.Where)
			return
		}
		t.vetted(o.Result)
	}
	if t.captured {
		return
	}
	for _, o := range results {
		stages := slices.DeleteFunc(o.Stages, func(s diagnose.Stage) bool { return s.Func.Instance.Method.Library })
		expected, previous := map[*lattice.Element][]*run{}, map[*lattice.Element]*ir.Func{}
		for _, stage := range stages[:min(len(stages), maxStages)] {
			body := &stage.Func.Args[0] // the stages of one body share their arguments
			if previous[body] == nil {
				expected[body] = t.expectedRuns(stage.Func, o.Query.Age)
			} else if sameCode(previous[body], stage.Func) {
				continue
			}
			if previous[body] = stage.Func; !t.compareStage(stage, expected[body]) {
				return
			}
		}
	}
}

// sameCode reports that a pass changed nothing that a run could show.
func sameCode(a, b *ir.Func) bool {
	sameNode := func(x, y ir.Node) bool {
		return x.Op == y.Op && x.Index == y.Index && x.Element == y.Element && x.Callee == y.Callee && slices.Equal(x.Args, y.Args)
	}
	sameBlock := func(x, y ir.BasicBlock) bool { return x.End == y.End && slices.Equal(x.Preds, y.Preds) }
	return slices.EqualFunc(a.Nodes, b.Nodes, sameNode) && slices.EqualFunc(a.Blocks, b.Blocks, sameBlock) && slices.Equal(a.Globals, b.Globals)
}

func spellBody(f *ir.Func) string { return diagnose.Call{Instance: f.Instance, Args: f.Args}.String() }

// run is one call and what came of it.
type run struct {
	call lab.Invocation
	lab.Outcome
	err error
}

// execute runs the call with fresh arguments, which depend only on its seed. A nil code is the slot code.
func (t *trial) execute(call lab.Invocation, body, code *ir.Func) *run {
	s := newSampler(t.program, t.lattice, body.Instance.Sig)
	for range call.Seed + 1 {
		call.Args = s.arguments(body.Instance, body.Args)
	}
	if call.Code = code; call.Args == nil {
		return nil
	}
	r := &run{call: call}
	r.Outcome, r.err = t.program.Execute(call)
	return r
}

func (t *trial) expectedRuns(body *ir.Func, age ir.Age) []*run {
	var runs []*run
	for seed := range uint64(samplesPerBody) {
		call := lab.Invocation{Instance: body.Instance, Age: age, Overlay: t.Config.Overlay, Dialect: t.Config.Settings.Infer.Dialect(), Seed: seed, Steps: runSteps}
		if r := t.execute(call, body, nil); r != nil && r.err == nil && !(r.Threw && r.Value.TypeOf() == types.StackOverflowError) {
			runs = append(runs, r)
		}
	}
	return runs
}

// compareStage reports whether later stages are still worth running.
func (t *trial) compareStage(stage diagnose.Stage, expected []*run) bool {
	for _, want := range expected {
		got := t.execute(want.call, stage.Func, stage.Func)
		if _, unsupported := errors.AsType[*source.Error](got.err); unsupported || isOverBudget(got.err) {
			t.coverage.count(groupRuns, "undecided")
			continue
		}
		t.coverage.count(groupRuns, "compared after a pass")
		call := "Call " + spellValues(want.call.Args) + ", optimised as " + spellBody(stage.Func)
		wrong, misbehaved := errors.AsType[*interp.Misbehaviour](got.err)
		if misbehaved && stage.Pass == opt.SSA && wrong.Outside && stage.Func.Nodes[wrong.Node].Op != ir.OpPi {
			// That element is inference's own, and no pass can keep the meaning of a false claim.
			t.coverage.count(groupRuns, "unsound before any pass (see the property soundness)")
			return false
		} else if misbehaved {
			t.report("pass "+stage.Pass+" leaves code that does what it rules out", nil, call, "  "+wrong.Message)
		} else if got.err != nil {
			t.report(crashCause+"in the interpreter", nil, got.err.Error())
		} else if !sameRun(want, got) && t.differsEveryTime(want, got, stage.Func) {
			t.report("pass "+stage.Pass+" changes the meaning", nil, call, labelled("before", spellRun(want)), labelled("after", spellRun(got)))
		}
	}
	return len(t.faults) == 0
}

// differsEveryTime rules out a difference that comes from globals which an earlier run has changed.
func (t *trial) differsEveryTime(want, got *run, code *ir.Func) bool {
	for _, optimised := range [...]bool{false, false, true, true, true, false} {
		first := want
		if optimised {
			first = got
		}
		if again := t.execute(want.call, code, first.call.Code); again.err != nil || !sameRun(first, again) {
			return false
		}
	}
	return true
}

func spellValues(fAndArgs []types.Value) string {
	text := types.Repr(fAndArgs[0]) + "("
	for i, arg := range fAndArgs[1:] {
		if i > 0 {
			text += ", "
		}
		text += types.Repr(arg)
	}
	return text + ")"
}

func spellRun(r *run) string {
	if !r.Wrote {
		return spellOutcome(r.Outcome)
	}
	return spellOutcome(r.Outcome) + ", writing to memory and leaving " + spellValues(r.call.Args)
}

// sameRun compares the results, and what the calls left in their arguments.
func sameRun(a, b *run) bool {
	left := maxSampleSize
	return a.Threw == b.Threw && a.Wrote == b.Wrote && alike(a.Value, b.Value, &left) && allAlike(a.call.Args, b.call.Args, &left)
}

// alike compares by contents, as far as left lasts. Three errors may be worded differently: a branch on
// what is no Bool becomes a typeassert, as in Julia, and the other two lose their scope and their age.
func alike(a, b types.Value, left *int) bool {
	if a == nil || b == nil || a.TypeOf() != b.TypeOf() {
		return a == b
	}
	if *left--; *left < 0 || a.TypeOf() == types.TypeError || a.TypeOf() == types.UndefVarError || a.TypeOf() == types.MethodError {
		return true
	}
	switch a := a.(type) {
	case *types.Bits:
		return a.Bits == b.(*types.Bits).Bits || isNaN(a) && isNaN(b.(*types.Bits))
	case *types.Object:
		return allAlike(a.Fields, b.(*types.Object).Fields, left)
	case *types.Vector:
		return allAlike(a.Items, b.(*types.Vector).Items, left)
	}
	return types.Identical(a, b)
}

// isNaN lets the sign and payload of a NaN differ, as Julia does not define them.
func isNaN(x *types.Bits) bool {
	return x.Type == types.Float64 && math.IsNaN(math.Float64frombits(x.Bits)) ||
		x.Type == types.Float32 && math.IsNaN(float64(math.Float32frombits(uint32(x.Bits))))
}

func allAlike(a, b []types.Value, left *int) bool {
	return slices.EqualFunc(a, b, func(x, y types.Value) bool { return alike(x, y, left) })
}
