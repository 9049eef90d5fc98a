package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
)

// contents is what splatting a container gives.
type contents struct {
	// items may end in a Vararg, and hold Union{} if the splat never finishes.
	items   []lattice.Element
	effects ir.Effects
	// calls are the calls of iterate, if they are known to exhaust the container.
	calls []ir.Stmt
}

func (e *Engine) anyContents(effects ir.Effects) contents {
	return contents{items: []lattice.Element{e.types.Vararg(types.Any, nil)}, effects: effects}
}

// contentsOf lists the items of a container (Julia's precise_container_type). The next call may overwrite them.
func (e *Engine) contentsOf(f *Frame, iterate, container lattice.Element) contents {
	if repeated := varargOf(container); repeated != nil {
		each := e.contentsOf(f, iterate, repeated)
		return contents{items: []lattice.Element{e.repeating(each.items)}, effects: each.effects}
	}
	switch container := container.(type) {
	case *lattice.PartialTuple:
		return contents{items: container.Fields}
	case *lattice.PartialStruct:
		if e.Settings.SplatsNamedFields && e.lattice.Widen(container).Name().IsCore("NamedTuple") {
			return contents{items: container.Fields}
		}
	case *lattice.Const:
		if tuple, ok := container.Value.(*types.Object); ok && (tuple.Type.IsTuple() || tuple.Type == types.SimpleVector ||
			e.Settings.SplatsNamedFields && tuple.Type.Name().IsCore("NamedTuple")) {
			items := make([]lattice.Element, len(tuple.Fields))
			for i, field := range tuple.Fields {
				items[i] = &lattice.Const{Value: field}
			}
			return contents{items: items}
		}
	}
	t := e.lattice.Widen(container)
	if body := t.Unwrap(); body.Name().IsCore("NamedTuple") {
		values := body.Params()[1]
		for values.Kind() == types.KindVar {
			values = values.Upper()
		}
		t = e.types.Rewrap(values, t)
	}
	if members := t.Unwrap().Members(); len(members) > 1 {
		possible := slices.DeleteFunc(slices.Clone(members), func(m *types.Type) bool { return !e.lattice.Inhabited(m) })
		if len(possible) == 0 {
			return contents{}
		}
		t = e.types.Rewrap(e.types.PlainUnion(possible...), t)
	}
	switch body := t.Unwrap(); {
	case body.Kind() == types.KindUnion:
		return e.unionContents(t)
	case body.IsTuple():
		return contents{items: e.tupleItems(t)}
	case t == types.SimpleVector:
		return e.anyContents(ir.Total)
	case t == types.Any:
		return e.anyContents(unfollowed)
	case body.Name() == types.ArrayName || body.Name().IsCore("GenericMemory"):
		item := body.Params()[len(body.Params())-2]
		if item.HasFreeVars() {
			item = types.Any
		}
		if item == types.Bottom {
			return contents{}
		}
		return contents{items: []lattice.Element{e.types.Vararg(item, nil)}}
	}
	return e.iterated(f, iterate, container)
}

func (e *Engine) tupleItems(t *types.Type) []lattice.Element {
	params := t.Unwrap().Params()
	if slices.ContainsFunc(params, func(p *types.Type) bool { return p.Kind() == types.KindLiteral }) {
		return []lattice.Element{types.Bottom} // Tuple{1} is a type, but no value has it
	}
	if t.Kind() == types.KindData {
		e.items = appendTypes(e.items[:0], params)
		return e.items
	}
	items := make([]lattice.Element, len(params))
	for i, param := range params {
		if items[i] = e.paramType(t, i); param.IsVararg() {
			items[i] = e.types.Vararg(e.paramType(t, i), nil)
		}
	}
	return items
}

// unionContents turns a union of tuples of one length into a tuple of unions.
func (e *Engine) unionContents(t *types.Type) contents {
	members := t.Unwrap().Members()
	if slices.ContainsFunc(members, func(m *types.Type) bool { return !m.IsTuple() || m.HasVararg() }) {
		return e.anyContents(unfollowed)
	}
	items := slices.Repeat([]lattice.Element{types.Bottom}, len(members[0].Params()))
	for _, member := range members {
		if len(member.Params()) != len(items) {
			return e.anyContents(ir.Total)
		}
		for i := range items {
			items[i] = e.lattice.Merge(items[i], e.paramType(e.types.Rewrap(member, t), i))
		}
	}
	return contents{items: items}
}

// iteration follows the iteration protocol over one container (abstract_iteration).
type iteration struct {
	*Engine
	f                  *Frame
	iterate, container lattice.Element
	contents
	// next is the result of the latest call of iterate.
	next lattice.Element
}

func (it *iteration) step(state ...lattice.Element) *types.Type {
	o := it.call(site{f: it.f, args: append([]lattice.Element{it.iterate, it.container}, state...), used: true}, it.maxMethodsOf(it.f, lattice.SingleValue(it.iterate)))
	it.next = o.value
	it.effects |= o.effects
	it.calls = append(it.calls, ir.Stmt{Element: o.value, Call: o.info, Effects: o.effects})
	return it.lattice.Widen(o.value)
}

func (it *iteration) field(i int64) lattice.Element {
	return builtin.Get(builtin.GetField).Infer(it.lattice, &it.Builtins, []lattice.Element{it.next, &lattice.Const{Value: types.Int(i)}}).Element
}

func (it *iteration) endless() contents {
	return contents{items: []lattice.Element{types.Bottom}, effects: it.effects | unfollowed}
}

// iterated takes items one by one while the iterator certainly has another, and then sums up the rest.
func (e *Engine) iterated(f *Frame, iterate, container lattice.Element) contents {
	if lattice.SingleValue(iterate) == nil {
		return e.anyContents(unfollowed)
	}
	it := &iteration{Engine: e, f: f, iterate: iterate, container: container}
	next := it.step()
	if next == types.Bottom {
		return contents{items: []lattice.Element{types.Bottom}, effects: it.effects}
	}
	var state lattice.Element = types.Bottom
	for len(it.items) < e.Settings.MaxTupleSplat && next.IsTuple() && !next.HasVararg() && len(next.Params()) == 2 {
		if e.lattice.Leq(it.field(2), state) {
			return it.endless()
		}
		it.items, state = append(it.items, it.field(1)), it.field(2)
		next = it.step(state)
	}
	if next == types.Nothing {
		return it.contents
	}
	return it.rest(next)
}

// rest climbs to a fixed point of the item and state types.
func (it *iteration) rest(next *types.Type) contents {
	u, l := it.types, it.lattice
	mayHaveEnded := u.Subtype(types.Nothing, next)
	item, state := types.Bottom, types.Bottom
	for item != types.Any {
		pair := u.Intersect(next, u.Tuple(types.Any, types.Any))
		if pair != types.Bottom && pair.Kind() != types.KindData {
			item = types.Any
			break
		}
		if pair == types.Bottom || u.Subtype(pair.Params()[0], item) && u.Subtype(pair.Params()[1], state) {
			if !u.Intersects(next, types.Nothing) {
				if !mayHaveEnded {
					return it.endless()
				}
				item = types.Bottom
			}
			break
		}
		item, state = l.Widen(l.Merge(item, pair.Params()[0])), l.Widen(l.Merge(state, pair.Params()[1]))
		next = it.step(state)
	}
	if item != types.Bottom {
		it.items = append(it.items, u.Vararg(item, nil))
	}
	return contents{items: it.items, effects: it.effects}
}
