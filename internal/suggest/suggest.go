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

// Misspelt returns the valid name that is a slip of the keyboard away from the given one, or "" if none is.
func Misspelt(name string, valid []string) string {
	const longest, lettersPerSlip = 200, 3
	best, least := "", 2+(len(name)-1)/lettersPerSlip
	for _, candidate := range valid {
		if len(name) > longest || candidate == name || max(len(candidate)-len(name), len(name)-len(candidate)) >= least {
			continue
		}
		d := distance(name, candidate)
		if d == 2 && swapsNeighbours(name, candidate) {
			d = 1
		}
		if d < least && d < len(name) {
			best, least = candidate, d
		}
	}
	return best
}

func swapsNeighbours(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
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
