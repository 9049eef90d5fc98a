package diagnose

import (
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/setup"
)

func TestFewest(t *testing.T) {
	var all []setup.Change
	for _, key := range "abcdefghij" {
		all = append(all, setup.Change{Key: string(key)})
	}
	// Each case lists the sets that suffice.
	for sufficient, want := range map[string]string{"e": "e", "bi": "bi", "abc j": "j", "abc hj": "hj", "acfj": "acfj"} {
		got := ""
		for _, change := range fewest(all, func(changes []setup.Change) bool {
			return slices.ContainsFunc(strings.Fields(sufficient), func(set string) bool {
				return !strings.ContainsFunc(set, func(key rune) bool { return !slices.Contains(changes, setup.Change{Key: string(key)}) })
			})
		}) {
			got += change.Key
		}
		if got != want {
			t.Errorf("of %s: got %s, want %s", sufficient, got, want)
		}
	}
}
