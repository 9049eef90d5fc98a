package cli

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/inferlab/inferlab/source"
	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/fuzz/archive"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/internal/verdict"
	"github.com/inferlab/inferlab/lab"
)

// slowToReduce is in bytes: a few hundred lines.
const slowToReduce = 16 << 10

func (a *app) reduceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reduce FILE --property NAME",
		Short: "Shrink a file while a property still fails",
		Long: `Shrink a file for as long as a property fails on it for the same cause, and print the result as a
Julia file. If it fails for several causes, the first is printed and --out keeps them all. The file
itself is never changed. Ctrl-C prints the smallest program so far. With --julia, a file outside
the subset is loaded by that Julia, which runs its code and that of every candidate.

The exit status is 1 if a property fails, 0 if there is nothing to reduce, and 2 if a query has
no answer or a property could not be checked.` + describeProperties(),
		Example: `  inferlab reduce report.jl --property termination --profile 1.11-dev > small.jl
  inferlab reduce report.jl --property precision --profile 1.10 --against 1.9`,
		Args: files(false),
	}
	f := addSubjectFlags(cmd)
	out := addOutFlags(cmd, "also write a file for each cause to `DIR`")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		ctx := cmd.Context()
		subjects, err := a.subjects(ctx, f, false)
		if err != nil {
			return err
		}
		p, done, err := a.openForReduction(paths[0], f, subjects[0].Config)
		if err != nil {
			return err
		}
		defer done()
		if len(p.Queries) == 0 {
			return errNoQuery(paths[0])
		}
		folder, err := a.openFindings(out)
		if err != nil {
			return err
		}
		defer folder.close()
		if err := folder.claimForReduction(p, subjects); err != nil {
			return err
		}
		if len(p.File.Text) > slowToReduce {
			a.note("inferlab: %s is large, and up to %d candidates are inferred for each cause, which can take minutes; Ctrl-C keeps the smallest so far", paths[0], gen.MaxAttempts)
		}
		a.saves.Store(true)
		findings := a.reduce(ctx, p, subjects, f)
		if len(findings) == 0 && ctx.Err() == nil {
			a.explainNoFinding(p, subjects[0].Config)
		}
		return a.printReduced(findings, f, folder)
	}
	return cmd
}

func errNoQuery(path string) error {
	return fmt.Errorf("%s has no query: add a line such as code_typed(f, (Int,))", path)
}

// openForReduction leaves a file to Julia only if it must, as Julia then has to start again for each candidate.
func (a *app) openForReduction(path string, f *subjectFlags, c lab.Config) (p *lab.Program, done func(), err error) {
	if len(f.julias) == 0 {
		p, err = a.load(path)
		return p, func() {}, err
	}
	file, err := a.read(path)
	if err != nil {
		return nil, nil, err
	}
	if f.captures = !inSubset(file, c); !f.captures {
		p, err = lab.Load(file)
		return p, func() {}, err
	}
	a.note("inferlab: %s is outside the subset, so Julia loads each candidate, which takes seconds; Ctrl-C keeps the smallest so far", path)
	captured, err := a.capture(file, f.reader())
	if err != nil {
		return nil, nil, err
	}
	if p, err = captured.Program(); err != nil {
		captured.Close()
	}
	return p, captured.Close, err
}

// claimForReduction lets a run take the place only of one on the same text and settings, which had the same findings.
func (f *findingsFolder) claimForReduction(p *lab.Program, subjects []fuzz.Subject) error {
	if f == nil {
		return nil
	}
	digest := sha256.New()
	fmt.Fprintln(digest, p.File.Text)
	for _, s := range subjects {
		fmt.Fprintln(digest, s.Property.Name, *archive.SetupOf(s))
	}
	run := fmt.Sprintf("reduce %.8x", digest.Sum(nil))
	conflict := f.conflict(run, func(string, *archive.Report) error { return errNotPartOfRun })
	switch {
	case conflict == nil:
	case !f.replace:
		return refuseFolder(conflict)
	case slices.ContainsFunc(f.Names(), func(name string) bool { return sameFile(f.Path(name), p.File.Name) }):
		return fmt.Errorf("--replace would remove %s itself", p.File.Name)
	default:
		if err := f.empty(); err != nil {
			return err
		}
	}
	f.Begin(run)
	return nil
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

func (a *app) reduce(ctx context.Context, p *lab.Program, subjects []fuzz.Subject, f *subjectFlags) (findings []*fuzz.Finding) {
	for _, s := range subjects {
		if ctx.Err() != nil {
			break
		}
		if f.captures && s.Property.Executes && !s.Property.AsksJulia && len(f.properties) == 0 {
			continue
		}
		more, sample, err := f.reduce(ctx, s, p.File)
		if err != nil && ctx.Err() == nil {
			a.report(err)
		}
		// A property that no one named need not apply: order, for one, takes two queries.
		if len(more) == 0 && (sample.Queries > 0 || len(f.properties) > 0) {
			a.ledger.Enter(s.Property.Name, sample)
		}
		findings = append(findings, more...)
	}
	return findings
}

func (f *subjectFlags) reduce(ctx context.Context, s fuzz.Subject, file *source.File) ([]*fuzz.Finding, verdict.Sample, error) {
	if front := f.reader(); f.captures {
		s.Capture = func(candidate *source.File) (*lab.Facts, error) {
			// A candidate may include what lies beside the file.
			placed := &source.File{Name: file.Name, Text: candidate.Text}
			return lab.Capture(ctx, lab.Julia{Path: front.julia, Project: front.project, Timeout: f.timeout, Output: io.Discard}, placed)
		}
	}
	done, err := f.warm(ctx, &s)
	if err != nil {
		return nil, verdict.Sample{}, err
	}
	defer done()
	findings, sample, err := fuzz.Reduce(ctx, s, file)
	if err == nil {
		err = f.confirm(ctx, s, findings)
	}
	return findings, sample, err
}

// explainNoFinding keeps a query that has no answer from passing for one that holds.
func (a *app) explainNoFinding(p *lab.Program, c lab.Config) {
	answered := true
	for r := range p.Infer(c) {
		answered = a.reportFaults(job{Program: p}, r) && r.Status() != infer.Diverged && answered
	}
	if status, _ := a.ledger.Settle(); answered && status == verdict.Pass {
		a.note("%s: no property that was checked fails, so there is nothing to reduce", p.File.Name)
	}
}

func (a *app) printReduced(findings []*fuzz.Finding, f *subjectFlags, folder *findingsFolder) error {
	var files []outfile.File
	names := archive.FileNames(findings)
	for i, found := range findings {
		a.flag(statusFlagged)
		flags, path := f.replayFlags(found.Property), ""
		if folder != nil {
			files, path = append(files, findingFiles("", names[found], found, flags)...), folder.Path(names[found])
		}
		switch {
		case f.json:
			a.printJSON(findingLine{Finding: found, Lines: found.Lines(), File: path})
		case i == 0:
			a.printf("%s", found.Text(replayCommand("FILE", flags)))
		default:
			a.note("inferlab: %s also fails for another cause, which --out keeps: %s", found.Property, found.Cause)
		}
	}
	if files == nil {
		return nil
	}
	return folder.Put(files...)
}
