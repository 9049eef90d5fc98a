package outfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFailedWriteLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	inner := filepath.Join(folder, "taken", "a.txt")
	if err := Write(inner, []byte("a")); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(inner); string(data) != "a" {
		t.Errorf("wrote %q", data)
	}
	if err := Write(filepath.Dir(inner), []byte("b")); err == nil || !strings.HasPrefix(err.Error(), "cannot write ") {
		t.Errorf("writing over a folder gave %v", err)
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("left behind %v", entries)
	}
}
