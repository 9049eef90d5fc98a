package load

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/reader/typeexpr"
	"github.com/inferlab/inferlab/source"
)

// callSignature returns the signature of the call that n makes, as @code_typed finds it.
// An argument may also be given by its type, as ::T.
func (r *reader) callSignature(n *syntax.Node) (*types.Type, error) {
	var clauses []*syntax.Node
	for ; n.Kind == syntax.Where; n = n.Args[0] {
		clauses = append(clauses, n.Args[1:]...)
	}
	vars, scope, err := r.types.Vars(clauses, nil)
	if err != nil {
		return nil, err
	}
	parts := spelledOut(n)
	if parts == nil {
		return nil, source.Errorf(r.at(n.Pos), "expected a call, such as f(1) or f(::Int)")
	}
	var params []*types.Type
	for i, part := range parts {
		if params, err = r.appendArgument(params, part, scope); err != nil {
			return nil, err
		}
		if len(params) > 0 && params[len(params)-1].IsVararg() && (i == 0 || i < len(parts)-1) {
			return nil, source.Errorf(r.at(part.Pos), "only the last argument may be a Vararg")
		}
	}
	sig := r.world.Types.Tuple(params...)
	if sig == types.Bottom {
		return nil, source.Errorf(r.at(n.Pos), "no argument has type Union{}")
	}
	for _, v := range slices.Backward(vars) {
		sig = r.world.Types.UnionAll(v, sig)
	}
	return sig, nil
}

// spelledOut returns the function and the arguments of the call that n stands for, or nil.
func spelledOut(n *syntax.Node) []*syntax.Node {
	qualified := func(module, name string, args ...*syntax.Node) []*syntax.Node {
		f := nodeAt(n, syntax.Dot, &syntax.Node{Kind: syntax.Name, Text: module, Pos: n.Pos})
		f.Text = name
		return append([]*syntax.Node{f}, args...)
	}
	symbol := func(dot *syntax.Node) *syntax.Node {
		return &syntax.Node{Kind: syntax.Symbol, Text: dot.Text, Pos: dot.Pos}
	}
	switch n.Kind {
	case syntax.Ref:
		return qualified("Base", "getindex", n.Args...)
	case syntax.Vect:
		return qualified("Base", "vect", n.Args...)
	case syntax.Dot:
		return qualified("Base", "getproperty", n.Args[0], symbol(n))
	case syntax.Assign:
		if target := n.Args[0]; target.Kind == syntax.Dot {
			return qualified("Base", "setproperty!", target.Args[0], symbol(target), n.Args[1])
		} else if target.Kind == syntax.Ref {
			return qualified("Base", "setindex!", slices.Insert(slices.Clone(target.Args), 1, n.Args[1])...)
		}
	case syntax.Call:
		if positional, keywords := syntax.SplitKeywords(n.Args); len(keywords) > 0 {
			named := nodeAt(n, syntax.Tuple, nodeAt(n, syntax.Parameters, keywords...))
			return append(qualified("Core", "kwcall", named), positional...)
		} else if len(positional) < len(n.Args) {
			return positional
		}
		if n.Args[0].IsName("^") && len(n.Args) == 3 && n.Args[2].Kind == syntax.Number && n.Args[2].Number == syntax.Int64 {
			return qualified("Base", "literal_pow", n.Args[0], n.Args[1], nodeAt(n, syntax.Call, qualified("Base", "Val", n.Args[2])...))
		}
		return n.Args
	}
	return nil
}

// appendArgument appends the type of an argument, or those of all the arguments that it splats.
func (r *reader) appendArgument(params []*types.Type, n *syntax.Node, scope *typeexpr.Scope) ([]*types.Type, error) {
	u, splat, operand := r.world.Types, n.Kind == syntax.Splat, n
	if splat {
		operand = n.Args[0]
	}
	if r.isTypeOnly(operand) {
		annotation := operand.Args[len(operand.Args)-1]
		value, err := r.types.Eval(annotation, scope)
		if err != nil {
			return nil, err
		}
		t, _ := value.(*types.Type)
		if t == nil || !t.IsType() && t.Kind() != types.KindVar && (splat || !t.IsVararg()) {
			return nil, source.Errorf(r.at(annotation.Pos), "argument types must be types, and %s is not one", types.Repr(value))
		}
		if splat {
			t = u.Vararg(t, nil)
		}
		return append(params, t), nil
	}
	if splat {
		n = nodeAt(n, syntax.Tuple, n)
	}
	value, err := r.evaluate(n)
	if err != nil {
		return nil, err
	}
	items := []types.Value{value}
	if splat {
		items, _ = itemsOf(value)
	}
	for _, item := range items {
		params = append(params, u.TypeOfArg(item))
	}
	return params, nil
}

// isTypeOnly reports whether an argument is ::T, or x::T with a name as in a method's signature.
func (r *reader) isTypeOnly(n *syntax.Node) bool {
	return n.Kind == syntax.Decl && (len(n.Args) == 1 || n.Args[0].Kind == syntax.Name && r.Global(n.Args[0].Text).Value == nil && r.locals[n.Args[0].Text] == nil)
}
