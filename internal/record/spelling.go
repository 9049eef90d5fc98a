package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// SameSpelling reports whether two printed types, values or elements differ only in white space,
// module prefixes, the order of a Union, the names of variables and closures, and Julia's aliases.
func SameSpelling(a, b string) bool { return a == b || canonical(a) == canonical(b) }

type patterns struct{ variable, closure, module, token *regexp.Regexp }

// lexicon is compiled on first use, since most commands never compare spellings.
var lexicon = sync.OnceValue(func() patterns {
	return patterns{
		variable: regexp.MustCompile(`(?:\w+\.)*var"#(s\d+)"`),
		closure:  regexp.MustCompile(`(?:\w+\.)*var"#[^"]*"|getfield\([\w.]+, Symbol\("#[^"]*"\)\)`),
		module:   regexp.MustCompile(`\b(?:Main|Case|Base|Core|Iterators|Intrinsics)\.`),
		token:    regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|[<>]:|[<>{}(),\[\]]|[^\s<>{}(),\[\]]+`),
	}
})

// maxSpelling bounds the tokens that are parsed, and so the depth. Longer text is compared as it is.
const maxSpelling = 100_000

func canonical(text string) string {
	lex := lexicon()
	text = lex.variable.ReplaceAllString(text, "_$1")
	text = lex.module.ReplaceAllString(lex.closure.ReplaceAllString(text, "closure"), "")
	r := reader{tokens: lex.token.FindAllString(text, -1)}
	if len(r.tokens) <= maxSpelling {
		if tree := r.expression(); !r.failed && len(r.tokens) == 0 {
			return tree.spell(nil)
		}
	}
	return strings.Join(strings.Fields(text), "")
}

// term is a name, a head with bracketed items, or a where whose items are the bounds and the body.
type term struct {
	head, bracket string
	items         []term
}

const binder = "where"

func name(s string) term                    { return term{head: s} }
func curly(head string, items ...term) term { return term{head, "{", items} }

func closer(bracket string) string { return string("})]"[strings.Index("{([", bracket)]) }

func (t term) is(variable string) bool { return t.bracket == "" && t.head == variable }

func (t term) mentions(variable string) bool {
	items := t.items
	if t.bracket == binder && t.head == variable {
		items = items[:2]
	}
	return t.is(variable) || slices.ContainsFunc(items, func(item term) bool { return item.mentions(variable) })
}

// spell numbers the bound variables by depth.
func (t term) spell(bound []string) string {
	switch t.bracket {
	case "":
		for i, variable := range slices.Backward(bound) {
			if variable == t.head {
				return "%" + strconv.Itoa(i)
			}
		}
		return t.head
	case binder:
		return "(" + t.items[2].spell(append(slices.Clip(bound), t.head)) + " where " + t.items[0].spell(bound) + ".." + t.items[1].spell(bound) + ")"
	}
	parts := make([]string, len(t.items))
	for i, item := range t.items {
		parts[i] = item.spell(bound)
	}
	if t.head == "Union" {
		slices.Sort(parts)
	}
	return t.head + t.bracket + strings.Join(parts, ",") + closer(t.bracket)
}

// bind puts a body under a where, unless the variable is only a free last parameter, which Julia leaves unwritten.
func bind(clause, body term) term {
	last := len(body.items) - 1
	unbounded := clause.items[0].spell(nil) == "Union{}" && clause.items[1].is("Any")
	if unbounded && body.bracket == "{" && body.head != "Tuple" && body.head != "Union" && last >= 0 && body.items[last].is(clause.head) {
		if shorter := curly(body.head, body.items[:last]...); last == 0 {
			return name(body.head)
		} else if !shorter.mentions(clause.head) {
			return shorter
		}
	}
	return term{clause.head, binder, []term{clause.items[0], clause.items[1], body}}
}

type reader struct {
	tokens []string
	fresh  int
	failed bool
}

func (r *reader) take(token string) bool {
	found := len(r.tokens) > 0 && r.tokens[0] == token
	if found {
		r.tokens = r.tokens[1:]
	}
	return found
}

func (r *reader) list(bracket string, item func() term) []term {
	var items []term
	for !r.failed && !r.take(closer(bracket)) {
		items = append(items, item())
		r.take(",")
	}
	return items
}

func (r *reader) expression() term {
	t := r.application()
	for r.take(binder) {
		var clauses []term
		if r.take("{") {
			clauses = r.list("{", r.clause)
		} else {
			clauses = []term{r.clause()}
		}
		for _, clause := range slices.Backward(clauses) {
			t = bind(clause, t)
		}
	}
	return t
}

func clause(variable string, lower, upper term) term {
	return term{variable, binder, []term{lower, upper}}
}

func (r *reader) clause() term {
	first := r.application()
	if r.take(">:") {
		return clause(first.head, r.application(), name("Any"))
	}
	if !r.take("<:") {
		return clause(first.head, curly("Union"), name("Any"))
	}
	second := r.application()
	if r.take("<:") {
		return clause(second.head, first, r.application())
	}
	return clause(first.head, curly("Union"), second)
}

func (r *reader) application() term {
	if len(r.tokens) == 0 {
		r.failed = true
		return term{}
	}
	head := r.tokens[0]
	r.tokens = r.tokens[1:]
	if head == "(" || head == "[" {
		start := r.tokens
		items := r.list(head, r.expression)
		if head == "(" && len(items) == 1 && !r.failed && start[len(start)-len(r.tokens)-2] != "," {
			return items[0]
		}
		return term{"", head, items}
	}
	t := r.named(head)
	for _, bracket := range []string{"(", "["} {
		if r.take(bracket) {
			t = term{t.spell(nil), bracket, r.list(bracket, r.expression)}
		}
	}
	return t
}

func (r *reader) named(head string) term {
	var clauses []term
	variable := func(lower, upper term) term {
		r.fresh++
		clauses = append(clauses, clause("$"+strconv.Itoa(r.fresh), lower, upper))
		return name("$" + strconv.Itoa(r.fresh))
	}
	var t term
	switch {
	case r.take("{"):
		t = expandAlias(head, r.list("{", func() term {
			if r.take("<:") {
				return variable(curly("Union"), r.application())
			} else if r.take(">:") {
				return variable(r.application(), name("Any"))
			}
			return r.expression()
		}))
	case isVector(head):
		t = expandAlias(head, []term{variable(curly("Union"), name("Any"))})
	case head == "Int" || head == "UInt":
		t = name(head + "64")
	default:
		t = name(head)
	}
	for _, c := range slices.Backward(clauses) {
		t = term{c.head, binder, append(c.items, t)}
	}
	return t
}

func isVector(head string) bool {
	return head == "Vector" || head == "AbstractVector" || head == "DenseVector"
}

func expandAlias(head string, items []term) term {
	switch {
	case isVector(head):
		return curly(strings.TrimSuffix(head, "Vector")+"Array", append(items, name("1"))...)
	case head == "Fix1" || head == "Fix2":
		return curly("Fix", slices.Insert(items, 0, name(head[len("Fix"):]))...)
	case head == "Tuple" && len(items) == 1 && items[0].spell(nil) == "Vararg{Any}":
		return name(head)
	case head == "NTuple" && len(items) == 2:
		if n, err := strconv.ParseUint(items[0].head, 10, 12); err == nil {
			return curly("Tuple", slices.Repeat(items[1:], int(n))...)
		}
		return curly("Tuple", curly("Vararg", items[1], items[0]))
	}
	return curly(head, items...)
}
