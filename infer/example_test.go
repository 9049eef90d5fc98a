package infer_test

import (
	"fmt"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// A tracer sees how each call was answered.
func ExampleEvent() {
	program, _ := lab.Load(&source.File{Name: "a.jl", Text: `
		pick(flag, x) = flag ? x : nothing
		first_choice(x) = pick(true, x)
		code_typed(first_choice, (Int,))`})
	config := lab.Config{Settings: lab.Defaults(), Tracer: func(e infer.Event) {
		if e.Kind == infer.Called {
			fmt.Printf("%s: %s, then %s by %s\n", infer.Spell(e.Callee.Sig), e.Before, e.After, e.How)
		}
	}}
	for result := range program.Infer(config) {
		fmt.Println(result)
	}
	// Output:
	// pick(::Bool, ::Int64): Union{Nothing, Int64}, then Int64 by semi-concrete evaluation
	// Int64
}
