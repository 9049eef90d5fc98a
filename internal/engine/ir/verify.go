package ir

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Rule names one thing that the verifier demands.
type Rule string

// The rules, in the order in which they are checked.
const (
	RuleBlocks        Rule = "blocks"         // blocks are not empty, cover the nodes in order and end where control leaves
	RuleEdges         Rule = "edges"          // edges agree with the last node of each block and with each other
	RuleOperands      Rule = "operands"       // a node has the operands that its operation takes, and they exist
	RulePhi           Rule = "phi"            // phis lead their block and have an input for each predecessor
	RuleCatchPhi      Rule = "catch-phi"      // a catch phi leads a handler, and upsilons feed it and nothing else
	RuleDominance     Rule = "dominance"      // a value is made on every path to its use
	RuleTypes         Rule = "types"          // a node's element is one that its operation can give
	RuleCopyTypes     Rule = "copy-types"     // both sides of a copy have one type
	RuleDebugDeref    Rule = "debug-deref"    // a deref needs a cell
	RuleDebugFragment Rule = "debug-fragment" // a fragment is a field of the variable, and has that field's type
	RuleDebugType     Rule = "debug-type"     // all records of one variable agree on its type
)

// Violation is the first broken rule that the verifier found.
type Violation struct {
	// Pass is the pass that left Func as it is.
	Pass string
	Func *Func
	Rule Rule
	// Node is the instruction at fault, or -1 if the fault lies elsewhere.
	Node int
	// Where spells the instruction, block or debug record at fault.
	Where   string
	Message string
}

func (v *Violation) Error() string {
	return fmt.Sprintf("invalid IR after pass %s in %s: rule %s: %s\n    %s", v.Pass, v.Func.Instance.Method.Name, v.Rule, v.Message, v.Where)
}

// Verifier checks that a Func is well formed. It knows nothing of how the Func was made.
type Verifier struct {
	Lattice *lattice.Lattice
	// VariableType, if set, replaces a debug record's own word on its variable's type.
	VariableType func(DebugRecord) *types.Type
}

// Check returns the first rule that f breaks, laid at the door of the given pass, or nil.
func (v Verifier) Check(pass string, f *Func) *Violation {
	c := checker{Verifier: v, f: f}
	// Each step may rely on those before it.
	for _, step := range []func() *Violation{c.blocks, c.edges, c.operands, c.phis, c.dominance, c.types, c.debugRecords} {
		if violation := step(); violation != nil {
			violation.Pass, violation.Func = pass, f
			return violation
		}
	}
	return nil
}

type checker struct {
	Verifier
	f       *Func
	blockOf []int32
}

func (c *checker) atNode(rule Rule, i int, format string, args ...any) *Violation {
	return &Violation{Rule: rule, Node: i, Where: c.spell(i), Message: fmt.Sprintf(format, args...)}
}

func (c *checker) spell(i int) string {
	if n := &c.f.Nodes[i]; n.Op.HasValue() {
		return fmt.Sprintf("%s::%v", c.f.Statement(i), n.Element)
	}
	return c.f.Statement(i)
}

func atBlock(rule Rule, b int, format string, args ...any) *Violation {
	return &Violation{Rule: rule, Node: -1, Where: fmt.Sprintf("block #%d", b+1), Message: fmt.Sprintf(format, args...)}
}

func (c *checker) blocks() *Violation {
	for b, blk := range c.f.Blocks {
		if int(blk.Start) != len(c.blockOf) || blk.End <= blk.Start || int(blk.End) > len(c.f.Nodes) {
			return atBlock(RuleBlocks, b, "the block is empty or does not start where the last one ended")
		}
		for i := blk.Start; i < blk.End; i++ {
			c.blockOf = append(c.blockOf, int32(b))
			if c.f.Nodes[i].Op.EndsBlock() && i != blk.End-1 {
				return c.atNode(RuleBlocks, int(i), "control leaves in the middle of a block")
			}
		}
	}
	if len(c.f.Blocks) == 0 || len(c.blockOf) != len(c.f.Nodes) {
		return atBlock(RuleBlocks, len(c.f.Blocks), "some statements are in no block")
	}
	return nil
}

func (c *checker) edges() *Violation {
	blocks := c.f.Blocks
	incoming := make([]int, len(blocks))
	for b, blk := range blocks {
		last := int(blk.End - 1)
		if want := successors(&c.f.Nodes[last], int32(b)); !slices.Equal(blk.Succs, want) || len(want) == 2 && want[0] == want[1] {
			return c.atNode(RuleEdges, last, "the block's successors are not the distinct targets of its last statement")
		}
		for _, s := range blk.Succs {
			if s <= 0 || int(s) >= len(blocks) {
				return c.atNode(RuleEdges, last, "control goes to the entry, or to a block that does not exist")
			}
			incoming[s]++
		}
	}
	listedBy := make([]int, len(blocks))
	for b, blk := range blocks {
		for _, p := range blk.Preds {
			if p < 0 || int(p) >= len(blocks) || !slices.Contains(blocks[p].Succs, int32(b)) || listedBy[p] == b+1 {
				return atBlock(RuleEdges, b, "#%d is listed as a predecessor twice, or does not lead here", p+1)
			}
			listedBy[p] = b + 1
		}
		if len(blk.Preds) != incoming[b] {
			return atBlock(RuleEdges, b, "%d edges lead here, but %d are listed", incoming[b], len(blk.Preds))
		}
		if b > 0 && (len(blk.Preds) == 0 || int(slices.Min(blk.Preds)) >= b) {
			return atBlock(RuleEdges, b, "no earlier block leads here")
		}
		if len(blk.Preds) > 1 && c.isHandler(b) {
			return atBlock(RuleEdges, b, "a handler is also the target of a jump")
		}
	}
	return nil
}

