package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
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

func (c *builder) declareVariables() {
	count := len(c.typed.Code.Slots)
	if c.hasTry {
		count += len(c.typed.Code.Blocks)
	}
	// Event 0 ends every list, and no variable is read in block 0, so a zero variable is a fresh one.
	c.variables, c.events = resized(c.variables, count), resized(c.events, 1)
	if c.keepsDebugRecords() {
		c.declareDebugVariables()
	}
}

func (c *builder) exceptionVariable(handler int32) int32 {
	return int32(len(c.typed.Code.Slots)) + handler
}

func (c *builder) record(list *int32, node int32, x ir.Operand) {
	c.events = append(c.events, event{block: c.current, earlier: *list, node: node, value: x})
	*list = int32(len(c.events) - 1)
}

// stateIn returns what inference knew of a variable on entry to a block of the graph.
func (c *builder) stateIn(b, slot int32) ir.VarState {
	if int(slot) >= len(c.typed.Code.Slots) {
		return ir.VarState{Element: types.Any}
	}
	state := c.typed.Entry[b-1].At(int(slot))
	state.Element = lattice.Plain(state.Element)
	return state
}

// assignVariable undefines the variable if x is Absent.
func (c *builder) assignVariable(slot int32, x ir.Operand) {
	v, marker := &c.variables[slot], int32(none)
	if c.hasTry && c.typed.Code.Blocks[c.current-1].Handler != ir.NoHandler {
		marker = c.emit(ir.OpNop, types.Any, ir.Total).Index
	}
	v.local, v.localTo = x, c.current
	c.record(&v.assignments, marker, x)
	if c.keepsDebugRecords() {
		c.describe(slot, x)
	}
}

// readVariable reports false, after a throw, if the variable is certainly undefined.
func (c *builder) readVariable(slot int32) (ir.Operand, bool) {
	v := &c.variables[slot]
	if v.localTo != c.current {
		state := c.stateIn(c.current, slot)
		v.local = ir.Operand{}
		if !state.MaybeUndefined {
			v.local = c.firstRead(slot, state.Element)
		} else if state.Element != types.Bottom {
			v.maybeUndefined = true
			c.checkDefined(slot, c.isDefined(slot))
			v.local = c.firstRead(slot, state.Element)
		}
		v.localTo = c.current
	}
	if v.local.Kind == ir.Absent {
		c.checkDefined(slot, boolLiteral(false))
		return v.local, false
	}
	return v.local, true
}

func (c *builder) firstRead(slot int32, element lattice.Element) ir.Operand {
	if int(slot) < len(c.header.Args) && !c.hasTry {
		argument := ir.SlotOf(int(slot))
		if c.leq(c.header.Args[slot], element) {
			return argument
		}
		return c.emit(ir.OpPi, element, ir.Total, argument)
	}
	pi := c.emit(ir.OpPi, element, ir.Total, ir.Operand{})
	c.record(&c.variables[slot].reads, pi.Index, ir.Operand{})
	return pi
}

func (c *builder) readException(handler int32, element lattice.Element) ir.Operand {
	if handler == ir.NoHandler || !c.isReached(handler) {
		// No exception comes this way; inference only could not rule the path out.
		return c.emit(ir.OpException, element, ir.Inconsistent)
	}
	slot := c.exceptionVariable(handler)
	v := &c.variables[slot]
	if v.localTo == c.current {
		return c.emit(ir.OpPi, element, ir.Total, v.local)
	}
	v.maybeUndefined = true
	return c.firstRead(slot, element)
}

func (c *builder) checkDefined(slot int32, defined ir.Operand) {
	name := ir.LiteralOf(types.Symbol(c.typed.Code.Slots[slot].Name))
	c.emit(ir.OpThrowUndefined, types.Any, undefinedCheck, name, defined)
}

func (c *builder) isDefined(slot int32) ir.Operand {
	v := &c.variables[slot]
	if v.localTo == c.current {
		return boolLiteral(v.local.Kind != ir.Absent)
	}
	if state := c.stateIn(c.current, slot); !state.MaybeUndefined || state.Element == types.Bottom {
		return boolLiteral(!state.MaybeUndefined)
	}
	pi := c.emit(ir.OpPi, types.Bool, ir.Total, ir.Operand{})
	c.record(&v.tests, pi.Index, ir.Operand{})
	return pi
}

