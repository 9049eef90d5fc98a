package load

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// element reads a lattice element. A Vararg may only be the last field of a tuple.
func (r *reader) element(n *syntax.Node, mayBeVararg bool) (lattice.Element, error) {
	if n.Kind == syntax.Call && (n.Args[0].Kind == syntax.Name || n.Args[0].Kind == syntax.Dot) {
		switch name := n.Args[0].Text; name {
		case "Const":
			if len(n.Args) != 2 {
				return nil, source.Errorf(r.at(n.Pos), "Const takes one value")
			}
			value, err := r.evaluate(n.Args[1])
			return &lattice.Const{Value: value}, err
		case "PartialTuple", "PartialStruct":
			if len(n.Args) != 3 {
				return nil, source.Errorf(r.at(n.Pos), "%s takes a type and a vector of fields", name)
			}
			return r.partial(n.Args[1], n.Args[2])
		}
	}
	value, err := r.evaluate(n)
	if err != nil {
		return nil, err
	}
	if t, ok := value.(*types.Type); ok && (t.IsType() || mayBeVararg && t.IsVararg()) {
		return t, nil
	}
	return nil, source.Errorf(r.at(n.Pos), "%s is not a type; a value is written Const(%[1]s)", types.Repr(value))
}

func (r *reader) partial(typ, list *syntax.Node) (lattice.Element, error) {
	t, err := r.types.Type(typ, nil)
	if err != nil {
		return nil, err
	}
	items := list.Args
	if list.Kind == syntax.Ref && list.Args[0].IsName("Any") {
		items = items[1:]
	} else if list.Kind != syntax.Vect {
		return nil, source.Errorf(r.at(list.Pos), "expected a vector of fields")
	}
	body := t.Unwrap()
	declared := r.world.Types.FieldTypes(body)
	if len(items) == 0 || len(items) > len(declared) || body.IsTuple() && len(items) < len(declared) {
		return nil, source.Errorf(r.at(list.Pos), "%v has %d fields, not %d", t, len(declared), len(items))
	}
	fields := make([]lattice.Element, len(items))
	for i, item := range items {
		if fields[i], err = r.element(item, declared[i].IsVararg()); err != nil {
			return nil, err
		}
	}
	if body.IsTuple() {
		return &lattice.PartialTuple{Type: t, Fields: fields}, nil
	}
	return &lattice.PartialStruct{Type: t, Fields: fields}, nil
}
