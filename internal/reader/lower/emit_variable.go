package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

func (m *emitter) newSlot(name string) ir.Operand {
	m.slots = append(m.slots, ir.Variable{Name: name})
	m.defined = append(m.defined, false)
	return ir.SlotOf(len(m.slots) - 1)
}

// fewSlots is the number of slots beyond which temporaries are reused. Inference keeps a state
// for each slot in each block, which in a long function would be quadratic.
const fewSlots = 32

// temporary returns a slot that is only used within the current statement.
func (m *emitter) temporary() ir.Operand {
	var slot ir.Operand
	if last := len(m.spare) - 1; last >= 0 {
		slot, m.spare = m.spare[last], m.spare[:last]
	} else {
		slot = m.newSlot("")
	}
	m.inUse = append(m.inUse, slot)
	return slot
}

// statement emits e for its effects, and frees its temporaries.
func (m *emitter) statement(e *expr) {
	before := len(m.inUse)
	m.expr(e, discarded)
	if len(m.slots) > fewSlots {
		for _, slot := range m.inUse[before:] {
			m.emitWith(ir.OpNewVar, 0, onlyOurs, []ir.Operand{slot})
			m.spare = append(m.spare, slot)
		}
	}
	m.inUse = m.inUse[:before]
}

func (m *emitter) assignSlot(slot, value ir.Operand) {
	m.store(slot, value)
	m.markDefined(slot)
}

func (m *emitter) markDefined(slot ir.Operand) {
	if !m.defined[slot.Index] {
		m.defined[slot.Index] = true
		m.trail = append(m.trail, slot.Index)
	}
}

// forgetDefined goes back to when the trail had length n, after code that may not have run.
func (m *emitter) forgetDefined(n int) {
	for _, slot := range m.trail[n:] {
		m.defined[slot] = false
	}
	m.trail = m.trail[:n]
}

// slotOf returns the slot of a variable of this function.
func (m *emitter) slotOf(v *variable) ir.Operand {
	if v.home != m.round {
		v.home, v.operand = m.round, m.newSlot(v.name)
		m.slots[v.operand.Index].Boxed = v.boxed
	}
	return v.operand
}

// receiveArguments gives each argument its slot, and a second one if it is assigned.
func (m *emitter) receiveArguments() {
	for _, v := range m.fn.args {
		m.markDefined(m.newSlot(v.name))
	}
	for i, v := range m.fn.args {
		switch {
		case v.boxed:
			m.assignSlot(m.slotOf(v), m.emit(ir.OpNew, constant(constBox), ir.SlotOf(i)))
		case v.assignments > 0:
			m.assignSlot(m.slotOf(v), ir.SlotOf(i))
		default:
			v.home, v.operand = m.round, ir.SlotOf(i)
		}
	}
}

// enterScope makes the scope's variables anew. Outside a loop their slots are still
// undefined, but Julia takes the declaration for a statement that may throw.
func (m *emitter) enterScope(s *scope) {
	for _, v := range s.variables {
		if slot := m.slotOf(v); v.boxed {
			m.assignSlot(slot, m.emit(ir.OpNew, constant(constBox)))
		} else if (m.loopDepth > 0 || m.handler != noLabel) && !v.initialised {
			m.emit(ir.OpNewVar, slot)
		}
	}
	if m.handler != noLabel {
		for _, v := range s.anonymous {
			m.emit(ir.OpNewVar, m.slotOf(v))
		}
	}
}

// onlyOurs is the Index of an OpNewVar that Julia does not have.
const onlyOurs = 1

// demoteDeclarations marks those that Julia drops, because an assignment follows before any branch.
func (m *emitter) demoteDeclarations() {
	var pending map[int32]*ir.Instr
	for i := range m.instrs {
		switch in := &m.instrs[i]; {
		case in.Op == ir.OpNewVar && in.Index != onlyOurs:
			if pending == nil {
				pending = map[int32]*ir.Instr{}
			}
			pending[in.Args[0].Index] = in
		case pending == nil:
		case in.Op == ir.OpGoto || in.Op == ir.OpGotoIfNot || in.Op == ir.OpEnter:
			pending = nil
		case pending[in.Dest] != nil:
			pending[in.Dest].Index = onlyOurs
		}
	}
}

// storage returns what this function holds for v: its value, or its box.
func (m *emitter) storage(v *variable) ir.Operand {
	switch {
	case v.class == classTemporary:
		return v.operand
	case v.class == classStatic:
		return m.emitWith(ir.OpStaticParam, 0, m.staticIndex(v), nil)
	case v.class == classHidden || v.owner == m.fn:
		return m.slotOf(v)
	}
	self := slices.IndexFunc(m.fn.params, func(p param) bool { return p.own })
	return m.callBuiltin(builtin.GetField, ir.SlotOf(self), ir.LiteralOf(m.fn.closure.names[v]))
}

