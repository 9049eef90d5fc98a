package diagnose

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
)

// LocateGap finds where one strategy fell behind the other in a gap that [Program.Compare] reported under the
// same configuration. The path starts at the gap's callee, and is empty if no single statement is to blame.
func (p *Program) LocateGap(c setup.Config, gap Gap) Path { return p.LocateGaps(c, []Gap{gap})[0] }

// LocateGaps is [Program.LocateGap] for many gaps, from one traced run.
func (p *Program) LocateGaps(c setup.Config, gaps []Gap) []Path {
	r := &recording{frames: map[*infer.Frame]*frameRecord{}, finished: map[*ir.Instance][]*frameRecord{}, queries: make([][]*frameRecord, 1)}
	c.Tracer, c.Settings.Optimiser.DebugRecords = r.observe, p.affordsDebugRecords()
	for range p.Compare(c) {
	}
	paths := make([]Path, len(gaps))
	for i, gap := range gaps {
		paths[i] = r.locateGap(p.Lattice(c.Settings), gap)
	}
	return paths
}

func (r *recording) locateGap(l *lattice.Lattice, gap Gap) Path {
	w := &locator{lattice: l, visited: map[*frameRecord]bool{}}
	frames := r.finished[gap.Call.Instance]
	for i, semi := range frames {
		if semi.how != ir.SemiConcrete || ask.Relate(l, semi.result, gap.SemiConcrete) != ask.Same {
			continue
		}
		// Const-prop runs second, unless an earlier call has left its result in the cache.
		for _, other := range slices.Concat(frames[i+1:], frames[:i]) {
			wide, narrow := semi, other
			if gap.Relation == ask.Narrower {
				wide, narrow = other, semi
			}
			if other.how == ir.ConstProp && ask.Relate(l, other.result, gap.ConstProp) == ask.Same && w.enter(wide, narrow) {
				return w.path
			}
		}
	}
	return Path{}
}
