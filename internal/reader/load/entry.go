package load

import (
	"slices"

	"github.com/inferlab/inferlab/internal/paste"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// entries runs the code of a file. An error at a prompt ends only that entry, as in the REPL.
func (r *reader) entries(code paste.Code) *source.Error {
	if slices.ContainsFunc(code.Entries, func(e paste.Entry) bool { return e.REPL }) {
		r.module.Global("ans").Unsupported = "the REPL's ans"
	}
	for _, e := range code.Entries {
		r.atPrompt = e.REPL
		switch err := r.entry(code.Text, e); {
		case err == nil:
		case err.Unsupported || !e.REPL:
			return err
		default:
			r.Warn(err)
		}
	}
	return nil
}

func (r *reader) entry(text string, e paste.Entry) *source.Error {
	if !e.REPL {
		return r.script(text[:e.End], e.Pos)
	}
	tree, err := syntax.ParseFrom(r.file, text[:e.End], e.Pos)
	if err != nil {
		return r.positioned(e.Pos, err)
	}
	return r.statement(tree)
}

// script runs each statement as soon as it is parsed. Invalid syntax is the error to give wherever it is.
func (r *reader) script(text string, start source.Pos) (failure *source.Error) {
	var trees syntax.Stream
	err := trees.Start(r.file, text, start)
	for err == nil {
		var n *syntax.Node
		var span syntax.Span
		if n, span, err = trees.Next(); n == nil {
			break
		}
		if failure == nil {
			failure = r.statement(n)
		}
		if r.program.functions.letGo(n, unreadStatement{file: r.file, text: text[:span.End], start: span.Pos}) {
			trees.Recycle()
		}
	}
	if err != nil {
		return r.positioned(start, err)
	}
	return failure
}

// AssignsGlobal applies the REPL's soft scope. In a script the variable is local, and Julia warns as this does.
func (r *reader) AssignsGlobal(name string, pos source.Pos) bool {
	if !r.isVariable(name) {
		return false
	}
	if !r.atPrompt {
		r.Warn(source.Errorf(r.at(pos), "`%s` is a new local variable here, as in a script; at the REPL it would be the global, as after `global %[1]s`", name))
	}
	return r.atPrompt
}

// isVariable reports whether the file has, or may have, a plain global of that name.
func (r *reader) isVariable(name string) bool {
	g := r.module.Lookup(name)
	return !r.isPrelude() && g != nil && g == r.module.Global(name) && g.Imported == nil && !g.Const && (g.Defined > 0 || g.Unsupported != "")
}
