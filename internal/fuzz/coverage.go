package fuzz

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/infer"
)

// Coverage counts what a campaign exercised.
type Coverage map[Counter]int64

// Counter names one thing that is counted.
type Counter struct {
	Group string `json:"group"`
	Name  string `json:"name"`
}

// Count is a counter with its value.
type Count struct {
	Counter
	Times int64 `json:"times"`
}

const (
	groupPrograms    = "programs"
	groupQueries     = "queries"
	groupCalls       = "calls answered by"
	groupLimiter     = "limiter"
	groupRefusals    = "gates and strategies declined"
	groupOther       = "other heuristics"
	groupComparisons = "comparisons"
	groupRuns        = "runs"
)

func (c Coverage) absorb(other Coverage) {
	for counter, times := range other {
		c[counter] += times
	}
}

// Sorted lists the counts by group, the largest of each first.
func (c Coverage) Sorted() []Count {
	counts := make([]Count, 0, len(c))
	for counter, times := range c {
		counts = append(counts, Count{counter, times})
	}
	slices.SortFunc(counts, func(a, b Count) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(b.Times, a.Times), cmp.Compare(a.Name, b.Name))
	})
	return counts
}

// tally is the coverage of one program. It has few counters, which a scan finds sooner than a hash would.
// The nil tally, of a trial that is only a step in shrinking, counts nothing.
type tally struct{ counts []Count }

func newTally() *tally {
	const usualCounters = 24
	return &tally{make([]Count, 0, usualCounters)}
}

func (t *tally) count(group, name string) { t.add(group, name, 1) }

func (t *tally) add(group, name string, times int) {
	if t == nil || times <= 0 {
		return
	}
	for i := range t.counts {
		if c := &t.counts[i]; c.Name == name && c.Group == group {
			c.Times += int64(times)
			return
		}
	}
	t.counts = append(t.counts, Count{Counter{group, name}, int64(times)})
}

func (t *tally) addTo(c Coverage) {
	for _, count := range t.counts {
		c[count.Counter] += count.Times
	}
}

func (t *tally) observe(e infer.Event) {
	switch e.Kind {
	case infer.Called:
		t.count(groupCalls, e.How.String())
	case infer.Limited:
		t.count(groupLimiter, string(e.Reason))
	case infer.Refused:
		t.count(groupRefusals, string(e.Reason))
	case infer.TooManyMethods:
		t.count(groupOther, "too many methods")
	case infer.Discarded:
		t.count(groupOther, "refined result discarded")
	case infer.Merged:
		t.count(groupOther, "merge")
	}
}
