package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
)

// workspace is the storage of one run, which later runs use again: the graph, and each pass's own state.
type workspace struct {
	graph graph

	builder    builder
	inliner    inliner
	replacer   replacer
	promoter   promoter
	simplifier simplifier
	prover     prover
	layout     layout

	// A run that another starts has the workspace inside that one's. So the large graphs of outer runs grow few workspaces.
	outer, inner *workspace
}

func newWorkspace() *workspace {
	w := new(workspace)
	g := &w.graph
	w.builder.graph, w.inliner.graph, w.replacer.graph, w.promoter.graph, w.simplifier.graph, w.prover.graph = g, g, g, g, g, g
	w.prover.layout = &w.layout
	return w
}

func (o *Optimiser) acquire(header ir.Func) (w *workspace) {
	if o.running != nil {
		w = o.running.inner
	} else {
		w, _ = o.Scratch.Get().(*workspace)
	}
	if w == nil {
		if w = newWorkspace(); o.running != nil {
			w.outer, o.running.inner = o.running, w
		}
	}
	o.running, w.graph.Optimiser, w.graph.header = w, o, header
	w.graph.clear()
	w.graph.room.reset()
	w.graph.calls = append(w.graph.calls[:0], nil)
	return w
}

func (o *Optimiser) release(w *workspace) {
	w.graph.Optimiser, w.builder.typed = nil, nil
	if o.running = w.outer; w.outer == nil {
		o.Scratch.Put(w)
	}
}

// Abandon forgets the runs that a panic has cut short.
func (o *Optimiser) Abandon() { o.running = nil }

func (w *workspace) layOut() *ir.Func { return w.layout.layOut(&w.graph) }
