package gen

import (
	"iter"
	"slices"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// The shrinker needs only a rough idea of scope, in which a name bound anywhere in a top-level
// statement is bound throughout it. A mistake costs a candidate, since each is loaded and tested.

// unannotated returns the definition under any macros and const.
func unannotated(n *node) *node {
	for (n.Kind == syntax.Macro || n.Kind == syntax.Const) && len(n.Args) > 0 {
		n = n.Args[len(n.Args)-1]
	}
	return n
}

// signatureOf returns the Call in the head of a method definition, or nil.
func signatureOf(n *node) *node {
	if n = unannotated(n); n.Kind == syntax.Assign || n.Kind == syntax.Function {
		return n.Args[0].Signature()
	}
	return nil
}

// headName returns the name that a definition's head, a parameter or a type variable introduces, or "".
func headName(n *node) string {
	switch n.Kind {
	case syntax.Name:
		return n.Text
	case syntax.Comparison:
		return headName(n.Args[2])
	case syntax.Macro:
		return headName(n.Args[len(n.Args)-1])
	case syntax.Decl, syntax.Subtype, syntax.Supertype:
		if len(n.Args) == 1 {
			return ""
		}
		return headName(n.Args[0])
	case syntax.Call, syntax.Curly, syntax.Where, syntax.Splat, syntax.Keyword:
		return headName(n.Args[0])
	}
	return ""
}

// definedName returns the global that a top-level statement defines or adds a method to, or "".
func definedName(statement *node) string {
	switch n := unannotated(statement); n.Kind {
	case syntax.Assign, syntax.Function, syntax.Struct, syntax.Abstract:
		return headName(n.Args[0])
	}
	return ""
}

// boundNames lists the names that a statement binds, in order.
func boundNames(statement *node) (names []string) {
	var bind func(targets ...*node)
	bind = func(targets ...*node) {
		for _, target := range targets {
			if target.Kind == syntax.Tuple || target.Kind == syntax.Parameters {
				bind(target.Args...)
			} else if text := headName(target); text != "" {
				names = append(names, text)
			}
		}
	}
	walk(statement, func(n *node) {
		switch n.Kind {
		case syntax.Assign, syntax.Function, syntax.Lambda, syntax.In, syntax.Abstract:
			if bind(n.Args[0]); n.Args[0].Signature() != nil {
				bind(n.Args[0].Signature().Args...)
			}
		case syntax.Struct:
			head := n.Args[0]
			if bind(head); head.Kind == syntax.Subtype {
				head = head.Args[0]
			}
			bind(head.Args...)
			bind(n.Args[1].Args...)
		case syntax.Where:
			bind(n.Args[1:]...)
		case syntax.Try:
			bind(n.Args[1])
		case syntax.Local, syntax.Global:
			bind(n.Args...)
		}
	})
	return names
}

// freeNames returns the names that a file uses and does not define.
func freeNames(file *node) map[string]bool {
	defined, free := map[string]bool{}, map[string]bool{}
	for _, statement := range file.Args {
		defined[definedName(statement)] = true
	}
	for _, statement := range file.Args {
		bound := map[string]bool{}
		for _, text := range boundNames(statement) {
			bound[text] = true
		}
		walk(statement, func(n *node) {
			if n.Kind == syntax.Name && !defined[n.Text] && !bound[n.Text] {
				free[n.Text] = true
			}
		})
	}
	return free
}

// closed reports whether file leaves only the allowed names undefined, and those that edits bring in.
func closed(file *node, allowed map[string]bool) bool {
	for text := range freeNames(file) {
		if !allowed[text] && text != "Int" {
			return false
		}
	}
	return true
}

func mentions(n *node, text string) bool {
	return n.IsName(text) || slices.ContainsFunc(n.Args, func(arg *node) bool { return mentions(arg, text) })
}

// withoutUnused offers the file without the definitions that no other statement leads to.
func withoutUnused(file *node) iter.Seq[*node] {
	return func(yield func(*node) bool) { yield(pruned(file)) }
}

func pruned(file *node) *node {
	owners, definitions := make([]string, len(file.Args)), map[string][]*node{}
	for i, statement := range file.Args {
		owners[i] = ownerName(statement)
		definitions[owners[i]] = append(definitions[owners[i]], statement)
	}
	used, pending := map[string]bool{"": true}, definitions[""]
	for ; len(pending) > 0; pending = pending[1:] {
		walk(pending[0], func(n *node) {
			if n.Kind == syntax.Name && !used[n.Text] {
				used[n.Text], pending = true, append(pending, definitions[n.Text]...)
			}
		})
	}
	var kept []*node
	for i, statement := range file.Args {
		if used[owners[i]] {
			kept = append(kept, statement)
		}
	}
	return withArgs(file, kept)
}

// ownerName is definedName, except that a callable struct's method belongs to the struct.
func ownerName(statement *node) string {
	if signature := signatureOf(statement); signature != nil && signature.Args[0].Kind == syntax.Decl {
		callee := signature.Args[0]
		return headName(callee.Args[len(callee.Args)-1])
	}
	return definedName(statement)
}
