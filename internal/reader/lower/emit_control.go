package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// test emits a condition, which falls through if it holds and else goes to otherwise.
// It returns the length of the trail after the part that always runs.
func (m *emitter) test(cond *expr, otherwise label) (always int) {
	switch cond.form {
	case formBlock:
		last := len(cond.args) - 1
		for _, statement := range cond.args[:last] {
			m.statement(statement)
		}
		return m.test(cond.args[last], otherwise)
	case formAll:
		always = m.test(cond.args[0], otherwise)
		for _, operand := range cond.args[1:] {
			m.test(operand, otherwise)
		}
		return always
	case formAny:
		return m.testAny(cond.args, otherwise)
	}
	value := m.value(cond)
	m.pos = cond.pos
	m.branch(ir.OpGotoIfNot, otherwise, value)
	return len(m.trail)
}

func (m *emitter) testAny(operands []*expr, otherwise label) (always int) {
	holds := m.newLabel()
	for i, operand := range operands[:len(operands)-1] {
		next := m.newLabel()
		if n := m.test(operand, next); i == 0 {
			always = n
		}
		m.jump(holds)
		m.place(next)
	}
	m.test(operands[len(operands)-1], otherwise)
	m.place(holds)
	m.forgetDefined(always)
	return always
}

// join is where the alternatives of an expression meet, with their value in a slot if it is needed.
type join struct {
	use    use
	label  label
	result ir.Operand
	known  int // the length of the trail before the alternatives
}

func (m *emitter) newJoin(u use) join {
	j := join{use: u, label: m.newLabel(), result: constant(constNothing), known: len(m.trail)}
	if u == needed {
		j.result = m.temporary()
	}
	return j
}

// alternative emits one way to compute the value of j.
func (m *emitter) alternative(j join, e *expr) {
	if value := m.expr(e, j.use); j.use == needed {
		m.store(j.result, value)
	}
	m.forgetDefined(j.known)
}

func (m *emitter) meet(j join) ir.Operand {
	if m.place(j.label); j.use == needed {
		m.markDefined(j.result)
	}
	return j.result
}

func (m *emitter) ifElse(e *expr, u use) ir.Operand {
	otherwise, j := m.newLabel(), m.newJoin(u)
	j.known = m.test(e.args[0], otherwise)
	m.alternative(j, e.args[1])
	if u != discarded || e.args[2].form != formLiteral {
		m.jump(j.label)
	}
	m.place(otherwise)
	m.alternative(j, e.args[2])
	return m.meet(j)
}

func (m *emitter) loop(e *expr) {
	head, done := m.loopHead(), m.newLabel()
	m.loopDepth++
	if e.form == formWhile {
		m.test(e.args[0], done)
		m.expr(e.args[1], discarded)
	} else {
		m.expr(e.args[0], discarded)
		m.test(e.args[1], done)
	}
	m.loopDepth--
	m.pos = e.pos
	m.jump(head)
	m.place(done)
}

// exit is the end of a formExitable, which lies inside the given number of regions.
type exit struct {
	label   label
	regions int
}

func (m *emitter) exitable(e *expr) {
	for int(e.index) >= len(m.exits) {
		m.exits = append(m.exits, exit{})
	}
	end, known := m.newLabel(), len(m.trail)
	m.exits[e.index] = exit{end, len(m.regions)}
	m.expr(e.args[0], discarded)
	m.place(end)
	m.forgetDefined(known)
}

// region is the body of a try, or its handler.
type region struct {
	isHandler bool
	cleanup   *cleanup // of a try body with a finally block
	// handler and handling are those of the code around the region.
	handler, handling label
}

// cleanup is a finally block. Each way out of the try body stores its number in the slot tag,
// and is resumed after the block.
type cleanup struct {
	label      label
	tag        ir.Operand
	departures []departure
}

// departure is a break or continue to the given exit, or if that is 0 a return of value.
type departure struct {
	exit  int32
	value ir.Operand
}

func (m *emitter) enterTry(handler label, c *cleanup) {
	m.branch(ir.OpEnter, handler)
	m.regions = append(m.regions, region{cleanup: c, handler: m.handler, handling: m.handling})
	m.handler = handler
}

func (m *emitter) enterHandler(handler label) {
	m.place(handler)
	m.regions = append(m.regions, region{isHandler: true, handler: m.handler, handling: m.handling})
	m.handling = handler
}

