package diagnose

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
)

// recording is the trace of one run over a program's queries, sorted by frame.
type recording struct {
	frames map[*infer.Frame]*frameRecord
	// finished lists each instance's frames as they end, so that a cached result can be traced to its frame.
	finished map[*ir.Instance][]*frameRecord
	// entered lists all frames as they start.
	entered []*frameRecord
	// queries holds, for each query, the frame of each answer.
	queries [][]*frameRecord
}

type frameRecord struct {
	call Call
	// params has an element for each parameter, where call has one for each argument.
	params []lattice.Element
	how    ir.How
	typed  *ir.Typed
	result lattice.Element
	steps  []*step
	// pending holds what the call in progress has reported so far.
	pending step
	// slots is made on first use.
	slots *slotIndex
}

// step is a Called, TooManyMethods, Merged or Revisited event, with the decisions that led up to it.
type step struct {
	infer.Event
	limited, refused, discarded *infer.Event
	// plain and refined are the frames that a call's results came from, where there are any.
	plain, refined *frameRecord
}

// record runs the queries again under a tracer. Those known not to finish are skipped.
// A shallow recording keeps only the queries' own frames.
func (p *Program) record(c setup.Config, known []ask.Result, shallow bool) *recording {
	r := &recording{frames: map[*infer.Frame]*frameRecord{}, finished: map[*ir.Instance][]*frameRecord{}}
	c.Tracer, c.BriefTrace, c.Settings.Optimiser.DebugRecords = r.observe, false, !shallow && p.affordsDebugRecords()
	if shallow {
		c.Tracer = func(e infer.Event) {
			if e.Frame != nil && e.Frame.Caller() == nil {
				r.observe(e)
			}
		}
	}
	engine := p.Engine(c)
	for _, result := range known {
		r.queries = append(r.queries, nil)
		if result.Status() != infer.Diverged {
			ask.One(engine, result.Query)
		}
	}
	return r
}

// affordsDebugRecords reports a file small enough to name the variables in its optimised code.
// Their records pile up along a chain of inlined calls, in space quadratic in its length.
func (p *Program) affordsDebugRecords() bool { return len(p.File.Text) <= 8<<10 }

func (r *recording) observe(e infer.Event) {
	f := r.frames[e.Frame]
	switch e.Kind {
	case infer.EnterFrame:
		f = &frameRecord{call: frameCall(e), params: e.Args, how: e.How, typed: e.Frame.Typed()}
		r.frames[e.Frame], r.entered = f, append(r.entered, f)
		if caller, last := r.frames[e.Frame.Caller()], len(r.queries)-1; caller == nil {
			r.queries[last] = append(r.queries[last], f)
		} else if e.How == ir.Plain {
			caller.pending.plain = f
		} else {
			caller.pending.refined = f
		}
	case infer.LeaveFrame:
		f.result = e.After
		r.finished[e.Callee] = append(r.finished[e.Callee], f)
	case infer.Limited:
		f.pending.limited = &e
	case infer.Refused:
		f.pending.refused = &e
	case infer.Discarded:
		f.pending.discarded = &e
	case infer.Merged:
		f.steps = append(f.steps, &step{Event: e})
	case infer.Called, infer.TooManyMethods, infer.Revisited:
		s := f.pending
		s.Event, f.pending = e, step{}
		if e.Kind == infer.Called {
			r.complete(&s)
		}
		f.steps = append(f.steps, &s)
	}
}

// frameCall spreads out the tuple in which a frame holds its trailing arguments.
func frameCall(e infer.Event) Call {
	last := len(e.Args) - 1
	if !e.Callee.Method.Varargs {
		return Call{e.Callee, e.Args}
	}
	args := slices.Clone(e.Args[:last])
	switch rest := e.Args[last].(type) {
	case *lattice.PartialTuple:
		args = append(args, rest.Fields...)
	case *lattice.Const:
		for _, value := range rest.Value.(*types.Object).Fields {
			args = append(args, &lattice.Const{Value: value})
		}
	case *types.Type:
		if !rest.IsTuple() {
			return Call{e.Callee, e.Args}
		}
		for _, param := range rest.Params() {
			args = append(args, param)
		}
	}
	if len(args) == 0 {
		args = e.Args
	}
	return Call{e.Callee, args}
}

// complete finds the frames behind results that came from a cache.
func (r *recording) complete(s *step) {
	how, result := s.How, s.After
	if s.discarded != nil {
		how, result = s.discarded.How, s.discarded.After
	}
	if s.refined != nil && s.refined.how != how {
		s.refined = nil
	}
	for _, f := range slices.Backward(r.finished[s.Callee]) {
		if s.plain == nil && f.how == ir.Plain {
			s.plain = f
		} else if s.refined == nil && how != ir.Plain && f.how == how && f.result == result {
			s.refined = f
		}
	}
}

// source returns the frame whose result the call used, if it has one.
func (s *step) source() *frameRecord {
	if s.How == ir.Plain {
		return s.plain
	}
	return s.refined
}

// feeding flags the instructions whose values can reach a return, or, if branches is set, decide a branch.
func feeding(code *ir.Code, branches bool) []bool {
	assigning := make([][]int, len(code.Slots))
	var todo []int
	for i, in := range code.Instrs {
		if in.Dest != ir.NoSlot {
			assigning[in.Dest] = append(assigning[in.Dest], i)
		}
		if in.Op == ir.OpReturn || branches && in.Op == ir.OpGotoIfNot {
			todo = append(todo, i)
		}
	}
	feeds := make([]bool, len(code.Instrs))
	for len(todo) > 0 {
		i := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; feeds[i] {
			continue
		}
		feeds[i] = true
		for _, x := range code.Instrs[i].Args {
			if x.Kind == ir.Value {
				todo = append(todo, int(x.Index))
			} else if x.Kind == ir.Slot {
				todo, assigning[x.Index] = append(todo, assigning[x.Index]...), nil
			}
		}
	}
	return feeds
}
