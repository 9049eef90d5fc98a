package syntax

import (
	"slices"
	"strings"
)

// String prints the node as one Julia statement.
func (n *Node) String() string {
	var p printer
	p.statement(n)
	return p.String()
}

// Format prints the statements of a Block as a file that parses to an Equal tree.
func Format(file *Node) string {
	var p printer
	previousLong := false
	for i, n := range file.Args {
		long := n.Kind == Function && len(n.Args) == 2 || n.Kind == Struct && len(n.Args[1].Args) > 0
		if i > 0 && (long || previousLong) {
			p.write("\n")
		}
		p.statement(n)
		p.write("\n")
		previousLong = long
	}
	return p.String()
}

// Equal compares two trees, ignoring positions and parentheses.
func Equal(a, b *Node) bool {
	return a.Kind == b.Kind && a.Text == b.Text && a.Bits == b.Bits && a.Number == b.Number && slices.EqualFunc(a.Args, b.Args, Equal)
}

// maxIndent keeps the text of deeply nested blocks linear in their number.
const maxIndent = 30

type printer struct {
	strings.Builder
	indent int
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.WriteString(text)
	}
}

func (p *printer) newline() {
	p.write("\n", strings.Repeat("    ", min(p.indent, maxIndent)))
}

// statement prints n where nothing follows on its line, which allows the forms that read to the end of it.
func (p *printer) statement(n *Node) {
	if n.Kind == String || n.Kind == Interpolation || isDocMacro(n) {
		p.parenthesised(n) // or it would be dropped as a docstring
	} else {
		p.lineTail(n)
	}
}

func (p *printer) lineTail(n *Node) {
	switch {
	case n.Kind == Block:
		p.write("begin")
		p.bodyThen(n, "end")
	case n.Kind == Assign:
		p.target(n.Args[0])
		p.write(" = ")
		p.lineTail(n.Args[1])
	case (n.Kind == And || n.Kind == Or) && n.Args[len(n.Args)-1].Kind == Return:
		last := len(n.Args) - 1
		p.separated(n.Args[:last], " "+n.Kind.String()+" ", precedenceOf(n)+1)
		p.write(" ", n.Kind.String(), " ")
		p.bare(n.Args[last])
	case n.Kind == Macro && readsWithoutParentheses(n):
		p.macroName(n.Args[0])
		for _, arg := range n.Args[1:] {
			p.write(" ")
			p.lineTail(arg)
		}
	default:
		p.expr(n, precNone)
	}
}

// readsWithoutParentheses accepts a macro call that annotates a statement with a few options.
func readsWithoutParentheses(n *Node) bool {
	if len(n.Args) == 1 {
		return n.Args[0].Text != "@doc"
	}
	for _, option := range n.Args[1 : len(n.Args)-1] {
		if option.Kind != Symbol {
			return false
		}
	}
	switch last := n.Args[len(n.Args)-1]; last.Kind {
	case Function, Struct, For, While, Block, Macro, Return:
		return n.Args[0].Text != "@doc"
	case Assign:
		return last.Args[0].Signature() != nil && n.Args[0].Text != "@doc"
	}
	return false
}

// bodyThen prints an indented block and the keyword after it.
func (p *printer) bodyThen(body *Node, keyword string) {
	p.indent++
	statements := body.Args
	if body.Kind != Block {
		statements = []*Node{body}
	}
	for _, n := range statements {
		p.newline()
		p.statement(n)
	}
	p.indent--
	p.newline()
	p.write(keyword)
}

// keywordForm prints the constructs that start with a keyword.
func (p *printer) keywordForm(n *Node) {
	switch n.Kind {
	case If:
		p.ifLadder(n)
	case While, For:
		p.write(n.Kind.String(), " ")
		p.expr(n.Args[0], precPair)
		p.bodyThen(n.Args[1], "end")
	case Let:
		if p.write("let"); len(n.Args[0].Args) > 0 {
			p.write(" ")
			p.separated(n.Args[0].Args, ", ", precAssign)
		}
		p.bodyThen(n.Args[1], "end")
	case Try:
		p.try(n)
	case Return, Local, Global, Const:
		if p.write(n.Kind.String()); len(n.Args) > 0 {
			p.write(" ")
		}
		if len(n.Args) == 1 {
			p.lineTail(n.Args[0])
		} else {
			p.separated(n.Args, ", ", precPair)
		}
	case Import:
		p.imports(n)
	default:
		p.definition(n)
	}
}

