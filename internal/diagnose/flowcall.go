package diagnose

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

func (s stmt) constant(arg int) types.Value {
	if args := s.instr().Args; arg < len(args) {
		return lattice.SingleValue(s.operand(args[arg]))
	}
	return nil
}

// primitive names the builtin or the function of Base that a call is of. It is empty if the user's code may run.
func (s stmt) primitive() string {
	if s.instr().Op != ir.OpCall || slices.ContainsFunc(s.callees(), func(c *step) bool { return isOwn(c.Callee.Method) }) {
		return ""
	}
	return functionName(s.operand(s.instr().Args[0]))
}

// readsField returns the key, if the statement reads a field of its first argument. Access through Base's
// functions is recognised here, as the constant key that they pass on is often lost from their frames.
func (w *flow) readsField(s stmt) (key types.Value, ok bool) {
	if len(s.instr().Args) < 3 {
		return nil, false
	}
	object, key := typeOf(w.lattice, s.operand(s.instr().Args[1])), s.constant(2)
	switch s.primitive() {
	case "getfield":
		return key, true
	case "getproperty":
		name, _ := key.(types.Symbol)
		return key, !object.IsConcrete() || slices.Contains(object.Name().FieldNames, string(name))
	case "getindex":
		return key, object.IsTuple() && isPosition(key)
	}
	return nil, false
}

func isPosition(key types.Value) bool { return position(key) >= 0 }

// position counts from 0, and is negative for what is no index.
func position(key types.Value) int {
	if key != nil {
		if i, ok := types.AsInt(key); ok {
			return int(i) - 1
		}
	}
	return -1
}

func (w *flow) call(s stmt, p part) []lead {
	args := s.instr().Args
	if key, ok := w.readsField(s); ok {
		return w.field(s, key, p)
	}
	switch name := s.primitive(); {
	case name == "tuple" && p != "" && int(p[0])+1 < len(args):
		return w.operand(s, args[p[0]+1], p[1:])
	case name == "indexed_iterate" && p != "" && p[0] == 0 && isPosition(s.constant(2)) && w.wide(s.operand(args[1])):
		return w.operand(s, args[1], p[1:].within(position(s.constant(2))))
	case name == "ifelse" && len(args) == 4 && !w.wide(s.operand(args[2])) && !w.wide(s.operand(args[3])):
		return w.choice(Branch, s.call.name(), []Hop{s.hop(s.operand(args[2])), s.hop(s.operand(args[3]))})
	case name == "getproperty" || name == "getglobal":
		if global, ok := s.constant(2).(types.Symbol); ok && w.isModule(s.operand(args[1])) {
			return s.found(Origin{Kind: Global, Name: string(global), Says: "the global " + string(global) + " is not constant, so it may hold anything"})
		}
	}
	callees := s.callees()
	var leads []lead
	for _, c := range callees {
		if isOwn(c.Callee.Method) {
			leads = joined(leads, w.callee(s, c, p))
		}
	}
	// What Base makes of a wide argument is no news, and nor is a choice among methods that one leaves open.
	if s.primitive() != "" || len(callees) != 1 || len(leads) == 0 {
		if more, anyWide := w.operands(s); anyWide {
			return joined(more, leads)
		}
	}
	for _, c := range callees {
		if !isOwn(c.Callee.Method) {
			leads = joined(leads, w.callee(s, c, p))
		}
	}
	if s.primitive() != "" && !slices.ContainsFunc(leads, lead.isUsers) {
		if held := w.contents(s, p); held != nil {
			return held
		}
	}
	if len(callees) == 0 {
		return w.computed(s)
	}
	return leads
}

func (l lead) isUsers() bool { return l.origin != nil && !l.origin.library }

func (w *flow) isModule(e lattice.Element) bool {
	t := typeOf(w.lattice, e)
	return t.IsConcrete() && t.Name().Name == "Module" && t.Name().Module == "Core"
}

// callee follows the result of one method of a call, and from its parameters on into the call's arguments.
func (w *flow) callee(s stmt, c *step, p part) []lead {
	if !w.wide(p.of(w.lattice, c.After)) {
		return nil
	}
	f := w.typedFrame(c)
	if c.limited != nil {
		return s.byHeuristic(c, "the recursion limiter widened the call of %s: the signature is "+string(c.limited.Reason))
	} else if f == nil {
		return s.byHeuristic(c, "the recursive call of %s was not inferred")
	}
	return w.returnTo(s, c, f, w.result(f, p))
}

func (s stmt) byHeuristic(c *step, says string) []lead {
	name := Call{c.Callee, c.Args}.name()
	return s.found(Origin{Kind: ByAHeuristic, Name: name, Says: fmt.Sprintf(says, name)})
}

