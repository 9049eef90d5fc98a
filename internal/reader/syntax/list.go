package syntax

// maxItems refuses an enormous literal before its tree fills the memory.
const maxItems = 500_000

// itemList describes bracketed items that have been pushed but are not yet a node.
type itemList struct {
	mark       int
	length     int
	positional int // the number of items before the first semicolon
	semicolon  int // the offset of the first semicolon
	semicolons int
	commas     bool
	splatFirst bool
}

// isTuple tells (a, b; c), (a...; b) and (; a) from the block (a; b).
func (l itemList) isTuple() bool {
	return l.commas || l.semicolons > 0 && (l.splatFirst || l.positional == 0 && (l.length > 0 || l.semicolons == 1))
}

// list pushes the items between the current bracket and its closer.
func (p *parser) list(closer tokenKind) itemList {
	opener, outer := p.open(p.mode&inIndex | ignoreNewlines | forEnds)
	list := p.items(closer)
	p.close(opener, closer, outer)
	return list
}

func (p *parser) items(closer tokenKind) itemList {
	list := itemList{mark: p.mark()}
	for p.tok.kind != closer && p.tok.kind != tokEOF {
		if p.tok.kind == ';' {
			if list.semicolons++; list.semicolons == 1 {
				list.semicolon = p.tok.pos
			}
			p.next()
			continue
		}
		if list.length == maxItems {
			panic(p.errorAt(p.tok.pos, "more than the limit of %d items between one pair of brackets", maxItems))
		}
		item := p.item()
		p.push(item)
		if list.length++; list.semicolons == 0 {
			list.positional++
			list.splatFirst = list.length == 1 && item.Kind == Splat && !item.Parenthesised
		}
		if p.tok.kind == ',' {
			list.commas = true
			p.next()
		} else if p.tok.kind != ';' {
			break
		}
	}
	return list
}

func (p *parser) item() *Node {
	start := p.tok.pos
	n := p.expression()
	if p.tok.isKeyword("for") {
		return p.generator(start, n)
	}
	return n
}

// arguments pushes the items of a call or of braces.
func (p *parser) arguments(closer tokenKind) { p.asArguments(p.list(closer)) }

// asArguments turns assignments into Keywords and gathers what follows a semicolon.
func (p *parser) asArguments(list itemList) {
	for _, item := range p.pending[list.mark:] {
		asKeyword(item)
	}
	if list.semicolons > 0 {
		p.push(p.collect(Parameters, list.semicolon, list.mark+list.positional))
	}
}

// asKeyword disregards parentheses, as Julia does: f((k = 1)) passes a keyword.
func asKeyword(n *Node) *Node {
	if n.Kind == Assign {
		n.Kind = Keyword
	}
	return n
}

func (p *parser) parenthesised() *Node {
	start := p.tok.pos
	return p.group(start, p.list(')'))
}

// group makes a tuple, a block or a parenthesised expression of the list.
func (p *parser) group(start int, list itemList) *Node {
	var n *Node
	switch {
	case list.isTuple() || list.length+list.semicolons == 0:
		p.asArguments(list)
		return p.collect(Tuple, start, list.mark)
	case list.semicolons > 0:
		n = p.collect(Block, start, list.mark)
	default:
		n, p.pending = p.pending[list.mark], p.pending[:list.mark]
	}
	n.Parenthesised = true
	return n
}

// brackets reads [...], which indexes or is typed by owner unless that is nil.
func (p *parser) brackets(start int, owner *Node) *Node {
	kind, inner, mark := Vect, p.mode&inIndex|forEnds, p.mark()
	if owner != nil {
		kind, inner = Ref, inner|inIndex
		p.push(owner)
	}
	opener, outer := p.open(inner | spaceSeparates)
	p.skipNewlines()
	if p.tok.kind != ']' && p.tok.kind != ';' && p.tok.kind != tokEOF {
		itemStart := p.tok.pos
		first := p.expression()
		p.restore(inner | ignoreNewlines)
		if p.tok.isKeyword("for") {
			kind, first = Comprehension, p.generator(itemStart, first)
		}
		p.push(first)
	}
	switch {
	case kind == Comprehension && owner != nil:
		p.pending[mark], p.pending[mark+1] = p.pending[mark+1], owner
	case kind == Comprehension || p.tok.kind == ']':
	case p.tok.kind == ',':
		p.next()
		if list := p.items(']'); list.semicolons > 0 {
			p.asArguments(list)
		}
	default:
		p.mode = inner | spaceSeparates
		p.skipMatrixElements()
		if kind, p.pending = Matrix, p.pending[:mark]; owner != nil {
			p.push(owner)
		}
	}
	p.close(opener, ']', outer)
	for i := mark; kind != Comprehension && i < len(p.pending); i++ {
		if i > mark || owner == nil {
			asKeyword(p.pending[i])
		}
	}
	n := p.collect(kind, start, mark)
	if kind == Matrix {
		n.Text = p.text[opener.pos:p.lastEnd]
	}
	return n
}

func (p *parser) skipMatrixElements() {
	for p.skipSeparators(); !p.closes(&p.tok); p.skipSeparators() {
		p.expression()
	}
}

func (p *parser) generator(start int, element *Node) *Node {
	mark := p.mark()
	p.push(element)
	for p.tok.isKeyword("for") {
		p.next()
		p.push(p.iteration())
		if filterStart := p.tok.pos; p.tok.isKeyword("if") {
			p.next()
			p.push(p.node(Filter, filterStart, p.binary(precPair)))
		}
	}
	return p.collect(Generator, start, mark)
}

func (p *parser) iteration() *Node {
	p.skipNewlines()
	start, mark := p.tok.pos, p.mark()
	for p.push(p.iterationBinding()); p.tok.kind == ','; p.push(p.iterationBinding()) {
		p.continueLine()
	}
	return p.collect(Iteration, start, mark)
}

func (p *parser) iterationBinding() *Node {
	start, qualifier := p.tok.pos, ""
	if p.tok.isWord("outer") {
		if following := p.peek(); following.op == nil && following.spaced {
			qualifier = "outer"
			p.next()
		}
	}
	target := p.binary(precCompare + 1)
	if !p.tok.isWord("in") && !p.tok.isOperator("=") && !p.tok.isOperator("∈") {
		panic(p.expected("`in` or `=` after the loop variable"))
	}
	p.continueLine()
	return p.node(In, start, target, p.binary(precPair)).withText(qualifier)
}
