// Package verdict keeps the rule that a pass means that the work was done and nothing was found.
// A run does not start out as a pass: it must enter its work in a [Ledger] to earn one.
package verdict

import (
	"errors"
	"fmt"
)

// Status is a run's exit status.
type Status int

// The statuses. The highest that applies is given.
const (
	Pass Status = iota
	Flagged
	NoAnswer
)

// Ledger records what a run did, found and left undone.
type Ledger struct {
	worst  Status
	worked bool
	gaps   []error
}

// Worked records that some of what was asked for was done.
func (l *Ledger) Worked() { l.worked = true }

// Raise records a finding, or a failure that the user has been told of.
func (l *Ledger) Raise(s Status) { l.worst = max(l.worst, s) }

// Raised reports whether there has been a finding or a failure.
func (l *Ledger) Raised() bool { return l.worst != Pass }

// Missed records work that could not be done. That forbids a pass, but takes nothing from a finding.
func (l *Ledger) Missed(why error) { l.gaps = append(l.gaps, why) }

// Enter records the outcome of checking a sample, which is named by subject.
func (l *Ledger) Enter(subject string, s Sample) {
	if err := s.Shortfall(); err != nil {
		l.Missed(fmt.Errorf("%s: %w", subject, err))
	} else {
		l.Worked()
	}
}

// Settle gives the status, and the reasons for it that the user has yet to be told.
func (l *Ledger) Settle() (Status, []error) {
	switch {
	case l.Raised():
		return l.worst, l.gaps
	case l.gaps != nil:
		return NoAnswer, l.gaps
	case !l.worked:
		return NoAnswer, []error{errors.New("there was nothing to check")}
	}
	return Pass, nil
}

// Sample counts the queries that were to be checked, and those that could be.
// It is for work such as fuzzing, in which some are always out of reach.
type Sample struct{ Queries, Checked int64 }

// Add counts another sample in.
func (s *Sample) Add(other Sample) {
	s.Queries += other.Queries
	s.Checked += other.Checked
}

// Shortfall is nil if at least half of the queries were checked, and there was one.
func (s Sample) Shortfall() error {
	switch {
	case s.Queries == 0:
		return errors.New("there was no query to check")
	case s.Checked < s.Queries-s.Checked:
		return fmt.Errorf("only %d of %d queries could be checked, and a pass needs half", s.Checked, s.Queries)
	}
	return nil
}
