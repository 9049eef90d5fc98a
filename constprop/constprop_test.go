package constprop_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/inferlab/inferlab/constprop"
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/labtest"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// A callee that is not inlined keeps its constants from it, unless const-prop is made aggressive.
func Example() {
	program, _ := lab.Load(&source.File{Name: "a.jl", Text: `
		@noinline tag(n, x) = Val(n)
		three(x) = tag(3, x)
		code_typed(three, (Int,))`})
	config := lab.Config{Settings: lab.Defaults()}
	for _, config.Settings.ConstProp.Aggressive = range []bool{false, true} {
		for result := range program.Infer(config) {
			fmt.Println(result)
		}
	}
	// Output:
	// Val
	// Const(Val{3}())
}

func TestEachRefusalGivesItsReason(t *testing.T) {
	const common = "const R = Ref(1)\nstruct M; x::Int; end\n"
	for _, c := range []struct {
		text, callee string
		want         infer.Reason
	}{
		{"g(k, x) = R[] + x\nf(x) = g(x, x)", "g", "no argument says more than its type"},
		{"g(k, x) = R[] + x\nf(x) = g(\"text\", x)", "g", "no argument says more than its type"},
		{"g(k, x) = (R[] = k; error())\nf(x) = g(1, x)", "g", "the call never returns"},
		{"g(k, x) = (R[] = k; 2)\nf(x) = g(1, x)", "g", "the result is already constant"},
		{"g(k, x) = x > 0 ? (g(1, x - 1); R[]) : k\nf(x) = g(x, x)", "g", "the result of a recursive call is unused"},
		{"g(k, x) = k > 0 ? g(1, Some(x)) : x\nf(x) = g(x, x)", "g", "the plain result was cut short by the recursion limit"},
		{"f(x) = [x][1]", "getindex", "constants are not propagated into an access to an array"},
		{"f(x) = x + 1", "+", constprop.SameTypeOperator},
		{"@noinline g(k, x) = k + x\nf(x) = g(1, x)", "g", constprop.NotInlineable},
		{"Base.@constprop :aggressive g(k, x) = x > 0 ? g(k + 1, x) : k\nf(x) = g(1, x)", "g", "the callee is recursive and is being refined already"},
	} {
		var reasons []infer.Reason
		config := labtest.Config(t, "1.12")
		config.Tracer = func(e infer.Event) {
			if e.Kind == infer.Refused && e.Callee.Method.Name == c.callee {
				reasons = append(reasons, e.Reason)
			}
		}
		labtest.Results(t, common+c.text+"\ncode_typed(f, (Int,))", config)
		if !slices.Contains(reasons, c.want) {
			t.Errorf("%s:\n got %q\nwant %q among them", c.text, reasons, c.want)
		}
	}
}

func TestCuresForAnIntrinsicArgument(t *testing.T) {
	const text = `
		pass(op, xs...) = op(xs...)
		one_level(p) = pass(Base.pointerref, p, 1, 1)
		two_levels(x) = pass(pass, Base.sitofp, Float32, x)
		three_levels(x) = pass(pass, pass, Base.sitofp, Float32, x)
		code_typed(one_level, (Ptr{Float32},))
		code_typed(two_levels, (Int,))
		code_typed(three_levels, (Int,))`
	labtest.Expect(t, text, "1.12", "Any; Any; Any")
	labtest.Expect(t, text, "1.12 intrinsic_singleton_types=true", "Float32; Float32; Float32")
	for _, cure := range []string{"inline_nonleaf_penalty=0", "aggressive_constant_propagation=true", "free_unknown_intrinsic=true", "constprop_on_intrinsic_argument=true"} {
		labtest.Expect(t, text, "1.12 "+cure, "Float32; Float32; Float32")
		labtest.Expect(t, text, "1.12 constprop_recursion_guard=method "+cure, "Float32; Float32; Any")
	}
}
