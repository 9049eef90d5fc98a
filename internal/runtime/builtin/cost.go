package builtin

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// callCost is the cost of a direct call, and of a builtin that has no cost of its own.
const callCost = 20

// earlyCosts holds the costs that differ when Settings.LatencyCosts is off. Zero means the same.
var earlyCosts = [codeCount]int{
	Bitcast: 1, SextInt: 1, ZextInt: 1, TruncInt: 1, NegInt: 1,
	MulInt: 4, SdivInt: 30, UdivInt: 30, SremInt: 30, UremInt: 30,
	AddFloat: 1, SubFloat: 1, MulFloat: 4, DivFloat: 20, FmaFloat: 5, MuladdFloat: 5,
	AddFloatFast: 1, SubFloatFast: 1, MulFloatFast: 2,
	CheckedSaddInt: 10, CheckedUaddInt: 10, CheckedSsubInt: 10, CheckedUsubInt: 10, CheckedSmulInt: 10, CheckedUmulInt: 10,
	ArrayRef: 4, ArraySet: 4, ArrayLen: 4, ArrayNew: callCost, ArrayOf: 66, ArrayGrow: callCost, ArrayShrink: callCost,
}

// InlineCost is what a call of the row adds to its method's inlining cost (statement_cost).
// nonleafPenalty is the cost of a dynamic call.
func (r *Row) InlineCost(l *lattice.Lattice, s *Settings, args []lattice.Element, nonleafPenalty int) int {
	switch {
	case r.Code == Invoke || r.Code == ReturnType:
		return nonleafPenalty
	case !r.arity.admits(len(args)) || endsInVararg(args):
		if r.Intrinsic {
			return callCost
		}
	case r.Code == TypeAssert && lattice.SingleValue(l.Widen(args[1])) != nil:
		return 1
	case r.Code == MemoryRefGet || r.Code == MemoryRefSet || r.Code == MemoryIsAssigned:
		if ref := l.Widen(args[0]); ref != types.Bottom && !ref.IsConcrete() {
			return nonleafPenalty
		}
	case r.Code == CGlobal || r.Code == LLVMCall:
	case r.Code == ArrayRef || r.Code == ArraySet || r.Code == ElementRef || r.Code == ConstElementRef || r.Code == ElementSet:
		if vector := l.Widen(args[1]); vector != types.Bottom && !vector.IsConcrete() {
			return nonleafPenalty
		}
	case r.Code == ArrayOf && len(args) == 1:
		return Get(ArrayNew).InlineCost(l, s, nil, nonleafPenalty)
	case r.Intrinsic && s.LatencyCosts && r.Cost > 0 && hasOneUnknownOperand(l, args):
		return (r.Cost - 1) / 2
	}
	if early := earlyCosts[r.Code]; early != 0 && !s.LatencyCosts {
		return early
	}
	return r.Cost
}

// hasOneUnknownOperand reports whether several operands of one type are all constants, but for one at most.
func hasOneUnknownOperand(l *lattice.Lattice, args []lattice.Element) bool {
	if len(args) < 2 {
		return false
	}
	unknown, first := 0, l.Widen(args[0])
	for _, a := range args {
		if l.Widen(a) != first {
			return false
		}
		if _, ok := lattice.WidenConditional(a).(*lattice.Const); !ok {
			unknown++
		}
	}
	return unknown <= 1
}
