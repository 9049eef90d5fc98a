package diagnose

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// isWide reports an element whose values may have more than one type.
func isWide(l *lattice.Lattice, e lattice.Element) bool { return e != nil && width(l, e) > 1 }

// width measures an element: 0 for a constant, 1 for one type, and more for more. Unlike the
// lattice's order, it can compare the elements of two programs.
func width(l *lattice.Lattice, e lattice.Element) int {
	const abstract, anything = 100, 10_000
	e = lattice.Plain(e)
	if lattice.SingleValue(e) != nil {
		return 0
	}
	total := 0
	for _, t := range l.Widen(e).Elem().Members() {
		switch {
		case t == types.Bottom:
		case t == types.Any:
			return anything
		case !IsAbstract(l, t):
			total++
		case t.IsTuple():
			total += 2
			for _, field := range t.Params() {
				total += min(width(l, field), 2*abstract)
			}
		default:
			total += abstract
		}
	}
	return min(total, anything-1)
}

// part names a field of a tuple, a field of that, and so on, with a byte for each. The empty part is the whole value.
type part string

// within returns the same part as seen from a tuple that holds the value in field i.
// Past a few levels it gives the whole of that field.
func (p part) within(i int) part {
	const deepest, widest = 4, 255
	if i < 0 || i > widest {
		return ""
	}
	return part([]byte{byte(i)}) + p[:min(len(p), deepest-1)]
}

// of returns what is known of that part of a value. The members of a union that lack it, such as Nothing, do not count.
func (p part) of(l *lattice.Lattice, e lattice.Element) lattice.Element {
	if e == nil {
		return types.Bottom
	}
	if e = lattice.Plain(e); p == "" {
		return e
	}
	i := int(p[0])
	if tuple, ok := e.(*lattice.PartialTuple); ok && i < len(tuple.Fields) {
		return p[1:].of(l, tuple.Fields[i])
	}
	var fields []*types.Type
	for _, t := range l.Widen(e).Elem().Members() {
		switch params := t.Params(); {
		case t.IsTuple() && (i < len(params) || t.HasVararg()):
			fields = append(fields, params[min(i, len(params)-1)].Elem())
		case t != types.Bottom && !t.IsTuple() && !t.IsConcrete():
			return t
		}
	}
	return p[1:].of(l, l.Types.Union(fields...))
}

// widePart returns the element type, or other parameter, that makes a concrete type hold values of many types. It is nil if none does.
func widePart(t *types.Type) *types.Type {
	const deepest = 8
	if !t.IsConcrete() || t.Depth() > deepest || t.Name().IsFunction || t.Name().IsClosure {
		return nil
	}
	for _, param := range slices.Backward(t.Params()) {
		if !param.IsType() || param == types.Bottom || param.TypeParam() != nil {
			continue
		}
		if !param.IsConcrete() {
			return param
		}
		if inner := widePart(param); inner != nil {
			return inner
		}
	}
	return nil
}
