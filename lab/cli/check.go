package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE... --julia PATH",
		Short: "Ask a real Julia the same queries, and list where it disagrees",
		Long: `Ask a real Julia, 1.6 or later, the same queries, and list where the two disagree. The
profile is the one for that Julia's version, unless --profile is given. With --strategy
constprop, Julia is asked with semi-concrete evaluation off. --set changes only our side.

This EXECUTES each file in Julia, with your permissions. Check only files that you trust.`,
		Example: `  inferlab check report.jl --julia ~/julia-1.10.4/bin/julia
  inferlab check cases/*.jl --strategy constprop --timeout 2m`,
		Args: files(true),
	}
	f := addInferFlags(cmd)
	path := cmd.Flags().String("julia", "julia", "the `PATH` of the Julia executable")
	timeout := cmd.Flags().Duration("timeout", time.Minute, "the time that Julia may take over one query")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if f.strategy != "auto" && f.strategy != "constprop" {
			return errors.New("check takes only --strategy auto or constprop")
		}
		if *timeout <= 0 {
			return errors.New("--timeout must be positive")
		}
		ctx := cmd.Context()
		installed, err := julia.Find(ctx, *path, *timeout)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("profile") {
			f.profile = a.profileFor(installed)
		}
		config, err := a.config(f)
		if err != nil {
			return err
		}
		options := julia.Options{NoSemiConcrete: f.strategy == "constprop", Overlay: f.overlay, Timeout: *timeout}
		c := checker{a, f, installed, options, config}
		return a.eachProgram(paths, f, func(j job) error { return c.check(ctx, j) })
	}
	return cmd
}

// profileFor names the release's own profile, or else the next newer one.
func (a *app) profileFor(installed *julia.Julia) string {
	if slices.Contains(lab.Profiles(), installed.Release) {
		return installed.Release
	}
	nearest := cmp.Or(map[string]string{"1.7": "1.8"}[installed.Release], setup.DefaultProfile)
	a.note("inferlab: there is no profile for Julia %s, so %s is used", installed.Version, nearest)
	return nearest
}

type checker struct {
	*app
	flags   *inferFlags
	julia   *julia.Julia
	options julia.Options
	config  lab.Config
}

func (c checker) check(ctx context.Context, j job) error {
	theirs, failure, err := c.askJulia(ctx, j)
	if err != nil {
		return err
	}
	agreed, hangs, l := 0, 0, j.Lattice(c.config.Settings)
	for r := range j.Infer(c.config) {
		n := r.Query.Number
		if theirs[n] == nil {
			c.report(c.noAnswer(j, r.Query, failure, theirs[0]))
			break
		}
		ours, hung := record.All(l, j.File.Name, n, r.Answers), theirs[n][0].Status == record.Timeout
		if hung {
			c.note("%s: Julia %s did not finish %s within %v", j.where(r.Query), c.julia.Version, r.Query, c.options.Timeout)
		}
		switch diverged := r.Status() == infer.Diverged; {
		case !diverged && !c.reportFaults(j, r):
		case diverged && hung && c.config.Budget < infer.DefaultBudget && ask.MerelyBig(r):
			c.report(fmt.Errorf("%s: neither side answered %s, and nothing shows a hang: raise --budget", j.where(r.Query), r.Query))
		case diverged && hung:
			c.ledger.Worked()
			agreed, hangs = agreed+1, hangs+1
		case record.Agree(ours, theirs[n]):
			agreed++
		default:
			c.disagree(j, r.Query, ours, theirs[n])
		}
	}
	if c.flags.json {
		return nil
	}
	c.printf("%s: profile %s agrees with Julia %s on %d of %s", j.File.Name, c.flags.profile, c.julia.Version, agreed, plural(len(j.Queries), "query", "queries"))
	if hangs > 0 {
		c.printf(", of which neither side finishes %d", hangs)
	}
	c.printf("\n")
	return nil
}

// askJulia returns Julia's records by query, and why they end early if they do. A hang takes the
// process with it, so the file is then run again without that query.
func (c checker) askJulia(ctx context.Context, j job) (records map[int][]record.Record, failure string, err error) {
	options := c.options
	records = map[int][]record.Record{}
	for {
		replies, err := c.julia.Ask(ctx, options, julia.Program{File: j.File, Queries: j.Queries})
		if err != nil {
			return nil, "", err
		}
		reply := replies[0]
		maps.Copy(records, record.ByQuery(reply.Records))
		if reply.Hung == 0 || reply.Hung >= len(j.Queries) || slices.Contains(options.Skipped, reply.Hung) {
			return records, reply.Failure, nil
		}
		options.Skipped = append(options.Skipped, reply.Hung)
	}
}

func (c checker) noAnswer(j job, q lab.Query, failure string, whole []record.Record) error {
	switch {
	case failure != "":
		return fmt.Errorf("%s: Julia %s gave no answer to %s: %s", j.where(q), c.julia.Version, q, failure)
	case whole != nil:
		return fmt.Errorf("%s: Julia %s rejects the file: %s", j.File.Name, c.julia.Version, whole[0].Message)
	}
	return fmt.Errorf("%s: Julia %s never ran %s", j.where(q), c.julia.Version, q)
}

func (c checker) disagree(j job, q lab.Query, ours, theirs []record.Record) {
	c.flag(statusFlagged)
	if !c.flags.json {
		c.printf("%s: %s\n  inferlab  %s\n  Julia     %s\n", j.where(q), q, record.Describe(ours), record.Describe(theirs))
		return
	}
	for i := range theirs {
		theirs[i].File, theirs[i].Query = j.File.Name, q.Number
	}
	c.printJSON(struct {
		File     string          `json:"file"`
		Query    int             `json:"query"`
		Inferlab []record.Record `json:"inferlab"`
		Julia    []record.Record `json:"julia"`
	}{j.File.Name, q.Number, ours, theirs})
}
