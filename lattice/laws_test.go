package lattice_test

import (
	"math/rand"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// drawer draws elements from so few ingredients that any three are often related.
type drawer struct {
	fixture
	atoms, constants []lattice.Element
	some             *types.Type
}

func newDrawer(t *testing.T, s lattice.Settings) *drawer {
	d := &drawer{fixture: newFixture(t, s)}
	for _, text := range []string{
		"Nothing", "String", "Bool", "Int64", "Real", "Val{1}", "Val{2}", "Val{3}", "Tuple{}", "Tuple{Nothing}",
		"Tuple{String}", "Tuple{Vararg{Int64}}", "Point", "Point{T} where T", "Point{Int64}", "Shape", "Type{Int64}",
	} {
		d.atoms = append(d.atoms, d.element(text))
	}
	for _, text := range []string{"1", "2", "true", "false", "nothing", "Int64", "(1, 2)", "(1, true)", "Point(1, 2)", "Some{Any}(1)"} {
		d.constants = append(d.constants, d.element("Const("+text+")"))
	}
	d.some = d.typ("Some{Any}")
	return d
}

func (d *drawer) plainType(r *rand.Rand, depth int) *types.Type {
	switch choice := r.Intn(5); {
	case depth == 0 || choice < 2:
		return d.Widen(d.atoms[r.Intn(len(d.atoms))])
	case choice < 4:
		return d.Types.Union(d.plainType(r, depth-1), d.plainType(r, depth-1), d.plainType(r, 0))
	}
	return d.Types.Tuple(d.plainType(r, depth-1))
}

func (d *drawer) value(r *rand.Rand, depth int) lattice.Element {
	switch choice := r.Intn(10); {
	case choice < 2:
		return d.constants[r.Intn(len(d.constants))]
	case depth == 0 || choice < 7:
		return d.plainType(r, depth)
	case choice == 7:
		return d.Partial(d.some, []lattice.Element{d.value(r, depth-1)})
	case choice == 8:
		return d.TupleOf([]lattice.Element{d.value(r, 0), d.Types.Vararg(d.plainType(r, 0), nil)})
	}
	return d.TupleOf([]lattice.Element{d.value(r, depth-1), d.value(r, 0)})
}

func (d *drawer) any(r *rand.Rand) lattice.Element {
	if r.Intn(10) == 0 {
		return &lattice.Conditional{Slot: r.Intn(2), Then: d.value(r, 0), Else: d.value(r, 0)}
	}
	return d.value(r, 2)
}

type law func(l fixture, a, b, c lattice.Element) bool

// check tries a law on triples. Half have b and c above a, since laws often assume as much.
func (d *drawer) check(holds law, draws int) *gopter.TestResult {
	triples := func(p *gopter.GenParameters) *gopter.GenResult {
		a, b, c := d.any(p.Rng), d.any(p.Rng), d.any(p.Rng)
		if p.NextBool() {
			b = d.Merge(a, b)
			c = d.Merge(b, c)
		}
		return gopter.NewGenResult([]lattice.Element{a, b, c}, gopter.NoShrinker)
	}
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = draws
	return prop.ForAll(func(e []lattice.Element) bool { return holds(d.fixture, e[0], e[1], e[2]) }, triples).Check(parameters)
}

func TestLaws(t *testing.T) {
	laws := map[string]law{
		"order is transitive": func(l fixture, a, b, c lattice.Element) bool {
			return !l.Leq(a, b) || !l.Leq(b, c) || l.Leq(a, c)
		},
		"equal elements lie below each other": func(l fixture, a, b, _ lattice.Element) bool {
			return !l.Equal(a, b) || l.same(a, b)
		},
		"an element lies below its type": func(l fixture, a, _, _ lattice.Element) bool {
			return l.Leq(a, l.Widen(a))
		},
		"merge is an upper bound": func(l fixture, a, b, c lattice.Element) bool {
			return l.Leq(a, l.Merge(a, b)) && l.Leq(b, l.Merge(a, b)) && l.Leq(c, l.Merge(c, a)) && l.Leq(a, l.Merge(c, a))
		},
		"merge is idempotent": func(l fixture, a, _, _ lattice.Element) bool {
			copied := a
			if fields, ok := lattice.Fields(a); ok {
				copied = l.Partial(l.Widen(a), fields)
			}
			return l.same(l.Merge(a, copied), a)
		},
		"meet and subtract lose no value": func(l fixture, a, b, c lattice.Element) bool {
			v, cut := lattice.SingleValue(a), l.Widen(c)
			switch {
			case v == nil || !l.Contains(b, v):
				return true
			case l.Contains(cut, v):
				return l.Contains(l.Meet(b, cut), v)
			}
			return l.Contains(l.Subtract(l.Widen(b), cut, 4), v)
		},
		"the order agrees with membership": func(l fixture, a, b, _ lattice.Element) bool {
			v := lattice.SingleValue(a)
			return v == nil || !l.Leq(a, b) || l.Contains(b, v)
		},
		"a limited signature is a supertype": func(l fixture, a, b, c lattice.Element) bool {
			sig, earlier := l.Types.Tuple(l.Widen(a), l.Widen(b)), l.Types.Tuple(l.Widen(c))
			return l.Types.Subtype(sig, l.LimitSize(sig, earlier, earlier, 3, 2, nil))
		},
	}
	for release, settings := range releases() {
		d := newDrawer(t, settings)
		for name, holds := range laws {
			if result := d.check(holds, 500); !result.Passed() {
				t.Errorf("%s, %s: %v %v", release, name, result.Args[0].Arg, result.Error)
			}
		}
	}
}

// Julia's merge gives these up so that loops converge, and ours must give them up too.
func TestLawsBrokenByDesign(t *testing.T) {
	d := newDrawer(t, lattice.Defaults())
	for name, holds := range map[string]law{
		"commutative": func(l fixture, a, b, _ lattice.Element) bool {
			return l.same(l.Merge(a, b), l.Merge(b, a))
		},
		"associative": func(l fixture, a, b, c lattice.Element) bool {
			return l.same(l.Merge(l.Merge(a, b), c), l.Merge(a, l.Merge(b, c)))
		},
		"monotone": func(l fixture, a, b, c lattice.Element) bool {
			return !l.Leq(a, b) || l.Leq(l.Merge(a, c), l.Merge(b, c))
		},
		"absorbing": func(l fixture, a, b, _ lattice.Element) bool {
			return !l.Leq(a, b) || l.same(l.Merge(a, b), b)
		},
	} {
		if result := d.check(holds, 50000); result.Status != gopter.TestFailed {
			t.Errorf("no counterexample to a %s merge: %v %v", name, result.Status, result.Error)
		}
	}
}

func TestChainsHaveNoFixedBound(t *testing.T) {
	const bound = 60
	l := newFixture(t, lattice.Defaults())
	// A constant tuple loses one field with each merge.
	climbsAtMostBound := func(length int) bool {
		withOneAt := func(i int) lattice.Element {
			fields := make([]lattice.Element, length)
			for j := range fields {
				fields[j] = lattice.BoolConst(j == i)
			}
			return l.TupleOf(fields)
		}
		top, steps := withOneAt(-1), 0
		for i := range length {
			if next := l.Merge(top, withOneAt(i)); !l.Leq(next, top) {
				top, steps = next, steps+1
			}
		}
		return steps <= bound
	}
	result := prop.ForAll(climbsAtMostBound, gen.IntRange(1, 2*bound)).Check(gopter.DefaultTestParametersWithSeed(1))
	if result.Status != gopter.TestFailed {
		t.Errorf("no chain of more than %d steps: %v %v", bound, result.Status, result.Error)
	}
}
