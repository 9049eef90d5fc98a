package opt

import "github.com/inferlab/inferlab/internal/engine/ir"

// opAlias is the operation of a node that stands for its one operand. It never leaves the graph.
const opAlias = ir.OpCopyMemory + 1

// replace makes node n an alias of x.
func (g *graph) replace(n int32, x ir.Operand) {
	node := &g.nodes[n]
	if len(node.Args) == 0 {
		node.Args = g.operands(1)
	}
	node.Op, node.Args = opAlias, node.Args[:1]
	node.Args[0], g.swept = x, false
}

// replaceNarrower is replace for an x that may be narrower than n's users have assumed.
func (g *graph) replaceNarrower(n int32, x ir.Operand) {
	if !g.leq(g.nodes[n].Element, g.elementOf(x)) {
		g.nodes[n].Flags |= ir.FlagRefined
	}
	g.replace(n, x)
}

func isAlias(n *ir.Node) bool { return n.Op == opAlias }

// resolve looks through aliases.
func (g *graph) resolve(x ir.Operand) ir.Operand {
	if x.Kind == ir.Value && isAlias(&g.nodes[x.Index]) {
		x, _ = g.follow(x)
	}
	return x
}

// follow is resolve that also tells whether an alias on the way was refined. It shortens the chain.
func (g *graph) follow(x ir.Operand) (target ir.Operand, refined ir.Flags) {
	for target = x; target.Kind == ir.Value && isAlias(&g.nodes[target.Index]); {
		alias := &g.nodes[target.Index]
		target, refined = alias.Args[0], refined|alias.Flags&ir.FlagRefined
	}
	for x != target {
		alias := &g.nodes[x.Index]
		x, alias.Args[0] = alias.Args[0], target
		alias.Flags |= refined
	}
	return target, refined
}

// resolveArgs rewrites a node's operands so that none is an alias.
func (g *graph) resolveArgs(n *ir.Node) {
	for i := range n.Args {
		if x := &n.Args[i]; x.Kind == ir.Value && isAlias(&g.nodes[x.Index]) {
			g.resolveArg(n, x)
		}
	}
}

func (g *graph) resolveArg(user *ir.Node, x *ir.Operand) {
	target, refined := g.follow(*x)
	*x, user.Flags = target, user.Flags|refined
}

// source looks through aliases and pis, to where a value was made (simple_walk).
func (g *graph) source(x ir.Operand) ir.Operand {
	for x = g.resolve(x); g.opOf(x) == ir.OpPi; {
		x = g.resolve(g.nodes[x.Index].Args[0])
	}
	return x
}

// opOf returns the operation that x names, and OpNop if it names no node.
func (g *graph) opOf(x ir.Operand) ir.Op {
	if x.Kind != ir.Value {
		return ir.OpNop
	}
	return g.nodes[x.Index].Op
}
