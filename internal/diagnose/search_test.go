package diagnose_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/workload"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

func loadText(t *testing.T, text string) *lab.Program {
	t.Helper()
	p, err := lab.Load(&source.File{Name: "case.jl", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func workloadText(name string, size int) string {
	return workload.All()[slices.IndexFunc(workload.All(), func(w workload.Workload) bool { return w.Name == name })].Text(size)
}

// metered returns a program's diagnosis, and a function that gives its search's steps as a multiple of one run's.
func metered(p *lab.Program) (*diagnose.Program, func() float64) {
	var once, search int64
	for r := range p.Infer(lab.Config{Settings: lab.Defaults()}) {
		once += r.Steps()
	}
	d := p.Diagnosis()
	d.Progress = func(spent, _ int64) { search = spent }
	return d, func() float64 { return float64(search) / float64(once) }
}

func allocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func TestExplainingALongChainCostsFewRuns(t *testing.T) {
	text, config := workloadText("chain", 300), lab.Config{Settings: lab.Defaults()}
	var d *diagnose.Program
	var runs func() float64
	var x diagnose.Explanation
	once := allocated(func() { d, runs = metered(loadText(t, text)) })
	bytes := allocated(func() { x = d.Explain(config)[0] }) / once
	if runs() < 1 || runs() > 55 || bytes > 60 || len(x.Cures) == 0 || x.CutShort {
		t.Errorf("the search took the steps of %.0f runs and the memory of %.0f, and gave\n%s", runs(), bytes, x)
	}
}

func TestBisectingManyQueriesCostsFewRuns(t *testing.T) {
	p := loadText(t, workloadText("tuples", 200))
	d, runs := metered(p)
	good := lab.Config{Settings: settings(t, "1.6")}
	_, found := d.Bisect(good, lab.Defaults())
	if len(found) < 30 || runs() > 55 {
		t.Errorf("%d queries differ, and the search took the steps of %.0f runs", len(found), runs())
	}
	checked := map[string][]lab.Result{}
	for _, b := range found {
		flags := diagnose.Flags(b.Changes)
		if checked[flags] == nil {
			checked[flags] = slices.Collect(p.Infer(good.With(b.Changes)))
		}
		if got := checked[flags][b.Bad.Query.Number-1]; b.CutShort || got.Against(p.Lattice(good.Settings), b.Bad) != ask.Same {
			t.Errorf("%s gives %s for %s, not %s (cut short: %v)", flags, got, b.Bad.Query, b.Bad, b.CutShort)
		}
	}
}

func TestSiftingTheSettingsLosesNoCure(t *testing.T) {
	const relay = "relay(op, x) = op(Float64, x)\nwiden(x) = relay(Base.sitofp, x)\ncode_typed(widen, (Int,))\n"
	cures := func(text string) (flags []string) {
		all := loadText(t, text).Explain(lab.Config{Settings: lab.Defaults()})
		for _, cure := range all[len(all)-1].Cures {
			flags = append(flags, diagnose.Flags(cure.Changes))
		}
		return flags
	}
	if alone, sifted := cures(relay), cures(workloadText("chain", 100)+relay); len(alone) == 0 || !slices.Equal(alone, sifted) {
		t.Errorf("alone the cures are %v, and in a large file %v", alone, sifted)
	}
}

func TestASearchThatIsCutShortSaysSo(t *testing.T) {
	p := loadCase(t, "regressions/pick_arguments.jl")
	d := p.Diagnosis()
	d.SearchSteps = 1
	if x := d.Explain(lab.Config{Settings: settings(t, "1.9-dev")})[0]; !strings.Contains(x.String(), "cut short") || strings.Contains(x.String(), "No setting") {
		t.Errorf("got\n%s", x)
	}
	good := lab.Config{Settings: lab.Defaults()}
	_, found := d.Bisect(good, settings(t, "1.9-dev"))
	if len(found) != 1 || !found[0].CutShort || slices.Collect(p.Infer(good.With(found[0].Changes)))[0].String() != found[0].Bad.String() {
		t.Errorf("got %+v", found)
	}
}
