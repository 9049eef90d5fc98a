// Package heuristics holds one worked plug-in of each kind. It is a module of its own, as yours
// would be, so it can use only what inferlab exports.
package heuristics

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice/types"
)

// MaxRounds is a limiter that lets a method recur N times on any types, and then falls back on
// its declared signature. Inference ends because a method has at most N+1 frames on the stack.
type MaxRounds struct{ N int }

// Limit implements infer.Limiter.
func (m MaxRounds) Limit(c *infer.Call, stack infer.Stack) (*types.Type, infer.Reason) {
	rounds := 0
	for range stack.Of(c.Method) {
		rounds++
	}
	if rounds < m.N {
		return c.Sig, ""
	}
	return c.Method.Sig, "one round of recursion too many"
}
