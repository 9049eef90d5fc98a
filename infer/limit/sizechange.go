package limit

import (
	"math"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice/types"
)

// bySizeChange widens a call once there are more than Patience earlier frames of its method
// than which it is smaller in no argument. The size of a type counts its nodes and its integers.
//
// feed(::Line{Tuple{A}}, ::Box{Int}) may follow feed(::Line{Tuple{A, A}}, ::Int), as its first argument
// shrank. By Dickson's lemma, every endless sequence of size vectors holds an endless chain
// that shrinks nowhere, so only finitely many signatures escape widening.
type bySizeChange struct{ Patience int }

// Limit implements infer.Limiter.
func (s bySizeChange) Limit(c *infer.Call, stack infer.Stack) (*types.Type, infer.Reason) {
	earlier := s.grownFrom(c, stack)
	if earlier == nil {
		return c.Sig, ""
	}
	return generalise(c.Lattice, c.Sig, earlier), "no argument is smaller than in an earlier call of the method"
}

func (s bySizeChange) grownFrom(c *infer.Call, stack infer.Stack) *types.Type {
	known := sizes{}
	now := known.ofArguments(c.Sig, c.Method.NumArgs)
	return grownFrom(c, stack, s.Patience, func(old *types.Type) bool {
		for i, before := range known.ofArguments(old, c.Method.NumArgs) {
			if now[i] < before {
				return false
			}
		}
		return true
	})
}

// sizes remembers each type's size, since types share their parts.
type sizes map[*types.Type]float64

// ofArguments returns a size for each of n parameters. Surplus arguments count towards the last.
func (known sizes) ofArguments(sig *types.Type, n int) []float64 {
	vector := make([]float64, n)
	for i, arg := range sig.Unwrap().Params() {
		vector[min(i, n-1)] += known.of(arg)
	}
	return vector
}

func (known sizes) of(t *types.Type) float64 {
	size, ok := known[t]
	if !ok {
		size = 1 + magnitude(t)
		for _, part := range parts(t) {
			size += known.of(part)
		}
		if t.Depth() > shallow {
			known[t] = size
		}
	}
	return size
}

// magnitude is the absolute value of an integer literal, and 0 for anything else.
func magnitude(t *types.Type) float64 {
	n, _ := t.IntLiteral()
	return math.Abs(float64(n))
}

// secondOpinion spares the calls that Julia's limiter would widen but that still shrink somewhere.
// Only finitely many can, and after the last of them it is Julia's limiter, so it ends whenever that does.
type secondOpinion struct {
	first  byComplexity
	second bySizeChange
}

func (s secondOpinion) Limit(c *infer.Call, stack infer.Stack) (*types.Type, infer.Reason) {
	sig, reason := s.first.Limit(c, stack)
	if sig != c.Sig && s.second.grownFrom(c, stack) == nil {
		return c.Sig, ""
	}
	return sig, reason
}
