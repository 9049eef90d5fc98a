package lower

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// A definition with keywords gives three methods, as in Julia. The body takes the keywords as
// leading positional arguments. The function's own method calls it with their defaults, and a
// method of Core.kwcall calls it with what it finds in a named tuple.

// namedItem is a keyword argument or a field of a named tuple.
type namedItem struct {
	// key is the name as a symbol, or nil if value is splatted.
	key, value *expr
}

// namedItems evaluates keyword arguments in order. what names one of them in a message.
func (l *Lowerer) namedItems(s *steps, nodes []*syntax.Node, what string) []namedItem {
	items := make([]namedItem, len(nodes))
	seen := map[string]bool{}
	for i, n := range nodes {
		name, value := n, n
		switch {
		case n.Kind == syntax.Splat:
			items[i].value = s.once(l.expand(n.Args[0]))
			continue
		case n.Kind == syntax.Call && len(n.Args) == 3 && n.Args[0].IsName("=>"):
			items[i] = namedItem{s.hold(l.expand(n.Args[1])), s.once(l.expand(n.Args[2]))}
			continue
		case (n.Kind == syntax.Keyword || n.Kind == syntax.Assign) && n.Args[0].Kind == syntax.Name:
			name, value = n.Args[0], n.Args[1]
		case n.Kind != syntax.Name && n.Kind != syntax.Dot:
			l.invalid(n.Pos, "invalid %s %q", what, n.String())
		}
		if seen[name.Text] {
			l.invalid(n.Pos, "%s %q repeated", what, name.Text)
		}
		seen[name.Text] = true
		items[i] = namedItem{l.symbol(name.Text), s.once(l.expand(value))}
		items[i].key.name = name.Text
	}
	return items
}

// namedTuple builds each run of written-out names at once, and merges in everything else.
func (l *Lowerer) namedTuple(items []namedItem) *expr {
	var result *expr
	for len(items) > 0 {
		part, count := items[0].value, 1
		if items[0].key != nil {
			for count < len(items) && items[0].isWrittenOut() && items[count].isWrittenOut() {
				count++
			}
			part = l.namedRun(items[:count])
		} else if result == nil {
			result = l.callHelper("NamedTuple")
		}
		if items = items[count:]; result != nil {
			part = l.callHelper("merge", result, part)
		}
		result = part
	}
	if result == nil {
		return l.callHelper("NamedTuple")
	}
	return result
}

func (i namedItem) isWrittenOut() bool { return i.key != nil && i.key.name != "" }

func (l *Lowerer) namedRun(items []namedItem) *expr {
	var keys, values []*expr
	for _, item := range items {
		keys, values = append(keys, item.key), append(values, item.value)
	}
	typ := l.callBuiltin(builtin.ApplyType, l.helper("NamedTuple"), l.callBuiltin(builtin.Tuple, keys...))
	return l.call(typ, l.callBuiltin(builtin.Tuple, values...))
}

func (l *Lowerer) keywordCall(callee *syntax.Node, nodes []*syntax.Node) *expr {
	s := l.steps()
	f := s.once(l.expand(callee))
	var positional []argument
	unnamed, named := syntax.SplitKeywords(nodes)
	for _, n := range unnamed {
		a := l.argument(n)
		positional = append(positional, argument{s.once(a.value), a.splat})
	}
	if len(named) == 0 {
		return s.then(l.callWith(f, positional))
	}
	keywords := s.hold(l.namedTuple(l.namedItems(&s, named, "keyword argument")))
	call := l.callWith(l.helper("kwcall"), append([]argument{{value: keywords}, {value: f}}, positional...))
	if !slices.ContainsFunc(named, func(n *syntax.Node) bool { return !isSplat(n) }) {
		call = l.branch(l.callHelper("isempty", keywords), l.callWith(f, positional), call)
	}
	return s.then(call)
}

func (l *Lowerer) keywordBodyName(h *header) string {
	return fmt.Sprintf("#%s#%d", h.name, l.nextNumber(""))
}

// keywordBody returns the method that holds the definition's code. It belongs to the function
// of the parameter owner, and takes the keywords, then self, then the positional arguments.
func (l *Lowerer) keywordBody(h *header, owner, self param) *outline {
	params := []param{owner}
	for _, k := range h.keywords {
		if k.name == "" {
			l.invalid(h.pos, "a keyword argument must have a name")
		}
		if k.variadic {
			k = param{name: k.name}
		}
		params = append(params, k)
	}
	return sourceMethod(h, slices.Concat(params, []param{self}, h.positional()))
}

