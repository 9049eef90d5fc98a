// Package widening holds the settings of the lattice: how it merges, and how it limits the size of a type.
package widening

// Settings are the rules of merging and size limiting that differ between Julia releases.
type Settings struct {
	MaxUnionLength     int `setting:"max_typeunion_length" help:"A merged union with more members than this is simplified."`
	MaxTuplelessUnion  int `setting:"max_tupleless_union_length" help:"A larger limit for a union that has no tuple among its members. No Julia release has this."`
	MaxUnionComplexity int `setting:"max_typeunion_complexity" help:"A merged union with more unions than this inside its tuples is simplified."`

	AbstractMembersCountTwice bool          `setting:"abstract_members_count_twice" help:"Each abstract member adds to a union's length, in place of a separate cap on abstract members."`
	VarargAddsComplexity      bool          `setting:"vararg_adds_complexity" help:"A Vararg counts as a union and a merged Vararg must stay simple, which stops tuples nesting without end."`
	VarargSplitsOverUnion     bool          `setting:"vararg_splits_over_union" help:"Tuple{Vararg{T}} is seen to lie in a union that covers each of its lengths by a different member."`
	KeepSimpleUnions          bool          `setting:"keep_simple_unions" help:"A simple union may keep several members of one type name."`
	MergeKeepsSupertype       bool          `setting:"merge_keeps_supertype" help:"Merging a type with its supertype gives that supertype, however complex."`
	MergeRelatedNames         bool          `setting:"merge_related_names" help:"A complex union folds a member into an abstract member whose name it descends from."`
	UnionOverflow             UnionOverflow `setting:"union_overflow" values:"keep,tuple_fields,tuple" help:"A union still too complex: keep it, or widen its tuple's union fields or whole tuple and else give Any."`

	TuplesKeepSingletons   bool `setting:"tuples_keep_singletons" help:"A tuple is partial even if its only constant fields are singletons."`
	MergeFieldsRecursively bool `setting:"merge_fields_recursively" help:"Fields of partial elements are merged in full, not widened at once when they differ."`
	PartialTracksDefined   bool `setting:"partial_tracks_defined" help:"A partial struct lists only fields that are certainly defined."`
	UndefinedFieldsFit     bool `setting:"undefined_fields_fit" help:"A constant's undefined field lies below any field of a partial struct."`
	VariablesKeepLarger    bool `setting:"variables_keep_larger" help:"Where paths join, a variable takes the larger of its two elements without widening it."`
	MergeComparesFirst     bool `setting:"merge_compares_first" help:"Merge returns the larger operand before it looks at conditions or accuracy marks."`
	LimitedAccuracySticks  bool `setting:"limited_accuracy_sticks" help:"A merge keeps an accuracy mark even when the other operand is wider."`

	NamedTuplesInFull bool `setting:"named_tuples_in_full" help:"JSON output spells the type of a named tuple as NamedTuple{names, T}, not with @NamedTuple."`

	IntrinsicTypes         bool `setting:"intrinsic_singleton_types" help:"Each intrinsic has a type of its own, as builtins do. No Julia release has this."`
	PartialNeedsSimpleType bool `setting:"partial_needs_simple_type" help:"A merge keeps the larger of two partial elements only if its type is simple, which stops it nesting without end. Julia took up this rule after 1.12.5 (JuliaLang/julia#61130)."`

	DerivedOnlyInTuples bool         `setting:"derived_only_in_tuples" help:"A type found in the caller's signature counts as simple only as an argument or in shallow tuples."`
	DerivedWithFreeVars bool         `setting:"derived_with_free_vars" help:"Types with free variables are searched for in the caller's signature too."`
	SupertypeIsSimpler  bool         `setting:"supertype_is_simpler" help:"A supertype of the comparison type never counts as growth."`
	ComplexitySeesWhere bool         `setting:"complexity_sees_where" help:"A where type is compared by its body even when the comparison type has no where."`
	VarargNeedsVararg   bool         `setting:"vararg_needs_vararg" help:"A Vararg counts as growth, and loses its element type, unless compared with a Vararg."`
	TypeArgumentLimit   TypeArgLimit `setting:"type_argument_limit" values:"nested,bounded,peeled,derived" help:"How a growing Type{T} argument is detected and widened."`
}

// UnionOverflow says what becomes of a union that is too complex even with one member for each type name.
type UnionOverflow string

// The values of UnionOverflow.
const (
	// OverflowKeep keeps the union and simplifies only members that absorbed another.
	OverflowKeep UnionOverflow = "keep"
	// OverflowTupleFields widens the tuple fields that hold unions, and gives Any if that is not enough.
	OverflowTupleFields UnionOverflow = "tuple_fields"
	// OverflowTuple widens every tuple field, and gives Any if that is not enough.
	OverflowTuple UnionOverflow = "tuple"
)

// TypeArgLimit says how the size limit treats Type{T}.
type TypeArgLimit string

// The values of TypeArgLimit.
const (
	// TypeArgNested lets T vary a little, like a tuple's field, and widens to Type{<:S}.
	TypeArgNested TypeArgLimit = "nested"
	// TypeArgBounded compares T like any other parameter, and widens to Type{<:S}.
	TypeArgBounded TypeArgLimit = "bounded"
	// TypeArgPeeled compares T as if it stood in place of Type{T}, and widens to Type.
	TypeArgPeeled TypeArgLimit = "peeled"
	// TypeArgDerived also accepts a T found in the caller's signature, and widens to Type.
	TypeArgDerived TypeArgLimit = "derived"
)

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{
		MaxUnionLength:        3,
		MaxUnionComplexity:    3,
		VarargAddsComplexity:  true,
		VarargSplitsOverUnion: true,
		KeepSimpleUnions:      true,
		MergeRelatedNames:     true,
		UnionOverflow:         OverflowKeep,
		PartialTracksDefined:  true,
		ComplexitySeesWhere:   true,
		TypeArgumentLimit:     TypeArgNested,
	}
}
