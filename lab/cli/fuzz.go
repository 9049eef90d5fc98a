package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/fuzz/archive"
	"github.com/inferlab/inferlab/lab"
)

const (
	defaultRuns = 10_000
	maxJobs     = 1024
)

func (a *app) fuzzCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fuzz",
		Short: "Check properties on random programs, and shrink what fails",
		Long: `Check properties on random programs. Failures are grouped by cause, and one program for each
cause is shrunk. A seed gives the same findings whatever --jobs is. With --out each finding is
written as soon as it is met, and a campaign that is interrupted or killed goes on from where it
was when the same command is run again, or --resume is given its folder.

The exit status is 2 if there is no finding and fewer than half of the queries could be checked.` + describeProperties(),
		Example: `  inferlab fuzz --property termination --profile 1.11-dev --out found
  inferlab fuzz --property precision --set max_methods=2 --against 1.12 --time 1m
  inferlab fuzz --property soundness --profiles all --out found
  inferlab fuzz --property soundness --runs 1000000 --shard 3/16 --out shards/3
  inferlab fuzz --property execution,agreement --julia "$(which julia)" --time 10m --out found
  inferlab fuzz --corpus reports/ --steer
  inferlab fuzz --resume shards/3`,
		Args: cobra.NoArgs,
	}
	f, flags := addSubjectFlags(cmd), cmd.Flags()
	f.budget, flags.Lookup("budget").DefValue = fuzz.DefaultBudget, strconv.Itoa(fuzz.DefaultBudget)
	var c fuzz.Campaign
	flags.Uint64Var(&c.Seed, "seed", 1, "the number that decides the programs")
	flags.Int64Var(&c.Runs, "runs", defaultRuns, "programs for each property, over all shards (no limit if only --time is given)")
	flags.DurationVar(&c.Time, "time", 0, "stop each property's campaign after this long, as in 90s or 2h")
	flags.IntVar(&f.jobs, "jobs", 0, "programs to check at once (default one for each core)")
	flags.BoolVar(&c.Steer, "steer", len(a.plugins) > 0, "keep and vary the programs that lead to rare decisions, or to one that a plug-in changes")
	corpus := flags.StringArray("corpus", nil, "vary this `PATH` in place of generating programs: a file, a snapshot or a folder of them (repeatable)")
	shard := flags.String("shard", "", "check only part `I/N` of the programs; I runs from 1 to N, and 0 means N")
	out := addOutFlags(cmd, "write each finding, and a report for 'inferlab merge', to `DIR`")
	resume := flags.String("resume", "", "go on with the campaign in `DIR`, under the flags that it had")
	profiles := flags.StringSlice("profiles", nil, "check each program under several `PROFILES`, or all the built-in ones; each gets a folder in --out")
	completeFlag(cmd, "profiles", completeProfile)
	cmd.MarkFlagsMutuallyExclusive("profiles", "profile")
	cmd.MarkFlagsMutuallyExclusive("profiles", "julia")
	cmd.MarkFlagsMutuallyExclusive("resume", "out")
	cmd.MarkFlagsMutuallyExclusive("resume", "replace")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *resume != "" {
			if out.path = *resume; len(campaignCommand(flags)) > 1 {
				return usageError(cmd, "--resume takes the campaign's flags from its folder, and goes only with --jobs, --json, --julia and --timeout")
			}
			if err := restoreCommand(flags, *resume); err != nil {
				return err
			}
		}
		if c.Time > 0 && !flags.Changed("runs") {
			c.Runs = math.MaxInt64 / 2
		}
		c.Jobs = f.jobs
		if err := checkCampaign(&c, *shard); err != nil {
			return err
		}
		tracks, err := a.tracks(cmd, c, f, *profiles)
		if err != nil {
			return err
		}
		if len(*corpus) > 0 {
			originals, err := a.readCorpus(*corpus, f, tracks[0].Config)
			defer originals.close()
			if err == nil {
				tracks, err = originals.assign(a, tracks)
			}
			if err != nil {
				return err
			}
		}
		return a.runTracks(cmd.Context(), tracks, out)
	}
	return cmd
}

// decidesResults tells the flags that say what a campaign is from those that say how to run it this time.
// A folder may come from anyone, so it must not be able to name an executable.
func decidesResults(flag string) bool {
	return !slices.Contains([]string{"out", "replace", "resume", "jobs", "json", "julia", "timeout", "project", "help"}, flag)
}

