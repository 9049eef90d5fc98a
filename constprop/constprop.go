// Package constprop is Julia's constant propagation across calls: the gates that decide whether a
// call is worth a second look, and the strategy that infers the callee's source again with narrower arguments.
package constprop

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// Settings vary the gates and the strategy.
type Settings struct {
	Enabled    bool `setting:"constprop" help:"Infer a callee's source again with its constant arguments."`
	Aggressive bool `setting:"aggressive_constant_propagation" help:"Refine every call that has a constant argument, however costly the callee."`
	Intrinsics bool `setting:"constprop_on_intrinsic_argument" help:"Always refine a call that is handed a constant intrinsic (proposed in JuliaLang/julia#28003, never adopted)."`
	Keep       bool `setting:"constprop_keep_results" help:"Keep the results of const-prop for later queries, until a definition comes between. No Julia release does."`

	ThrowingConstants bool   `setting:"constprop_throwing_constants" help:"Refine a call whose result is already constant if it may throw (JuliaLang/julia#45146)."`
	MixedOperators    bool   `setting:"constprop_mixed_operators" help:"Refine arithmetic and comparison operators whose operands differ in type (JuliaLang/julia#41317)."`
	Conditions        bool   `setting:"constprop_conditions" help:"Pass on a condition about another argument of the same call."`
	ImmutableArrays   bool   `setting:"constprop_immutable_arrays" help:"Refine the indexing of an immutable array, where a constant index may show that nothing throws."`
	RecursionGuard    string `setting:"constprop_recursion_guard" values:"signature,method,cycle,none" help:"Do not refine a recursive call if this signature, or this method, is being refined already; or never; or always."`
	GuardSparesKnown  bool   `setting:"constprop_guard_spares_known" help:"The recursion guard lets through a call that const-prop has already inferred with the same arguments."`
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{Enabled: true, ThrowingConstants: true, MixedOperators: true, Conditions: true, ImmutableArrays: true, RecursionGuard: "signature"}
}

// Strategy infers the callee again from the bottom up (Julia's const_prop_call).
// It remembers its results, so each engine needs its own.
type Strategy struct {
	settings Settings
	cache    cache
	// host is that of the last call, and is set once the cache has an entry.
	host infer.Host
}

// New returns the strategy with an empty cache.
func New(s Settings) *Strategy { return &Strategy{settings: s} }

// Refine implements infer.Strategy.
func (s *Strategy) Refine(h infer.Host, c *infer.Call, _ infer.Result) (infer.Result, infer.Reason) {
	args, narrower := s.forward(c, h.PlainArgs(c.Instance))
	if !narrower {
		return infer.Result{}, "const-prop has no argument that says more than the signature"
	}
	s.host = h
	s.cache.renew(h, s.settings.Keep)
	known, found := s.cache.entryFor(h, c.Instance, args)
	if earlier := known.query != h.Query(); earlier && known.state == done {
		h.Recall(c)
	} else if earlier {
		known.query, known.state = h.Query(), dropped // that query may have ended in the middle of it
	}
	if found && known.state == inProgress {
		return infer.Result{}, "const-prop with these arguments is already in progress"
	}
	if !found || known.state == dropped {
		known.state = inProgress
		var final bool
		known.result, final = h.Reinfer(c, args)
		if known.state = done; !final {
			known.state = dropped
		}
	}
	return known.result, ""
}

// knows reports whether Refine would answer a call from what the query in progress has finished.
func (s *Strategy) knows(c *infer.Call) bool {
	if s.cache.entries == nil {
		return false
	}
	args, _ := s.forward(c, s.host.PlainArgs(c.Instance))
	known := s.cache.find(s.host, keyOf(c.Instance, args), c.Instance, args)
	return known != nil && known.state == done && known.query == s.host.Query()
}

// forward picks, for each argument, the call's element if it is more than a type, and else the signature's
// (matching_cache_argtypes). It reports whether any of the call's was picked.
func (s *Strategy) forward(c *infer.Call, plain []lattice.Element) (args []lattice.Element, narrower bool) {
	args = make([]lattice.Element, max(len(c.Args), len(plain)))
	if !isVararg(plain[len(plain)-1]) {
		args = args[:len(plain)]
	}
	for i := range args {
		declared := plain[min(i, len(plain)-1)]
		if i >= len(c.Args) || isVararg(c.Args[i]) {
			if i < len(args)-1 {
				declared = single(declared)
			}
			args[i] = declared
			continue
		}
		declared = single(declared)
		args[i] = s.pick(c, c.Args[i], declared, plain)
		narrower = narrower || args[i] != declared
	}
	return args, narrower
}

func (s *Strategy) pick(c *infer.Call, given, declared lattice.Element, plain []lattice.Element) lattice.Element {
	l := c.Lattice
	if condition, ok := given.(*lattice.Conditional); ok {
		if arg, found := c.Constrained(condition); found && s.settings.Conditions {
			// The signature may be one member of a split union, and so know more than the condition.
			t := l.Widen(single(plain[min(arg, len(plain)-1)]))
			then, otherwise := l.Meet(condition.Then, t), l.Meet(condition.Else, t)
			if isBottom(then) && isBottom(otherwise) {
				return types.Bottom
			}
			return &lattice.Conditional{Slot: arg, Then: then, Else: otherwise}
		}
		given = lattice.WidenConditional(given)
	}
	if !forwardable(given) || l.Equal(given, declared) {
		return declared
	}
	if t, ok := declared.(*types.Type); ok && (isPartial(given) || isFact(given)) && !l.Leq(given, t) {
		return l.Meet(given, t)
	}
	return given
}

// forwardable reports an element that a callee can take in place of a type (is_forwardable_argtype).
func forwardable(e lattice.Element) bool {
	_, constant := e.(*lattice.Const)
	return constant || isPartial(e) || isFact(e)
}

func isFact(e lattice.Element) bool {
	if _, plain := e.(*types.Type); plain {
		return false
	}
	_, ok := e.(lattice.Fact)
	return ok
}

func isPartial(e lattice.Element) bool {
	_, partial := lattice.Fields(e)
	return partial
}

func isBottom(e lattice.Element) bool { return e == lattice.Element(types.Bottom) }

func isVararg(e lattice.Element) bool {
	t, ok := e.(*types.Type)
	return ok && t.IsVararg()
}

// single looks through a Vararg.
func single(e lattice.Element) lattice.Element {
	if t, ok := e.(*types.Type); ok {
		return t.Elem()
	}
	return e
}
