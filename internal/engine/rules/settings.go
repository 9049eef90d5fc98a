// Package rules holds the settings of the inference engine.
package rules

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/runtime/world"
)

// Settings are the engine's own heuristics.
type Settings struct {
	MaxMethods        int `setting:"max_methods" help:"A call that more methods match is not inferred and gives Any."`
	MaxProgramMethods int `setting:"max_methods_own_functions" help:"The same limit for the functions that the program itself defines. 0 leaves it to max_methods."`
	MaxUnionSplitting int `setting:"max_union_splitting" help:"Most combinations of union members for which a call is split. The largest union counts as two."`
	MaxApplyUnionEnum int `setting:"max_apply_union_enum" help:"Most combinations of union members for which a splat is split."`
	MaxTupleSplat     int `setting:"max_tuple_splat" help:"Most elements of an iterator that a splat follows one by one."`

	MatchOrder string `setting:"match_order" values:"table,reversed,age" help:"The order in which equally specific methods are inferred and their results merged: as the table holds them, the reverse, or oldest first."`

	CompiledSignatures string `setting:"infer_compiled_signatures" values:"each,sole,none" help:"Also infer the wider signature that a call is compiled for, unless it is inlined: for each method of the call, only for a call of one method that gives neither Any nor Union{}, or never."`

	Effects             bool `setting:"infer_effects" help:"Infer effects. Without them no call is foldable or removable."`
	ConcreteEvaluation  bool `setting:"concrete_evaluation" help:"Run a foldable call whose arguments are all constant."`
	PureEvaluation      bool `setting:"pure_evaluation" help:"Run a call of a @pure method on constants before inferring it, whatever its effects."`
	ExceptionTypes      bool `setting:"infer_exceptions" help:"Track what is thrown: only statements that can throw reach a catch block, and its variable has a type."`
	Applicable          bool `setting:"infer_applicable" help:"Decide a call of applicable from the method table."`
	ParamsKnownDefined  bool `setting:"static_params_known_defined" help:"A static parameter that every call fixes is known to be defined, though its value is not known."`
	LengthsAreInts      bool `setting:"vararg_length_is_int" help:"A static parameter that is the length of a Vararg is an Int, though its value is not known."`
	ReturnTypeOfSig     bool `setting:"return_type_of_signature" help:"Infer return_type of a whole signature, and not only of a function and its argument types."`
	ArgumentsFixParams  bool `setting:"one_argument_fixes_static_param" help:"A static parameter that one argument fixes is known, even if the call may not match the method as a whole."`
	TriesUnionBounds    bool `setting:"dispatch_tries_union_bounds" help:"Dispatch tries each member of a union that bounds a type's parameter. Without it Julia misses methods, and such a call is refused."`
	SplatsNamedFields   bool `setting:"splat_named_tuple_fields" help:"Splatting a named tuple passes on what is known of its fields, and not only their types."`
	ChecksAreConsistent bool `setting:"bounds_checks_consistent" help:"Asking whether bounds are checked is inconsistent only under @inbounds, where the call is also never run unless it is promised to be consistent."`
	GlobalsStayDefined  bool `setting:"globals_stay_defined" help:"A global variable that has a value is taken to have one for good, so reading it cannot throw."`
	FoldsPastInference  bool `setting:"fold_calls_of_return_type" help:"A call may be run at compile time even if it may call Core.Compiler.return_type."`
	MergeRevisited      bool `setting:"merge_revisited_values" help:"A statement that is inferred again keeps the merge of its old and new results."`
	SkipThrowBlocks     bool `setting:"unoptimize_throw_blocks" help:"Do not infer calls on a path that can only end in throw."`

	ConditionalReturns   bool `setting:"conditional_returns" help:"A Bool result can narrow the caller's variable that was passed in (InterConditional)."`
	ConditionalArguments bool `setting:"conditional_bool_arguments" help:"A Bool argument is a condition on itself, so a caller's condition passes through the callee."`
	SettleConditionals   bool `setting:"settle_conditional_returns" help:"A constant Bool returned after a condition is read as that kind of condition. Without it a cycle can keep merging the two for ever (JuliaLang/julia#54886)."`
	IsaNarrowsType       bool `setting:"isa_narrows_type" help:"A failed x isa T rules the type of x out of a variable T that holds one of several types."`
	IsaNarrowsToKind     bool `setting:"isa_narrows_to_kind" help:"After x isa DataType, or another kind, x has that kind and is no longer a Type{<:T}."`
	NarrowsAssigned      bool `setting:"narrow_assigned_values" help:"A test of the value of an assignment, as in (v = f()) === nothing, narrows the variable."`
	NarrowByUse          bool `setting:"narrow_by_use" help:"A type assertion or a call that returns narrows the variables it was given."`
	BuiltinIfElse        bool `setting:"ifelse_is_builtin" help:"Base.ifelse is the builtin itself, and not a method that calls it."`
	CheckConditions      bool `setting:"non_bool_condition_throws" help:"A branch on a value that cannot be a Bool reaches neither side."`

	RefineEachCase      bool `setting:"refine_each_case" help:"Use constant arguments for every matching method, and not only when just one of them returns."`
	KeepBetterEffects   bool `setting:"keep_better_effects" help:"Keep the effects of a refined result that is thrown away for being wider."`
	QueryIsCaller       bool `setting:"query_frame_on_stack" help:"The limiter sees the query's own frame from the calls it makes itself or through const-prop."`
	SkipUnusedCycles    bool `setting:"skip_unused_cycles" help:"A recursive call whose value is unused is not inferred."`
	CachesLimitedBodies bool `setting:"cache_limited_bodies" help:"A frame's result is cached, without its code, if only other statements rest on recursion that was cut short."`
	InlinesWidened      bool `setting:"inline_widened_calls" help:"A call whose signature the limiter widened is inlined, if the wider one was first inferred for that call."`
	KeepAllIR           bool `setting:"cache_noninlineable_ir" help:"Keep the optimised IR of a concrete signature even if it is too costly to inline."`

	Base             string `setting:"base_library" values:"1.12,1.10,1.9,1.8,1.6" help:"The release whose Base the prelude stands for. A call that the prelude infers otherwise is refused."`
	CapturesByTypeof bool   `setting:"closures_capture_by_typeof" help:"The built-in front end makes a closure hold a captured type as a DataType, not as a Type{T}."`
	SharedFinally    bool   `setting:"shared_finally_block" help:"The built-in front end emits a finally block once, so that the paths through it merge."`
	KeywordsHoldKeys bool   `setting:"keyword_pairs_hold_keys" help:"The built-in front end makes kwargs... a Pairs that holds a tuple of its keys."`
	SorterIsFetched  bool   `setting:"keyword_sorter_is_fetched" help:"The built-in front end fetches a function's keyword sorter before calling it, so a call of one that has none gives Any."`
	AlwaysConverts   bool   `setting:"convert_without_isa" help:"The built-in front end converts to a declared type without first testing whether the value has it."`
}

