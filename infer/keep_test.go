package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/labtest"
	"github.com/inferlab/inferlab/lab"
)

const nestedCalls = `
inner(x, k) = (x, k)
middle(x, k) = inner(x + 1, k)
outer(x) = (middle(x, 1), middle(1.0, 2), middle(0x01, 3))
code_typed(outer, (Int,))`

type gateFunc func(*infer.Call)

func (g gateFunc) Admit(c *infer.Call, _ infer.Result) (bool, infer.Reason) {
	g(c)
	return true, ""
}

func withGate(t *testing.T, g gateFunc) lab.Result {
	config := labtest.Config(t, "1.12")
	config.Plugins = []lab.Plugin{lab.WithGate(g)}
	return labtest.Results(t, nestedCalls, config)[0]
}

func TestWhatAPluginKeepsStaysTrue(t *testing.T) {
	describe := func(c *infer.Call) string {
		return fmt.Sprint(c.Sig, c.Args, c.Caller.Instance().Sig, c.Caller.Args(), c.Caller.Depth(), c.Caller.How())
	}
	kept := map[*infer.Call]string{}
	asked := 0
	withGate(t, func(c *infer.Call) { asked++; kept[c] = describe(c) })
	if asked < 6 || len(kept) != asked {
		t.Fatalf("the gate was asked %d times, about %d distinct calls", asked, len(kept))
	}
	for c, then := range kept {
		if now := describe(c); now != then {
			t.Errorf("a call was %s, and is now %s", then, now)
		}
		if typed := c.Caller.Typed(); typed != nil && typed.Instance != c.Caller.Instance() {
			t.Errorf("the caller of %s no longer has its own code", then)
		}
	}
}

func TestAskingAboutWhatHasEndedFails(t *testing.T) {
	for says, keep := range map[string]func(*infer.Call) (use func()){
		"kept a call": func(c *infer.Call) func() { return func() { c.Stack() } },
		"kept a stack": func(c *infer.Call) func() {
			stack := c.Stack()
			return func() { stack.Contains(c.Method) }
		},
	} {
		var use func()
		r := withGate(t, func(c *infer.Call) {
			if use == nil {
				use = keep(c)
			}
			use()
		})
		if r.Status() != infer.Failed || !strings.Contains(r.Answers[0].Err.Error(), says) {
			t.Errorf("got %s (%v), want a failure that says %q", r, r.Answers[0].Err, says)
		}
	}
}