// staticIndex numbers the static parameters that a closure captures before the method's own.
func (m *emitter) staticIndex(v *variable) int32 {
	var captured []*variable
	if m.fn.closure != nil {
		captured = m.fn.closure.statics
	}
	if i := slices.Index(captured, v); i >= 0 {
		return int32(i)
	}
	return int32(len(captured) + slices.Index(m.fn.statics, v))
}

func (m *emitter) read(v *variable) ir.Operand {
	held := m.storage(v)
	if !v.boxed {
		return held
	}
	// Reading a slot of the same name that is never assigned throws the right error.
	m.unless(m.callBuiltin(builtin.IsDefined, held, constant(constContents)), func() {
		if v.unsetIn != m.round {
			v.unsetIn, v.unset = m.round, m.newSlot(v.name)
		}
		m.emit(ir.OpCopy, v.unset)
	})
	value := m.callBuiltin(builtin.GetField, held, constant(constContents))
	if t, typed := m.declaredType(v); typed {
		return m.callBuiltin(builtin.TypeAssert, value, t)
	}
	return value
}

// declaredType evaluates the type of v, in which v itself counts as untyped.
func (m *emitter) declaredType(v *variable) (t ir.Operand, typed bool) {
	declared, pos := v.declared, m.pos
	if declared == nil {
		return t, false
	}
	v.declared = nil
	t = m.pin(m.value(declared))
	v.declared, m.pos = declared, pos
	return t, true
}

func (m *emitter) isDefined(name *expr) ir.Operand {
	v := name.variable
	switch {
	case v == nil:
		return m.emit(ir.OpIsDefined, m.global(name.global))
	case v.class == classStatic:
		return m.emitWith(ir.OpHasParam, 0, m.staticIndex(v), nil)
	case v.boxed:
		return m.callBuiltin(builtin.IsDefined, m.storage(v), constant(constContents))
	case v.owner == m.fn && v.class != classTemporary:
		return m.emit(ir.OpIsDefined, m.slotOf(v))
	}
	return constant(constTrue)
}

func (m *emitter) assignment(e *expr, u use) ir.Operand {
	value := m.value(e.args[1])
	m.pos = e.pos
	v := e.args[0].variable
	switch {
	case v != nil && v.class == classTemporary:
		v.operand = m.pin(value)
		return v.operand
	case v != nil && !v.boxed && v.declared == nil:
		slot, isCopied := m.slotOf(v), e.args[1].form == formVariable
		if !isCopied && u == needed && m.speaks(ir.AssignmentsCopy) {
			value, isCopied = m.pin(value), true
		}
		if m.assignSlot(slot, value); isCopied {
			return value
		}
		return slot
	case u != discarded:
		value = m.pin(value)
	}
	m.write(e.args[0], value)
	return value
}

// write stores value in a variable or a global, converted to its declared type.
func (m *emitter) write(target *expr, value ir.Operand) {
	v := target.variable
	if v == nil {
		if t := target.global.Type; t != nil {
			value = m.convert(ir.LiteralOf(t), value, false)
		}
		m.emit(ir.OpSetGlobal, m.global(target.global), value)
		return
	}
	if v.declared != nil {
		value = m.pin(value)
		t, _ := m.declaredType(v)
		value = m.convert(t, value, true)
	}
	if held := m.storage(v); v.boxed {
		m.callBuiltin(builtin.SetField, held, constant(constContents), value)
	} else {
		m.assignSlot(held, value)
	}
}

// define emits the definition of a local function: the first one makes the closure object.
func (m *emitter) define(e *expr) ir.Operand {
	if !e.definition.creates {
		return constant(constNothing)
	}
	c := e.definition.closure
	application := []ir.Operand{ir.LiteralOf(c.typ)}
	for _, v := range c.statics {
		application = append(application, m.storage(v))
	}
	object := application[:1:1]
	for _, v := range c.fields {
		held := m.storage(v)
		switch object = append(object, held); {
		case v.boxed:
		case m.speaks(ir.CapturesByTypeof):
			application = append(application, m.callBuiltin(builtin.TypeOf, held))
		default:
			application = append(application, m.callHelper("_typeof_captured_variable", held))
		}
	}
	if len(application) > 1 {
		object[0] = m.callBuiltin(builtin.ApplyType, application...)
	}
	value := m.emit(ir.OpNew, object...)
	if len(e.args) > 0 {
		m.write(e.args[0], value)
	} else if holder := e.definition.holder; holder.home == m.round {
		m.assignSlot(holder.operand, value)
	}
	return value
}
