package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// partialLayer has PartialTuple, PartialStruct and PartialTypeVar.
type partialLayer struct{ below layer }

func (y *partialLayer) leq(l *Lattice, a, b Element, depth int) bool {
	fieldsA, aIsPartial := Fields(a)
	fieldsB, bIsPartial := Fields(b)
	switch {
	case aIsPartial && bIsPartial:
		return l.Types.Subtype(l.Widen(a), l.Widen(b)) &&
			l.proves(comparison{a: a, b: b}, func() bool { return l.leqFields(fieldsA, fieldsB, l.descend(depth)) })
	case bIsPartial:
		c, ok := a.(*Const)
		return ok && l.proves(comparison{value: c.Value, b: b}, func() bool { return l.constFits(c.Value, l.Widen(b), fieldsB, l.descend(depth)) })
	case aIsPartial || isTypeVar(a):
		t, ok := b.(*types.Type)
		return a == b || ok && l.Types.Subtype(l.Widen(a), t)
	}
	return !isTypeVar(b) && y.below.leq(l, a, b, depth)
}

func isTypeVar(e Element) bool {
	_, ok := e.(*PartialTypeVar)
	return ok
}

func (y *partialLayer) merge(l *Lattice, a, b Element, depth int) Element {
	ta, tb := l.Widen(a), l.Widen(b)
	if a == ta && b == tb && ta.IsConcrete() && tb.IsConcrete() && !ta.IsKind() && !tb.IsKind() {
		return y.below.merge(l, a, b, depth)
	}
	if larger := l.simpleLarger(a, b); larger != nil {
		return larger
	}
	if knowsFields(a) && knowsFields(b) && ta == tb {
		if merged := l.mergeFields(a, b, ta, depth); merged != nil {
			return merged
		}
	}
	return y.below.merge(l, ta, tb, depth)
}

func (y *partialLayer) meet(l *Lattice, e Element, t *types.Type, depth int) Element {
	switch e.(type) {
	case *PartialTuple, *PartialStruct:
		return l.meetPartial(e, t, depth)
	case *PartialTypeVar:
		e = types.TypeVarType
	}
	return y.below.meet(l, e, t, depth)
}

func (y *partialLayer) contains(l *Lattice, e Element, v types.Value, depth int) bool {
	switch e.(type) {
	case *PartialTuple, *PartialStruct:
		return l.Types.Isa(v, l.Widen(e)) && l.containsFields(e, v, l.descend(depth))
	case *PartialTypeVar:
		return v.TypeOf() == types.TypeVarType
	}
	return y.below.contains(l, e, v, depth)
}

// Partial returns the partial element of type t with the given fields, which it keeps.
func (l *Lattice) Partial(t *types.Type, fields []Element) Element {
	if t.Unwrap().IsTuple() {
		return &PartialTuple{t, fields}
	}
	return &PartialStruct{t, fields}
}

// TupleOf returns the element of a tuple with the given fields, of which the last may be a Vararg
// (tuple_tfunc). It neither keeps nor changes the slice.
func (l *Lattice) TupleOf(fields []Element) Element {
	if endsInVararg(fields) && repeatedElement(fields[len(fields)-1]) == types.Bottom {
		fields = fields[:len(fields)-1]
	}
	if tuple := l.constantTuple(fields); tuple != nil {
		return &Const{tuple}
	}
	var scratch [8]*types.Type
	params, informative := scratch[:0], false
	for _, field := range fields {
		if field = l.tupleField(field); field == types.Bottom {
			return types.Bottom
		}
		t, isPlain := field.(*types.Type)
		informative = informative || !isPlain || t.TypeParam() != nil
		params = append(params, l.tupleParam(field))
	}
	t := l.Types.Tuple(params...)
	if only := t.Instance(); only != nil {
		return &Const{only}
	}
	if !informative || t == types.Bottom {
		return t
	}
	kept := make([]Element, len(fields))
	for i, field := range fields {
		kept[i] = l.tupleField(field)
	}
	return &PartialTuple{t, kept}
}

