package syntax

import (
	"strings"
	"unicode/utf8"
)

const tripleQuote = `"""`

// delimiterAt returns the single or tripled quote that opens a literal.
func (p *parser) delimiterAt(i int) string {
	if q := p.text[i]; p.byteAt(i+1) == q && p.byteAt(i+2) == q {
		return p.text[i : i+3]
	}
	return p.text[i : i+1]
}

// chunk is the raw text of a string between its quotes and interpolations.
type chunk struct {
	pos  int
	text string
}

func (p *parser) stringLiteral() *Node {
	start, outer := p.tok.pos, p.mode
	delimiter := p.delimiterAt(start)
	var chunks []chunk
	var values []*Node // values[i] comes after chunks[i]
	from := start + len(delimiter)
	i := from
	for !strings.HasPrefix(p.text[i:], delimiter) {
		switch {
		case i+1 >= len(p.text):
			panic(p.errorAt(start, "this string is never closed"))
		case p.text[i] == '\\':
			i += 2
		case p.text[i] == '$':
			chunks = append(chunks, chunk{from, p.text[from:i]})
			value, end := p.interpolated(i + 1)
			values = append(values, value)
			from, i = end, end
		default:
			i++
		}
	}
	chunks = append(chunks, chunk{from, p.text[from:i]})
	p.mode = outer
	p.resume(i + len(delimiter))
	return p.assembleString(start, chunks, values, delimiter == tripleQuote)
}

// interpolated reads the name or parenthesised expression after a $.
func (p *parser) interpolated(start int) (value *Node, end int) {
	if p.byteAt(start) != '(' {
		if !startsName(p.text[start:]) {
			panic(p.errorAt(start-1, "expected a name or `(` after `$`; write `\\$` for a dollar sign"))
		}
		p.scanFrom(start)
		p.lastEnd = p.tok.end
		if p.tok.kind == tokKeyword && p.tok.text != "true" && p.tok.text != "false" {
			panic(p.expected("a name after `$`"))
		}
		if value = p.node(Name, start).withText(p.tok.text); p.tok.kind == tokKeyword {
			if value.Kind, value.Text = Bool, ""; p.tok.text == "true" {
				value.Bits = 1
			}
		}
		return value, p.tok.end
	}
	p.scanFrom(start)
	opener, _ := p.open(ignoreNewlines | forEnds)
	list := p.items(')')
	if p.tok.kind != ')' {
		panic(p.unclosed(opener, ")"))
	}
	p.lastEnd = p.tok.end
	return p.group(start, list), p.tok.end
}

func (p *parser) assembleString(start int, chunks []chunk, values []*Node, triple bool) *Node {
	indent := ""
	if triple {
		indent = commonIndent(chunks)
	}
	mark := p.mark()
	for i, c := range chunks {
		text := p.unescape(c, indent)
		if triple && i == 0 && strings.HasPrefix(strings.TrimPrefix(c.text, "\r"), "\n") {
			text = text[1:]
		}
		if len(values) == 0 {
			return p.node(String, start).withText(text)
		}
		if text != "" {
			p.push(p.implied(text, c.pos))
			p.pending[p.mark()-1].Kind = String
		}
		if i < len(values) {
			p.push(values[i])
		}
	}
	return p.collect(Interpolation, start, mark)
}

// commonIndent finds the white space that starts every line of a triple-quoted string but
// the first. Empty lines do not count; the line of the closing quotes does.
func commonIndent(chunks []chunk) string {
	indent, seen := "", false
	for _, c := range chunks {
		_, rest, more := strings.Cut(c.text, "\n")
		for more {
			var line string
			if line, rest, more = strings.Cut(rest, "\n"); more && strings.TrimSuffix(line, "\r") == "" {
				continue
			}
			if !seen {
				indent, seen = line[:len(line)-len(strings.TrimLeft(line, " \t"))], true
			}
			shared := 0
			for shared < min(len(indent), len(line)) && indent[shared] == line[shared] {
				shared++
			}
			indent = indent[:shared]
		}
	}
	return indent
}

// unescape resolves a chunk's escapes and line endings, and drops indent after each newline.
func (p *parser) unescape(c chunk, indent string) string {
	if indent == "" && !strings.ContainsAny(c.text, "\\\r") {
		return c.text
	}
	var out []byte
	for i, end := c.pos, c.pos+len(c.text); i < end; {
		switch b := p.text[i]; {
		case b == '\\' && (p.text[i+1] == '\n' || p.text[i+1] == '\r'):
			rest := strings.TrimPrefix(strings.TrimPrefix(p.text[i+1:end], "\r"), "\n")
			i = end - len(strings.TrimLeft(rest, " \t"))
		case b == '\\':
			out, i = p.escape(out, i)
		case b == '\r' && p.byteAt(i+1) == '\n':
			i++
		case b == '\n' || b == '\r':
			out = append(out, '\n')
			i = end - len(strings.TrimPrefix(p.text[i+1:end], indent))
		default:
			out, i = append(out, b), i+1
		}
	}
	return string(out)
}

