package ir_test

import (
	"math/rand"
	"slices"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

func node(op ir.Op, e lattice.Element, target int32, args ...ir.Operand) ir.Node {
	return ir.Node{Op: op, Index: target, Args: args, Element: e}
}

// guardedChoice returns valid IR with a diamond, a phi, a try region and a boxed variable.
func guardedChoice() *ir.Func {
	method, one := &ir.Method{Name: "choose"}, ir.LiteralOf(types.Int(1))
	return &ir.Func{
		Instance: &ir.Instance{Method: method},
		Args:     []lattice.Element{types.Any, types.Bool},
		Sites:    []ir.Site{{Method: method}},
		Nodes: []ir.Node{
			node(ir.OpGotoIfNot, types.Any, 2, ir.SlotOf(1)),
			node(ir.OpCopy, types.Int64, 0, one),
			node(ir.OpPhi, types.Int64, 0, one, ir.ValueOf(1)),
			node(ir.OpNew, types.Box, 0, ir.LiteralOf(types.Box), one),
			node(ir.OpUpsilon, types.Int64, 0, ir.ValueOf(2)),
			node(ir.OpEnter, types.Any, 4),
			node(ir.OpLeave, types.Any, 1),
			node(ir.OpReturn, types.Any, 0, one),
			node(ir.OpCatchPhi, types.Int64, 0, ir.ValueOf(4)),
			node(ir.OpReturn, types.Any, 0, ir.ValueOf(8)),
		},
		Blocks: []ir.BasicBlock{
			{Start: 0, End: 1, Succs: []int32{1, 2}},
			{Start: 1, End: 2, Preds: []int32{0}, Succs: []int32{2}},
			{Start: 2, End: 6, Preds: []int32{0, 1}, Succs: []int32{3, 4}},
			{Start: 6, End: 8, Preds: []int32{2}},
			{Start: 8, End: 10, Preds: []int32{2}},
		},
		Debug: []ir.DebugRecord{
			{Slot: 2, Name: "x", Type: types.Any, Value: ir.ValueOf(3), Deref: true},
			{Slot: 2, Name: "x", Type: types.Any, Value: ir.ValueOf(2)},
		},
	}
}

func newLattice() *lattice.Lattice { return lattice.New(types.NewUniverse(), lattice.Defaults()) }

func TestVerifierNamesRuleAndInstruction(t *testing.T) {
	one := ir.LiteralOf(types.Int(1))
	for _, c := range []struct {
		name   string
		damage func(*ir.Func)
		rule   ir.Rule
		node   int
	}{
		{"empty block", func(f *ir.Func) { f.Blocks[1].End = 1 }, ir.RuleBlocks, -1},
		{"node in no block", func(f *ir.Func) { f.Nodes = append(f.Nodes, f.Nodes[9]) }, ir.RuleBlocks, -1},
		{"early return", func(f *ir.Func) { f.Nodes[6] = f.Nodes[7] }, ir.RuleBlocks, 6},
		{"stale successor", func(f *ir.Func) { f.Nodes[0].Index = 3 }, ir.RuleEdges, 0},
		{"falls off the end", func(f *ir.Func) { f.Nodes[9], f.Blocks[4].Succs = f.Nodes[1], []int32{5} }, ir.RuleEdges, 9},
		{"missing predecessor", func(f *ir.Func) { f.Blocks[2].Preds = []int32{0} }, ir.RuleEdges, -1},
		{"operand out of range", func(f *ir.Func) { f.Nodes[7].Args[0] = ir.ValueOf(99) }, ir.RuleOperands, 7},
		{"operand with no value", func(f *ir.Func) { f.Nodes[7].Args[0] = ir.ValueOf(6) }, ir.RuleOperands, 7},
		{"too few operands", func(f *ir.Func) { f.Nodes[7].Args = nil }, ir.RuleOperands, 7},
		{"phi lacks an input", func(f *ir.Func) { f.Nodes[2].Args = f.Nodes[2].Args[:1] }, ir.RulePhi, 2},
		{"late phi", func(f *ir.Func) { f.Nodes[4] = f.Nodes[2] }, ir.RulePhi, 4},
		{"literal feeds a catch phi", func(f *ir.Func) { f.Nodes[8].Args[0] = one }, ir.RuleCatchPhi, 8},
		{"upsilon is read", func(f *ir.Func) { f.Nodes[7].Args[0] = ir.ValueOf(4) }, ir.RuleCatchPhi, 7},
		{"value from one arm", func(f *ir.Func) { f.Nodes[7].Args[0] = ir.ValueOf(1) }, ir.RuleDominance, 7},
		{"phi inputs swapped", func(f *ir.Func) { slices.Reverse(f.Nodes[2].Args) }, ir.RuleDominance, 2},
		{"literal of another type", func(f *ir.Func) { f.Nodes[1].Element = types.Float64 }, ir.RuleTypes, 1},
		{"too many fields", func(f *ir.Func) { f.Nodes[3].Args = append(f.Nodes[3].Args, one) }, ir.RuleTypes, 3},
		{"no element", func(f *ir.Func) { f.Nodes[2].Element = nil }, ir.RuleTypes, 2},
		{"copy between types", func(f *ir.Func) { f.Nodes[6] = node(ir.OpCopyMemory, types.Any, 0, ir.ValueOf(2), ir.ValueOf(3)) }, ir.RuleCopyTypes, 6},
		{"deref of a value", func(f *ir.Func) { f.Debug[1].Deref = true }, ir.RuleDebugDeref, 2},
		{"no such field", func(f *ir.Func) { f.Debug[1].Fragment = []int32{0} }, ir.RuleDebugFragment, 2},
		{"field of another type", func(f *ir.Func) {
			f.Debug[1] = ir.DebugRecord{Slot: 3, Type: types.ErrorException, Value: ir.ValueOf(2), Fragment: []int32{0}}
		}, ir.RuleDebugFragment, 2},
		{"two types", func(f *ir.Func) { f.Debug[1].Type = types.Box }, ir.RuleDebugType, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			f, verifier := guardedChoice(), ir.Verifier{Lattice: newLattice()}
			if v := verifier.Check("before", f); v != nil {
				t.Fatalf("valid IR was rejected: %v", v)
			}
			c.damage(f)
			if v := verifier.Check("damage", f); v == nil || v.Rule != c.rule || v.Node != c.node || v.Pass != "damage" {
				t.Errorf("got %#v, want rule %s at node %d", v, c.rule, c.node)
			}
		})
	}
}

