package lab

import (
	"fmt"
	"iter"
	"slices"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/source"
)

// Diagnosis returns the program as the commands examine it. Only what the methods below do with it is promised.
func (p *Program) Diagnosis() *diagnose.Program {
	return &diagnose.Program{Loaded: p, File: p.File, Queries: p.Queries, Names: p.names, Reload: p.reload}
}

// names lists the globals that code in Main can read, its own first.
func (p *Program) names() (names []string) {
	w := p.loaded.World
	for _, g := range slices.Concat(w.Main.Globals(), w.Base.Exports(), w.Core.Exports()) {
		if g = g.Resolve(); g.Value != nil || g.Type != nil || g.Unsupported != "" {
			names = append(names, g.Name)
		}
	}
	return names
}

// reload loads an edited copy of the program's file, and gives it the same queries.
func (p *Program) reload(f *source.File) (*diagnose.Program, error) {
	edited, err := Load(f)
	if err != nil {
		return nil, err
	}
	own := edited.Queries
	edited.Queries = slices.Clone(p.Queries)
	for i, q := range p.Queries {
		switch {
		case q.At.File != p.File:
			edited.Queries[i] = edited.Query(q.Text)
			edited.Queries[i].Number = q.Number
		case q.Number <= len(own):
			edited.Queries[i] = own[q.Number-1]
		default:
			return nil, fmt.Errorf("the edited file has no query %d", q.Number)
		}
	}
	return edited.Diagnosis(), nil
}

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
