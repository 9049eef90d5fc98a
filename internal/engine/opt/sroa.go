package opt

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// replacer is the state of the scalar replacement of immutable values.
type replacer struct {
	*graph
	web web
	// narrowed lists the pis through which a field of a new mutable object is accessed.
	narrowed []narrowedAccess
}

type narrowedAccess struct{ pi, object int32 }

// run reads fields straight from the operands that built an immutable value, and
// answers type tests on a phi from its inputs (the first half of sroa_pass!).
func (s *replacer) run() {
	s.web.reset()
	s.narrowed = s.narrowed[:0]
	for b := int32(0); b != none; b = s.blocks[b].next {
		for n := s.blocks[b].first; n != none; n = s.next[n] {
			// Julia marks the users of a narrowed value only after this pass, so one that is replaced in it passes on no mark.
			node := &s.nodes[n]
			before := node.Flags
			if !s.swept {
				s.resolveArgs(node)
			}
			if op := node.Op; op != ir.OpCall && op != ir.OpNew && op != ir.OpCalleeParam && op != opAlias {
				continue
			}
			gained := node.Flags &^ before
			node.Flags = before
			if s.replaceNode(b, n); gained != 0 && !isAlias(&s.nodes[n]) {
				s.nodes[n].Flags |= gained
			}
		}
	}
	s.sweep()
	for _, a := range s.narrowed {
		if s.uses[a.pi] == 0 {
			s.miscounted = append(s.miscounted, a.object)
		}
	}
}

func (s *replacer) noteNarrowed(x ir.Operand) {
	if s.opOf(x) == ir.OpPi && s.isNewMutable(s.source(x)) {
		s.narrowed = append(s.narrowed, narrowedAccess{x.Index, s.source(x).Index})
	}
}

func (s *replacer) replaceNode(b, n int32) {
	node := &s.nodes[n]
	if node.Op == ir.OpNew && !node.Effects.Removable() {
		s.refineNew(node)
	} else if node.Op == ir.OpCalleeParam {
		s.liftStaticParam(n)
	}
	args := node.Args
	switch code := s.codeOf(node); {
	case code == builtin.GetField && s.isPlainAccess(args, 3):
		s.noteNarrowed(args[1])
		s.liftField(n)
	case code == builtin.IfElse:
		foldIfElse(s.graph, n)
	case code == builtin.ApplyIterate && len(args) > 3 && s.settings.SplatAsSvec:
		s.splatSimpleVectors(b, n)
	case len(args) != 3:
	case code == builtin.TypeAssert:
		s.splitTypeAssert(b, n)
	case code == builtin.Isa || code == builtin.IsDefined:
		s.liftTest(n, code, args[1], s.elementOf(args[2]))
	case code == builtin.Egal:
		left, leftKnown := s.elementOf(args[1]).(*lattice.Const)
		right, rightKnown := s.elementOf(args[2]).(*lattice.Const)
		if leftKnown && !rightKnown {
			s.liftTest(n, code, args[2], left)
		} else if rightKnown && !leftKnown {
			s.liftTest(n, code, args[1], right)
		}
	}
}

// refineNew sees whether inlining has given an allocation fields that are sure to fit.
func (s *replacer) refineNew(node *ir.Node) {
	elements, before := s.elementsOf(node.Args), node.Effects
	node.Effects = both(node.Effects, builtin.New(s.lattice, s.builtins, elements[0], elements[1:]).Effects)
	if !node.Effects.Removable() && (s.fitsBounds(node.Args[0], node.Args[1:]) || s.fitsByConstruction(node.Args[0], node.Args[1:])) {
		node.Effects &^= ir.Throws | ir.NotEffectFree | ir.MayLoop
	}
	s.swept = s.swept && node.Effects == before
}

// fitsByConstruction recognises new(Wrapper{typeof(x)}, x), which cannot fail though
// the type is not known (pattern_match_typeof). Closures and default constructors do this.
func (s *replacer) fitsByConstruction(typ ir.Operand, fields []ir.Operand) bool {
	applied := s.argumentsOf(typ, builtin.ApplyType)
	if len(applied) == 0 {
		return false
	}
	body, _ := lattice.SingleValue(s.elementOf(applied[0])).(*types.Type)
	known := s.typeOf(typ).Unwrap().TypeParam()
	if body == nil || known == nil || known.Kind() != types.KindData || known.Name() != body.Unwrap().Name() {
		return false
	}
	var vars []*types.Type
	for ; body.Kind() == types.KindUnionAll; body = body.Body() {
		vars = append(vars, body.Var())
	}
	if count, ok := fieldCount(s.types, known); !ok || count < len(fields) || len(vars) != len(applied)-1 {
		return false
	}
	bounds := fieldBounds(s.types, known)
	for i, x := range fields {
		if i >= len(bounds) {
			return false
		} else if t := bounds[i]; !t.HasFreeVars() {
			if !s.leq(s.elementOf(x), t) {
				return false
			}
			continue
		}
		param := -1
		if declared := s.types.FieldTypes(body); i < len(declared) {
			param = slices.Index(vars, declared[i])
		}
		if param < 0 {
			return false
		}
		if of := s.argumentsOf(applied[1+param], builtin.TypeOf); len(of) != 1 || s.resolve(of[0]) != x {
			return false
		}
	}
	return true
}

