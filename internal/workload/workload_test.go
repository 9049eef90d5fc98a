package workload_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/workload"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// steps loads and infers a workload, whose queries must all be answered, and returns their total cost.
func steps(tb testing.TB, text string, changes ...lab.Change) (total int64) {
	program, err := lab.Load(&source.File{Name: "workload.jl", Text: text})
	if err != nil {
		tb.Fatal(err)
	}
	for result := range program.Infer(lab.Config{Settings: lab.Defaults()}.With(changes)) {
		for _, answer := range result.Answers {
			if answer.Status != infer.OK {
				tb.Fatalf("%s: %s: %v", result.Query, answer.Status, answer.Err)
			}
			total += answer.Steps
		}
	}
	return total
}

func TestStepsGrowLinearly(t *testing.T) {
	for _, w := range workload.All() {
		small, large := steps(t, w.Text(300)), steps(t, w.Text(1200))
		if large > 5*small {
			t.Errorf("%s: four times the size took %d steps, against %d", w.Name, large, small)
		}
	}
}

// Julia copies such a chain into each of its links, at a cost that is quadratic. One setting keeps it linear.
func TestAChainOfFreeIntrinsicsCanCostLinearSteps(t *testing.T) {
	chain := func(n int) int64 {
		text := "link0(x, k) = k\n"
		for i := 1; i <= n; i++ {
			text += fmt.Sprintf("link%d(x, k) = link%d(x, k + 1)\n", i, i-1)
		}
		text += fmt.Sprintf("start(x) = link%d(x, 0)\ncode_typed(start, (Int,))", n)
		return steps(t, text, lab.Change{Key: "inline_max_free_intrinsics", Value: "32"})
	}
	if small, large := chain(300), chain(1200); large > 5*small {
		t.Errorf("four times the links took %d steps, against %d", large, small)
	}
}

// A method's cost must not be the product of its blocks and its variables.
func TestManyLoopsCostLinearSteps(t *testing.T) {
	loops := func(n int) int64 {
		body := strings.Repeat("for i in 1:y; x += i * 0.5; end\n", n)
		return steps(t, "function f(x, y)\nwhile y > 0\n"+body+"end\nx\nend\ncode_typed(f, (Int, Int))")
	}
	if small, large := loops(200), loops(800); large > 5*small {
		t.Errorf("four times the loops took %d steps, against %d", large, small)
	}
}

func BenchmarkWorkload(b *testing.B) {
	for _, w := range workload.All() {
		b.Run(w.Name, func(b *testing.B) {
			text := w.Text(10_000)
			b.ReportAllocs()
			for b.Loop() {
				steps(b, text)
			}
		})
	}
}
