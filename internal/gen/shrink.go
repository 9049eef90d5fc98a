package gen

import (
	"iter"
	"slices"

	"github.com/leanovate/gopter"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// MaxAttempts bounds how many candidates one call of Shrink tests.
const MaxAttempts = 20_000

// Shrink returns a small file for which keeps holds, starting from one for which it does.
// No candidate uses a name whose definition has been removed. It stops early once stop, which may be nil, is true.
func Shrink(file *syntax.Node, keeps func(*syntax.Node) bool, stop func() bool) *syntax.Node {
	s := &search{best: file, weight: weight(file), free: freeNames(file), keeps: keeps, stop: stop, tried: map[uint64]bool{}}
	for before := 0; s.weight != before && !s.spent(); {
		before = s.weight
		s.improve(withoutUnused)
		s.sweep(simplifications)
		s.sweep(restructurings)
	}
	return s.best
}

type search struct {
	best   *node
	weight int
	free   map[string]bool
	keeps  func(*node) bool
	stop   func() bool
	tried  map[uint64]bool
}

func (s *search) spent() bool { return len(s.tried) >= MaxAttempts || s.stop != nil && s.stop() }

// improve takes the first acceptable candidate. Each is lighter than the last, so the search ends.
func (s *search) improve(candidates func(file *node) iter.Seq[*node]) bool {
	for candidate := range candidates(s.best) {
		if s.spent() {
			break
		}
		w := weight(candidate)
		if w >= s.weight || !closed(candidate, s.free) {
			continue
		}
		if key := fingerprint(candidate); !s.tried[key] {
			if s.tried[key] = true; s.keeps(candidate) {
				s.best, s.weight = candidate, w
				return true
			}
		}
	}
	return false
}

// sweep visits the nodes from the root down, and stays at a place for as long as it improves.
func (s *search) sweep(edits func(site) iter.Seq[*node]) {
	sites := sitesOf(s.best)
	for i := 0; i < len(sites) && !s.spent(); {
		if s.improve(func(*node) iter.Seq[*node] { return edits(sites[i]) }) {
			s.improve(withoutUnused)
			sites = sitesOf(s.best)
		} else {
			i++
		}
	}
}

// shrinker offers the same edits to gopter, which does its own search.
func shrinker(value any) gopter.Shrink {
	file := value.(*node)
	sites, free, limit := sitesOf(file), freeNames(file), weight(file)
	var ready []*node
	return func() (any, bool) {
		for len(ready) == 0 {
			if len(sites) == 0 {
				return nil, false
			}
			ready = slices.AppendSeq(slices.Collect(simplifications(sites[0])), restructurings(sites[0]))
			ready = slices.DeleteFunc(ready, func(n *node) bool { return weight(n) >= limit || !closed(n, free) })
			sites = sites[1:]
		}
		next := ready[0]
		ready = ready[1:]
		return next, true
	}
}

// weight orders programs: fewer nodes first, then literals before names and plain literals before others.
func weight(n *node) int {
	total := 4
	switch {
	case n.Kind == syntax.Number && n.Number == syntax.Int64 && n.Bits <= 2:
		total = 1 + int(n.Bits)
	case n.IsName("Int"):
		total = 3
	case n.Kind == syntax.Function || n.Kind == syntax.Struct && n.Text != "":
		total = 5
	}
	for _, arg := range n.Args {
		total += weight(arg)
	}
	return total
}

func fingerprint(n *node) uint64 {
	const prime = 1099511628211
	h := (uint64(n.Kind)<<8 | uint64(n.Number) | uint64(len(n.Args))<<16) * prime
	h = (h ^ n.Bits) * prime
	for i := range len(n.Text) {
		h = (h ^ uint64(n.Text[i])) * prime
	}
	for _, arg := range n.Args {
		h = (h ^ h>>29 ^ fingerprint(arg)) * prime
	}
	return h
}

// site is a place in a tree. Trees are never changed: an edit copies the path to the root.
type site struct {
	node   *node
	parent *site
	slot   int
}

func sitesOf(file *node) []site {
	var sites []site
	var visit func(s *site)
	visit = func(s *site) {
		sites = append(sites, *s)
		for i, arg := range s.node.Args {
			visit(&site{arg, s, i})
		}
	}
	visit(&site{node: file})
	return sites
}

// replace returns the file with n at this place.
func (s site) replace(n *node) *node { return s.splice(n) }

// splice returns the file with any number of nodes in place of this one.
func (s site) splice(nodes ...*node) *node {
	for ; s.parent != nil; s = *s.parent {
		nodes = []*node{withArgs(s.parent.node, slices.Concat(s.parent.node.Args[:s.slot], nodes, s.parent.node.Args[s.slot+1:]))}
	}
	return nodes[0]
}

func (s site) file() *node {
	for s.parent != nil {
		s = *s.parent
	}
	return s.node
}

func withArgs(n *node, args []*node) *node {
	changed := *n
	changed.Args = args
	return &changed
}

func without(n *node, from, to int) *node {
	return withArgs(n, slices.Concat(n.Args[:from], n.Args[to:]))
}

// rewrite applies edit to every node, children first.
func rewrite(n *node, edit func(*node) *node) *node {
	args := make([]*node, len(n.Args))
	for i, arg := range n.Args {
		args[i] = rewrite(arg, edit)
	}
	if !slices.Equal(args, n.Args) {
		n = withArgs(n, args)
	}
	return edit(n)
}

func walk(n *node, visit func(*node)) {
	visit(n)
	for _, arg := range n.Args {
		walk(arg, visit)
	}
}
