package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Symptom tells what inference was doing when it ran out.
type Symptom uint8

// The symptoms. The first two are evidence of a hang; the last is not.
const (
	Growing   Symptom = iota // one method is called with ever larger signatures
	Unsettled                // one frame's fixed point keeps moving
	Big                      // neither: the program may just need a larger budget
)

// Divergence describes a query that ran out of steps, or built types past every limit.
type Divergence struct {
	Symptom Symptom
	// Limit says what ran out.
	Limit string
	// Instance is the first frame of the growing method, the unsettled frame, or else the last frame.
	Instance *ir.Instance
	// Signatures are those of the growing method's frames, outermost first.
	Signatures []*types.Type
	// Cycle is the frames from one of those to the next.
	Cycle []*ir.Instance
	// Variable and Element are the unsettled frame's largest variable, or "" and its result.
	Variable string
	Element  lattice.Element
	// Visits counts the blocks that the unsettled frame has inferred.
	Visits int
}

func (d *Divergence) Error() string {
	const shown, width = 4, 240
	var text strings.Builder
	text.WriteString(d.Limit)
	switch d.Symptom {
	case Growing:
		fmt.Fprintf(&text, "; the signature of %s grew through %d nested calls:", d.Instance.Method.Name, len(d.Signatures))
		for _, sig := range d.Signatures[:min(shown, len(d.Signatures))] {
			text.WriteString("\n  " + clip(Spell(sig), width))
		}
		text.WriteString("\n  ...")
	case Unsettled:
		what := "its result"
		if d.Variable != "" {
			what = d.Variable
		}
		fmt.Fprintf(&text, "; %s did not settle in %d visits of its blocks, and %s is now %s",
			clip(Spell(d.Instance.Sig), width), d.Visits, what, clip(d.Element.String(), width))
	case Big:
		text.WriteString("; nothing was seen to grow, so a larger budget may do")
	}
	return text.String()
}

func clip(text string, width int) string {
	if runes := []rune(text); len(runes) > width {
		return string(runes[:width]) + "..."
	}
	return text
}

// Spell prints a signature as a call: f(::Int64, ::Float64).
func Spell(sig *types.Type) string {
	params := sig.Unwrap().Params()
	if len(params) == 0 {
		return sig.String()
	}
	callee := "(::" + params[0].String() + ")"
	if value := lattice.SingleValue(params[0]); value != nil {
		callee = types.Repr(value)
	}
	args := make([]string, len(params)-1)
	for i, param := range params[1:] {
		args[i] = "::" + param.String()
	}
	text := callee + "(" + strings.Join(args, ", ") + ")"
	var vars []string
	for ; sig.Kind() == types.KindUnionAll; sig = sig.Body() {
		vars = append(vars, sig.Var().String())
	}
	if vars != nil {
		text += " where {" + strings.Join(vars, ", ") + "}"
	}
	return text
}

// diagnoseLimit reads the stack that a limit has just stopped.
func (e *Engine) diagnoseLimit(exceeded *budget.Exceeded) (Status, error) {
	d := &Divergence{Symptom: Big, Limit: exceeded.Error()}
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
func (e *Engine) findGrowth(d *Divergence) bool {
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
			d.Symptom, d.Instance = Growing, frames[0].instance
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
func (e *Engine) findUnsettled(d *Divergence) bool {
	const mostRounds = 50
	for _, f := range e.stack {
		if f.typed == nil || f.visits < mostRounds*len(f.typed.Entry) {
			continue
		}
		d.Symptom, d.Instance, d.Visits, d.Element = Unsettled, f.instance, f.visits, f.result.Element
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
	if spent > realCodeBudgets*DefaultBudget || e.findUnsettled(&Divergence{}) || e.findGrowth(&Divergence{}) {
		return 0
	}
	return DefaultBudget
}
