package builtin

import (
	"math"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// table holds the rows. The costs of our own primitives are those of the Base functions they stand for.
var table = numbered(withRealRows([codeCount]*Row{
	Tuple:            {Name: "tuple", arity: atLeast(0), Cost: 0, eval: evalTuple, infer: rules.tuple, takesVararg: true},
	Follows:          {Name: "_follows", Private: true, arity: exactly(1), eval: evalEitherWay, infer: rules.follows},
	Svec:             {Name: "svec", arity: atLeast(0), Cost: callCost, eval: evalSvec, infer: rules.svec, foldable: true, takesVararg: true},
	GetField:         {Name: "getfield", arity: arity{2, 4}, Cost: 0, eval: evalGetField, infer: rules.getField},
	SetField:         {Name: "setfield!", arity: arity{3, 4}, Cost: 3, eval: evalSetField, infer: rules.setField},
	NFields:          {Name: "nfields", arity: exactly(1), Cost: 1, eval: evalNFields, infer: rules.nfields},
	FieldType:        {Name: "fieldtype", arity: arity{2, 3}, Cost: 0, eval: evalFieldType, infer: rules.fieldType, foldable: true},
	IsDefined:        {Name: "isdefined", arity: arity{2, 3}, Cost: 1, eval: evalIsDefined, infer: rules.isDefined},
	TypeOf:           {Name: "typeof", arity: exactly(1), Cost: 1, eval: evalTypeOf, infer: rules.typeOf},
	Isa:              {Name: "isa", arity: exactly(2), Cost: 1, eval: evalIsa, infer: rules.isa},
	Subtype:          {Name: "<:", arity: exactly(2), Cost: 10, eval: evalSubtype, infer: rules.subtype},
	Egal:             {Name: "===", arity: exactly(2), Cost: 1, eval: evalEgal, infer: rules.egal},
	TypeAssert:       {Name: "typeassert", arity: exactly(2), Cost: 4, eval: evalTypeAssert, infer: rules.typeAssert},
	IfElse:           {Name: "ifelse", arity: exactly(3), Cost: 1, eval: evalIfElse, infer: rules.ifElse},
	Throw:            {Name: "throw", arity: exactly(1), Cost: 0, eval: evalThrow, infer: rules.throw},
	ThrowMethodError: {Name: "throw_methoderror", arity: atLeast(1), Cost: 1000, eval: evalThrowMethodError, infer: rules.throwMethodError},
	ApplyType:        {Name: "apply_type", arity: atLeast(1), Cost: 10, eval: evalApplyType, infer: rules.applyType, foldable: true, takesVararg: true},
	TypeVar:          {Name: "_typevar", arity: exactly(3), Cost: 100, eval: evalTypeVar, infer: rules.typeVar},
	UnionAll:         {Name: "_unionall", arity: exactly(2), Cost: callCost, eval: evalUnionAll, infer: rules.unionAll, Private: true},
	SizeOf:           {Name: "sizeof", arity: exactly(1), Cost: 1, eval: evalSizeOf, infer: rules.sizeOf, foldable: true},
	CompilerBarrier:  {Name: "compilerbarrier", arity: exactly(2), Cost: 5, eval: evalCompilerBarrier, infer: rules.compilerBarrier},
	DoNotDelete:      {Name: "donotdelete", arity: atLeast(0), Cost: 0, eval: evalDoNotDelete, infer: rules.doNotDelete},

	ApplyIterate: dispatching("_apply_iterate", 2, callCost),
	Invoke:       dispatching("invoke", 2, callCost),
	Applicable:   dispatching("applicable", 1, 40),
	ReturnType:   dispatching("return_type", 1, callCost),

	TypeJoin:        typePair("_typejoin", (*types.Universe).Join),
	TypeIntersect:   typePair("_typeintersect", (*types.Universe).Intersect),
	IsConcreteType:  typeTest("_isconcretetype", (*types.Type).IsConcrete),
	IsAbstractType:  typeTest("_isabstracttype", isAbstractType),
	IsBitsType:      typeTest("_isbitstype", (*types.Type).IsBits),
	IsMutableType:   typeTest("_ismutabletype", isMutableType),
	IsPrimitiveType: typeTest("_isprimitivetype", isPrimitiveType),
	IsStructType:    typeTest("_isstructtype", isStructType),
	IsSingletonType: typeTest("_issingletontype", isSingletonType),
	IsDispatchTuple: typeTest("_isdispatchtuple", (*types.Type).IsDispatchTuple),
	HasFreeVars:     typeTest("_hasfreevars", (*types.Type).HasFreeVars),
	Supertype:       typeQuery("_supertype", 0, types.AnyType, supertypeOf),
	TypeWrapper:     typeQuery("_typewrapper", 0, types.AnyType, wrapperOf),
	TypeParameters:  typeQuery("_typeparameters", 0, types.AnyTuple, parametersOf),
	FieldCount:      typeQuery("_fieldcount", callCost, types.Int64, fieldCountOf),
	FieldNames:      typeQuery("_fieldnames", callCost, types.AnyTuple, fieldNamesOf),

	NameOf:          {Name: "_nameof", arity: exactly(1), Cost: 0, eval: evalNameOf, infer: rules.nameOf, foldable: true},
	ObjectID:        {Name: "_objectid", arity: exactly(1), Cost: callCost, eval: evalObjectID, infer: rules.objectID},
	ArrayRef:        {Name: "arrayref", arity: exactly(3), Cost: 3, eval: evalArrayRef, infer: rules.arrayRef},
	ArraySet:        {Name: "arrayset", arity: exactly(4), Cost: 7, eval: evalArraySet, infer: rules.arraySet},
	ArrayLen:        {Name: "arraylen", arity: exactly(1), Cost: 0, eval: evalArrayLen, infer: rules.arrayLen},
	ArrayIsAssigned: {Name: "_arrayisassigned", arity: exactly(2), Cost: 3, eval: evalArrayIsAssigned, infer: rules.arrayIsAssigned},
	ArrayNew:        {Name: "_arraynew", arity: exactly(2), Cost: 11, eval: evalArrayNew, infer: rules.arrayNew},
	ArrayOf:         {Name: "_arrayof", arity: atLeast(1), Cost: 58, eval: evalArrayOf, infer: rules.arrayOf, takesVararg: true},
	ArrayGrow:       {Name: "_arraygrow", arity: exactly(2), Cost: 29, eval: evalArrayGrow, infer: rules.arrayGrow},
	ArrayShrink:     {Name: "_arrayshrink", arity: exactly(2), Cost: 68, eval: evalArrayShrink, infer: rules.arrayShrink},
	String:          {Name: "_string", arity: atLeast(0), Cost: callCost, eval: evalString, infer: rules.concatenation, takesVararg: true},
	Repr:            {Name: "_repr", arity: exactly(1), Cost: callCost, eval: evalRepr, infer: unknownCall(types.StringType)},
	Symbol:          {Name: "_symbol", arity: exactly(1), Cost: callCost, eval: evalSymbol, infer: partialCall(types.SymbolType, ir.Total)},
	StringCmp:       {Name: "_stringcmp", arity: exactly(2), Cost: 32, eval: evalStringCmp, infer: rules.stringCmp},
	CodeUnit:        {Name: "_codeunit", arity: exactly(2), Cost: 29, eval: evalCodeUnit, infer: partialCall(types.UInt8, ir.GlobalMemory)},
	StringLength:    {Name: "_stringlength", arity: exactly(1), Cost: callCost, eval: evalStringLength, infer: rules.stringLength},
	StringChar:      {Name: "_stringchar", arity: exactly(2), Cost: 51, eval: evalStringChar, infer: partialCall(types.Char, ir.Inconsistent|ir.GlobalMemory)},
	Substring:       {Name: "_substring", arity: exactly(3), Cost: callCost, eval: evalSubstring, infer: unknownCall(types.StringType)},
	Rand:            {Name: "_rand", arity: exactly(0), Cost: 61, eval: evalRand, infer: unknownCall(types.UInt64)},
	FloatPow:        {Name: "_floatpow", arity: exactly(2), Cost: callCost, eval: evalFloatPow, infer: rules.floatArithmetic},
	FloatRem:        {Name: "_floatrem", arity: exactly(2), Cost: 39, eval: floatOp(math.Mod), infer: rules.floatArithmetic},
	FloatMath:       {Name: "_floatmath", arity: exactly(2), Cost: callCost, eval: evalFloatMath, infer: rules.floatMath},

	NegInt:         intrinsic("neg_int", 1, 0, integerOp(negate), rules.integerArithmetic),
	AddInt:         intrinsic("add_int", 2, 1, integerOp(add), rules.integerArithmetic),
	SubInt:         intrinsic("sub_int", 2, 1, integerOp(subtract), rules.integerArithmetic),
	MulInt:         intrinsic("mul_int", 2, 3, integerOp(multiply), rules.integerArithmetic),
	XorInt:         intrinsic("xor_int", 2, 1, integerOp(xor), rules.integerArithmetic),
	BswapInt:       intrinsic("bswap_int", 1, 1, integerOp(swapBytes), rules.integerArithmetic),
	CtpopInt:       intrinsic("ctpop_int", 1, 1, integerOp(countOnes), rules.integerArithmetic),
	CtlzInt:        intrinsic("ctlz_int", 1, 1, integerOp(leadingZeros), rules.integerArithmetic),
	CttzInt:        intrinsic("cttz_int", 1, 1, integerOp(trailingZeros), rules.integerArithmetic),
	FlipsignInt:    intrinsic("flipsign_int", 2, 1, integerOp(flipSign), rules.integerArithmetic),
	AndInt:         intrinsic("and_int", 2, 1, integerOp(and), absorbedBy(false)),
	OrInt:          intrinsic("or_int", 2, 1, integerOp(or), absorbedBy(true)),
	NotInt:         intrinsic("not_int", 1, 0, integerOp(complement), rules.not),
	ShlInt:         intrinsic("shl_int", 2, 1, shiftOp(shiftLeft), rules.shift),
	LshrInt:        intrinsic("lshr_int", 2, 1, shiftOp(shiftRight), rules.shift),
	AshrInt:        intrinsic("ashr_int", 2, 1, shiftOp(shiftArithmetic), rules.shift),
	SdivInt:        intrinsic("sdiv_int", 2, 20, divisionOp(signedQuotient), rules.integerArithmetic),
	UdivInt:        intrinsic("udiv_int", 2, 20, divisionOp(unsignedQuotient), rules.integerArithmetic),
	SremInt:        intrinsic("srem_int", 2, 20, divisionOp(signedRemainder), rules.integerArithmetic),
	UremInt:        intrinsic("urem_int", 2, 20, divisionOp(unsignedRemainder), rules.integerArithmetic),
	CheckedSdivInt: intrinsic("checked_sdiv_int", 2, 40, divisionOp(signedQuotient), checkedDivision(true)),
	CheckedUdivInt: intrinsic("checked_udiv_int", 2, 40, divisionOp(unsignedQuotient), checkedDivision(false)),
	CheckedSremInt: intrinsic("checked_srem_int", 2, 40, divisionOp(signedRemainder), checkedDivision(false)),
	CheckedUremInt: intrinsic("checked_urem_int", 2, 40, divisionOp(unsignedRemainder), checkedDivision(false)),
	CheckedSaddInt: intrinsic("checked_sadd_int", 2, 2, overflowOp(signedSum), rules.overflowArithmetic),
	CheckedUaddInt: intrinsic("checked_uadd_int", 2, 2, overflowOp(unsignedSum), rules.overflowArithmetic),
	CheckedSsubInt: intrinsic("checked_ssub_int", 2, 2, overflowOp(signedDifference), rules.overflowArithmetic),
	CheckedUsubInt: intrinsic("checked_usub_int", 2, 2, overflowOp(unsignedDifference), rules.overflowArithmetic),
	CheckedSmulInt: intrinsic("checked_smul_int", 2, 5, overflowOp(signedProduct), rules.overflowArithmetic),
	CheckedUmulInt: intrinsic("checked_umul_int", 2, 5, overflowOp(unsignedProduct), rules.overflowArithmetic),
	EqInt:          intrinsic("eq_int", 2, 1, integerTest(equal), rules.integerComparison),
	NeInt:          intrinsic("ne_int", 2, 1, integerTest(unequal), rules.integerComparison),
	SltInt:         intrinsic("slt_int", 2, 1, integerTest(signedLess), rules.integerComparison),
	SleInt:         intrinsic("sle_int", 2, 1, integerTest(signedAtMost), rules.integerComparison),
	UltInt:         intrinsic("ult_int", 2, 1, integerTest(unsignedLess), rules.integerComparison),
	UleInt:         intrinsic("ule_int", 2, 1, integerTest(unsignedAtMost), rules.integerComparison),
	NegFloat:       intrinsic("neg_float", 1, 1, floatBitsOp(floatNegate), rules.floatArithmetic),
	AddFloat:       intrinsic("add_float", 2, 2, floatOp(floatSum), rules.floatArithmetic),
	SubFloat:       intrinsic("sub_float", 2, 2, floatOp(floatDifference), rules.floatArithmetic),
	MulFloat:       intrinsic("mul_float", 2, 8, floatOp(floatProduct), rules.floatArithmetic),
	DivFloat:       intrinsic("div_float", 2, 10, floatOp(floatQuotient), rules.floatArithmetic),
	MinFloat:       intrinsic("min_float", 2, 1, floatOp(floatMin), rules.floatArithmetic),
	MaxFloat:       intrinsic("max_float", 2, 1, floatOp(floatMax), rules.floatArithmetic),
	AbsFloat:       intrinsic("abs_float", 1, 2, floatBitsOp(floatAbs), rules.floatArithmetic),
	CopysignFloat:  intrinsic("copysign_float", 2, 2, floatBitsOp(floatCopySign), rules.floatArithmetic),
	FmaFloat:       intrinsic("fma_float", 3, 8, floatBitsOp(fusedMultiplyAdd), rules.floatArithmetic),
	MuladdFloat:    intrinsic("muladd_float", 3, 8, floatBitsOp(fusedMultiplyAdd), rules.floatArithmetic),
	CeilLlvm:       intrinsic("ceil_llvm", 1, 10, unaryFloatOp(math.Ceil), rules.floatArithmetic),
	FloorLlvm:      intrinsic("floor_llvm", 1, 10, unaryFloatOp(math.Floor), rules.floatArithmetic),
	TruncLlvm:      intrinsic("trunc_llvm", 1, 10, unaryFloatOp(math.Trunc), rules.floatArithmetic),
	RintLlvm:       intrinsic("rint_llvm", 1, 10, unaryFloatOp(math.RoundToEven), rules.floatArithmetic),
	SqrtLlvm:       intrinsic("sqrt_llvm", 1, 20, unaryFloatOp(math.Sqrt), rules.floatArithmetic),
	EqFloat:        intrinsic("eq_float", 2, 2, floatTest(floatEqual), rules.floatComparison),
	NeFloat:        intrinsic("ne_float", 2, 2, floatTest(floatUnequal), rules.floatComparison),
	LtFloat:        intrinsic("lt_float", 2, 2, floatTest(floatLess), rules.floatComparison),
	LeFloat:        intrinsic("le_float", 2, 2, floatTest(floatAtMost), rules.floatComparison),
	Fpiseq:         intrinsic("fpiseq", 2, 1, floatTest(floatSame), rules.floatComparison),
	NegFloatFast:   intrinsic("neg_float_fast", 1, 1, floatBitsOp(floatNegate), inconsistent(rules.floatArithmetic)),
	AddFloatFast:   intrinsic("add_float_fast", 2, 2, floatOp(floatSum), inconsistent(rules.floatArithmetic)),
	SubFloatFast:   intrinsic("sub_float_fast", 2, 2, floatOp(floatDifference), inconsistent(rules.floatArithmetic)),
	MulFloatFast:   intrinsic("mul_float_fast", 2, 8, floatOp(floatProduct), inconsistent(rules.floatArithmetic)),
	DivFloatFast:   intrinsic("div_float_fast", 2, 10, floatOp(floatQuotient), inconsistent(rules.floatArithmetic)),
	MinFloatFast:   intrinsic("min_float_fast", 2, 1, floatOp(floatMin), rules.floatArithmetic),
	MaxFloatFast:   intrinsic("max_float_fast", 2, 1, floatOp(floatMax), rules.floatArithmetic),
	EqFloatFast:    intrinsic("eq_float_fast", 2, 1, floatTest(floatEqual), inconsistent(rules.floatComparison)),
	NeFloatFast:    intrinsic("ne_float_fast", 2, 1, floatTest(floatUnequal), inconsistent(rules.floatComparison)),
	LtFloatFast:    intrinsic("lt_float_fast", 2, 1, floatTest(floatLess), inconsistent(rules.floatComparison)),
	LeFloatFast:    intrinsic("le_float_fast", 2, 1, floatTest(floatAtMost), inconsistent(rules.floatComparison)),
	SqrtLlvmFast:   volatile("sqrt_llvm_fast", 1, 20, unaryFloatOp(math.Sqrt), inconsistent(rules.floatArithmetic)),
	Bitcast:        intrinsic("bitcast", 2, 0, reinterpreting.eval, reinterpreting.infer),
	SextInt:        intrinsic("sext_int", 2, 0, signExtending.eval, signExtending.infer),
	ZextInt:        intrinsic("zext_int", 2, 0, zeroExtending.eval, zeroExtending.infer),
	TruncInt:       intrinsic("trunc_int", 2, 0, truncating.eval, truncating.infer),
	Fptoui:         intrinsic("fptoui", 2, 1, floatToUnsigned.eval, floatToUnsigned.infer),
	Fptosi:         intrinsic("fptosi", 2, 1, floatToSigned.eval, floatToSigned.infer),
	Uitofp:         intrinsic("uitofp", 2, 1, unsignedToFloat.eval, unsignedToFloat.infer),
	Sitofp:         intrinsic("sitofp", 2, 1, signedToFloat.eval, signedToFloat.infer),
	Fptrunc:        intrinsic("fptrunc", 2, 1, floatTruncating.eval, floatTruncating.infer),
	Fpext:          intrinsic("fpext", 2, 1, floatExtending.eval, floatExtending.infer),
	AddPtr:         intrinsic("add_ptr", 2, 1, pointerOp(add), rules.pointerArithmetic),
	SubPtr:         intrinsic("sub_ptr", 2, 1, pointerOp(subtract), rules.pointerArithmetic),
	HaveFma:        volatile("have_fma", 1, 1, evalHaveFma, rules.haveFma),
	PointerRef:     volatile("pointerref", 3, 4, refuses("reading through a pointer"), rules.pointerRef),
	PointerSet:     volatile("pointerset", 4, 5, refuses("writing through a pointer"), rules.pointerSet),
}))

// numbered gives each row its code and its value.
func numbered(rows [codeCount]*Row) [codeCount]*Row {
	for i, r := range rows {
		r.Code = Code(i)
		r.Private = r.Private || firstPrivate <= r.Code && !r.Intrinsic && !r.Real
		if r.Intrinsic {
			r.Value = types.NewIntrinsic(r.Name, i)
		} else {
			r.Value = types.NewBuiltin(r.Name, i)
		}
	}
	return rows
}

func intrinsic(name string, operands, cost int, eval evaluator, infer transfer) *Row {
	return &Row{Name: name, Intrinsic: true, foldable: true, arity: exactly(operands), Cost: cost, eval: eval, infer: infer}
}

// volatile is an intrinsic whose result depends on more than its arguments.
func volatile(name string, operands, cost int, eval evaluator, infer transfer) *Row {
	r := intrinsic(name, operands, cost, eval, infer)
	r.foldable = false
	return r
}

// dispatching is a builtin of which nothing is known without the method tables.
func dispatching(name string, leastArgs, cost int) *Row {
	return &Row{Name: name, Dispatches: true, arity: atLeast(leastArgs), Cost: cost, eval: refuses(name + " without method tables"), infer: unknownCall(types.Any)}
}
