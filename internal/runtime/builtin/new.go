package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// New infers ir.OpNew: an object of type typ whose leading fields are given (abstract_eval_new).
func New(l *lattice.Lattice, s *Settings, typ lattice.Element, fields []lattice.Element) Result {
	c := rules{l, l.Types, s}
	t, _, _, _ := l.InstanceOf(lattice.IgnoreLimited(typ))
	effects := c.allocationEffects(t, len(fields))
	if !isConcreteValue(t) {
		return s.coarsen(raising(c.allocated(t), effects, c.newFault()))
	}
	return s.coarsen(c.newObject(shapeOf(c.u, t), withoutLimits(fields), effects))
}

// allocated is what a new object of a type that is not concrete can be (refine_partial_type).
func (c rules) allocated(t *types.Type) lattice.Element {
	if body := t.Unwrap(); c.s.NewSettlesEmptyNames && isNamedTuple(body) {
		if none, _ := c.u.Param(types.EmptyTuple.Instance()); body.Params()[0] == none || body.Params()[1] == types.EmptyTuple {
			return constOf(c.u.Instantiate(body.Name(), []*types.Type{none, types.EmptyTuple}).Instance())
		}
	}
	return t
}

func (c rules) newFault() *types.Type { return c.u.Union(types.ErrorException, types.TypeError) }

// allocationEffects tells how consistent it is to make a t with only its first given fields set.
func (c rules) allocationEffects(t *types.Type, given int) ir.Effects {
	body := t.Unwrap()
	if !isStruct(body) || !t.IsConcrete() && !c.s.ConsistentInexactNew {
		return ir.Inconsistent
	}
	s := shapeOf(c.u, body)
	for i := given; i < len(s.fields); i++ {
		if s.isOpen() || s.field(i) == nil || !c.startsUndefined(s.field(i)) {
			return ir.Inconsistent
		}
	}
	if body.Name().Mutable {
		return ir.Allocates
	}
	return ir.Total
}

func (c rules) newObject(s shape, given []lattice.Element, effects ir.Effects) Result {
	if len(given) > len(s.fields) || !isConstructible(s) {
		return throws(types.ErrorException)
	}
	var buffer [8]lattice.Element
	fields, fault, informative := buffer[:0], types.Bottom, false
	for i, e := range given {
		declared := s.field(i)
		if e = lattice.WidenConditional(e); !c.is(e, declared) {
			fault = c.newFault()
			if c.s.NewNarrowsFields || literal(e) != nil && !s.of.Name().Mutable {
				if e = c.l.Meet(e, declared); e == types.Bottom {
					return throws(types.TypeError)
				}
			}
		}
		if s.of.Name().Mutable && !(c.s.PartialMutables && s.isConst(i)) {
			e = declared
		}
		informative = informative || e != declared &&
			(c.l.HasExtendedInfo(e) || c.s.NewNarrowsFields && !c.l.Leq(declared, e))
		fields = append(fields, e)
	}
	complete := len(fields) == len(s.fields)
	switch {
	case complete && effects == ir.Total && !slices.ContainsFunc(fields, func(e lattice.Element) bool { return literal(e) == nil }):
		values := make([]types.Value, len(fields))
		for i, e := range fields {
			values[i] = literal(e)
		}
		return raising(&lattice.Const{Value: object(s.of, values)}, effects, fault)
	case informative && complete, c.l.Settings.PartialTracksDefined && (informative || len(fields) > s.initialised):
		return raising(c.l.Partial(s.of, slices.Clone(fields)), effects, fault)
	}
	return raising(s.of, effects, fault)
}

// WithField returns what object is known to be once its field name has been found defined,
// or nil if that tells nothing new (form_partially_defined_struct).
func WithField(l *lattice.Lattice, s *Settings, object, name lattice.Element) lattice.Element {
	t := l.Widen(object)
	last, ok := FieldIndex(l.Types, t, literal(name))
	if !ok || literal(object) != nil || !l.Settings.PartialTracksDefined {
		return nil
	}
	c, layout := rules{l, l.Types, s}, shapeOf(l.Types, t.Unwrap())
	fields, _ := lattice.Fields(object)
	defined := max(layout.initialised, len(fields))
	// An immutable struct is filled in order, but a mutable one may have gaps.
	if last < defined || last > defined && layout.of.Name().Mutable || !isConstructible(layout) {
		return nil
	}
	fields = slices.Clip(fields)
	for i := len(fields); i <= last; i++ {
		fields = append(fields, c.declaredField(layout, t, i))
	}
	return l.Partial(t, fields)
}

