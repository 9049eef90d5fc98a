package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// splat infers Core._apply_iterate(iterate, f, containers...) (Julia's abstract_apply).
func (e *Engine) splat(s site, maxMethods int) outcome {
	iterate, callee := argumentAt(s.args, 1), argumentAt(s.args, 2)
	if isBottom(iterate) || isBottom(callee) {
		return throws(types.Any)
	}
	if !e.isOneFunction(callee) {
		return e.opaque()
	}
	containers := argumentsFrom(s.args, 3)
	cost := lattice.SplitCost(containers)
	split := cost > 1 && cost <= e.Settings.MaxApplyUnionEnum
	whole := e.newSplatInfo(len(containers))
	info := whole.Splat
	o := outcome{value: types.Bottom, thrown: types.Bottom}

	const usualArguments = 8
	// Each list is one way in which the flattened call can look.
	lists := [][]lattice.Element{append(slices.Grow(s.f.flattened[:0], usualArguments), callee)}
	s.f.flattened = nil
	for i, container := range containers {
		choices := []lattice.Element{lattice.WidenConditional(container)}
		if union, ok := container.(*types.Type); ok && split && union.Kind() == types.KindUnion {
			choices = appendTypes(nil, union.Members())
		}
		longer := lists[:0]
		if len(choices) > 1 {
			longer = nil
		}
		for _, choice := range choices {
			contents := e.contentsOf(s.f, iterate, choice)
			o.effects |= contents.effects
			info.Iterations[i] = contents.calls
			if slices.ContainsFunc(contents.items, isBottom) {
				continue
			}
			for _, list := range lists {
				if len(choices) > 1 {
					list = slices.Clone(list)
				}
				longer = append(longer, e.extend(list, contents.items))
			}
		}
		lists = longer
	}
	if o.effects.Has(ir.Throws) {
		o.thrown = types.Any
	}
	for _, args := range lists {
		if isAny(o.value) {
			return e.opaque()
		}
		inner := e.call(site{f: s.f, args: args, used: s.used}, maxMethods)
		info.Call = ir.Stmt{Element: lattice.WidenConditional(inner.value), Call: inner.info, Effects: inner.effects}
		o.value = e.merge(Join{Frame: s.f, Kind: JoinCases}, o.value, inner.value)
		o.thrown = e.lattice.Merge(o.thrown, inner.thrown)
		o.effects |= inner.effects
	}
	if len(lists) == 1 && !split {
		o.info, s.f.flattened = whole, lists[0]
	}
	return o
}

func appendTypes(elements []lattice.Element, ts []*types.Type) []lattice.Element {
	for _, t := range ts {
		elements = append(elements, t)
	}
	return elements
}

// extend appends items to a list of arguments. Whatever follows a Vararg melts into it.
func (e *Engine) extend(list, items []lattice.Element) []lattice.Element {
	e.meter.Spend(len(items))
	last := len(list) - 1
	if varargOf(list[last]) == nil {
		return append(list, items...)
	}
	list[last] = e.repeating(append(list[last:], items...))
	return list
}

// repeating returns a Vararg that covers all items.
func (e *Engine) repeating(items []lattice.Element) *types.Type {
	widened := make([]*types.Type, len(items))
	for i, item := range items {
		widened[i] = e.lattice.Widen(item)
	}
	return e.lattice.VarargOf(widened)
}