// campaignCommand spells the command and the flags given to it that decide its results.
func campaignCommand(flags *pflag.FlagSet) []string {
	words := []string{"fuzz"}
	flags.Visit(func(f *pflag.Flag) {
		values := []string{f.Value.String()}
		if list, ok := f.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			if decidesResults(f.Name) {
				words = append(words, "--"+f.Name+"="+value)
			}
		}
	})
	return words
}

// restoreCommand is the reverse of campaignCommand, for the campaign in a folder.
func restoreCommand(flags *pflag.FlagSet, folder string) error {
	r, err := findReport(folder)
	if err != nil {
		return err
	}
	if len(r.Command) == 0 {
		return fmt.Errorf("%s cannot be resumed: it was merged, or is from a release that did not record its flags", folder)
	}
	for _, word := range r.Command[1:] {
		name, value, _ := strings.Cut(strings.TrimPrefix(word, "--"), "=")
		if !decidesResults(name) || flags.Set(name, value) != nil {
			return fmt.Errorf("the report in %s has a flag that cannot be used: %s", folder, word)
		}
	}
	return nil
}

func checkCampaign(c *fuzz.Campaign, shard string) error {
	switch {
	case c.Runs < 1 || c.Runs > math.MaxInt64/2:
		return fmt.Errorf("--runs must be from 1 to %d", int64(math.MaxInt64/2))
	case c.Time < 0:
		return errors.New("--time must be positive")
	case c.Jobs < 0 || c.Jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case shard == "":
		c.Shards = 1
		return nil
	}
	var err error
	c.Shard, c.Shards, err = parseShard(shard)
	return err
}

// parseShard gives an index from 0, which is the last shard's.
func parseShard(shard string) (index, count int64, err error) {
	part, whole, _ := strings.Cut(shard, "/")
	i, badPart := strconv.ParseInt(part, 10, 32)
	n, badWhole := strconv.ParseInt(whole, 10, 32)
	if badPart != nil || badWhole != nil || n < 1 || i < 0 || i > n {
		return 0, 0, fmt.Errorf("--shard takes I/N with I from 1 to N, as in 3/16, not %q", shard)
	}
	return i % n, n, nil
}

// tracks plans a campaign for each property under each profile.
func (a *app) tracks(cmd *cobra.Command, c fuzz.Campaign, f *subjectFlags, profiles []string) (tracks []*track, err error) {
	add := func(f *subjectFlags, name string, optional bool) error {
		subjects, err := a.subjects(cmd.Context(), f, optional)
		for _, c.Subject = range subjects {
			tracks = append(tracks, &track{Campaign: c, flags: f, profile: name, report: archive.New(c, f.replayFlags(c.Property.Name), campaignCommand(cmd.Flags()))})
		}
		return err
	}
	if len(profiles) == 0 {
		err = add(f, "", false)
		return tracks, err
	}
	all := slices.Equal(profiles, []string{"all"})
	if all {
		profiles = lab.Profiles()
	}
	var names []string
	for _, profile := range profiles {
		profile = strings.TrimSpace(profile)
		name := strings.TrimSuffix(filepath.Base(profile), ".toml")
		if slices.ContainsFunc(names, func(earlier string) bool { return strings.EqualFold(earlier, name) }) {
			return nil, fmt.Errorf("--profiles has two profiles named %q", name)
		}
		if err := add(f.under(profile), name, all); err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return tracks, nil
}

// runTracks takes the properties in turn.
func (a *app) runTracks(ctx context.Context, tracks []*track, out *outFlags) error {
	var profiles, properties []string
	byProperty := map[string][]*track{}
	for _, t := range tracks {
		name := t.Property.Name
		if byProperty[name] == nil {
			properties = append(properties, name)
		}
		profiles, byProperty[name] = append(profiles, t.profile), append(byProperty[name], t)
	}
	folder, err := a.openFindings(out, slices.Compact(profiles)...)
	if err != nil {
		return err
	}
	defer folder.close()
	a.saves.Store(true)
	err = folder.claim(tracks)
	for i := 0; err == nil && i < len(properties) && ctx.Err() == nil; i++ {
		err = a.campaign(ctx, byProperty[properties[i]], folder)
	}
	if ctx.Err() != nil && folder != nil {
		a.note("inferlab: to go on: inferlab fuzz --resume %s", shellWord(out.path))
	}
	return err
}
