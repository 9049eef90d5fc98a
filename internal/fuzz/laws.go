package fuzz

import (
	"fmt"
	"slices"

	"github.com/leanovate/gopter"
	gopgen "github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/lattice"
)

const (
	// maxFacts bounds the facts taken from one program, and triplesPerProgram the cases of each law.
	maxFacts          = 12
	triplesPerProgram = 40
	// A chain is merged with chainLength values, and must rise on fewer than half of them.
	chainLength = 400
)

// harvester wraps a layer to collect the facts that it makes, and the elements that they were made from.
type harvester struct {
	lattice.Layer
	found *harvest
}

type harvest struct{ facts, others []lattice.Element }

func (h *harvest) add(elements ...lattice.Element) {
	for _, e := range elements {
		list := &h.others
		switch e := e.(type) {
		case nil:
			continue
		case *lattice.Conditional:
			h.add(e.Then, e.Else)
			continue
		case lattice.Fact:
			list = &h.facts
		}
		if len(*list) < maxFacts && e != types.Bottom && !slices.Contains(*list, e) {
			*list = append(*list, e)
		}
	}
}

func (h harvester) Merge(l *lattice.Lattice, a, b lattice.Element) lattice.Element {
	merged := h.Layer.Merge(l, a, b)
	if merged != nil {
		h.found.add(merged, a, b)
	}
	return merged
}

func (h harvester) Refine(l *lattice.Lattice, op lattice.Op) lattice.Element {
	refined := h.Layer.Refine(l, op)
	if refined != nil {
		h.found.add(append([]lattice.Element{refined, op.Result}, op.Args...)...)
	}
	return refined
}

// law holds of any three elements. It returns what breaks it, or "".
type law struct {
	broken string
	check  func(l *lattice.Lattice, a, b, c lattice.Element) string
}

func laws() []law {
	return []law{
		{"the order is not reflexive", func(l *lattice.Lattice, a, _, _ lattice.Element) string {
			fact, ok := a.(lattice.Fact)
			return unless(!ok || fact.Holds(l, a), "%s does not hold itself", a)
		}},
		{"widening is not sound", func(l *lattice.Lattice, a, b, _ lattice.Element) string {
			_, ok := b.(lattice.Fact)
			return unless(!ok || !l.Leq(a, b) || l.Leq(a, l.Widen(b)), "%s lies below %s, but not below its widening %s", a, b, l.Widen(b))
		}},
		{"the order is not transitive", func(l *lattice.Lattice, a, b, c lattice.Element) string {
			for _, c := range []lattice.Element{c, l.Merge(b, c)} { // the second is sure to lie above b
				if slices.ContainsFunc([]lattice.Element{a, b, c}, isFact) && l.Leq(a, b) && l.Leq(b, c) && !l.Leq(a, c) {
					return fmt.Sprintf("%s lies below %s, and that below %s, but the first not below the last", a, b, c)
				}
			}
			return ""
		}},
		{"a merge is no upper bound", func(l *lattice.Lattice, a, b, _ lattice.Element) string {
			for _, layer := range l.Layers {
				if merged := layer.Merge(l, a, b); merged != nil && (!l.Leq(a, merged) || !l.Leq(b, merged)) {
					return fmt.Sprintf("%s and %s merge into %s", a, b, merged)
				}
			}
			return ""
		}},
	}
}

func isFact(e lattice.Element) bool {
	_, ok := e.(lattice.Fact)
	return ok
}

func unless(holds bool, format string, args ...any) string {
	if holds {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// checkLaws tests the added layers on the facts that they make of a program, with the elements that led to
// those and sample values of their types. A layer so needs no generator of its own.
func checkLaws(t *trial) {
	found, c := &harvest{}, t.observed()
	c.Plugins = append(slices.Clip(c.Plugins), func(c *infer.Config) {
		for i, layer := range c.Layers {
			c.Layers[i] = harvester{layer, found}
		}
	})
	for r := range t.program.Infer(c) {
		t.coverage.count(groupQueries, t.vetted(r).Status().String())
		t.coverage.query(r.Status() == infer.OK || len(t.faults) > 0)
	}
	if len(found.facts) == 0 {
		return
	}
	t.coverage.add(groupComparisons, "facts put to the laws", len(found.facts))
	l := t.program.Engine(t.Config).Lattice()
	s := newSampler(t.program, l, types.Any)
	pool := slices.Concat(found.facts, found.facts, found.others)
	for _, fact := range found.facts {
		for _, e := range []lattice.Element{fact, l.Widen(fact), types.Any} {
			s.left = maxSampleSize
			if v := s.element(e, 0); v != nil {
				pool = append(pool, &lattice.Const{Value: v})
			}
		}
	}
	// A merge that is no upper bound would stop the law of transitivity, so it comes first.
	for _, law := range slices.Backward(laws()) {
		if account := law.search(l, pool); account != "" {
			t.report(law.broken, nil, account)
			return
		}
	}
	for _, fact := range found.facts[:min(len(found.facts), 2)] {
		if account := s.climb(fact); account != "" {
			t.report("a chain of merges does not end", nil, account)
		}
	}
}

// search returns the account of a triple that breaks the law, or "".
func (w law) search(l *lattice.Lattice, pool []lattice.Element) (account string) {
	place := gopgen.IntRange(0, len(pool)-1)
	parameters := &gopter.TestParameters{MinSuccessfulTests: triplesPerProgram, MaxSize: 1, Workers: 1, MaxDiscardRatio: 1, Rng: gen.Random(1, int64(len(pool)))}
	result := prop.ForAllNoShrink(func(i, j, k int) bool {
		account = w.check(l, pool[i], pool[j], pool[k])
		return account == ""
	}, place, place, place).Check(parameters)
	if result.Error != nil {
		panic(result.Error)
	}
	return account
}

// climb merges a fact with ever more values of its type, and gives an account if that keeps rising.
// Integers count away from zero both ways, as a loop's would.
func (s *sampler) climb(start lattice.Element) string {
	l, top, rises := s.lattice, start, 0
	for i := range int64(chainLength) {
		s.left = maxSampleSize
		v := s.value(l.Widen(start), 0)
		if l.Widen(start) == types.Int64 {
			v = types.Int((i/2 + 1) * (1 - i%2*2))
		}
		if v == nil || !isFact(top) {
			break
		}
		if next := (&lattice.Const{Value: v}); !l.Leq(next, top) {
			top, rises = l.Merge(top, next), rises+1
		}
	}
	return unless(rises < chainLength/2, "from %s it rose %d times in %d merges, to %s", start, rises, chainLength, top)
}
