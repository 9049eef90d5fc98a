package builtin

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Vectors are primitive here. Each operation has the effects that Julia infers for
// the Base function it stands for, and always checks its bounds.

// The values of Settings.VectorEffects.
const (
	consistentLength     = "length"
	consistentAll        = "all"
	consistentAllocation = "allocation"
)

// vectorEffects are the effects of each operation, apart from what its arguments make it throw.
type vectorEffects struct{ read, write, length, allocate, literal, grow, shrink ir.Effects }

func (s *Settings) vectorEffects() vectorEffects {
	const (
		reads   = ir.ReadsMutable | ir.ArgumentMemory
		tainted = ir.Inconsistent | ir.ArgumentMemory
	)
	switch s.VectorEffects {
	case consistentLength:
		return vectorEffects{
			read: tainted, write: tainted | ir.WritesMutable, length: reads, allocate: ir.Allocates, literal: ir.Allocates,
			grow: ir.Unknown &^ (ir.MayLoop | ir.Undefined), shrink: tainted | ir.WritesMutable | ir.MayLoop | ir.Undefined,
		}
	case consistentAll:
		return vectorEffects{
			read: reads, write: reads | ir.WritesMutable, length: reads, allocate: ir.Allocates, literal: ir.Allocates,
			grow: reads | ir.WritesMutable, shrink: ir.Unknown,
		}
	}
	e := vectorEffects{
		read: tainted, write: tainted | ir.WritesMutable, length: ir.Inconsistent,
		allocate: ir.Unknown, literal: ir.Unknown, grow: ir.Unknown, shrink: ir.Unknown,
	}
	if s.VectorEffects == consistentAllocation {
		e.allocate, e.literal = ir.Allocates, ir.Inconsistent|ir.Throws|ir.MayLoop
	}
	return e
}

// onVector is the result of an operation on vector, unless that cannot be one.
func (c rules) onVector(vector, element lattice.Element, effects ir.Effects, safe bool) Result {
	if !c.mayBe(vector, types.Array) {
		return throws(types.Any)
	}
	return outcome(element, effects&^ir.Throws, safe && !effects.Has(ir.Throws) && c.is(vector, types.Array))
}

// indexed is the result of reading or writing an item, given the arguments of arrayref.
// It can only throw BoundsError if the items are fine.
func (c rules) indexed(check, vector, index, element lattice.Element, effects ir.Effects, itemsFine bool) Result {
	if !c.mayBe(index, types.Int64) {
		return throws(types.Any)
	}
	if on, known := lattice.ConstBool(check); known && !on {
		effects |= ir.Undefined
	}
	result := c.onVector(vector, element, effects, false)
	if itemsFine && c.is(check, types.Bool) && c.is(vector, types.Array) && c.is(index, types.Int64) {
		result.Exception = types.BoundsError
	}
	return result
}

func (c rules) arrayRef(args []lattice.Element) Result {
	item := c.firstParameter(c.l.Widen(args[1]), types.ArrayName)
	alwaysDefined := item.IsBits() || item.Kind() == types.KindUnion && c.l.Widen(args[1]).IsConcrete() && isInline(c.u, item)
	return c.indexed(args[0], args[1], args[2], item, c.s.vectorEffects().read, alwaysDefined && c.l.Widen(args[1]).IsConcrete())
}

func (c rules) arraySet(args []lattice.Element) Result {
	t := c.l.Widen(args[1])
	item := c.firstParameter(t, types.ArrayName)
	if !c.mayBe(args[2], item) {
		return throws(types.Any)
	}
	effects := c.s.vectorEffects().write
	checked, known := lattice.ConstBool(args[0])
	if known && !checked && c.s.VectorEffects == consistentLength {
		// It is only the branch on @boundscheck that makes Base's setindex! inconsistent.
		effects = effects&^ir.Inconsistent | ir.ReadsMutable
	}
	result := c.indexed(args[0], args[1], args[3], args[1], effects, t.IsConcrete() && c.is(args[2], item))
	if known && !checked && result.Exception == lattice.Element(types.BoundsError) {
		// The prelude turns the check off only to fill a vector that it has just made.
		result.Effects, result.Exception = result.Effects&^ir.Throws, types.Bottom
	}
	return result
}

func (c rules) arrayLen(args []lattice.Element) Result {
	return c.onVector(args[0], types.Int64, c.s.vectorEffects().length, true)
}

func (c rules) arrayIsAssigned(args []lattice.Element) Result {
	return c.onVector(args[0], types.Bool, c.s.vectorEffects().read, false)
}

func (c rules) arrayGrow(args []lattice.Element) Result {
	return c.onVector(args[0], types.Nothing, c.s.vectorEffects().grow, false)
}

func (c rules) arrayShrink(args []lattice.Element) Result {
	return c.onVector(args[0], types.Nothing, c.s.vectorEffects().shrink, false)
}

// vectorType returns the vectors that the type typ may stand for.
func (c rules) vectorType(typ lattice.Element) *types.Type {
	t, _, _, _ := c.l.InstanceOf(typ)
	if t.Name() == types.ArrayName {
		return t
	}
	return c.u.Intersect(t, types.Array)
}

// isVectorType reports whether t is Vector{T} for one type T.
func isVectorType(t *types.Type) bool {
	if t == nil || !t.IsConcrete() || t.Name() != types.ArrayName {
		return false
	}
	dimensions, _ := t.Params()[1].IntLiteral()
	return dimensions == 1 && t.Params()[0].IsType()
}