// The letters of the one-character escapes, and the bytes they stand for.
const (
	escapeLetters = "abefnrtv\\\"'$`"
	escapeBytes   = "\a\b\x1b\f\n\r\t\v\\\"'$`"
)

// escape appends what the backslash at start stands for, and returns the offset after it.
func (p *parser) escape(out []byte, start int) ([]byte, int) {
	letter := p.byteAt(start + 1)
	if k := strings.IndexByte(escapeLetters, letter); k >= 0 {
		return append(out, escapeBytes[k]), start + 2
	}
	first, radix, most, limit := start+2, 16, 2, 0xff
	switch letter {
	case 'x':
	case 'u':
		most, limit = 4, utf8.MaxRune
	case 'U':
		most, limit = 8, utf8.MaxRune
	default:
		first, radix, most = start+1, 8, 3
	}
	value, i := 0, first
	for ; i < first+most && digitValue(p.byteAt(i)) < radix; i++ {
		value = value*radix + digitValue(p.text[i])
	}
	switch {
	case i == first || value > limit:
		panic(p.errorAt(start, "invalid escape sequence"))
	case limit == 0xff:
		return append(out, byte(value)), i
	case !utf8.ValidRune(rune(value)): // a surrogate, which Julia encodes like any other code point
		return append(out, 0xed, 0x80|byte(value>>6)&0x3f, 0x80|byte(value)&0x3f), i
	}
	return utf8.AppendRune(out, rune(value)), i
}

func (p *parser) charLiteral() *Node {
	start := p.tok.pos
	var encoded []byte
	i := start + 1
	for p.byteAt(i) != '\'' || i == start+1 && p.byteAt(i+1) == '\'' {
		switch {
		case i >= len(p.text) || len(encoded) > utf8.UTFMax:
			panic(p.errorAt(start, "a character literal holds one character; strings use double quotes"))
		case p.text[i] == '\\':
			encoded, i = p.escape(encoded, i)
		default:
			encoded, i = append(encoded, p.text[i]), i+1
		}
	}
	if !isOneChar(encoded) {
		panic(p.errorAt(start, "a character literal holds one character; strings use double quotes"))
	}
	p.resume(i + 1)
	n := p.node(Char, start)
	for k, b := range encoded {
		n.Bits |= uint64(b) << (24 - 8*k)
	}
	return n
}

// isOneChar follows Julia, where a Char may be malformed: a byte and the continuation bytes it allows.
func isOneChar(encoded []byte) bool {
	if len(encoded) == 0 || len(encoded) > utf8.UTFMax {
		return false
	}
	for k, b := range encoded[1:] {
		if lead := byte(0xff) << (6 - k); utf8.RuneStart(b) || encoded[0] < lead {
			return false
		}
	}
	return true
}

// rawEnd returns the offset after the closing delimiter of a literal that has no escapes but \".
func (p *parser) rawEnd(quote int) int {
	delimiter := p.delimiterAt(quote)
	for i := quote + len(delimiter); i < len(p.text); i++ {
		if p.text[i] == '\\' {
			i++
		} else if strings.HasPrefix(p.text[i:], delimiter) {
			return i + len(delimiter)
		}
	}
	panic(p.errorAt(quote, "this string is never closed"))
}

func (p *parser) stringMacro(start, quote int) *Node {
	end := p.rawEnd(quote)
	if start < quote {
		suffix, _ := nameLength(p.text[end:])
		end += suffix
	}
	p.resume(end)
	return p.node(StringMacro, start).withText(p.text[start:end])
}

// varName reads var"...", in which backslashes are special only before a quote.
func (p *parser) varName() *Node {
	start, quote := p.tok.pos, p.tok.end
	if p.delimiterAt(quote) == tripleQuote {
		panic(p.errorAt(start, "a var\"...\" name cannot have triple quotes"))
	}
	end := p.rawEnd(quote)
	pieces := strings.Split(p.text[quote+1:end-1], `"`)
	for i, piece := range pieces {
		slashes := len(piece) - len(strings.TrimRight(piece, `\`))
		pieces[i] = piece[:len(piece)-slashes+slashes/2]
	}
	p.resume(end)
	return p.node(Name, start).withText(strings.Join(pieces, `"`))
}
