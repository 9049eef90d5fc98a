package lattice_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/engine/widening"
	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

const recorded = "../testdata/cases/lattice"

var tablesFolder = flag.String("tables", recorded, "folder of Julia 1.12's answers")

var prelude = sync.OnceValues(load.Prelude)

// fixture is a lattice over the types that the recorded tables mention.
type fixture struct {
	*lattice.Lattice
	tb      testing.TB
	program *load.Program
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newFixture(tb testing.TB, s lattice.Settings) fixture {
	program := must(load.File(must(prelude()), must(source.Read(filepath.Join(recorded, "types.jl"))), nil))
	return fixture{lattice.New(program.World.Types, s), tb, program}
}

func (f fixture) element(text string) lattice.Element {
	f.tb.Helper()
	e, err := f.program.Element(text)
	if err != nil {
		f.tb.Fatalf("%s: %v", text, err)
	}
	return e
}

func (f fixture) typ(text string) *types.Type { return f.element(text).(*types.Type) }

func (f fixture) same(a, b lattice.Element) bool { return f.Leq(a, b) && f.Leq(b, a) }

// answer computes one row of a table and reports whether it is the recorded one.
func (f fixture) answer(table string, a, b lattice.Element, want string) (got any, right bool) {
	switch table {
	case "leq":
		got = f.Leq(a, b)
	case "tmerge":
		got = f.Merge(a, b)
	case "complex":
		got = f.MoreComplex(f.Widen(a), f.Widen(b), []*types.Type{f.Widen(b).Unwrap()}, 1, 3, nil)
	case "limit":
		got = f.LimitSize(f.Widen(a), f.Widen(b), f.Widen(b), 3, len(f.Widen(b).Unwrap().Params())+1, nil)
	}
	if e, ok := got.(lattice.Element); ok {
		return got, f.same(e, f.element(want))
	}
	return got, fmt.Sprint(got) == want
}

func readRows(path string) (rows [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows
}

// checkTables checks every row, taking the answer from changed where that names the row.
// A known miss must still miss, so that the list stays true.
func checkTables(t *testing.T, s lattice.Settings, folder string, changed, knownMisses map[string]string) {
	f := newFixture(t, s)
	for _, table := range []string{"leq", "tmerge", "complex", "limit"} {
		rows, agreed := readRows(filepath.Join(folder, table+".tsv")), 0
		for i, row := range rows {
			name, want := table+":"+strconv.Itoa(i+1), row[2]
			if other, ok := changed[name]; ok {
				want = other
			}
			if want == "error" {
				continue
			}
			got, right := f.answer(table, f.element(row[0]), f.element(row[1]), want)
			if _, known := knownMisses[name]; right == known {
				t.Errorf("%s (listed as a miss: %t)\n   a %s\n   b %s\n got %v\nwant %s", name, known, row[0], row[1], got, want)
			}
			if right {
				agreed++
			}
		}
		t.Logf("%s: %d of %d", table, agreed, len(rows))
	}
}

// missesOf reads the known misses of one release, with their causes.
func missesOf(release string) map[string]string {
	var rows [][]string
	for _, row := range readRows("testdata/misses.tsv") {
		if row[0] == release {
			rows = append(rows, row[1:])
		}
	}
	return byRow(rows)
}

func TestTables(t *testing.T) {
	var misses map[string]string
	if *tablesFolder == recorded {
		misses = missesOf("1.12")
	}
	checkTables(t, lattice.Defaults(), *tablesFolder, nil, misses)
}

func settings110() lattice.Settings {
	s := lattice.Defaults()
	s.AbstractMembersCountTwice, s.VarargAddsComplexity, s.MergeKeepsSupertype = true, false, true
	s.MergeRelatedNames, s.UnionOverflow = false, widening.OverflowTupleFields
	s.PartialTracksDefined, s.UndefinedFieldsFit = false, true
	s.DerivedOnlyInTuples, s.ComplexitySeesWhere, s.TypeArgumentLimit = true, false, widening.TypeArgBounded
	return s
}

func settings19() lattice.Settings {
	s := settings110()
	s.MergeKeepsSupertype, s.UnionOverflow = false, widening.OverflowTuple
	s.VariablesKeepLarger, s.MergeComparesFirst, s.LimitedAccuracySticks = true, true, true
	s.DerivedWithFreeVars, s.SupertypeIsSimpler, s.TypeArgumentLimit = true, true, widening.TypeArgPeeled
	return s
}

func settings16() lattice.Settings {
	s := settings19()
	s.KeepSimpleUnions, s.MergeFieldsRecursively, s.UndefinedFieldsFit = false, true, false
	s.VarargNeedsVararg, s.TypeArgumentLimit = true, widening.TypeArgDerived
	return s
}

func releases() map[string]lattice.Settings {
	return map[string]lattice.Settings{"1.12": lattice.Defaults(), "1.10": settings110(), "1.9": settings19(), "1.6": settings16()}
}

// byRow reads lines of TABLE, ROW and a text.
func byRow(rows [][]string) map[string]string {
	texts := map[string]string{}
	for _, row := range rows {
		texts[row[0]+":"+row[1]] = row[2]
	}
	return texts
}

func TestOlderReleases(t *testing.T) {
	for _, release := range []string{"1.10", "1.9", "1.6"} {
		t.Run(release, func(t *testing.T) {
			checkTables(t, releases()[release], recorded, byRow(readRows("testdata/"+release+".tsv")), missesOf(release))
		})
	}
}

func BenchmarkMerge(b *testing.B) {
	for _, c := range [][3]string{
		{"identical", "Int64", "Int64"},
		{"concrete", "Int64", "Float64"},
		{"constants", "Const(1)", "Const(2)"},
		{"partial", "Const((1, 2.0))", "PartialTuple(Tuple{Int64, Float64}, [Const(1), Float64])"},
		{"unions", "Union{Val{1}, Val{2}, Int64}", "Union{Bool, Tuple{Real}}"},
	} {
		b.Run(c[0], func(b *testing.B) {
			f := newFixture(b, lattice.Defaults())
			x, y := f.element(c[1]), f.element(c[2])
			b.ReportAllocs()
			for b.Loop() {
				f.Merge(x, y)
			}
		})
	}
}
