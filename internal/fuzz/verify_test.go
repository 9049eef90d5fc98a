package fuzz_test

import (
	"context"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

func verifyCampaign(t *testing.T, runs int64, edit func(*lab.Config)) []*fuzz.Finding {
	t.Helper()
	profile, err := lab.LoadProfile("1.12")
	if err != nil {
		t.Fatal(err)
	}
	property, err := fuzz.FindProperty("verify")
	if err != nil {
		t.Fatal(err)
	}
	subject := fuzz.Subject{Property: property, Config: lab.Config{Settings: profile.Settings}}
	edit(&subject.Config)
	report, err := fuzz.Campaign{Subject: subject, Seed: 1, Runs: runs, Jobs: 1}.Run(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return report.Findings
}

// swapOperands takes every subtraction for commutative. What it leaves is valid IR.
func swapOperands(_ *lattice.Lattice, f *ir.Func) {
	for _, n := range f.Nodes {
		if n.Op != ir.OpCall || len(n.Args) != 3 || f.Instance.Method.Library {
			continue
		}
		if callee, ok := lattice.SingleValue(f.ElementOf(n.Args[0])).(*types.Builtin); ok && callee.Name == "sub_int" {
			n.Args[1], n.Args[2] = n.Args[2], n.Args[1]
		}
	}
}

func TestVerifyFindsAndShrinksFaultyPasses(t *testing.T) {
	const shortProgram = 15
	for cause, edit := range map[string]func(*lab.Config){
		"pass promote breaks rule debug-deref": func(c *lab.Config) { c.Settings.Optimiser.Faults.KeepDeref = true },
		"pass swap changes the meaning": func(c *lab.Config) {
			c.Plugins = append(c.Plugins, lab.WithPass(opt.Pass{Name: "swap", Run: swapOperands}))
		},
	} {
		t.Run(cause, func(t *testing.T) {
			findings := verifyCampaign(t, 150, edit)
			for _, f := range findings {
				if f.Cause == cause && f.Lines() <= shortProgram {
					return
				}
			}
			t.Errorf("not among the %d findings, or not shrunk", len(findings))
		})
	}
}

func TestVerifyFindsNothingInTheBuiltInPasses(t *testing.T) {
	for _, f := range verifyCampaign(t, 150, func(*lab.Config) {}) {
		t.Error(f.Text(""))
	}
}
