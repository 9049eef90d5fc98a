//go:build unix

package cli

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/inferlab/inferlab/internal/julia/server"
	"github.com/inferlab/inferlab/internal/labtest"
)

func TestJuliaScripts(t *testing.T) {
	julia := labtest.Julia(t)
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/julia", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("JULIA", julia)
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("XDG_CACHE_HOME", cache)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "ended": ended, "unpacked": unpacked},
	})
}

// ended requires that the process whose number a file holds runs no more. It may still wait to be reaped.
func ended(ts *testscript.TestScript, _ bool, args []string) {
	pid := strings.TrimSpace(ts.ReadFile(args[0]))
	if stat, err := os.ReadFile(filepath.Join("/proc", pid, "stat")); err == nil && !strings.Contains(string(stat), ") Z ") {
		ts.Fatalf("the process is still there: %s", stat)
	}
}

// unpacked prints the contents of a snapshot.
func unpacked(ts *testscript.TestScript, _ bool, args []string) {
	_, packed, _ := strings.Cut(ts.ReadFile(args[0]), "\n")
	r, err := zstd.NewReader(strings.NewReader(packed))
	ts.Check(err)
	defer r.Close()
	_, err = r.WriteTo(ts.Stdout())
	ts.Check(err)
}

func TestJuliaImageIsMadeAgain(t *testing.T) {
	julia := labtest.Julia(t)
	infer := func() {
		command := exec.Command("inferlab", "infer", "-", "--julia", julia)
		command.Stdin = strings.NewReader(program)
		if out, err := command.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("g(::Int64) => Int64")) {
			t.Errorf("%v\n%s", err, out)
		}
	}
	infer()
	path, err := server.ImagePath(julia)
	if err != nil {
		t.Fatal(err)
	}
	const kept = 1000
	if err := os.Truncate(path, kept); err != nil {
		t.Fatal(err)
	}
	var both sync.WaitGroup
	both.Go(infer)
	both.Go(infer)
	both.Wait()
	remade, err := os.Stat(path)
	if err != nil || remade.Size() == kept {
		t.Fatalf("the damaged image is still there: %v", err)
	}
	infer()
	if now, err := os.Stat(path); err != nil || !os.SameFile(now, remade) {
		t.Errorf("the image that two processes made at once was not used: %v", err)
	}
}
