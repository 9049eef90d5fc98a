package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/lab"
)

type irFlags struct {
	*inferFlags
	after       string
	verify, all bool
}

func (a *app) irCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ir FILE",
		Short: "Show optimised IR, and verify it after every pass",
		Long: `Show the IR that would be cached for each query, with its inlining cost and effects.
Comments name the source variables that a value stands for, and the call it was inlined from.

With --verify, every body that the queries reach is checked after every pass. The first
pass to break a rule is named, with the rule and the instruction, and the exit status is 1.`,
		Example: `  inferlab ir report.jl
  inferlab ir report.jl --query 2 --after inline
  inferlab ir semi_try.jl --verify --set fault_fold_upsilons=true`,
		Args: files(true),
	}
	f := irFlags{inferFlags: a.withJulia(cmd, addInferFlags(cmd).withQuery(cmd))}
	cmd.Flags().StringVar(&f.after, "after", "", "show the IR as this `PASS` leaves it: "+strings.Join(opt.PassNames(), ", "))
	cmd.Flags().BoolVar(&f.verify, "verify", false, "run the verifier after every pass")
	cmd.Flags().BoolVar(&f.all, "all", false, "also show the file's other methods, each time a query optimises one")
	completeFlag(cmd, "after", cobra.FixedCompletions(opt.PassNames(), cobra.ShellCompDirectiveNoFileComp))
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		// Debug records are on unless --set says otherwise.
		f.sets = slices.Insert(f.sets, 0, "debug_records=true")
		config, err := a.config(f.inferFlags)
		if err != nil {
			return err
		}
		inspection, err := f.inspection(&config)
		if err != nil {
			return err
		}
		return a.eachProgram(paths, f.inferFlags, func(j job) error {
			printer := ir.Printer{Lattice: j.Lattice(config.Settings), Colour: a.colour() && !f.json}
			for o := range j.Optimise(config, inspection) {
				if o.Violation != nil {
					a.printViolation(j, f, printer, o)
				} else if j.shows(o.Query) && a.judge(j, o.Result) {
					a.printOptimised(j, f, printer, o)
				}
			}
			return nil
		})
	}
	return cmd
}

func (f *irFlags) inspection(c *lab.Config) (lab.Inspection, error) {
	shown := f.after
	switch {
	case shown == "" && f.all:
		shown = opt.DeadCode
	case shown == opt.ByAddress:
		c.Settings.Optimiser.ByAddress = true
	case shown == opt.Refine:
		f.all = true // only callees are refined
	case shown != "" && !slices.Contains(diagnose.PassNames(*c), shown):
		return lab.Inspection{}, errors.New(suggest.Unknown("pass", shown, diagnose.PassNames(*c)))
	}
	return lab.Inspection{Verify: f.verify, Keep: func(pass string) bool { return pass == shown }}, nil
}

type irJSON struct {
	File   string `json:"file"`
	Query  int    `json:"query"`
	Status string `json:"status"`
	Call   string `json:"call"`
	Pass   string `json:"pass,omitempty"`
	Code   string `json:"code,omitempty"`

	Cost    int    `json:"cost,omitempty"`
	Effects string `json:"effects,omitempty"`

	Rule        ir.Rule `json:"rule,omitempty"`
	Instruction string  `json:"instruction,omitempty"`
	Message     string  `json:"message,omitempty"`
}

func (a *app) printOptimised(j job, f irFlags, printer ir.Printer, o lab.Optimised) {
	show := func(code *ir.Func, pass string) {
		line := irJSON{File: j.File.Name, Query: o.Query.Number, Status: infer.OK.String(), Call: infer.Spell(code.Instance.Sig), Pass: pass, Code: printer.Func(code)}
		about := "after " + pass
		if pass == "" {
			line.Cost, line.Effects = code.Cost, code.Effects.String()
			if about = "not inlineable"; code.Inlineable {
				about = fmt.Sprint("inlining cost ", code.Cost)
			}
			about += ", effects " + line.Effects
		}
		if f.json {
			a.printJSON(line)
		} else {
			a.printf("%s: %s => %v  [%s]\n%s\n", j.where(o.Query), line.Call, code.Result, about, line.Code)
		}
	}
	for _, s := range o.Stages {
		if s.Own && f.after != "" || f.all && !s.Own && !s.Func.Instance.Method.Library {
			show(s.Func, s.Pass)
		}
	}
	for i, code := range o.Code {
		if code == nil {
			a.printNoCode(j, f, o.Query, o.Answers[i])
		} else if f.after == "" {
			show(code, "")
		}
	}
	if f.verify && !f.json && o.Status() == infer.OK {
		a.printf("%s: the IR was valid after each of %s\n\n", j.where(o.Query), plural(o.Verified, "pass", "passes"))
	}
}

func (a *app) printNoCode(j job, f irFlags, q lab.Query, answer infer.Answer) {
	why := "no IR is kept, as its recursion was cut short"
	if answer.Err != nil {
		why = answer.Err.Error()
	} else if answer.Status != infer.OK {
		why = "no method matches"
	}
	if f.json {
		a.printJSON(irJSON{File: j.File.Name, Query: q.Number, Status: answer.Status.String(), Call: q.String(), Message: why})
	} else {
		a.printf("%s: %s: %s\n\n", j.where(q), q, why)
	}
}

func (a *app) printViolation(j job, f irFlags, printer ir.Printer, o lab.Optimised) {
	a.flag(statusFlagged)
	v := o.Violation
	if f.json {
		a.printJSON(irJSON{
			File: j.File.Name, Query: o.Query.Number, Status: "invalid", Call: infer.Spell(v.Func.Instance.Sig),
			Pass: v.Pass, Code: printer.Func(v.Func), Rule: v.Rule, Instruction: v.Where, Message: v.Message,
		})
		return
	}
	a.printf("%s: %v\n\n%s after %s:\n%s\n", j.where(o.Query), v, infer.Spell(v.Func.Instance.Sig), v.Pass, printer.Func(v.Func))
}
