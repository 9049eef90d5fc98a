package infer

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// target is a method that a call may reach, with the arguments that lead there.
type target struct {
	match *ir.Match
	args  []lattice.Element
}

type targets struct {
	list []target
	// covered reports that every possible call finds a method; if not, it may throw failure.
	covered, ambiguous bool
	failure            *types.Type
}

// callMethods infers a call of a generic function (Julia's abstract_call_gf_by_type).
func (e *Engine) callMethods(s site, function types.Value, maxMethods int) outcome {
	if e.skipsAsDoomed(s.f) {
		return outcome{value: types.Any, thrown: types.Any, effects: unfollowed &^ ir.Inconsistent}
	}
	found, ok := e.findTargets(s, maxMethods, s.f.targets[:0])
	if s.f.targets = found.list; !ok {
		return e.opaque()
	}
	o := e.callTargets(s, function, found)
	e.inferCompiled(s, found.list, &o)
	if o.info != nil && s.operands != nil && e.Settings.NarrowByUse && !isBottom(o.value) {
		e.narrowByDispatch(s, o.info.Cases)
	}
	if !s.used && !isBottom(o.value) {
		// Nothing can depend on an unused value, so a cycle need not wait for it to settle.
		o.value = types.Any
	}
	return o
}

// skipsAsDoomed reports a call on the way to a throw, unless the frame could still turn out foldable.
func (e *Engine) skipsAsDoomed(f *Frame) bool {
	if !e.Settings.SkipThrowBlocks || f.shape == nil || f.shape.facts[f.pc]&doomed == 0 {
		return false
	}
	return !e.Settings.Effects || e.assume(f.result.Effects, f.instance.Method).Has(ir.MayLoop|ir.NotEffectFree)
}

// findTargets looks up the methods of a call, for each combination of union members if there are few.
// It gives up if too many match.
func (e *Engine) findTargets(s site, maxMethods int, buffer []target) (found targets, ok bool) {
	found = targets{list: buffer, covered: true, failure: types.MethodError}
	if e.MaxMethods != nil && maxMethods >= 0 {
		maxMethods = max(e.MaxMethods(s.args, maxMethods), 0)
	}
	if !e.splits(s.args) {
		return e.addTargets(found, s.f, s.args, maxMethods)
	}
	for _, args := range splitUnions(s.args) {
		if found, ok = e.addTargets(found, s.f, args, maxMethods); !ok {
			break
		}
	}
	return found, ok
}

func (e *Engine) splits(args []lattice.Element) bool {
	cost := lattice.SplitCost(args)
	split := 1 < cost && cost <= e.Settings.MaxUnionSplitting
	if cost > 1 && e.SplitUnions != nil {
		if split = e.SplitUnions(args, split); split {
			e.meter.Spend(cost) // before the choices are listed, as a plug-in may ask for any number
		}
	}
	return split
}

func (e *Engine) addTargets(found targets, f *Frame, args []lattice.Element, maxMethods int) (targets, bool) {
	e.meter.Spend(1 + len(args)/4)
	sig := e.signature(args)
	if sig == types.Bottom {
		return found, true
	}
	e.noteLookup(sig)
	lookup := e.world.Matches(sig, e.view, maxMethods)
	f.ages = f.ages.Intersect(lookup.Valid)
	if lookup.TooMany {
		if e.Tracer != nil {
			e.emitAt(f, Event{Kind: TooManyMethods, Args: args, Before: sig, Reason: Reason(fmt.Sprintf("more than %d methods match", maxMethods))})
		}
		return found, false
	}
	e.checkCount(f, sig, lookup.Matches, maxMethods)
	if !e.Settings.TriesUnionBounds && len(lookup.Matches) > 1 && hasUnionBound(sig) {
		e.refuse(f, source.Unsupportedf(f.At(), "%s, as this release misses some methods of a call whose type parameter is bounded by a union", Spell(sig)))
	}
	covered := false
	for i := range lookup.Matches {
		found.list = append(found.list, target{&lookup.Matches[i], args})
		covered = covered || lookup.Matches[i].Covers
	}
	found.covered, found.ambiguous = found.covered && covered, found.ambiguous || lookup.Ambiguous
	return found, true
}

// hasUnionBound reports a variable of sig, or of one of its arguments, that is bounded by a union of parametric types.
func hasUnionBound(sig *types.Type) bool {
	for ; sig.Kind() == types.KindUnionAll; sig = sig.Body() {
		if bound := sig.Var().Upper(); bound.Kind() == types.KindUnion && len(bound.Members()[0].Unwrap().Params()) > 0 {
			return true
		}
	}
	return sig.IsTuple() && slices.ContainsFunc(sig.Params(), hasUnionBound)
}

