package syntax

import "slices"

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
		if isAdjoint(n) {
			n = n.Args[1]
		} else {
			n = n.Args[0]
		}
	}
	return n.Kind == Name && !isOperatorName(n)
}

// isAdjoint reports whether n is printed as x'.
func isAdjoint(n *Node) bool {
	return n.Kind == Call && n.Args[0].IsName("'") && len(n.Args) == 2 && !isListOnly(n.Args[1])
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
	case isAdjoint(n):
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
	if first.Kind == Call && op.prec >= precPlus && (first.Args[0].IsName("&") || first.Args[0].IsName("|")) {
		left = precUnary // few readers remember that & binds like * and | like +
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
