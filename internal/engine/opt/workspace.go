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
}

func newWorkspace() *workspace {
	w := new(workspace)
	g := &w.graph
	w.builder.graph, w.inliner.graph, w.replacer.graph, w.promoter.graph, w.simplifier.graph, w.prover.graph = g, g, g, g, g, g
	return w
}

func (o *Optimiser) acquire(header ir.Func) *workspace {
	w, _ := o.Scratch.Get().(*workspace)
	if w == nil {
		w = newWorkspace()
	}
	w.graph.Optimiser, w.graph.header = o, header
	w.graph.clear()
	return w
}

func (o *Optimiser) release(w *workspace) {
	w.graph.Optimiser, w.builder.typed = nil, nil
	o.Scratch.Put(w)
}

func (w *workspace) layOut() *ir.Func { return w.layout.layOut(&w.graph) }