// splitUnions lists every choice of one member from each union, the first argument varying fastest.
func splitUnions(args []lattice.Element) [][]lattice.Element {
	choices := [][]lattice.Element{args}
	for i, arg := range args {
		union, ok := arg.(*types.Type)
		if !ok || union.Kind() != types.KindUnion {
			continue
		}
		next := make([][]lattice.Element, 0, len(choices)*len(union.Members()))
		for _, member := range union.Members() {
			for _, choice := range choices {
				choice = slices.Clone(choice)
				choice[i] = member
				next = append(next, choice)
			}
		}
		choices = next
	}
	return choices
}

// callTargets infers each target and joins the results.
func (e *Engine) callTargets(s site, function types.Value, found targets) outcome {
	f := s.f
	info := e.newCallInfo(len(found.list))
	info.Covered, info.Ambiguous = found.covered, found.ambiguous
	o := outcome{value: types.Bottom, thrown: types.Bottom, info: info}
	refine := e.Settings.RefineEachCase || len(found.list) == 1
	postponed := -1
	for i, t := range found.list {
		if isAny(o.value) && !o.effects.Foldable() {
			return e.opaque()
		}
		if len(found.list) > 1 && isOutsideSubset(t.match.Method) {
			postponed = i
			continue
		}
		r := e.callTarget(s, function, t, len(found.list) > 1, refine, &info.Cases[i])
		o.value = e.merge(Join{Frame: f, Kind: JoinCases}, o.value, lattice.WidenConditional(r.Element))
		o.effects |= r.Effects
		if !isBottom(r.Exception) {
			o.thrown = e.lattice.Merge(o.thrown, r.Exception)
		}
	}
	if postponed >= 0 {
		// Once the other methods give Any, what this one returns cannot matter. Otherwise entering it refuses the query.
		if !isAny(o.value) {
			e.callTarget(s, function, found.list[postponed], true, false, &info.Cases[postponed])
		}
		return e.opaque()
	}
	if only := onlyReturning(info.Cases); !refine && only >= 0 {
		o.value = lattice.WidenConditional(e.callTarget(s, function, found.list[only], true, true, &info.Cases[only]).Element)
	}
	if !found.covered || found.ambiguous {
		o.effects |= ir.Throws
		o.thrown = e.lattice.Merge(o.thrown, found.failure)
	}
	o.value = f.pending.collect(o.value)
	if s.operands != nil && e.Settings.ConditionalReturns && e.isBool(o.value) {
		o.value = e.callCondition(s, o.value, info.Cases)
	}
	for i := range info.Cases {
		info.Cases[i].Element = lattice.WidenConditional(info.Cases[i].Element)
	}
	f.pending.remove(f.serial)
	return o
}

func isOutsideSubset(m *ir.Method) bool {
	if !m.StandIn && m.Library {
		return false
	}
	_, err := m.Body()
	return err != nil && err.Unsupported
}

// onlyReturning returns the one case that can return, or -1.
func onlyReturning(cases []ir.Case) int {
	only := -1
	for i, c := range cases {
		if isBottom(c.Element) {
			continue
		}
		if only >= 0 {
			return -1
		}
		only = i
	}
	return only
}

// callTarget infers one method of a call, first by its types and then with its constants, and fills in its case.
func (e *Engine) callTarget(s site, function types.Value, t target, hard, refine bool, into *ir.Case) Result {
	c, args := e.newCall(s.f, t.args)
	*c = Call{
		Lattice: e.lattice, Method: t.match.Method, Sig: t.match.Sig, Args: args, Function: function,
		Caller: s.f, Flags: s.f.flags, Used: s.used, Hard: hard, operands: s.operands,
	}
	plain := e.inferPlain(c, t.match)
	r := plain
	if refine && c.Instance != nil {
		r = e.refine(c, plain)
	}
	c.over = true
	*into = ir.Case{Match: *t.match, Instance: c.Instance, How: r.How, Element: lattice.IgnoreLimited(r.Element), Effects: r.Effects, Body: r.Body}
	if r.How == ir.Plain {
		into.Widened = c.widened
	}
	if e.Tracer != nil && c.Instance != nil {
		e.emitCall(c, plain.Element, &r)
	}
	return r
}
