package fuzz

import (
	"context"
	"slices"
	"strconv"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// expose gives a wider call that no answer shows a query of its own, and shrinks that program instead.
// A bug report needs an answer that real Julia prints. It does nothing if the call cannot be written.
func (s Subject) expose(ctx context.Context, f *Finding, tree *syntax.Node, found fault) {
	if found.call == nil {
		return
	}
	caller, err := syntax.Parse(&source.File{Text: callerOf(*found.call)})
	if err != nil {
		return
	}
	definitions := slices.DeleteFunc(slices.Clone(tree.Args), func(n *syntax.Node) bool {
		return n.Kind == syntax.Call && n.Args[0].IsName("code_typed")
	})
	exposed := syntax.New(syntax.Block, append(definitions, caller.Args...)...)
	if shown, ok := s.has(exposed, f.Cause); ok && shown.evidence != nil {
		f.show(exposed, shown)
		s.shrink(ctx, f, exposed)
	}
}

// callerOf writes a function that makes the call, taking what is not constant as arguments, and a query of it.
func callerOf(call diagnose.Call) string {
	var w callWriter
	body := "(" + w.element(call.Args[0]) + ")(" + w.list(call.Args[1:]) + ")"
	return "caller(" + w.parameters + ") = " + body + "\ncode_typed(caller, (" + w.types + "))"
}

// callWriter collects the caller's parameters. Each list keeps a comma after its last item.
type callWriter struct {
	parameters, types string
	count             int
}

func (w *callWriter) list(elements []lattice.Element) (text string) {
	for _, e := range elements {
		text += w.element(e) + ", "
	}
	return text
}

func (w *callWriter) element(e lattice.Element) string {
	e = lattice.Plain(e)
	if v := lattice.SingleValue(e); v != nil {
		return types.Repr(v)
	}
	switch e := e.(type) {
	case *lattice.PartialTuple:
		return "(" + w.list(e.Fields) + ")"
	case *lattice.PartialStruct:
		return e.Type.String() + "(" + w.list(e.Fields) + ")"
	}
	w.count++
	name := "x" + strconv.Itoa(w.count)
	w.parameters, w.types = w.parameters+name+", ", w.types+e.String()+", "
	return name
}
