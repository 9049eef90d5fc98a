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
			if other.how == ir.ConstProp && ask.Relate(l, other.result, gap.ConstProp) == ask.Same &&
				(w.enter(wide, narrow) || gap.Relation == ask.Narrower && w.blameInlining(other, semi)) {
				return w.path
			}
		}
	}
	return Path{}
}

// blameInlining accounts for a const-prop frame that knows less than the optimised code, whose statements it cannot be paired with.
func (w *locator) blameInlining(f, semi *frameRecord) bool {
	w.path.Links = []Link{{Call: f.call, How: f.how, Result: lattice.Plain(f.result), frame: f}}
	d := Decision{Heuristic: ByStatement, At: f.call.Instance.Method.At, Got: f.result, Restored: semi.result}
	if _, code := semi.revisits(); code != nil && code.Promoted {
		d.Reason = "const-prop cannot see through a mutable object that the optimiser removed"
	} else if s := refusedConstant(f, map[*frameRecord]bool{}); s != nil {
		d.Heuristic, d.At, d.Call = ByGate, s.At, &Call{s.Callee, s.Args}
		d.Reason = "const-prop stops at a call that was inlined: " + s.refused.Reason
	}
	return d.Reason != "" && w.decide(d)
}

// refusedConstant finds a call that feeds the result, and was not refined although it is handed a constant.
func refusedConstant(f *frameRecord, seen map[*frameRecord]bool) *step {
	if f == nil || f.how != ir.ConstProp || seen[f] {
		return nil
	}
	seen[f] = true
	feeds := feeding(f.typed.Code, false)
	isConstant := func(e lattice.Element) bool {
		c, ok := e.(*lattice.Const)
		return ok && c.Value.TypeOf().Instance() == nil && !c.Value.TypeOf().IsKind()
	}
	for _, s := range f.steps {
		if s.Kind != infer.Called || !feeds[s.Index] || lattice.SingleValue(s.After) != nil {
			continue
		}
		if s.How == ir.Plain && s.refused != nil && slices.ContainsFunc(s.Args, isConstant) {
			return s
		}
		if below := refusedConstant(s.refined, seen); below != nil {
			return below
		}
	}
	return nil
}