func (c rules) arrayNew(args []lattice.Element) Result {
	t := c.vectorType(args[0])
	n, known := types.AsInt(literal(args[1]))
	return c.onVector(t, t, c.s.vectorEffects().allocate, known && n >= 0 && isVectorType(typeValue(lattice.SingleValue(args[0]))))
}

func (c rules) arrayOf(args []lattice.Element) Result {
	if endsInVararg(args[:1]) {
		return outcome(types.Array, ir.Unknown, false)
	}
	t, effects := c.vectorType(args[0]), c.s.vectorEffects()
	if len(args) == 1 {
		effects.literal = effects.allocate
	}
	safe := isVectorType(typeValue(lattice.SingleValue(args[0]))) && !slices.ContainsFunc(args[1:], func(e lattice.Element) bool {
		if rest, ok := e.(*types.Type); ok {
			e = rest.Elem()
		}
		return !c.is(e, t.Params()[0])
	})
	return c.onVector(t, t, effects.literal, safe)
}

// vectorAndInt checks the operands of an operation that takes a vector and a number.
func vectorAndInt(function string, vector, number types.Value) (v *types.Vector, n int64, thrown types.Value) {
	v, ok := vector.(*types.Vector)
	if !ok {
		return nil, 0, typeError(function, types.Array, vector)
	}
	if n, ok = types.AsInt(number); !ok {
		return nil, 0, typeError(function, types.Int64, number)
	}
	return v, n, nil
}

// item returns the place of one item, counted from one.
func (h *Host) item(function string, vector, index types.Value) (place *types.Value, thrown types.Value) {
	v, i, thrown := vectorAndInt(function, vector, index)
	if thrown != nil {
		return nil, thrown
	}
	if i < 1 || i > int64(len(v.Items)) {
		return nil, boundsError(v, h.types.NewTuple(index))
	}
	return &v.Items[i-1], nil
}

func evalArrayRef(h *Host, args []types.Value) (_, _ types.Value) {
	place, thrown := h.item("arrayref", args[1], args[2])
	switch {
	case thrown != nil:
		return nil, thrown
	case *place == nil:
		return nil, types.UndefRefError.Instance()
	}
	return *place, nil
}

func evalArraySet(h *Host, args []types.Value) (_, _ types.Value) {
	place, thrown := h.item("arrayset", args[1], args[3])
	if thrown != nil {
		return nil, thrown
	}
	if item := args[1].TypeOf().Params()[0]; !h.types.Isa(args[2], item) {
		return nil, typeError("arrayset", item, args[2])
	}
	*place = args[2]
	return args[1], nil
}

func evalArrayLen(_ *Host, args []types.Value) (_, _ types.Value) {
	v, ok := args[0].(*types.Vector)
	if !ok {
		return nil, typeError("arraylen", types.Array, args[0])
	}
	return types.Int(int64(len(v.Items))), nil
}

func evalArrayIsAssigned(_ *Host, args []types.Value) (_, _ types.Value) {
	v, i, thrown := vectorAndInt("isassigned", args[0], args[1])
	if thrown != nil {
		return nil, thrown
	}
	return types.BoolOf(1 <= i && i <= int64(len(v.Items)) && v.Items[i-1] != nil), nil
}

func emptyVector(h *Host, typ types.Value) (v *types.Vector, thrown types.Value) {
	t := typeValue(typ)
	if !isVectorType(t) {
		return nil, typeError("Vector", h.types.TypeType(types.Array), typ)
	}
	return &types.Vector{Type: t}, nil
}

func evalArrayNew(h *Host, args []types.Value) (_, _ types.Value) {
	v, thrown := emptyVector(h, args[0])
	if thrown == nil {
		thrown = h.grow(v, args[1])
	}
	if thrown != nil {
		return nil, thrown
	}
	return v, nil
}

func evalArrayOf(h *Host, args []types.Value) (_, _ types.Value) {
	v, thrown := emptyVector(h, args[0])
	if thrown != nil {
		return nil, thrown
	}
	for _, x := range args[1:] {
		if item := v.Type.Params()[0]; !h.types.Isa(x, item) {
			return nil, typeError("Vector", item, x)
		}
	}
	h.allocate(int64(len(args)-1), slotBytes)
	v.Items = slices.Clone(args[1:])
	return v, nil
}

func (h *Host) grow(vector, count types.Value) (thrown types.Value) {
	v, n, thrown := vectorAndInt("resize!", vector, count)
	if thrown != nil {
		return thrown
	}
	if n < 0 {
		return argumentError("a vector cannot have a negative length")
	}
	h.allocate(n, slotBytes)
	blank := h.blank(v.Elem())
	v.Items = slices.Grow(v.Items, int(n))
	for range n {
		v.Items = append(v.Items, blank)
	}
	return nil
}

func evalArrayGrow(h *Host, args []types.Value) (_, _ types.Value) {
	if thrown := h.grow(args[0], args[1]); thrown != nil {
		return nil, thrown
	}
	return types.NothingValue, nil
}

func evalArrayShrink(_ *Host, args []types.Value) (_, _ types.Value) {
	v, n, thrown := vectorAndInt("resize!", args[0], args[1])
	if thrown != nil {
		return nil, thrown
	}
	if n < 0 || n > int64(len(v.Items)) {
		return nil, argumentError("cannot remove more items than a vector has")
	}
	v.Items = slices.Delete(v.Items, len(v.Items)-int(n), len(v.Items))
	return types.NothingValue, nil
}
