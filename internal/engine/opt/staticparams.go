package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// liftStaticParam finds the one static parameter of an inlined method in the apply_type that made
// its argument, or that argument's type: for f(::Val{N}) on Val{n}(), it is n (_lift_svec_ref).
func (s *replacer) liftStaticParam(n int32) {
	node := &s.nodes[n]
	sig := node.Callee.Case.Match.Method.Sig
	if sig.Kind() != types.KindUnionAll || !sig.Body().IsTuple() {
		return
	}
	params := sig.Body().Params()
	mentions := func(t *types.Type) bool { return t.HasVar(sig.Var()) }
	at := slices.IndexFunc(params, mentions)
	if at < 0 || at >= len(node.Args) || slices.ContainsFunc(params[at+1:], mentions) {
		return
	}
	declared, made := params[at].TypeParam(), s.resolve(node.Args[at])
	if s.opOf(made) == ir.OpNew {
		declared, made = params[at], s.nodes[made.Index].Args[0]
	}
	applied := s.argumentsOf(made, builtin.ApplyType)
	if declared == nil || len(applied) != 2 {
		return
	}
	wrapper, _ := lattice.SingleValue(s.elementOf(applied[0])).(*types.Type)
	if wrapper == nil || wrapper.Kind() != types.KindUnionAll {
		return
	}
	given, wanted := wrapper.Unwrap(), declared.Unwrap()
	if given.Name() == nil || given.Name() != wanted.Name() || len(given.Params()) != len(wanted.Params()) {
		return
	}
	for i, p := range given.Params() {
		if p == wrapper.Var() && wanted.Params()[i] == sig.Var() {
			s.replace(n, applied[1])
			return
		}
	}
}
