package translate

import (
	"math"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// coder turns the statements of a Code record into slot code.
type coder struct {
	*layer
	r   facts.Reader
	out *ir.Code
	*codeScratch
	// here has the position and annotations of the current statement.
	here ir.Instr
}

// codeScratch is the storage that one Code record after another is decoded with.
type codeScratch struct {
	instrs []ir.Instr
	// starts holds the first instruction of each statement so far, and results the last, which has its value.
	starts, results []int32
	globals         []*ir.Global
	operands        slab.Of[ir.Operand]
	literals        slab.Of[lattice.Const]
}

// code returns nil for record 0.
func (l *layer) code(id facts.ID, m *ir.Method) *ir.Code {
	if id == 0 {
		return nil
	}
	defer l.decoding()()
	c := coder{layer: l, r: l.Expect(id, facts.Code), codeScratch: &l.scratch}
	c.starts, c.results = c.starts[:0], c.results[:0]
	c.out = &ir.Code{File: m.At.File, Inline: ir.Hint(c.r.Int()), PropagatesInbounds: c.r.Bool(), StaticVars: l.types(c.r.IDs())}
	c.out.Slots = make([]ir.Variable, c.r.Count())
	for i := range c.out.Slots {
		c.out.Slots[i].Name = slotName(l.text(c.r.ID()))
	}
	count := c.r.Count()
	facts.Check(count > 0 && len(c.out.Slots) >= m.NumArgs, "a method has no code")
	c.out.Instrs, c.out.Globals = c.instrs[:0], c.globals[:0]
	c.here.Pos = m.At.Pos
	for range count {
		c.statement(c.here.Pos) // one that has no line is on that of the one before
	}
	c.instrs, c.out.Instrs = c.out.Instrs, slices.Clone(c.out.Instrs)
	c.globals, c.out.Globals = c.out.Globals, slices.Clone(c.out.Globals)
	formBlocks(c.out, c.starts)
	return c.out
}

// slotName leaves the variables that lowering made up without a name.
func slotName(name string) string {
	if strings.HasPrefix(name, "#") && name != "#self#" {
		return ""
	}
	return name
}

// The flags of a statement. Those of Base.@assume_effects follow them.
const (
	flagInbounds = 1 << iota
	flagInline
	flagNoInline
	flagBits = iota
)

func (c *coder) statement(fallback source.Pos) {
	slot, line, flags := c.r.Int(), c.r.Int(), c.r.Int()
	c.here = ir.Instr{Dest: ir.NoSlot, Pos: fallback}
	if line > 0 {
		c.here.Pos = c.out.File.AtLine(line).Pos
	}
	if flags != 0 {
		c.annotate(flags)
	}
	c.starts = append(c.starts, int32(len(c.out.Instrs)))
	result := c.expression()
	c.results = append(c.results, result)
	if slot > 0 {
		facts.Check(slot <= len(c.out.Slots), "a slot is missing")
		c.out.Instrs[result].Dest = int32(slot - 1)
		c.out.Slots[slot-1].Boxed = c.out.Slots[slot-1].Boxed || c.makesBox(&c.out.Instrs[result])
	}
}

func (c *coder) annotate(flags int) {
	assumed := assumptions(flags >> flagBits)
	c.here.Assumed = assumed.Never
	for _, f := range [...]struct {
		set  bool
		flag ir.Flags
	}{
		{flags&flagInbounds != 0, ir.FlagInbounds}, {flags&flagInline != 0, ir.FlagInline},
		{flags&flagNoInline != 0, ir.FlagNoInline}, {assumed.TerminatesLocally, ir.FlagTerminates},
	} {
		if f.set {
			c.here.Flags |= f.flag
		}
	}
}

func (c *coder) makesBox(in *ir.Instr) bool {
	return in.Op == ir.OpCall && in.Args[0].Kind == ir.TopLevel && c.out.Globals[in.Args[0].Index].Value == types.Value(types.Box)
}

// The kinds of operand, as the capture script numbers them.
const (
	ssaOperand = iota
	slotOperand
	literalOperand
	globalOperand
	nestedOperand
	operandBits = 3
)

func (c *coder) operand() ir.Operand {
	encoded := c.r.Int()
	switch index := encoded >> operandBits; encoded & (1<<operandBits - 1) {
	case ssaOperand:
		facts.Check(index < len(c.results), "a value is used before it is made")
		return ir.ValueOf(int(c.results[index]))
	case slotOperand:
		facts.Check(index < len(c.out.Slots), "a slot is missing")
		return ir.SlotOf(index)
	case literalOperand:
		facts.Check(index > 0, "a literal is missing")
		literal := c.literals.One()
		literal.Value = c.value(facts.ID(index))
		return ir.Operand{Kind: ir.Literal, Const: literal}
	case globalOperand:
		return c.name(c.global(facts.ID(index)))
	}
	c.depth++
	facts.Check(c.depth < maxNesting, "an expression nests too deeply")
	result := c.expression()
	c.depth--
	return ir.ValueOf(int(result))
}

func (c *coder) name(g *ir.Global) ir.Operand {
	c.out.Globals = append(c.out.Globals, g)
	return ir.Operand{Kind: ir.TopLevel, Index: int32(len(c.out.Globals) - 1)}
}

func (c *coder) emit(op ir.Op, index int32, args ...ir.Operand) int32 {
	in := c.here
	in.Op, in.Index, in.Args = op, index, args
	c.out.Instrs = append(c.out.Instrs, in)
	return int32(len(c.out.Instrs) - 1)
}

func (c *coder) call(code builtin.Code, args []ir.Operand) int32 {
	return c.emit(ir.OpCall, 0, slices.Insert(args, 0, ir.LiteralOf(builtin.Get(code).Value))...)
}

func number(x ir.Operand) int32 {
	facts.Check(x.Kind == ir.Literal, "a number is missing")
	n, ok := types.AsInt(x.Const.Value)
	facts.Check(ok && 0 <= n && n <= math.MaxInt32, "a number is missing")
	return int32(n)
}

// expression emits a head and its operands, and returns the instruction that has its value.
// The target of a jump is left as the number of a statement.
func (c *coder) expression() int32 {
	head, args := c.text(c.r.ID()), c.operands.Take(c.r.Count())
	for i := range args {
		args[i] = c.operand()
	}
	var refused string
	switch head {
	case "copy":
		return c.emit(ir.OpCopy, 0, args[:1]...)
	case "call":
		return c.emit(ir.OpCall, 0, args[:max(1, len(args))]...)
	case "new":
		return c.emit(ir.OpNew, 0, args[:max(1, len(args))]...)
	case "splatnew":
		return c.emit(ir.OpSplatNew, 0, args[:2]...)
	case "foreigncall":
		return c.emit(ir.OpForeign, int32(assumptions(int(number(args[2]))).Never), slices.Delete(args, 2, 3)...)
	case "static_parameter":
		facts.Check(0 < number(args[0]) && int(number(args[0])) <= len(c.out.StaticVars), "a static parameter is missing")
		return c.emit(ir.OpStaticParam, number(args[0])-1)
	case "isdefined":
		return c.isDefined(args[0])
	case "=":
		facts.Check(args[0].Kind == ir.TopLevel, "an assignment has no target")
		return c.emit(ir.OpSetGlobal, 0, args[:2]...)
	case "boundscheck":
		return c.emit(ir.OpBoundsCheck, 0)
	case "the_exception":
		return c.emit(ir.OpException, 0)
	case "newvar":
		facts.Check(args[0].Kind == ir.Slot, "a slot is missing")
		return c.emit(ir.OpNewVar, 0, args[:1]...)
	case "goto":
		return c.emit(ir.OpGoto, number(args[0])-1)
	case "gotoifnot":
		return c.emit(ir.OpGotoIfNot, number(args[0])-1, args[1:2]...)
	case "return":
		return c.emit(ir.OpReturn, 0, args[:1]...)
	case "unreachable":
		return c.emit(ir.OpUnreachable, 0)
	case "enter":
		return c.emit(ir.OpEnter, number(args[0])-1)
	case "leave":
		return c.leave(args)
	case "pop_exception":
		return c.emit(ir.OpPopHandled, 0)
	case "gc_preserve_begin", "aliasscope":
		return c.call(builtin.PreserveBegin, args)
	case "gc_preserve_end", "popaliasscope":
		return c.call(builtin.PreserveEnd, args)
	case "copyast":
		return c.call(builtin.CopyAST, args)
	case "cfunction":
		return c.call(builtin.CFunction, args)
	case "throw_undef_if_not":
		return c.call(builtin.ThrowIfUnbound, args)
	case "nop", "global":
		return c.emit(ir.OpNop, 0)
	case "new_opaque_closure":
		refused = "an opaque closure"
	default:
		refused = "the statement :" + head
	}
	// Only a query that comes here is refused.
	return c.emit(ir.OpCopy, 0, c.name(&ir.Global{Name: refused, Unsupported: refused}))
}

func (c *coder) isDefined(x ir.Operand) int32 {
	if x.Kind == ir.Slot || x.Kind == ir.TopLevel {
		return c.emit(ir.OpIsDefined, 0, x)
	}
	if x.Kind == ir.Value && int(x.Index) == len(c.out.Instrs)-1 && c.out.Instrs[x.Index].Op == ir.OpStaticParam {
		c.out.Instrs[x.Index].Op = ir.OpHasParam
		return x.Index
	}
	return c.emit(ir.OpCopy, 0, ir.LiteralOf(types.True))
}

// leave takes a count of regions, as older releases give, or else the statements that entered them.
func (c *coder) leave(args []ir.Operand) int32 {
	if len(args) == 1 && args[0].Kind == ir.Literal && args[0].Const.Value.TypeOf() == types.Int64 {
		return c.emit(ir.OpLeave, number(args[0]), args...)
	}
	return c.emit(ir.OpLeave, int32(len(slices.DeleteFunc(args, func(x ir.Operand) bool { return x.Kind != ir.Value }))))
}
