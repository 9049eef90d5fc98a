package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// replaceImmutables reads fields straight from the operands that built an immutable value, and
// answers type tests on a phi from its inputs (the first half of sroa_pass!).
func (g *graph) replaceImmutables() {
	g.web.reset()
	changed := false
	for b := int32(0); b != none; b = g.blocks[b].next {
		for n := g.blocks[b].first; n != none; n = g.next[n] {
			if op := g.nodes[n].Op; op == ir.OpPhi || op == ir.OpCall {
				g.web.place(n, b)
			}
		}
	}
	for b := int32(0); b != none; b = g.blocks[b].next {
		for n := g.blocks[b].first; n != none; n = g.next[n] {
			g.resolveArgs(&g.nodes[n])
			g.replaceNode(b, n)
			changed = changed || isAlias(&g.nodes[n]) || g.nodes[n].Op == ir.OpNew
		}
	}
	if changed {
		g.sweep()
	}
}

func (g *graph) replaceNode(b, n int32) {
	node := &g.nodes[n]
	if node.Op == ir.OpNew && !node.Effects.Removable() {
		g.refineNew(node)
	}
	args := node.Args
	switch code := g.codeOf(node); {
	case code == builtin.GetField && g.isPlainAccess(args, 3):
		g.liftField(n)
	case code == builtin.IfElse:
		g.foldIfElse(n)
	case code == builtin.ApplyIterate && len(args) > 3 && g.settings.SplatAsSvec:
		g.splatSimpleVectors(b, n)
	case len(args) != 3:
	case code == builtin.TypeAssert:
		g.splitTypeAssert(b, n)
	case code == builtin.Isa || code == builtin.IsDefined:
		g.liftTest(n, code, args[1], g.elementOf(args[2]))
	case code == builtin.Egal:
		left, leftKnown := g.elementOf(args[1]).(*lattice.Const)
		right, rightKnown := g.elementOf(args[2]).(*lattice.Const)
		if leftKnown && !rightKnown {
			g.liftTest(n, code, args[2], left)
		} else if rightKnown && !leftKnown {
			g.liftTest(n, code, args[1], right)
		}
	}
}

// isPlainAccess reports whether a call has the usual count of operands, or one more that is a bounds check flag.
func (g *graph) isPlainAccess(args []ir.Operand, usual int) bool {
	return len(args) == usual || len(args) == usual+1 && g.typeOf(args[usual]) == types.Bool
}

// refineNew sees whether inlining has given an allocation fields that are sure to fit.
func (g *graph) refineNew(node *ir.Node) {
	elements := g.elementsOf(node.Args)
	node.Effects = both(node.Effects, builtin.New(g.lattice, g.builtins, elements[0], elements[1:]).Effects)
	if !node.Effects.Removable() && g.fitsByConstruction(node.Args[0], node.Args[1:]) {
		node.Effects &^= ir.Throws | ir.NotEffectFree | ir.MayLoop
	}
}

// fitsByConstruction recognises new(Wrapper{typeof(x)}, x), which cannot fail though
// the type is not known (pattern_match_typeof). Closures and default constructors do this.
func (g *graph) fitsByConstruction(typ ir.Operand, fields []ir.Operand) bool {
	applied := g.argumentsOf(typ, builtin.ApplyType)
	if len(applied) == 0 {
		return false
	}
	body, _ := lattice.SingleValue(g.elementOf(applied[0])).(*types.Type)
	known := g.typeOf(typ).Unwrap().TypeParam()
	if body == nil || known == nil || known.Kind() != types.KindData || known.Name() != body.Unwrap().Name() {
		return false
	}
	var vars []*types.Type
	for ; body.Kind() == types.KindUnionAll; body = body.Body() {
		vars = append(vars, body.Var())
	}
	if count, ok := fieldCount(g.types, known); !ok || count < len(fields) || len(vars) != len(applied)-1 {
		return false
	}
	for i, x := range fields {
		if t := g.types.FieldTypes(known)[i]; !t.HasFreeVars() {
			if !g.leq(g.elementOf(x), t) {
				return false
			}
			continue
		}
		param := slices.Index(vars, g.types.FieldTypes(body)[i])
		if param < 0 {
			return false
		}
		if of := g.argumentsOf(applied[1+param], builtin.TypeOf); len(of) != 1 || g.resolve(of[0]) != x {
			return false
		}
	}
	return true
}

// argumentsOf returns nil unless x is a call of the given builtin.
func (g *graph) argumentsOf(x ir.Operand, code builtin.Code) []ir.Operand {
	if x = g.resolve(x); x.Kind != ir.Value || g.codeOf(&g.nodes[x.Index]) != code {
		return nil
	}
	return g.nodes[x.Index].Args[1:]
}

