package fuzz

import (
	"context"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/verdict"
	"github.com/inferlab/inferlab/source"
)

// Finding is a program on which a property fails. It stands for all failures of its cause.
type Finding struct {
	Property string `json:"property"`
	Cause    string `json:"cause"`
	// Hits counts the programs that fail for this cause. Case numbers the one that was shrunk, in the campaign of Seed.
	Hits int64  `json:"hits"`
	Seed uint64 `json:"seed"`
	Case int64  `json:"case"`
	// Details gives the results that show the fault.
	Details []string `json:"details"`
	Program string   `json:"program"`
	// Julia is the verdict of [Subject.Confirm], if one was asked for.
	Julia *Verdict `json:"julia,omitempty"`
	// Evidence is how a real Julia could show the fault, or nil.
	Evidence *evidence `json:"evidence,omitempty"`
	// Report is a confirmed finding as Markdown, ready to be filed. One that has the same root
	// as an earlier finding has none, and gives that one's cause as its Root.
	Report string `json:"report,omitempty"`
	Root   string `json:"root,omitempty"`
	// OfFacts marks a finding in a snapshot, or in a file that Julia loaded. Its Program is only the queries.
	OfFacts bool `json:"of_facts,omitempty"`
	// Unshrunk marks a finding whose campaign has yet to shrink it.
	Unshrunk bool `json:"unshrunk,omitempty"`
}

// Lines counts the program's lines of code.
func (f *Finding) Lines() int {
	return strings.Count(strings.ReplaceAll(f.Program, "\n\n", "\n"), "\n")
}

// crashCause starts the cause of every failure of the engine or of a plug-in.
const crashCause = "internal error "

func (f *Finding) isCrash() bool { return strings.HasPrefix(f.Cause, crashCause) }

var notInFileName = regexp.MustCompile(`[^a-z0-9]+`)

// FileName depends only on the property and the cause.
func (f *Finding) FileName() string {
	const longest = 70
	name := strings.Trim(notInFileName.ReplaceAllString(strings.ToLower(f.Property+" "+f.Cause), "-"), "-")
	if len(name) > longest {
		name = fmt.Sprintf("%s-%04x", strings.TrimRight(name[:longest], "-"), uint16(crc32.ChecksumIEEE([]byte(f.Cause))))
	}
	return name + ".jl"
}

// Text is a Julia file: the program under a comment that gives the results and, unless it is empty, the command that replays it.
func (f *Finding) Text(replay string) string {
	header := append([]string{f.Property + ": " + f.Cause}, f.Details...)
	if f.Julia != nil {
		header = append(header, f.Julia.String())
	}
	if replay != "" {
		header = append(header, "Replay: "+replay)
	}
	lines := strings.FieldsFunc(strings.Join(header, "\n"), func(r rune) bool { return r == '\n' || r == '\r' })
	return "# " + strings.Join(lines, "\n# ") + "\n\n" + f.Program
}

func (f *Finding) show(tree *syntax.Node, shown fault) {
	f.Program, f.Details, f.Evidence = syntax.Format(tree), shown.details, shown.evidence
}

func fileOf(tree *syntax.Node) *source.File {
	return &source.File{Name: "program.jl", Text: syntax.Format(tree)}
}

// patience is how many times the usual budget a hang must outlast.
const patience = 10

// withPatience returns the subject under which a fault counts as real.
func (s Subject) withPatience() Subject {
	if s.Property.patient {
		s.Config.Budget = max(s.Config.Budget, min(s.Config.Budget*patience, infer.DefaultBudget))
	}
	return s
}

func (s Subject) has(tree *syntax.Node, cause string) (fault, bool) {
	faults, _ := s.try(fileOf(tree), nil) // a program that does not load has no fault
	return withCause(faults, cause)
}

// shrink makes f's program small. Once a real Julia could show the fault, that stays so.
func (s Subject) shrink(ctx context.Context, f *Finding, tree *syntax.Node) {
	search := func(s Subject) *syntax.Node {
		needsEvidence := f.Evidence != nil
		return gen.Shrink(tree, func(candidate *syntax.Node) bool {
			found, ok := s.has(candidate, f.Cause)
			if !ok || needsEvidence && found.evidence == nil {
				return false
			}
			needsEvidence = found.evidence != nil
			return true
		}, func() bool { return ctx.Err() != nil })
	}
	for _, budget := range s.shrinkingBudgets() {
		searcher := s
		searcher.Config.Budget = budget
		if _, ok := searcher.has(tree, f.Cause); !ok {
			continue
		}
		small := search(searcher)
		if found, ok := s.withPatience().has(small, f.Cause); ok {
			f.show(small, found)
			s.expose(ctx, f, small, found)
			return
		}
	}
}

// shrinkingBudgets lists the budgets to search under. Most candidates of a hang use all they are
// given, so a small one comes first; a larger is needed if that ends at a program that is only slow.
func (s Subject) shrinkingBudgets() []int64 {
	if !s.Property.patient {
		return []int64{s.Config.Budget}
	}
	return slices.Compact([]int64{min(s.Config.Budget, DefaultBudget/20), min(s.Config.Budget, DefaultBudget), s.withPatience().Config.Budget})
}

// Reduce shrinks a file once for each cause for which the property fails on it, and counts the queries
// on which it could be checked. If ctx ends, the findings are as small as they had become.
func Reduce(ctx context.Context, s Subject, file *source.File) ([]*Finding, verdict.Sample, error) {
	if s.Config.Budget == 0 {
		s.Config.Budget = infer.DefaultBudget
	}
	tree, err := Parse(file)
	if err != nil {
		return nil, verdict.Sample{}, err
	}
	coverage := newTally()
	faults, err := s.try(file, coverage)
	var findings []*Finding
	for _, found := range faults {
		f := &Finding{Property: s.Property.Name, Cause: found.cause, Hits: 1}
		f.show(tree, found)
		s.shrink(ctx, f, tree)
		findings = append(findings, f)
	}
	return findings, coverage.Sample, err
}
