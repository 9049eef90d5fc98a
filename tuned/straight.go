package tuned

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// lossless reports a semi-concrete result that const-prop is not expected to beat.
func lossless(c *infer.Call, r infer.Result) bool {
	return unimprovable(c, r) || concrete(c, r) && !nearlyConstant(r.Element) && straight(c.Optimised())
}

// nearlyConstant reports a partial element with one value for each field, of which const-prop makes a constant.
func nearlyConstant(e lattice.Element) bool {
	fields, partial := lattice.Fields(e)
	return partial && !slices.ContainsFunc(fields, func(field lattice.Element) bool { return lattice.SingleValue(field) == nil })
}

// straight reports IR that has none of the places where semi-concrete evaluation loses precision:
// no branch, no call but of builtins, and no tuple or struct whose constants the cache may have forgotten.
func straight(code *ir.Func) bool {
	if len(code.Blocks) > 1 || code.Promoted {
		return false
	}
	built := make([]bool, len(code.Nodes))
	isBuilt := func(x ir.Operand) bool { return x.Kind == ir.Value && built[x.Index] }
	for i := range code.Nodes {
		node := &code.Nodes[i]
		// Semi-concrete evaluation does not see that a call throws if its value is unused.
		unused := node.Op == ir.OpCall && node.Flags&ir.FlagUnused != 0
		if unused || node.Op == ir.OpInvoke || node.Op == ir.OpForeign || node.Op != ir.OpReturn && slices.ContainsFunc(node.Args, isBuilt) {
			return false
		}
		if built[i] = node.Op == ir.OpNew || node.Op == ir.OpSplatNew; node.Op == ir.OpCall {
			builtin, ok := lattice.SingleValue(code.ElementOf(node.Args[0])).(*types.Builtin)
			if !ok || slices.Contains([]string{"_apply_iterate", "invoke", "ifelse"}, builtin.Name) {
				return false
			}
			built[i] = builtin.Name == "tuple"
		}
		// What is built of literals alone would not be looked at again.
		if built[i] && !slices.ContainsFunc(node.Args, func(x ir.Operand) bool { return x.Kind != ir.Literal }) {
			return false
		}
	}
	return true
}
