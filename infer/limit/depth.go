package limit

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice/types"
)

// byDepth lets a method nest MaxFrames deep, whatever its arguments, and then infers it
// at its declared signature. The next call after that repeats an instance, which is a cycle.
type byDepth struct{ MaxFrames int }

// Limit implements infer.Limiter.
func (d byDepth) Limit(c *infer.Call, stack infer.Stack) (*types.Type, infer.Reason) {
	frames := 0
	for range stack.Of(c.Method) {
		if frames++; frames >= d.MaxFrames && c.Lattice.Types.Subtype(c.Sig, c.Method.Sig) {
			return c.Method.Sig, "the method nests too deeply"
		}
	}
	return c.Sig, ""
}
