package opt

import (
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// flattenSplat rewrites _apply_iterate(iterate, f, containers...) as a call of f, if the length of
// every container is known (inline_apply!). It reports whether it changed the node.
func (g *graph) flattenSplat(n int32) bool {
	args := g.nodes[n].Args
	if len(args) < 3 {
		return false
	}
	iterate, callee, containers := args[1], args[2], args[3:]
	if only, ok := g.copiedTuple(callee, containers); ok {
		g.replace(n, only)
		return true
	}
	var splat ir.SplatInfo
	if info := g.nodes[n].Call; info != nil && info.Splat != nil {
		splat = *info.Splat
	}
	count := 1
	for i, c := range containers {
		if length, ok := g.splatLength(c); ok {
			count += length
		} else if i < len(splat.Iterations) && splat.Iterations[i] != nil {
			count += len(splat.Iterations[i]) - 1
		} else {
			return false
		}
	}
	g.charge(count)
	flat := append(g.operands(count)[:0], callee)
	for i, c := range containers {
		if length, ok := g.splatLength(c); ok {
			flat = g.appendFields(flat, c, length)
		} else {
			flat = g.appendIterated(flat, g.nodes[n].Flags, iterate, c, splat.Iterations[i])
		}
	}
	node := &g.nodes[n]
	node.Args, node.Call = flat, splat.Call.Call
	if splat.Call.Element != nil {
		node.Effects = both(node.Effects, splat.Call.Effects)
	}
	return true
}

// copiedTuple recognises (t...,), with any number of empty tuples beside t.
func (g *graph) copiedTuple(callee ir.Operand, containers []ir.Operand) (only ir.Operand, found bool) {
	if row := rowOf(g.elementOf(callee)); row == nil || row.Code != builtin.Tuple {
		return only, false
	}
	for _, c := range containers {
		t := g.typeOf(c)
		if t == types.EmptyTuple {
			continue
		}
		if found || !g.types.Subtype(t, types.AnyTuple) {
			return only, false
		}
		only, found = c, true
	}
	return only, found
}

func (g *graph) splatLength(container ir.Operand) (int, bool) {
	t := g.typeOf(container)
	if t.Kind() != types.KindData || !t.IsTuple() && !isNamedTuple(t) {
		return 0, false
	}
	length, ok := fieldCount(g.types, t)
	return length, ok && length <= g.settings.InlineSplatLimit
}

func isNamedTuple(t *types.Type) bool {
	return t.Name().Name == "NamedTuple" && t.Name().Module == "Core" && t.IsConcrete()
}

// fieldCount reports false unless all values of t have the same fields.
func fieldCount(u *types.Universe, t *types.Type) (int, bool) {
	t = t.Unwrap()
	if t.Kind() != types.KindData || t.IsAbstract() || t.HasVararg() {
		return 0, false
	}
	return len(u.FieldTypes(t)), true
}

func (g *graph) appendFields(list []ir.Operand, container ir.Operand, length int) []ir.Operand {
	for i := range length {
		list = append(list, g.emitField(container, i))
	}
	return list
}

// emitField reads field i, from 0, unless its value is known.
func (g *graph) emitField(x ir.Operand, i int) ir.Operand {
	field := g.emitBuiltin(builtin.GetField, x, g.literalOf(types.Int(int64(i+1))))
	if v := lattice.SingleValue(g.elementOf(field)); v != nil && ir.InlineableConstant(v) {
		return ir.LiteralOf(v)
	}
	return field
}

// appendIterated unrolls the calls of iterate that exhaust a container.
func (g *graph) appendIterated(list []ir.Operand, flags ir.Flags, iterate, container ir.Operand, calls []ir.Stmt) []ir.Operand {
	args := g.list(iterate, container)
	for i, call := range calls {
		step := g.newNode(ir.OpCall, lattice.Plain(call.Element), call.Effects, args)
		g.nodes[step].Call, g.nodes[step].Flags = call.Call, flags
		g.inlineNode(step)
		if i < len(calls)-1 {
			list = append(list, g.emitField(value(step), 0))
			args = g.list(iterate, container, g.emitField(value(step), 1))
		}
	}
	return list
}

// spreadNew turns an OpSplatNew of a tuple of the right length into an OpNew (inline_splatnew!).
func (g *graph) spreadNew(n int32) {
	args := g.nodes[n].Args
	wanted, ok := fieldCount(g.types, g.typeOf(value(n)))
	if length, known := g.splatLength(args[1]); ok && known && length == wanted {
		fields := g.appendFields(append(g.operands(1 + length)[:0], args[0]), args[1], length)
		g.nodes[n].Op, g.nodes[n].Args = ir.OpNew, fields
	}
}
