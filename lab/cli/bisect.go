package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
)

func (a *app) bisectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bisect FILE --good PROFILE --bad PROFILE",
		Short: "Find the fewest settings that turn one profile's answer into another's",
		Long: `For each query that two profiles answer differently, find the smallest set of changes to
the good profile that gives the bad profile's answer. --set and --strategy apply to both.
Either profile that is not given is --profile. The exit status is 1 if any query differs.`,
		Example: `  inferlab bisect report.jl --good 1.10 --bad 1.11-dev`,
		Args:    files(true),
	}
	f := a.withJulia(cmd, addInferFlags(cmd).withQuery(cmd))
	var goodName, badName string
	addProfileFlag(cmd, &goodName, "good", "", "the profile to start from")
	addProfileFlag(cmd, &badName, "bad", "", "the profile whose answer is to be reached")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if goodName == "" && badName == "" {
			return usageError(cmd, "name the two profiles with --good and --bad")
		}
		good, err := a.configFrom(cmp.Or(goodName, f.profile), f)
		if err != nil {
			return err
		}
		bad, err := a.configFrom(cmp.Or(badName, f.profile), f)
		if err != nil {
			return err
		}
		return a.eachProgram(paths, f, func(j job) error { a.bisect(j, good, bad.Settings, f.json); return nil })
	}
	return cmd
}

func (a *app) bisect(j job, good lab.Config, bad lab.Settings, json bool) {
	search, done := a.search(j)
	results, found := search.Bisect(good, bad)
	done()
	for _, r := range results {
		if j.shows(r.Query) {
			a.reportFaults(j, r)
		}
	}
	shown := 0
	for _, b := range found {
		q := b.Good.Query
		if !j.shows(q) || b.Good.Status() >= infer.Unsupported || !a.reportFaults(j, b.Bad) {
			continue
		}
		shown++
		a.flag(statusFlagged)
		if json {
			a.printJSON(struct {
				File     string   `json:"file"`
				Query    int      `json:"query"`
				Settings []string `json:"settings"`
				CutShort bool     `json:"cut_short,omitempty"`
			}{j.File.Name, q.Number, spellChanges(b.Changes), b.CutShort})
			continue
		}
		a.printf("%s: %s\n  good  %s\n  bad   %s\n  The good profile gives the bad answer with:\n", j.where(q), q, b.Good, b.Bad)
		table := setup.Table()
		for _, change := range b.Changes {
			setting := table[slices.IndexFunc(table, func(s setup.Setting) bool { return s.Key == change.Key })]
			a.printf("    --set %s\n        %s\n", change, setting.Help)
		}
		if b.CutShort {
			a.printf("  The search was cut short at its limit, so fewer changes may do.\n")
		}
	}
	if shown == 0 && !json {
		a.printf("%s: no answer differs between the two profiles\n", j.File.Name)
	}
}
