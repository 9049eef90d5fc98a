package load

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/lower"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/interp"
	"github.com/inferlab/inferlab/source"
)

// MaxLocalQueries bounds how often one top-level statement may reach a query or a test.
const MaxLocalQueries = 10_000

func isTestSet(n *syntax.Node) bool { return n.Kind == syntax.Macro && n.Args[0].Text == "@testset" }

func isScope(n *syntax.Node) bool {
	return n.Kind == syntax.Let || n.Kind == syntax.For || n.Kind == syntax.While || n.Kind == syntax.Try || isTestSet(n)
}

// localRun runs a scope that holds queries. A probe takes the place of each statement that
// has a query or is a test, and hands over the local variables that it mentions.
type localRun struct {
	*reader
	// assignments counts those to each name, anywhere in the scope.
	assignments map[string]int
	probes      []probe
	reached     map[*syntax.Node]bool
	count       int
}

type probe struct {
	statement *syntax.Node
	variables []string
}

// localQueries records each query of the scope n, as often as it is reached.
func (r *reader) localQueries(n *syntax.Node, found []foundQuery) *source.Error {
	run := localRun{reader: r, assignments: map[string]int{}, reached: map[*syntax.Node]bool{}}
	walk(n, run.countAssignments)
	code := run.withProbes(n)
	r.program.Machine.Probe = run.probed
	defer func() { r.program.Machine.Probe = nil }()
	err := run.checkResultsUnused(code)
	if err == nil {
		err = r.metered(n, func() error { return r.execute(code) })
	}
	if err == nil {
		return nil
	}
	cause := r.positioned(n.Pos, err)
	for _, f := range found {
		if !run.reached[f.node] || cause.Unsupported && f.within.Kind != syntax.Let && !isTestSet(f.within) {
			r.add(r.query(f.node, func() (*types.Type, error) { return nil, cause }))
		}
	}
	if !cause.Unsupported && isTestSet(n) {
		r.Warn(cause) // a test set catches what its code throws
		return nil
	}
	return r.confine(n, err)
}

func (run *localRun) countAssignments(n *syntax.Node) bool {
	switch {
	case lower.IsDefinition(n) && n.Kind != syntax.Macro:
		run.assignments[lower.Callee(n).Text]++
	case n.Kind == syntax.Assign, n.Kind == syntax.Update, n.Kind == syntax.In:
		for _, name := range lower.PatternNames(n.Args[0]) {
			run.assignments[name]++
		}
	case n.Kind == syntax.Try:
		run.assignments[n.Args[1].Text]++
	}
	return true
}

func (run *localRun) withProbes(n *syntax.Node) *syntax.Node {
	switch {
	case isTestSet(n):
		return nodeAt(n, syntax.Let, nodeAt(n, syntax.Block), nodeAt(n, syntax.Block, run.withProbes(n.Args[len(n.Args)-1])))
	case n.Kind == syntax.Block, n.Kind == syntax.If, isScope(n):
		return withArgs(n, func(part *syntax.Node) *syntax.Node {
			if n.Kind != syntax.Block && (part.Kind != syntax.Block || n.Kind == syntax.Let && part == n.Args[0]) {
				return part
			}
			return run.withProbes(part)
		})
	case n.Kind == syntax.Macro && strings.HasPrefix(n.Args[0].Text, "@test"), len(run.findQueries(n)) > 0:
		return run.newProbe(n)
	}
	return n
}

