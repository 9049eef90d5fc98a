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

// count does nothing on the nil Coverage of a trial that is only a step in shrinking.
func (c Coverage) count(group, name string) { c.add(group, name, 1) }

func (c Coverage) add(group, name string, times int) {
	if c != nil && times > 0 {
		c[Counter{group, name}] += int64(times)
	}
}

func (c Coverage) absorb(other Coverage) {
	for counter, times := range other {
		c[counter] += times
	}
}

func (c Coverage) observe(e infer.Event) {
	switch e.Kind {
	case infer.Called:
		c.count(groupCalls, e.How.String())
	case infer.Limited:
		c.count(groupLimiter, string(e.Reason))
	case infer.Refused:
		c.count(groupRefusals, string(e.Reason))
	case infer.TooManyMethods:
		c.count(groupOther, "too many methods")
	case infer.Discarded:
		c.count(groupOther, "refined result discarded")
	case infer.Merged:
		c.count(groupOther, "merge")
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
