package infer

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// site is a call being inferred.
type site struct {
	f *Frame
	// args starts with the function.
	args []lattice.Element
	// operands are where args came from. They are nil for a call that the code does not spell out.
	operands []ir.Operand
	used     bool
}

// slotOf returns the variable passed as argument i, or ir.NoSlot.
func (s site) slotOf(i int) int {
	if s.operands == nil {
		return ir.NoSlot
	}
	return s.f.slotBehind(s.operands[i])
}

// call infers any call (Julia's abstract_call). A negative maxMethods means no limit.
func (e *Engine) call(s site, maxMethods int) outcome {
	function := lattice.SingleValue(lattice.WidenConditional(s.args[0]))
	if function == nil {
		if varargOf(s.args[0]) != nil || e.types.Intersects(e.lattice.Widen(s.args[0]), types.BuiltinFunction) {
			return e.opaque()
		}
		if callee := e.lattice.Widen(s.args[0]); callee.Unwrap().Name().IsCore("OpaqueClosure") {
			o := e.opaque()
			o.value = e.types.Rewrap(callee.Unwrap().Params()[1], callee)
			return o
		}
		return e.callMethods(s, nil, maxMethods)
	}
	if row := builtin.Of(function); row != nil {
		return e.callBuiltin(s, row, maxMethods)
	}
	if o, ok := e.special(s, function); ok {
		return o
	}
	// A splat passes on the limit that it was given, so a function's own applies only to a direct call.
	if own := e.ownMaxMethods(function); own > 0 && maxMethods >= 0 && s.operands != nil {
		maxMethods = own
	}
	if e.lacksSorter(s, function) {
		return e.opaque()
	}
	o := e.callMethods(s, function, maxMethods)
	e.checkStandIn(s, &o)
	return o
}

// baseName returns the name of a function of Base or Core, and "" for any other value.
func baseName(function types.Value) string {
	if function == nil {
		return ""
	}
	if name := function.TypeOf().Name(); name.IsFunction && ir.IsTopModule(name.Module) {
		return name.Name
	}
	return ""
}

// ownMaxMethods returns the limit that @max_methods or the settings give one function, or 0.
func (e *Engine) ownMaxMethods(function types.Value) int {
	declared := function.TypeOf().Name()
	if declared.MaxMethods == 0 && declared.IsFunction && declared.Module == "Main" {
		return e.Settings.MaxProgramMethods
	}
	return declared.MaxMethods
}

// maxMethods returns the limit for the calls that f makes, unless the callee has its own.
func (f *Frame) maxMethods() int {
	return cmp.Or(f.instance.Method.MaxMethods, f.engine.Settings.MaxMethods)
}

func (e *Engine) maxMethodsOf(f *Frame, function types.Value) int {
	return cmp.Or(e.ownMaxMethods(function), f.maxMethods())
}

func (e *Engine) callBuiltin(s site, row *builtin.Row, maxMethods int) outcome {
	switch row.Code {
	case builtin.ApplyIterate:
		return e.splat(s, maxMethods)
	case builtin.Invoke:
		return e.invoke(s)
	case builtin.Applicable:
		return e.applicable(s, maxMethods)
	case builtin.ReturnType:
		return e.returnType(s)
	case builtin.Finalizer:
		if len(s.args) == 3 {
			e.call(site{f: s.f, args: s.args[1:]}, 1) // for the cache alone
		}
	case builtin.ModifyField:
		return e.modify(s, row, builtin.GetField, argumentAt(s.args, 1), argumentAt(s.args, 2))
	case builtin.MemoryRefModify:
		return e.modify(s, row, builtin.MemoryRefGet, argumentAt(s.args, 1), types.SymbolType, types.Bool)
	case builtin.AtomicModify:
		return e.modify(s, row, builtin.AtomicRef, argumentAt(s.args, 1), types.SymbolType)
	case builtin.GetField, builtin.IsDefined:
		if g := e.spelledGlobal(s); g != nil {
			return e.onGlobal(s, row.Code, g)
		}
	}
	if row.Dispatches {
		return e.onGlobal(s, row.Code, e.spelledGlobal(s))
	}
	r := row.Infer(e.lattice, &e.Builtins, s.args[1:])
	if r.Unsupported != "" {
		e.refuse(s.f, source.Unsupportedf(s.f.At(), "%s", r.Unsupported))
	}
	o := fromBuiltin(r)
	if row.Code == builtin.GetField && e.Settings.ChecksAreConsistent && s.passesBoundsCheck() && o.effects.Has(ir.Undefined) {
		o.effects &^= ir.Undefined
		s.f.asksForBounds()
	}
	if row.Code == builtin.Throw {
		o.thrown = e.thrownBy(s.args[1:])
	}
	if s.operands != nil && !isBottom(o.value) {
		o.value = e.withCondition(s, row.Code, o.value)
	}
	return o
}

// asBuiltin takes a call's value from the builtin that its method wraps. The method is still inferred, for the inliner.
func (e *Engine) asBuiltin(s site, function types.Value, code builtin.Code) outcome {
	o := e.callMethods(site{f: s.f, args: s.args, used: s.used}, function, e.Settings.MaxMethods)
	o.value = e.callBuiltin(s, builtin.Get(code), 0).value
	return o
}

// notIdentical infers a !== b as the negation of a === b, whatever the method's body says.
func (e *Engine) notIdentical(s site, function types.Value) outcome {
	switch same := e.callBuiltin(s, builtin.Get(builtin.Egal), 0).value.(type) {
	case *lattice.Conditional:
		return pure(&lattice.Conditional{Slot: same.Slot, Then: same.Else, Else: same.Then})
	case *lattice.Const:
		value, _ := lattice.ConstBool(same)
		return pure(lattice.BoolConst(!value))
	}
	return e.callMethods(site{f: s.f, args: []lattice.Element{s.args[0], types.Any, types.Any}, used: s.used}, function, -1)
}

