package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/source"
)

// header is a method definition taken apart.
type header struct {
	pos  source.Pos
	name string
	// call is the signature without its where clauses and return type.
	call *syntax.Node
	// callee is what stands before the parentheses, and nil for an anonymous function.
	callee *syntax.Node
	// params holds room for the object called, and then the positional parameters.
	params   []param
	keywords []param
	where    []*syntax.Node // outermost first
	returns  *syntax.Node
	body     *syntax.Node
	notes    *notes
}

// heads is the storage of headers.
type heads struct {
	headers slab.Of[header]
	params  slab.Of[param]
}

// param is one parameter of a method.
type param struct {
	name string
	// The type is annotation, or known, or known{annotation} if both are set; the closure's own if own; else Any.
	known      *types.Type
	own        bool
	annotation *syntax.Node
	// pattern is what the argument is destructured into, and fallback is its default value.
	pattern, fallback *syntax.Node
	// splat marks x..., whose type is that of each item; variadic marks x::Vararg too.
	splat, variadic bool
	noSpecialize    bool
}

const selfName = "#self#"

var closureSelf = param{name: selfName, own: true}

// withoutMacros returns what the macros around n, if any, are applied to.
func withoutMacros(n *syntax.Node) *syntax.Node {
	for n.Kind == syntax.Macro && len(n.Args) > 1 {
		n = n.Args[len(n.Args)-1]
	}
	return n
}

// IsDefinition reports whether n, under any macros, defines a method of a named function or of a type.
func IsDefinition(n *syntax.Node) bool {
	n = withoutMacros(n)
	return (n.Kind == syntax.Assign || n.Kind == syntax.Function && len(n.Args) == 2) && n.Args[0].Signature() != nil
}

// Callee returns what stands before the parentheses of a definition.
func Callee(def *syntax.Node) *syntax.Node { return withoutMacros(def).Args[0].Signature().Args[0] }

func (l *Lowerer) header(n *syntax.Node) *header {
	def := withoutMacros(n)
	h := l.heads.headers.One()
	*h = header{pos: def.Pos, call: def.Args[0], body: def.Args[1], notes: l.methodNotes(n, def.Args[1])}
	for h.call.Kind == syntax.Where || h.call.Kind == syntax.Decl && len(h.call.Args) == 2 {
		if h.call.Kind == syntax.Where {
			h.where = append(h.where, h.call.Args[1:]...)
		} else {
			h.returns = h.call.Args[1]
		}
		h.call = h.call.Args[0]
	}
	params := h.call.Args
	if def.Kind != syntax.Lambda {
		h.callee, params = params[0], params[1:]
		h.name = calleeName(h.callee)
	}
	if last := len(params) - 1; last >= 0 && params[last].Kind == syntax.Parameters {
		h.keywords, params = l.readParams(make([]param, len(params[last].Args)), params[last].Args, h.notes), params[:last]
	}
	h.params = l.heads.params.Take(1 + len(params))
	l.checkDefaults(l.readParams(h.positional(), params, h.notes), params)
	return h
}

func (h *header) positional() []param { return h.params[1:] }

// paramsWith returns the positional parameters after self.
func (h *header) paramsWith(self param) []param {
	h.params[0] = self
	return h.params
}

// calleeName is the name that a method goes by: its function's, or that of the type it is called on.
func calleeName(callee *syntax.Node) string {
	for callee.Kind != syntax.Name && callee.Kind != syntax.Dot && len(callee.Args) > 0 {
		switch {
		case callee.Kind == syntax.Decl, callee.Kind == syntax.Curly && callee.Args[0].IsName("Type"):
			callee = callee.Args[len(callee.Args)-1]
		default:
			callee = callee.Args[0]
		}
	}
	return callee.Text
}

func (l *Lowerer) readParams(params []param, nodes []*syntax.Node, notes *notes) []param {
	for i, n := range nodes {
		p := &params[i]
		l.readParam(p, n)
		p.noSpecialize = p.noSpecialize || notes.noSpecializeAll || slices.Contains(notes.noSpecialize, p.name)
		if p.variadic && i < len(nodes)-1 {
			l.invalid(n.Pos, `invalid "..." on non-final argument`)
		}
	}
	return params
}

