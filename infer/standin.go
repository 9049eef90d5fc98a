package infer

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/standin"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// checkStandIn refuses a call into the prelude that Base is known to answer otherwise.
// The prelude's own calls are part of what was compared, unless they are of a function that it was handed.
func (e *Engine) checkStandIn(s site, o *outcome) {
	if !e.world.StandIns || s.f.how == ir.SemiConcrete || s.f.instance.Method.StandIn && !s.callsArgument() {
		return
	}
	if o.info != nil && len(o.info.Cases) > 0 && !slices.ContainsFunc(o.info.Cases, func(c ir.Case) bool { return c.Match.Method.StandIn }) {
		return
	}
	switch e.standIns.Judge(standin.Call{Lattice: e.lattice, Args: s.args, Result: o.value, Nested: e.isNested(o)}) {
	case standin.FoldsAlone:
		// The caller is then inferred with its constants and not run, so that the call is judged again with them.
		o.effects |= ir.Inconsistent
	case standin.Unfolded:
		o.value, o.effects = e.lattice.Widen(o.value), o.effects|ir.Inconsistent
	case standin.Differs:
		if s.used || isBottom(o.value) {
			e.refuse(s.f, e.unlikeBase(s.f.At(), e.signature(s.args)))
		}
	}
}

func (s site) callsArgument() bool {
	return s.operands != nil && (s.operands[0].Kind == ir.Slot || s.operands[0].Kind == ir.Value && baseName(lattice.SingleValue(s.args[0])) != "")
}

// lacksSorter reports a call with keywords of a function that has no method for any, where that is not known to throw.
func (e *Engine) lacksSorter(s site, function types.Value) bool {
	if !e.Settings.SorterIsFetched || len(s.args) < 3 || baseName(function) != "kwcall" || !e.isOneFunction(s.args[2]) {
		return false
	}
	callee := e.lattice.Widen(s.args[2])
	if callee.TypeParam() != nil { // all types share one sorter
		return false
	}
	lookup := e.world.Matches(e.types.Tuple(function.TypeOf(), types.Any, callee, e.types.Vararg(types.Any, nil)), e.view, -1)
	s.f.ages = s.f.ages.Intersect(lookup.Valid)
	return len(lookup.Matches) == 0
}

// isNested reports that one of a call's methods is still being inferred further down the stack.
func (e *Engine) isNested(o *outcome) bool {
	return o.info != nil && slices.ContainsFunc(o.info.Cases, func(c ir.Case) bool {
		return c.Instance != nil && e.stateOf(c.Instance).method.nearest != nil
	})
}

// checkQueried does the same for a query of the prelude's own method.
func (e *Engine) checkQueried(a *Answer, args []lattice.Element) {
	m := a.Instance.Method
	if !e.world.StandIns || !m.StandIn {
		return
	}
	sig := a.Instance.Sig
	call := standin.Call{Lattice: e.lattice, Args: args[:1:1], Result: a.Element}
	for _, t := range sig.Unwrap().Params()[1:] {
		call.Args = append(call.Args, e.types.Rewrap(t, sig))
	}
	if e.standIns.Judge(call) >= standin.Unfolded {
		panic(e.unlikeBase(m.At, sig))
	}
}

func (e *Engine) unlikeBase(at source.Location, sig *types.Type) *source.Error {
	return source.Unsupportedf(at, "%s, as the prelude does not infer such calls as the Base of Julia %s does", Spell(sig), e.Settings.Base)
}

// checkCount refuses a lookup, under a limit other than Julia's, whose outcome could differ in Base. The prelude
// knows the number of Base's methods only as far as it takes to tell whether more than three match.
func (e *Engine) checkCount(f *Frame, sig *types.Type, matches []ir.Match, limit int) {
	if !e.world.StandIns || limit == standin.CountedMethods || sig.IsDispatchTuple() {
		return
	}
	ours, merged := 0, false
	for _, match := range matches {
		if match.Method.StandIn {
			ours, merged = ours+1, merged || match.Method.StandsForSeveral
		}
	}
	own := sig.Unwrap().Params()[0].Name()
	if own != nil && own.MaxMethods == limit {
		return
	}
	if ours > standin.CountedMethods || merged && 0 <= limit && limit < standin.CountedMethods {
		var at source.Location
		if f != nil {
			at = f.At()
		}
		e.refuse(f, source.Unsupportedf(at, "%s, as the prelude does not list every method of Base that it matches", Spell(sig)))
	}
}