// invoke infers invoke(f, T, args...), which calls the method for T whatever the arguments are.
func (e *Engine) invoke(s site) outcome {
	callee := argumentAt(s.args, 1)
	declared, exact, _, _ := e.lattice.InstanceOf(argumentAt(s.args, 2))
	switch {
	case isBottom(callee) || exact && declared == types.Bottom:
		return throws(types.Any)
	case !exact:
		return e.opaque()
	case !declared.Unwrap().IsTuple():
		return throws(types.TypeError)
	}
	inner := site{f: s.f, args: slices.Concat([]lattice.Element{callee}, argumentsFrom(s.args, 3)), used: s.used}
	if s.operands != nil {
		inner.operands = slices.Concat(s.operands[1:2], s.operands[3:])
	}
	calleeType := e.lattice.Widen(callee)
	wanted := e.types.Rewrap(e.types.Tuple(slices.Concat([]*types.Type{calleeType}, declared.Unwrap().Params())...), declared)
	given := e.signature(inner.args)
	sig := e.types.Intersect(given, wanted)
	if sig == types.Bottom {
		return throws(types.TypeError)
	}
	if sig.Kind() != types.KindData || !e.types.Tuple(calleeType).IsDispatchTuple() {
		return e.opaque()
	}
	e.noteLookup(wanted)
	match, ages, found := e.world.Invoked(wanted, e.view)
	s.f.ages = s.f.ages.Intersect(ages)
	if !found {
		return e.opaque()
	}
	match.Sig, match.StaticParams, _ = e.types.MatchSig(sig, match.Method.Sig)
	match.Covers = e.types.Subtype(given, wanted)
	targets := targets{list: []target{{&match, inner.args}}, covered: match.Covers, failure: types.TypeError}
	o := e.callTargets(inner, lattice.SingleValue(callee), targets)
	if o.info != nil {
		o.info.Invoke = true
	}
	return o
}

// applicable infers whether a call would find a method.
func (e *Engine) applicable(s site, maxMethods int) outcome {
	if len(s.args) < 2 {
		return throws(types.ArgumentError)
	}
	if varargOf(s.args[1]) != nil || !e.Settings.Applicable {
		return outcome{value: types.Bool, thrown: types.ArgumentError, effects: ir.Throws}
	}
	if e.lattice.Leq(s.args[1], types.BuiltinFunction) {
		return pure(lattice.BoolConst(true)) // each has one method, for any arguments
	}
	found, ok := e.findTargets(site{f: s.f, args: s.args[1:]}, maxMethods, nil)
	if ok && (len(found.list) == 0 || found.covered && !found.ambiguous) {
		return pure(lattice.BoolConst(len(found.list) > 0))
	}
	return pure(types.Bool)
}

// returnType infers Core.Compiler.return_type(f, T) by inferring the call it asks about.
func (e *Engine) returnType(s site) outcome {
	answer := outcome{value: types.AnyType, thrown: types.Any, effects: ir.Throws | ir.AsksInference}
	if len(s.args) < 2 || len(s.args) > 3 || len(s.args) == 2 && !e.Settings.ReturnTypeOfSig {
		return answer
	}
	asked := s.args[len(s.args)-1]
	argTypes, exact := lattice.SingleValue(asked).(*types.Type)
	if t, ok := asked.(*types.Type); ok && !exact && !t.HasFreeVars() {
		argTypes = t.TypeParam()
	}
	if argTypes == nil || !argTypes.IsTuple() {
		return answer
	}
	args := appendTypes(slices.Clone(s.args[1:len(s.args)-1]), argTypes.Params())
	if len(args) == 0 || !e.isOneFunction(args[0]) || !isConstant(args[0]) && e.lattice.Widen(args[0]).IsKind() {
		return answer
	}
	inferred := lattice.WidenConditional(e.call(site{f: s.f, args: args, used: s.used}, -1).value)
	t := e.lattice.Widen(inferred)
	constant, certain := inferred.(*lattice.Const)
	if certain {
		t = constant.Value.TypeOf()
	}
	answer.thrown, answer.effects = types.Bottom, ir.AsksInference
	switch {
	case certain || t == types.Bottom || t.IsConcrete() && !t.IsKind() || exact && len(s.f.pending) == 0:
		answer.value = &lattice.Const{Value: t}
	case len(s.f.pending) == 0 && t.TypeParam() != nil:
		answer.value = e.types.TypeType(t)
	default:
		// The real call of return_type will not be cut short, or may be given another spelling of the types, and so find less.
		v := e.types.NewVar("#s", types.Bottom, t)
		answer.value = e.types.UnionAll(v, e.types.TypeType(v))
	}
	return answer
}

// isOneFunction reports whether all values of callee dispatch alike.
func (e *Engine) isOneFunction(callee lattice.Element) bool {
	if lattice.SingleValue(callee) != nil {
		return true
	}
	t := e.lattice.Widen(callee)
	return t.TypeParam() != nil && !t.HasFreeVars() || t.IsConcrete() && !e.types.Subtype(t, types.BuiltinFunction)
}

// thrownBy is what a call of throw raises: its argument, unless it has any other number of them.
func (e *Engine) thrownBy(args []lattice.Element) lattice.Element {
	switch n := len(args); {
	case n == 1 && varargOf(args[0]) == nil:
		return lattice.WidenConditional(args[0])
	case n == 1, n == 2 && varargOf(args[1]) != nil:
		return e.lattice.Merge(lattice.WidenConditional(argumentAt(args, 0)), types.ArgumentError)
	}
	return types.ArgumentError
}
