package syntax

// statement reads an expression in which commas build a tuple, as in `a, b = b, a`.
func (p *parser) statement() *Node {
	start := p.tok.pos
	left := p.commaList()
	if op := p.infix(); op != nil && op.prec == precAssign {
		p.enter()
		name := p.operatorName()
		left = p.infixNode(op, start, name, left, p.statement())
		p.leave()
	}
	return left
}

func (p *parser) commaList() *Node {
	start := p.tok.pos
	first := p.binary(precPair)
	if p.tok.kind != ',' {
		return first
	}
	mark := p.mark()
	p.push(first)
	for p.tok.kind == ',' {
		if p.continueLine(); p.tok.isOperator("=") {
			break
		}
		p.push(p.binary(precPair))
	}
	return p.collect(Tuple, start, mark)
}

// expression reads up to a comma.
func (p *parser) expression() *Node { return p.binary(precAssign) }

// binary reads an expression whose operators bind at least as tightly as loosest.
func (p *parser) binary(loosest precedence) *Node {
	start := p.tok.pos
	p.enter()
	n := p.climb(start, p.operand(), loosest)
	p.leave()
	return n
}

// infix returns the current token's operator if it continues the expression.
func (p *parser) infix() *operator {
	op := p.tok.op
	if op == nil || p.mode&colonEnds != 0 && op.name == ":" {
		return nil
	}
	if p.mode&spaceSeparates != 0 && p.tok.spaced && (op.unary || op.name == ":" || op.name == "&") && !p.spaceFollows() {
		return nil
	}
	return op
}

func (p *parser) spaceFollows() bool {
	return p.skipSpace(p.tok.end) > p.tok.end || p.byteAt(p.tok.end) == '\n'
}

// climb extends left, which began at start, by infix operators.
func (p *parser) climb(start int, left *Node, loosest precedence) *Node {
	for {
		op := p.infix()
		switch {
		case op == nil || op.prec < loosest || op.prec > precShift:
			return left
		case op.kind == If:
			left = p.ternary(start, left)
		case op.kind == Splat:
			p.next()
			left = p.node(Splat, start, left)
		case op.prec == precCompare:
			left = p.comparison(start, left)
		case op.chains() || op.name == ":":
			left = p.chain(op, start, left)
		default:
			name, tighter := p.operatorName(), op.prec+1
			if op.prec.rightAssociative() {
				tighter = op.prec
			}
			left = p.infixNode(op, start, name, left, p.binary(tighter))
		}
	}
}

// operatorName consumes an infix operator.
func (p *parser) operatorName() *Node {
	name := p.leaf(Name)
	p.skipNewlines()
	return name
}

func (p *parser) infixNode(op *operator, start int, name, left, right *Node) *Node {
	switch op.kind {
	case Call, Broadcast:
		return p.node(op.kind, start, name, left, right)
	case Update:
		return p.node(Update, start, left, right).withText(op.name[:len(op.name)-1])
	}
	return p.node(op.kind, start, left, right)
}

// chain reads a run of one operator as one node; a range takes at most three operands.
func (p *parser) chain(op *operator, start int, left *Node) *Node {
	mark := p.mark()
	if name := p.operatorName(); op.kind == Call {
		p.push(name)
	}
	p.push(left)
	p.push(p.binary(op.prec + 1))
	for operands := 2; p.infix() == op && (op.chains() || operands < 3); operands++ {
		p.continueLine()
		p.push(p.binary(op.prec + 1))
	}
	return p.collect(op.kind, start, mark)
}

func (p *parser) comparison(start int, left *Node) *Node {
	first, mark := p.tok.op, p.mark()
	p.push(left)
	for op := first; op != nil && op.prec == precCompare; op = p.infix() {
		if op.dotted {
			first = op
		}
		p.push(p.operatorName())
		p.push(p.binary(precCompare + 1))
	}
	parts := p.pending[mark:]
	if len(parts) > 3 && !first.dotted {
		return p.collect(Comparison, start, mark)
	}
	p.pending = p.pending[:mark]
	n := p.infixNode(first, start, parts[1], parts[0], parts[2])
	for i := 3; i < len(parts); i += 2 { // a broadcast chain is only ever reported, so its shape is free
		n = p.node(Broadcast, start, parts[i], n, parts[i+1])
	}
	return n
}

// ternary reads a ? b : c ? d : e as one If.
func (p *parser) ternary(start int, condition *Node) *Node {
	mark := p.mark()
	for {
		p.push(condition)
		p.ternaryMark("?")
		outer := p.mode
		p.mode |= colonEnds
		p.push(p.expression())
		p.mode = outer
		p.ternaryMark(":")
		elseStart := p.tok.pos
		condition = p.binary(precTernary + 1)
		if !p.tok.isOperator("?") {
			p.push(p.climb(elseStart, condition, precAssign))
			return p.collect(If, start, mark)
		}
	}
}

func (p *parser) ternaryMark(name string) {
	if !p.tok.isOperator(name) {
		panic(p.expected("` : ` in a `? :` expression"))
	}
	if !p.tok.spaced || !p.spaceFollows() {
		panic(p.errorAt(p.tok.pos, "`%s` needs a space on each side in a `? :` expression", name))
	}
	p.continueLine()
}

