package interp

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/source"
)

// frame is one run of slot code.
type frame struct {
	inst *ir.Instance // nil at top level
	code *ir.Code
	// slots holds the variables, nil where undefined, and values the result of each instruction.
	slots, values []types.Value
	// caught holds the exception that each handler block last took. It is nil until one has.
	caught []types.Value
}

func (m *Machine) newFrame(inst *ir.Instance, code *ir.Code) frame {
	registers := m.stack.push(len(code.Slots) + len(code.Instrs))
	slots := registers[:len(code.Slots)]
	clear(slots)
	return frame{inst: inst, code: code, slots: slots, values: registers[len(slots):]}
}

// returned stands in for the next block once a frame has its result.
const returned = -1

// execute runs a frame from its first block, passing exceptions to its handlers.
func (m *Machine) execute(f *frame) (types.Value, error) {
	meter, inherited := m.world.Types.Meter(), m.handling
	for b := int32(0); ; {
		block := &f.code.Blocks[b]
		if m.unpaid += int(block.End - block.Start); m.unpaid >= m.InstructionsPerStep {
			steps := m.unpaid / m.InstructionsPerStep
			m.unpaid %= m.InstructionsPerStep
			meter.Spend(steps)
		}
		if m.handling = inherited; f.caught != nil && block.Handling != ir.NoHandler {
			m.handling = f.caught[block.Handling]
		}
		next, result, err := m.runBlock(f, b)
		if thrown, ok := err.(*Thrown); ok && block.Handler != ir.NoHandler {
			if f.caught == nil {
				f.caught = make([]types.Value, len(f.code.Blocks))
			}
			next, f.caught[block.Handler] = block.Handler, thrown.Value
		} else if err != nil || next == returned {
			m.handling = inherited
			return result, err
		}
		b = next
	}
}

// runBlock runs block b and says where control goes next.
func (m *Machine) runBlock(f *frame, b int32) (next int32, result types.Value, err error) {
	block := &f.code.Blocks[b]
	for pc := block.Start; pc < block.End; pc++ {
		in := &f.code.Instrs[pc]
		value, err := m.evaluate(f, in)
		if err != nil {
			at := source.Location{File: f.code.File, Pos: in.Pos}
			return returned, nil, locate(err, at, f.inst != nil && f.inst.Method.Library)
		}
		switch in.Op {
		case ir.OpGoto:
			return in.Index, nil, nil
		case ir.OpGotoIfNot:
			if truth, err := condition(value); !truth {
				return in.Index, nil, err
			}
		case ir.OpReturn:
			return returned, value, nil
		}
		f.values[pc] = value
		if in.Dest != ir.NoSlot {
			f.slots[in.Dest] = value
		}
	}
	return b + 1, nil, nil
}

// evaluate returns the value of an instruction, or for a branch or return that of its operand.
func (m *Machine) evaluate(f *frame, in *ir.Instr) (types.Value, error) {
	switch in.Op {
	case ir.OpCopy, ir.OpGotoIfNot, ir.OpReturn:
		return m.operand(f, &in.Args[0])
	case ir.OpNop, ir.OpGoto, ir.OpEnter, ir.OpLeave, ir.OpPopHandled:
		// Each block names its handler, so try regions need no bookkeeping.
		return types.NothingValue, nil
	case ir.OpNewVar:
		f.slots[in.Args[0].Index] = nil
		return types.NothingValue, nil
	case ir.OpStaticParam:
		return m.staticParam(f.inst, in.Index)
	case ir.OpHasParam:
		return types.BoolOf(hasParam(f.inst, in.Index)), nil
	case ir.OpIsDefined:
		return m.isDefined(f, &in.Args[0])
	case ir.OpBoundsCheck:
		return types.True, nil
	case ir.OpException:
		return m.handling, nil
	case ir.OpSetGlobal:
		value, err := m.operand(f, &in.Args[1])
		if err != nil {
			return nil, err
		}
		return value, m.setGlobal(f.code.Globals[in.Args[0].Index], value)
	}
	return m.applyToOperands(f, in)
}

func (m *Machine) applyToOperands(f *frame, in *ir.Instr) (value types.Value, err error) {
	top := m.stack.top
	args := m.stack.push(len(in.Args))
	for i := 0; i < len(args) && err == nil; i++ {
		args[i], err = m.operand(f, &in.Args[i])
	}
	if err == nil {
		value, err = m.apply(in.Op, args)
	}
	m.stack.top = top
	return value, err
}

func (m *Machine) operand(f *frame, x *ir.Operand) (types.Value, error) {
	switch x.Kind {
	case ir.Value:
		return f.values[x.Index], nil
	case ir.Literal:
		return x.Const.Value, nil
	case ir.TopLevel:
		return m.readGlobal(f.code.Globals[x.Index])
	}
	if value := f.slots[x.Index]; value != nil {
		return value, nil
	}
	return nil, m.undefined(f.code.Slots[x.Index].Name, "local")
}

func (m *Machine) isDefined(f *frame, x *ir.Operand) (types.Value, error) {
	if x.Kind != ir.TopLevel {
		return types.BoolOf(x.Kind != ir.Slot || f.slots[x.Index] != nil), nil
	}
	value, err := m.globalValue(f.code.Globals[x.Index])
	return types.BoolOf(value != nil), err
}
