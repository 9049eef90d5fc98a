package diagnose

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/remedy"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// remedies proposes changes at an origin of query i, with the types that inference saw in use there.
func (v *version) remedies(c setup.Config, i int, o Origin) []remedy.Change {
	text, w := v.syntax(), v.newFlow(v.Lattice(c.Settings), v.trace)
	if o.Kind == ByAHeuristic {
		return v.annotations(o, v.all[i].Path)
	}
	if o.library || o.At.File == nil || o.At.File.Name != v.File.Name {
		return nil
	}
	line := lineNumber(o.At)
	switch o.Kind {
	case Undefined:
		return text.Respell(o.Name, o.Nearest)
	case Global:
		return text.FixGlobal(o.Name, spelled(v.heldByGlobal(o)))
	case Field:
		return text.FixField(o.subject.Name().Name, o.Name, w.storedInField(o))
	case Capture:
		return text.FixCapture(o.Name, line, w.storedInBox(o))
	case Element:
		owner := ""
		if o.owner != nil && o.owner.IsConcrete() && !o.owner.Name().IsClosure {
			owner = o.owner.Name().Name
		}
		return text.FixContainer(o.Name, owner, line, w.storedInContainer(o))
	case Variable, Branch:
		return append(w.conversions(text, o), text.Annotate([]int{lineNumber(o.frame.call.Instance.Method.At)}, remedy.Aggressive)...)
	}
	return nil
}

// heldByGlobal returns the type of a global's value, or nil. The facts of a real Julia do not have it.
func (v *version) heldByGlobal(o Origin) *types.Type {
	if o.subject == nil {
		if value, err := v.Interpreter()(o.Name); err == nil {
			return value.TypeOf()
		}
	}
	return o.subject
}

// annotations asks for more work on the user's methods that a heuristic gave up on.
func (v *version) annotations(o Origin, path Path) []remedy.Change {
	var lines []int
	add := func(at source.Location) {
		if at.File != nil && at.File.Name == v.File.Name && !slices.Contains(lines, lineNumber(at)) {
			lines = append(lines, lineNumber(at))
		}
	}
	if call := path.Decision.Call; call != nil && call.Instance != nil {
		add(call.Instance.Method.At)
		if path.Decision.Heuristic == ByEvaluation {
			return v.syntax().Annotate(lines, remedy.Terminates)
		}
	}
	lines = append(lines, v.syntax().Definitions(o.Name)...)
	changes := v.syntax().Annotate(lines, remedy.Aggressive)
	// The constant may have to pass through further methods on its way down.
	for _, other := range v.all {
		for _, below := range other.Origins {
			for _, hop := range below.Way {
				if hop.frame != nil && hop.frame != path.root() {
					add(hop.frame.call.Instance.Method.At)
				}
			}
		}
	}
	if more := v.syntax().Annotate(lines, remedy.Aggressive); !slices.Equal(more, changes) {
		changes = append(changes, more...)
	}
	return changes
}

func (path Path) root() *frameRecord {
	if len(path.Links) == 0 {
		return nil
	}
	return path.Links[0].frame
}

// spelled is empty unless t is concrete and can be written down.
func spelled(t *types.Type) string {
	if t == nil || !t.IsConcrete() || t.IsKind() || !isWritten(t.String()) {
		return ""
	}
	return t.String()
}

// seen collects types, each once.
type seen []string

func (s *seen) add(l *lattice.Lattice, e lattice.Element) {
	for _, member := range typeOf(l, e).Members() {
		if name := spelled(member); name != "" && !slices.Contains(*s, name) {
			*s = append(*s, name)
		}
	}
}

// ownStatements yields the reached statements of the user's frames.
func (r *recording) ownStatements(yield func(stmt) bool) {
	for _, f := range r.entered {
		if f.typed == nil || !f.isOwn() {
			continue
		}
		for i := range f.typed.Stmts {
			if s := (stmt{f, i}); s.element() != nil && !yield(s) {
				return
			}
		}
	}
}

