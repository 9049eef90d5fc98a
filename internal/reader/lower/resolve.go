package lower

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// maxNesting bounds the depth of the expanded tree, in which each elseif and each operand of
// && or || is one more level.
const maxNesting = 200_000

// maxCaptures bounds the type parameters of a closure, as declaring them takes quadratic time.
const maxCaptures = 250

// resolution is the state of the walk that binds names.
type resolution struct {
	function *function
	// names holds the variables in sight, and shadowed what each of them hides.
	names     map[string]*variable
	shadowed  []shadow
	variables int // declared so far
	nesting   int
}

type shadow struct {
	name   string
	hidden *variable
}

// introduce brings v into sight as a variable of the current function.
func (l *Lowerer) introduce(v *variable) {
	l.variables++
	v.owner, v.order = l.function, l.variables
	if !isPlaceholder(v.name) {
		l.shadowed = append(l.shadowed, shadow{v.name, l.names[v.name]})
		l.names[v.name] = v
	}
}

// forget takes out of sight all but the first n variables that were introduced.
func (l *Lowerer) forget(n int) {
	for _, s := range slices.Backward(l.shadowed[n:]) {
		if s.hidden == nil {
			delete(l.names, s.name)
		} else {
			l.names[s.name] = s.hidden
		}
	}
	l.shadowed = l.shadowed[:n]
}

func (f *function) outermost() *function {
	for f.parent != nil {
		f = f.parent
	}
	return f
}

// resolveFunction expands and resolves a method of the closure c, or a global one if c is nil.
func (l *Lowerer) resolveFunction(o *outline, c *closure) *function {
	f := l.nodes.functions.One()
	f.outline, f.closure = o, c
	outer, inSight := l.expansion, len(l.shadowed)
	if f.parent = l.function; f.parent != nil {
		f.depth = f.parent.depth + 1
	}
	l.function, l.expansion = f, expansion{pos: f.pos, inGenerator: f.inGenerator}
	for _, clause := range f.where {
		f.statics = append(f.statics, l.parameter(classStatic, l.typeVariable(clause).name))
	}
	if f.parent != nil {
		l.captureSignature(f)
	}
	f.args = make([]*variable, len(f.params))
	for i, p := range f.params {
		f.args[i] = l.parameter(classArgument, p.name)
	}
	f.body = l.scoped(func() *expr { return f.build(l, f) })
	l.resolve(f.body)
	l.chooseBoxes(f)
	l.forget(inSight)
	l.function, l.expansion = f.parent, outer
	l.functions = append(l.functions, f)
	return f
}

func (l *Lowerer) parameter(c class, name string) *variable {
	if other := l.names[name]; other != nil && other.owner == l.function {
		l.invalid(l.pos, "function argument or static parameter name not unique: %q", name)
	}
	v := l.newVariable(c, name)
	l.introduce(v)
	return v
}

func (l *Lowerer) descend(pos source.Pos) {
	if l.nesting++; l.nesting > maxNesting {
		l.invalid(pos, "over the limit of %d levels of nested branches and scopes", maxNesting)
	}
}

func (l *Lowerer) resolve(e *expr) {
	l.descend(e.pos)
	switch e.form {
	case formName, formMember:
		if l.resolvePath(e) != nil {
			l.unsupported(e.pos, "module %s as a value", e.name)
		}
	case formScope:
		inSight := len(l.shadowed)
		l.requireOuter(e)
		l.enterScope(e.scope, e == l.function.body)
		l.resolveArgs(e)
		l.forget(inSight)
	case formAssign:
		l.resolve(e.args[1])
		e.assigns = e.args[0].form == formName || e.args[1].assigns
		l.resolveTarget(e.args[0])
	case formDeclare:
		l.resolveArgs(e)
		l.resolveDeclaration(e)
	case formDefine:
		l.resolveDefinition(e)
	default:
		l.resolveArgs(e)
	}
	l.nesting--
}

func (l *Lowerer) resolveArgs(e *expr) {
	for _, arg := range e.args {
		l.resolve(arg)
		e.assigns = e.assigns || arg.assigns
	}
}

