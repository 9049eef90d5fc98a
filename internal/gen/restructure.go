package gen

import (
	"iter"
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// restructurings offers files in which several places change together.
func restructurings(s site) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		if s.parent == nil {
			return
		}
		for _, edit := range []func(site) []*node{dropParameter, dropField, inlineCall, inlineVariable, flatten, dropElement, askCallee} {
			for _, file := range edit(s) {
				if !yield(pruned(file)) {
					return
				}
			}
		}
	}
}

// withoutArgument removes one argument from the signatures, calls and queries of a function.
func withoutArgument(file *node, callee string, position int) *node {
	return rewrite(file, func(n *node) *node {
		switch {
		case isQuery(n) && n.Args[1].IsName(callee) && position < len(n.Args[2].Args):
			return withArgs(n, slices.Concat(n.Args[:2], []*node{without(n.Args[2], position, position+1)}, n.Args[3:]))
		case n.Kind == syntax.Call && calleeName(n.Args[0]) == callee && position+1 < len(n.Args):
			return without(n, position+1, position+2)
		}
		return n
	})
}

// calleeName names a function or constructor; a callable struct and its instances share the name "(Type)".
func calleeName(callee *node) string {
	switch callee.Kind {
	case syntax.Decl, syntax.Call:
		owner := callee.Args[0]
		if callee.Kind == syntax.Decl {
			owner = callee.Args[len(callee.Args)-1]
		}
		return "(" + headName(owner) + ")"
	}
	return headName(callee)
}

func dropParameter(s site) (files []*node) {
	if signature := signatureOf(s.node); signature != nil && s.parent.node.Kind == syntax.Block {
		for i := range signature.Args[1:] {
			files = append(files, withoutUnusedStatics(withoutArgument(s.file(), calleeName(signature.Args[0]), i)))
		}
	}
	return files
}

// withoutUnusedStatics removes the type variables that nothing under their `where` mentions.
func withoutUnusedStatics(file *node) *node {
	return rewrite(file, func(n *node) *node {
		if n.Kind != syntax.Where {
			return n
		}
		used := slices.DeleteFunc(slices.Clone(n.Args[1:]), func(v *node) bool { return !mentions(n.Args[0], headName(v)) })
		if len(used) == 0 {
			return n.Args[0]
		}
		return headed(syntax.Where, n.Args[0], used)
	})
}

// dropField removes a field from a struct and its constructor calls, and the type parameter that was its type.
func dropField(s site) (files []*node) {
	if s.node.Kind != syntax.Struct {
		return nil
	}
	head, fields, typeName := s.node.Args[0], s.node.Args[1], headName(s.node.Args[0])
	for i, f := range fields.Args {
		file := withoutArgument(s.replace(withArgs(s.node, []*node{head, without(fields, i, i+1)})), typeName, i)
		if at := slices.IndexFunc(head.Args, func(p *node) bool { return p.Kind == syntax.Name && mentions(f, p.Text) }); at > 0 && head.Kind == syntax.Curly {
			file = rewrite(file, func(n *node) *node {
				switch {
				case n.Kind != syntax.Curly || !n.Args[0].IsName(typeName) || at >= len(n.Args):
					return n
				case len(n.Args) == 2:
					return n.Args[0]
				}
				return without(n, at, at+1)
			})
		}
		files = append(files, file)
	}
	return files
}

func substitute(n *node, values map[string]*node) *node {
	return rewrite(n, func(n *node) *node {
		if value := values[n.Text]; n.Kind == syntax.Name && value != nil {
			return value
		}
		return n
	})
}

// inlineCall replaces a call by the body of each method that has as many parameters.
func inlineCall(s site) (files []*node) {
	if s.node.Kind != syntax.Call || s.parent.parent == nil {
		return nil
	}
	for _, statement := range s.file().Args {
		signature := signatureOf(statement)
		if signature == nil || signature == s.node || len(signature.Args) != len(s.node.Args) || calleeName(signature.Args[0]) != calleeName(s.node.Args[0]) {
			continue
		}
		values := map[string]*node{}
		for i, parameter := range signature.Args {
			if values[headName(parameter)] = s.node.Args[i]; parameter.Kind == syntax.Splat {
				values[headName(parameter)] = tupleOf(s.node.Args[i])
			}
		}
		files = append(files, s.replace(substitute(unannotated(statement).Args[1], values)))
	}
	return files
}

// inlineVariable replaces the uses of a variable or global by the value assigned to it here.
func inlineVariable(s site) []*node {
	n := unannotated(s.node)
	if n.Kind != syntax.Assign || n.Args[0].Kind != syntax.Name || s.parent.node.Kind != syntax.Block {
		return nil
	}
	rest := substitute(without(s.parent.node, s.slot, s.slot+1), map[string]*node{n.Args[0].Text: n.Args[1]})
	return []*node{s.parent.replace(rest)}
}

// flatten merges a block into the block around it, and a splatted tuple into its list.
func flatten(s site) []*node {
	switch n := s.node; {
	case n.Kind == syntax.Block && s.parent.node.Kind == syntax.Block:
		return []*node{s.splice(n.Args...)}
	case n.Kind == syntax.Splat && n.Args[0].Kind == syntax.Tuple && (s.parent.node.Kind == syntax.Call || s.parent.node.Kind == syntax.Tuple):
		return []*node{s.splice(n.Args[0].Args...)}
	}
	return nil
}

// dropElement removes an element of a tuple, and lowers the integers that may index past it.
func dropElement(s site) (files []*node) {
	const longest = 8
	if s.node.Kind != syntax.Tuple || len(s.node.Args) > longest {
		return nil
	}
	for i := range len(s.node.Args) - 1 {
		files = append(files, rewrite(s.replace(without(s.node, i, i+1)), func(n *node) *node {
			if n.Kind == syntax.Number && n.Number == syntax.Int64 && int(n.Bits) > i+1 && int(n.Bits) <= len(s.node.Args) {
				return integer(int(n.Bits) - 1)
			}
			return n
		}))
	}
	return files
}

// askCallee points a query at another function, with the same argument types or with integers.
func askCallee(s site) (files []*node) {
	if !isQuery(s.node) {
		return nil
	}
	for _, statement := range s.file().Args {
		if signature := signatureOf(statement); signature != nil && signature.Args[0].Kind == syntax.Name {
			integers := tupleOf(slices.Repeat([]*node{name("Int")}, len(signature.Args)-1)...)
			for _, types := range []*node{s.node.Args[2], integers} {
				if len(types.Args) == len(integers.Args) {
					files = append(files, s.replace(apply(s.node.Args[0], signature.Args[0], types)))
				}
			}
		}
	}
	return files
}
