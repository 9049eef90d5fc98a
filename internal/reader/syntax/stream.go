package syntax

import "github.com/inferlab/inferlab/source"

// Stream parses top-level statements one at a time, so that a long file's tree need not be held whole.
type Stream struct {
	parser
	// nodes and args are the parser's slabs as they were before the last statement.
	nodes []Node
	args  []*Node
}

// Span delimits a top-level statement with the separators and the docstring before it, for [ParseFrom].
type Span struct{ Pos, End source.Pos }

// Start takes what [ParseFrom] does. It may be called again for another text, which goes on in the same storage.
func (s *Stream) Start(f *source.File, text string, start source.Pos) error {
	s.parser = parser{source: f, text: text, start: int(start), pending: s.pending, nodeSlab: s.nodeSlab, argSlab: s.argSlab}
	return s.begin()
}

// Next returns the next statement, or nil at the end. The error is a *source.Error.
func (s *Stream) Next() (n *Node, span Span, err error) {
	defer catch(&err)
	s.nodes, s.args = s.nodeSlab, s.argSlab
	for s.pending = s.pending[:0]; len(s.pending) == 0; s.endStatement() {
		span.Pos = source.Pos(s.tok.pos)
		if s.skipSeparators(); s.tok.kind == tokEOF {
			return nil, span, nil
		}
		s.documented()
		span.End = source.Pos(s.tok.pos)
	}
	return s.pending[0], span, nil
}

// Recycle lets the next statement take the storage of the last, no node of which may be used again.
func (s *Stream) Recycle() {
	s.nodeSlab, s.argSlab = rewound(s.nodes, s.nodeSlab), rewound(s.args, s.argSlab)
}

// rewound returns a slab as it was before, or as it is now if that one ran out.
func rewound[T any](before, now []T) []T {
	if len(now) == 0 || len(now) > len(before) || &now[0] != &before[len(before)-len(now)] {
		return now
	}
	clear(before[:len(before)-len(now)])
	return before
}
