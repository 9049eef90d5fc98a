package load

import (
	"errors"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/lower"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// statement runs top-level code. What is outside the subset becomes a warning if its effect
// can be confined to the names that it defines.
func (r *reader) statement(n *syntax.Node) *source.Error {
	switch {
	case n.Kind == syntax.Block && !slices.ContainsFunc(n.Args, isLocal):
		for _, part := range n.Args {
			if err := r.statement(part); err != nil {
				return err
			}
		}
		return nil
	case n.Kind == syntax.Macro && n.Args[0].Text == "@static" && len(n.Args) == 2:
		return r.statement(n.Args[1])
	case r.program.lost != nil:
		r.refuseQueries(n, r.program.lost)
		return nil
	case n.Kind == syntax.Module && n.Text == "module" && r.aliases[n.Args[0].Text] == nil:
		return r.defineModule(n)
	case n.Kind == syntax.If:
		return r.conditional(n)
	case !r.isPrelude():
		r.program.functions.add(n)
		if found := r.findQueries(n); len(found) > 0 {
			return r.queryStatement(n, found)
		}
	}
	code := untimed(n)
	err := r.metered(n, func() error { return r.execute(code) })
	if _, tooLong := errors.AsType[pastLimit](err); tooLong && code != n {
		err = source.Unsupportedf(r.at(n.Pos), "timed code that is too long to run")
	}
	return r.confine(n, err)
}

// untimed returns the statement, or the assignment, without a @time around its code.
func untimed(n *syntax.Node) *syntax.Node {
	switch {
	case n.Kind == syntax.Macro && (n.Args[0].Text == "@time" || n.Args[0].Text == "@timev") && len(n.Args) == 2:
		return untimed(n.Args[1])
	case n.Kind == syntax.Assign && !lower.IsDefinition(n) && untimed(n.Args[1]) != n.Args[1]:
		return nodeAt(n, syntax.Assign, n.Args[0], untimed(n.Args[1]))
	}
	return n
}

func isLocal(n *syntax.Node) bool { return n.Kind == syntax.Local }

// conditional runs the chosen branch of a top-level if, which may hold definitions.
func (r *reader) conditional(n *syntax.Node) *source.Error {
	parts := n.Args
	for ; len(parts) >= 2; parts = parts[2:] {
		var value types.Value
		err := r.metered(parts[0], func() (err error) {
			value, err = r.evaluate(parts[0])
			return err
		})
		if err != nil {
			cause := r.positioned(parts[0].Pos, err)
			if cause.Unsupported {
				r.refuseQueries(n, cause)
			}
			return r.confine(n, cause)
		}
		holds, isBool := types.AsBool(value)
		if !isBool {
			return source.Errorf(r.at(parts[0].Pos), "non-boolean (%v) used in boolean context", value.TypeOf())
		}
		if holds {
			return r.statement(parts[1])
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return r.statement(parts[0])
}

func (r *reader) execute(n *syntax.Node) error {
	switch {
	case lower.IsDefinition(n):
		return orNil(r.lowerer.Define(n))
	case n.Kind == syntax.Global && len(n.Args) == 1 && n.Args[0].Kind == syntax.Decl:
		return r.declareGlobal(n.Args[0])
	case n.Kind == syntax.Global && len(n.Args) == 1 && n.Args[0].Kind != syntax.Name && n.Args[0].Kind != syntax.Tuple:
		return r.execute(n.Args[0])
	case n.Kind == syntax.Function && (n.Args[0].Kind == syntax.Name || n.Args[0].Kind == syntax.Dot):
		_, err := r.Function(n.Args[0], false)
		return err
	case n.Kind == syntax.Struct, n.Kind == syntax.Abstract, n.Kind == syntax.Primitive && r.isPrelude():
		return r.declareType(n)
	case n.Kind == syntax.Const:
		return r.constant(n.Args[0])
	case n.Kind == syntax.Assign && n.Args[0].Kind == syntax.Curly:
		return r.constant(n)
	case n.Kind == syntax.Assign && n.Args[0].Kind == syntax.Decl && n.Args[0].Args[0].Kind == syntax.Name:
		return r.typedGlobal(n)
	case n.Kind == syntax.Import:
		return r.importNames(n)
	case n.Kind == syntax.Macro && n.Args[0].Text == "@MethodTable" && len(n.Args) == 2:
		return r.methodTable(n)
	case n.Kind == syntax.Macro && n.Args[0].Text == "@max_methods" && len(n.Args) == 3:
		return r.maxMethods(n.Args[1], n.Args[2])
	case r.isPrelude() && n.Kind == syntax.Macro && n.Args[0].Text == "@several":
		return r.markSeveral(n.Args[1])
	case r.isPrelude() && n.Signature() != nil:
		return orNil(r.lowerer.Placeholder(n))
	case n.Kind == syntax.Module:
		return source.Unsupportedf(r.at(n.Pos), "a baremodule, or a module that replaces another")
	case n.Kind == syntax.MacroDef, n.Kind == syntax.Primitive:
		return source.Unsupportedf(r.at(n.Pos), "%v", n.Kind)
	}
	_, err := r.run(n, nil)
	return err
}

// orNil keeps a nil *source.Error from becoming a non-nil error.
func orNil(err *source.Error) error {
	if err == nil {
		return nil
	}
	return err
}

func (r *reader) declareType(n *syntax.Node) error {
	declared, err := r.types.Declare(n, r.name)
	if err != nil {
		return err
	}
	name := declared.Name
	name.Within = r.path
	if old, ok := r.Global(name.Name).Value.(*types.Type); ok && r.redeclares(name, old) {
		name = old.Unwrap().Name()
	}
	if err := r.bindConstant(typeName(n), name.Wrapper); err != nil || n.Kind != syntax.Struct {
		return err
	}
	return orNil(r.lowerer.Constructors(name, n.Pos, declared.Others))
}

// redeclares reports whether a new type only repeats the old one of its name, which Julia then keeps.
func (r *reader) redeclares(name *types.TypeName, old *types.Type) bool {
	u, was := r.world.Types, old.Unwrap().Name()
	if was == nil || was.Wrapper != old || was.Abstract != name.Abstract || was.Mutable != name.Mutable || was.MinInitialised != name.MinInitialised ||
		!slices.Equal(was.FieldNames, name.FieldNames) || !slices.Equal(was.ConstFields, name.ConstFields) {
		return false
	}
	// Each is compared as one tuple of its parameters, supertype and fields.
	summary := func(n *types.TypeName) *types.Type {
		body := n.Wrapper.Unwrap()
		parts := slices.Concat([]*types.Type{u.Super(body)}, body.Params(), u.FieldTypes(body))
		return u.Rewrap(u.Tuple(parts...), n.Wrapper)
	}
	return was.Name == name.Name && was.Within == name.Within && u.Equal(summary(name), summary(was))
}

// typeName returns the name that a type declaration defines.
func typeName(n *syntax.Node) *syntax.Node {
	for n.Kind != syntax.Name && len(n.Args) > 0 {
		n = n.Args[0]
	}
	return n
}

// constant runs the assignment after `const`.
func (r *reader) constant(n *syntax.Node) error {
	if n.Kind == syntax.Global && len(n.Args) == 1 {
		n = n.Args[0]
	}
	if lower.IsDefinition(n) {
		return r.execute(n)
	}
	if n.Kind != syntax.Assign {
		return source.Errorf(r.at(n.Pos), `expected assignment after "const"`)
	}
	target, initialiser := n.Args[0], n.Args[1]
	switch target.Kind {
	case syntax.Curly: // A{T} = B{T} means A = B{T} where T
		initialiser = nodeAt(n, syntax.Where, append([]*syntax.Node{initialiser}, target.Args[1:]...)...)
		target = target.Args[0]
	case syntax.Tuple, syntax.Decl:
		return r.constantPattern(n)
	}
	if target.Kind != syntax.Name {
		return source.Errorf(r.at(target.Pos), "invalid assignment location %q", target.String())
	}
	if m := r.moduleAt(initialiser); m != nil {
		r.aliases[target.Text] = m
		return nil
	}
	value, err := r.evaluate(initialiser)
	if err != nil {
		return err
	}
	return r.bindConstant(target, value)
}

// constantPattern makes the assignment to local variables, and then binds their values.
func (r *reader) constantPattern(assignment *syntax.Node) error {
	names := nodeAt(assignment, syntax.Tuple)
	for _, name := range lower.PatternNames(assignment.Args[0]) {
		names.Args = append(names.Args, &syntax.Node{Kind: syntax.Name, Text: name, Pos: assignment.Pos})
	}
	values, err := r.run(nodeAt(assignment, syntax.Let, nodeAt(assignment, syntax.Block, assignment), names), nil)
	for i := 0; err == nil && i < len(names.Args); i++ {
		err = r.bindConstant(names.Args[i], values.(*types.Object).Fields[i])
	}
	return err
}

func nodeAt(place *syntax.Node, kind syntax.Kind, args ...*syntax.Node) *syntax.Node {
	return &syntax.Node{Kind: kind, Pos: place.Pos, End: place.End, Args: args}
}

// typedGlobal runs x::T = value.
func (r *reader) typedGlobal(n *syntax.Node) error {
	if err := r.declareGlobal(n.Args[0]); err != nil {
		return err
	}
	_, err := r.run(nodeAt(n, syntax.Assign, n.Args[0].Args[0], n.Args[1]), nil)
	return err
}

// declareGlobal runs the declaration x::T.
func (r *reader) declareGlobal(n *syntax.Node) error {
	if len(n.Args) != 2 || n.Args[0].Kind != syntax.Name {
		return source.Errorf(r.at(n.Pos), `invalid syntax in "global" declaration`)
	}
	t, err := r.types.Type(n.Args[1], nil)
	if err != nil {
		return err
	}
	g := r.Global(n.Args[0].Text)
	old := g.Type
	if old == nil && g.Defined > 0 { // any code that assigns it has made it untyped
		old = types.Any
	}
	if g.Const || old != nil && !r.world.Types.Equal(old, t) {
		return source.Errorf(r.at(n.Pos), "cannot set type for global %s. It already has a value or is already set to a different type", g.Name)
	}
	r.Assigned(g.Name).Type = t
	return nil
}

// maxMethods runs Base.Experimental.@max_methods limit function f end.
func (r *reader) maxMethods(limit, def *syntax.Node) error {
	if limit.Kind != syntax.Number || limit.Number != syntax.Int64 || limit.Bits < 1 || limit.Bits > 255 {
		return source.Errorf(r.at(limit.Pos), "max_methods must be an integer from 1 to 255")
	}
	if def.Kind != syntax.Function || len(def.Args) != 1 {
		return source.Errorf(r.at(def.Pos), "@max_methods applies to a declaration such as `function f end`")
	}
	f, err := r.Function(def.Args[0], false)
	if err != nil {
		return err
	}
	name := f.TypeOf().Name()
	if name.Module != r.name || !name.IsFunction {
		return source.Unsupportedf(r.at(def.Pos), "@max_methods on anything but the file's own function")
	}
	name.MaxMethods = int(limit.Bits)
	return nil
}

func (r *reader) methodTable(n *syntax.Node) error {
	if r.program.hasTable {
		return source.Unsupportedf(r.at(n.Pos), "a second method table")
	}
	r.program.hasTable = true
	r.mark(n.Args[1].Text, source.Unsupportedf(r.at(n.Pos), "a method table as a value"))
	return nil
}