func (p *printer) definition(n *Node) {
	switch n.Kind {
	case Function, Lambda:
		p.write("function ")
		p.longSignature(n.Args[0])
	case MacroDef:
		p.write("macro ")
		p.longSignature(n.Args[0])
	case Module:
		p.write(n.Text, " ")
		p.expr(n.Args[0], precAtom)
	case Struct:
		p.write(strings.TrimSpace(n.Text+" struct"), " ")
		p.expr(n.Args[0], precCompare)
	default:
		p.write(n.Kind.String(), " ")
		p.separated(n.Args, " ", precCompare)
		p.write(" end")
		return
	}
	if len(n.Args) == 1 || n.Kind == Struct && len(n.Args[1].Args) == 0 {
		p.write(" end")
		return
	}
	p.bodyThen(n.Args[1], "end")
}

// longSignature prints what follows `function`, where a `where` covers the return type's owner.
func (p *printer) longSignature(n *Node) {
	switch {
	case n.Kind == Where:
		p.longSignature(n.Args[0])
		p.typeVariables(n)
	case n.Kind == Decl && len(n.Args) == 2 && slices.Contains([]Kind{Call, Tuple, Macro, Unquote}, n.Args[0].Kind):
		p.longSignature(n.Args[0])
		p.write("::")
		p.expr(n.Args[1], precAtom)
	case n.Kind == Call:
		p.prefixCall(n)
	case n.Kind == Name || n.Kind == Macro || n.Kind == Unquote:
		p.bare(n) // in parentheses it would be the parameter of an anonymous function
	default:
		p.expr(n, precAtom)
	}
}

// target prints the left side of an assignment; an operator's method is defined in prefix form.
func (p *printer) target(n *Node) {
	if n.Kind == Call {
		p.prefixCall(n)
		return
	}
	p.expr(n, precArrow)
}

func (p *printer) ifLadder(n *Node) {
	p.write("if ")
	rest := n.Args
	for ; len(rest) > 3; rest = rest[2:] {
		p.expr(rest[0], precPair)
		p.bodyThen(rest[1], "elseif ")
	}
	p.expr(rest[0], precPair)
	if len(rest) == 3 {
		p.bodyThen(rest[1], "else")
	}
	p.bodyThen(rest[len(rest)-1], "end")
}

func (p *printer) try(n *Node) {
	p.write("try")
	body := n.Args[0]
	for i, keyword := range []string{"catch", "else", "finally"} {
		if n.Args[i+2].Kind == Absent {
			continue
		}
		p.bodyThen(body, keyword)
		if variable := n.Args[1]; i == 0 && variable.Kind != Absent {
			p.write(" ")
			p.expr(variable, precAssign)
		}
		body = n.Args[i+2]
	}
	p.bodyThen(body, "end")
}

func (p *printer) imports(n *Node) {
	p.write(n.Text, " ")
	if n.Bits > 0 {
		p.importPath(n.Args[0].Args[:n.Bits])
		if isOperatorName(n.Args[0].Args[n.Bits-1]) {
			p.write(" ") // or < and : would read as <:
		}
		p.write(": ")
	}
	for i, path := range n.Args {
		if i > 0 {
			p.write(", ")
		}
		if p.importPath(path.Args[n.Bits:]); path.Text != "" {
			p.write(" as ", spellImported(path.Text))
		}
	}
}

func (p *printer) importPath(parts []*Node) {
	for i, part := range parts {
		if i > 0 && parts[i-1].Text != "." {
			p.write(".")
		}
		if part.Text == "." && i < len(parts)-1 && (i == 0 || parts[i-1].Text == ".") {
			p.write(".")
		} else {
			p.write(spellImported(part.Text))
		}
	}
}

func spellImported(name string) string {
	if word, ok := strings.CutPrefix(name, "@"); ok {
		return "@" + spellName(word)
	}
	if strings.HasPrefix(name, ":") || strings.HasPrefix(name, ".") {
		return "(" + spellName(name) + ")"
	}
	return spellName(name)
}
