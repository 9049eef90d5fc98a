// Conformance scores inferlab against the answers recorded from real Julia under testdata/cases,
// and prints the agreement as a Markdown table. It needs no Julia. Run it from the module's root.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/outfile"
)

const (
	missesFile = "known-misses.tsv"
	// refused is the cause of a miss that is not a wrong answer.
	refused = "Refused."
)

func main() {
	list := flag.Bool("list", false, "list each disagreement")
	update := flag.Bool("update", false, "rewrite testdata/"+missesFile+", keeping the causes written there")
	settings := flag.Bool("settings", false, "find a case for each setting that lacks one in testdata/"+witnessFile+", and do nothing else")
	flag.Parse()
	work := func() error { return report("testdata", *list, *update) }
	if *settings {
		work = func() error { return updateWitnesses("testdata") }
	}
	if err := work(); err != nil {
		fmt.Fprintln(os.Stderr, "conformance:", err)
		os.Exit(1)
	}
}

func report(testdata string, list, update bool) error {
	checks, err := score(filepath.Join(testdata, "cases"), 0)
	if err != nil {
		return err
	}
	missed := misses(checks)
	if list {
		for _, name := range slices.Sorted(maps.Keys(missed)) {
			fmt.Printf("%s: %s\n", name, missed[name])
		}
	}
	fmt.Print(tabulate(checks))
	if !update {
		return nil
	}
	causes, err := knownMisses(testdata)
	if err != nil {
		return err
	}
	text := "# Each answer that differs from real Julia's, and its cause. Rewrite with: go run ./tools/conformance -update\n"
	for _, name := range slices.Sorted(maps.Keys(missed)) {
		if strings.Contains(missed[name], ": unsupported: ") {
			causes[name] = refused
		} else if causes[name] == refused {
			causes[name] = ""
		}
		text += strings.TrimSpace(name+"\t"+causes[name]) + "\n"
	}
	return outfile.Write(filepath.Join(testdata, missesFile), []byte(text))
}

// misses maps the name of each check that fails to its complaint.
func misses(checks []check) map[string]string {
	missed := map[string]string{}
	for _, c := range checks {
		if !c.agrees {
			missed[c.name] = fmt.Sprintf("got %s, Julia %s", c.got, c.want)
		}
	}
	return missed
}

// knownMisses maps the name of each listed miss to its cause.
func knownMisses(testdata string) (map[string]string, error) {
	lines, err := readLines(filepath.Join(testdata, missesFile))
	causes := map[string]string{}
	for _, line := range lines {
		if name, cause, _ := strings.Cut(line, "\t"); !strings.HasPrefix(name, "#") {
			causes[name] = cause
		}
	}
	return causes, err
}

// tabulate has a row for each suite and a column for each release.
func tabulate(checks []check) string {
	type place struct{ suite, release string }
	type tally struct{ right, all int }
	tallies := map[place]tally{}
	var suites []string
	for _, c := range checks {
		for _, suite := range c.suites {
			t := tallies[place{suite, c.release}]
			if t.all++; c.agrees {
				t.right++
			}
			tallies[place{suite, c.release}], suites = t, append(suites, suite)
		}
	}
	slices.Sort(suites)
	text := "| Cases | " + strings.Join(releases(), " | ") + " |\n" + strings.Repeat("| --- ", len(releases())+1) + "|\n"
	for _, suite := range slices.Compact(suites) {
		text += "| " + suite + " |"
		for _, release := range releases() {
			if t := tallies[place{suite, release}]; t.all > 0 {
				text += fmt.Sprintf(" %d/%d (%.1f%%)", t.right, t.all, 100*float64(t.right)/float64(t.all))
			}
			text += " |"
		}
		text += "\n"
	}
	return text
}
