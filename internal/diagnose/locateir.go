package diagnose

import (
	"cmp"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// searchIR finds the first statement of a semi-concrete frame that the other run knows better.
// The two runs share no code, so statements are paired by their place in the source, through inlined calls.
func (w *locator) searchIR(f, other *frameRecord) bool {
	revisits, code := f.revisits()
	if code == nil || other == nil {
		return false
	}
	feeds := feedingNodes(code)
	for i, s := range revisits {
		node := &code.Nodes[i]
		if !feeds[i] || s == nil || s.After == nil || node.Op.EndsBlock() || node.Op == ir.OpPhi || node.Op == ir.OpUpsilon {
			continue
		}
		restored, callee := w.counterpart(other, code.Locate(i), s.After)
		if restored == nil {
			continue
		}
		if node.Op == ir.OpInvoke && callee != nil && w.descend(s.At, s.refined, callee) {
			return true
		}
		return w.blame(f, code, revisits, i, s.After, restored)
	}
	for i, s := range revisits {
		if code.Nodes[i].Op == ir.OpReturn && s != nil && s.After != nil {
			if x := code.Nodes[i].Args[0]; x.Kind != ir.Literal && w.lost(elementIn(f, code, revisits, x), other.result) {
				got := elementIn(f, code, revisits, x)
				if x.Kind == ir.Value {
					i = int(x.Index)
				}
				return w.blame(f, code, revisits, i, got, other.result)
			}
		}
	}
	return false
}

// feedingNodes flags the nodes whose values can reach a return or decide a branch.
func feedingNodes(code *ir.Func) []bool {
	feeds := make([]bool, len(code.Nodes))
	var todo []int32
	for i, n := range code.Nodes {
		if n.Op == ir.OpReturn || n.Op == ir.OpGotoIfNot {
			todo = append(todo, int32(i))
		}
	}
	for k := 0; k < len(todo); k++ {
		for _, x := range code.Nodes[todo[k]].Args {
			if x.Kind == ir.Value && !feeds[x.Index] {
				feeds[x.Index], todo = true, append(todo, int32(x.Index))
			}
		}
	}
	return feeds
}

// revisits returns the last report on each node of a semi-concrete frame.
func (f *frameRecord) revisits() (last []*step, code *ir.Func) {
	for _, s := range f.steps {
		if s.Kind == infer.Revisited {
			if code == nil {
				code, last = s.Code, make([]*step, len(s.Code.Nodes))
			}
			last[s.Index] = s
		}
	}
	if code == nil {
		return nil, nil
	}
	// Nodes after a back edge are reported only if they are evaluated again.
	for i := slices.IndexFunc(code.Nodes, func(n ir.Node) bool { return loopsBack(code, n) }); i >= 0 && i < len(last); i++ {
		if last[i] == nil {
			last[i] = &step{Event: infer.Event{At: code.Locate(i)[0], Index: i, After: code.Nodes[i].Element}}
		}
	}
	return last, code
}

func loopsBack(code *ir.Func, n ir.Node) bool {
	return n.Op == ir.OpPhi && slices.ContainsFunc(code.Blocks, func(b ir.BasicBlock) bool {
		return slices.ContainsFunc(b.Succs, func(to int32) bool { return code.Blocks[to].Start <= b.Start })
	})
}

func elementIn(f *frameRecord, code *ir.Func, revisits []*step, x ir.Operand) lattice.Element {
	if x.Kind == ir.Slot {
		return f.params[x.Index]
	}
	if x.Kind == ir.Value && revisits[x.Index] != nil {
		return revisits[x.Index].After
	}
	return code.ElementOf(x)
}

// counterpart returns what frame f knows of the statement at a chain of places, innermost first, if that is
// narrower than got. For a call it also returns the callee's frame. One place may hold several statements.
func (w *locator) counterpart(f *frameRecord, chain []source.Location, got lattice.Element) (restored lattice.Element, callee *frameRecord) {
	var known []*step
	f.collect(chain, &known)
	for _, s := range known {
		switch ask.Relate(w.lattice, got, s.After) {
		case ask.Same:
			return nil, nil
		case ask.Wider:
			restored, callee = s.After, s.source()
		}
	}
	return restored, callee
}

func (f *frameRecord) collect(chain []source.Location, into *[]*step) {
	if f == nil {
		return
	}
	if f.how == ir.SemiConcrete {
		revisits, code := f.revisits()
		for i, s := range revisits {
			if s != nil && s.After != nil && slices.Equal(code.Locate(i), chain) {
				*into = append(*into, &step{Event: infer.Event{After: s.After, How: ir.SemiConcrete}, refined: s.refined})
			}
		}
		return
	}
	outer := chain[len(chain)-1]
	for i, in := range f.typed.Code.Instrs {
		if f.typed.Code.File != outer.File || in.Pos != outer.Pos || f.typed.Stmts[i].Element == nil || in.Op.EndsBlock() {
			continue
		}
		found := &step{Event: infer.Event{After: f.typed.Stmts[i].Element}}
		seen := map[*ir.Method]bool{}
		for _, s := range slices.Backward(f.steps) {
			if s.Kind != infer.Called || s.Index != i || seen[s.Callee.Method] {
				continue
			}
			seen[s.Callee.Method] = true
			found.How, found.plain, found.refined = s.How, s.plain, s.refined
			if len(chain) > 1 {
				s.source().collect(chain[:len(chain)-1], into)
			}
		}
		if len(chain) == 1 {
			*into = append(*into, found)
		}
	}
}

// blame says why node i stayed wide: because of a join that feeds it, or else for its own reason.
func (w *locator) blame(f *frameRecord, code *ir.Func, revisits []*step, i int, got, restored lattice.Element) bool {
	reason := infer.Reason("the cache forgot its constants, and none of its operands has changed")
	if s := revisits[i]; s != nil {
		if code.Nodes[i].Op == ir.OpInvoke && s.Reason != "" || len(code.Nodes[i].Args) > 0 && s.Reason == "" {
			reason = cmp.Or(s.Reason, "the optimised statement says less than the source did")
		}
	}
	if join, why := feedingJoin(code, revisits, i); why != "" {
		i, reason = join, why
	} else if call := feedingForeignCall(f, code, revisits, i); call >= 0 {
		i, reason = call, "an inlined ccall is not evaluated, though its arguments are constant"
	}
	chain := code.Locate(i)
	detail := code.Statement(i)
	for _, x := range code.Nodes[i].Args {
		if x.Kind == ir.Value && revisits[x.Index] != nil && revisits[x.Index].After == lattice.Element(types.SimpleVector) {
			reason = "the optimiser made a splatted tuple an svec, whose contents inference cannot see"
			detail += ", after " + code.Statement(int(x.Index))
		}
	}
	if name := code.VariableOf(i); name != "" {
		detail += ", which holds " + name
	}
	if len(chain) > 1 {
		detail += ", inlined from " + code.Sites[code.Nodes[i].Site].Method.Name
	}
	at := chain[max(0, slices.IndexFunc(chain, func(l source.Location) bool { return l.File == chain[len(chain)-1].File }))]
	return w.decide(Decision{Heuristic: BySemiConcrete, Reason: reason, Detail: detail, At: at, Got: got, Restored: restored})
}

// feedingJoin looks at node i and its operands, and through plain phis, for a kind of join that is never narrowed.
func feedingJoin(code *ir.Func, revisits []*step, i int) (int, infer.Reason) {
	const noCondition = "a comparison narrows no variable, as no condition is formed"
	todo, seen := []int{i}, map[int]bool{}
	for k := 0; k < len(todo); k++ {
		n := todo[k]
		if seen[n] || revisits[n] != nil && (revisits[n].After == nil || lattice.SingleValue(revisits[n].After) != nil) {
			continue
		}
		seen[n] = true
		node := &code.Nodes[n]
		switch {
		case node.Op == ir.OpCatchPhi:
			return n, "a variable that crosses into a catch block is not refined"
		case node.Op == ir.OpPhi && slices.ContainsFunc(node.Args, func(x ir.Operand) bool { return x.Kind == ir.Value && int(x.Index) >= n }):
			return n, "a loop variable starts from its cached type, and feeds itself"
		case node.Op == ir.OpPhi || node.Op == ir.OpPi || n == i:
			for _, x := range node.Args {
				if x.Kind == ir.Value {
					todo = append(todo, int(x.Index))
				}
			}
		}
	}
	if comparesArgument(code, revisits, todo) {
		return i, noCondition
	}
	return i, ""
}

// comparesArgument reports whether one of the nodes uses a value that an undecided === has looked at.
func comparesArgument(code *ir.Func, revisits []*step, nodes []int) bool {
	for c, test := range code.Nodes[:nodes[0]] {
		if test.Op != ir.OpCall || revisits[c] == nil || revisits[c].After != lattice.Element(types.Bool) {
			continue
		}
		if row := builtin.Of(lattice.SingleValue(code.ElementOf(test.Args[0]))); row == nil || row.Code != builtin.Egal && row.Code != builtin.Isa {
			continue
		}
		for _, n := range nodes {
			if slices.ContainsFunc(code.Nodes[n].Args, func(x ir.Operand) bool { return x.Kind != ir.Literal && slices.Contains(test.Args[1:], x) }) {
				return true
			}
		}
	}
	return false
}

// feedingForeignCall returns a ccall on constants that node i is computed from, or -1.
func feedingForeignCall(f *frameRecord, code *ir.Func, revisits []*step, i int) int {
	open := func(x ir.Operand) bool {
		if x.Kind == ir.Absent {
			return false
		}
		e := elementIn(f, code, revisits, x)
		return e != nil && lattice.SingleValue(e) == nil
	}
	for todo, seen := []int{i}, map[int]bool{}; len(todo) > 0; todo = todo[1:] {
		node := &code.Nodes[todo[0]]
		if node.Op == ir.OpForeign && !slices.ContainsFunc(node.Args, open) {
			return todo[0]
		}
		for _, x := range node.Args {
			if n := int(x.Index); x.Kind == ir.Value && !seen[n] && open(x) {
				seen[n], todo = true, append(todo, n)
			}
		}
	}
	return -1
}
