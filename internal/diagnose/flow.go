package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/lattice"
)

// flow follows one wide value back through the typed code of a recording. What it finds in a frame is
// put in terms of the frame's parameters, so a frame is searched once however many calls share it.
type flow struct {
	*recording
	lattice *lattice.Lattice
	program *Program
	// known holds nil for a value that is being followed, which ends a walk round a loop.
	known map[value][]lead
}

// value is a part of what a statement gives or, if index is returned, of what its frame does.
type value struct {
	stmt
	part part
}

const returned = -1

// lead is an origin, or a parameter whose argument is still to be followed. A container's
// lead can be both: its origin stands unless the caller has a better name for it.
type lead struct {
	origin *Origin
	// param is the slot of the parameter, or noParam.
	param int
	part  part
	way   *way
}

const (
	noParam = -1
	// maxLeads bounds the leads of one value, which keeps the search linear.
	maxLeads = 12
)

func (p *Program) newFlow(l *lattice.Lattice, r *recording) *flow {
	return &flow{recording: r, lattice: l, program: p, known: map[value][]lead{}}
}

func (w *flow) wide(e lattice.Element) bool { return isWide(w.lattice, e) }

// found returns the lead to an origin at the statement.
func (s stmt) found(o Origin) []lead {
	o.At, o.frame, o.library = s.at(), s.frameRecord, !s.isOwn()
	return []lead{{origin: &o, param: noParam}}
}

// through adds the statement to each lead's way, if it is the user's.
func (s stmt) through(e lattice.Element, leads []lead) []lead {
	if !s.isOwn() || len(leads) == 0 {
		return leads
	}
	hop := s.hop(e)
	leads = slices.Clone(leads)
	for i := range leads {
		leads[i].way = leads[i].way.then(&way{hop: &hop})
	}
	return leads
}

func joined(leads, more []lead) []lead {
	for _, l := range more {
		if len(leads) < maxLeads && !slices.ContainsFunc(leads, func(known lead) bool {
			return known.param == l.param && known.part == l.part &&
				(known.origin == l.origin || known.origin != nil && l.origin != nil && known.origin.same(l.origin))
		}) {
			leads = append(slices.Clip(leads), l)
		}
	}
	return leads
}

func (w *flow) follow(v value) []lead {
	leads, known := w.known[v]
	if known {
		return leads
	}
	w.known[v] = nil
	if v.index == returned {
		leads = w.returns(v.frameRecord, v.part)
	} else if e := v.part.of(w.lattice, v.element()); w.wide(e) {
		leads = v.through(e, w.statement(v.stmt, v.part))
	}
	w.known[v] = leads
	return leads
}

func (w *flow) result(f *frameRecord, p part) []lead { return w.follow(value{stmt{f, returned}, p}) }

func (w *flow) returns(f *frameRecord, p part) []lead {
	var exits []int
	for i, in := range f.typed.Code.Instrs {
		if in.Op == ir.OpReturn && f.typed.Stmts[i].Element != nil {
			exits = append(exits, i)
		}
	}
	leads, arms := w.meeting(f, exits, p, types.Any)
	if len(arms) > 0 {
		leads = joined(leads, w.choice(Branch, f.call.name(), arms))
	}
	return leads
}

// meeting follows the wide ones among statements whose values meet, leaving out those that cannot
// be of type used. It also returns the statements if it is their meeting that widens.
func (w *flow) meeting(f *frameRecord, indexes []int, p part, used *types.Type) (leads []lead, arms []Hop) {
	var narrow []Hop
	for _, i := range indexes {
		s := stmt{f, i}
		e := p.of(w.lattice, s.element())
		if !w.lattice.Types.Intersects(w.lattice.Widen(e).Elem(), used) {
			continue
		}
		if arms = append(arms, s.hop(e)); w.wide(e) {
			leads = joined(leads, w.follow(value{s, p}))
		} else {
			narrow = append(narrow, s.hop(e))
		}
	}
	switch {
	case slices.ContainsFunc(narrow, func(h Hop) bool { return typeOf(w.lattice, h.Element) != typeOf(w.lattice, narrow[0].Element) }):
		return leads, narrow
	case len(leads) == 0 && len(narrow) > 0 && len(arms) > len(narrow):
		return nil, arms // it feeds itself, and grows
	}
	return leads, nil
}

func typeOf(l *lattice.Lattice, e lattice.Element) *types.Type {
	return l.Widen(lattice.Plain(e)).Elem()
}

// choice is the origin of arms that have different types.
func (w *flow) choice(kind Kind, name string, arms []Hop) []lead {
	const shown = 4
	var spelled []string
	var seen []*types.Type
	for _, arm := range arms {
		if t := typeOf(w.lattice, arm.Element); !slices.Contains(seen, t) && len(seen) < shown {
			seen, spelled = append(seen, t), append(spelled, fmt.Sprintf("%s on line %d", t, lineNumber(arm.At)))
		}
	}
	o := Origin{Kind: kind, Name: name, arms: arms, Says: "a branch in " + name + " gives " + strings.Join(spelled, ", or ")}
	if kind == Variable {
		o.Says = "the variable " + name + " changes type: it is " + strings.Join(spelled, ", and ")
	}
	o.doubtful = slices.ContainsFunc(arms, func(arm Hop) bool { return w.wide(arm.Element) })
	first := stmt{arms[0].frame, arms[0].index}
	return first.through(arms[0].Element, first.found(o))
}

