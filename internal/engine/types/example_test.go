package types_test

import (
	"fmt"

	"github.com/inferlab/inferlab/internal/engine/types"
)

func Example() {
	u := types.NewUniverse()
	t := u.NewVar("T", nil, types.Real)
	sig := u.UnionAll(t, u.Tuple(u.Vector(t), t))
	fmt.Println(sig)
	fmt.Println(u.MatchSig(u.Tuple(u.Vector(types.Int64), types.Any), sig))
	// Output:
	// Tuple{Vector{T}, T} where T<:Real
	// Tuple{Vector{Int64}, Int64} [Int64] false
}