// argumentsOf returns nil unless x is a call of the given builtin.
func (s *replacer) argumentsOf(x ir.Operand, code builtin.Code) []ir.Operand {
	if x = s.resolve(x); x.Kind != ir.Value || s.codeOf(&s.nodes[x.Index]) != code {
		return nil
	}
	return s.nodes[x.Index].Args[1:]
}

// splitTypeAssert makes the users of typeassert(x, T) read a pi of x, which later steps can see through.
func (s *replacer) splitTypeAssert(b, n int32) {
	if s.nodes[n].Flags&ir.FlagUnused != 0 || s.nodes[n].Element == types.Bottom {
		return
	}
	// The users name n, so the check and the pi are both new nodes and n is left as an alias.
	s.standAt(n)
	old := s.nodes[n]
	check := s.newNode(ir.OpCall, old.Element, old.Effects, s.list(old.Args...))
	pi := s.newNode(ir.OpPi, old.Element, ir.Total, s.list(old.Args[1]))
	s.nodes[check].Flags = old.Flags | ir.FlagUnused
	s.insertAfter(b, n, check)
	s.insertAfter(b, check, pi)
	s.replace(n, value(pi))
}

// splatSimpleVectors hands a splat the items of each tuple of known length as a SimpleVector,
// which Julia's runtime spreads faster (lift_apply_args!).
func (s *replacer) splatSimpleVectors(b, n int32) {
	old, last := s.nodes[n], n
	s.standAt(n)
	add := func(code builtin.Code, args ...ir.Operand) ir.Operand {
		s.charge(1)
		call := s.newBuiltin(code, args...)
		s.insertAfter(b, last, call)
		last = call
		return value(call)
	}
	args := s.list(old.Args...)
	for i, container := range args[3:] {
		t := s.typeOf(container)
		if !t.IsTuple() || t.HasVararg() || t == types.EmptyTuple {
			continue
		}
		items := s.argumentsOf(container, builtin.Tuple)
		if items == nil {
			items = s.operands(len(t.Params()))
			for j := range items {
				items[j] = add(builtin.GetField, container, ir.LiteralOf(types.Int(int64(j+1))))
			}
		}
		args[3+i] = add(builtin.Svec, items...)
		s.nodes[last].Element = types.SimpleVector
	}
	if last != n {
		splat := s.newNode(ir.OpCall, old.Element, old.Effects, args)
		s.insertAfter(b, last, splat)
		s.replace(n, value(splat))
	}
}

func (s *replacer) liftField(n int32) {
	object := s.nodes[n].Args[1]
	t := s.typeOf(object)
	field, ok := s.fieldIndex(t, s.nodes[n].Args[2])
	if !ok || t.Unwrap().IsMutable() || !s.web.collect(s.graph, object, t) {
		return
	}
	var element lattice.Element
	for i := range s.web.leaves {
		leaf := &s.web.leaves[i]
		if leaf.lifted, ok = s.fieldOf(leaf.value, field); !ok {
			return
		}
		if e := s.elementOf(leaf.lifted); i == 0 {
			element = e
		} else {
			element = s.lattice.Merge(element, e)
		}
	}
	s.replaceNarrower(n, s.web.lift(s.graph, element))
}

// fieldOf returns the operand that a field of x was set to.
func (s *replacer) fieldOf(x ir.Operand, field int) (ir.Operand, bool) {
	if parts, ok := s.parts(x); ok {
		if field >= len(parts) || s.typeOf(x).Unwrap().IsMutable() {
			return x, false
		}
		return s.resolve(parts[field]), true
	}
	if c, ok := s.elementOf(x).(*lattice.Const); ok && x.Kind != ir.Slot {
		object, ok := c.Value.(*types.Object)
		if ok && !object.Type.IsMutable() && field < len(object.Fields) && object.Fields[field] != nil && ir.InlineableConstant(object.Fields[field]) {
			return ir.LiteralOf(object.Fields[field]), true
		}
	}
	return x, false
}

// liftTest replaces a test of a phi of union type by a phi of the answers (lift_comparison!).
func (s *replacer) liftTest(n int32, code builtin.Code, x ir.Operand, other lattice.Element) {
	t := s.typeOf(x)
	if t.Kind() != types.KindUnion || !s.web.collect(s.graph, x, t) || len(s.web.leaves) < 2 {
		return
	}
	for i := range s.web.leaves {
		leaf := &s.web.leaves[i]
		s.elements = append(s.elements[:0], s.elementOf(leaf.value), other)
		result := builtin.Get(code).Infer(s.lattice, s.builtins, s.elements)
		answer, known := lattice.ConstBool(result.Element)
		if !known {
			return
		}
		leaf.lifted = boolLiteral(answer)
	}
	s.replace(n, s.web.lift(s.graph, types.Bool))
}
