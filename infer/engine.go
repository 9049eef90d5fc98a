package infer

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/internal/engine/rules"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/runtime/interp"
	"github.com/inferlab/inferlab/internal/runtime/standin"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// DefaultBudget is the steps that one query may take. A step is a fraction of a microsecond, so
// a hang is stopped in about a second; a chain of 10,000 functions takes a quarter of the budget.
const DefaultBudget = 2_500_000

// instructionsPerStep prices concrete evaluation, as running an instruction is far cheaper than inferring it.
const instructionsPerStep = 8

// Settings are the engine's own heuristics. docs/settings.md lists them.
type Settings = rules.Settings

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings { return rules.Defaults() }

// Config is everything that decides an engine's answers.
type Config struct {
	Settings  Settings
	Lattice   lattice.Settings
	Builtins  builtin.Settings
	Optimiser opt.Settings

	// Limiter may be nil: then nothing is widened.
	Limiter Limiter
	// Gate guesses whether refining a call will pay, and Guard stops refinement that would not end.
	// Both must admit a call before the Strategies are tried, in order. Either may be nil.
	Gate, Guard Gate
	Strategies  []Strategy
	// Merger may be nil: then the lattice's own merge is used.
	Merger Merger
	// Layers are added to the lattice, the first on top.
	Layers []lattice.Layer

	// The next four may be nil. Each is handed the decision so far, and returns the one to use.

	// MaxMethods gives the most methods that a call may match and still be inferred. Args starts with the function.
	MaxMethods func(args []lattice.Element, limit int) int
	// SplitUnions says whether to look up a call once for each choice of members from its unions.
	SplitUnions func(args []lattice.Element, split bool) bool
	// Evaluate says whether to run a call whose arguments are all constant. That is sound only if its effects are Foldable.
	Evaluate func(callee *ir.Instance, args []lattice.Element, effects ir.Effects, run bool) bool
	// InlineCost prices optimised code, which it must not change. At ir.MaxCost or more it is not inlined.
	InlineCost func(code *ir.Func, cost int) int

	// Setting declares a plug-in's own setting, a whole number, and returns its value.
	Setting func(key string, usual int, help string) int

	// Passes are added to the optimiser's.
	Passes []opt.Pass

	// Recycle lets the engine use the storage of frames and calls again. It is a promise that no plug-in keeps one.
	Recycle bool

	// Known, if set, was learnt under this very configuration in the world that the engine's was forked from.
	Known *Known

	// Budget is the steps that one query may take; 0 means DefaultBudget.
	Budget int64
	// Overlay makes dispatch prefer the program's overlay table.
	Overlay bool
	// Tracer, if set, is told of every step.
	Tracer func(Event)
	// BriefTrace makes tracing cheap, for a Tracer that only counts: it is not told of passes or of
	// revisited statements, and must keep neither an event's Frame nor its Args.
	BriefTrace bool
	// Inspect, if set, is called around each pass of the optimiser, and may look at the IR.
	Inspect func(opt.Event)
}

// Engine infers the queries of one program, which share its code cache. It is for one goroutine.
type Engine struct {
	Config

	world     *world.World
	types     *types.Universe
	lattice   *lattice.Lattice
	meter     *budget.Meter
	machine   *interp.Machine
	optimiser *opt.Optimiser
	view      world.View
	standIns  standin.Table

	cache     cache
	instances slab.Pages[*instanceState]
	methods   map[*ir.Method]*methodState
	stack     []*Frame
	awaited   map[awaiting]bool
	// evaluations holds, by hash, the calls of Base and packages that have been run.
	evaluations map[uint64]*evaluation
	queries     int
	frames      int
	// entered counts the frames of the current query, by how they infer.
	entered [ir.SemiConcrete + 1]int
	storage
	borrower
}

// New returns an engine with an empty code cache.
func New(w *world.World, cfg Config) *Engine {
	const usualMethods = 28
	e := &Engine{Config: cfg, world: w, types: w.Types, meter: w.Types.Meter(), methods: make(map[*ir.Method]*methodState, usualMethods)}
	if e.Budget == 0 {
		e.Budget = DefaultBudget
	}
	e.diverted = w.ExtendsBase()
	e.lattice = lattice.New(w.Types, cfg.Lattice)
	e.lattice.Layers = cfg.Layers
	e.machine = interp.New(w)
	e.machine.InstructionsPerStep, e.machine.Dialect = instructionsPerStep, cfg.Settings.Dialect()
	if w.StandIns {
		e.standIns = standin.Of(cmp.Or(cfg.Settings.Base, Defaults().Base))
	}
	return e
}

// Lattice returns the lattice that the engine's answers belong to.
func (e *Engine) Lattice() *lattice.Lattice { return e.lattice }

// Status tells how a query ended.
type Status uint8

// The ways in which a query can end.
const (
	OK Status = iota
	NoMethod
	Diverged
	Unsupported
	Failed
)

// String spells the status as the JSON output does.
func (s Status) String() string {
	return [...]string{"ok", "no-method", "diverged", "unsupported", "error"}[s]
}

