package fuzz

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// evidence is the ways of asking one query whose answers together show a fault.
type evidence struct {
	Query int    `json:"query"`
	Sides []side `json:"sides"`
}

type side struct {
	NoSemiConcrete bool `json:"no_semiconcrete,omitempty"`
	// Alone leaves out the other queries; Instead, unless it is empty, then takes the query's place.
	Alone   bool   `json:"alone,omitempty"`
	Instead string `json:"instead,omitempty"`
}

// Verdict is what a real Julia made of a finding.
type Verdict struct {
	Version string `json:"version"`
	// Asked is false if no answer of Julia's could show the fault.
	Asked     bool `json:"asked"`
	Confirmed bool `json:"confirmed"`
	// Answers are Julia's, one for each side of the finding.
	Answers []string `json:"answers,omitempty"`
	// Failure says why Julia gave no answer, if it did not.
	Failure string `json:"failure,omitempty"`
}

func (v *Verdict) isConfirmed() bool { return v != nil && v.Confirmed }

func (v *Verdict) String() string {
	switch {
	case v.Confirmed:
		return "Confirmed by Julia " + v.Version + "."
	case v.Failure != "":
		return "No answer from Julia " + v.Version + ": " + v.Failure + "."
	case v.Asked:
		return "Not confirmed: Julia " + v.Version + " answers " + strings.Join(v.Answers, " and ") + "."
	}
	return "Not put to Julia " + v.Version + ": the answer to no query shows this fault."
}

// Confirm sets the verdict of each finding of a campaign or reduction of s. A finding is confirmed if
// the Julia at path gives our answer on every side of it, or spends timeout on the very query on which we diverge.
// The error also tells of a finding to which Julia gave no answer.
func (s Subject) Confirm(ctx context.Context, path string, timeout time.Duration, findings []*Finding) error {
	installed, err := julia.Find(ctx, path, timeout)
	if err != nil {
		return err
	}
	if s.Property.AsksJulia {
		return s.repeat(ctx, installed, timeout, findings)
	}
	// Julia is slow to start, so all questions with the same options share a process.
	var batches [2][]question
	verdicts := make([]*Verdict, len(findings))
	for i, f := range findings {
		verdicts[i] = &Verdict{Version: installed.Version, Asked: f.Evidence != nil, Confirmed: f.Evidence != nil}
		if f.Evidence == nil {
			continue
		}
		for _, how := range f.Evidence.Sides {
			q := question{side: how, verdict: verdicts[i]}
			if q.file, q.query, err = how.file(s, f); err != nil {
				return err
			}
			if how.NoSemiConcrete {
				batches[1] = append(batches[1], q)
			} else {
				batches[0] = append(batches[0], q)
			}
		}
	}
	for _, batch := range batches {
		if err := s.askBoth(ctx, installed, timeout, batch); err != nil {
			return err
		}
	}
	for i, f := range findings {
		if f.Julia = verdicts[i]; f.Julia.Failure != "" && err == nil {
			err = fmt.Errorf("could not confirm %q: Julia %s gave no answer: %s", f.Cause, installed.Version, f.Julia.Failure)
		}
	}
	return err
}

// repeat confirms a finding that a warm Julia showed if one that has seen no other program shows it too.
func (s Subject) repeat(ctx context.Context, installed *julia.Julia, timeout time.Duration, findings []*Finding) (err error) {
	if s.Julia != nil {
		s.Julia.Cool()
	}
	if s.Julia, err = installed.NewPool(ctx, julia.Options{Overlay: s.Config.Overlay, Timeout: timeout}, 1); err != nil {
		return err
	}
	defer s.Julia.Close()
	for _, f := range findings {
		faults, err := s.try(&source.File{Name: f.FileName(), Text: f.Program}, nil)
		if s.Julia.Cool(); err != nil && !isOfInput(err) {
			return err
		}
		_, again := withCause(faults, f.Cause)
		if f.Julia = (&Verdict{Version: installed.Version, Asked: true, Confirmed: again}); !again {
			f.Julia.Answers = []string{"as it should in a fresh process"}
		}
	}
	return nil
}

// question is one side of a finding, as a file and the number of a query in it.
type question struct {
	side
	file    *source.File
	query   int
	verdict *Verdict
}

// askBoth adds to each question's verdict what Julia answers, and whether we answer the same.
func (s Subject) askBoth(ctx context.Context, installed *julia.Julia, timeout time.Duration, batch []question) error {
	if len(batch) == 0 {
		return nil
	}
	config, answers, programs := s.Config, make([][]record.Record, len(batch)), make([]julia.Program, len(batch))
	if batch[0].NoSemiConcrete {
		config = withoutSemiConcrete(config)
	}
	for i, q := range batch {
		program, done, err := s.open(q.file)
		if err != nil {
			return err
		}
		answers[i] = record.All(program.Lattice(config.Settings), q.file.Name, q.query, answerTo(program, config, q.query).Answers)
		programs[i] = julia.Program{File: q.file, Queries: program.Queries}
		done()
	}
	replies, err := installed.Ask(ctx, julia.Options{NoSemiConcrete: batch[0].NoSemiConcrete, Overlay: config.Overlay, Timeout: timeout}, programs...)
	if err != nil {
		return err
	}
	for i, q := range batch {
		theirs := record.ByQuery(replies[i].Records)
		answer, agrees := record.Describe(theirs[q.query]), false
		switch hung := replies[i].Hung; {
		case hung == q.query:
			answer, agrees = fmt.Sprintf("nothing within %v", timeout), slices.ContainsFunc(answers[i], func(r record.Record) bool { return r.Status == infer.Diverged.String() })
		case theirs[q.query] != nil:
			agrees = record.Agree(answers[i], theirs[q.query])
		case hung != 0:
			q.verdict.Failure = fmt.Sprintf("it did not finish the earlier query %d", hung)
		default:
			q.verdict.Failure = cmp.Or(replies[i].Failure, record.Describe(theirs[0]))
		}
		q.verdict.Answers, q.verdict.Confirmed = append(q.verdict.Answers, answer), q.verdict.Confirmed && agrees
	}
	return nil
}

// file returns the program to ask on this side, and the number of the query in it.
func (how side) file(s Subject, f *Finding) (*source.File, int, error) {
	file := &source.File{Name: f.FileName(), Text: f.Program}
	if !how.Alone {
		return file, f.Evidence.Query, nil
	}
	program, done, err := s.open(file)
	if err != nil {
		return nil, 0, err
	}
	done()
	tree, err := syntax.Parse(file)
	if err != nil {
		return nil, 0, err
	}
	var text strings.Builder
	for _, statement := range tree.Args {
		switch at := slices.IndexFunc(program.Queries, func(q lab.Query) bool { return statement.Pos <= q.At.Pos && q.At.Pos < statement.End }); {
		case at+1 == f.Evidence.Query && how.Instead != "":
			text.WriteString(how.Instead + "\n")
		case at+1 == f.Evidence.Query || at < 0:
			text.WriteString(statement.String() + "\n")
		}
	}
	return &source.File{Name: file.Name, Text: text.String()}, 1, nil
}
