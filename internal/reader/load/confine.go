package load

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/lower"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// confine deals with the outcome of the statement n. If it is only unsupported, or too long to run at a
// prompt, the statement is skipped: all that it could have defined or changed is marked, and loading goes on.
func (r *reader) confine(n *syntax.Node, outcome error) *source.Error {
	if outcome == nil {
		return nil
	}
	err := r.positioned(n.Pos, outcome)
	if _, tooLong := errors.AsType[pastLimit](outcome); tooLong && r.atPrompt {
		err = source.Unsupportedf(err.Location, "%s", err.Message)
	}
	if !err.Unsupported || r.isPrelude() {
		return err
	}
	if !r.skip(n, err) {
		return r.lose(err)
	}
	r.Warn(err)
	return nil
}

// skip marks all that n could have defined or changed, and reports whether that can be told.
func (r *reader) skip(n *syntax.Node, cause *source.Error) bool {
	switch {
	case lower.IsDefinition(n) && r.extendsUnsupported(lower.Callee(n)):
		r.skipExtension(lower.Callee(n), cause)
		return true
	case lower.IsDefinition(n):
		if !r.isOwnName(lower.Callee(n)) {
			return false
		}
	case mayDefineAnything(n, false):
		return false
	case n.Kind == syntax.Struct:
		r.declareStandIn(n)
	}
	for _, name := range definedNames(nil, n) {
		r.mark(name, cause)
	}
	return r.spoil(n, cause)
}

// lose refuses all that follows skipped code which could have defined anything: the whole file, unless it has queries above.
func (r *reader) lose(cause *source.Error) *source.Error {
	if len(r.program.Queries) == 0 {
		return cause
	}
	r.Warn(cause)
	r.program.lost = cause
	return nil
}

// mark makes every use of a name unsupported, because its definition is. The message gives
// the root cause, however many definitions lie between.
func (ns *namespace) mark(name string, cause *source.Error) {
	if g := ns.module.Global(name); g.Unsupported == "" {
		g.Imported, g.Unsupported = nil, name+dependsOn+rootCause(cause)
	}
}

const dependsOn = ", which depends on "

func rootCause(cause *source.Error) string {
	if _, root, derived := strings.Cut(cause.Message, dependsOn); derived {
		return root
	}
	return strings.TrimPrefix(cause.Message, "unsupported: ") + " at " + cause.Location.String()
}

// declareStandIn keeps the place in the hierarchy of a struct that cannot be declared, so that
// its methods do not stand in the way of calls on other types.
func (r *reader) declareStandIn(n *syntax.Node) {
	if declared, err := r.types.Declare(nodeAt(n, syntax.Abstract, n.Args[0]), r.name); err == nil {
		r.standIns[declared.Name.Name] = declared.Name.Wrapper
	}
}

// UpperBound returns a supertype of a type that cannot be evaluated.
func (r *reader) UpperBound(n *syntax.Node) *types.Type {
	u := r.world.Types
	if n.Kind == syntax.Subtype && len(n.Args) == 1 {
		return r.UpperBound(n.Args[0])
	}
	head := n
	if n.Kind == syntax.Curly {
		head = n.Args[0]
	}
	if head.Kind != syntax.Name {
		return types.Any
	}
	g := r.Global(head.Text).Resolve()
	if g.Unsupported != "" {
		return cmp.Or(r.standIns[head.Text], types.Any)
	}
	switch t, _ := g.Value.(*types.Type); {
	case n.Kind != syntax.Curly || t == nil || t == types.UnionKind || !t.IsType():
		return types.Any
	case t == types.AnyType && len(n.Args) == 2:
		v := u.NewVar("T", types.Bottom, r.UpperBound(n.Args[1]))
		return u.UnionAll(v, u.TypeType(v))
	default:
		return t
	}
}

// extendsUnsupported reports whether callee is a function, or a type or an object of a type,
// that no query can reach anyway.
func (r *reader) extendsUnsupported(callee *syntax.Node) bool {
	if m := r.qualifier(callee); m != nil {
		return m.Global(callee.Text).Resolve().Unsupported != ""
	}
	return slices.ContainsFunc(callee.Args, r.extendsUnsupported)
}

