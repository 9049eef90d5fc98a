package load_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

var updateMisses = flag.Bool("update-base", false, "rewrite testdata/base-misses.tsv")

// baseCall is a row of testdata/base.tsv: what real Julia says of one small function over Base.
type baseCall struct {
	body, argTypes, returns, facts string
	// runs alternates arguments and results.
	runs []string
}

// TestPreludeAgreesWithBase compares return types, effects, inlineability and values with real
// Julia's. Every difference is listed in base-misses.tsv, so a new one fails and so does a cured one.
func TestPreludeAgreesWithBase(t *testing.T) {
	calls := readBaseCalls(t)
	var text strings.Builder
	for i, c := range calls {
		count := len(strings.FieldsFunc(c.argTypes, func(r rune) bool { return r == ';' }))
		fmt.Fprintf(&text, "call%d(%s) = (%s)\n", i, strings.Join([]string{"a", "b", "c"}[:count], ", "), c.body)
	}
	program, err := lab.Load(&source.File{Name: "base.jl", Text: text.String()})
	if err != nil {
		t.Fatal(err)
	}
	profile, err := lab.LoadProfile("1.12")
	if err != nil {
		t.Fatal(err)
	}
	engine := program.Engine(lab.Config{Settings: profile.Settings})
	var misses []string
	for i, c := range calls {
		name := fmt.Sprint("call", i)
		for _, miss := range append(c.inferenceMisses(program, engine, name), c.runMisses(program, name)...) {
			misses = append(misses, c.body+"\t"+c.argTypes+"\t"+miss)
		}
	}
	checkKnownMisses(t, misses)
}

func readBaseCalls(t *testing.T) []baseCall {
	var calls []baseCall
	for _, line := range readLines(t, "testdata/base.tsv")[1:] {
		f := strings.Split(line, "\t")
		calls = append(calls, baseCall{f[0], f[1], f[2], f[3], f[4:]})
	}
	return calls
}

func readLines(t *testing.T, path string) []string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// inferenceMisses returns each difference as its kind, Julia's answer and ours.
func (c baseCall) inferenceMisses(program *lab.Program, engine *infer.Engine, name string) []string {
	args := ""
	if c.argTypes != "" {
		args = "::" + strings.ReplaceAll(c.argTypes, "; ", ", ::")
	}
	a := lab.Ask(engine, program.Query(name+"("+args+")")).Answers[0]
	if a.Status != infer.OK {
		return []string{failure(a.Err, c.returns)}
	}
	if ours := engine.Lattice().Widen(a.Element).String(); !record.SameSpelling(ours, c.returns) {
		return []string{"type\t" + c.returns + "\t" + ours}
	}
	code, err := engine.Optimise(a)
	if err != nil {
		return []string{failure(err, c.facts)}
	}
	ours := fact(code.Effects.Foldable(), "foldable") + " " + fact(!code.Effects.Has(ir.Throws), "nothrow") + " " + fact(code.Inlineable, "inlineable")
	// How a call that never returns is compiled changes no answer.
	if ours != c.facts && c.returns != "Union{}" {
		return []string{"facts\t" + c.facts + "\t" + ours}
	}
	return nil
}

func fact(holds bool, name string) string {
	if holds {
		return name
	}
	return "-"
}

func (c baseCall) runMisses(program *lab.Program, name string) []string {
	var misses []string
	for run := range slices.Chunk(c.runs, 2) {
		value, err := program.Run(name + "(" + run[0] + ")")
		var ours string
		var thrown *lab.Thrown
		switch {
		case errors.As(err, &thrown):
			ours = "throws " + thrown.Exception.TypeOf().Name().Name
		case err != nil:
			return append(misses, "run "+failure(err, run[1]))
		default:
			ours = types.Repr(value)
		}
		if !record.SameSpelling(ours, run[1]) {
			misses = append(misses, "value\t"+run[1]+"\t"+ours)
		}
	}
	return misses
}

func failure(err error, want string) string {
	var positioned *source.Error
	if errors.As(err, &positioned) && positioned.Unsupported {
		return "refused\t" + want + "\t" + strings.TrimPrefix(positioned.Message, "unsupported: ")
	}
	first, _, _ := strings.Cut(fmt.Sprint(err), "\n")
	return "failed\t" + want + "\t" + first
}

func checkKnownMisses(t *testing.T, misses []string) {
	const path = "testdata/base-misses.tsv"
	if *updateMisses {
		if err := os.WriteFile(path, []byte(strings.Join(misses, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	// A miss is named by its call and kind, so that a reworded message is not a new one.
	names := func(lines []string) map[string]bool {
		set := map[string]bool{}
		for _, line := range lines {
			set[missName(line)] = true
		}
		return set
	}
	known := readLines(t, path)
	isKnown, isFound := names(known), names(misses)
	for _, miss := range misses {
		if !isKnown[missName(miss)] {
			t.Errorf("new miss: %s", miss)
		}
	}
	for _, miss := range known {
		if !isFound[missName(miss)] {
			t.Errorf("cured, so run with -update-base: %s", miss)
		}
	}
}

func missName(line string) string { return strings.Join(strings.SplitN(line, "\t", 4)[:3], "\t") }
