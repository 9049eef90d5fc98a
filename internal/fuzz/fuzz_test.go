package fuzz_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/fuzz/archive"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

func campaign(t testing.TB, property, profile string, runs int64) fuzz.Campaign {
	t.Helper()
	p, err := fuzz.FindProperty(property)
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := lab.LoadProfile(profile)
	if err != nil {
		t.Fatal(err)
	}
	config := lab.Config{Settings: loaded.Settings, Budget: fuzz.DefaultBudget}
	return fuzz.Campaign{Subject: fuzz.Subject{Property: p, Config: config}, Seed: 1, Runs: runs}
}

func run(t testing.TB, c fuzz.Campaign) *fuzz.Report {
	t.Helper()
	report, err := c.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// firstFinding ends the campaign once a finding whose cause holds the given words has been shrunk.
func firstFinding(t *testing.T, c fuzz.Campaign, cause string) (found *fuzz.Finding) {
	t.Helper()
	enough := errors.New("enough")
	c.Jobs = 1
	c.Found = func(_ *fuzz.Report, f *fuzz.Finding) error {
		if f == found {
			return enough
		}
		if strings.Contains(f.Cause, cause) {
			found = f
		}
		return nil
	}
	if report, err := c.Run(t.Context()); err != enough {
		t.Fatalf("no cause has %q in %d programs: %v", cause, report.Runs, summary(report))
	}
	return found
}

func reduce(t *testing.T, s fuzz.Subject, text string) []*fuzz.Finding {
	t.Helper()
	findings, _, err := fuzz.Reduce(t.Context(), s, &source.File{Name: "t.jl", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func summary(r *fuzz.Report) (rows []string) {
	for _, f := range r.Findings {
		rows = append(rows, fmt.Sprint(f.Cause, ": ", f.Hits))
	}
	slices.Sort(rows)
	return rows
}

func TestEveryPropertyOfTheDefaults(t *testing.T) {
	t.Parallel()
	fuzz.Options{Seed: 1, Runs: 200}.Test(t, lab.Config{Settings: lab.Defaults()})
}

func TestEveryProfileIsSound(t *testing.T) {
	t.Parallel()
	for i, profile := range lab.Profiles() {
		c := campaign(t, "soundness", profile, 150)
		c.Seed = uint64(2 + i)
		report := run(t, c)
		for _, f := range report.Findings {
			t.Errorf("%s:\n%s", profile, f.Text(""))
		}
		returned, threw := report.Coverage[fuzz.Counter{Group: "runs", Name: "returned"}], report.Coverage[fuzz.Counter{Group: "runs", Name: "threw"}]
		if returned < 5*c.Runs || returned < 5*threw {
			t.Errorf("%s: %d runs returned and %d threw", profile, returned, threw)
		}
	}
}

// The programs in testdata/sound once showed the engine to be unsound.
func TestPastSoundnessFindings(t *testing.T) {
	paths, _ := filepath.Glob("testdata/sound/*.jl")
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		f, err := source.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, profile := range lab.Profiles() {
			for _, found := range reduce(t, campaign(t, "soundness", profile, 0).Subject, f.Text) {
				t.Errorf("%s under %s:\n%s", path, profile, found.Text(""))
			}
		}
	}
}

func TestKnownRegressionsAreFoundUnaided(t *testing.T) {
	for _, r := range []struct{ property, faulty, fixed, cause string }{
		{"precision", "1.9-dev", "1.9", "literal_static_params"},
		{"termination", "1.11-dev", "1.12", "grows without end"},
	} {
		t.Run(r.faulty, func(t *testing.T) {
			t.Parallel()
			found := firstFinding(t, campaign(t, r.property, r.faulty, 20_000), r.cause)
			if found.Lines() > 15 {
				t.Errorf("not small:\n%s", found.Text(""))
			}
			if again := reduce(t, campaign(t, r.property, r.faulty, 0).Subject, found.Text("replay")); len(again) == 0 || again[0].Cause != found.Cause {
				t.Errorf("the finding does not replay:\n%s", found.Text(""))
			}
			if left := reduce(t, campaign(t, r.property, r.fixed, 0).Subject, found.Program); len(left) > 0 {
				t.Errorf("%s fails too:\n%s", r.fixed, left[0].Text(""))
			}
		})
	}
}

func TestReduceRecordedRegressions(t *testing.T) {
	t.Parallel()
	for _, r := range []struct{ file, property, profile, cause string }{
		{"flatten_mutual", "termination", "1.11-dev", "grows without end"},
		{"pick_arguments", "precision", "1.9-dev", "literal_static_params"},
		{"semi_literal_call", "precision", "1.10", "semiconcrete_literal_calls"},
		{"semi_widened_cache", "precision", "1.12", "widen_cached_ir"},
		{"semi_no_conditional", "precision", "1.12", "no condition"},
		{"semi_loop", "precision", "1.12", "loop variable"},
		{"semi_try", "precision", "1.12", "catch block"},
	} {
		f, err := source.Read("../../testdata/cases/regressions/" + r.file + ".jl")
		if err != nil {
			t.Fatal(err)
		}
		findings := reduce(t, campaign(t, r.property, r.profile, 0).Subject, f.Text)
		if len(findings) == 0 {
			t.Errorf("%s: no finding", r.file)
		} else if f := findings[0]; !strings.Contains(f.Cause, r.cause) || f.Lines() > 15 {
			t.Errorf("%s:\n%s", r.file, f.Text(""))
		}
	}
}

func TestHiddenGapGetsAQuery(t *testing.T) {
	findings := reduce(t, campaign(t, "precision", "1.12", 0).Subject, `
element(t, y) = (1, y)[t[1]]
function hide()
    inner() = element((1, boxed), boxed::Int)
    boxed = 0
    return nothing === inner()
end
code_typed(hide, ())`)
	if len(findings) != 1 {
		t.Fatalf("got %d findings", len(findings))
	}
	if f := findings[0]; !strings.HasPrefix(f.Details[0], "Query ") {
		t.Errorf("no query shows:\n%s", f.Text(""))
	}
}

func TestJobsAndShardsChangeNothing(t *testing.T) {
	t.Parallel()
	c := campaign(t, "precision", "1.9-dev", 200)
	c.Jobs = 1
	alone := run(t, c)
	c.Jobs = 5
	together := run(t, c)
	if len(alone.Findings) == 0 || !slices.EqualFunc(alone.Findings, together.Findings, func(a, b *fuzz.Finding) bool { return a.Text("") == b.Text("") }) {
		t.Errorf("one job finds %v, and five %v", summary(alone), summary(together))
	}
	merged := &fuzz.Report{Coverage: fuzz.Coverage{}}
	for c.Shard, c.Shards = 0, 3; c.Shard < c.Shards; c.Shard++ {
		merged.Merge(run(t, c))
	}
	if merged.Runs != alone.Runs || !slices.Equal(summary(merged), summary(alone)) || !maps.Equal(merged.Coverage, alone.Coverage) {
		t.Errorf("shards find %v in %d programs, and the whole %v", summary(merged), merged.Runs, summary(alone))
	}
}

func TestSubjectsRunTogetherAsAlone(t *testing.T) {
	t.Parallel()
	campaigns := []fuzz.Campaign{campaign(t, "soundness", "1.6", 200), campaign(t, "precision", "1.9-dev", 200), campaign(t, "soundness", "tuned", 200)}
	reports, err := campaigns[0].RunWith(t.Context(), campaigns[1:]...)
	if err != nil || len(reports[1].Findings) == 0 {
		t.Fatalf("got %v, %v", summary(reports[1]), err)
	}
	for i, together := range reports {
		// A query that runs out of steps gets further with the lookups that an earlier subject has made.
		alone := run(t, campaigns[i])
		ranOut := i > 0 && alone.Coverage[fuzz.Counter{Group: "queries", Name: "diverged"}] > 0
		if !slices.Equal(summary(together), summary(alone)) || together.Sample != alone.Sample || !ranOut && !maps.Equal(together.Coverage, alone.Coverage) {
			t.Errorf("subject %d: together %v and %v, alone %v and %v", i, summary(together), together.Coverage, summary(alone), alone.Coverage)
		}
	}
}

func TestInterruptionKeepsTheFinding(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	c := campaign(t, "precision", "1.9-dev", 1<<40)
	c.Jobs, c.Found = 1, func(*fuzz.Report, *fuzz.Finding) error { interrupt(); return nil }
	report, err := c.Run(ctx)
	if err != nil || len(report.Findings) == 0 || len(reduce(t, c.Subject, report.Findings[0].Program)) == 0 {
		t.Errorf("got %v, %v", summary(report), err)
	}
}

// Whenever a campaign stops, its report as stored then carries on to the unbroken run's.
func TestResumingChangesNothing(t *testing.T) {
	t.Parallel()
	campaigns := []fuzz.Campaign{campaign(t, "precision", "1.9-dev", 300), campaign(t, "precision", "1.12", 300)}
	campaigns[0].Shard, campaigns[0].Shards, campaigns[0].Jobs = 0, 2, 1
	unbroken, err := campaigns[0].RunWith(t.Context(), campaigns[1])
	if err != nil || len(unbroken[0].Findings) == 0 {
		t.Fatalf("got %v, %v", summary(unbroken[0]), err)
	}
	stored := func(r *fuzz.Report) *archive.Report {
		saved := archive.New(fuzz.Campaign{Subject: campaigns[0].Subject, Shards: 1}, "", nil)
		saved.Update(r, 0)
		data, _ := saved.Encode()
		if saved, err = archive.Decode(&source.File{Text: string(data)}); err != nil {
			t.Fatal(err)
		}
		return saved
	}
	stops := 0
	for ; campaigns[0].Resume == nil || campaigns[0].Resume.Partial; stops++ {
		ctx, interrupt := context.WithCancel(t.Context())
		for i := range campaigns {
			c := &campaigns[i]
			c.Found = func(r *fuzz.Report, f *fuzz.Finding) error {
				if f.Case == 2*r.Runs-2 && stops%2 == 0 { // before it is shrunk, every other time
					interrupt()
				}
				return nil
			}
			c.Checked = func(r *fuzz.Report) error {
				if r.Runs%41 == 0 {
					interrupt()
				}
				return nil
			}
		}
		reports, _ := campaigns[0].RunWith(ctx, campaigns[1])
		interrupt()
		campaigns[0].Resume, campaigns[1].Resume = stored(reports[0]).Outcome(), stored(reports[1]).Outcome()
	}
	for i, c := range campaigns {
		got, _ := stored(c.Resume).Encode()
		if want, _ := stored(unbroken[i]).Encode(); stops < 5 || string(got) != string(want) {
			t.Errorf("after %d stops:\n%s\nunbroken:\n%s", stops, got, want)
		}
	}
}

func TestTestFailsIfLittleIsChecked(t *testing.T) {
	var r recorder
	fuzz.Options{Runs: 20}.Test(&r, lab.Config{Settings: lab.Defaults(), Budget: 1})
	if len(r.errors) != len(fuzz.UsualProperties(lab.Config{Settings: lab.Defaults()})) || !strings.Contains(r.errors[0], "only 0 of") {
		t.Errorf("got %q", r.errors)
	}
}

func TestAgainstNamesTheSetting(t *testing.T) {
	c := campaign(t, "precision", "1.12", 1000)
	against := c.Config
	c.Against, c.Config.Settings.Infer.MaxMethods = &against, 1
	firstFinding(t, c, "wider answer, cured by max_methods=3")
}

type recorder struct{ errors []string }

func (r *recorder) Helper()             {}
func (r *recorder) Logf(string, ...any) {}
func (r *recorder) Errorf(format string, args ...any) {
	r.errors = append(r.errors, fmt.Sprintf(format, args...))
}

func TestTestPrintsTheCounterexample(t *testing.T) {
	t.Parallel()
	var r recorder
	never := lab.WithLimiter(limiter(func(c *infer.Call) *types.Type { return c.Sig }))
	fuzz.Options{Runs: 20, Require: []string{"odrer"}}.Test(&r, lab.Config{Settings: lab.Defaults(), Budget: 4000, Plugins: []lab.Plugin{never}})
	for _, want := range []string{"order", "termination fails on", "code_typed("} {
		if got := strings.Join(r.errors, "\n"); !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func ExampleReduce() {
	precision, _ := fuzz.FindProperty("precision")
	file := &source.File{Name: "report.jl", Text: `
scale(v) = 2v
function element(i, y)
    unused = scale(y)
    return (1, y)[i]
end
first_element(y) = scale(element(1, y))
code_typed(first_element, (Int,))`}
	findings, _, _ := fuzz.Reduce(context.Background(), fuzz.Subject{Property: precision, Config: lab.Config{Settings: lab.Defaults()}}, file)
	fmt.Print(findings[0].Text(""))
	// Output:
	// # precision: a wider call, cured by widen_cached_ir=false
	// # Query first_element(::Int64)
	// #   semi-concrete:  Int64
	// #   const-prop:     Const(0)
	//
	// element(i, y) = (0, y)[i]
	// first_element(y) = element(1, y)
	// code_typed(first_element, (Int,))
}

func BenchmarkCampaign(b *testing.B) {
	for _, property := range fuzz.PropertyNames() {
		b.Run(property, func(b *testing.B) {
			c := campaign(b, property, "1.12", int64(b.N))
			c.Jobs = 1
			run(b, c)
		})
	}
}
