package record

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// maxFields bounds the fields that are spelled for one element, as a small shared element can be huge as a tree.
// Past it, an element is given by its type alone.
const maxFields = 100_000

// Spell converts an element.
func Spell(l *lattice.Lattice, e lattice.Element) Element {
	room := maxFields
	return spell(l, e, &room)
}

func spell(l *lattice.Lattice, e lattice.Element, room *int) Element {
	e = lattice.Plain(e)
	out := Element{Type: l.Types.Spell(l.Widen(e))}
	if constant, ok := e.(*lattice.Const); ok {
		out.Const = l.Types.Spell(constant.Value)
	} else if fact, ok := e.(lattice.Fact); ok {
		out.Fact = fact.String()
	}
	if l.Settings.NamedTuplesInFull {
		out.Type, out.Const = namedTuplesInFull(out.Type), namedTuplesInFull(out.Const)
	}
	fields, _ := lattice.Fields(e)
	if *room -= len(fields) + len(out.Type)/100; *room >= 0 {
		for _, field := range fields {
			out.Fields = append(out.Fields, spell(l, field, room))
		}
	}
	return out
}

// Of converts one answer to a query.
func Of(l *lattice.Lattice, file string, query int, a infer.Answer) Record {
	r := Record{File: file, Query: query, Status: a.Status.String()}
	if a.Status == infer.OK {
		r.Element, r.Notes = Spell(l, a.Element), a.Notes
		r.Effects, r.Exception = a.Effects.String(), l.Types.Spell(l.Widen(a.Exception))
	} else if a.Err != nil {
		r.Message = a.Err.Error()
	}
	return r
}

// All converts the answers to a query.
func All(l *lattice.Lattice, file string, query int, answers []infer.Answer) []Record {
	records := make([]Record, len(answers))
	for i, a := range answers {
		records[i] = Of(l, file, query, a)
	}
	return records
}

// Contents spells a value by its parts, as far as Julia is asked to: four levels, and 16 parts of each.
func Contents(u *types.Universe, v types.Value) Element { return contents(u, v, 4) }

func contents(u *types.Universe, v types.Value, levels int) Element {
	const mostParts = 16
	if v == nil {
		return Element{Type: "#undef"}
	}
	out := Element{Type: u.Spell(v.TypeOf())}
	var parts []types.Value
	switch v := v.(type) {
	case *types.Object:
		parts = v.Fields
	case *types.Vector:
		parts = v.Items
	default:
		if b, ok := v.(*types.Builtin); !ok || b.TypeOf() == types.IntrinsicFunction {
			out.Const = u.Spell(v)
		}
	}
	for i := 0; levels > 0 && i < min(len(parts), mostParts); i++ {
		out.Fields = append(out.Fields, contents(u, parts[i], levels-1))
	}
	return out
}
