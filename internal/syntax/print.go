package syntax

// String prints the node as Julia source.
func (n *Node) String() string { return n.Kind.String() }
