package opt_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

// TestPasses lists the IR of each archive's case.jl. The archive's comment holds settings, and after=PASS.
func TestPasses(t *testing.T) {
	paths, _ := filepath.Glob("testdata/passes/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := list(t, string(archive.Files[0].Data), strings.Fields(string(archive.Comment)))
			if want := &archive.Files[1].Data; *update {
				*want = []byte(got)
				if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != string(*want) {
				t.Errorf("got:\n%s\nwant:\n%s", got, *want)
			}
		})
	}
}

func list(t *testing.T, text string, settings []string) string {
	after := ""
	if len(settings) > 0 && strings.HasPrefix(settings[0], "after=") {
		after, settings = strings.TrimPrefix(settings[0], "after="), settings[1:]
	}
	p, c := loadText(t, text), configure(t, "1.12", settings...)
	var out strings.Builder
	for o := range p.Optimise(c, lab.Inspection{Verify: true, Keep: func(pass string) bool { return pass == after }}) {
		if o.Status() != infer.OK {
			t.Fatalf("%v: %v", o.Query, o.Answers[0].Err)
		}
		f := o.Code[0]
		fmt.Fprintf(&out, "%v costs %d\n", o.Query, f.Cost)
		for _, s := range o.Stages {
			if s.Own {
				f = s.Func
			}
		}
		out.WriteString(ir.Printer{Lattice: p.Lattice(c.Settings)}.Func(f))
	}
	return out.String()
}

const faults = cases + "/faults"

func firstViolation(t *testing.T, text string, c lab.Config) *ir.Violation {
	for o := range loadText(t, text).Optimise(c, lab.Inspection{Verify: true}) {
		if o.Violation != nil {
			return o.Violation
		} else if o.Status() != infer.OK {
			t.Fatalf("%v: %v", o.Query, o.Answers[0].Err)
		}
	}
	return nil
}

func TestFaultsAreFoundInTheirPass(t *testing.T) {
	boxedCounter, fiveFields := read(t, faults+"/boxed_counter.jl"), read(t, faults+"/five_fields.jl")
	for _, c := range []struct {
		fault, program, pass string
		rule                 ir.Rule
	}{
		{"fault_keep_deref", boxedCounter, opt.Promote, ir.RuleDebugDeref},
		{"fault_record_storage_type", boxedCounter, opt.Promote, ir.RuleDebugType},
		{"fault_verifier_storage_type", boxedCounter, opt.SSA, ir.RuleDebugType},
		{"fault_skip_tuple_cast", fiveFields, opt.ByAddress, ir.RuleCopyTypes},
		{"fault_fold_upsilons", read(t, cases+"/regressions/semi_try.jl"), opt.Refine, ir.RuleCatchPhi},
	} {
		t.Run(c.fault, func(t *testing.T) {
			if v := firstViolation(t, c.program, configure(t, "1.12", "debug_records=true")); v != nil {
				t.Errorf("without the fault: %v", v)
			}
			v := firstViolation(t, c.program, configure(t, "1.12", "debug_records=true", c.fault+"=true"))
			if v == nil || v.Pass != c.pass || v.Rule != c.rule {
				t.Errorf("got %v, want rule %s after %s", v, c.rule, c.pass)
			}
		})
	}
}

func TestFaultsNeedTheirTrigger(t *testing.T) {
	boxedCounter, fourFields := read(t, faults+"/boxed_counter.jl"), read(t, faults+"/four_fields.jl")
	if v := firstViolation(t, fourFields, configure(t, "1.12", "fault_skip_tuple_cast=true")); v != nil {
		t.Errorf("a struct of four fields: %v", v)
	}
	if v := firstViolation(t, boxedCounter, configure(t, "1.12", "fault_keep_deref=true", "fault_record_storage_type=true")); v != nil {
		t.Errorf("with no debug records: %v", v)
	}
}

func TestANarrowedPhiLosesRecordsOfItsOtherTypes(t *testing.T) {
	if v := firstViolation(t, read(t, "testdata/narrowed_phi.jl"), configure(t, "1.10", "debug_records=true")); v != nil {
		t.Error(v)
	}
}

func TestFragmentOfABranchNeverTakenIsDropped(t *testing.T) {
	if v := firstViolation(t, read(t, "testdata/split_fragment.jl"), configure(t, "1.12", "debug_records=true")); v != nil {
		t.Error(v)
	}
}

func TestNoProfileHasAFault(t *testing.T) {
	for _, name := range lab.Profiles() {
		if on := configure(t, name).Settings.Optimiser.Faults; on != (opt.Faults{}) {
			t.Errorf("%s has %+v", name, on)
		}
	}
}

func TestOwnPassThatBreaksARuleIsNamed(t *testing.T) {
	c := configure(t, "1.12")
	c.Plugins = []lab.Plugin{lab.WithPass(opt.Pass{Name: "swap", After: opt.Inline, Run: func(_ *lattice.Lattice, f *ir.Func) {
		if len(f.Nodes) == 3 {
			f.Nodes[0], f.Nodes[1] = f.Nodes[1], f.Nodes[0]
		}
	}})}
	const program = "f(x) = (x + 1) * x\ncode_typed(f, (Int,))"
	if v := firstViolation(t, program, c); v == nil || v.Pass != "swap" || v.Rule != ir.RuleDominance {
		t.Errorf("got %v", v)
	}
	for o := range loadText(t, program).Optimise(c, lab.Inspection{}) {
		if err := o.Answers[0].Err; err == nil || !strings.Contains(err.Error(), "invalid IR after pass swap") {
			t.Errorf("when not asked to verify, got %v", err)
		}
	}
}

func TestCodeThatDoublesIsRefusedByName(t *testing.T) {
	var text strings.Builder
	text.WriteString("@inline f0(x) = x * x\n")
	for i := 1; i <= 30; i++ {
		fmt.Fprintf(&text, "@inline f%d(x) = f%d(f%d(x))\n", i, i-1, i-1)
	}
	text.WriteString("code_typed(f30, (Int,))")
	for o := range loadText(t, text.String()).Optimise(configure(t, "1.12"), lab.Inspection{}) {
		if err := o.Answers[0].Err; err == nil || !strings.Contains(err.Error(), "statements in one method") {
			t.Errorf("got %v", err)
		}
	}
}
