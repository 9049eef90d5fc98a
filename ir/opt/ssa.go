package opt

import (
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// builder is the state of SSA construction. Block b of the slot code is block b+1 of the
// graph, whose block 0 only assigns the arguments.
type builder struct {
	// values holds what each instruction of the slot code became.
	values []ir.Operand
	// enters holds, for each handler of the slot code, the block that enters its region.
	enters     []int32
	errorPaths []int32
	hasTry     bool

	variables []variable
	events    []event
}

func graphBlock(codeBlock int32) int32 { return codeBlock + 1 }

// construct builds SSA from the reached part of the slot code (convert_to_ircode and slot2reg).
func (g *graph) construct() {
	code, b := g.typed.Code, &g.builder
	g.charge(len(code.Instrs))
	b.values = resized(b.values, len(code.Instrs))
	b.enters = resized(b.enters, len(code.Blocks))
	b.hasTry = false
	for i, blk := range code.Blocks {
		if last := &code.Instrs[blk.End-1]; last.Op == ir.OpEnter {
			b.enters[last.Index] = int32(i)
			b.hasTry = b.hasTry || g.isReached(last.Index)
		}
	}
	g.findErrorPaths()
	for range len(code.Blocks) + 1 {
		g.newBlock()
	}
	g.declareVariables()
	g.jump(graphBlock(0))
	for i := range int32(len(code.Blocks)) {
		if i == 0 || len(g.blocks[graphBlock(i)].preds) > 0 {
			g.moveTo(graphBlock(i))
			g.convertBlock(i)
		}
	}
	g.connectVariables()
	g.sweep()
}

func (g *graph) isReached(codeBlock int32) bool {
	return int(codeBlock) < len(g.typed.Entry) && g.typed.Entry[codeBlock].Reached()
}

func (g *graph) convertBlock(b int32) {
	code := g.typed.Code
	blk := code.Blocks[b]
	g.origin = origin{pos: code.Instrs[blk.Start].Pos}
	if g.builder.hasTry && g.isHandler(g.current) {
		g.assignVariable(g.exceptionVariable(b), g.emit(ir.OpException, types.Any, ir.Inconsistent))
	}
	for i := blk.Start; i < blk.End; i++ {
		in := &code.Instrs[i]
		g.origin = origin{pos: in.Pos, flags: in.Flags}
		if len(g.builder.errorPaths) > 0 && i < g.builder.errorPaths[b] {
			g.origin.flags |= ir.FlagErrorPath
		}
		if in.Op.EndsBlock() {
			g.convertExit(b, in, &g.typed.Stmts[i])
			return
		}
		if !g.convertStatement(blk, i) {
			g.end(ir.OpUnreachable, ir.Total)
			return
		}
	}
	g.goOn(b + 1)
}

// goOn ends the current block with a jump, unless inference never got there.
func (g *graph) goOn(codeBlock int32) {
	if g.isReached(codeBlock) {
		g.jump(graphBlock(codeBlock))
	} else {
		g.end(ir.OpUnreachable, ir.Total)
	}
}

// convertStatement reports whether control goes on to the next.
func (g *graph) convertStatement(blk ir.Block, i int32) bool {
	in, stmt := &g.typed.Code.Instrs[i], &g.typed.Stmts[i]
	switch in.Op {
	case ir.OpNop:
	case ir.OpNewVar:
		g.assignVariable(in.Args[0].Index, ir.Operand{})
	case ir.OpLeave:
		g.convertLeave(blk.Handler, in.Index)
	case ir.OpPopHandled:
		g.emit(ir.OpPopHandled, types.Any, ir.SideEffect)
	default:
		if stmt.Element == nil {
			return false
		}
		element := lattice.Plain(stmt.Element)
		x, ok := g.convertValue(blk, in, stmt, element)
		if !ok || element == types.Bottom {
			return false
		}
		g.builder.values[i] = x
		if in.Dest != ir.NoSlot {
			g.assignVariable(in.Dest, x)
		}
	}
	return true
}

// convertLeave leaves out the regions whose handlers are never reached, as they are not entered.
func (g *graph) convertLeave(handler, regions int32) {
	entered := int32(0)
	for ; regions > 0 && handler != ir.NoHandler; regions-- {
		if g.isReached(handler) {
			entered++
		}
		handler = g.outerHandler(handler)
	}
	if entered > 0 {
		leave := g.emit(ir.OpLeave, types.Any, ir.SideEffect)
		g.nodes[leave.Index].Index = entered
	}
}

func (g *graph) outerHandler(handler int32) int32 {
	return g.typed.Code.Blocks[g.builder.enters[handler]].Handler
}

// convertValue reports false if an operand is certainly undefined.
func (g *graph) convertValue(blk ir.Block, in *ir.Instr, stmt *ir.Stmt, element lattice.Element) (ir.Operand, bool) {
	switch {
	case in.Op == ir.OpCopy:
		return g.convertOperand(in.Args[0], stmt)
	case in.Op == ir.OpIsDefined && in.Args[0].Kind == ir.Slot:
		return g.isDefined(in.Args[0].Index), true
	case in.Op == ir.OpException:
		return g.readException(blk.Handling, element), true
	}
	constant, isConstant := asLiteral(element)
	if in.Op == ir.OpStaticParam && !g.settings.LiteralStaticParams {
		isConstant = false
	}
	if isConstant && stmt.Effects.Removable() {
		return constant, true
	}
	args := g.operands(len(in.Args))
	for j, x := range in.Args {
		ok := true
		if j == 0 && (in.Op == ir.OpSetGlobal || in.Op == ir.OpIsDefined) {
			args[j] = g.global(g.typed.Code.Globals[x.Index])
		} else if args[j], ok = g.convertOperand(x, stmt); !ok {
			return ir.Operand{}, false
		}
	}
	n := g.newNode(in.Op, element, stmt.Effects, args)
	g.nodes[n].Index, g.nodes[n].Call = in.Index, stmt.Call
	if in.Op == ir.OpBoundsCheck {
		g.nodes[n].Effects = ir.Inconsistent
	}
	g.append(g.current, n)
	if isConstant {
		return constant, true
	}
	return value(n), true
}

// convertOperand reports false if x is certainly undefined.
func (g *graph) convertOperand(x ir.Operand, user *ir.Stmt) (ir.Operand, bool) {
	switch x.Kind {
	case ir.Value:
		return g.builder.values[x.Index], true
	case ir.Slot:
		return g.readVariable(x.Index)
	case ir.TopLevel:
		binding, _ := g.typed.Code.Globals[x.Index].At(g.typed.Age)
		return g.readGlobal(binding, user), true
	}
	return x, true
}

func (g *graph) readGlobal(binding *ir.Global, user *ir.Stmt) ir.Operand {
	var declared lattice.Element = types.Any
	if binding.Defined <= g.typed.Age {
		if binding.Const && binding.Value != nil {
			return g.literalOf(binding.Value)
		} else if binding.Type != nil {
			declared = binding.Type
		}
	}
	return g.emit(ir.OpCopy, declared, ir.Inconsistent|ir.GlobalMemory|user.Effects&ir.Throws, g.global(binding))
}

func (g *graph) convertExit(b int32, in *ir.Instr, stmt *ir.Stmt) {
	var x ir.Operand
	ok := in.Op != ir.OpUnreachable
	if len(in.Args) > 0 {
		if ok = stmt.Element != nil; ok {
			x, ok = g.convertOperand(in.Args[0], stmt)
		}
	}
	switch {
	case !ok:
		g.end(ir.OpUnreachable, ir.Total)
	case in.Op == ir.OpGoto:
		g.goOn(in.Index)
	case in.Op == ir.OpReturn:
		g.end(ir.OpReturn, ir.Total, x)
	case in.Op == ir.OpGotoIfNot:
		g.convertBranch(x, lattice.Plain(stmt.Element), b+1, in.Index)
	case g.isReached(in.Index):
		g.end(ir.OpEnter, ir.Total)
		g.jump(graphBlock(b + 1))
		g.jump(graphBlock(in.Index))
	default:
		g.goOn(b + 1)
	}
}

// convertBranch keeps only the edges that inference took.
func (g *graph) convertBranch(condition ir.Operand, element lattice.Element, then, otherwise int32) {
	if taken, ok := lattice.ConstBool(element); ok {
		if !taken {
			then = otherwise
		}
		g.goOn(then)
		return
	}
	effects := ir.Total
	if !g.leq(element, types.Bool) {
		effects = ir.Throws
	}
	mayBeBool := element == types.Bool || g.types.Intersects(g.lattice.Widen(element), types.Bool)
	if mayBeBool && then != otherwise && g.isReached(then) && g.isReached(otherwise) {
		g.end(ir.OpGotoIfNot, effects, condition)
		g.jump(graphBlock(then))
		g.jump(graphBlock(otherwise))
		return
	}
	if effects != ir.Total || !mayBeBool {
		g.emitBuiltin(builtin.TypeAssert, condition, ir.LiteralOf(types.Bool))
	}
	switch {
	case !mayBeBool:
		g.end(ir.OpUnreachable, ir.Total)
	case g.isReached(then):
		g.goOn(then)
	default:
		g.goOn(otherwise)
	}
}

// findErrorPaths finds, for each block, the end of the leading statements from which every path
// comes to a call of throw outside any try (find_throw_blocks).
func (g *graph) findErrorPaths() {
	code, b := g.typed.Code, &g.builder
	if b.errorPaths = b.errorPaths[:0]; g.settings.InlineErrorPathCost == 0 {
		return
	}
	b.errorPaths = resized(b.errorPaths, len(code.Blocks))
	throws := func(block int32) bool { return int(block) < len(code.Blocks) && b.errorPaths[block] != 0 }
	for i := int32(len(code.Blocks)) - 1; i >= 0; i-- {
		blk, all := code.Blocks[i], false
		switch last := &code.Instrs[blk.End-1]; last.Op {
		case ir.OpReturn, ir.OpUnreachable:
		case ir.OpGoto:
			all = throws(last.Index)
		case ir.OpGotoIfNot:
			all = throws(last.Index) && throws(i+1)
		default:
			all = throws(i + 1)
		}
		for j := blk.Start; j < blk.End; j++ {
			if all || blk.Handler == ir.NoHandler && callsThrow(code, &code.Instrs[j]) {
				b.errorPaths[i] = j + 1
			}
		}
	}
}

func callsThrow(code *ir.Code, in *ir.Instr) bool {
	if in.Op != ir.OpCall {
		return false
	}
	throw := types.Value(builtin.Get(builtin.Throw).Value)
	switch callee := in.Args[0]; callee.Kind {
	case ir.Literal:
		return callee.Const.Value == throw
	case ir.TopLevel:
		return code.Globals[callee.Index].Resolve().Value == throw
	}
	return false
}
