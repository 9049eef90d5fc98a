package layers_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/layers"

	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lab/cli"
	"github.com/inferlab/inferlab/lab/fuzz"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// check is fuzz.Test on fewer programs.
func check(t *testing.T, layer lattice.Layer) {
	t.Parallel()
	fuzz.Options{Runs: 100}.Test(t, lab.Config{Settings: lab.Defaults(), Plugins: []lab.Plugin{lab.WithLayer(layer)}})
}

func TestRanges(t *testing.T)  { check(t, layers.Ranges{Exact: 4}) }
func TestAliases(t *testing.T) { check(t, layers.Aliases{}) }

// compare prints the answers to a program's queries without and with the layers.
func compare(text string) {
	program, err := lab.Load(&source.File{Name: "example.jl", Text: text})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, plugins := range [][]lab.Plugin{nil, {layers.Both}} {
		for result := range program.Infer(lab.Config{Settings: lab.Defaults(), Plugins: plugins}) {
			fmt.Println(result)
		}
	}
}

const masked = `
checked(i) = i < 0 ? nothing : i
masked(x) = checked(x & 7) + 1
code_typed(masked, (Int,))`

func ExampleRanges() {
	compare(masked)
	// Output:
	// Int64
	// Range(1, 8)
}

// The second function assigns to the variable between reading the field and testing it.
func ExampleAliases() {
	compare(`
struct Box
    f::Union{Nothing, Int}
end
get_or_zero(x) = x.f !== nothing ? x.f : 0
swapped(x, y) = x.f !== (x = y; nothing) ? x.f : 0
code_typed(get_or_zero, (Box,))
code_typed(swapped, (Box, Box))`)
	// Output:
	// Union{Nothing, Int64}
	// Union{Nothing, Int64}
	// Int64
	// Union{Nothing, Int64}
}

func TestCommandsSeeTheSettings(t *testing.T) {
	folder := t.TempDir()
	off := filepath.Join(folder, "off.toml")
	if err := os.WriteFile(off, []byte("format = 1\n[settings]\ninteger_ranges = 0\nfield_aliases = 0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const sweep = "format = 1\nprograms = ['cases:inference/max_methods.jl']\nsweep = [{ setting = 'range_exact_bound', values = [0, 9] }]\n"
	if err := os.WriteFile(filepath.Join(folder, "sweep.toml"), []byte(sweep), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"infer", "-", "--json"}, 0, `"type":"Int64","fact":"Range(1, 8)"`},
		{[]string{"infer", "-", "--json", "--set", "integer_ranges=0"}, 0, `"type":"Int64","effects"`},
		{[]string{"infer", "-", "--set", "integer_range=0"}, 2, "integer_ranges"},
		{[]string{"profiles", "1.10"}, 0, "range_exact_bound = 4"},
		{[]string{"bisect", "-", "--good", "1.12", "--bad", off, "--json"}, 1, `"settings":["integer_ranges=0"]`},
		{[]string{"experiment", filepath.Join(folder, "sweep.toml"), "--out", filepath.Join(folder, "swept")}, 0, "range_exact_bound=9"},
		{[]string{"experiment", "ranges.toml", "aliases.toml", "--out", filepath.Join(folder, "out")}, 0, "index.html"},
	} {
		var out strings.Builder
		if status := cli.Run(c.args, strings.NewReader(masked), &out, &out, layers.Both); status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%v: status %d, output %s", c.args, status, out.String())
		}
	}
}
