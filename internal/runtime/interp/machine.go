// Package interp is the reference interpreter. It evaluates calls on constants for inference,
// runs top-level code, and is the oracle against which inferred types and effects are checked.
//
// It uses the builtins' evaluators and never a transfer function, and it never touches the host:
// ccall and pointer access are refused. A run ends with a value, a *Thrown, or a *source.Error for
// something outside the subset. Passing a limit panics with *budget.Exceeded, and leaves the
// Machine fit for another run. Steps are counted on the meter of the world's universe.
package interp

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/runtime/world"
)

// Machine runs the code of one world. It is used by one goroutine, and its hook may re-enter it.
type Machine struct {
	// Seed decides the random numbers of each run.
	Seed uint64
	// ReturnType answers Core.Compiler.return_type for a call signature. Without it the call is unsupported.
	ReturnType func(view world.View, sig *types.Type) (*types.Type, error)
	// Probe answers ccall(ProbeName, ...), by which top-level code hands values to the loader.
	Probe func(args []types.Value) error
	// Stale holds what code that was not run may have changed.
	Stale Stale
	// Dialect chooses among the variants of a method's code.
	Dialect ir.Dialect
	// WatchWrites makes runs keep the record that Wrote reads.
	WatchWrites bool
	// Overflows makes too deep a recursion throw StackOverflowError, as in Julia, and not pass a limit.
	Overflows bool
	// InstructionsPerStep is how many instructions of slot code count as one step.
	InstructionsPerStep int

	world *world.World
	host  *builtin.Host
	stack stack
	// running is set during a run, so that one started by the hook shares its limits.
	running bool
	state
	writes writeLog
	// unpaid counts the instructions that do not yet make up a step.
	unpaid int
}

// state is what a run that ends, in whatever way, must put back for the run around it.
type state struct {
	view  world.View
	depth int
	// handling is the exception of the innermost catch block that is running, in any frame.
	handling types.Value
}

// New returns a machine for w.
func New(w *world.World) *Machine {
	return &Machine{InstructionsPerStep: 1, world: w, host: builtin.NewHost(w.Types)}
}

// Call calls f, which may be a builtin, on args.
func (m *Machine) Call(view world.View, f types.Value, args ...types.Value) (types.Value, error) {
	return m.start(view, func() (types.Value, error) {
		fAndArgs := m.stack.push(1 + len(args))
		fAndArgs[0] = f
		copy(fAndArgs[1:], args)
		return m.call(fAndArgs)
	})
}

// Invoke runs the method of inst, without dispatch, on a function and arguments that fit its signature.
func (m *Machine) Invoke(view world.View, inst *ir.Instance, fAndArgs []types.Value) (types.Value, error) {
	return m.start(view, func() (types.Value, error) { return m.invoke(m.specialise(inst, fAndArgs), fAndArgs) })
}

// Run runs top-level code, which has no arguments.
func (m *Machine) Run(view world.View, code *ir.Code) (types.Value, error) {
	return m.start(view, func() (types.Value, error) {
		f := m.newFrame(nil, code)
		return m.execute(&f)
	})
}

// start makes body a run of its own.
func (m *Machine) start(view world.View, body func() (types.Value, error)) (types.Value, error) {
	outer, top, nested := m.state, m.stack.top, m.running
	defer func() { m.state, m.stack.top, m.running = outer, top, nested }()
	if !nested {
		m.host.Reset(m.Seed)
		m.writes = writeLog{}
	}
	m.view, m.handling, m.running = view, nil, true
	value, err := body()
	if stray, ok := err.(*refusal); ok {
		return nil, stray.cause
	}
	return value, err
}
