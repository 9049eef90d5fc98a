package infer

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// inferCompiled infers, for each method of a call that will not be inlined, the signature that it is compiled
// for (Julia's infer_compilation_signature). That is wider where the method does not specialise on a function,
// a type or its varargs. The result is dropped, but it fills the cache and may enlarge a cycle, and both
// change what the limiter does to later calls.
func (e *Engine) inferCompiled(s site, list []target, o *outcome) {
	each := e.Settings.CompiledSignatures == "each"
	if s.f.how == ir.SemiConcrete || o.effects.Removable() && !(each && s.used) {
		return
	}
	if !each && (e.Settings.CompiledSignatures != "sole" || len(list) != 1 || isAny(o.value) || isBottom(o.value)) {
		return
	}
	for _, t := range list {
		m, sig := t.match.Method, t.match.Sig
		// Julia's image holds much of what Base is compiled for, and the prelude's helpers are not Base's.
		if m.StandIn {
			continue
		}
		// A call without info gave up before its last method, so even an exact signature may be new.
		compiled := e.opt().CompileableSig(m, sig)
		if compiled == nil || compiled == sig && o.info != nil || isOutsideSubset(m) {
			continue
		}
		state := e.stateOf(e.world.Instance(*t.match))
		if exists := e.isSpecialised(state); exists && !e.mayInline(s.f, state) || !exists && each {
			e.inferUnused(s.f, m, compiled, t, len(list) > 1)
		}
	}
}

// inferUnused infers a call of m at sig, from f, for its side effects on the engine alone.
func (e *Engine) inferUnused(f *Frame, m *ir.Method, sig *types.Type, t target, hard bool) {
	c, args := e.newCall(f, t.args)
	*c = Call{Lattice: e.lattice, Method: m, Sig: sig, Args: args, Caller: f, Flags: f.flags, Hard: hard}
	_, params, _ := e.types.MatchSig(sig, m.Sig)
	e.inferPlain(c, &ir.Match{Method: m, Sig: sig, StaticParams: params})
	c.over = true
}

// mayInline guesses whether the call that f is making will be inlined (const_prop_methodinstance_heuristic).
func (e *Engine) mayInline(f *Frame, callee *instanceState) bool {
	switch hint, flags := callee.instance.Method.Inline, f.flags; {
	case hint == ir.HintAlways || flags&ir.FlagInline != 0:
		return true
	case hint == ir.HintNever || flags&ir.FlagNoInline != 0:
		return false
	}
	cached := e.cache.find(callee, e.view.Age)
	return cached != nil && cached.Body != nil && cached.Body.Inlineable() != nil
}
