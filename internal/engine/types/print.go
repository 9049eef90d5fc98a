package types

import (
	"slices"
	"strconv"
	"strings"
)

// MaxPrinted is the length in bytes after which a type or value is cut short with "…".
// A small type whose parts are shared can be astronomically long in print.
const MaxPrinted = 1 << 16

type printer struct {
	strings.Builder
	full     bool
	extra    int  // bytes allowed beyond MaxPrinted
	longhand bool // see Longhand
	scope    []printedVar
	gensyms  int
	open     []Value // the containers being printed, outermost first
}

type printedVar struct {
	v    *Type
	name string
}

// String spells t as Julia prints it.
func (t *Type) String() string {
	var p printer
	if t.kind == KindVar {
		p.clause(t)
	} else {
		p.typ(t)
	}
	return p.String()
}

func (p *printer) text(parts ...string) {
	for _, s := range parts {
		if !p.full {
			p.WriteString(s)
		}
	}
}

// exhausted reports whether printing must stop, and marks the place the first time.
func (p *printer) exhausted() bool {
	if !p.full && (p.Len() > MaxPrinted+p.extra || len(p.open) > MaxDepth) {
		p.text("…")
		p.full = true
	}
	return p.full
}

// list prints n items between brackets, separated by commas.
func (p *printer) list(opener string, n int, item func(i int), closer string) {
	p.text(opener)
	for i := 0; i < n && !p.exhausted(); i++ {
		if i > 0 {
			p.text(", ")
		}
		item(i)
	}
	p.text(closer)
}

func (p *printer) braces(head string, params []*Type) {
	p.list(head+"{", len(params), func(i int) { p.typ(params[i]) }, "}")
}

func (p *printer) typ(t *Type) {
	if p.exhausted() {
		return
	}
	switch t.kind {
	case KindBottom, KindUnion:
		p.braces("Union", t.parts)
	case KindData:
		p.data(t, nil)
	case KindUnionAll:
		p.unionAll(t)
	case KindVar:
		p.text(p.nameOf(t))
	case KindVararg:
		p.braces("Vararg", t.parts)
	case KindLiteral:
		p.value(t.value, nil)
	}
}

func (p *printer) nameOf(v *Type) string {
	for _, known := range slices.Backward(p.scope) {
		if known.v == v {
			return known.name
		}
	}
	return identifier(v.VarName())
}

// introduce names the variable of t, with a number if it is anonymous or would hide one that t uses.
func (p *printer) introduce(t *Type) {
	v := t.Var()
	name := v.VarName()
	if name == "#s" {
		p.gensyms++
		name += strconv.Itoa(p.gensyms)
	}
	taken := make(map[string]bool, len(t.free))
	for _, outer := range t.free {
		taken[p.nameOf(outer)] = true
	}
	for base, n := name, 1; taken[identifier(name)]; n++ {
		name = base + strconv.Itoa(n)
	}
	p.scope = append(p.scope, printedVar{v, identifier(name)})
}

func (p *printer) unionAll(t *Type) {
	outer := len(p.scope)
	var wheres []*Type
	for ; t.kind == KindUnionAll; t = t.Body() {
		wheres = append(wheres, t.Var())
		p.introduce(t)
	}
	if t.kind == KindData {
		wheres = p.data(t, wheres)
	} else {
		p.typ(t)
	}
	// A clause sees only those before it, as a later one may bind the same variable again.
	pending := slices.Clone(p.scope[outer:])
	p.scope = p.scope[:outer]
	clause := func(i int) {
		n := 1 + slices.IndexFunc(pending, func(known printedVar) bool { return known.v == wheres[i] })
		p.scope, pending = append(p.scope, pending[:n]...), pending[n:]
		p.clause(wheres[i])
	}
	switch len(wheres) {
	case 0:
	case 1:
		p.text(" where ")
		clause(0)
	default:
		p.list(" where {", len(wheres), clause, "}")
	}
	p.scope = p.scope[:outer]
}

// clause prints a variable with its bounds.
func (p *printer) clause(v *Type) {
	lower, upper := v.Lower(), v.Upper()
	if lower != Bottom && upper != Any {
		p.bound(lower)
		p.text("<:")
	}
	p.text(p.nameOf(v))
	if upper != Any {
		p.text("<:")
		p.bound(upper)
	} else if lower != Bottom {
		p.text(">:")
		p.bound(lower)
	}
}

func (p *printer) bound(t *Type) {
	if t.kind == KindUnionAll && t.Unwrap().name != nil && t.Unwrap().name.Wrapper == t || t.kind != KindUnionAll {
		p.typ(t)
		return
	}
	p.text("(")
	p.typ(t)
	p.text(")")
}

// data prints a named type under the given `where` variables, and returns those still to print.
func (p *printer) data(t *Type, wheres []*Type) []*Type {
	n := t.name
	switch {
	case n == TupleName:
		p.tuple(t)
		return wheres
	case n.IsFunction:
		p.text("typeof(", n.qualified(), ")")
		return wheres
	case n == namedTuple && t.IsConcrete() && len(fieldNamesOf(t)) == len(t.parts[1].parts):
		p.namedTupleType(t)
		return wheres
	}
	head, params, declared := n.qualified(), t.parts, n.vars
	if alias := arrayAlias(t); alias != "" {
		head, params = alias, params[:1]
	} else if alias := memoryAlias(t); alias != "" {
		head, params, declared = alias, params[1:2], declared[1:2]
	} else if position := fixedPosition(t); position != "" {
		head, params, declared = head+position, params[1:], declared[1:]
	}
	shown, kept := elide(params, declared, wheres)
	p.text(head)
	if shown > 0 {
		p.list("{", shown, func(i int) { p.param(params[i], wheres[kept:]) }, "}")
	}
	return wheres[:kept]
}

