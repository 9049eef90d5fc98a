package syntax

import (
	"slices"
	"strings"
)

// operatorOf returns the operator of a Call that is printed infix or as a unary prefix, or nil.
func operatorOf(n *Node) *operator {
	if n.Args[0].Kind != Name || slices.ContainsFunc(n.Args, isListOnly) {
		return nil
	}
	op, operands := operatorNamed(n.Args[0].Text), len(n.Args)-1
	switch {
	case op == nil || op.kind != Call:
		return nil
	case operands == 1 && op.unary,
		operands == 2 && op.prec > precAssign,
		operands == 3 && op.name == ":",
		operands > 2 && op.chains():
		return op
	}
	return nil
}

// isListOnly reports whether n has a meaning only as an item of an argument list.
func isListOnly(n *Node) bool { return n.Kind == Splat || isNamedItem(n) }

func isTernary(n *Node) bool {
	if len(n.Args)%2 == 0 {
		return false
	}
	for i := 1; i < len(n.Args); i += 2 {
		if n.Args[i].Kind != Block {
			return true
		}
	}
	return n.Args[len(n.Args)-1].Kind != Block
}

// isLongLambda reports whether n is printed with the keyword `function`.
func isLongLambda(n *Node) bool { return n.Args[1].Kind == Block && n.Args[0].Kind != Tuple }

// precedenceOf says how tightly the printed form of n holds together.
func precedenceOf(n *Node) precedence {
	switch n.Kind {
	case Return, Local, Global, Const, Import:
		return precNone
	case Assign, Update:
		return precAssign
	case Lambda:
		return precPair
	case If:
		if isTernary(n) {
			return precPair
		}
		return precWhere
	case Or:
		return precOr
	case And:
		return precAnd
	case Comparison, Subtype, Supertype:
		return precCompare
	case Splat:
		return precRange
	case Where, While, For, Let, Try, Function, MacroDef, Struct, Abstract, Primitive, Module, Macro, Unquote:
		return precWhere
	case Decl:
		return precDecl
	case Number, BigNumber:
		if isNegative(n) {
			return precUnary
		}
	case Call:
		if op := operatorOf(n); op != nil && len(n.Args) == 2 {
			return precUnary
		} else if op != nil {
			return op.prec
		}
	}
	return precAtom
}

// isOperatorName reports whether n is a name that could be taken for an operator where it stands.
func isOperatorName(n *Node) bool {
	if n.Kind != Name {
		return false
	}
	op := operatorNamed(n.Text)
	return op != nil && op.isValue() || n.Text == "where"
}

// expr prints n, in parentheses if it binds more loosely than loosest.
func (p *printer) expr(n *Node, loosest precedence) {
	if precedenceOf(n) < loosest || isOperatorName(n) {
		p.parenthesised(n)
	} else {
		p.bare(n)
	}
}

func (p *printer) parenthesised(n *Node) {
	p.write("(")
	p.bare(n)
	p.write(")")
}

func (p *printer) separated(nodes []*Node, separator string, loosest precedence) {
	for i, n := range nodes {
		if i > 0 {
			p.write(separator)
		}
		p.expr(n, loosest)
	}
}

func (p *printer) bare(n *Node) {
	switch n.Kind {
	case Absent, Name, Number, BigNumber, Bool, Char, String, Symbol, IndexEnd, IndexBegin, Break, Continue, StringMacro:
		p.write(spellLeaf(n))
	case Call:
		p.call(n)
	case Keyword, Assign, Update:
		p.target(n.Args[0])
		p.write(" ", n.Text, "= ")
		p.expr(n.Args[1], precAssign)
	case Splat:
		p.expr(n.Args[0], precRange+1)
		p.write("...")
	case And, Or:
		p.separated(n.Args, " "+n.Kind.String()+" ", precedenceOf(n)+1)
	case Comparison:
		for i := 0; i+1 < len(n.Args); i += 2 {
			p.expr(n.Args[i], precCompare+1)
			p.write(" ", n.Args[i+1].Text, " ")
		}
		p.expr(n.Args[len(n.Args)-1], precCompare+1)
	case Subtype, Supertype, Decl, Where:
		p.typeForm(n)
	case Lambda:
		p.lambda(n)
	case If:
		p.conditional(n)
	case Generator, Iteration, In, Filter:
		p.iteration(n)
	case Interpolation:
		p.interpolation(n)
	case Curly, Dot, Ref, Tuple, Vect, Braces, Block, Comprehension, Matrix, Macro, Quote, Unquote, Broadcast:
		p.bracketed(n)
	default:
		p.keywordForm(n)
	}
}

func (p *printer) typeForm(n *Node) {
	last := n.Args[len(n.Args)-1]
	switch {
	case n.Kind == Where:
		if body := n.Args[0]; body.Kind == Where {
			p.bare(body)
		} else {
			p.expr(body, precAtom)
		}
		p.typeVariables(n)
	case n.Kind == Decl:
		if len(n.Args) == 2 {
			p.expr(n.Args[0], precAtom)
		}
		if p.write("::"); last.Kind == Symbol || last.Kind == Quote {
			p.parenthesised(last)
		} else {
			p.expr(last, precAtom)
		}
	case len(n.Args) == 1:
		p.prefixed(n.Kind.String(), last)
	default:
		p.separated(n.Args, " "+n.Kind.String()+" ", precCompare+1)
	}
}

