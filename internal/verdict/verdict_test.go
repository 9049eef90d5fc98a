package verdict

import (
	"errors"
	"testing"
)

func TestOnlyWorkEarnsAPass(t *testing.T) {
	gap := errors.New("gap")
	for name, c := range map[string]struct {
		run     func(*Ledger)
		want    Status
		reasons int
	}{
		"nothing":              {func(*Ledger) {}, NoAnswer, 1},
		"work":                 {(*Ledger).Worked, Pass, 0},
		"work and a gap":       {func(l *Ledger) { l.Worked(); l.Missed(gap) }, NoAnswer, 1},
		"a finding and a gap":  {func(l *Ledger) { l.Raise(Flagged); l.Missed(gap) }, Flagged, 1},
		"a failure, a finding": {func(l *Ledger) { l.Raise(NoAnswer); l.Raise(Flagged) }, NoAnswer, 0},
		"half of a sample":     {func(l *Ledger) { l.Enter("s", Sample{Queries: 4, Checked: 2}) }, Pass, 0},
		"less than half":       {func(l *Ledger) { l.Enter("s", Sample{Queries: 5, Checked: 2}) }, NoAnswer, 1},
		"an empty sample":      {func(l *Ledger) { l.Worked(); l.Enter("s", Sample{}) }, NoAnswer, 1},
	} {
		var l Ledger
		c.run(&l)
		if got, reasons := l.Settle(); got != c.want || len(reasons) != c.reasons {
			t.Errorf("%s: status %d, because %v", name, got, reasons)
		}
	}
}
