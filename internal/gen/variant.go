package gen

import (
	"math/rand"
	randv2 "math/rand/v2"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Variant returns a campaign's program of the given number, with every feature allowed. Each salt
// makes one more expression afresh, and leaves the rest much as it was. The result is as well
// typed as any other program, and its promises of effects are as true.
func Variant(seed uint64, number int64, salts ...uint64) *syntax.Node {
	p := &plan{redone: map[uint64]redo{}}
	for {
		p.source, p.made = randv2.NewPCG(seed, uint64(number)), p.made[:0]
		g := newGenerator(rand.New(stream{p.source}), everything)
		g.plan = p
		file := g.program()
		if len(salts) == 0 {
			return file
		}
		chosen := p.made[salts[0]%uint64(len(p.made))]
		p.redone[chosen.seed], salts = redo{salts[0], chosen.effortLeft}, salts[1:]
	}
}

// plan gives each expression a random stream of its own, whose seed also names it.
type plan struct {
	source *randv2.PCG
	made   []made
	redone map[uint64]redo
}

type made struct {
	seed       uint64
	effortLeft int
}

// redo replaces an expression. The effort left after it stays the same, or what follows would change too.
type redo struct {
	salt       uint64
	effortLeft int
}

func (g *generator) planned(t *typ, depth int) *node {
	p := g.plan
	seed := p.source.Uint64()
	outer, features, productions := *p.source, g.features, g.productions
	again, redone := p.redone[seed]
	p.source.Seed(seed, again.salt)
	if redone {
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
	*p.source, g.features, g.productions = outer, features, productions
	p.made = append(p.made, made{seed, g.effort})
	return n
}
