// Package suggest finds the valid name that a misspelt one was meant to be.
package suggest

import (
	"fmt"
	"math"
	"strings"
)

// Unknown words the complaint about a name that is not among the valid ones, which must not be empty.
func Unknown(kind, name string, valid []string) string {
	const fewEnoughToList = 12
	complaint := fmt.Sprintf("unknown %s %q; did you mean %q?", kind, name, nearest(name, valid))
	if len(valid) > 1 && len(valid) <= fewEnoughToList {
		complaint += " (one of: " + strings.Join(valid, ", ") + ")"
	}
	return complaint
}

// nearest prefers a name of which the given one is a part, and then the fewest edits.
func nearest(name string, valid []string) string {
	const longest, notAPart = 200, 1000
	name = strings.ToLower(name[:min(len(name), longest)])
	best, least := "", math.MaxInt
	for _, candidate := range valid {
		d := distance(name, candidate)
		if d > 2 && !strings.Contains(candidate, name) {
			d += notAPart
		}
		if d < least {
			best, least = candidate, d
		}
	}
	return best
}

// distance is Levenshtein's.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal, row[j+1] = row[j+1], min(replace, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