func (r *reader) isOwnName(callee *syntax.Node) bool {
	_, imported := r.imports[callee.Text]
	return callee.Kind == syntax.Name && !imported
}

// harmlessMacros define nothing but what their arguments visibly do.
var harmlessMacros = []string{
	"@allocated", "@allocations", "@assert", "@belapsed", "@benchmark", "@btime", "@code_llvm", "@code_lowered", "@code_native",
	"@debug", "@doc", "@elapsed", "@enum", "@error", "@fastmath", "@inbounds", "@info", "@inline", "@isdefined",
	"@kwdef", "@noinline", "@printf", "@show", "@simd", "@sprintf", "@test", "@test_broken",
	"@test_throws", "@testset", "@time", "@timed", "@timev", "@view", "@views", "@warn", "@which",
}

// changesAnyModule reports whether n names a way to define or assign what the code does not spell out.
func changesAnyModule(n *syntax.Node) bool {
	return (n.Kind == syntax.Name || n.Kind == syntax.Dot) && slices.Contains([]string{
		"@eval", "delete_method", "eval", "evalfile", "include", "include_string", "includet", "setglobal!", "swapglobal!", "modifyglobal!",
	}, n.Text)
}

// mayDefineAnything reports whether n could define names or methods that definedNames does not
// list. local says that a plain definition here would be a local function.
func mayDefineAnything(n *syntax.Node, local bool) bool {
	switch n.Kind {
	case syntax.Import:
		return true
	case syntax.Name, syntax.Dot:
		if changesAnyModule(n) {
			return true
		}
	case syntax.Module:
		return true
	case syntax.MacroDef, syntax.Struct, syntax.Lambda, syntax.Quote:
		return false
	case syntax.Global:
		local = false
	case syntax.Let, syntax.For, syntax.While, syntax.Try:
		local = true
	case syntax.Macro:
		if name := n.Args[0].Text; name == "@eval" || !lower.IsDefinition(n) && !slices.Contains(harmlessMacros, name) && !isQueryName(name) {
			return true
		}
		local = local || n.Args[0].Text == "@testset"
	}
	if lower.IsDefinition(n) {
		return !local || lower.Callee(n).Kind != syntax.Name
	}
	return slices.ContainsFunc(n.Args, func(part *syntax.Node) bool { return mayDefineAnything(part, local) })
}

// definedNames appends the globals that the top-level code n defines or assigns.
func definedNames(names []string, n *syntax.Node) []string {
	if lower.IsDefinition(n) {
		return append(names, typeName(lower.Callee(n)).Text)
	}
	switch n.Kind {
	case syntax.Struct, syntax.Abstract, syntax.Primitive, syntax.Module, syntax.Function:
		return append(names, typeName(n).Text)
	case syntax.Assign, syntax.Update:
		if n.Args[0].Kind == syntax.Curly {
			return append(names, typeName(n).Text)
		}
		names = append(names, lower.PatternNames(n.Args[0])...)
	case syntax.Global:
		return appendDeclared(names, n)
	case syntax.Let, syntax.For, syntax.While, syntax.Try:
		return appendGlobals(names, n)
	case syntax.MacroDef, syntax.Lambda, syntax.Generator, syntax.Quote:
		return names
	case syntax.Macro:
		switch n.Args[0].Text {
		case "@enum":
			return appendDeclared(names, nodeAt(n, syntax.Block, n.Args[1:]...))
		case "@testset":
			return appendGlobals(names, n)
		}
	}
	for _, part := range n.Args {
		names = definedNames(names, part)
	}
	return names
}

// appendDeclared appends the names of a list of declarations, each perhaps with a type and a value.
func appendDeclared(names []string, list *syntax.Node) []string {
	for _, item := range list.Args {
		if item.Kind == syntax.Assign || item.Kind == syntax.Update {
			item = item.Args[0]
		}
		if item.Kind == syntax.Block {
			names = appendDeclared(names, item)
		} else {
			names = append(names, lower.PatternNames(item)...)
		}
	}
	return names
}

// appendGlobals appends the names that local code declares global.
func appendGlobals(names []string, n *syntax.Node) []string {
	if n.Kind == syntax.Global {
		return appendDeclared(names, n)
	}
	for _, part := range n.Args {
		names = appendGlobals(names, part)
	}
	return names
}
