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
	Aim
}

// Aim says where a change is wanted. Either part may be empty.
type Aim struct {
	// Within holds the name of a function, as that of its closures and of its keyword body does.
	Within string `json:"within,omitempty"`
	// Call names a function that is called there. The change goes into that call, or into the function if it is the program's.
	Call string `json:"call,omitempty"`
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
	function string
	// call is the function that the nearest call around it names.
	call       string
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
		for _, missed := range []func(made) bool{
			func(m made) bool {
				return m.function == "" || m.function != e.Call && !strings.Contains(e.Within, m.function)
			},
			func(m made) bool { return e.Call == "" || m.call != e.Call && m.function != e.Call },
		} {
			if aimed := slices.DeleteFunc(slices.Clone(all), missed); len(aimed) > 0 {
				all = aimed
			}
		}
		return all[random.IntN(len(all))]
	}
	if len(p.expressions) > 0 && random.IntN(4) == 0 {
		chosen := among(p.expressions)
		p.redone[chosen.seed] = redo{e.Salt, chosen.effortLeft}
		return
	}
	// Most single choices change nothing, so several are taken again.
	for range 2 + random.IntN(3) {
		p.retaken[among(p.choices).choice] = random.Uint64()
	}
}

// apart gives what is made until rejoin a stream of its own, so that however many choices it takes, the later ones stay the same.
func (g *generator) apart() (outer streamAt) {
	if p := g.plan; p != nil {
		seed := p.site.source.Uint64()
		outer, p.site = p.site, streamAt{*randv2.NewPCG(seed, 0), choice{seed: seed}}
	}
	return outer
}

func (g *generator) rejoin(outer streamAt) {
	if g.plan != nil {
		g.plan.site = outer
	}
}

func (g *generator) planned(t *typ, depth int) *node {
	defer g.rejoin(g.apart())
	p, features, productions := g.plan, g.features, g.productions
	seed, choices, expressions := p.site.next.seed, len(p.choices), len(p.expressions)
	again, redone := p.redone[seed]
	if redone {
		p.site.source.Seed(seed, again.salt)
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
	if g.features, g.productions = features, productions; p.noting {
		p.expressions = append(p.expressions, made{choice: choice{seed: seed}, function: p.function, effortLeft: g.effort})
		nameCall(n, p.choices[choices:])
		nameCall(n, p.expressions[expressions:])
	}
	return n
}

// nameCall notes that these went into n, if that is a call, unless they are part of a call inside it.
func nameCall(n *node, parts []made) {
	if n.Kind == syntax.If {
		n = n.Args[0]
	}
	for i := range parts {
		if n.Kind == syntax.Call && parts[i].call == "" {
			parts[i].call = n.Args[0].Text
		}
	}
}