// keywordEntries returns the methods that callers reach. body gives the function that they call.
func (l *Lowerer) keywordEntries(h *header, self param, body func(*Lowerer) *expr) []*outline {
	entry := func(params []param) []*outline {
		f := &outline{name: h.name, pos: h.pos, params: params, where: l.whereFor(params, h.where), notes: h.notes}
		f.build = func(l *Lowerer, f *function) *expr { return l.bindKeywords(f, h, h.keywords, body) }
		return l.withDefaults(f)
	}
	params := h.paramsWith(self)
	sorter := []param{{name: "#kwcall#", known: l.helperValue("kwcall").TypeOf()}, {known: l.helperType("NamedTuple")}}
	return append(entry(params), entry(append(sorter, params...))...)
}

func (l *Lowerer) helperValue(name string) types.Value {
	value := l.Host.Helper(name).Resolve().Value
	if value == nil {
		l.unsupported(l.pos, "keyword arguments without %s", name)
	}
	return value
}

func (l *Lowerer) helperType(name string) *types.Type { return l.helperValue(name).(*types.Type) }

// bindKeywords binds each pending keyword in a scope of its own, so that a default sees the
// keywords before it and not those after, and then calls the body.
func (l *Lowerer) bindKeywords(f *function, h *header, pending []param, body func(*Lowerer) *expr) *expr {
	s := l.steps()
	self := len(f.params) - len(h.params) // 0, except in a method of kwcall
	if len(pending) > 0 {
		var value *expr
		if self == 0 {
			value = s.hold(l.defaultKeyword(pending[0]))
		} else {
			value = s.hold(l.givenKeyword(f, h, pending[0]))
		}
		return s.then(l.scoped(func() *expr {
			return l.block(l.bind(pending[0].name, value), l.bindKeywords(f, h, pending[1:], body))
		}))
	}
	if self > 0 && !h.keywords[len(h.keywords)-1].variadic {
		unknown := l.callHelper("diff_names", l.callHelper("keys", l.read(f.args[1])), l.keywordNames(h))
		s.add(l.branch(l.callHelper("isempty", unknown), l.nothing(), l.callWith(l.helper("kwerr"), l.passed(f, 1))))
	}
	var args []argument
	for _, k := range h.keywords {
		args = append(args, argument{value: l.name(k.name)})
	}
	return s.then(l.callWith(body(l), append(args, l.passed(f, self)...)))
}

// keywordNames returns the tuple of the names that the definition declares.
func (l *Lowerer) keywordNames(h *header) *expr {
	var names []*expr
	for _, k := range h.keywords {
		if !k.variadic {
			names = append(names, l.symbol(k.name))
		}
	}
	return l.callBuiltin(builtin.Tuple, names...)
}

func (l *Lowerer) defaultKeyword(k param) *expr {
	switch {
	case k.variadic:
		return l.node(formKeywords, l.callHelper("NamedTuple"))
	case k.fallback == nil:
		return l.throw(l.callHelper("UndefKeywordError", l.symbol(k.name)))
	}
	return l.expand(k.fallback)
}

// givenKeyword finds the keyword k in the named tuple that f, a method of kwcall, receives.
func (l *Lowerer) givenKeyword(f *function, h *header, k param) *expr {
	given := l.read(f.args[1])
	if k.variadic {
		if len(h.keywords) > 1 {
			given = l.callHelper("structdiff", given, l.callBuiltin(builtin.ApplyType, l.helper("NamedTuple"), l.keywordNames(h)))
		}
		return l.node(formKeywords, given)
	}
	s := l.steps()
	value := s.hold(l.callBuiltin(builtin.GetField, given, l.symbol(k.name)))
	// A type that depends on static parameters is left to the dispatch of the body.
	if k.annotation != nil && len(l.whereFor([]param{k}, h.where)) == 0 {
		t := s.once(l.expand(k.annotation))
		mismatch := l.instr(ir.OpNew, l.literal(types.TypeError), l.symbol("keyword argument"), l.symbol(k.name), t, value)
		s.add(l.branch(l.callBuiltin(builtin.Isa, value, t), l.nothing(), l.throw(mismatch)))
	}
	return l.branch(l.callBuiltin(builtin.IsDefined, given, l.symbol(k.name)), s.then(value), l.defaultKeyword(k))
}
