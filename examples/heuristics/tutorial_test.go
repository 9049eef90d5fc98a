package heuristics_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lab/fuzz"
	"github.com/inferlab/inferlab/lattice/types"
)

// MaxDepth is the flawed limiter of docs/plugins.md.
type MaxDepth struct{ N int }

func (m MaxDepth) Limit(c *infer.Call, _ infer.Stack) (*types.Type, infer.Reason) {
	if c.Sig.Depth() <= m.N {
		return c.Sig, ""
	}
	return c.Method.Sig, "nested too deeply"
}

// failures stands in for a test that is expected to fail.
type failures struct {
	*testing.T
	text string
}

func (f *failures) Errorf(format string, args ...any) { f.text += fmt.Sprintf(format, args...) }

func TestMaxDepthMissesLongerArgumentLists(t *testing.T) {
	f := &failures{T: t}
	fuzz.Options{Runs: 300}.Test(f, lab.Config{Settings: lab.Defaults(), Plugins: []lab.Plugin{lab.WithLimiter(MaxDepth{N: 4})}})
	t.Log(f.text)
	if !strings.Contains(f.text, "termination fails") || !strings.Contains(f.text, "...)") {
		t.Errorf("got %q", f.text)
	}
}
