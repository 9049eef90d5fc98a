package diagnose

import (
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/source"
)

// More limits that keep an explanation on one screen.
const (
	shownOrigins    = 5
	shownDispatches = 10
)

// origins shows the first in full, unless the path of calls will.
func (p *sheet) origins(origins []Origin, hasPath bool) {
	for i, o := range origins[:min(len(origins), shownOrigins)] {
		if i > 0 {
			p.line(1, "Also (%s, %s): %s", o.Kind, o.place(), o.Says)
			continue
		}
		if hasPath {
			continue
		}
		p.line(1, "Origin (%s): %s", o.Kind, o.Says)
		if o.library {
			p.line(2, "in %s", o.place())
			if text := sourceLine(o.At); text != "" {
				p.line(3, "%s", text)
			}
		}
		way := o.Way
		if len(way) == 0 && !o.library {
			p.line(2, "%s: %s", lineOf(o.At), sourceLine(o.At))
		}
		p.elided(len(way), func(i int) {
			p.line(2, "%s: %s    # %s", lineOf(way[i].At), clip(sourceLine(way[i].At), shownWidth/2), way[i].Element)
		})
	}
	if rest := len(origins) - shownOrigins; rest > 0 {
		p.line(1, "and %d more origins, which --json lists", rest)
	}
}

// elided writes n lines, or the first and last few of them.
func (p *sheet) elided(n int, write func(i int)) {
	for i := range n {
		if hidden := n - shownLinks; hidden <= 0 || i < shownLinks/2 || i >= shownLinks/2+hidden {
			write(i)
		} else if i == shownLinks/2 {
			p.line(2, "… %d more", hidden)
		}
	}
}

func sourceLine(at source.Location) string {
	if at.File == nil {
		return ""
	}
	return strings.TrimSpace(at.Line())
}

func (o Origin) place() string { return placeOf(o.At, o.Via) }

func placeOf(at, via source.Location) string {
	if via.File == nil {
		return lineOf(at)
	}
	return lineOf(at) + ", from " + lineOf(via)
}

// String gives the dispatch's place and its call.
func (d Dispatch) String() string {
	return placeOf(d.Place()) + ": " + clip(d.Call.String(), shownWidth/2)
}

func (p *sheet) dispatches(all []Dispatch) {
	if len(all) > 0 {
		p.line(1, "Dispatched at run time:")
	}
	for _, d := range all[:min(len(all), shownDispatches)] {
		cause := ""
		if len(d.Origins) > 0 {
			cause = fmt.Sprintf(", because of the %s %s", d.Origins[0].Kind.noun(), d.Origins[0].Name)
		}
		p.line(2, "%s%s", d, cause)
	}
	if rest := len(all) - shownDispatches; rest > 0 {
		p.line(2, "and %d more, which --json lists", rest)
	}
}

func (k Kind) noun() string {
	switch k {
	case Undefined:
		return "undefined name"
	case Capture:
		return "boxed variable"
	case Element:
		return "elements of"
	case ByAHeuristic:
		return "heuristic at"
	case Branch:
		return "branch in"
	}
	return string(k)
}

func (p *sheet) edits(edits []Edit, before int) {
	for i, e := range edits {
		lead, left := "This edit", ""
		if i > 0 {
			lead = "Or this one"
		}
		if e.Dispatches > 0 {
			left = fmt.Sprintf(", with %d of %d dispatches left", e.Dispatches, before)
		} else if before > 0 {
			left = ", with no dispatch left"
		}
		p.line(1, "%s gives %s%s: %s.", lead, e.Answer, left, strings.Join(e.Steps, "; "))
		_, hunks, _ := strings.Cut(e.Diff, "\n") // the first line is a command
		for line := range strings.Lines(hunks) {
			p.WriteString("    " + line)
		}
		if len(e.Assumes) > 0 {
			p.WriteString("    It assumes that " + strings.Join(e.Assumes, ", and that ") + ".\n")
		}
		if e.ByStandIn {
			p.line(2, "A snapshot cannot be edited, so this was proved with the built-in reader.")
		}
		if e.Compared > 0 {
			p.line(2, "Results are equal on every sample call that ran (%d).", e.Compared)
		} else {
			p.line(2, "Results were not compared: no sample call ran to its end.")
		}
	}
}
