package syntax

import "github.com/inferlab/inferlab/source"

func (p *parser) atom() *Node {
	start := p.tok.pos
	switch p.tok.kind {
	case tokName:
		return p.word()
	case tokNumber:
		return p.number(start, start)
	case tokKeyword:
		return p.keywordForm()
	case tokOperator:
		return p.operatorAtom()
	case '(':
		return p.parenthesised()
	case '[':
		return p.brackets(start, nil)
	case '{':
		mark := p.mark()
		p.arguments('}')
		return p.collect(Braces, start, mark)
	case '"':
		return p.stringLiteral()
	case '\'':
		return p.charLiteral()
	case '`':
		return p.stringMacro(start, start)
	case '@':
		return p.macroCall(start, nil)
	}
	panic(p.expected("an expression"))
}

// word reads a name, or the construct that a name which is not reserved can start.
func (p *parser) word() *Node {
	switch p.tok.text {
	case "mutable":
		if following := p.peek(); following.isKeyword("struct") {
			return p.structType()
		}
	case "abstract", "primitive":
		if following := p.peek(); following.isWord("type") {
			return p.fieldlessType()
		}
	}
	return p.name()
}

// name reads a name, var"..." or a string macro.
func (p *parser) name() *Node {
	quote := p.byteAt(p.tok.end)
	switch {
	case quote == '"' && p.tok.text == "var":
		return p.varName()
	case quote == '"' || quote == '`':
		return p.stringMacro(p.tok.pos, p.tok.end)
	}
	return p.leaf(Name)
}

func (p *parser) operatorAtom() *Node {
	start, op := p.tok.pos, p.tok.op
	switch {
	case op.name == ":":
		return p.quoted()
	case op.kind == Decl:
		p.next()
		return p.node(Decl, start, p.declaredType())
	case op.kind == Unquote:
		p.enter()
		defer p.leave()
		if p.next(); p.closes(&p.tok) {
			return p.node(Name, start).withText("$")
		}
		return p.node(Unquote, start, p.atom())
	case op.dotted && op.prec != precAssign:
		return p.node(Broadcast, start, p.leaf(Name))
	case op.isValue():
		return p.leaf(Name)
	}
	panic(p.expected("an expression"))
}

// quoted reads what starts with a colon: a symbol, a quoted expression or the colon itself.
func (p *parser) quoted() *Node {
	start := p.tok.pos
	if following := p.peek(); following.spaced || following.kind != tokKeyword && p.closes(&following) {
		return p.leaf(Name)
	}
	p.next()
	var n *Node
	switch t := &p.tok; {
	case t.kind == tokOperator || t.kind == '.' || t.kind == tokKeyword && t.text != "true" && t.text != "false":
		n = p.quotedToken()
	case t.kind == tokName:
		n = p.name()
	case t.kind == '(' && p.enclosesOperator():
		opener, outer := p.open(p.mode)
		n = p.quotedToken()
		p.close(opener, ')', outer)
	default:
		outer := p.mode
		p.mode &^= inIndex
		n = p.atom()
		p.mode = outer
	}
	switch n.Kind {
	case Name:
		return p.node(Symbol, start).withText(n.Text)
	case Number, Bool, Char, String:
		return n
	}
	return p.node(Quote, start, n)
}

func (p *parser) quotedToken() *Node {
	if p.tok.kind == '.' {
		p.tok.text = "."
	}
	return p.leaf(Name)
}

// enclosesOperator reports whether the current parenthesis holds a lone operator, as in :(=).
func (p *parser) enclosesOperator() bool {
	inner := p.peek()
	return (inner.kind == tokOperator || inner.kind == '.') && p.byteAt(p.skipSpace(inner.end)) == ')'
}

// postfix extends n by calls, indexing, type parameters and field accesses.
func (p *parser) postfix(start int, n *Node) *Node {
	for {
		switch kind := p.tok.kind; {
		case kind != '(' && kind != '[' && kind != '{' && kind != '.' && kind != '\'':
			return n
		case p.tok.spaced && (p.mode&spaceSeparates != 0 || kind == '\''):
			return n
		case p.tok.spaced:
			panic(p.errorAt(p.tok.pos, "a space is not allowed before this %s", p.describe()))
		case kind == '(' && (n.Kind == Number || n.Kind == BigNumber || n.Kind == Bool && n.Parenthesised): // (2)(x) is a product too
			return n
		case kind == '(':
			n = p.call(Call, start, n)
		case kind == '[':
			n = p.brackets(start, n)
		case kind == '{':
			mark := p.mark()
			p.push(n)
			p.arguments('}')
			n = p.collect(Curly, start, mark)
		case kind == '.':
			n = p.field(start, n)
		default:
			p.tok.text = "'"
			n = p.node(Call, start, p.leaf(Name), n)
		}
	}
}

