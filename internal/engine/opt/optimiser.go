package opt

import (
	"sync"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/lattice"
)

// One method's IR, with everything inlined, may have MaxNodes statements, and
// NodesPerStatement more for each statement of the longest method that went into it.
const (
	MaxNodes          = 60_000
	NodesPerStatement = 32
)

// The names of the built-in passes. The last two are outside the pipeline.
const (
	SSA       = "ssa"
	Inline    = "inline"
	SROA      = "sroa"
	Promote   = "promote"
	DeadCode  = "dce"
	ByAddress = "by-address" // runs late, on a copy
	Refine    = "refine"     // applies the results of semi-concrete evaluation
)

// passes is the pipeline (run_passes_ipo_safe). Each leaves valid IR.
var passes = [...]struct {
	name string
	run  func(*workspace)
}{
	{SSA, func(w *workspace) { w.builder.run() }},
	{Inline, func(w *workspace) { w.inliner.run() }},
	// Inlining brings a value's construction and its uses into one body.
	{SROA, func(w *workspace) { w.replacer.run() }},
	// A box stops escaping only once the closure that held it is gone.
	{Promote, func(w *workspace) { w.promoter.run() }},
	// SROA turns conditions into constants and leaves aggregates unused.
	{DeadCode, func(w *workspace) { w.simplifier.run() }},
}

// PassNames lists the built-in passes in order.
func PassNames() []string {
	var names []string
	for _, p := range passes {
		names = append(names, p.name)
	}
	return append(names, ByAddress, Refine)
}

// Pass is a user's own step of the pipeline.
type Pass struct {
	Name string
	// After names the pass of the pipeline that this one follows. Empty means the last.
	After string
	// Run changes f, which is its own copy. It may replace a node by an OpCopy or an OpNop.
	// What it leaves must pass the verifier, or Optimise panics with the *ir.Violation.
	Run func(l *lattice.Lattice, f *ir.Func)
}

// Event is the start or the end of a pass.
type Event struct {
	Pass     string
	Instance *ir.Instance
	Done     bool

	work *workspace
	code *ir.Func
}

// Func returns the IR as it stands, or nil before the first pass has made any.
// It may only be called while the observer runs; the result may be kept, and must not be changed.
func (e Event) Func() *ir.Func {
	if e.work == nil || len(e.work.graph.blocks) == 0 {
		return e.code
	}
	return e.work.layOut()
}

// Size returns the number of statements that the IR has now.
func (e Event) Size() int {
	if e.work != nil {
		return e.work.graph.size()
	}
	return len(e.code.Nodes)
}

// Optimiser runs the passes. It belongs to one goroutine, and may be entered again through ir.Body.
type Optimiser struct {
	// Observe, if set, is called before and after each pass.
	Observe func(Event)
	// Passes are added to the pipeline.
	Passes []Pass
	// InlineCost, if set, revises the cost of a body.
	InlineCost func(f *ir.Func, cost int) int
	// MostArguments, if set, returns the most arguments that any method of the same function names.
	MostArguments func(*ir.Method) int
	// Scratch holds working storage between runs. Optimisers may share one, but nothing else may use it.
	Scratch *sync.Pool

	lattice  *lattice.Lattice
	types    *types.Universe
	settings Settings
	builtins *builtin.Settings

	// running is the workspace of the innermost run in progress, or nil.
	running   *workspace
	lasting   lasting
	constants slab.Of[lattice.Const]
	callees   slab.Of[ir.Callee]
	cases     slab.Of[ir.Case]
	// called remembers, for each method asked about, the arguments that its body calls.
	called map[*ir.Method]uint64
	// elements is scratch space for the arguments of one call of a builtin.
	elements []lattice.Element
	// address is the machine-level type of addresses, declared on first use.
	address *types.Type
}

// New returns an optimiser that works in the given lattice, with inference's rules for builtins.
func New(l *lattice.Lattice, s Settings, rules *builtin.Settings) *Optimiser {
	return &Optimiser{Scratch: new(sync.Pool), lattice: l, types: l.Types, settings: s, builtins: rules}
}

