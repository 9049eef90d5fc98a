package infer

import (
	"math/bits"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/lattice"
)

// storage holds an engine's slabs and scratch space.
type storage struct {
	methodStates   slab.Of[methodState]
	instanceStates slab.Of[instanceState]
	callInfos      slab.Of[ir.CallInfo]
	cases          slab.Of[ir.Case]
	consts         slab.Of[lattice.Const]
	elements       slab.Of[lattice.Element]
	splats         slab.Of[ir.SplatInfo]
	iterations     slab.Of[[]ir.Stmt]
	spareVars      ir.SpareVars
	spareFrames    []*Frame
	// spareTyped holds typed code that nothing reads any more, by its number of statements.
	spareTyped [][]*ir.Typed
	// spareCalls each have one case, and spareSplats none.
	spareCalls, spareSplats []*ir.CallInfo
	// params is scratch for building one signature; nothing is inferred while it is in use.
	params []*types.Type
	// items is scratch for the contents of one tuple, on the same terms.
	items []lattice.Element
	// values is scratch for the arguments of a call that is run.
	values []types.Value
	// states is scratch for the variables of a new frame.
	states []ir.VarState
}

func (s *storage) constant(v types.Value) *lattice.Const {
	c := s.consts.One()
	c.Value = v
	return c
}

// recycles reports that nothing outside the engine can still hold a finished frame or call.
func (e *Engine) recycles() bool { return e.Recycle && !e.tracesInFull() }

// newCall returns the storage for a call that f makes, and its arguments in a form that lasts as long.
func (e *Engine) newCall(f *Frame, args []lattice.Element) (*Call, []lattice.Element) {
	if e.Recycle {
		return &f.call, args
	}
	return new(Call), slices.Clone(args)
}

// newCallInfo returns one whose cases are all to be overwritten.
func (e *Engine) newCallInfo(cases int) *ir.CallInfo {
	if last := len(e.spareCalls) - 1; cases == 1 && last >= 0 {
		info := e.spareCalls[last]
		e.spareCalls, *info = e.spareCalls[:last], ir.CallInfo{Cases: info.Cases}
		return info
	}
	info := e.callInfos.One()
	info.Cases = e.cases.Take(cases)
	return info
}

func (e *Engine) newSplatInfo(containers int) *ir.CallInfo {
	if last := len(e.spareSplats) - 1; last >= 0 && cap(e.spareSplats[last].Splat.Iterations) >= containers {
		info := e.spareSplats[last]
		e.spareSplats, *info.Splat = e.spareSplats[:last], ir.SplatInfo{Iterations: info.Splat.Iterations[:containers]}
		return info
	}
	info := e.callInfos.One()
	info.Splat = e.splats.One()
	info.Splat.Iterations = e.iterations.Take(containers)
	return info
}

// releaseInfo takes back what is known of a call, if anything, once its statement is gone.
func (e *Engine) releaseInfo(info *ir.CallInfo) {
	switch {
	case info == nil:
	case info.Splat != nil:
		e.releaseInfo(info.Splat.Call.Call)
		e.spareSplats = append(e.spareSplats, info)
	case len(info.Cases) == 1:
		e.spareCalls = append(e.spareCalls, info)
	}
}

// sizeClass groups long methods, which seldom have just the same length, by steps of an eighth.
func sizeClass(statements int) (class, room int) {
	shift := max(bits.Len(uint(statements))-4, 0)
	steps := (statements + 1<<shift - 1) >> shift
	return 8*shift + steps, steps << shift
}

// blank returns typed code with nothing inferred yet. Using it again is far cheaper than touching new memory.
func (e *Engine) blank(code *ir.Code) (t *ir.Typed) {
	class, room := sizeClass(len(code.Instrs))
	if class < len(e.spareTyped) && len(e.spareTyped[class]) > 0 {
		spare := e.spareTyped[class]
		t, e.spareTyped[class] = spare[len(spare)-1], spare[:len(spare)-1]
	} else {
		t = &ir.Typed{Stmts: make([]ir.Stmt, room)}
	}
	t.Code, t.Stmts, t.Entry = code, t.Stmts[:len(code.Instrs)], slices.Grow(t.Entry, len(code.Blocks))[:len(code.Blocks)]
	return t
}

// recycle takes back typed code, unless a plug-in or a tracer may hold it.
func (e *Engine) recycle(t *ir.Typed) {
	if !e.recycles() {
		return
	}
	for i := range t.Stmts {
		e.releaseInfo(t.Stmts[i].Call)
	}
	class, _ := sizeClass(len(t.Stmts))
	clear(t.Stmts)
	clear(t.Entry)
	t.Store.Release()
	*t = ir.Typed{Stmts: t.Stmts, Entry: t.Entry[:0]}
	for class >= len(e.spareTyped) {
		e.spareTyped = append(e.spareTyped, nil)
	}
	e.spareTyped[class] = append(e.spareTyped[class], t)
}

// Release takes back the storage of an answer, whose Typed and Body must not be used again.
func (e *Engine) Release(a Answer) {
	if a.Typed != nil {
		e.recycle(a.Typed)
	}
}

// newFrame reuses a finished frame, or at least its buffers.
func (e *Engine) newFrame() *Frame {
	n := len(e.spareFrames)
	if n == 0 {
		return &Frame{}
	}
	f := e.spareFrames[n-1]
	e.spareFrames = e.spareFrames[:n-1]
	kept := buffers{
		conditions: f.conditions[:0], operands: f.operands[:0],
		narrowings: f.narrowings[:0], targets: f.targets[:0], flattened: f.flattened[:0], work: worklist{bits: f.work.bits[:0]},
	}
	if !e.recycles() {
		f.buffers = buffers{}
		return &Frame{buffers: kept}
	}
	*f = Frame{buffers: kept}
	return f
}

// release gives back a frame that has left the stack.
func (e *Engine) release(f *Frame) {
	const mostSpare = 64
	if f.provisional && f.caller != nil {
		e.recycle(f.typed)
	}
	if len(e.spareFrames) < mostSpare {
		e.spareFrames = append(e.spareFrames, f)
	}
}

// buffers is the part of a frame that no result points into.
type buffers struct {
	// conditions lists every slot that has held a Conditional.
	conditions []heldCondition
	operands   []lattice.Element
	narrowings []narrowing
	targets    []target
	// flattened is room for the arguments of a splat, and nil while one is using it.
	flattened []lattice.Element
	work      worklist
}
