package builtin

import (
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
)

func TestOnlyLargeObjectsCountAcrossRuns(t *testing.T) {
	for size, wantRefusal := range map[int64]bool{largeBytes / 2: false, largeBytes: true} {
		h := NewHost(types.NewUniverse())
		exceeded := budget.Catch(func() {
			for range 2 * MaxLargeAllocation / size {
				h.Reset(0)
				h.allocate(size, 1)
			}
		})
		if (exceeded != nil) != wantRefusal {
			t.Errorf("objects of %d bytes: got %v", size, exceeded)
		}
	}
}

func TestWorkOnLargeValuesCostsSteps(t *testing.T) {
	const size, steps = 100_000, 100
	u := types.NewUniverse()
	text := types.String(strings.Repeat("a", size))
	chain := func() (v types.Value) {
		for range size / 100 {
			v = &types.Object{Type: types.ErrorException, Fields: []types.Value{v}}
		}
		return v
	}
	for name, c := range map[string]struct {
		eval evaluator
		args []types.Value
	}{
		"=== on strings": {evalEgal, []types.Value{text, text}},
		"=== on structs": {evalEgal, []types.Value{chain(), chain()}},
		"cmp":            {evalStringCmp, []types.Value{text, text}},
		"Symbol":         {evalSymbol, []types.Value{text}},
	} {
		u.Meter().Reset(steps)
		if budget.Catch(func() { c.eval(NewHost(u), c.args) }) == nil {
			t.Errorf("%s took only %d steps", name, u.Meter().Spent())
		}
	}
}
