package types_test

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/prop"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// family holds types that are likely to be related, since laws about unrelated types say little.
type family []*types.Type

// families draws the two operands of a recorded row, and types built from them.
func (f *fixture) families() gopter.Gen {
	rows := append(readRows(f.tb, casesFolder+"/subtype.tsv"), readRows(f.tb, casesFolder+"/morespecific.tsv")...)
	// Window{Int, V} where V ignores the declared bound on V, and Julia's own typejoin is no bound of such a type.
	rows = slices.DeleteFunc(rows, func(row []string) bool { return strings.Contains(row[0]+row[1], "Window") })
	wrap := func(r *rand.Rand) func(*types.Type) *types.Type {
		return []func(*types.Type) *types.Type{
			func(t *types.Type) *types.Type { return t },
			func(t *types.Type) *types.Type { return f.Tuple(types.Int64, t) },
			func(t *types.Type) *types.Type { return f.Union(types.Nothing, t) },
			func(t *types.Type) *types.Type { v := f.NewVar("V", nil, t); return f.UnionAll(v, f.Vector(v)) },
		}[r.Intn(4)]
	}
	return func(p *gopter.GenParameters) *gopter.GenResult {
		row, around := rows[p.Rng.Intn(len(rows))], wrap(p.Rng)
		a, b := around(f.typ(row[0])), around(f.typ(row[1]))
		return gopter.NewGenResult(family{a, b, f.Union(a, b), f.Join(a, b), f.Intersect(a, b)}, gopter.NoShrinker)
	}
}

func (ts family) everyTriple(law func(a, b, c *types.Type) bool) bool {
	for _, a := range ts {
		for _, b := range ts {
			for _, c := range ts {
				if !law(a, b, c) {
					return false
				}
			}
		}
	}
	return true
}

func TestLaws(t *testing.T) {
	f := newFixture(t)
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 400
	properties := gopter.NewProperties(parameters)
	for _, law := range []struct {
		name  string
		holds func(a, b, c *types.Type) bool
	}{
		{"a printed type reads back equal", func(a, b, c *types.Type) bool { return a != b || b != c || f.Equal(a, f.typ(a.String())) }},
		{"subtyping is transitive", func(a, b, c *types.Type) bool { return !f.Subtype(a, b) || !f.Subtype(b, c) || f.Subtype(a, c) }},
		{"equal concrete types are one pointer", func(a, b, _ *types.Type) bool { return f.Equal(a, b) == (f.Vector(a) == f.Vector(b)) }},
		{"a union is the least upper bound", func(a, b, c *types.Type) bool {
			return f.Subtype(f.Union(a, b), c) == (f.Subtype(a, c) && f.Subtype(b, c))
		}},
		{"an intersection loses no common subtype", func(a, b, c *types.Type) bool {
			return !f.Subtype(c, a) || !f.Subtype(c, b) || c == types.Bottom || f.Intersects(a, b)
		}},
		{"a join is an upper bound", func(a, b, _ *types.Type) bool { return f.Subtype(a, f.Join(a, b)) && f.Subtype(b, f.Join(a, b)) }},
		{"specificity is asymmetric", func(a, b, _ *types.Type) bool { return !f.MoreSpecific(a, b) || !f.MoreSpecific(b, a) }},
		{"MatchSig covers exactly the subtypes", func(a, b, _ *types.Type) bool {
			_, _, covers := f.MatchSig(a, b)
			return a == types.Bottom || covers == f.Subtype(a, b)
		}},
	} {
		properties.Property(law.name, prop.ForAll(func(ts family) bool { return ts.everyTriple(law.holds) }, f.families()))
	}
	properties.TestingRun(t)
}
