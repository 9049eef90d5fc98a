package builtin

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/prop"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// sampler draws values, and elements that contain them.
type sampler struct {
	*fixture
	// Values of one group tend to make a valid call together.
	groups [][]types.Value
}

func newSampler(t *testing.T) *sampler {
	s := &sampler{fixture: newFixture(t, Defaults(), lattice.Defaults())}
	h := NewHost(s.u)
	value := func(text string) types.Value { return literal(s.element(t, "Const("+text+")")) }
	list := func(texts ...string) (vs []types.Value) {
		for _, text := range texts {
			vs = append(vs, value(text))
		}
		return vs
	}
	made := func(v, _ types.Value) types.Value { return v }
	objects := append(list("(1, :a)", "()", "(Int64, 2.5)", "nothing"),
		made(h.New(value("Point{Int64}"), list("1", "2"))), made(h.New(value("Holder"), list("Int8", "nothing"))),
		made(h.New(value("Cell"), list("1", ":a"))), made(h.New(value("Lazy"), nil)),
		made(Get(ArrayOf).Eval(h, list("Array{Int64, 1}", "1", "2"))), made(Get(ArrayNew).Eval(h, list("Array{Any, 1}", "2"))))
	names := list("0", "1", "2", ":x", ":y", "true")
	kinds := list("Int64", "Float64", "Real", "Any", "Union{}", "Union", "Tuple", "Type", "Wrap", "Point", "Point{Int64}", "Holder", "Cell", "Lazy",
		"Union{Int64, Nothing}", "Union{Cell, Holder}", "Tuple{Int64, Vararg{Real}}", "Tuple{Int8, String}", "Array{Int64, 1}")
	s.groups = [][]types.Value{
		list("0", "1", "-1", "7", "Int64", "Float64"), list("0.0", "-2.5", "1.0e300", "Int64", "Float32"), list("true", "false"),
		list(`"aé"`, `""`, ":type", ":const", ":sin", "'c'", "1", "2"),
		slices.Concat(objects, names, names), slices.Concat(kinds, names), slices.Concat(kinds, objects),
	}
	return s
}

// cover returns some element that contains v.
func (s *sampler) cover(random *rand.Rand, v types.Value) lattice.Element {
	t := v.TypeOf()
	choices := elements(constOf(v), constOf(v), t, t, t.Name().Wrapper, s.u.Union(t, types.Nothing), types.Any)
	if v := typeValue(v); v == nil {
		choices = append(choices, s.u.Super(t))
	} else {
		choices = append(choices, s.u.TypeType(v), s.u.TypeType(v), s.subtypesOf(v), s.u.Union(s.u.TypeType(v), s.u.TypeType(types.Int8)))
	}
	if o, ok := v.(*types.Object); ok && t.IsTuple() {
		var fields []lattice.Element
		for _, f := range o.Fields {
			fields = append(fields, s.cover(random, f))
		}
		choices = append(choices, s.l.TupleOf(fields))
	}
	return choices[random.Intn(len(choices))]
}

// call is the arguments of a call, as values and as elements.
type call struct {
	values   []types.Value
	elements []lattice.Element
}

func (c call) String() string {
	var text []string
	for i, v := range c.values {
		text = append(text, fmt.Sprintf("%s in %s", types.Repr(v), c.elements[i]))
	}
	return fmt.Sprintf("%q", text)
}

func (s *sampler) calls(a arity) gopter.Gen {
	return func(p *gopter.GenParameters) *gopter.GenResult {
		var c call
		group := s.groups[p.Rng.Intn(len(s.groups))]
		for range min(a.least+p.Rng.Intn(3), a.most) {
			v := group[p.Rng.Intn(len(group))]
			c.values, c.elements = append(c.values, v), append(c.elements, s.cover(p.Rng, v))
		}
		return gopter.NewGenResult(c, gopter.NoShrinker)
	}
}

// verdict explains how an evaluation contradicts what was inferred for it, or is empty.
func (s *sampler) verdict(inferred Result, value, thrown types.Value) string {
	_, refused := thrown.(*Refusal)
	switch {
	case refused || inferred.Effects.Has(ir.Undefined) && thrown != nil:
	case inferred.Effects.Has(ir.Throws) == (inferred.Exception == types.Bottom):
		return fmt.Sprintf("effects %s, but exception type %s", inferred.Effects, inferred.Exception)
	case thrown != nil && !inferred.Effects.Has(ir.Throws):
		return "claimed not to throw, but " + outcomeOf(nil, thrown)
	case thrown == nil && !s.l.Contains(inferred.Element, value):
		return fmt.Sprintf("inferred %s, but gave %s", inferred.Element, types.Repr(value))
	}
	return ""
}

func TestInferenceCoversEvaluation(t *testing.T) {
	s := newSampler(t)
	h := NewHost(s.u)
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 600
	properties := gopter.NewProperties(parameters)
	for _, r := range Rows() {
		if r.Real {
			continue // these need the types of a real Julia
		}
		properties.Property(r.Name, prop.ForAll(func(c call) string {
			inferred := r.Infer(s.l, s.s, c.elements)
			value, thrown := r.Eval(h, c.values)
			// Julia leaves an unchecked division by zero undefined, and yet gives it no effect.
			if thrown == types.DivideError.Instance() && r.Cost == Get(SdivInt).Cost {
				return ""
			}
			return s.verdict(inferred, value, thrown)
		}, s.calls(r.arity)))
	}
	properties.Property("new", prop.ForAll(func(c call) string {
		value, thrown := h.New(c.values[0], c.values[1:])
		if thrown != nil && thrown.TypeOf() == types.ErrorException {
			return "" // too few fields, which lowering rules out
		}
		return s.verdict(New(s.l, s.s, c.elements[0], c.elements[1:]), value, thrown)
	}, s.calls(atLeast(1))))
	properties.Property("splatnew", prop.ForAll(func(c call) string {
		value, thrown := h.SplatNew(c.values[0], c.values[1])
		return s.verdict(SplatNew(s.l, s.s, c.elements[0], c.elements[1]), value, thrown)
	}, s.calls(exactly(2))))
	properties.TestingRun(t, gopter.NewFormatedReporter(false, 200, t.Output()))
}
