package diagnose

import (
	"fmt"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// maxNamings bounds the statements that are followed back in search of a value's name.
const maxNamings = 32

// contents accounts for a call of Base whose result is wide since it was taken from a container that holds many types.
// It returns nil if no argument is such a container.
func (w *flow) contents(s stmt, p part) []lead {
	result := p.of(w.lattice, s.element())
	for _, x := range s.instr().Args[1:] {
		t := typeOf(w.lattice, s.operand(x))
		if held := widePart(t); held != nil && (IsAbstract(w.lattice, result) || w.lattice.Types.Subtype(held, typeOf(w.lattice, result))) {
			return []lead{w.container(s, x, Origin{subject: t}, maxNamings).orNamed(s)}
		}
	}
	// Base has no variable to ask about a tuple of several types that is walked with a run-time index.
	if name := s.primitive(); name == "getindex" || name == "iterate" && p != "" {
		if x := s.instr().Args[1]; typeOf(w.lattice, s.operand(x)).IsTuple() {
			return []lead{w.container(s, x, Origin{subject: typeOf(w.lattice, s.operand(x))}, maxNamings).orNamed(s)}
		}
	}
	return nil
}

// heldBy returns the lead to the first mixed container among the arguments of one of the user's calls, or nil.
func (w *flow) heldBy(s stmt) []lead {
	for _, x := range s.instr().Args[1:] {
		if t := typeOf(w.lattice, s.operand(x)); s.isOwn() && widePart(t) != nil {
			return []lead{w.container(s, x, Origin{subject: t}, maxNamings).orNamed(s)}
		}
	}
	return nil
}

// orNamed names a container that no variable holds after its function.
func (l lead) orNamed(s stmt) lead {
	if l.origin.Name == "" {
		l.origin.Name = s.call.name()
		l.origin.Says = fmt.Sprintf("a %s in %s holds elements of more than one type", l.origin.subject, l.origin.Name)
	}
	return l
}

// container follows x back to where the container was made, and names it after the first variable, field or
// global that held it. The origin's name is empty if none did.
func (w *flow) container(s stmt, x ir.Operand, o Origin, fuel int) lead {
	o = Origin{Kind: Element, subject: o.subject}
	if t := typeOf(w.lattice, s.operand(x)); widePart(t) != nil {
		o.subject = t
	}
	here := s.found(o)[0]
	switch {
	case fuel == 0:
	case x.Kind == ir.TopLevel:
		return here.named(s.global(x).Name)
	case x.Kind == ir.Value:
		return w.maker(s.other(int(x.Index)), o, fuel-1)
	case x.Kind == ir.Slot && int(x.Index) < len(s.typed.Args):
		here.param = int(x.Index)
		return here.named(s.typed.Code.Slots[x.Index].Name)
	case x.Kind == ir.Slot && len(s.assignments(x.Index)) > 0:
		made := s.other(s.assignments(x.Index)[0])
		l := w.maker(made, o, fuel-1)
		if l.origin.Name == "" {
			l = made.found(*l.origin)[0].named(s.typed.Code.Slots[x.Index].Name)
		}
		return made.through(made.element(), []lead{l})[0]
	}
	return here
}

func (l lead) named(name string) lead {
	if isWritten(name) {
		l.origin.Name, l.origin.Says = name, fmt.Sprintf("%s is a %s, whose elements may have more than one type", name, l.origin.subject)
	}
	return l
}

// maker is container for the statement that gave the value.
func (w *flow) maker(s stmt, o Origin, fuel int) lead {
	in := s.instr()
	if in.Op == ir.OpCopy {
		return w.container(s, in.Args[0], o, fuel)
	}
	if key, ok := w.readsField(s); ok {
		if name, ok := key.(types.Symbol); ok {
			o.owner = typeOf(w.lattice, s.operand(in.Args[1]))
			return s.found(o)[0].named(string(name))
		}
	}
	if callees := s.callees(); len(callees) == 1 && isOwn(callees[0].Callee.Method) {
		if f := w.typedFrame(callees[0]); f != nil {
			for i, exit := range f.typed.Code.Instrs {
				if inner := (stmt{f, i}); exit.Op == ir.OpReturn && inner.element() != nil {
					return w.returnTo(s, callees[0], f, []lead{w.container(inner, exit.Args[0], o, fuel/2)})[0]
				}
			}
		}
	}
	if in.Op == ir.OpCall {
		for _, x := range in.Args[1:] {
			if t := typeOf(w.lattice, s.operand(x)); widePart(t) != nil { // a copy or a view of another
				return w.container(s, x, o, fuel)
			}
		}
	}
	return s.found(o)[0]
}
