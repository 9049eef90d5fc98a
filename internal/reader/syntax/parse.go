package syntax

import (
	"fmt"

	"github.com/inferlab/inferlab/source"
)

const (
	// MaxNesting bounds how deeply brackets, blocks and prefix operators may nest.
	MaxNesting = 5_000
	// MaxDepth bounds the depth of a parsed tree, which a chain such as a - b - c also adds to.
	MaxDepth = 20_000
)

// Parse reads a whole file into a Block of its top-level statements. The error is a *source.Error.
func Parse(f *source.File) (*Node, error) { return ParseFrom(f, f.Text, 0) }

// ParseFrom is Parse for the part of text from start on. text has the offsets of f, but may be blanked or cut short.
func ParseFrom(f *source.File, text string, start source.Pos) (*Node, error) {
	return run(f, text, int(start), (*parser).file)
}

// ParseExpr reads a file that holds exactly one expression.
func ParseExpr(f *source.File) (*Node, error) {
	return run(f, f.Text, 0, func(p *parser) *Node {
		p.skipNewlines()
		n := p.statement()
		p.skipSeparators()
		if p.tok.kind != tokEOF {
			panic(p.expected("the end of the expression"))
		}
		return n
	})
}

func run(f *source.File, text string, start int, parse func(*parser) *Node) (tree *Node, err error) {
	p := &parser{source: f, text: text, start: start}
	if err := p.begin(); err != nil {
		return nil, err
	}
	defer catch(&err)
	return parse(p), nil
}

// begin reads the first token.
func (p *parser) begin() (err error) {
	if len(p.source.Text) > source.MaxSize {
		return source.Errorf(source.Location{File: p.source}, "larger than the limit of %d MiB", source.MaxSize>>20)
	}
	defer catch(&err)
	p.tok.end = p.start
	p.next()
	return nil
}

// catch, when deferred, recovers the one panic that the parser raises, a *source.Error.
func catch(err *error) {
	switch fault := recover().(type) {
	case nil:
	case *source.Error:
		*err = fault
	default:
		panic(fault)
	}
}

// mode holds what the enclosing construct changes about the grammar.
type mode uint8

const (
	ignoreNewlines mode = 1 << iota // inside brackets
	spaceSeparates                  // among macro arguments and matrix elements, `a -b` is two items
	inIndex                         // begin and end are values
	forEnds                         // `for` starts a generator, so it ends a macro's arguments
	colonEnds                       // in the middle of a ternary
	whereEnds                       // in the bound of a type variable
)

type parser struct {
	source  *source.File
	text    string
	start   int
	tok     token
	lastEnd int // of the token before tok
	mode    mode
	nesting int

	pending  []*Node // children of the nodes under construction
	nodeSlab []Node
	argSlab  []*Node
}

func (p *parser) errorAt(pos int, format string, args ...any) *source.Error {
	return source.Errorf(source.Location{File: p.source, Pos: source.Pos(pos)}, format, args...)
}

func (p *parser) expected(what string) *source.Error {
	return p.errorAt(p.tok.pos, "expected %s, found %s", what, p.describe())
}

// unclosed reports a missing closer. At the end of the file the opener is the useful place.
func (p *parser) unclosed(opener token, closer string) *source.Error {
	text := p.text[opener.pos:opener.end]
	if p.tok.kind == tokEOF {
		return p.errorAt(opener.pos, "this `%s` is never closed: expected `%s`", text, closer)
	}
	line, _ := source.Location{File: p.source, Pos: source.Pos(opener.pos)}.LineColumn()
	return p.expected(fmt.Sprintf("`%s` to close the `%s` on line %d", closer, text, line))
}

func (p *parser) describe() string {
	switch p.tok.kind {
	case tokEOF:
		return "the end of the input"
	case '\n':
		return "the end of the line"
	case tokNumber:
		return "a number"
	case '"':
		return "a string"
	}
	return fmt.Sprintf("`%.40s`", p.text[p.tok.pos:p.tok.end])
}

func (p *parser) enter() {
	if p.nesting++; p.nesting > MaxNesting {
		panic(p.errorAt(p.tok.pos, "nested more deeply than the limit of %d levels", MaxNesting))
	}
}

func (p *parser) leave() { p.nesting-- }

// open consumes a bracket or keyword and reads what follows in the inner mode.
func (p *parser) open(inner mode) (opener token, outer mode) {
	opener, outer = p.tok, p.mode
	p.mode = inner
	p.next()
	return opener, outer
}

// close consumes a closing bracket and returns to the outer mode.
func (p *parser) close(opener token, closer tokenKind, outer mode) {
	if p.tok.kind != closer {
		panic(p.unclosed(opener, string(rune(closer))))
	}
	p.mode = outer
	p.next()
}

// restore returns to a mode after a construct that has no closing token.
func (p *parser) restore(outer mode) {
	p.mode = outer
	if outer&ignoreNewlines != 0 {
		p.skipNewlines()
	}
}

func (p *parser) skipNewlines() {
	for p.tok.kind == '\n' {
		p.scanFrom(p.tok.end)
		p.tok.spaced = true
	}
}

func (p *parser) skipSeparators() {
	for p.tok.kind == '\n' || p.tok.kind == ';' {
		p.scanFrom(p.tok.end)
	}
}

// continueLine consumes a token after which an expression may go on on the next line.
func (p *parser) continueLine() {
	p.next()
	p.skipNewlines()
}

// slabSize suits both a one-line query and a large file.
func (p *parser) slabSize() int { return min((len(p.text)-p.start)/16+8, 1024) }

// node makes a node that runs from start to the last token consumed.
func (p *parser) node(kind Kind, start int, args ...*Node) *Node {
	if len(p.nodeSlab) == 0 {
		p.nodeSlab = make([]Node, p.slabSize())
	}
	n := &p.nodeSlab[0]
	p.nodeSlab = p.nodeSlab[1:]
	n.Kind, n.Pos, n.End = kind, source.Pos(start), source.Pos(max(start, p.lastEnd))
	if len(args) == 0 {
		return n
	}
	if len(args) > len(p.argSlab) {
		p.argSlab = make([]*Node, max(len(args), p.slabSize()))
	}
	n.Args, p.argSlab = p.argSlab[:len(args):len(args)], p.argSlab[len(args):]
	for i, arg := range args {
		n.Args[i] = arg
		n.depth = max(n.depth, arg.depth+1)
	}
	if n.depth >= MaxDepth {
		panic(p.errorAt(start, "expression is deeper than the limit of %d levels", MaxDepth))
	}
	return n
}

// mark starts a list of children; push adds to it and collect makes the node.
func (p *parser) mark() int { return len(p.pending) }

func (p *parser) push(n *Node) { p.pending = append(p.pending, n) }

func (p *parser) collect(kind Kind, start, mark int) *Node {
	n := p.node(kind, start, p.pending[mark:]...)
	p.pending = p.pending[:mark]
	return n
}

// leaf consumes the current token as a node that has its text.
func (p *parser) leaf(kind Kind) *Node {
	start, text := p.tok.pos, p.tok.text
	p.next()
	return p.node(kind, start).withText(text)
}

// implied makes a name that the source does not spell, such as the * of 2x.
func (p *parser) implied(name string, at int) *Node {
	n := p.node(Name, at).withText(name)
	n.End = n.Pos
	return n
}

func (n *Node) withText(text string) *Node {
	n.Text = text
	return n
}
