package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// tokenKind is the character itself for punctuation: ( ) [ ] { } , ; . @ and newline. The
// quotes " ' and ` stand for the opening quote only, since the parser reads what they enclose.
type tokenKind byte

const (
	tokEOF tokenKind = iota
	tokName
	tokKeyword
	tokNumber
	tokOperator
)

type token struct {
	kind     tokenKind
	spaced   bool // white space or a comment comes before it
	pos, end int
	text     string    // of a name, keyword or operator
	op       *operator // of an operator, and of the names in and isa
}

// next moves to the following token.
func (p *parser) next() {
	p.lastEnd = p.tok.end
	p.scanFrom(p.tok.end)
}

// resume continues at an offset up to which the parser has read the text itself.
func (p *parser) resume(offset int) {
	p.lastEnd = offset
	p.scanFrom(offset)
}

// byteAt returns 0 past the end of the text.
func (p *parser) byteAt(i int) byte {
	if i < len(p.text) {
		return p.text[i]
	}
	return 0
}

func (p *parser) scanFrom(offset int) {
	i := p.skipSpace(offset)
	t := &p.tok
	t.spaced, t.pos, t.end, t.text, t.op = i > offset, i, i+1, "", nil
	if i == len(p.text) {
		t.kind, t.end = tokEOF, i
		return
	}
	switch c := p.text[i]; c {
	case '(', ')', '[', ']', '{', '}', ',', ';', '@', '\n', '"', '\'', '`':
		t.kind = tokenKind(c)
	case '.':
		p.scanDot()
	default:
		switch {
		case isDigit(c):
			t.kind = tokNumber
		case isASCIILetter(c) || c >= utf8.RuneSelf && startsName(p.text[i:]):
			p.scanName()
		default:
			p.scanOperator()
		}
	}
}

// skipSpace passes white space and comments, and newlines where they end nothing.
func (p *parser) skipSpace(i int) int {
	for i < len(p.text) {
		switch c := p.text[i]; {
		case c == ' ' || c == '\t' || c == '\r' || c == '\n' && p.mode&ignoreNewlines != 0:
			i++
		case c == '#':
			i = p.skipComment(i)
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(p.text[i:])
			if !unicode.Is(unicode.Zs, r) && r != '\ufeff' {
				return i
			}
			i += size
		default:
			return i
		}
	}
	return i
}

func (p *parser) skipComment(start int) int {
	if p.byteAt(start+1) != '=' {
		return p.lineEnd(start)
	}
	for i, open := start+2, 1; i+1 < len(p.text); {
		switch p.text[i : i+2] {
		case "#=":
			i, open = i+2, open+1
		case "=#":
			if i, open = i+2, open-1; open == 0 {
				return i
			}
		default:
			i++
		}
	}
	panic(p.errorAt(start, "this #= comment is never closed"))
}

// lineEnd returns the offset of the first newline from i on, or the end of the text.
func (p *parser) lineEnd(i int) int {
	if n := strings.IndexByte(p.text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(p.text)
}

func (p *parser) scanName() {
	t := &p.tok
	length, ascii := nameLength(p.text[t.pos:])
	t.kind, t.end = tokName, t.pos+length
	t.text = p.text[t.pos:t.end]
	switch {
	case !ascii:
		t.text = normalise(t.text)
	case t.text == "in":
		t.op = opIn
	case t.text == "isa":
		t.op = opIsa
	case isReserved(t.text):
		t.kind = tokKeyword
	}
}

func (p *parser) scanOperator() {
	t := &p.tok
	op, length := matchOperator(p.text[t.pos:])
	if op == nil {
		r, size := utf8.DecodeRuneInString(p.text[t.pos:])
		if r == utf8.RuneError && size == 1 {
			panic(p.errorAt(t.pos, "the text is not valid UTF-8"))
		}
		panic(p.errorAt(t.pos, "unexpected character %q (%U)", r, r))
	}
	t.kind, t.end, t.text, t.op = tokOperator, t.pos+length, op.name, op
}

// scanDot tells apart a number, the operators .. and ..., a broadcast operator and a plain dot.
func (p *parser) scanDot() {
	t := &p.tok
	switch c := p.byteAt(t.pos + 1); {
	case isDigit(c):
		t.kind = tokNumber
	case c == '.':
		p.scanOperator()
	default:
		t.kind = '.'
		op, length := matchOperator(p.text[t.pos+1:])
		if op != nil && c != ':' && c != '$' && c != '?' && op.kind != Lambda {
			t.op = &operator{name: "." + op.name, prec: op.prec, kind: Broadcast, unary: op.unary, dotted: true}
			t.kind, t.end, t.text = tokOperator, t.end+length, t.op.name
		}
	}
}

// peek returns the token after the current one, which must not be a number or a quote.
func (p *parser) peek() token {
	current := p.tok
	p.scanFrom(current.end)
	following := p.tok
	p.tok = current
	return following
}

func (t *token) isKeyword(word string) bool { return t.kind == tokKeyword && t.text == word }

// isWord matches a name that acts as a keyword only in some places, such as where.
func (t *token) isWord(word string) bool { return t.kind == tokName && t.text == word }

func (t *token) isOperator(name string) bool { return t.kind == tokOperator && t.text == name }

// endsBlock reports whether the token is a keyword that ends a list of statements.
func (t *token) endsBlock() bool {
	if t.kind != tokKeyword {
		return false
	}
	return t.text == "end" || t.text == "else" || t.text == "elseif" || t.text == "catch" || t.text == "finally"
}

// closes reports whether no expression can start at t.
func (p *parser) closes(t *token) bool {
	switch t.kind {
	case tokEOF, '\n', ')', ']', '}', ',', ';':
		return true
	}
	return t.endsBlock() && (t.text != "end" || p.mode&inIndex == 0)
}
