package opt

import (
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// variable is a slot, or past the slots the exception of one handler.
//
// A block's first read of a variable is a pi with the element that inference had there. Its
// operand is filled in once all assignments are known, and it is dropped if it says nothing new.
type variable struct {
	// local is the value so far in the block numbered localTo.
	local   ir.Operand
	localTo int32
	// The heads of lists of events, latest first. tests are the reads of whether it is defined.
	assignments, reads, tests int32
	// maybeUndefined is set if some read may find no value.
	maybeUndefined bool
}

// event is an assignment or a read.
type event struct {
	block, earlier int32
	// node is the pi of a read. For an assignment in a try region, it marks the place for upsilons.
	node  int32
	value ir.Operand
}

// undefinedCheck holds the effects of an OpThrowUndefined, about which Julia's optimiser assumes nothing good.
const undefinedCheck = ir.Inconsistent | ir.SideEffect | ir.Throws

func (g *graph) declareVariables() {
	b, count := &g.builder, len(g.typed.Code.Slots)
	if b.hasTry {
		count += len(g.typed.Code.Blocks)
	}
	// Event 0 ends every list, and no variable is read in block 0, so a zero variable is a fresh one.
	b.variables, b.events = resized(b.variables, count), resized(b.events, 1)
	if g.keepsDebugRecords() {
		g.declareDebugVariables()
	}
}

func (g *graph) exceptionVariable(handler int32) int32 {
	return int32(len(g.typed.Code.Slots)) + handler
}

func (g *graph) record(list *int32, node int32, x ir.Operand) {
	b := &g.builder
	b.events = append(b.events, event{block: g.current, earlier: *list, node: node, value: x})
	*list = int32(len(b.events) - 1)
}

// stateIn returns what inference knew of a variable on entry to a block of the graph.
func (g *graph) stateIn(b, slot int32) ir.VarState {
	if int(slot) >= len(g.typed.Code.Slots) {
		return ir.VarState{Element: types.Any}
	}
	state := g.typed.Entry[b-1].At(int(slot))
	state.Element = lattice.Plain(state.Element)
	return state
}

// assignVariable undefines the variable if x is Absent.
func (g *graph) assignVariable(slot int32, x ir.Operand) {
	v, marker := &g.builder.variables[slot], int32(none)
	if g.builder.hasTry && g.typed.Code.Blocks[g.current-1].Handler != ir.NoHandler {
		marker = g.emit(ir.OpNop, types.Any, ir.Total).Index
	}
	v.local, v.localTo = x, g.current
	g.record(&v.assignments, marker, x)
	if g.keepsDebugRecords() {
		g.describe(slot, x)
	}
}

// readVariable reports false, after a throw, if the variable is certainly undefined.
func (g *graph) readVariable(slot int32) (ir.Operand, bool) {
	v := &g.builder.variables[slot]
	if v.localTo != g.current {
		state := g.stateIn(g.current, slot)
		v.local = ir.Operand{}
		if !state.MaybeUndefined {
			v.local = g.firstRead(slot, state.Element)
		} else if state.Element != types.Bottom {
			v.maybeUndefined = true
			g.checkDefined(slot, g.isDefined(slot))
			v.local = g.firstRead(slot, state.Element)
		}
		v.localTo = g.current
	}
	if v.local.Kind == ir.Absent {
		g.checkDefined(slot, boolLiteral(false))
		return v.local, false
	}
	return v.local, true
}

func (g *graph) firstRead(slot int32, element lattice.Element) ir.Operand {
	if int(slot) < len(g.header.Args) && !g.builder.hasTry {
		argument := ir.SlotOf(int(slot))
		if g.leq(g.header.Args[slot], element) {
			return argument
		}
		return g.emit(ir.OpPi, element, ir.Total, argument)
	}
	pi := g.emit(ir.OpPi, element, ir.Total, ir.Operand{})
	g.record(&g.builder.variables[slot].reads, pi.Index, ir.Operand{})
	return pi
}

func (g *graph) readException(handler int32, element lattice.Element) ir.Operand {
	if handler == ir.NoHandler || !g.isReached(handler) {
		// No exception comes this way; inference only could not rule the path out.
		return g.emit(ir.OpException, element, ir.Inconsistent)
	}
	slot := g.exceptionVariable(handler)
	v := &g.builder.variables[slot]
	if v.localTo == g.current {
		return g.emit(ir.OpPi, element, ir.Total, v.local)
	}
	v.maybeUndefined = true
	return g.firstRead(slot, element)
}

func (g *graph) checkDefined(slot int32, defined ir.Operand) {
	name := ir.LiteralOf(types.Symbol(g.typed.Code.Slots[slot].Name))
	g.emit(ir.OpThrowUndefined, types.Any, undefinedCheck, name, defined)
}

func (g *graph) isDefined(slot int32) ir.Operand {
	v := &g.builder.variables[slot]
	if v.localTo == g.current {
		return boolLiteral(v.local.Kind != ir.Absent)
	}
	if state := g.stateIn(g.current, slot); !state.MaybeUndefined || state.Element == types.Bottom {
		return boolLiteral(!state.MaybeUndefined)
	}
	pi := g.emit(ir.OpPi, types.Bool, ir.Total, ir.Operand{})
	g.record(&v.tests, pi.Index, ir.Operand{})
	return pi
}

// connectVariables gives every first read its operand.
func (g *graph) connectVariables() {
	b := &g.builder
	for slot := range b.variables {
		v := &b.variables[slot]
		if v.tests != 0 {
			g.connect(strand{int32(slot), true}, v.tests)
		}
		if v.reads == 0 {
			continue
		}
		if only, ok := b.onlyValue(v); ok {
			for e := v.reads; e != 0; e = b.events[e].earlier {
				g.fillRead(b.events[e].node, only)
			}
		} else {
			g.connect(strand{int32(slot), false}, v.reads)
		}
	}
}

// onlyValue finds the one assignment of a variable that is defined wherever it is read. It dominates every read.
func (b *builder) onlyValue(v *variable) (only ir.Operand, ok bool) {
	if b.hasTry || v.maybeUndefined {
		return only, false
	}
	for e := v.assignments; e != 0; e = b.events[e].earlier {
		if x := b.events[e].value; x.Kind != ir.Absent {
			if ok {
				return only, false
			}
			only, ok = x, true
		}
	}
	return only, ok
}

func (g *graph) fillRead(pi int32, x ir.Operand) {
	g.nodes[pi].Args[0] = x
	if x.Kind != ir.Absent && g.leq(g.elementOf(x), g.nodes[pi].Element) {
		g.replace(pi, x)
	}
}

// strand is a variable's value, or the Bool that tells whether it has one.
type strand struct {
	slot        int32
	definedness bool
}

func (s strand) of(assigned ir.Operand) ir.Operand {
	if s.definedness {
		return boolLiteral(assigned.Kind != ir.Absent)
	}
	return assigned
}

func (g *graph) connect(s strand, reads int32) {
	b, r := &g.builder, &g.reaching
	g.newVariable()
	if int(s.slot) < len(g.header.Args) {
		r.assign(0, ir.SlotOf(int(s.slot)))
	} else {
		r.assign(0, s.of(ir.Operand{}))
	}
	for e, later := b.variables[s.slot].assignments, int32(none); e != 0; e = b.events[e].earlier {
		if assignment := &b.events[e]; assignment.block != later {
			later = assignment.block
			r.assign(later, s.of(assignment.value))
		}
	}
	for e := reads; e != 0; e = b.events[e].earlier {
		r.read(b.events[e].block)
	}
	g.solve()
	g.placePhis()
	for _, blk := range r.live {
		if !r.hasPhi(blk) {
			continue
		}
		phi := r.blocks[blk].phi
		if g.nodes[phi].Element = types.Bool; !s.definedness {
			g.nodes[phi].Element = g.stateIn(blk, s.slot).Element
			if g.keepsDebugRecords() {
				g.describe(s.slot, value(phi))
			}
		}
	}
	if r.caught {
		g.storeForHandlers(s)
	}
	for e := reads; e != 0; e = b.events[e].earlier {
		g.fillRead(b.events[e].node, r.valueIn(b.events[e].block))
	}
}

// storeForHandlers feeds each catch phi: with the value on entering its region, and with every assignment inside.
func (g *graph) storeForHandlers(s strand) {
	b, r := &g.builder, &g.reaching
	store := func(handler, blk, after int32, x ir.Operand) {
		g.charge(1)
		upsilon := g.newNode(ir.OpUpsilon, g.elementOf(x), ir.Total, g.list(x))
		g.insertAfter(blk, after, upsilon)
		phi := &g.nodes[r.blocks[handler].phi]
		phi.Args = append(phi.Args, value(upsilon))
	}
	for _, handler := range r.live {
		if g.isHandler(handler) {
			enter := g.blocks[handler].preds[0]
			g.standAt(g.blocks[enter].exit)
			store(handler, enter, g.blocks[enter].last, r.valueOut(enter))
		}
	}
	for e := b.variables[s.slot].assignments; e != 0; e = b.events[e].earlier {
		assignment := b.events[e]
		for h := g.typed.Code.Blocks[assignment.block-1].Handler; h != ir.NoHandler; h = g.outerHandler(h) {
			if r.hasPhi(graphBlock(h)) {
				g.standAt(assignment.node)
				store(graphBlock(h), assignment.block, assignment.node, s.of(assignment.value))
			}
		}
	}
}
