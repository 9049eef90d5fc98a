package tuned_test

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/labtest"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

func TestJuliaPortDoesAsPredicted(t *testing.T) {
	const path = "../testdata/cases/reports/mask_select.jl"
	julia := labtest.Julia(t)
	file, err := source.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	facts, err := lab.Capture(t.Context(), lab.Julia{Path: julia}, file)
	if err != nil {
		t.Fatal(err)
	}
	defer facts.Close()
	if facts.Release() != "1.12" {
		t.Skip("the port is for Julia 1.12")
	}
	var predicted strings.Builder
	var stock []string
	const keep, fallback = " constprop_keep_results=true", " semiconcrete_fallback=unless_concrete"
	for _, variant := range [][2]string{{"stock", ""}, {"keep", keep}, {"fallback", fallback}, {"both", keep + fallback}} {
		program, err := facts.Program()
		if err != nil {
			t.Fatal(err)
		}
		frames, changes := 0, ""
		for r := range program.Infer(labtest.Config(t, "1.12"+variant[1])) {
			frames += r.Answers[0].Frames
			if n := r.Query.Number; variant[1] == "" {
				stock = append(stock, r.String())
			} else if r.String() != stock[n-1] {
				changes += fmt.Sprintf("  query %d: %s, from %s\n", n, r, stock[n-1])
			}
		}
		fmt.Fprintf(&predicted, "%s: %d frames\n%s", variant[0], frames, changes)
	}
	output, err := exec.Command(julia, "--startup-file=no", "--compile=min", "../examples/port/measure.jl", path).CombinedOutput()
	if got := regexp.MustCompile(`, \S+ seconds`).ReplaceAllString(string(output), ""); err != nil || got != predicted.String() {
		t.Errorf("%v: Julia gives\n%s\nand the prediction is\n%s", err, got, &predicted)
	}
}
