package experiments

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

// Class ranks an outcome among those of the other variants on the same query.
type Class string

// The classes, from best to worst.
const (
	// Exact means only that no variant of the experiment gives a narrower answer, so even Any can be. People are shown "narrowest".
	Exact    Class = "exact"
	Wider    Class = "wider"
	Diverged Class = "diverged"
	// Failed covers what is unsupported, what is an error, and IR that the verifier rejects.
	Failed Class = "failed"
)

func classes() []Class { return []Class{Exact, Wider, Diverged, Failed} }

func (c Class) name() string {
	if c == Exact {
		return "narrowest"
	}
	return string(c)
}

// Outcome is the answer to one query under one variant.
type Outcome struct {
	Program string `json:"file"`
	Query   int    `json:"query"`
	Variant string `json:"variant"`
	// Answer is the element, or the status if there is none.
	Answer string `json:"answer"`
	Class  Class  `json:"class"`
	// Change is same, narrower, wider or incomparable, against the first variant. It is empty if either has failed.
	Change string `json:"change,omitempty"`
	// Concrete reports an answer that has one type, or never returns.
	Concrete bool   `json:"concrete"`
	Effects  string `json:"effects,omitempty"`

	Steps int64 `json:"steps"`
	// Frames, ConstPropFrames and SemiConcreteFrames are as in [infer.Answer].
	Frames             int64 `json:"frames"`
	ConstPropFrames    int64 `json:"constprop_frames"`
	SemiConcreteFrames int64 `json:"semiconcrete_evaluations"`
	// Code is nil where the query's method could not be optimised.
	*Code

	// Expected is set if the experiment expects something, and Unexpected if that is not what happened.
	Expected   string `json:"expected,omitempty"`
	Unexpected bool   `json:"unexpected,omitempty"`
	Message    string `json:"message,omitempty"`

	gap     gap
	invalid bool
}

// Code describes the optimised code of a query's own method, with all that was inlined.
type Code struct {
	Statements   int64 `json:"statements"`
	DynamicCalls int64 `json:"dynamic_calls"`
}

func (o Outcome) finished() bool { return o.Class == Exact || o.Class == Wider }

func (e *Experiment) outcomes(b batch, v variant) (all []Outcome) {
	p := b.load()
	if e.Verify {
		for r := range p.Optimise(v.config, lab.Inspection{Verify: true}) {
			o := outcomeOf(b.program, v, p.Lattice(v.config.Settings), r.Result)
			if r.Violation != nil {
				o.Answer, o.Message = "invalid after "+r.Violation.Pass, r.Violation.Error()
				o.Class, o.gap, o.invalid = Failed, noGap, true
			}
			all = append(all, o)
		}
		return all
	}
	engine, results := p.Engine(v.config), make([]lab.Result, len(p.Queries))
	for i, q := range p.Queries {
		results[i] = lab.Ask(engine, q)
	}
	// Optimising comes after all the queries, so that it does none of their work for them.
	for _, r := range results {
		o := outcomeOf(b.program, v, engine.Lattice(), r)
		if r.Status() == infer.OK {
			o.Code, o.Effects = optimise(engine, r)
		}
		all = append(all, o)
	}
	return all
}

func outcomeOf(p *program, v variant, l *lattice.Lattice, r lab.Result) Outcome {
	o := Outcome{Program: p.Name, Query: r.Query.Number, Variant: v.name, Answer: r.String(), Class: Exact, Steps: r.Steps()}
	if r.Status() == infer.Diverged {
		if o.Class = Diverged; ask.MerelyBig(r) {
			o.gap = overBudget
		}
	}
	o.Concrete = !slices.ContainsFunc(r.Answers, func(a infer.Answer) bool {
		return a.Status != infer.OK || diagnose.IsAbstract(l, a.Element) || len(l.Widen(a.Element).Members()) > 1
	})
	for _, a := range r.Answers {
		o.Frames += int64(a.Frames)
		o.ConstPropFrames += int64(a.ConstPropFrames)
		o.SemiConcreteFrames += int64(a.SemiConcreteFrames)
		if a.Status >= infer.Unsupported {
			o.Class, o.Message, o.gap = Failed, a.Err.Error(), refused
		}
	}
	return o
}

// optimise returns neither code nor effects if that takes more than the budget.
func optimise(engine *infer.Engine, r lab.Result) (*Code, string) {
	total, whole := &Code{}, true
	var effects []string
	for _, a := range r.Answers {
		code, err := engine.Optimise(a)
		if err != nil {
			return nil, ""
		}
		effects = append(effects, engine.Proven(a).Effects.String())
		if whole = whole && code != nil; whole {
			dispatches, _ := diagnose.Dispatches(engine, a) // it is optimised already
			total.Statements += int64(len(code.Nodes))
			total.DynamicCalls += int64(len(dispatches))
		}
	}
	if !whole {
		total = nil
	}
	return total, strings.Join(effects, " | ")
}