// Answer is the result of a query for one matching method.
type Answer struct {
	Status   Status
	Instance *ir.Instance
	// Result is set if Status is OK. Its Element is never a Conditional or LimitedAccuracy.
	Result
	// Typed is the method's body with an element on each statement.
	Typed *ir.Typed
	// Err says what grew if Status is Diverged. Otherwise it is a *source.Error for a fault of the input, or tells of a bug in the engine or a plug-in.
	Err   error
	Steps int64
	// Frames counts the times that a method's source was inferred, plainly or by const-prop.
	Frames int
	// ConstPropFrames is the latter part of Frames. SemiConcreteFrames counts evaluations of IR, which are no part of it.
	ConstPropFrames, SemiConcreteFrames int
	// Notes say where inference departed on purpose from an unsound rule of Julia's.
	Notes []string
}

// Query infers each method that a call with the signature sig can reach at the given age.
func (e *Engine) Query(sig *types.Type, age ir.Age) []Answer {
	e.view = world.View{Age: age, Overlay: e.Overlay, Order: world.Order(e.Settings.MatchOrder)}
	var matches []ir.Match
	lookup := e.guarded(func(*Answer) {
		// Answers come in the order of the source under every profile, so that two profiles can be compared.
		matches = e.world.Matches(sig, world.View{Age: age, Overlay: e.Overlay, Order: world.AgeOrder}, -1).Matches
		e.checkCount(nil, sig, matches, -1)
	})
	if lookup.Status != OK {
		return []Answer{lookup}
	}
	if len(matches) == 0 {
		return []Answer{{Status: NoMethod}}
	}
	answers := make([]Answer, len(matches))
	for i, match := range matches {
		answers[i] = e.guarded(func(a *Answer) { e.answer(a, match) })
	}
	return answers
}

func (e *Engine) answer(a *Answer, match ir.Match) {
	e.queries++
	e.awaited, e.taken = nil, e.taken[:0]
	a.Instance = e.world.Instance(match)
	state := e.stateOf(a.Instance)
	if match.Method.NoSpecializeInfer {
		state = e.stateAt(match.Method, e.unspecialised(match.Method, match.Sig))
	}
	if e.shapeOf(state, nil) == nil {
		a.Result = Result{Element: types.Any, Exception: types.Any, Effects: unfollowed}
		return
	}
	f := e.enter(state, ir.Plain, nil, e.plainArgs(state))
	e.solve(f)
	a.Result, a.Typed = f.result, f.typed
	a.Element, a.Notes = lattice.Plain(a.Element), e.lattice.Departures.Since(f.began).Notes()
	e.checkQueried(a, e.plainArgs(state))
	if a.Exception = lattice.IgnoreLimited(a.Exception); !e.Settings.ExceptionTypes {
		a.Exception = types.Any
	}
	e.release(f)
}

// Optimise returns the IR of a query's own method, which Query leaves unoptimised.
// It is nil if the body rests on recursion that was cut short.
func (e *Engine) Optimise(a Answer) (code *ir.Func, err error) {
	if a.Body == nil {
		return nil, a.Err
	}
	err = e.guarded(func(*Answer) { code = a.Body.Optimised() }).Err
	return code, err
}

// Proven returns a with the effects that Base.infer_effects gives, which optimising the query's own method may improve.
func (e *Engine) Proven(a Answer) Answer {
	if own, ok := a.Body.(*body); ok && a.Status == OK && e.optimiserMayRefine(a.Effects) {
		if err := e.guarded(func(*Answer) { a.Effects = own.summarised().Effects }).Err; err != nil {
			a.Status, a.Err = Failed, err
		}
	}
	return a
}

// guarded runs one piece of work under a fresh budget. It is the one place where panics end.
func (e *Engine) guarded(work func(*Answer)) (a Answer) {
	if e.meter.Reset(e.Budget); e.Budget == DefaultBudget && e.world.Source != nil {
		e.meter.Reprieve = e.reprieve
	}
	clear(e.entered[:])
	defer func() {
		a.Steps, a.Frames = e.meter.Spent(), e.entered[ir.Plain]+e.entered[ir.ConstProp]
		a.ConstPropFrames, a.SemiConcreteFrames = e.entered[ir.ConstProp], e.entered[ir.SemiConcrete]
		e.meter.Reset(0)
		if failure := recover(); failure != nil {
			a.Result, a.Typed = Result{}, nil
			a.Status, a.Err = e.diagnose(failure)
			e.abandon()
		}
	}()
	work(&a)
	return a
}

func (e *Engine) diagnose(failure any) (Status, error) {
	switch failure := failure.(type) {
	case *budget.Exceeded:
		return e.diagnoseLimit(failure)
	case *source.Error:
		if failure.Unsupported {
			return Unsupported, failure
		}
		return Failed, failure
	}
	fault := &stop.Fault{Message: fmt.Sprint(failure), Trace: string(debug.Stack())}
	if len(e.stack) > 0 {
		fault.In = e.top().instance
	}
	return Failed, fault
}

// refuse ends the query because it reached something that cannot be inferred.
// A place in a library is replaced by the user's own call that led there.
func (e *Engine) refuse(from *Frame, err error) {
	var fault *source.Error
	if !errors.As(err, &fault) {
		panic(err)
	}
	placed := *fault
	for from != nil && from.instance.Method.Library {
		from = from.caller
	}
	if from != nil && placed.File != from.instance.Method.At.File {
		placed.Location = from.At()
	}
	panic(&placed)
}
