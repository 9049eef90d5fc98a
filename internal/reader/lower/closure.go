package lower

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// closure is a local function: a struct of the variables that any of its methods captures.
// Its type parameters are the captured static parameters, then the type of each unboxed field.
type closure struct {
	name    string
	methods []*function

	typ     *types.Type
	statics []*variable
	fields  []*variable
	names   map[*variable]types.Symbol // of the fields
}

// definition is a statement that defines methods of a local function.
type definition struct {
	name    string // empty for an anonymous function
	methods []*outline
	closure *closure
	// holder is the variable of an anonymous function.
	holder *variable
	// creates marks the function's first definition, which makes the object with all its methods.
	creates bool
}

func (l *Lowerer) localFunction(n *syntax.Node) *expr {
	if n.Kind == syntax.Function && len(n.Args) == 1 {
		return l.defineLocal(l.localName(n.Args[0]))
	}
	h := l.header(n)
	if h.notes.unsupported != nil {
		l.fail(h.notes.unsupported)
	}
	name := ""
	if h.callee != nil {
		name = l.localName(h.callee)
	}
	if len(h.keywords) == 0 {
		return l.defineLocal(name, l.withDefaults(sourceMethod(h, h.paramsWith(closureSelf)))...)
	}
	body := l.keywordBodyName(h)
	l.declare(classLocal, body)
	return l.block(
		l.defineLocal(body, l.keywordBody(h, closureSelf, param{})),
		l.defineLocal(name, l.keywordEntries(h, closureSelf, func(l *Lowerer) *expr { return l.name(body) })...))
}

func (l *Lowerer) localName(callee *syntax.Node) string {
	if callee.Kind != syntax.Name {
		l.refuseGlobalMethod(callee.Pos)
	}
	return callee.Text
}

func (l *Lowerer) refuseGlobalMethod(pos source.Pos) {
	if l.function.topLevel {
		l.unsupported(pos, "global method definition inside another expression")
	}
	l.invalid(pos, "global method definition needs to be placed at the top level")
}

func (l *Lowerer) defineLocal(name string, methods ...*outline) *expr {
	e := l.node(formDefine)
	e.definition = &definition{name: name, methods: methods}
	if isPlaceholder(name) {
		e.definition.holder = l.newVariable(classHidden, "")
		l.scope.anonymous = append(l.scope.anonymous, e.definition.holder)
		return e
	}
	e.args = append(e.args, l.assignedName(name))
	return l.block(e, l.optionally(l.name(name)))
}

func (l *Lowerer) resolveDefinition(e *expr) {
	d, f := e.definition, l.function
	var v *variable
	if len(e.args) > 0 {
		if v = l.names[d.name]; v == nil || v.class == classGlobal {
			l.refuseGlobalMethod(e.pos)
		}
		if v.class == classArgument && v.owner == f {
			l.invalid(e.pos, "cannot add method to function argument %s", d.name)
		}
		l.resolveTarget(e.args[0])
		v.assignments += max(len(d.methods), 1) - 1 // Julia counts one for each method
		e.assigns, d.closure = true, f.named[v]
	}
	if d.closure == nil {
		d.closure, d.creates = &closure{name: l.closureName(d.name)}, true
		l.closures = append(l.closures, d.closure)
	}
	if v != nil {
		if f.named == nil {
			f.named = map[*variable]*closure{}
		}
		f.named[v] = d.closure
	}
	for _, m := range d.methods {
		d.closure.methods = append(d.closure.methods, l.resolveFunction(m, d.closure))
	}
}

func (l *Lowerer) nextNumber(family string) int {
	l.counters[family]++
	return l.counters[family] - 1
}

// closureName numbers closures by their outermost function, as Julia 1.12 does.
func (l *Lowerer) closureName(name string) string {
	family := l.function.outermost().name
	next := func() string {
		if family == "" {
			return fmt.Sprint(l.nextNumber(family) + 1)
		}
		return fmt.Sprintf("%s##%d", family, l.nextNumber(family))
	}
	if name == "" {
		name = next()
	}
	return "#" + name + "#" + next()
}

// captureSignature captures the outer static parameters that the signature of f mentions.
func (l *Lowerer) captureSignature(f *function) {
	var visit func(n *syntax.Node)
	visit = func(n *syntax.Node) {
		for _, part := range n.Args {
			visit(part)
		}
		if v := l.names[n.Text]; n.Kind == syntax.Name && v != nil && v.class != classGlobal {
			if v.class != classStatic {
				l.unsupported(n.Pos, "local variable %s in the signature of a closure", n.Text)
			}
			l.capture(f, v, n.Pos)
		}
	}
	for _, clause := range f.where {
		visit(clause)
	}
	for _, p := range f.params {
		if p.annotation != nil {
			visit(p.annotation)
		}
	}
}

// captureType lets f evaluate e, the declared type of a variable that it captures.
func (l *Lowerer) captureType(f *function, e *expr) {
	if e.form == formDefine || e.form == formScope && len(e.scope.variables) > 0 {
		l.unsupported(e.pos, "function or local variable in the type of a captured variable")
	}
	if v := e.variable; v != nil && v.class <= classStatic && l.capture(f, v, e.pos) && v.declared != nil {
		l.captureType(f, v.declared)
	}
	for _, arg := range e.args {
		l.captureType(f, arg)
	}
}

// captured lists what the closure's methods capture: the innermost function's variables first.
func (c *closure) captured() []*variable {
	all := map[*variable]bool{}
	for _, m := range c.methods {
		maps.Copy(all, m.captures)
	}
	return slices.SortedFunc(maps.Keys(all), func(a, b *variable) int {
		return cmp.Or(b.owner.depth-a.owner.depth, a.order-b.order)
	})
}

// declareClosure makes the struct type, once it is known which variables are boxed.
func (l *Lowerer) declareClosure(c *closure) {
	u := l.Eval.Types
	var params []*types.Type
	var fields []types.Field
	taken := map[string]bool{}
	c.names = map[*variable]types.Symbol{}
	for _, v := range c.captured() {
		if v.class == classStatic {
			c.statics = append(c.statics, v)
			continue
		}
		field := types.Field{Name: v.name, Type: types.Box}
		for taken[field.Name] {
			field.Name += "#"
		}
		if !v.boxed {
			field.Type = u.NewVar(field.Name, types.Bottom, types.Any)
			params = append(params, field.Type)
		}
		taken[field.Name], c.names[v] = true, types.Symbol(field.Name)
		c.fields, fields = append(c.fields, v), append(fields, field)
	}
	slices.SortStableFunc(c.statics, func(a, b *variable) int { return cmp.Compare(a.name, b.name) })
	for i, v := range c.statics {
		params = slices.Insert(params, i, u.NewVar(v.name, types.Bottom, types.Any))
	}
	name := u.Declare(types.Declaration{Name: c.name, Module: l.Module, Params: params, Closure: true})
	u.SetFields(name, fields, len(fields))
	c.typ = name.Wrapper
}

// addClosureMethods adds the methods of all the closures just lowered, or of none if one fails.
func (l *Lowerer) addClosureMethods() {
	var methods []*ir.Method
	for _, c := range l.closures {
		for _, f := range c.methods {
			m, _ := l.method(f.outline, c)
			m.Name = cmp.Or(m.Name, c.name)
			l.complete(m, f)
			methods = append(methods, m)
		}
	}
	for _, m := range methods {
		l.Host.AddMethod(m, false)
	}
}
