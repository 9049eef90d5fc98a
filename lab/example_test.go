package lab_test

import (
	"fmt"
	"log"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice/types"
	"github.com/inferlab/inferlab/source"
)

func load(text string) *lab.Program {
	p, err := lab.Load(&source.File{Name: "example.jl", Text: text})
	if err != nil {
		log.Fatal(err)
	}
	return p
}

func Example() {
	p := load(`
		struct Slot{N} end
		(::Slot{N})(values) where {N} = values[N]
		second(x) = Slot{2}()((x, 0.5))
		code_typed(second, (Float64,))`)
	for _, name := range []string{"1.9-dev", "1.9"} {
		profile, err := lab.LoadProfile(name)
		if err != nil {
			log.Fatal(err)
		}
		for r := range p.Infer(lab.Config{Settings: profile.Settings}) {
			fmt.Println(name, r.Query, r)
		}
	}
	// Output:
	// 1.9-dev second(::Float64) Float64
	// 1.9 second(::Float64) Const(0.5)
}

func ExampleProgram_Explain() {
	p := load(`
		relay(op, x) = op(Float64, x)
		widen(x) = relay(Base.sitofp, x)
		code_typed(widen, (Int,))`)
	x := p.Explain(lab.Config{Settings: lab.Defaults()})[0]
	fmt.Println(x.Result, "because", x.Path.Decision.Reason)
	fmt.Println(x.Cures[0].Result, "with", x.Cures[0].Changes)
	// Output:
	// Any because the callee would not be inlined
	// Float64 with [aggressive_constant_propagation=true]
}

// declared widens every recursive call to the method's declared signature.
type declared struct{}

func (declared) Limit(c *infer.Call, _ infer.Stack) (*types.Type, infer.Reason) {
	return c.Method.Sig, "recursive"
}

func ExampleWithLimiter() {
	p := load(`
		final(x) = x
		final(x, rest...) = final(rest...)
		code_typed(final, (Int, Int, Int, Int, Char))`)
	for _, plugins := range [][]lab.Plugin{nil, {lab.WithLimiter(declared{})}} {
		for r := range p.Infer(lab.Config{Settings: lab.Defaults(), Plugins: plugins}) {
			fmt.Println(r)
		}
	}
	// Output:
	// Char
	// Any
}
