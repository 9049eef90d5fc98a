package experiments

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// estimate is a figure with its 95% interval, as if the queries had been drawn independently from a larger set.
type estimate struct{ value, low, high float64 }

// countEstimate has Wilson's interval, which is not empty for a count of 0.
func countEstimate(count, of int) estimate {
	const z = 1.96
	k, n := float64(count), float64(max(of, 1))
	centre, spread := k+z*z/2, z*math.Sqrt(k*(n-k)/n+z*z/4)
	scale := n / (n + z*z)
	return estimate{k, max(0, (centre-spread)*scale), (centre + spread) * scale}
}

// pair is one query's cost under a variant and under the first.
type pair struct {
	row         int
	own, theirs int64
}

func (p pair) change() int64 { return max(p.own-p.theirs, p.theirs-p.own) }

// ratioOf is not a number if the first variant has no cost to divide by.
func ratioOf(pairs []pair) float64 {
	var own, theirs int64
	for _, p := range pairs {
		own, theirs = own+p.own, theirs+p.theirs
	}
	if theirs == 0 {
		return math.NaN()
	}
	return float64(own) / float64(theirs)
}

// ratioEstimate has a bootstrap's interval, since costs are far from normally distributed.
func ratioEstimate(pairs []pair) estimate {
	const resamples, tail = 1000, 25
	random, drawn, ratios := rand.New(rand.NewPCG(1, 1)), make([]pair, len(pairs)), make([]float64, resamples)
	for i := range ratios {
		for k := range drawn {
			drawn[k] = pairs[random.IntN(len(pairs))]
		}
		ratios[i] = ratioOf(drawn)
	}
	slices.Sort(ratios)
	return estimate{ratioOf(pairs), ratios[tail], ratios[resamples-1-tail]}
}

func spellRatio(x float64) string {
	if math.IsNaN(x) {
		return "n/a"
	}
	return fmt.Sprintf("%.2f", x)
}

func (e estimate) ratioRange() string { return spellRatio(e.low) + "–" + spellRatio(e.high) }

func (e estimate) countRange() string {
	return fmt.Sprintf("%.0f–%.0f", math.Floor(e.low), math.Ceil(e.high))
}
