package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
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

// opaque is the outcome of a call that cannot be followed.
func (e *Engine) opaque() outcome {
	return outcome{value: types.Any, thrown: types.Any, effects: e.unknown}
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
	effects := atCallSite(o.effects, in.Flags)
	e.raiseReads(f)
	f.result.Effects |= effects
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
		e.store(f, int(in.Dest), ir.VarState{Element: value})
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
		return e.setGlobal(f, in)
	case ir.OpBoundsCheck:
		return outcome{value: types.Bool, thrown: types.Bottom, effects: ir.Inconsistent}
	case ir.OpException:
		return outcome{value: e.beingHandled(f), thrown: types.Bottom, effects: ir.Inconsistent}
	case ir.OpNewVar:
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
		return e.call(site{f: f, args: f.operands, operands: in.Args, used: f.shape.facts[f.pc]&used != 0}, e.Settings.MaxMethods)
	case ir.OpForeign:
		return fromBuiltin(builtin.Foreign(e.lattice, f.operands[1], ir.Effects(in.Index)))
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
			return f.pending.collect(value)
		}
		return types.Bottom
	case ir.Slot:
		v := f.vars.At(int(operand.Index))
		if v.MaybeUndefined {
			f.reads |= ir.Throws
		}
		return f.pending.collect(v.Element)
	case ir.Literal:
		return operand.Const
	}
	return e.readGlobal(f, e.binding(f, operand))
}

// binding returns what a global means at the query's age, which bounds the frame's validity.
func (e *Engine) binding(f *Frame, name ir.Operand) *ir.Global {
	g, ages := f.shape.code.Globals[name.Index].At(e.view.Age)
	f.ages = f.ages.Intersect(ages)
	return g
}

// exists reports whether a global is defined at the query's age, which bounds the frame's validity.
func (e *Engine) exists(f *Frame, g *ir.Global) bool {
	if g.Unsupported != "" {
		e.refuse(f, source.Unsupportedf(f.At(), "%s", g.Unsupported))
	}
	if g.Defined > e.view.Age {
		f.ages.Max = min(f.ages.Max, g.Defined-1)
		return false
	}
	f.ages.Min = max(f.ages.Min, g.Defined)
	return g.Value != nil || g.Type != nil
}

func (e *Engine) readGlobal(f *Frame, g *ir.Global) lattice.Element {
	const variable = ir.Inconsistent | ir.GlobalMemory | ir.Throws
	switch {
	case !e.exists(f, g):
		f.reads |= variable | ir.SideEffect
		return types.Any
	case g.Const:
		if _, isType := g.Value.(*types.Type); !isType && !g.Value.TypeOf().IsMutationFree() {
			f.reads |= ir.GlobalMemory
		}
		return e.constant(g.Value)
	}
	f.reads |= variable
	if g.Type != nil {
		return g.Type
	}
	return types.Any
}

func (e *Engine) isDefined(f *Frame, name ir.Operand) outcome {
	if name.Kind == ir.Slot {
		return pure(definedness(f.vars.At(int(name.Index))))
	}
	if g := e.binding(f, name); e.exists(f, g) && g.Const {
		return pure(lattice.BoolConst(true))
	}
	return outcome{value: types.Bool, thrown: types.Bottom, effects: ir.Inconsistent}
}

func (e *Engine) setGlobal(f *Frame, in *ir.Instr) outcome {
	g, value := e.binding(f, in.Args[0]), lattice.WidenConditional(e.operand(f, in.Args[1]))
	o := outcome{value: value, thrown: types.Bottom, effects: ir.SideEffect | ir.GlobalMemory}
	switch exists := e.exists(f, g); {
	case exists && g.Const:
		o.value, o.thrown = types.Bottom, types.ErrorException
	case exists && g.Type != nil && !e.lattice.Leq(value, g.Type):
		o.value, o.thrown = e.lattice.Meet(value, g.Type), types.TypeError
	default:
		return o
	}
	o.effects |= ir.Throws
	return o
}
