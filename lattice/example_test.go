package lattice_test

import (
	"fmt"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

func Example() {
	l := lattice.New(types.NewUniverse(), lattice.Defaults())
	one, two := &lattice.Const{Value: types.Int(1)}, &lattice.Const{Value: types.Int(2)}
	a := l.TupleOf([]lattice.Element{one, one})
	b := l.TupleOf([]lattice.Element{one, two})

	merged := l.Merge(a, b)
	fmt.Println(merged)
	fmt.Println(l.Leq(a, merged), l.Leq(merged, a))
	fmt.Println(l.Widen(merged))
	// Output:
	// PartialTuple(Tuple{Int64, Int64}, [Const(1), Int64])
	// true false
	// Tuple{Int64, Int64}
}
