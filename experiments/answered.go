package experiments

import (
	"fmt"

	"github.com/inferlab/inferlab/internal/verdict"
)

// gap says why an outcome is no answer.
type gap uint8

const (
	noGap gap = iota
	// refused is for a query that is unsupported or in error.
	refused
	// overBudget is for one that ran out of steps with no sign of a hang. A hang is a result like any other.
	overBudget
)

func (o Outcome) foreseen() bool { return o.Expected != "" && !o.Unexpected }

// Unanswered has an error for each query that is unsupported or in error, unless the experiment expects that.
// Generated and sampled programs are left to [Report.Shortfalls], as a few of them always are.
func (r *Report) Unanswered() (all []error) {
	for _, row := range r.rows {
		for _, o := range row.outcomes {
			if o.gap == refused && !o.foreseen() && !row.program.generated && !row.program.sampled {
				all = append(all, fmt.Errorf("%s: no answer to %s in %s under %s: %s", r.experiment.Name, row.call(), o.Program, o.Variant, o.Message))
				break
			}
		}
	}
	return all
}

// Shortfalls has an error for each variant that answers too few of the queries for its counts to mean anything.
func (r *Report) Shortfalls() (all []error) {
	for v, variant := range r.experiment.variants {
		sample := verdict.Sample{Queries: int64(len(r.rows))}
		for _, row := range r.rows {
			if o := row.outcomes[v]; o.gap == noGap || o.foreseen() {
				sample.Checked++
			}
		}
		if err := sample.Shortfall(); err != nil {
			all = append(all, fmt.Errorf("%s under %s: %w", r.experiment.Name, variant.name, err))
		}
	}
	return all
}
