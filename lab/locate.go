package lab

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
	"github.com/inferlab/inferlab/source"
)

// Path leads from a query to the decision that lost precision.
type Path struct {
	// Links start with the query's own frame, and end with the frame in which the decision was made.
	Links    []Link
	Decision Decision
}

// Link is one frame of a Path.
type Link struct {
	Call Call
	How  ir.How
	// At is the statement at which the path goes on.
	At     source.Location
	Result lattice.Element
	// Callees lists the program's own methods that the frame calls off the path.
	Callees []Call
}

// Heuristic names what made a Decision.
type Heuristic string

// The heuristics.
const (
	ByGate           Heuristic = "a const-prop gate"
	BySemiConcrete   Heuristic = "semi-concrete evaluation"
	ByEvaluation     Heuristic = "the lack of concrete evaluation"
	ByLimiter        Heuristic = "the recursion limiter"
	ByMaxMethods     Heuristic = "the limit on matching methods"
	ByMerge          Heuristic = "a merge"
	ByUnionSplitting Heuristic = "the limit on union splitting"
	ByStatement      Heuristic = "the rule for one statement"
)

// Decision is the step at which precision was lost.
type Decision struct {
	Heuristic Heuristic
	// Reason is a fixed phrase, by which decisions can be grouped. Detail adds what is particular to this one.
	Reason infer.Reason
	Detail string
	At     source.Location
	// Call is set if the decision was about a call.
	Call *Call
	// Got is the element that resulted. Restored is the one on the narrower side, or nil if there is no such side.
	Got, Restored lattice.Element
}

// locator walks down two recordings of one query together, to the first step that has the same inputs
// in both and a wider output in one. With no second recording, it looks for the first abstract output.
type locator struct {
	lattice *lattice.Lattice
	visited map[*frameRecord]bool
	path    Path
}

// maxLinks bounds the walk, which recurses.
const maxLinks = 100_000

func locate(l *lattice.Lattice, wide, narrow *recording, query int) Path {
	w := &locator{lattice: l, visited: map[*frameRecord]bool{}}
	for i, f := range wide.queries[query] {
		var other *frameRecord
		if narrow != nil {
			if i >= len(narrow.queries[query]) {
				break
			}
			other = narrow.queries[query][i]
		}
		if w.lost(f.result, other.resultOrNil()) && w.enter(f, other) {
			break
		}
	}
	return w.path
}

func (f *frameRecord) resultOrNil() lattice.Element {
	if f == nil {
		return nil
	}
	return f.result
}

// lost reports whether got is wider than restored or, if that is nil, abstract.
func (w *locator) lost(got, restored lattice.Element) bool {
	if got == nil {
		return false
	}
	if restored != nil {
		return Relate(w.lattice, got, restored)&Wider != 0
	}
	return IsAbstract(w.lattice, got)
}

// IsAbstract reports an element that is more than a union of concrete types and known types.
func IsAbstract(l *lattice.Lattice, e lattice.Element) bool {
	e = plainly(e)
	if _, constant := e.(*lattice.Const); constant {
		return false
	}
	return slices.ContainsFunc(l.Widen(e).Elem().Members(), func(t *types.Type) bool {
		return lattice.SingleValue(t) == nil && (!t.IsConcrete() || t.IsKind())
	})
}

// enter looks for the decision in and below a frame, and leaves the path as it was if there is none.
func (w *locator) enter(f, other *frameRecord) bool {
	if f == nil || w.visited[f] || len(w.path.Links) >= maxLinks {
		return false
	}
	w.visited[f] = true
	depth := len(w.path.Links)
	w.path.Links = append(w.path.Links, Link{Call: f.call, How: f.how, Result: plainly(f.result)})
	var found bool
	if f.how == ir.SemiConcrete {
		found = w.searchIR(f, other)
	} else if other == nil || other.typed != nil {
		feeds := feeding(f.typed.Code, other != nil)
		found = w.searchSteps(f, other, feeds) || w.searchStatements(f, other, feeds) || other != nil && w.searchSteps(f, other, nil)
	}
	if !found {
		w.path.Links = w.path.Links[:depth]
		return false
	}
	w.path.Links[depth].Callees = f.ownCallees(w.path, depth)
	return true
}

func (f *frameRecord) ownCallees(path Path, depth int) []Call {
	next := path.Decision.Call
	if depth+1 < len(path.Links) {
		next = &path.Links[depth+1].Call
	}
	var callees []Call
	seen := map[*ir.Instance]bool{}
	for _, s := range f.steps {
		if s.Kind == infer.Called && !s.Callee.Method.Prelude && !seen[s.Callee] && (next == nil || next.Instance != s.Callee) {
			seen[s.Callee] = true
			callees = append(callees, Call{s.Callee, s.Args})
		}
	}
	return callees
}

func (w *locator) decide(d Decision) bool {
	w.path.Links[len(w.path.Links)-1].At = d.At
	if d.Got = plainly(d.Got); d.Restored != nil {
		d.Restored = plainly(d.Restored)
	}
	w.path.Decision = d
	return true
}

func (w *locator) descend(at source.Location, f, other *frameRecord) bool {
	w.path.Links[len(w.path.Links)-1].At = at
	return w.enter(f, other)
}

// inputs identifies a step by all but its outcome.
func (s *step) inputs() string {
	if s.Kind == infer.Merged {
		return fmt.Sprint(s.Index, s.Name, plainly(s.Before), plainly(s.Other))
	}
	if s.Kind == infer.Called {
		return fmt.Sprint(s.Index, s.Callee.Serial, Call{s.Callee, s.Args})
	}
	return fmt.Sprint(s.Index, s.Before)
}

