package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// flattenSplat rewrites _apply_iterate(iterate, f, containers...) as a call of f, if the length of
// every container is known (inline_apply!). It reports whether it changed the node.
func (il *inliner) flattenSplat(n int32) bool {
	args := il.nodes[n].Args
	if len(args) < 3 {
		return false
	}
	iterate, callee, containers := args[1], args[2], args[3:]
	if only, ok := il.copiedTuple(callee, containers); ok {
		il.replace(n, only)
		return true
	}
	var splat ir.SplatInfo
	if info := il.callOf(n); info != nil && info.Splat != nil {
		splat = *info.Splat
	}
	count := 1
	for i, c := range containers {
		if length, ok := il.splatLength(c); ok {
			count += length
		} else if i < len(splat.Iterations) && splat.Iterations[i] != nil {
			count += len(splat.Iterations[i]) - 1
		} else {
			return false
		}
	}
	il.charge(count)
	flat := append(il.operands(count)[:0], callee)
	for i, c := range containers {
		if length, ok := il.splatLength(c); ok {
			flat = il.appendFields(flat, c, length)
		} else {
			flat = il.appendIterated(flat, il.nodes[n].Flags, iterate, c, splat.Iterations[i])
		}
	}
	node := &il.nodes[n]
	node.Args = flat
	il.setCall(n, splat.Call.Call)
	if splat.Call.Element != nil {
		node.Effects = both(node.Effects, splat.Call.Effects)
	}
	return true
}

// copiedTuple recognises (t...,), with any number of empty tuples beside t.
func (il *inliner) copiedTuple(callee ir.Operand, containers []ir.Operand) (only ir.Operand, found bool) {
	if row := rowOf(il.elementOf(callee)); row == nil || row.Code != builtin.Tuple {
		return only, false
	}
	for _, c := range containers {
		t := il.typeOf(c)
		if t == types.EmptyTuple {
			continue
		}
		if found || !il.types.Subtype(t, types.AnyTuple) {
			return only, false
		}
		only, found = c, true
	}
	return only, found
}

func (il *inliner) splatLength(container ir.Operand) (int, bool) {
	t := il.typeOf(container)
	if t.Kind() != types.KindData || !t.IsTuple() && !isNamedTuple(t) {
		return 0, false
	}
	length, ok := fieldCount(il.types, t)
	return length, ok && length <= il.settings.InlineSplatLimit
}

func isNamedTuple(t *types.Type) bool {
	return t.Name().Name == "NamedTuple" && t.Name().Module == "Core" && t.IsConcrete()
}

func (il *inliner) appendFields(list []ir.Operand, container ir.Operand, length int) []ir.Operand {
	for i := range length {
		list = append(list, il.emitField(container, i))
	}
	return list
}

// emitField reads field i, from 0, unless its value is known.
func (il *inliner) emitField(x ir.Operand, i int) ir.Operand {
	field := il.emitBuiltin(builtin.GetField, x, il.literalOf(types.Int(int64(i+1))))
	if v := lattice.SingleValue(il.elementOf(field)); v != nil && ir.InlineableConstant(v) {
		return ir.LiteralOf(v)
	}
	return field
}

// appendIterated unrolls the calls of iterate that exhaust a container.
func (il *inliner) appendIterated(list []ir.Operand, flags ir.Flags, iterate, container ir.Operand, calls []ir.Stmt) []ir.Operand {
	args := il.list(iterate, container)
	for i, call := range calls {
		step := il.newNode(ir.OpCall, lattice.Plain(call.Element), call.Effects, args)
		il.nodes[step].Flags = flags
		il.setCall(step, call.Call)
		il.inlineNode(step)
		if i < len(calls)-1 {
			list = append(list, il.emitField(value(step), 0))
			args = il.list(iterate, container, il.emitField(value(step), 1))
		}
	}
	return list
}

// spreadNew turns an OpSplatNew of a tuple of the right length into an OpNew (inline_splatnew!).
func (il *inliner) spreadNew(n int32) {
	args := il.nodes[n].Args
	wanted, ok := fieldCount(il.types, il.typeOf(value(n)))
	if length, known := il.splatLength(args[1]); ok && known && length == wanted {
		fields := il.appendFields(append(il.operands(1 + length)[:0], args[0]), args[1], length)
		il.nodes[n].Op, il.nodes[n].Args = ir.OpNew, fields
	}
}