// splitTypeAssert makes the users of typeassert(x, T) read a pi of x, which later steps can see through.
func (g *graph) splitTypeAssert(b, n int32) {
	if g.nodes[n].Flags&ir.FlagUnused != 0 || g.nodes[n].Element == types.Bottom {
		return
	}
	// The users name n, so the check and the pi are both new nodes and n is left as an alias.
	g.standAt(n)
	old := g.nodes[n]
	check := g.newNode(ir.OpCall, old.Element, old.Effects, g.list(old.Args...))
	pi := g.newNode(ir.OpPi, old.Element, ir.Total, g.list(old.Args[1]))
	g.nodes[check].Flags = old.Flags | ir.FlagUnused
	g.insertAfter(b, n, check)
	g.insertAfter(b, check, pi)
	g.replace(n, value(pi))
}

// splatSimpleVectors hands a splat the items of each tuple of known length as a SimpleVector,
// which Julia's runtime spreads faster (lift_apply_args!).
func (g *graph) splatSimpleVectors(b, n int32) {
	old, last := g.nodes[n], n
	g.standAt(n)
	add := func(code builtin.Code, args ...ir.Operand) ir.Operand {
		g.charge(1)
		call := g.newBuiltin(code, args...)
		g.insertAfter(b, last, call)
		last = call
		return value(call)
	}
	args := g.list(old.Args...)
	for i, container := range args[3:] {
		t := g.typeOf(container)
		if !t.IsTuple() || t.HasVararg() || t == types.EmptyTuple {
			continue
		}
		items := g.argumentsOf(container, builtin.Tuple)
		if items == nil {
			items = g.operands(len(t.Params()))
			for j := range items {
				items[j] = add(builtin.GetField, container, ir.LiteralOf(types.Int(int64(j+1))))
			}
		}
		args[3+i] = add(builtin.Svec, items...)
		g.nodes[last].Element = types.SimpleVector
	}
	if last != n {
		splat := g.newNode(ir.OpCall, old.Element, old.Effects, args)
		g.insertAfter(b, last, splat)
		g.replace(n, value(splat))
	}
}

// fieldIndex returns the field, from 0, that name certainly selects in a value of type t.
func (g *graph) fieldIndex(t *types.Type, name ir.Operand) (int, bool) {
	c, isConst := g.elementOf(name).(*lattice.Const)
	if _, known := fieldCount(g.types, t); !isConst || !known {
		return 0, false
	}
	return builtin.FieldIndex(g.types, t.Unwrap(), c.Value)
}

func (g *graph) liftField(n int32) {
	object := g.nodes[n].Args[1]
	t := g.typeOf(object)
	field, ok := g.fieldIndex(t, g.nodes[n].Args[2])
	if !ok || t.Unwrap().IsMutable() || !g.collect(object, t) {
		return
	}
	var element lattice.Element
	for i := range g.web.leaves {
		leaf := &g.web.leaves[i]
		if leaf.lifted, ok = g.fieldOf(leaf.value, field); !ok {
			return
		}
		if e := g.elementOf(leaf.lifted); i == 0 {
			element = e
		} else {
			element = g.lattice.Merge(element, e)
		}
	}
	g.replaceNarrower(n, g.lift(element))
}

// parts returns the operands that x was built from, if it is a new tuple or struct.
func (g *graph) parts(x ir.Operand) ([]ir.Operand, bool) {
	if x.Kind != ir.Value {
		return nil, false
	}
	node := &g.nodes[x.Index]
	if node.Op == ir.OpNew || g.codeOf(node) == builtin.Tuple {
		return node.Args[1:], true
	}
	return nil, false
}

// fieldOf returns the operand that a field of x was set to.
func (g *graph) fieldOf(x ir.Operand, field int) (ir.Operand, bool) {
	if parts, ok := g.parts(x); ok {
		if field >= len(parts) || g.typeOf(x).Unwrap().IsMutable() {
			return x, false
		}
		return g.resolve(parts[field]), true
	}
	if c, ok := g.elementOf(x).(*lattice.Const); ok && x.Kind != ir.Slot {
		object, ok := c.Value.(*types.Object)
		if ok && !object.Type.IsMutable() && field < len(object.Fields) && object.Fields[field] != nil && ir.InlineableConstant(object.Fields[field]) {
			return ir.LiteralOf(object.Fields[field]), true
		}
	}
	return x, false
}

// liftTest replaces a test of a phi of union type by a phi of the answers (lift_comparison!).
func (g *graph) liftTest(n int32, code builtin.Code, x ir.Operand, other lattice.Element) {
	t := g.typeOf(x)
	if t.Kind() != types.KindUnion || !g.collect(x, t) || len(g.web.leaves) < 2 {
		return
	}
	for i := range g.web.leaves {
		leaf := &g.web.leaves[i]
		g.elements = append(g.elements[:0], g.elementOf(leaf.value), other)
		result := builtin.Get(code).Infer(g.lattice, g.builtins, g.elements)
		answer, known := lattice.ConstBool(result.Element)
		if !known {
			return
		}
		leaf.lifted = boolLiteral(answer)
	}
	g.replace(n, g.lift(types.Bool))
}
