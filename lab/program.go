package lab

import (
	"errors"
	"fmt"
	"iter"
	"sync"

	"github.com/inferlab/inferlab/internal/julia/translate"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/internal/runtime/interp"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// The preludes are frozen, so all programs share them.
var wholePrelude, lazyPrelude = sync.OnceValues(load.Prelude), sync.OnceValues(load.LazyPrelude)

// Program is a loaded Julia file. It is for one goroutine.
// Elements of different programs must not be compared.
type Program struct {
	File *source.File
	// Queries are the file's own at first. They may be replaced by ones from [Program.Query].
	Queries []Query
	// Warnings name definitions outside the subset. They become errors for a query that reaches them.
	Warnings []*source.Error

	world *world.World
	// One of loaded and captured is set, by the front end that read the file.
	loaded   *load.Program
	captured *translate.Program
	named    func() []*types.Type
	// known is nil unless a Loader made the program.
	known map[Settings]*infer.Known
	// recapture loads another file in the Julia that read this one. It is nil for a snapshot.
	recapture func(*source.File) (*Facts, error)
}

func queryOf(q load.Query) Query {
	if q.Err != nil {
		q.Sig = nil
	}
	return Query(q)
}

// Load runs the definitions of a file. A fault of the input is a *source.Error.
func Load(f *source.File) (*Program, error) { return loadWithin(wholePrelude, f, load.MaxSteps) }

// LoadLazily is Load for a process that reads few files: it starts sooner, and each file costs more.
// The answers are the same, but not quite their steps.
func LoadLazily(f *source.File) (*Program, error) { return loadWithin(lazyPrelude, f, load.MaxSteps) }

func loadWithin(prelude func() (*world.World, error), f *source.File, steps int64) (p *Program, err error) {
	defer contain(&err, "loading "+f.Name)
	base, err := prelude()
	if err != nil {
		return nil, fmt.Errorf("internal error in the prelude: %v", err)
	}
	loaded, err := load.FileWithin(base, f, returnType, steps)
	if err != nil {
		return nil, err
	}
	p = &Program{File: f, Warnings: loaded.Warnings, Queries: make([]Query, len(loaded.Queries)), world: loaded.World, loaded: loaded}
	p.named = sync.OnceValue(p.findNamedTypes)
	for i, q := range loaded.Queries {
		p.Queries[i] = queryOf(q)
	}
	return p, nil
}

// returnType answers Core.Compiler.return_type for a program that is being run, as Julia 1.12 would.
func returnType(w *world.World, view world.View, sig *types.Type) (*types.Type, error) {
	meter := w.Types.Meter()
	defer func(running budget.Meter) { *meter = running }(*meter)
	engine, joined := infer.New(w, Config{Settings: Defaults()}.Assemble()), types.Bottom
	for _, a := range engine.Query(sig, view.Age) {
		if a.Err != nil {
			return nil, a.Err
		}
		if l := engine.Lattice(); a.Status == infer.OK {
			joined = l.Widen(l.Merge(joined, l.Widen(a.Element)))
		}
	}
	return joined, nil
}

// contain turns a panic into an error that says what was being done.
func contain(err *error, doing string) {
	switch failure := recover().(type) {
	case nil:
	case *budget.Exceeded:
		*err = fmt.Errorf("%s: %w", doing, failure)
	case *source.Error:
		*err = failure
	default:
		*err = fmt.Errorf("internal error while %s: %v", doing, failure)
	}
}

// Query reads a query such as f(::Int, ::Float64), to be asked after all of the file's definitions.
func (p *Program) Query(text string) Query {
	if p.captured != nil {
		return p.capturedQuery(text)
	}
	return queryOf(p.loaded.Query(text))
}

// Element reads a type or lattice element, such as Const(1) or PartialTuple(Tuple{Int, Any}, [Const(1), Any]).
func (p *Program) Element(text string) (e lattice.Element, err error) {
	defer contain(&err, "reading "+text)
	if p.loaded == nil {
		return nil, errNeedsReader
	}
	return p.loaded.Element(text)
}

// Thrown is the error of an expression that throws. It holds the Exception.
type Thrown = ask.Thrown

// Run executes an expression with the reference interpreter. A Julia exception is a *Thrown.
func (p *Program) Run(expression string) (v types.Value, err error) {
	defer contain(&err, "running "+expression)
	if p.loaded == nil {
		return nil, errNeedsReader
	}
	v, err = p.loaded.Eval(expression)
	if thrown, ok := errors.AsType[*interp.Thrown](err); ok {
		return nil, &Thrown{Exception: thrown.Value}
	}
	return v, err
}

// Lattice returns the program's lattice under the given settings.
func (p *Program) Lattice(s Settings) *lattice.Lattice {
	return lattice.New(p.world.Types, s.Lattice)
}

// Steps returns what the query in progress has cost so far. It is a tracer's clock.
func (p *Program) Steps() int64 { return p.world.Types.Meter().Spent() }

// Engine returns an engine for the program, with an empty code cache.
func (p *Program) Engine(c Config) *infer.Engine {
	assembled := c.Assemble()
	if p.known != nil && mayShare(c) {
		assembled.Known = p.known[c.Settings]
	}
	return infer.New(p.world, assembled)
}

// Infer answers the queries in order.
func (p *Program) Infer(c Config) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		engine := p.Engine(c)
		for _, q := range p.Queries {
			if !yield(Ask(engine, q)) {
				return
			}
		}
	}
}