// param prints a parameter, as <:B or >:B if it is one of the variables left unnamed.
func (p *printer) param(t *Type, unnamed []*Type) {
	switch {
	case !slices.Contains(unnamed, t):
		p.typ(t)
	case t.Lower() == Bottom:
		p.text("<:")
		p.typ(t.Upper())
	default:
		p.text(">:")
		p.typ(t.Lower())
	}
}

// elide counts the parameters and the `where` variables that must be written. The innermost
// variables need not be if each is used once: as a last parameter with its declared bounds, or
// as an anonymous one with a single bound.
func elide(params, declared, wheres []*Type) (shown, kept int) {
	shown, kept = len(params), len(wheres)
	for i, v := range slices.Backward(params) {
		if kept == 0 || wheres[kept-1] != v {
			continue
		}
		uses := func(t *Type) bool { return t.HasVar(v) }
		if slices.ContainsFunc(params[:i], uses) || slices.ContainsFunc(params[i+1:], uses) ||
			slices.ContainsFunc(wheres[kept:], func(w *Type) bool { return uses(w.Lower()) || uses(w.Upper()) }) {
			continue
		}
		switch {
		case i == shown-1 && v.Lower() == declared[i].Lower() && v.Upper() == declared[i].Upper():
			shown, kept = shown-1, kept-1
		case strings.HasPrefix(v.VarName(), "#") && (v.Lower() == Bottom || v.Upper() == Any):
			kept--
		}
	}
	if n := len(params); n > 0 && n == len(wheres) && slices.Equal(params, declared) && slices.Equal(params, wheres) {
		return 0, 0 // the wrapper, even if one bound uses another parameter
	}
	return shown, kept
}

func arrayAlias(t *Type) string {
	if len(t.parts) != 2 || !ArrayName.below(t.name) {
		return ""
	}
	prefix := strings.TrimSuffix(t.name.Name, "Array")
	switch dimensions, _ := t.parts[1].IntLiteral(); dimensions {
	case 1:
		return prefix + "Vector"
	case 2:
		return prefix + "Matrix"
	}
	return ""
}

// memoryAlias returns Memory or MemoryRef, if t is one.
func memoryAlias(t *Type) string {
	generic := t.name.IsCore("GenericMemory") || t.name.IsCore("GenericMemoryRef")
	if !generic || len(t.parts) != 3 || t.parts[0].Literal() != Symbol("not_atomic") || t.parts[2].kind != KindLiteral {
		return ""
	}
	return strings.TrimPrefix(t.name.Name, "Generic")
}

// fixedPosition returns the digit of the alias Base.Fix1 or Base.Fix2, if t has one.
func fixedPosition(t *Type) string {
	if t.name.Name != "Fix" || t.name.Module != "Base" || len(t.parts) != 3 {
		return ""
	}
	if position, _ := t.parts[0].IntLiteral(); position == 1 || position == 2 {
		return strconv.FormatInt(position, 10)
	}
	return ""
}

// longestSpelledRun is the most equal elements that end a tuple type without being counted.
const longestSpelledRun = 3

func (p *printer) tuple(t *Type) {
	n, run := len(t.parts), 0
	for run < n && t.parts[n-1-run] == t.parts[n-1] && t.parts[n-1].isTypeOrVar() {
		run++
	}
	switch {
	case t == AnyTuple:
		p.text("Tuple")
	case n == 1 && t.parts[0].isCounted():
		p.braces("NTuple", []*Type{t.parts[0].Count(), t.parts[0].Elem()})
	case run <= longestSpelledRun || p.longhand:
		p.braces("Tuple", t.parts)
	case run == n:
		p.text("NTuple{", strconv.Itoa(n), ", ")
		p.typ(t.parts[0])
		p.text("}")
	default:
		p.list("Tuple{", n-run, func(i int) { p.typ(t.parts[i]) }, ", Vararg{")
		p.typ(t.parts[n-1])
		p.text(", ", strconv.Itoa(run), "}}")
	}
}

func (p *printer) namedTupleType(t *Type) {
	names := fieldNamesOf(t)
	p.list("@NamedTuple{", len(names), func(i int) {
		p.text(identifier(names[i]))
		if field := t.parts[1].parts[i]; field != Any {
			p.text("::")
			p.typ(field)
		}
	}, "}")
}

// fieldNamesOf returns the names in the first parameter of a NamedTuple.
func fieldNamesOf(t *Type) []string {
	var names []string
	if tuple, ok := t.parts[0].Literal().(*Object); ok {
		for _, f := range tuple.Fields {
			if name, ok := f.(Symbol); ok {
				names = append(names, string(name))
			}
		}
	}
	return names
}

// qualified spells n as seen from Main.
func (n *TypeName) qualified() string {
	name := n.Name
	if !n.IsFunction || !isOperator(name) {
		name = identifier(name)
	} else if n.Unexported {
		name = ":" + name
	}
	if n.Unexported {
		return n.Module + "." + name
	}
	return n.Within + name
}
