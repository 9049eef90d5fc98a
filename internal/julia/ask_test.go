package julia

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/inferlab/inferlab/source"
)

func TestOnlyAQueryCanHang(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for Julia is a shell script")
	}
	const mayTakeForEver = time.Hour
	for _, c := range []struct {
		says, failure string
		patience      time.Duration
		hung          int
	}{
		{``, "still starting", time.Millisecond, 0},
		{`{"status":"loading"}`, "still ", 200 * time.Millisecond, 0},
		{`{"status":"inferring","query":3}`, "", mayTakeForEver, 3},
	} {
		path := filepath.Join(t.TempDir(), "julia")
		if err := os.WriteFile(path, []byte("#!/bin/sh\necho '"+reportMark+c.says+"'\nexec sleep 600\n"), 0o700); err != nil {
			t.Fatal(err)
		}
		replies, err := (&Julia{Path: path}).Ask(t.Context(), Options{Timeout: time.Millisecond, patience: c.patience}, Program{File: &source.File{}})
		if err != nil || replies[0].Hung != c.hung || !strings.Contains(replies[0].Failure, c.failure) {
			t.Errorf("after %s: %+v, %v", c.says, replies, err)
		}
	}
}

func TestProgramsThatNameMainRunAlone(t *testing.T) {
	plain, named := Program{File: &source.File{Text: "f() = 1"}}, Program{File: &source.File{Text: "g() = Main.f()"}}
	if before, alone := sharing([]Program{plain, plain, named}), sharing([]Program{named, plain}); before != 2 || alone != 1 {
		t.Errorf("%d share a process before it, and %d with it", before, alone)
	}
}
