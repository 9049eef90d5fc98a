package diagnose

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Dispatch is a call whose method is chosen at run time.
type Dispatch struct {
	Call Call
	// At is where the call was written. Via is the user's line that led there, if that is in Base or a package.
	At, Via source.Location
	// Origins are those of the call's wide arguments.
	Origins []Origin
}

// Place returns At and Via, or Via alone for a call that has no line of its own.
func (d Dispatch) Place() (at, via source.Location) {
	if lineNumber(d.At) == 0 && d.Via.File != nil {
		return d.Via, source.Location{}
	}
	return d.At, d.Via
}

// Dispatches lists the run-time dispatches in an answer's optimised code, but for those on paths that only throw.
func Dispatches(engine *infer.Engine, a infer.Answer) ([]Dispatch, error) {
	code, err := engine.Optimise(a)
	if code == nil {
		return unoptimised(a), err
	}
	s := dispatchSearch{engine: engine}
	s.scan(reached{code: code})
	return s.found, nil
}

// unoptimised stands in for a body that rests on recursion that was cut short, and so has no optimised code:
// there each call that inference could not pin down is dispatched.
func unoptimised(a infer.Answer) (found []Dispatch) {
	if a.Typed == nil {
		return nil
	}
	f := &frameRecord{typed: a.Typed}
	for i, in := range a.Typed.Code.Instrs {
		s := stmt{f, i}
		if in.Op != ir.OpCall || s.element() == nil || s.element() == types.Bottom || !dispatches(s.operand(in.Args[0])) {
			continue
		}
		if info := a.Typed.Stmts[i].Call; info == nil || slices.ContainsFunc(info.Cases, func(c ir.Case) bool { return !c.Match.Sig.IsDispatchTuple() }) {
			d := Dispatch{At: s.at()}
			for _, x := range in.Args {
				d.Call.Args = append(d.Call.Args, s.operand(x))
			}
			found = append(found, d)
		}
	}
	return found
}

// allDispatches is Dispatches for the answer's method, and the user's methods that it calls without inlining them.
// It also counts those of the answers' methods alone.
func allDispatches(engine *infer.Engine, answers []infer.Answer) (all []Dispatch, own int) {
	s := dispatchSearch{engine: engine, seen: map[*ir.Instance]bool{}}
	for _, a := range answers {
		if code, _ := engine.Optimise(a); code != nil { // code that is too large to optimise is taken as it is
			s.scan(reached{code: code})
		} else {
			s.found = append(s.found, unoptimised(a)...)
		}
	}
	own = len(s.found)
	for i := 0; i < len(s.pending); i++ {
		s.scan(s.pending[i])
	}
	type site struct {
		at, via source.Location
		call    string
	}
	listed := map[site]bool{}
	return slices.DeleteFunc(s.found, func(d Dispatch) bool {
		key := site{d.At, d.Via, d.Call.String()}
		again := listed[key]
		listed[key] = true
		return again
	}), own
}

type dispatchSearch struct {
	engine *infer.Engine
	found  []Dispatch
	// seen is nil if callees are not searched.
	seen    map[*ir.Instance]bool
	pending []reached
}

// reached is a body, and the user's line that led to it.
type reached struct {
	code *ir.Func
	via  source.Location
}

func (s *dispatchSearch) scan(r reached) {
	code := r.code
	for b, returns := range canReturn(code) {
		for i := int(code.Blocks[b].Start); returns && i < int(code.Blocks[b].End); i++ {
			switch n := &code.Nodes[i]; {
			case n.Op == ir.OpCall && dispatches(code.ElementOf(n.Args[0])):
				d := Dispatch{At: code.Locate(i)[0]}
				if via := r.ownLine(i); via != d.At {
					d.Via = via
				}
				for _, x := range n.Args {
					d.Call.Args = append(d.Call.Args, code.ElementOf(x))
				}
				s.found = append(s.found, d)
			case n.Op == ir.OpInvoke && s.seen != nil && s.enters(n.Callee.Case):
				s.seen[n.Callee.Case.Instance] = true
				if callee, _ := s.engine.Optimise(infer.Answer{Result: infer.Result{Body: n.Callee.Case.Body}}); callee != nil {
					s.pending = append(s.pending, reached{callee, r.ownLine(i)})
				}
			}
		}
	}
}

// enters picks the user's methods, and those of Base that are handed the user's functions or mixed containers.
// The rest of Base, such as printing, dispatches whatever the user does.
func (s *dispatchSearch) enters(c *ir.Case) bool {
	if c.Body == nil || s.seen[c.Instance] {
		return false
	}
	return isOwn(c.Match.Method) || slices.ContainsFunc(c.Match.Sig.Unwrap().Params()[1:], func(t *types.Type) bool {
		return widePart(t) != nil || mentionsOwnFunction(t)
	})
}

