package syntax

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/source"
)

const prompt = "julia>"

// StripPrompts turns a pasted report into a file that Julia runs, by putting spaces in place of
// the prose, the prompts and the output. It blanks no prompt or output after a syntax error.
func StripPrompts(text string) string {
	var replText []span
	code := withoutProse(text)
	_, _ = run(&source.File{Text: text}, code, func(p *parser) *Node { // the error is Parse's to report
		defer func() { replText = p.replText }()
		return p.file()
	})
	blanked := []byte(code)
	for _, s := range replText {
		blank(blanked[s.pos:s.end])
	}
	return string(blanked)
}

func (p *parser) file() *Node {
	mark := p.mark()
	for p.skipSeparators(); p.tok.kind != tokEOF; p.skipSeparators() {
		if p.tok.isWord("julia") && p.promptAt(p.tok.pos) {
			p.transcriptEntry()
			continue
		}
		p.documented()
		p.endStatement()
	}
	return p.collect(Block, 0, mark)
}

// AtPrompt reports whether n starts on a line of the text that has a REPL prompt.
func AtPrompt(text string, n *Node) bool {
	line := text[strings.LastIndexByte(text[:n.Pos], '\n')+1:]
	return strings.HasPrefix(strings.TrimLeft(line, " \t"), prompt)
}

// promptAt reports whether the text at offset is a REPL prompt that starts its line.
func (p *parser) promptAt(offset int) bool {
	return strings.HasPrefix(p.text[offset:], prompt) && startsLine(p.text, offset)
}

func startsLine(text string, offset int) bool {
	before := strings.TrimRight(text[:offset], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

// transcriptEntry reads the input after a prompt, and skips what the REPL printed for it.
func (p *parser) transcriptEntry() {
	p.replText = append(p.replText, span{p.tok.pos, p.tok.pos + len(prompt)})
	p.resume(p.tok.pos + len(prompt))
	for p.tok.kind != '\n' && p.tok.kind != tokEOF {
		if p.tok.kind == ';' {
			p.next()
			continue
		}
		if p.tok.kind == '"' && strings.HasPrefix(p.text[p.tok.pos:], tripleQuote) {
			p.documented()
		} else {
			p.push(p.statement()) // the line after a short string is its echo, not a definition
		}
		p.endStatement()
	}
	offset := p.tok.end
	for offset < len(p.text) && !p.endsOutput(offset) {
		offset = min(p.lineEnd(offset)+1, len(p.text))
	}
	p.replText = append(p.replText, span{p.tok.end, offset})
	p.resume(offset)
}

// endsOutput reports whether the line at offset is a prompt, or the fence that ends a block of Markdown.
func (p *parser) endsOutput(offset int) bool {
	end := p.lineEnd(offset)
	line := p.text[offset:end]
	return strings.HasPrefix(strings.TrimLeft(line, " \t"), prompt) || line != p.source.Text[offset:end]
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
	if following := p.peek(); !p.closes(&following) && !p.promptAt(following.pos) {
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
