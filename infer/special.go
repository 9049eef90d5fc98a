package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// special infers the calls of generic functions that Julia's compiler knows by identity (abstract_call_known).
func (e *Engine) special(s site, function types.Value) (o outcome, ok bool) {
	n, spelled := len(s.args), varargOf(s.args[len(s.args)-1]) == nil
	switch name := baseName(function); {
	case name == "!==" && n == 3 && spelled:
		return e.notIdentical(s, function), true
	case name == "!" && n == 2 && !e.Settings.ConditionalArguments && isConditional(s.args[1]):
		// Without conditional arguments the method of ! cannot show that it negates a condition.
		return e.asBuiltin(s, function, builtin.NotInt), true
	case name == "ifelse" && e.Settings.BuiltinIfElse:
		return e.asBuiltin(s, function, builtin.IfElse), true
	case name == ">:" && n == 3 && spelled:
		return e.callBuiltin(site{f: s.f, args: []lattice.Element{s.args[0], s.args[2], s.args[1]}}, builtin.Get(builtin.Subtype), 0), true
	case function == types.Value(types.AnyTuple) && n == 2 && !e.lattice.Widen(argumentAt(s.args, 1)).IsConcrete():
		// Julia does not look into this conversion of an unknown iterator.
		return outcome{value: types.AnyTuple, thrown: types.Any, effects: ir.Unknown}, true
	case e.types.Runtime == nil:
		// The prelude has builtins in place of the rest.
	case name == "typename" && n == 2 && spelled:
		return pure(e.typeName(s.args[1])), true
	case name == "kwfunc" && n == 2 && spelled:
		return e.keywordSorter(s, function), true
	case name == "_hasmethod":
		return e.hasMethod(s), true
	case function == types.Value(types.TypeVarType) && spelled && 2 <= n && n <= 4:
		bounds := []lattice.Element{e.constant(types.Bottom), e.constant(types.Any)}
		copy(bounds[4-n:], s.args[2:])
		return e.asConstructor(s, builtin.TypeVar, s.args[1], bounds[0], bounds[1]), true
	case function == types.Value(types.UnionAllKind) && spelled && n == 3:
		return e.asConstructor(s, builtin.UnionAll, s.args[1], s.args[2]), true
	}
	return outcome{}, false
}

// asConstructor takes the outcome of a call from a builtin, and its code from the method for any arguments.
func (e *Engine) asConstructor(s site, code builtin.Code, args ...lattice.Element) outcome {
	o := fromBuiltin(builtin.Get(code).Infer(e.lattice, &e.Builtins, args))
	general := slices.Repeat([]lattice.Element{types.Any}, len(s.args))
	general[0] = s.args[0]
	o.info = e.callMethods(site{f: s.f, args: general, used: s.used}, lattice.SingleValue(s.args[0]), e.Settings.MaxMethods).info
	return o
}

// typeName is typename_static.
func (e *Engine) typeName(arg lattice.Element) lattice.Element {
	t, _ := lattice.SingleValue(arg).(*types.Type)
	if !isConstant(arg) {
		if t = e.lattice.Widen(arg).Unwrap().TypeParam(); t == nil {
			return e.types.Runtime.CoreType("TypeName")
		}
	}
	if t == nil || t == types.Bottom {
		return types.Bottom
	}
	var shared *types.TypeName
	for _, member := range t.Unwrap().Members() {
		switch member = member.Unwrap(); {
		case member.Kind() == types.KindVar:
			return e.types.Runtime.CoreType("TypeName")
		case member.Name() == nil || shared != nil && shared != member.Name():
			return types.Bottom
		}
		shared = member.Name()
	}
	return e.constant(e.types.Runtime.NameValue(shared))
}

// hasMethod infers Core._hasmethod(T) and Core._hasmethod(f, T).
func (e *Engine) hasMethod(s site) outcome {
	last := len(s.args) - 1
	unknown := e.opaque()
	if last < 1 || last > 2 || varargOf(s.args[last]) != nil {
		return unknown
	}
	unknown.value = types.Bool
	sig, exact, _, _ := e.lattice.InstanceOf(s.args[last])
	if !exact || !sig.Unwrap().IsTuple() {
		return unknown
	}
	if last == 2 {
		callee := e.lattice.Widen(s.args[1])
		if !e.types.Tuple(callee).IsDispatchTuple() {
			return unknown
		}
		sig = e.types.Rewrap(e.types.Tuple(slices.Concat([]*types.Type{callee}, sig.Unwrap().Params())...), sig)
	}
	if params := sig.Unwrap().Params(); len(params) > 0 && e.types.Subtype(e.types.Rewrap(params[0].Elem(), sig), types.BuiltinFunction) {
		return pure(lattice.BoolConst(true)) // each has one method, for any arguments
	}
	e.noteLookup(sig)
	_, ages, found := e.world.Invoked(sig, e.view)
	s.f.ages = s.f.ages.Intersect(ages)
	return pure(lattice.BoolConst(found))
}

// modify infers an atomic operation that applies a function to what a place holds (abstract_modifyop!).
// The place is the first `operands` arguments, and read is the builtin that gives its contents.
func (e *Engine) modify(s site, row *builtin.Row, read builtin.Code, place ...lattice.Element) outcome {
	o := e.opaque()
	if o.value = row.Infer(e.lattice, &e.Builtins, s.args[1:]).Element; isBottom(o.value) {
		return o
	}
	op := 2
	if read == builtin.GetField {
		op = 3
	}
	old := builtin.Get(read).Infer(e.lattice, &e.Builtins, place).Element
	applied := e.call(site{f: s.f, args: []lattice.Element{argumentAt(s.args, op), old, argumentAt(s.args, op+1)}, used: true}, 1)
	stored, pair := e.lattice.Meet(lattice.WidenConditional(applied.value), e.lattice.Widen(old)), e.lattice.Widen(o.value)
	if isBottom(stored) {
		o.value = types.Bottom
	} else if pair.IsConcrete() && e.lattice.HasExtendedInfo(stored) {
		o.value = e.lattice.Partial(pair, []lattice.Element{old, stored})
	}
	return o
}

// keywordSorter infers Core.kwfunc(f). Where that is no constant, the sorter hangs on the method table of f's type.
func (e *Engine) keywordSorter(s site, function types.Value) outcome {
	o, callee := e.callMethods(s, function, e.Settings.MaxMethods), e.lattice.Widen(s.args[1])
	if isConstant(o.value) || callee.Kind() != types.KindData {
		return o
	}
	found := e.types.Runtime.NameValue(callee.Name())
	for _, field := range [...]types.Symbol{"mt", "kwsorter"} {
		next, err := e.world.Source.Evaluate(e.view.Age, []types.Value{builtin.Get(builtin.GetField).Value, found, field})
		if err != nil {
			e.refuse(s.f, err)
		} else if found = next; found == nil {
			return o
		}
	}
	return pure(e.constant(found))
}
