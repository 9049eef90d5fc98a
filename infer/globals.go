package infer

import (
	"cmp"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// binding returns what a global means at the query's age, which bounds the frame's validity.
func (e *Engine) binding(f *Frame, name *ir.Global) *ir.Global {
	g, ages := name.At(e.view.Age)
	f.ages = f.ages.Intersect(ages)
	return g
}

func (e *Engine) named(f *Frame, name ir.Operand) *ir.Global {
	return e.binding(f, f.shape.code.Globals[name.Index])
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

const readsVariable = ir.Inconsistent | ir.GlobalMemory | ir.Throws

func (e *Engine) readGlobal(f *Frame, g *ir.Global) (value lattice.Element, effects ir.Effects) {
	if g.Warns {
		effects = ir.SideEffect
	}
	switch {
	case !e.exists(f, g):
		return types.Any, readsVariable
	case g.Const:
		return g.Element, effects | e.reaching(g.Value)
	}
	if effects |= readsVariable; e.staysDefined(g) {
		effects &^= ir.Throws
	}
	return cmp.Or(g.Type, types.Any), effects
}

func (e *Engine) staysDefined(g *ir.Global) bool {
	return e.Settings.GlobalsStayDefined && (g.Assigned || g.Value != nil)
}

// reaching is the effects of naming a constant: whatever in it can change is not the frame's own.
func (e *Engine) reaching(v types.Value) ir.Effects {
	if e.Builtins.MutationFree(e.types.TypeOfArg(v)) {
		return ir.Total
	}
	return ir.GlobalMemory
}

func (e *Engine) isGlobalDefined(f *Frame, g *ir.Global) outcome {
	if e.exists(f, g) && (g.Const || e.staysDefined(g)) {
		return pure(lattice.BoolConst(true))
	}
	return outcome{value: types.Bool, thrown: types.Bottom, effects: ir.Inconsistent}
}

func (e *Engine) setGlobal(f *Frame, g *ir.Global, value lattice.Element) outcome {
	value = lattice.WidenConditional(value)
	o := outcome{value: value, thrown: types.Bottom, effects: ir.SideEffect | ir.GlobalMemory}
	switch exists := e.exists(f, g); {
	case exists && (g.Const || g.Foreign):
		o.value, o.thrown = types.Bottom, types.ErrorException
	case exists && g.Type != nil && !e.lattice.Leq(value, g.Type):
		o.value, o.thrown = e.lattice.Meet(value, g.Type), types.TypeError
	default:
		return o
	}
	o.effects |= ir.Throws
	return o
}

// spelledGlobal returns the global that the first two arguments of a call name, if both are known.
func (e *Engine) spelledGlobal(s site) *ir.Global {
	if len(s.args) < 3 || !isConstant(s.args[1]) || !isConstant(s.args[2]) {
		return nil
	}
	module, isModule := lattice.SingleValue(s.args[1]).(*types.Module)
	name, isName := lattice.SingleValue(s.args[2]).(types.Symbol)
	if !isModule || !isName {
		return nil
	}
	return e.binding(s.f, e.world.Source.Global(module, string(name)))
}

// onGlobal infers a builtin that takes a module and a name. The global g is nil if they are not known.
func (e *Engine) onGlobal(s site, code builtin.Code, g *ir.Global) outcome {
	module, name := argumentAt(s.args, 1), argumentAt(s.args, 2)
	moduleType := e.types.Runtime.CoreType("Module")
	if !e.types.Intersects(e.lattice.Widen(module), moduleType) || !e.types.Intersects(e.lattice.Widen(name), types.SymbolType) {
		return throws(types.TypeError)
	}
	o := e.globalOperation(s, code, g)
	if !e.lattice.Leq(module, moduleType) || !e.lattice.Leq(name, types.SymbolType) {
		o.thrown, o.effects = e.lattice.Merge(o.thrown, types.TypeError), o.effects|ir.Throws
	}
	return o
}

func (e *Engine) globalOperation(s site, code builtin.Code, g *ir.Global) outcome {
	switch code {
	case builtin.GetGlobal, builtin.GetField:
		return e.getGlobal(s.f, g)
	case builtin.GetBindingType:
		return pure(e.bindingType(s.f, g))
	case builtin.IsDefinedGlobal, builtin.IsDefined:
		if g == nil {
			return outcome{value: types.Bool, thrown: types.UndefVarError, effects: ir.Inconsistent | ir.Throws}
		}
		imports, known := true, true
		if code == builtin.IsDefinedGlobal && len(s.args) > 3 {
			imports, known = lattice.ConstBool(s.args[3])
		}
		if g.Foreign && !known {
			return outcome{value: types.Bool, thrown: types.Bottom, effects: ir.Inconsistent}
		} else if g.Foreign && !imports {
			return pure(lattice.BoolConst(false))
		}
		return e.isGlobalDefined(s.f, g)
	case builtin.ModifyGlobal, builtin.ReplaceGlobal:
		o := e.opaque()
		o.value = builtin.Exchanged(e.lattice, &e.Builtins, code, e.bindingType(s.f, g))
		return o
	}
	o := outcome{value: lattice.WidenConditional(argumentAt(s.args, 3)), thrown: types.ErrorException, effects: ir.SideEffect | ir.GlobalMemory | ir.Throws}
	if g != nil && e.exists(s.f, g) {
		o = e.setGlobal(s.f, g, o.value)
	}
	if code == builtin.SetGlobalOnce {
		o.value = types.Bool
	} else if code == builtin.SwapGlobal && !isBottom(o.value) {
		old := e.getGlobal(s.f, g)
		o = outcome{value: old.value, thrown: e.lattice.Merge(o.thrown, old.thrown), effects: o.effects | old.effects}
	}
	return o
}

func (e *Engine) getGlobal(f *Frame, g *ir.Global) outcome {
	o := outcome{value: types.Any, thrown: types.UndefVarError, effects: readsVariable | ir.SideEffect}
	if g != nil {
		o.value, o.effects = e.readGlobal(f, g)
	}
	if !o.effects.Has(ir.Throws) {
		o.thrown = types.Bottom
	}
	return o
}

func (e *Engine) bindingType(f *Frame, g *ir.Global) lattice.Element {
	switch {
	case g == nil || !e.exists(f, g) || g.Warns && !g.Const:
		return types.AnyType
	case g.Const:
		return e.constant(types.Any)
	}
	return e.constant(g.Type)
}
