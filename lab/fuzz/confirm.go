package fuzz

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/internal/syntax"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// evidence is the ways of asking one query whose answers together show a fault.
type evidence struct {
	query int
	sides []side
}

type side struct {
	noSemiConcrete bool
	// alone leaves out the other queries; instead, unless it is empty, then takes the query's place.
	alone   bool
	instead string
}

// Verdict is what a real Julia made of a finding.
type Verdict struct {
	Version string `json:"version"`
	// Asked is false if no answer of Julia's could show the fault.
	Asked     bool `json:"asked"`
	Confirmed bool `json:"confirmed"`
	// Answers are Julia's, one for each side of the finding.
	Answers []string `json:"answers,omitempty"`
}

func (v *Verdict) isConfirmed() bool { return v != nil && v.Confirmed }

func (v *Verdict) String() string {
	switch {
	case v.Confirmed:
		return "Confirmed by Julia " + v.Version + "."
	case v.Asked:
		return "Not confirmed: Julia " + v.Version + " answers " + strings.Join(v.Answers, " and ") + "."
	}
	return "Not put to Julia " + v.Version + ": the answer to no query shows this fault."
}

// Confirm sets the verdict of each finding of a campaign or reduction of s. A finding is confirmed if
// the Julia at path gives our answer on every side of it, or does not finish within timeout where we diverge.
func (s Subject) Confirm(ctx context.Context, path string, timeout time.Duration, findings []*Finding) error {
	installed, err := julia.Find(ctx, path, timeout)
	if err != nil {
		return err
	}
	for _, f := range findings {
		verdict := &Verdict{Version: installed.Version, Asked: f.evidence != nil, Confirmed: f.evidence != nil}
		for i := 0; verdict.Asked && i < len(f.evidence.sides); i++ {
			answer, agrees, err := s.askBoth(ctx, installed, timeout, f, f.evidence.sides[i])
			if err != nil {
				return err
			}
			verdict.Answers, verdict.Confirmed = append(verdict.Answers, answer), verdict.Confirmed && agrees
		}
		f.Julia = verdict
	}
	return nil
}

func (s Subject) askBoth(ctx context.Context, installed *julia.Julia, timeout time.Duration, f *Finding, how side) (answer string, agrees bool, err error) {
	file, query, err := how.file(f)
	if err != nil {
		return "", false, err
	}
	program, err := lab.Load(file)
	if err != nil {
		return "", false, err
	}
	config := s.Config
	if how.noSemiConcrete {
		config = withoutSemiConcrete(config)
	}
	program.Queries = program.Queries[:query]
	ours := slices.Collect(program.Infer(config))[query-1]
	replies, err := installed.Ask(ctx, julia.Options{NoSemiConcrete: how.noSemiConcrete, Overlay: config.Overlay, Timeout: timeout}, file)
	if err != nil {
		return "", false, err
	}
	switch theirs := record.ByQuery(replies[0].Records)[query]; {
	case theirs != nil:
		return record.Describe(theirs), record.Agree(record.All(program.Lattice(config.Settings), file.Name, query, ours.Answers), theirs), nil
	case replies[0].Hung:
		return fmt.Sprintf("nothing within %v", timeout), ours.Status() == infer.Diverged, nil
	}
	return "with an error", false, nil
}

// file returns the program to ask on this side, and the number of the query in it.
func (how side) file(f *Finding) (*source.File, int, error) {
	file := &source.File{Name: f.FileName(), Text: f.Program}
	if !how.alone {
		return file, f.evidence.query, nil
	}
	program, err := lab.Load(file)
	if err != nil {
		return nil, 0, err
	}
	tree, err := syntax.Parse(file)
	if err != nil {
		return nil, 0, err
	}
	var text strings.Builder
	for _, statement := range tree.Args {
		switch at := slices.IndexFunc(program.Queries, func(q lab.Query) bool { return statement.Pos <= q.At.Pos && q.At.Pos < statement.End }); {
		case at+1 == f.evidence.query && how.instead != "":
			text.WriteString(how.instead + "\n")
		case at+1 == f.evidence.query || at < 0:
			text.WriteString(statement.String() + "\n")
		}
	}
	return &source.File{Name: file.Name, Text: text.String()}, 1, nil
}
