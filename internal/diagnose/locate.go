package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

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
		if w.lost(f.result, other.resultOrNil()) && w.enter(f, other) || other == nil && w.searchUnfolded(f) {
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
		return ask.Relate(w.lattice, got, restored)&ask.Wider != 0
	}
	fields, _ := lattice.Fields(got)
	return IsAbstract(w.lattice, got) || slices.ContainsFunc(fields, func(field lattice.Element) bool { return IsAbstract(w.lattice, field) })
}

// IsAbstract reports an element that is more than a union of concrete types and known types.
func IsAbstract(l *lattice.Lattice, e lattice.Element) bool {
	e = lattice.Plain(e)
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
	w.path.Links = append(w.path.Links, Link{Call: f.call, How: f.how, Result: lattice.Plain(f.result), frame: f})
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
		if s.Kind == infer.Called && !s.Callee.Method.Library && !seen[s.Callee] && (next == nil || next.Instance != s.Callee) {
			seen[s.Callee] = true
			callees = append(callees, Call{s.Callee, s.Args})
		}
	}
	return callees
}

func (w *locator) decide(d Decision) bool {
	w.path.Links[len(w.path.Links)-1].At = d.At
	if d.Got = lattice.Plain(d.Got); d.Restored != nil {
		d.Restored = lattice.Plain(d.Restored)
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
		return fmt.Sprint(s.Index, s.Name, lattice.Plain(s.Before), lattice.Plain(s.Other))
	}
	if s.Kind == infer.Called {
		return fmt.Sprintf("%d %p %s", s.Index, s.Callee.Method, Call{s.Callee, s.Args})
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
	what := "values"
	if s.Name != "" {
		what = "values of " + s.Name
	}
	return Decision{
		Heuristic: ByMerge, Reason: "a merge keeps unions and partial elements small", At: s.At, Got: s.After, Restored: restored,
		Detail: fmt.Sprintf("two %s meet: %s and %s", what, lattice.Plain(s.Before), lattice.Plain(s.Other)),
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
	if twin.limited != nil && s.limited == nil && twin.How == ir.Plain {
		d.Heuristic, d.Reason = ByLimiter, "the signature is left to grow, where widening it now would lose less"
		d.Detail = "the other side infers " + infer.Spell(twin.limited.After.(*types.Type))
		return w.decide(d)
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

// searchUnfolded accounts for a query's answer that is concrete, but might have been a constant.
func (w *locator) searchUnfolded(f *frameRecord) bool {
	if f.result == nil || lattice.SingleValue(f.result) != nil {
		return false
	}
	w.path.Links = []Link{{Call: f.call, Result: lattice.Plain(f.result), frame: f}}
	if !w.unfolded(f, feeding(f.typed.Code, false)) {
		w.path.Links = nil
	}
	return w.path.Links != nil
}

// unfolded finds a call on constants that would be run if only it were known to end.
func (w *locator) unfolded(f *frameRecord, feeds []bool) bool {
	last := f.lastSteps()
	for _, s := range f.steps {
		if s.Kind != infer.Called || !feeds[s.Index] || last[s.inputs()] != s || lattice.SingleValue(s.After) != nil {
			continue
		}
		effects := f.typed.Stmts[s.Index].Effects
		if effects.Has(ir.MayLoop) && (effects &^ ir.MayLoop).Foldable() &&
			!slices.ContainsFunc(s.Args, func(arg lattice.Element) bool { return lattice.SingleValue(arg) == nil }) {
			return w.decide(Decision{
				Heuristic: ByEvaluation, Reason: "its arguments are constant, but the call is not known to end",
				Detail: "Base.@assume_effects :terminates_globally would promise that it does", At: s.At, Call: &Call{s.Callee, s.Args}, Got: s.After,
			})
		}
	}
	return false
}

// searchStatements covers what has no event of its own: builtins, globals and unions that are not split.
func (w *locator) searchStatements(f, other *frameRecord, feeds []bool) bool {
	if other == nil && len(w.path.Links) > 1 && f.call.Instance.Method.Library {
		return false // the program's own call says more than a line of the prelude
	}
	if other == nil && w.unfolded(f, feeds) {
		return true
	}
	code := f.typed.Code
	for i, stmt := range f.typed.Stmts {
		in := &code.Instrs[i]
		if !feeds[i] || !w.lost(stmt.Element, other.elementAt(i)) || other != nil && other.typed.Stmts[i].Element == nil {
			continue
		}
		d := Decision{
			Heuristic: ByStatement, Reason: "the types of its operands, or a declared type, allow nothing narrower",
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
