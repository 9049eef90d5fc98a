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
	"time"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/fuzz"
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
written as soon as it is met, and Ctrl-C ends the campaign with its report.` + describeProperties(),
		Example: `  inferlab fuzz --property termination --profile 1.11-dev --out found
  inferlab fuzz --property precision --set max_methods=2 --against 1.12 --time 1m
  inferlab fuzz --property soundness --profiles all --out found
  inferlab fuzz --property soundness --runs 1000000 --shard 3/16 --out shards/3`,
		Args: cobra.NoArgs,
	}
	f, flags := addSubjectFlags(cmd), cmd.Flags()
	f.budget, flags.Lookup("budget").DefValue = fuzz.DefaultBudget, strconv.Itoa(fuzz.DefaultBudget)
	var c fuzz.Campaign
	flags.Uint64Var(&c.Seed, "seed", 1, "the number that decides the programs")
	flags.Int64Var(&c.Runs, "runs", defaultRuns, "programs for each property, over all shards (no limit if only --time is given)")
	flags.DurationVar(&c.Time, "time", 0, "stop each property's campaign after this long, as in 90s or 2h")
	flags.IntVar(&c.Jobs, "jobs", 0, "programs to check at once (default one for each core)")
	shard := flags.String("shard", "", "check only part `I/N` of the programs; I runs from 1 to N, and 0 means N")
	out := flags.String("out", "", "write each finding, and a report for 'inferlab merge', to `DIR`")
	profiles := flags.StringSlice("profiles", nil, "check each program under several `PROFILES`, or all the built-in ones; each gets a folder in --out")
	completeFlag(cmd, "profiles", completeProfile)
	cmd.MarkFlagsMutuallyExclusive("profiles", "profile")
	cmd.MarkFlagsMutuallyExclusive("profiles", "julia")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if c.Time > 0 && !flags.Changed("runs") {
			c.Runs = math.MaxInt64 / 2
		}
		if err := checkCampaign(&c, *shard); err != nil {
			return err
		}
		ctx := cmd.Context()
		a.saves.Store(true)
		lanes, err := a.lanes(ctx, f, *profiles, *out)
		for i := 0; err == nil && i < len(lanes[0].subjects) && ctx.Err() == nil; i++ {
			err = a.campaign(ctx, c, lanes, i)
		}
		return err
	}
	return cmd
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
	part, whole, _ := strings.Cut(shard, "/")
	i, badPart := strconv.ParseInt(part, 10, 32)
	n, badWhole := strconv.ParseInt(whole, 10, 32)
	if badPart != nil || badWhole != nil || n < 1 || i < 0 || i > n {
		return fmt.Errorf("--shard takes I/N with I from 1 to N, as in 3/16, not %q", shard)
	}
	c.Shard, c.Shards = i%n, n
	return nil
}

// lane is one profile's part in the campaigns.
type lane struct {
	flags *subjectFlags
	// name is empty unless --profiles was given.
	name, out string
	// subjects has one for each property.
	subjects []fuzz.Subject
}

func (a *app) lanes(ctx context.Context, f *subjectFlags, profiles []string, out string) (lanes []lane, err error) {
	if len(profiles) == 0 {
		subjects, err := a.subjects(ctx, f)
		return []lane{{flags: f, out: out, subjects: subjects}}, err
	}
	if slices.Equal(profiles, []string{"all"}) {
		profiles = lab.Profiles()
	}
	for _, profile := range profiles {
		profile = strings.TrimSpace(profile)
		l := lane{flags: f.under(profile), name: strings.TrimSuffix(filepath.Base(profile), ".toml")}
		if l.subjects, err = a.subjects(ctx, l.flags); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(lanes, func(earlier lane) bool { return earlier.name == l.name }) {
			return nil, fmt.Errorf("--profiles has two profiles named %q", l.name)
		}
		if out != "" {
			l.out = filepath.Join(out, l.name)
		}
		lanes = append(lanes, l)
	}
	return lanes, nil
}

// campaign checks one of the properties in every lane, on the programs that c describes.
func (a *app) campaign(ctx context.Context, c fuzz.Campaign, lanes []lane, property int) error {
	start := time.Now()
	campaigns, saved := make([]fuzz.Campaign, len(lanes)), make([]savedReport, len(lanes))
	save := func(lane int, r *fuzz.Report, findings ...*fuzz.Finding) error {
		saved[lane].fill(r, time.Since(start).Seconds())
		return saved[lane].write(lanes[lane].out, findings)
	}
	for i, l := range lanes {
		c.Subject = l.subjects[property]
		c.Found = func(r *fuzz.Report, found *fuzz.Finding) error { return save(i, r, found) }
		campaigns[i], saved[i] = c, savedReport{
			Format: reportFormat, Property: c.Property.Name, Flags: l.flags.replayFlags(c.Property.Name),
			Parts: []campaignPart{{c.Seed, c.Shard, c.Shards}},
		}
		if err := save(i, &fuzz.Report{}); err != nil {
			return err
		}
	}
	bar := a.startProgress(campaigns)
	reports, err := campaigns[0].RunWith(ctx, campaigns[1:]...)
	bar.finish()
	for i := 0; err == nil && i < len(lanes); i++ {
		err = save(i, reports[i])
	}
	if err != nil {
		return err
	}
	for i, l := range lanes {
		findings := reports[i].Findings
		err = errors.Join(err, l.flags.confirm(ctx, campaigns[i].Subject, findings), saved[i].write(l.out, findings))
		a.printCampaign(&saved[i], l.name, l.out, l.flags.json)
	}
	if ctx.Err() != nil {
		a.note("inferlab: interrupted after %s", plural(int(reports[0].Runs), "program", "programs"))
	}
	return errors.Join(err, a.flush())
}
