package ask

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Result holds a query's answers: one for each matching method, or one that says why there are none.
type Result struct {
	Query   Query
	Answers []infer.Answer
}

// One puts one query to an engine of its program.
func One(e *infer.Engine, q Query) Result {
	switch {
	case q.Err == nil:
		return Result{q, e.Query(q.Sig, q.Age)}
	case q.Err.Unsupported:
		return Result{q, []infer.Answer{{Status: infer.Unsupported, Err: q.Err}}}
	}
	return Result{q, []infer.Answer{{Status: infer.Failed, Err: q.Err}}}
}

// Status is the worst of the answers' statuses.
func (r Result) Status() infer.Status {
	worst := infer.OK
	for _, a := range r.Answers {
		worst = max(worst, a.Status)
	}
	return worst
}

// WithoutCode drops what would keep an engine's whole cache alive.
func (r Result) WithoutCode() Result {
	r.Answers = slices.Clone(r.Answers)
	for i := range r.Answers {
		r.Answers[i].Typed, r.Answers[i].Body = nil, nil
	}
	return r
}

// Steps is what the answers cost together.
func (r Result) Steps() (steps int64) {
	for _, a := range r.Answers {
		steps += a.Steps
	}
	return steps
}

// String spells each answer's element, or its status if it has none.
func (r Result) String() string {
	parts := make([]string, len(r.Answers))
	for i, a := range r.Answers {
		if parts[i] = a.Status.String(); a.Status == infer.OK {
			parts[i] = a.Element.String()
		}
	}
	return strings.Join(parts, " | ")
}

// Relation says how the precision of one answer stands to another's.
type Relation uint8

// The relations. Incomparable is Wider in one part and Narrower in another.
const (
	Same Relation = iota
	Wider
	Narrower
	Incomparable
)

func (r Relation) String() string {
	return [...]string{"same", "wider", "narrower", "incomparable"}[r]
}

// Relate says how element a stands to b. Conditions count as the Bool that they give.
func Relate(l *lattice.Lattice, a, b lattice.Element) (r Relation) {
	if a == b {
		return Same
	}
	a, b = lattice.Plain(a), lattice.Plain(b)
	if x, y := lattice.SingleValue(a), lattice.SingleValue(b); x != nil && y != nil && types.Identical(x, y) {
		return Same
	}
	if ended := l.Types.Meter().Within(infer.DefaultBudget, func() {
		if !l.Leq(a, b) {
			r |= Wider
		}
		if !l.Leq(b, a) {
			r |= Narrower
		}
	}); !ended {
		return Incomparable
	}
	return r
}

// Against says how r stands to another result of the same query. No answer is wider than any answer.
func (r Result) Against(l *lattice.Lattice, other Result) Relation {
	if len(r.Answers) != len(other.Answers) {
		return Incomparable
	}
	relation := Same
	for i, a := range r.Answers {
		switch b := other.Answers[i]; {
		case a.Status == infer.OK && b.Status == infer.OK:
			relation |= Relate(l, a.Element, b.Element)
		case b.Status == infer.OK:
			relation |= Wider
		case a.Status == infer.OK:
			relation |= Narrower
		case a.Status != b.Status:
			relation |= Incomparable
		}
	}
	return relation
}
