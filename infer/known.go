package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/lattice"
)

// Known holds results for a frozen world that are the same in every fork that leaves its functions alone.
// An engine takes one only where it would have inferred just that, so answers do not change, though steps do.
//
// Inference depends on its surroundings only where a call finds its method on the stack. That never
// happens within a known result, and it is not taken while one of its methods is in progress.
type Known struct {
	// bySerial is nil for an instance that cannot be shared.
	bySerial []*known
}

type known struct {
	entry
	instance *ir.Instance
	// within is all that inferring the instance puts in the code cache, itself last.
	within []*known
	// refined is what its own frame leaves in the cache of const-prop.
	refined []refinement
}

type refinement struct {
	instance *ir.Instance
	args     []lattice.Element
	result   Result
}

// borrower is an engine's use of Known.
type borrower struct {
	// taken lists what the current query has put in the code cache.
	taken []*known
	// diverted is set once the engine may hold a result of its own that differs from a known one.
	diverted bool
	// lesson is set while Known is being made.
	lesson *lesson
}

// take puts a known result in the code cache, with those that it rests on. It returns nil if it may not.
func (e *Engine) take(inst *ir.Instance) *entry {
	if e.lesson != nil {
		e.lesson.learn(inst)
	}
	if e.diverted || inst.Serial >= len(e.Known.bySerial) {
		return nil
	}
	k := e.Known.bySerial[inst.Serial]
	if k == nil || slices.ContainsFunc(e.stack, k.reaches) {
		return nil
	}
	for _, part := range k.within {
		if state := e.stateOf(part.instance); e.cache.find(state, e.view.Age) == nil {
			e.cache.promote(state, &part.entry)
			state.specialised, e.taken = true, append(e.taken, part)
		}
	}
	return &k.entry
}

func (k *known) reaches(f *Frame) bool {
	m := f.instance.Method
	return m.StandIn && slices.ContainsFunc(k.within, func(part *known) bool { return part.instance.Method == m })
}

// meetsRecursion notes that a call of f has found its method on the stack.
func (e *Engine) meetsRecursion(f *Frame) {
	if e.Known != nil && f.instance.Serial < len(e.Known.bySerial) {
		e.diverted = true
	}
}

// recall gives what const-prop would have had in its cache, had this query inferred what it took.
func (e *Engine) recall(inst *ir.Instance, args []lattice.Element) (Result, bool) {
	if e.lesson != nil || len(e.taken) == 0 || inst.Serial >= len(e.Known.bySerial) {
		return Result{}, false
	}
	for _, k := range e.taken {
		for i := range k.refined {
			if r := &k.refined[i]; r.instance == inst && slices.EqualFunc(r.args, args, e.lattice.Equal) {
				return r.result, true
			}
		}
	}
	return Result{}, false
}
