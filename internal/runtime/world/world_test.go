package world_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

var recorded = flag.String("dispatch", "testdata/dispatch.jl", "a program written by testdata/record.jl")

var prelude = sync.OnceValues(load.Prelude)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func loadText(text string) *load.Program {
	return must(load.File(must(prelude()), &source.File{Name: "test.jl", Text: text}, nil))
}

// describe lists a lookup's methods by the number that ends their line, with * for one that covers.
func describe(found *world.Lookup) (words []string) {
	for _, m := range found.Matches {
		line := m.Method.At.Line()
		word := line[strings.LastIndexByte(line, ' ')+1:]
		if m.Covers {
			word += "*"
		}
		words = append(words, word)
	}
	if found.Ambiguous {
		words = append(words, "ambiguous")
	}
	if found.TooMany {
		words = append(words, "too-many")
	}
	return words
}

func commentOn(q load.Query) string {
	_, comment, _ := strings.Cut(q.At.Line(), "#")
	return strings.TrimSpace(comment)
}

func TestAgainstJulia(t *testing.T) {
	p := must(load.File(must(prelude()), must(source.Read(*recorded)), nil))
	for _, q := range p.Queries {
		view := world.View{Age: q.Age}
		all := p.World.Matches(q.Sig, view, -1)
		words := describe(all)
		slices.Sort(words)
		if p.World.Matches(q.Sig, view, 3).TooMany {
			words = append(words, "too-many")
		}
		got := strings.Join(words, " ")
		if got != commentOn(q) {
			t.Errorf("%s: %s: got %s", q.At, q.At.Line(), got)
		}
		for i, m := range all.Matches {
			for _, later := range all.Matches[i+1:] {
				if u := p.World.Types; u.Intersects(m.Sig, later.Sig) && u.MoreSpecific(later.Method.Sig, m.Method.Sig) {
					t.Errorf("%s: %s comes before %s", q.At, m.Method.Sig, later.Method.Sig)
				}
			}
		}
	}
}

func TestCalleesAgesAndOverlays(t *testing.T) {
	p := loadText(`
abstract type Callable end
struct One <: Callable end
struct Two{T} <: Callable end
(::Callable)(::Symbol) = 1
(::One)(::Symbol) = 2
(::Two{Int})(::Symbol) = 3
(::Type{T})(::One) where T<:Callable = 4
Two{Int}(::One) = 5
Base.Experimental.@MethodTable TABLE
f(x) = 6
code_typed(f, (Int,)) # 6*
f(x::Int) = 7
code_typed(f, (Real,)) # 7 6*
f(x::Int) = 8
Base.Experimental.@overlay TABLE f(x::Integer) = 9
code_typed(f, (Real,)) # 8 6*
`)
	w, u := p.World, p.World.Types
	check := func(sig *types.Type, view world.View, want string) {
		t.Helper()
		if got := strings.Join(describe(w.Matches(sig, view, -1)), " "); got != want {
			t.Errorf("%s at %v: got %q, want %q", sig, view, got, want)
		}
	}
	for _, q := range slices.Concat(p.Queries, p.Queries) {
		check(q.Sig, world.View{Age: q.Age}, commentOn(q))
	}
	for sig, want := range map[string]string{
		"Tuple{One, Symbol}":          "2*",
		"Tuple{Two{Bool}, Symbol}":    "1*",
		"Tuple{Two, Symbol}":          "3 1*",
		"Tuple{Callable, Symbol}":     "3 2 1*",
		"Tuple{Type{Two{Bool}}, One}": "4*",
		"Tuple{Type{Two{Int}}, One}":  "5*",
		"Tuple{typeof(f), Int}":       "9*",
		"Tuple{typeof(f), Real}":      "9 8 6*",
	} {
		check(must(p.Element(sig)).(*types.Type), world.View{Age: w.Age(), Overlay: true}, want)
	}

	second := p.Queries[1]
	found := w.Matches(second.Sig, world.View{Age: second.Age}, -1)
	if v := found.Valid; !v.Contains(second.Age) || v.Contains(p.Queries[0].Age) || v.Contains(p.Queries[2].Age) {
		t.Errorf("valid at %v, with queries at %d, %d and %d", v, p.Queries[0].Age, second.Age, p.Queries[2].Age)
	}
	if m, _, ok := w.Invoked(second.Sig, world.View{Age: w.Age()}); !ok || m.Method.Sig.Params()[1] != types.Any {
		t.Errorf("invoke on Real finds %v", m)
	}
	call := []types.Value{second.Sig.Params()[0].Instance(), types.Int(1)}
	for _, q := range slices.Concat(p.Queries, p.Queries) {
		view := world.View{Age: q.Age}
		want := w.Instance(w.Matches(u.Tuple(call[0].TypeOf(), types.Int64), view, 1).Matches[0])
		if got := w.Dispatch(view, call); got != want {
			t.Errorf("at age %d dispatch finds %v, want %v", q.Age, got, want)
		}
	}
}

func TestVagueMethodHidesWhatItOverlaps(t *testing.T) {
	w := world.New()
	f := w.Types.DeclareFunction("f", "Main")
	exact := &ir.Method{Sig: w.Types.Tuple(f.TypeOf(), types.Any), Defined: w.Advance()}
	vague := &ir.Method{Sig: w.Types.Tuple(f.TypeOf(), types.Integer), Defined: w.Advance()}
	w.AddMethod(exact)
	w.AddVague(vague)
	for _, c := range []struct {
		arg       types.Value
		age, want *ir.Method
	}{{types.True, exact, exact}, {types.True, vague, vague}, {types.Float(1), vague, exact}} {
		view, call := world.View{Age: c.age.Defined}, []types.Value{f, c.arg}
		if w.Dispatch(view, call).Method != c.want || w.Matches(w.Signature(call), view, 1).Matches[0].Method != c.want {
			t.Errorf("f(%s) at age %d does not reach %s", types.Repr(c.arg), view.Age, c.want.Sig)
		}
	}
}

