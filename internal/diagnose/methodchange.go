package diagnose

import (
	"maps"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// MethodChange is a call that two releases answer differently, though they agree on every call that both make from it.
type MethodChange struct {
	Call      string
	Good, Bad MethodUse
}

// MethodUse is what one release makes of a call.
type MethodUse struct {
	At    source.Location
	Gives string
	// Calls lists what it calls and the other release does not.
	Calls []string
}

// callGraph holds, by the spelling of a caller and then of its callee, what the call gave. The query's caller is "".
type callGraph map[string]map[string]MethodUse

func (p *Program) callGraph(c setup.Config, q ask.Query) callGraph {
	type edge struct {
		caller, callee *ir.Instance
		statement      int
	}
	var edges []edge
	results := map[edge]lattice.Element{}
	note := func(e edge, result lattice.Element) {
		if results[e] == nil {
			edges = append(edges, e)
		}
		results[e] = lattice.Plain(result) // the last visit of a statement holds
	}
	engine := p.Engine(c)
	engine.Tracer = func(e infer.Event) {
		if e.Kind == infer.Called && e.Callee != nil && e.After != nil {
			note(edge{e.Frame.Instance(), e.Callee, e.Index}, e.After)
		}
	}
	for _, a := range ask.One(engine, q).Answers {
		if a.Status == infer.OK {
			note(edge{callee: a.Instance}, a.Element)
		}
	}
	graph, l := callGraph{}, engine.Lattice()
	joined := map[edge]lattice.Element{}
	for _, e := range edges {
		result, caller := results[e], ""
		if e.statement = 0; joined[e] != nil {
			result = l.Merge(joined[e], result)
		}
		if joined[e] = result; e.caller != nil {
			caller = infer.Spell(e.caller.Sig)
		}
		if graph[caller] == nil {
			graph[caller] = map[string]MethodUse{}
		}
		graph[caller][infer.Spell(e.callee.Sig)] = MethodUse{At: e.callee.Method.At, Gives: lattice.Plain(result).String()}
	}
	return graph
}

// changedMethods follows the calls that both graphs make and answer differently, as far down as there are any.
func changedMethods(good, bad callGraph) (changes []MethodChange) {
	seen := map[string]bool{}
	var descend func(caller string) (deeper bool)
	descend = func(caller string) (deeper bool) {
		for _, call := range slices.Sorted(maps.Keys(good[caller])) {
			before := good[caller][call]
			after, shared := bad[caller][call]
			if !shared || call == caller || record.SameSpelling(before.Gives, after.Gives) {
				continue
			}
			if deeper = true; seen[call] {
				continue
			}
			if seen[call] = true; !descend(call) {
				before.Calls, after.Calls = onlyIn(good[call], bad[call]), onlyIn(bad[call], good[call])
				changes = append(changes, MethodChange{call, before, after})
			}
		}
		return deeper
	}
	descend("")
	return changes
}

func onlyIn(these, others map[string]MethodUse) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(these)), func(call string) bool { _, shared := others[call]; return shared })
}
