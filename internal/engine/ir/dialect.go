package ir

// Dialect is a set of the ways in which an older release lowers source otherwise than Julia 1.12.
type Dialect uint8

// The ways. Each is described by the setting that turns it on.
const (
	CapturesByTypeof Dialect = 1 << iota
	SharedFinally
	AlwaysConverts
	KeywordsHoldKeys
	AssignmentsCopy
)

// In returns the code as a dialect has it.
func (c *Code) In(d Dialect) *Code {
	if d &= c.Varies; d != 0 {
		return c.Variants[d]
	}
	return c
}