func (w *flow) storedInField(o Origin) (stored seen) {
	field := slices.Index(o.subject.Name().FieldNames, o.Name)
	for s := range w.ownStatements {
		args := s.instr().Args
		switch name := s.primitive(); {
		case s.instr().Op == ir.OpNew && typeOf(w.lattice, s.element()) == o.subject && field+1 < len(args):
			stored.add(w.lattice, s.operand(args[field+1]))
		case (name == "setproperty!" || name == "setfield!") && len(args) == 4 &&
			typeOf(w.lattice, s.operand(args[1])) == o.subject && s.constant(2) == types.Symbol(o.Name):
			stored.add(w.lattice, s.operand(args[3]))
		}
	}
	return stored
}

func (w *flow) storedInBox(o Origin) (stored seen) {
	for s := range w.ownStatements {
		in := s.instr()
		switch {
		case in.Op == ir.OpNew && len(in.Args) == 2 && in.Dest != ir.NoSlot && s.typed.Code.Slots[in.Dest].Name == o.Name:
			stored.add(w.lattice, s.operand(in.Args[1]))
		case s.primitive() == "setfield!" && len(in.Args) == 4 && w.nameOf(s, in.Args[1]) == o.Name:
			stored.add(w.lattice, s.operand(in.Args[3]))
		}
	}
	return stored
}

// storedInContainer looks at what is put into containers of the origin's type, but for those that are known by another name.
func (w *flow) storedInContainer(o Origin) remedy.Stored {
	var keys, values seen
	for s := range w.ownStatements {
		args, name := s.instr().Args, s.primitive()
		if name == "" || len(args) < 3 || typeOf(w.lattice, s.operand(args[1])) != o.subject {
			continue
		}
		if l := w.container(s, args[1], o, maxNamings); l.param == noParam && l.origin.Name != o.Name {
			continue
		}
		switch last := s.operand(args[len(args)-1]); name {
		case "push!", "pushfirst!", "insert!", "fill!":
			values.add(w.lattice, last)
		case "setindex!":
			keys.add(w.lattice, last)
			values.add(w.lattice, s.operand(args[2]))
		case "get!":
			keys.add(w.lattice, s.operand(args[2]))
			values.add(w.lattice, last)
		}
	}
	return remedy.Stored{Keys: keys, Values: values}
}

// conversions gives the numbers that meet in a variable or a branch the type to which Julia would promote them.
func (w *flow) conversions(text *remedy.Source, o Origin) []remedy.Change {
	order := []*types.Type{types.Int8, types.UInt8, types.Int16, types.UInt16, types.Int32, types.UInt32, types.Int64, types.UInt64, types.Float32, types.Float64}
	var target *types.Type
	for _, arm := range o.arms {
		// A literal gives way to a computed value, as a 0.0 does among Float32s.
		if t := typeOf(w.lattice, arm.Element); lattice.SingleValue(arm.Element) == nil && t.IsConcrete() && (target == nil || slices.Index(order, t) > slices.Index(order, target) && slices.Contains(order, target)) {
			target = t
		}
	}
	for _, t := range slices.Backward(order) {
		if target == nil && slices.ContainsFunc(o.arms, func(arm Hop) bool { return typeOf(w.lattice, arm.Element) == t }) {
			target = t
		}
	}
	if target == nil || !w.lattice.Types.Subtype(target, types.Number) || spelled(target) == "" {
		return nil
	}
	to := remedy.Target{Type: spelled(target)}
	for slot, arg := range o.frame.typed.Args {
		name, t := o.frame.typed.Code.Slots[slot].Name, typeOf(w.lattice, arg)
		switch {
		case !isWritten(name) || to.Like != "":
		case t == target:
			to.Like = name
		case t.IsConcrete() && w.lattice.Types.Subtype(t, types.AbstractArray) && len(t.Params()) > 0 && t.Params()[0] == target:
			to.Like = "eltype(" + name + ")"
		}
	}
	var arms []remedy.Arm
	for _, arm := range o.arms {
		if t := typeOf(w.lattice, arm.Element); t != target && slices.Contains(order, t) {
			arms = append(arms, remedy.Arm{Line: lineNumber(arm.At), Type: t.String(), Literal: lattice.SingleValue(arm.Element) != nil})
		}
	}
	variable := ""
	if o.Kind == Variable {
		variable = o.Name
	}
	return text.Convert(variable, arms, to)
}
