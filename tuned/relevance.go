package tuned

import (
	"slices"

	"github.com/inferlab/inferlab/constprop"
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// relevance overrules the two guesses in Julia's gate, by the callee's name and by its inlining cost,
// with a question about data flow: can what is known of the arguments reach the result or a branch?
type relevance struct {
	julia infer.Gate
	// depth bounds the extra work, which could otherwise double with each level of calls.
	depth int
	// selective spares the many calls that have one type already.
	selective bool
}

func (r relevance) Admit(c *infer.Call, plain infer.Result) (bool, infer.Reason) {
	admitted, reason := r.julia.Admit(c, plain)
	guessed := reason == constprop.NotInlineable || reason == constprop.SameTypeOperator
	if admitted || !guessed || refiningDepth(c, r.depth) == r.depth {
		return admitted, reason
	}
	if plain.Body == nil || r.selective && concrete(c, plain) && !hidesConstant(c, plain) {
		return false, reason
	}
	if !reaches(c, plain.Body.Optimised()) {
		return false, "no constant argument reaches the result or a branch"
	}
	return true, ""
}

// hidesConstant reports a call that only its author's @noinline may keep from being folded.
func hidesConstant(c *infer.Call, plain infer.Result) bool {
	return c.Method.Inline == ir.HintNever && plain.Effects.Foldable()
}

// reaches follows the arguments that say more than their types through the callee's IR.
// One pass is enough: a value that gets to a phi along a back edge meets the loop's first value there.
func reaches(c *infer.Call, code *ir.Func) bool {
	knownArgs, known := make([]bool, len(code.Args)), make([]bool, len(code.Nodes))
	for i, arg := range c.Args {
		_, condition := arg.(*lattice.Conditional)
		param := min(i, len(knownArgs)-1)
		knownArgs[param] = knownArgs[param] || condition || c.Lattice.HasExtendedInfo(arg)
	}
	isKnown := func(x ir.Operand) bool {
		return x.Kind == ir.Slot && knownArgs[x.Index] || x.Kind == ir.Value && known[x.Index]
	}
	isOpen := func(x ir.Operand) bool { return !isKnown(x) && lattice.SingleValue(code.ElementOf(x)) == nil }
	for i := range code.Nodes {
		node := &code.Nodes[i]
		if !slices.ContainsFunc(node.Args, isKnown) {
			continue
		}
		if node.Op == ir.OpReturn || node.Op == ir.OpGotoIfNot {
			return true
		}
		// Arithmetic says something new only when all its operands are known.
		known[i] = !isIntrinsic(code, node) || !slices.ContainsFunc(node.Args, isOpen)
	}
	return false
}

func isIntrinsic(code *ir.Func, node *ir.Node) bool {
	if node.Op != ir.OpCall || node.Args[0].Kind != ir.Literal {
		return false
	}
	return node.Args[0].Const.Value.TypeOf() == types.IntrinsicFunction
}

// refiningDepth counts the frames that use constant arguments directly above a call, up to limit.
func refiningDepth(c *infer.Call, limit int) (depth int) {
	for f := c.Caller; depth < limit && f.How() != ir.Plain; f = f.Caller() {
		depth++
	}
	return depth
}
