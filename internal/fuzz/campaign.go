package fuzz

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/inferlab/inferlab/internal/gen"
)

// Campaign checks a property on generated programs. A Budget of 0 in its configurations means [DefaultBudget].
type Campaign struct {
	Subject
	Seed uint64
	// Runs is the number of programs, over all shards. Time also ends the campaign, unless it is 0.
	Runs int64
	Time time.Duration
	// Jobs is the number of programs checked at once; 0 means one for each core.
	Jobs int
	// Shards, unless it is 0, leaves only the programs whose number is Shard modulo Shards.
	Shard, Shards int64

	// Found, if set, is told of a finding when it is first met and again when it is shrunk. An error ends the campaign.
	Found func(*Report, *Finding) error
	// Checked, if set, is called after each program.
	Checked func(*Report)
}

// Report is the outcome of a campaign.
type Report struct {
	Property string
	// Runs counts the programs that were checked.
	Runs int64
	// Findings are in the order in which they were met.
	Findings []*Finding
	Coverage Coverage
}

// Run checks the programs. If ctx ends, it returns the report so far, with no error.
// Neither callback is ever called from two goroutines at once.
func (c Campaign) Run(ctx context.Context) (*Report, error) {
	reports, err := c.RunWith(ctx)
	return reports[0], err
}

// RunWith is Run that also checks the other campaigns' subjects on c's programs. Each program is
// made and loaded once, and its calls are looked up once, which about halves the cost of each
// further subject. Only the Subject and the callbacks of the others count. The first report is c's.
func (c Campaign) RunWith(ctx context.Context, others ...Campaign) ([]*Report, error) {
	c = c.withDefaults()
	campaigns := append([]Campaign{c}, others...)
	subjects, reports := make([]Subject, len(campaigns)), make([]*Report, len(campaigns))
	for i, each := range campaigns {
		each.Seed = c.Seed
		campaigns[i] = each.withDefaults()
		subjects[i], reports[i] = campaigns[i].Subject, &Report{Property: each.Property.Name, Coverage: Coverage{}}
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	dealing, stop := context.WithCancel(ctx)
	defer stop()
	if c.Time > 0 {
		defer time.AfterFunc(c.Time, stop).Stop()
	}
	// Outcomes are read in the order of their numbers, whichever worker finishes first.
	for pending := range c.deal(dealing, &workers, subjects) {
		for _, outcome := range <-pending {
			if err := campaigns[outcome.subject].record(ctx, reports[outcome.subject], outcome); err != nil {
				return reports, err
			}
		}
	}
	return reports, nil
}

func (c Campaign) withDefaults() Campaign {
	if c.Jobs <= 0 {
		c.Jobs = runtime.GOMAXPROCS(0)
	}
	if c.Config.Budget == 0 {
		c.Config.Budget = DefaultBudget
	}
	if c.Against != nil && c.Against.Budget == 0 {
		against := *c.Against
		against.Budget, c.Against = DefaultBudget, &against
	}
	c.Shards = max(c.Shards, 1)
	return c
}

func (c Campaign) record(ctx context.Context, report *Report, outcome checked) error {
	report.Runs++
	outcome.coverage.addTo(report.Coverage)
	for _, found := range outcome.faults {
		if err := c.recordFault(ctx, report, outcome.number, found); err != nil {
			return err
		}
	}
	if c.Checked != nil {
		c.Checked(report)
	}
	return nil
}

// recordFault shrinks the first program of each cause, and one more if only that lets a real Julia show the fault.
func (c Campaign) recordFault(ctx context.Context, report *Report, number int64, found fault) error {
	f := report.finding(found.cause)
	if f != nil && (f.evidence != nil || found.evidence == nil) {
		f.Hits++
		return nil
	}
	tree := gen.Case(c.Seed, number)
	if c.Property.patient {
		if _, real := c.withPatience().has(tree, found.cause); !real {
			report.Coverage[Counter{groupPrograms, "finished on a larger budget"}]++
			return nil
		}
	}
	if f == nil {
		f = &Finding{Property: c.Property.Name, Cause: found.cause, Seed: c.Seed}
		report.Findings = append(report.Findings, f)
	}
	f.Hits, f.Case = f.Hits+1, number
	f.show(tree, found)
	if err := c.announce(report, f); err != nil {
		return err
	}
	c.shrink(ctx, f, tree)
	return c.announce(report, f)
}

func (c Campaign) announce(report *Report, f *Finding) error {
	if c.Found == nil {
		return nil
	}
	return c.Found(report, f)
}

func (r *Report) finding(cause string) *Finding {
	if i := slices.IndexFunc(r.Findings, func(f *Finding) bool { return f.Cause == cause }); i >= 0 {
		return r.Findings[i]
	}
	return nil
}

// Merge adds the report of another campaign on the same property. Of two programs for one cause it
// keeps the one that Julia confirmed, or else the shorter, so the order of merging does not matter.
func (r *Report) Merge(other *Report) {
	r.Runs += other.Runs
	r.Coverage.absorb(other.Coverage)
	for _, f := range other.Findings {
		own := r.finding(f.Cause)
		if own == nil {
			own = &Finding{}
			r.Findings = append(r.Findings, own)
		}
		hits := own.Hits + f.Hits
		if own.Program == "" || f.outranks(own) {
			*own = *f
		}
		own.Hits = hits
	}
}

func (f *Finding) outranks(other *Finding) bool {
	switch {
	case f.Julia.isConfirmed() != other.Julia.isConfirmed():
		return f.Julia.isConfirmed()
	case len(f.Program) != len(other.Program):
		return len(f.Program) < len(other.Program)
	}
	return f.Program < other.Program
}
