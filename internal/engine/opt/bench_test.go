package opt_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/lab"
)

// shapes are bodies of any length: each gives the text of line i.
var shapes = []struct {
	name, line string
}{
	{"straight", "x = x * y + %[1]d"},
	{"branches", "x > %[1]d && (x = x - y)"},
	{"returns", "x == %[1]d && return y + %[1]d"},
	{"loops", "for i in 1:y; x += i * %[1]d; end"},
	{"tuples", "t = x > y ? (x, %[1]d) : (y, x); x = t[1] + t[2]"},
	{"cells", "r = Ref(x); x > y && (r[] = %[1]d); x = r[]"},
}

// BenchmarkOptimise leaves out inference and the callees, which are optimised once beforehand.
func BenchmarkOptimise(b *testing.B) {
	for _, shape := range shapes {
		for _, lines := range []int{1, 100, 1000} {
			b.Run(fmt.Sprint(shape.name, "/", lines), func(b *testing.B) {
				var text strings.Builder
				for i := range lines {
					fmt.Fprintf(&text, shape.line+"\n", i)
				}
				p := loadText(b, "function f(x, y)\n"+text.String()+"x\nend\ncode_typed(f, (Int, Int))")
				config := configure(b, "1.12")
				config.Budget = 1 << 40
				engine := p.Engine(config)
				answer := lab.Ask(engine, p.Queries[0]).Answers[0]
				if answer.Status != infer.OK {
					b.Fatal(answer.Err)
				}
				o := opt.New(engine.Lattice(), engine.Optimiser, &engine.Builtins)
				o.Optimise(answer.Typed)
				b.ReportAllocs()
				for b.Loop() {
					o.Optimise(answer.Typed)
				}
				b.ReportMetric(float64(len(answer.Typed.Stmts)), "statements")
			})
		}
	}
}
