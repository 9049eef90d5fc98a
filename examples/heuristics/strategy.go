package heuristics

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice"
)

// SourceForPartials is a strategy that infers the callee's source again if an argument is a partly
// constant tuple or struct, of which cached IR forgets the most. It leaves other calls to the profile.
type SourceForPartials struct{}

// Refine implements infer.Strategy.
func (SourceForPartials) Refine(h infer.Host, c *infer.Call, plain infer.Result) (infer.Result, infer.Reason) {
	if !slices.ContainsFunc(c.Args, isPartial) {
		return plain, "no argument is partly constant"
	}
	args := make([]lattice.Element, len(c.Args))
	for i, arg := range c.Args {
		args[i] = lattice.WidenConditional(arg) // a condition speaks of the caller's variables
	}
	refined, final := h.Reinfer(c, args)
	if !final {
		return plain, "the callee ran into a cycle"
	}
	return refined, ""
}

func isPartial(e lattice.Element) bool {
	_, partial := lattice.Fields(e)
	return partial
}
