package layers

import (
	"fmt"
	"math"

	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// Range is an Int64 from Lo to Hi.
type Range struct{ Lo, Hi int64 }

func (r Range) IsElement()         {}
func (r Range) String() string     { return fmt.Sprintf("Range(%d, %d)", r.Lo, r.Hi) }
func (r Range) Widen() *types.Type { return types.Int64 }

// Holds is the order: a range holds the constants and ranges inside it.
func (r Range) Holds(_ *lattice.Lattice, e lattice.Element) bool {
	inner, ok := bounds(e)
	return ok && r.Lo <= inner.Lo && inner.Hi <= r.Hi
}

func bounds(e lattice.Element) (r Range, ok bool) {
	if constant, isConstant := e.(*lattice.Const); isConstant {
		n, ok := types.AsInt(constant.Value)
		return Range{n, n}, ok
	} else if r, ok = e.(Range); ok {
		return r, true
	}
	return Range{math.MinInt64, math.MaxInt64}, e == types.Int64
}

// element spells a range as the layers below would, if they can.
func (r Range) element() lattice.Element {
	switch {
	case r.Lo > r.Hi:
		return types.Bottom
	case r.Lo == r.Hi:
		return &lattice.Const{Value: types.Int(r.Lo)}
	case r.Lo == math.MinInt64 && r.Hi == math.MaxInt64:
		return types.Int64
	}
	return r
}

// Ranges is the layer. A merge keeps a bound from -Exact to Exact and drops any other, so a loop soon settles.
type Ranges struct{ Exact int64 }

// Merge implements lattice.Layer.
func (y Ranges) Merge(_ *lattice.Lattice, a, b lattice.Element) lattice.Element {
	x, isInt := bounds(a)
	z, bothInt := bounds(b)
	if !isInt || !bothInt || x == z {
		return nil
	}
	r := Range{min(x.Lo, z.Lo, y.Exact), max(x.Hi, z.Hi, -y.Exact)}
	if r.Lo < -y.Exact {
		r.Lo = math.MinInt64
	}
	if r.Hi > y.Exact {
		r.Hi = math.MaxInt64
	}
	return r.element()
}

// Refine implements lattice.Layer. Intrinsics serve optimised code, and operators the calls that const-prop declines.
func (Ranges) Refine(l *lattice.Lattice, op lattice.Op) lattice.Element {
	if len(op.Args) != 2 {
		return nil
	}
	a, isInt := bounds(op.Args[0])
	b, bothInt := bounds(op.Args[1])
	var r Range
	switch {
	case !isInt || !bothInt:
		return nil
	case op.Name == "<" || op.Name == "slt_int":
		return less(op, a, b, op.Slots[0], op.Slots[1])
	case op.Name == ">":
		return less(op, b, a, op.Slots[1], op.Slots[0])
	case (op.Name == "&" || op.Name == "and_int") && b.Lo >= 0:
		r = Range{0, b.Hi}
	case (op.Name == "+" || op.Name == "add_int") && min(a.Lo, b.Lo) >= math.MinInt32 && max(a.Hi, b.Hi) <= math.MaxInt32:
		r = Range{a.Lo + b.Lo, a.Hi + b.Hi} // which cannot overflow
	default:
		return nil
	}
	if !l.Leq(r.element(), op.Result) {
		return nil
	}
	return r.element()
}

// less decides a < b, or else narrows a variable on both sides of it.
func less(op lattice.Op, a, b Range, slotA, slotB int) lattice.Element {
	switch {
	case op.Result != types.Bool:
		return nil
	case a.Hi < b.Lo || a.Lo >= b.Hi:
		return lattice.BoolConst(a.Hi < b.Lo)
	case slotA >= 0:
		return &lattice.Conditional{Slot: slotA, Then: Range{a.Lo, min(a.Hi, b.Hi-1)}.element(), Else: Range{max(a.Lo, b.Lo), a.Hi}.element()}
	case slotB >= 0:
		return &lattice.Conditional{Slot: slotB, Then: Range{max(b.Lo, a.Lo+1), b.Hi}.element(), Else: Range{b.Lo, min(b.Hi, a.Hi)}.element()}
	}
	return nil
}
