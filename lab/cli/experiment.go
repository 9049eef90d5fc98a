package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/inferlab/inferlab/experiments"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/fuzz/archive"
	"github.com/inferlab/inferlab/lab"
)

func (a *app) experimentCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "experiment [NAME or FILE.toml]...",
		Short: "Run experiments, and write their tables, plots and index.html",
		Long: `Run the named experiments, or all the built-in ones, and write their tables, plots and one
self-contained index.html to --out. It takes the place of what an earlier run wrote there.
The exit status is 1 if an expectation fails, and 2 if a query unexpectedly has no answer.
--profile is for variants that name none; the other flags for inference apply to every variant.
With --julia, that Julia reads the programs of the experiments that are named. If none is named,
it adds those on real code to the rest.`,
		Example: `  inferlab experiment --out out
  inferlab experiment --list
  inferlab experiment real-sweeps --julia "$(which julia)"
  inferlab experiment mine.toml --shard 3/16 --out shards/3
  inferlab experiment mine.toml --merge shards
  inferlab experiment sweeps --show > mine.toml && inferlab experiment mine.toml`,
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return experiments.Builtins(), cobra.ShellCompDirectiveDefault
		},
	}
	f, run := addInferFlags(cmd), experimentRun{}
	f.frontEnd.addTo(cmd)
	cmd.Flags().StringVar(&run.out, "out", "out", "the `DIR` to write to")
	cmd.Flags().StringVar(&run.shard, "shard", "", "measure only part `I/N` of the programs, for --merge")
	cmd.Flags().StringVar(&run.merge, "merge", "", "measure nothing, and report from the shards in the folders of `DIR`")
	cmd.MarkFlagsMutuallyExclusive("shard", "merge")
	list := cmd.Flags().Bool("list", false, "list the experiments and run none")
	show := cmd.Flags().Bool("show", false, "print the experiments' files and run none")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		options, err := a.experimentOptions(cmd, f)
		if err != nil {
			return err
		}
		all, err := loadExperiments(names, options, *list || *show)
		if err != nil {
			return err
		}
		if !*list && !*show {
			run.json = f.json
			return a.runExperiments(all, run)
		}
		a.ledger.Worked()
		for _, e := range all {
			if *show {
				a.printf("%s", e.Source())
			} else if e.NeedsJulia() {
				a.printf("%-20s %s (needs --julia)\n", e.Name, e.Title)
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
	if f.julia == "" && f.project != "" {
		return o, usageError(cmd, "--project needs --julia")
	} else if f.timeout <= 0 {
		return o, errors.New("--timeout must be more than 0")
	}
	o.Julia = a.juliaOf(f.frontEnd)
	if cmd.Flags().Changed("profile") {
		o.Profile = f.profile
	}
	if cmd.Flags().Changed("budget") {
		o.Budget = f.budget
	}
	o.Changes, _ = f.changes() // config has checked them
	return o, nil
}

// loadBuiltins keeps the small programs for the built-in reader, and real code for Julia if there is one.
func loadBuiltins(o experiments.Options, onlyShown bool) (all []*experiments.Experiment, err error) {
	without := o
	without.Julia = lab.Julia{}
	for _, name := range experiments.Builtins() {
		e, err := experiments.Load(name, without)
		if err == nil && e.NeedsJulia() && !onlyShown {
			if o.Julia.Path == "" {
				continue
			}
			e, err = experiments.Load(name, o)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, e)
	}
	return all, nil
}

func loadExperiments(names []string, o experiments.Options, onlyShown bool) ([]*experiments.Experiment, error) {
	if len(names) == 0 {
		return loadBuiltins(o, onlyShown)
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

// experimentRun holds the flags that say what is run, and where it goes.
type experimentRun struct {
	out, shard, merge string
	json              bool
}

func (a *app) runExperiments(all []*experiments.Experiment, run experimentRun) error {
	if run.shard != "" {
		return a.runShards(all, run)
	}
	if err := experiments.Prepare(run.out); err != nil {
		return err
	}
	var reports []*experiments.Report
	for i, e := range all {
		var report *experiments.Report
		var err error
		a.withProgress(all, i, 1, func(progress func()) {
			if run.merge != "" {
				report, err = e.Merge(a.command.Context(), run.merge, a.build(), progress)
			} else {
				report, err = e.RunContext(a.command.Context(), progress)
			}
		})
		if err != nil {
			return err
		}
		a.printReport(e, report, run.json)
		if err := a.flush(); err != nil {
			return err
		}
		reports = append(reports, report)
	}
	if err := experiments.Write(run.out, reports...); err != nil {
		return err
	}
	a.note("Wrote %s", filepath.Join(run.out, "index.html"))
	return nil
}

// runShards leaves every verdict to the merge, which alone sees all the queries.
func (a *app) runShards(all []*experiments.Experiment, run experimentRun) error {
	index, count, err := parseShard(run.shard)
	if err != nil {
		return err
	}
	if err := experiments.Prepare(run.out); err != nil {
		return err
	}
	parts, shard := make([]*experiments.Part, len(all)), experiments.Shard{Index: int(index), Count: int(count), Build: a.build()}
	for i, e := range all {
		if a.withProgress(all, i, count, func(progress func()) { parts[i], err = e.RunShard(a.command.Context(), shard, progress) }); err != nil {
			return err
		}
		a.note("%s: shard %s has %s, to be judged by --merge", e.Name, run.shard, plural(parts[i].Queries(), "query", "queries"))
	}
	a.ledger.Worked()
	return experiments.WriteParts(run.out, parts...)
}

// build names the executable and what its plug-ins do.
func (a *app) build() string {
	recorded := archive.SetupOf(fuzz.Subject{Config: lab.Config{Settings: lab.Defaults(), Plugins: a.plugins}})
	return strings.Join(append([]string{recorded.Build}, recorded.Plugins...), "; ")
}

// withProgress shows work on one of so many shards of the ith experiment.
func (a *app) withProgress(all []*experiments.Experiment, i int, shards int64, work func(progress func())) {
	label := fmt.Sprintf("[%d/%d] %s", i+1, len(all), all[i].Name)
	if !isTerminal(a.stderr) {
		a.note("%s", label)
		work(nil)
		return
	}
	progress := mpb.New(mpb.WithOutput(a.stderr), mpb.WithWidth(40))
	bar := progress.AddBar(max(int64(all[i].Tasks())/shards, 1), mpb.BarRemoveOnComplete(),
		mpb.PrependDecorators(decor.Name(label)), mpb.AppendDecorators(decor.Percentage()))
	defer progress.Wait()
	defer bar.Abort(true)
	work(bar.Increment)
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
