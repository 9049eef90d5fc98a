package types

import "slices"

// The core types. They are set once at start-up, belong to every universe and must not be assigned.
var (
	Any, Bottom *Type
	// The kinds, which are the types of types, and the types of the other parameters.
	DataType, UnionKind, UnionAllKind, TypeofBottom, TypeVarType, VarargType *Type
	// AnyType is `Type`, AnyTuple is `Tuple` and EmptyTuple is `Tuple{}`.
	AnyType, AnyTuple, EmptyTuple *Type

	Number, Real, Integer, Signed, Unsigned, AbstractFloat, AbstractChar, AbstractString *Type

	Bool, Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64, Float32, Float64, Char *Type

	StringType, SymbolType, Nothing, Box         *Type
	Function, BuiltinFunction, IntrinsicFunction *Type
	AbstractArray, DenseArray, Array, Ref, Ptr   *Type

	// SimpleVector is a list whose type says nothing of its items, which are the Fields of an Object.
	SimpleVector *Type

	// The exceptions that builtins throw.
	Exception, ErrorException, BoundsError, TypeError, MethodError, UndefVarError *Type
	UndefRefError, DivideError, FieldError, ArgumentError, StackOverflowError     *Type

	TupleName, TypeTypeName, ArrayName, PtrName *TypeName

	NothingValue, True, False Value
)

var (
	core       *Universe // frozen; the root of all others
	coreNames  []*TypeName
	literalOne *Type
	namedTuple *TypeName
)

// CoreTypes lists the names of the core types, each after its supertype.
func CoreTypes() []*TypeName { return slices.Clone(coreNames) }

func init() {
	core = &Universe{}
	declareRoots()
	declareNumbers()
	declareContainers()
	declareKinds()
	declareExceptions()
	for _, t := range []*Type{Box, BuiltinFunction, IntrinsicFunction, TypeofBottom, VarargType} {
		t.name.Unexported = true
	}
	for _, n := range coreNames {
		core.TypeType(n.Wrapper)
	}
	core.Freeze()
}

func declareCore(d Declaration, super *Type) *TypeName {
	d.Module = "Core"
	n := core.Declare(d)
	n.inherit(super)
	n.isCore = true
	coreNames = append(coreNames, n)
	return n
}

func coreAbstract(name string, super *Type, params ...*Type) *Type {
	return declareCore(Declaration{Name: name, Abstract: true, Params: params}, super).Wrapper
}

func corePrimitive(name string, super *Type, bits int, params ...*Type) *Type {
	return declareCore(Declaration{Name: name, Bits: bits, Params: params}, super).Wrapper
}

func coreStruct(name string, super *Type, minInitialised int, fields ...Field) *Type {
	n := declareCore(Declaration{Name: name}, super)
	core.SetFields(n, fields, minInitialised)
	return n.Wrapper
}

// coreOpaque declares a type whose values this package represents in its own way.
func coreOpaque(d Declaration, super *Type, traits flags, fields ...Field) *Type {
	n := declareCore(d, super)
	n.opaque = true
	core.SetFields(n, fields, len(fields))
	n.Wrapper.flags |= traits
	return n.Wrapper
}

func field(name string, t *Type) Field { return Field{Name: name, Type: t} }

func freeVar(name string) *Type { return core.NewVar(name, Bottom, Any) }

func declareRoots() {
	// The constructors compare names with these two, so they must exist before any type does.
	TupleName = &TypeName{Name: "Tuple", Module: "Core", hash: hashString(0, "Tuple"), height: 1, complete: true}
	TypeTypeName = &TypeName{Name: "Type", Module: "Core", hash: hashString(0, "Type"), height: 1, Abstract: true}

	Bottom = core.newNode(KindBottom, nil, nil, seed(KindBottom, nil))
	Bottom.flags = rigid | tame | uninhabited | mutationFree | identityFree
	top := core.Declare(Declaration{Name: "Any", Module: "Core", Abstract: true})
	Any = top.Wrapper
	top.super, top.height, top.lineage = Any, 0, ""
	TupleName.lineage, TypeTypeName.lineage = Step("", TupleName.hash), Step("", TypeTypeName.hash)

	TupleName.super, TypeTypeName.super = Any, Any
	AnyTuple, EmptyTuple = core.Tuple(core.Vararg(Any, nil)), core.Tuple()
	TypeTypeName.vars = []*Type{freeVar("T")}
	AnyType = core.Signature(TypeTypeName.vars, core.data(TypeTypeName, TypeTypeName.vars))
	TupleName.Wrapper, TypeTypeName.Wrapper = AnyTuple, AnyType
	coreNames = []*TypeName{top, TupleName, TypeTypeName}

	Nothing = coreStruct("Nothing", Any, 0)
	NothingValue = Nothing.Instance()
	Function = coreAbstract("Function", Any)
	BuiltinFunction = coreAbstract("Builtin", Function)
	IntrinsicFunction = corePrimitive("IntrinsicFunction", BuiltinFunction, 32)
}

