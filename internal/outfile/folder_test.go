package outfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func open(t *testing.T, root string) *Folder {
	t.Helper()
	f, err := Open(root)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(f.Close)
	return f
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyItsOwnFilesAreTouched(t *testing.T) {
	root := t.TempDir()
	f := open(t, root)
	must(t, os.WriteFile(f.Path("mine"), []byte("mine"), 0o666))
	must(t, f.Put(File{"old/a", []byte("a")}, File{"edited", []byte("b")}, File{"mine", []byte("mine")}))
	must(t, os.WriteFile(f.Path("edited"), []byte("mine too"), 0o666))
	f.Close()

	f = open(t, root)
	for _, name := range []string{"mine", "edited"} {
		if err := f.Replace(File{"new", nil}, File{name, []byte("c")}); err == nil || !strings.Contains(err.Error(), "in the way") {
			t.Errorf("writing over %s gave %v", name, err)
		}
	}
	if got := f.Names(); !slices.Equal(got, []string{"old/a"}) {
		t.Errorf("after a refusal it has %v", got)
	}
	must(t, f.Replace(File{"new", nil}))
	left, _ := filepath.Glob(f.Path("[a-z]*"))
	if want := []string{f.Path("edited"), f.Path("mine"), f.Path("new")}; !slices.Equal(left, want) {
		t.Errorf("left %v", left)
	}
}

func TestAWriteCutShortStillKnowsItsFiles(t *testing.T) {
	root := t.TempDir()
	f := open(t, root)
	must(t, f.Put(File{"a", []byte("1")}, File{"z", []byte("1")}))
	if f.Put(File{"a", []byte("2")}, File{"b", nil}, File{"b/below a file", nil}, File{"z", []byte("2")}) == nil {
		t.Fatal("the third file was written")
	}
	f.Close()
	if got := open(t, root).Names(); !slices.Equal(got, []string{"a", "b", "z"}) {
		t.Errorf("it has %v", got)
	}
}

func TestOneRunAtATime(t *testing.T) {
	root := t.TempDir()
	open(t, root)
	if _, err := Open(root); err == nil || !strings.Contains(err.Error(), "another run") {
		t.Errorf("got %v", err)
	}
}