// constantTuple returns the tuple if every field has a single value, and otherwise nil.
func (l *Lattice) constantTuple(fields []Element) types.Value {
	single := func(e Element) types.Value { return SingleValue(Plain(e)) }
	if slices.ContainsFunc(fields, func(e Element) bool { return single(e) == nil }) {
		return nil
	}
	values := make([]types.Value, len(fields))
	for i, field := range fields {
		values[i] = single(field)
	}
	return l.Types.NewTuple(values...)
}

// tupleField returns a field as a PartialTuple stores it: as a type, unless that loses something.
func (l *Lattice) tupleField(e Element) Element {
	e = Plain(e)
	if _, constant := e.(*Const); l.HasExtendedInfo(e) || constant && l.Settings.TuplesKeepSingletons {
		return e
	}
	t := l.Widen(e)
	if b, ok := t.Instance().(*types.Builtin); ok && b.TypeOf() != t {
		// The tuple's type will not show an intrinsic's own type.
		return &Const{b}
	}
	return t
}

// tupleParam returns a field's part of the tuple's type. No tuple has the type Tuple{Type{T}}.
func (l *Lattice) tupleParam(field Element) *types.Type {
	if c, ok := field.(*Const); ok {
		return c.Value.TypeOf()
	}
	switch t := l.Widen(field); {
	case t.TypeParam() != nil:
		if HasUniqueRep(t.TypeParam()) {
			return t.TypeParam().TypeOf()
		}
		return types.AnyType
	case t.IsVararg() || t.IsConcrete() || t.IsKind() || !l.Types.Intersects(t, types.AnyType):
		return t
	default:
		return l.Types.Union(t, types.AnyType)
	}
}

func fieldValues(v types.Value) []types.Value {
	if object, ok := v.(*types.Object); ok && object.Type != types.SimpleVector {
		return object.Fields
	}
	return nil
}

func knowsFields(e Element) bool {
	switch e.(type) {
	case *Const, *PartialTuple, *PartialStruct:
		return true
	}
	return false
}

// knownFields counts the leading fields that a constant or partial element describes.
func (l *Lattice) knownFields(e Element) int {
	c, ok := e.(*Const)
	if !ok {
		fields, _ := Fields(e)
		return len(fields)
	}
	values := fieldValues(c.Value)
	if undefined := slices.Index(values, nil); undefined >= 0 && l.Settings.PartialTracksDefined {
		return undefined
	}
	return len(values)
}

// field returns what is known of field i, counted from 0, of a constant or partial element.
func (l *Lattice) field(e Element, i int) Element {
	if fields, _ := Fields(e); i < len(fields) {
		return repeatedElement(fields[i])
	}
	if c, ok := e.(*Const); ok && i < len(fieldValues(c.Value)) && isConstField(c.Value.TypeOf().Name(), i) {
		if v := fieldValues(c.Value)[i]; v != nil {
			return &Const{v}
		}
		if l.Settings.UndefinedFieldsFit {
			return types.Bottom
		}
	}
	return l.fieldType(l.Widen(e), i)
}

func isConstField(name *types.TypeName, i int) bool {
	return !name.Mutable || i < len(name.ConstFields) && name.ConstFields[i]
}

// fieldType returns a bound on field i of the values of type t, or Union{} if they have none.
func (l *Lattice) fieldType(t *types.Type, i int) *types.Type {
	body := upperBound(t.Unwrap())
	var fields []*types.Type
	switch {
	case body.Kind() == types.KindUnion:
		for _, m := range body.Members() {
			fields = append(fields, l.fieldType(l.Types.Rewrap(m, t), i))
		}
		return l.Types.Union(fields...)
	case body.IsTuple():
		if fields = body.Params(); body.HasVararg() {
			i = min(i, len(fields)-1)
		}
	case body.Kind() != types.KindData || body.IsAbstract():
		return types.Any
	default:
		fields = l.Types.FieldTypes(body)
	}
	if i >= len(fields) {
		return types.Bottom
	}
	return l.Types.Rewrap(upperBound(fields[i].Elem()), t)
}
