package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
)

func (a *app) bisectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bisect FILE --good PROFILE --bad PROFILE",
		Short: "Find the fewest settings that turn one profile's answer into another's",
		Long: `For each query that two profiles answer differently, find the smallest set of changes to
the good profile that gives the bad profile's answer. --set and --strategy apply to both.
Either profile that is not given is --profile. The exit status is 1 if any query differs.

With --good-julia and --bad-julia, each Julia loads the file, and each one's facts are
inferred under each one's profile. That tells whether the compiler or Base changed the answer.`,
		Example: `  inferlab bisect report.jl --good 1.10 --bad 1.11-dev
  inferlab bisect report.jl --good-julia julia-1.10/bin/julia --bad-julia julia-1.12/bin/julia`,
		Args: files(true),
	}
	f := a.withJulia(cmd, addInferFlags(cmd).withQuery(cmd))
	var good, bad bisectSide
	addProfileFlag(cmd, &good.profile, "good", "", "the profile to start from")
	addProfileFlag(cmd, &bad.profile, "bad", "", "the profile whose answer is to be reached")
	cmd.Flags().StringVar(&good.julia, "good-julia", "", "the `PATH` of the Julia that gives the good answer")
	cmd.Flags().StringVar(&bad.julia, "bad-julia", "", "the `PATH` of the Julia that gives the bad answer")
	cmd.MarkFlagsRequiredTogether("good-julia", "bad-julia")
	cmd.MarkFlagsMutuallyExclusive("good-julia", "julia")
	cmd.MarkFlagsMutuallyExclusive("good-julia", "profile")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if good.julia != "" {
			for _, path := range paths {
				if err := a.cross(path, f, good, bad); err != nil {
					return err
				}
			}
			return nil
		} else if good.profile == "" && bad.profile == "" {
			return usageError(cmd, "name the two profiles with --good and --bad")
		}
		from, err := a.configFrom(cmp.Or(good.profile, f.profile), f)
		if err != nil {
			return err
		}
		to, err := a.configFrom(cmp.Or(bad.profile, f.profile), f)
		if err != nil {
			return err
		}
		return a.eachProgram(paths, f, func(j job) error { a.bisect(j, from, to.Settings, f.json); return nil })
	}
	return cmd
}

// bisectLine is a line of bisect --json. Side and Methods are there with two Julias.
type bisectLine struct {
	File     string          `json:"file"`
	Query    int             `json:"query"`
	Settings []string        `json:"settings"`
	CutShort bool            `json:"cut_short,omitempty"`
	Side     diagnose.Side   `json:"side,omitempty"`
	Methods  []changedMethod `json:"methods,omitempty"`
}

type changedMethod struct {
	Call string `json:"call"`
	Good string `json:"good"`
	Bad  string `json:"bad"`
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
			a.printJSON(bisectLine{File: j.File.Name, Query: q.Number, Settings: spellChanges(b.Changes), CutShort: b.CutShort})
			continue
		}
		a.printf("%s: %s\n  good  %s\n  bad   %s\n  The good profile gives the bad answer with:\n", j.where(q), q, b.Good, b.Bad)
		a.printChanges(b.Changes, b.CutShort)
	}
	if shown == 0 && !json {
		a.printf("%s: no answer differs between the two profiles\n", j.File.Name)
	}
}

func (a *app) printChanges(changes []lab.Change, cutShort bool) {
	table := lab.Defaults().Declaring(a.plugins...).Table()
	for _, change := range changes {
		setting := table[slices.IndexFunc(table, func(s setup.Setting) bool { return s.Key == change.Key })]
		a.printf("    --set %s\n        %s\n", change, setting.Help)
	}
	if cutShort {
		a.printf("  The search was cut short at its limit, so fewer changes may do.\n")
	}
}
