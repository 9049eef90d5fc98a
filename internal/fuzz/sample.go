package fuzz

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

// maxSampleDepth bounds a value of a recursive type, and maxSampleSize one of a type with many shared parts.
const (
	maxSampleDepth = 8
	maxSampleSize  = 1000
)

// sampler makes values of types. Where it cannot, it gives nil.
type sampler struct {
	program *lab.Program
	lattice *lattice.Lattice
	types   *types.Universe
	random  *rand.Rand
	left    int
	// least makes every integer the least of a signed type, which is where arithmetic throws or wraps round.
	least bool
}

// newSampler is seeded by the signature, so that a call keeps its samples as the program around it shrinks.
func newSampler(p *lab.Program, l *lattice.Lattice, sig *types.Type) *sampler {
	return &sampler{program: p, lattice: l, types: l.Types, random: rand.New(rand.NewPCG(sig.Hash(), 0))}
}

func choose[T any](s *sampler, choices ...T) T { return choices[s.random.IntN(len(choices))] }

// arguments samples a call of inst, from the elements of its parameters if there are any.
func (s *sampler) arguments(inst *ir.Instance, parameters []lattice.Element) []types.Value {
	s.left = maxSampleSize
	var args []types.Value
	if parameters == nil {
		args = s.items(s.instantiate(inst.Sig), 0)
	} else if args = s.elements(parameters, 0); args != nil && inst.Method.Varargs {
		rest, ok := args[len(args)-1].(*types.Object)
		if !ok {
			return nil
		}
		args = append(args[:len(args)-1], rest.Fields...)
	}
	argTypes := make([]*types.Type, len(args))
	for i, arg := range args {
		argTypes[i] = s.types.TypeOfArg(arg)
	}
	if args == nil || !s.types.Subtype(s.types.Tuple(argTypes...), inst.Sig) {
		return nil
	}
	return args
}

func (s *sampler) elements(elements []lattice.Element, depth int) []types.Value {
	values := make([]types.Value, len(elements))
	for i, e := range elements {
		if values[i] = s.element(e, depth); values[i] == nil || !s.lattice.Contains(e, values[i]) {
			return nil
		}
	}
	return values
}

func (s *sampler) element(e lattice.Element, depth int) types.Value {
	switch e := e.(type) {
	case *types.Type:
		return s.value(e, depth)
	case *lattice.Const:
		return e.Value
	case lattice.Fact:
		const tries = 32
		for range tries {
			if v := s.value(e.Widen(), depth); v != nil && s.lattice.Contains(e, v) {
				return v
			}
		}
	case *lattice.PartialTuple:
		if fields := s.elements(e.Fields, depth+1); fields != nil {
			return s.types.NewTuple(fields...)
		}
	case *lattice.PartialStruct:
		if fields := s.elements(e.Fields, depth+1); fields != nil && e.Type.IsConcrete() && slices.EqualFunc(fields, s.types.FieldTypes(e.Type), s.types.Isa) {
			// In 1.6 the element of a field may be wider than its declared type.
			return &types.Object{Type: e.Type, Fields: fields}
		}
	}
	return nil
}

func (s *sampler) value(t *types.Type, depth int) types.Value {
	if s.left--; s.left < 0 || depth > maxSampleDepth || t == nil || !t.IsType() || t == types.Bottom {
		return nil
	}
	if v := lattice.SingleValue(t); v != nil {
		return v
	}
	switch {
	case t.Kind() == types.KindUnion:
		return s.anyOf(t.Members(), depth)
	case t.Kind() == types.KindUnionAll:
		return s.value(s.instantiate(t), depth)
	case t.IsTuple():
		if items := s.items(t, depth+1); items != nil {
			return s.types.NewTuple(items...)
		}
		return nil
	case t.TypeParam() != nil:
		return t.TypeParam()
	case t.IsConcrete():
		return s.concrete(t, depth)
	}
	return s.anyOf(s.subtypes(t), depth+1)
}

