package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// The transfer functions of getfield and setfield!.

// representation returns the type whose fields a value of e has: for a known type, its kind.
func (c rules) representation(e lattice.Element) *types.Type {
	if v := literal(e); v != nil {
		return v.TypeOf()
	}
	t := c.l.Widen(e)
	if p := t.TypeParam(); p != nil && lattice.HasUniqueRep(p) {
		return p.TypeOf()
	}
	// All types equal to a data type are data types, tuples and Type{T} aside.
	if p := t.Unwrap().TypeParam(); p != nil && p.Kind() == types.KindData && !p.IsTuple() && p.TypeParam() == nil && p != types.TypeofBottom {
		return types.DataType
	}
	return t
}

func (c rules) getField(args []lattice.Element) Result {
	object, name := args[0], args[1]
	t := c.representation(object)
	if what := c.unmodelled(t, name); what != "" {
		return unsupported(what)
	}
	checked, unchecked, valid := c.boundsCheck(args[2:])
	var element lattice.Element = types.Bottom
	if valid {
		element = c.fieldValue(object, t, name, false)
	}
	safe := c.plainOptions(args[2:]) && c.canRead(object, t, name, unchecked)
	effects := c.readEffects(c.l.Widen(object))
	if c.s.UninitialisedReadsTaint && c.mayReadGarbage(t, name) || c.s.ShallowEffects && (!safe && !checked || c.anyFieldMayBeGarbage(t, name)) {
		effects = effects&^ir.ReadsMutable | ir.Inconsistent
	}
	if !safe && !checked {
		effects |= ir.Undefined
	}
	return outcome(element, effects, safe)
}

// unmodelled describes the field that name selects in t, if Julia has it and we do not.
func (c rules) unmodelled(t *types.Type, name lattice.Element) string {
	if t = t.Unwrap(); t != types.DataType && t.Name() != types.ArrayName {
		return ""
	}
	s := shapeOf(c.u, t)
	if i, ok := s.index(literal(name)); ok && s.holds(i) && s.field(i) == nil {
		return s.describe(i)
	}
	return ""
}

// boundsCheck reads getfield's optional arguments. The check may be neither certainly on nor certainly off.
func (c rules) boundsCheck(options []lattice.Element) (on, off, valid bool) {
	if len(options) == 0 {
		return true, false, true
	}
	last := lattice.WidenConditional(options[len(options)-1])
	if len(options) == 1 && c.l.Widen(last) != types.Bool && c.mayBe(last, types.SymbolType) {
		return c.is(last, types.SymbolType), false, true
	}
	b, known := lattice.ConstBool(last)
	return known && b, known && !b, c.mayBe(last, types.Bool) && (len(options) == 1 || c.mayBe(options[0], types.SymbolType))
}

// plainOptions reports whether getfield's optional arguments are certainly valid, and ask for no atomic access.
func (c rules) plainOptions(options []lattice.Element) bool {
	if n := len(options); n > 0 && c.l.Widen(options[n-1]) == types.Bool {
		options = options[:n-1]
	}
	return len(options) == 0 || len(options) == 1 && literal(options[0]) == types.Symbol("not_atomic")
}

// readEffects are the effects of reading a field of a value of type t.
func (c rules) readEffects(t *types.Type) ir.Effects {
	var effects ir.Effects
	switch {
	case t.Name().IsCore("Module"):
		return ir.GlobalMemory
	case mayBeModule(t):
		return ir.ReadsMutable | ir.GlobalMemory
	case c.s.MutationFree(t):
		return ir.Total
	case !c.s.ConditionalEffects && t.Kind() != types.KindData:
		effects = ir.ReadsMutable
	}
	if slices.ContainsFunc(t.Unwrap().Members(), mayBeMutable) {
		effects = ir.ReadsMutable
	}
	return effects | ir.ArgumentMemory
}

func mayBeModule(t *types.Type) bool {
	return t == types.Any || slices.ContainsFunc(t.Members(), func(m *types.Type) bool { return m.Name().IsCore("Module") })
}

func mayBeMutable(t *types.Type) bool {
	t = t.Unwrap()
	return t.Kind() == types.KindData && (t.Name().Abstract || t.Name().Mutable)
}

// mayReadGarbage reports whether a read may see the bits that new left uninitialised (getfield_notundefined).
func (c rules) mayReadGarbage(t *types.Type, name lattice.Element) bool {
	return slices.ContainsFunc(t.Unwrap().Members(), func(member *types.Type) bool {
		if member = member.Unwrap(); !isStruct(member) {
			return true
		}
		s := shapeOf(c.u, member)
		chosen, known := s.index(literal(name))
		for i := s.initialised; i < len(s.fields) && !s.isOpen(); i++ {
			if (!known || i == chosen) && s.field(i) != nil && !c.startsUndefined(s.field(i)) {
				return true
			}
		}
		return false
	})
}