func successors(last *Node, b int32) []int32 {
	switch last.Op {
	case OpReturn, OpUnreachable:
		return nil
	case OpGoto:
		return []int32{last.Index}
	case OpGotoIfNot, OpEnter:
		return []int32{b + 1, last.Index}
	}
	return []int32{b + 1}
}

func (c *checker) isHandler(b int) bool {
	return slices.ContainsFunc(c.f.Blocks[b].Preds, func(p int32) bool {
		last := &c.f.Nodes[c.f.Blocks[p].End-1]
		return last.Op == OpEnter && int(last.Index) == b
	})
}

func (c *checker) operands() *Violation {
	for i := range c.f.Nodes {
		n := &c.f.Nodes[i]
		if int(n.Op) >= len(operations) || n.Op == OpNewVar {
			return c.atNode(RuleOperands, i, "SSA has no such operation")
		}
		if shape := operations[n.Op]; len(n.Args) < shape.operands || len(n.Args) > shape.operands && !shape.more {
			return c.atNode(RuleOperands, i, "%s does not take %d operands", shape.name, len(n.Args))
		}
		if (n.Op == OpInvoke || n.Op == OpCalleeParam) && n.Callee == nil || n.Site < 0 || int(n.Site) >= len(c.f.Sites) {
			return c.atNode(RuleOperands, i, "its callee or its site is missing")
		}
		for j, x := range n.Args {
			namesGlobal := j == 0 && (n.Op == OpSetGlobal || n.Op == OpIsDefined)
			mayLack := n.Op == OpPhi || n.Op == OpUpsilon || n.Op == OpPi
			if !c.exists(x) || x.Kind == Absent && !mayLack || (x.Kind == TopLevel) != namesGlobal && n.Op != OpCopy {
				return c.atNode(RuleOperands, i, "operand %d names no value that can stand there", j+1)
			}
		}
	}
	return nil
}

func (c *checker) exists(x Operand) bool {
	within := func(length int) bool { return x.Index >= 0 && int(x.Index) < length }
	switch x.Kind {
	case Value:
		return within(len(c.f.Nodes)) && c.f.Nodes[x.Index].Op.HasValue()
	case Slot:
		return within(len(c.f.Args))
	case TopLevel:
		return within(len(c.f.Globals))
	case Literal:
		return x.Const != nil && x.Const.Value != nil
	}
	return x.Kind == Absent
}

func (c *checker) phis() *Violation {
	for b, blk := range c.f.Blocks {
		leading := true
		for i := int(blk.Start); i < int(blk.End); i++ {
			n := &c.f.Nodes[i]
			switch {
			case n.Op == OpPhi && (!leading || b == 0):
				return c.atNode(RulePhi, i, "a phi follows other work")
			case n.Op == OpPhi && len(n.Args) != len(blk.Preds):
				return c.atNode(RulePhi, i, "%d inputs for %d predecessors", len(n.Args), len(blk.Preds))
			case n.Op == OpCatchPhi && (!leading || !c.isHandler(b)):
				return c.atNode(RuleCatchPhi, i, "a catch phi is not at the head of a handler")
			}
			leading = leading && (n.Op == OpPhi || n.Op == OpCatchPhi || n.Op == OpNop || n.Op == OpCopy)
			for j, x := range n.Args {
				isStore := x.Kind == Value && c.f.Nodes[x.Index].Op == OpUpsilon
				if n.Op == OpCatchPhi && !isStore {
					return c.atNode(RuleCatchPhi, i, "input %d of a catch phi is not an upsilon", j+1)
				} else if n.Op != OpCatchPhi && isStore {
					return c.atNode(RuleCatchPhi, i, "only a catch phi may read an upsilon")
				}
			}
		}
	}
	return nil
}

func (c *checker) dominance() *Violation {
	dominators := c.f.Dominators()
	for i := range c.f.Nodes {
		n := &c.f.Nodes[i]
		for j, x := range n.Args {
			if x.Kind != Value || n.Op == OpCatchPhi {
				continue
			}
			// A phi reads its input at the end of the predecessor.
			b, before := c.blockOf[i], int32(i)
			if n.Op == OpPhi {
				b = c.f.Blocks[b].Preds[j]
				before = c.f.Blocks[b].End
			}
			if x.Index >= before || !dominators.Dominates(int(c.blockOf[x.Index]), int(b)) {
				return c.atNode(RuleDominance, i, "%%%d is not made on every path to this use", x.Index+1)
			}
		}
	}
	return nil
}
