package fuzz

import (
	"context"
	"sync"

	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/lab"
)

// checked is the outcome of one program for one subject.
type checked struct {
	number   int64
	faults   []fault
	coverage *tally
}

// backlog is how many programs each worker may be ahead while a finding is being shrunk.
const backlog = 256

// deal hands out programs to the workers until ctx ends. It returns a channel for the outcomes of each, in order.
func (c Campaign) deal(ctx context.Context, workers *sync.WaitGroup, subjects []Subject) <-chan chan []checked {
	order := make(chan chan []checked, backlog*c.Jobs)
	var turn sync.Mutex
	next, open := c.Shard%c.Shards, true
	take := func(outcome chan []checked) (number int64, ok bool) {
		turn.Lock()
		defer turn.Unlock()
		if open && next < c.Runs && ctx.Err() == nil {
			select {
			case order <- outcome:
				next += c.Shards
				return next - c.Shards, true
			case <-ctx.Done():
			}
		}
		if open {
			open = false
			close(order)
		}
		return 0, false
	}
	for range c.Jobs {
		workers.Go(func() {
			for {
				outcome := make(chan []checked, 1)
				number, ok := take(outcome)
				if !ok {
					return
				}
				outcome <- checkCase(c.Seed, number, subjects)
			}
		})
	}
	return order
}

func checkCase(seed uint64, number int64, subjects []Subject) []checked {
	program, err := lab.Load(fileOf(gen.Case(seed, number)))
	outcomes := make([]checked, len(subjects))
	for i, s := range subjects {
		outcome := checked{number: number, coverage: newTally()}
		switch {
		case err == nil:
			outcome.faults = s.check(program, outcome.coverage)
		case isOfInput(err):
			outcome.faults = []fault{{cause: "a generated program does not load", details: []string{err.Error()}}}
		default:
			outcome.faults = loadingCrash(err)
		}
		outcomes[i] = outcome
	}
	return outcomes
}
