// Package stop holds the errors with which inference stops short of an answer.
package stop

import (
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Fault is a bug in the engine or in a plug-in.
type Fault struct {
	Message string
	// In is the instance that was being inferred, if any.
	In *ir.Instance
	// Trace is the Go stack, for a bug report.
	Trace string
}

func (f *Fault) Error() string {
	if f.In == nil {
		return "internal error: " + f.Message
	}
	return fmt.Sprintf("internal error while inferring %s: %s", Spell(f.In.Sig), f.Message)
}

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
