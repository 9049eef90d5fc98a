package heuristics

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// WhenUnstable is a gate that spends effort only on calls whose plain result is not one concrete
// type. Unlike Julia's gate, it does not ask whether the callee will be inlined.
type WhenUnstable struct{}

// Admit implements infer.Gate.
func (WhenUnstable) Admit(c *infer.Call, plain infer.Result) (bool, infer.Reason) {
	if c.Limited {
		return false, "the plain result is provisional"
	}
	if t := c.Lattice.Widen(plain.Element); t.IsConcrete() && !t.IsKind() && t != types.Bool {
		return false, "the result's type is known already"
	}
	if !slices.ContainsFunc(c.Args, func(arg lattice.Element) bool { return c.Lattice.HasExtendedInfo(arg) }) {
		return false, "no argument says more than its type"
	}
	return true, ""
}
