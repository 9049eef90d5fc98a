package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// outcome is what one statement gives (Julia's CallMeta).
type outcome struct {
	value, thrown lattice.Element
	effects       ir.Effects
	info          *ir.CallInfo
}

func pure(value lattice.Element) outcome { return outcome{value: value, thrown: types.Bottom} }

func throws(exception lattice.Element) outcome {
	return outcome{value: types.Bottom, thrown: exception, effects: ir.Throws}
}

func fromBuiltin(r builtin.Result) outcome {
	return outcome{value: r.Element, thrown: r.Exception, effects: r.Effects}
}

// unfollowed is the effects of a call that cannot be followed. It may also reach an overlay.
const unfollowed = ir.Unknown | ir.Overlaid

// opaque is the outcome of a call that cannot be followed.
func (e *Engine) opaque() outcome {
	return outcome{value: types.Any, thrown: types.Any, effects: unfollowed}
}

// narrowing is what a statement that returned has shown of a variable.
type narrowing struct {
	slot    int
	element lattice.Element
}

// statement infers an instruction that is not a terminator, and reports whether control goes on.
func (e *Engine) statement(f *Frame, in *ir.Instr) bool {
	f.narrowings = f.narrowings[:0]
	o := e.evaluate(f, in)
	effects := e.atCallSite(f, o.effects, in.Flags)
	if in.Assumed != 0 && e.Settings.Effects {
		effects &^= in.Assumed
		if in.Op == ir.OpCopy {
			f.reads &^= in.Assumed
		}
	}
	e.raiseReads(f)
	f.result.Effects |= effects &^ ir.Pinned
	if effects.Has(ir.Throws) {
		e.raise(f, o.thrown)
	}
	value := o.value
	if t, ok := value.(*types.Type); ok && in.Op != ir.OpCopy && t != types.Bottom {
		if only := lattice.SingleValue(t); only != nil {
			value = e.constant(only)
		}
	}
	if len(f.pending) > 0 {
		if _, constant := value.(*lattice.Const); !constant && !isBottom(value) {
			value = f.pending.mark(value)
		}
		f.pending = f.pending[:0]
	}
	e.record(f, ir.Stmt{Element: value, Call: o.info, Effects: effects | f.reads})
	if isBottom(value) {
		return false
	}
	for _, n := range f.narrowings {
		if old := f.vars.At(n.slot); n.slot != int(in.Dest) && e.strictlyBelow(n.element, old.Element) {
			f.assign(&f.vars, n.slot, ir.VarState{Element: n.element, MaybeUndefined: old.MaybeUndefined})
		}
	}
	if in.Dest != ir.NoSlot {
		e.store(f, int(in.Dest), ir.VarState{Element: e.withoutLocalFact(value)})
	}
	return true
}

// store assigns a variable. Without exception flow, every handler around it must see each value that it takes.
func (e *Engine) store(f *Frame, slot int, value ir.VarState) {
	f.assign(&f.vars, slot, value)
	if e.Settings.ExceptionTypes {
		return
	}
	blocks := f.shape.code.Blocks
	for handler := blocks[f.block].Handler; handler != ir.NoHandler; handler = blocks[handler].Handler {
		e.flowInto(f, int(handler), f.vars)
	}
}

// record keeps a statement's result, and schedules the other blocks that have used its old value.
func (e *Engine) record(f *Frame, stmt ir.Stmt) {
	old := f.typed.Stmts[f.pc].Element
	if e.Settings.MergeRevisited && old != nil && f.shape.facts[f.pc]&used != 0 && !isBottom(stmt.Element) {
		if e.lattice.Leq(stmt.Element, old) {
			stmt.Element = old
		} else {
			stmt.Element = e.lattice.Merge(old, stmt.Element)
		}
	}
	if earlier := f.typed.Stmts[f.pc].Call; earlier != nil && e.recycles() {
		e.releaseInfo(earlier)
	}
	f.typed.Stmts[f.pc] = stmt
	if f.shape.facts[f.pc]&usedElsewhere == 0 || old != nil && e.lattice.Equal(old, stmt.Element) {
		return
	}
	for _, r := range f.shape.readers[f.pc] {
		if f.typed.Stmts[r.pc].Element != nil {
			f.work.add(r.block)
		}
	}
}

// raiseReads accounts for reading the statement's operands.
func (e *Engine) raiseReads(f *Frame) {
	f.result.Effects |= f.reads
	if f.reads.Has(ir.Throws) {
		e.raise(f, types.UndefVarError)
	}
}

