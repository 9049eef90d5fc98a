package cli

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestJuliaExplainsAndExperiments shares the user's caches, as reading Base anew would take most of its time.
func TestJuliaExplainsAndExperiments(t *testing.T) {
	julia := os.Getenv("INFERLAB_JULIA")
	if julia == "" {
		t.Skip("INFERLAB_JULIA is not set")
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/realcode",
		Setup: func(env *testscript.Env) error {
			env.Setenv("JULIA", julia)
			for _, name := range []string{"HOME", "XDG_CACHE_HOME"} {
				env.Setenv(name, os.Getenv(name))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}
