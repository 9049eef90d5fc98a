package types_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/prop"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// overlap is two types and the type of a value that both hold.
type overlap struct{ a, b, witness *types.Type }

func (o overlap) String() string { return fmt.Sprintf("%s  ∩  %s  holds  %s", o.a, o.b, o.witness) }

// drawer draws the type of a value, and then types around it. Two types drawn apart would seldom meet.
type drawer struct {
	*fixture
	r     *rand.Rand
	names map[string]*types.Type
	// vars are the variables in scope, outermost first, and values what the witness makes of them.
	vars, values []*types.Type
}

func (f *fixture) overlaps() gopter.Gen {
	names := map[string]*types.Type{}
	return func(p *gopter.GenParameters) *gopter.GenResult {
		d := drawer{fixture: f, r: p.Rng, names: names}
		for {
			w := d.tuple(2, 1+d.r.Intn(3))
			if d.oneIn(4) {
				w = d.Tuple(append([]*types.Type{d.TypeType(w.Params()[0])}, w.Params()...)...)
			}
			if a, b := d.scope(w, true), d.scope(w, true); !f.Subtype(a, b) && !f.Subtype(b, a) && f.Subtype(w, a) && f.Subtype(w, b) {
				return gopter.NewGenResult(overlap{a, b, w}, gopter.NoShrinker)
			}
		}
	}
}

func (d *drawer) oneIn(n int) bool { return d.r.Intn(n) == 0 }

func (d *drawer) named(options ...string) *types.Type {
	text := options[d.r.Intn(len(options))]
	if d.names[text] == nil {
		d.names[text] = d.typ(text)
	}
	return d.names[text]
}

// apply returns wrapper{params...}, or Union{} if that is not a valid type.
func (d *drawer) apply(wrapper *types.Type, params ...*types.Type) *types.Type {
	if t, err := d.Apply(wrapper, params...); err == nil {
		return t
	}
	return types.Bottom
}

func (d *drawer) tuple(depth, length int) *types.Type {
	params := make([]*types.Type, length)
	for i := range params {
		if params[i] = d.concrete(depth); i > 0 && d.oneIn(3) {
			params[i] = params[d.r.Intn(i)]
		}
	}
	return d.Tuple(params...)
}

func (d *drawer) concrete(depth int) *types.Type {
	switch d.r.Intn(3 + 5*min(depth, 1)) {
	case 3:
		return d.apply(types.Array, d.param(depth-1), d.IntParam(int64(d.r.Intn(3))))
	case 4:
		return d.apply(d.named("Val"), d.param(depth-1))
	case 5:
		return d.apply(d.named("Pair"), d.param(depth-1), d.param(depth-1))
	case 6, 7:
		return d.tuple(depth-1, d.r.Intn(3))
	}
	return d.named("Int", "Int", "Bool", "String")
}

func (d *drawer) param(depth int) *types.Type {
	if d.oneIn(4) {
		return d.named("Integer", "Any", "Union{Int, String}", "Vector")
	}
	return d.concrete(depth)
}

// scope returns a type around t that binds the variables it adds. If wide is not set, t is a
// parameter and the result is t for some values of the variables.
func (d *drawer) scope(t *types.Type, wide bool) *types.Type {
	outer := len(d.vars)
	t = d.structure(t, wide)
	for _, v := range slices.Backward(d.vars[outer:]) {
		t = d.UnionAll(v, t)
	}
	d.vars, d.values = d.vars[:outer], d.values[:outer]
	return t
}

func (d *drawer) around(t *types.Type, wide bool) *types.Type {
	switch n := d.r.Intn(12); {
	case n < 5:
		return d.variable(t, wide)
	case !t.IsType() || !wide:
	case n == 5:
		return types.Any
	case n == 6:
		return d.Union(d.around(t, true), d.around(d.concrete(1), true))
	case n == 7:
		return d.scope(t, true)
	}
	return d.structure(t, wide)
}

// variable returns a variable that can stand for t, and if it can, one that is already in use.
func (d *drawer) variable(t *types.Type, wide bool) *types.Type {
	for _, i := range d.r.Perm(len(d.vars)) {
		if value := d.values[i]; (value == t || wide && d.Subtype(t, value)) && !d.oneIn(4) {
			return d.vars[i]
		}
	}
	var lower, upper *types.Type
	if t.IsType() && d.oneIn(2) {
		upper = d.around(t, true)
	}
	if t.IsType() && d.oneIn(8) && (upper == nil || d.Subtype(t, upper)) {
		lower = t
	}
	v := d.NewVar(fmt.Sprint("T", len(d.vars)), lower, upper)
	d.vars, d.values = append(d.vars, v), append(d.values, t)
	return v
}

func (d *drawer) structure(t *types.Type, wide bool) *types.Type {
	if t.Kind() != types.KindData {
		return t
	}
	if p := t.TypeParam(); p != nil && wide && d.oneIn(6) {
		return p.TypeOf()
	}
	for wide && !t.IsTuple() && d.Super(t) != types.Any && d.oneIn(3) {
		t = d.Super(t)
	}
	elements, fixed := t.Params(), len(t.Params())
	open := t.IsTuple() && d.oneIn(2)
	if open {
		fixed = d.r.Intn(fixed + 1)
	}
	params := make([]*types.Type, fixed)
	for i := range params {
		params[i] = d.around(elements[i], wide && t.IsTuple())
	}
	if open {
		rest, count := d.Union(elements[fixed:]...), (*types.Type)(nil)
		if rest == types.Bottom {
			rest = d.concrete(1) // an empty Vararg may be of any type
		}
		if !wide || d.oneIn(2) {
			count = d.variable(d.IntParam(int64(len(elements)-fixed)), false)
		}
		params = append(params, d.Vararg(d.around(rest, wide), count))
	}
	if len(params) == 0 {
		return t
	}
	return d.apply(t.Name().Wrapper, params...)
}

func TestIntersectionLaws(t *testing.T) {
	f := newFixture(t)
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 1000
	properties := gopter.NewProperties(parameters)
	properties.Property("it holds every value that both operands hold", prop.ForAll(func(o overlap) bool {
		return f.Subtype(o.witness, f.Intersect(o.a, o.b))
	}, f.overlaps()))
	properties.Property("it has no free variable, and reads back equal", prop.ForAll(func(o overlap) bool {
		meet := f.Intersect(o.a, o.b)
		return !meet.HasFreeVars() && f.Equal(meet, f.typ(meet.String()))
	}, f.overlaps()))
	properties.TestingRun(t)
}
