package interp

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/lattice"
)

// Misbehaviour is something that a run of SSA did and that the code rules out.
type Misbehaviour struct {
	Node    int
	Message string
	// Outside is set if the fault is a value outside the node's element.
	Outside bool
}

func (e *Misbehaviour) Error() string { return e.Message }

// RunSSA runs f, which must pass the verifier, on a function and arguments that lie in f.Args.
// Calls that f makes run from their slot code. The error is a *Misbehaviour if a value is not
// in its node's element, an undefined value is used, or unreachable code is reached.
func (m *Machine) RunSSA(view world.View, l *lattice.Lattice, f *ir.Func, fAndArgs []types.Value) (types.Value, error) {
	return m.start(view, func() (types.Value, error) {
		run := ssaRun{
			Machine: m, lattice: l, f: f, inst: m.specialise(f.Instance, fAndArgs),
			args: make([]types.Value, len(f.Args)), values: make([]types.Value, len(f.Nodes)), storedAt: make([]int, len(f.Nodes)),
		}
		m.bind(f.Instance.Method, fAndArgs, run.args)
		return run.execute()
	})
}

type ssaRun struct {
	*Machine
	lattice *lattice.Lattice
	f       *ir.Func
	inst    *ir.Instance
	// values holds nil for an undefined value. An address is represented by its contents.
	args, values []types.Value
	// storedAt holds the time at which each upsilon last ran.
	storedAt []int
	time     int

	regions []tryRegion
	// handled holds the exceptions whose catch blocks are running.
	handled []types.Value
}

type tryRegion struct {
	handler int32
	handled int
}

func (r *ssaRun) execute() (types.Value, error) {
	for from, b := int32(0), int32(0); ; {
		block := r.f.Blocks[b]
		r.world.Types.Meter().Spend(int(block.End - block.Start))
		r.enterPhis(block, from)
		next, result, err := r.runNodes(b)
		if thrown, ok := err.(*Thrown); ok && len(r.regions) > 0 {
			region := r.regions[len(r.regions)-1]
			r.regions, r.handled = r.regions[:len(r.regions)-1], append(r.handled[:region.handled], thrown.Value)
			next, r.handling = region.handler, thrown.Value
		} else if err != nil || next == returned {
			return result, err
		}
		from, b = b, next
	}
}

// enterPhis reads every input before it sets any phi, as one may be the input of another.
func (r *ssaRun) enterPhis(block ir.BasicBlock, from int32) {
	top, edge := r.stack.top, slices.Index(block.Preds, from)
	nodes := r.f.Nodes[block.Start:block.End]
	inputs := r.stack.push(len(nodes))
	for i := range nodes {
		if nodes[i].Op == ir.OpPhi {
			inputs[i] = r.read(nodes[i].Args[edge])
		}
	}
	for i := range nodes {
		if nodes[i].Op == ir.OpPhi {
			r.values[int(block.Start)+i] = inputs[i]
		}
	}
	r.stack.top = top
}

func (r *ssaRun) read(x ir.Operand) types.Value {
	switch x.Kind {
	case ir.Value:
		return r.values[x.Index]
	case ir.Slot:
		return r.args[x.Index]
	case ir.Literal:
		return x.Const.Value
	}
	return nil
}

func (r *ssaRun) runNodes(b int32) (next int32, result types.Value, err error) {
	for i := int(r.f.Blocks[b].Start); i < int(r.f.Blocks[b].End); i++ {
		n := &r.f.Nodes[i]
		value, err := r.step(i, n)
		if err != nil {
			return returned, nil, locate(err, r.f.Locate(i)[0], false)
		}
		switch n.Op {
		case ir.OpGoto:
			return n.Index, nil, nil
		case ir.OpGotoIfNot:
			if truth, err := condition(value); !truth {
				return n.Index, nil, err
			}
		case ir.OpReturn:
			return returned, value, nil
		}
		if r.values[i] = value; isChecked(n.Op) && value != nil && !r.lattice.Contains(n.Element, value) {
			outside := r.misbehaves(i, "gave %s, which is not in %v", types.Repr(value), n.Element)
			outside.Outside = true
			return returned, nil, outside
		}
	}
	return b + 1, nil, nil
}

// isChecked leaves out the nodes that only pass a value along, which need fit their element only where it is read.
func isChecked(op ir.Op) bool {
	return op.HasValue() && op != ir.OpPhi && op != ir.OpCatchPhi && op != ir.OpUpsilon && op != ir.OpAlloc && op != ir.OpAddress
}

func (r *ssaRun) misbehaves(i int, format string, args ...any) *Misbehaviour {
	return &Misbehaviour{Node: i, Message: r.f.Statement(i) + " " + fmt.Sprintf(format, args...)}
}

