package builtin

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// readTable returns the tab-separated rows of a file in testdata.
func readTable(t testing.TB, name string) [][]string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows
}

func rowNamed(t testing.TB, name string) *Row {
	i := slices.IndexFunc(Rows(), func(r *Row) bool { return r.Name == name })
	if i < 0 {
		t.Fatalf("no row is called %s", name)
	}
	return Rows()[i]
}

// parseBits reads a primitive type, or a value spelt Type:bits.
func parseBits(t *testing.T, text string) types.Value {
	name, digits, isValue := strings.Cut(text, ":")
	i := slices.IndexFunc(types.CoreTypes(), func(n *types.TypeName) bool { return n.Name == name })
	typ := types.CoreTypes()[i].Wrapper
	if !isValue {
		return typ
	}
	bits, err := strconv.ParseUint(digits, 16, 64)
	if err != nil {
		t.Fatal(err)
	}
	return &types.Bits{Type: typ, Bits: bits}
}

// spellBits is the inverse of parseBits, except that all NaNs are one: their bits depend on the machine.
func spellBits(v types.Value) string {
	if tuple, ok := v.(*types.Object); ok {
		return spellBits(tuple.Fields[0]) + " " + spellBits(tuple.Fields[1])
	}
	b := v.(*types.Bits)
	if isFloat(b.Type) && math.IsNaN(wordOf(b).float()) {
		return b.Type.Name().Name + ":NaN"
	}
	return fmt.Sprintf("%s:%x", b.Type.Name().Name, b.Bits)
}

func TestIntrinsicsEvaluateAsInJulia(t *testing.T) {
	h := NewHost(types.NewUniverse())
	for _, row := range readTable(t, "eval.tsv") {
		var args []types.Value
		for text := range strings.FieldsSeq(row[1]) {
			args = append(args, parseBits(t, text))
		}
		want := row[2]
		if !strings.Contains(want, " ") {
			want = spellBits(parseBits(t, want))
		}
		var got string
		if v, thrown := rowNamed(t, row[0]).Eval(h, args); thrown != nil {
			got = "throws " + thrown.TypeOf().Name().Name
		} else {
			got = spellBits(v)
		}
		if got != want {
			t.Errorf("%s(%s) = %s, want %s", row[0], row[1], got, want)
		}
	}
}