func declareNumbers() {
	Number = coreAbstract("Number", Any)
	Real = coreAbstract("Real", Number)
	AbstractFloat, Integer = coreAbstract("AbstractFloat", Real), coreAbstract("Integer", Real)
	Signed, Unsigned = coreAbstract("Signed", Integer), coreAbstract("Unsigned", Integer)
	Bool = corePrimitive("Bool", Integer, 8)
	Int8, UInt8 = corePrimitive("Int8", Signed, 8), corePrimitive("UInt8", Unsigned, 8)
	Int16, UInt16 = corePrimitive("Int16", Signed, 16), corePrimitive("UInt16", Unsigned, 16)
	Int32, UInt32 = corePrimitive("Int32", Signed, 32), corePrimitive("UInt32", Unsigned, 32)
	Int64, UInt64 = corePrimitive("Int64", Signed, 64), corePrimitive("UInt64", Unsigned, 64)
	Float32, Float64 = corePrimitive("Float32", AbstractFloat, 32), corePrimitive("Float64", AbstractFloat, 64)
	AbstractChar = coreAbstract("AbstractChar", Any)
	Char = corePrimitive("Char", AbstractChar, 32)

	False, True = &Bits{Type: Bool}, &Bits{Type: Bool, Bits: 1}
	for i := range smallInts {
		smallInts[i] = Bits{Type: Int64, Bits: uint64(i + smallestInt)}
	}
	literalOne = core.IntParam(1)
}

func declareContainers() {
	AbstractString = coreAbstract("AbstractString", Any)
	StringType = coreOpaque(Declaration{Name: "String", Mutable: true}, AbstractString, mutationFree|identityFree)
	SymbolType = coreOpaque(Declaration{Name: "Symbol", Mutable: true}, Any, mutationFree|identityFree)

	AbstractArray = coreAbstract("AbstractArray", Any, freeVar("T"), freeVar("N"))
	vars := []*Type{freeVar("T"), freeVar("N")}
	DenseArray = coreAbstract("DenseArray", core.data(AbstractArray.Unwrap().name, vars), vars...)
	vars = []*Type{freeVar("T"), freeVar("N")}
	Array = coreOpaque(Declaration{Name: "Array", Mutable: true, Params: vars}, core.data(DenseArray.Unwrap().name, vars), 0)
	Ref = coreAbstract("Ref", Any, freeVar("T"))
	vars = []*Type{freeVar("T")}
	Ptr = corePrimitive("Ptr", core.data(Ref.Unwrap().name, vars), 64, vars...)
	ArrayName, PtrName = Array.Unwrap().name, Ptr.Unwrap().name

	vars = []*Type{freeVar("names"), core.NewVar("T", Bottom, AnyTuple)}
	namedTuple = declareCore(Declaration{Name: "NamedTuple", Params: vars}, Any)
	namedTuple.complete = true

	SimpleVector = coreOpaque(Declaration{Name: "SimpleVector"}, Any, identityFree)

	box := declareCore(Declaration{Name: "Box", Mutable: true}, Any)
	core.SetFields(box, []Field{field("contents", Any)}, 0)
	Box = box.Wrapper
}

func declareKinds() {
	TypeVarType = coreOpaque(Declaration{Name: "TypeVar", Mutable: true}, Any, 0,
		Field{Name: "name", Type: SymbolType, Const: true}, Field{Name: "lb", Type: Any, Const: true}, Field{Name: "ub", Type: Any, Const: true})
	VarargType = coreOpaque(Declaration{Name: "TypeofVararg"}, Any, mutationFree)
	DataType = coreOpaque(Declaration{Name: "DataType", Mutable: true}, AnyType.Body(), mutationFree)
	UnionKind = coreOpaque(Declaration{Name: "Union"}, AnyType.Body(), mutationFree, field("a", Any), field("b", Any))
	UnionAllKind = coreOpaque(Declaration{Name: "UnionAll"}, AnyType.Body(), mutationFree, field("var", TypeVarType), field("body", Any))
	TypeofBottom = coreOpaque(Declaration{Name: "TypeofBottom"}, core.TypeType(Bottom), mutationFree|identityFree)
	TypeofBottom.value = Bottom
	for _, kind := range []*Type{DataType, UnionKind, UnionAllKind, TypeofBottom} {
		kind.name.isKind = true
		kind.flags |= mentionsKind
	}
}

func declareExceptions() {
	Exception = coreAbstract("Exception", Any)
	ErrorException = coreStruct("ErrorException", Exception, 1, field("msg", AbstractString))
	ArgumentError = coreStruct("ArgumentError", Exception, 1, field("msg", AbstractString))
	BoundsError = coreStruct("BoundsError", Exception, 0, field("a", Any), field("i", Any))
	TypeError = coreStruct("TypeError", Exception, 4, field("func", SymbolType),
		field("context", core.Union(AbstractString, SymbolType)), field("expected", AnyType), field("got", Any))
	MethodError = coreStruct("MethodError", Exception, 3, field("f", Any), field("args", Any), field("world", UInt64))
	UndefVarError = coreStruct("UndefVarError", Exception, 2, field("var", SymbolType), field("world", UInt64), field("scope", Any))
	FieldError = coreStruct("FieldError", Exception, 2, field("type", DataType), field("field", SymbolType))
	UndefRefError = coreStruct("UndefRefError", Exception, 0)
	DivideError = coreStruct("DivideError", Exception, 0)
	StackOverflowError = coreStruct("StackOverflowError", Exception, 0)
}