// step handles the nodes that may meet an undefined value, or that have no operands.
func (r *ssaRun) step(i int, n *ir.Node) (types.Value, error) {
	switch n.Op {
	case ir.OpNop, ir.OpGoto, ir.OpAlloc:
		return nil, nil
	case ir.OpPhi:
		return r.values[i], nil
	case ir.OpPi:
		return r.read(n.Args[0]), nil
	case ir.OpCopy:
		if x := n.Args[0]; x.Kind == ir.TopLevel {
			return r.readGlobal(r.f.Globals[x.Index])
		}
		return r.read(n.Args[0]), nil
	case ir.OpUpsilon:
		r.time++
		r.storedAt[i] = r.time
		return r.read(n.Args[0]), nil
	case ir.OpCatchPhi:
		return r.lastStored(n.Args), nil
	case ir.OpEnter, ir.OpLeave, ir.OpPopHandled:
		return nil, r.crossRegion(i, n)
	case ir.OpException:
		return r.handling, nil
	case ir.OpUnreachable:
		return nil, r.misbehaves(i, "was reached")
	case ir.OpBoundsCheck:
		return types.True, nil
	case ir.OpStaticParam:
		return r.staticParam(r.inst, n.Index)
	case ir.OpHasParam:
		return types.BoolOf(hasParam(r.inst, n.Index)), nil
	case ir.OpIsDefined:
		value, err := r.globalValue(r.f.Globals[n.Args[0].Index])
		return types.BoolOf(value != nil), err
	}
	top := r.stack.top
	defer func() { r.stack.top = top }()
	args := r.stack.push(len(n.Args))
	for j, x := range n.Args {
		args[j] = r.read(x)
	}
	return r.applyNode(i, n, args)
}

func (r *ssaRun) lastStored(upsilons []ir.Operand) (value types.Value) {
	latest := 0
	for _, x := range upsilons {
		if r.storedAt[x.Index] > latest {
			latest, value = r.storedAt[x.Index], r.values[x.Index]
		}
	}
	return value
}

func (r *ssaRun) crossRegion(i int, n *ir.Node) error {
	switch {
	case n.Op == ir.OpEnter:
		r.regions = append(r.regions, tryRegion{n.Index, len(r.handled)})
	case n.Op == ir.OpLeave && n.Index >= 0 && int(n.Index) <= len(r.regions):
		r.regions = r.regions[:len(r.regions)-int(n.Index)]
	case n.Op == ir.OpPopHandled && len(r.handled) > 0:
		r.handled, r.handling = r.handled[:len(r.handled)-1], nil
		if len(r.handled) > 0 {
			r.handling = r.handled[len(r.handled)-1]
		}
	default:
		return r.misbehaves(i, "ends a region that was never entered")
	}
	return nil
}

func (r *ssaRun) applyNode(i int, n *ir.Node, args []types.Value) (types.Value, error) {
	switch {
	case n.Op == ir.OpSetGlobal && args[1] != nil:
		return args[1], r.setGlobal(r.f.Globals[n.Args[0].Index], args[1])
	case n.Op == ir.OpCopyMemory && n.Args[0].Kind == ir.Value:
		r.values[n.Args[0].Index] = args[1]
		return nil, nil
	case n.Op == ir.OpCall && len(args) == 4 && builtin.Of(args[0]) == builtin.Get(builtin.IfElse):
		// The operand that is not chosen may be undefined.
		if first, ok := types.AsBool(args[1]); first {
			return args[2], nil
		} else if ok {
			return args[3], nil
		}
	}
	if slices.Contains(args, nil) {
		return nil, r.misbehaves(i, "read an undefined value")
	}
	switch n.Op {
	case ir.OpReturn, ir.OpGotoIfNot, ir.OpAddress:
		return args[0], nil
	case ir.OpThrowUndefined:
		if defined, _ := types.AsBool(args[1]); !defined {
			name, _ := args[0].(types.Symbol)
			return nil, r.undefined(string(name), "local")
		}
		return nil, nil
	case ir.OpInvoke, ir.OpCalleeParam:
		return r.enterCallee(i, n, args)
	}
	return r.apply(n.Op, args)
}

func (r *ssaRun) enterCallee(i int, n *ir.Node, args []types.Value) (types.Value, error) {
	method := n.Callee.Case.Match.Method
	sig, env, covers := r.world.Types.MatchSig(r.world.Signature(args), method.Sig)
	if !covers {
		return nil, r.misbehaves(i, "has arguments that the method does not take")
	}
	inst := r.world.Instance(ir.Match{Method: method, Sig: sig, StaticParams: env, Covers: true})
	if n.Op == ir.OpCalleeParam {
		return r.staticParam(inst, n.Index)
	}
	return r.invoke(inst, args)
}
