package experiments

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/plots"
)

const defaultRounds = 8

// round is one frame of the query's own method.
type round struct {
	frame *infer.Frame
	// depth is that of the signature, and size counts the statements of the largest IR that the round gave rise to.
	depth, size int
}

// rounds follows a query through the first frames of its own method.
func (e *Experiment) rounds(t target, most int) []round {
	var rounds []round
	current := -1
	config := e.variants[t.variant].config
	config.Tracer = func(event infer.Event) {
		if event.Kind == infer.LeavePass && current >= 0 && current < len(rounds) {
			rounds[current].size = max(rounds[current].size, event.Size)
		}
		if event.Kind != infer.EnterFrame || event.How != ir.Plain {
			return
		}
		if len(rounds) == 0 || event.Callee.Method == rounds[0].frame.Instance().Method {
			if current++; current < most {
				rounds = append(rounds, round{frame: event.Frame, depth: event.Callee.Sig.Depth()})
			}
		}
	}
	p := t.upTo()
	engine := p.Engine(config)
	for _, q := range p.Queries {
		rounds, current = nil, -1
		lab.Ask(engine, q)
	}
	// The engine optimises only on demand, where Julia optimises every callee that it finishes.
	for current = range rounds {
		for _, stmt := range rounds[current].frame.Typed().Stmts {
			if stmt.Call == nil {
				continue
			}
			for _, c := range stmt.Call.Cases {
				if _, err := engine.Optimise(infer.Answer{Result: infer.Result{Body: c.Body}}); err != nil {
					return rounds[:current]
				}
			}
		}
	}
	return rounds
}

func (r *Report) byRound(p plotRequest, y plots.Axis, measure func(round) int) plots.Lines {
	figure := plots.Lines{X: plots.Axis{Label: "round of " + p.target.program.queries[p.target.query]}, Y: y}
	var endless []string
	for v, variant := range r.experiment.variants {
		t, series := target{p.target.program, p.target.query, v}, plots.Series{Name: variant.name}
		for i, round := range r.experiment.rounds(t, cmp.Or(p.Rounds, defaultRounds)) {
			series.Points = append(series.Points, plots.XY{X: float64(i + 1), Y: float64(measure(round))})
		}
		if r.outcome(t).Class == Diverged {
			endless = append(endless, variant.name)
		}
		// Lines that coincide share one entry, so that none is hidden.
		if i := slices.IndexFunc(figure.Series, func(s plots.Series) bool { return slices.Equal(s.Points, series.Points) }); i >= 0 {
			figure.Series[i].Name += ", " + series.Name
		} else {
			figure.Series = append(figure.Series, series)
		}
	}
	figure.Title = p.titled("Inference ends under every variant")
	if endless != nil {
		figure.Title = p.titled("Inference does not end under %s", strings.Join(endless, ", "))
	}
	return figure
}

func (r *Report) depthByRound(p plotRequest) (plots.Figure, error) {
	return r.byRound(p, plots.Axis{Label: "depth of the signature"}, func(r round) int { return r.depth }), nil
}

func (r *Report) sizeByRound(p plotRequest) (plots.Figure, error) {
	return r.byRound(p, plots.Axis{Label: "statements in the round's largest optimised IR", Log: true}, func(r round) int { return r.size }), nil
}
