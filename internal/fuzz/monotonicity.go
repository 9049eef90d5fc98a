package fuzz

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

// checkMonotonicity widens each argument of each query in turn. Every question gets an empty cache,
// so that the order of asking plays no part.
func checkMonotonicity(t *trial) {
	for _, q := range t.program.Queries {
		narrow := t.vetted(lab.Ask(t.program.Engine(t.observed()), q))
		if t.coverage.count(groupQueries, narrow.Status().String()); narrow.Status() != infer.OK {
			t.coverage.query(false)
			continue
		}
		sigs, compared := t.widenings(q.Sig), false
		if len(sigs) == 0 || len(narrow.Answers) != 1 {
			continue
		}
		for _, sig := range sigs {
			wider := q
			wider.Sig = sig
			compared = t.compareWidened(narrow, t.vetted(lab.Ask(t.program.Engine(t.Config), wider))) || compared
		}
		t.coverage.query(compared)
	}
}

// widenings returns the signatures in which one argument is wider: by one more member, or by all.
func (t *trial) widenings(sig *types.Type) (sigs []*types.Type) {
	u, params := t.lattice.Types, sig.Params()
	for i := 1; sig.IsTuple() && i < len(params) && !params[i].IsVararg(); i++ {
		for _, wide := range []*types.Type{u.Union(params[i], types.Float64), types.Any} {
			if wide != params[i] {
				sigs = append(sigs, u.Tuple(slices.Concat(params[:i], []*types.Type{wide}, params[i+1:])...))
			}
		}
	}
	return sigs
}

func (t *trial) compareWidened(narrow, wide lab.Result) (compared bool) {
	own := narrow.Answers[0]
	for _, a := range wide.Answers {
		if a.Status != infer.OK || a.Instance.Method != own.Instance.Method {
			continue
		}
		compared = true
		relation := ask.Relate(t.lattice, own.Element, a.Element)
		if t.coverage.count(groupComparisons, "narrower arguments: "+relation.String()); relation&ask.Wider == 0 {
			continue
		}
		cause := "narrower arguments lose a constant"
		if !t.lattice.Types.Subtype(t.lattice.Widen(own.Element), t.lattice.Widen(a.Element)) {
			cause = "narrower arguments give a type that is " + relation.String()
		}
		var shown *evidence
		if len(wide.Answers) == 1 && lattice.SingleValue(wide.Query.Sig.Params()[0]) != nil {
			shown = &evidence{Query: narrow.Query.Number, Sides: []side{{Alone: true}, {Alone: true, Instead: spellQuery(wide.Query.Sig)}}}
		}
		t.report(cause, shown, "Query "+narrow.Query.String(), labelled("gives", own.Element), "Query "+wide.Query.String(), labelled("gives", a.Element))
	}
	return compared
}

// spellQuery writes a signature as a call of code_typed.
func spellQuery(sig *types.Type) string {
	text := "code_typed(" + types.Repr(lattice.SingleValue(sig.Params()[0])) + ", ("
	for _, param := range sig.Params()[1:] {
		text += param.String() + ", "
	}
	return text + "))"
}
