package diagnose

import (
	"iter"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/internal/setup"
)

// Inspection says what [Program.Optimise] does between passes.
type Inspection struct {
	// Verify runs the verifier after every pass on every body, the late by-address pass included.
	// Bodies that inference has no need to optimise are then optimised too.
	Verify bool
	// Keep chooses the passes after which the IR is kept as a Stage. Nil keeps none.
	Keep func(pass string) bool
}

// Stage is the IR of one body as a pass left it.
type Stage struct {
	Pass string
	Func *ir.Func
	// Own marks the body of a method that the query itself matches.
	Own bool
}

// Optimised is a query's result together with its code.
type Optimised struct {
	ask.Result
	// Code holds the IR that would be cached for each answer, or nil where there is none.
	Code []*ir.Func
	// Stages are in the order in which the passes ended. A body that an earlier query left in the cache has none.
	Stages []Stage
	// Verified counts the passes whose result was found valid.
	Verified int
	// Violation is the first rule that a pass broke. It ends the query, whose answer then has failed.
	Violation *ir.Violation
}

// PassNames lists the optimiser's passes under this configuration, a plug-in's last.
func PassNames(c setup.Config) []string {
	names := opt.PassNames()
	for _, p := range c.Assemble().Passes {
		names = append(names, p.Name)
	}
	return names
}

// Optimise answers the queries in order, and optimises the methods that they match.
func (p *Program) Optimise(c setup.Config, in Inspection) iter.Seq[Optimised] {
	return func(yield func(Optimised) bool) {
		c.Settings.Optimiser.ByAddress = c.Settings.Optimiser.ByAddress || in.Verify
		watcher := &passWatcher{Inspection: in, engine: p.Engine(c), visited: map[ir.Body]bool{}}
		watcher.engine.Inspect = watcher.inspect
		for _, q := range p.Queries {
			if !yield(watcher.optimise(q)) {
				return
			}
		}
	}
}

type passWatcher struct {
	Inspection
	engine *infer.Engine
	found  Optimised
	// depth counts the passes in progress: inlining optimises callees.
	depth int
	own   bool
	// pending holds the bodies that verified code calls without inlining them.
	pending []ir.Body
	visited map[ir.Body]bool
}

func (w *passWatcher) optimise(q ask.Query) Optimised {
	w.found, w.pending = Optimised{}, nil
	result := ask.One(w.engine, q)
	for i := range result.Answers {
		a := &result.Answers[i]
		w.own = true
		code := w.optimiseBody(a, a.Body)
		w.own = false
		for len(w.pending) > 0 && a.Status == infer.OK {
			next := w.pending[0]
			w.pending = w.pending[1:]
			w.optimiseBody(a, next)
		}
		w.found.Code = append(w.found.Code, code)
	}
	w.found.Result = result
	return w.found
}

// optimiseBody makes a fail if the work does.
func (w *passWatcher) optimiseBody(a *infer.Answer, body ir.Body) *ir.Func {
	if a.Status != infer.OK {
		return nil
	}
	w.depth = 0
	code, err := w.engine.Optimise(infer.Answer{Result: infer.Result{Body: body}})
	if _, diverged := err.(*stop.Divergence); diverged {
		a.Status, a.Err = infer.Diverged, err
	} else if err != nil {
		a.Status, a.Err = infer.Failed, err
	}
	return code
}

func (w *passWatcher) inspect(e opt.Event) {
	if !e.Done {
		w.depth++
		return
	}
	w.depth--
	keep := w.Keep != nil && w.Keep(e.Pass)
	if !keep && !w.Verify {
		return
	}
	f := e.Func()
	if w.Verify {
		w.verify(e.Pass, f)
	}
	if keep {
		w.found.Stages = append(w.found.Stages, Stage{Pass: e.Pass, Func: f, Own: w.own && w.depth == 0})
	}
}

func (w *passWatcher) verify(pass string, f *ir.Func) {
	if violation := w.engine.Optimiser.Verify(w.engine.Lattice(), pass, f); violation != nil {
		if w.found.Violation == nil {
			w.found.Violation = violation
		}
		panic(violation) // no later pass could be trusted; the engine turns this into a failed answer
	}
	w.found.Verified++
	for _, n := range f.Nodes {
		if n.Op == ir.OpInvoke && n.Callee.Case.Body != nil && !w.visited[n.Callee.Case.Body] {
			w.visited[n.Callee.Case.Body] = true
			w.pending = append(w.pending, n.Callee.Case.Body)
		}
	}
}
