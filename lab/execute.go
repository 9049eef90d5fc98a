package lab

import (
	"errors"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/interp"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/lattice"
)

// Invocation is one method applied to values.
type Invocation struct {
	Instance *ir.Instance
	// Code, if set, is SSA of the instance, which runs in place of its slot code. It must pass the verifier.
	Code *ir.Func
	// Args starts with the function, and fits the instance's signature.
	Args []types.Value
	// Age and Overlay choose the methods that the run sees.
	Age     ir.Age
	Overlay bool
	// Dialect chooses the lowering of each method that runs.
	Dialect ir.Dialect
	// Seed decides the random numbers, and Steps bounds the run.
	Seed  uint64
	Steps int64
}

// Outcome is what a run did.
type Outcome struct {
	// Value is the value returned or, if Threw is set, the exception.
	Value types.Value
	Threw bool
	// Wrote reports a change to a global or to an object older than the run.
	Wrote bool
}

// Execute runs a method with the reference interpreter. The error says why the run has no outcome.
func (p *Program) Execute(call Invocation) (o Outcome, err error) {
	defer contain(&err, "running "+call.Instance.Method.Name)
	if p.loaded == nil {
		return Outcome{}, errNeedsReader
	}
	machine, meter := p.loaded.Machine, p.world.Types.Meter()
	defer func(seed uint64) { machine.Seed, machine.WatchWrites, machine.Dialect = seed, false, 0 }(machine.Seed)
	defer meter.Reset(0)
	machine.Seed, machine.WatchWrites, machine.Dialect = call.Seed, true, call.Dialect
	meter.Reset(call.Steps)
	var value types.Value
	if view := (world.View{Age: call.Age, Overlay: call.Overlay}); call.Code != nil {
		value, err = machine.RunSSA(view, lattice.New(p.world.Types, lattice.Defaults()), call.Code, call.Args)
	} else {
		value, err = machine.Invoke(view, call.Instance, call.Args)
	}
	if thrown, ok := errors.AsType[*interp.Thrown](err); ok {
		return Outcome{thrown.Value, true, machine.Wrote()}, nil
	}
	return Outcome{value, false, machine.Wrote()}, err
}

// Types returns the types that the program's globals name, in the order of those names. Do not change it.
func (p *Program) Types() []*types.Type { return p.named() }

func (p *Program) findNamedTypes() (named []*types.Type) {
	for _, g := range p.world.Main.Globals() {
		if t, ok := g.Value.(*types.Type); ok {
			named = append(named, t)
		}
	}
	return named
}
