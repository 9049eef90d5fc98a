package fuzz

import (
	"context"
	"sync"
	"time"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/gen"
)

// checked is the outcome of one program for one subject.
type checked struct {
	number  int64
	subject int
	// specimen no longer holds its loaded program.
	specimen *specimen
	faults   []fault
	coverage *tally
	// failure ends the campaign.
	failure error
}

const (
	// batchSize programs go through each stage together, which keeps that stage's code in the processor's caches.
	batchSize = 16
	// backlog is how many batches each worker may be ahead while a finding is being shrunk.
	backlog = 16
)

// deal hands out batches of the programs after the first done, until c.Time is up. It returns a channel for the
// outcomes of each, in order. If ctx ends, batches are left unfinished.
func (c Campaign) deal(ctx context.Context, workers *sync.WaitGroup, subjects []Subject, done int64, h *helm) <-chan chan []checked {
	order := make(chan chan []checked, backlog*c.Jobs)
	var turn sync.Mutex
	next, open, start := c.Shard%c.Shards+done*c.Shards, true, time.Now()
	take := func(outcomes chan []checked) (numbers []int64) {
		turn.Lock()
		defer turn.Unlock()
		if open && next < c.Runs && ctx.Err() == nil && (c.Time == 0 || time.Since(start) < c.Time) {
			select {
			case order <- outcomes:
				for ; next < c.Runs && len(numbers) < batchSize; next += c.Shards {
					numbers = append(numbers, next)
				}
				return numbers
			case <-ctx.Done():
			}
		}
		if open {
			open = false
			close(order)
		}
		return nil
	}
	for range c.Jobs {
		workers.Go(func() {
			for {
				outcomes := make(chan []checked, 1)
				numbers := take(outcomes)
				if numbers == nil {
					return
				}
				outcomes <- c.checkBatch(ctx, numbers, subjects, h)
			}
		})
	}
	return order
}

// checkBatch steers by the first subject, unless h is nil.
func (c Campaign) checkBatch(ctx context.Context, numbers []int64, subjects []Subject, h *helm) []checked {
	specimens := make([]*specimen, len(numbers))
	for i, number := range numbers {
		r := recipe{Case: number}
		if h != nil {
			r = h.choose(ctx, c.Seed, number, number/c.Shards)
		}
		specimens[i] = c.prepare(r)
	}
	for _, made := range specimens {
		made.load(c.read)
	}
	outcomes := make([]checked, 0, len(numbers)*len(subjects))
	for i, made := range specimens {
		for k, s := range subjects {
			if ctx.Err() != nil {
				return nil
			}
			outcome := checked{number: numbers[i], subject: k, specimen: made, coverage: newTally()}
			if h != nil && k == 0 {
				outcome.coverage.traits = map[trait]gen.Aim{}
			}
			switch {
			case made.err == nil:
				outcome.faults, outcome.failure = s.check(made.program, made.captured, outcome.coverage)
			case !isOfInput(made.err):
				outcome.faults = loadingCrash(made.err)
			case len(c.Corpus) > 0:
				outcome.coverage.count(groupPrograms, "changed into one that does not load")
			default:
				outcome.faults = []fault{{cause: "a generated program does not load", details: []string{made.err.Error()}}}
			}
			// Programs near one that runs out of steps are costly, and mostly cannot be checked either.
			if outcome.coverage.has(groupQueries, infer.Diverged.String()) {
				clear(outcome.coverage.traits)
			}
			outcomes = append(outcomes, outcome)
		}
		made.program = nil
	}
	return outcomes
}