// resolvePath resolves a name or a.b, unless it stands for a module, which it then returns.
func (l *Lowerer) resolvePath(e *expr) Module {
	var module Module = l.Host
	switch e.form {
	case formName:
		if v := l.names[e.name]; v != nil && v.class != classGlobal {
			l.use(e, v)
			return nil
		}
	case formMember:
		if module = l.resolvePath(e.args[0]); module == nil {
			e.form, e.op, e.assigns = formInstr, ir.OpCall, e.args[0].assigns
			e.args = l.callHelper("getproperty", e.args[0], l.literal(types.Symbol(e.name))).args
			return nil
		}
	default:
		l.resolve(e)
		return nil
	}
	if inner := module.Submodule(e.name); inner != nil {
		return inner
	}
	qualified := e.form == formMember
	e.form, e.global, e.args = formGlobal, module.Global(e.name), nil
	// Julia reads M.name with getproperty, so its IR holds the value where it would spell a plain name.
	if g := e.global.Resolve(); qualified && !l.Prelude && module.IsComplete() && g.Const && g.Value != nil {
		e.form, e.constant = formLiteral, &lattice.Const{Value: g.Value}
	}
	return nil
}

// use makes the name e stand for v.
func (l *Lowerer) use(e *expr, v *variable) {
	e.form, e.variable = formVariable, v
	l.capture(l.function, v, e.pos)
}

// capture makes v reach f through each function between them. It reports whether that is new.
func (l *Lowerer) capture(f *function, v *variable, pos source.Pos) bool {
	if f == v.owner || f.captures[v] {
		return false
	}
	if v.class == classTemporary {
		l.unsupported(pos, "closure over the type variable %s", v.name)
	}
	for ; f != v.owner && !f.captures[v]; f = f.parent {
		if f.captures == nil {
			f.captures = map[*variable]bool{}
		}
		if f.captures[v] = true; len(f.captures) > maxCaptures {
			l.invalid(pos, "over the limit of %d variables captured by one closure", maxCaptures)
		}
		v.capturedBy = append(v.capturedBy, f)
	}
	return true
}

func (l *Lowerer) resolveTarget(target *expr) {
	if target.form != formName {
		return
	}
	if v := l.names[target.name]; v != nil && v.class != classGlobal {
		v.assignments++
		l.use(target, v)
		return
	}
	target.form, target.global = formGlobal, l.Host.Assigned(target.name)
}

func (l *Lowerer) resolveDeclaration(e *expr) {
	name, v := e.args[0].name, e.args[0].variable
	switch {
	case v == nil && l.function.topLevel:
		l.unsupported(e.pos, "type declaration of the global %s inside another expression", name)
	case v == nil:
		l.invalid(e.pos, "type declaration for global %q must be at the top level", name)
	case v.owner != l.function:
		l.invalid(e.pos, "type of %q declared in inner scope", name)
	case v.declared != nil:
		l.invalid(e.pos, "multiple type declarations for %q", name)
	}
	v.declared = e.args[1]
}

func (l *Lowerer) requireOuter(e *expr) {
	for _, name := range e.scope.required {
		if v := l.names[name]; v == nil || v.class == classGlobal {
			l.invalid(e.pos, `no outer local variable declaration exists for "for outer"`)
		}
	}
}

// enterScope introduces what a scope declares, and a variable for each name that it assigns
// and that is not yet in sight. outermost says that it is the body of the current function.
func (l *Lowerer) enterScope(s *scope, outermost bool) {
	before := l.variables
	global := outermost && l.function.topLevel
	for _, d := range slices.Backward(s.declared) {
		v, other := d.variable, l.names[d.variable.name]
		switch {
		case global && v.class == classGlobal:
			continue
		case other == nil:
		case other.order > before && other.class == v.class:
			continue
		case other.order > before:
			l.invalid(d.pos, "variable %q declared both local and global", v.name)
		case outermost && other.owner == l.function:
			l.invalid(d.pos, "variable name %q conflicts with an argument or static parameter", v.name)
		}
		l.addVariable(s, v)
	}
	if !global {
		l.addAssigned(s, outermost)
	}
}

func (l *Lowerer) addAssigned(s *scope, outermost bool) {
	first := len(s.variables)
	for _, target := range s.assigned {
		other := l.names[target.name]
		if other != nil && other.class == classStatic && outermost && other.owner == l.function {
			l.invalid(target.pos, "local variable name %q conflicts with a static parameter", target.name)
		}
		if other == nil && !s.hard && l.Host.AssignsGlobal(target.name, target.pos) {
			continue
		}
		if other == nil || other.class == classStatic || other.class == classTemporary {
			l.addVariable(s, l.newVariable(classLocal, target.name))
		}
	}
	// Julia lists these in reverse, which shows in the order of a closure's type parameters.
	for i, v := range s.variables[first:] {
		v.order = l.variables - i
	}
}

func (l *Lowerer) addVariable(s *scope, v *variable) {
	l.introduce(v)
	if v.class == classLocal {
		s.variables = append(s.variables, v)
		l.function.locals = append(l.function.locals, v)
	}
}
