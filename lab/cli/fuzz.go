package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/lab/fuzz"
)

const (
	defaultRuns = 10_000
	maxJobs     = 1024
)

// subjectFlags are the flags that fuzz and reduce share.
type subjectFlags struct {
	*inferFlags
	properties     []string
	against, julia string
	timeout        time.Duration
}

func addSubjectFlags(cmd *cobra.Command) *subjectFlags {
	f, flags := &subjectFlags{inferFlags: addInferFlags(cmd)}, cmd.Flags()
	flags.StringSliceVar(&f.properties, "property", nil, "the `NAME` of a property to check (repeatable; default all of them)")
	completeFlag(cmd, "property", cobra.FixedCompletions(fuzz.PropertyNames(), cobra.ShellCompDirectiveNoFileComp))
	addProfileFlag(cmd, &f.against, "against", "", "for precision: compare each answer with that of this `PROFILE`, taken as it is")
	flags.StringVar(&f.julia, "julia", "", "confirm each finding by running it in the Julia at `PATH`")
	flags.DurationVar(&f.timeout, "timeout", time.Minute, "the time after which Julia counts as hung")
	return f
}

func describeProperties() string {
	text := "\n\nProperties:"
	for _, p := range fuzz.Properties() {
		text += fmt.Sprintf("\n  %-13s %s", p.Name, p.Help)
	}
	return text
}

// subjects checks the flags, Julia's path included, so that a long campaign cannot end in a usage error.
func (a *app) subjects(ctx context.Context, f *subjectFlags) (subjects []fuzz.Subject, err error) {
	var s fuzz.Subject
	if s.Config, err = a.config(f.inferFlags); err != nil {
		return nil, err
	}
	names := f.properties
	if f.against != "" {
		if len(names) > 1 || len(names) == 1 && names[0] != "precision" {
			return nil, errors.New("--against goes only with --property precision")
		}
		against, err := a.configFrom(f.against, &inferFlags{strategy: "auto", budget: f.budget, overlay: f.overlay})
		if err != nil {
			return nil, err
		}
		against.Plugins = nil
		names, s.Against = []string{"precision"}, &against
	} else if len(names) == 0 {
		names = fuzz.PropertyNames()
	}
	for _, name := range names {
		if s.Property, err = fuzz.FindProperty(name); err != nil {
			return nil, err
		}
		subjects = append(subjects, s)
	}
	if f.timeout <= 0 {
		return nil, errors.New("--timeout must be positive")
	}
	if f.julia != "" {
		_, err = julia.Find(ctx, f.julia, f.timeout)
	}
	return subjects, err
}

// confirm asks Julia if --julia was given. An interruption only leaves the findings without a verdict.
func (f *subjectFlags) confirm(ctx context.Context, s fuzz.Subject, findings []*fuzz.Finding) error {
	if f.julia == "" || len(findings) == 0 {
		return nil
	}
	if err := s.Confirm(ctx, f.julia, f.timeout, findings); ctx.Err() == nil {
		return err
	}
	return nil
}

// replayFlags spells the flags that decide a property's outcome.
func (f *subjectFlags) replayFlags(property string) string {
	words := []string{"--property", property, "--profile", f.profile}
	for _, set := range f.sets {
		words = append(words, "--set", set)
	}
	if f.strategy != "auto" {
		words = append(words, "--strategy", f.strategy)
	}
	if f.against != "" {
		words = append(words, "--against", f.against)
	}
	if f.overlay {
		words = append(words, "--overlay")
	}
	for i, word := range words {
		words[i] = shellWord(word)
	}
	return strings.Join(words, " ")
}

func shellWord(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:,"
	if word != "" && strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// interruptible ends the context at the first Ctrl-C, and lets a second one end the process.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func (a *app) fuzzCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fuzz",
		Short: "Check properties on random programs, and shrink what fails",
		Long: `Check properties on random programs. Failures are grouped by cause, and one program for each
cause is shrunk. A seed gives the same findings whatever --jobs is. With --out each finding is
written as soon as it is met, and Ctrl-C ends the campaign with its report.` + describeProperties(),
		Example: `  inferlab fuzz --property termination --profile 1.11-dev --out found
  inferlab fuzz --property precision --set max_methods=2 --against 1.12 --time 1m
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
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if c.Time > 0 && !flags.Changed("runs") {
			c.Runs = math.MaxInt64 / 2
		}
		if err := checkCampaign(&c, *shard); err != nil {
			return err
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		subjects, err := a.subjects(ctx, f)
		for i := 0; err == nil && i < len(subjects) && ctx.Err() == nil; i++ {
			c.Subject = subjects[i]
			err = a.campaign(ctx, c, f, *out)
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

func (a *app) campaign(ctx context.Context, c fuzz.Campaign, f *subjectFlags, out string) error {
	start := time.Now()
	saved := &savedReport{
		Format: reportFormat, Property: c.Property.Name, Flags: f.replayFlags(c.Property.Name),
		Parts: []campaignPart{{c.Seed, c.Shard, c.Shards}},
	}
	save := func(r *fuzz.Report, findings ...*fuzz.Finding) error {
		saved.fill(r, time.Since(start).Seconds())
		return saved.write(out, findings)
	}
	if err := save(&fuzz.Report{}); err != nil {
		return err
	}
	bar := a.startProgress(c)
	c.Found, c.Checked = func(r *fuzz.Report, found *fuzz.Finding) error { return save(r, found) }, bar.update
	report, err := c.Run(ctx)
	bar.finish()
	if err == nil {
		err = save(report)
	}
	if err != nil {
		return err
	}
	err = errors.Join(f.confirm(ctx, c.Subject, report.Findings), saved.write(out, report.Findings))
	if ctx.Err() != nil {
		a.note("inferlab: interrupted after %s", plural(int(report.Runs), "program", "programs"))
	}
	a.printCampaign(saved, out, f.json)
	return errors.Join(err, a.flush())
}