func (p *printer) typeVariables(where *Node) {
	p.write(" where ")
	p.list("{", where.Args[1:], "}")
}

// startsWithName reports whether n is a plain name under calls, indexing and field accesses.
func startsWithName(n *Node) bool {
	for n.Kind == Dot || n.Kind == Curly || n.Kind == Ref || n.Kind == Call && operatorOf(n) == nil {
		n = n.Args[0]
	}
	return n.Kind == Name && !isOperatorName(n)
}

func (p *printer) prefixed(op string, operand *Node) {
	if p.write(op); startsWithName(operand) {
		p.bare(operand)
	} else {
		p.list("(", []*Node{operand}, ")")
	}
}

func (p *printer) call(n *Node) {
	op, operands := operatorOf(n), n.Args[1:]
	switch {
	case n.Args[0].IsName("'") && len(operands) == 1 && !isListOnly(operands[0]):
		p.owner(operands[0])
		p.write("'")
	case op == nil && len(operands) > 0 && readsAsDoBlock(operands[0]):
		p.owner(n.Args[0])
		p.list("(", operands[1:], ")")
		if p.write(" do"); len(operands[0].Args[0].Args) > 0 {
			p.write(" ")
			p.separated(operands[0].Args[0].Args, ", ", precRange)
		}
		p.bodyThen(operands[0].Args[1], "end")
	case op == nil:
		p.prefixCall(n)
	case len(operands) == 1:
		p.prefixed(op.name, operands[0])
	case op.prec == precPower:
		p.separated(operands, " "+op.name+" ", precAtom)
	case op.name == ":" && !slices.ContainsFunc(operands, func(n *Node) bool { return n.Kind != Number && !startsWithName(n) }):
		p.separated(operands, ":", precRange+1)
	default:
		p.infix(op, operands)
	}
}

func (p *printer) infix(op *operator, operands []*Node) {
	left, right := op.prec, op.prec+1
	if op.prec.rightAssociative() {
		left, right = right, left
	}
	first := operands[0]
	if op.prec == precCompare || op.prec == precRange || op.chains() && first.Kind == Call && operatorOf(first) == op && len(first.Args) > 2 {
		left = op.prec + 1
	}
	p.expr(first, left)
	p.write(" ", op.name, " ")
	p.separated(operands[1:], " "+op.name+" ", right)
}

func readsAsDoBlock(n *Node) bool {
	return n.Kind == Lambda && n.Args[1].Kind == Block && n.Args[0].Kind == Tuple && !slices.ContainsFunc(n.Args[0].Args, isNamedItem)
}

func (p *printer) prefixCall(n *Node) {
	p.owner(n.Args[0])
	p.list("(", n.Args[1:], ")")
}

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
		} else {
			p.expr(item, precPair)
		}
	}
	p.write(close)
}

func (p *printer) tuple(items []*Node) {
	switch {
	case len(items) == 1 && items[0].Kind != Parameters:
		p.list("(", items, ",)")
	case len(items) == 2 && items[1].Kind == Parameters:
		p.list("(", items[:1], ",")
		p.list("", items[1:], ")")
	default:
		p.list("(", items, ")")
	}
}

func (p *printer) bracketed(n *Node) {
	switch n.Kind {
	case Curly:
		p.owner(n.Args[0])
		p.list("{", n.Args[1:], "}")
	case Ref:
		p.owner(n.Args[0])
		p.list("[", n.Args[1:], "]")
	case Dot:
		p.owner(n.Args[0])
		p.write(".", spellField(n.Text))
	case Tuple:
		p.tuple(n.Args)
	case Vect:
		p.list("[", n.Args, "]")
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
	case len(n.Args) == 1:
		p.write("(.", name, ")")
	default:
		p.list("(."+name+"(", n.Args[1:], "))")
	}
}

func (p *printer) lambda(n *Node) {
	if isLongLambda(n) {
		p.definition(n)
		return
	}
	switch parameters := n.Args[0]; {
	case parameters.Kind != Tuple:
		p.parenthesised(parameters)
	case len(parameters.Args) == 1 && parameters.Args[0].Kind == Name:
		p.expr(parameters.Args[0], precAtom)
	case len(parameters.Args) == 1 && parameters.Args[0].Kind == Decl:
		p.parenthesised(parameters.Args[0])
	default:
		p.tuple(parameters.Args)
	}
	p.write(" -> ")
	p.expr(n.Args[1], precPair)
}

func (p *printer) conditional(n *Node) {
	if !isTernary(n) {
		p.ifLadder(n)
		return
	}
	for i := 0; i+1 < len(n.Args); i += 2 {
		p.expr(n.Args[i], precArrow)
		p.write(" ? ")
		p.expr(n.Args[i+1], precRange+1)
		p.write(" : ")
	}
	p.expr(n.Args[len(n.Args)-1], precArrow)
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
