package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/widening"
	"github.com/inferlab/inferlab/lattice"
)

// methodState is what an engine keeps for each method it meets.
type methodState struct {
	shape *shape
	activity
}

// instanceState is what an engine keeps for each instance it meets.
type instanceState struct {
	instance *ir.Instance
	method   *methodState
	// generated takes the place of the method's shape, if each instance has code of its own.
	generated *shape
	// latest is the cache entry used last.
	latest *entry
	args   []lattice.Element
	params []ir.VarState
	// departs is where params differ from Julia's on purpose.
	departs widening.Departure
	// specialised is set once the instance has had a frame, or has been a callee in code that Julia optimises.
	specialised bool
	activity
}

// activity lets the questions that Julia answers by walking the stack take constant time.
type activity struct {
	// nearest is the frame highest on the stack, which links to the next one down.
	nearest *Frame
	// refining counts the frames on the stack that use constant arguments.
	refining int
}

func (e *Engine) stateOf(inst *ir.Instance) *instanceState {
	place := e.instances.At(inst.Serial)
	state := *place
	if state == nil {
		state = e.instanceStates.One()
		state.instance, state.method = inst, e.methods[inst.Method]
		if state.method == nil {
			state.method = e.methodStates.One()
			e.methods[inst.Method] = state.method
		}
		*place = state
	}
	return state
}
