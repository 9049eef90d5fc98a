package load

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/source"
)

// Query is one request to infer a call.
type Query struct {
	// Number counts the file's queries from 1.
	Number int
	At     source.Location
	Text   string
	Asks   Question
	// Sig is Tuple{typeof(f), Args...}, and Age the world that the query sees.
	Sig *types.Type
	Age ir.Age
	// Err says why the query cannot be asked, and then Sig means nothing.
	Err *source.Error
}

// foundQuery is a query as it is written.
type foundQuery struct {
	node *syntax.Node
	// within is the scope around it, whose variables it might use, or nil at the top level.
	within *syntax.Node
}

// Question is what a query wants to know of a call.
type Question uint8

// The questions of code_typed and its kin, of Base.infer_effects, and of Base.infer_exception_type.
const (
	ReturnType Question = iota
	Effects
	ExceptionType
)

func questionOf(n *syntax.Node) Question {
	if n.Kind == syntax.Call || n.Kind == syntax.Macro {
		switch strings.TrimPrefix(n.Args[0].Text, "@") {
		case "infer_effects":
			return Effects
		case "infer_exception_type":
			return ExceptionType
		}
	}
	return ReturnType
}

// isToolName reports whether a function or macro is a query of Cthulhu or JET. No option of theirs changes the call.
func isToolName(name string) bool {
	switch strings.TrimPrefix(name, "@") {
	case "descend", "descend_code_typed", "descend_code_warntype", "report_call", "report_opt", "test_call", "test_opt":
		return true
	}
	return false
}

func isQueryName(name string) bool {
	switch strings.TrimPrefix(name, "@") {
	case "code_typed", "code_warntype", "code_typed_by_type", "return_types", "return_type", "infer_return_type", "infer_effects", "infer_exception_type":
		return true
	}
	return name == "@inferred" || isToolName(name)
}

func (r *reader) isQuery(n *syntax.Node) bool {
	if n.Kind != syntax.Call && n.Kind != syntax.Macro || !isQueryName(n.Args[0].Text) {
		return false
	}
	if callee := n.Args[0]; callee.Kind == syntax.Name {
		own := r.module.Lookup(callee.Text)
		return callee.Text != "return_type" && (own == nil || own.Value == nil)
	}
	return n.Args[0].Kind == syntax.Dot
}

// findQueries lists the queries of a statement, whatever it goes on to do with their results.
func (r *reader) findQueries(n *syntax.Node) []foundQuery { return r.appendQueries(nil, n, nil) }

func (r *reader) appendQueries(found []foundQuery, n, within *syntax.Node) []foundQuery {
	switch {
	case isFunction(n) || n.Kind == syntax.Struct || n.Kind == syntax.Quote:
		return found
	case r.isQuery(n):
		return append(found, foundQuery{n, within})
	case isScope(n) || n.Kind == syntax.Generator || n.Kind == syntax.Module:
		within = n
	}
	for _, part := range n.Args {
		found = r.appendQueries(found, part, within)
	}
	return found
}

// queryStatement records the queries of a statement. The code around them is skipped, unless it is a scope.
func (r *reader) queryStatement(n *syntax.Node, found []foundQuery) *source.Error {
	if isScope(n) {
		return r.localQueries(n, found)
	}
	cause := source.Unsupportedf(r.at(found[0].node.Pos), "the code around a query")
	if rest := r.addQueries(n, found); !r.skip(rest, cause) {
		return r.lose(cause)
	}
	return nil
}

// addQueries records the queries of n, and returns the part of n that Julia would run and this did not.
func (r *reader) addQueries(n *syntax.Node, found []foundQuery) *syntax.Node {
	done := map[*syntax.Node]bool{}
	for _, f := range found {
		q := r.add(r.query(f.node, func() (*types.Type, error) { return r.querySignature(f) }))
		done[f.node] = q.Err == nil && f.node.Args[0].Text != "@inferred"
	}
	return without(n, done)
}

// refuseQueries records the queries of a statement that is not run.
func (r *reader) refuseQueries(n *syntax.Node, cause *source.Error) {
	for _, f := range r.findQueries(n) {
		r.add(r.query(f.node, func() (*types.Type, error) { return nil, cause }))
	}
}

func (r *reader) add(q Query) Query {
	q.Number = len(r.program.Queries) + 1
	r.program.Queries = append(slab.Room(r.program.Queries, 1), q)
	return q
}

// without returns a copy of n that has empty blocks in place of the given nodes.
func without(n *syntax.Node, dropped map[*syntax.Node]bool) *syntax.Node {
	if dropped[n] {
		return nodeAt(n, syntax.Block)
	}
	return withArgs(n, func(part *syntax.Node) *syntax.Node { return without(part, dropped) })
}

// withArgs returns a copy of n in which each child is replaced.
func withArgs(n *syntax.Node, replace func(*syntax.Node) *syntax.Node) *syntax.Node {
	changed := *n
	changed.Args = make([]*syntax.Node, len(n.Args))
	for i, part := range n.Args {
		changed.Args[i] = replace(part)
	}
	return &changed
}

func (r *reader) query(n *syntax.Node, signature func() (*types.Type, error)) Query {
	q := Query{At: r.at(n.Pos), Asks: questionOf(n)}
	if int(n.End) <= len(r.file.Text) && n.Pos < n.End {
		q.Text = r.file.Text[n.Pos:n.End]
	} else {
		q.Text = n.String()
	}
	err := r.metered(n, func() (err error) {
		q.Sig, err = signature()
		return err
	})
	if err != nil {
		q.Err = r.positioned(n.Pos, err)
	}
	q.Age = r.world.Age()
	return q
}