// The paths that rule out methods cheaply must never rule out one that overlaps the call.
func TestIndexKeepsEveryOverlap(t *testing.T) {
	spelled := strings.Split("Any; DataType; Type{Int}; Type{Union{}}; Type{<:Real}; Type{<:Val}; Type{Val{3}}; Type{Val{N}} where N; "+
		"Type{Tuple{T}} where T; Type{Vector{T}} where T; Type{<:AbstractArray}; Union{Type{Int}, Type{Val{3}}}; "+
		"Union{Int8, Nothing}; Union{Char, Type{<:Integer}}; Signed; Val", "; ")
	for _, declared := range spelled {
		p := loadText("f(::(" + declared + ")) = 0")
		u, f := p.World.Types, must(p.Eval("f")).TypeOf()
		sig := func(text string) *types.Type { return u.Tuple(f, must(p.Eval(text)).(*types.Type)) }
		for _, given := range spelled {
			found := len(p.World.Matches(sig(given), world.View{Age: p.World.Age()}, -1).Matches) > 0
			if meet, _, _ := u.MatchSig(sig(given), sig(declared)); found != (meet != types.Bottom) {
				t.Errorf("f(::%s) reaches the method for %s: %v, though they meet in %s", given, declared, found, meet)
			}
		}
	}
}

func TestForksAreIndependent(t *testing.T) {
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			p := loadText(fmt.Sprintf("Base.identity(::Int) = %d\ncode_typed(identity, (Int,))", i))
			found := p.World.Matches(p.Queries[0].Sig, world.View{Age: p.World.Age()}, -1)
			if got := describe(found); !slices.Equal(got, []string{fmt.Sprint(i, "*")}) {
				t.Errorf("fork %d finds %v", i, got)
			}
		})
	}
	group.Wait()
}

// wideFunction gives one function n methods, and returns a call that only the i-th accepts for each i.
func wideFunction(n int, param func(u *types.Universe, i int) *types.Type) (*world.World, []*types.Type) {
	w := world.New()
	f := w.Types.DeclareFunction("f", "Main").TypeOf()
	calls := make([]*types.Type, n)
	for i := range calls {
		calls[i] = w.Types.Tuple(f, types.Any, param(w.Types, i))
		w.AddMethod(&ir.Method{Sig: calls[i], Defined: w.Advance()})
	}
	return w, calls
}

func abstractParam(u *types.Universe, i int) *types.Type {
	return u.Declare(types.Declaration{Name: fmt.Sprint("A", i), Abstract: true}).Wrapper
}

func TestWorkIsLinear(t *testing.T) {
	const n = 2000
	for name, param := range map[string]func(*types.Universe, int) *types.Type{
		"abstract": abstractParam,
		"union":    func(u *types.Universe, i int) *types.Type { return u.Union(abstractParam(u, i), abstractParam(u, n+i)) },
		"type":     func(u *types.Universe, i int) *types.Type { return u.TypeType(abstractParam(u, i)) },
		"vector":   func(u *types.Universe, i int) *types.Type { return u.Vector(abstractParam(u, i)) },
	} {
		w, calls := wideFunction(n, param)
		view, meter := world.View{Age: w.Age()}, w.Types.Meter()
		meter.Reset(0)
		for _, call := range calls {
			if found := w.Matches(call, view, 3); len(found.Matches) != 1 || found.Matches[0].Method.Sig != call {
				t.Fatalf("%s: %s finds %v", name, call, found)
			}
		}
		if meter.Spent() > 50*n {
			t.Errorf("%s: %d lookups took %d steps", name, n, meter.Spent())
		}
		meter.Reset(0)
		everything := w.Types.Tuple(calls[0].Params()[0], types.Any, types.Any)
		if !w.Matches(everything, view, 3).TooMany || meter.Spent() > 200 {
			t.Errorf("%s: a lookup over the limit took %d steps", name, meter.Spent())
		}
		if got := len(w.Matches(everything, view, -1).Matches); got != n {
			t.Errorf("%s: %d matches, want %d", name, got, n)
		}
	}
}

func BenchmarkTenThousandMethods(b *testing.B) {
	for b.Loop() {
		w, calls := wideFunction(10000, abstractParam)
		for _, call := range calls {
			w.Matches(call, world.View{Age: w.Age()}, 3)
		}
	}
}

func BenchmarkFork(b *testing.B) {
	w := must(prelude())
	for b.Loop() {
		w.Fork()
	}
}

func BenchmarkDispatch(b *testing.B) {
	p := loadText("")
	w, call := p.World, []types.Value{must(p.Eval("+")), types.Int(1), types.Float(2)}
	view, sig := world.View{Age: w.Age()}, w.Signature(call)
	b.Run("values", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			w.Dispatch(view, call)
		}
	})
	b.Run("remembered", func(b *testing.B) {
		for b.Loop() {
			w.Matches(sig, view, 3)
		}
	})
	b.Run("cold", func(b *testing.B) {
		for b.Loop() {
			fork := must(prelude()).Fork()
			fork.Matches(fork.Signature(call), view, 3)
		}
	})
}
