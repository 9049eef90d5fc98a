package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// branch follows the sides of an OpGotoIfNot that can be taken, narrowing variables on each.
func (e *Engine) branch(f *Frame, in *ir.Instr) {
	test := e.operand(f, in.Args[0])
	stmt := &f.typed.Stmts[f.pc]
	*stmt = ir.Stmt{Element: test, Effects: f.reads}
	taken, known := lattice.ConstBool(test)
	if !known && !isBottom(test) {
		f.limits.add(f.pending...)
	}
	f.pending = f.pending[:0]
	e.raiseReads(f)
	if isBottom(test) {
		return
	}
	if !known && !e.lattice.Leq(test, types.Bool) {
		stmt.Effects |= ir.Throws
		f.result.Effects |= ir.Throws
		e.raise(f, types.TypeError)
		if !e.types.Intersects(e.lattice.Widen(test), types.Bool) && e.Settings.CheckConditions {
			stmt.Element = types.Bottom
			return
		}
	}
	switch {
	case known && taken:
		e.flowInto(f, f.block+1, f.vars)
	case known:
		e.jump(f, int(in.Index), f.vars)
	default:
		e.takeBothSides(f, in, test)
	}
}

func (e *Engine) takeBothSides(f *Frame, in *ir.Instr, test lattice.Element) {
	holder := f.slotBehind(in.Args[0])
	condition, ok := test.(*lattice.Conditional)
	if !ok && holder != ir.NoSlot {
		condition = &lattice.Conditional{Slot: holder, Then: lattice.BoolConst(true), Else: lattice.BoolConst(false)}
	}
	otherwise := f.vars
	if slot := f.testedForDefinition(in.Args[0]); slot != ir.NoSlot {
		otherwise = f.vars.Copy()
		f.vars.Set(slot, ir.VarState{Element: f.vars.At(slot).Element})
	} else if condition != nil {
		otherwise = f.vars.Copy()
		e.assumeSide(f, &otherwise, condition, holder, false)
		e.assumeSide(f, &f.vars, condition, holder, true)
	}
	e.jump(f, int(in.Index), otherwise)
	e.flowInto(f, f.block+1, f.vars)
}

// assumeSide narrows the variable that a condition is about, and the one that holds the condition.
func (e *Engine) assumeSide(f *Frame, vars *ir.Vars, condition *lattice.Conditional, holder int, side bool) {
	narrowed := condition.Else
	if side {
		narrowed = condition.Then
	}
	old := vars.At(condition.Slot)
	t, isType := narrowed.(*types.Type)
	if isType && t.IsKind() || e.lattice.Leq(lattice.IgnoreLimited(narrowed), lattice.IgnoreLimited(old.Element)) {
		if limited, ok := old.Element.(*lattice.LimitedAccuracy); ok {
			narrowed = causes(limited.Causes).mark(lattice.IgnoreLimited(narrowed))
		}
		vars.Set(condition.Slot, ir.VarState{Element: narrowed, MaybeUndefined: old.MaybeUndefined})
	}
	if holder == ir.NoSlot {
		return
	}
	decided := &lattice.Conditional{Slot: condition.Slot, Then: types.Bottom, Else: condition.Else}
	if side {
		decided.Then, decided.Else = condition.Then, types.Bottom
	}
	f.assign(vars, holder, ir.VarState{Element: decided, MaybeUndefined: vars.At(holder).MaybeUndefined})
}

// testedForDefinition returns the variable of `if @isdefined(x)`, and ir.NoSlot for any other test.
func (f *Frame) testedForDefinition(test ir.Operand) int {
	if test.Kind == ir.Value && int(test.Index) == f.pc-1 {
		if in := &f.shape.code.Instrs[test.Index]; in.Op == ir.OpIsDefined && in.Args[0].Kind == ir.Slot {
			return int(in.Args[0].Index)
		}
	}
	return ir.NoSlot
}
