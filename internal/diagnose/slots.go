package diagnose

import (
	"slices"
	"sort"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// stmt is one statement of a frame that has slot code.
type stmt struct {
	*frameRecord
	index int
}

// slotIndex holds what is worked out once about a frame's code.
type slotIndex struct {
	preds    [][]int32
	reaching map[[2]int32][]int
	// calls lists the last report on each callee of a statement.
	calls map[int][]*step
}

func (s stmt) instr() *ir.Instr         { return &s.typed.Code.Instrs[s.index] }
func (s stmt) element() lattice.Element { return s.typed.Stmts[s.index].Element }
func (s stmt) other(i int) stmt         { return stmt{s.frameRecord, i} }
func (f *frameRecord) isOwn() bool      { return isOwn(f.call.Instance.Method) }

func (s stmt) at() source.Location {
	return source.Location{File: s.typed.Code.File, Pos: s.instr().Pos}
}

func (s stmt) hop(e lattice.Element) Hop {
	return Hop{At: s.at(), In: s.call.name(), Element: lattice.Plain(e), frame: s.frameRecord, index: s.index}
}

func (s stmt) block() int32 {
	blocks := s.typed.Code.Blocks
	return int32(sort.Search(len(blocks), func(b int) bool { return int(blocks[b].End) > s.index }))
}

// operand returns what is known of x at the statement.
func (s stmt) operand(x ir.Operand) lattice.Element {
	var e lattice.Element
	switch x.Kind {
	case ir.Literal:
		return x.Const
	case ir.Value:
		e = s.other(int(x.Index)).element()
	case ir.Slot:
		if i := s.lastAssignment(s.block(), s.index, x.Index); i >= 0 {
			e = s.other(i).element()
		} else if entry := s.typed.Entry[s.block()]; entry.Reached() {
			e = entry.At(int(x.Index)).Element
		}
	case ir.TopLevel:
		return globalElement(s.global(x))
	}
	if e == nil {
		return types.Bottom
	}
	return lattice.Plain(e)
}

func (s stmt) global(x ir.Operand) *ir.Global {
	g, _ := s.typed.Code.Globals[x.Index].At(s.typed.Age)
	if g.Defined > s.typed.Age {
		return &ir.Global{Name: g.Name}
	}
	return g
}

func globalElement(g *ir.Global) lattice.Element {
	switch {
	case g.Const && g.Value != nil:
		return &lattice.Const{Value: g.Value}
	case g.Type != nil:
		return g.Type
	}
	return types.Any
}

// lastAssignment finds the slot's last assignment in a block before the statement end, or -1.
func (f *frameRecord) lastAssignment(block int32, end int, slot int32) int {
	for i := end - 1; i >= int(f.typed.Code.Blocks[block].Start); i-- {
		if f.typed.Code.Instrs[i].Dest == slot && f.typed.Stmts[i].Element != nil {
			return i
		}
	}
	return -1
}

// assignments lists, in order, the statements whose value the slot may hold here.
func (s stmt) assignments(slot int32) []int {
	start := s.block()
	if i := s.lastAssignment(start, s.index, slot); i >= 0 {
		return []int{i}
	}
	index, key := s.indexed(), [2]int32{start, slot}
	found, known := index.reaching[key]
	if known {
		return found
	}
	seen := map[int32]bool{}
	for todo := slices.Clone(index.preds[start]); len(todo) > 0; todo = todo[1:] {
		if b := todo[0]; !seen[b] {
			seen[b] = true
			if i := s.lastAssignment(b, int(s.typed.Code.Blocks[b].End), slot); i >= 0 {
				found = append(found, i)
			} else {
				todo = append(todo, index.preds[b]...)
			}
		}
	}
	slices.Sort(found)
	index.reaching[key] = found
	return found
}

// callees returns the report on each method that the statement calls.
func (s stmt) callees() []*step { return s.indexed().calls[s.index] }

func (f *frameRecord) indexed() *slotIndex {
	if f.slots != nil {
		return f.slots
	}
	blocks := f.typed.Code.Blocks
	f.slots = &slotIndex{preds: make([][]int32, len(blocks)), reaching: map[[2]int32][]int{}, calls: map[int][]*step{}}
	for b := range int32(len(blocks)) {
		for _, next := range f.successors(b) {
			if next != ir.NoHandler && int(next) < len(blocks) {
				f.slots.preds[next] = append(f.slots.preds[next], b)
			}
		}
	}
	for _, s := range slices.Backward(f.steps) {
		if s.Kind == infer.Called && isFinal(f.typed.Stmts[s.Index].Call, s) &&
			!slices.ContainsFunc(f.slots.calls[s.Index], func(later *step) bool { return later.Callee == s.Callee }) {
			f.slots.calls[s.Index] = slices.Insert(f.slots.calls[s.Index], 0, s)
		}
	}
	return f.slots
}

// isFinal reports a call that the statement still makes once its loop has settled.
func isFinal(info *ir.CallInfo, s *step) bool {
	if info != nil && info.Splat != nil {
		info = info.Splat.Call.Call
	}
	return info != nil && slices.ContainsFunc(info.Cases, func(c ir.Case) bool { return c.Instance == s.Callee })
}

// successors leaves out the edges that inference did not take.
func (f *frameRecord) successors(b int32) []int32 {
	block := f.typed.Code.Blocks[b]
	if !f.typed.Entry[b].Reached() {
		return nil
	}
	last := stmt{f, int(block.End - 1)}
	switch in := last.instr(); {
	case in.Op == ir.OpGoto:
		return []int32{block.Handler, in.Index}
	case in.Op == ir.OpEnter:
		return []int32{block.Handler, b + 1, in.Index}
	case in.Op == ir.OpReturn, in.Op == ir.OpUnreachable, last.element() == types.Bottom:
		return []int32{block.Handler}
	case in.Op == ir.OpGotoIfNot && last.element() != nil:
		if taken, known := lattice.ConstBool(last.element()); !known {
			return []int32{block.Handler, b + 1, in.Index}
		} else if !taken {
			return []int32{block.Handler, in.Index}
		}
	}
	return []int32{block.Handler, b + 1}
}
