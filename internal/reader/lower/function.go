package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/reader/typeexpr"
	"github.com/inferlab/inferlab/source"
)

// outline is a method before its body is looked at. A definition with default or keyword
// arguments gives several. It is immutable.
type outline struct {
	name   string
	pos    source.Pos
	params []param // the first is the object called
	where  []*syntax.Node
	notes  *notes
	// build expands the body, once args is set.
	build func(*Lowerer, *function) *expr
	// topLevel marks code outside any function, and inGenerator the function of a generator.
	topLevel, inGenerator bool
}

// function is a method on its way to slot code.
type function struct {
	*outline
	parent     *function
	depth      int
	closure    *closure
	args       []*variable
	statics    []*variable // those of its own where clauses
	locals     []*variable
	captures   map[*variable]bool
	named      map[*variable]*closure // the local functions that it defines
	body       *expr
	returnType *variable
	loops      loopPromises

	code *ir.Code
}

// sourceMethod returns the method that runs the definition's own body on params.
func sourceMethod(h *header, params []param) *outline {
	f := &outline{name: h.name, pos: h.pos, params: params, where: h.where, notes: h.notes}
	f.build = func(l *Lowerer, f *function) *expr {
		s := l.unpackParameters(f)
		if h.returns != nil {
			f.returnType = l.newVariable(classTemporary, "")
			s.add(l.set(f.returnType, l.expand(h.returns)))
		}
		return s.then(l.expand(h.body))
	}
	return f
}

func (l *Lowerer) unpackParameters(f *function) steps {
	s := l.steps()
	for i, p := range f.params {
		if p.pattern != nil {
			l.declareBound(p.pattern)
			s.add(l.assign(p.pattern, l.read(f.args[i])))
		}
	}
	return s
}

// passed returns the arguments from number start on, as f would hand them to another function.
func (l *Lowerer) passed(f *function, start int) []argument {
	var args []argument
	for i := start; i < len(f.args); i++ {
		args = append(args, argument{l.read(f.args[i]), f.params[i].variadic})
	}
	return args
}

func (l *Lowerer) globalMethods(h *header, self param) []*outline {
	if len(h.keywords) == 0 {
		return l.withDefaults(sourceMethod(h, h.paramsWith(self)))
	}
	body := l.Eval.Types.DeclareFunction(l.keywordBodyName(h), l.Module)
	methods := l.keywordEntries(h, self, func(l *Lowerer) *expr { return l.literal(body) })
	return append(methods, l.keywordBody(h, param{known: body.TypeOf()}, self))
}

// withDefaults returns f, after a method for each number of arguments that its defaults allow.
func (l *Lowerer) withDefaults(f *outline) []*outline {
	var methods []*outline
	for i, p := range f.params {
		if p.fallback != nil {
			l.checkRepeats(f.pos, len(f.params)-i, "default arguments")
			methods = append(methods, l.shortened(f, i))
		}
	}
	return append(methods, f)
}

// shortened returns the method that takes the first n parameters of f and supplies the rest.
// If a default depends on another, it supplies only one and leaves the rest to the next method.
func (l *Lowerer) shortened(f *outline, n int) *outline {
	params := slices.Clone(f.params[:n])
	var fallbacks []*syntax.Node
	for i, p := range f.params[n:] {
		if slices.ContainsFunc(f.params[n:n+i], func(earlier param) bool { return dependsOn(p.fallback, earlier) }) {
			fallbacks = fallbacks[:1]
			break
		}
		if p.fallback != nil {
			fallbacks = append(fallbacks, p.fallback)
		}
	}
	short := &outline{name: f.name, pos: f.pos, params: params, where: l.whereFor(params, f.where), notes: f.notes}
	short.build = func(l *Lowerer, short *function) *expr {
		return l.callWith(l.read(short.args[0]), append(l.passed(short, 1), l.arguments(fallbacks)...))
	}
	return short
}

