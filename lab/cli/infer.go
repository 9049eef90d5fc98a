package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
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
	f := addInferFlags(cmd).withQuery(cmd)
	code := cmd.Flags().Bool("code", false, "show the body with an element on each statement")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		config, err := a.config(f)
		if err != nil {
			return err
		}
		return a.eachProgram(paths, f, func(j job) error {
			l := j.Lattice(config.Settings)
			paint := a.painter(l)
			for r := range j.Infer(config) {
				if !j.shows(r.Query) {
					continue
				}
				if f.json {
					a.printRecords(j, l, r, *code)
				} else {
					a.printAnswers(j, l, r, paint, *code)
				}
				a.judge(j, r)
			}
			return nil
		})
	}
	return cmd
}

func (a *app) printRecords(j job, l *lattice.Lattice, r lab.Result, code bool) {
	for _, answer := range r.Answers {
		line := struct {
			record.Record
			Steps int64  `json:"steps"`
			Code  string `json:"code,omitempty"`
		}{Record: record.Of(l, j.File.Name, r.Query.Number, answer), Steps: answer.Steps}
		if code && answer.Typed != nil {
			line.Code = ir.Printer{Lattice: l}.Typed(answer.Typed)
		}
		a.printJSON(&line)
	}
}

func (a *app) printAnswers(j job, l *lattice.Lattice, r lab.Result, paint func(lattice.Element) string, code bool) {
	for _, answer := range r.Answers {
		call := r.Query.String()
		if len(r.Answers) > 1 && answer.Instance != nil {
			call = infer.Spell(answer.Instance.Sig)
		}
		outcome := answer.Status.String()
		if answer.Status == infer.OK {
			outcome = paint(answer.Element)
		} else if answer.Status == infer.Diverged {
			outcome += ": " + strings.ReplaceAll(answer.Err.Error(), "\n", "\n  ")
		}
		a.printf("%s: %s => %s\n", j.where(r.Query), call, outcome)
		if code && answer.Typed != nil {
			a.printf("%s\n", ir.Printer{Lattice: l, Colour: a.colour()}.Typed(answer.Typed))
		}
	}
}
