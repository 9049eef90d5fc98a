package fuzz

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/verdict"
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

	merelyBig         = "over the budget, but merely big"
	oneSideUnanswered = "one side has no answer"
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

// Sample works out how much of a property was checked from the counts alone. It is for a report
// that has no better record, and takes every query with an answer as checked.
func (c Coverage) Sample(property string) (s verdict.Sample) {
	var compared verdict.Sample // under --against, only comparisons were counted
	for counter, times := range c {
		switch name, ofQueries := strings.CutPrefix(counter.Name, "queries: "); {
		case counter.Group == groupQueries:
			s.Queries += times
			if name == infer.OK.String() || name == infer.Diverged.String() && property == "termination" {
				s.Checked += times
			}
		case counter.Name == merelyBig:
			s.Checked -= times
		case ofQueries:
			if compared.Queries += times; name != oneSideUnanswered {
				compared.Checked += times
			}
		}
	}
	if s.Queries == 0 {
		return compared
	}
	return s
}

// tally is the coverage of one program. It has few counters, which a scan finds sooner than a hash would.
// The nil tally, of a trial that is only a step in shrinking, counts nothing.
type tally struct {
	verdict.Sample
	counts []Count
	// traits is nil unless the campaign is steered by this tally. It says where each showed.
	traits map[trait]gen.Aim
	// within holds, for each frame in progress, the nearest function of the program and the call of Base that it is making.
	within []gen.Aim
}

func newTally() *tally {
	const usualCounters = 24
	return &tally{counts: make([]Count, 0, usualCounters)}
}

// query counts a query to which the property applies, and whether it could be checked.
func (t *tally) query(checked bool) {
	if t == nil {
		return
	}
	if t.Queries++; checked {
		t.Checked++
	}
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

func (t *tally) has(group, name string) bool {
	return slices.ContainsFunc(t.counts, func(c Count) bool { return c.Counter == Counter{group, name} })
}

func (t *tally) addTo(r *Report) {
	r.Add(t.Sample)
	for _, count := range t.counts {
		r.Coverage[count.Counter] += count.Times
	}
}

func (t *tally) observe(e infer.Event) {
	if t.traits != nil {
		t.noteEvent(e)
	}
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