// newProbe returns ccall(ProbeName, Any, (Any, ...), number, (@isdefined(x) ? (x,) : ())...), for each variable x of n.
func (run *localRun) newProbe(n *syntax.Node) *syntax.Node {
	leaf := func(kind syntax.Kind, text string) *syntax.Node {
		return &syntax.Node{Kind: kind, Text: text, Pos: n.Pos, End: n.End}
	}
	number := leaf(syntax.Number, "")
	number.Bits = uint64(len(run.probes))
	p, values := probe{statement: n}, nodeAt(n, syntax.Tuple, number)
	walk(n, func(name *syntax.Node) bool {
		if name.Kind == syntax.Name && run.assignments[name.Text] > 0 && !slices.Contains(p.variables, name.Text) {
			p.variables = append(p.variables, name.Text)
			defined := nodeAt(n, syntax.Macro, leaf(syntax.Name, "@isdefined"), name)
			values.Args = append(values.Args, nodeAt(n, syntax.If, defined, nodeAt(n, syntax.Tuple, name), nodeAt(n, syntax.Tuple)))
		}
		return true
	})
	run.probes = append(run.probes, p)
	anyType := leaf(syntax.Dot, "Any")
	anyType.Args = []*syntax.Node{leaf(syntax.Name, "Core")}
	return nodeAt(n, syntax.Call, leaf(syntax.Name, "ccall"), leaf(syntax.Symbol, string(interp.ProbeName)), anyType, nodeAt(n, syntax.Tuple, anyType), values)
}

// checkResultsUnused refuses a scope that needs a variable which only skipped code assigns, or whose
// queries make a closure over a variable that may be boxed: a probe hands over values, not boxes.
func (run *localRun) checkResultsUnused(code *syntax.Node) (err error) {
	skipped := map[string]bool{}
	for _, p := range run.probes {
		for _, name := range definedNames(nil, withoutMacroOptions(p.statement)) {
			skipped[name] = true
		}
	}
	check := func(root *syntax.Node) {
		walk(root, func(n *syntax.Node) bool {
			if n.Kind == syntax.Name && skipped[n.Text] {
				err = source.Unsupportedf(run.at(n.Pos), "%s, which a test or the code around a query assigns", n.Text)
			}
			isProbe := n.Kind == syntax.Call && len(n.Args) > 1 && n.Args[1].Text == string(interp.ProbeName)
			return !isProbe
		})
	}
	check(code)
	for _, p := range run.probes {
		for _, f := range run.findQueries(p.statement) {
			check(f.node)
			walk(f.node, func(n *syntax.Node) bool {
				if isFunction(n) || n.Kind == syntax.Generator {
					walk(n, func(name *syntax.Node) bool {
						if name.Kind == syntax.Name && run.assignments[name.Text] > 1 {
							err = source.Unsupportedf(run.at(name.Pos), "a closure in a query over %s, which is assigned more than once", name.Text)
						}
						return true
					})
				}
				return true
			})
		}
	}
	return err
}

// withoutMacroOptions drops the k = v that follow the expression of a @test.
func withoutMacroOptions(n *syntax.Node) *syntax.Node {
	if n.Kind == syntax.Macro && n.Args[0].Text == "@test" && len(n.Args) > 2 {
		return n.Args[1]
	}
	return n
}

func (run *localRun) probed(args []types.Value) error {
	if run.count++; run.count > MaxLocalQueries {
		panic(&budget.Exceeded{What: "queries and tests", Limit: MaxLocalQueries})
	}
	values := args[0].(*types.Object).Fields
	number, _ := types.AsInt(values[0])
	p := run.probes[number]
	run.locals = map[string]types.Value{}
	defer func() { run.locals = nil }()
	for i, name := range p.variables {
		if held := values[1+i].(*types.Object).Fields; len(held) > 0 {
			run.locals[name] = held[0]
		}
	}
	found := run.findQueries(p.statement)
	for _, f := range found {
		run.reached[f.node] = true
	}
	rest := run.addQueries(p.statement, found)
	cause := source.Unsupportedf(run.at(p.statement.Pos), "a test or the code around a query")
	mentioned := run.variablesIn(nil, rest, nil)
	for _, name := range p.variables {
		run.spoilContents(name, mentioned[name], cause)
	}
	if mayDefineAnything(rest, true) || !run.spoil(rest, cause) || len(mentioned) > 0 && !run.spoilByCalls(cause) {
		return cause
	}
	return nil
}
