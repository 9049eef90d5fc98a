package ir

import (
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// operations gives each Op its name and how many operands it takes.
var operations = [...]struct {
	name     string
	operands int
	more     bool
}{
	OpNop: {"nothing", 0, true}, OpCopy: {"copy", 1, false}, OpCall: {"call", 1, true},
	OpNew: {"%new", 1, true}, OpSplatNew: {"%splatnew", 2, false}, OpForeign: {"ccall", 2, true},
	OpStaticParam: {"static_parameter", 0, false}, OpHasParam: {"has_static_parameter", 0, false},
	OpSetGlobal: {"setglobal!", 2, false}, OpIsDefined: {"@isdefined", 1, false}, OpBoundsCheck: {"boundscheck", 0, false},
	OpException: {"the_exception", 0, false}, OpLeave: {"leave", 0, false}, OpPopHandled: {"pop_exception", 0, false},
	OpGoto: {"goto", 0, false}, OpGotoIfNot: {"goto if not", 1, false}, OpEnter: {"enter", 0, false},
	OpReturn: {"return", 1, false}, OpUnreachable: {"unreachable", 0, false}, OpNewVar: {"newvar", 1, false},
	OpInvoke: {"invoke", 1, true}, OpPhi: {"φ", 0, true}, OpPi: {"π", 1, false},
	OpUpsilon: {"ϒ", 1, false}, OpCatchPhi: {"φᶜ", 0, true}, OpThrowUndefined: {"throw_undef_if_not", 2, false},
	OpCalleeParam: {"callee_parameter", 1, true},
	OpAlloc:       {"alloc", 0, false}, OpAddress: {"address_cast", 1, false}, OpCopyMemory: {"copy_memory", 2, false},
}

func (op Op) String() string {
	if int(op) >= len(operations) {
		return fmt.Sprintf("op%d", uint8(op))
	}
	return operations[op].name
}

// spelling writes instructions, numbering values, blocks and arguments from 1 as Julia does.
// It copes with invalid code, which is when it is needed most.
type spelling struct {
	slots   []Variable
	globals []*Global
}

func (s spelling) operand(x Operand) string {
	switch {
	case x.Kind == Value:
		return fmt.Sprintf("%%%d", x.Index+1)
	case x.Kind == Slot && x.Index >= 0 && int(x.Index) < len(s.slots) && s.slots[x.Index].Name != "":
		return s.slots[x.Index].Name
	case x.Kind == Slot:
		return fmt.Sprintf("_%d", x.Index+1)
	case x.Kind == Literal && x.Const != nil && x.Const.Value != nil:
		return types.Repr(x.Const.Value)
	case x.Kind == TopLevel && x.Index >= 0 && int(x.Index) < len(s.globals):
		return s.globals[x.Index].Name
	}
	return "#undef"
}

// instr takes the predecessors of the instruction's block, for a phi.
func (s spelling) instr(in *Instr, preds []int32) string {
	args := make([]string, len(in.Args))
	for i, x := range in.Args {
		args[i] = s.operand(x)
		if in.Op == OpPhi && i < len(preds) {
			args[i] = fmt.Sprintf("#%d => %s", preds[i]+1, args[i])
		}
	}
	list := strings.Join(args, ", ")
	switch in.Op {
	case OpCopy:
		return list
	case OpCall, OpInvoke:
		if len(args) > 0 {
			call := args[0] + "(" + strings.Join(args[1:], ", ") + ")"
			if in.Op == OpInvoke {
				return "invoke " + call
			}
			return call
		}
	case OpGoto, OpEnter:
		return fmt.Sprintf("%v #%d", in.Op, in.Index+1)
	case OpGotoIfNot:
		return fmt.Sprintf("goto #%d if not %s", in.Index+1, list)
	case OpReturn:
		return "return " + list
	case OpLeave:
		return fmt.Sprintf("leave %d", in.Index)
	case OpStaticParam, OpHasParam, OpCalleeParam:
		return fmt.Sprintf("%v(%s)", in.Op, strings.Join(append([]string{fmt.Sprint(in.Index + 1)}, args...), ", "))
	case OpPhi, OpPi, OpUpsilon, OpCatchPhi:
		return fmt.Sprintf("%v (%s)", in.Op, list)
	}
	if len(args) == 0 {
		return in.Op.String()
	}
	return fmt.Sprintf("%v(%s)", in.Op, list)
}

func (f *Func) spelling() spelling {
	s := spelling{globals: f.Globals}
	if f.Instance.Method.Body != nil {
		if code, _ := f.Instance.Code(); code != nil {
			s.slots = code.Slots
		}
	}
	return s
}

// Statement spells node i, as in `%3 = add_int(x, 1)`.
func (f *Func) Statement(i int) string {
	n := &f.Nodes[i]
	var preds []int32
	for _, b := range f.Blocks {
		if int(b.Start) <= i && i < int(b.End) {
			preds = b.Preds
		}
	}
	text := f.spelling().instr(n.instr(), preds)
	if !n.Op.HasValue() {
		return text
	}
	return fmt.Sprintf("%%%d = %s", i+1, text)
}

// Printer writes listings.
type Printer struct {
	Lattice *lattice.Lattice
	// Colour marks types for a terminal as code_warntype does: red if abstract, yellow for a small union.
	Colour bool
}

// The terminal's escape sequences.
const (
	red, yellow, cyan, grey = "\x1b[1;31m", "\x1b[1;33m", "\x1b[36m", "\x1b[90m"
	resetColour             = "\x1b[0m"
)

func (p Printer) paint(colour, text string) string {
	if !p.Colour {
		return text
	}
	return colour + text + resetColour
}

// maxSmallUnion is the most members of a union that Julia splits.
const maxSmallUnion = 4

func (p Printer) annotation(e lattice.Element) string {
	if e == nil {
		return ""
	}
	members, colour := p.Lattice.Widen(e).Members(), cyan
	if len(members) > 1 {
		colour = yellow
	}
	for _, t := range members {
		if !t.IsConcrete() && lattice.SingleValue(t) == nil || len(members) > maxSmallUnion {
			colour = red
		}
	}
	return p.paint(colour, "::"+e.String())
}

// listing lays out lines with the frame that Julia draws around blocks.
type listing struct {
	strings.Builder
	blockWidth, valueWidth int
}

func newListing(blocks, values int) *listing {
	return &listing{blockWidth: len(fmt.Sprint(blocks)), valueWidth: len(fmt.Sprint(values)) + 1}
}

func (l *listing) line(b int, start, i, end int32, named bool, text string) {
	number, frame, name := "", "│", ""
	if i == start {
		number, frame = fmt.Sprint(b+1), "─"
	} else if i == end-1 {
		frame = "└"
	}
	equals := "  "
	if named {
		name, equals = fmt.Sprintf("%%%d", i+1), " ="
	}
	fmt.Fprintf(l, "%*s %s %-*s%s %s\n", l.blockWidth, number, frame, l.valueWidth, name, equals, text)
}

// Func lists optimised code as Base.code_ircode does. A comment names the variables that hold
// a value, if there are debug records, and the method that a statement was inlined from.
func (p Printer) Func(f *Func) string {
	l, s := newListing(len(f.Blocks), len(f.Nodes)), f.spelling()
	variables := f.variablesByNode()
	for b, blk := range f.Blocks {
		for i := max(blk.Start, 0); i < blk.End && int(i) < len(f.Nodes); i++ {
			n := &f.Nodes[i]
			text := s.instr(n.instr(), blk.Preds)
			if n.Op.HasValue() {
				text += p.annotation(n.Element)
			}
			l.line(b, blk.Start, i, blk.End, n.Op.HasValue(), text+p.comment(f, n, variables[int(i)]))
		}
	}
	return l.String()
}

func (p Printer) comment(f *Func, n *Node, variables []string) string {
	var notes []string
	if len(variables) > 0 {
		notes = append(notes, strings.Join(variables, ", "))
	}
	if site := int(n.Site); site > 0 && site < len(f.Sites) {
		notes = append(notes, "from "+f.Sites[site].Method.Name)
	}
	if len(notes) == 0 {
		return ""
	}
	return p.paint(grey, "  # "+strings.Join(notes, "; "))
}

// Typed lists inferred slot code as code_warntype does. A statement never reached has no element.
func (p Printer) Typed(t *Typed) string {
	var out strings.Builder
	s := spelling{t.Code.Slots, t.Code.Globals}
	out.WriteString("Arguments\n")
	for i, e := range t.Args {
		fmt.Fprintf(&out, "  %s%s\n", s.operand(SlotOf(i)), p.annotation(e))
	}
	heading := "Locals\n"
	for slot, e := range p.assignedTypes(t) {
		if e != nil && t.Code.Slots[slot].Name != "" {
			fmt.Fprintf(&out, "%s  %s%s\n", heading, s.operand(SlotOf(slot)), p.annotation(e))
			heading = ""
		}
	}
	fmt.Fprintf(&out, "Body%s\n", p.annotation(t.Result))
	out.WriteString(t.Code.list(func(i int32) string {
		if !t.Code.Instrs[i].Op.HasValue() {
			return ""
		} else if t.Stmts[i].Element == nil {
			return p.paint(grey, "  # never reached")
		}
		return p.annotation(t.Stmts[i].Element)
	}))
	return out.String()
}

func (p Printer) assignedTypes(t *Typed) []lattice.Element {
	assigned := make([]lattice.Element, len(t.Code.Slots))
	for i, in := range t.Code.Instrs {
		if e := t.Stmts[i].Element; in.Dest != NoSlot && e != nil {
			if e = p.Lattice.Widen(e); assigned[in.Dest] != nil {
				e = p.Lattice.Merge(assigned[in.Dest], e)
			}
			assigned[in.Dest] = e
		}
	}
	return assigned
}

// String lists slot code as code_lowered does.
func (c *Code) String() string { return c.list(func(int32) string { return "" }) }

func (c *Code) list(annotation func(i int32) string) string {
	l, s := newListing(len(c.Blocks), len(c.Instrs)), spelling{c.Slots, c.Globals}
	used := make([]bool, len(c.Instrs))
	for _, in := range c.Instrs {
		for _, x := range in.Args {
			if x.Kind == Value {
				used[x.Index] = true
			}
		}
	}
	for b, blk := range c.Blocks {
		for i := blk.Start; i < blk.End; i++ {
			in := &c.Instrs[i]
			text := s.instr(in, nil)
			if in.Dest != NoSlot {
				text = fmt.Sprintf("(%s = %s)", s.operand(SlotOf(int(in.Dest))), text)
			}
			l.line(b, blk.Start, i, blk.End, used[i], text+annotation(i))
		}
	}
	return l.String()
}
