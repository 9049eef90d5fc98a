package diagnose

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/setup"
)

// LocateGap finds where semi-concrete evaluation fell behind const-prop in a gap that
// [Program.Compare] reported under the same configuration. The path starts at the gap's callee,
// and is empty if no single statement is to blame.
func (p *Program) LocateGap(c setup.Config, gap Gap) Path {
	r := &recording{frames: map[*infer.Frame]*frameRecord{}, finished: map[*ir.Instance][]*frameRecord{}, queries: make([][]*frameRecord, 1)}
	c.Tracer, c.Settings.Optimiser.DebugRecords = r.observe, p.affordsDebugRecords()
	for range p.Compare(c) {
	}
	w := &locator{lattice: p.Lattice(c.Settings), visited: map[*frameRecord]bool{}}
	frames := r.finished[gap.Call.Instance]
	for i, semi := range frames {
		if semi.how != ir.SemiConcrete || ask.Relate(w.lattice, semi.result, gap.SemiConcrete) != ask.Same {
			continue
		}
		// Const-prop runs second, unless an earlier call has left its result in the cache.
		for _, other := range slices.Concat(frames[i+1:], frames[:i]) {
			if other.how == ir.ConstProp && ask.Relate(w.lattice, other.result, gap.ConstProp) == ask.Same && w.enter(semi, other) {
				return w.path
			}
		}
	}
	return Path{}
}