func dependsOn(fallback *syntax.Node, p param) bool {
	return p.name != "" && mentions(fallback, p.name)
}

// method returns f as a method without its code. If part of the signature is outside the
// subset, the error says which, and the method's signature is an upper bound.
func (l *Lowerer) method(f *outline, c *closure) (*ir.Method, *source.Error) {
	n := f.notes
	m := &ir.Method{
		Name: f.name, At: l.at(f.pos), NumArgs: len(f.params), Varargs: f.params[len(f.params)-1].variadic,
		Inline: n.inline, ConstProp: n.constProp, Assumed: n.assumed, NoSpecializeInfer: n.noSpecializeInfer,
		Overlay: n.overlay, Module: l.Module, Library: l.Prelude, StandIn: l.Prelude,
	}
	for i, p := range f.params {
		if p.noSpecialize {
			m.NoSpecialize |= 1 << i
		}
	}
	err := l.attempt(func() { m.Sig = l.signature(f, c) })
	if err != nil {
		if !err.Unsupported || c != nil {
			l.fail(err)
		}
		m.Sig = l.vagueSignature(f, err)
	}
	return m, err
}

func (l *Lowerer) signature(f *outline, c *closure) *types.Type {
	u := l.Eval.Types
	var outer []*types.Type
	var scope *typeexpr.Scope
	if c != nil && len(c.statics) > 0 {
		for _, v := range c.statics {
			outer = append(outer, u.NewVar(v.name, types.Bottom, types.Any))
		}
		scope = scope.With(outer...)
	}
	own, scope, err := l.Eval.Vars(f.where, scope)
	l.check(f.pos, err)
	params := make([]*types.Type, len(f.params))
	for i, p := range f.params {
		if !p.own {
			params[i] = l.paramType(p, scope)
		} else if params[i] = c.typ; len(outer) > 0 {
			params[i], err = u.Apply(c.typ, outer...)
			l.check(f.pos, err)
		}
	}
	if params[0] == types.Any || params[0] == types.Function || params[0] == types.BuiltinFunction {
		l.invalid(f.pos, "cannot add methods to a builtin function")
	}
	return u.Signature(append(outer, own...), u.Tuple(params...))
}

func (l *Lowerer) paramType(p param, scope *typeexpr.Scope) *types.Type {
	t := p.known
	if p.annotation != nil {
		value, err := l.Eval.Eval(p.annotation, scope)
		l.check(p.annotation.Pos, err)
		declared, isType := value.(*types.Type)
		if !isType || declared.IsVararg() != (p.variadic && !p.splat) {
			l.invalid(p.annotation.Pos, "invalid type %s for an argument in a method definition", types.Repr(value))
		}
		if t = declared; p.known != nil {
			t = l.Eval.Types.TypeType(declared)
		}
	}
	if t == nil {
		t = types.Any
	}
	if p.splat {
		return l.Eval.Types.Vararg(t, nil)
	}
	return t
}

// vagueSignature is the signature of f with a supertype for each type that cannot be evaluated.
// It fails with cause if not even the function is known.
func (l *Lowerer) vagueSignature(f *outline, cause *source.Error) *types.Type {
	u := l.Eval.Types
	params := make([]*types.Type, len(f.params))
	for i, p := range f.params {
		alone := &outline{pos: f.pos, params: []param{{known: types.Nothing}, p}}
		alone.where = l.whereFor(alone.params, f.where)
		switch failed := l.attempt(func() { params[i] = l.signature(alone, nil) }); {
		case failed != nil && i == 0:
			l.fail(cause)
		case p.variadic:
			params[i] = u.Vararg(types.Any, nil)
		case failed != nil:
			params[i] = l.Host.UpperBound(p.annotation)
		case !params[i].Unwrap().IsTuple():
			params[i] = types.Any
		default:
			params[i] = u.Rewrap(params[i].Unwrap().Params()[1], params[i])
		}
	}
	return u.Tuple(params...)
}
