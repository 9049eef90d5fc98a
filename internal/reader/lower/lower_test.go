package lower_test

import (
	"flag"
	"os"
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

var update = flag.Bool("update", false, "rewrite the expected code in testdata/shapes.jl")

var sharedPrelude = sync.OnceValues(load.Prelude)

func loadText(t *testing.T, text string) (*load.Program, error) {
	t.Helper()
	prelude, err := sharedPrelude()
	if err != nil {
		t.Fatal(err)
	}
	return load.File(prelude, &source.File{Name: "a.jl", Text: text}, nil)
}

// methodsOfF returns the methods of the function f that text defines, fewest arguments first.
func methodsOfF(t *testing.T, text string) []*ir.Method {
	t.Helper()
	p, err := loadText(t, text)
	if err != nil {
		t.Fatal(err)
	}
	var methods []*ir.Method
	for _, m := range p.World.Matches(p.Query("f(::Any...)").Sig, world.View{Age: p.World.Age(), Overlay: true}, -1).Matches {
		if !m.Method.Library {
			methods = append(methods, m.Method)
		}
	}
	slices.SortStableFunc(methods, func(a, b *ir.Method) int { return a.NumArgs - b.NumArgs })
	return methods
}

// The file holds programs between lines "#---", each followed by the code of f in lines "#> ".
func TestShapes(t *testing.T) {
	const path, separator = "testdata/shapes.jl", "#---\n"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	chunks := strings.Split(string(text), separator)
	for i, chunk := range chunks {
		chunks[i], _, _ = strings.Cut(chunk, "#> ")
		for _, m := range methodsOfF(t, chunks[i]) {
			code, err := m.Body()
			if err != nil {
				t.Fatal(err)
			}
			for line := range strings.Lines(m.Sig.String() + "\n" + code.String()) {
				chunks[i] += "#> " + line
			}
		}
		if chunks[i] != chunk && !*update {
			t.Errorf("got\n%s\nwant\n%s", chunks[i], chunk)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(chunks, separator)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnnotations(t *testing.T) {
	type annotations struct {
		inline, constProp          ir.Hint
		assumed                    ir.Assumptions
		noSpecialize               uint64
		noSpecializeInfer, overlay bool
	}
	const removable = ir.NotEffectFree | ir.Throws | ir.MayLoop
	for text, want := range map[string]annotations{
		"@inline f(x = 1) = x":                                           {inline: ir.HintAlways},
		"Base.@propagate_inbounds f(x) = x":                              {inline: ir.HintAlways},
		"f(x) = (@noinline; x)":                                          {inline: ir.HintNever},
		"f(x) = @noinline first(x)":                                      {},
		"@noinline Base.@constprop :aggressive f(x) = x":                 {inline: ir.HintNever, constProp: ir.HintAlways},
		"function f(x)\n Base.@constprop :none\n x\n end":                {constProp: ir.HintNever},
		"Base.@assume_effects :removable f(x) = x":                       {assumed: ir.Assumptions{Never: removable}},
		"Base.@assume_effects :removable !:nothrow f(x) = x":             {assumed: ir.Assumptions{Never: removable &^ ir.Throws}},
		"f(x) = (Base.@assume_effects :nothrow; x)":                      {assumed: ir.Assumptions{Never: ir.Throws}},
		"f(x) = Base.@assume_effects :terminates_locally while x end":    {assumed: ir.Assumptions{TerminatesLocally: true}},
		"Base.@nospecializeinfer f(x, @nospecialize(y::Real)) = x":       {noSpecialize: 1 << 2, noSpecializeInfer: true},
		"f(x, y, z) = (@nospecialize x z; y)":                            {noSpecialize: 1<<1 | 1<<3},
		"f(x, y) = (@nospecialize; y)":                                   {noSpecialize: 1<<1 | 1<<2},
		"function f end\nBase.Experimental.@overlay table f(x::Int) = x": {overlay: true},
	} {
		methods := methodsOfF(t, text)
		if len(methods) == 0 {
			t.Errorf("%s: no method", text)
		}
		for _, m := range methods {
			if got := (annotations{m.Inline, m.ConstProp, m.Assumed, m.NoSpecialize, m.NoSpecializeInfer, m.Overlay}); got != want {
				t.Errorf("%s\n got %+v\nwant %+v", text, got, want)
			}
		}
	}
}

func TestLongFunctionHasFewSlots(t *testing.T) {
	text := "function f(x, c)\n" + strings.Repeat("x = c ? x + 1 : 0\n", 1000) + "x\nend"
	code, err := methodsOfF(t, text)[0].Body()
	if err != nil || len(code.Slots) > 40 {
		t.Fatalf("got %d slots and error %v", len(code.Slots), err)
	}
	p, _ := loadText(t, text)
	if value, err := p.Eval("f(1, true)"); err != nil || !types.Identical(value, types.Int(1001)) {
		t.Errorf("got %v and error %v, want 1001", value, err)
	}
}

func TestLimits(t *testing.T) {
	for want, body := range map[string]string{
		"levels of nested branches": strings.Repeat("x && ", 200_001) + "x",
		"iterators in one for":      "for " + strings.Repeat("_ in x, ", 250) + "_ in x end",
		"clauses in one generator":  "(1" + strings.Repeat(" for _ in x", 251) + ")",
		"default arguments":         "(" + strings.Repeat("_ = 1, ", 251) + ") -> 1",
		"expressions in a method":   strings.Repeat("try x finally ", 40) + strings.Repeat("nothing; ", 1000) + strings.Repeat(" end", 40),
	} {
		if _, err := loadText(t, "f(x) = "+body); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the limit on %s", err, want)
		}
	}
}
