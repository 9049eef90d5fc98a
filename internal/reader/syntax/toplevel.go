package syntax

import "slices"

func (p *parser) file() *Node {
	start, mark := p.start, p.mark()
	for p.skipSeparators(); p.tok.kind != tokEOF; p.skipSeparators() {
		p.documented()
		p.endStatement()
	}
	return p.collect(Block, start, mark)
}

// documented pushes the next statement without its docstring, if it has one.
func (p *parser) documented() {
	if p.tok.isWord("public") {
		if following := p.peek(); following.op == nil && (following.kind == tokName || following.kind == '@') {
			p.push(p.imports())
			return
		}
	}
	n := p.statement()
	if isDocMacro(n) && !n.Parenthesised {
		p.pushDocumented(n.Args[2])
		return
	}
	if !isDocstring(n) {
		p.push(n)
		return
	}
	if p.joinDocumentedLine(); p.closes(&p.tok) {
		p.push(n)
		return
	}
	p.pushDocumented(p.statement())
}

// joinDocumentedLine passes the newline after a docstring, unless the next line is blank.
func (p *parser) joinDocumentedLine() {
	if p.tok.kind != '\n' {
		return
	}
	if following := p.peek(); !p.closes(&following) {
		p.next()
	}
}

func isDocMacro(n *Node) bool { return n.Kind == Macro && n.Args[0].Text == "@doc" && len(n.Args) == 3 }

func isDocstring(n *Node) bool {
	return !n.Parenthesised && (n.Kind == String || n.Kind == Interpolation)
}

// pushDocumented leaves out a bare name or signature, which Julia documents and does not run.
func (p *parser) pushDocumented(n *Node) {
	isExpression := func(arg *Node) bool {
		return !slices.Contains([]Kind{Name, Dot, Decl, Splat, Keyword, Parameters, Curly}, arg.Kind)
	}
	call := n.Signature()
	if n.Kind == Name || n.Kind == Dot || call != nil && !slices.ContainsFunc(call.Args, isExpression) {
		return
	}
	p.push(n)
}

func (p *parser) module() *Node {
	opener, outer := p.open(0)
	name := p.atom()
	start, mark := p.tok.pos, p.mark()
	for p.skipSeparators(); !p.closes(&p.tok); p.skipSeparators() {
		p.documented()
		p.endStatement()
	}
	body := p.collect(Block, start, mark)
	p.end(opener, outer)
	return p.node(Module, opener.pos, name, body).withText(opener.text)
}

// imports reads using, import, export or public.
func (p *parser) imports() *Node {
	keyword, outer := p.open(p.mode &^ ignoreNewlines)
	p.skipNewlines()
	mark := p.mark()
	var from []*Node
	for {
		path := p.importPath(from)
		if from == nil && p.mark() == mark && p.tok.isOperator(":") {
			from = path.Args
		} else if p.push(path); p.tok.kind != ',' {
			break
		}
		p.continueLine()
	}
	p.restore(outer)
	n := p.collect(Import, keyword.pos, mark).withText(keyword.text)
	n.Bits = uint64(len(from))
	return n
}

// maxImportPath bounds the parts of a module path, which each imported name repeats.
const maxImportPath = 100

func (p *parser) importPath(from []*Node) *Node {
	start, mark := p.tok.pos, p.mark()
	p.pending = append(p.pending, from...)
	for from == nil && p.byteAt(p.tok.pos) == '.' {
		p.push(p.implied(".", p.tok.pos))
		p.resume(p.tok.pos + 1)
	}
	p.push(p.importName())
	for p.byteAt(p.tok.pos) == '.' && !p.tok.spaced {
		p.resume(p.tok.pos + 1)
		p.push(p.importName())
	}
	if p.mark()-mark > maxImportPath {
		panic(p.errorAt(start, "module path is longer than the limit of %d parts", maxImportPath))
	}
	alias := ""
	if p.tok.isWord("as") {
		p.next()
		alias = p.importName().Text
	}
	return p.collect(ImportPath, start, mark).withText(alias)
}

func (p *parser) importName() *Node {
	start := p.tok.pos
	if p.tok.kind == '@' {
		p.next()
		return p.markAsMacro(p.macroWord())
	}
	if p.tok.kind == tokOperator && p.tok.op.isValue() && p.tok.text != ":" {
		return p.leaf(Name)
	}
	n := p.atom()
	if n.Kind != Name && n.Kind != Symbol {
		panic(p.errorAt(start, "expected a name to import or export"))
	}
	n.Kind = Name
	return n
}
