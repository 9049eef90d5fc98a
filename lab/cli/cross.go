package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
)

// bisectSide is what the flags say of one side of a bisection.
type bisectSide struct{ profile, julia string }

// cross bisects a file between two Julias.
func (a *app) cross(path string, f *inferFlags, good, bad bisectSide) error {
	var jobs [2]job
	var releases [2]diagnose.Release
	file, err := a.read(path)
	if err != nil {
		a.refuse(path, f, err)
		return nil
	}
	for i, side := range []bisectSide{good, bad} {
		j := job{path: path, front: f.frontEnd}
		j.front.julia = side.julia
		if j.facts, err = a.capture(file, j.front); err == nil {
			defer j.close()
			j.Program, err = j.facts.Program()
		}
		if err == nil {
			j, err = j.asking(f.queries)
		}
		if err != nil {
			a.refuse(path, f, err)
			return nil
		}
		config, err := a.configFrom(cmp.Or(side.profile, j.facts.Release()), f)
		if err != nil {
			return err
		}
		search, done := a.search(j)
		defer done()
		jobs[i], releases[i] = j, diagnose.Release{Program: search, Config: config}
	}
	if n, m := len(jobs[0].Queries), len(jobs[1].Queries); n != m {
		a.refuse(path, f, fmt.Errorf("%s asks %s in one Julia and %d in the other", path, plural(n, "query", "queries"), m))
		return nil
	}
	a.showCrossings(jobs[0], jobs[1], diagnose.Cross(releases[0], releases[1]), f.json)
	return a.flush()
}

func (a *app) showCrossings(good, bad job, crossings []diagnose.Crossing, json bool) {
	shown := 0
	for _, c := range crossings {
		if !good.shows(c.Good.Query) || !a.reportFaults(good, c.Good.Result) || !a.reportFaults(bad, c.Bad.Result) || c.Side == "" {
			continue
		}
		if max(c.BadSettings.Status(), c.BadFacts.Status()) >= infer.Unsupported {
			a.reportFaults(good, c.BadSettings.Result)
			a.reportFaults(bad, c.BadFacts.Result)
			continue
		}
		shown++
		if a.flag(statusFlagged); json {
			a.printJSON(crossingLine(good.File.Name, c))
		} else {
			a.printCrossing(good, c)
		}
	}
	if shown == 0 && !json {
		a.printf("%s: no answer differs between the two Julias\n", good.File.Name)
	}
}

func (a *app) printCrossing(j job, c diagnose.Crossing) {
	a.printf("%s: %s\n  good                          %s\n  bad                           %s\n", j.where(c.Good.Query), c.Good.Query, c.Good, c.Bad)
	a.printf("  good facts, bad's settings    %s\n  bad facts, good's settings    %s\n  %s\n", c.BadSettings, c.BadFacts, map[diagnose.Side]string{
		diagnose.Compiler: "The compiler changed it.",
		diagnose.Base:     "Base changed it.",
		diagnose.Either:   "The compiler and Base each change it alone.",
		diagnose.Both:     "It takes both the compiler's change and Base's.",
	}[c.Side])
	a.printChanges(c.Changes, c.CutShort)
	for _, m := range c.Methods {
		a.printf("    %s\n", m.Call)
		a.printMethodUse("good", m.Good)
		a.printMethodUse("bad ", m.Bad)
	}
}

func (a *app) printMethodUse(side string, use diagnose.MethodUse) {
	const shownCalls = 4
	a.printf("        %s  %s gives %s\n", side, placeOf(use), use.Gives)
	if len(use.Calls) > shownCalls {
		use.Calls = append(use.Calls[:shownCalls:shownCalls], fmt.Sprintf("and %d more", len(use.Calls)-shownCalls))
	}
	if len(use.Calls) > 0 {
		a.printf("              and alone calls %s\n", strings.Join(use.Calls, ", "))
	}
}

func placeOf(use diagnose.MethodUse) string {
	line, _ := use.At.LineColumn()
	return fmt.Sprintf("%s:%d", use.At.File.Name, line)
}

func crossingLine(file string, c diagnose.Crossing) bisectLine {
	line := bisectLine{File: file, Query: c.Good.Query.Number, Settings: append([]string{}, spellChanges(c.Changes)...), CutShort: c.CutShort, Side: c.Side}
	for _, m := range c.Methods {
		line.Methods = append(line.Methods, changedMethod{m.Call, placeOf(m.Good), placeOf(m.Bad)})
	}
	return line
}
