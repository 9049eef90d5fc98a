package syntax

import (
	"slices"
	"strings"
)

// owner prints what a bracket or dot is about to follow.
func (p *printer) owner(n *Node) {
	switch n.Kind {
	case Number, BigNumber, Symbol, Quote, StringMacro:
		p.parenthesised(n)
	default:
		p.expr(n, precAtom)
	}
}

func (p *printer) list(open string, items []*Node, close string) {
	p.write(open)
	for i, item := range items {
		if item.Kind == Parameters {
			p.list("; ", item.Args, "")
			continue
		}
		if i > 0 {
			p.write(", ")
		}
		if item.Kind == Name {
			p.bare(item)
		} else if item.Kind == Assign {
			p.inlineBlock(&Node{Kind: Block, Args: []*Node{item}}) // in mere parentheses it would be a keyword
		} else {
			p.expr(item, precPair)
		}
	}
	p.write(close)
}

func (p *printer) tuple(items []*Node) {
	if len(items) == 1 && items[0].Kind != Parameters {
		p.list("(", items, ",)")
	} else {
		p.commaList("(", items, ")")
	}
}

// commaList puts a comma between a lone item and a semicolon, which would else make a block or a matrix.
func (p *printer) commaList(open string, items []*Node, close string) {
	if len(items) == 2 && items[1].Kind == Parameters {
		p.list(open, items[:1], ",")
		open, items = "", items[1:]
	}
	p.list(open, items, close)
}

func (p *printer) bracketed(n *Node) {
	switch n.Kind {
	case Curly:
		p.owner(n.Args[0])
		p.list("{", n.Args[1:], "}")
	case Ref:
		p.owner(n.Args[0])
		p.commaList("[", n.Args[1:], "]")
	case Dot:
		p.owner(n.Args[0])
		p.write(".", spellField(n.Text))
	case Tuple:
		p.tuple(n.Args)
	case Vect:
		p.commaList("[", n.Args, "]")
	case Braces:
		p.list("{", n.Args, "}")
	case Block:
		p.inlineBlock(n)
	case Comprehension:
		if len(n.Args) == 2 {
			p.owner(n.Args[1])
		}
		p.generator("[", n.Args[0], "]")
	case Matrix:
		if len(n.Args) == 1 {
			p.owner(n.Args[0])
		}
		p.write(n.Text)
	case Macro:
		p.macroCall(n)
	case Quote:
		p.write(":")
		p.parenthesised(n.Args[0])
	case Unquote:
		p.write("$")
		p.parenthesised(n.Args[0])
	case Broadcast:
		p.broadcast(n)
	}
}

// inlineBlock avoids begin, which has another meaning inside an index.
func (p *printer) inlineBlock(n *Node) {
	p.write("(")
	for i, statement := range n.Args {
		if i > 0 {
			p.write("; ")
		}
		if statement.Kind == Splat {
			p.parenthesised(statement)
		} else {
			p.expr(statement, precAssign)
		}
	}
	p.write(strings.Repeat(";", max(0, 2-len(n.Args))), ")")
}

func (p *printer) macroCall(n *Node) {
	if p.macroName(n.Args[0]); slices.ContainsFunc(n.Args, isNamedItem) {
		p.list("(", n.Args[1:], ")")
		return
	}
	p.write("(")
	p.separated(n.Args[1:], ", ", precAssign)
	p.write(")")
}

func (p *printer) macroName(n *Node) {
	if n.Kind == Dot {
		p.owner(n.Args[0])
		p.write(".")
	}
	p.write("@", spellName(n.Text[1:]))
}

func (p *printer) broadcast(n *Node) {
	name, dotted := strings.CutPrefix(n.Args[0].Text, ".")
	op := operatorNamed(name)
	switch {
	case n.Args[0].Kind != Name || !dotted || op == nil || name[0] == '.':
		p.owner(n.Args[0])
		p.list(".(", n.Args[1:], ")")
	case len(n.Args) == 3 && op.prec != precNone && !slices.ContainsFunc(n.Args, isNamedItem):
		p.write("(")
		p.separated(n.Args[1:], " ."+name+" ", precAtom)
		p.write(")")
	case len(n.Args) == 1 && op.prec != precAssign:
		p.write("(.", name, ")")
	default:
		p.list("(."+name+"(", n.Args[1:], "))")
	}
}

func (p *printer) iteration(n *Node) {
	switch n.Kind {
	case Generator:
		p.generator("(", n, ")")
	case Iteration:
		p.separated(n.Args, ", ", precNone)
	case In:
		if n.Text != "" {
			p.write(n.Text, " ")
		}
		p.expr(n.Args[0], precCompare+1)
		p.write(" in ")
		p.expr(n.Args[1], precCompare+1)
	case Filter:
		p.expr(n.Args[0], precPair)
	}
}

func (p *printer) generator(open string, n *Node, close string) {
	p.write(open)
	p.expr(n.Args[0], precPair)
	for _, clause := range n.Args[1:] {
		if clause.Kind == Filter {
			p.write(" if ")
		} else {
			p.write(" for ")
		}
		p.iteration(clause)
	}
	p.write(close)
}

func (p *printer) interpolation(n *Node) {
	p.write(`"`)
	afterText := len(n.Args) == 1 // a lone piece of text would read as a plain string
	for _, part := range n.Args {
		if afterText = !afterText && part.Kind == String && part.Text != ""; afterText {
			p.write(escaped(part.Text, '"'))
		} else {
			p.write("$")
			p.parenthesised(part)
		}
	}
	p.write(`"`)
}