// Dialect is how the built-in front end lowers source under these settings.
func (s *Settings) Dialect() (d ir.Dialect) {
	if s.CapturesByTypeof {
		d |= ir.CapturesByTypeof
	}
	if s.SharedFinally {
		d |= ir.SharedFinally
	}
	if s.AlwaysConverts {
		d |= ir.AlwaysConverts
	}
	if !s.NarrowsAssigned {
		d |= ir.AssignmentsCopy
	}
	if s.KeywordsHoldKeys {
		d |= ir.KeywordsHoldKeys
	}
	return d
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{
		MaxMethods: 3, MaxUnionSplitting: 4, MaxApplyUnionEnum: 8, MaxTupleSplat: 32, Base: "1.12",
		MatchOrder: string(world.TableOrder), CompiledSignatures: "each",
		Effects: true, ConcreteEvaluation: true, ExceptionTypes: true, Applicable: true,
		ConditionalReturns: true, ConditionalArguments: true, SettleConditionals: true,
		IsaNarrowsType: true, IsaNarrowsToKind: true, LengthsAreInts: true, ReturnTypeOfSig: true, TriesUnionBounds: true,
		ParamsKnownDefined: true, SplatsNamedFields: true,
		NarrowsAssigned: true, NarrowByUse: true, CheckConditions: true, RefineEachCase: true, KeepBetterEffects: true, InlinesWidened: true,
	}
}
