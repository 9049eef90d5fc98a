package opt

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// builder is the state of SSA construction. Block b of the slot code is block b+1 of the
// graph, whose block 0 only assigns the arguments.
type builder struct {
	*graph
	typed *ir.Typed

	// values holds what each instruction of the slot code became.
	values []ir.Operand
	// enters holds, for each handler of the slot code, the block that enters its region.
	enters     []int32
	errorPaths []int32
	hasTry     bool

	variables []variable
	events    []event
	reaching  reaching
}

func graphBlock(codeBlock int32) int32 { return codeBlock + 1 }

// run builds SSA from the reached part of the slot code (convert_to_ircode and slot2reg).
func (c *builder) run() {
	code := c.typed.Code
	c.charge(len(code.Instrs))
	c.values = resized(c.values, len(code.Instrs))
	c.enters = resized(c.enters, len(code.Blocks))
	c.hasTry = false
	for i, blk := range code.Blocks {
		if last := &code.Instrs[blk.End-1]; last.Op == ir.OpEnter {
			c.enters[last.Index] = int32(i)
			c.hasTry = c.hasTry || c.isReached(last.Index)
		}
	}
	c.findErrorPaths()
	for range len(code.Blocks) + 1 {
		c.newBlock()
	}
	c.declareVariables()
	c.jump(graphBlock(0))
	for i := range int32(len(code.Blocks)) {
		if i == 0 || len(c.blocks[graphBlock(i)].preds) > 0 {
			c.moveTo(graphBlock(i))
			c.convertBlock(i)
		}
	}
	c.connectVariables()
	c.sweep()
}

func (c *builder) isReached(codeBlock int32) bool {
	return int(codeBlock) < len(c.typed.Entry) && c.typed.Entry[codeBlock].Reached()
}

func (c *builder) convertBlock(b int32) {
	code := c.typed.Code
	blk := code.Blocks[b]
	c.origin = origin{pos: code.Instrs[blk.Start].Pos}
	if c.hasTry && c.isHandler(c.current) {
		c.assignVariable(c.exceptionVariable(b), c.emit(ir.OpException, types.Any, ir.Inconsistent))
	}
	for i := blk.Start; i < blk.End; i++ {
		in := &code.Instrs[i]
		c.origin = origin{pos: in.Pos, flags: in.Flags}
		if len(c.errorPaths) > 0 && i < c.errorPaths[b] {
			c.origin.flags |= ir.FlagErrorPath
		}
		if in.Op.EndsBlock() {
			c.convertExit(b, in, &c.typed.Stmts[i])
			return
		}
		if !c.convertStatement(blk, i) {
			c.end(ir.OpUnreachable, ir.Total)
			return
		}
	}
	c.goOn(b + 1)
}

// goOn ends the current block with a jump, unless inference never got there.
func (c *builder) goOn(codeBlock int32) {
	if c.isReached(codeBlock) {
		c.jump(graphBlock(codeBlock))
	} else {
		c.end(ir.OpUnreachable, ir.Total)
	}
}

// convertStatement reports whether control goes on to the next.
func (c *builder) convertStatement(blk ir.Block, i int32) bool {
	in, stmt := &c.typed.Code.Instrs[i], &c.typed.Stmts[i]
	switch in.Op {
	case ir.OpNop:
	case ir.OpNewVar:
		c.assignVariable(in.Args[0].Index, ir.Operand{})
	case ir.OpLeave:
		c.convertLeave(blk.Handler, in.Index)
	case ir.OpPopHandled:
		c.emit(ir.OpPopHandled, types.Any, ir.SideEffect)
	default:
		if stmt.Element == nil {
			return false
		}
		element := lattice.Plain(stmt.Element)
		x, ok := c.convertValue(blk, in, stmt, element)
		if !ok || element == types.Bottom {
			return false
		}
		c.values[i] = x
		if in.Dest != ir.NoSlot {
			c.assignVariable(in.Dest, x)
		}
	}
	return true
}

// convertLeave leaves out the regions whose handlers are never reached, as they are not entered.
func (c *builder) convertLeave(handler, regions int32) {
	entered := int32(0)
	for ; regions > 0 && handler != ir.NoHandler; regions-- {
		if c.isReached(handler) {
			entered++
		}
		handler = c.outerHandler(handler)
	}
	if entered > 0 {
		leave := c.emit(ir.OpLeave, types.Any, ir.SideEffect)
		c.nodes[leave.Index].Index = entered
	}
}

func (c *builder) outerHandler(handler int32) int32 {
	return c.typed.Code.Blocks[c.enters[handler]].Handler
}

