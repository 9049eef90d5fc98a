package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
)

func (a *app) captureCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "capture FILE --julia PATH --out SNAPSHOT",
		Short: "Store all that a file's queries need, to be inferred later with no Julia",
		Long: `Load a file in a real Julia, which runs its code, and store Julia's facts in one file that
other commands take in place of FILE. The snapshot holds whole method tables, and what Julia
expanded or evaluated for the queries under this profile and the usual variations of it.`,
		Example: `  inferlab capture report.jl --julia "$(which julia)" --out report.snapshot
  inferlab infer report.snapshot --set max_methods=4`,
		Args: files(false),
	}
	f := a.withJulia(cmd, addInferFlags(cmd).withQuery(cmd))
	out := cmd.Flags().String("out", "", "the `SNAPSHOT` file to write")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if f.julia == "" || *out == "" {
			return usageError(cmd, "name a Julia with --julia, and the file to write with --out")
		}
		if err := a.checkSnapshotPath(*out); err != nil {
			return err
		}
		config, err := a.config(f)
		if err != nil {
			return err
		}
		return a.eachProgram(paths, f, func(j job) error { return a.writeSnapshot(j, config, *out) })
	}
	return cmd
}

func (a *app) writeSnapshot(j job, config lab.Config, out string) error {
	l := j.Lattice(config.Settings)
	for r := range j.Infer(config) {
		record.All(l, "", 0, r.Answers) // has Julia spell them
		a.judge(j, r)
	}
	for _, variant := range variations(config) {
		for r := range j.Infer(variant) {
			record.All(l, "", 0, r.Answers)
		}
	}
	return a.saveSnapshot(j.facts, out)
}

// checkSnapshotPath refuses a path that holds any file but a snapshot.
func (a *app) checkSnapshotPath(out string) error {
	if start := a.peek(out); len(start) > 0 && !facts.IsSnapshot(start) {
		return fmt.Errorf("%s exists and is not a snapshot, so it is not overwritten", out)
	}
	return nil
}

// saveSnapshot writes nothing after an interruption, which may have left questions to Julia unanswered.
func (a *app) saveSnapshot(captured *lab.Facts, out string) error {
	if err := a.command.Context().Err(); err != nil {
		return err
	}
	snapshot, err := captured.Snapshot()
	if err != nil {
		return err
	}
	return outfile.Write(out, snapshot)
}

// variations lists what a snapshot is likely to be replayed under, as each may need expansions and evaluations of its own.
func variations(config lab.Config) (configs []lab.Config) {
	for _, name := range lab.Profiles() {
		if p, err := lab.LoadProfile(name, config.Plugins...); err == nil && p.Settings != config.Settings {
			configs = append(configs, lab.Config{Settings: p.Settings, Budget: config.Budget, Overlay: config.Overlay})
		}
	}
	for _, change := range [][2]string{
		{"semiconcrete", "false"}, {"constprop", "false"}, {"concrete_evaluation", "false"},
		{"aggressive_constant_propagation", "true"}, {"max_methods", "1"}, {"max_methods", "4"}, {"max_union_splitting", "1"},
	} {
		if variant := config; variant.Settings.Set(change[0], change[1]) == nil {
			configs = append(configs, variant)
		}
	}
	return configs
}
