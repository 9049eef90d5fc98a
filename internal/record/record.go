// Package record is the JSON shape of an answer, ours or real Julia's, and says when two agree.
package record

import (
	"cmp"
	"slices"
	"strings"
)

// Element is a lattice element, spelled as Julia prints it.
type Element struct {
	Type   string    `json:"type,omitempty"`
	Const  string    `json:"const,omitempty"`
	Fields []Element `json:"fields,omitempty"`
	// Fact spells an element of a plug-in's layer.
	Fact string `json:"fact,omitempty"`
	// Unique is Julia's note that the type has one value, so that Const adds nothing.
	Unique bool `json:"unique,omitempty"`
}

// Record is the answer to one query for one method. Query 0 is a fault of the whole file.
type Record struct {
	File   string `json:"file"`
	Query  int    `json:"query"`
	Status string `json:"status"`
	Element
	Effects   string   `json:"effects,omitempty"`
	Exception string   `json:"exception,omitempty"`
	Message   string   `json:"message,omitempty"`
	Notes     []string `json:"notes,omitempty"`
}

// Timeout is the status of a file on which Julia did not finish.
const Timeout = "timeout"

func (e Element) String() string {
	if e.Const != "" {
		return "Const(" + e.Const + ")"
	}
	if len(e.Fields) == 0 {
		return cmp.Or(e.Fact, e.Type)
	}
	fields := make([]string, len(e.Fields))
	for i, f := range e.Fields {
		fields[i] = f.String()
	}
	return "Partial(" + e.Type + ", [" + strings.Join(fields, ", ") + "])"
}

// Matches reports whether e has the type, constant and fields of Julia's element.
func (e Element) Matches(julia Element) bool {
	return SameSpelling(e.Type, julia.Type) &&
		(julia.Unique || SameSpelling(e.Const, julia.Const) && slices.EqualFunc(e.Fields, julia.Fields, Element.Matches))
}

// Agree reports whether our records for one query are Julia's, in any order.
func Agree(ours, julia []Record) bool {
	left := slices.Clone(ours)
	for _, want := range julia {
		i := slices.IndexFunc(left, func(got Record) bool { return got.Status == want.Status && got.Matches(want.Element) })
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return len(left) == 0
}

// Describe spells the records of one query on one line.
func Describe(records []Record) string {
	parts := make([]string, len(records))
	for i, r := range records {
		message, _, _ := strings.Cut(r.Message, "\n")
		parts[i] = cmp.Or(r.Element.String(), strings.TrimSpace(r.Status+" "+message))
	}
	return cmp.Or(strings.Join(parts, " | "), "no answer")
}

// ByQuery groups records by their query's number.
func ByQuery(records []Record) map[int][]Record {
	groups := map[int][]Record{}
	for _, r := range records {
		groups[r.Query] = append(groups[r.Query], r)
	}
	return groups
}
