package builtin

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Settings are the rules of builtins that differ between Julia releases.
type Settings struct {
	FoldConstantBuiltins bool `setting:"fold_constant_builtins" help:"Evaluate pure builtins, not only intrinsics, when all arguments are known; a throw makes the call Union{}."`
	FoldBoolAndOr        bool `setting:"fold_bool_and_or" help:"x & false and x | true are constants for any Bool x."`

	ApplyTypeUnionSplitting int  `setting:"apply_type_union_splitting" help:"Most combinations of union-typed parameters that T{...} is inferred for one by one."`
	ApplyTypeGivesType      bool `setting:"apply_type_gives_type" help:"T{...} is a Type for an unknown T, as it was while Vararg was a type."`
	ApplyTypeKeepsBounds    bool `setting:"apply_type_keeps_bounds" help:"T{...} keeps what is known of a partly known parameter, and an invalid application is Union{}."`

	NewNarrowsFields     bool `setting:"new_narrows_fields" help:"A new struct remembers a field whose type is narrower than declared, though it is no constant."`
	PartialMutables      bool `setting:"partial_mutables" help:"A new mutable struct remembers its const fields."`
	NewSettlesEmptyNames bool `setting:"new_settles_empty_named_tuple" help:"A new named tuple with no names is the empty one, whatever is known of its types."`
	EmptyFieldsThrow     bool `setting:"uninhabited_fields_throw" help:"Reading a field whose type has no values, such as Tuple{1}, never returns."`
	SetFieldChecksValue  bool `setting:"setfield_checks_value" help:"A setfield! that cannot succeed is Union{}."`
	IsDefinedSplitsUnion bool `setting:"isdefined_splits_union" help:"isdefined on a union is decided member by member."`

	ConditionalEffects      bool `setting:"conditional_effects" help:"Mutable objects that stay inside a call leave it consistent and effect-free."`
	UninitialisedReadsTaint bool `setting:"uninitialised_reads_taint" help:"Reading a field that may hold uninitialised bits is inconsistent, not only allocating it."`
	ShallowEffects          bool `setting:"shallow_effects" help:"Only bits, text and types count as unchanging, and a read of an array, of an unknown field or with a bounds check that may be off is inconsistent."`
	ConsistentInexactNew    bool `setting:"consistent_inexact_new" help:"Making a struct whose parameters are not known exactly can be consistent."`
	SplattedCallsMayThrow   bool `setting:"splatted_builtins_may_throw" help:"Even tuple may throw when its number of arguments is unknown."`
	FoldStrings             bool `setting:"fold_strings" help:"Concatenating, comparing and measuring strings can be evaluated at compile time."`
	// VectorEffects is one of the constants in vector.go.
	VectorEffects string `setting:"vector_effects" values:"length,all,allocation,none" help:"Which operations on a vector that stays inside a call leave it consistent: literals and length, all, only allocation, or none."`

	MinMaxCallsIsNaN   bool `setting:"float_minmax_calls_isnan" help:"Base's min and max of floats call isnan, and so reach an overlay of it, in place of one intrinsic."`
	BareConvert        bool `setting:"convert_trusts_constructor" help:"Base's convert returns what the constructor gives, without asserting its type."`
	AllReturnsBool     bool `setting:"all_returns_bool" help:"Base's all, on a tuple of one item, gives a Bool and not whatever the test gave."`
	ProductHoldsTuples bool `setting:"product_state_holds_tuples" help:"Base's product of iterators keeps each element in a tuple, and not in a Pair of its iterator's element type."`
	FilterForgetsTest  bool `setting:"filter_forgets_test" help:"Base's filtering iterator hands an element on without what its test showed of the element's type."`
	SlicesByLoop       bool `setting:"tuple_slices_by_loop" help:"Base slices even a short tuple by a loop, unless it only drops one or two elements from one end."`

	LatencyCosts bool `setting:"latency_costs" help:"Intrinsics cost their latency, and about half with one unknown operand; otherwise the earlier table applies."`
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{
		FoldConstantBuiltins:    true,
		FoldBoolAndOr:           true,
		ApplyTypeUnionSplitting: 4,
		ApplyTypeKeepsBounds:    true,
		NewNarrowsFields:        true,
		NewSettlesEmptyNames:    true,
		EmptyFieldsThrow:        true,
		PartialMutables:         true,
		SetFieldChecksValue:     true,
		IsDefinedSplitsUnion:    true,
		ConditionalEffects:      true,
		FoldStrings:             true,
		VectorEffects:           consistentLength,
		ConsistentInexactNew:    true,
		LatencyCosts:            true,
	}
}

// coarsen makes conditional effects unconditional, where the settings know of none.
func (s *Settings) coarsen(r Result) Result {
	if s.ConditionalEffects {
		return r
	}
	if r.Effects.Has(ir.Allocates | ir.ReadsMutable | ir.WritesMutable) {
		r.Effects |= ir.Inconsistent
	}
	if r.Effects.Has(ir.WritesMutable) {
		r.Effects |= ir.SideEffect
	}
	r.Effects &^= ir.Allocates | ir.ReadsMutable | ir.WritesMutable
	return r
}

// follows lets the prelude choose, by the key of a setting, between two bodies that Base has had. Inference drops the other one.
func (c rules) follows(args []lattice.Element) Result {
	key, _ := literal(args[0]).(types.Symbol)
	on := key == "float_minmax_calls_isnan" && c.s.MinMaxCallsIsNaN ||
		key == "convert_trusts_constructor" && c.s.BareConvert ||
		key == "all_returns_bool" && c.s.AllReturnsBool ||
		key == "product_state_holds_tuples" && c.s.ProductHoldsTuples ||
		key == "filter_forgets_test" && c.s.FilterForgetsTest ||
		key == "tuple_slices_by_loop" && c.s.SlicesByLoop
	return outcome(lattice.BoolConst(on), ir.Total, true)
}

// evalEitherWay evaluates such a choice. Both bodies give the same values, so the interpreter needs no settings.
func evalEitherWay(*Host, []types.Value) (_, _ types.Value) { return types.False, nil }