// fieldValue returns what a field of object may hold; t is its representation (_getfield_tfunc).
// For a write, it leaves out the fields that cannot change.
func (c rules) fieldValue(object lattice.Element, t *types.Type, name lattice.Element, write bool) lattice.Element {
	if !isStruct(t.Unwrap()) {
		if isUnion(t) {
			return c.mergeMembers(t, func(m *types.Type) lattice.Element { return c.fieldValue(m, c.representation(m), name, write) })
		}
		return types.Any
	}
	if t.Name().IsCore("Module") {
		if write || !c.mayBe(name, types.SymbolType) {
			return types.Bottom
		}
		return types.Any
	}
	s := shapeOf(c.u, t.Unwrap())
	key := literal(name)
	if _, isSymbol := key.(types.Symbol); key == nil || isSymbol && s.hasUnknownNames() {
		return c.anyField(s, t, name, write)
	}
	i, ok := s.index(key)
	if _, numbered := types.AsInt(key); numbered && !write && !s.holds(i) && isNamedTuple(s.of) && !t.IsConcrete() {
		// Julia bounds a number by the types alone, not by the names.
		values := c.u.Rewrap(bound(s.of.Params()[1]), t)
		return c.fieldValue(values, values, name, false)
	}
	if !ok || !s.holds(i) || write && s.isConst(i) || s.of.IsUninhabited() {
		return types.Bottom
	}
	if known, ok := lattice.Fields(object); ok && i < len(known) {
		if last, ok := known[i].(*types.Type); ok {
			return last.Elem()
		}
		return known[i]
	}
	if v := lattice.SingleValue(object); v != nil && s.field(i) != nil && (s.isConst(i) || s.of == types.DataType && s.names[i] == "types") {
		switch field := fieldOf(c.u, v, i).(type) {
		case nil:
			return types.Bottom
		case *Refusal:
		default:
			return constOf(field)
		}
	}
	if s.of == types.DataType && s.declared != nil && i == 0 {
		// All types equal to a data type have its name.
		if p := c.l.Widen(object).Unwrap().TypeParam(); p != nil && p.Kind() == types.KindData {
			return constOf(c.u.Runtime.NameValue(p.Name()))
		}
	}
	return c.declaredField(s, t, i)
}

// declaredField returns the type of field i of t, whose shape is s.
func (c rules) declaredField(s shape, t *types.Type, i int) *types.Type {
	switch field := s.field(i); {
	case field == nil:
		return types.Any
	case field.IsConcrete() && !field.IsUninhabited():
		return field
	case field == types.Bottom || c.s.EmptyFieldsThrow && !c.l.Inhabited(field):
		return types.Bottom
	default:
		return bound(c.u.Rewrap(field, t))
	}
}

// anyField merges the fields that an unknown name may select.
func (c rules) anyField(s shape, t *types.Type, name lattice.Element, write bool) lattice.Element {
	var merged lattice.Element = types.Bottom
	if s.of.IsUninhabited() || !c.mayBe(name, types.Int64) && (s.of.IsTuple() || !c.mayBe(name, types.SymbolType)) {
		return merged
	}
	for i := range s.fields {
		if !write || !s.isConst(i) {
			merged = c.l.Merge(merged, c.declaredField(s, t, i))
		}
	}
	return merged
}

// canRead reports whether getfield certainly succeeds (getfield_nothrow).
func (c rules) canRead(object lattice.Element, t *types.Type, name lattice.Element, unchecked bool) bool {
	if isUnion(t) {
		return c.allMembers(t, func(m *types.Type) bool { return c.canRead(m, c.representation(m), name, unchecked) })
	}
	if !isStruct(t.Unwrap()) || t.Name().IsCore("Module") {
		return false
	}
	s := shapeOf(c.u, t.Unwrap())
	key := literal(name)
	_, plain := object.(*types.Type)
	if unchecked && (plain || key == nil) && (s.isOpen() || s.initialised == len(s.fields)) {
		return c.is(name, types.Int64) || c.is(name, types.SymbolType)
	}
	i, ok := s.index(key)
	if !ok || s.isOpen() && plain || s.isAtomic(i) && lattice.SingleValue(object) == nil && plain {
		return false
	}
	defined, known := c.fieldDefined(object, s, i)
	return defined && known
}

// fieldDefined reports whether field i of object, whose shape is s, is defined, if that is known.
func (c rules) fieldDefined(object lattice.Element, s shape, i int) (defined, known bool) {
	if !s.holds(i) || i < s.initialised {
		return s.holds(i), true
	}
	if s.isOpen() || s.field(i) == nil {
		return false, false
	}
	if v := literal(object); v != nil {
		field := fieldOf(c.u, v, i)
		if _, unknown := field.(*Refusal); unknown {
			return false, false
		}
		defined = field != nil
		return defined, s.isConst(i) || defined && !c.l.Settings.PartialTracksDefined
	}
	if fields, partial := lattice.Fields(object); partial && c.l.Settings.PartialTracksDefined {
		return true, i < len(fields)
	}
	return true, s.field(i).IsBits()
}

func (c rules) setField(args []lattice.Element) Result {
	const effects = ir.WritesMutable | ir.ArgumentMemory
	t, name, value := c.representation(args[0]), args[1], args[2]
	if what := c.unmodelled(t, name); what != "" {
		return unsupported(what)
	}
	if c.s.SetFieldChecksValue {
		field := c.fieldValue(t, t, name, true)
		if field == types.Bottom || !c.mayBe(value, c.l.Widen(field)) || len(args) == 4 && !c.mayBe(args[3], types.SymbolType) {
			return throws(types.Any)
		}
	}
	plain := len(args) == 3 || literal(args[3]) == types.Symbol("not_atomic")
	return outcome(value, effects, plain && c.canWrite(t, name, value))
}

// canWrite reports whether setfield! certainly succeeds.
func (c rules) canWrite(t *types.Type, name, value lattice.Element) bool {
	if isUnion(t) {
		return c.allMembers(t, func(m *types.Type) bool { return c.canWrite(m, name, value) })
	}
	if !isStruct(t.Unwrap()) {
		return false
	}
	s := shapeOf(c.u, t.Unwrap())
	i, ok := s.index(literal(name))
	return ok && s.holds(i) && !s.isConst(i) && !s.isAtomic(i) && s.field(i) != nil && !s.field(i).HasFreeVars() && c.is(value, s.field(i))
}