func (w *flow) statement(s stmt, p part) []lead {
	switch in := s.instr(); in.Op {
	case ir.OpCopy, ir.OpReturn:
		return w.operand(s, in.Args[0], p)
	case ir.OpSetGlobal:
		return w.operand(s, in.Args[1], p)
	case ir.OpCall:
		return w.call(s, p)
	case ir.OpStaticParam:
		var leads []lead
		for slot := range s.typed.Args {
			leads = joined(leads, w.operand(s, ir.SlotOf(slot), ""))
		}
		return leads
	case ir.OpException:
		return s.found(Origin{Kind: Branch, Name: s.call.name(), Says: "the exception that " + s.call.name() + " catches may be of many types"})
	}
	return w.computed(s)
}

// computed accounts for a statement that is not looked into: by its wide operands, or else by itself.
func (w *flow) computed(s stmt) []lead {
	if leads, anyWide := w.operands(s); anyWide {
		return leads
	}
	name := s.call.name()
	return s.found(Origin{Kind: Branch, Name: name, Says: "a type in " + name + " depends on a value that is known only at run time"})
}

func (w *flow) operands(s stmt) (leads []lead, anyWide bool) {
	for _, x := range s.instr().Args {
		if w.wide(s.operand(x)) {
			leads, anyWide = joined(leads, w.operand(s, x, "")), true
		}
	}
	return leads, anyWide
}

func (w *flow) operand(s stmt, x ir.Operand, p part) []lead {
	e := p.of(w.lattice, s.operand(x))
	switch {
	case !w.wide(e):
		return nil
	case x.Kind == ir.Value:
		return w.follow(value{s.other(int(x.Index)), p})
	case x.Kind == ir.TopLevel:
		return w.global(s, s.global(x))
	case x.Kind != ir.Slot:
		return nil
	case int(x.Index) < len(s.typed.Args):
		return []lead{{param: int(x.Index), part: p}}
	}
	leads, arms := w.meeting(s.frameRecord, s.assignments(x.Index), p, typeOf(w.lattice, e))
	if len(arms) == 0 {
		return leads
	}
	// Each arm of an if gives a variable its first value, which is a choice and no change.
	overwrites := func(arm Hop) bool {
		return slices.ContainsFunc(s.other(arm.index).assignments(x.Index), func(i int) bool { return i != arm.index && i <= arm.index })
	}
	if name := s.typed.Code.Slots[x.Index].Name; isWritten(name) && slices.ContainsFunc(arms, overwrites) {
		return joined(leads, w.choice(Variable, name, arms))
	}
	return joined(leads, w.choice(Branch, s.call.name(), arms))
}

// isWritten tells a name that somebody wrote from one that lowering made up.
func isWritten(name string) bool { return name != "" && !strings.Contains(name, "#") }

func (w *flow) global(s stmt, g *ir.Global) []lead {
	if g.Value == nil && g.Type == nil && !w.program.syntax().SetsGlobal(g.Name) {
		o := Origin{Kind: Undefined, Name: g.Name, Says: g.Name + " is not defined"}
		names := w.program.Names()
		for _, v := range s.typed.Code.Slots {
			if isWritten(v.Name) {
				names = append(names, v.Name)
			}
		}
		if o.Nearest = suggest.Misspelt(g.Name, names); o.Nearest != "" {
			o.Says += "; the nearest defined name is " + o.Nearest
		}
		return s.found(o)
	}
	o := Origin{Kind: Global, Name: g.Name, Says: "the global " + g.Name + " is not constant, so it may hold anything"}
	if g.Type != nil && g.Type != types.Any {
		o.Says = fmt.Sprintf("the global %s is declared as %s, which is not concrete", g.Name, g.Type)
	}
	if g.Value != nil {
		o.subject = g.Value.TypeOf()
	}
	return s.found(o)
}

// finish turns the leads that end in a parameter of the query's own frame into origins.
func (w *flow) finish(root *frameRecord, leads []lead) []Origin {
	leads = slices.Clone(leads)
	for i, l := range leads {
		if l.origin == nil {
			name := root.typed.Code.Slots[l.param].Name
			if !isWritten(name) {
				name = fmt.Sprint("#", l.param)
			}
			leads[i].origin = &Origin{
				Kind: Argument, Name: name, At: root.call.Instance.Method.At, frame: root, library: !root.isOwn(),
				Says: fmt.Sprintf("the query gives the argument %s as %s, which is not concrete", name, root.typed.Args[l.param]),
			}
		}
	}
	return ranked(leads)
}
