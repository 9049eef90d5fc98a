package opt

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// access is the allocation of a mutable object, or a getfield, setfield! or isdefined on one.
type access struct {
	object, field int32
	node, block   int32
	// code is notBuiltin for the allocation, which counts as an access of every field.
	code builtin.Code
}

// promoteMutables turns the fields of objects that never escape into SSA values (sroa_mutables!).
func (g *graph) promoteMutables() {
	if !g.findAccesses() {
		return
	}
	slices.SortStableFunc(g.accesses, func(a, b access) int {
		return cmp.Or(cmp.Compare(a.object, b.object), cmp.Compare(a.field, b.field))
	})
	records := g.recordsByObject()
	for rest := g.accesses; len(rest) > 0; {
		var ofObject []access
		ofObject, rest = cutRun(rest, func(a access) int32 { return a.object })
		if g.uses[ofObject[0].object] == 0 && g.canPromote(ofObject) {
			g.promoteDebugRecords(records[ofObject[0].object], ofObject)
			g.promote(ofObject)
			g.header.Promoted = true
		}
	}
	g.sweep()
}

// cutRun splits off the leading accesses that have one key.
func cutRun(list []access, key func(access) int32) (run, rest []access) {
	end := 1
	for end < len(list) && key(list[end]) == key(list[0]) {
		end++
	}
	return list[:end], list[end:]
}

func fieldOfAccess(a access) int32 { return a.field }

func (g *graph) isNewMutable(x ir.Operand) bool {
	return g.opOf(x) == ir.OpNew && g.typeOf(x).Unwrap().IsMutable()
}

// findAccesses lists the accesses in order, and leaves in uses the count of each object's other uses.
func (g *graph) findAccesses() bool {
	g.accesses = g.accesses[:0]
	g.eachNode(func(b, n int32) {
		if g.isNewMutable(value(n)) {
			count, _ := fieldCount(g.types, g.typeOf(value(n)))
			for field := range int32(count) {
				g.accesses = append(g.accesses, access{n, field, n, b, notBuiltin})
			}
		}
	})
	if len(g.accesses) == 0 {
		return false
	}
	g.uses = resized(g.uses, len(g.nodes))
	g.eachNode(func(b, n int32) {
		node := &g.nodes[n]
		if node.Op == ir.OpPi || !isLaidOut(node) {
			return
		}
		g.resolveArgs(node)
		for i, x := range node.Args {
			if x = g.source(x); !g.isNewMutable(x) {
				continue
			}
			if field, ok := g.accessedField(node, x); ok && i == 1 {
				g.accesses = append(g.accesses, access{x.Index, int32(field), n, b, g.codeOf(node)})
			} else {
				g.uses[x.Index]++
			}
		}
	})
	return true
}

func (g *graph) accessedField(node *ir.Node, object ir.Operand) (int, bool) {
	code, t := g.codeOf(node), g.typeOf(object)
	switch {
	case code == builtin.GetField && g.isPlainAccess(node.Args, 3), code == builtin.IsDefined && len(node.Args) == 3:
		return g.fieldIndex(t, node.Args[2])
	case code == builtin.SetField && len(node.Args) == 4:
		field, ok := g.fieldIndex(t, node.Args[2])
		return field, ok && !isConstField(t.Unwrap().Name(), field)
	}
	return 0, false
}

// stored returns what an access leaves in its field, and whether it is a store at all.
func (g *graph) stored(a access) (ir.Operand, bool) {
	args := g.nodes[a.node].Args
	switch {
	case a.code == builtin.SetField:
		return args[3], true
	case a.code != notBuiltin:
		return ir.Operand{}, false
	case int(a.field)+1 < len(args):
		return args[a.field+1], true
	}
	return ir.Operand{}, true
}

// trace solves for the accesses of one field, and reports whether every read finds a value
// that was stored with no exception in between.
func (g *graph) trace(ofField []access) bool {
	r := &g.reaching
	g.newVariable()
	for _, a := range ofField {
		state := &r.blocks[a.block]
		if x, isStore := g.stored(a); isStore {
			r.assign(a.block, x)
		} else if state.assigned != r.round {
			r.read(a.block)
		} else if state.out.Kind == ir.Absent {
			return false
		}
	}
	g.solve()
	return !r.undefined && !r.caught
}

func (g *graph) canPromote(ofObject []access) bool {
	for len(ofObject) > 0 {
		var ofField []access
		if ofField, ofObject = cutRun(ofObject, fieldOfAccess); !g.trace(ofField) {
			return false
		}
	}
	return true
}

func (g *graph) promote(ofObject []access) {
	for len(ofObject) > 0 {
		var ofField []access
		ofField, ofObject = cutRun(ofObject, fieldOfAccess)
		g.trace(ofField)
		g.placePhis()
		g.typeFieldPhis(ofField[0])
		g.forwardStores(ofField)
	}
}

// typeFieldPhis gives each phi the join of its inputs, in which a phi still to come counts as the field's type.
func (g *graph) typeFieldPhis(a access) {
	r, object := &g.reaching, g.typeOf(value(a.object))
	declared := g.types.Rewrap(g.types.FieldTypes(object.Unwrap())[a.field], object)
	for _, b := range r.live {
		if r.hasPhi(b) {
			g.nodes[r.blocks[b].phi].Element = declared
		}
	}
	for _, b := range r.live {
		if !r.hasPhi(b) {
			continue
		}
		var join lattice.Element = types.Bottom
		phi := &g.nodes[r.blocks[b].phi]
		for _, x := range phi.Args {
			join = g.lattice.Merge(join, g.elementOf(x))
		}
		phi.Element = join
	}
}

func (g *graph) forwardStores(ofField []access) {
	var held ir.Operand
	heldIn := int32(none)
	for _, a := range ofField {
		node := &g.nodes[a.node]
		if x, isStore := g.stored(a); isStore {
			held, heldIn = x, a.block
			if a.code != builtin.SetField {
				continue
			}
			// A store that may fail its type check stays, though nothing reads it.
			if node.Effects &^= ir.NotEffectFree; !node.Effects.Has(ir.Throws) {
				g.replace(a.node, x)
			}
			continue
		}
		if heldIn != a.block {
			held, heldIn = g.reaching.valueIn(a.block), a.block
		}
		if a.code == builtin.IsDefined {
			g.replace(a.node, boolLiteral(true))
		} else {
			node.Flags |= ir.FlagRefined
			g.replace(a.node, held)
		}
	}
}
