package translate

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/julia/facts"
)

// formBlocks divides code into blocks and finds the handler of each. Until now a jump names
// a statement, whose first instruction is in starts, and an OpLeave that counts has that count as an operand.
func formBlocks(code *ir.Code, starts []int32) {
	instrs := code.Instrs
	leads := make([]bool, len(instrs)+1)
	for i := range instrs {
		in := &instrs[i]
		if jumps(in.Op) {
			facts.Check(0 <= in.Index && int(in.Index) < len(starts), "a jump has no target")
			in.Index = starts[in.Index]
			leads[in.Index] = true
		}
		if in.Op == ir.OpEnter && instrs[in.Index].Op == ir.OpLeave && len(instrs[in.Index].Args) > 0 {
			// Such a handler starts by leaving its own region, which here it is outside of already.
			instrs[in.Index].Op = ir.OpNop
		}
		if in.Op == ir.OpLeave || in.Op == ir.OpNop {
			in.Args = nil
		}
		leads[i+1] = leads[i+1] || in.Op.EndsBlock() || in.Op == ir.OpLeave || in.Op == ir.OpPopHandled
	}
	blockOf := make([]int32, len(instrs))
	for i := range int32(len(instrs)) {
		if i == 0 || leads[i] {
			code.Blocks = append(code.Blocks, ir.Block{Start: i, Handler: ir.NoHandler, Handling: ir.NoHandler})
		}
		blockOf[i] = int32(len(code.Blocks) - 1)
		code.Blocks[blockOf[i]].End = i + 1
	}
	hasTry := false
	for i := range instrs {
		if in := &instrs[i]; jumps(in.Op) {
			in.Index, hasTry = blockOf[in.Index], hasTry || in.Op == ir.OpEnter
		}
	}
	if hasTry {
		findHandlers(code)
	}
}

func jumps(op ir.Op) bool { return op == ir.OpGoto || op == ir.OpGotoIfNot || op == ir.OpEnter }

// findHandlers follows control from the entry. A handler's own block holds what is in force outside its region.
func findHandlers(code *ir.Code) {
	seen := make([]bool, len(code.Blocks))
	work := []int32{0}
	reach := func(b, handler, handling int32) {
		if int(b) < len(seen) && !seen[b] {
			seen[b], work = true, append(work, b)
			code.Blocks[b].Handler, code.Blocks[b].Handling = handler, handling
		}
	}
	// handledBefore is the exception in force outside each handler.
	handledBefore := map[int32]int32{ir.NoHandler: ir.NoHandler}
	for seen[0] = true; len(work) > 0; {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		handler, handling := code.Blocks[b].Handler, code.Blocks[b].Handling
		switch last := &code.Instrs[code.Blocks[b].End-1]; last.Op {
		case ir.OpReturn, ir.OpUnreachable:
			continue
		case ir.OpGoto:
			reach(last.Index, handler, handling)
			continue
		case ir.OpGotoIfNot:
			reach(last.Index, handler, handling)
		case ir.OpEnter:
			// The handler is followed first, so that a finally block which both paths share can rethrow.
			reach(b+1, last.Index, handling)
			reach(last.Index, handler, last.Index)
			handledBefore[last.Index] = handling
		case ir.OpLeave:
			for n := last.Index; n > 0 && handler != ir.NoHandler; n-- {
				handler = code.Blocks[handler].Handler
			}
		case ir.OpPopHandled:
			handling = handledBefore[handling]
		}
		reach(b+1, handler, handling)
	}
}