// typedFrame returns the frame with slot code that comes closest to a call's result, or nil.
func (r *recording) typedFrame(c *step) *frameRecord {
	if c.How == ir.ConstProp && c.refined != nil {
		return c.refined
	}
	if c.plain == nil { // it was still in progress, in a cycle
		if i := slices.IndexFunc(r.finished[c.Callee], func(f *frameRecord) bool { return f.how == ir.Plain }); i >= 0 {
			return r.finished[c.Callee][i]
		}
	}
	return c.plain
}

// returnTo puts leads that were found in the frame f of a call in the caller's terms.
func (w *flow) returnTo(s stmt, c *step, f *frameRecord, inner []lead) (leads []lead) {
	for _, l := range inner {
		var outer []lead
		passed, p := s.passedAs(f, l.param, l.part)
		switch {
		case l.param == noParam:
		case l.origin != nil && len(passed) == 1 && s.isOwn():
			if better := w.container(s, passed[0], *l.origin, maxNamings); better.origin.Name != "" {
				outer = []lead{better}
			}
		case l.origin == nil:
			anyWide := false
			for _, x := range passed {
				anyWide = anyWide || w.wide(p.of(w.lattice, s.operand(x)))
				outer = joined(outer, w.operand(s, x, p))
			}
			if !anyWide {
				outer = s.byHeuristic(c, "what the caller knows of an argument does not reach %s")
			}
		}
		if l.origin != nil && outer == nil {
			l.param = noParam
			leads = joined(leads, []lead{l})
		}
		if len(outer) > 0 {
			outer = slices.Clone(s.through(s.operand(passed[len(passed)-1]), outer))
			for i := range outer {
				outer[i].way = outer[i].way.then(l.way)
			}
			leads = joined(leads, outer)
		}
	}
	return leads
}

// passedAs returns the operands that may make up a part of a parameter of the callee's frame, and the part of each. There is at least one.
func (s stmt) passedAs(callee *frameRecord, param int, p part) ([]ir.Operand, part) {
	args, m := s.instr().Args, callee.call.Instance.Method
	switch {
	case param == noParam || param >= len(args) || builtin.Of(s.constant(0)) != nil: // a splat or an invoke
		return args, ""
	case !m.Varargs || param < m.NumArgs-1:
		return args[param : param+1], p
	case p != "" && param+int(p[0]) < len(args):
		return args[param+int(p[0]):][:1], p[1:]
	}
	return args[param:], ""
}

func (w *flow) field(s stmt, key types.Value, p part) []lead {
	object := s.instr().Args[1]
	t := typeOf(w.lattice, s.operand(object))
	switch {
	case t == types.Box:
		name := w.nameOf(s, object)
		return s.found(Origin{Kind: Capture, Name: name, Says: "the variable " + name + " is boxed, since a closure captures it and it is assigned again"})
	case w.wide(s.operand(object)):
		if inner := p.within(position(key)); w.wide(inner.of(w.lattice, s.operand(object))) {
			return w.operand(s, object, inner)
		}
		return w.operand(s, object, "")
	case t.IsTuple() && key == nil:
		return []lead{w.container(s, object, Origin{subject: t}, maxNamings).orNamed(s)}
	case key == nil || !t.IsConcrete():
		return w.computed(s)
	}
	i, ok := builtin.FieldIndex(w.lattice.Types, t, key)
	if !ok || i >= len(t.Name().FieldNames) {
		return w.computed(s)
	}
	name := t.Name().FieldNames[i]
	return s.found(Origin{Kind: Field, Name: name, subject: t, Says: fmt.Sprintf("the field %s of %s is declared as %s, which is not concrete", name, t, w.lattice.Types.FieldTypes(t)[i])})
}

// nameOf returns the name of the variable or the closure's field that x reads.
func (w *flow) nameOf(s stmt, x ir.Operand) string {
	for range maxNamings {
		if x.Kind == ir.Slot {
			if name := s.typed.Code.Slots[x.Index].Name; isWritten(name) {
				return name
			}
			assignments := s.assignments(x.Index)
			if len(assignments) == 0 {
				break
			}
			x = ir.ValueOf(assignments[0])
		}
		if x.Kind != ir.Value {
			break
		}
		s = s.other(int(x.Index))
		if key, ok := w.readsField(s); ok {
			name, _ := key.(types.Symbol)
			return string(name)
		} else if s.instr().Op != ir.OpCopy {
			break
		}
		x = s.instr().Args[0]
	}
	return ""
}