// convertValue reports false if an operand is certainly undefined.
func (c *builder) convertValue(blk ir.Block, in *ir.Instr, stmt *ir.Stmt, element lattice.Element) (ir.Operand, bool) {
	switch {
	case in.Op == ir.OpCopy:
		x, ok := c.convertOperand(in.Args[0], stmt)
		if isNamedLiteral(x) {
			x.Index = unlistedName // only a global that a call itself names becomes a statement
		}
		return x, ok
	case in.Op == ir.OpIsDefined && in.Args[0].Kind == ir.Slot:
		return c.isDefined(in.Args[0].Index), true
	case in.Op == ir.OpException:
		return c.readException(blk.Handling, element), true
	}
	constant, isConstant := asLiteral(element)
	if in.Op == ir.OpStaticParam && !c.settings.LiteralStaticParams {
		isConstant = false
	}
	if isConstant && stmt.Effects.Removable() {
		return constant, true
	}
	args := c.operands(len(in.Args))
	for j, x := range in.Args {
		ok := true
		if j == 0 && (in.Op == ir.OpSetGlobal || in.Op == ir.OpIsDefined) {
			args[j] = c.global(c.typed.Code.Globals[x.Index])
		} else if args[j], ok = c.convertOperand(x, stmt); !ok {
			return ir.Operand{}, false
		}
	}
	n := c.newNode(in.Op, element, stmt.Effects, args)
	if c.nodes[n].Index = in.Index; in.Op == ir.OpCall {
		c.setCall(n, stmt.Call)
	} else if in.Op == ir.OpBoundsCheck {
		c.nodes[n].Effects = ir.Inconsistent
	}
	c.append(c.current, n)
	if isConstant {
		return constant, true
	}
	return value(n), true
}

// convertOperand reports false if x is certainly undefined.
func (c *builder) convertOperand(x ir.Operand, user *ir.Stmt) (ir.Operand, bool) {
	switch x.Kind {
	case ir.Value:
		return c.values[x.Index], true
	case ir.Slot:
		return c.readVariable(x.Index)
	case ir.TopLevel:
		binding, _ := c.typed.Code.Globals[x.Index].At(c.typed.Age)
		return c.readGlobal(binding, user), true
	}
	return x, true
}

func (c *builder) readGlobal(binding *ir.Global, user *ir.Stmt) ir.Operand {
	var declared lattice.Element = types.Any
	if binding.Defined <= c.typed.Age {
		if binding.Const && binding.Value != nil {
			return c.namedLiteral(binding)
		} else if binding.Type != nil {
			declared = binding.Type
		}
	}
	return c.emit(ir.OpCopy, declared, ir.Inconsistent|ir.GlobalMemory|user.Effects&ir.Throws, c.global(binding))
}

func (c *builder) convertExit(b int32, in *ir.Instr, stmt *ir.Stmt) {
	var x ir.Operand
	ok := in.Op != ir.OpUnreachable
	if len(in.Args) > 0 {
		if ok = stmt.Element != nil; ok {
			x, ok = c.convertOperand(in.Args[0], stmt)
		}
	}
	switch {
	case !ok:
		c.end(ir.OpUnreachable, ir.Total)
	case in.Op == ir.OpGoto:
		c.goOn(in.Index)
	case in.Op == ir.OpReturn:
		c.end(ir.OpReturn, ir.Total, x)
	case in.Op == ir.OpGotoIfNot:
		c.convertBranch(x, lattice.Plain(stmt.Element), b+1, in.Index)
	case c.isReached(in.Index):
		c.end(ir.OpEnter, ir.Total)
		c.jump(graphBlock(b + 1))
		c.jump(graphBlock(in.Index))
	default:
		c.goOn(b + 1)
	}
}

// convertBranch keeps only the edges that inference took.
func (c *builder) convertBranch(condition ir.Operand, element lattice.Element, then, otherwise int32) {
	if taken, ok := lattice.ConstBool(element); ok {
		if !taken {
			then = otherwise
		}
		c.goOn(then)
		return
	}
	effects := ir.Total
	if !c.leq(element, types.Bool) {
		effects = ir.Throws
	}
	mayBeBool := element == types.Bool || c.types.Intersects(c.lattice.Widen(element), types.Bool)
	if mayBeBool && then != otherwise && c.isReached(then) && c.isReached(otherwise) {
		c.end(ir.OpGotoIfNot, effects, condition)
		c.jump(graphBlock(then))
		c.jump(graphBlock(otherwise))
		return
	}
	if effects != ir.Total || !mayBeBool {
		c.emitBuiltin(builtin.TypeAssert, condition, ir.LiteralOf(types.Bool))
	}
	switch {
	case !mayBeBool:
		c.end(ir.OpUnreachable, ir.Total)
	case c.isReached(then):
		c.goOn(then)
	default:
		c.goOn(otherwise)
	}
}

// findErrorPaths finds, for each block, the end of the leading statements from which every path
// comes to a call of throw outside any try (find_throw_blocks).
func (c *builder) findErrorPaths() {
	code := c.typed.Code
	if c.errorPaths = c.errorPaths[:0]; c.settings.InlineErrorPathCost == 0 {
		return
	}
	c.errorPaths = resized(c.errorPaths, len(code.Blocks))
	throws := func(block int32) bool { return int(block) < len(code.Blocks) && c.errorPaths[block] != 0 }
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
				c.errorPaths[i] = j + 1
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
