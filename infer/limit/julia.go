package limit

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// byComplexity widens a recursive call whose signature is more complex than an earlier one.
//
// A call is judged only if it has an anchor: an earlier frame of the same method, reached by
// the same edge. With grow(x) = grow(Box(x)), the call grow(::Box{Box{Int}}) is compared with
// its caller grow(::Box{Int}). Its argument is no part of the caller's signature and nests
// deeper, so it loses its parameters, and grow(::Box) is inferred instead. That calls itself, and ends.
type byComplexity struct{ Settings }

// Limit applies Julia's limit_type_size as abstract_call_method does.
func (j byComplexity) Limit(c *infer.Call, _ infer.Stack) (*types.Type, infer.Reason) {
	if c.Anchor == nil {
		return c.Sig, ""
	}
	caller := c.Caller.Instance()
	comparison, reason := c.Method.Sig, infer.Reason("more complex than the method's declared signature")
	length := arity(c.Method.Sig) + 1
	if caller.Method == c.Method {
		comparison, reason = caller.Sig, "more complex than its caller's signature"
		length = max(length, arity(caller.Sig))
	} else if j.CompareWithAnchor && !c.Hard && c.Anchor.Typed() != nil {
		comparison, reason = c.Anchor.Instance().Sig, "more complex than the earlier call of the method"
	}
	source := caller.Sig
	if c.Hard {
		source = comparison
	}
	var exempt lattice.Exemption
	if j.GeneratorExemption {
		exempt = sortsUpwardsInGenerator
	}
	return c.Lattice.LimitSize(c.Sig, comparison, source, j.TupleDepth, length, exempt), reason
}

func arity(sig *types.Type) int { return len(sig.Unwrap().Params()) }

// sortsUpwardsInGenerator is rule A. It was meant to let one closure's generator nest in another's,
// as closures are named in order, but it applies to the iterator's type as well.
func sortsUpwardsInGenerator(outer *types.TypeName, t, c *types.Type) bool {
	if outer.Name != "Generator" || outer.Module != "Base" {
		return false
	}
	now, before := t.Unwrap().Name(), c.Unwrap().Name()
	return now != nil && before != nil && !now.Abstract && !before.Abstract && before.Name < now.Name
}
