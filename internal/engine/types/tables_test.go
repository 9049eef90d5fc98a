package types_test

import (
	"flag"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

var tablesFolder = flag.String("tables", casesFolder, "folder of tables recorded from Julia")

// answer returns our answer to one row, and whether it agrees with Julia's.
func (f *fixture) answer(table string, row []string) (string, bool) {
	a, b := f.typ(row[0]), f.typ(row[1])
	switch table {
	case "subtype":
		got := strconv.FormatBool(f.Subtype(a, b))
		return got, got == row[2]
	case "morespecific":
		got := strconv.FormatBool(f.MoreSpecific(a, b))
		return got, got == row[2]
	case "intersect":
		got := f.Intersect(a, b)
		return got.String(), f.Equal(got, f.typ(row[2]))
	}
	got := f.Join(a, b)
	return got.String(), f.Equal(got, f.typ(row[2]))
}

// TestRecordedTables fails on any row that differs from Julia and is not listed in
// testdata/misses.tsv, and on any listed row that has come to agree.
func TestRecordedTables(t *testing.T) {
	known := map[string]bool{}
	for _, miss := range readRows(t, "testdata/misses.tsv") {
		known[strings.Join(miss, "\t")] = true
	}
	for _, table := range []string{"subtype", "intersect", "typejoin", "morespecific"} {
		t.Run(table, func(t *testing.T) {
			f, agreed := newFixture(t), 0
			rows := readRows(t, filepath.Join(*tablesFolder, table+".tsv"))
			for _, row := range rows {
				got, agrees := f.answer(table, row)
				listed := known[table+"\t"+row[0]+"\t"+row[1]]
				switch {
				case agrees && listed:
					t.Errorf("%s, %s now agrees: strike it from the misses", row[0], row[1])
				case agrees:
					agreed++
				case !listed:
					t.Errorf("%s  ;  %s\n  got  %s\n  want %s", row[0], row[1], got, row[2])
				}
			}
			t.Logf("%d of %d rows agree", agreed, len(rows))
		})
	}
}
