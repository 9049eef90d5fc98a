package cli

import (
	"strings"

	"github.com/inferlab/inferlab/internal/reader/load"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

func (a *app) inferCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "infer FILE...",
		Short: "Answer each code_typed query of a file",
		Long: `Answer each code_typed query, with a line for each matching method. The queries of a
file share a code cache, in order, as in one Julia session. Each file starts afresh.`,
		Example: `  inferlab infer report.jl
  inferlab infer report.jl --profile 1.10 --set max_methods=4 --json
  inferlab infer report.jl --query 'f(::Int, ::Float64)' --code`,
		Args: files(true),
	}
	f := a.withJulia(cmd, addInferFlags(cmd).withQuery(cmd))
	code := cmd.Flags().Bool("code", false, "show the body with an element on each statement")
	dynamic := cmd.Flags().Bool("dynamic-calls", false, "optimise each method, and count the run-time dispatches that are left")
	effects := cmd.Flags().Bool("effects", false, "also show the effects, the exception type and the frames inferred, as --json always does")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		config, err := a.config(f)
		if err != nil {
			return err
		}
		return a.eachProgram(paths, f, func(j job) error {
			l := j.Lattice(config.Settings)
			paint := a.painter(l)
			engine := j.Engine(config)
			for _, q := range j.Queries {
				r := lab.Ask(engine, q)
				if !j.shows(r.Query) {
					continue
				}
				if f.json || *effects || q.Asks == load.Effects {
					for i := range r.Answers {
						r.Answers[i] = engine.Proven(r.Answers[i])
					}
				}
				var dispatches [][]diagnose.Dispatch
				if *dynamic {
					dispatches = a.dispatches(engine, r)
				}
				if f.json {
					a.printRecords(j, l, r, *code, dispatches)
				} else {
					a.printAnswers(j, l, r, paint, *code, *effects, dispatches)
				}
				a.judge(j, r)
				for _, answer := range r.Answers {
					engine.Release(answer)
				}
			}
			return nil
		})
	}
	return cmd
}

func (a *app) printRecords(j job, l *lattice.Lattice, r lab.Result, code bool, dispatches [][]diagnose.Dispatch) {
	for i, answer := range r.Answers {
		answer.Err = a.advised(j, answer.Err)
		line := struct {
			record.Record
			Steps        int64  `json:"steps"`
			Frames       int    `json:"frames"`
			ConstProp    int    `json:"constprop_frames"`
			SemiConcrete int    `json:"semiconcrete_evaluations"`
			Code         string `json:"code,omitempty"`
			DynamicCalls *int   `json:"dynamic_calls,omitempty"`
		}{
			Record: record.Of(l, j.File.Name, r.Query.Number, answer),
			Steps:  answer.Steps, Frames: answer.Frames, ConstProp: answer.ConstPropFrames, SemiConcrete: answer.SemiConcreteFrames,
		}
		if code && answer.Typed != nil {
			line.Code = ir.Printer{Lattice: l}.Typed(answer.Typed)
		}
		if dispatches != nil && dispatches[i] != nil {
			line.DynamicCalls = new(len(dispatches[i]))
		}
		a.printJSON(&line)
	}
}

func (a *app) printAnswers(j job, l *lattice.Lattice, r lab.Result, paint func(lattice.Element) string, code, effects bool, dispatches [][]diagnose.Dispatch) {
	for i, answer := range r.Answers {
		call := r.Query.String()
		if len(r.Answers) > 1 && answer.Instance != nil {
			call = infer.Spell(answer.Instance.Sig)
		}
		outcome := answer.Status.String()
		if answer.Status == infer.OK {
			outcome = spellAnswer(r.Query, answer, paint)
		} else if answer.Status == infer.Diverged {
			outcome += ": " + strings.ReplaceAll(answer.Err.Error(), "\n", "\n  ")
		}
		a.printf("%s: %s => %s\n", j.where(r.Query), call, outcome)
		for _, note := range answer.Notes {
			a.printf("  note: %s\n", note)
		}
		if effects && answer.Status == infer.OK {
			a.printf("  effects %s, may throw %s, %s\n", answer.Effects, l.Widen(answer.Exception), plural(answer.Frames, "frame", "frames"))
		}
		if dispatches != nil && dispatches[i] != nil {
			a.printDispatches(dispatches[i])
		}
		if code && answer.Typed != nil {
			a.printf("%s\n", ir.Printer{Lattice: l, Colour: a.colour()}.Typed(answer.Typed))
		}
	}
}

// spellAnswer spells the part of an answer that its query asks for.
func spellAnswer(q lab.Query, answer infer.Answer, paint func(lattice.Element) string) string {
	switch q.Asks {
	case load.Effects:
		return answer.Effects.String()
	case load.ExceptionType:
		return "throws " + paint(answer.Exception)
	}
	return paint(answer.Element)
}
