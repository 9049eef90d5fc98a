package interp

import (
	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// The limits of one run, besides steps and builtin.MaxAllocation.
const (
	// MaxCallDepth is how many calls may be in progress at once.
	MaxCallDepth = 100_000
	// MaxRegisters is how many variables, temporaries and arguments those calls may have in all.
	MaxRegisters = 1 << 24
	// MaxSplat is how many arguments splatting may give one call.
	MaxSplat = 1 << 16
)

const firstSegment = 128

// stack holds the registers of all frames. It grows by whole segments, so registers never move.
// Restoring an earlier top frees everything pushed since.
type stack struct {
	segments [][]types.Value
	top      stackTop
}

type stackTop struct{ segment, used int }

// push returns n registers, whose contents are arbitrary.
func (s *stack) push(n int) []types.Value {
	for s.top.segment == len(s.segments) || s.top.used+n > len(s.segments[s.top.segment]) {
		s.advance()
	}
	start := s.top.used
	s.top.used += n
	return s.segments[s.top.segment][start:s.top.used:s.top.used]
}

// inLastSegment reports that about half of MaxRegisters are in use.
func (s *stack) inLastSegment() bool { return 2*firstSegment<<s.top.segment >= MaxRegisters }

func (s *stack) advance() {
	if s.top.segment < len(s.segments) {
		s.top = stackTop{segment: s.top.segment + 1}
		return
	}
	size := firstSegment << len(s.segments)
	if 2*size > MaxRegisters {
		panic(&budget.Exceeded{What: "registers of nested calls", Limit: MaxRegisters})
	}
	s.segments = append(s.segments, make([]types.Value, size))
}
