package builtin

import (
	"regexp"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// promisesTooMuch reports whether a recorded row has effects that do not hold, which we do not copy:
// that a partly known NamedTuple holds nothing mutable, or that a call cannot throw although
// it has no other way to end or is handed anything at all.
func promisesTooMuch(row []string) bool {
	if strings.HasPrefix(row[1], "NamedTuple") && !strings.Contains(row[1], "Tuple{Int64, String}") {
		return true
	}
	return strings.Contains(row[3], "+n") && (row[2] == "Union{}" || row[0] == "apply_type" && row[1] == "Const(Union) | Any")
}

func TestInferenceAgreesWithJulia(t *testing.T) {
	f := newFixture(t, Defaults(), lattice.Defaults())
	for _, row := range readTable(t, "infer.tsv") {
		got := f.infer(t, row[0], row[1])
		sameEffects := got.Effects.String() == row[3] && f.same(got.Exception, f.element(t, row[4]))
		if !f.same(got.Element, f.element(t, row[2])) || !sameEffects && !promisesTooMuch(row) {
			t.Errorf("%s(%s) = %s %s %s, want %s %s %s", row[0], row[1], got.Element, got.Effects, got.Exception, row[2], row[3], row[4])
		}
	}
}

// releases lists, newest first, the settings in which each release differs from the one before it in the list.
var releases = []struct {
	name   string
	change func(s *Settings, l *lattice.Settings)
}{
	{"1.10.4", func(s *Settings, l *lattice.Settings) {
		s.FoldConstantBuiltins, s.FoldBoolAndOr, s.ApplyTypeUnionSplitting, l.PartialTracksDefined = false, false, 0, false
	}},
	{"1.9.4", func(s *Settings, _ *lattice.Settings) { s.ApplyTypeKeepsBounds = false }},
	{"1.8.5", func(s *Settings, _ *lattice.Settings) { s.PartialMutables = false }},
	{"1.6.5", func(s *Settings, _ *lattice.Settings) {
		s.NewNarrowsFields, s.SetFieldChecksValue, s.IsDefinedSplitsUnion, s.ApplyTypeGivesType = false, false, false, true
	}},
}

// knownMiss matches the differences of older releases that no setting reproduces.
var knownMiss = regexp.MustCompile(strings.Join([]string{
	`\tneg_float\tConst\(-?\d+\)\t`,                // a float intrinsic accepted an integer
	`\tnfields\t.*\tConst\((9|20)\)$`,              // DataType had other fields
	`\tapply_type\tConst\(Union\) \| [^|]*\tType$`, // Union{T} of one member
	`^1\.6\.5\tfieldtype\tType\{Union`,             // fieldtype of a union
	`\t[^\t]*Tuple\{([^\t]*, )?Union\{\}[^\t]*$`,   // Tuple{Union{}} was a type
}, "|"))

func TestSettingsGiveOlderReleases(t *testing.T) {
	s, l := Defaults(), lattice.Defaults()
	table := readTable(t, "releases.tsv")
	for _, release := range releases {
		release.change(&s, &l)
		f := newFixture(t, s, l)
		for _, row := range table {
			if row[0] != release.name || knownMiss.MatchString(strings.Join(row, "\t")) {
				continue
			}
			if got := f.infer(t, row[1], row[2]).Element; !f.same(got, f.element(t, row[3])) {
				t.Errorf("%s: %s(%s) = %s, want %s", row[0], row[1], row[2], got, row[3])
			}
		}
	}
}

// The expected effects are those that Base.infer_effects gives for the function of Base that each row stands for.
func TestEffectsOfOurPrimitives(t *testing.T) {
	f := newFixture(t, Defaults(), lattice.Defaults())
	for _, c := range [][4]string{
		{"arrayref", "Const(true) | Vector{Int64} | Int64", "Int64", "(!c,+e,!n,+t,+s,?m,+u,+o,+r)"},
		{"arrayref", "Const(false) | Vector{<:Real} | Int64", "Real", "(!c,+e,!n,+t,+s,?m,!u,+o,+r)"},
		{"arrayset", "Const(true) | Vector{Int64} | Int64 | Int64", "Vector{Int64}", "(!c,?e,!n,+t,+s,?m,+u,+o,+r)"},
		{"arraylen", "Vector{Int64}", "Int64", "(?c,+e,+n,+t,+s,?m,+u,+o,+r)"},
		{"_arraynew", "Const(Vector{Int64}) | Int64", "Vector{Int64}", "(?c,+e,!n,+t,+s,+m,+u,+o,+r)"},
		{"_arraynew", "Const(Vector{Int64}) | Const(3)", "Vector{Int64}", "(?c,+e,+n,+t,+s,+m,+u,+o,+r)"},
		{"_arrayof", "Const(Vector{Int64}) | Int64 | Int64", "Vector{Int64}", "(?c,+e,+n,+t,+s,+m,+u,+o,+r)"},
		{"_arraygrow", "Vector{Int64} | Int64", "Nothing", "(!c,!e,!n,+t,!s,!m,+u,+o,!r)"},
		{"_arrayshrink", "Vector{Int64} | Int64", "Nothing", "(!c,?e,!n,!t,+s,?m,!u,+o,+r)"},
		{"_string", "Symbol", "String", "(+c,+e,+n,+t,+s,+m,+u,+o,+r)"},
		{"_string", "String | Char", "String", "(+c,+e,+n,+t,+s,!m,+u,+o,+r)"},
		{"_string", "String | Int64", "String", "(!c,!e,!n,!t,!s,!m,!u,+o,!r)"},
		{"_typejoin", "Const(Int64) | Type{Float64}", "Const(Real)", "(+c,+e,+n,+t,+s,+m,+u,+o,+r)"},
	} {
		if got := f.infer(t, c[0], c[1]); !f.same(got.Element, f.element(t, c[2])) || got.Effects.String() != c[3] {
			t.Errorf("%s(%s) = %s %s, want %s %s", c[0], c[1], got.Element, got.Effects, c[2], c[3])
		}
	}
}

func TestSplattedArguments(t *testing.T) {
	f := newFixture(t, Defaults(), lattice.Defaults())
	for _, c := range [][3]string{
		{"add_int", "Vararg{Int8}", "Int8"},
		{"getfield", "Point{Int64} | Vararg{Symbol}", "Int64"},
		{"typeof", "Int64 | Int64 | Vararg{Int64}", "Union{}"},
		{"apply_type", "Const(Wrap) | Vararg{Any}", "Type"},
	} {
		if got := f.infer(t, c[0], c[1]); !f.same(got.Element, f.element(t, c[2])) || !got.Effects.Has(ir.Throws) {
			t.Errorf("%s(%s) = %s %s, want %s and a possible throw", c[0], c[1], got.Element, got.Effects, c[2])
		}
	}
}

func TestSplattedTupleThrowsOnlyIfTheSettingSaysSo(t *testing.T) {
	for _, mayThrow := range []bool{false, true} {
		f := newFixture(t, Settings{SplattedCallsMayThrow: mayThrow}, lattice.Defaults())
		if got := f.infer(t, "tuple", "Vararg{Int8}").Effects; got.Has(ir.Throws) != mayThrow {
			t.Errorf("with the setting %t, the effects are %s", mayThrow, got)
		}
	}
}

func TestWhereKeepsItsType(t *testing.T) {
	f := newFixture(t, Defaults(), lattice.Defaults())
	v := f.infer(t, "_typevar", "Const(:T) | Const(Union{}) | Const(Integer)").Element
	body := Get(ApplyType).Infer(f.l, f.s, elements(f.element(t, "Const(Wrap)"), v)).Element
	if got := Get(UnionAll).Infer(f.l, f.s, elements(v, body)).Element; !f.same(got, f.element(t, "Type{Wrap{<:Integer}}")) {
		t.Errorf("Wrap{T} where T<:Integer is %s", got)
	}
}

func TestIsDefinedRefinesTheNextField(t *testing.T) {
	f := newFixture(t, Defaults(), lattice.Defaults())
	lazy := f.element(t, "Lazy")
	if got := WithField(f.l, f.s, lazy, constOf(types.Symbol("x"))); got == nil || got.String() != "PartialStruct(Lazy, [Any])" {
		t.Errorf("with its first field, Lazy is %v", got)
	}
	if got := WithField(f.l, f.s, lazy, constOf(types.Symbol("y"))); got != nil {
		t.Errorf("the second field says nothing of the first, yet Lazy is %s", got)
	}
}

func TestForeignCallHasItsDeclaredType(t *testing.T) {
	f := newFixture(t, Defaults(), lattice.Defaults())
	got := Foreign(f.s, []lattice.Element{constOf(types.Symbol("make"))}, f.l.Widen(f.element(t, "Ref{Cell}")), ir.Throws|ir.MayLoop)
	if got.Element.String() != "Cell" || got.Effects != ir.Unknown&^(ir.Throws|ir.MayLoop) {
		t.Errorf("got %s %s", got.Element, got.Effects)
	}
}

func TestUnmodelledFieldsAreReported(t *testing.T) {
	f := newFixture(t, Defaults(), lattice.Defaults())
	for _, operands := range []string{"Const(Int64) | Const(:name)", "Type{Wrap{T}} where T | Const(:parameters)", "Vector{Int64} | Const(:size)"} {
		if got := f.infer(t, "getfield", operands); got.Unsupported == "" {
			t.Errorf("getfield(%s) was guessed to be %s", operands, got.Element)
		}
	}
}

func BenchmarkInfer(b *testing.B) {
	f := newFixture(b, Defaults(), lattice.Defaults())
	for _, c := range [][2]string{
		{"add_int", "Int64 | Const(1)"}, {"getfield", "Point{Int64} | Const(:y)"}, {"getfield", "Tuple{Int64, String} | Const(2) | Bool"},
		{"isa", "Union{Int64, Nothing} | Const(Int64)"}, {"apply_type", "Const(Wrap) | Const(Int64)"},
	} {
		row, args := rowNamed(b, c[0]), f.operands(b, c[1])
		b.Run(c[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				row.Infer(f.l, f.s, args)
			}
		})
	}
}
