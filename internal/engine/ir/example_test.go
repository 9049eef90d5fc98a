package ir_test

import (
	"fmt"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

func ExampleVerifier() {
	f, l := guardedChoice(), newLattice()
	fmt.Print(ir.Printer{Lattice: l}.Func(f))

	f.Nodes[8].Args[0] = ir.LiteralOf(types.Int(2))
	fmt.Println(ir.Verifier{Lattice: l}.Check("fold", f))
	// Output:
	// 1 ─       goto #3 if not _2
	// 2 ─ %2  = 1::Int64
	// 3 ─ %3  = φ (#1 => 1, #2 => %2)::Int64  # x
	//   │ %4  = %new(Core.Box, 1)::Core.Box  # &x
	//   │ %5  = ϒ (%3)::Int64
	//   └       enter #5
	// 4 ─       leave 1
	//   └       return 1
	// 5 ─ %9  = φᶜ (%5)::Int64
	//   └       return %9
	// invalid IR after pass fold in choose: rule catch-phi: input 1 of a catch phi is not an upsilon
	//     %9 = φᶜ (2)::Int64
}
