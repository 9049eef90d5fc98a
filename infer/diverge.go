package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Spell prints a signature as a call: f(::Int64, ::Float64).
func Spell(sig *types.Type) string { return stop.Spell(sig) }

// diagnoseLimit reads the stack that a limit has just stopped.
func (e *Engine) diagnoseLimit(exceeded *budget.Exceeded) (Status, error) {
	d := &stop.Divergence{Symptom: stop.Big, Limit: exceeded.Error()}
	at := source.Location{}
	if len(e.stack) > 0 {
		d.Instance, at = e.top().instance, e.stack[0].At()
	}
	if !e.findUnsettled(d) && !e.findGrowth(d) && exceeded.What != budget.Steps {
		return Failed, source.Errorf(at, "%s", exceeded)
	}
	return Diverged, d
}

// findGrowth looks for the outermost method whose frames have kept getting larger.
func (e *Engine) findGrowth(d *stop.Divergence) bool {
	const fewestRounds = 4
	rounds := map[*ir.Method][]*Frame{}
	var methods []*ir.Method
	for _, f := range e.stack {
		m := f.instance.Method
		earlier := rounds[m]
		if earlier == nil {
			methods = append(methods, m)
		}
		if earlier == nil || outgrows(f.instance.Sig, earlier[len(earlier)-1].instance.Sig) {
			rounds[m] = append(earlier, f)
		}
	}
	for _, m := range methods {
		if frames := rounds[m]; len(frames) >= fewestRounds {
			d.Symptom, d.Instance = stop.Growing, frames[0].instance
			for _, f := range frames {
				d.Signatures = append(d.Signatures, f.instance.Sig)
			}
			for f := frames[2].caller; f != nil && f.depth >= frames[1].depth; f = f.caller {
				d.Cycle = append(d.Cycle, f.instance)
			}
			slices.Reverse(d.Cycle)
			return true
		}
	}
	return false
}

// outgrows compares by depth, and at equal depth by the lengths and integers in the outer levels.
func outgrows(next, old *types.Type) bool {
	const levels = 4
	return next.Depth() > old.Depth() || next.Depth() == old.Depth() && bulk(next, levels) > bulk(old, levels)
}

func bulk(t *types.Type, levels int) float64 {
	if n, ok := t.IntLiteral(); ok {
		return max(float64(n), -float64(n))
	}
	total := 1.0
	if levels > 0 {
		for _, param := range t.Unwrap().Params() {
			total += bulk(param, levels-1)
		}
	}
	return total
}

// findUnsettled looks for a frame that has gone over its blocks far more often than any honest climb needs.
func (e *Engine) findUnsettled(d *stop.Divergence) bool {
	const mostRounds = 50
	for _, f := range e.stack {
		if f.typed == nil || f.visits < mostRounds*len(f.typed.Entry) {
			continue
		}
		d.Symptom, d.Instance, d.Visits, d.Element = stop.Unsettled, f.instance, f.visits, f.result.Element
		deepest := elementDepth(d.Element)
		for slot, v := range f.vars.All() {
			if name := f.typed.Code.Slots[slot].Name; name != "" && slot >= len(f.args) && elementDepth(v.Element) > deepest {
				d.Variable, d.Element, deepest = name, v.Element, elementDepth(v.Element)
			}
		}
		return true
	}
	return false
}

// elementDepth follows the deepest-looking field only, as a shared element can be huge as a tree.
func elementDepth(e lattice.Element) int {
	for depth := 0; ; depth++ {
		fields, partial := lattice.Fields(e)
		if t, ok := e.(*types.Type); ok {
			return depth + t.Depth()
		} else if !partial || len(fields) == 0 {
			return depth
		}
		e = fields[max(0, slices.IndexFunc(fields, func(field lattice.Element) bool { _, ok := lattice.Fields(field); return ok }))]
	}
}

// realCodeBudgets is how many default budgets a query of a real Julia's program may take.
// From a cold cache it may have to infer much of Base.
const realCodeBudgets = 20

// reprieve renews the default budget for as long as nothing is seen to grow.
func (e *Engine) reprieve(spent int64) int64 {
	if spent > realCodeBudgets*DefaultBudget || e.findUnsettled(&stop.Divergence{}) || e.findGrowth(&stop.Divergence{}) {
		return 0
	}
	return DefaultBudget
}