// SplatNew infers ir.OpSplatNew: an object of type typ with the fields of tuple (abstract_eval_splatnew).
func SplatNew(l *lattice.Lattice, s *Settings, typ, tuple lattice.Element) Result {
	c := rules{l, l.Types, s}
	t, exact, _, _ := l.InstanceOf(lattice.IgnoreLimited(typ))
	if mayBeMutable(t) {
		return s.coarsen(outcome(t, ir.Allocates, false))
	}
	if !isConcreteValue(t) {
		return outcome(c.allocated(t), ir.Total, false)
	}
	tuple = lattice.IgnoreLimited(tuple)
	if v := literal(tuple); v != nil {
		if made, thrown := NewHost(c.u).SplatNew(t, v); thrown == nil {
			return outcome(&lattice.Const{Value: made}, ir.Total, exact)
		}
	}
	if partial, ok := tuple.(*lattice.PartialTuple); ok && !endsInVararg(partial.Fields) &&
		slices.EqualFunc(partial.Fields, shapeOf(c.u, t).fields, c.is) {
		return outcome(l.Partial(t, partial.Fields), ir.Total, exact)
	}
	return outcome(t, ir.Total, false)
}

// isConstructible reports whether the values of a concrete type are plain lists of fields.
func isConstructible(s shape) bool {
	_, special := runtimeShapes[s.of.Name()]
	return (!special || s.declared != nil && s.of.Name() == types.ArrayName) && s.of != types.TypeVarType && !isPrimitive(s.of) && !isOpaque(s.of)
}

// object returns the value of t with these fields, which it keeps.
func object(t *types.Type, fields []types.Value) types.Value {
	if only := t.Instance(); only != nil {
		return only
	}
	return &types.Object{Type: t, Fields: fields}
}

// New evaluates ir.OpNew. It does not retain given.
func (h *Host) New(typ types.Value, given []types.Value) (value, thrown types.Value) {
	t := typeValue(typ)
	if t == nil || !isConcreteValue(t) {
		return nil, typeError("new", types.DataType, typ)
	}
	s := shapeOf(h.types, t)
	if !isConstructible(s) || len(given) < s.initialised || len(given) > len(s.fields) {
		return nil, errorException("invalid struct allocation")
	}
	h.allocate(int64(len(s.fields)), slotBytes)
	fields := make([]types.Value, len(s.fields))
	for i, declared := range s.fields {
		if i >= len(given) {
			fields[i] = h.blank(declared)
		} else if fields[i] = given[i]; !h.types.Isa(given[i], declared) {
			return nil, typeError("new", declared, given[i])
		}
	}
	return object(t, fields), nil
}

// SplatNew evaluates ir.OpSplatNew.
func (h *Host) SplatNew(typ, tuple types.Value) (value, thrown types.Value) {
	items, ok := tuple.(*types.Object)
	if !ok || !items.Type.IsTuple() {
		return nil, typeError("new", types.AnyTuple, tuple)
	}
	if t := typeValue(typ); t != nil && isConcreteValue(t) && len(items.Fields) != len(shapeOf(h.types, t).fields) {
		return nil, argumentError("new: wrong number of arguments")
	}
	return h.New(typ, items.Fields)
}

// blank returns what uninitialised memory of type t holds: zeros for plain data, and otherwise nothing.
func (h *Host) blank(t *types.Type) types.Value {
	if t.Kind() == types.KindUnion && isInline(h.types, t) {
		t = t.Members()[0]
	}
	switch {
	case !t.IsBits():
		return nil
	case isPrimitive(t):
		return primitive(t, 0)
	}
	declared := shapeOf(h.types, t).fields
	h.allocate(int64(len(declared)), slotBytes)
	fields := make([]types.Value, len(declared))
	for i, f := range declared {
		fields[i] = h.blank(f)
	}
	return object(t, fields)
}
