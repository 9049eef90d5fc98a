package syntax

import "slices"

// keywordForm reads the construct that a reserved word starts.
func (p *parser) keywordForm() *Node {
	switch p.tok.text {
	case "true":
		n := p.bareKeyword(Bool)
		n.Bits = 1
		return n
	case "false":
		return p.bareKeyword(Bool)
	case "break":
		return p.bareKeyword(Break)
	case "continue":
		return p.bareKeyword(Continue)
	case "end":
		if p.mode&inIndex != 0 {
			return p.bareKeyword(IndexEnd)
		}
	case "begin":
		if p.mode&inIndex != 0 {
			return p.bareKeyword(IndexBegin)
		}
		return p.beginBlock()
	case "quote":
		start := p.tok.pos
		return p.node(Quote, start, p.beginBlock())
	case "if":
		return p.ifLadder()
	case "while":
		opener, outer := p.open(0)
		return p.withBody(While, opener, outer, p.condition())
	case "for":
		opener, outer := p.open(0)
		return p.withBody(For, opener, outer, p.iteration())
	case "let":
		opener, outer := p.open(0)
		return p.withBody(Let, opener, outer, p.header(Block, precAssign))
	case "try":
		return p.try()
	case "return":
		return p.returnStatement()
	case "local":
		return p.declaration(Local)
	case "global":
		return p.declaration(Global)
	case "const":
		return p.declaration(Const)
	case "function":
		return p.function(Function)
	case "macro":
		return p.function(MacroDef)
	case "struct":
		return p.structType()
	case "module", "baremodule":
		return p.module()
	case "using", "import", "export":
		return p.imports()
	}
	panic(p.expected("an expression"))
}

func (p *parser) bareKeyword(kind Kind) *Node { return p.leaf(kind).withText("") }

// block reads statements up to the keyword that ends them.
func (p *parser) block() *Node {
	p.skipSeparators()
	start, mark := p.tok.pos, p.mark()
	for ; !p.closes(&p.tok); p.skipSeparators() {
		n := p.statement()
		if isDocstring(n) && !p.closes(&p.tok) {
			continue
		}
		p.push(n)
		p.endStatement()
	}
	return p.collect(Block, start, mark)
}

func (p *parser) endStatement() {
	if !p.closes(&p.tok) {
		panic(p.expected("a new line or `;` after the statement"))
	}
}

// end consumes the keyword that closes opener.
func (p *parser) end(opener token, outer mode) {
	if !p.tok.isKeyword("end") {
		panic(p.unclosed(opener, "end"))
	}
	p.mode = outer
	p.next()
}

// withBody finishes a construct that is a head, a block and `end`.
func (p *parser) withBody(kind Kind, opener token, outer mode, head *Node) *Node {
	body := p.block()
	p.end(opener, outer)
	return p.node(kind, opener.pos, head, body)
}

func (p *parser) beginBlock() *Node {
	opener, outer := p.open(0)
	body := p.block()
	p.end(opener, outer)
	return p.node(Block, opener.pos, body.Args...)
}

func (p *parser) condition() *Node { return p.binary(precPair) }

// header reads the comma-separated list, possibly empty, on the first line of a let or do.
func (p *parser) header(kind Kind, loosest precedence) *Node {
	start, mark := p.tok.pos, p.mark()
	if !p.closes(&p.tok) {
		for p.push(p.binary(loosest)); p.tok.kind == ','; p.push(p.binary(loosest)) {
			p.continueLine()
		}
	}
	if kind == Block {
		p.endStatement()
	}
	return p.collect(kind, start, mark)
}

func (p *parser) doBlock() *Node {
	p.enter()
	defer p.leave()
	opener, outer := p.open(0)
	return p.withBody(Lambda, opener, outer, p.header(Tuple, precRange))
}

func (p *parser) ifLadder() *Node {
	opener, outer := p.open(0)
	mark := p.mark()
	for {
		p.push(p.condition())
		p.push(p.block())
		if !p.tok.isKeyword("elseif") {
			break
		}
		p.next()
	}
	if p.tok.isKeyword("else") {
		if p.next(); p.tok.isKeyword("if") {
			panic(p.errorAt(p.tok.pos, "write `elseif`, not `else if`"))
		}
		p.push(p.block())
	}
	p.end(opener, outer)
	return p.collect(If, opener.pos, mark)
}

