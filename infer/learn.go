package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/lattice"
)

// Learn infers calls in a world that is about to be frozen, and keeps what its forks can share.
// Each engine gets a configuration of its own from configure. One that keeps const-prop's results past a query cannot share.
func Learn(w *world.World, configure func() Config, calls []*types.Type) *Known {
	l := &lesson{world: w, configure: configure, all: new(Known), tried: map[*ir.Instance]bool{}}
	for _, sig := range calls {
		for _, match := range w.Matches(sig, world.View{Age: w.Age()}, -1).Matches {
			l.learn(w.Instance(match))
		}
	}
	return l.all
}

// lesson is the inference of one instance, in an engine of its own.
type lesson struct {
	world     *world.World
	configure func() Config
	all       *Known
	tried     map[*ir.Instance]bool

	// outer is the lesson that waits for this one.
	outer *lesson
	known
}

// learn tries an instance, unless its method is in progress: no limiter would end such a chain.
func (l *lesson) learn(inst *ir.Instance) {
	for outer := l; outer.outer != nil; outer = outer.outer {
		if outer.instance.Method == inst.Method {
			return
		}
	}
	if l.tried[inst] || !world.Heritable(inst.Sig) {
		return
	}
	l.tried[inst] = true
	for inst.Serial >= len(l.all.bySerial) {
		l.all.bySerial = append(l.all.bySerial, nil)
	}
	inner := &lesson{world: l.world, configure: l.configure, all: l.all, tried: l.tried, outer: l, known: known{instance: inst}}
	if inner.infer() {
		l.all.bySerial[inst.Serial] = &inner.known
	}
}

// infer reports whether the instance took one frame, and everything else that it needed was known.
func (l *lesson) infer() (shareable bool) {
	e := New(l.world, l.configure())
	e.Known, e.lesson, e.queries = l.all, l, 1
	e.view = world.View{Age: l.world.Age(), Order: world.Order(e.Settings.MatchOrder)}
	e.guarded(func(*Answer) {
		caller := e.push(&instanceState{instance: &ir.Instance{Method: new(ir.Method)}, method: new(methodState)}, ir.Plain, nil)
		state := e.stateOf(l.instance)
		e.resultOf(state, &Call{Caller: caller})
		if state.latest == nil || e.entered[ir.Plain] != 2 || e.diverted {
			return
		}
		l.entry, l.within = *state.latest, append(slices.Clip(e.taken), &l.known)
		l.Body = frozen(l.Body)
		for i := range l.refined {
			l.refined[i].result.Body = frozen(l.refined[i].result.Body)
		}
		shareable = true
	})
	return shareable
}

// noteRefinement records a result of const-prop, if the engine is in a lesson.
func (e *Engine) noteRefinement(inst *ir.Instance, args []lattice.Element, r Result) {
	if e.lesson != nil {
		e.lesson.refined = append(e.lesson.refined, refinement{inst, args, r})
	}
}

// noteLookup spoils a lesson if a program's own function could be among the matches.
func (e *Engine) noteLookup(sig *types.Type) {
	if e.lesson != nil && world.CalleeName(sig) == nil {
		e.diverted = true
	}
}

// frozenBody is code that no longer needs its engine.
type frozenBody struct{ code *ir.Func }

func frozen(b ir.Body) ir.Body {
	if b == nil {
		return nil
	}
	code := b.Optimised()
	for i := range code.Nodes {
		if callee := code.Nodes[i].Callee; callee != nil {
			callee.Case.Body = nil
		}
	}
	return &frozenBody{code}
}

func (b *frozenBody) Optimised() *ir.Func { return b.code }

func (b *frozenBody) Inlineable() *ir.Func {
	if b.code.Inlineable {
		return b.code
	}
	return nil
}
