package opt

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Debug records lie beside the code. They are no uses and keep nothing alive,
// so they cannot change what the passes do.

// maxDebugRecords bounds the records of one method. Past it, variables that the passes move go unnamed.
const maxDebugRecords = 10_000

// keepsDebugRecords leaves out the prelude, whose variables would mean nothing to a user.
func (c *builder) keepsDebugRecords() bool {
	return c.settings.DebugRecords && !c.header.Instance.Method.Library
}

// declareDebugVariables makes record i the declaration of slot i, with a type that covers all that it is assigned.
func (c *builder) declareDebugVariables() {
	code := c.typed.Code
	for slot, v := range code.Slots {
		c.debug = append(c.debug, ir.DebugRecord{Slot: int32(slot), Name: v.Name, Type: types.Bottom})
	}
	cover := func(slot int32, e lattice.Element) {
		r, t := &c.debug[slot], c.lattice.Widen(e)
		if code.Slots[slot].Boxed && t == types.Box || r.Type != types.Bottom && r.Type != t {
			t = types.Any
		}
		r.Type = t
	}
	for slot, e := range c.header.Args {
		cover(int32(slot), e)
	}
	for i, in := range code.Instrs {
		if e := c.typed.Stmts[i].Element; in.Dest != ir.NoSlot && e != nil && e != types.Bottom {
			cover(in.Dest, e)
		}
	}
	for slot := 1; slot < len(c.header.Args); slot++ {
		c.describe(int32(slot), ir.SlotOf(slot))
	}
}

// describe records that a variable of the method's own holds x.
func (c *builder) describe(slot int32, x ir.Operand) {
	slots := c.typed.Code.Slots
	if int(slot) < len(slots) && slots[slot].Name != "" && x.Kind != ir.Absent {
		r := c.debug[slot]
		r.Value, r.Deref = x, slots[slot].Boxed && c.typeOf(x) == types.Box
		c.debug = append(c.debug, r)
	}
}

func (il *inliner) adoptDebugRecords(in *inlinee) {
	if len(il.debug)+len(in.body.Debug) > maxDebugRecords {
		return
	}
	// Inlining can fold a long chain of calls to a few nodes, and each link would then carry the variables of all below it.
	const leastRoom, roomPerNode = 64, 8
	crowded := len(in.body.Debug) > leastRoom+roomPerNode*len(in.body.Nodes)
	for _, r := range in.body.Debug {
		if crowded && r.Site != 0 {
			continue
		}
		r.Site, r.Value = in.site+r.Site, il.adoptOperand(in, r.Value)
		il.debug = append(il.debug, r)
	}
}

// splitDebugRecords runs before a sweep removes nodes. A variable whose tuple or struct
// is about to go is from then on described field by field.
func splitDebugRecords(g *graph) {
	for i := 0; i < len(g.debug); i++ {
		r := &g.debug[i]
		if r.Value = g.resolve(r.Value); r.Value.Kind != ir.Value || g.survives(r.Value.Index) {
			continue
		}
		lost := *r
		if x, ok := behindPi(g, lost.Value); ok {
			r.Value = x
			i-- // that may be about to go as well
			continue
		}
		forget(r)
		if parts, ok := g.parts(lost.Value); ok && !lost.Deref && !g.isNewMutable(lost.Value) {
			for field, x := range parts {
				describeField(g, lost, field, x)
			}
		}
	}
}

// forget leaves a record that only declares its variable.
func forget(r *ir.DebugRecord) { r.Value, r.Deref, r.Fragment = ir.Operand{}, false, nil }

// fits reports whether a record's value may have the type of what it describes.
func fits(g *graph, r ir.DebugRecord) bool {
	t := r.FragmentType(g.types)
	if r.Deref {
		t = types.Box
	}
	return t != nil && g.types.Intersects(t, g.typeOf(r.Value))
}

// behindPi returns the operand of a pi, unless the pi lies on a path that the operand never takes.
func behindPi(g *graph, pi ir.Operand) (ir.Operand, bool) {
	if g.opOf(pi) != ir.OpPi {
		return pi, false
	}
	x := g.resolve(g.nodes[pi.Index].Args[0])
	return x, g.types.Intersects(g.typeOf(x), g.typeOf(pi))
}

func describeField(g *graph, whole ir.DebugRecord, field int, x ir.Operand) {
	part := whole
	part.Value, part.Fragment = x, append(slices.Clip(whole.Fragment), int32(field))
	// The variable's type may lack the field if it is a union, and the value may not fit it in code that is never run.
	if len(g.debug) >= maxDebugRecords || !fits(g, part) {
		return
	}
	if names := whole.FragmentType(g.types).Name().FieldNames; field < len(names) {
		part.Name += "." + names[field]
	} else {
		part.Name += fmt.Sprintf("[%d]", field+1)
	}
	g.debug = append(g.debug, part)
}

// recordsByObject groups the records of mutable objects by allocation. It is nil if there are none.
func (p *promoter) recordsByObject() (byObject map[int32][]ir.DebugRecord) {
	for _, r := range p.debug {
		if x := p.source(r.Value); p.isNewMutable(x) {
			if byObject == nil {
				byObject = map[int32][]ir.DebugRecord{}
			}
			byObject[x.Index] = append(byObject[x.Index], r)
		}
	}
	return byObject
}

// promoteDebugRecords moves the records of an object that is being promoted to the values stored in it.
func (p *promoter) promoteDebugRecords(records []ir.DebugRecord, ofObject []access) {
	object := value(ofObject[0].object)
	for _, r := range records {
		for _, a := range ofObject {
			if x, _ := p.stored(a); x.Kind == ir.Absent {
				continue
			} else if r.Deref && len(p.debug) < maxDebugRecords {
				p.debug = append(p.debug, p.unboxed(r, x))
			} else if p.typeOf(object) != types.Box {
				describeField(p.graph, r, int(a.field), x)
			}
		}
	}
}

// unboxed turns the record of a box into that of a value that was stored in it.
func (p *promoter) unboxed(r ir.DebugRecord, contents ir.Operand) ir.DebugRecord {
	if p.settings.Faults.RecordStorageType {
		r.Type = p.typeOf(r.Value)
	}
	r.Value, r.Deref = contents, p.settings.Faults.KeepDeref
	return r
}

// stillDescribes reports a record whose value is written out. A fragment made for one member of a split
// union is dropped once its value is known to be another member, as that copy of the code never runs.
func (l *layout) stillDescribes(g *graph, r ir.DebugRecord) bool {
	if r.Value.Kind == ir.Absent || r.Value.Kind == ir.Value && l.nodes[r.Value.Index] == 0 {
		return false
	}
	return len(r.Fragment) == 0 || r.Deref || fits(g, r)
}

// layOutDebug writes the records that still describe something, and one declaration for each of their variables.
func (l *layout) layOutDebug(g *graph, f *ir.Func) {
	if len(g.debug) == 0 {
		return
	}
	type variable struct{ site, slot int32 }
	undeclared := map[variable]bool{}
	for _, r := range g.debug {
		if r.Value = g.resolve(r.Value); l.stillDescribes(g, r) {
			r.Value = l.renumber(g, f, r.Value)
			f.Debug = append(f.Debug, r)
			undeclared[variable{r.Site, r.Slot}] = true
			l.sites[r.Site] = 1
		}
	}
	var declarations []ir.DebugRecord
	for _, r := range g.debug {
		if v := (variable{r.Site, r.Slot}); r.Value.Kind == ir.Absent && undeclared[v] {
			declarations = append(declarations, r)
			undeclared[v] = false
		}
	}
	f.Debug = append(declarations, f.Debug...)
}