func (p *parser) try() *Node {
	opener, outer := p.open(0)
	body := p.block()
	absent := p.node(Absent, p.lastEnd)
	variable, handler, otherwise, cleanup := absent, absent, absent, absent
	for {
		switch {
		case p.tok.isKeyword("catch") && handler == absent:
			if p.next(); !p.closes(&p.tok) {
				variable = p.catchVariable()
			}
			handler = p.block()
			if p.tok.isKeyword("else") {
				p.next()
				otherwise = p.block()
			}
		case p.tok.isKeyword("finally") && cleanup == absent:
			p.next()
			cleanup = p.block()
		case p.tok.isKeyword("end") && handler == absent && cleanup == absent:
			panic(p.errorAt(opener.pos, "this `try` needs a `catch` or a `finally`"))
		default:
			p.end(opener, outer)
			return p.node(Try, opener.pos, body, variable, handler, otherwise, cleanup)
		}
	}
}

func (p *parser) catchVariable() *Node {
	n := p.expression()
	if n.Kind != Name && n.Kind != Unquote {
		panic(p.errorAt(int(n.Pos), "expected a variable name after `catch`; write `catch;` to start the handler on this line"))
	}
	return n
}

func (p *parser) returnStatement() *Node {
	keyword, outer := p.open(p.mode & (colonEnds | forEnds))
	mark := p.mark()
	if !p.closes(&p.tok) && !(outer&colonEnds != 0 && p.tok.isOperator(":") && p.spaceFollows()) {
		p.push(p.statement())
	}
	p.restore(outer)
	return p.collect(Return, keyword.pos, mark)
}

// declaration reads local, global or const.
func (p *parser) declaration(kind Kind) *Node {
	keyword, outer := p.open(0)
	n := p.statement()
	p.restore(outer)
	return p.declared(kind, keyword.pos, n)
}

func (p *parser) declared(kind Kind, start int, n *Node) *Node {
	switch {
	case kind == Global && n.Kind == Const: // Julia reads `global const` as `const global`
		return p.node(Const, start, p.declared(Global, start, n.Args[0]))
	case kind != Const && n.Kind == Tuple && len(n.Args) > 0 && !slices.ContainsFunc(n.Args, isNamedItem):
		return p.node(kind, start, n.Args...)
	}
	return p.node(kind, start, n)
}

func isNamedItem(n *Node) bool { return n.Kind == Keyword || n.Kind == Parameters }

// function reads a long-form definition, which is a Lambda if it has no name.
func (p *parser) function(kind Kind) *Node {
	opener, outer := p.open(0)
	p.skipNewlines()
	start := p.tok.pos
	signature := p.functionName()
	bare := p.tok.kind != '(' && p.tok.kind != '{' && p.tok.kind != '.'
	anonymous := p.text[start] == '(' && signature.Signature() == nil && (bare || p.tok.spaced)
	if anonymous && kind == Function {
		kind, signature = Lambda, p.lambdaParameters(signature)
	} else if signature = p.postfix(start, signature); signature.Signature() == nil {
		p.skipSeparators()
		declares := p.tok.isKeyword("end") && (signature.Kind == Name || signature.Kind == Dot)
		if !declares && signature.Kind != Macro && signature.Kind != Unquote {
			panic(p.expected("`(` and the parameters after the function's name"))
		}
		if p.tok.isKeyword("end") {
			p.end(opener, outer)
			return p.node(kind, opener.pos, signature)
		}
	}
	if p.tok.isOperator("::") {
		p.next()
		typeStart := p.tok.pos
		signature = p.node(Decl, start, signature, p.postfix(typeStart, p.atom()))
	}
	return p.withBody(kind, opener, outer, p.whereChain(start, signature))
}

func (p *parser) functionName() *Node {
	if p.tok.kind == tokKeyword || p.closes(&p.tok) {
		panic(p.expected("a function name"))
	}
	p.enter()
	defer p.leave()
	return p.atom()
}

func (p *parser) structType() *Node {
	opener, outer := p.open(0)
	qualifier := ""
	if opener.kind == tokName {
		qualifier = opener.text
		opener.end = p.tok.end
		p.next()
	}
	n := p.withBody(Struct, opener, outer, p.binary(precCompare)).withText(qualifier)
	n.Args[1].Args = slices.DeleteFunc(n.Args[1].Args, isDocstring)
	return n
}

// fieldlessType reads an abstract or primitive type.
func (p *parser) fieldlessType() *Node {
	opener, outer := p.open(spaceSeparates)
	opener.end = p.tok.end
	p.next()
	kind, mark := Abstract, p.mark()
	p.push(p.binary(precCompare))
	if opener.text == "primitive" {
		kind = Primitive
		p.push(p.condition())
	}
	p.skipSeparators()
	p.end(opener, outer)
	return p.collect(kind, opener.pos, mark)
}