func (l *Lowerer) readParam(p *param, n *syntax.Node) {
	switch {
	case n.Kind == syntax.Name:
		p.name = n.Text
	case n.Kind == syntax.Tuple:
		p.pattern = n
	case n.Kind == syntax.Decl && p.annotation == nil:
		p.annotation = n.Args[len(n.Args)-1]
		p.variadic = p.variadic || namesVararg(p.annotation)
		if len(n.Args) == 2 {
			l.readParam(p, n.Args[0])
		}
	case n.Kind == syntax.Splat && !p.splat:
		p.splat, p.variadic = true, true
		l.readParam(p, n.Args[0])
	case (n.Kind == syntax.Keyword || n.Kind == syntax.Assign) && p.fallback == nil:
		p.fallback = n.Args[1]
		l.readParam(p, n.Args[0])
	case n.Kind == syntax.Macro && len(n.Args) == 2 && (macroName(n) == "@nospecialize" || macroName(n) == "@specialize"):
		p.noSpecialize = macroName(n) == "@nospecialize"
		l.readParam(p, n.Args[1])
	case n.Kind == syntax.Macro:
		l.unsupported(n.Pos, "macro %s", macroName(n))
	default:
		l.invalid(n.Pos, "%q is not a valid function argument name", n.String())
	}
}

func namesVararg(annotation *syntax.Node) bool {
	if annotation.Kind == syntax.Curly {
		annotation = annotation.Args[0]
	}
	return (annotation.Kind == syntax.Name || annotation.Kind == syntax.Dot) && annotation.Text == "Vararg"
}

func (l *Lowerer) checkDefaults(params []param, nodes []*syntax.Node) {
	for i := 1; i < len(params); i++ {
		if params[i-1].fallback != nil && params[i].fallback == nil && !params[i].variadic {
			l.invalid(nodes[i].Pos, "optional positional arguments must occur at end")
		}
	}
}

// calledObject returns the parameter that receives the function itself, for a global method.
func (l *Lowerer) calledObject(h *header) param {
	self := param{name: selfName}
	if l.structure != nil && l.structure.isOwnApplication(h.callee) {
		self.name = constructorSelf
	}
	switch h.callee.Kind {
	case syntax.Name, syntax.Dot:
		f, err := l.Host.Function(h.callee, h.notes.overlay)
		l.check(h.callee.Pos, err)
		if _, isBuiltin := f.(*types.Builtin); isBuiltin {
			l.invalid(h.callee.Pos, "cannot add methods to a builtin function")
		}
		self.known = l.Eval.Types.TypeOfArg(f)
	case syntax.Decl:
		l.readParam(&self, h.callee)
	case syntax.Curly, syntax.Where:
		self.annotation = h.callee
		self.known = types.AnyType
	default:
		l.invalid(h.callee.Pos, "invalid function name %q", h.callee.String())
	}
	return self
}

// mentions reports whether the name occurs anywhere in n, which may be nil.
func mentions(n *syntax.Node, name string) bool {
	if n == nil {
		return false
	}
	return n.IsName(name) || slices.ContainsFunc(n.Args, func(part *syntax.Node) bool { return mentions(part, name) })
}

// whereFor keeps the clauses that the types of params depend on.
func (u *Unit) whereFor(params []param, clauses []*syntax.Node) []*syntax.Node {
	var kept []*syntax.Node
	for _, clause := range slices.Backward(clauses) {
		name := u.typeVariable(clause).name
		if slices.ContainsFunc(params, func(p param) bool { return mentions(p.annotation, name) }) ||
			slices.ContainsFunc(kept, func(inner *syntax.Node) bool { return mentions(inner, name) }) {
			kept = append(kept, clause)
		}
	}
	slices.Reverse(kept)
	return kept
}

// shapesMethods reports whether lowering n could do more than make code: declare a closure, or
// promise that the method's loops end.
func shapesMethods(n *syntax.Node) bool {
	switch n.Kind {
	case syntax.Lambda, syntax.Generator, syntax.Function:
		return true
	case syntax.Assign, syntax.Macro:
		if IsDefinition(n) || n.Kind == syntax.Macro && macroName(n) == "@assume_effects" && !isBodyNote(n) {
			return true
		}
	}
	return slices.ContainsFunc(n.Args, shapesMethods)
}
