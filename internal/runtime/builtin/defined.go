package builtin

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// The transfer functions of isdefined and nfields.

func (c rules) isDefined(args []lattice.Element) Result {
	object, name := args[0], args[1]
	answer := c.definedness(object, name)
	if answer == types.Bottom {
		return throws(types.Any)
	}
	t := c.l.Widen(object)
	effects := c.readEffects(t)
	if literal(answer) != nil {
		effects &^= ir.ReadsMutable
	}
	return outcome(answer, effects, len(args) == 2 && (c.is(name, types.SymbolType) || !mayBeModule(t) && c.is(name, types.Int64)))
}

// definedness is isdefined_tfunc.
func (c rules) definedness(object, name lattice.Element) lattice.Element {
	t := c.representation(object)
	if isUnion(t) && c.s.IsDefinedSplitsUnion {
		return c.mergeMembers(t, func(m *types.Type) lattice.Element { return c.definedness(m, name) })
	}
	if !isStruct(t.Unwrap()) || t.Name().IsCore("Module") {
		return types.Bool
	}
	s := shapeOf(c.u, t.Unwrap())
	key := literal(name)
	if key == nil {
		if len(s.fields) == 0 && c.l.Settings.PartialTracksDefined {
			return lattice.BoolConst(false)
		}
		return types.Bool
	}
	i, ok := s.index(key)
	if !ok {
		return types.Bottom
	}
	if defined, known := c.fieldDefined(object, s, i); known && (defined || !s.hasUnknownNames()) {
		return lattice.BoolConst(defined)
	}
	return types.Bool
}

func (c rules) nfields(args []lattice.Element) Result {
	if v := lattice.SingleValue(args[0]); v != nil {
		return outcome(c.fieldCount(v.TypeOf()), ir.Total, true)
	}
	return outcome(c.fieldCount(c.l.Widen(args[0])), ir.Total, true)
}

// fieldCount is nfields_tfunc.
func (c rules) fieldCount(t *types.Type) lattice.Element {
	if isUnion(t) {
		return c.mergeMembers(t, c.fieldCount)
	}
	if v := lattice.SingleValue(t); v != nil {
		t = v.TypeOf()
	}
	if t = t.Unwrap(); isStruct(t) {
		if s := shapeOf(c.u, t); !s.isOpen() {
			return &lattice.Const{Value: types.Int(int64(len(s.fields)))}
		}
	}
	return types.Int64
}
