package types

import "encoding/binary"

const (
	// StepSize is the length of one step of a lineage.
	StepSize = 4
	// maxSteps cuts the lineages of a very deep hierarchy, which leaves prefixes prefixes.
	maxSteps = 24
)

// Lineage has a hash for each name on the way down from Any to n. So that of a supertype is a prefix of it.
func (n *TypeName) Lineage() string { return n.lineage }

// Step continues a lineage.
func Step(lineage string, hash uint64) string {
	if len(lineage) >= maxSteps*StepSize {
		return lineage
	}
	var step [StepSize]byte
	binary.BigEndian.PutUint32(step[:], uint32(hash^hash>>32))
	return lineage + string(step[:])
}
