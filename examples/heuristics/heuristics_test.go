package heuristics_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/heuristics"

	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lab/cli"
	"github.com/inferlab/inferlab/lab/fuzz"
	"github.com/inferlab/inferlab/source"
)

func TestNarrowUnions(t *testing.T) {
	fuzz.Test(t, lab.WithMerger(heuristics.NarrowUnions{Members: 2}))
}

func TestAllTogether(t *testing.T) {
	fuzz.Options{Seed: 7, Runs: 100}.Test(t, lab.Config{Settings: lab.Defaults(), Plugins: []lab.Plugin{
		lab.WithLimiter(heuristics.MaxRounds{N: 3}),
		lab.WithGate(heuristics.WhenUnstable{}),
		lab.WithMerger(heuristics.NarrowUnions{Members: 2}),
		lab.WithStrategy(heuristics.SourceForPartials{}),
	}})
}

// compare prints the answer to a program's query without and with a plug-in.
func compare(text string, plugin lab.Plugin) {
	program, err := lab.Load(&source.File{Name: "example.jl", Text: text})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, plugins := range [][]lab.Plugin{nil, {plugin}} {
		for result := range program.Infer(lab.Config{Settings: lab.Defaults(), Plugins: plugins}) {
			fmt.Println(result)
		}
	}
}

const wrapTwice = `
wrap(x) = x isa Tuple{Tuple} ? x : wrap((x,))
start(x) = wrap(x)
code_typed(start, (Int,))`

func ExampleMaxRounds() {
	compare(wrapTwice, lab.WithLimiter(heuristics.MaxRounds{N: 3}))
	// Output:
	// Tuple{Tuple}
	// Tuple{Tuple{Int64}}
}

func ExampleWhenUnstable() {
	compare(`
@noinline choose(flag, x) = flag ? x : rand()
first_of(x) = choose(true, x)
code_typed(first_of, (Int,))`, lab.WithGate(heuristics.WhenUnstable{}))
	// Output:
	// Union{Float64, Int64}
	// Int64
}

func ExampleNarrowUnions() {
	compare(`
number(n) = n < 0 ? n : n > 0 ? 0x01 : true
code_typed(number, (Int,))`, lab.WithMerger(heuristics.NarrowUnions{Members: 2}))
	// Output:
	// Union{Bool, Int64, UInt8}
	// Integer
}

func ExampleSourceForPartials() {
	compare(`
pick(t, y) = (1, y)[t[1]]
first_of(y) = pick((1, y), y)
code_typed(first_of, (Int,))`, lab.WithStrategy(heuristics.SourceForPartials{}))
	// Output:
	// Int64
	// Const(1)
}

func TestCommandLineUsesThePlugin(t *testing.T) {
	var out strings.Builder
	status := cli.Run([]string{"infer", "-"}, strings.NewReader(wrapTwice), &out, os.Stderr, lab.WithLimiter(heuristics.MaxRounds{N: 3}))
	if status != 0 || !strings.Contains(out.String(), "Tuple{Tuple{Int64}}") {
		t.Errorf("status %d, output %s", status, out.String())
	}
}