// lastSteps maps inputs to the last step that had them, since a step in a cycle is provisional until then.
func (f *frameRecord) lastSteps() map[string]*step {
	last := map[string]*step{}
	if f != nil {
		for _, s := range f.steps {
			last[s.inputs()] = s
		}
	}
	return last
}

func (w *locator) searchSteps(f, other *frameRecord, feeds []bool) bool {
	ours, theirs := f.lastSteps(), other.lastSteps()
	for _, first := range f.steps {
		key := first.inputs()
		s, twin := ours[key], theirs[key]
		if s.Kind != infer.Merged && feeds != nil && !feeds[s.Index] {
			continue
		}
		var restored lattice.Element
		if twin != nil {
			restored = twin.After
		}
		switch {
		case s.Kind == infer.TooManyMethods:
			if restored = other.elementAt(s.Index); twin == nil && w.lost(types.Any, restored) {
				return w.decide(Decision{Heuristic: ByMaxMethods, Reason: s.Reason, At: s.At, Call: &Call{Args: s.Args}, Got: types.Any, Restored: restored})
			}
		case other != nil && twin == nil || !w.lost(s.After, restored):
		case s.Kind == infer.Merged:
			if other != nil || !w.lost(s.Before, nil) && !w.lost(s.Other, nil) {
				return w.decide(mergeDecision(s, restored))
			}
		case w.searchCall(s, twin):
			return true
		}
	}
	return false
}

func (f *frameRecord) elementAt(i int) lattice.Element {
	if f == nil {
		return nil
	}
	return cmp.Or[lattice.Element](f.typed.Stmts[i].Element, types.Bottom)
}

func mergeDecision(s *step, restored lattice.Element) Decision {
	what := "results"
	if s.Name != "" {
		what = "values of " + s.Name
	}
	return Decision{
		Heuristic: ByMerge, Reason: "a merge keeps unions and partial elements small", At: s.At, Got: s.After, Restored: restored,
		Detail: fmt.Sprintf("two %s meet: %s and %s", what, plainly(s.Before), plainly(s.Other)),
	}
}

// searchCall accounts for a call whose result is wider than its twin's, or abstract if it has no twin.
func (w *locator) searchCall(s, twin *step) bool {
	d := Decision{At: s.At, Call: &Call{s.Callee, s.Args}, Got: s.After}
	if twin != nil {
		d.Restored = twin.After
	}
	if s.limited != nil && (twin == nil || twin.limited == nil || twin.limited.After != s.limited.After) {
		d.Heuristic, d.Reason = ByLimiter, "the signature is "+s.limited.Reason
		d.Detail = "inferred as " + infer.Spell(s.limited.After.(*types.Type))
		return w.decide(d)
	}
	if twin == nil {
		return !slices.ContainsFunc(s.Args, func(e lattice.Element) bool { return w.lost(e, nil) }) && w.descend(s.At, s.source(), nil)
	}
	if (twin.How == ir.Plain || w.lost(s.Before, twin.Before) && !w.lost(twin.Before, twin.After)) && w.descend(s.At, s.plain, twin.plain) {
		return true
	}
	if twin.How != ir.Plain && twin.How != ir.Concrete && w.descend(s.At, s.refined, twin.refined) {
		return true
	}
	switch {
	case twin.How == ir.Plain || s.How == ir.ConstProp && twin.How == ir.ConstProp:
		return false
	case s.How == ir.SemiConcrete || s.discarded != nil && s.discarded.How == ir.SemiConcrete:
		d.Heuristic, d.Reason = BySemiConcrete, "its result is final, and const-prop is not tried"
	case twin.How == ir.Concrete:
		d.Heuristic, d.Reason = ByEvaluation, "the call is not known to be foldable, or running calls is off"
	case twin.How == ir.SemiConcrete && s.How == ir.ConstProp:
		d.Heuristic, d.Reason = ByGate, "const-prop was used where semi-concrete evaluation knows more"
	case s.discarded != nil:
		d.Heuristic, d.Reason = ByGate, "the refined result is thrown away, as it is not below the plain one"
	case s.refused != nil:
		d.Heuristic, d.Reason = ByGate, s.refused.Reason
	default:
		d.Heuristic, d.Reason = ByGate, "constant arguments are not used for this call"
	}
	return w.decide(d)
}

// searchStatements covers what has no event of its own: builtins, globals and unions that are not split.
func (w *locator) searchStatements(f, other *frameRecord, feeds []bool) bool {
	code := f.typed.Code
	for i, stmt := range f.typed.Stmts {
		in := &code.Instrs[i]
		if !feeds[i] || !w.lost(stmt.Element, other.elementAt(i)) || other != nil && other.typed.Stmts[i].Element == nil {
			continue
		}
		d := Decision{
			Heuristic: ByStatement, Reason: "nothing narrower follows from its operands",
			At: source.Location{File: code.File, Pos: in.Pos}, Got: stmt.Element, Restored: other.elementAt(i),
		}
		if stmt.Call != nil && other != nil {
			if twin := other.typed.Stmts[i].Call; twin != nil && len(twin.Cases) > len(stmt.Call.Cases) {
				d.Heuristic, d.Reason = ByUnionSplitting, "the arguments' unions have too many combinations to be taken one by one"
			}
		}
		if slices.ContainsFunc(in.Args, func(x ir.Operand) bool { return x.Kind == ir.TopLevel && !code.Globals[x.Index].Resolve().Const }) {
			d.Reason = "a global that is not constant, or not defined, may hold anything"
		}
		return w.decide(d)
	}
	return false
}
