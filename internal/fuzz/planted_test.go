package fuzz_test

import (
	"errors"
	"flag"
	"runtime"
	"slices"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

var (
	plantedRuns = flag.Int64("planted", 0, "compare steered and blind campaigns of this many programs on the planted faults")
	plantedSeed = flag.Uint64("seed", 1, "the seed of those campaigns")
)

// refiner is a layer with no elements of its own.
type refiner func(l *lattice.Lattice, op lattice.Op) lattice.Element

func (refiner) Merge(*lattice.Lattice, lattice.Element, lattice.Element) lattice.Element { return nil }

func (f refiner) Refine(l *lattice.Lattice, op lattice.Op) lattice.Element {
	if refined := f(l, op); refined != nil && l.Leq(refined, lattice.Plain(op.Result)) {
		return refined
	}
	return nil
}

// limiting leaves a call to the stock limiter unless f gives a signature.
func limiting(f func(*infer.Call) *types.Type) lab.Plugin {
	return func(c *infer.Config) {
		stock := c.Limiter
		c.Limiter = limiter(func(call *infer.Call) *types.Type {
			sig := f(call)
			if sig == nil {
				sig, _ = stock.Limit(call, call.Stack())
			}
			return sig
		})
	}
}

func constantInt(e lattice.Element) (int64, bool) {
	if v := lattice.SingleValue(e); v != nil {
		return types.AsInt(v)
	}
	return 0, false
}

func members(e lattice.Element) []*types.Type {
	if t, ok := e.(*types.Type); ok && t.Kind() == types.KindUnion {
		return t.Members()
	}
	return nil
}

func lastType(c *infer.Call) *types.Type { return c.Lattice.Widen(c.Args[len(c.Args)-1]) }

// Each of these is a heuristic for some corner of the language, and is wrong only in a corner of that.
var plantedFaults = []struct {
	name, property string
	plugin         lab.Plugin
}{
	{"a limiter for keyword calls that reuses the first signature in the third round", "soundness", limiting(func(c *infer.Call) *types.Type {
		if c.BaseName() != "kwcall" {
			return nil
		}
		switch frames := slices.Collect(c.Stack().Of(c.Method)); {
		case len(frames) < 2:
			return c.Sig
		case len(c.Args) == 4 && frames[0].Caller().Instance().Method.Name != frames[1].Caller().Instance().Method.Name:
			return frames[1].Instance().Sig
		}
		return c.Method.Sig
	})},
	{"a limiter for mutable arguments that never limits a vector of pairs", "termination", limiting(func(c *infer.Call) *types.Type {
		switch t := lastType(c).Unwrap(); {
		case t.Name() == types.ArrayName && t.Params()[0].Name() != nil && t.Params()[0].Name().Name == "Pair":
			return c.Sig
		case t.IsMutable() && !c.Method.Library:
			return c.Method.Sig
		}
		return nil
	})},
	{"a merger of partial structs that forgets one side of a variable with three fields", "soundness", lab.WithMerger(merger(func(at infer.Join, old, next lattice.Element) lattice.Element {
		a, first := old.(*lattice.PartialStruct)
		b, second := next.(*lattice.PartialStruct)
		switch {
		case !first || !second || a.Type != b.Type:
			return at.Default(old, next)
		case len(a.Fields) == 3 && at.Kind == infer.JoinVariable:
			return old
		}
		return a.Type
	}))},
	{"a merger of long unions that drops Char from one with a tuple", "soundness", lab.WithMerger(merger(func(at infer.Join, old, next lattice.Element) lattice.Element {
		merged := at.Default(old, next)
		switch all := members(merged); {
		case len(all) < 3:
			return merged
		case slices.Contains(all, types.Char) && slices.ContainsFunc(all, (*types.Type).IsTuple):
			return at.Lattice.Subtract(merged.(*types.Type), types.Char, 0)
		}
		return types.Any
	}))},
	{"a layer for shifts of constants that takes 0 << n for 0, and also 7 << n", "soundness", lab.WithLayer(refiner(func(_ *lattice.Lattice, op lattice.Op) lattice.Element {
		if op.Name == "<<" {
			if n, ok := constantInt(op.Args[0]); ok && n%7 == 0 && op.Result == types.Int64 {
				return &lattice.Const{Value: types.Int(0)}
			}
		}
		return nil
	}))},
	{"a layer for x === x that forgets which of two variables of a union it has", "soundness", lab.WithLayer(refiner(func(_ *lattice.Lattice, op lattice.Op) lattice.Element {
		if op.Name == "===" && len(op.Slots) == 2 && min(op.Slots[0], op.Slots[1]) >= 0 && members(op.Args[0]) != nil {
			if op.Slots[0] == op.Slots[1] || len(members(op.Args[0])) > 2 && op.Args[0] == op.Args[1] {
				return lattice.BoolConst(true)
			}
		}
		return nil
	}))},
	{"a strategy that knows division by a constant cannot throw, even by -1", "soundness", lab.WithStrategy(rule(func(c *infer.Call, r *infer.Result) bool {
		if c.BaseName() != "div" || len(c.Args) != 3 {
			return false
		}
		n, ok := constantInt(c.Args[2])
		r.Effects &^= ir.Throws
		return ok && n != 0
	}))},
	{"a strategy for methods that return unions, which cuts a long one under const-prop", "soundness", lab.WithStrategy(rule(func(c *infer.Call, r *infer.Result) bool {
		all := members(r.Element)
		if len(all) > 2 && c.Caller.How() == ir.ConstProp {
			r.Element = c.Lattice.Types.Union(all[1:]...)
		}
		return all != nil && !c.Method.Library
	}))},
	{"evaluation of calls that may loop, which overlooks random numbers in one with three arguments", "soundness", lab.WithEvaluation(func(callee *ir.Instance, args []lattice.Element, effects ir.Effects, run bool) bool {
		overlooked := ir.MayLoop
		if len(args) == 4 {
			overlooked = ir.Unknown
		}
		return run || !callee.Method.Library && effects.Has(ir.MayLoop) && (effects&^overlooked).Foldable() && callee.Method.Inline == ir.HintAlways
	})},
	{"a pass that swaps operands in code with a handler, even those of a division", "verify", lab.WithPass(opt.Pass{Name: "swap", Run: func(_ *lattice.Lattice, f *ir.Func) {
		if !slices.ContainsFunc(f.Nodes, func(n ir.Node) bool { return n.Op == ir.OpEnter }) {
			return
		}
		for _, n := range f.Nodes {
			if n.Op != ir.OpCall || len(n.Args) != 3 {
				continue
			}
			if callee, ok := lattice.SingleValue(f.ElementOf(n.Args[0])).(*types.Builtin); ok && slices.Contains([]string{"add_int", "mul_int", "and_int", "div_float"}, callee.Name) {
				n.Args[1], n.Args[2] = n.Args[2], n.Args[1]
			}
		}
	}})},
}

// programsUntilFound returns 0 if the campaign finds nothing that the stock engine is free of.
func programsUntilFound(t *testing.T, c fuzz.Campaign) (runs int64) {
	enough, stock, seen := errors.New("enough"), c.Subject, map[string]bool{}
	stock.Config.Plugins = nil
	c.Found = func(r *fuzz.Report, f *fuzz.Finding) error {
		if !seen[f.Cause] && len(reduce(t, stock, f.Program)) == 0 {
			runs = r.Runs
			return enough
		}
		seen[f.Cause] = true
		return nil
	}
	if _, err := c.Run(t.Context()); err != nil && err != enough {
		t.Fatal(err)
	}
	return runs
}

// TestPlantedFaults prints the table of docs/fuzzing.md.
func TestPlantedFaults(t *testing.T) {
	if *plantedRuns == 0 {
		t.Skip("it takes minutes: give -planted RUNS")
	}
	defer runtime.KeepAlive(make([]byte, 64<<20)) // as in Options.Test
	for _, way := range []string{"steered", "blind"} {
		t.Run(way, func(t *testing.T) {
			found := 0
			for _, p := range plantedFaults {
				c := campaign(t, p.property, "1.12", *plantedRuns)
				c.Seed, c.Jobs, c.Steer, c.Config.Plugins = *plantedSeed, 1, way == "steered", []lab.Plugin{p.plugin}
				runs := programsUntilFound(t, c)
				t.Logf("%6d %s", runs, p.name)
				found += int(min(runs, 1))
			}
			if t.Logf("found %d", found); way == "steered" && found < len(plantedFaults)-1 {
				t.Errorf("steering missed more than one")
			}
		})
	}
}
