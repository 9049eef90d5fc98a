package diagnose

import (
	"iter"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Call is a method with what is known of its arguments, the function first.
type Call struct {
	Instance *ir.Instance
	Args     []lattice.Element
}

// String spells the call: f(Const(1), ::Float64).
func (c Call) String() string {
	args := make([]string, len(c.Args))
	for i, arg := range c.Args {
		arg = lattice.Plain(arg)
		args[i] = arg.String()
		if _, isType := arg.(*types.Type); isType {
			args[i] = "::" + args[i]
		}
	}
	callee := "(" + args[0] + ")"
	if value := lattice.SingleValue(c.Args[0]); value != nil {
		callee = types.Repr(value)
	}
	return callee + "(" + strings.Join(args[1:], ", ") + ")"
}

// Gap is a call on which the two strategies disagree.
type Gap struct {
	Call Call
	// At is the call, or the program's own call that led to it if it is in the prelude.
	At                      source.Location
	SemiConcrete, ConstProp lattice.Element
	// Relation is that of SemiConcrete to ConstProp, and is never Same.
	Relation ask.Relation
}

// Comparison holds the gaps met in answering one query.
type Comparison struct {
	// Result is the answer by const-prop.
	Result ask.Result
	// Calls counts the times that both strategies answered.
	Calls int
	Gaps  []Gap
}

// Compare runs both const-prop and semi-concrete evaluation wherever the latter would be used. It goes
// on with const-prop's result, so that one loss does not hide those that would follow it. A call in a
// cached method is reported for the first query that reaches it.
func (p *Program) Compare(c setup.Config) iter.Seq[Comparison] {
	return func(yield func(Comparison) bool) {
		both := &bothStrategies{}
		both.semiConcrete, both.constProp = c.Settings.NewStrategies()
		c := c
		c.Plugins = slices.Insert(slices.Clone(c.Plugins), 0, func(e *infer.Config) { e.Strategies = append(c.Settings.Tuned.First(), both) })
		engine := p.Engine(c)
		for _, q := range p.Queries {
			both.found, both.seen = Comparison{}, nil
			result := ask.One(engine, q)
			if both.found.Result = result; !yield(both.found) {
				return
			}
		}
	}
}

type bothStrategies struct {
	semiConcrete, constProp infer.Strategy

	found Comparison
	seen  map[string]bool
}

func (b *bothStrategies) Refine(h infer.Host, c *infer.Call, plain infer.Result) (infer.Result, infer.Reason) {
	if b.semiConcrete == nil {
		return b.constProp.Refine(h, c, plain)
	}
	semi, declined := b.semiConcrete.Refine(h, c, plain)
	propagated, reason := b.constProp.Refine(h, c, plain)
	if declined != "" {
		return propagated, reason
	}
	if reason != "" {
		return semi, ""
	}
	b.found.Calls++
	// The engine falls back on the plain result when a refined one is not below it.
	kept := func(r infer.Result) lattice.Element {
		if ask.Relate(c.Lattice, r.Element, plain.Element)&ask.Wider != 0 {
			return lattice.Plain(plain.Element)
		}
		return lattice.Plain(r.Element)
	}
	gap := Gap{SemiConcrete: kept(semi), ConstProp: kept(propagated)}
	if gap.Relation = ask.Relate(c.Lattice, gap.SemiConcrete, gap.ConstProp); gap.Relation != ask.Same {
		gap.Call, gap.At = Call{c.Instance, slices.Clone(c.Args)}, ownLocation(c.Caller)
		b.add(gap)
	}
	return propagated, ""
}

func (b *bothStrategies) add(gap Gap) {
	if b.seen == nil {
		b.seen = map[string]bool{}
	}
	if key := gap.Call.String(); !b.seen[key] {
		b.seen[key] = true
		b.found.Gaps = append(b.found.Gaps, gap)
	}
}

func ownLocation(f *infer.Frame) source.Location {
	for f.Instance().Method.Library && f.Caller() != nil {
		f = f.Caller()
	}
	return f.At()
}

// Difference is a query to which two configurations give different answers.
type Difference struct {
	First, Second ask.Result
	// Relation is that of First to Second, and is never Same.
	Relation ask.Relation
	// Path leads to the first frame that differs, on the wider side. It is empty if a side has no answer.
	Path Path
}

// CompareWith answers the queries under two configurations. It returns the first one's results, and where they differ.
func (p *Program) CompareWith(first, second setup.Config) ([]ask.Result, []Difference) {
	l := p.Lattice(first.Settings)
	ours, theirs := slices.Collect(p.Infer(first)), slices.Collect(p.Infer(second))
	var differences []Difference
	var traces [2]*recording
	for i, r := range ours {
		d := Difference{First: r, Second: theirs[i], Relation: r.Against(l, theirs[i])}
		if d.Relation == ask.Same {
			continue
		}
		if d.First.Status() == infer.OK && d.Second.Status() == infer.OK {
			if traces[0] == nil {
				traces = [2]*recording{p.record(first, ours, false), p.record(second, theirs, false)}
			}
			if d.Relation == ask.Narrower {
				d.Path = locate(l, traces[1], traces[0], i)
			} else {
				d.Path = locate(l, traces[0], traces[1], i)
			}
		}
		differences = append(differences, d)
	}
	return ours, differences
}
