package opt

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// Debug records lie beside the code. They are no uses and keep nothing alive,
// so they cannot change what the passes do.

// maxDebugRecords bounds the records of one method. Past it, variables that the passes move go unnamed.
const maxDebugRecords = 10_000

// keepsDebugRecords leaves out the prelude, whose variables would mean nothing to a user.
func (g *graph) keepsDebugRecords() bool {
	return g.settings.DebugRecords && !g.header.Instance.Method.Prelude
}

// declareDebugVariables makes record i the declaration of slot i, with a type that covers all that it is assigned.
func (g *graph) declareDebugVariables() {
	code := g.typed.Code
	for slot, v := range code.Slots {
		g.debug = append(g.debug, ir.DebugRecord{Slot: int32(slot), Name: v.Name, Type: types.Bottom})
	}
	cover := func(slot int32, e lattice.Element) {
		r, t := &g.debug[slot], g.lattice.Widen(e)
		if code.Slots[slot].Boxed && t == types.Box || r.Type != types.Bottom && r.Type != t {
			t = types.Any
		}
		r.Type = t
	}
	for slot, e := range g.header.Args {
		cover(int32(slot), e)
	}
	for i, in := range code.Instrs {
		if e := g.typed.Stmts[i].Element; in.Dest != ir.NoSlot && e != nil && e != types.Bottom {
			cover(in.Dest, e)
		}
	}
	for slot := 1; slot < len(g.header.Args); slot++ {
		g.describe(int32(slot), ir.SlotOf(slot))
	}
}

// describe records that a variable of the method's own holds x.
func (g *graph) describe(slot int32, x ir.Operand) {
	slots := g.typed.Code.Slots
	if int(slot) < len(slots) && slots[slot].Name != "" && x.Kind != ir.Absent {
		r := g.debug[slot]
		r.Value, r.Deref = x, slots[slot].Boxed && g.typeOf(x) == types.Box
		g.debug = append(g.debug, r)
	}
}

func (g *graph) adoptDebugRecords(in *inlinee) {
	if len(g.debug)+len(in.body.Debug) > maxDebugRecords {
		return
	}
	for _, r := range in.body.Debug {
		r.Site, r.Value = g.adoptSite(in, r.Site), g.adoptOperand(in, r.Value)
		g.debug = append(g.debug, r)
	}
}

// splitDebugRecords runs before a sweep removes nodes. A variable whose tuple or struct
// is about to go is from then on described field by field.
func (g *graph) splitDebugRecords() {
	for i := 0; i < len(g.debug); i++ {
		r := &g.debug[i]
		if r.Value = g.resolve(r.Value); r.Value.Kind != ir.Value || g.survives(r.Value.Index) {
			continue
		}
		lost := *r
		if x, ok := g.behindPi(lost.Value); ok {
			r.Value = x
			i-- // that may be about to go as well
			continue
		}
		forget(r)
		if parts, ok := g.parts(lost.Value); ok && !lost.Deref && !g.isNewMutable(lost.Value) {
			for field, x := range parts {
				g.describeField(lost, field, x)
			}
		}
	}
}

// forget leaves a record that only declares its variable.
func forget(r *ir.DebugRecord) { r.Value, r.Deref, r.Fragment = ir.Operand{}, false, nil }

// fits reports whether a record's value may have the type of what it describes.
func (g *graph) fits(r ir.DebugRecord) bool {
	t := r.FragmentType(g.types)
	if r.Deref {
		t = types.Box
	}
	return t != nil && g.types.Intersects(t, g.typeOf(r.Value))
}

// behindPi returns the operand of a pi, unless the pi lies on a path that the operand never takes.
func (g *graph) behindPi(pi ir.Operand) (ir.Operand, bool) {
	if g.opOf(pi) != ir.OpPi {
		return pi, false
	}
	x := g.resolve(g.nodes[pi.Index].Args[0])
	return x, g.types.Intersects(g.typeOf(x), g.typeOf(pi))
}

func (g *graph) describeField(whole ir.DebugRecord, field int, x ir.Operand) {
	part := whole
	part.Value, part.Fragment = x, append(slices.Clip(whole.Fragment), int32(field))
	// The variable's type may lack the field if it is a union, and the value may not fit it in code that is never run.
	if len(g.debug) >= maxDebugRecords || !g.fits(part) {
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
func (g *graph) recordsByObject() (byObject map[int32][]ir.DebugRecord) {
	for _, r := range g.debug {
		if x := g.source(r.Value); g.isNewMutable(x) {
			if byObject == nil {
				byObject = map[int32][]ir.DebugRecord{}
			}
			byObject[x.Index] = append(byObject[x.Index], r)
		}
	}
	return byObject
}

// promoteDebugRecords moves the records of an object that is being promoted to the values stored in it.
func (g *graph) promoteDebugRecords(records []ir.DebugRecord, ofObject []access) {
	object := value(ofObject[0].object)
	for _, r := range records {
		for _, a := range ofObject {
			if x, _ := g.stored(a); x.Kind == ir.Absent {
				continue
			} else if r.Deref && len(g.debug) < maxDebugRecords {
				g.debug = append(g.debug, g.unboxed(r, x))
			} else if g.typeOf(object) != types.Box {
				g.describeField(r, int(a.field), x)
			}
		}
	}
}

// unboxed turns the record of a box into that of a value that was stored in it.
func (g *graph) unboxed(r ir.DebugRecord, contents ir.Operand) ir.DebugRecord {
	if g.settings.Faults.RecordStorageType {
		r.Type = g.typeOf(r.Value)
	}
	r.Value, r.Deref = contents, g.settings.Faults.KeepDeref
	return r
}

// stillDescribes reports a record whose value is written out. A fragment made for one member of a split
// union is dropped once its value is known to be another member, as that copy of the code never runs.
func (g *graph) stillDescribes(r ir.DebugRecord) bool {
	if r.Value.Kind == ir.Absent || r.Value.Kind == ir.Value && g.layout.nodes[r.Value.Index] == 0 {
		return false
	}
	return len(r.Fragment) == 0 || r.Deref || g.fits(r)
}

// layOutDebug writes the records that still describe something, and one declaration for each of their variables.
func (g *graph) layOutDebug(f *ir.Func) {
	if len(g.debug) == 0 {
		return
	}
	type variable struct{ site, slot int32 }
	undeclared := map[variable]bool{}
	for _, r := range g.debug {
		if r.Value = g.resolve(r.Value); g.stillDescribes(r) {
			r.Value = g.renumber(f, r.Value)
			f.Debug = append(f.Debug, r)
			undeclared[variable{r.Site, r.Slot}] = true
			g.layout.sites[r.Site] = 1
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