// anyOf tries each of the types, starting with a random one.
func (s *sampler) anyOf(candidates []*types.Type, depth int) types.Value {
	first := s.random.IntN(max(1, len(candidates)))
	for i := range candidates {
		if v := s.value(candidates[(first+i)%len(candidates)], depth); v != nil {
			return v
		}
	}
	return nil
}

// subtypes returns the common types, and the program's own, that lie below an abstract type.
func (s *sampler) subtypes(t *types.Type) []*types.Type {
	candidates := append([]*types.Type{
		types.Int64, types.Int64, types.Float64, types.Bool, types.UInt8, types.Nothing, types.SymbolType, types.StringType, types.Char,
		types.DataType, s.types.Tuple(types.Int64, types.Float64), s.types.Vector(types.Int64),
	}, s.program.Types()...)
	return slices.DeleteFunc(candidates, func(c *types.Type) bool { return c.IsAbstract() || !s.types.Subtype(c, t) })
}

// instantiate fills in the variables of a UnionAll, or returns nil.
func (s *sampler) instantiate(t *types.Type) *types.Type {
	for t != nil && t.Kind() == types.KindUnionAll {
		candidates := append(s.subtypes(t.Var().Upper()), t.Var().Upper())
		applied, err := s.types.Apply(t, choose(s, candidates...))
		if err != nil {
			applied, _ = s.types.Apply(t, s.types.IntParam(1)) // a length or a rank; nil if it is neither
		}
		t = applied
	}
	return t
}

// items samples the elements of a tuple type.
func (s *sampler) items(t *types.Type, depth int) []types.Value {
	if t == nil || !t.IsTuple() {
		return nil
	}
	params := t.Params()
	if last := len(params) - 1; t.HasVararg() {
		params = slices.Concat(params[:last], slices.Repeat([]*types.Type{params[last].Elem()}, s.random.IntN(3)))
	}
	return s.values(params, depth)
}

func (s *sampler) values(of []*types.Type, depth int) []types.Value {
	values := make([]types.Value, len(of))
	for i, t := range of {
		if values[i] = s.value(t, depth); values[i] == nil || !s.types.Isa(values[i], t) {
			return nil
		}
	}
	return values
}

func (s *sampler) concrete(t *types.Type, depth int) types.Value {
	switch {
	case t == types.SymbolType:
		return choose[types.Symbol](s, "up", "down")
	case t == types.StringType:
		return choose[types.String](s, "", "ab")
	case t == types.DataType:
		return choose(s, types.Int64, types.Float64, types.Nothing)
	case t.Name() == types.ArrayName:
		items := s.values(slices.Repeat(t.Params()[:1], choose(s, 0, 1, 1, 2, 2, 3, 3, 3)), depth+1)
		return &types.Vector{Type: t, Items: items}
	case t.IsKind() || t == types.IntrinsicFunction || t.Name() == types.PtrName:
		return nil
	case t.Name().Bits > 0:
		return s.scalar(t)
	}
	if fields := s.values(s.types.FieldTypes(t), depth+1); fields != nil {
		return &types.Object{Type: t, Fields: fields}
	}
	return nil
}

// scalar favours the small numbers that programs compare with, and the edges of the type.
func (s *sampler) scalar(t *types.Type) types.Value {
	x := choose(s, 0, 0, 0.5, 1, 1, 2, -1.5, math.Copysign(0, -1), 1e30, math.Inf(1), math.NaN())
	switch width := t.Name().Bits; {
	case t == types.Bool:
		return choose(s, types.True, types.False)
	case t == types.Char:
		return types.CharOf(choose(s, 'a', 'b', 'α'))
	case t == types.Float64:
		return types.Float(x)
	case t == types.Float32:
		return &types.Bits{Type: t, Bits: uint64(math.Float32bits(float32(x)))}
	case width <= 64:
		n := choose[int64](s, 0, 0, 1, 1, 2, 2, 3, 4, 7, -1, -2, 1<<(width-1), 1<<(width-1)-1)
		if s.least {
			n = 1 << (width - 1)
		}
		return &types.Bits{Type: t, Bits: uint64(n) << (64 - width) >> (64 - width)}
	}
	return nil
}
