package diagnose

import (
	"cmp"
	"slices"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/internal/remedy"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/source"
)

// Edit is a change of the user's source that was loaded and inferred, and gave a narrower answer or fewer dispatches.
type Edit struct {
	// Steps say what was changed, and Assumes what must hold for the program to mean the same.
	Steps, Assumes []string
	// Text is the edited file, and Diff its difference from the original in unified format.
	Text, Diff string
	// Answer and Dispatches are those of the edited program.
	Answer     string
	Dispatches int
	// Compared counts the sample calls that gave equal results before and after.
	Compared int
	// ByStandIn marks an edit of a snapshot's program, which the built-in reader has proved in Julia's place.
	ByStandIn bool

	width int
}

// Limits on the search for edits. Each try loads the file again.
const (
	maxEdits        = 3
	maxEditSteps    = 8
	triesPerQuery   = 24
	bytesForTries   = 1 << 20
	leastTriesInAll = 8
)

type editor struct {
	config   setup.Config
	original *version
	// triesLeft is for the whole file, and queryTries for the query in hand.
	triesLeft, queryTries int
	cutShort              bool
	samples               *samples
}

// version is the program after some edits, with all that has been found out about it.
type version struct {
	*Program
	all            []Explanation
	trace          *recording
	steps, assumes []string
	compared       int
	// answer is spelled while the version's Julia is there.
	answer string
}

func (p *Program) newEditor(c setup.Config, all []Explanation) *editor {
	return &editor{config: c, original: &version{Program: p, all: all}, triesLeft: max(leastTriesInAll, bytesForTries/(1+len(p.File.Text)))}
}

// edit gives query i its Edits. Each starts with another remedy of the likeliest origin that has
// any, and goes on to whatever origins are left, since one cause often hides the next.
func (e *editor) edit(i int, x *Explanation, trace *recording) {
	if e.original.Reload == nil {
		return
	}
	e.original.trace, e.queryTries, e.cutShort = trace, triesPerQuery, false
	e.samples = e.original.newSamples(x.Result.Query)
	for _, o := range x.Origins {
		for _, change := range e.original.remedies(e.config, i, o) {
			if len(x.Edits) == maxEdits {
				break
			}
			if best := e.pursue(i, e.apply(e.original, i, o, change)); best != nil {
				x.addEdit(e.describe(i, best))
			}
		}
		if len(x.Edits) > 0 {
			break
		}
	}
	x.CutShort = x.CutShort || e.cutShort && len(x.Edits) == 0
}

func (x *Explanation) addEdit(edit Edit) {
	if !slices.ContainsFunc(x.Edits, func(known Edit) bool { return known.Text == edit.Text }) {
		x.Edits = append(x.Edits, edit)
		slices.SortStableFunc(x.Edits, func(a, b Edit) int { return cmp.Or(a.width-b.width, a.Dispatches-b.Dispatches) })
	}
}

// pursue edits v further, and returns the last version that was a gain, or nil if none was.
func (e *editor) pursue(i int, v *version) (best *version) {
	for v != nil {
		if e.gains(i, v, cmp.Or(best, e.original)) {
			best = v
		}
		done := v
		v = e.next(v, i)
		done.Close()
	}
	return best
}

func (e *editor) next(v *version, i int) *version {
	if len(v.steps) == maxEditSteps {
		return nil
	}
	for _, o := range v.all[i].Origins {
		for _, change := range v.remedies(e.config, i, o) {
			if next := e.apply(v, i, o, change); next != nil {
				return next
			}
		}
	}
	return nil
}

func (e *editor) width(v *version, i int) (total int) {
	for _, a := range v.all[i].Result.Answers {
		if a.Status == infer.OK {
			total += width(v.Lattice(e.config.Settings), a.Element)
		}
	}
	return total
}

func (e *editor) gains(i int, v, over *version) bool {
	wider, more := e.width(v, i)-e.width(over, i), len(v.all[i].Dispatches)-len(over.all[i].Dispatches)
	return wider <= 0 && more <= 0 && wider+more < 0
}

// apply returns nil unless the edited program loads, harms no query, gives the same results, and is rid of the origin or better for it.
func (e *editor) apply(v *version, i int, o Origin, change remedy.Change) (accepted *version) {
	if e.triesLeft == 0 || e.queryTries == 0 {
		e.cutShort = true
		return nil
	}
	e.triesLeft, e.queryTries = e.triesLeft-1, e.queryTries-1
	p, err := v.Reload(&source.File{Name: v.File.Name, Text: change.Text})
	if err != nil {
		return nil
	}
	defer func() {
		if accepted == nil {
			p.Close()
		}
	}()
	p.Shows = v.Shows
	next := &version{Program: p, all: p.examine(e.config), steps: append(slices.Clip(v.steps), change.Does), assumes: v.assumes}
	if change.Assumes != "" {
		next.assumes = append(slices.Clip(v.assumes), change.Assumes)
	}
	for k := range next.all {
		if e.harms(k, next) {
			return nil
		}
	}
	if x, l := &next.all[i], p.Lattice(e.config.Settings); x.needsCallees(l) {
		next.trace = p.record(e.config, resultsOf(next.all[:i+1]), false)
		p.findOrigins(l, next.trace, i, x)
	}
	stays := o.Kind == ByAHeuristic || slices.ContainsFunc(next.all[i].Origins, func(left Origin) bool { return left.Kind == o.Kind && left.Name == o.Name })
	if stays && !e.gains(i, next, v) {
		return nil
	}
	var agree bool
	if next.compared, agree = e.samples.check(p); !agree {
		return nil
	}
	next.answer = next.all[i].Result.String()
	return next
}

// harms reports that query k has lost its answer, has a wider one, or now always throws.
func (e *editor) harms(k int, v *version) bool {
	before, after := e.original.all[k].Result, v.all[k].Result
	if before.Status() != infer.OK {
		return false
	}
	if after.Status() != infer.OK || len(after.Answers) != len(before.Answers) || e.width(v, k) > e.width(e.original, k) {
		return true
	}
	for m, a := range after.Answers {
		if a.Element == types.Bottom && before.Answers[m].Element != types.Bottom {
			return true
		}
	}
	return false
}

func (e *editor) describe(i int, v *version) Edit {
	file := e.original.File
	return Edit{
		Steps: v.steps, Assumes: v.assumes, Text: v.File.Text, Diff: string(diff.Diff(file.Name, []byte(file.Text), file.Name, []byte(v.File.Text))),
		Answer: v.answer, Dispatches: len(v.all[i].Dispatches), Compared: v.compared, width: e.width(v, i),
	}
}

// borrowEdits takes the edits that the stand-in proves, for each query to which it gives the same answer and origin.
func (p *Program) borrowEdits(c setup.Config, all []Explanation) {
	if !slices.ContainsFunc(all, func(x Explanation) bool { return len(x.Origins) > 0 }) {
		return
	}
	standIn, err := p.StandIn()
	if err != nil {
		return
	}
	standIn.Shows, standIn.SearchSteps = p.Shows, p.SearchSteps
	for i, theirs := range standIn.Explain(c) {
		x := &all[i]
		if len(x.Origins) == 0 || len(theirs.Origins) == 0 || !record.SameSpelling(x.Result.String(), theirs.Result.String()) ||
			x.Origins[0].Kind != theirs.Origins[0].Kind || x.Origins[0].Name != theirs.Origins[0].Name {
			continue
		}
		for _, edit := range theirs.Edits {
			edit.ByStandIn = true
			x.Edits = append(x.Edits, edit)
		}
	}
}
