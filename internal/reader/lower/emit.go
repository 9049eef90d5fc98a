package lower

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// maxEmitted bounds the nodes and the instructions emitted for one method. A finally block is emitted twice, so
// their number can be exponential in the size of the source.
const maxEmitted = 2_000_000

// use says what becomes of an expression's value.
type use uint8

const (
	discarded use = iota
	needed
	returned
)

// emitter flattens resolved functions, reusing its memory from one to the next.
//
// The operand of a needed value may be a slot or a global, which the user must read before
// anything can change it, or else pin. Handing on the slot itself is what lets inference
// narrow a variable that a condition tests.
type emitter struct {
	builder
	unit *Unit
	fn   *function
	// round numbers the functions and variants that the emitter has begun.
	round           int
	dialect, varies ir.Dialect
	emitted         int
	stack           []ir.Operand // operands of the instructions under way

	// defined tells which slots are certainly defined here; trail lists them, latest last.
	defined []bool
	trail   []int32

	// inUse holds the temporary slots of the statements under way, and spare those that are free.
	inUse, spare []ir.Operand

	exits     []exit // by index
	regions   []region
	loopDepth int
}

// function emits f as Julia 1.12 does, and again for each dialect that makes a difference to it.
func (m *emitter) function(unit *Unit, f *function) *ir.Code {
	code := m.variant(unit, f, 0)
	if m.varies == 0 || unit.Prelude {
		return code
	}
	code.Varies, code.Variants = m.varies, make([]*ir.Code, m.varies+1)
	for d := code.Varies; d != 0; d = (d - 1) & code.Varies {
		code.Variants[d] = m.variant(unit, f, d)
	}
	return code
}

func (m *emitter) variant(unit *Unit, f *function, d ir.Dialect) *ir.Code {
	m.start()
	*m = emitter{
		builder: m.builder, unit: unit, fn: f, dialect: d, round: m.round + 1,
		stack: m.stack[:0], defined: m.defined[:0], trail: m.trail[:0], exits: m.exits[:0], regions: m.regions[:0],
		inUse: m.inUse[:0], spare: m.spare[:0],
	}
	m.pos = f.pos
	m.receiveArguments()
	m.expr(f.body, returned)
	m.demoteDeclarations()
	return m.finish(unit.Eval.File)
}

// speaks reports whether the code is being emitted in a dialect, and notes that this matters.
func (m *emitter) speaks(d ir.Dialect) bool {
	m.varies |= d
	return m.dialect&d != 0
}

func (m *emitter) value(e *expr) ir.Operand { return m.expr(e, needed) }

func (m *emitter) expr(e *expr, u use) ir.Operand {
	if m.emitted++; max(m.emitted, len(m.instrs)) > maxEmitted {
		m.unit.invalid(m.fn.pos, "over the limit of %d expressions in a method", maxEmitted)
	}
	if !m.reachable || e.optional && u == discarded {
		return constant(constNothing)
	}
	m.pos = e.pos
	switch e.form {
	case formBlock:
		last := len(e.args) - 1
		for _, statement := range e.args[:last] {
			m.statement(statement)
		}
		return m.expr(e.args[last], u)
	case formScope:
		m.enterScope(e.scope)
		return m.expr(e.args[0], u)
	case formIf:
		return m.ifElse(e, u)
	case formTry:
		return m.tryCatch(e, u)
	case formFinally:
		return m.tryFinally(e, u)
	}
	result := m.operation(e, u)
	if u == returned {
		m.leave(departure{value: result})
	} else if u == discarded && e.isAtom() {
		m.checkDefined(result)
	}
	return result
}

// operation emits a form that does not pass its use on to its parts.
func (m *emitter) operation(e *expr, u use) ir.Operand {
	switch e.form {
	case formLiteral:
		return constant(e.constant)
	case formGlobal:
		return m.global(e.global)
	case formVariable:
		return m.read(e.variable)
	case formInstr:
		return m.instruction(e)
	case formAssign:
		return m.assignment(e, u)
	case formIsDefined:
		return m.isDefined(e.args[0])
	case formConvert:
		t := m.pin(m.value(e.args[0]))
		return m.convert(t, m.value(e.args[1]), false)
	case formKeywords:
		if m.speaks(ir.KeywordsHoldKeys) {
			return m.callHelper("keyed_pairs", m.value(e.args[0]))
		}
		return m.callHelper("pairs", m.value(e.args[0]))
	case formDefine:
		return m.define(e)
	case formWhile, formDoWhile:
		m.loop(e)
	case formExitable:
		m.exitable(e)
	case formExit:
		m.leave(departure{exit: e.index})
	case formReturn:
		m.expr(e.args[0], returned)
	}
	return constant(constNothing)
}

func (m *emitter) instruction(e *expr) ir.Operand {
	lastComputed, lastAssigning := -1, -1
	for i, arg := range e.args {
		if !arg.isAtom() {
			lastComputed = i
		}
		if arg.assigns {
			lastAssigning = i
		}
	}
	base := len(m.stack)
	for i, arg := range e.args {
		operand := m.value(arg)
		if i < lastAssigning || i < lastComputed && operand.Kind == ir.TopLevel {
			operand = m.pin(operand)
		} else if i < lastComputed {
			m.checkDefined(operand)
		}
		m.stack = append(m.stack, operand)
	}
	m.pos = e.pos
	result := m.emitWith(e.op, e.flags, e.index, m.stack[base:])
	m.stack = m.stack[:base]
	return result
}

// pin returns an operand that keeps the value which o has now.
func (m *emitter) pin(o ir.Operand) ir.Operand {
	if o.Kind == ir.Slot && int(o.Index) >= len(m.fn.params) || o.Kind == ir.TopLevel && !m.globals[o.Index].Resolve().Const {
		return m.emit(ir.OpCopy, o)
	}
	return o
}

// checkDefined reads o here if that could throw.
func (m *emitter) checkDefined(o ir.Operand) {
	if o.Kind == ir.TopLevel || o.Kind == ir.Slot && !m.defined[o.Index] {
		m.pin(o)
	}
}

func (m *emitter) callBuiltin(code builtin.Code, args ...ir.Operand) ir.Operand {
	return m.call(constant(&constBuiltins[code]), args...)
}

func (m *emitter) callHelper(name string, args ...ir.Operand) ir.Operand {
	return m.call(m.global(m.unit.Host.Helper(name)), args...)
}

func (m *emitter) call(f ir.Operand, args ...ir.Operand) ir.Operand {
	base := len(m.stack)
	m.stack = append(append(m.stack, f), args...)
	result := m.emit(ir.OpCall, m.stack[base:]...)
	m.stack = m.stack[:base]
	return result
}

// convert returns value if it is of the pinned type t, and else what Base.convert makes of it,
// checked if assert is set.
func (m *emitter) convert(t, value ir.Operand, assert bool) ir.Operand {
	converted := func(value ir.Operand) ir.Operand {
		if value = m.callHelper("convert", t, value); assert {
			return m.callBuiltin(builtin.TypeAssert, value, t)
		}
		return value
	}
	if m.speaks(ir.AlwaysConverts) {
		return converted(value)
	}
	slot := m.temporary()
	m.assignSlot(slot, value)
	m.unless(m.callBuiltin(builtin.Isa, slot, t), func() { m.store(slot, converted(slot)) })
	return slot
}

// unless emits code that runs if cond is false.
func (m *emitter) unless(cond ir.Operand, body func()) {
	otherwise, done := m.newLabel(), m.newLabel()
	m.branch(ir.OpGotoIfNot, otherwise, cond)
	m.jump(done)
	m.place(otherwise)
	body()
	m.place(done)
}