// connectVariables gives every first read its operand.
func (c *builder) connectVariables() {
	for slot := range c.variables {
		v := &c.variables[slot]
		if v.tests != 0 {
			c.connect(strand{int32(slot), true}, v.tests)
		}
		if v.reads == 0 {
			continue
		}
		if only, ok := c.onlyValue(v); ok {
			for e := v.reads; e != 0; e = c.events[e].earlier {
				c.fillRead(c.events[e].node, only)
			}
		} else {
			c.connect(strand{int32(slot), false}, v.reads)
		}
	}
}

// onlyValue finds the one assignment of a variable that is defined wherever it is read. It dominates every read.
func (c *builder) onlyValue(v *variable) (only ir.Operand, ok bool) {
	if c.hasTry || v.maybeUndefined {
		return only, false
	}
	for e := v.assignments; e != 0; e = c.events[e].earlier {
		if x := c.events[e].value; x.Kind != ir.Absent {
			if ok {
				return only, false
			}
			only, ok = x, true
		}
	}
	return only, ok
}

func (c *builder) fillRead(pi int32, x ir.Operand) {
	c.nodes[pi].Args[0] = x
	if x.Kind != ir.Absent && c.leq(c.elementOf(x), c.nodes[pi].Element) {
		c.replace(pi, x)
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

func (c *builder) connect(s strand, reads int32) {
	r := &c.reaching
	r.newVariable(c.graph)
	if int(s.slot) < len(c.header.Args) {
		r.assign(0, ir.SlotOf(int(s.slot)))
	} else {
		r.assign(0, s.of(ir.Operand{}))
	}
	for e, later := c.variables[s.slot].assignments, int32(none); e != 0; e = c.events[e].earlier {
		if assignment := &c.events[e]; assignment.block != later {
			later = assignment.block
			r.assign(later, s.of(assignment.value))
		}
	}
	for e := reads; e != 0; e = c.events[e].earlier {
		r.read(c.events[e].block)
	}
	r.solve(c.graph)
	r.placePhis(c.graph)
	for _, blk := range r.live {
		if !r.hasPhi(blk) {
			continue
		}
		phi := r.blocks[blk].phi
		if c.nodes[phi].Element = types.Bool; !s.definedness {
			c.nodes[phi].Element = c.stateIn(blk, s.slot).Element
			if c.keepsDebugRecords() {
				c.describe(s.slot, value(phi))
			}
		}
	}
	if r.caught {
		c.storeForHandlers(s)
	}
	for e := reads; e != 0; e = c.events[e].earlier {
		c.fillRead(c.events[e].node, r.valueIn(c.events[e].block))
	}
}

// storeForHandlers feeds each catch phi: with the value on entering its region, and with every assignment inside.
func (c *builder) storeForHandlers(s strand) {
	r := &c.reaching
	store := func(handler, blk, after int32, x ir.Operand) {
		c.charge(1)
		upsilon := c.newNode(ir.OpUpsilon, c.elementOf(x), ir.Total, c.list(x))
		c.insertAfter(blk, after, upsilon)
		phi := &c.nodes[r.blocks[handler].phi]
		phi.Args = append(phi.Args, value(upsilon))
	}
	for _, handler := range r.live {
		if c.isHandler(handler) {
			enter := c.blocks[handler].preds[0]
			c.standAt(c.blocks[enter].exit)
			store(handler, enter, c.blocks[enter].last, r.valueOut(enter))
		}
	}
	for e := c.variables[s.slot].assignments; e != 0; e = c.events[e].earlier {
		assignment := c.events[e]
		for h := c.typed.Code.Blocks[assignment.block-1].Handler; h != ir.NoHandler; h = c.outerHandler(h) {
			if r.hasPhi(graphBlock(h)) {
				c.standAt(assignment.node)
				store(graphBlock(h), assignment.block, assignment.node, s.of(assignment.value))
			}
		}
	}
}