// Optimise returns the code that Julia would cache for t, with its cost and effects.
// Its work is charged to the universe's meter. Inlining asks each callee's ir.Body for its code,
// which must see to it that a long chain of callees does not overflow the stack.
func (o *Optimiser) Optimise(t *ir.Typed) *ir.Func { return o.Summarise(t, true).Code }

// Summary is what optimising has found of a body.
type Summary struct {
	// Code is nil if it was not kept, which it always is if it is inlineable.
	Code       *ir.Func
	Effects    ir.Effects
	Statements int
}

// alwaysKept is the size of graph below which code takes less room than the typed code that it could be made from again.
const alwaysKept = 48

// Summarise is Optimise that, as Julia does, may drop code that is not inlineable, unless keep is set.
func (o *Optimiser) Summarise(t *ir.Typed, keep bool) Summary {
	w := o.acquire(ir.Func{Instance: t.Instance, Args: t.Args, StaticParams: t.StaticParams, Result: lattice.Plain(t.Result), Effects: t.Effects, Longest: len(t.Stmts)})
	g := &w.graph
	w.builder.typed = t
	w.runPipeline()
	g.sweep()
	if o.settings.RefineEffects {
		g.header.Effects = w.prover.provenEffects()
	}
	g.header.Cost = g.inliningCost()
	if !keep && g.header.Cost == ir.MaxCost && o.InlineCost == nil && len(g.nodes) >= alwaysKept {
		dropped := Summary{Effects: g.header.Effects, Statements: g.size()}
		o.release(w)
		return dropped
	}
	f := w.layOut()
	if o.InlineCost != nil {
		f.Cost = min(max(o.InlineCost(f, f.Cost), 0), ir.MaxCost)
	}
	f.Inlineable = f.Cost != ir.MaxCost
	if o.settings.WidenCachedIR {
		for i := range f.Nodes {
			f.Nodes[i].Element = o.lattice.Widen(f.Nodes[i].Element)
		}
	}
	if o.settings.ByAddress {
		g.load(f)
		w.run(ByAddress, func(w *workspace) { passByAddress(&w.graph) })
	}
	o.release(w)
	return Summary{f, f.Effects, len(f.Nodes)}
}

func (w *workspace) runPipeline() {
	for i, p := range passes {
		w.run(p.name, p.run)
		for _, own := range w.graph.Passes {
			if own.After == p.name || own.After == "" && i == len(passes)-1 {
				w.runOwn(own)
			}
		}
	}
}

func (w *workspace) run(name string, pass func(*workspace)) {
	w.notify(Event{Pass: name, work: w})
	pass(w)
	w.notify(Event{Pass: name, work: w, Done: true})
}

// runOwn verifies what a user's pass leaves, as the built-in passes trust their input.
func (w *workspace) runOwn(p Pass) {
	w.notify(Event{Pass: p.Name, work: w})
	f := w.layOut()
	p.Run(w.graph.lattice, f)
	w.notify(Event{Pass: p.Name, code: f, Done: true})
	if v := (ir.Verifier{Lattice: w.graph.lattice}).Check(p.Name, f); v != nil {
		panic(v)
	}
	w.graph.load(f)
}

func (w *workspace) notify(e Event) {
	if w.graph.Observe != nil {
		e.Instance = w.graph.header.Instance
		w.graph.Observe(e)
	}
}

// Verify returns the first rule broken by the IR that a pass has left, or nil.
func (s Settings) Verify(l *lattice.Lattice, pass string, f *ir.Func) *ir.Violation {
	verifier := ir.Verifier{Lattice: l}
	if s.Faults.VerifierUsesStorage {
		verifier.VariableType = func(r ir.DebugRecord) *types.Type {
			if r.Deref {
				return l.Widen(f.ElementOf(r.Value))
			}
			return r.Type
		}
	}
	return verifier.Check(pass, f)
}
