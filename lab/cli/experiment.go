package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/inferlab/inferlab/experiments"
)

func (a *app) experimentCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "experiment [NAME or FILE.toml]...",
		Short: "Run experiments, and write their tables, plots and index.html",
		Long: `Run the named experiments, or all the built-in ones, and write their tables, plots and one
self-contained index.html to --out. It takes the place of what an earlier run wrote there.
The exit status is 1 if an expectation fails, and 2 if a query unexpectedly has no answer.
--profile is for variants that name none; the other flags for inference apply to every variant.`,
		Example: `  inferlab experiment --out out
  inferlab experiment --list
  inferlab experiment sweeps --show > mine.toml && inferlab experiment mine.toml`,
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return experiments.Builtins(), cobra.ShellCompDirectiveDefault
		},
	}
	f := addInferFlags(cmd)
	out := cmd.Flags().String("out", "out", "the `DIR` to write to")
	list := cmd.Flags().Bool("list", false, "list the experiments and run none")
	show := cmd.Flags().Bool("show", false, "print the experiments' files and run none")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		options, err := a.experimentOptions(cmd, f)
		if err != nil {
			return err
		}
		all, err := loadExperiments(names, options)
		if err != nil {
			return err
		}
		if !*list && !*show {
			return a.runExperiments(all, *out, f.json)
		}
		a.ledger.Worked()
		for _, e := range all {
			if *show {
				a.printf("%s", e.Source())
			} else {
				a.printf("%-20s %s\n", e.Name, e.Title)
			}
		}
		return nil
	}
	return cmd
}

func (a *app) experimentOptions(cmd *cobra.Command, f *inferFlags) (experiments.Options, error) {
	o := experiments.Options{Overlay: f.overlay, Plugins: a.plugins}
	if _, err := a.config(f); err != nil {
		return o, err
	}
	if cmd.Flags().Changed("profile") {
		o.Profile = f.profile
	}
	if cmd.Flags().Changed("budget") {
		o.Budget = f.budget
	}
	o.Changes, _ = f.changes() // config has checked them
	return o, nil
}

func loadExperiments(names []string, o experiments.Options) ([]*experiments.Experiment, error) {
	if len(names) == 0 {
		names = experiments.Builtins()
	}
	var all []*experiments.Experiment
	for _, name := range names {
		e, err := experiments.Load(name, o)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(all, func(other *experiments.Experiment) bool { return strings.EqualFold(other.Name, e.Name) }) {
			return nil, fmt.Errorf("two experiments are named %s, and would write to one folder", e.Name)
		}
		all = append(all, e)
	}
	return all, nil
}

func (a *app) runExperiments(all []*experiments.Experiment, out string, json bool) error {
	if err := experiments.Prepare(out); err != nil {
		return err
	}
	var reports []*experiments.Report
	for i, e := range all {
		report, err := a.runWithProgress(e, fmt.Sprintf("[%d/%d] %s", i+1, len(all), e.Name))
		if err != nil {
			return err
		}
		a.printReport(e, report, json)
		if err := a.flush(); err != nil {
			return err
		}
		reports = append(reports, report)
	}
	if err := experiments.Write(out, reports...); err != nil {
		return err
	}
	a.note("Wrote %s", filepath.Join(out, "index.html"))
	return nil
}

func (a *app) runWithProgress(e *experiments.Experiment, label string) (*experiments.Report, error) {
	if !isTerminal(a.stderr) {
		a.note("%s", label)
		return e.Run(nil)
	}
	progress := mpb.New(mpb.WithOutput(a.stderr), mpb.WithWidth(40))
	bar := progress.AddBar(int64(e.Tasks()), mpb.BarRemoveOnComplete(),
		mpb.PrependDecorators(decor.Name(label)), mpb.AppendDecorators(decor.Percentage()))
	defer progress.Wait()
	defer bar.Abort(true)
	return e.Run(bar.Increment)
}

func (a *app) printReport(e *experiments.Experiment, report *experiments.Report, json bool) {
	if json {
		for _, o := range report.Outcomes() {
			a.printJSON(struct {
				Experiment string `json:"experiment"`
				experiments.Outcome
			}{e.Name, o})
		}
	} else {
		a.printf("%s\n", report)
	}
	a.ledger.Worked()
	for _, failure := range report.Failures() {
		a.note("%v", failure)
		a.flag(statusFlagged)
	}
	for _, err := range report.Unanswered() {
		a.report(err)
	}
	for _, err := range report.Shortfalls() {
		a.ledger.Missed(err)
	}
}
