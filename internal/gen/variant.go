package gen

import (
	"math/rand"
	randv2 "math/rand/v2"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Edit is one random change to a program.
type Edit struct {
	Salt uint64 `json:"salt"`
	// Within, unless it is empty, aims the change at the function whose name it holds, as a closure's or a keyword body's does.
	Within string `json:"within,omitempty"`
}

// Variant returns a campaign's program of the given number, with every feature allowed. Each edit makes one
// expression afresh, or takes one of the generator's choices again, and leaves the rest much as it was.
// The result is as well typed as any other program, and its promises of effects are as true.
func Variant(seed uint64, number int64, edits ...Edit) *syntax.Node {
	p := &plan{redone: map[uint64]redo{}, retaken: map[choice]uint64{}}
	for {
		p.site, p.expressions, p.choices, p.noting = streamAt{source: *randv2.NewPCG(seed, uint64(number))}, nil, nil, len(edits) > 0
		g := newGenerator(rand.New(p), everything)
		g.plan = p
		file := g.program()
		if len(edits) == 0 {
			return file
		}
		p.apply(edits[0])
		edits = edits[1:]
	}
}

// plan is the generator's source of randomness. It gives each expression a stream of its own, whose seed also names it.
type plan struct {
	site    streamAt
	redone  map[uint64]redo
	retaken map[choice]uint64

	// function is the one being defined. If noting is set, what is made and chosen is listed with it.
	function             string
	noting               bool
	expressions, choices []made
}

type streamAt struct {
	source randv2.PCG
	next   choice
}

// choice names one draw from an expression's stream.
type choice struct {
	seed  uint64
	index int
}

type made struct {
	choice
	function   string
	effortLeft int
}

// redo replaces an expression. The effort left after it stays the same, or what follows would change too.
type redo struct {
	salt       uint64
	effortLeft int
}

func (p *plan) Seed(int64) { panic("gen: a plan is seeded by its case") }

func (p *plan) Int63() int64 {
	at := p.site.next
	if p.site.next.index++; p.noting {
		p.choices = append(p.choices, made{choice: at, function: p.function})
	}
	return int64((p.site.source.Uint64() ^ p.retaken[at]) >> 1)
}

func (p *plan) apply(e Edit) {
	random := randv2.New(randv2.NewPCG(e.Salt, 0))
	among := func(all []made) made {
		aimed := slices.DeleteFunc(slices.Clone(all), func(m made) bool { return m.function == "" || !strings.Contains(e.Within, m.function) })
		if len(aimed) > 0 {
			all = aimed
		}
		return all[random.IntN(len(all))]
	}
	if len(p.expressions) > 0 && random.IntN(3) == 0 {
		chosen := among(p.expressions)
		p.redone[chosen.seed] = redo{e.Salt, chosen.effortLeft}
		return
	}
	// Most single choices change nothing, so several are taken again.
	for range 2 + random.IntN(4) {
		p.retaken[among(p.choices).choice] = random.Uint64()
	}
}

func (g *generator) planned(t *typ, depth int) *node {
	p := g.plan
	seed := p.site.source.Uint64()
	outer, features, productions := p.site, g.features, g.productions
	again, redone := p.redone[seed]
	if p.site = (streamAt{*randv2.NewPCG(seed, again.salt), choice{seed: seed}}); redone {
		g.effort, depth = g.between(1, 6), max(depth, g.between(1, 3))
		if g.oneIn(2) {
			g.features |= feature(g.random.Uint32())
			g.weighProductions()
		}
	}
	n := g.produce(t, depth)
	if redone {
		g.effort = again.effortLeft
	}
	if p.site, g.features, g.productions = outer, features, productions; p.noting {
		p.expressions = append(p.expressions, made{choice{seed: seed}, p.function, g.effort})
	}
	return n
}
