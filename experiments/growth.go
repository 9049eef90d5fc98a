package experiments

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/plots"
)

const defaultRounds = 8

// round is one frame of the query's own method.
type round struct {
	engine *infer.Engine
	frame  *infer.Frame
	// cycle holds the methods that lead from one round to the next.
	cycle map[*ir.Method]bool
	// done is set once the frame has ended, or come as far as the next round.
	done bool
}

// rounds follows a query through the first frames of its own method.
func (e *Experiment) rounds(t target, most int) []round {
	var rounds []round
	var engine *infer.Engine
	var cycle map[*ir.Method]bool
	config := e.variants[t.variant].config
	config.Tracer = func(event infer.Event) {
		begins := event.Kind == infer.EnterFrame && event.How == ir.Plain && (rounds == nil || event.Callee.Method == rounds[0].frame.Instance().Method)
		if last := len(rounds) - 1; last >= 0 && (begins || event.Kind == infer.LeaveFrame && event.Frame == rounds[last].frame) {
			rounds[last].done = true
		}
		if begins && len(rounds) < most {
			rounds = append(rounds, round{engine: engine, frame: event.Frame, cycle: cycle})
			for f := event.Frame; f != nil; f = f.Caller() {
				cycle[f.Instance().Method] = true
			}
		}
	}
	p := t.upTo()
	engine = p.Engine(config)
	for _, q := range p.Queries {
		rounds, cycle = nil, map[*ir.Method]bool{}
		lab.Ask(engine, q)
	}
	return rounds
}

func (r round) depth() float64 { return float64(r.frame.Instance().Sig.Depth()) }

// size counts the statements of the largest optimised body that the round calls, short of the next round.
// It is not a number if the budget ran out in the round, or if one is too large to optimise.
func (r round) size() float64 {
	if !r.done {
		return math.NaN()
	}
	var todo []*ir.Case
	for _, stmt := range r.frame.Typed().Stmts {
		for i := 0; stmt.Call != nil && i < len(stmt.Call.Cases); i++ {
			todo = append(todo, &stmt.Call.Cases[i])
		}
	}
	largest, seen := 0, map[ir.Body]bool{}
	for ; len(todo) > 0; todo = todo[1:] {
		c := todo[0]
		if seen[c.Body] || r.cycle[c.Match.Method] {
			continue
		}
		seen[c.Body] = true
		code, err := r.engine.Optimise(infer.Answer{Result: infer.Result{Body: c.Body}})
		if err != nil {
			return math.NaN()
		}
		for i := 0; code != nil && i < len(code.Nodes); i++ {
			if largest = max(largest, i+1); code.Nodes[i].Op == ir.OpInvoke {
				todo = append(todo, code.Nodes[i].Callee.Case)
			}
		}
	}
	return float64(largest)
}

// addSeries lets lines that coincide share one entry, so that none is hidden.
func addSeries(figure *plots.Lines, series plots.Series) {
	if i := slices.IndexFunc(figure.Series, func(s plots.Series) bool { return slices.Equal(s.Points, series.Points) }); i >= 0 {
		figure.Series[i].Name += ", " + series.Name
	} else {
		figure.Series = append(figure.Series, series)
	}
}

func (r *Report) byRound(p plotRequest, y plots.Axis, measure func(round) float64) plots.Lines {
	figure := plots.Lines{X: plots.Axis{Label: "round of " + p.target.program.queries[p.target.query]}, Y: y}
	var endless []string
	for v, variant := range r.experiment.variants {
		t, series := target{p.target.program, p.target.query, v}, plots.Series{Name: variant.name}
		for i, round := range r.experiment.rounds(t, cmp.Or(p.Rounds, defaultRounds)) {
			y := measure(round)
			if math.IsNaN(y) {
				series.Name += fmt.Sprintf(" (out of budget in round %d)", i+1)
				break
			}
			series.Points = append(series.Points, plots.XY{X: float64(i + 1), Y: y})
		}
		if r.outcome(t).Class == Diverged {
			endless = append(endless, mention(variant.name))
		}
		addSeries(&figure, series)
	}
	figure.Title = p.titled("Inference ends under every variant")
	if endless != nil {
		figure.Title = p.titled("The rounds never end under %s", strings.Join(endless, " or "))
	}
	return figure
}

func (r *Report) depthByRound(p plotRequest) (plots.Figure, error) {
	return r.byRound(p, plots.Axis{Label: "depth of the signature"}, round.depth), nil
}

func (r *Report) sizeByRound(p plotRequest) (plots.Figure, error) {
	return r.byRound(p, plots.Axis{Label: "statements in the largest optimised callee", Log: true}, round.size), nil
}
