package lab

import (
	"iter"

	"github.com/inferlab/inferlab/internal/diagnose"
)

// Explanation says why a Result is no narrower. It prints as the explain command does.
type Explanation = diagnose.Explanation

// Explain accounts for each query's answer.
func (p *Program) Explain(c Config) []Explanation { return p.Diagnosis().Explain(c) }

// Bisection is a query's Good and Bad results, and the Changes that turn one into the other.
type Bisection = diagnose.Bisection

// Bisect finds, for each query whose answer differs, the fewest changes that turn good's answer into bad's.
// It also returns good's results.
func (p *Program) Bisect(good Config, bad Settings) ([]Result, []Bisection) {
	return p.Diagnosis().Bisect(good, bad)
}

// Comparison holds a query's Result, and the Gaps between the two strategies that were met on the way.
type Comparison = diagnose.Comparison

// Compare runs both const-prop and semi-concrete evaluation wherever the latter would be used.
func (p *Program) Compare(c Config) iter.Seq[Comparison] { return p.Diagnosis().Compare(c) }

// Difference is a query's First and Second results, which differ.
type Difference = diagnose.Difference

// CompareWith answers the queries under two configurations. It returns the first one's results, and where they differ.
func (p *Program) CompareWith(first, second Config) ([]Result, []Difference) {
	return p.Diagnosis().CompareWith(first, second)
}

type (
	// Inspection says whether to Verify the IR after each pass, and after which passes to Keep it.
	Inspection = diagnose.Inspection
	// Optimised is a query's Result together with the Code of each answer.
	Optimised = diagnose.Optimised
)

// Optimise answers the queries in order, and optimises the methods that they match.
func (p *Program) Optimise(c Config, in Inspection) iter.Seq[Optimised] {
	return p.Diagnosis().Optimise(c, in)
}
