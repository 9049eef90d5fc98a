package opt

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// access is the allocation of a mutable object, or a getfield, setfield! or isdefined on one.
type access struct {
	object, field int32
	node, block   int32
	// code is notBuiltin for the allocation, which counts as an access of every field.
	code builtin.Code
}

// promoter is the state of the promotion of mutable objects.
type promoter struct {
	*graph
	accesses []access
	// escapes counts, for each object, the uses that are no access.
	escapes []int32
	// order gives the place of each block in the code.
	order    []int32
	reaching reaching
}

// run turns the fields of objects that never escape into SSA values (sroa_mutables!).
func (p *promoter) run() {
	if !p.findAccesses() {
		return
	}
	slices.SortStableFunc(p.accesses, func(a, b access) int {
		return cmp.Or(cmp.Compare(a.object, b.object), cmp.Compare(a.field, b.field))
	})
	records := p.recordsByObject()
	for rest := p.accesses; len(rest) > 0; {
		var ofObject []access
		ofObject, rest = cutRun(rest, func(a access) int32 { return a.object })
		if p.escapes[ofObject[0].object] == 0 && p.canPromote(ofObject) {
			p.promoteDebugRecords(records[ofObject[0].object], ofObject)
			p.promote(ofObject)
			p.header.Promoted, p.swept = true, false
		}
	}
	p.sweep()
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

// findAccesses lists the accesses in order, and counts the escapes.
func (p *promoter) findAccesses() bool {
	p.accesses = p.accesses[:0]
	for b := int32(0); b != none; b = p.blocks[b].next {
		for n := p.blocks[b].first; n != none; n = p.next[n] {
			if p.nodes[n].Op != ir.OpNew || !p.isNewMutable(value(n)) {
				continue
			}
			count, _ := fieldCount(p.types, p.typeOf(value(n)))
			for field := range int32(count) {
				p.accesses = append(p.accesses, access{n, field, n, b, notBuiltin})
			}
		}
	}
	if len(p.accesses) == 0 {
		return false
	}
	p.escapes, p.order = resized(p.escapes, len(p.nodes)), resized(p.order, len(p.blocks))
	for b, place := int32(0), int32(0); b != none; b, place = p.blocks[b].next, place+1 {
		p.order[b] = place
	}
	for _, object := range p.miscounted {
		p.escapes[object]++
	}
	p.eachNode(func(b, n int32) {
		node := &p.nodes[n]
		if node.Op == ir.OpPi || !isLaidOut(node) {
			return
		}
		p.resolveArgs(node)
		for i, x := range node.Args {
			if x.Kind != ir.Value {
				continue
			} else if x = p.source(x); !p.isNewMutable(x) {
				continue
			}
			if field, ok := p.accessedField(node, x); ok && i == 1 {
				p.accesses = append(p.accesses, access{x.Index, int32(field), n, b, p.codeOf(node)})
			} else {
				p.escapes[x.Index]++
			}
		}
	})
	return true
}

func (p *promoter) accessedField(node *ir.Node, object ir.Operand) (int, bool) {
	code, t := p.codeOf(node), p.typeOf(object)
	switch {
	case code == builtin.GetField && p.isPlainAccess(node.Args, 3), code == builtin.IsDefined && len(node.Args) == 3:
		return p.fieldIndex(t, node.Args[2])
	case code == builtin.SetField && len(node.Args) == 4:
		field, ok := p.fieldIndex(t, node.Args[2])
		return field, ok && !isConstField(t.Unwrap().Name(), field)
	}
	return 0, false
}

// stored returns what an access leaves in its field, and whether it is a store at all.
func (p *promoter) stored(a access) (ir.Operand, bool) {
	args := p.nodes[a.node].Args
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
func (p *promoter) trace(ofField []access) bool {
	r := &p.reaching
	r.newVariable(p.graph)
	for _, a := range ofField {
		state := &r.blocks[a.block]
		if x, isStore := p.stored(a); isStore {
			r.assign(a.block, x)
		} else if state.assigned != r.round {
			r.read(a.block)
		} else if state.out.Kind == ir.Absent {
			return false
		}
	}
	r.solve(p.graph)
	return !r.undefined && !r.caught
}

func (p *promoter) canPromote(ofObject []access) bool {
	for len(ofObject) > 0 {
		var ofField []access
		if ofField, ofObject = cutRun(ofObject, fieldOfAccess); !p.trace(ofField) || !p.provesStored(ofField) {
			return false
		}
	}
	return true
}

// provesStored reports whether Julia sees that a traced field, if the allocation left it undefined, is stored before each read.
// If not, it has still settled the tests of isdefined before the read that it failed on.
func (p *promoter) provesStored(ofField []access) bool {
	if x, _ := p.stored(ofField[0]); x.Kind != ir.Absent {
		return true
	}
	var tests []int32
	storedIn := int32(none)
	for _, a := range ofField {
		if _, isStore := p.stored(a); isStore {
			storedIn = a.block
		} else if safe := storedIn == a.block || p.searchEnds(a.block); safe && a.code == builtin.IsDefined {
			tests = append(tests, a.node)
		} else if !safe && a.code != builtin.IsDefined {
			for _, test := range tests {
				p.replace(test, boolLiteral(true))
			}
			return false
		}
	}
	return true
}

// searchEnds walks back from a read to the stores that reach it through phis. Like has_safe_def, it
// takes the latest block first, and gives up on meeting a block again, as it does in many a loop.
func (p *promoter) searchEnds(read int32) bool {
	if p.reaching.entering(read) < 0 {
		return true
	}
	seen, waiting := map[int32]bool{read: true}, slices.Clone(p.blocks[read].preds)
	for len(waiting) > 0 {
		p.types.Meter().Spend(1 + len(waiting)/blocksPerStep)
		b := slices.MaxFunc(waiting, func(a, b int32) int { return cmp.Compare(p.order[a], p.order[b]) })
		if seen[b] {
			return false
		}
		seen[b], waiting = true, slices.DeleteFunc(waiting, func(other int32) bool { return other == b })
		if p.reaching.leaving(b) >= 0 {
			waiting = append(waiting, p.blocks[b].preds...)
		}
	}
	return true
}

func (p *promoter) promote(ofObject []access) {
	for len(ofObject) > 0 {
		var ofField []access
		ofField, ofObject = cutRun(ofObject, fieldOfAccess)
		p.trace(ofField)
		p.reaching.placePhis(p.graph)
		p.typeFieldPhis(ofField[0])
		p.forwardStores(ofField)
	}
}

// typeFieldPhis gives each phi the join of its inputs, in which a phi still to come counts as the field's type.
func (p *promoter) typeFieldPhis(a access) {
	r, object := &p.reaching, p.typeOf(value(a.object))
	declared := p.types.Rewrap(p.types.FieldTypes(object.Unwrap())[a.field], object)
	for _, b := range r.live {
		if r.hasPhi(b) {
			p.nodes[r.blocks[b].phi].Element = declared
		}
	}
	for _, b := range r.live {
		if !r.hasPhi(b) {
			continue
		}
		var join lattice.Element = types.Bottom
		phi := &p.nodes[r.blocks[b].phi]
		for _, x := range phi.Args {
			join = p.lattice.Merge(join, p.elementOf(x))
		}
		phi.Element = join
	}
}

func (p *promoter) forwardStores(ofField []access) {
	var held ir.Operand
	heldIn := int32(none)
	for _, a := range ofField {
		node := &p.nodes[a.node]
		if x, isStore := p.stored(a); isStore {
			held, heldIn = x, a.block
			if a.code != builtin.SetField {
				continue
			}
			// A store that may fail its type check stays, though nothing reads it.
			if node.Effects &^= ir.NotEffectFree; !node.Effects.Has(ir.Throws) {
				p.replace(a.node, x)
			}
			continue
		}
		if heldIn != a.block {
			held, heldIn = p.reaching.valueIn(a.block), a.block
		}
		switch x := p.resolve(held); {
		case a.code == builtin.IsDefined:
			p.replace(a.node, boolLiteral(true))
		case isNamedLiteral(x) && node.Effects.Has(ir.NotConsistent|ir.Throws):
			// Julia forwards a global only from a statement that is marked total, and this one keeps the marks and the type of the read.
			node.Op, node.Args = ir.OpCopy, p.list(p.global((&ir.Global{Name: types.Repr(x.Const.Value)}).Fix(x.Const.Value)))
		default:
			node.Flags |= ir.FlagRefined
			p.replace(a.node, held)
		}
	}
}
