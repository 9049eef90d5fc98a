package interp_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/internal/runtime/interp"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

var frozenPrelude = sync.OnceValues(load.Prelude)

// script is a loaded program, whose functions of no arguments can be called by name.
type script struct {
	*interp.Machine
	world *world.World
}

func loadScript(tb testing.TB, file *source.File) script {
	tb.Helper()
	prelude, err := frozenPrelude()
	if err != nil {
		tb.Fatal(err)
	}
	p, err := load.File(prelude, file, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return script{interp.New(p.World), p.World}
}

func loadText(tb testing.TB, text string) script {
	tb.Helper()
	return loadScript(tb, &source.File{Name: "test.jl", Text: text})
}

// outcome calls a function and spells its value, exception, refusal or limit.
func (s script) outcome(name string) (text string) {
	s.world.Types.Meter().Reset(10_000_000)
	exceeded := budget.Catch(func() {
		value, err := s.Call(world.View{Age: s.world.Age()}, s.world.Main.Lookup(name).Value)
		if text = fmt.Sprint(err); err == nil {
			text = types.Repr(value)
		}
	})
	if exceeded != nil {
		return exceeded.Error()
	}
	return text
}

func TestSemantics(t *testing.T) {
	file, err := source.Read("testdata/semantics.jl")
	if err != nil {
		t.Fatal(err)
	}
	s, checked := loadScript(t, file), 0
	for line := range strings.Lines(file.Text) {
		if code, want, ok := strings.Cut(strings.TrimSpace(line), " #> "); ok {
			name, _, _ := strings.Cut(code, "(")
			if got := s.outcome(name); got != want {
				t.Errorf("%s\n got %s\nwant %s", code, got, want)
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("no cases")
	}
}

func TestRefusalsAndLimits(t *testing.T) {
	for text, want := range map[string]string{
		"f() = try\n ccall(:getpid, Int32, ())\ncatch; 0 end": "test.jl:2:2: unsupported: running ccall(:getpid)",
		"f() = g(Ptr{Int}(UInt(8)))\ng(p) = unsafe_load(p)":   "test.jl:2:8: unsupported:",
		"f() = Core.Compiler.return_type(f, Tuple{})":         "test.jl:1:7: unsupported: Core.Compiler.return_type",
		"f() = f()":                   "over the limit of 100000 nested calls",
		"f() = while true end":        "over the limit of 10000000 steps",
		"f() = tuple((1:1000000)...)": "over the limit of 65536 splatted arguments",
		"v = Any[iterate, Core._apply_iterate]\npush!(v, v)\nf() = Core._apply_iterate(v...)": "over the limit of 100000 nested calls",
	} {
		s := loadText(t, text+"\nafter() = 1 + 1")
		if got := s.outcome("f"); !strings.HasPrefix(got, want) {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
		if got := s.outcome("after"); got != "2" {
			t.Errorf("%s\nthe next run gives %s", text, got)
		}
	}
}

func TestHookMayReenter(t *testing.T) {
	s := loadText(t, "g() = 1.5\nf() = (x = 7; (Core.Compiler.return_type(g, Tuple{}), x))")
	s.ReturnType = func(view world.View, sig *types.Type) (*types.Type, error) {
		value, err := s.Call(view, sig.Params()[0].Instance())
		if err != nil {
			return nil, errors.New("the inner run failed")
		}
		return value.TypeOf(), nil
	}
	if got := s.outcome("f"); got != "(Float64, 7)" {
		t.Errorf("got %s", got)
	}
}

func TestWrote(t *testing.T) {
	s := loadText(t, `
const CELL = Ref(0)
const LIST = [1]
count = 0
own() = (r = Ref(0); r[] = 1; v = [1]; v[1] = 2; push!(v, 3); CELL[] + LIST[1])
field() = CELL[] = 1
item() = LIST[1] = 2
grow() = push!(LIST, 2)
assign() = (global count = 1)
failed() = LIST[100] = 2
`)
	s.WatchWrites = true
	for name, want := range map[string]bool{"own": false, "field": true, "item": true, "grow": true, "assign": true, "failed": false} {
		if result := s.outcome(name); s.Wrote() != want {
			t.Errorf("%s() gives %s and Wrote is %t", name, result, !want)
		}
	}
}

func BenchmarkFibonacci(b *testing.B) {
	s := loadText(b, "fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\nf() = fib(15)")
	b.ReportAllocs()
	for b.Loop() {
		s.outcome("f")
	}
}
