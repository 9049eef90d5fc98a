package record

import (
	"github.com/inferlab/inferlab/infer"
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
