package infer

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// callWithLayers infers a call, and lets each added layer refine its value, from the lowest up.
func (e *Engine) callWithLayers(s site, maxMethods int) outcome {
	if len(e.Layers) == 0 {
		return e.call(s, maxMethods)
	}
	op := lattice.Op{Args: slices.Clone(s.args[1:])}
	function := lattice.SingleValue(s.args[0])
	o := e.call(s, maxMethods)
	overlaid := e.Overlay && o.effects.Has(ir.Overlaid)
	if op.Name = opName(function, o.info); op.Name == "" || overlaid || !s.used || varargOf(s.args[len(s.args)-1]) != nil {
		return o
	}
	for i := range op.Args {
		op.Slots = append(op.Slots, s.slotOf(i+1))
		if fact := s.localFact(i + 1); fact != nil {
			op.Args[i] = fact
		}
	}
	for _, layer := range slices.Backward(e.Layers) {
		if op.Result = o.value; isBottom(o.value) {
			break
		}
		e.meter.Spend(1)
		refined := layer.Refine(e.lattice, op)
		if refined == nil {
			continue
		}
		if !e.lattice.Leq(lattice.WidenConditional(refined), lattice.Plain(o.value)) {
			panic(fmt.Sprintf("a layer refined the result of %s from %s to %s, which is not below it", op.Name, o.value, refined))
		}
		// A local fact is for the next call alone, which must be able to find it.
		if _, local := refined.(lattice.LocalFact); !local || s.operands != nil && len(s.f.pending) == 0 {
			o.value = refined
		}
		if condition, ok := refined.(*lattice.Conditional); ok && (s.operands == nil || condition.Slot < 0) {
			o.value = lattice.WidenConditional(condition)
		}
	}
	return o
}

// opName is "" for a call whose meaning the program may have changed.
func opName(function types.Value, info *ir.CallInfo) string {
	if row := builtin.Of(function); row != nil {
		return row.Name
	}
	name := baseName(function)
	if info == nil && name != "!==" || info != nil && slices.ContainsFunc(info.Cases, func(c ir.Case) bool { return !ir.IsTopModule(c.Match.Method.Module) }) {
		return ""
	}
	return name
}

// localFact returns the one that argument i has, if that was computed in this block and its variable has not changed since.
func (s site) localFact(i int) lattice.LocalFact {
	if s.operands == nil || s.operands[i].Kind != ir.Value {
		return nil
	}
	f, defined := s.f, s.operands[i].Index
	fact, ok := f.typed.Stmts[defined].Element.(lattice.LocalFact)
	if !ok || defined < f.shape.code.Blocks[f.block].Start {
		return nil
	}
	for _, in := range f.shape.code.Instrs[defined:f.pc] {
		if int(in.Dest) == fact.Variable() || in.Op == ir.OpNewVar {
			return nil
		}
	}
	return fact
}

// withoutLocalFact is what a statement's value is worth to anything but the layer that made it.
func (e *Engine) withoutLocalFact(value lattice.Element) lattice.Element {
	if len(e.Layers) > 0 {
		if fact, ok := value.(lattice.LocalFact); ok {
			return fact.Widen()
		}
	}
	return value
}
