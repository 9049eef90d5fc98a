package diagnose

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Path leads from a query to the decision that lost precision.
type Path struct {
	// Links start with the query's own frame, and end with the frame in which the decision was made.
	Links    []Link
	Decision Decision
}

// Link is one frame of a Path.
type Link struct {
	Call Call
	How  ir.How
	// At is the statement at which the path goes on.
	At     source.Location
	Result lattice.Element
	// Callees lists the program's own methods that the frame calls off the path.
	Callees []Call

	frame *frameRecord
}

// Heuristic names what made a Decision.
type Heuristic string

// The heuristics.
const (
	ByGate           Heuristic = "a const-prop gate"
	BySemiConcrete   Heuristic = "semi-concrete evaluation"
	ByEvaluation     Heuristic = "the lack of concrete evaluation"
	ByLimiter        Heuristic = "the recursion limiter"
	ByMaxMethods     Heuristic = "the limit on matching methods"
	ByMerge          Heuristic = "a merge"
	ByUnionSplitting Heuristic = "the limit on union splitting"
	ByStatement      Heuristic = "the rule for one statement"
)

// Decision is the step at which precision was lost.
type Decision struct {
	Heuristic Heuristic
	// Reason is a fixed phrase, by which decisions can be grouped. Detail adds what is particular to this one.
	Reason infer.Reason
	Detail string
	At     source.Location
	// Call is set if the decision was about a call.
	Call *Call
	// Got is the element that resulted. Restored is the one on the narrower side, or nil if there is no such side.
	Got, Restored lattice.Element
}
