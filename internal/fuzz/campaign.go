package fuzz

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/inferlab/inferlab/internal/verdict"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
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
	// Corpus, unless it is empty, is varied in place of generating programs.
	Corpus []Original
	// Steer keeps the programs that lead to a new kind of decision, and makes most later ones by varying those.
	Steer bool
	// Resume, if set, is a report of this very campaign, as a callback saw it or Run returned it. It is carried on.
	Resume *Report

	// Found, if set, is told of a finding when it is first met and again when it is shrunk, and
	// Checked is called after each program. An error of either ends the campaign.
	Found   func(*Report, *Finding) error
	Checked func(*Report) error

	// read loads the programs, which then share what they infer of Base.
	read func(*source.File) (*lab.Program, error)
}

// Report is the outcome of a campaign.
type Report struct {
	Property string
	// Runs counts the programs that were tried, and Sample their queries.
	Runs int64
	verdict.Sample
	// Partial is set until the campaign has reached its end.
	Partial bool
	// Findings are in the order in which they were met.
	Findings []*Finding
	Coverage Coverage
	// Kept is what a steered campaign needs to go on.
	Kept []Kept
}

// Run checks the programs. If ctx ends, it returns the partial report so far, with no error.
// No callback is ever called from two goroutines at once.
func (c Campaign) Run(ctx context.Context) (*Report, error) {
	reports, err := c.RunWith(ctx)
	return reports[0], err
}

// RunWith is Run that also checks the other campaigns' subjects on c's programs. Each program is
// made and loaded once, and its calls are looked up once, which about halves the cost of each further
// subject. Only the Subject, Resume and the callbacks of the others count. The first report is c's.
func (c Campaign) RunWith(ctx context.Context, others ...Campaign) ([]*Report, error) {
	c = c.withDefaults()
	campaigns := append([]Campaign{c}, others...)
	subjects, reports := make([]Subject, len(campaigns)), make([]*Report, len(campaigns))
	var configs []lab.Config
	done := int64(math.MaxInt64) // the programs that every report has
	for i, each := range campaigns {
		each.Seed, each.Corpus = c.Seed, c.Corpus
		campaigns[i] = each.withDefaults()
		subjects[i], reports[i] = campaigns[i].Subject, cmp.Or(each.Resume, &Report{Property: each.Property.Name, Coverage: Coverage{}})
		reports[i].Partial, done = true, min(done, reports[i].Runs)
		if configs = append(configs, each.Config); each.Against != nil {
			configs = append(configs, *each.Against)
		}
	}
	c.read = lab.Loader(configs...)
	for i, each := range campaigns {
		if err := each.shrinkNew(ctx, reports[i]); err != nil {
			return reports, err
		}
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	working, abandon := context.WithCancel(ctx)
	defer abandon()
	var h *helm
	if c.Steer {
		h = newHelm(working, reports[0])
	}
	// Outcomes are read in the order of their numbers, whichever worker finishes first.
	for pending := range c.deal(working, &workers, subjects, done, h) {
		for _, outcome := range <-pending {
			if ctx.Err() != nil {
				return reports, nil
			}
			if outcome.failure != nil {
				return reports, outcome.failure
			}
			if report := reports[outcome.subject]; outcome.number/c.Shards == report.Runs {
				if traits := outcome.coverage.traits; traits != nil {
					report.Kept = h.learn(outcome.specimen.recipe, traits)
				}
				if err := campaigns[outcome.subject].record(ctx, report, outcome); err != nil {
					return reports, err
				}
			}
		}
	}
	for _, report := range reports {
		report.Partial = ctx.Err() != nil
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

// record enters all of a program before it calls back, so that a campaign can resume from any report that is seen.
func (c Campaign) record(ctx context.Context, report *Report, outcome checked) error {
	report.Runs++
	outcome.coverage.addTo(report)
	for _, found := range outcome.faults {
		c.recordFault(report, outcome, found)
	}
	if err := c.shrinkNew(ctx, report); err != nil || c.Checked == nil {
		return err
	}
	return c.Checked(report)
}

// recordFault keeps the first program of each cause, and one more if only that lets a real Julia show the fault.
func (c Campaign) recordFault(report *Report, outcome checked, found fault) {
	f := report.finding(found.cause)
	if f != nil && (f.Evidence != nil || found.evidence == nil || outcome.specimen.captured) {
		f.Hits++
		return
	}
	made := outcome.specimen
	if c.Property.patient {
		again := c.prepare(made.recipe)
		again.load(lab.Load)
		faults, _ := c.withPatience().check(again.program, again.captured, nil) // it asks no Julia
		if _, real := withCause(faults, found.cause); !real {
			report.Coverage[Counter{groupPrograms, "finished on a larger budget"}]++
			return
		}
	}
	if f == nil {
		f = &Finding{Property: c.Property.Name, Cause: found.cause, Seed: c.Seed}
		report.Findings = append(report.Findings, f)
	}
	f.Hits, f.Case, f.Unshrunk = f.Hits+1, outcome.number, !made.captured
	if f.OfFacts = made.captured; f.OfFacts {
		found.evidence = nil
	}
	f.Program, f.Details, f.Evidence = made.file.Text, found.details, found.evidence
}

// shrinkNew drops a search that is interrupted, since only one from the start ends where an unbroken run's would.
func (c Campaign) shrinkNew(ctx context.Context, report *Report) error {
	for _, f := range report.Findings {
		if !f.Unshrunk {
			continue
		}
		if err := c.announce(report, f); err != nil {
			return err
		}
		small := *f
		if tree, err := Parse(&source.File{Text: f.Program}); err == nil {
			c.shrink(ctx, &small, tree)
		}
		if ctx.Err() != nil {
			continue
		}
		small.Unshrunk = false
		*f = small
		if err := c.announce(report, f); err != nil {
			return err
		}
	}
	return nil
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
	r.Runs, r.Partial = r.Runs+other.Runs, r.Partial || other.Partial
	r.Add(other.Sample)
	r.Kept = nil // a merged campaign does not go on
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