func (p *parser) call(kind Kind, start int, callee *Node) *Node {
	mark := p.mark()
	p.push(callee)
	if list := p.list(')'); kind != Macro || list.semicolons > 0 {
		p.asArguments(list)
	}
	if p.tok.isKeyword("do") {
		lambda := p.doBlock()
		p.push(nil)
		copy(p.pending[mark+2:], p.pending[mark+1:])
		p.pending[mark+1] = lambda
	}
	n := p.collect(kind, start, mark)
	if kind == Call && !callee.Parenthesised && len(n.Args) == 2 && n.Args[1].Kind != Splat {
		if callee.IsName("<:") || callee.IsName(">:") { // <:(T) is the bound <:T
			n.Kind, n.Args = operatorNamed(callee.Text).kind, n.Args[1:]
		}
	}
	return n
}

// field reads what follows a dot.
func (p *parser) field(start int, owner *Node) *Node {
	p.continueLine()
	var name *Node
	switch t := &p.tok; {
	case t.kind == '(':
		return p.call(Broadcast, start, owner)
	case t.kind == '@':
		return p.macroCall(start, owner)
	case t.kind == tokName:
		name = p.name()
	case t.kind == tokKeyword:
		name = p.leaf(Name)
	case t.isOperator(":") || t.isOperator("$"):
		name = p.operatorAtom()
	default:
		panic(p.expected("a field name"))
	}
	switch name.Kind {
	case Name, Symbol:
		return p.node(Dot, start, owner).withText(name.Text)
	case StringMacro:
		if !isModulePath(owner) {
			panic(p.errorAt(start, "expected the name of a module before a string macro"))
		}
		return p.node(StringMacro, start).withText(p.text[start:p.lastEnd])
	case Unquote:
		return p.node(Call, start, p.implied("getproperty", start), owner, name)
	}
	panic(p.errorAt(int(name.Pos), "expected a field name"))
}

func isModulePath(n *Node) bool {
	for n.Kind == Dot {
		n = n.Args[0]
	}
	return n.Kind == Name && !isOperatorName(n)
}

// macroCall reads from the @ on; owner is the module written before it, or nil.
func (p *parser) macroCall(start int, owner *Node) *Node {
	_, outer := p.open(p.mode&(inIndex|forEnds|colonEnds) | spaceSeparates)
	name := p.macroWord()
	if owner != nil {
		name = p.node(Dot, start, owner).withText(name.Text)
	}
	for p.tok.kind == '.' && !p.tok.spaced {
		p.next()
		word := p.macroWord()
		name = p.node(Dot, start, name).withText(word.Text)
	}
	p.markAsMacro(name).Pos = source.Pos(start)
	if p.tok.kind == '(' && !p.tok.spaced {
		p.mode = outer
		return p.call(Macro, start, name)
	}
	mark := p.mark()
	p.push(name)
	if !p.tok.spaced && (p.tok.kind == '[' || p.tok.kind == '{') { // @m[a] and @m{a} take just that
		p.mode = outer
		p.push(p.atom())
		return p.collect(Macro, start, mark)
	}
	for !p.closes(&p.tok) && !(p.tok.isKeyword("for") && outer&forEnds != 0 && p.mark() > mark+1) {
		if outer&colonEnds != 0 && p.tok.isOperator(":") && p.spaceFollows() {
			break
		}
		p.push(p.statement())
		if name.Text == "@doc" && p.mark() == mark+2 {
			p.joinDocumentedLine()
		}
	}
	p.restore(outer)
	return p.collect(Macro, start, mark)
}

func (p *parser) macroWord() *Node {
	switch t := &p.tok; {
	case t.spaced:
	case t.isWord("var") && p.byteAt(t.end) == '"':
		return p.varName()
	case t.kind == '.':
		t.text = "__dot__"
		return p.leaf(Name)
	case t.kind == tokName || t.kind == tokKeyword || t.kind == tokOperator:
		return p.leaf(Name)
	}
	panic(p.expected("a macro name directly after `@`"))
}

func (p *parser) markAsMacro(name *Node) *Node { return name.withText("@" + name.Text) }