func (r *reader) querySignature(q foundQuery) (*types.Type, error) {
	n := q.node
	if q.within != nil {
		return nil, source.Unsupportedf(r.at(n.Pos), "query in a generator, a module or a scope inside an expression")
	}
	args, err := r.withoutOptions(n)
	if n.Args[0].Text == "@inferred" && len(args) == 2 {
		args = args[1:] // after the type that it allows besides
	}
	switch {
	case err != nil:
		return nil, err
	case len(args) == 0 || len(args) > 2 || len(args) == 2 && n.Kind == syntax.Macro:
		return nil, source.Errorf(r.at(n.Pos), "wrong number of arguments to %s", n.Args[0].Text)
	case n.Kind == syntax.Macro:
		return r.callSignature(args[0])
	case len(args) == 1 && (n.Args[0].Text == "code_typed_by_type" || n.Args[0].Text == "return_type"):
		return r.argumentTypes(args[0])
	}
	f, err := r.evaluate(args[0])
	if err != nil {
		return nil, err
	}
	if t, ok := f.(*types.Type); ok && len(args) == 1 && isToolName(n.Args[0].Text) && t.Unwrap().IsTuple() {
		return t, nil
	}
	if len(args) == 1 {
		return r.defaultSignature(f), nil
	}
	tuple, err := r.argumentTypes(args[1])
	if err != nil {
		return nil, err
	}
	return r.signatureOf(f, tuple), nil
}

// withoutOptions returns a query's positional arguments. The options that it accepts only
// change how Julia shows the answer.
func (r *reader) withoutOptions(n *syntax.Node) ([]*syntax.Node, error) {
	var positional, options []*syntax.Node
	for i, arg := range n.Args[1:] {
		switch {
		case arg.Kind == syntax.Parameters:
			options = append(options, arg.Args...)
		case arg.Kind == syntax.Keyword, arg.Kind == syntax.Assign && n.Kind == syntax.Macro && i < len(n.Args)-2:
			options = append(options, arg)
		case i > 0 || !arg.IsName("stdout"):
			positional = append(positional, arg)
		}
	}
	for _, option := range options {
		if name := typeName(option).Text; name != "optimize" && name != "debuginfo" && !isToolName(n.Args[0].Text) {
			return nil, source.Unsupportedf(r.at(option.Pos), "query option %s", name)
		}
	}
	return positional, nil
}

func (r *reader) signatureOf(f types.Value, tuple *types.Type) *types.Type {
	u := r.world.Types
	return u.Rewrap(u.Tuple(append([]*types.Type{u.TypeOfArg(f)}, tuple.Unwrap().Params()...)...), tuple)
}

// defaultSignature is that of the function's only method, and otherwise one that covers them all.
func (r *reader) defaultSignature(f types.Value) *types.Type {
	all := r.signatureOf(f, types.AnyTuple)
	if found := r.world.Matches(all, world.View{Age: r.world.Age()}, -1).Matches; len(found) == 1 {
		return found[0].Sig
	}
	return all
}

// argumentTypes evaluates a tuple type, or a tuple or vector of types.
func (r *reader) argumentTypes(n *syntax.Node) (*types.Type, error) {
	if (n.Kind == syntax.Tuple || n.Kind == syntax.Vect) && !slices.ContainsFunc(n.Args, isSpecialArgument) {
		items := make([]types.Value, len(n.Args))
		for i, item := range n.Args {
			var err error
			if items[i], err = r.evaluate(item); err != nil {
				return nil, err
			}
		}
		return r.tupleType(n, items)
	}
	value, err := r.evaluate(n)
	if err != nil {
		return nil, err
	}
	if t, ok := value.(*types.Type); ok && t.IsType() && t.Unwrap().IsTuple() && !t.HasFreeVars() {
		return t, nil
	}
	if items, ok := itemsOf(value); ok {
		if err := r.requireFresh(n, value); err != nil {
			return nil, err
		}
		return r.tupleType(n, items)
	}
	return nil, source.Errorf(r.at(n.Pos), "expected a tuple of argument types, such as (Int,), and not %s", types.Repr(value))
}

func isSpecialArgument(n *syntax.Node) bool {
	return n.Kind == syntax.Splat || n.Kind == syntax.Keyword || n.Kind == syntax.Parameters
}

// itemsOf returns the items of a tuple, or of a vector in which all are defined.
func itemsOf(v types.Value) ([]types.Value, bool) {
	switch v := v.(type) {
	case *types.Object:
		return v.Fields, v.Type.IsTuple()
	case *types.Vector:
		return v.Items, !slices.Contains(v.Items, nil)
	}
	return nil, false
}

func (r *reader) tupleType(n *syntax.Node, items []types.Value) (*types.Type, error) {
	params := make([]*types.Type, len(items))
	for i, item := range items {
		t, _ := item.(*types.Type)
		if t == nil || !t.IsType() && !(t.IsVararg() && i == len(items)-1) {
			return nil, source.Errorf(r.at(n.Pos), "argument types must be types, and %s is not one", types.Repr(item))
		}
		if t.HasFreeVars() {
			return nil, source.Unsupportedf(r.at(n.Pos), "the argument type %s, which has a free variable", types.Repr(item))
		}
		params[i] = t
	}
	if tuple := r.world.Types.Tuple(params...); tuple != types.Bottom {
		return tuple, nil
	}
	return nil, source.Errorf(r.at(n.Pos), "no argument has type Union{}")
}