// cross emits the way out of r.
func (m *emitter) cross(r region) {
	if r.isHandler {
		m.emit(ir.OpPopHandled)
	} else {
		m.emitWith(ir.OpLeave, 0, 1, nil)
	}
	m.handler, m.handling, m.open = r.handler, r.handling, false
}

func (m *emitter) endRegion() {
	last := len(m.regions) - 1
	m.cross(m.regions[last])
	m.regions = m.regions[:last]
}

// leave emits a departure, as far as the first finally block on its way.
func (m *emitter) leave(d departure) {
	if !m.reachable {
		return
	}
	handler, handling := m.handler, m.handling
	defer func() { m.handler, m.handling = handler, handling }()
	crossed := m.regions
	if d.exit != 0 {
		crossed = crossed[m.exits[d.exit].regions:]
	} else if len(crossed) > 0 {
		d.value = m.pin(d.value)
	}
	for _, r := range slices.Backward(crossed) {
		if r.cleanup != nil {
			m.postpone(r.cleanup, d)
			m.cross(r)
			m.jump(r.cleanup.label)
			return
		}
		m.cross(r)
	}
	if d.exit != 0 {
		m.jump(m.exits[d.exit].label)
		return
	}
	if t := m.fn.returnType; t != nil {
		d.value = m.convert(t.operand, d.value, true)
	}
	m.stop(ir.OpReturn, d.value)
}

func (m *emitter) postpone(c *cleanup, d departure) {
	if d.value.Kind == ir.Value {
		slot := m.newSlot("")
		m.store(slot, d.value)
		d.value = slot
	}
	c.departures = append(c.departures, d)
	m.store(c.tag, tagOf(len(c.departures)))
}

// postponeDeadReturn lists the `return nothing` that Julia puts after a rethrow. It never runs, but
// inference resumes it after an outer finally block if that block's tag is not a constant.
func (m *emitter) postponeDeadReturn() {
	for _, r := range slices.Backward(m.regions) {
		if r.cleanup != nil {
			r.cleanup.departures = append(r.cleanup.departures, departure{value: constant(constNothing)})
			return
		}
	}
}

func tagOf(n int) ir.Operand { return ir.LiteralOf(types.Int(int64(n))) }

func (m *emitter) tryCatch(e *expr, u use) ir.Operand {
	handler, j := m.newLabel(), m.newJoin(u)
	m.enterTry(handler, nil)
	if len(e.args) == 2 {
		m.alternative(j, e.args[0])
		m.endRegion()
	} else {
		m.expr(e.args[0], discarded)
		m.endRegion()
		m.alternative(j, e.args[2])
	}
	m.jump(j.label)
	m.enterHandler(handler)
	m.alternative(j, e.args[1])
	m.endRegion()
	return m.meet(j)
}

// rethrowTag stands for an exception among the ways out of a try body.
const rethrowTag = 0

// tryFinally emits the finally block twice, unless it is shared: before a rethrow, and for every other way out.
func (m *emitter) tryFinally(e *expr, u use) ir.Operand {
	handler, j := m.newLabel(), m.newJoin(u)
	c := &cleanup{label: j.label, tag: m.newSlot("")}
	m.enterTry(handler, c)
	m.store(c.tag, tagOf(-1))
	m.alternative(j, e.args[0])
	m.endRegion()
	m.jump(c.label)

	m.enterHandler(handler)
	shared, caught := m.speaks(ir.SharedFinally), ir.Operand{}
	if shared {
		caught = m.newSlot("")
		m.store(caught, m.emit(ir.OpException))
		m.store(c.tag, tagOf(rethrowTag))
	} else {
		m.expr(e.args[1], discarded)
		m.pos = e.pos
		m.callHelper("rethrow")
		m.stop(ir.OpUnreachable)
		m.postponeDeadReturn()
	}
	m.endRegion()
	m.forgetDefined(j.known)

	result := m.meet(j)
	m.expr(e.args[1], discarded)
	m.pos = e.pos
	if shared {
		next := m.newLabel()
		m.branch(ir.OpGotoIfNot, next, m.callBuiltin(builtin.Egal, c.tag, tagOf(rethrowTag)))
		m.callBuiltin(builtin.Throw, caught)
		m.stop(ir.OpUnreachable)
		m.place(next)
	}
	for i, d := range slices.Backward(c.departures) {
		next := m.newLabel()
		if i > 0 || u != returned {
			m.branch(ir.OpGotoIfNot, next, m.callBuiltin(builtin.Egal, c.tag, tagOf(i+1)))
		}
		m.leave(d)
		m.place(next)
	}
	return result
}