// randomFlow returns blocks that each have an earlier predecessor, with other edges in any direction.
func randomFlow(seed int64) *ir.Func {
	random := rand.New(rand.NewSource(seed))
	f := &ir.Func{Blocks: make([]ir.BasicBlock, 2+random.Intn(10))}
	for b := 1; b < len(f.Blocks); b++ {
		f.Blocks[b].Preds = []int32{int32(random.Intn(b))}
		for range random.Intn(3) {
			f.Blocks[b].Preds = append(f.Blocks[b].Preds, int32(random.Intn(len(f.Blocks))))
		}
	}
	return f
}

// reachesEntry reports whether a path leads back from b to the entry without passing avoided.
func reachesEntry(f *ir.Func, b, avoided int, seen map[int]bool) bool {
	if b == avoided || seen[b] {
		return false
	}
	seen[b] = true
	return b == 0 || slices.ContainsFunc(f.Blocks[b].Preds, func(p int32) bool { return reachesEntry(f, int(p), avoided, seen) })
}

func TestDominatorsMatchTheDefinition(t *testing.T) {
	properties := gopter.NewProperties(gopter.DefaultTestParametersWithSeed(1))
	properties.Property("a dominates b when no path avoids a", prop.ForAll(func(seed int64) bool {
		f := randomFlow(seed)
		d := f.Dominators()
		for a := range f.Blocks {
			for b := range f.Blocks {
				if d.Dominates(a, b) == reachesEntry(f, b, a, map[int]bool{}) {
					return false
				}
			}
		}
		return true
	}, gen.Int64()))
	properties.TestingRun(t)
}
