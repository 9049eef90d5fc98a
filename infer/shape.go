package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// shape is what inference needs to know of a method's code, whatever the argument types.
type shape struct {
	code  *ir.Code
	facts []fact
	// readers lists, for a value that is used outside its own block, the places that use it.
	readers map[int][]reader
}

type fact uint8

const (
	used fact = 1 << iota
	usedElsewhere
	// doomed marks a statement from which every path ends in throw.
	doomed
)

type reader struct{ block, pc int }

// shapeOf returns nil for a generated method that has no code for this instance.
func (e *Engine) shapeOf(state *instanceState, caller *Frame) *shape {
	kept := &state.method.shape
	if state.instance.Method.Generate != nil {
		kept = &state.generated
	}
	if *kept == nil {
		code, err := state.instance.Code()
		if err != nil {
			e.refuse(caller, err)
		} else if code == nil {
			return nil
		}
		code = code.In(e.Settings.Dialect())
		s := &shape{code: code, facts: make([]fact, len(code.Instrs))}
		s.findUses()
		if e.Settings.SkipThrowBlocks {
			s.findDoomed()
		}
		*kept = s
	}
	return *kept
}

func (s *shape) findUses() {
	for b, block := range s.code.Blocks {
		for pc := block.Start; pc < block.End; pc++ {
			in := &s.code.Instrs[pc]
			if in.Dest != ir.NoSlot {
				s.facts[pc] |= used
			}
			for _, operand := range in.Args {
				if operand.Kind != ir.Value {
					continue
				}
				s.facts[operand.Index] |= used
				if operand.Index < block.Start || operand.Index >= block.End {
					s.facts[operand.Index] |= usedElsewhere
					if s.readers == nil {
						s.readers = map[int][]reader{}
					}
					s.readers[int(operand.Index)] = append(s.readers[int(operand.Index)], reader{b, int(pc)})
				}
			}
		}
	}
}

// findDoomed is Julia's find_throw_blocks: one backward pass, so a loop is never doomed.
func (s *shape) findDoomed() {
	isDoomed := func(pc int32) bool { return int(pc) < len(s.facts) && s.facts[pc]&doomed != 0 }
	for b := len(s.code.Blocks) - 1; b >= 0; b-- {
		block := s.code.Blocks[b]
		for pc := block.End - 1; pc >= block.Start; pc-- {
			in, result := &s.code.Instrs[pc], isDoomed(pc+1)
			switch {
			case in.Op == ir.OpReturn || in.Op == ir.OpUnreachable:
				result = false
			case in.Op == ir.OpGoto:
				result = isDoomed(s.code.Blocks[in.Index].Start)
			case in.Op == ir.OpGotoIfNot:
				result = result && isDoomed(s.code.Blocks[in.Index].Start)
			case in.Op == ir.OpCall && s.names(in.Args[0], builtin.Throw):
				result = block.Handler == ir.NoHandler
			}
			if result {
				s.facts[pc] |= doomed
			}
		}
	}
}

// names reports whether a callee is spelled as the given builtin.
func (s *shape) names(callee ir.Operand, code builtin.Code) bool {
	switch callee.Kind {
	case ir.TopLevel:
		return builtin.Of(s.code.Globals[callee.Index].Resolve().Value) == builtin.Get(code)
	case ir.Value:
		read := &s.code.Instrs[callee.Index]
		return read.Op == ir.OpCopy && s.names(read.Args[0], code)
	case ir.Literal:
		return builtin.Of(callee.Const.Value) == builtin.Get(code)
	}
	return false
}

// slotBehind returns the variable that holds an operand's value at the current statement,
// or ir.NoSlot (Julia's ssa_def_slot). Conditions can only narrow such a variable.
func (f *Frame) slotBehind(operand ir.Operand) int {
	instrs, defined := f.shape.code.Instrs, f.pc
	for operand.Kind == ir.Value {
		defined = int(operand.Index)
		in := &instrs[defined]
		if in.Op != ir.OpCopy || in.Args[0].Kind != ir.Value && in.Args[0].Kind != ir.Slot {
			break
		}
		operand = in.Args[0]
	}
	slot := int32(ir.NoSlot)
	switch operand.Kind {
	case ir.Slot:
		slot = operand.Index
	case ir.Value:
		if !f.engine.Settings.NarrowsAssigned {
			return ir.NoSlot
		}
		slot = instrs[defined].Dest
	default:
		return ir.NoSlot
	}
	for pc := defined + 1; pc < f.pc; pc++ {
		switch in := &instrs[pc]; {
		case in.Dest == ir.NoSlot:
		case in.Dest == slot:
			return ir.NoSlot
		case operand.Kind == ir.Value && in.Op == ir.OpCopy && in.Args[0] == operand:
			slot = in.Dest
		}
	}
	return int(slot)
}
