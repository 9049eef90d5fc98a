package fuzz

import (
	"context"
	"sync"
	"time"

	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// checked is the outcome of one program for one subject.
type checked struct {
	number   int64
	subject  int
	faults   []fault
	coverage *tally
}

const (
	// batchSize programs go through each stage together, which keeps that stage's code in the processor's caches.
	batchSize = 16
	// backlog is how many batches each worker may be ahead while a finding is being shrunk.
	backlog = 16
)

// deal hands out batches of the programs after the first done, until c.Time is up. It returns a channel for the
// outcomes of each, in order. If ctx ends, batches are left unfinished.
func (c Campaign) deal(ctx context.Context, workers *sync.WaitGroup, subjects []Subject, done int64) <-chan chan []checked {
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
				outcomes <- checkBatch(ctx, c.Seed, numbers, subjects)
			}
		})
	}
	return order
}

func checkBatch(ctx context.Context, seed uint64, numbers []int64, subjects []Subject) []checked {
	var (
		files    [batchSize]*source.File
		programs [batchSize]*lab.Program
		failures [batchSize]error
	)
	for i, number := range numbers {
		files[i] = fileOf(gen.Case(seed, number))
	}
	for i := range numbers {
		programs[i], failures[i] = lab.Load(files[i])
	}
	outcomes := make([]checked, 0, len(numbers)*len(subjects))
	for i, number := range numbers {
		for k, s := range subjects {
			if ctx.Err() != nil {
				return nil
			}
			outcome := checked{number: number, subject: k, coverage: newTally()}
			switch err := failures[i]; {
			case err == nil:
				outcome.faults = s.check(programs[i], outcome.coverage)
			case isOfInput(err):
				outcome.faults = []fault{{cause: "a generated program does not load", details: []string{err.Error()}}}
			default:
				outcome.faults = loadingCrash(err)
			}
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}