// operand reads what binds tighter than every ordinary infix operator.
func (p *parser) operand() *Node {
	start := p.tok.pos
	if op := p.tok.op; op != nil && (op.kind == Subtype || op.kind == Supertype) && !p.standsAlone() && p.byteAt(p.tok.end) != '(' {
		p.next()
		return p.node(op.kind, start, p.binary(precWhere))
	}
	return p.whereChain(start, p.juxtaposition())
}

func (p *parser) whereChain(start int, n *Node) *Node {
	for p.tok.isWord("where") && p.mode&whereEnds == 0 {
		p.continueLine()
		mark := p.mark()
		p.push(n)
		if p.tok.kind == '{' {
			p.arguments('}')
		} else {
			p.mode |= whereEnds
			p.push(p.binary(precCompare))
			p.mode &^= whereEnds
		}
		n = p.collect(Where, start, mark)
	}
	return n
}

// juxtaposition reads an implicit product such as 2x or (a + b)c.
func (p *parser) juxtaposition() *Node {
	start := p.tok.pos
	n := p.unary()
	if !p.juxtaposes(n) {
		return n
	}
	mark := p.mark()
	p.push(p.implied("*", p.tok.pos))
	for p.push(n); p.juxtaposes(n); p.push(n) {
		n = p.unary()
	}
	return p.collect(Call, start, mark)
}

func (p *parser) juxtaposes(left *Node) bool {
	t := &p.tok
	if t.spaced {
		return false
	}
	switch t.kind {
	case tokName:
		if t.op != nil || t.text == "where" {
			return false
		}
	case tokOperator:
		if t.text != "√" && t.text != "∛" && t.text != "∜" {
			return false
		}
	case '(', '@':
	default:
		return false
	}
	switch last := p.text[p.lastEnd-1]; {
	case last == ')' || last == ']' || last == '}' || last == '\'' || isDigit(last):
		return true
	case t.kind == tokOperator:
		return left.Kind == Name || left.Kind == Number
	}
	return left.Kind == Number || left.Kind == BigNumber
}

// standsAlone reports whether the current operator is used as a value, as in map(-, xs).
func (p *parser) standsAlone() bool {
	following := p.peek()
	return p.closes(&following) || following.isOperator("=")
}

func (p *parser) unary() *Node {
	start, op := p.tok.pos, p.tok.op
	if p.tok.kind != tokOperator || !op.unary {
		return p.power(start, p.postfix(start, p.atom()))
	}
	if literal := p.signedNumber(); literal != nil {
		return p.power(start, p.postfix(start, literal))
	}
	if p.standsAlone() {
		return p.atom()
	}
	p.enter()
	defer p.leave()
	name := p.leaf(Name)
	switch inner := p.tok.pos; {
	case p.tok.kind == '{' && !p.tok.spaced:
		return p.power(start, p.postfix(start, name))
	case p.tok.kind == '(':
		// +(a, b) is a call, but -(a)^2 negates a power.
		mark := p.mark()
		p.push(name)
		list := p.list(')')
		if list.isTuple() || list.length == 0 && list.semicolons == 0 || list.length == 1 && p.pending[mark+1].Kind == Splat {
			p.asArguments(list)
			return p.power(start, p.postfix(start, p.collect(op.kind, start, mark)))
		}
		p.push(p.power(inner, p.postfix(inner, p.group(inner, list))))
		return p.collect(op.kind, start, mark)
	}
	return p.node(op.kind, start, name, p.unary())
}

// power reads the ::, -> and ^ that may follow a call.
func (p *parser) power(start int, n *Node) *Node {
	for p.tok.op != nil && p.tok.op.kind == Decl {
		p.continueLine()
		n = p.node(Decl, start, n, p.declaredType())
	}
	switch op := p.tok.op; {
	case op == nil:
	case op.kind == Lambda:
		parameters := p.lambdaParameters(n)
		p.continueLine()
		return p.node(Lambda, start, parameters, p.expression())
	case op.prec == precPower:
		p.enter()
		n = p.node(op.kind, start, p.operatorName(), n, p.juxtaposition())
		p.leave()
	}
	return n
}

// declaredType reads what follows ::.
func (p *parser) declaredType() *Node {
	start := p.tok.pos
	p.enter()
	n := p.whereChain(start, p.postfix(start, p.atom()))
	p.leave()
	return n
}

// lambdaParameters rewrites the left side of -> as a Tuple.
func (p *parser) lambdaParameters(n *Node) *Node {
	start := int(n.Pos)
	switch {
	case n.Kind == Tuple:
		return n
	case n.Kind == Where:
		n.Args[0] = p.lambdaParameters(n.Args[0])
		n.depth++
		return n
	case n.Kind == Block && n.Parenthesised && len(n.Args) > 0:
		for _, item := range n.Args {
			item.Parenthesised = false
			asKeyword(item)
		}
		return p.node(Tuple, start, n.Args[0], p.node(Parameters, start, n.Args[1:]...))
	}
	n.Parenthesised = false
	return p.node(Tuple, start, asKeyword(n))
}
