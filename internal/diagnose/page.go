package diagnose

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/internal/webpage"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Limits that keep the page quick to load.
const (
	maxPageFrames = 50_000
	maxPageWidth  = 400
)

// Page lays out explanations, made with AllFrames set, for a browser.
func (p *Program) Page(c setup.Config, all []Explanation) webpage.Page {
	b := &pageBuilder{lattice: p.Lattice(c.Settings), numbers: map[*frameRecord]int{}, lines: map[*source.File][]string{}}
	b.page = webpage.Page{Title: filepath.Base(p.File.Name), Sources: map[string]map[int]string{}, Frames: []webpage.Frame{}}
	for _, x := range all {
		q := webpage.Query{Heading: clip(x.Result.Query.String()+" => "+x.Result.String(), maxPageWidth), Text: x.String()}
		for _, root := range x.roots {
			if root.result != nil {
				q.Roots = append(q.Roots, b.call(root))
			}
		}
		if q.Roots == nil {
			q.Roots = []webpage.Call{{Frame: webpage.NoFrame, Text: q.Heading}}
		}
		for _, o := range x.Origins {
			q.Origins = append(q.Origins, b.origin(o))
		}
		for len(b.page.Frames) < len(b.frames) {
			b.page.Frames = append(b.page.Frames, b.frame(x.trace, b.frames[len(b.page.Frames)]))
		}
		b.page.Queries = append(b.page.Queries, q)
	}
	return b.page
}

type pageBuilder struct {
	lattice *lattice.Lattice
	page    webpage.Page
	// frames have been given their numbers, and are laid out in that order.
	frames  []*frameRecord
	numbers map[*frameRecord]int
	lines   map[*source.File][]string
}

func (b *pageBuilder) call(f *frameRecord) webpage.Call {
	if _, known := b.numbers[f]; !known {
		if len(b.frames) == maxPageFrames {
			return webpage.Call{Frame: webpage.NoFrame, Text: fmt.Sprintf("%s is past the page's limit of %d frames", f.call.name(), maxPageFrames)}
		}
		b.numbers[f], b.frames = len(b.frames), append(b.frames, f)
	}
	return webpage.Call{Frame: b.numbers[f]}
}

func (b *pageBuilder) origin(o Origin) webpage.Origin {
	origin := webpage.Origin{Says: clip(o.Says, maxPageWidth)}
	for _, hop := range slices.Insert(slices.Clone(o.Way), 0, Hop{At: o.At, frame: o.frame}) {
		place := webpage.Place{Frame: b.call(hop.frame).Frame, Line: lineNumber(hop.At)}
		if n := len(origin.Way); place.Frame != webpage.NoFrame && (n == 0 || origin.Way[n-1] != place) {
			origin.Way = append(origin.Way, place)
		}
	}
	return origin
}

func spell(v fmt.Stringer) string { return clip(v.String(), maxPageWidth) }

func (b *pageBuilder) frame(r *recording, f *frameRecord) webpage.Frame {
	at := f.call.Instance.Method.At
	out := webpage.Frame{Call: spell(f.call), How: f.how.String(), Result: "?", First: lineNumber(at), Last: lineNumber(at)}
	if f.result != nil {
		out.Result, out.Wide = spell(lattice.Plain(f.result)), isWide(b.lattice, f.result)
	}
	note := func(place source.Location, code string, e lattice.Element) {
		x := webpage.Expression{Line: lineNumber(place), Code: clip(code, maxPageWidth), Type: spell(lattice.Plain(e)), Wide: isWide(b.lattice, e)}
		out.Expressions, out.Last = append(out.Expressions, x), max(out.Last, x.Line)
	}
	if revisits, code := f.revisits(); code != nil {
		for i, s := range revisits {
			if s != nil && s.After != nil && code.Nodes[i].Op.HasValue() {
				chain := code.Locate(i)
				note(chain[len(chain)-1], code.Statement(i), s.After)
			}
		}
	} else if f.typed != nil {
		for i := range f.typed.Stmts {
			if s := (stmt{f, i}); s.element() != nil && s.isShown() {
				note(s.at(), s.spellAssignment(), s.shownElement())
			}
		}
	}
	b.addCalls(r, f, &out)
	if at.File != nil {
		out.File = at.File.Name
		b.addSource(at.File, out.First, out.Last)
	}
	return out
}

func (b *pageBuilder) addSource(file *source.File, first, last int) {
	lines := b.page.Sources[file.Name]
	if lines == nil {
		lines = map[int]string{}
		b.page.Sources[file.Name] = lines
	}
	if b.lines[file] == nil {
		b.lines[file] = strings.Split(file.Text, "\n")
	}
	for line := max(first, 1); line <= min(last, len(b.lines[file])); line++ {
		lines[line] = strings.TrimRight(b.lines[file][line-1], "\r")
	}
}

// addCalls lists the frames and the decisions behind the last report on each of f's steps.
func (b *pageBuilder) addCalls(r *recording, f *frameRecord, out *webpage.Frame) {
	last, listed := f.lastSteps(), map[*frameRecord]bool{}
	for _, s := range f.steps {
		if s.Kind != infer.Revisited && last[s.inputs()] != s {
			continue
		}
		for _, text := range s.decisions() {
			out.Decisions = append(out.Decisions, webpage.Decision{Line: lineNumber(s.At), Text: clip(text, 2*maxPageWidth)})
		}
		plain := s.plain
		if s.Kind == infer.Called && plain == nil {
			plain = r.typedFrame(s)
		}
		for _, callee := range []*frameRecord{plain, s.refined} {
			if callee != nil && !listed[callee] {
				listed[callee], out.Calls = true, append(out.Calls, b.call(callee))
			}
		}
		if s.Kind == infer.Called && s.How == ir.Concrete {
			out.Calls = append(out.Calls, webpage.Call{Frame: webpage.NoFrame, Text: spell(Call{s.Callee, s.Args}) + " → " + spell(s.After) + " by " + s.How.String()})
		}
	}
}

func (s *step) decisions() (texts []string) {
	for _, e := range []*infer.Event{s.limited, s.refused, s.discarded, &s.Event} {
		if e == nil {
			continue
		}
		if text := decisionText(*e); text != "" {
			texts = append(texts, text)
		} else if e.Kind == infer.Revisited && e.Reason != "" {
			texts = append(texts, e.Code.Statement(e.Index)+": "+string(e.Reason))
		}
	}
	return texts
}
