package opt

// Settings are the optimiser's parameters.
type Settings struct {
	InlineCostThreshold     int  `setting:"inline_cost_threshold" help:"Highest cost of a method that is inlined without being declared @inline."`
	InlineNonleafPenalty    int  `setting:"inline_nonleaf_penalty" help:"Cost of a dynamic call."`
	InlineTupleretBonus     int  `setting:"inline_tupleret_bonus" help:"Added to the threshold for a method that returns a tuple whose type is not concrete."`
	InlineErrorPathCost     int  `setting:"inline_error_path_cost" help:"Cost of a dynamic call on the way to a throw; 0 costs it like any other."`
	InlineUnionPenalty      bool `setting:"inline_union_penalty" help:"In a method with an argument of union type, isa on a union costs as much as a dynamic call."`
	InlineMethodErrors      bool `setting:"inline_method_errors" help:"A call that may match no method ends in a throw, not in a dynamic call."`
	InlineAbstractSplits    bool `setting:"inline_abstract_splits" help:"A call is split among its methods even if their signatures are abstract."`
	InlineUnknownParams     bool `setting:"inline_unknown_static_params" help:"A method is inlined even if a static parameter is not known."`
	InlineSplatLimit        int  `setting:"inline_max_tuple_splat" help:"Longest tuple whose splat is rewritten as a plain call."`
	InlineMaxFreeIntrinsics int  `setting:"inline_max_free_intrinsics" help:"A straight body with more zero-cost intrinsics stays a call, at the body's cost, to save time; 0 always copies it, as Julia does."`
	FreeUnknownIntrinsic    bool `setting:"free_unknown_intrinsic" help:"A call of an intrinsic that is not known costs nothing, as before July 2018."`

	LiteralStaticParams bool `setting:"literal_static_params" help:"A constant static parameter becomes a literal when IR is built (Julia #47490)."`
	GlobalsAsStatements bool `setting:"inline_globals_as_statements" help:"A constant global that is passed to an inlined call becomes a statement, and so is widened in the cache."`
	WidenCachedIR       bool `setting:"widen_cached_ir" help:"Cached IR holds plain types, without constants and partial elements."`
	SplatAsSvec         bool `setting:"splat_tuples_as_svec" help:"A tuple in a splat that stays is copied to a SimpleVector, whose items semi-concrete evaluation cannot see."`
	RefineEffects       bool `setting:"refine_effects_after_optimising" help:"Optimised code may prove effects absent that inference could not."`

	DebugRecords    bool `setting:"debug_records" help:"Keep records that tie source variables to IR values. They change no answer."`
	ByAddress       bool `setting:"by_address" help:"Run the late pass that hands large values over by address, on a copy. It changes no answer."`
	ByAddressFields int  `setting:"by_address_fields" help:"Most fields of a struct that is still handed over by value."`

	Faults Faults `group:"Optimiser faults"`
}

// Faults each remove one step of a pass, so that the verifier has something to find.
// No release of Julia is modelled with any of them.
type Faults struct {
	KeepDeref           bool `setting:"fault_keep_deref" help:"Promoting a box to a value keeps the deref of its debug record (after Swift #42245)."`
	RecordStorageType   bool `setting:"fault_record_storage_type" help:"Promoting a box records the box's type as the variable's (after Swift #42245)."`
	VerifierUsesStorage bool `setting:"fault_verifier_storage_type" help:"The verifier takes a boxed variable's type from its storage, and rejects valid IR (after Swift #42245)."`
	SkipTupleCast       bool `setting:"fault_skip_tuple_cast" help:"The by-address pass leaves an address cast to a tuple unrewritten (after Swift #72363)."`
	FoldUpsilons        bool `setting:"fault_fold_upsilons" help:"Semi-concrete evaluation turns the stores that feed a catch block into literals, as Julia 1.12.5 does."`
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{
		InlineCostThreshold: 100, InlineNonleafPenalty: 1000, InlineTupleretBonus: 250, InlineSplatLimit: 32,
		InlineMethodErrors: true, InlineAbstractSplits: true, InlineUnknownParams: true,
		LiteralStaticParams: true, WidenCachedIR: true, SplatAsSvec: true, RefineEffects: true,
		ByAddressFields: 4,
	}
}