func (e *Engine) evaluate(f *Frame, in *ir.Instr) outcome {
	switch in.Op {
	case ir.OpCopy:
		return pure(e.operand(f, in.Args[0]))
	case ir.OpCall, ir.OpNew, ir.OpSplatNew, ir.OpForeign:
		return e.apply(f, in)
	case ir.OpStaticParam:
		param := f.typed.StaticParams[in.Index]
		if param.MaybeUndefined {
			return outcome{value: param.Element, thrown: types.UndefVarError, effects: ir.Throws}
		}
		return pure(param.Element)
	case ir.OpHasParam:
		return pure(definedness(f.typed.StaticParams[in.Index]))
	case ir.OpIsDefined:
		return e.isDefined(f, in.Args[0])
	case ir.OpSetGlobal:
		return e.setGlobal(f, e.named(f, in.Args[0]), e.operand(f, in.Args[1]))
	case ir.OpBoundsCheck:
		return e.boundsCheck(f)
	case ir.OpException:
		return outcome{value: e.beingHandled(f), thrown: types.Bottom, effects: ir.Inconsistent}
	case ir.OpNewVar:
		if in.Index == 0 { // Julia does not flag it nothrow, so it reaches the handler
			e.raise(f, types.Bottom)
		}
		e.store(f, int(in.Args[0].Index), unassigned())
	}
	return pure(types.Nothing)
}

// apply infers an instruction that takes all its operands as values.
func (e *Engine) apply(f *Frame, in *ir.Instr) outcome {
	f.operands = f.operands[:0]
	for _, operand := range in.Args {
		arg := e.operand(f, operand)
		if isBottom(arg) {
			return pure(types.Bottom)
		}
		f.operands = append(f.operands, arg)
	}
	switch in.Op {
	case ir.OpCall:
		s := site{f: f, args: f.operands, operands: in.Args, used: f.shape.facts[f.pc]&used != 0}
		if len(e.Layers) > 0 { // tested here, as each frame on the way down a long chain of calls costs memory
			return e.callWithLayers(s, f.maxMethods())
		}
		return e.call(s, f.maxMethods())
	case ir.OpForeign:
		return fromBuiltin(builtin.Foreign(&e.Builtins, f.operands, e.foreignType(f, f.operands[1]), ir.Effects(in.Index)))
	}
	return e.construct(in.Op, f.operands)
}

func (e *Engine) construct(op ir.Op, args []lattice.Element) outcome {
	if op == ir.OpSplatNew {
		return fromBuiltin(builtin.SplatNew(e.lattice, &e.Builtins, args[0], args[1]))
	}
	return fromBuiltin(builtin.New(e.lattice, &e.Builtins, args[0], args[1:]))
}

func (e *Engine) beingHandled(f *Frame) lattice.Element {
	handler := f.shape.code.Blocks[f.block].Handling
	if handler == ir.NoHandler || !e.Settings.ExceptionTypes {
		return types.Any
	}
	return f.pending.collect(*f.caughtBy(int(handler)))
}

func definedness(v ir.VarState) lattice.Element {
	if isBottom(v.Element) || !v.MaybeUndefined {
		return lattice.BoolConst(!v.MaybeUndefined)
	}
	return types.Bool
}

// operand returns an operand's element. What the read may do goes to f.reads, and any causes to f.pending.
func (e *Engine) operand(f *Frame, operand ir.Operand) lattice.Element {
	switch operand.Kind {
	case ir.Value:
		if value := f.typed.Stmts[operand.Index].Element; value != nil {
			return f.pending.collect(e.withoutLocalFact(value))
		}
		return types.Bottom
	case ir.Slot:
		v := f.vars.At(int(operand.Index))
		if v.MaybeUndefined {
			f.reads |= ir.Throws
		}
		return f.pending.collect(v.Element)
	case ir.Literal:
		f.reads |= e.reaching(operand.Const.Value)
		return operand.Const
	}
	value, effects := e.readGlobal(f, e.named(f, operand))
	f.reads |= effects
	return value
}

func (e *Engine) isDefined(f *Frame, name ir.Operand) outcome {
	if name.Kind == ir.Slot {
		return pure(definedness(f.vars.At(int(name.Index))))
	}
	return e.isGlobalDefined(f, e.named(f, name))
}

// foreignType returns the return type that a ccall declares, with the frame's static parameters put in (sp_type_rewrap).
func (e *Engine) foreignType(f *Frame, declared lattice.Element) *types.Type {
	t, _ := lattice.SingleValue(declared).(*types.Type)
	vars := f.shape.code.StaticVars
	if t == nil || !t.HasFreeVars() || len(vars) != len(f.instance.StaticParams) {
		t, _, _, _ = e.lattice.InstanceOf(declared)
		return t
	}
	values := slices.Clone(f.instance.StaticParams)
	for i, v := range values {
		if v.IsVararg() {
			values[i] = vars[i]
		}
	}
	t = e.types.Substitute(t, vars, values)
	if t.Name() == types.Ref.Unwrap().Name() {
		return e.types.Instantiate(t.Name(), []*types.Type{e.types.Close(t.Params()[0])})
	}
	return e.types.Close(t)
}
