package diagnose

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/source"
)

// Limits that keep an explanation on one screen.
const (
	shownWidth = 200
	shownLinks = 10
	shownCures = 5
)

// sheet is text for a terminal.
type sheet struct{ strings.Builder }

// line writes an indented line, cut short if it is very long.
func (p *sheet) line(indent int, format string, args ...any) {
	p.WriteString(strings.Repeat("  ", indent) + clip(fmt.Sprintf(format, args...), shownWidth) + "\n")
}

func clip(text string, width int) string {
	if clipped := fmt.Sprintf("%.*s", width, text); len(clipped) < len(text) {
		return clipped + "…"
	}
	return text
}

// String lays the explanation out for a person.
func (x Explanation) String() string {
	var p sheet
	p.line(0, "%s => %s", x.Result.Query, x.Result)
	for _, a := range x.Result.Answers {
		if d, ok := errors.AsType[*stop.Divergence](a.Err); ok {
			p.divergence(d)
		}
	}
	// A path that ends where the damage of another cause surfaced would mislead.
	blamed := len(x.Origins) == 0 || x.Origins[0].Kind == ByAHeuristic && x.Origins[0].At == x.Path.Decision.At
	if blamed {
		p.WriteString(x.Path.String())
	}
	p.origins(x.Origins, blamed)
	p.dispatches(x.Dispatches)
	p.edits(x.Edits, len(x.Dispatches))
	if d := x.Path.Decision; !blamed && len(x.Cures) > 0 && d.Heuristic != "" {
		p.line(1, "The width then meets %s, at %s: %s", d.Heuristic, lineOf(d.At), d.Reason)
	}
	switch status := x.Result.Status(); {
	case len(x.Cures) > 0:
		p.cures(x.Cures)
	case x.CutShort:
	case status == infer.OK:
		p.line(1, "No setting gives a narrower answer.")
	case status == infer.Diverged:
		p.line(1, "No setting makes it finish quickly.")
	}
	if x.CutShort {
		p.line(1, "The search was cut short at its limit, so it may have missed a setting or an edit. A smaller file gets further.")
	}
	return p.String()
}

// cures counts the values of one setting as one cure, so that they crowd out no other setting.
func (p *sheet) cures(cures []Cure) {
	answer, shown := "", 0
	for i, c := range cures {
		if i == 0 || len(c.Changes) > 1 || c.Changes[0].Key != cures[i-1].Changes[0].Key {
			shown++
		}
		switch next := c.Result.String(); {
		case shown > shownCures:
			p.line(2, "or %d more, which --json lists", len(cures)-i)
			return
		case next != answer:
			answer = next
			p.line(1, "Running again gives %s, with:", answer)
			p.line(2, "%s", Flags(c.Changes))
		default:
			p.line(2, "or %s", Flags(c.Changes))
		}
	}
}

// Flags spells changes as command-line flags.
func Flags(changes []setup.Change) string {
	flags := make([]string, len(changes))
	for i, c := range changes {
		flags[i] = "--set " + c.String()
	}
	return strings.Join(flags, " ")
}

// String lays out the chain of calls and the decision, indented. It is empty for an empty path.
func (path Path) String() string {
	if len(path.Links) == 0 {
		return ""
	}
	var p sheet
	p.line(1, "Calls:")
	p.elided(len(path.Links), func(i int) {
		link, how := path.Links[i], ""
		if link.How != ir.Plain {
			how = ", by " + link.How.String()
		}
		p.line(2, "%s: %s%s", lineOf(link.At), link.Call, how)
	})
	d := path.Decision
	p.line(1, "Lost by %s: %s", d.Heuristic, d.Reason)
	p.line(2, "at        %s", d.At)
	_, excerpt, _ := strings.Cut((&source.Error{Location: d.At}).Render(), "\n")
	for line := range strings.Lines(excerpt) {
		p.line(5, "%s", strings.TrimSuffix(line, "\n"))
	}
	if d.Call != nil {
		p.line(2, "call      %s", d.Call)
	}
	if d.Detail != "" {
		p.line(2, "where     %s", d.Detail)
	}
	p.line(2, "gives     %s", d.Got)
	if d.Restored != nil {
		p.line(2, "could be  %s", d.Restored)
	}
	return p.String()
}

func lineOf(at source.Location) string {
	if at.File == nil {
		return "?"
	}
	line, _ := at.LineColumn()
	return fmt.Sprintf("%s:%d", filepath.Base(at.File.Name), line)
}

func (p *sheet) divergence(d *stop.Divergence) {
	if d.Symptom != stop.Growing {
		p.line(1, "%s", d)
		return
	}
	p.line(1, "Inference stopped %s, %d rounds into this cycle:", d.Limit, len(d.Signatures))
	for _, inst := range d.Cycle[:min(len(d.Cycle), shownLinks)] {
		p.line(2, "%s: %s", lineOf(inst.Method.At), infer.Spell(inst.Sig))
	}
	p.line(1, "What grows:")
	before, after := d.Signatures[1].Unwrap().Params(), d.Signatures[2].Unwrap().Params()
	if len(before) != len(after) {
		p.line(2, "the number of arguments, from %d to %d", len(before)-1, len(after)-1)
		return
	}
	for i := range before {
		old, next := before[i].String(), after[i].String()
		if old == next {
			continue
		}
		if strings.Contains(next, old) {
			old, next = "□", strings.ReplaceAll(next, old, "□")
		}
		p.line(2, "argument %d of %s, from %s to %s", i, d.Instance.Method.Name, old, next)
	}
}
