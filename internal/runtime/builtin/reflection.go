package builtin

import (
	"hash/fnv"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Questions about types that Base answers from a DataType's fields or with a ccall.
// All are foldable, so they are as good as constants wherever their argument is known.

func reflective(name string, operands, cost int, eval evaluator, infer transfer) *Row {
	return &Row{Name: name, foldable: true, arity: exactly(operands), Cost: cost, eval: eval, infer: infer}
}

// typePair is the row of an operation on two types.
func typePair(name string, f func(u *types.Universe, a, b *types.Type) *types.Type) *Row {
	eval := func(h *Host, args []types.Value) (_, _ types.Value) {
		for _, a := range args {
			if typeOrVar(a) == nil {
				return nil, typeError(name, types.AnyType, a)
			}
		}
		return f(h.types, bound(typeOrVar(args[0])), bound(typeOrVar(args[1]))), nil
	}
	return reflective(name, 2, callCost, eval, func(c rules, args []lattice.Element) Result {
		return outcome(types.Any, ir.Total, c.isType(args[0]) && c.isType(args[1]))
	})
}

// typeTest is the row of a predicate, which is false of all that is not a type.
func typeTest(name string, f func(*types.Type) bool) *Row {
	eval := func(_ *Host, args []types.Value) (_, _ types.Value) {
		t := typeOrVar(args[0])
		return types.BoolOf(t != nil && f(t)), nil
	}
	return reflective(name, 1, 1, eval, func(rules, []lattice.Element) Result { return outcome(types.Bool, ir.Total, true) })
}

func isAbstractType(t *types.Type) bool {
	return t.Unwrap().Kind() == types.KindData && !isStruct(t.Unwrap())
}
func isMutableType(t *types.Type) bool   { return isStruct(t.Unwrap()) && t.Unwrap().Name().Mutable }
func isPrimitiveType(t *types.Type) bool { return isPrimitive(t.Unwrap()) }
func isStructType(t *types.Type) bool    { return isStruct(t.Unwrap()) && !isPrimitiveType(t) }
func isSingletonType(t *types.Type) bool { return t.Instance() != nil }

// typeQuery is the row of a question about a data type under any where clauses. f gives nil if it has no answer.
func typeQuery(name string, cost int, returns *types.Type, f func(u *types.Universe, t *types.Type) types.Value) *Row {
	eval := func(h *Host, args []types.Value) (_, _ types.Value) {
		if t := typeValue(args[0]); t != nil && t.Unwrap().Kind() == types.KindData {
			if answer := f(h.types, t); answer != nil {
				return answer, nil
			}
		}
		return nil, argumentError("the type is not definite enough for " + name[1:])
	}
	return reflective(name, 1, cost, eval, partialCall(returns, ir.Total))
}

func supertypeOf(u *types.Universe, t *types.Type) types.Value {
	return u.Rewrap(u.Super(t.Unwrap()), t)
}

func wrapperOf(_ *types.Universe, t *types.Type) types.Value { return t.Unwrap().Name().Wrapper }

func parametersOf(u *types.Universe, t *types.Type) types.Value {
	var values []types.Value
	for _, p := range t.Unwrap().Params() {
		values = append(values, p.AsValue())
	}
	return u.NewTuple(values...)
}

func fieldCountOf(u *types.Universe, t *types.Type) types.Value {
	if s := shapeOf(u, t.Unwrap()); isStruct(s.of) && !s.isOpen() {
		return types.Int(int64(len(s.fields)))
	}
	return nil
}

func fieldNamesOf(u *types.Universe, t *types.Type) types.Value {
	s := shapeOf(u, t.Unwrap())
	if !isStruct(s.of) || s.isOpen() || s.hasUnknownNames() {
		return nil
	}
	names := make([]types.Value, len(s.fields))
	for i := range names {
		if s.of.IsTuple() {
			names[i] = types.Int(int64(i + 1))
		} else {
			names[i] = types.Symbol(s.names[i])
		}
	}
	return u.NewTuple(names...)
}

// functionName returns the name of a builtin or a named function.
func functionName(v types.Value) (string, bool) {
	if b, ok := v.(*types.Builtin); ok {
		return b.Name, true
	}
	name := v.TypeOf().Name()
	return name.Name, name.IsFunction
}

func evalNameOf(_ *Host, args []types.Value) (_, _ types.Value) {
	if t := typeValue(args[0]); t != nil && t.Unwrap().Kind() == types.KindData {
		return types.Symbol(t.Unwrap().Name().Name), nil
	}
	if name, ok := functionName(args[0]); ok || args[0].TypeOf().Name().IsClosure {
		return types.Symbol(name), nil
	}
	return nil, argumentError("only data types and functions have names")
}

func (c rules) nameOf(args []lattice.Element) Result {
	return outcome(types.SymbolType, ir.Total, c.is(args[0], types.DataType))
}

// evalObjectID hashes what === compares. The number is not the one that Julia gives.
func evalObjectID(_ *Host, args []types.Value) (_, _ types.Value) {
	id := args[0].TypeOf().Hash()
	if t := args[0].TypeOf(); t.IsIdentityFree() || t.IsBits() {
		hash := fnv.New64a()
		hash.Write([]byte(types.Repr(args[0])))
		id ^= hash.Sum64()
	}
	return primitive(types.UInt64, id), nil
}

// objectID is never consistent here, so that our number cannot become part of an answer.
func (rules) objectID([]lattice.Element) Result { return outcome(types.UInt64, ir.Inconsistent, true) }
