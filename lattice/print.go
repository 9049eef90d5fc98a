package lattice

import (
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/lattice/types"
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

func spell(e Element) string {
	var out strings.Builder
	write(&out, e)
	return out.String()
}

func write(out *strings.Builder, e Element) {
	switch e := e.(type) {
	case *Const:
		fmt.Fprintf(out, "Const(%s)", types.Repr(e.Value))
	case *PartialTuple:
		writeList(out, "PartialTuple("+e.Type.String()+", [", e.Fields, "])")
	case *PartialStruct:
		writeList(out, "PartialStruct("+e.Type.String()+", [", e.Fields, "])")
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

func writeList(out *strings.Builder, open string, items []Element, end string) {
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