func mentionsOwnFunction(t *types.Type) bool {
	const deepest = 8
	if !t.IsConcrete() || t.Depth() > deepest {
		return false
	}
	name := t.Name()
	return (name.IsFunction || name.IsClosure) && name.Module == "Main" || slices.ContainsFunc(t.Params(), mentionsOwnFunction)
}

// ownLine returns the innermost of the user's lines that led to node i.
func (r reached) ownLine(i int) source.Location {
	at, chain, within := r.via, r.code.Locate(i), r.code.Instance.Method
	site := &r.code.Sites[r.code.Nodes[i].Site]
	for _, place := range slices.Backward(chain) {
		if isOwn(within) && lineNumber(place) > 0 {
			at = place
		}
		if site != nil {
			within, site = site.Method, site.Inner
		}
	}
	return at
}

// dispatches reports a callee that is no builtin, or one that looks a method up.
func dispatches(callee lattice.Element) bool {
	row := builtin.Of(lattice.SingleValue(callee))
	return row == nil && callee != types.IntrinsicFunction || row != nil && row.Code == builtin.ApplyIterate
}

// canReturn flags the blocks from which some path comes to a return.
func canReturn(code *ir.Func) []bool {
	returns := make([]bool, len(code.Blocks))
	var todo []int32
	for b, block := range code.Blocks {
		if code.Nodes[block.End-1].Op == ir.OpReturn {
			todo = append(todo, int32(b))
		}
	}
	for ; len(todo) > 0; todo = todo[1:] {
		if b := todo[0]; !returns[b] {
			returns[b] = true
			todo = append(todo, code.Blocks[b].Preds...)
		}
	}
	return returns
}

// visit is a frame, and the call by which a walk from the query first came to it.
type visit struct {
	frame  *frameRecord
	caller *visit
	from   stmt
	call   *step
}

// maxTracedDispatches bounds the dispatches of one query that get an origin.
const maxTracedDispatches = 100

// traceDispatches finds the statement behind each dispatch, by its place, and follows its wide arguments back.
func (p *Program) traceDispatches(l *lattice.Lattice, r *recording, roots []*frameRecord, found []Dispatch) {
	waiting := map[source.Location][]*Dispatch{}
	for i := range found[:min(len(found), maxTracedDispatches)] {
		waiting[found[i].At] = append(waiting[found[i].At], &found[i])
	}
	var visits []*visit
	for _, f := range roots {
		visits = append(visits, &visit{frame: f})
	}
	// A frame of Base is entered once for each of the user's lines that leads to it.
	type entry struct {
		frame *frameRecord
		via   source.Location
	}
	const maxVisits = 200_000
	seen := map[entry]bool{}
	for k := 0; k < len(visits) && k < maxVisits && len(waiting) > 0; k++ {
		v := visits[k]
		for i := range v.frame.typed.Code.Instrs {
			s := stmt{v.frame, i}
			if s.instr().Op != ir.OpCall || s.element() == nil {
				continue
			}
			if left := slices.DeleteFunc(waiting[s.at()], func(d *Dispatch) bool { return v.accounts(p.newFlow(l, r), s, d) }); len(left) > 0 {
				waiting[s.at()] = left
			} else {
				delete(waiting, s.at())
			}
			for _, c := range s.callees() {
				next := &visit{r.typedFrame(c), v, s, c}
				if next.frame != nil && !seen[entry{next.frame, next.via()}] {
					seen[entry{next.frame, next.via()}] = true
					visits = append(visits, next)
				}
			}
		}
	}
}

// via returns the user's line that led to a frame of Base, and nowhere for a frame of the user's.
func (v *visit) via() (at source.Location) {
	hasOwnLines := func(f *frameRecord) bool { return f.isOwn() && lineNumber(f.call.Instance.Method.At) > 0 }
	for ; v.caller != nil && !hasOwnLines(v.frame); v = v.caller {
		at = v.from.at()
	}
	if !hasOwnLines(v.frame) {
		return source.Location{}
	}
	return at
}

// accounts gives d its origins, if s is its call and any are found.
func (v *visit) accounts(w *flow, s stmt, d *Dispatch) bool {
	callee := functionName(s.operand(s.instr().Args[0]))
	if v.via() != d.Via || callee != functionName(d.Call.Args[0]) && callee != "" && callee != "_apply_iterate" {
		return false
	}
	leads, anyWide := w.operands(s)
	if !anyWide && callee == "_apply_iterate" {
		leads = w.contents(s, "")
	}
	leads = s.through(s.element(), leads)
	for ; v.caller != nil; v = v.caller {
		leads = w.returnTo(v.from, v.call, v.frame, leads)
		if !v.frame.isOwn() && !slices.ContainsFunc(leads, func(l lead) bool { return l.origin == nil || l.isUsers() }) {
			if held := w.heldBy(v.from); held != nil {
				leads = v.from.through(v.from.element(), held)
			}
		}
	}
	d.Origins = w.finish(v.frame, leads)
	return len(d.Origins) > 0
}
