package diagnose

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/setup"
)

// TraceOptions choose what [Program.Trace] writes.
type TraceOptions struct {
	// Chrome writes the Trace Event format of Perfetto and speedscope, with one microsecond for each step.
	Chrome bool
	// Depth is the most levels that are shown; 0 means all.
	Depth int
	// Function, if set, keeps only the frames of methods with that name, and all inside them.
	Function string
	// Decisions adds each refusal of a gate, each limit and each merge that widens.
	Decisions bool
	// Shows, if set, picks the queries that are traced.
	Shows func(ask.Query) bool
}

// Trace answers the queries and writes the start and stop of each frame and pass as it happens, one
// Write for each line, so that the last line of a run that is killed names the culprit.
func (p *Program) Trace(c setup.Config, w io.Writer, o TraceOptions) ([]ask.Result, error) {
	t := &tracer{TraceOptions: o, program: p, out: w}
	c.Tracer, c.BriefTrace = t.observe, false
	if o.Chrome {
		t.write(`[{"name":"process_name","ph":"M","pid":1,"tid":1,"args":{"name":"inferlab (1 us = 1 step)"}}` + "\n")
	}
	var results []ask.Result
	engine := p.Engine(c)
	for _, q := range p.Queries {
		t.muted = o.Shows != nil && !o.Shows(q)
		t.note(fmt.Sprintf("query %d: %s", q.Number, q))
		r := ask.One(engine, q)
		t.base = t.clock
		for len(t.open) > 0 {
			t.stop(r.Status().String())
		}
		if t.err != nil {
			return nil, t.err
		}
		results = append(results, r)
	}
	if t.muted = false; o.Function != "" && !t.showedAny {
		t.note("no frame of " + o.Function + " was inferred")
	}
	if o.Chrome {
		t.write("]\n")
	}
	return results, t.err
}

type tracer struct {
	TraceOptions
	program   *Program
	out       io.Writer
	err       error
	muted     bool
	showedAny bool

	open []span
	// shown counts the open spans that were written.
	shown int
	// clock runs on through the answers, each of which counts its steps from base.
	clock, base int64
}

type span struct {
	name          string
	start         int64
	inside, shown bool
}

func (t *tracer) observe(e infer.Event) {
	if e.Kind == infer.EnterFrame && e.Frame.Caller() == nil {
		t.base = t.clock
	}
	t.clock = max(t.clock, t.base+t.program.Steps())
	switch e.Kind {
	case infer.EnterFrame:
		t.start(e.Callee, func() string {
			if e.How == ir.Plain {
				return "infer " + infer.Spell(e.Callee.Sig)
			}
			return e.How.String() + " " + frameCall(e).String()
		})
	case infer.EnterPass:
		t.start(e.Callee, func() string { return "pass " + e.Name + " on " + infer.Spell(e.Callee.Sig) })
	case infer.LeaveFrame:
		t.stop(e.After)
	case infer.LeavePass:
		t.stop(fmt.Sprintf("%d statements", e.Size))
	default:
		if t.Decisions && len(t.open) > 0 && t.open[len(t.open)-1].shown {
			t.note(decisionText(e))
		}
	}
}

func decisionText(e infer.Event) string {
	switch e.Kind {
	case infer.Limited:
		return fmt.Sprintf("limited %s to %s: %s", infer.Spell(e.Before.(*types.Type)), infer.Spell(e.After.(*types.Type)), e.Reason)
	case infer.TooManyMethods:
		return fmt.Sprintf("gave up on %s: %s", Call{Args: e.Args}, e.Reason)
	case infer.Refused:
		return fmt.Sprintf("refused %s: %s", Call{Args: e.Args}, e.Reason)
	case infer.Discarded:
		return fmt.Sprintf("discarded %s for %s: it is not below %s", e.After, Call{Args: e.Args}, e.Before)
	case infer.Merged:
		if e.After != e.Before {
			return fmt.Sprintf("merged %s and %s into %s", e.Before, e.Other, e.After)
		}
	}
	return ""
}

func (t *tracer) start(inst *ir.Instance, name func() string) {
	s := span{start: t.clock, inside: t.Function == "" || t.Function == inst.Method.Name || len(t.open) > 0 && t.open[len(t.open)-1].inside}
	if s.shown = s.inside && !t.muted && t.err == nil && (t.Depth == 0 || t.shown < t.Depth); s.shown {
		s.name = clip(name(), maxTraceWidth)
		t.emit("B", "start "+s.name, s.name, "")
		t.shown++
		t.showedAny = true
	}
	t.open = append(t.open, s)
}

func (t *tracer) stop(outcome any) {
	s := t.open[len(t.open)-1]
	if t.open = t.open[:len(t.open)-1]; s.shown {
		t.shown--
		result := clip(fmt.Sprint(outcome), maxTraceWidth)
		t.emit("E", fmt.Sprintf("stop  %s => %s (%d steps)", s.name, result, t.clock-s.start), s.name, result)
	}
}

func (t *tracer) note(text string) {
	if text != "" && !t.muted {
		text = clip(text, 3*maxTraceWidth)
		t.emit("i", text, text, "")
	}
}

// maxTraceWidth and maxIndent keep the lines of a runaway inference short.
const maxTraceWidth, maxIndent = 300, 40

func (t *tracer) emit(phase, line, name, result string) {
	if !t.Chrome {
		t.write(strings.Repeat("  ", min(t.shown, maxIndent)) + line + "\n")
		return
	}
	event := struct {
		Name    string            `json:"name"`
		Phase   string            `json:"ph"`
		Time    int64             `json:"ts"`
		Process int               `json:"pid"`
		Thread  int               `json:"tid"`
		Args    map[string]string `json:"args,omitempty"`
	}{Name: name, Phase: phase, Time: t.clock, Process: 1, Thread: 1}
	if result != "" {
		event.Args = map[string]string{"result": result}
	}
	text, _ := json.Marshal(event) // strings and numbers always encode
	t.write("," + string(text) + "\n")
}

func (t *tracer) write(text string) {
	if t.err == nil {
		_, t.err = io.WriteString(t.out, text)
	}
}
