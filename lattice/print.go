package lattice

import (
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// IsElement marks the type as an Element.
func (*Const) IsElement() {}

// IsElement marks the type as an Element.
func (*PartialTuple) IsElement() {}

// IsElement marks the type as an Element.
func (*PartialStruct) IsElement() {}

// IsElement marks the type as an Element.
func (*Conditional) IsElement() {}

// IsElement marks the type as an Element.
func (*LimitedAccuracy) IsElement() {}

// IsElement marks the type as an Element.
func (*PartialTypeVar) IsElement() {}

func (e *Const) String() string           { return spell(e) }
func (e *PartialTuple) String() string    { return spell(e) }
func (e *PartialStruct) String() string   { return spell(e) }
func (e *Conditional) String() string     { return spell(e) }
func (e *LimitedAccuracy) String() string { return spell(e) }
func (e *PartialTypeVar) String() string  { return spell(e) }

// maxSpelling is the length after which fields print as "…": a small shared element can print huge.
const maxSpelling = 1 << 14

// speller collects the text of an element, with show for the types and values in it.
type speller struct {
	strings.Builder
	show func(types.Value) string
}

func spell(e Element) string { return spellWith(types.Repr, e) }

// Longhand spells e with its types and values as [types.Longhand] does, so that it reads back.
func Longhand(e Element) string { return spellWith(types.Longhand, e) }

func spellWith(show func(types.Value) string, e Element) string {
	out := speller{show: show}
	write(&out, e)
	return out.String()
}

func write(out *speller, e Element) {
	switch e := e.(type) {
	case *types.Type:
		out.WriteString(out.show(e))
	case *Const:
		out.WriteString("Const(" + out.show(e.Value) + ")")
	case *PartialTuple:
		writeList(out, "PartialTuple("+out.show(e.Type)+", [", e.Fields, "])")
	case *PartialStruct:
		writeList(out, "PartialStruct("+out.show(e.Type)+", [", e.Fields, "])")
	case *Conditional:
		name := "Conditional"
		if e.Inter {
			name = "InterConditional"
		}
		writeList(out, fmt.Sprintf("%s(%d, ", name, e.Slot), []Element{e.Then, e.Else}, ")")
	case *LimitedAccuracy:
		writeList(out, "LimitedAccuracy(", []Element{e.Element}, ")")
	case *PartialTypeVar:
		fmt.Fprintf(out, "PartialTypeVar(%s, %t, %t)", e.Var, e.LowerCertain, e.UpperCertain)
	default:
		out.WriteString(e.String())
	}
}

func writeList(out *speller, open string, items []Element, end string) {
	out.WriteString(open)
	for i, item := range items {
		if i > 0 {
			out.WriteString(", ")
		}
		if out.Len() > maxSpelling {
			out.WriteString("…")
			break
		}
		write(out, item)
	}
	out.WriteString(end)
}
