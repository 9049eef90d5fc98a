package gen

import (
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Mutate makes one small change to any file for each edit. It knows no types, so a call in the result may throw.
// Annotations that promise something are dropped, as a change could make them false.
func Mutate(file *syntax.Node, edits ...Edit) *syntax.Node {
	if len(edits) > 0 {
		file = rewrite(file, withoutPromise)
	}
	for _, edit := range edits {
		g := newGenerator(Random(edit.Salt, 0), always)
		var places []place
		for i, statement := range file.Args {
			places = appendPlaces(places, site{statement, &site{node: file}, i})
		}
		aimed := slices.DeleteFunc(slices.Clone(places), func(p place) bool { return p.method == nil || definedName(p.method) != edit.Within })
		if len(aimed) > 0 && edit.Within != "" {
			places = aimed
		}
		if len(places) > 0 {
			file = g.mutate(pick(g, places), places)
		}
	}
	return file
}

func withoutPromise(n *node) *node {
	if n.Kind == syntax.Macro && len(n.Args) > 1 && slices.Contains([]string{"@assume_effects", "@pure", "@inbounds"}, n.Args[0].Text) {
		return n.Args[len(n.Args)-1]
	}
	return n
}

// place is where a change can be made: a whole method, an expression in its body, or a type in a query.
type place struct {
	site
	// method is nil for a type in a query.
	method *node
}

func appendPlaces(places []place, statement site) []place {
	child := func(s site, i int) site { return site{s.node.Args[i], &s, i} }
	n := statement.node
	if n.Kind == syntax.Call && len(n.Args) >= 3 && n.Args[2].Kind == syntax.Tuple {
		for i := range n.Args[2].Args {
			places = append(places, place{site: child(child(statement, 2), i)})
		}
	}
	if signatureOf(n) == nil {
		return places
	}
	places = append(places, place{statement, n})
	var visit func(s site)
	visit = func(s site) {
		from, to := 0, len(s.node.Args)
		switch s.node.Kind {
		case syntax.Name, syntax.Number, syntax.Bool, syntax.Symbol, syntax.Tuple, syntax.Dot:
			places = append(places, place{s, n})
		case syntax.Call, syntax.Ref:
			places, from = append(places, place{s, n}), 1
		case syntax.Assign, syntax.Update, syntax.Function, syntax.Lambda, syntax.Keyword, syntax.For, syntax.Let, syntax.Macro:
			from = max(to-1, 1)
		case syntax.Block, syntax.If, syntax.And, syntax.Or, syntax.Return, syntax.While, syntax.Splat:
		case syntax.Try, syntax.Generator:
			to = 1
		default:
			return
		}
		for i := from; i < to; i++ {
			visit(child(s, i))
		}
	}
	visit(statement)
	return places
}

func (g *generator) mutate(at place, all []place) *node {
	switch scalar := pick(g, g.scalars); {
	case at.method == nil:
		return at.replace(oneOf(g, scalar.spell(), scalar.spellLoosely(), name("Any"), curly("Union", at.node, scalar.spell()), curly("Tuple", at.node)))
	case at.method == at.node:
		definition := unannotated(at.node)
		return at.replace(oneOf(g, definition, macro("@inline", definition), macro("@noinline", definition), macro("Base.@constprop", symbol("aggressive"), definition)))
	}
	other := g.literal(pick(g, g.scalars))
	if neighbours := slices.DeleteFunc(slices.Clone(all), func(p place) bool { return p.method != at.method || p.node == p.method }); g.oneIn(2) {
		other = pick(g, neighbours).node
	}
	return at.replace(oneOf(g,
		other,
		ifElse(call("rand", name("Bool")), at.node, other),
		call("Base.inferencebarrier", at.node),
		index(tupleOf(at.node, other), integer(1)),
		tupleOf(at.node),
		apply(lambda(at.node)),
	))
}
