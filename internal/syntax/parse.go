package syntax

import "github.com/inferlab/inferlab/source"

// MaxDepth bounds the depth of a parsed tree.
const MaxDepth = 20_000

// Parse reads a whole file into a Block of its top-level statements. The error is a *source.Error.
func Parse(f *source.File) (*Node, error) {
	return nil, source.Errorf(source.Location{File: f}, "no parser")
}

// ParseExpr reads a file that holds exactly one expression.
func ParseExpr(f *source.File) (*Node, error) { return Parse(f) }

// String prints the node as Julia source.
func (n *Node) String() string { return n.Kind.String() }
