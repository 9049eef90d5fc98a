package diagnose

import (
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// isShown leaves out jumps, and copies that say nothing new.
func (s stmt) isShown() bool {
	in := s.instr()
	if in.Op == ir.OpCopy && in.Dest == ir.NoSlot {
		return lattice.SingleValue(s.element()) == nil
	}
	return in.Op == ir.OpCall || in.Op == ir.OpNew || in.Op == ir.OpSplatNew || in.Op == ir.OpForeign || in.Op == ir.OpCopy
}

// shownElement is the callee's result for a call whose value is unused, which inference records as Any.
func (s stmt) shownElement() lattice.Element {
	if callees := s.callees(); len(callees) == 1 && s.element() == types.Any && s.typed.Stmts[s.index].Call.Splat == nil {
		return callees[0].After
	}
	return s.element()
}

func (s stmt) spellAssignment() string {
	const depth = 3
	if dest := s.instr().Dest; dest != ir.NoSlot {
		return s.spellOperand(ir.SlotOf(int(dest)), 0) + " = " + s.spell(depth)
	}
	return s.spell(depth)
}

// spell writes a statement much as its source was, down to some levels of operands.
func (s stmt) spell(depth int) string {
	in := s.instr()
	args := make([]string, len(in.Args))
	for i, x := range in.Args {
		args[i] = s.spellOperand(x, depth-1)
	}
	switch {
	case len(args) == 0:
		return in.Op.String()
	case in.Op == ir.OpCopy:
		return s.spellOperand(in.Args[0], depth)
	case in.Op != ir.OpCall:
		return in.Op.String() + "(" + strings.Join(args, ", ") + ")"
	case len(args) == 3 && args[0] == "getproperty" && strings.HasPrefix(args[2], ":"):
		return args[1] + "." + args[2][1:]
	case len(args) > 1 && args[0] == "getindex":
		return args[1] + "[" + strings.Join(args[2:], ", ") + "]"
	case len(args) > 2 && strings.Trim(args[0], "+-*/^%<>=!&|:÷") == "":
		for i, arg := range args {
			if strings.Contains(arg, " ") && !strings.HasSuffix(arg, ")") {
				args[i] = "(" + arg + ")"
			}
		}
		return strings.Join(args[1:], " "+args[0]+" ")
	}
	return args[0] + "(" + strings.Join(args[1:], ", ") + ")"
}

func (s stmt) spellOperand(x ir.Operand, depth int) string {
	switch code := s.typed.Code; {
	case x.Kind == ir.Slot && code.Slots[x.Index].Name != "":
		return code.Slots[x.Index].Name
	case x.Kind == ir.Slot:
		return fmt.Sprint("_", x.Index+1)
	case x.Kind == ir.TopLevel:
		return code.Globals[x.Index].Name
	case x.Kind == ir.Literal && x.Const.Value.TypeOf().Name().IsFunction:
		return functionName(x.Const)
	case x.Kind == ir.Literal:
		return clip(types.Repr(x.Const.Value), maxPageWidth)
	case x.Kind == ir.Value && (depth > 0 || code.Instrs[x.Index].Op == ir.OpCopy):
		return s.other(int(x.Index)).spell(depth)
	}
	return "…"
}
